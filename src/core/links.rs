//! Where sprouts can really pass between cells, known before anything runs.

use super::{
    cell::{Cell, Size},
    grid::Grid,
    side::Sides,
};

/// How one cell is connected to its neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Joints {
    /// The sides through which a neighbour sends sprouts that the plot takes.
    pub enters: Sides,
    /// The sides through which sprouts can leave the plot.
    pub leaves: Sides,
    /// The sides in `leaves` at which sprouts would fall off.
    pub broken: Sides,
}

/// The [`Joints`] of every cell of a grid.
#[derive(Clone, Debug)]
pub struct Links {
    size: Size,
    cells: Vec<Joints>,
}

impl Links {
    pub fn of(grid: &Grid) -> Links {
        let size = grid.size();
        let mut cells = vec![Joints::default(); size.cells()];
        for (start, plot) in grid.plots() {
            for side in grid.ways_out(start, plot).iter() {
                // Follow the sprout on through every straight plot in a row.
                let mut from = Some(start);
                while let Some(cell) = from.take() {
                    cells[size.index(cell)].leaves.add(side);
                    let next = cell.neighbour(side).and_then(|next| Some((next, grid.get(next)?.ports())));
                    match next.filter(|(_, ports)| ports.takes.has(side.opposite())) {
                        None => cells[size.index(cell)].broken.add(side),
                        Some((next, ports)) => {
                            cells[size.index(next)].enters.add(side.opposite());
                            from = ports.straight.then_some(next);
                        }
                    }
                }
            }
        }
        Links { size, cells }
    }

    pub fn at(&self, cell: Cell) -> Joints {
        if self.size.contains(cell) { self.cells[self.size.index(cell)] } else { Joints::default() }
    }
}
