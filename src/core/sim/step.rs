//! What happens to sprouts, and who gets told.

use smallvec::SmallVec;

use super::{Mishap, Place};
use crate::core::{
    Tick,
    cell::Cell,
    plot::Seed,
    side::Side,
    sprout::{SproutId, Value},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    Emit,
    Born,
    Pass,
    Grow,
    Bounce,
    Wait,
    Arrive,
    Spoil,
    Wilt,
    Lose,
    Split,
    Graft,
}

impl Action {
    pub const ALL: [Action; 12] = {
        use Action::*;
        [Emit, Born, Pass, Grow, Bounce, Wait, Arrive, Spoil, Wilt, Lose, Split, Graft]
    };

    /// As `trace --json` spells it.
    pub fn name(self) -> &'static str {
        ["emit", "born", "pass", "grow", "bounce", "wait", "arrive", "spoil", "wilt", "lose", "split", "graft"]
            [self as usize]
    }

    pub fn is_birth(self) -> bool {
        self <= Action::Born
    }

    /// Whether it is a sprout's last step.
    pub fn is_end(self) -> bool {
        self >= Action::Arrive
    }

    /// What to call it when a sprout enters a cell as `before` and is ready to leave it as `after`.
    #[inline]
    pub(super) fn of_move(before: Place, after: Place) -> Action {
        if after.heading() == before.heading().opposite() {
            Action::Bounce
        } else if after.value() == before.value() {
            Action::Pass
        } else {
            Action::Grow
        }
    }
}

/// One step of a lineage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub tick: Tick,
    pub sprout: SproutId,
    /// The cell, with the sprout's heading and value afterwards.
    pub place: Place,
    pub action: Action,
    /// Only a `Born` step has any.
    pub parents: SmallVec<[SproutId; 4]>,
}

impl Step {
    pub fn new(tick: Tick, sprout: SproutId, place: Place, action: Action) -> Step {
        Step { tick, sprout, place, action, parents: SmallVec::new() }
    }

    pub fn cell(&self) -> Cell {
        self.place.cell()
    }

    pub fn value(&self) -> Value {
        self.place.value()
    }

    pub fn heading(&self) -> Side {
        self.place.heading()
    }
}

/// Looks on while a tick runs. Within a tick, steps come in no useful order; births come in order of id.
pub trait Observer {
    /// Whether it is told of steps through plots without state, and of holds. These can be worked out again, and they
    /// are most of a run.
    const EVERY_STEP: bool = false;

    /// A sprout that is held and let go in one tick has a `Wait` before its real step.
    fn step(&mut self, _sprout: SproutId, _place: Place, _action: Action) {}
    fn birth(&mut self, _sprout: SproutId, _place: Place, _parents: &[Seed]) {}
    fn mishap(&mut self, _mishap: &Mishap) {}
}

/// For a verdict alone. It costs nothing.
pub struct Unwatched;

impl Observer for Unwatched {}

/// Collects everything that one tick does.
#[derive(Clone, Debug, Default)]
pub struct Steps {
    pub steps: Vec<Step>,
    pub mishaps: Vec<Mishap>,
}

impl Steps {
    pub fn clear(&mut self) {
        self.steps.clear();
        self.mishaps.clear();
    }

    /// Leaves one step a sprout, in order of id.
    pub(super) fn settle(&mut self, tick: Tick) {
        self.steps.iter_mut().for_each(|step| step.tick = tick);
        self.steps.sort_unstable_by_key(|step| (step.sprout, step.action == Action::Wait));
        self.steps.dedup_by_key(|step| step.sprout);
        self.mishaps.sort_by_key(|mishap| mishap.at.sprout);
    }
}

impl Observer for Steps {
    const EVERY_STEP: bool = true;

    fn step(&mut self, sprout: SproutId, place: Place, action: Action) {
        self.steps.push(Step::new(0, sprout, place, action));
    }

    fn birth(&mut self, sprout: SproutId, place: Place, parents: &[Seed]) {
        let action = if parents.is_empty() { Action::Emit } else { Action::Born };
        let parents = parents.iter().map(|parent| parent.id).collect();
        self.steps.push(Step { tick: 0, sprout, place, action, parents });
    }

    fn mishap(&mut self, mishap: &Mishap) {
        self.mishaps.push(*mishap);
    }
}
