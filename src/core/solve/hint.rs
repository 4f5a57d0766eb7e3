//! Hoot's help on the player's own garden: a solution near it, and one step towards that.

use std::sync::Arc;

use itertools::Itertools;

use super::{Effort, Goal, Solution, solve};
use crate::core::{
    cell::{Cell, Size},
    document::Document,
    edit::{Actor, CellChange, Edit, Reframe, Scope},
    fit::{CellAddress, Fit},
    garden::{Garden, GridName},
    grid::Grid,
    level::Level,
    links::Links,
    plot::{Plot, Role},
};

/// The work for one piece of advice, which is under a second of search.
const ADVICE_WORK: u64 = 40_000_000;
/// With no solution to fall back on, as in a handout, a longer wait is better than no advice.
const LAST_RESORT_WORK: u64 = 600_000_000;
/// The most leftover plots that are tried back in. They are tried one by one, so more would be slow.
const MOST_LEFTOVERS: usize = 400;

/// A solution of the favoured sort is chosen unless another is this many times as near.
const EDGE: usize = 2;

/// The sort of solution that advice leans towards.
#[derive(Clone, Copy, PartialEq)]
enum Favoured {
    /// The designer's solution, which is the one that the written hints describe.
    Designers,
    /// One that is made from the player's own garden.
    Players,
}

/// One thing for the player to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HintStep {
    Place(CellAddress, Plot),
    /// The plot is of the right kind, with the wrong sides or settings.
    Turn(CellAddress, Plot),
    Weed(CellAddress, Plot),
    Dig(String),
    Widen(String, Size),
}

impl HintStep {
    pub fn site(&self) -> Option<&CellAddress> {
        match self {
            HintStep::Place(site, _) | HintStep::Turn(site, _) | HintStep::Weed(site, _) => Some(site),
            HintStep::Dig(_) | HintStep::Widen(..) => None,
        }
    }

    /// The edit that takes this step, after the name of the grid that it is for.
    pub fn edit(&self) -> (Option<String>, Edit) {
        match self {
            HintStep::Place(site, plot) | HintStep::Turn(site, plot) => {
                (site.garden.clone(), Edit::Plant(vec![CellChange::put(site.cell, plot.clone())]))
            }
            HintStep::Weed(site, _) => (site.garden.clone(), Edit::Plant(vec![CellChange::weed(site.cell)])),
            HintStep::Dig(name) => (None, Edit::Dig(name.clone())),
            HintStep::Widen(name, size) => (Some(name.clone()), Edit::Reframe(Reframe { size: *size, shift: (0, 0) })),
        }
    }

    /// Returns the player's additions after this step, or `None` if the level's rules refuse it.
    pub fn done_in(&self, level: &Level) -> Option<Garden> {
        let (grid, edit) = self.edit();
        let scope = Scope { actor: Actor::Player, grid, ..Scope::default() };
        Some(edit.apply(&Document::from(level.clone()), &scope).ok()?.puzzle()?.parts.solution.clone())
    }
}

/// The winning additions that are nearest to `own`, out of what a search finds and those that are `known`.
///
/// With the last answer among the known ones, each nudge that is followed brings the player nearer, whatever the
/// search does or does not find.
pub async fn advise(level: &Arc<Level>, own: &Garden, known: Option<&Garden>, effort: &Effort) -> Option<Garden> {
    nearest(level, own, known, Favoured::Designers, effort).await
}

/// Like [`advise`], for a player who has won already. They have found a way of their own, so it is improved where it
/// stands.
pub async fn coach(level: &Arc<Level>, own: &Garden, known: Option<&Garden>, effort: &Effort) -> Option<Garden> {
    nearest(level, own, known, Favoured::Players, effort).await
}

