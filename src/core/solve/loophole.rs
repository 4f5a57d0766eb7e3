//! Looks for a loophole: a garden that solves the level, and yet differs from the stored solution on a probe.

use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;

use super::{
    Effort, Goal, Method, Solution,
    pass::{PassConfig, Rank, Screening},
    set_up::SetUpBudget,
    space::SearchSpace,
};
use crate::core::{
    fit::entries_for,
    garden::Garden,
    level::Level,
    plot::Plot,
    probes::{Probes, TellingCase},
    sim::{MAIN, Outcome, Trial},
    slices::Pacer,
    sprout::{Color, Match, Shape},
};

/// The most work that goes into the search for a loophole, which is a few tenths of a second.
const MOST_WORK: u64 = 30_000_000;
/// Gardens are listed up to this many plots more than the stored solution has.
const SPARE_PLOTS: u32 = 2;
/// What it costs to set a garden up and judge it, for each of its cells, in steps of a sprout.
const WORK_OF_A_CELL: u64 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loophole {
    pub garden: Solution,
    pub telling: TellingCase,
}

/// The plot with one of its matches changed to one shape or one colour, or to name one thing more or less.
fn retuned(plot: &Plot) -> impl Iterator<Item = Plot> {
    let matches = plot.matches();
    (0..matches.len()).flat_map(move |index| {
        let (matches, old) = (matches.clone(), matches[index]);
        let parts = [
            Match { shape: None, ..old },
            Match { color: None, ..old },
            Match { min_count: None, ..old },
            Match { max_count: None, ..old },
        ];
        let shapes = Shape::ALL.map(|shape| [Match::of_shape(shape), Match { shape: Some(shape), ..old }]);
        let colors = Color::ALL.map(|color| [Match::of_color(color), Match { color: Some(color), ..old }]);
        let tests = shapes.into_iter().chain(colors).flatten().chain(parts);
        tests.map(move |test| {
            let mut matches = matches.clone();
            matches[index] = test;
            plot.with_matches(&matches)
        })
    })
}

/// The stored solution with one plot changed for another that a player could put there.
fn near_misses(space: &SearchSpace) -> impl Iterator<Item = Garden> {
    let (palette, stored) = (&space.level.parts.palette, &space.level.parts.solution);
    let offered = space.offered_plots().filter(|plot| plot.end().is_none()).unique().collect_vec();
    let placed = stored.all_plots();
    // A changed setting is the likeliest mistake, so plots with matches come first.
    let placed = placed.filter(|(.., plot)| plot.end().is_none()).sorted_by_key(|(.., plot)| plot.matches().is_empty());
    placed.flat_map(move |(name, cell, old)| {
        let ways_out = old.ports().gives;
        let fits_in = |new: &&Plot| ways_out.is_empty() || new.ports().gives.without(ways_out).is_empty();
        let others = offered.iter().copied().filter(fits_in).flat_map(|new| retuned(new).chain([new.clone()]));
        let allowed =
            retuned(old).chain(others).unique().filter(|new| new != old && !entries_for(new, palette).is_empty());
        allowed.collect_vec().into_iter().filter_map(move |new| {
            let mut garden = stored.clone();
            garden.grid_named_mut(name)?.set(cell, Some(new));
            Some(garden)
        })
    })
}

impl Loophole {
    /// Says whether one solution is a loophole, given that the stored solution wins.
    pub fn in_garden(level: &Level, garden: &Solution) -> Option<Loophole> {
        let stored = Trial::new(level.solved(), Some(Arc::new(level.clone())));
        if level.parts.cases_are_all
            || stored.judge(&mut stored.engine().with_budget(MOST_WORK)).outcome() != Outcome::Won
        {
            return None;
        }
        Some(Loophole { telling: Probes::of(level).telling_case(&garden.additions)?, garden: garden.clone() })
    }
}

/// Tries the gardens that differ from the stored solution in one plot, and then all that the complete search lists, the
/// smallest first. The work is counted, so every machine finds the same one.
pub async fn find_loophole(level: &Arc<Level>, effort: &Effort) -> Option<Loophole> {
    if level.parts.cases_are_all {
        return None;
    }
    let effort = &effort.at_most(effort.work.min(MOST_WORK));
    let stored = Solution::checked(level, level.parts.solution.clone(), effort).await?;
    let mut probes = Probes::of(level);
    if probes.is_empty() {
        return None;
    }
    let mut budget = SetUpBudget::new(effort);
    let space = SearchSpace::new(level.clone(), &Goal::Fewest, Method::Clever, &mut budget).await.ok()?;
    let cells: u64 = level.solved().grids().map(|(_, grid)| grid.size().cells() as u64).sum();
    let mut pacer = Pacer::default();
    for additions in near_misses(&space) {
        probes.work += cells * WORK_OF_A_CELL;
        if probes.work > effort.work / 2 || (effort.stop)() {
            break;
        }
        if let Some(garden) = Solution::checked(level, additions, effort).await
            && let Some(telling) = probes.telling_case(&garden.additions)
        {
            return Some(Loophole { garden, telling });
        }
        pacer.pace(probes.work).await;
    }

    let most_plots = level.parts.constraints.max_plots.unwrap_or(u32::MAX).min(stored.score.plots + SPARE_PLOTS);
    let work_left = effort.work.saturating_sub(probes.work + budget.spent());
    listed_loophole(&space, probes, most_plots, &effort.at_most(work_left)).await
}

async fn listed_loophole(
    space: &SearchSpace,
    probes: Probes<'_>,
    most_plots: u32,
    effort: &Effort,
) -> Option<Loophole> {
    let work_of_judging = space.plans[MAIN].spots.len() as u64 * WORK_OF_A_CELL;
    let probes = Mutex::new(probes);
    let screen = |garden: &Solution| {
        let mut probes = probes.lock().unwrap_or_else(PoisonError::into_inner);
        let before = probes.work;
        let is_wanted = probes.telling_case(&garden.additions).is_some();
        Screening { is_wanted, work: probes.work - before + work_of_judging }
    };
    let config = PassConfig::listing(space, effort, &screen);
    let mut work_left = effort.work;
    for limit in space.level.fixed.score()..=most_plots {
        let passed = config.pass(Rank::after(limit), work_left, false).await;
        work_left = work_left.saturating_sub(passed.work);
        if let Some((_, garden)) = passed.best {
            let telling = probes.lock().unwrap_or_else(PoisonError::into_inner).telling_case(&garden.additions)?;
            return Some(Loophole { garden, telling });
        } else if passed.is_stopped || !passed.is_cut_short {
            break;
        }
    }
    None
}
