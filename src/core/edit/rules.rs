//! Edits that reach across a whole level: its name, its springs' and harvests' names, and its variants.

use std::sync::Arc;

use indexmap::IndexMap;

use super::{Draft, Refusal};
use crate::core::{
    comments::Comments,
    document::{DocumentKind, Layer, Puzzle, Variant},
    fit::End,
    grid::Grid,
    level::Case,
    names::slug,
    plot::Plot,
};

fn rename_key<T>(map: &mut IndexMap<String, T>, old: &str, new: &str) {
    let renamed = |(name, value): (String, T)| (if name == old { new.to_owned() } else { name }, value);
    *map = std::mem::take(map).into_iter().map(renamed).collect();
}

impl Draft {
    /// A case with the own feed or order of every spring and harvest on the main grid.
    pub fn own_case(&self) -> Case {
        let mut case = Case::default();
        for (_, plot) in self.whole().grid.plots() {
            case.add_end(plot);
        }
        case
    }

    /// Adds springs and harvests to every case. `ends` gives them, with their feeds and orders, for a case's index.
    pub(super) fn add_to_cases(&mut self, ends: impl Fn(usize) -> Vec<Plot>) -> Result<(), Refusal> {
        let mut parts = self.parts()?;
        for (index, case) in Arc::make_mut(&mut parts.cases).iter_mut().enumerate() {
            for plot in ends(index) {
                case.add_end(&plot);
            }
        }
        self.set_parts(parts)
    }

    pub(super) fn rename(&mut self, name: &str, id_follows: bool) {
        let old_name = std::mem::replace(&mut self.document.name, name.to_owned());
        if let Some(puzzle) = self.document.puzzle_mut().filter(|_| id_follows)
            && let Some(rest) = puzzle.id.strip_prefix(&slug(&old_name))
        {
            puzzle.id = slug(name) + rest;
        }
    }

    /// Renames a spring or harvest in every case and on the main grid, in both variants.
    pub(super) fn rename_end(&mut self, end: End, old: &str, new: &str) -> Result<(), Refusal> {
        if old == new {
            return Ok(());
        }
        let level = self.document.level(self.scope.variant).ok_or(Refusal::NotALevel)?;
        let is_placed = level.solved().grid.plots().any(|(_, plot)| plot.end() == Some((end, new)));
        let (names, field) = match end {
            End::Input => (level.input_names(), "inputs"),
            End::Output => (level.output_names(), "outputs"),
        };
        if is_placed || names.contains(new) {
            return Err(Refusal::NameTaken(new.to_owned()));
        }
        self.document.for_each_grid(|address, grid| {
            let named = grid.plots().filter(|(_, plot)| address.subgarden.is_none() && plot.end() == Some((end, old)));
            let renamed: Vec<_> = named.map(|(cell, plot)| (cell, plot.with_name(new))).collect();
            for (cell, plot) in renamed {
                grid.set(cell, Some(plot));
            }
        });
        let mut comments = self.document.comments.as_ref().clone();
        let Puzzle { parts, thorny, .. } = self.puzzle_mut()?;
        let harder = thorny.as_mut().and_then(|thorny| thorny.parts.cases.as_mut());
        for (variant, cases) in
            [(Variant::Plain, &mut parts.cases)].into_iter().chain(harder.map(|cases| (Variant::Thorny, cases)))
        {
            for (index, case) in Arc::make_mut(cases).iter_mut().enumerate() {
                match end {
                    End::Input => rename_key(&mut case.inputs, old, new),
                    End::Output => rename_key(&mut case.outputs, old, new),
                }
                let index = index.to_string();
                let path = [Comments::path_of(variant, Layer::Fixed), vec!["cases", &index, field]].concat();
                comments.rekey(&path, |name| Some(if name == old { new } else { name }.to_owned()));
            }
        }
        self.document.comments = Arc::new(comments);
        Ok(())
    }

    /// Turns a plain garden into a level. All its plots become fixed, and their feeds and orders make the first case.
    pub(super) fn make_level(&mut self, id: &str) {
        if self.document.is_level() {
            return;
        }
        let empty = Grid::new(self.document.garden.grid.size());
        let plots = std::mem::replace(&mut self.document.garden.grid, empty);
        self.document.kind = DocumentKind::Level(Box::new(Puzzle::new(id.to_owned(), plots.size())));
        self.scope.grid = None;
        let mut name_apart = self.naming();
        let named = plots.plots().map(|(cell, plot)| (cell, name_apart(plot)));
        self.document.garden.grid = Grid::with_plots(plots.size(), named);
        let case = self.own_case();
        if let Some(puzzle) = self.document.puzzle_mut() {
            puzzle.parts.cases = Arc::new(vec![case]);
        }
    }

    pub(super) fn set_thorny(&mut self, wanted: bool) -> Result<(), Refusal> {
        let puzzle = self.puzzle_mut()?;
        puzzle.thorny = wanted.then(|| puzzle.thorny.take().unwrap_or_default());
        if !wanted {
            Arc::make_mut(&mut self.document.comments).remove(&Comments::path_of(Variant::Thorny, Layer::Fixed));
        }
        Ok(())
    }
}
