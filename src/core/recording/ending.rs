//! How much of a run a player has to watch to see what goes wrong.

use rustc_hash::FxHashMap;

use super::Recording;
use crate::core::{
    Tick,
    sim::{Cause, Outcome, SproutSighting},
};

/// A run that is out of time after so few ticks is shown whole, since it was a near miss.
const SHORT_RUN: Tick = 60;
/// A loop is shown for this many laps.
const LAPS: u32 = 2;

impl Recording {
    /// The tick after which watching adds nothing, with the fault to show there. It is `None` while the run is still
    /// being recorded, and the fault is `None` if the run is won.
    pub fn ending_to_show(&self) -> Option<(Tick, Option<Cause>)> {
        let result = self.result()?;
        let fault = result.first_fault();
        let last = self.last_tick().unwrap_or(0);
        if let Some(tick) = self.fault_near(0, true) {
            return Some((tick, fault));
        }
        let is_near_miss = last <= SHORT_RUN && matches!(fault, Some(Cause::OutOfTime { .. }));
        if result.outcome != Outcome::Unfinished || is_near_miss {
            return Some((last, fault));
        }
        if let Some((period, at)) = fault.and_then(Cause::sighting).and_then(|at| self.laps_of(at)) {
            return Some((at.tick, Some(Cause::Looping { period, sprout: Some(at) })));
        }
        // No single sprout loops, as when a spring never fills its harvest. Show enough to cross the grid twice.
        let size = self.program.grid(self.grid()).size();
        let enough = 2 * Tick::from(size.width() + size.height());
        let shortfall = result.causes.iter().copied().find(|cause| matches!(cause, Cause::TooFew { .. }));
        Some((last.min(enough), shortfall.or(fault)))
    }

    /// If the sprout loops, returns the ticks of one lap and where the sprout is after [`LAPS`] laps.
    fn laps_of(&self, sighting: SproutSighting) -> Option<(Tick, SproutSighting)> {
        let mut visits = FxHashMap::default();
        for step in self.steps_of(sighting.sprout).filter(|step| step.action.sends_on()) {
            let (times, first_tick) = visits.entry((step.cell(), step.heading())).or_insert((0, step.tick));
            if *times == LAPS {
                let at = SproutSighting { tick: step.tick, sprout: step.sprout, place: step.place };
                return Some(((step.tick - *first_tick) / LAPS, at));
            }
            *times += 1;
        }
        None
    }
}
