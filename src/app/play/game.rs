//! The player's side of the app: the pack on show, the garden being played, and the progress that is kept of it.

use std::{path::PathBuf, sync::Arc};

use itertools::Itertools;

use super::{
    Celebration, Origin, Play, PlayAction,
    players::CollectedWork,
    progress::{self, ProgressCache},
};
use crate::{
    app::{
        Action, Dialog, Feedback, FileAction, Job, JobFailure, Jobs, Prefs, Screen, Subject,
        job::{poll, poll_or_report},
    },
    core::{
        cell::Size,
        document::Variant,
        garden::Garden,
        lesson::Lesson,
        level::Level,
        plot::{Plot, Role},
        progress::{ProgressChange, carried_over},
    },
    platform::Storage,
    store::{
        self, AnyFile, Error, FileSort,
        pack::Pack,
        players::{Player, Players},
    },
    tr,
};

pub struct Game {
    /// The levels that the map shows.
    pub pack: Arc<Pack>,
    pub progress: ProgressCache,
    pub play: Option<Play>,
    pub players: Players,
    pub player: Player,
    /// What the player would hand in, as it was last collected.
    pub work: Option<CollectedWork>,
    pub(super) collecting: Option<Job<CollectedWork>>,
    pub celebration: Option<Celebration>,
    /// The index of the chapter that the map celebrated last, so that it does not do so twice.
    pub(super) last_celebrated: Option<usize>,
    /// How many chapters were open when the player last left the map.
    pub(super) chapters_open_before: Option<usize>,
    /// The editor's stamp that progress was last told of.
    kept_stamp: u64,
    /// The garden that this window last saw in the record, or put there.
    kept_garden: Option<Garden>,
    loading: Option<Job<Action>>,
}

/// Reads a file or a folder to play. Levels make a pack, and a garden goes into the sandbox.
async fn read_to_play(storage: &dyn Storage, path: PathBuf, level: Option<String>) -> Result<PlayAction, Error> {
    let mut folder = storage.resolve(&path);
    if !storage.is_folder(&path) {
        match AnyFile::load(storage, &path)? {
            AnyFile::Manifest(_) => drop(folder.pop()),
            file => {
                return to_play(storage, file, Some(folder), level)
                    .map_err(|error| Error { path: error.path.or(Some(path)), ..error });
            }
        }
    }
    let pack = Pack::of_folder(storage, &folder).await?;
    if pack.levels.is_empty() {
        return Err(store::ErrorKind::NoLevels.in_file(&folder));
    }
    Ok(PlayAction::ShowPack(Arc::new(pack), level))
}

/// What to do with a file, or with what a code held. Handouts, and levels that have no file, are stored with the progress,
/// so that they can be played again.
fn to_play(
    storage: &dyn Storage,
    file: AnyFile,
    path: Option<PathBuf>,
    level: Option<String>,
) -> Result<PlayAction, Error> {
    let pack = match file {
        AnyFile::Document(document) if document.is_garden() => return Ok(PlayAction::Visit(Box::new(document.garden))),
        AnyFile::Document(document) => {
            let path = path.map_or_else(|| store::progress::keep_received_level(storage, &document), Ok)?;
            Pack::of_file(storage.resolve(&path), document)
        }
        AnyFile::Handout(handout) if handout.levels().next().is_none() => return Err(store::ErrorKind::NoLevels.into()),
        AnyFile::Handout(handout) => {
            let kept = store::progress::keep_handout(storage, &handout);
            Pack::of_handout(Some(kept.or_else(|error| path.ok_or(error))?), handout)
        }
        other @ (AnyFile::Season(_) | AnyFile::Plan(..) | AnyFile::Manifest(_) | AnyFile::HandIn(_)) => {
            return Err(other.is_not(FileSort::Document));
        }
    };
    Ok(PlayAction::ShowPack(Arc::new(pack), level))
}

/// The plots of a level that the player has not `met` yet. From now on they count as met.
fn new_plots(level: &Level, met: &mut std::collections::BTreeSet<String>) -> Vec<Plot> {
    let fixed = level.fixed.grids().flat_map(|(_, grid)| grid.plots()).map(|(_, plot)| plot);
    let needs_showing = |plot: &&Plot| plot.end().is_none() && plot.role() != Role::Obstacle;
    let all = level.parts.palette.iter().map(|entry| &entry.plot).chain(fixed).filter(needs_showing);
    all.filter(|plot| met.insert(plot.name().to_owned())).cloned().collect_vec()
}

