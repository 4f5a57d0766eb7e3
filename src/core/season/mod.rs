//! Seasons: levels that are played in rounds, on a living floor, against pests.
//!
//! A [`Season`] is what the file says, and a [`Plan`] is a player's moves. Everything else follows from the two: a
//! [`SeasonState`] makes moves, starts each wave on the one engine, and closes the round.

mod close;
mod describe;
mod floor;
mod lint;
mod moves;
pub mod planner;
mod play;
mod posts;
mod rules;
mod state;

use std::sync::Arc;

pub use close::Loss;
pub use describe::CellReport;
pub use floor::{Floor, Ground, Growth};
pub use lint::{SeasonProblem, Unfinished, check};
pub use moves::{Boon, CellName, Move, MoveRefusal, NOT_A_CELL};
pub use play::{Ending, Playthrough, RoundReport};
pub use rules::{Difficulty, Outbreak, PricedEntry, SeasonGoal, Swarm};
pub use state::{Change, Hedge, SapSource, SeasonState};

use super::{
    Tick,
    cell::{Cell, Size},
    comments::Comments,
    document::Variant,
    garden::Garden,
    plot::Role,
    sim::Entrance,
};

/// One variant of a season, complete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    pub id: String,
    pub name: String,
    pub chapter: u32,
    pub brief: String,
    pub fixed: Garden,
    pub floor: Floor,
    /// The corners of each trail.
    pub trails: Vec<Vec<Cell>>,
    pub waves: u32,
    pub sap: u32,
    pub leaves: u32,
    pub chores: u32,
    /// By how many hundredths of their base health the pests of each wave are tougher than those of the one before.
    pub tougher: u32,
    pub min_ticks: Tick,
    pub seed: u64,
    pub swarms: Vec<Swarm>,
    pub outbreaks: Vec<Outbreak>,
    pub palette: Vec<PricedEntry>,
    pub plants: Vec<Growth>,
    /// The names of the moves that are not allowed.
    pub forbids: Vec<String>,
    /// The two goals, or none for the usual ones.
    pub goals: Vec<SeasonGoal>,
    pub hints: Vec<String>,
    pub solution: Vec<Vec<Move>>,
}

/// A player's game: the moves of each round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub difficulty: Difficulty,
    pub rounds: Vec<Vec<Move>>,
}

/// What a season's file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeasonDocument {
    pub plain: Arc<Season>,
    pub thorny: Option<Arc<Season>>,
    pub comments: Comments,
}

impl Season {
    /// A season in which everything has its default.
    pub fn new(id: String, name: String, size: Size) -> Season {
        Season {
            id,
            name,
            chapter: 1,
            brief: String::new(),
            fixed: Garden::new(size),
            floor: Floor::new(size),
            trails: Vec::new(),
            waves: 1,
            sap: 60,
            leaves: 10,
            chores: 3,
            tougher: 12,
            min_ticks: 0,
            seed: 0,
            swarms: Vec::new(),
            outbreaks: Vec::new(),
            palette: Vec::new(),
            plants: Growth::PLANTS.into(),
            forbids: Vec::new(),
            goals: Vec::new(),
            hints: Vec::new(),
            solution: Vec::new(),
        }
    }

    pub fn size(&self) -> Size {
        self.fixed.grid.size()
    }

    pub fn heartwoods(&self) -> impl Iterator<Item = Cell> {
        self.fixed.grid.plots().filter(|(_, plot)| plot.role() == Role::Heart).map(|(cell, _)| cell)
    }

    pub fn goals(&self) -> [SeasonGoal; 2] {
        let usual = [(u64::from(self.leaves) * 6).div_ceil(10) as u32, self.leaves];
        self.goals[..].try_into().unwrap_or(usual.map(|leaves| SeasonGoal { leaves, blight: None }))
    }

    /// The stars of a win that ends with so many leaves, and so many cells of Blight.
    pub fn stars(&self, leaves: u32, blight: u32) -> u8 {
        1 + self.goals().iter().filter(|goal| goal.is_met(leaves, blight)).count() as u8
    }

    /// The stored solution, as it is played.
    pub fn plan(&self) -> Plan {
        Plan { difficulty: Difficulty::Normal, rounds: self.solution.clone() }
    }

    pub fn pests_in(&self, wave: u32) -> u64 {
        self.swarms.iter().map(|swarm| swarm.count_in(wave)).fold(0, u64::saturating_add)
    }

    /// The first wave with more pests than the limit, if there is one.
    pub fn overfull_wave(&self) -> Option<u32> {
        (1..=self.waves).find(|wave| self.pests_in(*wave) > super::limits::PESTS_IN_WAVE.into())
    }

    /// The pests of a wave in the order that they come, with `delay` added to their ticks.
    pub fn entrances(&self, wave: u32, difficulty: Difficulty, delay: Tick) -> Vec<Entrance> {
        let toughness = 100 + u64::from(self.tougher) * u64::from(wave.saturating_sub(1));
        let mut entrances = Vec::new();
        for swarm in &self.swarms {
            let health = (u64::from(swarm.pest.traits().health) * toughness * difficulty.percent() / 10_000).max(1);
            entrances.extend((0..swarm.count_in(wave) as u32).map(|nth| {
                let tick = swarm.at.saturating_add(swarm.gap.saturating_mul(nth)).saturating_add(delay);
                Entrance { tick, kind: swarm.pest, health }
            }));
        }
        entrances.sort_by_key(|entrance| entrance.tick);
        entrances
    }
}

impl Plan {
    /// The moves of a round, which is counted from 1. A round that the plan does not reach has none.
    pub fn moves_of(&self, round: u32) -> &[Move] {
        self.rounds.get(round as usize - 1).map_or(&[], Vec::as_slice)
    }
}

impl SeasonDocument {
    pub fn season(&self, variant: Variant) -> Option<&Arc<Season>> {
        match variant {
            Variant::Plain => Some(&self.plain),
            Variant::Thorny => self.thorny.as_ref(),
        }
    }

    /// The document with neither variant's solution, nor the comments on them.
    pub fn without_solution(mut self) -> SeasonDocument {
        for season in self.thorny.iter_mut().chain([&mut self.plain]) {
            Arc::make_mut(season).solution.clear();
        }
        self.comments.remove(&["solution"]);
        self.comments.remove(&["thorny", "solution"]);
        self
    }
}
