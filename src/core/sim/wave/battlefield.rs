//! All that stays the same during a wave: the trails, what the floor does, who comes when, and what each golem can see.

use std::sync::Arc;

use super::{PestKind, Trails, pests::FULL_SPEED};
use crate::core::{Tick, cell::Cell};

/// What a cell's floor does to a pest that walks on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub hurts: u8,
    /// How many quarters of its speed a pest keeps.
    pub pace: u8,
    pub has_half_cover: bool,
    pub has_full_cover: bool,
}

impl Terrain {
    pub const BARE: Terrain = Terrain { hurts: 0, pace: FULL_SPEED, has_half_cover: false, has_full_cover: false };
}

/// A pest that is to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrance {
    pub tick: Tick,
    pub kind: PestKind,
    pub health: u64,
}

/// Where a golem stands, and what it has from that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GolemPost {
    pub cell: Cell,
    /// The spots within its reach, and whether it can see each.
    pub in_reach: Vec<(u32, bool)>,
    /// The spots on which a queen slimes it.
    pub around: Vec<u32>,
    pub is_beside_moss: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battlefield {
    /// There is at least one trail if any pest is to come.
    pub trails: Arc<Trails>,
    /// The terrain of each spot.
    pub terrain: Vec<Terrain>,
    /// The health of each spot's hedge as the wave begins.
    pub hedges: Vec<u32>,
    /// The golems, in reading order.
    pub golems: Vec<GolemPost>,
    /// The pests, in order of id.
    pub entrances: Vec<Entrance>,
    pub leaves: u32,
    pub min_ticks: Tick,
    /// How many times the boon for pebble golems was taken.
    pub sharp_rocks: u32,
}
