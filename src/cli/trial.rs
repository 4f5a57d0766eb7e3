//! The arguments that say what to run.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::output::Failure;
use crate::{
    core::{
        Tick,
        document::{Document, Variant},
        level::Level,
        limits,
        sim::Trial,
    },
    platform::Storage,
    store, tr,
};

#[derive(clap::Args)]
#[group(id = "trial")]
pub struct TrialOptions {
    #[arg(help = tr!("cli-file"))]
    file: PathBuf,
    #[arg(long, help = tr!("cli-level"))]
    level: Option<PathBuf>,
    #[arg(long, help = tr!("cli-thorny"))]
    thorny: bool,
    #[arg(long, value_name = "N", help = tr!("cli-max-ticks"))]
    #[arg(value_parser = clap::value_parser!(Tick).range(..=i64::from(*limits::TICKS.end())))]
    max_ticks: Option<Tick>,
}

impl TrialOptions {
    pub fn load(&self, storage: &dyn Storage) -> Result<Trial, Failure> {
        let document = store::load(storage, &self.file)?;
        let variant = variant(self.thorny);
        let level = match &self.level {
            Some(path) => Some(level_of(&store::load(storage, path)?, variant, path)?),
            None if document.is_level() || self.thorny => Some(level_of(&document, variant, &self.file)?),
            None => None,
        };
        let own = document.level(variant).or_else(|| document.level(Variant::Plain));
        let trial = Trial::new(own.map_or(document.garden, |level| level.solved()), level.map(Arc::new));
        let tick_limit = self.max_ticks.unwrap_or(trial.tick_limit);
        Ok(trial.with_tick_limit(tick_limit))
    }
}

pub fn variant(thorny: bool) -> Variant {
    if thorny { Variant::Thorny } else { Variant::Plain }
}

pub fn level_of(document: &Document, variant: Variant, path: &Path) -> Result<Level, Failure> {
    let cause = || if document.is_garden() { tr!("cli-not-a-level") } else { tr!("cli-no-thorny") };
    document.level(variant).ok_or_else(|| Failure::about_file(path, &cause()))
}

/// Turns a case number, which counts from 1, into an index, or refuses it if the trial has no such case.
pub fn case_index(trial: &Trial, number: usize) -> Result<usize, Failure> {
    let index = number.checked_sub(1);
    let cases = trial.cases.len();
    index
        .filter(|index| *index < cases)
        .ok_or_else(|| Failure::Refused(tr!("cli-no-such-case", case = number, cases = cases)))
}
