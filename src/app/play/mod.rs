//! A garden in a player's hands: a level from a shelf, the sandbox, or the designer's playtest.

mod hoot;
mod keeper;
mod shelf;
mod tending;

use std::{path::PathBuf, sync::Arc};

pub use hoot::{Hoot, Says, Wrong};
use itertools::Itertools;
pub use keeper::Keeper;
pub use shelf::{Chapter, Shelf, Shelved};
pub use tending::Tending;

use super::{Action, App, Dialog, FileAction, Intent, Mode, Seat, editor::Editor, files::or_error, prefs::put_first};
use crate::{
    core::{
        cell::{Cell, Size},
        document::{Document, Variant},
        edit::{Actor, Edit, Refusal},
        garden::Garden,
        level::Level,
        plot::{Plot, Role},
        progress::{Change, Record, carried_over},
        solve::Nudge,
    },
    sound::Effect,
    store::{self, Error},
    text::Told,
    tr,
};

/// What the sandbox's progress is stored under.
const SANDBOX: &str = "/sandbox";

pub struct Play {
    /// Its level's solution is the player's attempt.
    pub editor: Editor,
    pub origin: Origin,
    /// With the designer's solution. The sandbox has none.
    pub level: Option<Arc<Level>>,
    pub hoot: Hoot,
    /// With the player's stamp that it is about.
    tending: Option<(u64, Tending)>,
    /// The player's stamp that progress was last told of.
    kept: u64,
}

pub enum Origin {
    /// With the designer's stamp that the level was taken from.
    Playtest(u64),
    Shelf(Arc<Shelf>, usize, Variant),
    Sandbox,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    /// A level of the shelf on show.
    Start(usize, Variant),
    Sandbox,
    /// A file or a folder.
    Open(PathBuf),
    /// Shows a shelf, and starts the level with this id.
    Shelved(Arc<Shelf>, Option<String>),
    /// Takes a garden into the sandbox.
    Visit(Box<Garden>),
    /// Opens the level in Design.
    Reveal,
    RecallHint(usize),
    DismissTroubles,
}

impl Play {
    fn new(origin: Origin, level: Option<Arc<Level>>, garden: Garden) -> Play {
        let mut editor = match &level {
            Some(level) => Editor::new(Level { solution: garden, ..Level::clone(level) }.into(), Actor::Player),
            None => Editor::new(garden.into(), Actor::Designer),
        };
        editor.tools.selects_first = true;
        Play { kept: editor.stamp, editor, origin, level, hoot: Hoot::default(), tending: None }
    }

    /// A playtest has no progress.
    pub(super) fn record_id(&self) -> Option<String> {
        match &self.origin {
            Origin::Playtest(_) => None,
            Origin::Shelf(shelf, ..) => self.level.as_ref().map(|level| shelf.record_id(level)),
            Origin::Sandbox => Some(SANDBOX.to_owned()),
        }
    }

    /// The plot that Hoot shows on a cell of the grid in view.
    pub(super) fn ghost_at(&self, cell: Cell) -> Option<Plot> {
        let Says::How(Nudge::Place(site, plot) | Nudge::Turn(site, plot)) = self.hoot.says(&self.editor) else {
            return None;
        };
        (site.cell == cell && site.garden == self.editor.scope().grid).then(|| plot.clone())
    }

    pub fn told(&self) -> Option<Told<'_>> {
        let is_built_in = matches!(&self.origin, Origin::Shelf(shelf, ..) if shelf.path.is_none());
        Some(Told { level: self.level.as_ref()?, is_built_in })
    }

    pub fn name(&self) -> String {
        self.told().map_or_else(|| tr!("play-sandbox"), Told::name)
    }
}

impl App {
    /// The player's garden, if that is the one on show.
    pub fn play(&self) -> Option<&Play> {
        match self.seat {
            Seat::Design => None,
            Seat::Playtest => self.playtest.as_ref(),
            Seat::Game => self.game.as_ref(),
        }
    }

    pub(super) fn play_mut(&mut self) -> Option<&mut Play> {
        match self.seat {
            Seat::Design => None,
            Seat::Playtest => self.playtest.as_mut(),
            Seat::Game => self.game.as_mut(),
        }
    }

    /// Of the garden on show.
    pub fn record(&self) -> Option<&Record> {
        self.keeper.record(&self.play()?.record_id()?)
    }

    /// Of a level of the shelf on show.
    pub fn stars(&self, level: &Level) -> u8 {
        self.shelf.stars_of(level, &self.keeper)
    }

