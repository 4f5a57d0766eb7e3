//! Runs a case and hands out its recording piece by piece, so that what is done can be explored at once.

use super::log::Log;
use crate::core::{
    Tick,
    sim::{CaseResult, Engine, KnownCalls, NoObserver, Run, Stop},
};

/// The cap on the logs' memory. With the checkpoints and one more segment, it keeps a recording under 1 GiB.
const LOG_BYTES: usize = 640 << 20;
/// The work between two checkpoints, in steps, which limits how much a seek replays.
const SPACING: u64 = 1 << 20;
/// What a tick costs a seek besides its steps.
const TICK_COST: u64 = 16;

pub struct Segment {
    pub(super) log: Log,
    /// The run after the log's ticks.
    pub(super) checkpoint: Option<Run>,
    pub(super) known_calls: Option<KnownCalls>,
    pub(super) length: Tick,
    pub(super) result: Option<CaseResult>,
    pub(super) capped: bool,
}

pub struct Recorder {
    engine: Engine,
    run: Run,
    last: Tick,
    log: Log,
    /// How many more bytes the log may take.
    room: usize,
    /// How many ticks are recorded.
    length: Tick,
    calls_passed_on: usize,
    finished: bool,
}

impl Recorder {
    pub fn new(engine: Engine, run: Run, last: Tick) -> Recorder {
        let log = Log::default();
        Recorder { engine, run, last, log, room: LOG_BYTES, length: 0, calls_passed_on: 0, finished: false }
    }

    /// Sets the cap on the log's memory, in bytes.
    pub fn with_room(self, room: usize) -> Recorder {
        Recorder { room, ..self }
    }

    fn is_done(&self) -> bool {
        self.run.has_ended() || self.run.next_tick() > self.last
    }

    fn record_some(&mut self) -> Result<(), Stop> {
        // A large state is copied less often, so that copying never outweighs running.
        let due = self.engine.work() + SPACING.max(self.run.bytes() as u64);
        let mut ticks = 0;
        while !self.is_done() && self.engine.work() + ticks * TICK_COST < due {
            self.engine.advance(&mut self.run, self.last, &mut self.log)?;
            self.log.mark(self.run.tick());
            self.length = self.run.next_tick();
            ticks += 1;
        }
        Ok(())
    }
}

impl Iterator for Recorder {
    type Item = Segment;

    fn next(&mut self) -> Option<Segment> {
        if self.finished {
            return None;
        }
        let was_capped = self.room == 0;
        let ran =
            if was_capped { self.engine.run_to(&mut self.run, self.last, &mut NoObserver) } else { self.record_some() };
        let log = self.log.take();
        self.room = self.room.saturating_sub(log.bytes());
        self.finished = ran.is_err() || self.is_done();
        Some(Segment {
            log,
            checkpoint: (!self.finished).then(|| self.run.clone()),
            known_calls: self.engine.learned_since(&mut self.calls_passed_on),
            length: self.length,
            result: self.finished.then(|| self.engine.conclude(&self.run, ran)),
            capped: was_capped || (self.room == 0 && !self.finished),
        })
    }
}
