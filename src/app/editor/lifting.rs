//! Picking a plot up, and putting it down: on a free cell, in another's place, or off the bed.

use super::{Drag, Editor, Selection, Tool, tools::NamedEdit};
use crate::{
    core::{
        cell::{Area, Cell},
        edit::{self, CellChange, Edit, Refusal},
    },
    text, tr,
};

impl Editor {
    pub(super) fn is_own_plot(&self, cell: Cell) -> bool {
        self.draft.own_plots(Area::of(cell)).next().is_some()
    }

    /// Whether the press under way is on a plot that can be lifted.
    pub fn may_lift(&self) -> bool {
        matches!(self.tools.drag, Some(Drag::Press { tool: Tool::Brush, cell, .. }) if self.is_own_plot(cell))
    }

    /// Whether `cell` has a plot that can be lifted, but from which a plain drag would lay vines.
    pub fn must_hold_to_lift(&self, cell: Cell) -> bool {
        self.tools.tool == Tool::Brush && self.has_vine_in_hand() && self.is_own_plot(cell)
    }

    pub(super) fn lift(&mut self) {
        if let Some(Drag::Press { cell, .. }) = self.tools.drag
            && self.may_lift()
        {
            self.tools.drag = Some(Drag::Lift { from: cell, to: Some(cell) });
        }
    }

    /// The edit that puts the plot lifted `from` one cell down on another, or with `None` off the bed.
    pub(super) fn putting_down(&self, from: Cell, to: Option<Cell>) -> Option<NamedEdit> {
        let Some(to) = to else { return Some((Edit::Plant(vec![CellChange::weed(from)]), tr!("edit-weed"))) };
        // Each of the two cells gets what the other holds. A fixed plot is not the player's, and so refuses the change.
        let changes =
            [(to, from), (from, to)].map(|(cell, other)| match self.draft.own_plots(Area::of(other)).next() {
                Some((_, plot, layer)) => CellChange { cell, plot: Some(plot.clone()), layer: Some(layer) },
                None => CellChange::weed(cell),
            });
        // Both are cleared first, so that a comment goes with its plot and is not left on the cell.
        let clearing = [to, from].map(CellChange::weed);
        let name = tr!(if self.is_own_plot(to) { "edit-swap" } else { "edit-move" });
        (from != to).then(|| (Edit::Plant([clearing, changes].concat()), name))
    }

    pub(super) fn put_down(&mut self, from: Cell, to: Option<Cell>) -> Result<(), Refusal> {
        if let Some((edit, name)) = self.putting_down(from, to) {
            self.apply(&edit, name, None)?;
        }
        self.tools.selection = to.map(Selection::at);
        Ok(())
    }

    /// Puts down the plot that was carried over from the palette. It takes the place of whatever is on the cell.
    pub(super) fn drop_brush(&mut self, cell: Cell) -> Result<(), Refusal> {
        let Some(brush) = self.tools.brush.clone() else { return Ok(()) };
        let plot = self.draft.naming()(&edit::lined_up(&brush, &self.painted.grid, cell));
        let name = tr!("edit-place", plot = text::plot_noun(&brush));
        self.apply(&Edit::Plant(vec![CellChange::put(cell, plot)]), name, None)?;
        self.tools.selection = Some(Selection::at(cell));
        Ok(())
    }
}
