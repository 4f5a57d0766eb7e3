//! Reads `pack.ron`, handouts and hand-ins.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Reader;
use crate::{
    core::{
        cell::{Cell, Size},
        comments::Comments,
        limits::{self, check_length, check_number},
        pack::{HandIn, HandedSeason, Handout, ListedChapter, ListedLevel, Manifest},
        season::Plan,
    },
    store::{
        Error, ErrorKind, notes,
        pack_schema::{ChapterField, HandInFile, HandoutFile, ManifestFile, SeasonField},
        schema::{Plots, SizeField},
        season_schema::PlanField,
    },
};

/// The path with no `.` in it, or `None` if it could lead out of the folder on some system.
fn path_within(path: &str) -> Option<String> {
    let parts = path.split('/').filter(|part| !matches!(*part, "" | ".")).collect_vec();
    let has_drive = parts
        .first()
        .is_some_and(|first| matches!(first.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic()));
    let leaves = path.starts_with('/') || has_drive || path.contains('\\') || parts.contains(&"..");
    (!leaves && !parts.is_empty()).then(|| parts.join("/"))
}

/// The smallest size that holds these plots. Names that are not cells are refused later.
fn size_around(plots: &Plots) -> SizeField {
    let cells = plots.keys().filter_map(|name| name.parse::<Cell>().ok());
    let size = cells.fold(Size::clamped(1, 1), |size, cell| {
        Size::covering(size, Size::clamped(i64::from(cell.x) + 1, i64::from(cell.y) + 1))
    });
    SizeField { width: size.width().into(), height: size.height().into() }
}

fn take(comments: &mut Comments, list: &str, index: usize) -> Comments {
    comments.find(&[list]).and_then(|list| list.inner.shift_remove(&index.to_string())).unwrap_or_default()
}

impl Reader<'_> {
    /// Progress and hand-ins go by the id, and an empty one stands for no pack at all.
    fn check_id(&self, id: &str) -> Result<(), Error> {
        if id.is_empty() { Err(self.refuse(&["id"], ErrorKind::EmptyPackId)) } else { Ok(()) }
    }

    fn check_chapters<T>(&self, chapters: &[ChapterField<T>]) -> Result<(), Error> {
        let levels = chapters.iter().map(|chapter| chapter.levels.len()).sum();
        self.checked(&["chapters"], check_length("chapters", chapters.len(), 0..=limits::PACK_LEVELS))?;
        self.checked(&["chapters"], check_length("levels", levels, 0..=limits::PACK_LEVELS))
    }

    pub(super) fn manifest(&self, file: ManifestFile) -> Result<Manifest, Error> {
        self.check_id(&file.id)?;
        self.check_chapters(&file.chapters)?;
        let mut comments = notes::tree(&self.outline);
        let mut seen = FxHashSet::default();
        let mut chapters = Vec::new();
        for (number, field) in file.chapters.into_iter().enumerate() {
            let mut chapter = ListedChapter {
                name: field.name,
                levels: Vec::new(),
                comments: take(&mut comments, "chapters", number),
            };
            for (index, typed) in field.levels.into_iter().enumerate() {
                let refuse =
                    |cause| self.refuse(&["chapters", &number.to_string(), "levels", &index.to_string()], cause);
                let path = path_within(&typed).ok_or_else(|| refuse(ErrorKind::PathLeavesPack(typed)))?;
                if !seen.insert(path.clone()) {
                    return Err(refuse(ErrorKind::ListedTwice(path)));
                }
                chapter.levels.push(ListedLevel { path, comments: take(&mut chapter.comments, "levels", index) });
            }
            chapters.push(chapter);
        }
        Ok(Manifest { id: file.id, name: file.name, hoot_solves: file.hoot_solves, chapters, comments })
    }

    pub(super) fn handout(&mut self, file: HandoutFile) -> Result<Handout, Error> {
        self.check_id(&file.id)?;
        self.check_chapters(&file.chapters)?;
        let mut chapters = Vec::new();
        for (number, chapter) in file.chapters.into_iter().enumerate() {
            let mut levels = Vec::new();
            for (index, level) in chapter.levels.into_iter().enumerate() {
                self.within = vec!["chapters".to_owned(), number.to_string(), "levels".to_owned(), index.to_string()];
                levels.push(self.level_file(level)?);
            }
            chapters.push((chapter.name, levels));
        }
        self.within.clear();
        self.checked(&["seasons"], check_length("seasons", file.seasons.len(), 0..=limits::PACK_LEVELS))?;
        let mut seasons = Vec::new();
        for (index, SeasonField { chapter, after, season }) in file.seasons.into_iter().enumerate() {
            self.within = vec!["seasons".to_owned(), index.to_string()];
            self.checked(&[], check_number("chapter", chapter, 1..=chapters.len() as u32))?;
            self.within.push("season".to_owned());
            let document = self.season_file(season)?;
            seasons.push(HandedSeason { chapter: chapter as usize - 1, after: after as usize, document });
        }
        let comments = notes::tree(&self.outline);
        Ok(Handout { id: file.id, name: file.name, hoot_solves: file.hoot_solves, chapters, seasons, comments })
    }

    pub(super) fn hand_in(&mut self, file: HandInFile) -> Result<HandIn, Error> {
        self.checked(&["gardens"], check_length("gardens", file.gardens.len(), 0..=2 * limits::PACK_LEVELS))?;
        let mut hand_in =
            HandIn { player: file.player, pack: file.pack, comments: notes::tree(&self.outline), ..HandIn::default() };
        for (id, mut added) in file.gardens {
            for sub in added.subgardens.values_mut() {
                sub.size.get_or_insert_with(|| size_around(&sub.plots));
            }
            let size = self.size(&["gardens", &id], size_around(&added.plots))?;
            let garden = self.garden(&["gardens", &id], size, added.plots, added.subgardens, None)?;
            hand_in.gardens.insert(id, garden);
        }
        self.checked(&["plans"], check_length("plans", file.plans.len(), 0..=2 * limits::PACK_LEVELS))?;
        for (id, PlanField { difficulty, rounds }) in file.plans {
            let plan = self.plan(&["plans", &id], Plan { difficulty, rounds })?;
            hand_in.plans.insert(id, plan);
        }
        Ok(hand_in)
    }
}
