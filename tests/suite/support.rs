//! Short ways to write gardens and to run the program.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use sprout_garden::{
    core::{
        cell::Cell,
        document::Document,
        garden::Garden,
        sim::{Step, Steps, Trial, Verdict},
    },
    store,
};

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn read(text: &str) -> Document {
    store::from_text(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// A grid of one row, as the fields of a garden or a sub-garden. An empty text leaves its cell empty.
pub fn row(plots: &[&str]) -> String {
    let cells = plots.iter().zip(0..).filter(|(plot, _)| !plot.is_empty());
    let cells: String = cells.map(|(plot, x)| format!("\"{}\": {plot}, ", Cell::new(x, 0))).collect();
    format!("size: (width: {}, height: 1), plots: {{{cells}}}", plots.len())
}

pub fn garden(fields: &str) -> Garden {
    read(&format!("Garden(format: 1, {fields})")).garden
}

pub fn judge(trial: &Trial) -> Verdict {
    trial.judge(&mut trial.engine())
}

/// Every step of the first case, in the order of `trace`.
pub fn all_steps(trial: &Trial) -> Vec<Step> {
    let (mut engine, mut run, mut did, mut all) = (trial.engine(), trial.start(0), Steps::default(), Vec::new());
    while !run.has_ended() && run.next_tick() <= trial.tick_limit {
        engine.advance_into(&mut run, trial.tick_limit, &mut did).unwrap();
        all.append(&mut did.steps);
    }
    all
}

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sprout-garden"));
    command.current_dir(project("")).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

pub fn run(arguments: &[&str]) -> Ran {
    let output = program().args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
