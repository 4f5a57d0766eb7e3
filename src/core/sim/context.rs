//! The engine's implementation of [`StationContext`], through which a growing station acts on the run.

use super::{
    CallFault, Engine, MishapKind, Observer, Place, Run, SproutSighting, StepAction, Stop,
    program::StationSlot,
    queues::Queue,
    run::{Mover, wanted_by},
};
use crate::core::{
    Tick, limits,
    plot::{
        CallOutput, Seed, StationContext,
        golem::{Golem, Throw},
    },
    side::Side,
    sprout::{Match, Value},
};

pub(super) struct EngineContext<'a, O> {
    pub engine: &'a mut Engine,
    pub run: &'a mut Run,
    pub observer: &'a mut O,
    pub tick: Tick,
    pub was_full: bool,
    pub alive_before: usize,
    /// More births than this in the run so far mean that this tick alone passed the limit on living sprouts.
    pub most_births: u32,
    /// How many sprouts the station let go that it had held since an earlier tick. Each counts as a step of work.
    pub releases: u64,
    /// The station that is growing.
    pub slot: StationSlot,
    pub queues: &'a mut [Queue; 4],
    pub arrivals: &'a mut u32,
    pub alarm: Tick,
}

impl<O: Observer> EngineContext<'_, O> {
    #[inline(always)]
    fn place_of(&self, seed: Seed) -> Place {
        self.slot.place.with(seed.value, seed.heading)
    }

    fn sighting(&self, seed: Seed) -> SproutSighting {
        SproutSighting { tick: self.tick, sprout: seed.id, place: self.place_of(seed) }
    }

    #[inline(always)]
    fn report(&mut self, seed: Seed, action: StepAction) {
        self.observer.step(seed.id, self.place_of(seed), action);
    }
}

impl<O: Observer> StationContext for EngineContext<'_, O> {
    fn tick(&self) -> Tick {
        self.tick
    }

    fn is_full(&self) -> bool {
        self.was_full
    }

    #[inline(always)]
    fn send(&mut self, seed: Seed, value: Value, to: Side) {
        let place = self.slot.place.with(value, to);
        self.observer.step(seed.id, place, StepAction::of_move(self.place_of(seed), place));
        self.run.movers.push(Mover { target: place.ahead(), id: seed.id });
    }

    #[inline(always)]
    fn bear(&mut self, value: Value, to: Side, parents: &[Seed]) -> Result<(), Stop> {
        if self.run.births >= self.most_births {
            return Err(Stop::TooManySprouts);
        }
        self.run.births += 1;
        let place = self.slot.place.with(value, to);
        self.observer.birth(self.run.births, place, parents);
        self.run.movers.push(Mover { target: place.ahead(), id: self.run.births });
        Ok(())
    }

    #[inline(always)]
    fn split(&mut self, seed: Seed) {
        self.run.totals.fates.split += 1;
        self.report(seed, StepAction::Split);
    }

    #[inline(always)]
    fn graft(&mut self, seed: Seed) {
        self.run.totals.fates.grafted += 1;
        self.report(seed, StepAction::Graft);
    }

    #[inline(always)]
    fn wilt(&mut self, seed: Seed) {
        self.run.totals.wilt(self.sighting(seed), self.observer);
    }

    #[inline(always)]
    fn arrive(&mut self, seed: Seed) {
        self.report(seed, StepAction::Arrive);
        let at = self.sighting(seed);
        let wanted = wanted_by(&self.run.station_plots[usize::from(self.slot.plot_index)]);
        let totals = &mut self.run.totals;
        totals.fates.arrived += 1;
        if let Some(call_output) = &mut totals.call_output {
            *call_output.entry(seed.value).or_default() += 1;
        }
        *self.arrivals += 1;
        if *self.arrivals == wanted {
            self.run.unfilled -= 1;
        } else if *self.arrivals > wanted && !totals.surplus_allowed {
            totals.mishap(at, MishapKind::Surplus { wanted }, self.observer);
        }
    }

    #[inline(always)]
    fn spoil(&mut self, seed: Seed, wanted: Match) {
        self.report(seed, StepAction::Spoil);
        self.run.totals.fates.spoiled += 1;
        self.run.totals.mishap(self.sighting(seed), MishapKind::Spoiled { wanted }, self.observer);
    }

    #[inline(always)]
    fn lose(&mut self, seed: Seed, fault: CallFault) {
        self.run.totals.lose(self.sighting(seed), MishapKind::LostInCall(fault), self.observer);
    }

    #[inline(always)]
    fn hold(&mut self, queue: Side, seed: Seed) {
        if O::EVERY_STEP {
            self.report(seed, StepAction::Wait);
        }
        self.run.queues.push(&mut self.queues[queue as usize], seed);
    }

    #[inline(always)]
    fn first(&self, queue: Side) -> Option<Seed> {
        self.run.queues.first(self.queues[queue as usize])
    }

    #[inline(always)]
    fn take(&mut self, queue: Side) -> Option<Seed> {
        let seed = self.run.queues.pop(&mut self.queues[queue as usize])?;
        self.releases += u64::from(seed.since != self.tick);
        Some(seed)
    }

    fn held(&self, queue: Side) -> usize {
        self.run.queues.iter(self.queues[queue as usize]).count()
    }

    fn throw(&mut self, seed: Seed, golem: Golem) -> Throw {
        let at = self.sighting(seed);
        let Some(wave) = &mut self.run.wave else { return Throw::NoTarget { until: Tick::MAX } };
        let throw = wave.throw(golem, at, self.observer);
        if matches!(throw, Throw::Landed { .. }) {
            self.report(seed, StepAction::Throw);
        }
        throw
    }

    #[inline(always)]
    fn wake_at(&mut self, tick: Tick) {
        self.alarm = tick.max(self.tick + 1);
    }

    #[inline(always)]
    fn call(&mut self, value: Value) -> Result<Result<CallOutput, CallFault>, Stop> {
        match self.slot.callee {
            // The calling seed is left out, since it is counted as a sprout inside the call.
            Some(grid) => self.engine.call(grid.into(), value, self.alive_before.saturating_sub(1)),
            None => Ok(Err(CallFault::NoSuchGarden)),
        }
    }
}

/// Returns the value of [`EngineContext::most_births`] for the tick that `run` is in.
pub(super) fn most_births(run: &Run) -> u32 {
    run.births.saturating_add(limits::ALIVE as u32)
}
