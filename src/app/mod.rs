//! The app's state: what is open, selected and playing. Panes read it and queue actions, which it applies in order.

mod action;
mod clipboard;
mod closing;
pub mod commands;
pub mod debug;
mod derived;
mod editor;
mod export;
mod feedback;
mod files;
mod job;
mod marking;
mod perform;
mod picker;
mod play;
mod playback;
mod prefs;
mod screen;
mod session;
mod teaching;
mod workspace;

use std::sync::Arc;

pub use action::Action;
pub use clipboard::ClipboardAction;
pub use closing::Closing;
pub use commands::{Command, DebugCommand, EditCommand, ViewCommand};
pub use editor::{ArrowUse, Drag, Editor, GardenSource, Offer, OtherGarden, Pointer, Selection, Tool};
pub use export::{Export, ExportAction, Exporter};
pub use feedback::{Dialog, Feedback, Notice, Request};
pub use files::FileAction;
pub use job::{Job, JobFailure, Jobs};
pub use marking::{Marked, Marking};
pub use picker::{Picker, Purpose};
pub use play::{AttemptState, Celebration, Chapter, Game, Hoot, HootMessage, Lock, Origin, Play, PlayAction, Trouble};
pub use playback::{Playback, PlaybackFrame, SPEEDS};
pub use prefs::{LastScreen, Prefs, Settings};
pub use screen::{Mode, Screen, Subject};
pub use session::EditSession;
pub use teaching::{Delivery, TeachingAction};
pub use workspace::{
    AnalysisAction, DiskTrouble, DocumentAction, DocumentId, FileState, GeneratedCases, Library, LibraryAction,
    ListedFile, Naming, OpenDocument, Workspace,
};

use crate::{core::sim::Progress, platform::Platform};

pub struct App {
    pub screen: Screen,
    pub workspace: Workspace,
    pub game: Game,
    pub marking: Option<Marking>,
    pub prefs: Prefs,
    pub feedback: Feedback,
    pub jobs: Jobs,
    pub picker: Picker,
    pub exporter: Exporter,
    clipboard: clipboard::Clipboard,
    /// All work is kept or given up, so the window may close.
    pub has_quit: bool,
    /// The platform's clock at the latest update.
    pub now: f64,
}

impl App {
    /// Starts the app in Design, with the tabs that earlier windows have left behind.
    pub fn new(platform: Arc<dyn Platform>, prefs: Prefs) -> App {
        let jobs = Jobs::new(platform);
        let mut feedback = Feedback::default();
        App {
            screen: Screen::DESIGN,
            workspace: Workspace::restored(&jobs, &mut feedback),
            game: Game::new(prefs.player, &jobs),
            marking: None,
            prefs,
            feedback,
            picker: Picker::default(),
            exporter: Exporter::default(),
            clipboard: clipboard::Clipboard::default(),
            has_quit: false,
            now: jobs.platform().now(),
            jobs,
        }
    }

    pub fn mode(&self) -> Mode {
        self.screen.mode()
    }

    /// The document of the active tab.
    pub fn document(&self) -> &OpenDocument {
        &self.workspace.active
    }

    /// The player's garden, if that is the one on show.
    pub fn play(&self) -> Option<&Play> {
        match self.screen.subject()? {
            Subject::Document => None,
            Subject::Playtest => self.workspace.active.playtest.as_ref(),
            Subject::Game => self.game.play.as_ref(),
        }
    }

    fn play_mut(&mut self) -> Option<&mut Play> {
        match self.screen.subject()? {
            Subject::Document => None,
            Subject::Playtest => self.workspace.active.playtest.as_mut(),
            Subject::Game => self.game.play.as_mut(),
        }
    }

    /// The session on show: the player's, or else the active document's.
    pub fn session(&self) -> &EditSession {
        self.play().map_or(&self.workspace.active.session, |play| &play.session)
    }

    fn session_mut(&mut self) -> &mut EditSession {
        let document = &mut self.workspace.active;
        match (self.screen.subject(), &mut document.playtest, &mut self.game.play) {
            (Some(Subject::Playtest), Some(play), _) | (Some(Subject::Game), _, Some(play)) => &mut play.session,
            _ => &mut document.session,
        }
    }

    pub fn editor(&self) -> &Editor {
        &self.session().editor
    }

