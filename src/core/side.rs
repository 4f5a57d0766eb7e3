//! The four sides of a cell, and the ways to turn them.

use serde::{Deserialize, Serialize};

/// A side of a cell, or the heading towards it. Listed clockwise.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantNames,
    strum::IntoStaticStr,
)]
pub enum Side {
    #[default]
    Right,
    Down,
    Left,
    Up,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::Right, Side::Down, Side::Left, Side::Up];

    /// The side with this index in [`Side::ALL`]. The index wraps round, so any number names a side.
    pub const fn nth(index: usize) -> Side {
        match index % 4 {
            0 => Side::Right,
            1 => Side::Down,
            2 => Side::Left,
            _ => Side::Up,
        }
    }

    pub const fn clockwise(self) -> Side {
        Side::nth(self as usize + 1)
    }

    pub const fn opposite(self) -> Side {
        Side::nth(self as usize + 2)
    }

    /// The offset in columns and rows to the neighbour on this side.
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Side::Right => (1, 0),
            Side::Down => (0, 1),
            Side::Left => (-1, 0),
            Side::Up => (0, -1),
        }
    }
}

/// A set of sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides(u8);

impl Sides {
    pub const NONE: Sides = Sides(0);
    pub const ALL: Sides = Sides(0b1111);

    pub fn has(self, side: Side) -> bool {
        self.0 & (1 << side as u8) != 0
    }

    pub fn add(&mut self, side: Side) {
        self.0 |= 1 << side as u8;
    }

    pub fn without(self, others: Sides) -> Sides {
        Sides(self.0 & !others.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |side| self.has(*side))
    }
}

impl FromIterator<Side> for Sides {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Sides {
        Sides(sides.into_iter().fold(0, |bits, side| bits | 1 << side as u8))
    }
}

/// A quarter turn or a mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    Clockwise,
    Anticlockwise,
    /// Left and right change places.
    MirrorAcross,
    /// Top and bottom change places.
    MirrorDown,
}

impl Symmetry {
    pub fn side(self, side: Side) -> Side {
        match (self, side) {
            (Symmetry::Clockwise, _) => side.clockwise(),
            (Symmetry::Anticlockwise, _) => side.clockwise().opposite(),
            (Symmetry::MirrorAcross, Side::Left | Side::Right) | (Symmetry::MirrorDown, Side::Up | Side::Down) => {
                side.opposite()
            }
            _ => side,
        }
    }
}
