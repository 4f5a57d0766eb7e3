//! The order in which a pack's levels bring in their plots.

use super::{
    document::{Document, Variant},
    plot::{Plot, Role},
};

/// Where a kind of plot comes in. Levels are given by their place in the pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlotUse {
    pub plot: &'static Plot,
    /// The first level whose solved garden holds the plot.
    pub first_used: usize,
    pub first_taught: Option<usize>,
    /// The levels before that one in which the player has to place the plot.
    pub needed_too_early: Vec<usize>,
}

/// What one level does with plots, by their names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelPlots {
    used: Vec<&'static str>,
    placed: Vec<&'static str>,
    taught: Vec<String>,
}

impl LevelPlots {
    pub fn of(document: &Document) -> LevelPlots {
        let Some(level) = document.level(Variant::Plain) else { return LevelPlots::default() };
        let names = |garden: &super::garden::Garden| {
            itertools::Itertools::unique(garden.all_plots().map(|(.., plot)| plot.name())).collect()
        };
        LevelPlots { used: names(&level.solved()), placed: names(&level.parts.solution), taught: level.teaches }
    }
}

/// The plots that these levels use, in the order in which they come in. Springs, harvests and rocks need no lesson.
pub fn plot_uses(levels: &[&LevelPlots]) -> Vec<PlotUse> {
    let of_plot = |plot: &'static Plot| {
        let first_used = levels.iter().position(|level| level.used.contains(&plot.name()))?;
        let first_taught = levels.iter().position(|level| level.taught.iter().any(|name| name == plot.name()));
        let needed_too_early =
            (0..first_taught.unwrap_or(0)).filter(|index| levels[*index].placed.contains(&plot.name()));
        Some(PlotUse { plot, first_used, first_taught, needed_too_early: needed_too_early.collect() })
    };
    let teachable = Plot::all().iter().filter(|plot| plot.end().is_none() && plot.role() != Role::Obstacle);
    let mut uses: Vec<PlotUse> = teachable.filter_map(of_plot).collect();
    uses.sort_by_key(|it| it.first_used);
    uses
}
