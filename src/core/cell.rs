//! Where things are: cells, sizes and rectangles of cells.

use std::{fmt, str::FromStr};

use super::side::{Side, Symmetry};

/// A position on a grid. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub y: u8,
    pub x: u8,
}

impl Cell {
    pub const fn new(x: u8, y: u8) -> Cell {
        Cell { y, x }
    }

    /// Returns the cell at column `x` and row `y`, or `None` if even the largest grid has no such cell.
    pub fn at(x: i32, y: i32) -> Option<Cell> {
        Some(Cell::new(x.try_into().ok()?, y.try_into().ok()?))
    }

    pub fn shifted(self, (dx, dy): (i32, i32)) -> Option<Cell> {
        Cell::at(i32::from(self.x) + dx, i32::from(self.y) + dy)
    }

    /// The shift that takes this cell to `other`.
    pub fn offset_to(self, other: Cell) -> (i32, i32) {
        (i32::from(other.x) - i32::from(self.x), i32::from(other.y) - i32::from(self.y))
    }

    pub fn neighbour(self, side: Side) -> Option<Cell> {
        self.shifted(side.offset())
    }

    /// The side on which `other` touches this cell.
    pub fn side_towards(self, other: Cell) -> Option<Side> {
        Side::ALL.into_iter().find(|side| side.offset() == self.offset_to(other))
    }
}

/// The name of a column: `A` to `Z`, then `AA` and on, as in a spreadsheet.
pub fn column_name(x: u8) -> String {
    let first = (x / 26).checked_sub(1);
    first.into_iter().chain([x % 26]).map(|letter| char::from(b'A' + letter)).collect()
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_name(self.x), u32::from(self.y) + 1)
    }
}

/// The reason why a text is not the name of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCell {
    NotAName,
    /// The name is well formed, but even the largest grid has no such cell.
    TooFar,
}

impl FromStr for Cell {
    type Err = BadCell;

    fn from_str(name: &str) -> Result<Cell, BadCell> {
        let digits = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let letters = &name[..name.len() - digits.len()];
        if letters.is_empty() || digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(BadCell::NotAName);
        }
        let column = letters.bytes().fold(0_i32, |column, letter| {
            column.saturating_mul(26).saturating_add(i32::from(letter.to_ascii_uppercase() - b'A') + 1)
        });
        let row: i32 = digits.parse().map_err(|_| BadCell::TooFar)?;
        Cell::at(column - 1, row - 1).ok_or(BadCell::TooFar)
    }
}

/// The size of a grid. Each side is 1 to 256 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u16,
    height: u16,
}

impl Size {
    /// The smallest size that is as wide and as high as both.
    pub fn covering(a: Size, b: Size) -> Size {
        Size::clamped(a.width().max(b.width()).into(), a.height().max(b.height()).into())
    }
    /// The size nearest to the one asked for.
    pub fn clamped(width: i64, height: i64) -> Size {
        Size { width: width.clamp(1, 256) as u16, height: height.clamp(1, 256) as u16 }
    }

    pub fn width(self) -> u16 {
        self.width
    }

    pub fn height(self) -> u16 {
        self.height
    }

    pub fn cells(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, cell: Cell) -> bool {
        u16::from(cell.x) < self.width && u16::from(cell.y) < self.height
    }

    /// A cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    /// The bottom right cell.
    pub fn last(self) -> Cell {
        Cell::new((self.width - 1) as u8, (self.height - 1) as u8)
    }

    /// The cell of this grid that is nearest to column `x` and row `y`.
    pub fn nearest(self, x: i32, y: i32) -> Cell {
        let last = self.last();
        Cell::new(x.clamp(0, last.x.into()) as u8, y.clamp(0, last.y.into()) as u8)
    }

    pub fn area(self) -> Area {
        Area { min: Cell::default(), max: self.last() }
    }

    pub fn under(self, symmetry: Symmetry) -> Size {
        match symmetry {
            Symmetry::Clockwise | Symmetry::Anticlockwise => Size { width: self.height, height: self.width },
            Symmetry::MirrorAcross | Symmetry::MirrorDown => self,
        }
    }

    /// Where `cell`, which must be inside, lands when a grid of this size is turned or mirrored.
    pub fn cell_under(self, symmetry: Symmetry, cell: Cell) -> Cell {
        let (right, below) = (self.last().x - cell.x, self.last().y - cell.y);
        match symmetry {
            Symmetry::Clockwise => Cell::new(below, cell.x),
            Symmetry::Anticlockwise => Cell::new(cell.y, right),
            Symmetry::MirrorAcross => Cell::new(right, cell.y),
            Symmetry::MirrorDown => Cell::new(cell.x, below),
        }
    }
}

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub min: Cell,
    pub max: Cell,
}

impl Area {
    pub fn between(a: Cell, b: Cell) -> Area {
        Area { min: Cell::new(a.x.min(b.x), a.y.min(b.y)), max: Cell::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    pub fn of(cell: Cell) -> Area {
        Area { min: cell, max: cell }
    }

    /// The smallest area that holds all of `cells`.
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Area> {
        cells
            .into_iter()
            .map(Area::of)
            .reduce(|a, b| Area { min: Area::between(a.min, b.min).min, max: Area::between(a.max, b.max).max })
    }

    pub fn size(self) -> Size {
        let (dx, dy) = self.min.offset_to(self.max);
        Size::clamped(i64::from(dx) + 1, i64::from(dy) + 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.min.x..=self.max.x).contains(&cell.x) && (self.min.y..=self.max.y).contains(&cell.y)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.min.y..=self.max.y).flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Cell::new(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_reads_back_from_its_name_in_any_case() {
        for cell in Size::clamped(256, 256).area().cells() {
            assert_eq!(cell.to_string().to_lowercase().parse(), Ok(cell));
        }
        assert_eq!(Cell::new(26, 9).to_string(), "AA10");
        assert_eq!(Cell::new(255, 255).to_string(), "IV256");
    }

    #[test]
    fn names_that_no_grid_has() {
        for name in ["", "A", "1", "1A", "A-1", "A+1", "A 1", "Ä1"] {
            assert_eq!(name.parse::<Cell>(), Err(BadCell::NotAName), "{name}");
        }
        for name in ["A0", "A257", "IW1", "ZZZZZZZZZZZZ1", "A99999999999"] {
            assert_eq!(name.parse::<Cell>(), Err(BadCell::TooFar), "{name}");
        }
    }
}
