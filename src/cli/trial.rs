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
        season::{Plan, Season, SeasonDocument},
        sim::Trial,
    },
    platform::Storage,
    store::{self, AnyFile, ErrorKind, FileSort},
    tr,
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
    #[arg(long, value_name = "N", help = tr!("cli-waves"))]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(*limits::WAVES.end())))]
    waves: Option<u32>,
}

/// What a command was asked to run.
pub enum Runnable {
    Garden(Trial),
    Season(Arc<Season>, Plan),
}

impl TrialOptions {
    pub fn load(&self, storage: &dyn Storage) -> Result<Runnable, Failure> {
        let (own, plan) = match AnyFile::load(storage, &self.file)? {
            AnyFile::Season(document) => {
                let plan = document.season(variant(self.thorny)).unwrap_or(&document.plain).plan();
                (Some(document), plan)
            }
            AnyFile::Plan(plan, _) => (None, plan),
            other => {
                let document = other.into_document().map_err(|error| error.in_file(&self.file))?;
                return self.garden_trial(document, storage).map(Runnable::Garden);
            }
        };
        let (document, path) = match (&self.level, own) {
            (Some(path), _) => match AnyFile::load(storage, path)? {
                AnyFile::Season(document) => (document, path),
                other => return Err(other.is_not(FileSort::Season).in_file(path).into()),
            },
            (None, Some(own)) => (own, &self.file),
            (None, None) => return Err(Failure::about_file(&self.file, &tr!("cli-plan-needs-season"))),
        };
        refuse_if(self.max_ticks.is_some(), "--max-ticks", true)?;
        let mut season = season_of(&document, variant(self.thorny), path)?;
        if let Some(waves) = self.waves {
            Arc::make_mut(&mut season).waves = waves;
        }
        match season.overfull_wave() {
            Some(wave) => Err(ErrorKind::TooManyPests(wave).in_file(path).into()),
            None => Ok(Runnable::Season(season, plan)),
        }
    }

    fn garden_trial(&self, document: Document, storage: &dyn Storage) -> Result<Trial, Failure> {
        refuse_if(self.waves.is_some(), "--waves", false)?;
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

/// Refuses an option that `is_given` but has no meaning for a season, or for anything else.
pub fn refuse_if(is_given: bool, option: &str, is_season: bool) -> Result<(), Failure> {
    let key = if is_season { "cli-not-for-seasons" } else { "cli-only-for-seasons" };
    if is_given { Err(Failure::Refused(tr!(key, option = option))) } else { Ok(()) }
}

pub fn season_of(document: &SeasonDocument, variant: Variant, path: &Path) -> Result<Arc<Season>, Failure> {
    document.season(variant).cloned().ok_or_else(|| Failure::about_file(path, &tr!("cli-no-thorny")))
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
