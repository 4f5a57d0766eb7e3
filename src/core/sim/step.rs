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

/// What one step does to a sprout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum StepAction {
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

impl StepAction {
    /// The name that `trace --json` prints.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_birth(self) -> bool {
        matches!(self, Self::Emit | Self::Born)
    }

    /// Whether the sprout is ready to move afterwards.
    pub fn sends_on(self) -> bool {
        matches!(self, Self::Emit | Self::Born | Self::Pass | Self::Grow | Self::Bounce)
    }

    /// Whether it is a sprout's last step.
    pub fn is_end(self) -> bool {
        matches!(self, Self::Arrive | Self::Spoil | Self::Wilt | Self::Lose | Self::Split | Self::Graft)
    }

    /// What to call it when a sprout enters a cell as `before` and is ready to leave it as `after`.
    #[inline]
    pub(super) fn of_move(before: Place, after: Place) -> StepAction {
        if after.heading() == before.heading().opposite() {
            StepAction::Bounce
        } else if after.value() == before.value() {
            StepAction::Pass
        } else {
            StepAction::Grow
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
    pub action: StepAction,
    /// Only a `Born` step has any.
    pub parents: SmallVec<[SproutId; 4]>,
}

impl Step {
    pub fn new(tick: Tick, sprout: SproutId, place: Place, action: StepAction) -> Step {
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
    fn step(&mut self, _sprout: SproutId, _place: Place, _action: StepAction) {}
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
        self.steps.sort_unstable_by_key(|step| (step.sprout, step.action == StepAction::Wait));
        self.steps.dedup_by_key(|step| step.sprout);
        self.mishaps.sort_by_key(|mishap| mishap.at.sprout);
    }
}

impl Observer for Steps {
    const EVERY_STEP: bool = true;

    fn step(&mut self, sprout: SproutId, place: Place, action: StepAction) {
        self.steps.push(Step::new(0, sprout, place, action));
    }

    fn birth(&mut self, sprout: SproutId, place: Place, parents: &[Seed]) {
        let action = if parents.is_empty() { StepAction::Emit } else { StepAction::Born };
        let parents = parents.iter().map(|parent| parent.id).collect();
        self.steps.push(Step { tick: 0, sprout, place, action, parents });
    }

    fn mishap(&mut self, mishap: &Mishap) {
        self.mishaps.push(*mishap);
    }
}
