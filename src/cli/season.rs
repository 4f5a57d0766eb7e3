//! What the commands do with a season: `run`'s report, and the way to one round for `trace` and `render`.

use std::{ops::ControlFlow, sync::Arc};

use indexmap::IndexMap;
use serde::Serialize;

use super::{
    ExitStatus,
    output::{self, Failure},
    trial::{self, Runnable},
};
use crate::{
    core::{
        Tick,
        season::{Ending, Plan, Playthrough, RoundReport, Season, SeasonState},
        sim::{Outcome, Trial},
        slices,
        solve::Effort,
    },
    text, tr,
};

#[derive(Serialize)]
struct SeasonReport {
    outcome: Outcome,
    stars: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    rounds: Vec<RoundLine>,
}

#[derive(Serialize)]
struct RoundLine {
    round: u32,
    wave: u32,
    refused: Vec<usize>,
    ticks: Tick,
    thrown: u64,
    squashed: u32,
    leaves: u32,
    sap: u64,
    hedges: IndexMap<String, u32>,
    floor: IndexMap<String, GroundLine>,
    #[serde(skip)]
    blight: u32,
}

#[derive(Serialize)]
struct GroundLine {
    growth: Option<String>,
    stage: u8,
    height: u8,
    water: u8,
}

impl RoundLine {
    /// The hedges and the floor are listed only `in_full`.
    fn of(report: &RoundReport, state: &SeasonState, in_full: bool) -> RoundLine {
        let hedges = state.hedges.iter().filter(|_| in_full).map(|(cell, hedge)| (cell.to_string(), hedge.health));
        let listed =
            state.floor.marked().filter(|(_, it)| in_full && (it.growth.is_some() || it.height > 0 || it.water > 0));
        let floor = listed.map(|(cell, ground)| {
            let (growth, stage) = ground.growth.unzip();
            let growth = growth.map(|growth| text::name_of(growth).to_ascii_lowercase());
            (
                cell.to_string(),
                GroundLine { growth, stage: stage.unwrap_or(0), height: ground.height, water: ground.water },
            )
        });
        RoundLine {
            round: report.round,
            wave: report.wave,
            refused: report.refused.iter().map(|(index, _)| index + 1).collect(),
            ticks: report.ticks,
            thrown: report.thrown(),
            squashed: report.squashed,
            leaves: state.leaves,
            sap: state.sap,
            hedges: hedges.collect(),
            floor: floor.collect(),
            blight: state.floor.blight(),
        }
    }

    fn cells(&self) -> Vec<String> {
        let numbers = [self.round, self.wave, self.ticks].map(u64::from).into_iter().chain([self.thrown]);
        let numbers = numbers.chain([self.squashed.into(), self.leaves.into(), self.sap, self.blight.into()]);
        numbers.map(|number| number.to_string()).collect()
    }
}

/// An effort that never stops, and shows on the terminal that work is going on.
fn with_progress() -> Effort {
    let line = output::ProgressLine::new();
    Effort::until(move || {
        line.show(|| tr!("cli-season.progress"));
        false
    })
}

pub fn run(season: &Arc<Season>, plan: &Plan, json: bool) -> Result<ExitStatus, Failure> {
    let mut rounds = Vec::new();
    let mut refusals = Vec::new();
    let ending = Playthrough::new(season, plan).map(|mut playing| {
        slices::to_end(playing.play(plan, &with_progress(), |report, state| {
            let moves = plan.moves_of(report.round);
            let refused = report.refused.iter();
            refusals.extend(refused.map(|(index, why)| text::refused_move(report.round, *index, &moves[*index], why)));
            rounds.push(RoundLine::of(&report, state, json));
            ControlFlow::Continue(())
        }))
    });
    let verdict = match ending {
        Ok(ending) => ending.map(|ending| text::ending(ending, rounds.len() as u32)).unwrap_or_default(),
        Err(unfinished) => tr!("cli-season.unfinished", why = text::unfinished(unfinished)),
    };
    let ending = ending.ok().flatten();
    let outcome = ending.map_or(Outcome::Failed, Ending::outcome);
    if json {
        let reason = Some(verdict).filter(|_| outcome != Outcome::Won);
        let report = SeasonReport { outcome, stars: ending.map_or(0, Ending::stars), reason, rounds };
        output::print(&serde_json::to_string(&report).map_err(std::io::Error::from)?)?;
    } else {
        if !rounds.is_empty() {
            let titles = tr!("cli-season.columns").split(' ').map(str::to_owned).collect();
            output::print(&output::table(&[vec![titles], rounds.iter().map(RoundLine::cells).collect()].concat()))?;
        }
        refusals.iter().chain([&verdict]).try_for_each(|line| output::print(line))?;
    }
    Ok(ExitStatus::of(outcome == Outcome::Won))
}

/// One case of a garden, or one round of a season.
pub struct OneRun {
    pub trial: Trial,
    pub case: usize,
    /// For a round, the season after that round's moves.
    pub season: Option<SeasonState>,
}

impl OneRun {
    /// Picks the `case` or the `round` that the user has named. If the season cannot be run at all, this says why and
    /// returns `None`.
    pub fn of(runnable: Runnable, case: Option<usize>, round: Option<u32>) -> Result<Option<OneRun>, Failure> {
        match runnable {
            Runnable::Garden(trial) => {
                trial::refuse_if(round.is_some(), "--round", false)?;
                let case = case.map_or(Ok(0), |number| trial::case_index(&trial, number))?;
                Ok(Some(OneRun { trial, case, season: None }))
            }
            Runnable::Season(season, plan) => {
                trial::refuse_if(case.is_some(), "--case", true)?;
                OneRun::of_round(&season, &plan, round.unwrap_or(1))
            }
        }
    }

    fn of_round(season: &Arc<Season>, plan: &Plan, round: u32) -> Result<Option<OneRun>, Failure> {
        let mut playing = match Playthrough::new(season, plan) {
            Ok(playing) => playing,
            Err(unfinished) => {
                output::say(&tr!("cli-season.unfinished", why = text::unfinished(unfinished)));
                return Ok(None);
            }
        };
        let mut played = 0;
        let until_there = |report: RoundReport, _: &_| {
            played = report.round;
            if played + 1 == round { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        if round != 1 && slices::to_end(playing.play(plan, &with_progress(), until_there)).is_some() {
            return Err(Failure::Refused(tr!("cli-no-such-round", round = round, rounds = played)));
        }
        playing.make_moves(plan);
        match playing.state.wave_trial() {
            Ok(trial) => Ok(Some(OneRun { trial, case: 0, season: Some(playing.state) })),
            Err(stop) => {
                output::say(&text::ending(Ending::Stopped(stop), round));
                Ok(None)
            }
        }
    }
}
