//! A level as it is played: complete, derived from a document, and never saved.

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

use super::{
    Tick,
    feed::{Feed, Order},
    garden::Garden,
    limits,
    optional::optional,
    parts::Parts,
    plot::{Plot, Role},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub id: String,
    pub name: String,
    pub chapter: u32,
    /// Names of plots that no solution can do without.
    pub teaches: Vec<String>,
    /// The plots and sub-gardens that the player starts with.
    pub fixed: Garden,
    pub parts: Parts,
}

/// A feed for each spring and an order for each harvest, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    /// What the designer calls the case. It has no effect on a run.
    #[serde(serialize_with = "optional")]
    pub name: String,
    #[serde(serialize_with = "optional")]
    pub inputs: IndexMap<String, Feed>,
    #[serde(serialize_with = "optional")]
    pub outputs: IndexMap<String, Order>,
}

impl Case {
    /// Adds a spring or harvest to the case with the plot's own feed or order, unless the case has it already.
    pub fn add_end(&mut self, plot: &Plot) {
        match plot.role() {
            Role::Source { name, feed } if !self.inputs.contains_key(name) => {
                self.inputs.insert(name.to_owned(), feed.clone());
            }
            Role::Sink { name, order } if !self.outputs.contains_key(name) => {
                self.outputs.insert(name.to_owned(), order.clone());
            }
            _ => {}
        }
    }
    pub fn drop_end(&mut self, end: super::fit::End, name: &str) {
        match end {
            super::fit::End::Input => drop(self.inputs.shift_remove(name)),
            super::fit::End::Output => drop(self.outputs.shift_remove(name)),
        }
    }

    /// Whether a spring gives until the harvests are full, which lets them take more than they want.
    pub fn is_continuous(&self) -> bool {
        self.inputs.values().any(Feed::is_continuous)
    }

    /// Returns a copy of a spring or harvest with this case's feed or order. Other plots stay as they are.
    pub fn applied_to(&self, plot: &Plot) -> Plot {
        let changed = match plot.role() {
            Role::Source { name, .. } => self.inputs.get(name).map(|feed| plot.with_feed(feed)),
            Role::Sink { name, .. } => self.outputs.get(name).map(|order| plot.with_order(order)),
            Role::Call { .. } | Role::Path | Role::Obstacle | Role::Ordinary | Role::Golem(_) | Role::Heart => None,
        };
        changed.unwrap_or_else(|| plot.clone())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaletteEntry {
    pub plot: Plot,
    /// How many of the plot the player may place, or `None` for no limit.
    #[serde(default, serialize_with = "optional")]
    pub stock: Option<u32>,
    #[serde(default, serialize_with = "optional")]
    pub tunable: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Constraints {
    #[serde(serialize_with = "optional")]
    pub max_plots: Option<u32>,
    #[serde(serialize_with = "optional")]
    pub max_ticks: Option<Tick>,
    #[serde(serialize_with = "optional")]
    pub max_wilted: Option<u32>,
}

impl Constraints {
    pub fn tick_limit(self) -> Tick {
        self.max_ticks.unwrap_or(limits::DEFAULT_TICKS)
    }
}

/// The size and speed of a solution. Lower is better, and scores are compared by plots first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub plots: u32,
    pub ticks: Tick,
}

impl Level {
    /// The same level with other additions in place of the designer's solution.
    pub fn with_solution(&self, solution: Garden) -> Level {
        let mut level = self.clone();
        level.parts.solution = solution;
        level
    }

    pub fn without_solution(&self) -> Level {
        self.with_solution(Garden::new(self.fixed.grid.size()))
    }
    /// The same level, with limits that only gardens at least as good as `score` keep.
    pub fn within(&self, score: Score) -> Level {
        let mut level = self.clone();
        let limits = &mut level.parts.constraints;
        limits.max_plots = Some(limits.max_plots.map_or(score.plots, |most| most.min(score.plots)));
        limits.max_ticks = Some(limits.tick_limit().min(score.ticks));
        level
    }

    /// The whole garden of the designer's solution.
    pub fn solved(&self) -> Garden {
        self.fixed.overlaid(&self.parts.solution)
    }

    pub fn input_names(&self) -> IndexSet<&str> {
        self.parts.cases.iter().flat_map(|case| case.inputs.keys()).map(String::as_str).collect()
    }

    pub fn output_names(&self) -> IndexSet<&str> {
        self.parts.cases.iter().flat_map(|case| case.outputs.keys()).map(String::as_str).collect()
    }

    /// The stars that a solution with this score earns. Without a par, every solution earns three.
    pub fn stars(&self, score: Score) -> u8 {
        self.parts.par.map_or(3, |par| 1 + u8::from(score.plots <= par.plots) + u8::from(score.ticks <= par.ticks))
    }
}
