//! What is open, selected and playing. Panes read this and queue actions, and it applies them in order. It draws nothing.

mod analysis;
mod backup;
mod cases;
mod clipboard;
pub mod commands;
pub mod debug;
mod editor;
mod export;
mod files;
mod job;
mod library;
mod live;
mod perform;
mod picker;
mod play;
mod prefs;
mod reload;
mod selection;
mod tools;

use std::{path::PathBuf, sync::Arc};

pub use analysis::AnalysisAction;
pub use clipboard::ClipboardAction;
pub use commands::Command;
use debug::{DebugAction, Debugger};
pub use editor::{Editor, Offer};
pub use export::{Export, ExportAction};
pub use files::{FileAction, Intent, Version, stem};
pub use job::Jobs;
use job::{Job, poll};
pub use library::LibraryAction;
pub use picker::Purpose;
pub use play::{Chapter, Hoot, Keeper, Origin, Play, PlayAction, Says, Shelf, Shelved, Tending, Wrong};
pub use prefs::{Place, Prefs, Settings};
pub use reload::Trouble;
pub use selection::Nudge;
pub use tools::{Drag, Pointer, Selection, Tool};

use crate::{
    core::{
        document::Variant,
        edit::{Actor, Change, Edit, Generator, Gesture, Layer, Refusal},
        fit::Site,
        garden::Garden,
        plot::Plot,
        sim::Progress,
    },
    sound::Effect,
    store, text, tr,
};

/// Each case of a Tend plays faster than the one before, up to this many times.
const MOST_HASTE: usize = 4;

/// Whose garden is on show. Debug keeps it as the mode before left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Design,
    /// The designer's level, with no progress kept.
    Playtest,
    /// A player's level, the sandbox or the map.
    Game,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    #[default]
    Design,
    Debug,
    Play,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Command(Command),
    Point(Pointer),
    /// `name` is what Undo will call it.
    Edit {
        edit: Edit,
        name: String,
        gesture: Option<Gesture>,
    },
    EndGesture,
    SetBrush(Plot),
    SetLayer(Layer),
    SetVariant(Variant),
    /// Text from the clipboard.
    Paste(String),
    Clipboard(ClipboardAction),
    GoTo(Vec<String>),
    Enter(String),
    Reveal(Site),
    ShowCase(usize),
    /// Opens Debug on what went wrong in a case.
    DebugCase(usize),
    Generate(Generator),
    /// Cases that were made from the level with this stamp, and how many inputs gave none.
    Generated(u64, Vec<crate::core::level::Case>, usize),
    Debug(DebugAction),
    SetSpeed(usize),
    File(FileAction),
    Library(LibraryAction),
    Play(PlayAction),
    BringBack(Box<Garden>),
    Analysis(AnalysisAction),
    Export(ExportAction),
    SetSettings(Settings),
    /// Goes to Design with no more questions.
    LeaveGame,
    SettleConflict {
        keep_mine: bool,
    },
    SettleRecovery {
        restore: bool,
    },
    Show(Dialog),
    CloseDialog,
}

impl Action {
    /// `name` is the key of what Undo will call it.
    pub fn edit(edit: Edit, name: &str) -> Action {
        Action::Edit { edit, name: tr!(name), gesture: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Unsaved(Intent),
    Error(store::Error),
    TypePath(Purpose),
    /// A save would replace a file that we have not seen.
    Replace(PathBuf, Purpose),
    Recover,
    RenameFile(PathBuf),
    Resize,
    Palette,
    Keys,
    Settings,
    HowToPlay,
    /// Plots that the player has not seen before.
    Meet(Vec<Plot>),
    /// Design would show the solution of the level being played.
    Reveal,
    PlayOrEdit(PathBuf),
    CopyCode,
    PasteCode,
}

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Copy(String),
    View(Command),
}

/// A line for the status bar, until the next action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
}

