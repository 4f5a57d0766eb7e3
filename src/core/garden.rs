//! A grid together with the sub-gardens that its rabbit holes lead to.

use indexmap::{IndexMap, IndexSet};

use super::{
    cell::Cell,
    cell::Size,
    grid::Grid,
    plot::{Plot, Role},
};

/// Names one grid of a garden: a sub-garden, or the main grid for `None`.
pub type GridName<'a> = Option<&'a str>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garden {
    pub grid: Grid,
    pub subgardens: IndexMap<String, SubGarden>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SubGarden {
    pub grid: Grid,
    /// Whether the player of a level may fill the sub-garden's empty cells.
    pub open: bool,
}

impl From<Grid> for SubGarden {
    fn from(grid: Grid) -> SubGarden {
        SubGarden { grid, open: false }
    }
}

impl From<Grid> for Garden {
    fn from(grid: Grid) -> Garden {
        Garden { grid, subgardens: IndexMap::new() }
    }
}

impl Garden {
    /// Each plot of `grid` that calls a sub-garden which this garden lacks, with the name that it calls.
    pub fn calls_to_nowhere<'a>(&self, grid: &'a Grid) -> impl Iterator<Item = (Cell, &'a str)> {
        let calls = grid.plots().filter_map(|(cell, plot)| Some((cell, plot.callee()?)));
        calls.filter(|(_, callee)| !self.subgardens.contains_key(*callee))
    }
    pub fn new(size: Size) -> Garden {
        Grid::new(size).into()
    }

    pub fn grid_named(&self, name: GridName<'_>) -> Option<&Grid> {
        match name {
            None => Some(&self.grid),
            Some(name) => self.subgardens.get(name).map(|sub| &sub.grid),
        }
    }

    pub fn grid_named_mut(&mut self, name: GridName<'_>) -> Option<&mut Grid> {
        match name {
            None => Some(&mut self.grid),
            Some(name) => self.subgardens.get_mut(name).map(|sub| &mut sub.grid),
        }
    }

    /// The main grid, then every sub-garden's.
    pub fn grids(&self) -> impl Iterator<Item = (GridName<'_>, &Grid)> {
        let subgardens = self.subgardens.iter().map(|(name, sub)| (Some(name.as_str()), &sub.grid));
        std::iter::once((None, &self.grid)).chain(subgardens)
    }

    /// The plots of every grid, each with the name of its sub-garden and its cell.
    pub fn all_plots(&self) -> impl Iterator<Item = (GridName<'_>, Cell, &Plot)> {
        self.grids().flat_map(|(name, grid)| grid.plots().map(move |(cell, plot)| (name, cell, plot)))
    }

    /// The grid `start`, then each sub-garden that its rabbit holes lead to, directly or not.
    pub fn reachable_from<'a>(&'a self, start: GridName<'a>) -> Vec<(GridName<'a>, &'a Grid)> {
        let mut names = IndexSet::from([start]);
        let mut grids = Vec::new();
        let mut visited = 0;
        while let Some(&name) = names.get_index(visited) {
            visited += 1;
            if let Some(grid) = self.grid_named(name) {
                grids.push((name, grid));
                names.extend(grid.plots().filter_map(|(_, plot)| plot.callee()).map(Some));
            }
        }
        grids
    }

    /// The score in plots: all but obstacles, with each sub-garden in use counted once.
    pub fn score(&self) -> u32 {
        let counts = |plot: &Plot| !matches!(plot.role(), Role::Obstacle);
        let grids = self.reachable_from(None).into_iter();
        grids.map(|(_, grid)| grid.plots().filter(|(_, plot)| counts(plot)).count() as u32).sum()
    }

    /// This garden with the plots and sub-gardens of `additions` laid over it.
    pub fn overlaid(&self, additions: &Garden) -> Garden {
        let mut whole = Garden { grid: self.grid.overlaid(&additions.grid), subgardens: self.subgardens.clone() };
        for (name, added) in &additions.subgardens {
            let sub = whole.subgardens.entry(name.clone()).or_insert_with(|| Grid::new(added.grid.size()).into());
            // An addition of another size must not pass for one that fits.
            if sub.grid.size() != added.grid.size() {
                sub.grid = sub.grid.reframed(added.grid.size(), (0, 0));
            }
            sub.grid = sub.grid.overlaid(&added.grid);
        }
        whole
    }

    /// The cells, each with the name of its sub-garden, on which the two gardens differ.
    pub fn differences<'a>(&'a self, other: &'a Garden) -> Vec<(GridName<'a>, Cell)> {
        let plot_at = |garden: &'a Garden, name, cell| garden.grid_named(name).and_then(|grid| grid.get(cell));
        let changed = self.all_plots().filter(|(name, cell, plot)| plot_at(other, *name, *cell) != Some(plot));
        let added = other.all_plots().filter(|(name, cell, _)| plot_at(self, *name, *cell).is_none());
        changed.chain(added).map(|(name, cell, _)| (name, cell)).collect()
    }

    /// The number of plots in all grids, including sub-gardens that nothing calls.
    pub fn plot_count(&self) -> usize {
        self.grids().map(|(_, grid)| grid.plots().count()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.grid.is_empty() && self.subgardens.is_empty()
    }
}
