//! Editing all that makes a garden a level: cases, palette, constraints, hints and the thorny variant.

use std::sync::Arc;

use indexmap::IndexMap;

use super::{Draft, Refusal};
use crate::core::{
    document::{Puzzle, Thorny},
    feed::{Feed, Order},
    fit::End,
    grid::Grid,
    level::{Case, Level},
    limits::{self, Flaw, check_length, check_number},
    plot::{Plot, Role},
};

/// A list of a level whose items can be moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Cases,
    Palette,
    Hints,
}

fn check(level: &Level) -> Result<(), Flaw> {
    check_length("cases", level.cases.len(), 0..=limits::CASES)?;
    check_number("max_ticks", level.constraints.tick_limit(), limits::TICKS)?;
    level.palette.iter().try_for_each(|entry| entry.plot.check())?;
    level.cases.iter().flat_map(|case| case.inputs.values()).try_for_each(Feed::check)?;
    level.cases.iter().flat_map(|case| case.outputs.values()).try_for_each(Order::check)
}

/// Sets a part of the plain level, or of the variant that `own` belongs to. A variant keeps only what differs.
fn set<T: Clone + PartialEq>(plain: &mut T, own: Option<&mut Option<T>>, new: &T) {
    match own {
        None => plain.clone_from(new),
        Some(own) if own.as_ref().unwrap_or(plain) != new => *own = (plain != new).then(|| new.clone()),
        Some(_) => {}
    }
}

fn rekeyed<T>(map: &mut IndexMap<String, T>, old: &str, new: &str) {
    *map = std::mem::take(map)
        .into_iter()
        .map(|(name, value)| (if name == old { new.to_owned() } else { name }, value))
        .collect();
}

fn add_end(case: &mut Case, plot: &Plot) {
    match plot.role() {
        Role::Source { name, feed } => _ = case.inputs.entry(name.to_owned()).or_insert_with(|| feed.clone()),
        Role::Sink { name, order } => _ = case.outputs.entry(name.to_owned()).or_insert_with(|| order.clone()),
        _ => {}
    }
}

impl Draft {
    fn level(&self) -> Result<Level, Refusal> {
        self.document.level(self.scope.variant).ok_or(Refusal::NotALevel)
    }

    /// A case with the own feed or order of every spring and harvest on the main grid.
    pub fn own_case(&self) -> Case {
        let mut case = Case::default();
        self.whole().grid.plots().for_each(|(_, plot)| add_end(&mut case, plot));
        case
    }

    pub(super) fn set_rules(&mut self, level: &Level) -> Result<(), Refusal> {
        check(level).map_err(Refusal::Flaw)?;
        let is_thorny = self.thorny().is_some();
        self.document.name.clone_from(&level.name);
        let puzzle = self.puzzle_mut()?;
        let mut own = puzzle.thorny.as_mut().filter(|_| is_thorny);
        set(&mut puzzle.brief, own.as_mut().map(|own| &mut own.brief), &level.brief);
        set(&mut puzzle.cases, own.as_mut().map(|own| &mut own.cases), &level.cases);
        set(&mut puzzle.palette, own.as_mut().map(|own| &mut own.palette), &level.palette);
        set(&mut puzzle.constraints, own.as_mut().map(|own| &mut own.constraints), &level.constraints);
        set(&mut puzzle.hints, own.as_mut().map(|own| &mut own.hints), &level.hints);
        match own {
            Some(own) if own.par.or(puzzle.par) != level.par => own.par = level.par,
            Some(_) => {}
            None => (puzzle.par, puzzle.id) = (level.par, level.id.clone()),
        }
        (puzzle.chapter, puzzle.teaches) = (level.chapter, level.teaches.clone());
        Ok(())
    }

    /// Makes every case name these springs and harvests.
    pub(super) fn add_to_cases(&mut self, ends: &[Plot]) -> Result<(), Refusal> {
        let mut level = self.level()?;
        for case in Arc::make_mut(&mut level.cases) {
            ends.iter().for_each(|plot| add_end(case, plot));
        }
        self.set_rules(&level)
    }

