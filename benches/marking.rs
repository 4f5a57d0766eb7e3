//! `mark` on classes of several sizes, as a script calls it. Run with `cargo bench --bench marking`.

mod common;

use std::{
    error::Error,
    fs,
    path::Path,
    process::{Command, Stdio},
};

use sprout_garden::{
    core::{document::Variant, garden::Garden, grid::Grid, level::Level, pack::HandIn},
    store::{self, AnyFile, campaign},
};

const LEVELS: usize = 50;

/// The solution of a level. One time in three it lacks a plot, and so fails in some way.
fn attempt(level: &Level, dice: &mut fastrand::Rng) -> Garden {
    let mut garden = level.parts.solution.clone();
    let mut plots: Vec<_> = garden.grid.plots().map(|(cell, plot)| (cell, plot.clone())).collect();
    if !plots.is_empty() && dice.u8(..3) == 0 {
        plots.remove(dice.usize(..plots.len()));
    }
    garden.grid = Grid::with_plots(garden.grid.size(), plots);
    garden
}

fn write_class(folder: &Path, pupils: usize, levels: &[Level]) -> Result<(), Box<dyn Error>> {
    let mut dice = fastrand::Rng::with_seed(1);
    fs::create_dir(folder)?;
    for pupil in 0..pupils {
        let gardens = levels.iter().map(|level| (level.id.clone(), attempt(level, &mut dice))).collect();
        let hand_in = HandIn { player: format!("Pupil {pupil}"), gardens, ..HandIn::default() };
        fs::write(folder.join(format!("{pupil}.ron")), AnyFile::HandIn(hand_in).text()?)?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let documents = &campaign::levels()[..LEVELS];
    fs::create_dir(folder.path().join("pack"))?;
    for (index, document) in documents.iter().enumerate() {
        fs::write(folder.path().join(format!("pack/{index:02}.ron")), store::to_text(document))?;
    }
    let levels: Vec<Level> = documents.iter().filter_map(|document| document.level(Variant::Plain)).collect();
    println!("| Hand-ins | `--csv` | `--groups` |\n|--:|--:|--:|");
    for pupils in [25, 250, 1000, 4000] {
        let class = format!("class-{pupils}");
        write_class(&folder.path().join(&class), pupils, &levels)?;
        let [csv, groups] = ["--csv", "--groups"].map(|form| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_sprout-garden"));
            command.current_dir(&folder).args(["mark", "pack", &class, form]).stdout(Stdio::null());
            common::seconds(|| assert!(command.status().is_ok_and(|status| status.success())))
        });
        println!("| {pupils} | {csv:.2} | {groups:.2} |");
    }
    Ok(())
}
