//! All that a pane, a key or a finished job can ask of the app, and which subsystem each request goes to.

use super::{
    AnalysisAction, App, ClipboardAction, Command, Dialog, DocumentAction, DocumentId, ExportAction, FileAction,
    JobFailure, LibraryAction, Mode, OtherGarden, PlayAction, Pointer, Screen, Selection, Settings, TeachingAction,
    Tool, debug::DebugAction,
};
use crate::{
    core::{
        document::{Layer, Variant},
        edit::{Edit, Generator, Gesture, LevelEdit, Refusal},
        fit::CellAddress,
        garden::Garden,
        plot::Plot,
    },
    sound::Effect,
    store, text, tr,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Command(Command),
    Point(Pointer),
    /// Edits the grid on show. `name` is what Undo will call the step.
    Edit {
        edit: Edit,
        name: String,
        gesture: Option<Gesture>,
    },
    /// Makes the edit that mends a misfit. It is about the main grid, whichever is in view.
    Mend(Edit),
    EndGesture,
    SetBrush(Plot),
    SetLayer(Layer),
    SetVariant(Variant),
    Clipboard(ClipboardAction),
    /// Shows the sub-garden at the end of this trail.
    GoTo(Vec<String>),
    /// Goes into the sub-garden of this name, which is made if need be.
    Enter(String),
    Reveal(CellAddress),
    ShowCase(usize),
    /// Opens Debug on what went wrong in a case.
    DebugCase(usize),
    /// Puts another garden on show in the solution's place, or with `None` the solution again.
    ShowGarden(Option<OtherGarden>),
    Generate(Generator),
    Debug(DebugAction),
    SetSpeed(usize),
    File(FileAction),
    /// Goes to this document alone, whichever tab is active by then.
    Document(DocumentId, DocumentAction),
    Library(LibraryAction),
    Teaching(TeachingAction),
    Play(PlayAction),
    /// Puts one of the player's stored gardens in the place of the one on show.
    BringBack(Box<Garden>),
    Analysis(AnalysisAction),
    Export(ExportAction),
    SetSettings(Settings),
    /// Goes to Design with no more questions.
    LeaveGame,
    Show(Dialog),
    CloseDialog,
}

impl Action {
    /// Makes an edit action. `name` is the translation key of what Undo will call the step.
    pub fn edit(edit: Edit, name: &str) -> Action {
        Action::Edit { edit, name: tr!(name), gesture: None }
    }

    pub fn edit_level(edit: LevelEdit, name: &str) -> Action {
        Action::edit(Edit::Level(edit), name)
    }

    /// The action that follows from work on a file, or else a dialog that says what went wrong.
    pub(super) fn or_error(result: Result<Action, store::Error>) -> Action {
        result.unwrap_or_else(|error| Action::Show(Dialog::Error(error)))
    }

    pub(super) fn of_job(result: Result<Action, JobFailure>) -> Action {
        result.unwrap_or_else(|failure| Action::Show(Dialog::Failure(failure.words())))
    }

    /// Whether the user asked for this action. Only such actions clear the notice in the status bar.
    fn is_deliberate(&self) -> bool {
        let is_from_layout = matches!(self, Action::Debug(action) if action.is_from_layout());
        let is_aftermath = matches!(
            self,
            Action::EndGesture
                | Action::Point(Pointer::Release | Pointer::DragTo(_) | Pointer::DragOff(_) | Pointer::Hold)
                | Action::Export(ExportAction::Drawn(_))
        );
        !is_from_layout && !is_aftermath
    }
}