    fn editor_mut(&mut self) -> &mut Editor {
        &mut self.session_mut().editor
    }

    /// The index of the case on show.
    pub fn case(&self) -> usize {
        self.session().case
    }

    /// The debugger, if Debug is on show.
    pub fn debugger(&self) -> Option<&debug::Debugger> {
        self.session().debugger.as_ref().filter(|_| self.mode() == Mode::Debug)
    }

    /// The run that the board shows. It is `None` while the board shows a garden at rest.
    pub fn playback(&self) -> Option<&Playback> {
        match self.mode() {
            Mode::Design => None,
            Mode::Debug => Some(&self.debugger()?.playback),
            Mode::Play => self.play()?.playback(),
        }
    }

    /// Whether the garden on show comes with the program, so that the names in it have translations.
    pub fn is_built_in(&self) -> bool {
        self.play().is_some_and(Play::is_built_in)
    }

    pub fn attempt_state(&self) -> Option<AttemptState> {
        self.play()?.attempt_state()
    }

    /// Takes in what background work has found, and moves playback on to the platform's time.
    pub fn update(&mut self) {
        self.jobs.platform().run_slices();
        let before = std::mem::replace(&mut self.now, self.jobs.platform().now());
        if self.has_quit {
            return;
        }
        self.take_job_results();
        self.workspace.follow_files(&self.jobs, &mut self.feedback);
        self.follow_playtest();
        self.session_mut().keep_case_in_range();
        // After a pause, or a frame that took long, playback goes on from where it was.
        self.update_screen((self.now - before).clamp(0.0, 0.1) as f32);
        self.game.update(&self.jobs, &mut self.feedback);
        self.workspace.back_up(&self.jobs, &mut self.feedback);
        if let Some(failure) = self.jobs.take_failures().pop() {
            self.feedback.refuse(failure.words());
        }
        if self.jobs.platform().take_request_to_end() {
            self.end_without_asking();
        }
    }

    fn take_job_results(&mut self) {
        let mut results = self.workspace.job_results(&self.jobs);
        results.extend(
            [self.picker.poll(), self.clipboard.poll(), self.exporter.poll(), self.game.poll_loading()]
                .into_iter()
                .flatten(),
        );
        for result in results {
            self.act(Action::of_job(result));
        }
    }

    fn update_screen(&mut self, elapsed: f32) {
        let jobs = self.jobs.clone();
        let normal_seconds = elapsed.max(1e-3) * SPEEDS.get(self.prefs.speed).copied().unwrap_or(1.0);
        let sounds = match self.mode() {
            Mode::Design => {
                if let Some(marking) = &mut self.marking {
                    marking.update(&jobs);
                }
                let is_handing_out = self.feedback.dialog() == Some(&Dialog::HandOut);
                return self.workspace.update_design(&self.prefs, is_handing_out, &jobs);
            }
            Mode::Debug => self.session_mut().current_debugger(&jobs).update(normal_seconds),
            Mode::Play => self.play_mut().map(|play| play.update(normal_seconds, &jobs)).unwrap_or_default(),
        };
        self.feedback.sounds.extend(sounds);
    }

    /// Seconds until the next frame is needed, if nothing else happens.
    pub fn next_frame(&self) -> Option<f64> {
        if self.playback().is_some_and(Playback::is_playing) {
            return Some(0.0);
        }
        let progress_due = self.progress().map(|_| self.now + 0.1);
        let hoot_due = self.play().filter(|_| self.mode() == Mode::Play).and_then(Play::hoot_stirs_at);
        let times = [self.workspace.backup_due(), self.game.progress.due(), hoot_due, progress_due];
        times.into_iter().flatten().map(|due| (due - self.now).max(0.05)).reduce(f64::min)
    }

    /// How far the long work on show has come. [`Command::Stop`] ends it.
    pub fn progress(&self) -> Option<Progress> {
        match self.mode() {
            Mode::Design => self.document().progress(),
            Mode::Debug => self.debugger()?.progress(),
            Mode::Play => self.playback()?.progress(),
        }
    }

    /// Whether no job is at work. A file dialog that waits for the user does not count.
    pub fn is_idle(&self) -> bool {
        self.jobs.running() <= usize::from(self.picker.is_open())
    }
}
