//! When each command is enabled, and what it does.

use super::{
    AnalysisAction, App, Command, Dialog, Export, LibraryAction, Mode, PlayAction, Request, Seat, Tending,
    debug::{DebugAction, SPEEDS},
    files::{FileAction, Intent},
    picker::Purpose,
    tools::Selection,
};
use crate::{
    core::{
        document::Variant,
        edit::{Edit, Layer, Refusal},
        garden::Garden,
    },
    tr,
};

impl App {
    /// The welcome and the map have none.
    pub fn has_grid(&self) -> bool {
        self.mode != Mode::Play || self.play().is_some()
    }

    pub fn is_enabled(&self, command: Command) -> bool {
        let editor = self.editor();
        let has_grid = self.has_grid();
        let may_resize = !editor.is_player() || editor.draft.layer(Layer::Fixed).is_none();
        let entry = command.entry().filter(|entry| entry.modes.contains(&self.mode));
        entry.is_some_and(|entry| has_grid || entry.modes.len() == 3 || command == Command::NextLevel)
            && match command {
                Command::Undo => has_grid && editor.history().undo_name().is_some(),
                Command::Redo => has_grid && editor.history().redo_name().is_some(),
                Command::Cut | Command::Copy | Command::Delete | Command::Burrow => {
                    editor.selected_area().is_some() && !self.shows_run()
                }
                Command::Mark(_) => editor.level().is_some() && editor.selected_area().is_some(),
                Command::MakeLevel => editor.level().is_none(),
                Command::Playtest => self.seat == Seat::Playtest || self.design.level().is_some(),
                Command::Hint | Command::Generate(_) => editor.level().is_some(),
                Command::TakePar => editor.level().is_some() && self.live.winning_score(editor).is_some(),
                Command::DuplicateFile | Command::RenameFile => self.files.path.is_some(),
                Command::UseTool => !self.shows_run(),
                Command::Tend | Command::Export(_) | Command::CopyCode | Command::Save | Command::SaveAs => has_grid,
                Command::Ghost => self.analysis.ghost.is_some() || self.search().claims.findings.best.is_some(),
                Command::NextLevel => self.seat == Seat::Game && self.next_level().is_some(),
                Command::Pause => matches!(self.tending(), Some(Tending::Running { .. })),
                Command::Best => self.record().is_some_and(|record| record.fewest.is_some()),
                Command::Resize | Command::Trim => may_resize,
                Command::EnterHole => {
                    editor.tools.selection.is_some_and(|selection| editor.hole_at(selection.cursor).is_some())
                }
                Command::LeaveHole => !editor.trail.is_empty(),
                Command::Stop => self.progress().is_some(),
                _ => self.debugger.as_ref().is_none_or(|debugger| debugger.allows(command)),
            }
    }

    /// Undo and Redo say what they would do.
    pub fn label(&self, command: Command) -> String {
        let history = self.editor().history();
        match (command, history.undo_name(), history.redo_name()) {
            (Command::Undo, Some(step), _) => tr!("command-undo.step", step = step),
            (Command::Redo, _, Some(step)) => tr!("command-redo.step", step = step),
            _ => command.label(),
        }
    }

