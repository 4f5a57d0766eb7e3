//! When each command is enabled, and what it does.

use super::{
    Action, App, AttemptState, ClipboardAction, Closing, Command, Dialog, EditCommand, Export, FileAction,
    GardenSource, LibraryAction, Mode, Naming, OtherGarden, Play, PlayAction, Purpose, Request, SPEEDS, Screen,
    Subject, TeachingAction,
    debug::DebugAction,
    export::{ExportContent, PictureContent},
    workspace::{blank_garden, blank_level},
};
use crate::{
    core::{
        document::Variant,
        edit::{Edit, Refusal},
        garden::Garden,
        progress::ProgressRecord,
    },
    sound::Effect,
    store, tr,
};

impl App {
    /// Whether the screen shows a garden, which the welcome and the map do not.
    pub fn has_grid(&self) -> bool {
        self.screen.subject().is_some()
    }

    pub fn is_enabled(&self, command: Command) -> bool {
        command.entry().is_some_and(|entry| entry.modes.contains(&self.mode())) && self.is_possible(command)
    }

    /// Whether a command of the mode on show has something to act on.
    fn is_possible(&self, command: Command) -> bool {
        let (editor, document) = (self.editor(), self.document());
        let subject = self.screen.subject();
        let has_grid = self.has_grid();
        let is_at_rest = has_grid && self.playback().is_none();
        match command {
            Command::NewGarden
            | Command::NewLevel
            | Command::NewPack
            | Command::Open
            | Command::OpenPack
            | Command::OpenFolder
            | Command::PasteCode
            | Command::Settings
            | Command::Quit
            | Command::Cancel
            | Command::Show(_)
            | Command::View(_)
            | Command::Overlay
            | Command::Theme
            | Command::Speed { .. }
            | Command::Palette
            | Command::Keys
            | Command::HowToPlay
            | Command::Notices => true,
            Command::Save
            | Command::SaveAs
            | Command::Export(_)
            | Command::CopyCode
            | Command::Paste
            | Command::Run
            | Command::StepOn
            | Command::Reset => has_grid,
            Command::Import => self.screen != Screen::Marks,
            Command::HandOut => self.workspace.library.manifest().is_some(),
            Command::MarkHandIns => self.workspace.library.folder().is_some(),
            Command::HandIn | Command::Players => self.screen.is_for_player(),
            Command::Map => self.screen != Screen::Map,
            Command::CloseTab => subject == Some(Subject::Document),
            Command::NextTab { .. } => subject == Some(Subject::Document) && self.workspace.documents().count() > 1,
            Command::Undo => has_grid && editor.undo_name().is_some(),
            Command::Redo => has_grid && editor.redo_name().is_some(),
            Command::Cut | Command::Copy => is_at_rest && editor.selected_area().is_some(),
            Command::Edit(command @ (EditCommand::Delete | EditCommand::Burrow | EditCommand::UseTool)) => {
                is_at_rest && editor.allows(command)
            }
            Command::Edit(command) => has_grid && editor.allows(command),
            Command::Resize => has_grid && editor.may_resize(),
            Command::MakeLevel => has_grid && editor.level().is_none(),
            Command::Generate(_) | Command::Hint => has_grid && editor.level().is_some(),
            Command::TakePar => has_grid && editor.level().is_some() && document.live.winning_score(editor).is_some(),
            Command::DuplicateFile | Command::RenameFile => {
                subject == Some(Subject::Document) && document.file.path.is_some()
            }
            Command::Playtest => document.editor().level().is_some(),
            Command::ShowBest => editor.other_garden().is_some() || document.search().claims.findings.best.is_some(),
            Command::NextLevel => self.screen.is_for_player() && self.game.next_level(&self.prefs.settings).is_some(),
            Command::Pause => self.attempt_state().is_some_and(|state| !matches!(state, AttemptState::Won(..))),
            Command::Best => self.record().is_some_and(|record| record.fewest.is_some()),
            Command::Debug(command) => self.debugger().is_none_or(|debugger| debugger.allows(command)),
            Command::Stop => self.progress().is_some() || self.marking.as_ref().is_some_and(|it| it.progress.is_some()),
        }
    }

    /// The progress of the garden on show.
    pub fn record(&self) -> Option<&ProgressRecord> {
        self.game.progress.record(&self.play()?.progress_key()?)
    }

