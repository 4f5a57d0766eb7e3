//! Turns a file's text into a document, or says where it cannot be understood.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;
use serde::de::DeserializeOwned;

use super::{Error, FORMAT, notes, outline::Outline, schema, spelling};
use crate::{
    core::{
        cell::{BadCell, Cell, Size},
        document::{Document, Puzzle, Thorny},
        garden::{Garden, SubGarden},
        grid::Grid,
        level::{Case, Constraints, PaletteEntry},
        limits::{self, Flaw, FlawKind, check_length, check_number},
        plot::Plot,
        plots::AnyPlot,
    },
    text, tr,
};

pub fn from_text(text: &str) -> Result<Document, Error> {
    let text = text.replace("\r\n", "\n");
    let mut reader = Reader { outline: Outline::of(&text), plots: FxHashSet::default(), cells: 0 };
    let Some(root) = reader.outline.entries.first().copied() else {
        return Err(Error::at(&text, 0..0, tr!("file-empty")));
    };
    reader.check_format()?;
    let kind = reader.outline.slice(root.head);
    let mut document = match spelling::usual(kind) {
        Some("Garden") => reader.parse().and_then(|file| reader.garden_file(file))?,
        Some("Level") => reader.parse().and_then(|file| reader.level_file(file))?,
        _ => {
            let hint = spelling::suggestion(kind, &["Garden", "Level"]);
            return Err(Error::at(&text, root.whole.range(), tr!("file-kind", hint = hint)));
        }
    };
    notes::attach(&reader.outline, &mut document);
    Ok(document)
}

struct Reader<'a> {
    outline: Outline<'a>,
    /// Each distinct plot so far: it is checked once, and all its cells share it.
    plots: FxHashSet<Plot>,
    cells: usize,
}

