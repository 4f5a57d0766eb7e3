//! Runs the cases on a garden that is not finished, until a sprout needs a cell that is not decided.

use std::sync::Arc;

use super::{
    field::Field,
    patch::Patch,
    scout::{Scout, Scouts},
};
use crate::core::{
    Tick, limits,
    sim::{Engine, GridId, LoopWatch, Planting, Program, Run, Unwatched},
    sprout::Value,
};

/// A run is watched for loops once it has gone on for this many ticks with no decision.
const TICKS_UNWATCHED: u32 = 12;

/// How far the cases have come.
#[derive(Clone, Default)]
pub(super) struct Stage {
    case: usize,
    /// The slowest case so far.
    ticks: Tick,
    /// The case's run, and then each call that is under way. It is empty before the case has begun.
    runs: Vec<(Run, Value)>,
}

pub(super) enum Ending {
    Won(Tick),
    Lost,
    /// It goes on from here once the cells of these sprouts are decided.
    Paused(Stage, Vec<Scout>),
    /// It has used up the work that it was allowed.
    Tired(Stage),
}

pub(super) struct Rehearsal {
    engine: Engine,
    /// One for each of the patch's decisions that the engine knows of.
    plantings: Vec<Planting>,
    starts: Vec<Run>,
}

impl Rehearsal {
    pub fn new(field: &Field) -> Rehearsal {
        let program = Program::new(field.canvas.clone());
        let max_wilted = field.level.constraints.max_wilted;
        let to_come = || field.loose.iter().map(|id| &field.piece(*id).plot);
        let starts = field.cases.iter().map(|case| Run::of_sketch(&program, case, max_wilted, to_come())).collect();
        Rehearsal { engine: Engine::new(Arc::new(program)).with_budget(u64::MAX / 2), plantings: Vec::new(), starts }
    }

    pub fn work(&self) -> u64 {
        self.engine.work()
    }

    /// To be called when the patch has taken back a decision.
    pub fn follow_undo(&mut self, patch: &Patch<'_>) {
        if self.plantings.len() > patch.decisions.len() {
            self.plantings.pop().into_iter().for_each(|planting| self.engine.uproot(planting));
        }
    }

    /// Goes on from `stage`. A case that is not over after `most_ticks` is lost.
    pub fn run(&mut self, patch: &Patch<'_>, mut stage: Stage, most_ticks: Tick, most_work: u64) -> Ending {
        let (field, enough) = (patch.field, self.work() + most_work);
        for decision in &patch.decisions[self.plantings.len()..] {
            let (grid, cell) = field.sites[decision.spot];
            self.plantings.push(self.engine.plant(grid, cell, patch.plot_of(decision)));
        }
        let (mut watch, mut ticks_here) = (None::<LoopWatch>, 0);
        while let Some(case) = field.cases.get(stage.case) {
            if stage.runs.is_empty() {
                stage.runs.push((self.starts[stage.case].clone(), Value::default()));
            }
            let depth = stage.runs.len();
            let Some((run, value)) = stage.runs.last_mut() else { break };
            run.catch_up(self.engine.program(), case);
            let limit = if depth == 1 { most_ticks } else { limits::CALL_TICKS };
            if run.is_over() {
                // The engine works a call out once more, so as to remember it.
                let is_good = if depth == 1 {
                    run.is_won()
                } else {
                    matches!(self.engine.call(run.grid(), *value, 0), Ok(Ok(_)))
                };
                if !is_good {
                    return Ending::Lost;
                } else if depth == 1 {
                    (stage.case, stage.ticks) = (stage.case + 1, stage.ticks.max(run.tick()));
                }
                stage.runs.pop();
                (watch, ticks_here) = (None, 0);
                continue;
            }
            if run.next_tick() > limit {
                return Ending::Lost;
            }
            let number = stage.case as u16;
            if scouts(patch, run, number).any(|scout| Scouts::must_wait(patch, scout)) {
                let all = stage.runs.iter().flat_map(|(run, _)| scouts(patch, run, number)).collect();
                return Ending::Paused(stage, all);
            }
            if let Some((grid, value)) = self.new_call(patch, run) {
                let is_circular = stage.runs[1..].iter().any(|(run, other)| (run.grid(), *other) == (grid, value));
                if is_circular || depth > limits::CALL_DEPTH || !field.plans[grid].has_one_spring {
                    return Ending::Lost;
                }
                stage.runs.push((Run::of_call(self.engine.program(), grid, value), value));
                (watch, ticks_here) = (None, 0);
                continue;
            }
            if self.engine.advance(run, limit, &mut Unwatched).is_err() || !run.mishaps().is_empty() {
                return Ending::Lost;
            }
            ticks_here += 1;
            let program = self.engine.program();
            if ticks_here > TICKS_UNWATCHED
                && !run.is_over()
                && watch.get_or_insert_with(|| LoopWatch::new(run, program)).period(run, program).is_some()
            {
                return Ending::Lost;
            } else if self.work() > enough {
                return Ending::Tired(stage);
            }
        }
        Ending::Won(stage.ticks)
    }

    /// A call that the next tick will make, and whose answer the engine does not know.
    fn new_call(&self, patch: &Patch<'_>, run: &Run) -> Option<(GridId, Value)> {
        let calls = |scout: Scout| {
            let piece = patch.piece_at(scout.spot);
            piece.callee.filter(|_| piece.takes.has(scout.heading.opposite())).map(|grid| (grid, scout.value))
        };
        let has_calls = patch.field.plans.len() > 1;
        has_calls
            .then(|| scouts(patch, run, 0).filter_map(calls).find(|(grid, value)| !self.engine.knows(*grid, *value)))?
    }
}

/// The sprouts that are ready to move.
fn scouts(patch: &Patch<'_>, run: &Run, case: u16) -> impl Iterator<Item = Scout> {
    run.moving().map(move |place| {
        let spot = patch.field.next(patch.field.spot(run.grid(), place.cell()), place.heading());
        Scout { spot, heading: place.heading(), value: place.value(), case }
    })
}
