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

/// The highlighted trail includes the paths of this many of the sprout's nearest ancestors.
const ANCESTORS: usize = 24;

/// The selected sprout's history, children and trail across the board.
pub struct Focus {
    pub lineage: Lineage,
    /// The index of the first step of each stretch. The lineage pane shows one sentence for each stretch.
    pub stretches: Vec<usize>,
    pub children: Vec<SproutId>,
    /// The cell exits that the sprout or an ancestor took, each with the first and last tick of a step towards it.
    pub trail: IndexMap<(Cell, Side), (Tick, Tick)>,
}

impl Focus {
    pub(super) fn of(recording: &Recording, sprout: SproutId) -> Option<Focus> {
        let lineage = recording.lineage(sprout)?;
        let grid = recording.program().grid(recording.grid());
        let mut trail = IndexMap::new();
        let mut add_to_trail = |step: &Step| {
            if step.action.sends_on() && grid.passes(step.cell(), step.heading()) {
                let (first, last) = trail.entry((step.cell(), step.heading())).or_insert((step.tick, step.tick));
                *first = step.tick.min(*first);
                *last = step.tick.max(*last);
            }
        };
        for step in lineage.steps() {
            add_to_trail(step);
        }
        let mut ancestors = lineage.birth().parents.to_vec();
        for index in 0..ANCESTORS {
            let Some(&ancestor) = ancestors.get(index) else { break };
            for step in recording.steps_of(ancestor) {
                add_to_trail(&step);
                ancestors.extend(step.parents);
            }
        }
        let stretches =
            lineage.stretch_starts(|step| grid.get(step.cell()).is_some_and(|plot| plot.role() == Role::Path));
        Some(Focus { children: recording.children(lineage.last()), stretches, trail, lineage })
    }
}