    pub fn chapters(&self) -> Vec<Chapter> {
        self.shelf.chapters(&self.keeper, self.prefs.settings.opens_everything)
    }

    /// Whether a level of the shelf on show has a thorny variant that is open.
    pub fn is_thorny_open(&self, level: &Shelved) -> bool {
        level.thorny.is_some() && (self.prefs.settings.opens_everything || self.stars(&level.plain) == 3)
    }

    fn open_levels(&self) -> Vec<usize> {
        self.chapters().into_iter().flat_map(|chapter| chapter.are_open).positions(|is_open| is_open).collect()
    }

    /// The first unsolved level that is open, from the one on show onwards and then from the start.
    pub fn next_level(&self) -> Option<usize> {
        let here = match self.game.as_ref().map(|game| &game.origin) {
            Some(Origin::Shelf(_, index, _)) => Some(*index),
            _ => None,
        };
        let others = self.open_levels().into_iter().filter(|index| Some(*index) != here);
        let unsolved = others.filter(|index| self.stars(&self.shelf.levels[*index].plain) == 0);
        unsolved.min_by_key(|index| Some(*index) < here)
    }

    pub(super) fn play_action(&mut self, action: PlayAction) {
        match action {
            PlayAction::Start(index, variant) => self.start_level(index, variant),
            PlayAction::Sandbox => {
                let garden = self.keeper.record(SANDBOX).and_then(|record| record.garden.clone());
                self.sit_down(Some(Play::new(
                    Origin::Sandbox,
                    None,
                    garden.unwrap_or(Garden::new(Size::clamped(14, 8))),
                )));
            }
            PlayAction::Open(path) => self.open_to_play(path, None),
            PlayAction::Shelved(shelf, level) => {
                self.sit_down(None);
                shelf.path.clone().into_iter().for_each(|path| put_first(&mut self.prefs.shelves, path));
                let only = (shelf.levels.len() == 1).then_some((0, Variant::Plain));
                let wanted = level.and_then(|id| shelf.find(&id)).or(only);
                self.shelf = shelf;
                wanted.into_iter().for_each(|(index, variant)| self.start_level(index, variant));
            }
            PlayAction::Visit(garden) => {
                self.play_action(PlayAction::Sandbox);
                let old = self.editor().whole().clone();
                if !old.is_empty() {
                    self.keeper.change(SANDBOX, Change::Retire(old));
                }
                self.editor_mut().replace(Document::from(*garden), tr!("edit-open"));
            }
            PlayAction::Reveal => {
                if let Some(Origin::Shelf(shelf, index, _)) = self.game.as_ref().map(|game| &game.origin) {
                    let level = &shelf.levels[*index];
                    let intent =
                        level.path.clone().map_or_else(|| Intent::Copy(Box::new(level.document.clone())), Intent::Open);
                    self.file_action(FileAction::Want(intent));
                }
            }
            PlayAction::RecallHint(hint) => self.play_mut().into_iter().for_each(|play| play.hoot.recall(hint)),
            PlayAction::DismissTroubles => self.keeper.troubles.clear(),
        }
    }

    /// Levels go on a shelf, and a garden into the sandbox.
    pub(super) fn open_to_play(&mut self, path: PathBuf, level: Option<String>) {
        let path = std::path::absolute(&path).unwrap_or(path);
        self.files.task = Some(self.jobs.start(move |worker| {
            let opened = || -> Result<PlayAction, Error> {
                match (!path.is_dir()).then(|| store::load(&path)).transpose()? {
                    Some(Document { puzzle: None, garden, .. }) => Ok(PlayAction::Visit(Box::new(garden))),
                    _ => Ok(PlayAction::Shelved(Arc::new(Shelf::load(&path, || worker.is_stopped())?), level)),
                }
            };
            or_error(opened().map(Action::Play))
        }));
    }

    /// A level that came as a share code is kept with the progress, so that it can be played again.
    pub(super) fn receive_to_play(&mut self, document: Document) {
        if document.puzzle.is_none() {
            return self.play_action(PlayAction::Visit(Box::new(document.garden)));
        }
        let shed = self.keeper.shed.clone();
        let keep = move || shed.keep_level(&document).map(|path| Action::Play(PlayAction::Open(path)));
        self.files.task = Some(self.jobs.start(move |_| or_error(keep())));
    }

    /// `None` shows the map.
    pub(super) fn sit_down(&mut self, game: Option<Play>) {
        self.keep_garden();
        (self.game, self.case) = (game, 0);
        self.take_seat(Mode::Play, Seat::Game);
    }

