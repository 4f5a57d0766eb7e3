//! Finds out whether a run that is not over goes round for ever.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Engine, Place, Program, Run, Unwatched, run::wanted_by};
use crate::core::{Tick, plot::Seed, plots::AnyState, side::Side, sprout::Value};

/// How far past the tick limit to look, in steps and ticks. It is a few hundredths of a second.
const SEARCH_WORK: u64 = 8_000_000;
/// What a tick of the search costs besides its steps.
const TICK_COST: u64 = 32;

/// All that decides a run's future: its state without ids, totals or the time of day.
#[derive(PartialEq, Eq)]
struct Phase {
    movers: Vec<Place>,
    stations: Vec<StationPhase>,
}

#[derive(PartialEq, Eq)]
struct StationPhase {
    own: AnyState,
    alarm_in: Option<Tick>,
    still_wanted: u32,
    /// Each held sprout, with how long before the station's newest it came.
    held: Vec<(Value, Side, Tick)>,
}

impl Phase {
    fn of(run: &Run, program: &Program) -> Phase {
        let mut movers: Vec<Place> = run.movers.iter().map(|mover| mover.target).collect();
        movers.sort_unstable();
        let stations = run.stations(program).map(|(_, plot, state)| {
            let held: Vec<Seed> = state.queues.iter().flat_map(|queue| run.queues.iter(*queue)).collect();
            let newest = held.iter().map(|seed| seed.since).max().unwrap_or(0);
            StationPhase {
                own: plot.phase(state.own),
                alarm_in: state.alarm.checked_sub(run.next_tick),
                still_wanted: wanted_by(plot).saturating_sub(state.arrivals),
                held: held.iter().map(|seed| (seed.value, seed.heading, newest - seed.since)).collect(),
            }
        });
        Phase { movers, stations: stations.collect() }
    }
}

/// Equal for equal phases, and far cheaper than one.
fn glance(run: &Run) -> (usize, u64) {
    let hashes = run.movers.iter().map(|mover| FxBuildHasher.hash_one(mover.target));
    (run.alive(), hashes.fold(0, u64::wrapping_add))
}

impl Engine {
    /// The number of ticks after which the state of `run` repeats, if a short look ahead shows that it does.
    pub(super) fn period(&mut self, run: &Run) -> Option<Tick> {
        let program = self.program().clone();
        let mut run = run.clone();
        let mark = |run: &Run| (run.tick(), glance(run), Phase::of(run, &program));
        self.aside(SEARCH_WORK, |engine| {
            // Brent's method: the mark moves up each time that the distance from it has doubled.
            let (mut marked, mut reach, mut taken) = (mark(&run), 8_u32, 0);
            while !run.has_ended() && run.tick() < Tick::MAX / 4 {
                let next = run.next_tick;
                engine.advance(&mut run, next, &mut Unwatched).ok()?;
                engine.progress.work += TICK_COST;
                taken += 1;
                if glance(&run) == marked.1 {
                    engine.progress.work += (run.alive() + run.stations.len()) as u64 * 8;
                    if Phase::of(&run, &program) == marked.2 {
                        return Some(run.tick() - marked.0);
                    }
                }
                if taken == reach {
                    (marked, reach, taken) = (mark(&run), reach.saturating_mul(2), 0);
                }
            }
            None
        })
    }
}
