//! A document as one scope sees it: a fixed garden, and a solution laid over it.

use super::{Actor, Refusal, Scope};
use crate::core::{
    cell::{Cell, Size},
    document::{Document, DocumentKind, Layer, Puzzle, Thorny, Variant},
    fit::Fit,
    garden::Garden,
    grid::Grid,
    limits::{self, check_length},
    plot::Plot,
};

/// A working copy of a document, with the scope that an edit applies to.
#[derive(Clone, Debug)]
pub struct Draft {
    pub document: Document,
    pub scope: Scope,
}

impl Draft {
    /// Starts a draft. If the document lacks the scope's variant or grid, the plain level or the main grid is used.
    pub fn new(document: Document, scope: Scope) -> Draft {
        let mut draft = Draft { document, scope };
        if draft.thorny().is_none() {
            draft.scope.variant = Variant::Plain;
        }
        if draft.layer(Layer::Fixed).or(draft.layer(Layer::Solution)).is_none() {
            draft.scope.grid = None;
        }
        draft
    }

    pub(super) fn puzzle_mut(&mut self) -> Result<&mut Puzzle, Refusal> {
        self.document.puzzle_mut().ok_or(Refusal::NotALevel)
    }

    /// The thorny variant, if it is the one in scope.
    pub(super) fn thorny(&self) -> Option<&Thorny> {
        self.document.puzzle()?.thorny.as_ref().filter(|_| self.scope.variant == Variant::Thorny)
    }

    fn solution(&self) -> Option<&Garden> {
        self.thorny()
            .and_then(|thorny| thorny.parts.solution.as_ref())
            .or(Some(&self.document.puzzle()?.parts.solution))
    }

    /// The solution in scope, for editing. A thorny variant that inherits its solution gets its own copy first.
    pub(super) fn solution_mut(&mut self) -> Result<&mut Garden, Refusal> {
        let is_thorny = self.thorny().is_some();
        let Puzzle { parts, thorny, .. } = self.puzzle_mut()?;
        Ok(match thorny.as_mut().filter(|_| is_thorny) {
            Some(thorny) => thorny.parts.solution.get_or_insert_with(|| parts.solution.clone()),
            None => &mut parts.solution,
        })
    }

    /// Replaces the solution in scope. Plots that stay as they are keep their comments.
    pub(super) fn set_solution(&mut self, new: &Garden) -> Result<(), Refusal> {
        let solution = self.solution_mut()?;
        let old = std::mem::replace(solution, new.clone());
        for (name, grid) in old.grids() {
            for (cell, plot) in grid.plots().filter(|(_, plot)| !plot.comments().is_empty()) {
                if let Some(grid) = solution.grid_named_mut(name)
                    && grid.get(cell) == Some(plot)
                {
                    grid.set(cell, Some(plot.clone()));
                }
            }
        }
        self.scope.actor = Actor::Designer;
        Ok(())
    }

    /// One layer of the grid in scope.
    pub fn layer(&self, layer: Layer) -> Option<&Grid> {
        let name = self.scope.grid.as_deref();
        let own = self.thorny().and_then(|thorny| thorny.plots.as_ref()).filter(|_| name.is_none());
        match layer {
            Layer::Fixed => own.or(self.document.garden.grid_named(name)),
            Layer::Solution => self.solution()?.grid_named(name),
        }
    }

    /// One layer of the grid in scope, for editing. The layer is created if it does not exist yet.
    pub(super) fn layer_mut(&mut self, layer: Layer) -> Result<&mut Grid, Refusal> {
        let size = self.size();
        let is_thorny = self.thorny().is_some();
        let name = self.scope.grid.clone();
        let garden = match layer {
            Layer::Solution => self.solution_mut()?,
            Layer::Fixed => {
                let Document { garden, kind, .. } = &mut self.document;
                if let DocumentKind::Level(puzzle) = kind
                    && let Some(thorny) = puzzle.thorny.as_mut().filter(|_| is_thorny && name.is_none())
                {
                    return Ok(thorny.plots.get_or_insert_with(|| garden.grid.clone()));
                }
                garden
            }
        };
        Ok(match name {
            None => &mut garden.grid,
            Some(name) => &mut garden.subgardens.entry(name).or_insert_with(|| Grid::new(size).into()).grid,
        })
    }

    pub fn size(&self) -> Size {
        let grid = self.layer(Layer::Solution).or(self.layer(Layer::Fixed));
        grid.unwrap_or(&self.document.garden.grid).size()
    }

    /// The plot on show at `cell`.
    pub fn plot_at(&self, cell: Cell) -> Option<(&Plot, Layer)> {
        [Layer::Solution, Layer::Fixed].into_iter().find_map(|layer| Some((self.layer(layer)?.get(cell)?, layer)))
    }

    /// The whole garden of the variant in scope, with the solution laid over the fixed plots.
    pub fn whole(&self) -> Garden {
        self.document.runnable(self.scope.variant)
    }

    /// The layer that a new plot joins in the grid in scope.
    pub fn new_layer(&self) -> Layer {
        if self.may_choose_layer() {
            return self.scope.layer;
        }
        let is_dug = self.scope.grid.as_ref().is_some_and(|name| !self.document.garden.subgardens.contains_key(name));
        if self.document.is_level() && (self.scope.actor == Actor::Player || is_dug) {
            Layer::Solution
        } else {
            Layer::Fixed
        }
    }

    /// Whether new plots may go on either layer. That holds for a designer, on the main grid or in an open sub-garden.
    pub(super) fn may_choose_layer(&self) -> bool {
        let is_open = |name: &String| self.document.garden.subgardens.get(name).is_some_and(|given| given.open);
        self.document.is_level() && self.scope.actor == Actor::Designer && self.scope.grid.as_ref().is_none_or(is_open)
    }

    /// Returns the edited document. Refuses it if it exceeds a file's limits, or if a player's edit breaks more of the
    /// level's rules than `before` did.
    pub(super) fn checked_against(mut self, before: &Document) -> Result<Document, Refusal> {
        self.drop_empty_additions();
        let subgardens = self.document.subgarden_sizes().len();
        check_length("subgardens", subgardens, 0..=limits::SUBGARDENS).map_err(Refusal::Flaw)?;
        if self.document.cells() > limits::CELLS_IN_FILE {
            return Err(Refusal::TooManyCells);
        }
        if self.scope.actor == Actor::Player {
            let misfits = |document: &Document| {
                let fit = document.level(self.scope.variant).map(|level| Fit::of(&level.solved(), &level));
                fit.iter().flat_map(Fit::broken_rules).cloned().collect::<Vec<_>>()
            };
            let (old, mut new) = (misfits(before), misfits(&self.document));
            if new.len() > old.len() {
                new.retain(|misfit| !old.contains(misfit));
                return new.pop().map_or(Ok(self.document), |misfit| Err(Refusal::Misfit(misfit)));
            }
        }
        Ok(self.document)
    }

    /// Drops a solution's entry for each of the level's sub-gardens to which it adds nothing.
    fn drop_empty_additions(&mut self) {
        let Document { garden, kind: DocumentKind::Level(puzzle), .. } = &mut self.document else { return };
        for (_, solution) in puzzle.additions_mut() {
            solution.subgardens.retain(|name, sub| !garden.subgardens.contains_key(name) || !sub.grid.is_empty());
        }
    }
}
