//! All that the panes show of the selected sprout.

use indexmap::IndexMap;

use crate::core::{
    Tick,
    cell::Cell,
    plot::Role,
    recording::{Lineage, Recording},
    side::Side,
    sim::Step,
    sprout::SproutId,
};

/// How many of its nearest ancestors light up their paths with it.
const ANCESTORS: usize = 24;

pub struct Focus {
    pub lineage: Lineage,
    /// Where each of its sentences starts.
    pub stretches: Vec<usize>,
    pub children: Vec<SproutId>,
    /// Each way that it or an ancestor took out of a cell, with the first and the last tick that it was ready to.
    pub trail: IndexMap<(Cell, Side), (Tick, Tick)>,
}

impl Focus {
    pub(super) fn of(recording: &Recording, sprout: SproutId) -> Option<Focus> {
        let (lineage, grid) = (recording.lineage(sprout)?, recording.program().grid(recording.grid()));
        let mut trail = IndexMap::new();
        let mut light = |step: &Step| {
            if step.action.sends_on() && grid.passes(step.cell(), step.heading()) {
                let (first, last) = trail.entry((step.cell(), step.heading())).or_insert((step.tick, step.tick));
                *first = step.tick.min(*first);
                *last = step.tick.max(*last);
            }
        };
        lineage.steps().iter().for_each(&mut light);
        let mut ancestors = lineage.birth().parents.to_vec();
        for index in 0..ANCESTORS {
            let Some(&ancestor) = ancestors.get(index) else { break };
            for step in recording.steps_of(ancestor) {
                light(&step);
                ancestors.extend(step.parents);
            }
        }
        let stretches =
            lineage.stretch_starts(|step| grid.get(step.cell()).is_some_and(|plot| plot.role() == Role::Path));
        Some(Focus { children: recording.children(lineage.last()), stretches, trail, lineage })
    }
}
