//! Finds the sprout that another should have met at a plot that joins.

use itertools::Itertools;

use super::Recording;
use crate::core::{
    Tick,
    cell::Cell,
    plot::Habit,
    side::Side,
    sim::{Step, StepAction},
    sprout::SproutId,
};

/// A partner is looked for among this many older sprouts and as many younger ones.
const NEIGHBOURS: SproutId = 500;
/// Only this many steps of each are looked at.
const MOST_STEPS: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MissedPartner {
    /// The partner came to the same plot, alone too, but in another tick than `own_tick`.
    OutOfStep { partner: SproutId, cell: Cell, tick: Tick, own_tick: Tick },
    /// No sprout came. This is the last step of the one that most likely should have.
    NeverCame(Step),
}

/// A sprout's entry into a cell.
#[derive(Clone, Copy)]
struct Entry {
    sprout: SproutId,
    tick: Tick,
    cell: Cell,
    heading: Side,
    /// Whether the sprout was joined there, at once or after a wait.
    was_joined: bool,
}

impl Recording {
    fn entries(&self, sprout: SproutId) -> impl Iterator<Item = Entry> {
        let steps: Vec<Step> = self.steps_of(sprout).take(MOST_STEPS).collect();
        let last = steps.len().saturating_sub(1);
        let ends_joined = steps.last().is_some_and(|step| step.action == StepAction::Graft);
        (1..steps.len()).filter_map(move |index| {
            let (before, step) = (&steps[index - 1], &steps[index]);
            let is_last_cell = index == last || (index + 1 == last && step.action == StepAction::Wait);
            (before.cell() != step.cell()).then(|| Entry {
                sprout,
                tick: step.tick,
                cell: step.cell(),
                heading: before.heading(),
                was_joined: ends_joined && is_last_cell,
            })
        })
    }

    /// If `sprout` was alone at the last plot on its way that joins sprouts, this says whom it missed.
    pub fn missed_partner(&self, sprout: SproutId) -> Option<MissedPartner> {
        // Of a longer life, the last plot that joins might be out of sight.
        if self.steps_of(sprout).nth(MOST_STEPS).is_some() {
            return None;
        }
        let grid = self.program.grid(self.grid());
        let joins =
            |entry: &Entry| grid.get(entry.cell).is_some_and(|plot| matches!(plot.habit(), Habit::Joins { .. }));
        let own = self.entries(sprout).filter(joins).last().filter(|own| !own.was_joined)?;
        let nearby = sprout.saturating_sub(NEIGHBOURS).max(1)..=sprout.saturating_add(NEIGHBOURS).min(self.births());
        let here = nearby.clone().flat_map(|other| self.entries(other)).filter(|entry| entry.cell == own.cell);
        let (same_side, other_sides): (Vec<Entry>, Vec<Entry>) = here.partition(|entry| entry.heading == own.heading);

        let end = self.steps_of(sprout).last()?;
        let ended_there = end.cell() == own.cell;
        let is_stranded = ended_there && end.action == StepAction::Wait;
        if !is_stranded {
            if other_sides.iter().any(|entry| entry.tick == own.tick || (ended_there && self.ends_with(entry, &end))) {
                return None;
            }
            let is_alone = |entry: &&Entry| !entry.was_joined && same_side.iter().all(|other| other.tick != entry.tick);
            if let Some(late) = other_sides.iter().filter(is_alone).min_by_key(|entry| entry.tick.abs_diff(own.tick)) {
                let (partner, tick) = (late.sprout, late.tick);
                return Some(MissedPartner::OutOfStep { partner, cell: own.cell, tick, own_tick: own.tick });
            }
        }
        // A sprout that went on alone may have been meant to.
        if !ended_there {
            return None;
        }
        let came = same_side.iter().chain(&other_sides).map(|entry| entry.sprout).collect_vec();
        self.likeliest_partner(sprout, nearby.filter(|other| !came.contains(other))).map(MissedPartner::NeverCame)
    }

    /// Whether the sprout of `entry` ended in the same tick and cell as `end`, as two do that no recipe fits.
    fn ends_with(&self, entry: &Entry, end: &Step) -> bool {
        let last = self.steps_of(entry.sprout).take(MOST_STEPS).last();
        last.is_some_and(|last| (last.tick, last.cell()) == (end.tick, end.cell()))
    }

    /// Prefers a sprout that was split off from the same family, then one that came to grief, then the nearest in age.
    fn likeliest_partner(&self, sprout: SproutId, others: impl Iterator<Item = SproutId>) -> Option<Step> {
        let ancestry = self.ancestry(sprout);
        let born = self.birth_of(sprout)?.tick;
        let ranked = others.filter_map(|other| {
            let birth = self.birth_of(other)?;
            let end = self.steps_of(other).take(MOST_STEPS).last()?;
            let is_stranger = !birth.parents.iter().any(|parent| ancestry.contains(parent));
            let lives_on = matches!(end.action, StepAction::Split | StepAction::Graft);
            (!lives_on).then_some(((is_stranger, end.action == StepAction::Arrive, birth.tick.abs_diff(born)), end))
        });
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, end)| end)
    }
}
