//! Finds out whether a run that is not over goes round for ever.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Engine, NoObserver, Place, Program, Run, run::wanted_by};
use crate::core::{Tick, plot::Seed, plots::AnyState, side::Side, sprout::Value};

/// The work, in steps and ticks, spent on looking for a loop past the tick limit. It takes a few hundredths of a
/// second.
const SEARCH_WORK: u64 = 8_000_000;
/// What a tick of the search costs besides its steps.
const TICK_COST: u64 = 32;

/// All that decides a run's future: its state without ids, totals or the current tick.
#[derive(PartialEq, Eq)]
struct RunPhase {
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

impl RunPhase {
    fn of(run: &Run, program: &Program) -> RunPhase {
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
        RunPhase { movers, stations: stations.collect() }
    }
}

/// Returns a cheap summary of a run. Runs whose summaries differ cannot be in the same phase.
fn fingerprint(run: &Run) -> (usize, u64) {
    let hashes = run.movers.iter().map(|mover| FxBuildHasher.hash_one(mover.target));
    (run.alive(), hashes.fold(0, u64::wrapping_add))
}

/// Detects that a run has come back to an earlier state, by Brent's method: it compares each tick with a saved state,
/// and saves a new one after twice as many ticks each time.
pub struct LoopWatch {
    tick: Tick,
    fingerprint: (usize, u64),
    phase: RunPhase,
    reach: u32,
    taken: u32,
    /// What the comparisons have cost, in steps.
    work: u64,
}

impl LoopWatch {
    pub fn new(run: &Run, program: &Program) -> LoopWatch {
        LoopWatch {
            tick: run.tick(),
            fingerprint: fingerprint(run),
            phase: RunPhase::of(run, program),
            reach: 8,
            taken: 0,
            work: 0,
        }
    }

    /// Returns the length of the loop, if `run` is back in the saved state. Call it after each tick.
    pub fn period(&mut self, run: &Run, program: &Program) -> Option<Tick> {
        if fingerprint(run) == self.fingerprint && run.tick() > self.tick {
            self.work += (run.alive() + run.stations.len()) as u64 * 8;
            if RunPhase::of(run, program) == self.phase {
                return Some(run.tick() - self.tick);
            }
        }
        self.taken += 1;
        if self.taken == self.reach {
            *self = LoopWatch { reach: self.reach.saturating_mul(2), work: self.work, ..LoopWatch::new(run, program) };
        }
        None
    }
}

impl Engine {
    /// The number of ticks after which the state of `run` repeats, if a short look ahead shows that it does.
    pub(super) fn period(&mut self, run: &Run) -> Option<Tick> {
        let (program, mut run) = (self.program().clone(), run.clone());
        self.aside(SEARCH_WORK, |engine| {
            let mut watch = LoopWatch::new(&run, &program);
            while !run.has_ended() && run.tick() < Tick::MAX / 4 {
                let next = run.next_tick;
                engine.advance(&mut run, next, &mut NoObserver).ok()?;
                if let Some(period) = watch.period(&run, &program) {
                    return Some(period);
                }
                engine.progress.work += TICK_COST + std::mem::take(&mut watch.work);
            }
            None
        })
    }
}
