//! Another garden in the solution's place, to look at and to run. The document does not change.

use std::sync::Arc;

use super::{Editor, Pointer, Selection};
use crate::core::{
    cell::Cell,
    document::Document,
    edit::{Draft, Edit, Refusal},
    garden::Garden,
    level::{Case, Level},
    plot::Plot,
    sim::Trial,
};

/// Where a garden on show came from, which gives it its name.
#[derive(Clone, Debug, PartialEq)]
pub enum GardenSource {
    /// The solver's best garden.
    Best,
    Loophole,
    /// A solution without a plot that the level teaches.
    Without(Plot),
    TradeOff,
    /// One of the gardens that meet par, by its index.
    AtPar(usize),
    /// One of the level's named gardens, by its index.
    Named(usize),
    /// What the player of this name has handed in.
    HandIn(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct OtherGarden {
    pub source: GardenSource,
    pub additions: Garden,
    /// A case that the level does not have yet. It is run after the level's own.
    pub extra_case: Option<Case>,
}

impl OtherGarden {
    pub fn new(source: GardenSource, additions: &Garden) -> OtherGarden {
        OtherGarden { source, additions: additions.clone(), extra_case: None }
    }

    /// The garden as it stands after the level has changed from `old` to `new`, or `None` if it should leave the board.
    pub(super) fn after_edit(mut self, old: &Level, new: &Level, draft: &Draft) -> Option<OtherGarden> {
        // An edit to the designer's own plots must be seen.
        if old.fixed != new.fixed || old.parts.solution != new.parts.solution {
            return None;
        }
        if let GardenSource::Named(index) = &mut self.source {
            let mut named = draft.document.named_gardens(draft.scope.variant).iter();
            *index = named.position(|named| named.additions == self.additions)?;
        }
        self.extra_case.take_if(|case| new.parts.cases.contains(case));
        Some(self)
    }

    pub(super) fn trial(&self, level: Arc<Level>) -> Trial {
        let mut trial = Trial::new(level.fixed.overlaid(&self.additions), Some(level));
        if let Some(case) = &self.extra_case {
            Arc::make_mut(&mut trial.cases).push(case.clone());
        }
        trial
    }

    /// The document as it would be with this garden as its solution.
    pub(super) fn in_document(&self, draft: &Draft) -> Option<Document> {
        Edit::SetSolution(self.additions.clone()).apply(&draft.document, &draft.scope).ok()
    }
}

impl Editor {
    /// The garden that is on show in the solution's place, if there is one.
    pub fn other_garden(&self) -> Option<&OtherGarden> {
        self.other.as_ref()
    }

    /// Shows another garden, or with `None` the designer's own solution.
    pub fn show_garden(&mut self, other: Option<OtherGarden>) {
        if other != self.other {
            self.other = other;
            self.tools.drag = None;
            self.reset_fields();
            self.refresh(true);
        }
    }

    /// The cells of the grid in view on which the garden on show differs from the solution.
    pub(super) fn find_differences(&self) -> Vec<Cell> {
        let Some((other, level)) = self.other.as_ref().zip(self.level()) else { return Vec::new() };
        let all = level.parts.solution.differences(&other.additions).into_iter();
        all.filter(|(name, _)| *name == self.scope().grid.as_deref()).map(|(_, cell)| cell).collect()
    }

    pub(super) fn check_is_own_garden(&self) -> Result<(), Refusal> {
        if self.other.is_some() { Err(Refusal::OtherGardenOnShow) } else { Ok(()) }
    }

    /// On another garden a click only selects a plot, and a double click goes into a rabbit hole.
    pub(super) fn point_at_other_garden(&mut self, pointer: Pointer) -> Result<(), Refusal> {
        let Pointer::Press { cell, is_double, .. } = pointer else { return Ok(()) };
        self.tools.selection = Some(Selection::at(cell));
        match self.painted.grid.get(cell).and_then(Plot::callee).map(str::to_owned) {
            Some(name) if is_double => self.enter(&name),
            Some(_) | None => Ok(()),
        }
    }
}
