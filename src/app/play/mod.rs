//! A garden in a player's hands: a level of a pack, the sandbox, or the designer's playtest.

mod aid;
mod attempt;
mod chapters;
mod game;
mod hoot;
mod players;
mod progress;

use std::{path::PathBuf, sync::Arc};

pub use attempt::AttemptState;
pub use chapters::{Celebration, Chapter, Lock};
pub use game::Game;
pub use hoot::{Hoot, HootMessage, Trouble};

use super::{EditSession, Editor, Jobs, Pointer};
use crate::{
    core::{
        Tick,
        document::Variant,
        edit::{Actor, Edit, Refusal},
        garden::Garden,
        level::Level,
        progress::{PlayerId, ProgressKey, carried_over},
        solve::Solution,
    },
    sound::Effect,
    store::{pack::Pack, players::PlayerChange},
    text::LevelText,
    tr,
};

pub struct Play {
    /// The solution of the level in this session is what the player has built.
    pub session: EditSession,
    pub origin: Origin,
    player: PlayerId,
    /// The level with the designer's solution. The sandbox has none.
    pub level: Option<Arc<Level>>,
    pub hoot: Hoot,
    aid: aid::Aid,
    attempt: Option<attempt::Attempt>,
    /// A win that progress has not been told of yet.
    new_win: Option<Solution>,
}

pub enum Origin {
    /// The level was taken from the designer's editor when that had this stamp.
    Playtest(u64),
    /// The level with this index in the pack.
    Pack(Arc<Pack>, usize, Variant),
    Sandbox,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    /// Starts the level with this index in the pack on show.
    Start(usize, Variant),
    Sandbox,
    /// Plays a file or a folder.
    Open(PathBuf),
    /// Shows a pack, and starts the level with this id.
    ShowPack(Arc<Pack>, Option<String>),
    /// Takes a garden into the sandbox.
    Visit(Box<Garden>),
    /// Opens the level in Design.
    Reveal,
    /// Lets the player with this number play.
    ChoosePlayer(u32),
    ChangePlayers(PlayerChange),
    RecallHint(usize),
    /// Lets Hoot take the step that he shows.
    TakeAdvice,
    /// Shows this tick of the attempt.
    Seek(Tick),
    EndCelebration,
    DismissTroubles,
}

impl Play {
    fn new(origin: Origin, level: Option<Arc<Level>>, garden: Garden) -> Play {
        let mut editor = match &level {
            Some(level) => Editor::new(level.with_solution(garden).into(), Actor::Player),
            None => Editor::new(garden.into(), Actor::Designer),
        };
        editor.tools.selects_first = true;
        Play {
            session: EditSession::new(editor),
            origin,
            player: PlayerId::default(),
            level,
            hoot: Hoot::default(),
            aid: aid::Aid::default(),
            attempt: None,
            new_win: None,
        }
    }

    /// A playtest of the designer's level as it is now. It keeps what still fits of the `old` one.
    pub(super) fn playtest(designer: &Editor, old: Option<Play>) -> Option<Play> {
        if old.as_ref().is_some_and(|old| matches!(old.origin, Origin::Playtest(stamp) if stamp == designer.stamp)) {
            return old;
        }
        let level = designer.trial.level.clone()?;
        let old = old.filter(|old| old.level.as_ref().is_some_and(|old| old.id == level.id));
        let garden = old
            .as_ref()
            .map_or(Garden::new(level.fixed.grid.size()), |old| carried_over(old.editor().own_garden(), &level));
        let mut play = Play::new(Origin::Playtest(designer.stamp), Some(level), garden);
        play.session.debugger = old.and_then(|old| old.session.debugger);
        Some(play)
    }

    pub fn editor(&self) -> &Editor {
        &self.session.editor
    }

    /// What the garden's progress is kept under. A playtest has none.
    pub fn progress_key(&self) -> Option<ProgressKey> {
        match &self.origin {
            Origin::Playtest(_) => None,
            Origin::Pack(pack, ..) => Some(progress::level_key(self.player, pack, self.level.as_ref()?)),
            Origin::Sandbox => Some(progress::sandbox_key(self.player)),
        }
    }

    /// Whether the garden comes with the program, so that its words and names have translations.
    pub fn is_built_in(&self) -> bool {
        match &self.origin {
            Origin::Pack(pack, ..) => pack.is_campaign(),
            Origin::Sandbox | Origin::Playtest(_) => false,
        }
    }

    pub fn text(&self) -> Option<LevelText<'_>> {
        Some(LevelText { level: self.level.as_ref()?, is_built_in: self.is_built_in() })
    }

    /// Whether Hoot has had a hand in the garden, or it was brought back and not built.
    pub fn is_aided(&self) -> bool {
        self.aid.is_given
    }

    /// Whether Hoot may look at the player's garden, once his written hints are given.
    pub fn hoot_solves(&self) -> bool {
        !matches!(&self.origin, Origin::Pack(pack, ..) if !pack.hoot_solves)
    }

    pub fn name(&self) -> String {
        self.text().map_or_else(|| tr!("play-sandbox"), LevelText::name)
    }

    /// A press ends the attempt on show, and a press on the cell that Hoot points at takes his step.
    pub(super) fn point(&mut self, pointer: Pointer) -> Result<(), Refusal> {
        if let Pointer::Press { cell, erases, .. } = pointer {
            self.end_attempt();
            if let HootMessage::How(step, _) = self.hoot.says(self.editor())
                && step.site().is_some_and(|site| site.cell == cell && site.garden == self.editor().scope().grid)
                && !erases
            {
                return self.take_advice();
            }
        }
        self.session.point(pointer)
    }

    pub(super) fn take_advice(&mut self) -> Result<(), Refusal> {
        let HootMessage::How(step, _) = self.hoot.says(self.editor()) else { return Ok(()) };
        let (grid, edit) = step.edit();
        self.session.editor.apply_in(grid, &edit, tr!("edit-advice"), None)?;
        self.session.editor.tools.selection = None;
        self.aid.give(&self.session.editor);
        Ok(())
    }

    /// Puts `garden` in the place of the player's, as one step that Undo calls `name`.
    pub(super) fn bring_back(&mut self, garden: Garden, name: String) -> Result<(), Refusal> {
        match &self.level {
            Some(level) => self.session.editor.apply(&Edit::SetSolution(carried_over(&garden, level)), name, None)?,
            None => self.session.editor.replace(garden.into(), name),
        }
        self.aid.give(&self.session.editor);
        Ok(())
    }

    pub(super) fn ask_hoot(&mut self, jobs: &Jobs) {
        self.end_attempt();
        if let Some(level) = &self.level {
            self.hoot.ask(&self.session.editor, level, self.hoot_solves(), jobs);
        }
    }

    /// The time at which Hoot will offer help if the player does nothing.
    pub(super) fn hoot_stirs_at(&self) -> Option<f64> {
        self.hoot.stirs_at().filter(|_| self.level.is_some() && self.attempt_state().is_none())
    }

    /// Plays the attempt on by `seconds` at the normal speed, and gives its sounds.
    pub(super) fn update(&mut self, seconds: f32, jobs: &Jobs) -> Vec<Effect> {
        let sounds = self.update_attempt(seconds, jobs);
        let is_watching = self.attempt.is_some();
        self.aid.follow(&self.session.editor);
        if let Some(level) = &self.level {
            self.hoot.keep_up(&self.session.editor, level, jobs);
        }
        if let Some(case) = self.hoot.update(self.session.editor.stamp, is_watching, jobs.platform().now())
            && !is_watching
        {
            self.session.case = case;
        }
        sounds
    }
}
