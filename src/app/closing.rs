//! Closing a tab or the window, which never drops work without asking.

use super::{App, Dialog, DocumentId, Screen, Subject};
use crate::tr;

/// What the user is closing.
#[derive(Clone, Debug, PartialEq)]
pub enum Closing {
    Tab(DocumentId),
    /// The whole window. Documents in `given_up` stay open until the end, so that Cancel loses none of them.
    Window {
        given_up: Vec<DocumentId>,
    },
}

impl App {
    /// Asks about the next document whose work would be lost, or closes if there is none.
    pub(super) fn close(&mut self, closing: Closing) {
        self.finish_saving();
        let is_closing = |id: DocumentId| match &closing {
            Closing::Tab(tab) => *tab == id,
            Closing::Window { given_up } => !given_up.contains(&id),
        };
        let unsaved =
            self.workspace.documents().find(|open| is_closing(open.id) && open.is_unsaved()).map(|open| open.id);
        match (unsaved, closing) {
            (_, Closing::Window { .. }) if self.exporter.progress().is_some() => {
                self.feedback.ask_at_once(Dialog::Failure(tr!("export-busy")));
            }
            (Some(id), closing) => {
                self.picker.cancel();
                // Quitting shows each document that it asks about, but not to a player, since it may hold a solution.
                if matches!(closing, Closing::Window { .. }) && !self.screen.is_for_player() {
                    self.switch_to(id);
                }
                self.feedback.ask_at_once(Dialog::Unsaved(id, closing));
            }
            (None, Closing::Tab(id)) => self.close_tab(id),
            (None, Closing::Window { given_up }) if self.game.write_progress_now(&self.jobs) => self.quit(&given_up),
            (None, Closing::Window { given_up }) => self.feedback.ask_at_once(Dialog::ProgressUnsaved(given_up)),
        }
    }

    pub(super) fn discard(&mut self, id: DocumentId, closing: Closing) {
        match closing {
            Closing::Tab(_) => self.close_tab(id),
            Closing::Window { mut given_up } => {
                given_up.push(id);
                self.close(Closing::Window { given_up });
            }
        }
    }

    fn close_tab(&mut self, id: DocumentId) {
        if self.screen.subject() == Some(Subject::Playtest) {
            self.show(Screen::DESIGN);
        }
        self.workspace.remove(id);
    }

    pub(super) fn quit(&mut self, given_up: &[DocumentId]) {
        // All work is saved or given up by now, so a failure here only costs the list of tabs.
        let _ = self.workspace.back_up_now(given_up, &self.jobs);
        self.has_quit = true;
    }

    /// Writes the recovery copies and the progress at once, and says whether all work is safe. The system may end the
    /// program with no chance to ask, as macOS does for Quit in the Dock.
    pub fn keep_work_now(&mut self) -> bool {
        if self.has_quit {
            return true;
        }
        self.finish_saving();
        let is_progress_kept = self.game.write_progress_now(&self.jobs);
        let are_tabs_kept = self.workspace.back_up_now(&[], &self.jobs).is_ok();
        is_progress_kept && (are_tabs_kept || !self.workspace.documents().any(|open| open.is_unsaved()))
    }

    /// The system wants the program to end. The user is asked only about work that cannot be kept.
    pub(super) fn end_without_asking(&mut self) {
        if self.keep_work_now() {
            self.has_quit = true;
        } else {
            self.close(Closing::Window { given_up: Vec::new() });
        }
    }
}
