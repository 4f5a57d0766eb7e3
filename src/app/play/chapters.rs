//! How a pack stands for the player: its stars, and which chapters and levels they open.

use std::ops::Range;

use itertools::Itertools;

use super::{Game, Origin, progress::level_key};
use crate::{
    app::Settings,
    core::{
        level::Level,
        progress::{self, ProgressKey},
    },
    store::pack::PackLevel,
    text::{self, LevelText},
};

pub struct Chapter {
    pub title: String,
    /// The indices of its levels in the pack.
    pub levels: Range<usize>,
    /// The chapter opens once the player has this many more stars.
    pub stars_lacking: u32,
    /// Whether each of its levels can be played.
    pub are_open: Vec<bool>,
}

impl Game {
    pub fn text<'a>(&self, level: &'a Level) -> LevelText<'a> {
        LevelText { level, is_built_in: self.pack.is_campaign() }
    }

    pub(super) fn key_of(&self, level: &Level) -> ProgressKey {
        level_key(self.player.id(), &self.pack, level)
    }

    /// The stars of a level of the pack on show.
    pub fn stars_of(&self, level: &Level) -> u8 {
        self.progress.record(&self.key_of(level)).map_or(0, |record| record.stars)
    }

    /// The stars of the whole pack, not counting thorny variants.
    pub fn stars(&self) -> u32 {
        self.pack.levels.iter().map(|level| u32::from(self.stars_of(&level.plain))).sum()
    }

    /// Returns the chapters of the pack on show. Only the campaign locks any of them.
    pub fn chapters(&self, settings: &Settings) -> Vec<Chapter> {
        let has_locks = self.pack.is_campaign() && !settings.opens_everything;
        let stars = self.stars();
        let mut chapters: Vec<Chapter> = Vec::new();
        for chapter in &self.pack.chapters {
            let levels = &self.pack.levels[chapter.levels.clone()];
            let stars_lacking =
                if has_locks { progress::stars_needed(chapters.len()).saturating_sub(stars) } else { 0 };
            let own = levels.iter().map(|level| self.stars_of(&level.plain));
            let is_open = |(is_next, stars): (bool, u8)| !has_locks || stars > 0 || (is_next && stars_lacking == 0);
            let are_open = progress::open_levels(own.clone()).zip(own).map(is_open).collect();
            chapters.push(Chapter {
                title: text::chapter_title(chapter.number, &chapter.name, self.pack.is_campaign()),
                levels: chapter.levels.clone(),
                stars_lacking,
                are_open,
            });
        }
        chapters
    }

    /// Whether a level has a thorny variant that is open.
    pub fn is_thorny_open(&self, level: &PackLevel, settings: &Settings) -> bool {
        level.thorny.is_some() && (settings.opens_everything || self.stars_of(&level.plain) == 3)
    }

    pub(super) fn open_levels(&self, settings: &Settings) -> Vec<usize> {
        self.chapters(settings).into_iter().flat_map(|chapter| chapter.are_open).positions(|is_open| is_open).collect()
    }

    /// The first unsolved level that is open, from the one on show onwards and then from the start.
    pub fn next_level(&self, settings: &Settings) -> Option<usize> {
        let here = match self.play.as_ref().map(|play| &play.origin) {
            Some(Origin::Pack(_, index, _)) => Some(*index),
            Some(Origin::Playtest(_) | Origin::Sandbox) | None => None,
        };
        let others = self.open_levels(settings).into_iter().filter(|index| Some(*index) != here);
        let unsolved = others.filter(|index| self.stars_of(&self.pack.levels[*index].plain) == 0);
        unsolved.min_by_key(|index| Some(*index) < here)
    }
}
