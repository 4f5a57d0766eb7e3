//! All that the app has to say to the user or to ask of the window.

use std::{collections::VecDeque, path::PathBuf};

use super::{Closing, DocumentId, GeneratedCases, Naming, Purpose, ViewCommand};
use crate::{
    core::{lesson::Lesson, plot::Plot},
    sound::Effect,
    store,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// Asks what is to become of a document's unsaved work.
    Unsaved(DocumentId, Closing),
    /// The player's progress cannot be written, so quitting would lose it. The user has given up these documents.
    ProgressUnsaved(Vec<DocumentId>),
    Error(store::Error),
    /// Something other than a file went wrong, as these words say.
    Failure(String),
    TypePath(Purpose),
    /// A save would replace a file that we have not seen.
    Replace(PathBuf, Purpose),
    /// The generated cases would replace this many orders that were edited.
    ReplaceOrders(DocumentId, GeneratedCases, usize),
    Name(Naming),
    HandOut,
    HandIn,
    Players,
    Resize,
    Palette,
    Keys,
    Settings,
    HowToPlay,
    Notices,
    /// Introduces plots that the player has not seen before.
    Meet(Vec<Plot>),
    Lesson(Lesson),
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
    Paste,
    ToggleTheme,
    View(ViewCommand),
    /// Brings the window to the front, since it has a question.
    ShowWindow,
}

/// A line for the status bar, which stays until the user's next action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
}

#[derive(Default)]
pub struct Feedback {
    /// The first dialog is on show, and the others wait their turn.
    dialogs: VecDeque<Dialog>,
    pub notice: Option<Notice>,
    pub requests: Vec<Request>,
    /// The window plays these, once a frame.
    pub sounds: Vec<Effect>,
}

impl Feedback {
    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.front()
    }

    pub(super) fn ask(&mut self, dialog: Dialog) {
        if !self.dialogs.contains(&dialog) {
            self.dialogs.push_back(dialog);
        }
    }

    /// Puts a question about closing before all others, in place of any earlier one, and where the user can see it.
    pub(super) fn ask_at_once(&mut self, dialog: Dialog) {
        self.dialogs.retain(|old| !matches!(old, Dialog::Unsaved(..) | Dialog::ProgressUnsaved(_)) && *old != dialog);
        self.dialogs.push_front(dialog);
        self.requests.push(Request::ShowWindow);
    }

    pub(super) fn close_dialog(&mut self) {
        self.dialogs.pop_front();
    }

    pub(super) fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, is_refusal: false });
    }

    pub(super) fn refuse(&mut self, text: String) {
        self.notice = Some(Notice { text, is_refusal: true });
        self.sounds.push(Effect::Refuse);
    }
}
