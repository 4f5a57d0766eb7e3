//! Runs a garden: the tick, rabbit-hole calls and the verdict.
//!
//! A [`Program`] is a garden as flat tables, a [`Run`] is one run's state as plain data, and an [`Engine`] takes a run
//! from one tick to the next while an [`Observer`] looks on.

mod agenda;
mod bed;
mod calls;
mod engine;
mod period;
mod place;
mod program;
mod queues;
mod run;
mod sharing;
mod sketch;
mod step;
mod verdict;

pub use calls::{CallFault, Learned};
pub use engine::{Engine, Progress, Stop, Watch};
pub use period::LoopWatch;
pub use place::Place;
pub use program::{GridId, MAIN, Onward, Program};
pub use run::{Fates, Mishap, MishapKind, PlotState, Run, Sighting, SproutState, Status, Tally};
pub use sketch::Planting;
pub use step::{Action, Observer, Step, Steps, Unwatched};
pub use verdict::{CaseResult, Cause, Outcome, Trial, Verdict};
