//! Plays a plan through a season, round by round.

use std::{ops::ControlFlow, sync::Arc};

use super::{Loss, MoveRefusal, Plan, Season, SeasonState, Unfinished};
use crate::core::{
    Tick,
    cell::Cell,
    limits,
    sim::{NoObserver, Outcome, Stop},
    slices::Pacer,
    solve::Effort,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won { stars: u8 },
    Lost(Loss),
    Stopped(Stop),
}

impl Ending {
    pub fn outcome(self) -> Outcome {
        match self {
            Ending::Won { .. } => Outcome::Won,
            Ending::Lost(_) => Outcome::Failed,
            Ending::Stopped(_) => Outcome::Stopped,
        }
    }

    pub fn stars(self) -> u8 {
        if let Ending::Won { stars } = self { stars } else { 0 }
    }
}

/// What happened in one round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundReport {
    pub round: u32,
    /// The last wave of the round.
    pub wave: u32,
    /// The index of each move that was refused, and why.
    pub refused: Vec<(usize, MoveRefusal)>,
    pub ticks: Tick,
    /// How often the golem on each cell threw.
    pub throws: Vec<(Cell, u32)>,
    pub squashed: u32,
    /// See [`crate::core::sim::WaveTally::pressure`].
    pub pressure: u64,
    /// The leaves that were left after the wave, before the close.
    pub leaves_after_wave: u32,
    pub ending: Option<Ending>,
}

impl RoundReport {
    pub fn thrown(&self) -> u64 {
        self.throws.iter().map(|(_, throws)| u64::from(*throws)).sum()
    }
}

/// A season that is being played, and the work that it may still take.
#[derive(Clone)]
pub struct Playthrough {
    pub state: SeasonState,
    pub work_left: u64,
}

impl Playthrough {
    pub fn new(season: &Arc<Season>, plan: &Plan) -> Result<Playthrough, Unfinished> {
        Ok(Playthrough { state: SeasonState::new(season.clone(), plan.difficulty)?, work_left: limits::WORK })
    }

    /// Makes the moves that `plan` has for this round, and returns those that were refused.
    pub fn make_moves(&mut self, plan: &Plan) -> Vec<(usize, MoveRefusal)> {
        let moves = plan.moves_of(self.state.round);
        moves.iter().enumerate().filter_map(|(index, wanted)| Some((index, self.state.make(wanted).err()?))).collect()
    }

    /// Runs the wave, and closes the round unless that has ended the season. It stops if `effort` says so.
    pub async fn finish_round(&mut self, effort: &Effort) -> RoundReport {
        let mut report =
            RoundReport { round: self.state.round, wave: *self.state.waves().end(), ..RoundReport::default() };
        let ran = self.run_wave(&mut report, effort).await;
        report.leaves_after_wave = self.state.leaves;
        report.ending = match ran {
            Err(stop) => Some(Ending::Stopped(stop)),
            Ok(()) if self.state.leaves == 0 => Some(Ending::Lost(Loss::Bitten)),
            Ok(()) => {
                self.state.close();
                let is_done = self.state.waves_done >= self.state.season.waves;
                self.state.loss_at_close().map(Ending::Lost).or(is_done.then(|| Ending::Won { stars: self.stars() }))
            }
        };
        report
    }

    fn stars(&self) -> u8 {
        self.state.season.stars(self.state.leaves, self.state.floor.blight())
    }

    async fn run_wave(&mut self, report: &mut RoundReport, effort: &Effort) -> Result<(), Stop> {
        if (effort.stop)() {
            return Err(Stop::Cancelled);
        }
        let trial = self.state.wave_trial()?;
        let mut engine = trial.engine().with_budget(self.work_left).with_watch(effort.watch());
        let mut run = trial.start(0);
        let ran = engine.run_in_slices(&mut run, trial.tick_limit, &mut NoObserver).await;
        // Setting a wave up and closing it take about a step for each cell.
        self.work_left = self.work_left.saturating_sub(engine.work() + self.state.season.size().cells() as u64);
        self.state.end_wave(&run, &trial.program);
        report.ticks = run.tick();
        if let Some(wave) = run.wave() {
            report.throws =
                wave.field().golems.iter().map(|post| post.cell).zip(wave.tally.throws.iter().copied()).collect();
            report.squashed = wave.tally.squashed;
            report.pressure = wave.tally.pressure;
        }
        ran
    }

    /// Plays `plan` on to the season's end. `see` is given each round with the state after it, and may break off.
    pub async fn play(
        &mut self,
        plan: &Plan,
        effort: &Effort,
        mut see: impl FnMut(RoundReport, &SeasonState) -> ControlFlow<()>,
    ) -> Option<Ending> {
        let mut pacer = Pacer::default();
        loop {
            let refused = self.make_moves(plan);
            let report = RoundReport { refused, ..self.finish_round(effort).await };
            let ending = report.ending;
            if see(report, &self.state).is_break() || ending.is_some() {
                return ending;
            }
            pacer.pace(limits::WORK.saturating_sub(self.work_left)).await;
        }
    }

    /// Plays `plan` to the season's end, for its ending alone.
    pub async fn ending(mut self, plan: &Plan, effort: &Effort) -> Ending {
        self.play(plan, effort, |_, _| ControlFlow::Continue(())).await.unwrap_or(Ending::Stopped(Stop::Cancelled))
    }
}