    /// Returns a command's label. Those of Undo and Redo name the step that they would take.
    pub fn label(&self, command: Command) -> String {
        match (command, self.editor().undo_name(), self.editor().redo_name()) {
            (Command::Undo, Some(step), _) => tr!("command-undo.step", step = step),
            (Command::Redo, _, Some(step)) => tr!("command-redo.step", step = step),
            _ => command.label(),
        }
    }

    pub(super) fn perform(&mut self, command: Command) -> Result<(), Refusal> {
        if !self.is_enabled(command) {
            return Ok(());
        }
        let jobs = self.jobs.clone();
        let id = self.document().id;
        match command {
            Command::NewGarden => self.file_action(FileAction::OpenCopy(Box::new(blank_garden()))),
            Command::NewLevel => {
                let level = blank_level(self.workspace.library.new_id(&tr!("new-level-name")));
                self.file_action(FileAction::OpenCopy(Box::new(level)));
            }
            Command::NewPack => self.feedback.ask(Dialog::Name(Naming::NewPack)),
            Command::OpenPack => self.file_action(FileAction::Ask(Purpose::OpenPack)),
            Command::HandOut => self.feedback.ask(Dialog::HandOut),
            Command::MarkHandIns => self.act(Action::Teaching(TeachingAction::Mark(Vec::new()))),
            Command::HandIn => {
                self.game.collect_work(&jobs);
                self.feedback.ask(Dialog::HandIn);
            }
            Command::Players => {
                self.game.read_players(jobs.storage());
                self.feedback.ask(Dialog::Players);
            }
            Command::Open => self.file_action(FileAction::Ask(Purpose::Open)),
            Command::OpenFolder => self.file_action(FileAction::Ask(Purpose::OpenFolder)),
            Command::Save | Command::SaveAs if self.screen.is_for_player() => self.ask_to_export(Export::Garden),
            Command::Save => self.file_action(FileAction::Save(id, None)),
            Command::SaveAs => self.file_action(FileAction::Ask(Purpose::SaveAs(id, None))),
            Command::Import => self.file_action(FileAction::Ask(Purpose::Import(id))),
            Command::Export(export) => self.ask_to_export(export),
            Command::CloseTab => self.close(Closing::Tab(id)),
            Command::NextTab { forwards } => self.switch_to(self.workspace.neighbour(forwards)),
            Command::Quit => self.close(Closing::Window { given_up: Vec::new() }),
            Command::DuplicateFile => {
                if let Some(path) = self.document().file.path.clone() {
                    self.act(Action::Library(LibraryAction::Duplicate(path)));
                }
            }
            Command::RenameFile => {
                if let Some(path) = self.document().file.path.clone() {
                    self.feedback.ask(Dialog::Name(Naming::File(path)));
                }
            }

            Command::CopyCode if self.to_share().is_level() => self.feedback.ask(Dialog::CopyCode),
            Command::CopyCode => self.clipboard_action(ClipboardAction::CopyCode { with_solution: false }),
            Command::PasteCode => self.feedback.ask(Dialog::PasteCode),
            Command::Copy => self.copy_selection(),
            Command::Cut => {
                self.copy_selection();
                self.editor_mut().erase_selection(tr!("edit-cut"))?;
            }
            Command::Paste => self.feedback.requests.push(Request::Paste),
            Command::Undo => {
                self.feedback.tell(self.label(command));
                self.editor_mut().undo();
            }
            Command::Redo => {
                self.feedback.tell(self.label(command));
                self.editor_mut().redo();
            }
            Command::Cancel => self.cancel(),
            Command::Edit(command) => {
                if matches!(command, EditCommand::Use(_)) {
                    self.end_attempt();
                }
                self.editor_mut().perform(command)?;
            }

            Command::MakeLevel => {
                let level_id = self.workspace.library.new_id(&store::stem(self.document().title().as_ref()));
                self.editor_mut().apply(&Edit::MakeLevel(level_id), tr!("edit-make-level"), None)?;
            }
            Command::Generate(generator) => self.workspace.active.generate(generator, &jobs),
            Command::TakePar => self.workspace.active.take_par()?,
            Command::ShowBest => {
                let best = self
                    .document()
                    .search()
                    .claims
                    .findings
                    .best
                    .as_ref()
                    .filter(|_| self.editor().other_garden().is_none());
                self.act(Action::ShowGarden(best.map(|best| OtherGarden::new(GardenSource::Best, &best.additions))));
            }
            Command::Overlay => self.prefs.overlay = !self.prefs.overlay,

            Command::Show(mode) => self.show_mode(mode),
            Command::Playtest if self.screen.subject() == Some(Subject::Playtest) => self.show(Screen::DESIGN),
            Command::Playtest => self.show(Screen::Edit(Subject::Playtest)),
            Command::Map => self.show_map(None),
            Command::NextLevel => self.go_to_next_level(),
            Command::Run if self.mode() != Mode::Play => {
                self.show_mode(Mode::Debug);
                self.session_mut().debug(DebugAction::PlayFromStart, &jobs);
            }
            Command::Run => self.with_play(|play| play.start_or_end_attempt(&jobs)),
            Command::Pause => self.with_play(|play| {
                play.pause_or_resume_attempt();
                Ok(())
            }),
            Command::StepOn => self.with_play(|play| play.step_attempt(&jobs)),
            Command::Hint => {
                if let Some(play) = self.play_mut() {
                    play.ask_hoot(&jobs);
                    self.feedback.sounds.push(Effect::Hoot);
                }
            }
            Command::Best => {
                if let Some(best) = self.record().and_then(|record| record.fewest.clone()) {
                    self.act(Action::BringBack(Box::new(best.additions)));
                }
            }
            Command::Reset => {
                if let Some(play) = self.play_mut() {
                    play.bring_back(Garden::new(play.session.editor.whole().grid.size()), tr!("edit-reset"))?;
                }
            }
            Command::Debug(command) => self.session_mut().debug(DebugAction::Command(command), &jobs),
            Command::Stop => self.stop(),
            Command::Speed { faster: true } => self.prefs.speed = (self.prefs.speed + 1).min(SPEEDS.len() - 1),
            Command::Speed { faster: false } => self.prefs.speed = self.prefs.speed.saturating_sub(1),

            Command::View(command) => self.feedback.requests.push(Request::View(command)),
            Command::Theme => self.feedback.requests.push(Request::ToggleTheme),
            Command::Resize => self.feedback.ask(Dialog::Resize),
            Command::Settings => self.feedback.ask(Dialog::Settings),
            Command::Palette => self.feedback.ask(Dialog::Palette),
            Command::Keys => self.feedback.ask(Dialog::Keys),
            Command::HowToPlay => self.feedback.ask(Dialog::HowToPlay),
            Command::Notices => self.feedback.ask(Dialog::Notices),
        }
        Ok(())
    }

