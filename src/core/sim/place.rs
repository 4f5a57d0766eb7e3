//! A cell, a heading and a value in one word, so that a step is one addition.

use crate::core::{cell::Cell, side::Side, sprout::Value};

/// One more than the widest grid, which leaves an empty column for sprouts to fall into.
const STRIDE: u32 = 257;

/// A sprout's cell, heading and value. From the highest bit down, it packs the cell's index (17 bits, with an empty row
/// above the grid), the heading (2 bits) and the value (12 bits).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(u32);

impl Place {
    pub fn new(cell: Cell, heading: Side, value: Value) -> Place {
        let index = (u32::from(cell.y) + 1) * STRIDE + u32::from(cell.x);
        Place(index << (Value::BITS + 2)).with(value, heading)
    }

    /// How many cell indices a grid of this height needs.
    pub(super) fn indices(height: u16) -> usize {
        (usize::from(height) + 2) * STRIDE as usize
    }

    /// Returns the cell, which is meaningless if the place is off the grid.
    pub fn cell(self) -> Cell {
        let index = self.index() as u32;
        Cell::new((index % STRIDE) as u8, (index / STRIDE).wrapping_sub(1) as u8)
    }

    pub fn heading(self) -> Side {
        Side::nth(self.port())
    }

    pub fn value(self) -> Value {
        Value::from_bits(self.0)
    }

    pub(super) fn index(self) -> usize {
        self.port() >> 2
    }

    /// The cell's index and the heading together.
    pub(super) fn port(self) -> usize {
        (self.0 >> Value::BITS) as usize
    }

    #[inline]
    pub fn with(self, value: Value, heading: Side) -> Place {
        let cell = self.0 >> (Value::BITS + 2) << 2;
        Place((cell | heading as u32) << Value::BITS | value.bits())
    }

    /// Returns the place one cell further along the heading.
    #[inline]
    pub fn ahead(self) -> Place {
        self.plus(self.stride())
    }

    /// Returns the place one cell back against the heading.
    #[inline]
    pub fn behind(self) -> Place {
        self.plus(self.stride().wrapping_neg())
    }

    #[inline]
    fn stride(self) -> u32 {
        const CELLS: [u32; 4] = [1, STRIDE, 1_u32.wrapping_neg(), STRIDE.wrapping_neg()];
        CELLS[self.heading() as usize] << (Value::BITS + 2)
    }

    #[inline]
    pub(super) fn plus(self, change: u32) -> Place {
        Place(self.0.wrapping_add(change))
    }

    pub(super) fn change_to(self, other: Place) -> u32 {
        other.0.wrapping_sub(self.0)
    }
}
