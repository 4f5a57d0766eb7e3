//! Levels to choose from: the campaign, or a file or folder that a player opened.

use std::{
    ops::Range,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use super::Keeper;
use crate::{
    core::{
        document::{Document, Variant},
        level::Level,
        progress,
    },
    store::{self, Error},
    text::Told,
    tr,
};

/// A folder with more is refused, since it was hardly meant.
const MOST_FILES: usize = 1000;

#[derive(Debug, PartialEq)]
pub struct Shelf {
    /// `None` for the campaign.
    pub path: Option<PathBuf>,
    /// By chapter.
    pub levels: Vec<Shelved>,
    /// Files that cannot be used.
    pub troubles: Vec<Error>,
}

#[derive(Debug, PartialEq)]
pub struct Shelved {
    pub path: Option<PathBuf>,
    pub document: Document,
    pub plain: Arc<Level>,
    pub thorny: Option<Arc<Level>>,
}

/// A chapter, as it stands for one player.
pub struct Chapter {
    pub number: u32,
    pub levels: Range<usize>,
    /// Before it opens.
    pub stars_lacking: u32,
    /// For each of its levels.
    pub are_open: Vec<bool>,
}

impl Shelved {
    fn of(path: Option<PathBuf>, document: Document) -> Option<Shelved> {
        let [plain, thorny] = [Variant::Plain, Variant::Thorny].map(|variant| document.level(variant).map(Arc::new));
        Some(Shelved { path, document, plain: plain?, thorny })
    }

    pub fn level(&self, variant: Variant) -> Option<&Arc<Level>> {
        if variant == Variant::Plain { Some(&self.plain) } else { self.thorny.as_ref() }
    }
}

impl Shelf {
    fn new(path: Option<PathBuf>, mut levels: Vec<Shelved>, troubles: Vec<Error>) -> Shelf {
        levels.sort_by_key(|level| level.plain.chapter);
        Shelf { path, levels, troubles }
    }

    pub fn campaign() -> Arc<Shelf> {
        static CAMPAIGN: LazyLock<Arc<Shelf>> = LazyLock::new(|| {
            let levels = store::campaign::levels().iter().filter_map(|level| Shelved::of(None, level.clone()));
            Arc::new(Shelf::new(None, levels.collect(), Vec::new()))
        });
        CAMPAIGN.clone()
    }

    /// Every level in or below `path`.
    pub(super) fn load(path: &Path, is_stopped: impl Fn() -> bool) -> Result<Shelf, Error> {
        let files: Vec<_> = store::ron_files(path).take(MOST_FILES + 1).take_while(|_| !is_stopped()).collect();
        if files.len() > MOST_FILES {
            return Err(Error::new(tr!("shelf-too-many", limit = MOST_FILES)).in_file(path));
        }
        let (mut levels, mut troubles) = (Vec::new(), Vec::new());
        for file in files.into_iter().take_while(|_| !is_stopped()) {
            match file.and_then(|file| Ok((store::load(&file)?, file))) {
                Ok((document, file)) => levels.extend(Shelved::of(Some(file), document)),
                Err(error) => troubles.push(error),
            }
        }
        if levels.is_empty() {
            return Err(troubles.pop().unwrap_or_else(|| Error::new(tr!("shelf-empty")).in_file(path)));
        }
        Ok(Shelf::new(Some(path.to_owned()), levels, troubles))
    }

    pub fn told<'a>(&self, level: &'a Level) -> Told<'a> {
        Told { level, is_built_in: self.path.is_none() }
    }

    /// What a level's progress is stored under. A copy of a built-in level must not pass for it.
    pub fn record_id(&self, level: &Level) -> String {
        if self.path.is_none() { level.id.clone() } else { format!("own/{}", level.id) }
    }

    pub fn stars_of(&self, level: &Level, keeper: &Keeper) -> u8 {
        keeper.record(&self.record_id(level)).map_or(0, |record| record.stars)
    }

    pub(super) fn find(&self, id: &str) -> Option<(usize, Variant)> {
        let mut all = (0..self.levels.len()).flat_map(|index| [(index, Variant::Plain), (index, Variant::Thorny)]);
        all.find(|(index, variant)| self.levels[*index].level(*variant).is_some_and(|level| level.id == id))
    }

    pub fn stars(&self, keeper: &Keeper) -> u32 {
        self.levels.iter().map(|level| u32::from(self.stars_of(&level.plain, keeper))).sum()
    }

    /// Only the campaign has locks.
    pub fn chapters(&self, keeper: &Keeper, opens_everything: bool) -> Vec<Chapter> {
        let (has_locks, stars, mut start) = (self.path.is_none() && !opens_everything, self.stars(keeper), 0);
        let chapters = self.levels.chunk_by(|a, b| a.plain.chapter == b.plain.chapter).enumerate();
        let chapters = chapters.map(|(before, levels)| {
            let stars_lacking = if has_locks { progress::stars_needed(before).saturating_sub(stars) } else { 0 };
            let own = levels.iter().map(|level| self.stars_of(&level.plain, keeper));
            let are_open = progress::open_levels(own.clone()).zip(own);
            let are_open = are_open.map(|(is_next, stars)| !has_locks || stars > 0 || (is_next && stars_lacking == 0));
            start += levels.len();
            Chapter {
                number: levels[0].plain.chapter,
                levels: start - levels.len()..start,
                stars_lacking,
                are_open: are_open.collect(),
            }
        });
        chapters.collect()
    }
}