/// The names that lead to a field.
type Path<'a> = &'a [&'a str];

impl Reader<'_> {
    /// Before anything else, for a newer format may have fields that this one refuses.
    fn check_format(&self) -> Result<(), Error> {
        let entry = self.outline.entries[self.outline.nearest(&["format"])];
        let found = self.outline.slice(entry.head);
        let refuse = |cause| Err(Error::at(self.outline.text, entry.head.range(), cause));
        match found.parse::<u128>() {
            Ok(0) => refuse(tr!("file-format-zero", known = FORMAT)),
            Ok(format) if format > FORMAT.into() => refuse(tr!("file-format-newer", found = found, known = FORMAT)),
            _ => Ok(()),
        }
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let parsed = super::ron_options().from_str(&spelling::normalised(&self.outline));
        let file = parsed.map_err(|error| spelling::explain(&self.outline, &error))?;
        self.check_keys().map(|()| file)
    }

    /// `ron` lets the last of two equal keys win in silence.
    fn check_keys(&self) -> Result<(), Error> {
        let outline = &self.outline;
        for map in (0..outline.entries.len()).filter(|index| outline.entries[*index].open == Some(b'{')) {
            let mut seen = FxHashSet::default();
            if let Some(second) = outline.children(map).find(|child| !seen.insert(outline.name(*child))) {
                let what = outline.slice(outline.entries[map].key);
                let cause = tr!("file-twice", what = what, name = outline.name(second).into_owned());
                return Err(Error::at(outline.text, outline.entries[second].key.range(), cause));
            }
        }
        Ok(())
    }

    fn refuse(&self, path: Path<'_>, cause: String) -> Error {
        let entry = self.outline.entries[self.outline.nearest(path)];
        Error::at(self.outline.text, if entry.key.is_empty() { entry.whole } else { entry.key }.range(), cause)
    }

    /// Points at the flawed field, somewhere inside the entry at `path`.
    fn checked(&self, path: Path<'_>, check: Result<(), Flaw>) -> Result<(), Error> {
        let Err(flaw) = check else { return Ok(()) };
        let (outline, within) = (&self.outline, self.outline.nearest(path));
        let is_culprit = |index: &usize| {
            let entry = &outline.entries[*index];
            let (key, head) = (outline.slice(entry.key), outline.slice(entry.head));
            let holds_it = match flaw.kind {
                FlawKind::Number { found, .. } => entry.open.is_some() || head == found.to_string(),
                FlawKind::Length { found, .. } => head.len() > 1 || outline.children(*index).count() == found,
                FlawKind::SideTwice(_) | FlawKind::NotAscending => true,
            };
            (key == flaw.key || head.eq_ignore_ascii_case(flaw.key)) && holds_it
        };
        let culprit = (within..outline.entries[within].after as usize).find(is_culprit).unwrap_or(within);
        Err(Error::at(outline.text, outline.entries[culprit].whole.range(), text::flaw(&flaw)))
    }

    fn garden_file(&mut self, file: schema::Garden) -> Result<Document, Error> {
        let size = self.size(&["size"], file.size)?;
        let garden = self.garden(&[], size, file.plots, file.subgardens, None)?;
        Ok(Document { name: file.name, ..garden.into() })
    }

    fn level_file(&mut self, file: schema::Level) -> Result<Document, Error> {
        let size = self.size(&["size"], file.size)?;
        let garden = self.garden(&[], size, file.plots, file.subgardens, None)?;
        self.check_rules(&[], Some(&file.cases), Some(&file.palette), Some(file.constraints))?;
        let schema::Solution { plots, subgardens } = file.solution;
        let puzzle = Puzzle {
            id: file.id,
            chapter: file.chapter,
            brief: file.brief,
            cases: file.cases,
            palette: file.palette,
            constraints: file.constraints,
            teaches: self.teaches(&file.teaches)?,
            hints: file.hints,
            par: file.par,
            solution: self.garden(&["solution"], size, plots, subgardens, Some(&garden))?,
            thorny: file.thorny.map(|thorny| self.thorny(thorny, &garden)).transpose()?,
        };
        let document = Document { name: file.name, garden, puzzle: Some(puzzle), comments: Arc::default() };
        let count = check_length("subgardens", document.subgarden_sizes().len(), 0..=limits::SUBGARDENS);
        self.checked(&["solution"], count).map(|()| document)
    }

    fn thorny(&mut self, file: schema::Thorny, fixed: &Garden) -> Result<Thorny, Error> {
        let schema::Thorny { brief, plots, cases, palette, constraints, hints, par, solution } = file;
        self.check_rules(&["thorny"], cases.as_deref(), palette.as_ref(), constraints)?;
        let size = fixed.grid.size();
        let plots = plots.map(|plots| self.grid(&["thorny", "plots"], size, plots)).transpose()?;
        let solution = solution
            .map(|added| self.garden(&["thorny", "solution"], size, added.plots, added.subgardens, Some(fixed)));
        Ok(Thorny { brief, plots, cases, palette, constraints, hints, par, solution: solution.transpose()? })
    }

    fn check_rules(
        &self,
        path: Path<'_>,
        cases: Option<&Vec<Case>>,
        palette: Option<&Vec<PaletteEntry>>,
        constraints: Option<Constraints>,
    ) -> Result<(), Error> {
        let check = |rest: Path<'_>, check| self.checked(&[path, rest].concat(), check);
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
        }
        check(&["constraints"], check_number("max_ticks", constraints.unwrap_or_default().tick_limit(), limits::TICKS))
    }

    fn teaches(&self, names: &[String]) -> Result<Vec<String>, Error> {
        let known = |(index, name): (usize, &String)| match spelling::usual(name).and_then(Plot::named) {
            Some(plot) => Ok(plot.name().to_owned()),
            None => {
                let hint = spelling::suggestion(name, AnyPlot::NAMES);
                Err(self.refuse(
                    &["teaches", &index.to_string()],
                    tr!("file-unknown", what = "plot", name = name, hint = hint),
                ))
            }
        };
        names.iter().enumerate().map(known).collect()
    }

    /// The size of a new grid, which counts against the file's cells.
    fn size(&mut self, path: Path<'_>, size: schema::Size) -> Result<Size, Error> {
        self.checked(path, check_number("width", size.width, limits::GRID_SIDE))?;
        self.checked(path, check_number("height", size.height, limits::GRID_SIDE))?;
        let size = Size::clamped(size.width.into(), size.height.into());
        self.cells += size.cells();
        match self.cells > limits::CELLS_IN_FILE {
            true => {
                Err(self.refuse(path, tr!("file-too-many-cells", limit = text::grouped(limits::CELLS_IN_FILE as u64))))
            }
            false => Ok(size),
        }
    }

    /// `fixed` is the garden that a solution adds to.
    fn garden(
        &mut self,
        path: Path<'_>,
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
            let is_given = |size: schema::Size| {
                given.is_some_and(|given| (size.width, size.height) == (given.width().into(), given.height().into()))
            };
            let size = match (sub.size.filter(|size| !is_given(*size)), given) {
                (Some(size), _) => self.size(&[path.as_slice(), &["size"]].concat(), size)?,
                (None, Some(given)) => given,
                (None, None) => return Err(self.refuse(&path, tr!("file-field-missing", name = "size"))),
            };
            let grid = self.grid(&[path.as_slice(), &["plots"]].concat(), size, sub.plots)?;
            garden.subgardens.insert(name, SubGarden { grid, open: sub.open });
        }
        Ok(garden)
    }

    fn grid(&mut self, path: Path<'_>, size: Size, plots: schema::Plots) -> Result<Grid, Error> {
        let mut planted = Vec::with_capacity(plots.len());
        for (name, plot) in plots {
            let cell = name.parse::<Cell>();
            let tidy = || cell.map_or_else(|_| name.clone(), |cell| cell.to_string());
            let refuse = |cause| Err(self.refuse(&[path, &[&tidy()]].concat(), cause));
            let cell = match cell {
                Ok(cell) if size.contains(cell) => cell,
                Err(BadCell::NotAName) => return refuse(tr!("file-not-a-cell", name = &name)),
                _ => return refuse(tr!("file-cell-outside", name = &name, last = size.last().to_string())),
            };
            if !self.plots.contains(&plot) {
                self.checked(&[path, &[&tidy()]].concat(), plot.check())?;
                self.plots.insert(plot.clone());
            }
            planted.extend(self.plots.get(&plot).map(|shared| (cell, shared.clone())));
        }
        Ok(Grid::with_plots(size, planted))
    }
}