    fn show_map(&mut self, entered_chapter: Option<usize>) {
        self.game.return_to_map(entered_chapter, &self.prefs.settings, self.now, &mut self.feedback);
        self.show(Screen::Map);
    }

    /// The way into a new chapter leads over the map, which celebrates it.
    fn go_to_next_level(&mut self) {
        let Some(next) = self.game.next_level(&self.prefs.settings) else { return };
        match self.game.new_chapter_at(next) {
            Some(chapter) => self.show_map(Some(chapter)),
            None => self.act(Action::Play(PlayAction::Start(next, Variant::Plain))),
        }
    }

    /// Does something with the player's garden. An error is the reason why not, in words.
    fn with_play(&mut self, act: impl FnOnce(&mut Play) -> Result<(), String>) {
        if let Some(Err(reason)) = self.play_mut().map(act) {
            self.feedback.refuse(reason);
        }
    }

    fn copy_selection(&mut self) {
        if let Some(area) = self.editor().selected_area() {
            self.copy(area);
        }
    }

    fn ask_to_export(&mut self, export: Export) {
        let tick = self.playback().map(|playback| playback.outermost_tick());
        let garden = self.garden_on_show();
        let name = garden.name.clone();
        let content = match export {
            Export::Picture(format) => ExportContent::Picture(
                format,
                PictureContent { trial: self.editor().trial.clone(), case: self.case(), tick },
            ),
            _ => ExportContent::File(Box::new(store::AnyFile::Document(garden))),
        };
        self.exporter.prepare(name, content);
        self.file_action(FileAction::Ask(Purpose::Export(export)));
    }

    fn cancel(&mut self) {
        let jobs = self.jobs.clone();
        match self.mode() {
            Mode::Design => self.session_mut().show_garden(None),
            Mode::Debug => return self.session_mut().debug(DebugAction::Select(None), &jobs),
            Mode::Play => self.end_attempt(),
        }
        self.editor_mut().cancel();
    }

    fn stop(&mut self) {
        if let Some(marking) = &mut self.marking {
            marking.stop();
        }
        match self.mode() {
            Mode::Design => self.workspace.active.stop(),
            Mode::Debug => {
                if let Some(debugger) = &mut self.session_mut().debugger {
                    debugger.stop();
                }
            }
            Mode::Play => self.end_attempt(),
        }
    }
}
