//! Unlimited undo and redo. Each step keeps its whole document, which shares all but the changed rows with its neighbours.

use crate::core::document::Document;

/// Names one state of a document. Undo and redo come back to the same revisions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

/// Edits in a row with the same gesture are one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture(pub u64);

#[derive(Clone, Debug)]
struct State {
    document: Document,
    revision: Revision,
}

/// `N` names the steps.
#[derive(Clone, Debug)]
pub struct History<N> {
    current: State,
    /// Each with the name of the step that leads from it towards the current state.
    past: Vec<(State, N)>,
    future: Vec<(State, N)>,
    /// The gesture that made the latest step, until it ends.
    gesture: Option<Gesture>,
    revisions: u64,
}

impl<N> History<N> {
    pub fn new(document: Document) -> History<N> {
        let current = State { document, revision: Revision(0) };
        History { current, past: Vec::new(), future: Vec::new(), gesture: None, revisions: 0 }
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

    /// An edit that changes nothing is no step, and nor is a gesture that ends where it began.
    pub fn record(&mut self, document: Document, name: N, gesture: Option<Gesture>) {
        if document == self.current.document {
            return;
        }
        if gesture.is_some()
            && self.gesture == gesture
            && let Some((start, _)) = self.past.pop()
        {
            (self.current, self.gesture) = (start, None);
        }
        if document != self.current.document {
            self.push(document, name);
            self.gesture = gesture;
        }
    }

    /// A step even if the documents are equal, for they may differ in their plots' comments.
    pub fn push(&mut self, document: Document, name: N) {
        self.revisions += 1;
        let previous = std::mem::replace(&mut self.current, State { document, revision: Revision(self.revisions) });
        self.past.push((previous, name));
        self.future.clear();
        self.gesture = None;
    }

    /// The next edit is a step of its own, whatever its gesture.
    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn undo_name(&self) -> Option<&N> {
        self.past.last().map(|(_, name)| name)
    }

    pub fn redo_name(&self) -> Option<&N> {
        self.future.last().map(|(_, name)| name)
    }

    pub fn undo(&mut self) {
        self.gesture = None;
        Self::shift(&mut self.past, &mut self.current, &mut self.future);
    }

    pub fn redo(&mut self) {
        self.gesture = None;
        Self::shift(&mut self.future, &mut self.current, &mut self.past);
    }

    fn shift(from: &mut Vec<(State, N)>, current: &mut State, to: &mut Vec<(State, N)>) {
        to.extend(from.pop().map(|(state, name)| (std::mem::replace(current, state), name)));
    }
}
