//! One sprout's life, and the way from it to its parents and children.

use std::collections::BTreeSet;

use super::Recording;
use crate::core::{
    Tick,
    sim::{NextStep, PestId, PestStep, Step, StepAction},
    sprout::{Aspect, SproutId, Value},
};

/// A sprout's steps, from its birth to its end or to the end of the recording. There is always at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineage {
    steps: Vec<Step>,
}

/// Steps that read as one sentence: a run of rides along vines, or any other step alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch<'a> {
    pub before: Option<&'a Step>,
    pub first: &'a Step,
    pub length: usize,
    pub after: Option<&'a Step>,
}

impl Lineage {
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn sprout(&self) -> SproutId {
        self.birth().sprout
    }

    pub fn birth(&self) -> &Step {
        &self.steps[0]
    }

    pub fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// The latest step at `tick` or before.
    pub fn at(&self, tick: Tick) -> Option<&Step> {
        self.before(tick.saturating_add(1))
    }

    pub fn before(&self, tick: Tick) -> Option<&Step> {
        self.steps[..self.steps.partition_point(|step| step.tick < tick)].last()
    }

    pub fn after(&self, tick: Tick) -> Option<&Step> {
        self.steps.get(self.steps.partition_point(|step| step.tick <= tick))
    }

    /// The index of the first step of each stretch. Neighbouring steps for which `is_ride` holds are folded into one.
    pub fn stretch_starts(&self, is_ride: impl Fn(&Step) -> bool) -> Vec<usize> {
        let rides: Vec<bool> = self.steps.iter().map(|step| step.action == StepAction::Pass && is_ride(step)).collect();
        (0..rides.len()).filter(|&index| index == 0 || !(rides[index] && rides[index - 1])).collect()
    }

    /// Returns stretch number `index`, given the `starts` from [`Lineage::stretch_starts`].
    pub fn stretch(&self, starts: &[usize], index: usize) -> Option<Stretch<'_>> {
        let (start, end) = (*starts.get(index)?, starts.get(index + 1).copied().unwrap_or(self.steps.len()));
        let before = start.checked_sub(1).and_then(|before| self.steps.get(before));
        Some(Stretch { before, first: self.steps.get(start)?, length: end - start, after: self.steps.get(end) })
    }
}

impl Recording {
    pub fn birth_of(&self, sprout: SproutId) -> Option<Step> {
        self.logs.get(self.logs.partition_point(|log| log.last_sprout() < sprout))?.birth_of(sprout)
    }

    /// A sprout's steps, worked out as they are asked for.
    pub fn steps_of(&self, sprout: SproutId) -> impl Iterator<Item = Step> {
        // The walk only goes forwards, so it drops each log that ends before its tick.
        let mut logs = &self.logs[self.logs.partition_point(|log| log.last_sprout() < sprout)..];
        let mut release: Option<Step> = None;
        std::iter::successors(self.birth_of(sprout), move |step| {
            let tick = step.tick + 1;
            if step.action == StepAction::Wait {
                return release.take();
            } else if step.action.is_end() || tick >= self.length {
                return None;
            }
            if let NextStep::Step(place, action) = self.program.onward(self.grid(), step.place) {
                return Some(Step::new(tick, sprout, place, action));
            }
            while logs.first().is_some_and(|log| log.last_tick() < Some(tick)) {
                logs = &logs[1..];
            }
            release = logs.iter().find_map(|log| log.next_event(sprout, tick));
            let wait = || Step::new(tick, sprout, step.place.ahead(), StepAction::Wait);
            Some(release.take_if(|event| event.tick == tick).unwrap_or_else(wait))
        })
    }

    pub fn lineage(&self, sprout: SproutId) -> Option<Lineage> {
        let steps: Vec<Step> = self.steps_of(sprout).collect();
        (!steps.is_empty()).then_some(Lineage { steps })
    }

    /// A pest's steps, from its coming to its end or to the end of the recording. A hit names the sprout that was thrown.
    pub fn steps_of_pest(&self, pest: PestId) -> impl Iterator<Item = PestStep> {
        let steps = self.logs.iter().flat_map(|log| &log.pests);
        steps.filter(move |step| step.pest == pest && step.tick < self.length).copied()
    }

    /// The children that `step`, a split or a graft, gave.
    pub fn children(&self, step: &Step) -> Vec<SproutId> {
        let logs = self.logs.iter().filter(|_| matches!(step.action, StepAction::Split | StepAction::Graft));
        let log = logs.into_iter().find(|log| log.last_tick() >= Some(step.tick));
        log.map(|log| log.children_of(step.sprout, step.tick)).unwrap_or_default()
    }

    /// `sprout` and all that it descends from, oldest first.
    pub fn ancestry(&self, sprout: SproutId) -> BTreeSet<SproutId> {
        let (mut found, mut open) = (BTreeSet::new(), vec![sprout]);
        while let Some(next) = open.pop() {
            if found.insert(next) {
                open.extend(self.birth_of(next).into_iter().flat_map(|birth| birth.parents));
            }
        }
        found
    }

    /// The step that gave `sprout` the `aspect` that it has at `tick`. It may be an ancestor's.
    pub fn origin(&self, mut sprout: SproutId, aspect: Aspect, tick: Tick) -> Option<Step> {
        loop {
            let steps = self.steps_of(sprout).take_while(|step| step.tick <= tick);
            let set = steps.reduce(|set, step| if aspect.differs(set.value(), step.value()) { step } else { set })?;
            let end_value = |parent: &SproutId| self.steps_of(*parent).last().map(|end| end.value());
            let passed_on = |value: Value| !aspect.differs(value, set.value());
            match set.parents.iter().find(|parent| end_value(parent).is_some_and(passed_on)) {
                Some(parent) => sprout = *parent,
                None => return Some(set),
            }
        }
    }
}
