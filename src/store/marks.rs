//! The marks of a class: read from hand-in files, and written as rows.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::{AnyFile, Error, ErrorKind, FileSort, pack::Pack};
use crate::{
    core::{
        Tick,
        garden::Garden,
        marking::{Mark, MarkedHandIn, MarkedLevel, MarkedSeason},
        probes::TellingCase,
        sim::Outcome,
        slices::pause,
    },
    platform::Storage,
};

/// So many files are marked side by side between two pauses.
const BATCH: usize = 64;

/// By the index of a hand-in, the case that shows its garden to be a loophole.
pub type Loopholes = std::collections::BTreeMap<usize, TellingCase>;

pub struct MarkSheet {
    pub levels: Vec<MarkedLevel>,
    pub seasons: Vec<MarkedSeason>,
    pub hand_ins: Vec<(PathBuf, MarkedHandIn)>,
    /// Why each file that was not marked was left out.
    pub troubles: Vec<Error>,
}

/// One hand-in on one level.
#[derive(Serialize)]
pub struct MarkRow {
    pub file: String,
    pub player: String,
    pub level: String,
    pub outcome: &'static str,
    pub stars: u8,
    pub plots: Option<u32>,
    pub ticks: Option<Tick>,
    /// Only a season's row has this, and it holds nothing if the plan is missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Option<&'static str>>,
}

/// A level or a season of a [`MarkSheet`], by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Level(usize),
    Season(usize),
}

fn mark_file(
    storage: &dyn Storage,
    path: &Path,
    pack: &Pack,
    levels: &[MarkedLevel],
    seasons: &[MarkedSeason],
) -> Result<MarkedHandIn, Error> {
    match AnyFile::load(storage, path)? {
        AnyFile::HandIn(hand_in) if hand_in.is_for(&pack.id) => Ok(MarkedHandIn::of(hand_in, levels, seasons)),
        AnyFile::HandIn(hand_in) => Err(ErrorKind::OtherPack(hand_in.pack).in_file(path)),
        other => Err(other.is_not(FileSort::HandIn).in_file(path)),
    }
}

/// A spreadsheet would take some texts for formulas. An apostrophe in front keeps them text.
fn as_text(text: String) -> String {
    let is_formula = text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text }
}

impl MarkSheet {
    /// Marks the hand-ins at `paths`, which are files or folders. `tell` gets the number of files done, and of all.
    pub async fn of(storage: &dyn Storage, pack: &Pack, paths: &[PathBuf], tell: impl Fn(usize, usize)) -> MarkSheet {
        let files: Vec<_> = paths.iter().flat_map(|path| super::ron_files(storage, path)).collect();
        let levels = pack.levels_to_mark();
        let seasons = pack.seasons_to_mark();
        let (mut hand_ins, mut troubles) = (Vec::new(), pack.troubles.clone());
        for (index, batch) in files.chunks(BATCH).enumerate() {
            tell(index * BATCH, files.len());
            let mark = |file: &Result<PathBuf, Error>| {
                let path = file.clone()?;
                mark_file(storage, &path, pack, &levels, &seasons).map(|marked| (path, marked))
            };
            for marked in batch.par_iter().with_max_len(1).map(mark).collect::<Vec<_>>() {
                match marked {
                    Ok(marked) => hand_ins.push(marked),
                    Err(error) => troubles.push(error),
                }
            }
            pause().await;
        }
        MarkSheet { levels, seasons, hand_ins, troubles }
    }

    /// The indices of all levels, and of the variants that anyone has handed in.
    pub fn columns(&self) -> Vec<usize> {
        let is_handed_in = |index: usize| self.hand_ins.iter().any(|(_, marked)| marked.marks[index].is_some());
        (0..self.levels.len()).filter(|index| !self.levels[*index].is_variant || is_handed_in(*index)).collect()
    }

    /// What the hand-in with index `row` added to the level with index `column`.
    pub fn garden(&self, row: usize, column: usize) -> Option<&Garden> {
        self.hand_ins.get(row)?.1.hand_in.gardens.get(&self.levels.get(column)?.level.id)
    }

    pub fn mark(&self, row: usize, column: usize) -> Option<&Mark> {
        self.hand_ins.get(row)?.1.marks.get(column)?.as_ref()
    }

