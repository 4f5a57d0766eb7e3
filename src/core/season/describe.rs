//! What one cell of a season says about itself.

use super::{Ground, Hedge, SeasonState};
use crate::core::{cell::Cell, plot::Plot};

/// What is on a cell, and what it becomes. What it does to a pest is its ground's [`Ground::terrain`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellReport {
    pub plot: Option<Plot>,
    pub is_choked: bool,
    pub is_on_trail: bool,
    pub hedge: Option<Hedge>,
    pub ground: Ground,
    /// The ground after the close.
    pub next: Ground,
}

impl SeasonState {
    /// Describes a cell. `forecast` is this state's [`SeasonState::forecast`], which serves for all cells.
    pub fn describe(&self, cell: Cell, forecast: &SeasonState) -> CellReport {
        CellReport {
            plot: self.grid.get(cell).cloned(),
            is_choked: self.is_choked(cell),
            is_on_trail: self.trails.spot_at(cell).is_some(),
            hedge: self.hedges.get(&cell).copied(),
            ground: self.floor.at(cell),
            next: forecast.floor.at(cell),
        }
    }
}
