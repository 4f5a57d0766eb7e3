//! The small parts of a season's file: swarms, outbreaks, prices and goals.

use serde::{Deserialize, Serialize, Serializer};

use super::CellName;
use crate::core::{
    Tick,
    optional::{optional, optional_if, optional_one},
    plot::Plot,
    sim::PestKind,
};

const USUAL_GAP: Tick = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
pub enum Difficulty {
    Gentle,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// The name that JSON has.
    pub fn name(self) -> &'static str {
        match self {
            Difficulty::Gentle => "gentle",
            Difficulty::Normal => "normal",
            Difficulty::Hard => "hard",
        }
    }
    /// The pests' health, in hundredths of the normal.
    pub fn percent(self) -> u64 {
        match self {
            Difficulty::Gentle => 75,
            Difficulty::Normal => 100,
            Difficulty::Hard => 130,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swarm {
    pub pest: PestKind,
    #[serde(default = "one", serialize_with = "optional_one")]
    pub first: u32,
    #[serde(default, serialize_with = "optional")]
    pub last: Option<u32>,
    #[serde(default = "one", serialize_with = "optional_one")]
    pub every: u32,
    #[serde(default = "one", serialize_with = "optional_one")]
    pub count: u32,
    #[serde(default, serialize_with = "optional")]
    pub more: u32,
    #[serde(default, serialize_with = "optional")]
    pub at: Tick,
    #[serde(default = "usual_gap", serialize_with = "optional_gap")]
    pub gap: Tick,
}

fn one() -> u32 {
    1
}

fn usual_gap() -> Tick {
    USUAL_GAP
}

fn optional_gap<S: Serializer>(gap: &Tick, serializer: S) -> Result<S::Ok, S::Error> {
    optional_if(*gap == USUAL_GAP, gap, serializer)
}

impl Swarm {
    /// How many pests the swarm brings in a wave.
    pub fn count_in(&self, wave: u32) -> u64 {
        let since = wave.checked_sub(self.first).filter(|_| self.last.is_none_or(|last| wave <= last));
        let time = since.filter(|since| since.is_multiple_of(self.every)).map(|since| since / self.every.max(1));
        time.map_or(0, |time| u64::from(self.count) + u64::from(time) * u64::from(self.more))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outbreak {
    pub round: u32,
    pub at: CellName,
}

/// An entry of a season's palette.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PricedEntry {
    pub plot: Plot,
    #[serde(default, serialize_with = "optional")]
    pub price: u32,
    #[serde(default, serialize_with = "optional")]
    pub stock: Option<u32>,
    #[serde(default, serialize_with = "optional")]
    pub tunable: bool,
    /// It is on offer once this many waves are done.
    #[serde(default, serialize_with = "optional")]
    pub after: u32,
}

/// A goal is met with at least so many leaves, and at most so many cells of Blight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SeasonGoal {
    #[serde(serialize_with = "optional")]
    pub leaves: u32,
    #[serde(serialize_with = "optional")]
    pub blight: Option<u32>,
}

impl SeasonGoal {
    pub fn is_met(self, leaves: u32, blight: u32) -> bool {
        leaves >= self.leaves && self.blight.is_none_or(|most| blight <= most)
    }
}
