//! Turns a file's text into a document, or says where it cannot be understood.

mod packs;
mod seasons;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;
use serde::de::DeserializeOwned;

use super::{
    AnyFile, Error, ErrorKind, FORMAT, error::NameKind, notes, outline::Outline, schema, season_schema::PlanFile,
    spelling,
};
use crate::core::{
    cell::{BadCell, Cell, Size},
    document::{Document, Puzzle, Thorny},
    garden::{Garden, SubGarden},
    grid::Grid,
    level::{Case, Constraints, PaletteEntry},
    limits::{self, Flaw, FlawKind, check_length, check_number},
    named_garden::NamedGarden,
    parts::{PartOverrides, Parts},
    plot::Plot,
    plots::AnyPlot,
    season::Plan,
};

/// The outer names of all kinds of file.
pub(super) const KINDS: &[&str] = &["Garden", "Level", "Season", "Plan", "Pack", "Handout", "HandIn"];

/// Reads a garden or a level.
pub fn from_text(text: &str) -> Result<Document, Error> {
    any_from_text(text)?.into_document()
}

pub(super) fn any_from_text(text: &str) -> Result<AnyFile, Error> {
    let text = text.replace("\r\n", "\n");
    let mut reader = Reader { outline: Outline::of(&text), plots: FxHashSet::default(), cells: 0, within: Vec::new() };
    if let Some(bracket) = reader.outline.too_deep {
        return Err(Error::at(&text, bracket.range(), ErrorKind::NestedTooDeep));
    }
    let Some(root) = reader.outline.entries.first().copied() else {
        return Err(
            spelling::explain_stray(&reader.outline).unwrap_or_else(|| Error::at(&text, 0..0, ErrorKind::Empty))
        );
    };
    if reader.outline.stray.is_some_and(|stray| stray.start < root.whole.start)
        && let Some(error) = spelling::explain_stray(&reader.outline)
    {
        return Err(error);
    }
    reader.check_format_first()?;
    let kind = reader.outline.slice(root.head);
    let mut document = match spelling::usual(kind) {
        Some("Garden") => reader.parse().and_then(|file| reader.garden_file(file))?,
        Some("Level") => reader.parse().and_then(|file| reader.level_file(file))?,
        Some("Season") => return reader.parse().and_then(|file| reader.season_file(file)).map(AnyFile::Season),
        Some("Plan") => {
            let PlanFile { difficulty, rounds, .. } = reader.parse()?;
            return Ok(AnyFile::Plan(reader.plan(&[], Plan { difficulty, rounds })?, notes::tree(&reader.outline)));
        }
        Some("Pack") => return reader.parse().and_then(|file| reader.manifest(file)).map(AnyFile::Manifest),
        Some("Handout") => return reader.parse().and_then(|file| reader.handout(file)).map(AnyFile::Handout),
        Some("HandIn") => return reader.parse().and_then(|file| reader.hand_in(file)).map(AnyFile::HandIn),
        _ => {
            let suggestion = spelling::suggestion(kind, KINDS);
            return Err(Error::at(&text, root.whole.range(), ErrorKind::UnknownKind(suggestion)));
        }
    };
    notes::attach(&reader.outline, &mut document);
    Ok(AnyFile::Document(document))
}

struct Reader<'a> {
    outline: Outline<'a>,
    /// The distinct plots read so far. Each is checked once, and all its cells share it.
    plots: FxHashSet<Plot>,
    cells: usize,
    /// The path to the level that is being read, if that is part of a larger file. Other paths start there.
    within: Vec<String>,
}

