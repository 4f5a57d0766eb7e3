//! A run that can be explored: any tick by seeking, and any sprout by its lineage.
//!
//! Most steps are not stored. A seek replays from a checkpoint. A lineage walks one sprout through the plots that have
//! no state, and looks up in the log only what stations did with it.

mod breakpoint;
mod diagnosis;
mod difference;
mod ending;
mod lanes;
mod laps;
mod lineage;
mod log;
mod partner;
mod recorder;
mod statistics;
mod why;

use std::sync::Arc;

pub use breakpoint::{BreakSearch, Breakpoint, BreakpointEntry};
pub use diagnosis::{Character, Diagnosis, Mistake};
pub use difference::first_difference;
pub use lanes::Lanes;
pub use laps::Laps;
pub use lineage::{Lineage, Stretch};
use log::Log;
pub use partner::MissedPartner;
pub use recorder::{Recorder, Segment};
pub use statistics::{CellTraffic, RunStatistics, Sample};
pub use why::{Call, Waypoint};

use super::{
    Tick,
    sim::{CaseResult, Engine, GridId, KnownCalls, NoObserver, Program, Run, Step, Steps},
    sprout::SproutId,
};

/// When the checkpoints take more bytes than this, every other one is dropped.
const CHECKPOINT_BYTES: usize = 256 << 20;

/// A recorded run. Copies share all that is large, so one that is still growing can be handed out as it stands.
#[derive(Clone)]
pub struct Recording {
    program: Arc<Program>,
    /// Saved states of the run, in order of tick. The first is the run before tick 0.
    checkpoints: Vec<Arc<Run>>,
    /// The log of each segment, in order of tick.
    logs: Vec<Arc<Log>>,
    known_calls: Vec<KnownCalls>,
    /// How many ticks can be explored.
    length: Tick,
    result: Option<CaseResult>,
    capped: bool,
}

/// One tick: the state before and after it, and what it did.
#[derive(Clone, Debug)]
pub struct Moment {
    pub before: Run,
    pub run: Run,
    pub did: Steps,
}

impl Moment {
    pub fn tick(&self) -> Tick {
        self.run.tick()
    }

    /// What this tick did to a sprout.
    pub fn step_of(&self, sprout: SproutId) -> Option<&Step> {
        let steps = &self.did.steps;
        steps.binary_search_by_key(&sprout, |step| step.sprout).ok().map(|index| &steps[index])
    }
}

impl Recording {
    /// An empty recording of `start`, for a [`Recorder`]'s segments to fill.
    pub fn new(program: Arc<Program>, start: Run) -> Recording {
        Recording {
            program,
            checkpoints: vec![Arc::new(start)],
            logs: Vec::new(),
            known_calls: Vec::new(),
            length: 0,
            result: None,
            capped: false,
        }
    }

    /// Records `start` up to `last`, in one go.
    pub fn of(engine: Engine, start: Run, last: Tick) -> Recording {
        let mut recording = Recording::new(engine.program().clone(), start.clone());
        Recorder::new(engine, start, last).for_each(|segment| recording.add(segment));
        recording
    }

    pub fn add(&mut self, segment: Segment) {
        self.known_calls.extend(segment.known_calls);
        self.length = segment.length;
        self.logs.push(Arc::new(segment.log));
        self.checkpoints.extend(segment.checkpoint.map(Arc::new));
        self.result = segment.result;
        self.capped = segment.capped;
        if self.checkpoint_bytes() > CHECKPOINT_BYTES {
            let mut keep = [true, false].into_iter().cycle();
            self.checkpoints.retain(|_| keep.next() == Some(true));
        }
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// The run before its tick 0.
    pub fn start(&self) -> Run {
        Run::clone(&self.checkpoints[0])
    }

    pub fn grid(&self) -> GridId {
        self.checkpoints[0].grid()
    }

    /// The last tick that can be explored, if any can.
    pub fn last_tick(&self) -> Option<Tick> {
        self.length.checked_sub(1)
    }

    /// The result of the run, or `None` while it is still being recorded.
    pub fn result(&self) -> Option<&CaseResult> {
        self.result.as_ref()
    }

    /// Whether the recording reached its cap on memory, and so ends before the run does.
    pub fn is_capped(&self) -> bool {
        self.capped
    }

    /// How many sprouts were born, which is also the highest id.
    pub fn births(&self) -> u32 {
        self.logs.last().map_or(0, |log| log.last_sprout())
    }

    pub fn bytes(&self) -> usize {
        self.checkpoint_bytes() + self.logs.iter().map(|log| log.bytes()).sum::<usize>()
    }

    fn checkpoint_bytes(&self) -> usize {
        self.checkpoints.iter().map(|run| run.bytes()).sum()
    }

    /// The nearest tick after `tick`, or before it, at which something went wrong.
    pub fn fault_near(&self, tick: Tick, forwards: bool) -> Option<Tick> {
        let mut lists = self.logs.iter().map(|log| log.fault_ticks.as_slice());
        if forwards {
            lists.find_map(|ticks| ticks.get(ticks.partition_point(|fault| *fault <= tick)).copied())
        } else {
            lists.rev().find_map(|ticks| ticks[..ticks.partition_point(|fault| *fault < tick)].last().copied())
        }
    }

    /// The last step of every sprout that had ended by `tick`, the latest first.
    pub fn ends(&self, tick: Tick) -> impl Iterator<Item = Step> {
        self.logs.iter().rev().flat_map(move |log| log.ends(tick))
    }

    /// Returns an engine for replays. It knows every call that the run made, and has no budget, since it only repeats
    /// what was done.
    pub fn engine(&self) -> Engine {
        let mut engine = Engine::new(self.program.clone()).with_budget(u64::MAX);
        self.known_calls.iter().for_each(|known_calls| engine.learn(known_calls));
        engine
    }

    /// The run before `tick`, from the nearest checkpoint or from `near`, whichever is closer.
    fn before(&self, engine: &mut Engine, tick: Tick, near: Option<&Run>) -> Option<Run> {
        let usable = |run: &&Run| run.next_tick() <= tick;
        let checkpoint = self.checkpoints.iter().map(Arc::as_ref).rfind(usable);
        let mut run = checkpoint.into_iter().chain(near.filter(usable)).max_by_key(|run| run.next_tick())?.clone();
        if let Some(earlier) = tick.checked_sub(1) {
            engine.run_to(&mut run, earlier, &mut NoObserver).ok()?;
        }
        Some(run)
    }

    /// The moment at `tick`, or at the last tick if that comes first. Pass the moment on show as `near`, and playing
    /// forwards costs one tick each time.
    pub fn seek(&self, tick: Tick, near: Option<&Moment>) -> Option<Moment> {
        let tick = tick.min(self.last_tick()?);
        let mut engine = self.engine();
        let before = self.before(&mut engine, tick, near.map(|moment| &moment.run))?;
        let (mut run, mut did) = (before.clone(), Steps::default());
        engine.advance_into(&mut run, tick, &mut did).ok()?;
        Some(Moment { before, run, did })
    }
}
