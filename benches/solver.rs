//! The solver on every built-in level, without its stored solution. Run with `cargo bench --bench solver`.
//!
//! Arguments narrow it to levels whose id holds one of them. With `plain`, each level is also solved with pruning and
//! reuse turned off. If the argument is a folder, its levels are used to measure how far the solver reaches.

mod common;

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use sprout_garden::{
    core::{
        document::Variant,
        garden::Garden,
        grid::Grid,
        level::Level,
        solve::{Effort, Findings, Goal, Method, advise, solve},
    },
    platform::desktop::Disk,
    store,
};

/// A search is given up on after this long. If the plain one is, its ratio is a lower bound.
const PATIENCE: Duration = Duration::from_secs(20);

fn timed(level: &Arc<Level>, method: Method) -> (Findings, f64) {
    let start = Instant::now();
    let effort = Effort { method, ..Effort::until(move || start.elapsed() > PATIENCE) };
    (sprout_garden::core::slices::to_end(solve(level, &Goal::Fewest, &effort, &|_| ())), start.elapsed().as_secs_f64())
}

/// Whether Hoot has advice for a player who has placed every third plot of the stored solution, and how long he takes.
fn advice(level: &Level, solution: &Garden) -> (bool, f64) {
    let own = Grid::with_plots(
        solution.grid.size(),
        solution.grid.plots().step_by(3).map(|(cell, plot)| (cell, plot.clone())),
    );
    let start = Instant::now();
    let target =
        sprout_garden::core::slices::to_end(advise(&Arc::new(level.clone()), &own.into(), None, &Effort::of(u64::MAX)));
    (target.is_some(), start.elapsed().as_secs_f64())
}

/// For each level in `folder`: how long a first solution takes, what one second makes of the stored solution, and how long
/// Hoot takes with the stored solution and without it.
fn reach(folder: &Path) {
    let disk = Disk::default();
    let search = |level: Level, goal: &Goal, seconds: u64| {
        let start = Instant::now();
        let effort = Effort::until(move || start.elapsed() > Duration::from_secs(seconds));
        let findings = sprout_garden::core::slices::to_end(solve(&Arc::new(level), goal, &effort, &|_| ()));
        (findings.best.map(|best| best.score.plots), start.elapsed().as_secs_f64())
    };
    let [mut levels, mut found, mut improved] = [0; 3];
    let mut total = 0.0;
    println!("level                    first, in s  stored plots  after 1 s  Hoot, in s  in a handout");
    for path in store::ron_files(&disk, folder).flatten() {
        let Some(level) = store::load(&disk, &path).ok().and_then(|document| document.level(Variant::Plain)) else {
            continue;
        };
        let (first, seconds) = search(level.without_solution(), &Goal::Any, 10);
        let stored = level.solved().score();
        let cheapest = search(level.clone(), &Goal::Fewest, 1).0.unwrap_or(stored);
        let [hoot, unaided] =
            [level.clone(), level.without_solution()].map(|known| match advice(&known, &level.parts.solution) {
                (true, seconds) => format!("{seconds:.2}"),
                (false, _) => "none".to_owned(),
            });
        println!(
            "{:<24} {:>11} {stored:>13} {cheapest:>10} {hoot:>11} {unaided:>13}",
            level.id,
            first.map_or("none".to_owned(), |_| format!("{seconds:.2}"))
        );
        levels += 1;
        found += usize::from(first.is_some());
        improved += usize::from(cheapest < stored);
        total += seconds;
    }
    println!("\nOf {levels} levels, {found} were solved in {total:.1} s in all, and {improved} were improved.");
}

fn main() {
    let mut names: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if let Some(folder) = names.first().map(Path::new).filter(|path| path.is_dir()) {
        return reach(folder);
    }
    let with_plain = names.extract_if(.., |name| name == "plain").count() > 0;
    let (mut clever_total, mut plain_total) = (0.0, 0.0);
    println!("level                    result  plots  ticks        work        ms    plain ms");
    for level in store::campaign::levels().iter().filter_map(|document| document.level(Variant::Plain)) {
        if !names.is_empty() && !names.iter().any(|name| level.id.contains(name)) {
            continue;
        }
        let level = Arc::new(level.without_solution());
        let (findings, mut clever) = timed(&level, Method::Clever);
        if clever < 1.0 {
            clever = common::best(|| timed(&level, Method::Clever));
        }
        let plain = with_plain.then(|| timed(&level, Method::Plain));
        let score = findings.best.as_ref().map(|best| best.score).unwrap_or_default();
        let result = format!("{:?}", findings.conclusion());
        print!(
            "{:<20} {result:>10} {:>6} {:>6} {:>11} {:>9.1}",
            level.id,
            score.plots,
            score.ticks,
            findings.work,
            clever * 1e3
        );
        if let Some((findings, plain)) = plain {
            print!(" {:>11.1}{}", plain * 1e3, if findings.is_proved { "" } else { " (unfinished)" });
            (clever_total, plain_total) = (clever_total + clever, plain_total + plain);
        }
        println!();
    }
    if with_plain {
        println!("\nTogether, {:.0} times as fast as the plain search.", plain_total / clever_total);
    }
}
