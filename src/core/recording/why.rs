//! Follows a value or a fault back to where it began, through splits, grafts and calls.

use super::{Moment, Recording};
use crate::core::{
    Tick,
    cell::Cell,
    limits,
    plot::CallOutput,
    sim::{CallFault, Cause, GridId, Mishap, MishapKind, Run, SproutState, Status, Step, StepAction},
    sprout::{Aspect, SproutId, Value},
};

/// One seed's call of a sub-garden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// The seed that makes the call. It and `cell`, the rabbit hole's cell, are in the calling garden.
    pub sprout: SproutId,
    pub cell: Cell,
    pub grid: GridId,
    pub value: Value,
    pub result: Result<CallOutput, CallFault>,
}

/// A moment in one garden. In a list of these, each but the last names the call that leads to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub tick: Tick,
    pub sprout: Option<SproutId>,
    pub call: Option<Call>,
}

impl Waypoint {
    pub fn at(tick: Tick, sprout: Option<SproutId>) -> Waypoint {
        Waypoint { tick, sprout, call: None }
    }

    pub fn calling(tick: Tick, call: Call) -> Waypoint {
        Waypoint { tick, sprout: Some(call.sprout), call: Some(call) }
    }
}

impl Recording {
    /// The seeds that go down a rabbit hole in the tick after `before`, each with the hole's cell and its sub-garden.
    pub(super) fn callers<'a>(&'a self, before: &'a Run) -> impl Iterator<Item = (SproutState, Cell, GridId)> {
        let grid = self.program.grid(self.grid());
        let seeds = before.sprouts(&self.program).filter(|seed| seed.status == Status::Moving);
        seeds.filter_map(move |seed| {
            let (from, heading) = (seed.place.cell(), seed.place.heading());
            let cell = from.neighbour(heading).filter(|_| grid.passes(from, heading))?;
            Some((seed, cell, self.program.grid_id(grid.get(cell)?.callee()?)?))
        })
    }

    /// The call that `sprout`, or else the oldest sprout that makes one, makes at this moment.
    pub fn call_at(&self, moment: &Moment, sprout: Option<SproutId>) -> Option<Call> {
        let calls = self.callers(&moment.before);
        let parent = sprout.and_then(|sprout| moment.step_of(sprout)?.parents.first().copied());
        let (seed, cell, grid) = calls.min_by_key(|(seed, ..)| (Some(seed.id) != parent.or(sprout), seed.id))?;
        let value = seed.place.value();
        Some(Call { sprout: seed.id, cell, grid, value, result: self.engine().call(grid, value, 0).ok()? })
    }

    /// Records the whole of a call that this run makes.
    pub fn inside(&self, call: &Call) -> Recording {
        let start = Run::of_call(&self.program, call.grid, call.value);
        Recording { known_calls: self.known_calls.clone(), ..Recording::of(self.engine(), start, limits::CALL_TICKS) }
    }

    /// If `cause` is a sprout that never stops going round, this is the tick at which it began to.
    fn first_lap(&self, cause: Cause) -> Option<Tick> {
        let (Cause::Looping { sprout, .. } | Cause::OutOfTime { sprout, .. }) = cause else { return None };
        Some(self.lineage(sprout?.sprout)?.start_of_endless_laps()?.tick)
    }

    /// The way to where `cause` began, down through every call that passed it up.
    pub fn trace_fault(&self, mut cause: Cause) -> Vec<Waypoint> {
        let mut here = self.clone();
        let mut path = Vec::<Waypoint>::new();
        loop {
            let at = cause.sighting();
            let tick = here.first_lap(cause).or(at.map(|at| at.tick)).or(here.last_tick()).unwrap_or(0);
            let end = Waypoint::at(tick, at.map(|at| at.sprout));
            let is_new = |call: &Call| {
                path.iter()
                    .filter_map(|point| point.call.as_ref())
                    .all(|made| (made.grid, made.value) != (call.grid, call.value))
            };
            let deeper = matches!(cause, Cause::Mishap(Mishap { kind: MishapKind::LostInCall(_), .. }))
                .then(|| here.call_at(&here.seek(end.tick, None)?, end.sprout))
                .flatten()
                .filter(|call| is_new(call) && call.result != Err(CallFault::NotOneSpring));
            let inner = deeper.as_ref().map(|call| here.inside(call));
            let inner_cause = inner.as_ref().and_then(|inner| inner.result()?.causes.first().copied());
            let (Some(call), Some(inner), Some(inner_cause)) = (deeper, inner, inner_cause) else {
                path.push(end);
                return path;
            };
            path.push(Waypoint::calling(end.tick, call));
            here = inner;
            cause = inner_cause;
        }
    }

    /// The way to the step that gave `sprout` the `aspect` that it has at `tick`.
    pub fn trace_origin(&self, mut sprout: SproutId, aspect: Aspect, mut tick: Tick) -> Vec<Waypoint> {
        let mut here = self.clone();
        let mut path = Vec::new();
        while let Some(step) = here.origin(sprout, aspect, tick) {
            let call = here.seek(step.tick, None).and_then(|moment| here.call_at(&moment, Some(step.sprout)));
            let inner = call.filter(|call| call.cell == step.cell()).map(|call| (here.inside(&call), call));
            let is_source = |end: &Step| end.action == StepAction::Arrive && end.value() == step.value();
            let arrival = inner.as_ref().and_then(|(inner, _)| inner.ends(Tick::MAX).filter(is_source).last());
            let (Some((inner, call)), Some(arrival)) = (inner, arrival) else {
                path.push(Waypoint::at(step.tick, Some(step.sprout)));
                break;
            };
            path.push(Waypoint::calling(step.tick, call));
            here = inner;
            sprout = arrival.sprout;
            tick = arrival.tick;
        }
        path
    }
}
