//! The solver on every built-in level, without its stored solution. Run with `cargo bench --bench solver`.
//!
//! Arguments narrow it to levels whose id holds one of them. With `plain`, each level is also solved with pruning and
//! reuse turned off.

mod common;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use sprout_garden::{
    core::{
        document::Variant,
        level::Level,
        solve::{Effort, Findings, Goal, Method, solve},
    },
    store,
};

/// A search is given up on after this long. If the plain one is, its ratio is a lower bound.
const PATIENCE: Duration = Duration::from_secs(20);

fn timed(level: &Arc<Level>, method: Method) -> (Findings, f64) {
    let start = Instant::now();
    let effort = Effort { method, ..Effort::until(move || start.elapsed() > PATIENCE) };
    (sprout_garden::core::slices::to_end(solve(level, &Goal::Fewest, &effort, &|_| ())), start.elapsed().as_secs_f64())
}

fn main() {
    let mut names: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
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