impl Game {
    pub(in crate::app) fn new(player: u32, jobs: &Jobs) -> Game {
        let mut game = Game {
            pack: store::campaign::pack(),
            players: Players::default(),
            player: Player::default(),
            work: None,
            collecting: None,
            celebration: None,
            last_celebrated: None,
            chapters_open_before: None,
            progress: ProgressCache::new(jobs),
            play: None,
            kept_stamp: 0,
            kept_garden: None,
            loading: None,
        };
        game.read_players(jobs.storage());
        game.player = game.players.get(player);
        game
    }

    /// The screen that shows the game as it stands.
    pub(in crate::app) fn screen(&self) -> Screen {
        if self.play.is_some() { Screen::Edit(Subject::Game) } else { Screen::Map }
    }

    /// Starts to read a file or a folder, to play the level with this id if there is one.
    pub(in crate::app) fn load(&mut self, path: PathBuf, level: Option<String>, jobs: &Jobs) {
        self.loading = Some(jobs.start(|worker| async move {
            Some(Action::or_error(read_to_play(worker.platform.storage(), path, level).await.map(Action::Play)))
        }));
    }

    /// Plays what a share code held.
    pub(in crate::app) fn receive(&mut self, file: AnyFile, jobs: &Jobs) {
        self.loading =
            Some(jobs.run(move |storage| Action::or_error(to_play(storage, file, None, None).map(Action::Play))));
    }

    pub(in crate::app) fn poll_loading(&mut self) -> Option<Result<Action, JobFailure>> {
        poll(&mut self.loading)
    }

    /// Shows a pack, and starts the level with the id `level` or the pack's only level.
    pub(in crate::app) fn show_pack(
        &mut self,
        pack: Arc<Pack>,
        level: Option<&str>,
        storage: &dyn Storage,
        prefs: &mut Prefs,
        feedback: &mut Feedback,
    ) {
        self.leave_level();
        if let Some(path) = &pack.path {
            prefs.note_played(path, &pack);
            self.progress.inherit_records(self.player.id(), &pack, storage);
        }
        let only = (pack.levels.len() == 1 && pack.id.is_empty()).then_some((0, Variant::Plain));
        let wanted = level.and_then(|id| pack.find(id)).or(only);
        self.pack = pack;
        self.celebration = None;
        self.last_celebrated = None;
        self.chapters_open_before = None;
        if let Some((index, variant)) = wanted {
            self.start_level(index, variant, prefs, feedback);
        }
    }

    pub(in crate::app) fn leave_level(&mut self) {
        self.keep_progress();
        self.play = None;
    }

    /// Starts `play`, whose garden came from its record.
    fn start(&mut self, mut play: Play) {
        play.player = self.player.id();
        self.kept_stamp = play.editor().stamp;
        let record = play.progress_key().and_then(|key| self.progress.record(&key));
        self.kept_garden = record.and_then(|record| record.garden.clone());
        if record.is_some_and(|record| record.is_aided) {
            play.aid.give(&play.session.editor);
        }
        self.celebration = None;
        self.play = Some(play);
    }

    pub(in crate::app) fn start_sandbox(&mut self) {
        self.leave_level();
        let garden =
            self.progress.record(&progress::sandbox_key(self.player.id())).and_then(|record| record.garden.clone());
        self.start(Play::new(Origin::Sandbox, None, garden.unwrap_or(Garden::new(Size::clamped(14, 8)))));
    }

    /// Keeps the garden on show among the earlier ones, since another is about to take its place.
    pub(in crate::app) fn put_garden_aside(&mut self) {
        let Some((play, key)) = self.play.as_ref().and_then(|play| Some((play, play.progress_key()?))) else { return };
        let garden = play.editor().own_garden();
        let best =
            self.progress.record(&key).into_iter().flat_map(|record| record.fewest.iter().chain(&record.fastest));
        if !garden.is_empty() && !best.map(|best| &best.additions).contains(&garden) {
            self.progress.change(&key, ProgressChange::Retire(garden.clone()));
        }
    }

    /// Puts `garden` into the sandbox. What was there joins the earlier gardens.
    pub(in crate::app) fn visit(&mut self, garden: Garden) {
        self.start_sandbox();
        self.put_garden_aside();
        if let Some(play) = &mut self.play {
            play.session.editor.replace(garden.into(), tr!("edit-open"));
        }
    }

