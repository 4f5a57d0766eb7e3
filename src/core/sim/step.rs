//! The steps that sprouts take, and the observers that are told of them.

use smallvec::SmallVec;

use super::{Mishap, PestStep, Place};
use crate::core::{
    Tick,
    cell::Cell,
    plot::Seed,
    side::Side,
    sprout::{SproutId, Value},
};

/// What one step does to a sprout.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::VariantArray,
    strum::IntoStaticStr,
    serde::Serialize,
    serde::Deserialize,
)]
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
    Throw,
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

    /// Whether this is a sprout's last step.
    pub fn is_end(self) -> bool {
        matches!(self, Self::Arrive | Self::Spoil | Self::Wilt | Self::Lose | Self::Split | Self::Graft | Self::Throw)
    }

    /// Returns the action of a sprout that enters a cell as `before` and is ready to leave it as `after`.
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
    /// The sprout's parents. Only a `Born` step has any.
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

/// A listener that is told what a tick does. Steps come in no useful order, and births come in order of id.
pub trait Observer {
    /// Whether the observer is also told of holds, and of steps through plots without state. These are most of a run,
    /// and can be worked out again.
    const EVERY_STEP: bool = false;

    /// Reports one step. A sprout that is held and let go in one tick has a `Wait` before its real step.
    fn step(&mut self, _sprout: SproutId, _place: Place, _action: StepAction) {}
    fn birth(&mut self, _sprout: SproutId, _place: Place, _parents: &[Seed]) {}
    fn mishap(&mut self, _mishap: &Mishap) {}
    /// Reports a step of a pest. Each pest's steps come in the order that they happen.
    fn pest(&mut self, _step: PestStep) {}
}

/// An observer that ignores everything and costs nothing, for when only the result matters.
pub struct NoObserver;

impl Observer for NoObserver {}

/// Collects everything that one tick does.
#[derive(Clone, Debug, Default)]
pub struct Steps {
    pub steps: Vec<Step>,
    pub mishaps: Vec<Mishap>,
    pub pests: Vec<PestStep>,
}

impl Steps {
    pub fn clear(&mut self) {
        self.steps.clear();
        self.mishaps.clear();
        self.pests.clear();
    }

    /// Stamps the steps with `tick`, and keeps one for each sprout, in order of id.
    pub(super) fn settle(&mut self, tick: Tick) {
        for step in &mut self.steps {
            step.tick = tick;
        }
        self.steps.sort_unstable_by_key(|step| (step.sprout, step.action == StepAction::Wait));
        self.steps.dedup_by_key(|step| step.sprout);
        self.mishaps.sort_by_key(|mishap| mishap.at.sprout);
        self.pests.sort_by_key(|step| step.pest);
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

    fn pest(&mut self, step: PestStep) {
        self.pests.push(step);
    }
}