    pub(super) fn move_item(&mut self, list: List, from: usize, to: Option<usize>) -> Result<(), Refusal> {
        fn shuffle<T>(items: &mut Vec<T>, from: usize, to: Option<usize>) -> Vec<usize> {
            let mut indexed: Vec<(usize, T)> = std::mem::take(items).into_iter().enumerate().collect();
            let item = (from < indexed.len()).then(|| indexed.remove(from));
            if let (Some(item), Some(to)) = (item, to) {
                indexed.insert(to.min(indexed.len()), item);
            }
            let order;
            (order, *items) = indexed.into_iter().unzip();
            order
        }
        let mut level = self.level()?;
        let (key, order) = match list {
            List::Cases => ("cases", shuffle(Arc::make_mut(&mut level.cases), from, to)),
            List::Palette => ("palette", shuffle(&mut level.palette, from, to)),
            List::Hints => ("hints", shuffle(&mut level.hints, from, to)),
        };
        let path = if self.thorny().is_some() { vec!["thorny", key] } else { vec![key] };
        let moved = |old: &str| order.iter().position(|index| old.parse() == Ok(*index)).map(|new| new.to_string());
        Arc::make_mut(&mut self.document.comments).rekey(&path, moved);
        self.set_rules(&level)
    }

    /// In every case and on the main grid, in both variants.
    pub(super) fn rename_end(&mut self, end: End, old: &str, new: &str) -> Result<(), Refusal> {
        if old == new {
            return Ok(());
        }
        let level = self.level()?;
        let is_placed = level.solved().grid.plots().any(|(_, plot)| plot.end() == Some((end, new)));
        if is_placed || (if end == End::Input { level.input_names() } else { level.output_names() }).contains(new) {
            return Err(Refusal::NameTaken(new.to_owned()));
        }
        for (_, grid) in
            self.document.grids_mut().into_iter().filter(|(path, _)| !path.iter().any(|key| key == "subgardens"))
        {
            let named = grid.plots().filter(|(_, plot)| plot.end() == Some((end, old)));
            let renamed: Vec<_> = named.map(|(cell, plot)| (cell, plot.with_name(new))).collect();
            renamed.into_iter().for_each(|(cell, plot)| _ = grid.set(cell, Some(plot)));
        }
        let mut comments = self.document.comments.as_ref().clone();
        let Puzzle { cases, thorny, .. } = self.puzzle_mut()?;
        let harder =
            thorny.as_mut().and_then(|thorny| thorny.cases.as_mut()).map(|cases| (vec!["thorny", "cases"], cases));
        for (path, cases) in [(vec!["cases"], cases)].into_iter().chain(harder) {
            for (index, case) in Arc::make_mut(cases).iter_mut().enumerate() {
                match end {
                    End::Input => rekeyed(&mut case.inputs, old, new),
                    End::Output => rekeyed(&mut case.outputs, old, new),
                }
                let (index, key) = (index.to_string(), if end == End::Input { "inputs" } else { "outputs" });
                comments.rekey(&[&path[..], &[&index, key]].concat(), |name| {
                    Some(if name == old { new } else { name }.to_owned())
                });
            }
        }
        self.document.comments = Arc::new(comments);
        Ok(())
    }

    /// The garden's own feeds and orders become the first case, and all its plots are fixed.
    pub(super) fn make_level(&mut self, id: &str) {
        if self.document.puzzle.is_some() {
            return;
        }
        let empty = Grid::new(self.document.garden.grid.size());
        let plots = std::mem::replace(&mut self.document.garden.grid, empty);
        self.document.puzzle = Some(Puzzle::new(id.to_owned(), plots.size()));
        self.scope.grid = None;
        let mut name_apart = self.naming();
        let named = plots.plots().map(|(cell, plot)| (cell, name_apart(plot)));
        self.document.garden.grid = Grid::with_plots(plots.size(), named);
        let case = self.own_case();
        self.document.puzzle.iter_mut().for_each(|puzzle| puzzle.cases = Arc::new(vec![case.clone()]));
    }

    pub(super) fn set_thorny(&mut self, wanted: bool) -> Result<(), Refusal> {
        let puzzle = self.puzzle_mut()?;
        puzzle.thorny = wanted.then(|| puzzle.thorny.take().unwrap_or_else(Thorny::default));
        if !wanted {
            Arc::make_mut(&mut self.document.comments).inner.remove("thorny");
        }
        Ok(())
    }
}
