//! Finds the tick at which two runs first differ.

use crate::core::{
    Tick,
    sim::{Engine, Run, Steps},
    slices::Pacer,
};

/// Returns the first tick up to `last` at which two runs take different steps, unless an engine stops before it.
pub async fn first_difference(mut runs: [(Engine, Run); 2], last: Tick) -> Option<Tick> {
    let mut did = [Steps::default(), Steps::default()];
    let mut pacer = Pacer::default();
    for tick in 0..=last {
        if runs.iter().all(|(_, run)| run.has_ended()) {
            break;
        }
        for ((engine, run), did) in runs.iter_mut().zip(&mut did) {
            engine.advance_into(run, tick, did).ok()?;
        }
        if did[0].steps != did[1].steps {
            return Some(tick);
        }
        pacer.pace(runs[0].0.work()).await;
    }
    None
}
