//! `run`: the verdict on a garden.

use indexmap::IndexMap;
use serde::Serialize;

use super::{
    ExitStatus,
    output::{self, Failure},
    trial,
};
use crate::{
    core::{
        Tick,
        sim::{CaseResult, Fates, Outcome, Trial, Verdict},
    },
    platform::Storage,
    text, tr,
};

/// The most misfits that the plain report lists. `--json` lists them all.
const MOST_MISFITS: usize = 10;

#[derive(clap::Args)]
pub struct RunOptions {
    #[command(flatten)]
    trial: trial::TrialOptions,
    #[arg(long, help = tr!("cli-run.json"))]
    json: bool,
}

pub fn run(options: &RunOptions, storage: &dyn Storage) -> Result<ExitStatus, Failure> {
    let trial = match options.trial.load(storage)? {
        trial::Runnable::Garden(trial) => trial,
        trial::Runnable::Season(season, plan) => return super::season::run(&season, &plan, options.json),
    };
    let verdict = trial.judge(&mut trial.engine().with_watch(output::progress(trial.cases.len(), trial.tick_limit)));
    let report = if options.json {
        serde_json::to_string(&RunReport::of(&verdict, &trial)).map_err(std::io::Error::from)?
    } else {
        for_people(&verdict, &trial).join("\n")
    };
    output::print(&report)?;
    Ok(ExitStatus::of(verdict.outcome() == Outcome::Won))
}

fn for_people(verdict: &Verdict, trial: &Trial) -> Vec<String> {
    let mut lines = vec![text::verdict(verdict, trial.level.as_deref())];
    lines.extend(verdict.misfits.iter().take(MOST_MISFITS).map(|misfit| format!("  {}", text::misfit(misfit))));
    if verdict.misfits.len() > MOST_MISFITS {
        lines.push(format!("  {}", tr!("cli-more-misfits", count = verdict.misfits.len() - MOST_MISFITS)));
    }
    let is_told = verdict.cases.len() == 1 && verdict.misfits.is_empty();
    for (case, number) in verdict.cases.iter().zip(1_u32..).filter(|(case, _)| case.outcome != Outcome::Won) {
        if !is_told {
            lines.push(tr!("cli-case", number = number, result = text::case_result(case)));
        }
        lines.extend(reasons(case, trial).map(|reason| format!("  {reason}")));
    }
    lines
}

pub fn reasons(case: &CaseResult, trial: &Trial) -> impl Iterator<Item = String> {
    case.causes.iter().map(|cause| text::cause(cause, &trial.program.garden().grid))
}

#[derive(Serialize)]
struct RunReport {
    outcome: Outcome,
    plots: u32,
    ticks: Tick,
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    misfits: Vec<String>,
    cases: Vec<CaseReport>,
}

#[derive(Serialize)]
struct CaseReport {
    outcome: Outcome,
    ticks: Tick,
    harvests: IndexMap<String, u32>,
    fates: Fates,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl RunReport {
    fn of(verdict: &Verdict, trial: &Trial) -> RunReport {
        let (outcome, score) = (verdict.outcome(), verdict.score());
        let cases = verdict.cases.iter().map(|case| CaseReport {
            outcome: case.outcome,
            ticks: case.ticks,
            harvests: case.harvests.iter().map(|tally| (tally.cell.to_string(), tally.arrived)).collect(),
            fates: case.fates,
            reason: reasons(case, trial).next(),
        });
        RunReport {
            outcome,
            plots: score.plots,
            ticks: score.ticks,
            stars: trial.level.as_ref().map(|level| if outcome == Outcome::Won { level.stars(score) } else { 0 }),
            misfits: verdict.misfits.iter().map(text::misfit).collect(),
            cases: cases.collect(),
        }
    }
}
