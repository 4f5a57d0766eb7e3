//! The engine's side of a station's `grow`.

use super::{
    Action, CallFault, Engine, MishapKind, Observer, Place, Run, Sighting, Stop,
    program::Site,
    queues::Queue,
    run::{Mover, wanted_by},
};
use crate::core::{
    Tick, limits,
    plot::{Bed, Crop, Seed},
    side::Side,
    sprout::{Match, Value},
};

pub(super) struct StationBed<'a, O> {
    pub engine: &'a mut Engine,
    pub run: &'a mut Run,
    pub observer: &'a mut O,
    pub tick: Tick,
    pub was_full: bool,
    pub alive_before: usize,
    /// More births than this in the run so far mean that this tick alone passed the limit on living sprouts.
    pub most_births: u32,
    /// Steps of sprouts that were held since an earlier tick.
    pub releases: u64,
    /// The station that is growing.
    pub site: Site,
    pub queues: &'a mut [Queue; 4],
    pub arrivals: &'a mut u32,
    pub alarm: Tick,
}

impl<O: Observer> StationBed<'_, O> {
    #[inline(always)]
    fn place_of(&self, seed: Seed) -> Place {
        self.site.place.with(seed.value, seed.heading)
    }

    fn sighting(&self, seed: Seed) -> Sighting {
        Sighting { tick: self.tick, sprout: seed.id, place: self.place_of(seed) }
    }

    #[inline(always)]
    fn report(&mut self, seed: Seed, action: Action) {
        self.observer.step(seed.id, self.place_of(seed), action);
    }
}

impl<O: Observer> Bed for StationBed<'_, O> {
    fn tick(&self) -> Tick {
        self.tick
    }

    fn is_full(&self) -> bool {
        self.was_full
    }

    #[inline(always)]
    fn send(&mut self, seed: Seed, value: Value, to: Side) {
        let place = self.site.place.with(value, to);
        self.observer.step(seed.id, place, Action::of_move(self.place_of(seed), place));
        self.run.movers.push(Mover { target: place.ahead(), id: seed.id });
    }

    #[inline(always)]
    fn bear(&mut self, value: Value, to: Side, parents: &[Seed]) -> Result<(), Stop> {
        if self.run.births >= self.most_births {
            return Err(Stop::TooManySprouts);
        }
        self.run.births += 1;
        let place = self.site.place.with(value, to);
        self.observer.birth(self.run.births, place, parents);
        self.run.movers.push(Mover { target: place.ahead(), id: self.run.births });
        Ok(())
    }

    #[inline(always)]
    fn split(&mut self, seed: Seed) {
        self.run.ledger.fates.split += 1;
        self.report(seed, Action::Split);
    }

    #[inline(always)]
    fn graft(&mut self, seed: Seed) {
        self.run.ledger.fates.grafted += 1;
        self.report(seed, Action::Graft);
    }

    #[inline(always)]
    fn wilt(&mut self, seed: Seed) {
        self.run.ledger.wilt(self.sighting(seed), self.observer);
    }

    #[inline(always)]
    fn arrive(&mut self, seed: Seed) {
        self.report(seed, Action::Arrive);
        let (at, wanted) = (self.sighting(seed), wanted_by(&self.run.cast[usize::from(self.site.part)]));
        let ledger = &mut self.run.ledger;
        ledger.fates.arrived += 1;
        if let Some(crop) = &mut ledger.crop {
            *crop.entry(seed.value).or_default() += 1;
        }
        *self.arrivals += 1;
        if *self.arrivals == wanted {
            self.run.unfilled -= 1;
        } else if *self.arrivals > wanted && !ledger.surplus_allowed {
            ledger.mishap(at, MishapKind::Surplus { wanted }, self.observer);
        }
    }

    #[inline(always)]
    fn spoil(&mut self, seed: Seed, wanted: Match) {
        self.report(seed, Action::Spoil);
        self.run.ledger.fates.spoiled += 1;
        self.run.ledger.mishap(self.sighting(seed), MishapKind::Spoiled { wanted }, self.observer);
    }

    #[inline(always)]
    fn lose(&mut self, seed: Seed, fault: CallFault) {
        self.run.ledger.lose(self.sighting(seed), MishapKind::LostInCall(fault), self.observer);
    }

    #[inline(always)]
    fn hold(&mut self, queue: Side, seed: Seed) {
        if O::EVERY_STEP {
            self.report(seed, Action::Wait);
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

    #[inline(always)]
    fn wake_at(&mut self, tick: Tick) {
        self.alarm = tick.max(self.tick + 1);
    }

    #[inline(always)]
    fn call(&mut self, value: Value) -> Result<Result<Crop, CallFault>, Stop> {
        match self.site.callee {
            // The seed is not counted beside the sprout that stands for it inside.
            Some(grid) => self.engine.call(grid.into(), value, self.alive_before.saturating_sub(1)),
            None => Ok(Err(CallFault::NoSuchGarden)),
        }
    }
}

/// See [`StationBed::most_births`].
pub(super) fn most_births(run: &Run) -> u32 {
    run.births.saturating_add(limits::ALIVE as u32)
}
