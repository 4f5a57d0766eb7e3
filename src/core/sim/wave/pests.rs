//! The kinds of pest, one pest's state, and the steps of its lineage.

use serde::{Deserialize, Serialize};

use super::{Entrance, NOBODY};
use crate::core::{
    Tick,
    cell::Cell,
    sprout::{Color, SproutId},
};

/// Pests are numbered from 1 in each round.
pub type PestId = u32;

pub(super) const POINTS_A_CELL: u32 = 120;
/// What is left of a pest's speed is counted in quarters.
pub(super) const FULL_SPEED: u8 = 4;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantNames, strum::IntoStaticStr,
)]
pub enum PestKind {
    Beetle,
    Slug,
    Crow,
    Mole,
    Snail,
    Aphid,
    Queen,
}

#[derive(Clone, Copy, Debug)]
pub struct PestTraits {
    pub health: u32,
    /// In points a tick.
    pub speed: u32,
    pub sap: u32,
    pub bite: u32,
    pub weak_to: Option<Color>,
    pub armour: u32,
    pub flies: bool,
    pub digs: bool,
}

const fn row(health: u32, speed: u32, sap: u32, bite: u32, weak_to: Option<Color>) -> PestTraits {
    PestTraits { health, speed, sap, bite, weak_to, armour: 0, flies: false, digs: false }
}

impl PestKind {
    #[inline]
    pub fn traits(self) -> &'static PestTraits {
        match self {
            PestKind::Beetle => const { &row(20, 40, 2, 1, Some(Color::Green)) },
            PestKind::Slug => const { &row(50, 24, 4, 2, Some(Color::Yellow)) },
            PestKind::Crow => const { &PestTraits { flies: true, ..row(14, 60, 3, 1, Some(Color::Blue)) } },
            PestKind::Mole => const { &PestTraits { digs: true, ..row(30, 40, 4, 1, Some(Color::Yellow)) } },
            PestKind::Snail => const { &PestTraits { armour: 4, ..row(40, 24, 5, 2, Some(Color::Blue)) } },
            PestKind::Aphid => const { &row(6, 60, 1, 1, Some(Color::Red)) },
            PestKind::Queen => const { &row(400, 20, 30, 5, None) },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pest {
    pub id: PestId,
    pub kind: PestKind,
    pub health: u64,
    pub full_health: u64,
    /// The index of its trail.
    pub trail: u8,
    /// How far it has walked.
    pub points: u32,
    pub is_hidden: bool,
    /// The index of its cell on its trail, and that of the trail's last cell.
    pub(super) cells_walked: u32,
    pub(super) last_cell: u32,
    pub(super) spot: u32,
    pub(super) has_half_cover: bool,
    /// What the floor of its cell leaves of its speed.
    pub(super) pace_here: u8,
    pub(super) slowed_to: u8,
    /// The first tick at which the slow no longer holds.
    pub(super) slow_ends: Tick,
    /// The index of another pest on the same spot.
    pub(super) next_here: u32,
}

impl Pest {
    pub(super) fn new(id: PestId, Entrance { kind, health, .. }: Entrance, trail: usize, path: &[u32]) -> Pest {
        Pest {
            id,
            kind,
            health,
            full_health: health,
            trail: trail as u8,
            points: 0,
            is_hidden: false,
            cells_walked: 0,
            last_cell: path.len() as u32 - 1,
            spot: path[0],
            has_half_cover: false,
            pace_here: FULL_SPEED,
            slowed_to: FULL_SPEED,
            slow_ends: 0,
            next_here: NOBODY,
        }
    }

    pub fn is_slowed(&self, tick: Tick) -> bool {
        tick < self.slow_ends
    }

    /// How far the pest has walked, in cells.
    pub fn distance(&self) -> f32 {
        self.points as f32 / POINTS_A_CELL as f32
    }

    pub(super) fn is_under_ground_at(&self, cell: u32) -> bool {
        self.kind.traits().digs && (3 * self.last_cell..6 * self.last_cell).contains(&(10 * cell))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum PestAction {
    Come,
    Walk,
    Chew,
    Hurt,
    /// It was hit by this sprout.
    Hit(SproutId),
    Squash,
    Bite,
}

/// One step of a pest's lineage. `cell` and `health` are those after the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PestStep {
    pub tick: Tick,
    pub pest: PestId,
    pub kind: PestKind,
    pub cell: Cell,
    pub action: PestAction,
    pub health: u64,
}