/// The names that lead to a field.
type FieldPath<'a> = &'a [&'a str];

impl Reader<'_> {
    /// The index of the entry at `path`, or of the nearest one above it.
    fn entry_at(&self, path: FieldPath<'_>) -> usize {
        self.outline.nearest(&self.within.iter().map(String::as_str).chain(path.iter().copied()).collect::<Vec<_>>())
    }
    /// Checks the format before the file is parsed, since a newer format may have fields that this one refuses.
    fn check_format_first(&self) -> Result<(), Error> {
        let entry = self.outline.entries[self.entry_at(&["format"])];
        ron::from_str(self.outline.slice(entry.head)).map_or(Ok(()), |format| self.check_format(format))
    }

    fn check_format(&self, format: u128) -> Result<(), Error> {
        let kind = match format {
            0 => ErrorKind::FormatZero,
            _ if format > FORMAT.into() => ErrorKind::NewerFormat(format),
            _ => return Ok(()),
        };
        Err(Error::at(self.outline.text, self.outline.entries[self.entry_at(&["format"])].head.range(), kind))
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let parsed = super::ron_options().from_str(&spelling::normalised(&self.outline));
        let file = parsed.map_err(|error| spelling::explain(&self.outline, &error))?;
        self.check_keys().map(|()| file)
    }

    /// Refuses a map that has a key twice, since `ron` would silently keep the last.
    fn check_keys(&self) -> Result<(), Error> {
        let outline = &self.outline;
        for map in (0..outline.entries.len()).filter(|index| outline.entries[*index].open == Some(b'{')) {
            let mut seen = FxHashSet::default();
            if let Some(second) = outline.children(map).find(|child| !seen.insert(outline.name(*child))) {
                let within = outline.slice(outline.entries[map].key).to_owned();
                let cause = ErrorKind::NamedTwice { within, name: outline.name(second).into_owned() };
                return Err(Error::at(outline.text, outline.entries[second].key.range(), cause));
            }
        }
        Ok(())
    }

    fn refuse(&self, path: FieldPath<'_>, cause: ErrorKind) -> Error {
        let entry = self.outline.entries[self.entry_at(path)];
        Error::at(self.outline.text, if entry.key.is_empty() { entry.whole } else { entry.key }.range(), cause)
    }

    /// Turns a failed check into an error that points at the flawed field, inside the entry at `path`.
    fn checked(&self, path: FieldPath<'_>, check: Result<(), Flaw>) -> Result<(), Error> {
        let Err(flaw) = check else { return Ok(()) };
        let outline = &self.outline;
        let within = self.entry_at(path);
        let is_culprit = |index: &usize| {
            let entry = &outline.entries[*index];
            let (key, head) = (outline.slice(entry.key), outline.slice(entry.head));
            let holds_it = match flaw.kind {
                FlawKind::Number { found, .. } => entry.open.is_some() || head == found.to_string(),
                FlawKind::Length { found, .. } => head.len() > 1 || outline.children(*index).count() == found,
                FlawKind::SideTwice(_) | FlawKind::NotAscending | FlawKind::NoSuchRank(_) => true,
            };
            (key == flaw.key || head.eq_ignore_ascii_case(flaw.key)) && holds_it
        };
        let culprit = (within..outline.entries[within].after as usize).find(is_culprit).unwrap_or(within);
        Err(Error::at(outline.text, outline.entries[culprit].whole.range(), ErrorKind::Flaw(flaw)))
    }

    fn garden_file(&mut self, file: schema::GardenFile) -> Result<Document, Error> {
        self.check_format(file.format.into())?;
        let size = self.size(&["size"], file.size)?;
        let garden = self.garden(&[], size, file.plots, file.subgardens, None)?;
        Ok(Document { name: file.name, ..garden.into() })
    }

    fn level_file(&mut self, file: schema::LevelFile) -> Result<Document, Error> {
        self.check_format(file.format.into())?;
        let size = self.size(&["size"], file.size)?;
        let garden = self.garden(&[], size, file.plots, file.subgardens, None)?;
        self.check_rules(&[], Some(&file.cases), Some(&file.palette), Some(file.constraints))?;
        let schema::LevelFile {
            id,
            chapter,
            brief,
            cases,
            cases_are_all,
            palette,
            constraints,
            hints,
            par,
            solution,
            ..
        } = file;
        let teaches = self.teaches(&file.teaches)?;
        let solution = self.garden(&["solution"], size, solution.plots, solution.subgardens, Some(&garden))?;
        let parts = Parts { brief, cases, cases_are_all, palette, constraints, hints, par, solution };
        let gardens = self.named_gardens(&["gardens"], file.gardens, &garden)?;
        let thorny = file.thorny.map(|thorny| self.thorny(thorny, &garden)).transpose()?;
        let document = Document {
            name: file.name,
            ..Document::of_level(garden, Puzzle { id, chapter, teaches, parts, gardens, thorny })
        };
        let count = check_length("subgardens", document.subgarden_sizes().len(), 0..=limits::SUBGARDENS);
        self.checked(&["solution"], count).map(|()| document)
    }

    fn thorny(&mut self, file: schema::ThornyField, fixed: &Garden) -> Result<Thorny, Error> {
        let schema::ThornyField {
            brief,
            plots,
            cases,
            cases_are_all,
            palette,
            constraints,
            hints,
            par,
            solution,
            gardens,
        } = file;
        self.check_rules(&["thorny"], cases.as_deref(), palette.as_ref(), constraints)?;
        let size = fixed.grid.size();
        let plots = plots.map(|plots| self.grid(&["thorny", "plots"], size, plots)).transpose()?;
        let solution = solution
            .map(|added| self.garden(&["thorny", "solution"], size, added.plots, added.subgardens, Some(fixed)));
        Ok(Thorny {
            plots,
            parts: PartOverrides {
                brief,
                cases,
                cases_are_all,
                palette,
                constraints,
                hints,
                par,
                solution: solution.transpose()?,
            },
            gardens: self.named_gardens(&["thorny", "gardens"], gardens, fixed)?,
        })
    }

    fn named_gardens(
        &mut self,
        path: FieldPath<'_>,
        fields: Vec<schema::NamedGardenField>,
        fixed: &Garden,
    ) -> Result<Vec<NamedGarden>, Error> {
        self.checked(path, check_length("gardens", fields.len(), 0..=limits::NAMED_GARDENS))?;
        let mut gardens = Vec::new();
        for (index, field) in fields.into_iter().enumerate() {
            let index = index.to_string();
            let additions = self.garden(
                &[path, &[&index]].concat(),
                fixed.grid.size(),
                field.plots,
                field.subgardens,
                Some(fixed),
            )?;
            gardens.push(NamedGarden { name: field.name, must: field.must, additions });
        }
        Ok(gardens)
    }

    fn check_rules(
        &self,
        path: FieldPath<'_>,
        cases: Option<&Vec<Case>>,
        palette: Option<&Vec<PaletteEntry>>,
        constraints: Option<Constraints>,
    ) -> Result<(), Error> {
        let check = |rest: FieldPath<'_>, check| self.checked(&[path, rest].concat(), check);
        check(&["cases"], check_length("cases", cases.map_or(0, Vec::len), 0..=limits::CASES))?;
        for (index, case) in cases.into_iter().flatten().enumerate() {
            let index = index.to_string();
            case.inputs.iter().try_for_each(|(name, feed)| check(&["cases", &index, "inputs", name], feed.check()))?;
            case.outputs
                .iter()
                .try_for_each(|(name, order)| check(&["cases", &index, "outputs", name], order.check()))?;
        }
        for (index, entry) in palette.into_iter().flatten().enumerate() {
            check(&["palette", &index.to_string()], entry.plot.check())?;
            self.check_is_for_puzzles(&[path, &["palette", &index.to_string()]].concat(), &entry.plot)?;
        }
        check(&["constraints"], check_number("max_ticks", constraints.unwrap_or_default().tick_limit(), limits::TICKS))
    }

    fn teaches(&self, names: &[String]) -> Result<Vec<String>, Error> {
        let known = |(index, name): (usize, &String)| match spelling::usual(name)
            .and_then(Plot::named)
            .filter(|plot| !plot.is_for_seasons())
        {
            Some(plot) => Ok(plot.name().to_owned()),
            None => {
                let suggestion = spelling::suggestion(name, AnyPlot::NAMES);
                let kind = ErrorKind::UnknownName { what: NameKind::Plot, name: name.clone(), suggestion };
                Err(self.refuse(&["teaches", &index.to_string()], kind))
            }
        };
        names.iter().enumerate().map(known).collect()
    }

    /// Checks the size of a new grid, and counts its cells against the limit for a file.
    fn size(&mut self, path: FieldPath<'_>, size: schema::SizeField) -> Result<Size, Error> {
        self.checked(path, check_number("width", size.width, limits::GRID_SIDE))?;
        self.checked(path, check_number("height", size.height, limits::GRID_SIDE))?;
        let size = Size::clamped(size.width.into(), size.height.into());
        self.cells += size.cells();
        if self.cells > limits::CELLS_IN_FILE { Err(self.refuse(path, ErrorKind::TooManyCells)) } else { Ok(size) }
    }

    /// Builds the garden at `path`. For a solution, `fixed` is the garden that it adds to.
    fn garden(
        &mut self,
        path: FieldPath<'_>,
        size: Size,
        plots: schema::Plots,
        subgardens: schema::SubGardens,
        fixed: Option<&Garden>,
    ) -> Result<Garden, Error> {
        let list = [path, &["subgardens"]].concat();
        self.checked(&list, check_length("subgardens", subgardens.len(), 0..=limits::SUBGARDENS))?;
        let mut garden =
            Garden { grid: self.grid(&[path, &["plots"]].concat(), size, plots)?, subgardens: IndexMap::new() };
        for (name, sub) in subgardens {
            let path = [list.as_slice(), &[&name]].concat();
            let given = fixed.and_then(|fixed| fixed.grid_named(Some(&name))).map(Grid::size);
            let is_given = |size: schema::SizeField| {
                given.is_some_and(|given| (size.width, size.height) == (given.width().into(), given.height().into()))
            };
            let size = match (sub.size.filter(|size| !is_given(*size)), given) {
                (Some(size), _) => self.size(&[path.as_slice(), &["size"]].concat(), size)?,
                (None, Some(given)) => given,
                (None, None) => return Err(self.refuse(&path, ErrorKind::FieldMissing("size"))),
            };
            let grid = self.grid(&[path.as_slice(), &["plots"]].concat(), size, sub.plots)?;
            garden.subgardens.insert(name, SubGarden { grid, open: sub.open });
        }
        Ok(garden)
    }

    fn check_is_for_puzzles(&self, path: FieldPath<'_>, plot: &Plot) -> Result<(), Error> {
        if plot.is_for_seasons() { Err(self.refuse(path, ErrorKind::OnlyInSeasons(plot.name()))) } else { Ok(()) }
    }

    /// Reads a key of the map at `path` as a cell.
    fn cell_key(&self, path: FieldPath<'_>, size: Size, name: &str) -> Result<Cell, Error> {
        let cell = name.parse::<Cell>();
        let refuse = |cause| {
            let tidy = cell.map_or_else(|_| name.to_owned(), |cell| cell.to_string());
            Err(self.refuse(&[path, &[&tidy]].concat(), cause))
        };
        match cell {
            Ok(cell) if size.contains(cell) => Ok(cell),
            Err(BadCell::NotAName) => refuse(ErrorKind::NotACell(name.to_owned())),
            _ => refuse(ErrorKind::CellOutside { name: name.to_owned(), last: size.last() }),
        }
    }

    fn grid(&mut self, path: FieldPath<'_>, size: Size, plots: schema::Plots) -> Result<Grid, Error> {
        let grid = self.grid_with_any_plots(path, size, plots)?;
        if let Some((cell, plot)) = grid.plots().find(|(_, plot)| plot.is_for_seasons()) {
            self.check_is_for_puzzles(&[path, &[&cell.to_string()]].concat(), plot)?;
        }
        Ok(grid)
    }

    /// Reads a grid that may have golems and a Heartwood too.
    fn grid_with_any_plots(&mut self, path: FieldPath<'_>, size: Size, plots: schema::Plots) -> Result<Grid, Error> {
        let mut planted = Vec::with_capacity(plots.len());
        for (name, plot) in plots {
            let cell = self.cell_key(path, size, &name)?;
            if !self.plots.contains(&plot) {
                self.checked(&[path, &[&cell.to_string()]].concat(), plot.check())?;
                self.plots.insert(plot.clone());
            }
            planted.extend(self.plots.get(&plot).map(|shared| (cell, shared.clone())));
        }
        Ok(Grid::with_plots(size, planted))
    }
}
