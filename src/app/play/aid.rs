//! Keeps track of whether the player built the garden on show alone.

use rustc_hash::FxHashMap;

use crate::{app::Editor, core::edit::Revision};

/// Whether each state in the editor's history was reached with aid, so that Undo and Redo bring that back too.
#[derive(Default)]
pub(super) struct Aid {
    by_revision: FxHashMap<Revision, bool>,
    pub is_given: bool,
}

impl Aid {
    /// Notes that the garden as it is now was not built by the player alone.
    pub fn give(&mut self, editor: &Editor) {
        self.by_revision.insert(editor.revision(), !editor.own_garden().is_empty());
        self.follow(editor);
    }

    /// An edit inherits the aid of the garden before it. A bare bed is a fresh start.
    pub fn follow(&mut self, editor: &Editor) {
        let inherited = self.is_given && !editor.own_garden().is_empty();
        self.is_given = *self.by_revision.entry(editor.revision()).or_insert(inherited);
    }
}