impl App {
    pub fn act(&mut self, action: Action) {
        let was_refused =
            self.feedback.notice.take_if(|_| action.is_deliberate()).is_some_and(|notice| notice.is_refusal);
        if was_refused && matches!(action, Action::Command(Command::Save | Command::SaveAs)) {
            // A field must not go on showing what was refused, as if that were saved.
            self.editor_mut().reset_fields();
        }
        let view = |app: &App| (app.editor().id, app.editor().scope().variant, app.editor().trail.clone());
        let view_before = view(self);
        let revision_before = self.editor().revision();
        let grid_before = self.editor().painted.grid.clone();
        if let Err(refusal) = self.apply(action) {
            self.feedback.refuse(text::refusal(&refusal));
        }
        if self.editor().revision() != revision_before && view(self) == view_before {
            self.feedback.sounds.extend(Effect::of_edit(&grid_before, &self.editor().painted.grid));
        }
    }

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let jobs = self.jobs.clone();
        match action {
            Action::Command(command) => self.perform(command)?,
            Action::Point(pointer) => self.point(pointer)?,
            Action::Edit { edit, name, gesture } => {
                // Debug may show another grid than the one that was last edited.
                let grid = self
                    .debugger()
                    .map_or(self.editor().scope().grid.as_deref(), |debugger| debugger.playback.garden_name())
                    .map(str::to_owned);
                self.editor_mut().apply_in(grid, &edit, name, gesture)?;
            }

            Action::Mend(edit) => self.editor_mut().apply_in(None, &edit, tr!("edit-mend"), None)?,
            Action::EndGesture => self.editor_mut().end_gesture(),
            Action::SetBrush(plot) => {
                self.end_attempt();
                self.editor_mut().tools.pick(Tool::Brush);
                self.editor_mut().tools.brush = Some(plot);
            }
            Action::SetLayer(layer) => self.workspace.active.session.editor.set_layer(layer),
            Action::SetVariant(variant) => self.workspace.active.session.editor.set_variant(variant),
            Action::Clipboard(action) => self.clipboard_action(action),
            Action::GoTo(trail) => self.editor_mut().go_to(trail),
            Action::Enter(name) => self.editor_mut().enter(&name)?,
            Action::Reveal(address) => {
                self.editor_mut().go_to(address.garden.into_iter().collect());
                self.editor_mut().tools.selection = Some(Selection::at(address.cell));
            }
            Action::ShowCase(case) => {
                self.end_attempt();
                self.session_mut().case = case;
            }
            Action::DebugCase(case) => {
                self.show_mode(Mode::Debug);
                self.session_mut().case = case;
                self.session_mut().debug(DebugAction::ExplainResult, &jobs);
            }
            Action::ShowGarden(other) => self.workspace.active.session.show_garden(other),
            Action::Generate(generator) => self.workspace.active.generate(generator, &jobs),
            Action::Debug(action) => self.session_mut().debug(action, &jobs),
            Action::SetSpeed(speed) => self.prefs.speed = speed,
            Action::File(action) => self.file_action(action),
            Action::Document(id, action) => {
                if let Some(document) = self.workspace.get_mut(id) {
                    document.act(action, &mut self.feedback)?;
                }
            }
            Action::Library(action) => {
                if matches!(action, LibraryAction::Show(_)) {
                    self.show(Screen::DESIGN);
                }
                self.finish_saving();
                let is_removal = matches!(action, LibraryAction::Remove(_));
                match self.workspace.library_action(action, &jobs, &mut self.prefs).transpose() {
                    Some(next) => self.apply(Action::or_error(next))?,
                    None if is_removal => {
                        let trash = crate::text::path(&crate::store::pack::trash_folder(jobs.storage()));
                        self.feedback.tell(crate::tr!("notice-trashed", folder = trash));
                    }
                    None => {}
                }
            }
            Action::Teaching(action) => {
                if let Err(error) = self.teaching_action(action) {
                    self.feedback.ask(Dialog::Error(error));
                }
            }
            Action::Play(action) => self.play_action(action)?,
            Action::BringBack(garden) => {
                if self.screen.is_for_player() {
                    self.game.put_garden_aside();
                }
                if let Some(play) = self.play_mut() {
                    play.bring_back(*garden, tr!("edit-bring-back"))?;
                }
            }
            Action::Analysis(action) => self.workspace.active.analysis_action(action, &jobs)?,
            Action::Export(action) => self.exporter.act(action, &mut self.feedback),
            Action::SetSettings(settings) => self.change_settings(settings),
            Action::LeaveGame => self.show(Screen::DESIGN),
            Action::Show(dialog) => self.feedback.ask(dialog),
            Action::CloseDialog => self.feedback.close_dialog(),
        }
        Ok(())
    }

    fn point(&mut self, pointer: Pointer) -> Result<(), Refusal> {
        if let Some(play) = self.play_mut() {
            return play.point(pointer);
        }
        self.workspace.active.session.point(pointer)
    }

    pub(super) fn end_attempt(&mut self) {
        if let Some(play) = self.play_mut() {
            play.end_attempt();
        }
    }

    fn play_action(&mut self, action: PlayAction) -> Result<(), Refusal> {
        match (action, self.play_mut()) {
            (PlayAction::RecallHint(hint), Some(play)) => play.hoot.recall(hint),
            (PlayAction::TakeAdvice, Some(play)) => play.take_advice()?,
            (PlayAction::Seek(tick), Some(play)) => play.seek_in_attempt(tick),
            (action, _) => self.game_action(action),
        }
        Ok(())
    }

    fn game_action(&mut self, action: PlayAction) {
        match action {
            // These are about a garden, and none is on show.
            PlayAction::RecallHint(_) | PlayAction::TakeAdvice | PlayAction::Seek(_) => return,
            PlayAction::EndCelebration => self.game.celebration = None,
            PlayAction::DismissTroubles => return self.game.progress.troubles.clear(),
            PlayAction::Open(path) => return self.game.load(path, None, &self.jobs),
            PlayAction::Reveal => {
                if let Some(open) = self.game.way_to_design() {
                    self.file_action(open);
                }
                return;
            }
            PlayAction::Start(index, variant) => {
                if !self.game.start_level(index, variant, &mut self.prefs, &mut self.feedback) {
                    return;
                }
            }
            PlayAction::Sandbox => self.game.start_sandbox(),
            PlayAction::ChoosePlayer(number) => self.game.choose_player(number, self.jobs.storage(), &mut self.prefs),
            PlayAction::ChangePlayers(change) => {
                if let Err(error) = self.game.change_players(change, self.jobs.storage(), &mut self.prefs) {
                    self.feedback.close_dialog();
                    self.feedback.ask(Dialog::Error(error));
                }
            }
            PlayAction::ShowPack(pack, level) => {
                self.game.show_pack(pack, level.as_deref(), self.jobs.storage(), &mut self.prefs, &mut self.feedback)
            }
            PlayAction::Visit(garden) => self.game.visit(*garden),
        }
        self.show(self.game.screen());
    }
}
