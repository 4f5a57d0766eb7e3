//! Runs the cases on a garden that is not finished, until a sprout needs a cell that is not decided.

use std::sync::Arc;

use super::{
    look_ahead::{LookAhead, LookAheads},
    partial::PartialGarden,
    space::SearchSpace,
};
use crate::core::{
    Tick, limits,
    sim::{Engine, GridId, LoopWatch, NoObserver, PlacementUndo, Program, Run},
    sprout::Value,
};

/// A run is watched for loops once it has gone on for this many ticks with no decision.
const TICKS_UNWATCHED: u32 = 12;

/// How far the cases have come.
#[derive(Clone, Default)]
pub(super) struct RunsSoFar {
    case: usize,
    /// The ticks of the slowest case so far.
    ticks: Tick,
    /// The case's run, and then each call that is under way. It is empty before the case has begun.
    runs: Vec<(Run, Value)>,
}

impl RunsSoFar {
    /// Roughly how many bytes a copy takes.
    pub fn bytes(&self) -> usize {
        self.runs.iter().map(|(run, _)| run.bytes()).sum()
    }
}

pub(super) enum RunEnding {
    Won(Tick),
    Lost,
    /// The runs can go on once the cells that these sprouts enter are decided.
    Paused(RunsSoFar, Vec<LookAhead>),
    /// The runs have used up the work that they were allowed.
    OutOfWork(RunsSoFar),
}

pub(super) struct IncrementalRun {
    engine: Engine,
    /// The undo for each decision of the partial garden that is planted in the engine.
    placements: Vec<PlacementUndo>,
    starts: Vec<Run>,
}

impl IncrementalRun {
    pub fn new(space: &SearchSpace) -> IncrementalRun {
        let program = Program::new(space.canvas.clone());
        let max_wilted = space.level.parts.constraints.max_wilted;
        let to_come = || space.loose.iter().map(|id| &space.piece(*id).plot);
        let starts =
            space.cases.iter().map(|case| Run::of_partial_garden(&program, case, max_wilted, to_come())).collect();
        IncrementalRun {
            engine: Engine::new(Arc::new(program)).with_budget(u64::MAX / 2),
            placements: Vec::new(),
            starts,
        }
    }

    pub fn work(&self) -> u64 {
        self.engine.work()
    }

    /// Takes a plot out of the engine if its decision is gone. Call it after each [`PartialGarden::undo`].
    pub fn follow_undo(&mut self, partial: &PartialGarden<'_>) {
        if self.placements.len() > partial.decisions.len()
            && let Some(placement) = self.placements.pop()
        {
            self.engine.undo_placement(placement);
        }
    }

    /// Continues the cases from `so_far`. A case that is not over after `most_ticks` is lost.
    pub fn run(
        &mut self,
        partial: &PartialGarden<'_>,
        mut so_far: RunsSoFar,
        most_ticks: Tick,
        most_work: u64,
    ) -> RunEnding {
        let space = partial.space;
        let enough = self.work() + most_work;
        for decision in &partial.decisions[self.placements.len()..] {
            let (grid, cell) = space.sites[decision.spot];
            self.placements.push(self.engine.plant(grid, cell, partial.plot_of(decision)));
        }
        let mut watch = None::<LoopWatch>;
        let mut ticks_here = 0;
        while let Some(case) = space.cases.get(so_far.case) {
            if so_far.runs.is_empty() {
                so_far.runs.push((self.starts[so_far.case].clone(), Value::default()));
            }
            let depth = so_far.runs.len();
            let Some((run, value)) = so_far.runs.last_mut() else { break };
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
                    return RunEnding::Lost;
                } else if depth == 1 {
                    so_far.case += 1;
                    so_far.ticks = so_far.ticks.max(run.tick());
                }
                so_far.runs.pop();
                watch = None;
                ticks_here = 0;
                continue;
            }
            if run.next_tick() > limit {
                return RunEnding::Lost;
            }
            let number = so_far.case as u16;
            if look_aheads(partial, run, number).any(|look_ahead| LookAheads::must_wait(partial, look_ahead)) {
                let all = so_far.runs.iter().flat_map(|(run, _)| look_aheads(partial, run, number)).collect();
                return RunEnding::Paused(so_far, all);
            }
            if let Some((grid, value)) = self.new_call(partial, run) {
                let is_circular = so_far.runs[1..].iter().any(|(run, other)| (run.grid(), *other) == (grid, value));
                if is_circular || depth > limits::CALL_DEPTH || space.plans[grid].spring.is_none() {
                    return RunEnding::Lost;
                }
                so_far.runs.push((Run::of_call(self.engine.program(), grid, value), value));
                watch = None;
                ticks_here = 0;
                continue;
            }
            if self.engine.advance(run, limit, &mut NoObserver).is_err() || !run.mishaps().is_empty() {
                return RunEnding::Lost;
            }
            ticks_here += 1;
            let program = self.engine.program();
            if ticks_here > TICKS_UNWATCHED
                && !run.is_over()
                && watch.get_or_insert_with(|| LoopWatch::new(run, program)).period(run, program).is_some()
            {
                return RunEnding::Lost;
            } else if self.work() > enough {
                return RunEnding::OutOfWork(so_far);
            }
        }
        RunEnding::Won(so_far.ticks)
    }

    /// A call that the next tick will make, and whose answer the engine does not know.
    fn new_call(&self, partial: &PartialGarden<'_>, run: &Run) -> Option<(GridId, Value)> {
        let calls = |look_ahead: LookAhead| {
            let piece = partial.piece_at(look_ahead.spot);
            piece.callee.filter(|_| piece.takes.has(look_ahead.heading.opposite())).map(|grid| (grid, look_ahead.value))
        };
        let has_calls = partial.space.plans.len() > 1;
        has_calls.then(|| {
            look_aheads(partial, run, 0).filter_map(calls).find(|(grid, value)| !self.engine.knows(*grid, *value))
        })?
    }
}

/// Returns a look-ahead for each sprout that is ready to move.
fn look_aheads(partial: &PartialGarden<'_>, run: &Run, case: u16) -> impl Iterator<Item = LookAhead> {
    run.moving().map(move |place| {
        let spot = partial.space.next(partial.space.spot(run.grid(), place.cell()), place.heading());
        LookAhead { spot, heading: place.heading(), value: place.value(), case }
    })
}