pub struct App {
    pub mode: Mode,
    pub design: Editor,
    pub seat: Seat,
    playtest: Option<Play>,
    game: Option<Play>,
    /// The levels that the map shows.
    pub shelf: Arc<Shelf>,
    pub keeper: Keeper,
    pub is_welcome: bool,
    /// The case on show.
    pub case: usize,
    pub debugger: Option<Debugger>,
    pub live: live::Live,
    pub analysis: analysis::Analysis,
    pub files: files::Files,
    pub reloader: reload::Reloader,
    pub backup: backup::Backup,
    pub library: library::Library,
    pub prefs: Prefs,
    pub dialog: Option<Dialog>,
    next_dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub requests: Vec<Request>,
    /// For the window to play, once a frame.
    pub sounds: Vec<Effect>,
    pub is_quitting: bool,
    pub jobs: Jobs,
    generating: Option<Job<Action>>,
    clipboard: Option<Job<Action>>,
    exporting: Option<Job<Action>>,
    exported: f32,
    /// Seconds, on any clock.
    now: f64,
}

impl App {
    /// `data` is the folder for progress and recovery copies.
    pub fn new(jobs: Jobs, data: PathBuf, prefs: Prefs) -> App {
        let keeper = Keeper::new(&data);
        let (design, backup) = (Editor::new(files::blank_garden(), Actor::Designer), backup::Backup::new(data));
        App {
            mode: Mode::Design,
            files: files::Files { saved: Some(design.history().revision()), ..Default::default() },
            design,
            seat: Seat::Design,
            playtest: None,
            game: None,
            shelf: Shelf::campaign(),
            keeper,
            is_welcome: false,
            analysis: Default::default(),
            case: 0,
            debugger: None,
            live: Default::default(),
            reloader: Default::default(),
            dialog: backup.left_behind.as_ref().map(|_| Dialog::Recover),
            backup,
            library: Default::default(),
            prefs,
            next_dialog: None,
            notice: None,
            requests: Vec::new(),
            is_quitting: false,
            jobs,
            sounds: Vec::new(),
            generating: None,
            clipboard: None,
            exporting: None,
            exported: 0.0,
            now: 0.0,
        }
    }

    /// As on a desktop with no dialog service.
    pub fn with_typed_paths(mut self) -> App {
        self.files.typed_paths = true;
        self
    }

    /// The editor on show: the designer's, or the player's.
    pub fn editor(&self) -> &Editor {
        self.play().map_or(&self.design, |play| &play.editor)
    }

    fn editor_mut(&mut self) -> &mut Editor {
        match (self.seat, &mut self.playtest, &mut self.game) {
            (Seat::Playtest, Some(play), _) | (Seat::Game, _, Some(play)) => &mut play.editor,
            _ => &mut self.design,
        }
    }

    fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, is_refusal: false });
    }

    fn refuse(&mut self, text: String) {
        self.notice = Some(Notice { text, is_refusal: true });
        self.sounds.push(Effect::Refuse);
    }

    pub fn act(&mut self, action: Action) {
        let is_deliberate = !matches!(
            action,
            Action::EndGesture
                | Action::Point(Pointer::Release | Pointer::DragTo(_))
                | Action::Debug(DebugAction::Window(_))
                | Action::Export(ExportAction::Drawn(_))
        );
        let was_refused = self.notice.take_if(|_| is_deliberate).is_some_and(|notice| notice.is_refusal);
        if was_refused && matches!(action, Action::Command(Command::Save | Command::SaveAs)) {
            // A field must not go on showing what was refused, as if that were saved.
            self.editor_mut().epoch = editor::fresh_stamp();
        }
        let view = |editor: &Editor| (editor.id, editor.scope().variant, editor.trail.clone());
        let (before, stamp, grid) = (view(self.editor()), self.editor().stamp, self.editor().ground.grid.clone());
        if let Err(refusal) = self.apply(action) {
            self.refuse(text::refusal(&refusal));
        }
        if self.editor().stamp != stamp && view(self.editor()) == before {
            self.sounds.extend(Effect::of_edit(&grid, &self.editor().ground.grid));
        }
    }

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Command(command) => self.perform(command)?,
            Action::Point(pointer) => self.point(pointer)?,
            Action::Edit { edit, name, gesture } => self.editor_mut().apply(&edit, name, gesture)?,
            Action::EndGesture if self.editor().tools.drag.is_some() => {}
            Action::EndGesture => self.editor_mut().end_gesture(),
            Action::SetBrush(plot) => {
                let tools = &mut self.editor_mut().tools;
                (tools.brush, tools.tool, tools.holding) = (Some(plot), Tool::Brush, None);
            }
            Action::SetLayer(layer) => self.design.set_layer(layer),
            Action::SetVariant(variant) => self.design.set_variant(variant),
            Action::Clipboard(action) => self.clipboard_action(action),
            Action::Paste(text) => self.paste(text),
            Action::GoTo(trail) => self.editor_mut().go_to(trail),
            Action::Enter(name) => self.editor_mut().enter(&name)?,
            Action::Reveal(site) => {
                self.editor_mut().go_to(site.garden.into_iter().collect());
                self.editor_mut().tools.selection = Some(Selection::at(site.cell));
            }
            Action::ShowCase(case) => {
                self.case = case;
                self.stop_tending();
            }
            Action::DebugCase(case) => {
                self.case = case;
                self.show_mode(Mode::Debug);
                self.debug_action(DebugAction::ExplainResult);
            }
            Action::Generate(generator) => self.generate(generator),
            Action::Generated(stamp, cases, left_out) if stamp == self.design.stamp => {
                self.add_cases(cases, left_out)?
            }
            Action::Generated(..) => {}
            Action::Debug(action) => self.debug_action(action),
            Action::SetSpeed(speed) => self.prefs.speed = speed,
            Action::File(action) => self.file_action(action),
            Action::Library(action) => self.library_action(action),
            Action::Play(action) => self.play_action(action),
            Action::BringBack(garden) => self.bring_back(*garden, tr!("edit-bring-back"))?,
            Action::Analysis(action) => self.analysis_action(action)?,
            Action::Export(action) => self.export_action(action),
            Action::SetSettings(settings) => self.change_settings(settings),
            Action::LeaveGame => self.take_seat(Mode::Design, Seat::Design),
            Action::SettleConflict { keep_mine } => self.settle_conflict(keep_mine),
            Action::SettleRecovery { restore } => self.settle_recovery(restore),
            // The question about unsaved work comes first.
            Action::Show(dialog) if self.dialog == Some(Dialog::Recover) => self.next_dialog = Some(dialog),
            Action::Show(dialog) => self.dialog = Some(dialog),
            Action::CloseDialog => self.dialog = self.next_dialog.take(),
        }
        Ok(())
    }

    fn point(&mut self, pointer: Pointer) -> Result<(), Refusal> {
        if let Pointer::Press { cell, weeds, .. } = pointer {
            self.stop_tending();
            // The click that sends the solver's ghost away does not edit what it hid.
            if self.mode == Mode::Design && self.analysis.ghost.take().is_some() {
                return Ok(());
            }
            if let Some(plot) = self.play().and_then(|play| play.ghost_at(cell)).filter(|_| !weeds) {
                let name = tr!("edit-place", plot = text::plot_noun(&plot));
                return self.editor_mut().apply(&Edit::Plant(vec![Change::put(cell, plot)]), name, None);
            }
        }
        self.editor_mut().point(pointer)
    }

    /// Takes in what background work has found, and moves playback on to `now`, in seconds.
    pub fn update(&mut self, now: f64) {
        // After a pause, or a frame that took long, playback goes on from where it was.
        let elapsed = (now - std::mem::replace(&mut self.now, now)).clamp(0.0, 0.1) as f32;
        let jobs = [
            &mut self.files.dialog,
            &mut self.files.task,
            &mut self.files.saving,
            &mut self.generating,
            &mut self.clipboard,
            &mut self.exporting,
        ];
        jobs.map(poll).into_iter().flatten().for_each(|action| self.act(action));
        self.follow_file();
        self.update_play();
        self.case = self.case.min(self.editor().trial.cases.len().saturating_sub(1));
        if self.mode == Mode::Design {
            self.live.update(&self.design, self.case, self.prefs.overlay, &self.jobs);
            // The cases' results come first.
            let waits = self.design.tools.drag.is_some() || self.live.progress().is_some();
            self.analysis.update(&self.design, self.prefs.settings.searches, waits, &self.jobs);
            self.list_folder();
        }
        if self.shows_run() {
            self.prepare_debugger();
            let haste = if self.mode == Mode::Play { (self.case + 1).min(MOST_HASTE) } else { 1 };
            let speed = debug::SPEEDS.get(self.prefs.speed).copied().unwrap_or(1.0) * haste as f32;
            if let Some(debugger) = &mut self.debugger {
                debugger.update(elapsed, speed, self.mode == Mode::Debug);
                self.sounds.append(&mut debugger.sounds);
            }
            self.follow_tending();
        }
        self.back_up();
    }

    /// Whether the board shows a run, and not a garden at rest.
    pub fn shows_run(&self) -> bool {
        self.mode == Mode::Debug || (self.mode == Mode::Play && self.tending().is_some())
    }

    /// Seconds until the next frame is needed, if nothing else happens.
    pub fn next_frame(&self) -> Option<f64> {
        let is_playing = self.shows_run() && self.debugger.as_ref().is_some_and(|debugger| debugger.is_playing);
        let stir =
            self.play().filter(|play| play.level.is_some() && !self.shows_run()).and_then(|play| play.hoot.stirs_at());
        let due = [self.backup.due, stir].into_iter().flatten().map(|due| (due - self.now).max(0.05));
        due.chain(is_playing.then_some(0.0)).chain(self.progress().map(|_| 0.1)).reduce(f64::min)
    }

    /// Of long work that can be stopped.
    pub fn progress(&self) -> Option<Progress> {
        match self.mode {
            Mode::Design => self.generating.as_ref().map(Job::progress).or(self.live.progress()),
            _ => self.debugger.as_ref().filter(|_| self.shows_run())?.progress(),
        }
    }

    fn stop(&mut self) {
        self.generating = None;
        self.live.stop();
        self.debugger.iter_mut().for_each(Debugger::stop);
    }

    /// What a click on a mode's tab does.
    fn show_mode(&mut self, mode: Mode) {
        let is_in_level = self.seat == Seat::Game && self.game.as_ref().is_some_and(|game| game.level.is_some());
        match mode {
            Mode::Design if is_in_level => self.dialog = Some(Dialog::Reveal),
            Mode::Play if self.seat == Seat::Design => self.take_seat(mode, Seat::Game),
            Mode::Play | Mode::Debug if mode == Mode::Play || self.play().is_some() => self.take_seat(mode, self.seat),
            _ => self.take_seat(mode, Seat::Design),
        }
    }

    fn take_seat(&mut self, mode: Mode, seat: Seat) {
        self.editor_mut().tools.drag = None;
        if mode != Mode::Debug {
            self.stop_tending();
        }
        if mode != Mode::Design {
            self.analysis.stop_endless_searches();
        }
        self.debugger.iter_mut().for_each(|debugger| (debugger.is_playing, debugger.stops_at_fault) = (false, false));
        (self.mode, self.seat, self.is_welcome) = (mode, seat, false);
        if seat == Seat::Playtest {
            self.prepare_playtest();
        }
    }

    fn tend(&mut self) {
        if self.mode == Mode::Play {
            return self.tend_attempt(Command::Tend);
        }
        self.show_mode(Mode::Debug);
        self.debug_action(DebugAction::PlayFromStart);
    }

    fn prepare_debugger(&mut self) {
        let old = self.debugger.take().filter(|debugger| debugger.subject == self.editor().id);
        let mut debugger = old.unwrap_or_else(|| Debugger::new(self.editor(), self.case, &self.jobs));
        debugger.follow(self.editor(), self.case);
        self.debugger = Some(debugger);
    }

    fn debug_action(&mut self, action: DebugAction) {
        self.prepare_debugger();
        self.debugger.iter_mut().for_each(|debugger| debugger.act(action.clone()));
    }
}
