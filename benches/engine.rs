//! The engine, recording, seeking and files, each beside the bare-loop floor. Run with `cargo bench --bench engine`.

mod common;

use std::error::Error;

use common::{best, seconds};
use sprout_garden::{
    core::{
        recording::Recording,
        sim::{Outcome, Trial},
    },
    store,
};

fn main() -> Result<(), Box<dyn Error>> {
    let floor = common::floor();
    println!("floor: {:.2} ns a step\n", floor * 1e9);
    println!(
        "garden          steps  ns/step  ×floor  record ×run  bytes/step  worst seek  worst lineage   read   write"
    );
    for (name, text) in common::gardens() {
        let document = store::from_text(&text)?;
        let trial = Trial::new(document.garden.clone(), None).with_tick_limit(100_000);
        let mut engine = trial.engine();
        let verdict = trial.judge(&mut engine);
        if verdict.outcome() != Outcome::Won {
            return Err(format!("{name} was not won").into());
        }
        let ticks = verdict.score().ticks;
        let steps = (engine.work() - u64::from(ticks) - 1) as f64;
        let run = best(|| trial.judge(&mut trial.engine()));

        let record = || Recording::of(trial.engine(), trial.start(0), trial.tick_limit);
        let (recorded, recording) = (best(record), record());
        let spread = |most: u32| (0..=60).map(move |part| (u64::from(most) * part / 60) as u32);
        let twice = |work: &mut dyn FnMut()| seconds(&mut *work).min(seconds(work));
        let seek = spread(ticks).map(|tick| twice(&mut || drop(recording.seek(tick, None)))).fold(0.0, f64::max);
        let lineages = spread(recording.births()).map(|sprout| twice(&mut || drop(recording.lineage(sprout))));
        let in_floor_steps = |time: f64| format!("{:.2}M", time / floor / 1e6);
        println!(
            "{name:<10} {steps:>10} {:>8.2} {:>7.2} {:>12.2} {:>11.3} {:>11} {:>14} {:>4.0}ms {:>5.0}ms",
            run / steps * 1e9,
            run / steps / floor,
            recorded / run,
            recording.bytes() as f64 / steps,
            in_floor_steps(seek),
            in_floor_steps(lineages.fold(0.0, f64::max)),
            best(|| store::from_text(&text)) * 1e3,
            best(|| store::to_text(&document)) * 1e3,
        );
    }
    println!("\nSeeks and lineages are in steps of the floor.");
    Ok(())
}
