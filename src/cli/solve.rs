//! `solve`: a level's best solution.

use std::{
    path::PathBuf,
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
        season::{
            Plan, Playthrough, Season,
            planner::{self, FoundPlan},
        },
        slices,
        solve::{self, Conclusion, Effort, Findings, Goal},
    },
    platform::{Platform, Storage, locked},
    store::{self, AnyFile, FileSort},
    text, tr,
};

#[derive(clap::Args)]
pub struct SolveOptions {
    #[arg(help = tr!("cli-solve.level"))]
    level: PathBuf,
    #[arg(long, help = tr!("cli-thorny"))]
    thorny: bool,
    #[arg(long, value_name = "S", default_value = "30", value_parser = seconds, help = tr!("cli-solve.seconds"))]
    seconds: Duration,
    #[arg(long, value_name = "FILE", help = tr!("cli-solve.out"))]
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

#[derive(Serialize)]
struct PlanReport {
    result: Conclusion,
    stars: u8,
}

/// Refuses a file that the answer must not replace. This comes before the search, so that no time is lost.
fn check_out(options: &SolveOptions, is_season: bool, storage: &dyn Storage) -> Result<(), Failure> {
    let Some(out) = options.out.as_ref().filter(|out| storage.has_content(out)) else { return Ok(()) };
    let is_an_answer = |old: AnyFile| match old {
        AnyFile::Document(old) => old.is_garden() && !is_season,
        other => other.sort() == FileSort::Plan && is_season,
    };
    if storage.is_same_file(out, &options.level) {
        Err(Failure::about_file(out, &tr!("cli-solve.would-replace")))
    } else if options.force || AnyFile::load(storage, out).is_ok_and(is_an_answer) {
        Ok(())
    } else {
        Err(Failure::about_file(out, &tr!(if is_season { "cli-solve.not-a-plan" } else { "cli-solve.not-a-garden" })))
    }
}

pub fn solve(options: &SolveOptions, platform: Arc<dyn Platform>) -> Result<ExitStatus, Failure> {
    let variant = trial::variant(options.thorny);
    match AnyFile::load(platform.storage(), &options.level)? {
        AnyFile::Season(document) => {
            solve_season(&trial::season_of(&document, variant, &options.level)?, options, platform)
        }
        other => {
            let document = other.into_document().map_err(|error| error.in_file(&options.level))?;
            solve_level(trial::level_of(&document, variant, &options.level)?, options, platform)
        }
    }
}

fn solve_level(level: Level, options: &SolveOptions, platform: Arc<dyn Platform>) -> Result<ExitStatus, Failure> {
    let storage = platform.storage();
    let level = Arc::new(if options.afresh { level.without_solution() } else { level });
    check_out(options, false, storage)?;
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
        let solved = level.fixed.overlaid(&best.additions);
        store::save(storage, out, &Document { name: level.name.clone(), ..solved.into() })?;
    }
    Ok(ExitStatus::of(score.is_some()))
}

fn solve_season(
    season: &Arc<Season>,
    options: &SolveOptions,
    platform: Arc<dyn Platform>,
) -> Result<ExitStatus, Failure> {
    check_out(options, true, platform.storage())?;
    let start = Playthrough::new(season, &season.plan());
    let found = start.clone().ok().and_then(|start| plan(start, options, platform.clone()));
    if let Err(unfinished) = start {
        output::say(&tr!("cli-season.unfinished", why = text::unfinished(unfinished)));
    }
    let stars = found.as_ref().map_or(0, |found| found.stars);
    if options.json {
        let report = PlanReport { result: if stars > 0 { Conclusion::Found } else { Conclusion::Unknown }, stars };
        output::print(&serde_json::to_string(&report).map_err(std::io::Error::from)?)?;
    } else if start.is_ok() {
        output::print(&tr!("planner-result", stars = stars))?;
    }
    if let Some((found, out)) = found.zip(options.out.as_ref()) {
        AnyFile::Plan(Plan { rounds: found.rounds, ..Plan::default() }, Default::default())
            .save(platform.storage(), out)?;
    }
    Ok(ExitStatus::of(stars > 0))
}

/// The stored solution, unless the planner finds a plan with more stars.
fn plan(start: Playthrough, options: &SolveOptions, platform: Arc<dyn Platform>) -> Option<FoundPlan> {
    let (began, patience) = (platform.now(), options.seconds.as_secs_f64());
    let line = output::ProgressLine::new();
    let effort = Effort::until(move || {
        line.show(|| tr!("cli-solve.planning", seconds = (platform.now() - began) as u64));
        platform.now() - began >= patience
    });
    let enough = if options.any { 1 } else { 3 };
    let stored = start.state.season.plan();
    let stars = if options.afresh { 0 } else { slices::to_end(start.clone().ending(&stored, &Effort::of(0))).stars() };
    let found = (stars < enough).then(|| slices::to_end(planner::find_plan(&start.state, enough, &effort))).flatten();
    found.filter(|found| found.stars > stars).or((stars > 0).then_some(FoundPlan { rounds: stored.rounds, stars }))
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
