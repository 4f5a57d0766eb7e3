//! All that the panes show of the selected sprout.

use indexmap::IndexMap;

use crate::core::{
    Tick,
    cell::Cell,
    plot::Role,
    recording::{Laps, Lineage, Recording},
    side::Side,
    sim::Step,
    sprout::SproutId,
};

/// The highlighted trail includes the paths of this many of the sprout's nearest ancestors.
const ANCESTORS: usize = 24;

/// A run of fewer laps is told step by step.
const FOLDED_LAPS: usize = 3;

/// The selected sprout's history, children and trail across the board.
pub struct Focus {
    pub lineage: Lineage,
    /// The index of the first step of each stretch. The lineage pane shows one sentence for each stretch.
    pub stretches: Vec<usize>,
    /// The runs of laps that are worth folding.
    pub laps: Vec<Laps>,
    /// Whether all but the first lap of each run make one stretch.
    folds_laps: bool,
    pub children: Vec<SproutId>,
    /// The cell exits that the sprout or an ancestor took, each with the first and last tick of a step towards it.
    pub trail: IndexMap<(Cell, Side), (Tick, Tick)>,
}

impl Focus {
    /// If the stretch with this index stands for many laps, this says how many.
    pub fn laps_folded_into(&self, stretch: usize) -> Option<usize> {
        let start = self.stretches.get(stretch).filter(|_| self.folds_laps)?;
        let found = self.laps.binary_search_by_key(start, |laps| laps.repeats().start).ok()?;
        Some(self.laps[found].count() - 1)
    }

    pub(super) fn of(recording: &Recording, sprout: SproutId, folds_laps: bool) -> Option<Focus> {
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
        let mut stretches =
            lineage.stretch_starts(|step| grid.get(step.cell()).is_some_and(|plot| plot.role() == Role::Path));
        let laps: Vec<Laps> = lineage.laps().into_iter().filter(|laps| laps.count() >= FOLDED_LAPS).collect();
        if folds_laps {
            stretches = folded(&stretches, &laps, lineage.steps().len());
        }
        Some(Focus { children: recording.children(lineage.last()), stretches, laps, folds_laps, trail, lineage })
    }
}

/// The starts of the stretches of a lineage of `steps` steps, with one stretch for the repeats of each run of laps.
fn folded(starts: &[usize], laps: &[Laps], steps: usize) -> Vec<usize> {
    let mut is_start = vec![false; steps + 1];
    for start in starts {
        is_start[*start] = true;
    }
    for repeats in laps.iter().map(Laps::repeats) {
        is_start[repeats.clone()].fill(false);
        is_start[repeats.start] = true;
        is_start[repeats.end] = true;
    }
    (0..steps).filter(|index| is_start[*index]).collect()
}