    fn start_level(&mut self, index: usize, variant: Variant) {
        let shelf = self.shelf.clone();
        let is_open = |level: &&Shelved| {
            self.open_levels().contains(&index) && (variant == Variant::Plain || self.is_thorny_open(level))
        };
        let Some(level) = shelf.levels.get(index).filter(is_open).and_then(|level| level.level(variant)).cloned()
        else {
            return;
        };
        self.keep_garden();
        let id = shelf.record_id(&level);
        let record = self.keeper.record(&id).cloned().unwrap_or_default();
        let stored = record.garden.unwrap_or_else(|| Garden::new(level.fixed.grid.size()));
        let garden = carried_over(&stored, &level);
        let is_cut = garden.plot_count() < stored.plot_count();
        if is_cut {
            self.keeper.change(&id, Change::Retire(stored));
            self.keeper.change(&id, Change::Garden(garden.clone()));
        }
        if record.fewest.is_some() {
            self.keeper.change(&id, Change::Recheck(level.clone()));
        }
        self.sit_down(Some(Play::new(Origin::Shelf(shelf, index, variant), Some(level), garden)));
        self.introduce_plots();
        if is_cut {
            self.tell(tr!("notice-level-changed"));
        }
    }

    fn introduce_plots(&mut self) {
        let Some(level) = self.game.as_ref().and_then(|game| game.level.clone()).filter(|_| self.dialog.is_none())
        else {
            return;
        };
        let fixed = level.fixed.grids().flat_map(|(_, grid)| grid.plots()).map(|(_, plot)| plot);
        let needs_showing = |plot: &&Plot| plot.end().is_none() && plot.role() != Role::Obstacle;
        let all = level.palette.iter().map(|entry| &entry.plot).chain(fixed).filter(needs_showing);
        let new = all.filter(|plot| self.prefs.met.insert(plot.name().to_owned())).cloned().collect_vec();
        if !new.is_empty() {
            self.dialog = Some(Dialog::Meet(new));
        }
    }

    /// Undo takes it back.
    pub(super) fn bring_back(&mut self, garden: Garden, name: String) -> Result<(), Refusal> {
        match self.editor().level().map(|level| carried_over(&garden, level)) {
            Some(garden) => self.editor_mut().apply(&Edit::SetSolution(garden), name, None)?,
            None => self.editor_mut().replace(garden.into(), name),
        }
        Ok(())
    }

    /// Keeps the player's level in step with the designer's.
    pub(super) fn prepare_playtest(&mut self) {
        let source = self.design.stamp;
        if self.playtest.as_ref().is_some_and(|play| matches!(play.origin, Origin::Playtest(stamp) if stamp == source))
        {
            return;
        }
        let old = self.playtest.take();
        self.playtest = self.design.trial.level.clone().map(|level| {
            let old = old.filter(|old| old.level.as_ref().is_some_and(|old| old.id == level.id));
            let garden =
                old.map_or(Garden::new(level.fixed.grid.size()), |old| carried_over(old.editor.own_garden(), &level));
            Play::new(Origin::Playtest(source), Some(level), garden)
        });
    }

    pub(super) fn write_progress_now(&mut self) {
        self.keep_garden();
        self.keeper.flush();
    }

    fn keep_garden(&mut self) {
        let Some(game) = self.game.as_mut().filter(|game| game.kept != game.editor.stamp) else { return };
        game.kept = game.editor.stamp;
        if let Some(id) = game.record_id() {
            self.keeper.change(&id, Change::Garden(game.editor.own_garden().clone()));
        }
    }

    pub(super) fn ask_hoot(&mut self) {
        self.stop_tending();
        let jobs = self.jobs.clone();
        if let Some(Play { hoot, editor, level: Some(level), .. }) = self.play_mut() {
            hoot.ask(editor, level, &jobs);
            self.sounds.push(Effect::Hoot);
        }
    }

    pub(super) fn update_play(&mut self) {
        if self.seat == Seat::Playtest {
            self.prepare_playtest();
        }
        if self.editor().tools.drag.is_none() {
            self.keep_garden();
        }
        self.keeper.update(&self.jobs);
        let (now, is_watching) = (self.now, self.shows_run());
        let case = self.play_mut().and_then(|play| play.hoot.update(play.editor.stamp, is_watching, now));
        self.case = case.filter(|_| !is_watching).unwrap_or(self.case);
    }
}
