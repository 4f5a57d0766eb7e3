//! How a garden did, and why.

use std::sync::Arc;

use super::{
    Battlefield, Engine, Fates, HarvestTally, Mishap, MishapKind, NoObserver, Program, Run, SproutSighting, Status,
    Stop, WaveState, sharing::WORTH_SHARING,
};
use crate::core::{
    Tick,
    fit::{Fit, Misfit},
    garden::Garden,
    level::{Case, Constraints, Level, Score},
    slices::{self, Pacer},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Won,
    Failed,
    Unfinished,
    Stopped,
}

/// One reason that a case was not won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Mishap(Mishap),
    /// A sprout was still held when the run ended. The sighting is at the tick when it began to wait.
    Stranded(SproutSighting),
    NoHarvest,
    TooFew {
        tally: HarvestTally,
        first_wilt: Option<SproutSighting>,
    },
    /// The run repeats for ever. `sprout` is the oldest one on the move, if there is one.
    Looping {
        period: Tick,
        sprout: Option<SproutSighting>,
    },
    OutOfTime {
        limit: Tick,
        sprout: Option<SproutSighting>,
    },
    Stopped(Stop),
}

impl Cause {
    /// The cell to point at.
    pub fn cell(self) -> Option<crate::core::cell::Cell> {
        match self {
            Cause::TooFew { tally, .. } => Some(tally.cell),
            _ => self.sighting().map(|at| at.place.cell()),
        }
    }

