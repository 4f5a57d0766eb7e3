//! Growing and shrinking a grid from any edge.

use super::{Actor, Draft, Refusal};
use crate::core::{
    cell::{Area, Cell, Size},
    document::Layer,
    grid::Grid,
    plot::Plot,
    side::Side,
};

/// A new size, and how far the plots move within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reframe {
    pub size: Size,
    pub shift: (i32, i32),
}

impl Reframe {
    /// Adds cells at each edge, in the order of [`Side::ALL`]. A negative number takes cells away. Returns `None` if
    /// the new size is out of range.
    pub fn by_edges(size: Size, added: [i32; 4]) -> Option<Reframe> {
        let at = |side: Side| added[side as usize];
        let width = i64::from(size.width()) + i64::from(at(Side::Left)) + i64::from(at(Side::Right));
        let height = i64::from(size.height()) + i64::from(at(Side::Up)) + i64::from(at(Side::Down));
        let size = Size::clamped(width, height);
        let is_exact = (width, height) == (size.width().into(), size.height().into());
        is_exact.then_some(Reframe { size, shift: (at(Side::Left), at(Side::Up)) })
    }

    fn keeps(self, cell: Cell) -> bool {
        cell.shifted(self.shift).is_some_and(|cell| self.size.contains(cell))
    }
}

impl Draft {
    /// Visits every layer of the grid in scope, in both variants and the named gardens: they all share one size.
    fn for_each_layer(&mut self, mut visit: impl FnMut(&mut Grid)) {
        let is_dug = self.scope.grid.as_ref().is_some_and(|name| !self.document.garden.subgardens.contains_key(name));
        self.document.for_each_grid(|address, grid| {
            // What a named garden has dug is its own, even under the same name.
            if address.subgarden == self.scope.grid && !(is_dug && address.named.is_some()) {
                visit(grid);
            }
        });
    }

    fn all_plots(&self) -> Vec<(Cell, Plot)> {
        let mut plots = Vec::new();
        self.clone().for_each_layer(|grid| plots.extend(grid.plots().map(|(cell, plot)| (cell, plot.clone()))));
        plots
    }

    /// The plots that `reframe` would leave outside the grid.
    pub fn lost_by(&self, reframe: Reframe) -> Vec<(Cell, Plot)> {
        let mut lost: Vec<_> = self.all_plots().into_iter().filter(|(cell, _)| !reframe.keeps(*cell)).collect();
        lost.sort_by_key(|(cell, _)| *cell);
        lost.dedup();
        lost
    }

    /// Returns the reframe to the smallest grid that keeps every plot, or `None` if there are no plots.
    pub fn trimmed(&self) -> Option<Reframe> {
        let area = Area::around(self.all_plots().into_iter().map(|(cell, _)| cell))?;
        Some(Reframe { size: area.size(), shift: area.min.offset_to(Cell::default()) })
    }

    pub(super) fn reframe(&mut self, reframe: Reframe) -> Result<(), Refusal> {
        if self.scope.actor == Actor::Player && self.layer(Layer::Fixed).is_some() {
            return Err(Refusal::DesignerOnly);
        }
        self.for_each_layer(|grid| *grid = grid.reframed(reframe.size, reframe.shift));
        Ok(())
    }
}
