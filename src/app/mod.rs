//! What is open, selected and playing. Panes read this and queue actions, and it applies them in order. It draws nothing.

mod backup;
pub mod commands;
pub mod debug;
mod editor;
mod files;
mod job;
mod library;
mod live;
mod perform;
mod picker;
mod play;
mod reload;
mod selection;
mod tools;

use std::{path::PathBuf, sync::Arc};

pub use commands::Command;
use debug::{DebugAction, Debugger};
pub use editor::{Editor, Offer};
pub use files::{FileAction, Intent, Version, stem};
pub use job::Jobs;
use job::{Job, poll};
pub use library::LibraryAction;
pub use picker::Purpose;
pub use play::{Play, Tending};
pub use reload::Trouble;
pub use selection::Nudge;
use serde::{Deserialize, Serialize};
pub use tools::{Drag, Pointer, Selection, Tool};

use crate::{
    core::{
        document::Variant,
        edit::{self, Actor, Edit, Generator, Gesture, Layer, Refusal},
        fit::Site,
        level::Level,
        limits,
        plot::Plot,
        sim::Progress,
    },
    store, text, tr,
};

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
    Replace(PathBuf, Option<Intent>),
    Recover,
    RenameFile(PathBuf),
    Resize,
    Palette,
    Keys,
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

/// What is remembered from one start to the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    pub recent: Vec<PathBuf>,
    pub overlay: bool,
    /// An index into [`debug::SPEEDS`].
    pub speed: usize,
}

impl Default for Prefs {
    fn default() -> Prefs {
        Prefs { recent: Vec::new(), overlay: false, speed: debug::NORMAL_SPEED }
    }
}

pub struct App {
    pub mode: Mode,
    pub design: Editor,
    pub play: Option<Play>,
    /// Whether the player's attempt is on show. Debug keeps it as the mode before left it.
    is_attempt: bool,
    /// The case on show.
    pub case: usize,
    pub debugger: Option<Debugger>,
    pub live: live::Live,
    pub files: files::Files,
    pub reloader: reload::Reloader,
    pub backup: backup::Backup,
    pub library: library::Library,
    pub prefs: Prefs,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub requests: Vec<Request>,
    pub is_quitting: bool,
    pub jobs: Jobs,
    generating: Option<Job<Action>>,
    /// Seconds, on any clock.
    now: f64,
}

