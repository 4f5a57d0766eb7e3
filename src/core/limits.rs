//! The limits on files and runs, and the flaws that make a file unusable.

use std::ops::RangeInclusive;

use super::{Tick, plot::golem::Golem, side::Side};

pub const GRID_SIDE: RangeInclusive<u32> = 1..=256;
pub const CELLS_IN_FILE: usize = 1 << 20;
pub const FILE_BYTES: u64 = 32 << 20;
/// How deep the brackets of a file may nest. No valid file comes near it.
pub const NESTING: usize = 64;
pub const SUBGARDENS: usize = 256;
pub const CASES: usize = 256;
/// The most levels in a pack, and the most chapters.
pub const PACK_LEVELS: usize = 1000;
/// The most named gardens of one variant.
pub const NAMED_GARDENS: usize = 32;
/// The most routes in a fork, or recipes in a grafter.
pub const CHOICES: usize = 64;
pub const BURST: RangeInclusive<u32> = 1..=100_000;
/// The range of a feed's `count` and `every`.
pub const FEED: RangeInclusive<u32> = 1..=1_000_000;
pub const ORDER: RangeInclusive<u32> = 0..=1_000_000;
/// The greatest width or height of a sub-garden that a player digs.
pub const DUG_SIDE: u16 = 16;

pub const WAVES: RangeInclusive<u32> = 1..=1000;
pub const TRAILS: usize = 64;
pub const TRAIL_CELLS: usize = 1 << 16;
pub const SWARMS: usize = 256;
pub const PESTS_IN_WAVE: u32 = 100_000;

pub const DEFAULT_TICKS: Tick = 10_000;
pub const TICKS: RangeInclusive<Tick> = 0..=10_000_000;
pub const CALL_TICKS: Tick = 10_000;
pub const ALIVE: usize = 1_000_000;
pub const CALL_DEPTH: usize = 300;
/// The most steps and ticks that all cases may take together.
pub const WORK: u64 = 2_000_000_000;

/// Why the field `key` cannot hold what it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub key: &'static str,
    pub kind: FlawKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FlawKind {
    Number {
        found: u32,
        allowed: RangeInclusive<u32>,
    },
    Length {
        found: usize,
        allowed: RangeInclusive<usize>,
    },
    SideTwice(Side),
    NotAscending,
    /// The golem has the rank of another kind of golem.
    NoSuchRank(Golem),
}

pub fn check_number(key: &'static str, found: u32, allowed: RangeInclusive<u32>) -> Result<(), Flaw> {
    if allowed.contains(&found) { Ok(()) } else { Err(Flaw { key, kind: FlawKind::Number { found, allowed } }) }
}

pub fn check_length(key: &'static str, found: usize, allowed: RangeInclusive<usize>) -> Result<(), Flaw> {
    if allowed.contains(&found) { Ok(()) } else { Err(Flaw { key, kind: FlawKind::Length { found, allowed } }) }
}
