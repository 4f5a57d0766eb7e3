//! A rectangle of cells with at most one plot on each.

use std::sync::Arc;

use super::{
    cell::{Area, Cell, Size},
    plot::{Plot, Role},
    side::{Side, Sides, Symmetry},
};

type GridRow = Arc<[Option<Plot>]>;

/// A rectangle of plots. Clones share their rows, so editing a clone copies only the row that changes.
#[derive(Clone, Debug)]
pub struct Grid {
    size: Size,
    rows: Arc<[GridRow]>,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Grid) -> bool {
        self.size == other.size && (Arc::ptr_eq(&self.rows, &other.rows) || self.changes(other).next().is_none())
    }
}

impl Eq for Grid {}

impl Grid {
    /// The order in which a spring with no heading tries its sides.
    pub const WAYS_OUT: [Side; 4] = [Side::Right, Side::Left, Side::Up, Side::Down];

    pub fn new(size: Size) -> Grid {
        let empty: GridRow = vec![None; size.width().into()].into();
        Grid { size, rows: vec![empty; size.height().into()].into() }
    }

    /// Makes a grid with these plots, leaving out any that lie outside `size`.
    pub fn with_plots(size: Size, plots: impl IntoIterator<Item = (Cell, Plot)>) -> Grid {
        let mut cells = vec![None; size.cells()];
        for (cell, plot) in plots.into_iter().filter(|(cell, _)| size.contains(*cell)) {
            cells[size.index(cell)] = Some(plot);
        }
        let mut cells = cells.into_iter();
        let rows = (0..size.height()).map(|_| cells.by_ref().take(size.width().into()).collect());
        Grid { size, rows: rows.collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<&Plot> {
        self.rows.get(usize::from(cell.y))?.get(usize::from(cell.x))?.as_ref()
    }

    /// Sets or clears a cell, and returns the plot that was there. Does nothing outside the grid.
    pub fn set(&mut self, cell: Cell, plot: Option<Plot>) -> Option<Plot> {
        if !self.size.contains(cell) || (plot.is_none() && self.get(cell).is_none()) {
            return None;
        }
        let row = &mut Arc::make_mut(&mut self.rows)[usize::from(cell.y)];
        std::mem::replace(&mut Arc::make_mut(row)[usize::from(cell.x)], plot)
    }

    /// Every plot with its cell, in reading order.
    pub fn plots(&self) -> impl Iterator<Item = (Cell, &Plot)> {
        self.plots_in(self.size.area())
    }

    pub fn plots_in(&self, area: Area) -> impl Iterator<Item = (Cell, &Plot)> {
        let rows = self.rows.iter().enumerate().take(usize::from(area.max.y) + 1).skip(area.min.y.into());
        rows.flat_map(move |(y, row)| {
            let cells = row.iter().enumerate().take(usize::from(area.max.x) + 1).skip(area.min.x.into());
            cells.filter_map(move |(x, plot)| Some((Cell::new(x as u8, y as u8), plot.as_ref()?)))
        })
    }

    /// Returns the grid cut down to the area around its plots, or `None` if it is empty.
    pub fn trimmed(&self) -> Option<Grid> {
        let area = Area::around(self.plots().map(|(cell, _)| cell))?;
        Some(self.reframed(area.size(), area.min.offset_to(Cell::default())))
    }

    pub fn springs(&self) -> impl Iterator<Item = (Cell, &Plot)> {
        self.plots().filter(|(_, plot)| matches!(plot.role(), Role::Source { .. }))
    }

    pub fn is_empty(&self) -> bool {
        self.plots().next().is_none()
    }

    /// The cells at which two grids of one size differ.
    pub fn changes<'a>(&'a self, other: &'a Grid) -> impl Iterator<Item = Cell> {
        let rows = self.rows.iter().zip(other.rows.iter()).enumerate();
        rows.filter(|(_, (a, b))| !Arc::ptr_eq(a, b)).flat_map(|(y, (a, b))| {
            let cells = a.iter().zip(b.iter()).enumerate();
            cells.filter(|(_, (a, b))| a != b).map(move |(x, _)| Cell::new(x as u8, y as u8))
        })
    }

    /// This grid with the plots of `top` laid over it.
    pub fn overlaid(&self, top: &Grid) -> Grid {
        let mut grid = self.clone();
        for (row, top) in Arc::make_mut(&mut grid.rows).iter_mut().zip(top.rows.iter()) {
            if row.len() == top.len() && row.iter().all(Option::is_none) {
                *row = top.clone();
            } else if top.iter().any(Option::is_some) {
                let pairs = Arc::make_mut(row).iter_mut().zip(top.iter());
                pairs.filter(|(_, top)| top.is_some()).for_each(|(plot, top)| plot.clone_from(top));
            }
        }
        grid
    }

    /// A grid of another size, with every plot moved by `shift`. What falls outside is left out.
    pub fn reframed(&self, size: Size, shift: (i32, i32)) -> Grid {
        Grid::with_plots(size, self.plots().filter_map(|(cell, plot)| Some((cell.shifted(shift)?, plot.clone()))))
    }

    /// Returns the grid turned or mirrored as a whole, the plots' sides included.
    pub fn under(&self, symmetry: Symmetry) -> Grid {
        let mut turn = Plot::memoised(|plot| plot.under(symmetry));
        let plots = self.plots().map(|(cell, plot)| (self.size.cell_under(symmetry, cell), turn(plot)));
        Grid::with_plots(self.size.under(symmetry), plots)
    }

    /// Whether a sprout that leaves `cell` by `side` is taken in by the neighbour.
    pub fn passes(&self, cell: Cell, side: Side) -> bool {
        let neighbour = cell.neighbour(side).and_then(|neighbour| self.get(neighbour));
        neighbour.is_some_and(|plot| plot.ports().takes.has(side.opposite()))
    }

    /// The sides that the plot at `cell` sends sprouts to by its own choice, so none for a straight plot.
    pub fn ways_out(&self, cell: Cell, plot: &Plot) -> Sides {
        let gives = plot.ports().gives;
        if !gives.is_empty() || !matches!(plot.role(), Role::Source { .. }) {
            return gives;
        }
        let found = Grid::WAYS_OUT.into_iter().find(|side| self.passes(cell, *side));
        Sides::from_iter([found.unwrap_or(Side::Right)])
    }
}
