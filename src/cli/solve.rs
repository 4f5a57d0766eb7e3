//! `solve`: a level's best solution.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{
    Status,
    output::{self, Failure},
    trial,
};
use crate::{
    core::{
        Tick,
        document::Document,
        garden::Garden,
        solve::{self, Conclusion, Effort, Findings, Goal},
    },
    store, text, tr,
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = tr!("cli-solve.level"))]
    level: PathBuf,
    #[arg(long, help = tr!("cli-thorny"))]
    thorny: bool,
    #[arg(long, value_name = "S", default_value = "30", value_parser = seconds, help = tr!("cli-solve.seconds"))]
    seconds: Duration,
    #[arg(long, value_name = "GARDEN", help = tr!("cli-solve.out"))]
    out: Option<PathBuf>,
    #[arg(long, help = tr!("cli-solve.afresh"))]
    afresh: bool,
    #[arg(long, help = tr!("cli-solve.json"))]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| tr!("cli-solve.bad-seconds"))
}

#[derive(Serialize)]
struct Report {
    result: Conclusion,
    plots: Option<u32>,
    ticks: Option<Tick>,
    at_least: Option<u32>,
}

pub fn solve(options: &Options) -> Result<Status, Failure> {
    let document = store::load(&options.level)?;
    let mut level = trial::level_of(&document, trial::variant(options.thorny), &options.level)?;
    if options.afresh {
        level.solution = Garden::new(level.fixed.grid.size());
    }
    if let Some(out) = options.out.as_ref().filter(|out| store::is_same_file(out, &options.level)) {
        return Err(store::Error::new(tr!("cli-solve.would-replace")).in_file(out).into());
    }
    let level = Arc::new(level);
    let findings = search(&level, options.seconds);
    let (result, score) = (findings.conclusion(), findings.best.as_ref().map(|best| best.score));
    let at_least = Some(findings.at_least).filter(|_| result != Conclusion::Impossible);
    let report = Report { result, plots: score.map(|it| it.plots), ticks: score.map(|it| it.ticks), at_least };
    match options.json {
        true => output::print(&serde_json::to_string(&report).map_err(std::io::Error::from)?)?,
        false => output::print(&text::findings(&findings))?,
    }
    if let Some((best, out)) = findings.best.as_ref().zip(options.out.as_ref()) {
        store::save(out, &Document { name: level.name.clone(), ..level.fixed.overlaid(&best.additions).into() })?;
    }
    Ok(Status::of(score.is_some()))
}

fn search(level: &Arc<crate::core::level::Level>, patience: Duration) -> Findings {
    let (start, line, latest) =
        (Instant::now(), output::ProgressLine::new(), Arc::new(Mutex::new(Findings::default())));
    let shown = latest.clone();
    let effort = Effort::until(move || {
        let findings = || shown.lock().map(|findings| text::findings(&findings)).unwrap_or_default();
        line.show(|| tr!("cli-solve.progress", seconds = start.elapsed().as_secs(), findings = findings()));
        start.elapsed() >= patience
    });
    solve::solve(level, &Goal::Fewest, &effort, &|findings| {
        latest.lock().into_iter().for_each(|mut it| it.clone_from(findings))
    })
}
