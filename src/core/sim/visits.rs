//! Observers that note where sprouts come: to which cells of one grid, and to which harvests.

use super::{Observer, Place, StepAction};
use crate::core::{
    cell::{Cell, Size},
    grid::Grid,
    plot::Seed,
    sprout::SproutId,
};

pub struct VisitedCells {
    size: Size,
    visited: Vec<bool>,
}

impl VisitedCells {
    pub fn of(grid: &Grid) -> VisitedCells {
        VisitedCells { size: grid.size(), visited: vec![false; grid.size().cells()] }
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.visited[self.size.index(cell)]
    }
}

impl Observer for VisitedCells {
    const EVERY_STEP: bool = true;

    fn step(&mut self, _: SproutId, place: Place, _: StepAction) {
        self.visited[self.size.index(place.cell())] = true;
    }

    fn birth(&mut self, sprout: SproutId, place: Place, _: &[Seed]) {
        self.step(sprout, place, StepAction::Born);
    }
}

/// Every arrival, in the order that each harvest takes them.
#[derive(Default)]
pub struct Arrivals(pub Vec<Place>);

impl Observer for Arrivals {
    fn step(&mut self, _: SproutId, place: Place, action: StepAction) {
        if action == StepAction::Arrive {
            self.0.push(place);
        }
    }
}
