//! How a pack stands for the player: its stars, and which chapters and levels they open.

use std::ops::Range;

use itertools::Itertools;

use super::{Game, Origin, progress::level_key};
use crate::{
    app::{Feedback, Settings},
    core::{
        level::Level,
        progress::{self, ProgressKey, ProgressRecord},
    },
    sound::Effect,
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

/// Why a level cannot be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// Its chapter opens with this many more stars.
    Stars(u32),
    /// It opens once this many more of its chapter's levels are won.
    Wins(usize),
}

/// The map is celebrating that the chapter with this index is open, since this time on the platform's clock.
#[derive(Clone, Copy, Debug)]
pub struct Celebration {
    pub chapter: usize,
    pub since: f64,
}

impl Game {
    pub fn text<'a>(&self, level: &'a Level) -> LevelText<'a> {
        LevelText { level, is_built_in: self.pack.is_campaign() }
    }

    pub(super) fn key_of(&self, level: &Level) -> ProgressKey {
        level_key(self.player.id(), &self.pack, level)
    }

    /// The player's progress in a level of the pack on show.
    pub fn record_of(&self, level: &Level) -> Option<&ProgressRecord> {
        self.progress.record(&self.key_of(level))
    }

    pub fn stars_of(&self, level: &Level) -> u8 {
        self.record_of(level).map_or(0, |record| record.stars)
    }

    /// The stars of the whole pack, not counting thorny variants.
    pub fn stars(&self) -> u32 {
        self.pack.levels.iter().map(|level| u32::from(self.stars_of(&level.plain))).sum()
    }

    fn is_begun(&self, level: &PackLevel) -> bool {
        self.record_of(&level.plain).is_some_and(|record| record.stars > 0 || record.garden.is_some())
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
            // A level that the player has begun stays open, even if a new level comes before it.
            let is_open =
                |(is_next, level): (bool, _)| !has_locks || (is_next && stars_lacking == 0) || self.is_begun(level);
            let are_open = progress::open_levels(own).zip(levels).map(is_open).collect();
            chapters.push(Chapter {
                title: text::chapter_title(chapter.number, &chapter.name, self.pack.is_campaign()),
                levels: chapter.levels.clone(),
                stars_lacking,
                are_open,
            });
        }
        chapters
    }

    /// Says why the level with this index, which is a locked one of `chapter`, is locked.
    pub fn lock_on(&self, chapter: &Chapter, index: usize) -> Lock {
        if chapter.stars_lacking > 0 {
            return Lock::Stars(chapter.stars_lacking);
        }
        let earlier = self.pack.levels.get(chapter.levels.start..index).unwrap_or_default();
        Lock::Wins(progress::wins_lacking(earlier.iter().filter(|level| self.stars_of(&level.plain) == 0).count()))
    }

    pub(super) fn open_chapters(&self, settings: &Settings) -> usize {
        self.chapters(settings).iter().filter(|chapter| chapter.stars_lacking == 0).count()
    }

    /// The index of the chapter that going on to the level `next` would enter, if nothing is won there yet and
    /// the map has not celebrated it.
    pub(in crate::app) fn new_chapter_at(&self, next: usize) -> Option<usize> {
        let Origin::Pack(pack, here, _) = &self.play.as_ref()?.origin else { return None };
        let (index, chapter) = pack.chapters.iter().find_position(|chapter| chapter.levels.contains(&next))?;
        let is_new = pack.levels[chapter.levels.clone()].iter().all(|level| self.stars_of(&level.plain) == 0);
        (is_new && !chapter.levels.contains(here) && self.last_celebrated != Some(index)).then_some(index)
    }

    /// Goes back to the map. That celebrates the chapter being `entered`. Stars open chapters far ahead of the player, so
    /// when one has opened meanwhile, it is the first chapter not yet begun that is celebrated.
    pub(in crate::app) fn return_to_map(
        &mut self,
        entered: Option<usize>,
        settings: &Settings,
        now: f64,
        feedback: &mut Feedback,
    ) {
        self.leave_level();
        let open = self.open_chapters(settings);
        let has_opened_one = self.chapters_open_before.take().is_some_and(|before| before < open);
        let is_untouched = |levels: &Range<usize>| !self.pack.levels[levels.clone()].iter().any(|it| self.is_begun(it));
        let next = self.pack.chapters.iter().take(open).position(|chapter| is_untouched(&chapter.levels));
        let chapter = entered.or(next.filter(|_| has_opened_one && next != self.last_celebrated));
        self.celebration = chapter.map(|chapter| Celebration { chapter, since: now });
        if chapter.is_some() {
            self.last_celebrated = chapter;
            feedback.sounds.extend((0..3).map(Effect::Star));
        }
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