    pub(super) fn perform(&mut self, command: Command) -> Result<(), Refusal> {
        if !self.is_enabled(command) {
            return Ok(());
        }
        match command {
            Command::NewGarden => self.file_action(FileAction::Want(Intent::NewGarden)),
            Command::NewLevel => self.file_action(FileAction::Want(Intent::NewLevel)),
            Command::Open => self.file_action(FileAction::Ask(Purpose::Open)),
            Command::OpenFolder => self.file_action(FileAction::Ask(Purpose::OpenFolder)),
            Command::Export(export) => self.file_action(FileAction::Ask(Purpose::Export(export))),
            Command::Save | Command::SaveAs if self.seat == Seat::Game => {
                self.perform(Command::Export(Export::Garden))?
            }
            Command::CopyCode if self.to_share().puzzle.is_some() => self.dialog = Some(Dialog::CopyCode),
            Command::CopyCode => self.clipboard_action(super::ClipboardAction::CopyCode { with_solution: false }),
            Command::PasteCode => self.dialog = Some(Dialog::PasteCode),
            Command::Save => self.file_action(FileAction::Save(None)),
            Command::SaveAs => self.file_action(FileAction::Ask(Purpose::SaveAs(None))),
            Command::Import => self.file_action(FileAction::Ask(Purpose::Import)),
            Command::Quit => self.file_action(FileAction::Want(Intent::Quit)),
            Command::Show(mode) => self.show_mode(mode),
            Command::Playtest if self.seat == Seat::Playtest => self.take_seat(Mode::Design, Seat::Design),
            Command::Playtest => self.take_seat(Mode::Play, Seat::Playtest),
            Command::Tend => self.tend(),
            Command::Pause | Command::StepOn => self.tend_attempt(command),
            Command::Map => self.sit_down(None),
            Command::NextLevel => {
                self.next_level().into_iter().for_each(|next| self.play_action(PlayAction::Start(next, Variant::Plain)))
            }
            Command::Best => {
                let best = self.record().and_then(|record| record.fewest.clone());
                best.map_or(Ok(()), |best| self.bring_back(best.additions, tr!("edit-bring-back")))?;
            }
            Command::Reset => {
                self.bring_back(Garden::new(self.editor().whole().grid.size()), tr!("edit-reset"))?;
            }
            Command::Ghost => {
                let best = self.search().claims.findings.best.clone().filter(|_| self.analysis.ghost.is_none());
                self.analysis_action(AnalysisAction::Show(best))?;
            }
            Command::Generate(generator) => self.generate(generator),
            Command::TakePar => self.take_par()?,
            Command::DuplicateFile => {
                self.files.path.clone().into_iter().for_each(|path| self.library_action(LibraryAction::Duplicate(path)))
            }
            Command::RenameFile => self.dialog = self.files.path.clone().map(Dialog::RenameFile),
            Command::Hint => self.ask_hoot(),
            Command::Settings => self.dialog = Some(Dialog::Settings),
            Command::HowToPlay => self.dialog = Some(Dialog::HowToPlay),
            Command::Stop => self.stop(),
            Command::Speed { faster: true } => self.prefs.speed = (self.prefs.speed + 1).min(SPEEDS.len() - 1),
            Command::Speed { faster: false } => self.prefs.speed = self.prefs.speed.saturating_sub(1),
            Command::Overlay => self.prefs.overlay ^= true,
            Command::Resize => self.dialog = Some(Dialog::Resize),
            Command::Palette => self.dialog = Some(Dialog::Palette),
            Command::Keys => self.dialog = Some(Dialog::Keys),
            Command::ZoomIn | Command::ZoomOut | Command::Fit | Command::Theme | Command::Paste | Command::GoToTick => {
                self.requests.push(Request::View(command));
            }
            Command::Undo | Command::Redo => self.undo_or_redo(command),
            _ if self.mode == Mode::Debug => self.debug_action(DebugAction::Command(command)),
            _ => return self.perform_edit(command),
        }
        Ok(())
    }

    fn undo_or_redo(&mut self, command: Command) {
        self.tell(self.label(command));
        if command == Command::Undo { self.editor_mut().undo() } else { self.editor_mut().redo() }
    }

    fn perform_edit(&mut self, command: Command) -> Result<(), Refusal> {
        if let (Command::Cut | Command::Copy, Some(area)) = (command, self.editor().selected_area()) {
            self.copy(area);
        }
        let fresh_id =
            (command == Command::MakeLevel).then(|| self.library.new_id(&super::stem(self.file_name().as_ref())));
        if command == Command::Cancel {
            self.stop_tending();
            self.analysis.ghost = None;
        }
        let editor = self.editor_mut();
        match command {
            Command::Cut => editor.weed_selection(tr!("edit-cut"))?,
            Command::Delete => editor.weed_selection(tr!("edit-weed"))?,
            Command::SelectAll => editor.tools.selection = Some(Selection::of(editor.ground.grid.size().area())),
            Command::Cancel => editor.cancel(),
            Command::Transform(symmetry) => editor.transform(symmetry)?,
            Command::Mark(layer) => editor.mark_selection(layer)?,
            Command::Use(tool) => (editor.tools.tool, editor.tools.holding) = (tool, None),
            Command::UseTool => editor.use_tool()?,
            Command::Nudge(nudge, side) => editor.nudge(nudge, side)?,
            Command::Trim => editor
                .draft
                .trimmed()
                .map_or(Ok(()), |trim| editor.apply(&Edit::Reframe(trim), tr!("edit-trim"), None))?,
            Command::Burrow => editor
                .selected_area()
                .map_or(Ok(()), |area| editor.apply(&Edit::Burrow(area), tr!("edit-burrow"), None))?,
            Command::EnterHole => {
                let name = editor.tools.selection.and_then(|selection| editor.hole_at(selection.cursor));
                name.map_or(Ok(()), |name| editor.enter(&name))?;
            }
            Command::LeaveHole => editor.go_to(editor.trail[..editor.trail.len().saturating_sub(1)].to_vec()),
            Command::MakeLevel => {
                editor.apply(&Edit::MakeLevel(fresh_id.unwrap_or_default()), tr!("edit-make-level"), None)?
            }

            _ => {}
        }
        Ok(())
    }
}