    /// The sprout and the moment to look at.
    pub fn sighting(self) -> Option<SproutSighting> {
        match self {
            Cause::Mishap(Mishap { at, .. }) | Cause::Stranded(at) => Some(at),
            Cause::TooFew { first_wilt: at, .. }
            | Cause::Looping { sprout: at, .. }
            | Cause::OutOfTime { sprout: at, .. } => at,
            Cause::NoHarvest | Cause::Stopped(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseResult {
    pub outcome: Outcome,
    pub ticks: Tick,
    pub harvests: Vec<HarvestTally>,
    pub fates: Fates,
    /// Why the case was not won, with the most telling cause first. It is empty when the case is won.
    pub causes: Vec<Cause>,
}

impl CaseResult {
    /// Returns the cause that someone who watches the run sees first.
    pub fn first_fault(&self) -> Option<Cause> {
        self.causes.iter().copied().min_by_key(|cause| !matches!(cause, Cause::Mishap(_)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub misfits: Vec<Misfit>,
    pub plots: u32,
    pub cases: Vec<CaseResult>,
}

/// The first thing that keeps a garden from winning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FirstFault {
    Misfit(Misfit),
    /// The case with this index is lost.
    Lost(usize, Cause),
}

impl Verdict {
    pub fn first_fault(&self) -> Option<FirstFault> {
        let mut cases = self.cases.iter().enumerate();
        let lost = cases.find_map(|(case, result)| Some(FirstFault::Lost(case, result.first_fault()?)));
        self.misfits.first().cloned().map(FirstFault::Misfit).or(lost)
    }
    pub fn outcome(&self) -> Outcome {
        if !self.misfits.is_empty() || self.cases.is_empty() {
            return Outcome::Failed;
        }
        self.cases.iter().map(|case| case.outcome).find(|outcome| *outcome != Outcome::Won).unwrap_or(Outcome::Won)
    }

    pub fn score(&self) -> Score {
        Score { plots: self.plots, ticks: self.cases.iter().map(|case| case.ticks).max().unwrap_or(0) }
    }
}

/// A garden and what it is tried against.
#[derive(Clone, Debug)]
pub struct Trial {
    pub program: Arc<Program>,
    pub level: Option<Arc<Level>>,
    pub cases: Arc<Vec<Case>>,
    pub tick_limit: Tick,
    /// For a round of a season, its pests and their ground.
    pub battlefield: Option<Arc<Battlefield>>,
}

impl Trial {
    /// Creates a trial of `garden`. Without a level it has one case, with the plots' own feeds and orders.
    pub fn new(garden: Garden, level: Option<Arc<Level>>) -> Trial {
        Trial {
            program: Arc::new(Program::new(garden)),
            cases: level.as_ref().map_or_else(|| Arc::new(vec![Case::default()]), |level| level.parts.cases.clone()),
            tick_limit: level.as_ref().map_or(Constraints::default(), |level| level.parts.constraints).tick_limit(),
            level,
            battlefield: None,
        }
    }

    pub fn with_tick_limit(self, tick_limit: Tick) -> Trial {
        Trial { tick_limit, ..self }
    }

    pub fn engine(&self) -> Engine {
        Engine::new(self.program.clone())
    }

    /// Returns the run of `case` before its tick 0. A case that does not exist uses the plots' own feeds and orders.
    pub fn start(&self, case: usize) -> Run {
        if let Some(battlefield) = &self.battlefield {
            return Run::of_wave(&self.program, WaveState::new(battlefield.clone()));
        }
        let max_wilted = self.level.as_ref().and_then(|level| level.parts.constraints.max_wilted);
        Run::new(&self.program, self.cases.get(case).unwrap_or(&Case::default()), max_wilted)
    }

    /// Runs every case on `engine`, which must be this trial's. Long cases run side by side.
    pub fn judge(&self, engine: &mut Engine) -> Verdict {
        slices::to_end(self.judge_in_slices(engine))
    }

    /// Does what [`Trial::judge`] does. Where there is only one thread, it pauses between slices.
    pub async fn judge_in_slices(&self, engine: &mut Engine) -> Verdict {
        let mut cases = Vec::new();
        let mut may_share = true;
        let mut pacer = Pacer::default();
        for case in 0..self.cases.len() {
            engine.progress.case = case;
            let mut run = self.start(case);
            let work_before = engine.work();
            let mut ran = engine.report_progress();
            if may_share && case + 1 < self.cases.len() {
                ran = ran.and_then(|()| engine.run_within(&mut run, self.tick_limit, WORTH_SHARING, &mut NoObserver));
                if ran.is_ok() && engine.work() >= WORTH_SHARING && rayon::current_num_threads() > 1 {
                    may_share = false;
                    if let Some(rest) = engine.side_by_side(self, case, work_before) {
                        cases.extend(rest);
                        break;
                    }
                }
            }
            if ran.is_ok() {
                ran = engine.run_in_slices(&mut run, self.tick_limit, &mut NoObserver).await;
            }
            cases.push(engine.conclude(&run, ran));
            pacer.pace(engine.work()).await;
        }
        self.verdict(cases)
    }

    /// The verdict on the garden, given how each of its cases went.
    pub fn verdict(&self, cases: Vec<CaseResult>) -> Verdict {
        let garden = self.program.garden();
        let misfits = self.level.as_ref().map(|level| Fit::of(garden, level).misfits).unwrap_or_default();
        Verdict { misfits, plots: garden.score(), cases }
    }
}

impl Run {
    /// Whether the run has won its case. This is the one place that decides it.
    pub fn is_won(&self) -> bool {
        // The harvests of a call take anything, and a call need not have one.
        let is_filled = self.unfilled == 0 || self.totals.call_output.is_some();
        self.is_over() && is_filled && self.alive() == 0 && self.mishaps().is_empty()
    }
}

impl Engine {
    /// Returns the result of a run that went as far as it may. `ran` is what the engine returned for it.
    pub fn conclude(&mut self, run: &Run, ran: Result<(), Stop>) -> CaseResult {
        let program = self.program().clone();
        let harvests: Vec<HarvestTally> = run.tallies(&program).collect();
        let mut mishaps = run.mishaps().to_vec();
        mishaps.sort_by_key(|mishap| (mishap.at.tick, mishap.at.sprout));
        let mut causes: Vec<Cause> = mishaps.into_iter().map(Cause::Mishap).collect();
        let outcome = match ran {
            Err(stop) => {
                causes.insert(0, Cause::Stopped(stop));
                Outcome::Stopped
            }
            // No sprout's fate loses a wave.
            Ok(()) if let Some(wave) = run.wave() => {
                causes.clear();
                if wave.tally.leaves > 0 { Outcome::Won } else { Outcome::Failed }
            }
            Ok(()) if !run.has_ended() => {
                causes.insert(0, self.why_unfinished(run));
                causes.extend(shortfall(run, &harvests).filter(|_| run.totals.surplus_allowed));
                Outcome::Unfinished
            }
            Ok(()) => {
                causes.extend(first_stranded(run, &program).filter(|_| run.is_over()).map(Cause::Stranded));
                // A lost, spoiled or stranded sprout already says why a harvest is short.
                let is_explained =
                    |cause: &Cause| !matches!(cause, Cause::Mishap(Mishap { kind: MishapKind::Surplus { .. }, .. }));
                if !causes.iter().any(is_explained) && run.totals.call_output.is_none() {
                    causes.extend(shortfall(run, &harvests));
                }
                if run.is_won() { Outcome::Won } else { Outcome::Failed }
            }
        };
        CaseResult { outcome, ticks: run.tick(), harvests, fates: run.fates(), causes }
    }

    fn why_unfinished(&mut self, run: &Run) -> Cause {
        let busy = |status: Status| !matches!(status, Status::Held { left: None, .. });
        let oldest = run.sprouts(self.program()).filter(|sprout| busy(sprout.status)).min_by_key(|sprout| sprout.id);
        let sprout = oldest.map(|sprout| SproutSighting { tick: run.tick(), sprout: sprout.id, place: sprout.place });
        match self.period(run) {
            Some(period) => Cause::Looping { period, sprout },
            None => Cause::OutOfTime { limit: run.tick(), sprout },
        }
    }
}

fn shortfall(run: &Run, harvests: &[HarvestTally]) -> Option<Cause> {
    let short = harvests.iter().find(|tally| tally.arrived < tally.wanted);
    let too_few = short.map(|&tally| Cause::TooFew { tally, first_wilt: run.totals.first_wilt });
    too_few.or(harvests.is_empty().then_some(Cause::NoHarvest))
}

fn first_stranded(run: &Run, program: &Program) -> Option<SproutSighting> {
    let held = run.sprouts(program).filter_map(|sprout| match sprout.status {
        Status::Held { since, .. } => Some(SproutSighting { tick: since, sprout: sprout.id, place: sprout.place }),
        Status::Moving => None,
    });
    held.min_by_key(|sighting| (sighting.tick, sighting.sprout))
}
