//! Unlimited undo and redo. Each step keeps a whole document, which shares its unchanged rows with the other steps.

use crate::core::document::Document;

/// Names one state of a document. Undo and redo come back to the same revisions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Revision(u64);

/// Identifies one gesture, such as a drag. Consecutive edits with the same gesture make one undo step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture(pub u64);

#[derive(Clone, Debug)]
struct Snapshot {
    document: Document,
    revision: Revision,
}

/// The states of one document. `L` is the label that the caller keeps with each step, such as its name.
#[derive(Clone, Debug)]
pub struct History<L> {
    current: Snapshot,
    /// The earlier states, each with the label of the step that leads from it towards the current state.
    past: Vec<(Snapshot, L)>,
    future: Vec<(Snapshot, L)>,
    /// The future that the latest step cut off. It comes back if that step is retracted.
    cut_off: Vec<(Snapshot, L)>,
    /// The gesture that made the latest step, until it ends.
    gesture: Option<Gesture>,
    revisions: u64,
}

impl<L> History<L> {
    pub fn new(document: Document) -> History<L> {
        let current = Snapshot { document, revision: Revision(0) };
        History { current, past: Vec::new(), future: Vec::new(), cut_off: Vec::new(), gesture: None, revisions: 0 }
    }

    pub fn document(&self) -> &Document {
        &self.current.document
    }

    pub fn revision(&self) -> Revision {
        self.current.revision
    }

    /// The document as it was when `gesture` began.
    pub fn before(&self, gesture: Gesture) -> &Document {
        let start = self.past.last().filter(|_| self.gesture == Some(gesture));
        start.map_or(self.document(), |(state, _)| &state.document)
    }

    /// Records an edit as an undo step. An edit that changes nothing makes no step, and nor does a gesture that ends
    /// where it began.
    pub fn record(&mut self, document: Document, label: L, gesture: Option<Gesture>) {
        if document == self.current.document {
            return;
        }
        if gesture.is_some() && self.gesture == gesture {
            self.retract();
        }
        if document != self.current.document {
            self.push(document, label);
            self.gesture = gesture;
        }
    }

    /// Like [`History::record`], for an edit to comments, which the comparison of documents does not see.
    pub fn record_comment(&mut self, document: Document, label: L, gesture: Option<Gesture>) {
        if gesture.is_some() && self.gesture == gesture {
            self.retract();
        }
        self.push(document, label);
        self.gesture = gesture;
    }

    /// Makes a step even if the documents are equal, for they may differ in their plots' comments.
    pub fn push(&mut self, document: Document, label: L) {
        self.revisions += 1;
        let previous = std::mem::replace(&mut self.current, Snapshot { document, revision: Revision(self.revisions) });
        self.past.push((previous, label));
        self.cut_off = std::mem::take(&mut self.future);
        self.gesture = None;
    }

    /// Takes back the step that was just made as if it had never been, so that Redo offers what it offered before.
    pub fn retract(&mut self) {
        if let Some((start, _)) = self.past.pop() {
            self.current = start;
            self.future = std::mem::take(&mut self.cut_off);
        }
        self.gesture = None;
    }

    /// Ends the gesture, so that the next edit makes a step of its own.
    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn undo_label(&self) -> Option<&L> {
        self.past.last().map(|(_, label)| label)
    }

    pub fn redo_label(&self) -> Option<&L> {
        self.future.last().map(|(_, label)| label)
    }

    pub fn undo(&mut self) {
        self.gesture = None;
        self.cut_off.clear();
        Self::shift(&mut self.past, &mut self.current, &mut self.future);
    }

    pub fn redo(&mut self) {
        self.gesture = None;
        Self::shift(&mut self.future, &mut self.current, &mut self.past);
    }

    fn shift(from: &mut Vec<(Snapshot, L)>, current: &mut Snapshot, to: &mut Vec<(Snapshot, L)>) {
        if let Some((state, label)) = from.pop() {
            to.push((std::mem::replace(current, state), label));
        }
    }
}