    /// Finds the winners of one level that go through a loophole.
    pub async fn loopholes(&self, column: usize) -> Loopholes {
        let mut found = Loopholes::new();
        let level = &self.levels[column];
        let Some(mut probes) = level.probes().await else { return found };
        let mut known: Vec<(&Garden, Option<TellingCase>)> = Vec::new();
        let is_won = |row: &usize| self.mark(*row, column).is_some_and(|mark| mark.outcome == Outcome::Won);
        for (row, garden) in
            (0..self.hand_ins.len()).filter(is_won).filter_map(|row| Some((row, self.garden(row, column)?)))
        {
            let telling = match known.iter().find(|(other, _)| *other == garden) {
                Some((_, telling)) => telling.clone(),
                None => {
                    let telling = level.loophole(&mut probes, garden);
                    known.push((garden, telling.clone()));
                    pause().await;
                    telling
                }
            };
            found.extend(telling.map(|telling| (row, telling)));
        }
        found
    }

    /// The levels and seasons in the pack's order, without the variants that nobody has handed in.
    pub fn tasks(&self) -> Vec<Task> {
        let is_handed_in = |index: usize| self.hand_ins.iter().any(|(_, marked)| marked.plan_marks[index].is_some());
        let seasons =
            self.seasons.iter().enumerate().filter(|(index, season)| !season.is_variant || is_handed_in(*index));
        let seasons = seasons.map(|(index, season)| (season.after, Task::Season(index)));
        let levels = self.columns().into_iter().map(|index| (index, Task::Level(index)));
        seasons.merge_by(levels, |(after, _), (level, _)| after <= level).map(|(_, task)| task).collect()
    }

    pub fn id_of(&self, task: Task) -> &str {
        match task {
            Task::Level(index) => &self.levels[index].level.id,
            Task::Season(index) => &self.seasons[index].season.id,
        }
    }

    /// The row of one hand-in on one task, unless that is a variant which it lacks.
    pub fn row(&self, (path, marked): &(PathBuf, MarkedHandIn), task: Task) -> Option<MarkRow> {
        let missing = MarkRow {
            file: path.to_string_lossy().into_owned(),
            player: marked.hand_in.player.clone(),
            level: self.id_of(task).to_owned(),
            outcome: "missing",
            stars: 0,
            plots: None,
            ticks: None,
            difficulty: matches!(task, Task::Season(_)).then_some(None),
        };
        match task {
            Task::Level(index) => match &marked.marks[index] {
                None => (!self.levels[index].is_variant).then_some(missing),
                Some(Mark { outcome, stars, score, .. }) => {
                    // The ticks of a run that was stopped say only how far it came.
                    let ticks = Some(score.ticks).filter(|_| *outcome != Outcome::Stopped);
                    Some(MarkRow { outcome: outcome.into(), stars: *stars, plots: Some(score.plots), ticks, ..missing })
                }
            },
            Task::Season(index) => match marked.plan_marks[index] {
                None => (!self.seasons[index].is_variant).then_some(missing),
                Some(mark) => {
                    let difficulty = Some(Some(mark.difficulty.name()));
                    Some(MarkRow { outcome: mark.outcome.into(), stars: mark.stars, difficulty, ..missing })
                }
            },
        }
    }

    /// A row for each hand-in and each level or season, and for each variant that was handed in.
    pub fn rows(&self) -> impl Iterator<Item = MarkRow> {
        self.hand_ins.iter().cartesian_product(self.tasks()).filter_map(|(hand_in, task)| self.row(hand_in, task))
    }

    pub fn csv(&self) -> String {
        let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
        // Writing to memory cannot fail.
        let has_seasons = !self.seasons.is_empty();
        let titles = ["file", "player", "level", "outcome", "stars", "plots", "ticks"];
        let _ = writer.write_record(titles.into_iter().chain(has_seasons.then_some("difficulty")));
        for row in self.rows() {
            let _ = writer.serialize(MarkRow {
                file: as_text(row.file),
                player: as_text(row.player),
                level: as_text(row.level),
                difficulty: has_seasons.then_some(row.difficulty.flatten()),
                ..row
            });
        }
        String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
    }
}
