//! A season between two waves.

use std::{collections::BTreeMap, sync::Arc};

use super::{Boon, Difficulty, Floor, Ground, Season};
use crate::core::{cell::Cell, grid::Grid, plot::Plot, side::Side, sim::Trails};

/// A record of one thing that a move or a close has changed, for animation and sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Ground {
        cell: Cell,
        before: Ground,
        after: Ground,
    },
    Plot {
        cell: Cell,
        before: Option<Plot>,
        after: Option<Plot>,
    },
    /// A hedge's health, which is 0 where there is none.
    Hedge {
        cell: Cell,
        before: u32,
        after: u32,
    },
    Sap {
        amount: i64,
        source: SapSource,
    },
    /// Leaves were gained or lost, through what is on the cell `by` if it was anything on the floor.
    Leaves {
        amount: i32,
        by: Option<Cell>,
    },
    BoonsOffered([Boon; 3]),
    BoonTaken(Boon),
    WaveCalled(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SapSource {
    Move,
    Harvests,
    Compost,
    Wave(u32),
    Lightwood(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hedge {
    pub health: u32,
    pub planted_with: u32,
}

/// What one of the player's plots has cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Purchase {
    /// The index of the palette's entry that it came from.
    pub entry: usize,
    pub paid_this_round: u64,
    pub paid_before: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeasonState {
    pub season: Arc<Season>,
    pub difficulty: Difficulty,
    pub trails: Arc<Trails>,
    pub heartwood: Cell,
    /// The round that is about to be played, from 1.
    pub round: u32,
    pub waves_done: u32,
    /// Whether the next wave joins this round's.
    pub is_called_early: bool,
    pub sap: u64,
    pub leaves: u32,
    pub room_for_leaves: u32,
    pub chores: u32,
    pub floor: Floor,
    /// The fixed plots and the player's, choked ones included.
    pub grid: Grid,
    pub hedges: BTreeMap<Cell, Hedge>,
    pub offer: Option<[Boon; 3]>,
    pub boons: Vec<Boon>,
    /// The row of each `SunnyRow` that was taken.
    pub sunny_rows: Vec<u8>,
    pub(super) purchases: BTreeMap<Cell, Purchase>,
    pub(super) offers_made: usize,
    pub(super) regrown: u32,
}

impl SeasonState {
    /// The season before its first move.
    pub fn new(season: Arc<Season>, difficulty: Difficulty) -> Result<SeasonState, super::Unfinished> {
        Ok(SeasonState {
            heartwood: super::lint::finished_heartwood(&season)?,
            difficulty,
            trails: Arc::new(Trails::new(season.size(), &season.trails)),
            round: 1,
            waves_done: 0,
            is_called_early: false,
            sap: season.sap.into(),
            leaves: season.leaves,
            room_for_leaves: season.leaves,
            chores: season.chores,
            floor: season.floor.clone(),
            grid: season.fixed.grid.clone(),
            hedges: BTreeMap::new(),
            offer: None,
            boons: Vec::new(),
            sunny_rows: Vec::new(),
            purchases: BTreeMap::new(),
            offers_made: 0,
            regrown: 0,
            season,
        })
    }

    /// The waves of the round that is about to be played.
    pub fn waves(&self) -> std::ops::RangeInclusive<u32> {
        self.waves_done + 1..=self.waves_done + 1 + u32::from(self.is_called_early)
    }

    /// Whether the cell is on the grid and has no fixed plot.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.season.size().contains(cell) && self.season.fixed.grid.get(cell).is_none()
    }

    pub fn own_plot(&self, cell: Cell) -> Option<&Plot> {
        self.grid.get(cell).filter(|_| self.is_open(cell))
    }

    /// The player's plots, in reading order.
    pub fn own_plots(&self) -> impl Iterator<Item = (Cell, &Plot)> {
        self.purchases.keys().filter_map(|cell| Some((*cell, self.grid.get(*cell)?)))
    }

    pub fn is_choked(&self, cell: Cell) -> bool {
        self.floor.at(cell).has_blight() && self.grid.get(cell).is_some()
    }

    /// Whether the cell is on the grid, with no plot and no growth.
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.season.size().contains(cell) && self.grid.get(cell).is_none() && self.floor.at(cell).growth.is_none()
    }

    pub fn can_be_sown(&self, cell: Cell) -> bool {
        self.is_bare(cell) && !self.floor.at(cell).is_held()
    }

    /// How many times a boon was taken.
    pub fn times(&self, boon: Boon) -> u32 {
        self.boons.iter().filter(|taken| **taken == boon).count() as u32
    }

    pub(super) fn set_ground(&mut self, cell: Cell, after: Ground, changes: &mut Vec<Change>) {
        let before = self.floor.at(cell);
        if before != after {
            self.floor.set(cell, after);
            changes.push(Change::Ground { cell, before, after });
        }
    }

    pub(super) fn set_plot(&mut self, cell: Cell, after: Option<Plot>, changes: &mut Vec<Change>) {
        let before = self.grid.set(cell, after.clone());
        changes.push(Change::Plot { cell, before, after });
    }

    pub(super) fn gain(&mut self, sap: u64, source: SapSource, changes: &mut Vec<Change>) {
        if sap > 0 {
            self.sap = self.sap.saturating_add(sap);
            changes.push(Change::Sap { amount: sap as i64, source });
        }
    }
}

/// The cells that share a side with `cell`. Some may be outside the grid.
pub(super) fn beside(cell: Cell) -> impl Iterator<Item = Cell> {
    Side::ALL.into_iter().filter_map(move |side| cell.neighbour(side))
}
