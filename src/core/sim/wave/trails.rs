//! A season's trails, cell by cell. A cell that any of them crosses is a spot, and has a number.

use crate::core::cell::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trails {
    size: Size,
    /// The cell of each spot.
    pub cells: Vec<Cell>,
    /// The spots of each trail, from its first to the Heartwood.
    pub paths: Vec<Vec<u32>>,
    /// The spot of each cell of the grid.
    spots: Vec<Option<u32>>,
}

impl Trails {
    /// Lays out trails whose corners are on a grid of `size`, each on a row or a column with the one before.
    pub fn new(size: Size, corners: &[Vec<Cell>]) -> Trails {
        let mut trails = Trails { size, cells: Vec::new(), paths: Vec::new(), spots: vec![None; size.cells()] };
        for corners in corners {
            let runs = corners.windows(2).flat_map(|pair| {
                let (from, (dx, dy)) = (pair[0], pair[0].offset_to(pair[1]));
                (1..=dx.abs().max(dy.abs()))
                    .filter_map(move |step| from.shifted((dx.signum() * step, dy.signum() * step)))
            });
            let path = corners.first().copied().into_iter().chain(runs).map(|cell| trails.add(cell)).collect();
            trails.paths.push(path);
        }
        trails
    }

    fn add(&mut self, cell: Cell) -> u32 {
        *self.spots[self.size.index(cell)].get_or_insert_with(|| {
            self.cells.push(cell);
            self.cells.len() as u32 - 1
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn spot_at(&self, cell: Cell) -> Option<u32> {
        self.size.contains(cell).then(|| self.spots[self.size.index(cell)]).flatten()
    }

    /// The spots on the cell and on its eight neighbours.
    pub fn spots_around(&self, cell: Cell) -> impl Iterator<Item = u32> {
        (0..9).filter_map(move |index| self.spot_at(cell.shifted((index / 3 - 1, index % 3 - 1))?))
    }

    pub fn is_start(&self, cell: Cell) -> bool {
        self.paths.iter().any(|path| path.first().copied() == self.spot_at(cell))
    }
}
