//! Digging, naming and bringing in sub-gardens.

use std::sync::Arc;

use indexmap::IndexMap;
use itertools::Itertools;

use super::{Actor, CellChange, Draft, Refusal, with_side};
use crate::core::{
    cell::{Area, Cell, Size},
    document::{Document, DocumentKind, Layer, Puzzle},
    garden::{Garden, SubGarden},
    grid::Grid,
    links::Links,
    names::fresh_name,
    plot::{Plot, Role},
    side::Side,
};

/// The palette's first plot with a role.
fn plot_with(has_role: fn(Role<'_>) -> bool) -> Result<&'static Plot, Refusal> {
    Plot::all().iter().find(|plot| has_role(plot.role())).ok_or(Refusal::NoBurrow)
}

/// Returns `grid` with a spring at `way_in` that heads for `heading`, and a harvest at `way_out`.
fn with_ends(mut grid: Grid, way_in: Cell, heading: Side, way_out: Cell) -> Result<Grid, Refusal> {
    grid.set(way_in, Some(plot_with(|role| matches!(role, Role::Source { .. }))?.aimed(heading)));
    grid.set(way_out, Some(plot_with(|role| matches!(role, Role::Sink { .. }))?.clone()));
    Ok(grid)
}

fn redirected(plot: &Plot, renamed: &impl Fn(&str) -> Option<String>) -> Option<Plot> {
    Some(plot.with_name(&renamed(plot.callee()?)?))
}

fn redirect(grid: &mut Grid, renamed: &impl Fn(&str) -> Option<String>) {
    let holes: Vec<_> = grid.plots().filter_map(|(cell, plot)| Some((cell, redirected(plot, renamed)?))).collect();
    for (cell, plot) in holes {
        grid.set(cell, Some(plot));
    }
}

/// The level's sub-gardens and each solution's, each list with the path to its comments.
fn lists(document: &mut Document, with_named: bool) -> Vec<(Vec<String>, &mut IndexMap<String, SubGarden>)> {
    let list = vec!["subgardens".to_owned()];
    let mut lists = vec![(list.clone(), &mut document.garden.subgardens)];
    if let DocumentKind::Level(puzzle) = &mut document.kind {
        let additions = puzzle.additions_mut().into_iter().filter(|(address, _)| with_named || address.named.is_none());
        lists.extend(
            additions.map(|(address, it)| ([address.garden_path(), list.clone()].concat(), &mut it.subgardens)),
        );
    }
    lists
}

impl Draft {
    fn has_garden(&self, name: &str) -> bool {
        self.document.subgarden_sizes().contains_key(name)
    }

    /// Returns `wanted`, with a number after it if a sub-garden already has that name.
    pub fn fresh_garden_name(&self, wanted: &str) -> String {
        fresh_name(wanted, " ", |name| self.has_garden(name))
    }

    fn add_garden(&mut self, name: String, grid: Grid) -> Result<(), Refusal> {
        let garden = if self.new_layer() == Layer::Fixed { &mut self.document.garden } else { self.solution_mut()? };
        garden.subgardens.insert(name, grid.into());
        Ok(())
    }

    fn check_own(&self, name: &str) -> Result<(), Refusal> {
        match self.scope.actor {
            _ if !self.has_garden(name) => Err(Refusal::NoSuchGarden(name.to_owned())),
            Actor::Player if self.document.garden.subgardens.contains_key(name) => Err(Refusal::DesignerOnly),
            Actor::Player | Actor::Designer => Ok(()),
        }
    }

    pub(super) fn dig(&mut self, name: &str) -> Result<(), Refusal> {
        if self.whole().subgardens.contains_key(name) {
            return Err(Refusal::NameTaken(name.to_owned()));
        }
        let grid = with_ends(Grid::new(Size::clamped(6, 3)), Cell::new(0, 1), Side::Right, Cell::new(5, 1))?;
        self.add_garden(name.to_owned(), grid)
    }

    pub(super) fn rename_garden(&mut self, old: &str, new: &str) -> Result<(), Refusal> {
        self.check_own(old)?;
        if old != new && lists(&mut self.document, true).iter().any(|(_, list)| list.contains_key(new)) {
            return Err(Refusal::NameTaken(new.to_owned()));
        }
        let renamed = |name: &str| (name == old).then(|| new.to_owned());
        let mut comments = self.document.comments.as_ref().clone();
        for (path, list) in lists(&mut self.document, true) {
            *list = std::mem::take(list).into_iter().map(|(name, sub)| (renamed(&name).unwrap_or(name), sub)).collect();
            comments.rekey(&path, |name| renamed(name).or(Some(name.to_owned())));
        }
        self.document.comments = Arc::new(comments);
        self.document.for_each_grid(|_, grid| redirect(grid, &renamed));
        if let Some(Puzzle { parts, thorny, .. }) =
            self.document.puzzle_mut().filter(|_| self.scope.actor == Actor::Designer)
        {
            let harder = thorny.iter_mut().flat_map(|thorny| thorny.parts.palette.iter_mut().flatten());
            for entry in parts.palette.iter_mut().chain(harder) {
                entry.plot = redirected(&entry.plot, &renamed).unwrap_or_else(|| entry.plot.clone());
            }
        }
        Ok(())
    }

    /// Deletes a sub-garden. Rabbit holes that led to it stay, and are flagged on the board.
    pub(super) fn delete_garden(&mut self, name: &str) -> Result<(), Refusal> {
        self.check_own(name)?;
        let mut comments = self.document.comments.as_ref().clone();
        let is_fixed = self.document.garden.subgardens.contains_key(name);
        for (path, list) in lists(&mut self.document, is_fixed) {
            list.shift_remove(name);
            comments.rekey(&path, |key| (key != name).then(|| key.to_owned()));
        }
        self.document.comments = Arc::new(comments);
        Ok(())
    }

    /// Opens or closes a sub-garden to the player. If only the solution had the sub-garden, it becomes the level's.
    pub(super) fn set_open(&mut self, name: &str, open: bool) -> Result<(), Refusal> {
        let size = *self.document.subgarden_sizes().get(name).ok_or_else(|| Refusal::NoSuchGarden(name.to_owned()))?;
        if !self.document.garden.subgardens.contains_key(name) {
            // Its spring and harvests become fixed, since in a level's sub-garden they would need palette entries.
            let dug = self.solution_mut()?.grid_named_mut(Some(name));
            let ends = dug.iter().flat_map(|grid| grid.plots()).filter(|(_, plot)| plot.end().is_some());
            let ends = Grid::with_plots(size, ends.map(|(cell, plot)| (cell, plot.clone())));
            if let Some(dug) = dug {
                for (cell, _) in ends.plots() {
                    dug.set(cell, None);
                }
            }
            self.document.garden.subgardens.insert(name.to_owned(), ends.into());
        }
        if let Some(sub) = self.document.garden.subgardens.get_mut(name) {
            sub.open = open;
        }
        Ok(())
    }

    /// Adds the sub-gardens of `garden`, renaming those whose names are taken by different ones. Returns the main grid
    /// of `garden`, with its rabbit holes renamed to match.
    ///
    /// `source` is the document that `garden` was put together from. Between levels, the sub-gardens keep its layers.
    pub(super) fn bring_subgardens(&mut self, garden: &Garden, source: Option<&Document>) -> Result<Grid, Refusal> {
        let source = source.filter(|source| source.is_level() && self.may_choose_layer());
        let own = self.whole().subgardens;
        let is_same = |name: &str| {
            let needed = garden.reachable_from(Some(name));
            needed.iter().all(|(name, grid)| name.and_then(|name| own.get(name)).is_some_and(|own| own.grid == **grid))
        };
        let mut names = IndexMap::<&str, String>::new();
        for name in garden.subgardens.keys().filter(|name| !is_same(name)) {
            let is_taken = |new: &str| {
                self.has_garden(new)
                    || names.values().contains(&new.to_owned())
                    || (new != name && garden.subgardens.contains_key(new))
            };
            names.insert(name, fresh_name(name, " ", is_taken));
        }
        let matched = |grid: &Grid| {
            let mut grid = grid.clone();
            redirect(&mut grid, &|name| names.get(name).cloned());
            grid
        };
        for (old, new) in &names {
            match source {
                Some(source) => self.add_layered_garden(source, old, new, matched)?,
                None => self.add_garden(new.clone(), matched(&garden.subgardens[*old].grid))?,
            }
        }
        Ok(matched(&garden.grid))
    }

    pub(super) fn import(&mut self, name: &str, garden: &Garden) -> Result<(), Refusal> {
        let grid = self.bring_subgardens(garden, None)?;
        match grid.springs().count() {
            1 => self.add_garden(self.fresh_garden_name(name), grid),
            _ if garden.subgardens.is_empty() => Err(Refusal::NothingToImport),
            _ => Ok(()),
        }
    }

    pub(super) fn burrow(&mut self, area: Area) -> Result<(), Refusal> {
        let whole = self.whole();
        let grid = whole.grid_named(self.scope.grid.as_deref()).ok_or(Refusal::NoBurrow)?;
        let plots: Vec<(Cell, Plot)> = grid.plots_in(area).map(|(cell, plot)| (cell, plot.clone())).collect();
        let ((entry, from), (exit, to)) = doors(grid, area)
            .filter(|_| plots.iter().all(|(_, plot)| plot.end().is_none()))
            .ok_or(Refusal::NoBurrow)?;

        let hole = plot_with(|role| matches!(role, Role::Call { .. }))?;
        let name = self.fresh_garden_name(hole.callee().unwrap_or_default());
        // Inside, the plots keep their places with a margin of one cell for the spring and the harvest.
        let inside = |cell: Cell, (dx, dy): (i32, i32)| {
            let (x, y) = area.min.offset_to(cell);
            Cell::at(x + 1 + dx, y + 1 + dy).ok_or(Refusal::OffGrid)
        };
        let moved = plots.iter().map(|(cell, plot)| Ok((inside(*cell, (0, 0))?, plot.clone())));
        let size = Size::clamped(i64::from(area.size().width()) + 2, i64::from(area.size().height()) + 2);
        let inner = Grid::with_plots(size, moved.collect::<Result<Vec<_>, Refusal>>()?);
        let inner = with_ends(inner, inside(entry, from.offset())?, from.opposite(), inside(exit, to.offset())?)?;
        self.add_garden(name.clone(), inner)?;

        // Outside, vines lead on from the hole to where the sprouts used to leave.
        let stroke = way_across(entry, exit);
        let first = stroke.get(1).and_then(|next| entry.side_towards(*next)).unwrap_or(to);
        let vine = plot_with(|role| role == Role::Path)?;
        let vines = stroke.iter().skip(1).zip(stroke.iter().skip(2).map(Some).chain([None])).map(|(cell, next)| {
            CellChange::put(*cell, with_side(vine, 0, next.and_then(|next| cell.side_towards(*next)).unwrap_or(to)))
        });
        let hole = CellChange::put(entry, with_side(&with_side(&hole.with_name(&name), 0, from), 1, first));
        self.plant(
            &plots.iter().map(|(cell, _)| CellChange::weed(*cell)).chain([hole]).chain(vines).collect::<Vec<_>>(),
        )
    }
}

type Door = (Cell, Side);

/// The one cell and side through which sprouts enter `area`, and the one through which they leave.
fn doors(grid: &Grid, area: Area) -> Option<(Door, Door)> {
    let links = Links::of(grid);
    let border = || {
        let sides = area.cells().cartesian_product(Side::ALL);
        sides.filter(|(cell, side)| cell.neighbour(*side).is_none_or(|next| !area.contains(next)))
    };
    let way_in = border().filter(|(cell, side)| links.at(*cell).enters.has(*side)).exactly_one().ok()?;
    let way_out = border().filter(|(cell, side)| links.at(*cell).leaves.has(*side)).exactly_one().ok()?;
    Some((way_in, way_out))
}

/// The cells from `entry` to `exit`, with one bend at most.
fn way_across(entry: Cell, exit: Cell) -> Vec<Cell> {
    let step = |cell: &Cell| {
        let (dx, dy) = cell.offset_to(exit);
        cell.shifted(if dx != 0 { (dx.signum(), 0) } else { (0, dy.signum()) }).filter(|next| next != cell)
    };
    std::iter::successors(Some(entry), step).collect()
}