async fn nearest(
    level: &Arc<Level>,
    own: &Garden,
    known: Option<&Garden>,
    favoured: Favoured,
    effort: &Effort,
) -> Option<Garden> {
    let has_fallback = known.is_some() || !level.parts.solution.is_empty();
    let effort = &effort.at_most(effort.work.min(if has_fallback { ADVICE_WORK } else { LAST_RESORT_WORK }));
    let found = solve(&with_dug_subgardens(level, own), &Goal::Nearest(own.clone()), effort, &|_| ()).await.best;
    let found = found.map(|found| dug_springs(level, own).overlaid(&found.additions));
    let mut winners = Vec::new();
    let weight_of = |sort: Favoured| if sort == favoured { 1 } else { EDGE };
    let designers = (weight_of(Favoured::Designers), Some(level.parts.solution.clone()));
    let others = [Some(own.clone()), known.cloned(), found].map(|other| (weight_of(Favoured::Players), other));
    for (weight, bare) in [designers].into_iter().chain(others) {
        let Some(bare) = bare else { continue };
        if Solution::checked(level, bare.clone(), effort).await.is_some() {
            let fuller = Solution::checked(level, with_leftovers(level, &bare, own), effort).await;
            winners.push((weight, fuller.map_or(bare, |fuller| fuller.additions)));
        }
    }
    winners.into_iter().min_by_key(|(weight, target)| weight * distance(level, own, target)).map(|(_, target)| target)
}

/// The springs of the sub-gardens that the player dug, where there is exactly one.
fn dug_springs(level: &Level, own: &Garden) -> Garden {
    let dug = own.subgardens.iter().filter(|(name, _)| !level.fixed.subgardens.contains_key(*name));
    let with_spring = dug.filter_map(|(name, sub)| {
        let springs = sub.grid.springs();
        let (cell, spring) = springs.exactly_one().ok()?;
        Some((name.clone(), Grid::with_plots(sub.grid.size(), [(cell, spring.clone())]).into()))
    });
    Garden { subgardens: with_spring.collect(), ..Garden::new(own.grid.size()) }
}

/// The level with the player's sub-gardens as open ones, so that a search fills them where they are.
fn with_dug_subgardens(level: &Level, own: &Garden) -> Arc<Level> {
    let dug = dug_springs(level, own).subgardens;
    let mut level = level.clone();
    let harvest = Plot::of_end(crate::core::fit::End::Output).filter(|_| !dug.is_empty());
    let entry = harvest.map(|plot| crate::core::level::PaletteEntry { plot: plot.clone(), stock: None, tunable: true });
    level.parts.palette.extend(entry);
    for (name, mut sub) in dug {
        sub.open = true;
        level.fixed.subgardens.insert(name, sub);
    }
    Arc::new(level)
}

/// `target` with every plot of `own` that may stay where it is, out of the way.
fn with_leftovers(level: &Level, target: &Garden, own: &Garden) -> Garden {
    let mut kept = target.clone();
    for (name, sub) in &own.subgardens {
        let wanted = kept.subgardens.entry(name.clone()).or_insert_with(|| Grid::new(sub.grid.size()).into());
        wanted.grid = wanted.grid.reframed(Size::covering(sub.grid.size(), wanted.grid.size()), (0, 0));
    }
    let leftovers = own.all_plots();
    for (name, cell, plot) in leftovers.take(MOST_LEFTOVERS) {
        let mut tried = kept.clone();
        let is_free = tried.grid_named_mut(name).is_some_and(|grid| grid.set(cell, Some(plot.clone())).is_none());
        // A second spring would fit, but break its sub-garden.
        let is_idle =
            !matches!(plot.role(), Role::Source { .. }) || name.is_none_or(|it| !target.subgardens.contains_key(it));
        if is_free && is_idle && Fit::of(&level.fixed.overlaid(&tried), level).misfits.is_empty() {
            kept = tried;
        }
    }
    kept
}

/// Lists the steps that turn the grid `own` into `target`.
fn differences<'a>(
    name: GridName<'a>,
    own: Option<&'a Grid>,
    target: Option<&'a Grid>,
) -> impl Iterator<Item = HintStep> {
    let cells = own.into_iter().chain(target).flat_map(Grid::plots).map(|(cell, _)| cell).unique();
    cells.filter_map(move |cell| {
        let [old, new] = [own, target].map(|grid| grid.and_then(|grid| grid.get(cell)).cloned());
        match (old, new) {
            (Some(old), Some(new)) if old == new => None,
            (Some(old), Some(new)) if old.name() == new.name() && old.end() == new.end() => {
                Some(HintStep::Turn(CellAddress::new(name, cell), new))
            }
            (Some(old), _) => Some(HintStep::Weed(CellAddress::new(name, cell), old)),
            (None, new) => Some(HintStep::Place(CellAddress::new(name, cell), new?)),
        }
    })
}

