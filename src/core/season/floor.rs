//! The living floor: what grows on each cell, and what that does to a pest.

use serde::{Deserialize, Serialize};

use crate::core::{
    cell::{Cell, Size},
    sim::Terrain,
};

pub(super) const RIPE: u8 = 3;
const FIRE_HURTS: u8 = 10;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantNames, strum::IntoStaticStr,
)]
pub enum Growth {
    Briar,
    Creeper,
    Lightwood,
    Balm,
    Heaveroot,
    Blight,
}

impl Growth {
    pub const PLANTS: [Growth; 5] =
        [Growth::Briar, Growth::Creeper, Growth::Lightwood, Growth::Balm, Growth::Heaveroot];

    /// What the growth does to a pest at a stage from 1 to 3.
    fn terrain(self, stage: u8) -> Terrain {
        match self {
            Growth::Briar => Terrain { hurts: 1 << (stage - 1), has_half_cover: stage == RIPE, ..Terrain::BARE },
            Growth::Creeper => Terrain { pace: if stage == RIPE { 2 } else { 3 }, ..Terrain::BARE },
            Growth::Lightwood | Growth::Blight => {
                Terrain { has_half_cover: stage == 2, has_full_cover: stage == RIPE, ..Terrain::BARE }
            }
            Growth::Balm | Growth::Heaveroot => Terrain::BARE,
        }
    }

    pub(super) fn spreads_at(self, stage: u8) -> bool {
        matches!((self, stage), (Growth::Briar, RIPE) | (Growth::Creeper, 2..))
    }
}

/// The floor of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ground {
    /// What grows here, and its stage from 1 to 3.
    pub growth: Option<(Growth, u8)>,
    pub height: u8,
    pub is_on_fire: bool,
    /// For how many more closes the cell has water.
    pub water: u8,
}

impl Ground {
    pub fn is_held(self) -> bool {
        self.is_on_fire || self.water > 0
    }

    pub fn has_blight(self) -> bool {
        matches!(self.growth, Some((Growth::Blight, _)))
    }

    /// The plant that grows here, with its stage.
    pub fn plant(self) -> Option<(Growth, u8)> {
        self.growth.filter(|_| !self.has_blight())
    }

    pub fn terrain(self) -> Terrain {
        let terrain = self.growth.map_or(Terrain::BARE, |(growth, stage)| growth.terrain(stage));
        Terrain { hurts: terrain.hurts + if self.is_on_fire { FIRE_HURTS } else { 0 }, ..terrain }
    }

    pub(super) fn with_new(self, growth: Growth) -> Ground {
        Ground { growth: Some((growth, 1)), ..self }
    }

    pub(super) fn cut(self) -> Ground {
        Ground {
            growth: self.growth.filter(|(_, stage)| *stage > 1).map(|(growth, stage)| (growth, stage - 1)),
            ..self
        }
    }

    pub(super) fn grown(self) -> Ground {
        Ground { growth: self.growth.map(|(growth, stage)| (growth, (stage + 1).min(RIPE))), ..self }
    }

    pub(super) fn heaved(self) -> Ground {
        Ground { height: self.height.max(1), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Floor {
    size: Size,
    cells: Vec<Ground>,
}

impl Floor {
    pub fn new(size: Size) -> Floor {
        Floor { size, cells: vec![Ground::default(); size.cells()] }
    }

    /// The ground of a cell. Outside the grid it is bare.
    pub fn at(&self, cell: Cell) -> Ground {
        if self.size.contains(cell) { self.cells[self.size.index(cell)] } else { Ground::default() }
    }

    pub fn set(&mut self, cell: Cell, ground: Ground) {
        if self.size.contains(cell) {
            self.cells[self.size.index(cell)] = ground;
        }
    }

    /// The cells that are not bare, in reading order.
    pub fn marked(&self) -> impl Iterator<Item = (Cell, Ground)> {
        let width = usize::from(self.size.width());
        let marked = self.cells.iter().enumerate().filter(|(_, ground)| **ground != Ground::default());
        marked.map(move |(index, ground)| (Cell::new((index % width) as u8, (index / width) as u8), *ground))
    }

    pub fn blight(&self) -> u32 {
        self.cells.iter().filter(|ground| ground.has_blight()).count() as u32
    }
}
