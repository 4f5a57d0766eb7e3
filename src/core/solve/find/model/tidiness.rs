//! Narrows the flow model to tidy gardens, which are far quicker to search and are enough for most levels.

use itertools::Itertools;

use super::FlowModel;
use crate::core::{
    plot::Role,
    side::Side,
    solve::find::{
        options::{FormRole, ModelForm},
        sat::Lit,
    },
};

/// What a search may assume in order to be quicker.
pub struct Tidiness {
    /// Paths neither merge nor cross, and no plot is idle.
    pub is_tidy: Lit,
    pub has_likely_origins: Lit,
    pub plain_cells: Vec<Lit>,
}

impl FlowModel<'_> {
    /// This comes after all waves.
    pub fn add_tidiness(&mut self) -> Tidiness {
        let is_tidy = self.formula.fresh();
        let ways =
            (0..self.cells.len()).map(|index| Side::ALL.map(|side| self.is_ever_used(index, side))).collect_vec();
        for index in 0..self.cells.len() {
            let way_in = |side: Side| Some(ways[self.neighbour(index, side)?][side.opposite() as usize]);
            let ways_in = Side::ALL.into_iter().filter_map(way_in).collect_vec();
            let is_end = self.holds_any(index, |form| form.plot.end().is_some());
            for (a, b) in ways_in.iter().tuple_combinations() {
                self.formula.imply([is_tidy, *a, *b], [is_end]);
            }
            if !self.options.cells[index].is_fixed {
                self.formula.imply([is_tidy, self.cells[index].is_occupied], ways_in.iter().copied().chain([is_end]));
            }
        }
        // Where other plots need room, a path often has to wind, and this rule costs more than it saves.
        let is_vine = |form: &ModelForm| form.plot.role() == Role::Path;
        if self.options.forms.iter().all(|form| is_vine(form) || !matches!(form.role, FormRole::Passes(_))) {
            self.forbid_hairpins(is_tidy, &ways);
            return Tidiness { is_tidy, has_likely_origins: self.formula.truth, plain_cells: Vec::new() };
        }
        Tidiness { is_tidy, has_likely_origins: self.add_origins(&ways), plain_cells: self.plain_cells() }
    }

    /// For each cell that is not fixed, a literal that says that it holds no plot that changes or parts sprouts.
    fn plain_cells(&mut self) -> Vec<Lit> {
        let free = (0..self.cells.len()).filter(|index| !self.options.cells[*index].is_fixed).collect_vec();
        let is_busy = |form: &ModelForm| form.plot.role() != Role::Path && form.plot.end().is_none();
        free.into_iter().map(|index| !self.holds_any(index, is_busy)).collect()
    }

    /// Rules out paths that go round three sides of a square of cells, when the first vine could point at the last cell.
    fn forbid_hairpins(&mut self, is_tidy: Lit, ways: &[[Lit; 4]]) {
        let turns =
            Side::ALL.into_iter().flat_map(|side| [(side, side.clockwise()), (side, side.clockwise().opposite())]);
        for (first, (out, across)) in (0..self.cells.len()).cartesian_product(turns) {
            let Some(second) = self.neighbour(first, out).filter(|_| !self.options.cells[first].is_fixed) else {
                continue;
            };
            let Some(third) = self.neighbour(second, across) else { continue };
            let is_vine = self.holds_any(first, |form| form.plot.role() == Role::Path);
            self.formula.forbid([
                is_tidy,
                is_vine,
                ways[first][out as usize],
                ways[second][across as usize],
                ways[third][out.opposite() as usize],
            ]);
        }
    }

    /// A literal that says that a sprout of any wave leaves the cell by this side.
    fn is_ever_used(&mut self, index: usize, side: Side) -> Lit {
        let edges = self.flows.iter().filter_map(|flow| Some(flow.edges[index][side as usize].as_ref()?.is_used));
        self.formula.any_of(&edges.collect_vec())
    }

    /// A literal that says that the cell holds one of the forms that are `wanted`.
    fn holds_any(&mut self, index: usize, wanted: impl Fn(&ModelForm) -> bool) -> Lit {
        let cell = &self.cells[index];
        let literals = cell
            .holds
            .iter()
            .filter(|(form, _)| wanted(&self.options.forms[**form]))
            .map(|(_, holds)| *holds)
            .collect_vec();
        if literals.len() == cell.holds.len() { cell.is_occupied } else { self.formula.any_of(&literals) }
    }
}