fn all_differences(own: &Garden, target: &Garden) -> Vec<HintStep> {
    let names = target.grids().chain(own.grids()).map(|(name, _)| name).unique();
    names.flat_map(|name| differences(name, own.grid_named(name), target.grid_named(name))).collect()
}

/// Lists the sub-gardens that have to be dug or widened before the plots of `target` have a place.
fn groundwork(level: &Level, own: &Garden, target: &Garden) -> Vec<HintStep> {
    let dug = target.subgardens.iter().filter(|(name, _)| !level.fixed.subgardens.contains_key(*name));
    let work = dug.filter_map(|(name, sub)| match own.subgardens.get(name).map(|own| own.grid.size()) {
        None => Some(HintStep::Dig(name.clone())),
        Some(size) if sub.grid.plots().all(|(cell, _)| size.contains(cell)) => None,
        Some(size) => Some(HintStep::Widen(name.clone(), Size::covering(size, sub.grid.size()))),
    });
    work.collect()
}

/// Measures how far `own` is from `target`, so that every step that is followed lowers the result. Digging weighs the
/// most, since a new sub-garden comes with two plots that may both be in the wrong place.
fn distance(level: &Level, own: &Garden, target: &Garden) -> usize {
    let weight = |nudge: &HintStep| match nudge {
        HintStep::Dig(_) => 6,
        HintStep::Weed(site, _) => {
            1 + usize::from(target.grid_named(site.garden.as_deref()).is_some_and(|grid| grid.get(site.cell).is_some()))
        }
        HintStep::Turn(..) => 2,
        HintStep::Place(..) | HintStep::Widen(..) => 1,
    };
    groundwork(level, own, target).iter().chain(&all_differences(own, target)).map(weight).sum()
}

/// The next step from `own` to `target` that the level's rules allow, as near to a spring as can be.
pub fn next_hint_step(level: &Level, own: &Garden, target: &Garden) -> Option<HintStep> {
    let played = level.with_solution(own.clone());
    let whole = level.fixed.overlaid(target);
    let order = cells_in_flow_order(&whole.grid);
    let mut steps = all_differences(own, target);
    steps.sort_by_key(|step| {
        let site = step.site().filter(|site| site.garden.is_none());
        site.and_then(|site| order.iter().position(|cell| *cell == site.cell)).unwrap_or(usize::MAX)
    });
    // If the stock has run out, weeding a plot that is to be turned gives one back.
    let makes_way = |step: &HintStep| {
        let site = step.site()?;
        Some(HintStep::Weed(site.clone(), own.grid_named(site.garden.as_deref())?.get(site.cell)?.clone()))
    };
    let last_resort = steps.iter().filter_map(makes_way).collect_vec();
    let (outside, inside): (Vec<_>, Vec<_>) =
        steps.into_iter().partition(|it| it.site().is_some_and(|it| it.garden.is_none()));
    let mut all = outside.into_iter().chain(groundwork(level, own, target)).chain(inside).chain(last_resort);
    all.find(|step| step.done_in(&played).is_some_and(|after| after != *own))
}

/// The cells of a grid in the order that sprouts can first reach them.
fn cells_in_flow_order(grid: &Grid) -> Vec<Cell> {
    let links = Links::of(grid);
    let springs = grid.springs();
    let mut cells: indexmap::IndexSet<Cell> = springs.map(|(cell, _)| cell).collect();
    let mut visited = 0;
    while let Some(&cell) = cells.get_index(visited) {
        visited += 1;
        cells.extend(links.at(cell).leaves.iter().filter_map(|side| cell.neighbour(side)));
    }
    cells.into_iter().collect()
}
