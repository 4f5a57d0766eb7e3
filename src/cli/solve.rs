//! `solve`: a level's best solution.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::Duration,
};

use serde::Serialize;

use super::{
    ExitStatus,
    output::{self, Failure},
    trial,
};
use crate::{
    core::{
        Tick,
        document::Document,
        level::Level,
        slices,
        solve::{self, Conclusion, Effort, Findings, Goal},
    },
    platform::{Platform, Storage, locked},
    store, text, tr,
};

#[derive(clap::Args)]
pub struct SolveOptions {
    #[arg(help = tr!("cli-solve.level"))]
    level: PathBuf,
    #[arg(long, help = tr!("cli-thorny"))]
    thorny: bool,
    #[arg(long, value_name = "S", default_value = "30", value_parser = seconds, help = tr!("cli-solve.seconds"))]
    seconds: Duration,
    #[arg(long, value_name = "GARDEN", help = tr!("cli-solve.out"))]
    out: Option<PathBuf>,
    #[arg(long, requires = "out", help = tr!("cli-solve.force"))]
    force: bool,
    #[arg(long, help = tr!("cli-solve.afresh"))]
    afresh: bool,
    #[arg(long, help = tr!("cli-solve.any"))]
    any: bool,
    #[arg(long, help = tr!("cli-solve.json"))]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| tr!("cli-solve.bad-seconds"))
}

#[derive(Serialize)]
struct SolveReport {
    result: Conclusion,
    plots: Option<u32>,
    ticks: Option<Tick>,
    at_least: Option<u32>,
}

/// Refuses a file that the solved garden must not replace. This comes before the search, so that no time is lost.
fn check_out(options: &SolveOptions, out: &Path, storage: &dyn Storage) -> Result<(), Failure> {
    if !storage.has_content(out) {
        Ok(())
    } else if storage.is_same_file(out, &options.level) {
        Err(Failure::about_file(out, &tr!("cli-solve.would-replace")))
    } else if options.force || store::load(storage, out).is_ok_and(|old| old.is_garden()) {
        Ok(())
    } else {
        Err(Failure::about_file(out, &tr!("cli-solve.not-a-garden")))
    }
}

pub fn solve(options: &SolveOptions, platform: Arc<dyn Platform>) -> Result<ExitStatus, Failure> {
    let storage = platform.storage();
    let document = store::load(storage, &options.level)?;
    let level = trial::level_of(&document, trial::variant(options.thorny), &options.level)?;
    let level = Arc::new(if options.afresh { level.without_solution() } else { level });
    if let Some(out) = &options.out {
        check_out(options, out, storage)?;
    }
    let findings =
        search(&level, if options.any { &Goal::Any } else { &Goal::Fewest }, options.seconds, platform.clone());
    let result = findings.conclusion();
    let score = findings.best.as_ref().map(|best| best.score);
    let at_least = Some(findings.at_least).filter(|_| result != Conclusion::Impossible);
    let report = SolveReport { result, plots: score.map(|it| it.plots), ticks: score.map(|it| it.ticks), at_least };
    if options.json {
        output::print(&serde_json::to_string(&report).map_err(std::io::Error::from)?)?;
    } else {
        output::print(&text::findings(&findings))?;
    }
    if let Some((best, out)) = findings.best.as_ref().zip(options.out.as_ref()) {
        store::save(
            storage,
            out,
            &Document { name: level.name.clone(), ..level.fixed.overlaid(&best.additions).into() },
        )?;
    }
    Ok(ExitStatus::of(score.is_some()))
}

fn search(level: &Arc<Level>, goal: &Goal, patience: Duration, platform: Arc<dyn Platform>) -> Findings {
    let start = platform.now();
    let line = output::ProgressLine::new();
    let latest = Arc::new(Mutex::new(Findings::default()));
    let shown = latest.clone();
    let effort = Effort::until(move || {
        let seconds = platform.now() - start;
        line.show(|| tr!("cli-solve.progress", seconds = seconds as u64, findings = text::findings(&locked(&shown))));
        seconds >= patience.as_secs_f64()
    });
    slices::to_end(solve::solve(level, goal, &effort, &|findings| locked(&latest).clone_from(findings)))
}