impl App {
    /// `data` is the folder for recovery copies.
    pub fn new(jobs: Jobs, data: PathBuf, prefs: Prefs) -> App {
        let (design, backup) = (Editor::new(files::blank_garden(), Actor::Designer), backup::Backup::new(data));
        App {
            mode: Mode::Design,
            files: files::Files { saved: Some(design.history().revision()), ..Default::default() },
            design,
            play: None,
            is_attempt: false,
            case: 0,
            debugger: None,
            live: Default::default(),
            reloader: Default::default(),
            dialog: backup.left_behind.as_ref().map(|_| Dialog::Recover),
            backup,
            library: Default::default(),
            prefs,
            notice: None,
            requests: Vec::new(),
            is_quitting: false,
            jobs,
            generating: None,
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
        self.play.as_ref().filter(|_| self.is_attempt).map_or(&self.design, |play| &play.editor)
    }

    fn editor_mut(&mut self) -> &mut Editor {
        self.play.as_mut().filter(|_| self.is_attempt).map_or(&mut self.design, |play| &mut play.editor)
    }

    fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, is_refusal: false });
    }

    fn refuse(&mut self, text: String) {
        self.notice = Some(Notice { text, is_refusal: true });
    }

    pub fn act(&mut self, action: Action) {
        let is_deliberate = !matches!(
            action,
            Action::EndGesture
                | Action::Point(Pointer::Release | Pointer::DragTo(_))
                | Action::Debug(DebugAction::Window(_))
        );
        self.notice.take_if(|_| is_deliberate);
        if let Err(refusal) = self.apply(action) {
            self.refuse(text::refusal(&refusal));
        }
    }

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Command(command) => self.perform(command)?,
            Action::Point(pointer) => {
                self.play
                    .iter_mut()
                    .filter(|_| matches!(pointer, Pointer::Press { .. }))
                    .for_each(|play| play.set_tending(None));
                self.editor_mut().point(pointer)?;
            }
            Action::Edit { edit, name, gesture } => self.editor_mut().apply(&edit, name, gesture)?,
            Action::EndGesture if self.editor().tools.drag.is_some() => {}
            Action::EndGesture => self.editor_mut().end_gesture(),
            Action::SetBrush(plot) => {
                let tools = &mut self.editor_mut().tools;
                (tools.brush, tools.tool, tools.holding) = (Some(plot), Tool::Brush, None);
            }
            Action::SetLayer(layer) => self.design.set_layer(layer),
            Action::SetVariant(variant) => self.design.set_variant(variant),
            Action::Paste(text) => self.paste(&text),
            Action::GoTo(trail) => self.editor_mut().go_to(trail),
            Action::Enter(name) => self.editor_mut().enter(&name)?,
            Action::Reveal(site) => {
                self.editor_mut().go_to(site.garden.into_iter().collect());
                self.editor_mut().tools.selection = Some(Selection::at(site.cell));
            }
            Action::ShowCase(case) => {
                self.case = case;
                self.play.iter_mut().for_each(|play| play.set_tending(None));
            }
            Action::DebugCase(case) => {
                self.case = case;
                self.set_mode(Mode::Debug);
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
            Action::SettleConflict { keep_mine } => self.settle_conflict(keep_mine),
            Action::SettleRecovery { restore } => self.settle_recovery(restore),
            Action::Show(dialog) => self.dialog = Some(dialog),
            Action::CloseDialog => self.dialog = None,
        }
        Ok(())
    }

    /// Takes in what background work has found, and moves playback on to `now`, in seconds.
    pub fn update(&mut self, now: f64) {
        // After a pause, or a frame that took long, playback goes on from where it was.
        let elapsed = (now - std::mem::replace(&mut self.now, now)).clamp(0.0, 0.1) as f32;
        let done = [poll(&mut self.files.dialog), poll(&mut self.files.task), poll(&mut self.generating)];
        done.into_iter().flatten().for_each(|action| self.act(action));
        self.follow_file();
        if self.is_attempt {
            self.prepare_play();
        }
        self.case = self.case.min(self.editor().trial.cases.len().saturating_sub(1));
        if self.mode == Mode::Design {
            self.live.update(&self.design, self.case, &self.jobs);
            self.list_folder();
        }
        if self.shows_run() {
            self.prepare_debugger();
            let speed = debug::SPEEDS.get(self.prefs.speed).copied().unwrap_or(1.0);
            self.debugger.iter_mut().for_each(|debugger| debugger.update(elapsed, speed, self.mode == Mode::Debug));
            self.follow_tending();
        }
        self.back_up();
    }

    /// Whether the board shows a run, and not a garden at rest.
    pub fn shows_run(&self) -> bool {
        self.mode == Mode::Debug
            || (self.mode == Mode::Play && self.play.as_ref().is_some_and(|play| play.tending().is_some()))
    }

    /// Seconds until the next frame is needed, if nothing else happens.
    pub fn next_frame(&self) -> Option<f64> {
        let is_playing = self.shows_run() && self.debugger.as_ref().is_some_and(|debugger| debugger.is_playing);
        let backup = self.backup.due.map(|due| (due - self.now).max(0.05));
        [is_playing.then_some(0.0), self.progress().map(|_| 0.1), backup].into_iter().flatten().reduce(f64::min)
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

    fn set_mode(&mut self, mode: Mode) {
        self.editor_mut().tools.drag = None;
        self.play.iter_mut().filter(|_| mode != Mode::Debug).for_each(|play| play.set_tending(None));
        self.debugger.iter_mut().for_each(|debugger| (debugger.is_playing, debugger.stops_at_fault) = (false, false));
        self.is_attempt = mode == Mode::Play || (mode == Mode::Debug && self.is_attempt);
        self.mode = mode;
        if self.is_attempt {
            self.prepare_play();
        }
    }

    fn tend(&mut self) {
        if self.mode == Mode::Play {
            return self.tend_attempt();
        }
        self.set_mode(Mode::Debug);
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

    fn paste(&mut self, text: &str) {
        match store::decode(text.as_bytes()).and_then(|text| store::from_text(&text)) {
            _ if !self.is_enabled(Command::Paste) => {}
            Ok(document) => {
                self.editor_mut().tools.holding = Some(document.runnable(Variant::Plain));
                self.tell(tr!("notice-holding"));
            }
            Err(error) => self.refuse(tr!("notice-not-plots", error = error.to_string())),
        }
    }

    fn generate(&mut self, generator: Generator) {
        let (trial, stamp) = (self.design.trial.clone(), self.design.stamp);
        let base = trial.cases.get(self.case).cloned().unwrap_or_else(|| self.design.draft.own_case());
        self.generating = Some(self.jobs.start(move |worker| {
            let mut engine = trial.engine().with_watch(worker.watch());
            let (cases, left_out) = edit::generate_cases(&mut engine, trial.level.as_ref()?, &base, generator);
            Some(Action::Generated(stamp, cases, left_out))
        }));
    }

    /// A new case takes the place of one with the same inputs.
    fn add_cases(&mut self, new: Vec<crate::core::level::Case>, left_out: usize) -> Result<(), Refusal> {
        let mut level: Level = self.design.level().ok_or(Refusal::NotALevel)?.clone();
        let (cases, mut made) = (Arc::make_mut(&mut level.cases), 0);
        for case in new {
            match cases.iter().position(|old| old.inputs == case.inputs) {
                Some(same) => cases[same] = case,
                None if cases.len() < limits::CASES => cases.push(case),
                None => continue,
            }
            made += 1;
        }
        self.design.apply(&Edit::Rules(Arc::new(level)), tr!("edit-generate"), None)?;
        self.tell(tr!("notice-generated", made = made, left_out = left_out));
        Ok(())
    }
}
