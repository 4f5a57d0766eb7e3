//! Reads a garden from a satisfied flow model.

use indexmap::IndexSet;
use itertools::Itertools;

use super::{FlowModel, WaveFlow};
use crate::core::{grid::Grid, side::Side};

impl FlowModel<'_> {
    /// The edges that sprouts from the springs really cross, as a cell and a side.
    fn reached_edges(&self, flow: &WaveFlow) -> IndexSet<(usize, Side)> {
        let all = (0..self.cells.len()).cartesian_product(Side::ALL);
        let mut reached: IndexSet<_> = all
            .filter(|(index, side)| flow.births[*index][*side as usize].iter().any(|birth| self.formula.holds(*birth)))
            .collect();
        let mut followed = 0;
        while let Some(&(from, heading)) = reached.get_index(followed) {
            followed += 1;
            let Some(index) = self.neighbour(from, heading) else { continue };
            let goes = |side: &Side| {
                flow.links[index][heading as usize][*side as usize].is_some_and(|link| self.formula.holds(link))
            };
            reached.extend(Side::ALL.into_iter().filter(goes).map(|side| (index, side)));
        }
        reached
    }

    /// Goes back along the sprout on an edge that no spring feeds, and gives the loop that it comes from, as the cell, the
    /// heading and the side of each link.
    fn loop_behind(&self, flow: &WaveFlow, (mut index, mut side): (usize, Side)) -> Option<Vec<(usize, Side, Side)>> {
        let mut links = IndexSet::new();
        loop {
            let is_origin = |heading: &Side| {
                flow.links[index][*heading as usize][side as usize].is_some_and(|link| self.formula.holds(link))
            };
            let heading = Side::ALL.into_iter().find(is_origin)?;
            if let (first, false) = links.insert_full((index, heading, side)) {
                return Some(links.into_iter().skip(first).collect());
            }
            index = self.neighbour(index, heading.opposite())?;
            side = heading;
        }
    }

    /// Reads the plots that the model adds, leaving out those that no sprout comes to. If a loop makes sprouts out of
    /// nothing, that loop is forbidden from now on, and there is no result.
    pub fn read_additions(&mut self) -> Option<Grid> {
        let held = |index: usize| {
            self.cells[index]
                .holds
                .iter()
                .find(|(_, holds)| self.formula.holds(**holds))
                .map(|(form, _)| &self.options.forms[*form])
        };
        let is_end = |index: usize| held(index).is_some_and(|form| form.plot.end().is_some());
        let mut is_needed = (0..self.cells.len()).map(is_end).collect_vec();
        let mut loops = Vec::new();
        for flow in &self.flows {
            let reached = self.reached_edges(flow);
            for (index, side) in (0..self.cells.len()).cartesian_product(Side::ALL) {
                let is_used =
                    flow.edges[index][side as usize].as_ref().is_some_and(|edge| self.formula.holds(edge.is_used));
                if reached.contains(&(index, side)) {
                    if let Some(next) = self.neighbour(index, side) {
                        is_needed[next] = true;
                    }
                } else if is_used && self.neighbour(index, side).is_some_and(is_end) {
                    loops.extend(self.loop_behind(flow, (index, side)));
                }
            }
        }
        let added = self.options.cells.iter().enumerate().filter(|(index, cell)| is_needed[*index] && !cell.is_fixed);
        let grid =
            Grid::with_plots(self.size, added.filter_map(|(index, cell)| Some((cell.cell, held(index)?.plot.clone()))));
        for (links, flow) in loops.iter().cartesian_product(&self.flows) {
            self.formula.forbid(
                links.iter().filter_map(|(index, heading, side)| flow.links[*index][*heading as usize][*side as usize]),
            );
        }
        loops.is_empty().then_some(grid)
    }
}