    /// Starts a level of the pack on show if it is open, and says whether it was.
    pub(in crate::app) fn start_level(
        &mut self,
        index: usize,
        variant: Variant,
        prefs: &mut Prefs,
        feedback: &mut Feedback,
    ) -> bool {
        let pack = self.pack.clone();
        let Some(entry) = pack.levels.get(index).filter(|_| self.open_levels(&prefs.settings).contains(&index)) else {
            return false;
        };
        let is_open = variant == Variant::Plain || self.is_thorny_open(entry, &prefs.settings);
        let Some(level) = entry.level(variant).filter(|_| is_open).cloned() else { return false };
        self.leave_level();
        let key = self.key_of(&level);
        let record = self.progress.record(&key).cloned().unwrap_or_default();
        let stored = record.garden.unwrap_or_else(|| Garden::new(level.fixed.grid.size()));
        let garden = carried_over(&stored, &level);
        if garden.plot_count() < stored.plot_count() {
            self.progress.change(&key, ProgressChange::Retire(stored.clone()));
            self.progress.change(&key, ProgressChange::Garden { new: garden.clone(), replaces: Some(stored) });
            feedback.tell(tr!("notice-level-changed"));
        }
        if record.fewest.is_some() {
            self.progress.change(&key, ProgressChange::Recheck(level.clone()));
        }
        self.chapters_open_before = self.chapters_open_before.or(Some(self.open_chapters(&prefs.settings)));
        prefs.last_level = Some(entry.plain.id.clone());
        let place_in_campaign = pack.is_campaign().then_some(index);
        let met = prefs.met_by(self.player.id());
        for lesson in Lesson::ALL {
            if !met.contains(lesson.name()) && lesson.is_due(&level, place_in_campaign) {
                met.insert(lesson.name().to_owned());
                feedback.ask(Dialog::Lesson(lesson));
            }
        }
        let plots = new_plots(&level, met);
        // In the very first level, a hand shows what to do.
        if !plots.is_empty() && place_in_campaign != Some(0) {
            feedback.ask(Dialog::Meet(plots));
        }
        self.start(Play::new(Origin::Pack(pack.clone(), index, variant), Some(level), garden));
        true
    }

    /// The action that opens the level being played in Design.
    pub(in crate::app) fn way_to_design(&self) -> Option<FileAction> {
        let Origin::Pack(pack, index, _) = &self.play.as_ref()?.origin else { return None };
        let level = pack.levels.get(*index)?;
        Some(
            level.path.clone().map_or_else(|| FileAction::OpenCopy(Box::new(level.document.clone())), FileAction::Open),
        )
    }

    /// Tells progress of the player's edits and wins.
    fn keep_progress(&mut self) {
        let Some(play) = &mut self.play else { return };
        let Some(key) = play.progress_key() else { return };
        let mut changes = Vec::new();
        play.aid.follow(&play.session.editor);
        if std::mem::replace(&mut self.kept_stamp, play.editor().stamp) != self.kept_stamp {
            let new = play.editor().own_garden().clone();
            changes.push(ProgressChange::Garden { replaces: self.kept_garden.replace(new.clone()), new });
        }
        if let Some((level, win)) = play.level.clone().zip(play.new_win.take()) {
            changes.push(ProgressChange::Win(level, win));
            changes.extend((!play.is_aided()).then_some(ProgressChange::WinUnaided));
        }
        let was_aided = self.progress.record(&key).is_some_and(|record| record.is_aided);
        if play.level.is_some() && !changes.is_empty() && was_aided != play.is_aided() {
            changes.push(ProgressChange::SetAided(play.is_aided()));
        }
        if let Origin::Pack(pack, index, _) = &play.origin
            && !changes.is_empty()
        {
            let file = pack.levels.get(*index).and_then(|level| level.played_file());
            let is_known = self.progress.record(&key).is_some_and(|record| record.file == file);
            changes.extend(file.filter(|_| !is_known).map(ProgressChange::PlayedOn));
        }
        for change in changes {
            self.progress.change(&key, change);
        }
    }

    /// Shows what another window has built in the garden on show. Undo brings back what was here.
    fn follow_other_windows(&mut self, feedback: &mut Feedback) {
        let Some(play) = &mut self.play else { return };
        let stored = play.progress_key().and_then(|key| self.progress.record(&key)?.garden.clone());
        let Some(garden) = stored.filter(|stored| Some(stored) != self.kept_garden.as_ref()) else { return };
        if play.bring_back(garden.clone(), tr!("edit-other-window")).is_ok() {
            self.kept_stamp = play.editor().stamp;
            self.kept_garden = Some(garden);
            feedback.tell(tr!("notice-other-window"));
        }
    }

    pub(in crate::app) fn update(&mut self, jobs: &Jobs, feedback: &mut Feedback) {
        if let Some(work) = poll_or_report(&mut self.collecting) {
            self.work = Some(work);
        }
        // A stroke is kept once, when it ends, and is never cut in half.
        if self.play.as_ref().is_some_and(|play| play.editor().tools.drag.is_some()) {
            return;
        }
        self.keep_progress();
        if self.progress.update(jobs) {
            self.follow_other_windows(feedback);
        }
    }

    /// Writes all progress on this thread, and says whether that worked.
    pub(in crate::app) fn write_progress_now(&mut self, jobs: &Jobs) -> bool {
        self.keep_progress();
        self.progress.flush(jobs.storage())
    }
}
