//! One garden in somebody's hands: its editor, the case on show, and its debugger.

use super::{
    Editor, Jobs, OtherGarden, Playback, Pointer, Tool,
    debug::{DebugAction, Debugger},
};
use crate::core::edit::Refusal;

pub struct EditSession {
    pub editor: Editor,
    /// The index of the case on show.
    pub case: usize,
    /// The debugger is made when it is first needed, and then keeps its breakpoints and its place.
    pub debugger: Option<Debugger>,
}

impl EditSession {
    pub(super) fn new(editor: Editor) -> EditSession {
        EditSession { editor, case: 0, debugger: None }
    }

    /// Falls back to the last case if an edit has removed the one on show.
    pub(super) fn keep_case_in_range(&mut self) {
        self.case = self.case.min(self.editor.trial.cases.len().saturating_sub(1));
    }

    /// Shows a garden, on its extra case if it has one.
    pub(super) fn show_garden(&mut self, other: Option<OtherGarden>) {
        let has_extra_case = other.as_ref().is_some_and(|other| other.extra_case.is_some());
        self.editor.show_garden(other);
        if has_extra_case {
            self.case = usize::MAX;
        }
        self.keep_case_in_range();
    }

    /// The debugger, brought up to date with the garden and the case.
    pub(super) fn current_debugger(&mut self, jobs: &Jobs) -> &mut Debugger {
        let debugger = self.debugger.get_or_insert_with(|| Debugger::new(Playback::new(&self.editor, self.case, jobs)));
        debugger.follow(&self.editor, self.case);
        debugger
    }

    pub(super) fn debug(&mut self, action: DebugAction, jobs: &Jobs) {
        self.current_debugger(jobs).act(action);
    }

    /// Lets the debugger go on from where a playback of this garden stands.
    pub(super) fn debug_playback(&mut self, playback: Playback) {
        match &mut self.debugger {
            Some(debugger) => drop(debugger.take_over(playback)),
            None => self.debugger = Some(Debugger::new(playback)),
        }
    }

    /// Ends any drag and pauses the debugger, since the garden goes off show.
    pub(super) fn come_to_rest(&mut self) {
        self.editor.tools.drag = None;
        if let Some(debugger) = &mut self.debugger {
            debugger.playback.pause();
        }
    }

    pub(super) fn point(&mut self, pointer: Pointer) -> Result<(), Refusal> {
        let was_picking = self.editor.tools.tool == Tool::Eyedropper && self.editor.scope().grid.is_none();
        self.editor.point(pointer)?;
        // A spring or harvest is picked up as it shows, with the feed or the order of the case.
        if was_picking && let Some(case) = self.editor.trial.cases.get(self.case) {
            self.editor.tools.brush = self.editor.tools.brush.as_ref().map(|plot| case.applied_to(plot));
        }
        Ok(())
    }
}
