//! Runs a garden: the tick, rabbit-hole calls and the verdict.
//!
//! A [`Program`] is a garden as flat tables, a [`Run`] is one run's state as plain data, and an [`Engine`] takes a run
//! from one tick to the next while an [`Observer`] looks on.

mod agenda;
mod calls;
mod context;
mod engine;
mod period;
mod place;
mod placing;
mod program;
mod queues;
mod run;
mod sharing;
mod step;
mod verdict;
mod visits;
mod wave;

pub use calls::{CallFault, KnownCalls};
pub use engine::{Engine, Progress, Stop, Watch};
pub use period::LoopWatch;
pub use place::Place;
pub use placing::PlacementUndo;
pub use program::{GridId, MAIN, NextStep, Program};
pub use run::{Fates, HarvestTally, Mishap, MishapKind, PlotState, Run, SproutSighting, SproutState, Status};
pub use step::{NoObserver, Observer, Step, StepAction, Steps};
pub use verdict::{CaseResult, Cause, FirstFault, Outcome, Trial, Verdict};
pub use visits::{Arrivals, VisitedCells};
pub use wave::{
    Battlefield, Entrance, GolemPost, Pest, PestAction, PestId, PestKind, PestStep, Terrain, Trails, WaveState,
    WaveTally,
};
