//! Problems that show in a garden and its runs, with no search.

use itertools::Itertools;

use super::{Problem, ProblemKind};
use crate::core::{
    cell::Cell,
    feed::Order,
    fit::{CellAddress, End},
    garden::GridName,
    grid::Grid,
    limits,
    links::Links,
    plot::{Plot, Role},
    sim::{MAIN, Run, Trial, VisitedCells},
    solve::Effort,
    sprout::Match,
};

/// The most problems of one kind that are listed, since more would bury the others.
pub(super) const MOST_OF_A_KIND: usize = 20;

pub(super) async fn of_garden(trial: &Trial, effort: &Effort) -> Vec<Problem> {
    let garden = trial.program.garden();
    let level = trial.level.as_deref();
    let mut problems = Vec::new();
    // Without a solution, the fixed plots are expected to lead nowhere.
    let is_whole = level.is_none_or(|level| !level.parts.solution.is_empty() && !level.parts.cases.is_empty());
    let may_dig = |name: &str| level.is_some_and(|level| !is_whole && !level.fixed.subgardens.contains_key(name));
    let visits = if is_whole { visits(trial, effort).await } else { None };
    for (id, (name, grid)) in garden.grids().enumerate() {
        let springs = grid.springs().collect_vec();
        if let Some(name) = name.filter(|_| springs.len() != 1) {
            let site = CellAddress::new(Some(name), springs.last().map(|(cell, _)| *cell).unwrap_or_default());
            problems.push(Problem::new(ProblemKind::NotOneSpring(name.to_owned(), springs.len()), Some(site)));
        }
        let dangling = garden.calls_to_nowhere(grid).filter(|(_, callee)| !may_dig(callee));
        problems
            .extend(listed(name, dangling.map(|(cell, callee)| (cell, ProblemKind::HoleToNowhere(callee.to_owned())))));
        let fixed = level.and_then(|level| level.fixed.grid_named(name));
        let is_added = |cell: Cell| fixed.is_none_or(|fixed| fixed.get(cell).is_none());
        if let Some(visited) = visits.as_ref().map(|visits| &visits[id]) {
            let is_visited = |cell: Cell| visited.has(cell);
            let idle = grid
                .plots()
                .filter(|(cell, plot)| is_added(*cell) && !is_visited(*cell) && is_there_to_be_used(plot, name));
            problems.extend(listed(name, idle.map(|(cell, plot)| (cell, ProblemKind::Unvisited(plot.clone())))));
            problems.extend(listed(name, broken_joints(grid).filter(|(cell, _)| is_added(*cell) || is_visited(*cell))));
        }
    }
    problems.extend(ends(trial));
    problems
}

/// Whether it is a problem if no sprout visits the plot. Obstacles are exempt, and so are the main grid's springs and
/// harvests, which a level asks for whether they are used or not.
fn is_there_to_be_used(plot: &Plot, grid: GridName<'_>) -> bool {
    plot.role() != Role::Obstacle && (plot.end().is_none() || grid.is_some())
}

fn listed<'a>(
    grid: GridName<'a>,
    found: impl Iterator<Item = (Cell, ProblemKind)> + 'a,
) -> impl Iterator<Item = Problem> {
    found.take(MOST_OF_A_KIND).map(move |(cell, kind)| Problem::new(kind, Some(CellAddress::new(grid, cell))))
}

fn broken_joints(grid: &Grid) -> impl Iterator<Item = (Cell, ProblemKind)> {
    let links = Links::of(grid);
    grid.plots()
        .flat_map(move |(cell, _)| links.at(cell).broken.iter().map(move |side| (cell, ProblemKind::BrokenJoint(side))))
}

/// Finds problems in the feeds and orders of the main grid, over all cases.
fn ends(trial: &Trial) -> Vec<Problem> {
    let grid = &trial.program.garden().grid;
    let limit = trial.tick_limit;
    let placed = grid.plots().filter(|(_, plot)| plot.end().is_some()).map(|(cell, plot)| (Some(cell), plot.clone()));
    let mut ends = placed.collect_vec();
    for (end, names) in
        trial.level.iter().flat_map(|it| [(End::Input, it.input_names()), (End::Output, it.output_names())])
    {
        let placed: rustc_hash::FxHashSet<_> = grid.plots().filter_map(|(_, plot)| plot.end()).collect();
        let missing = names.into_iter().filter(|name| !placed.contains(&(end, *name)));
        let missing = missing.filter_map(|name| Some((None, Plot::of_end(end)?.with_name(name)))).collect_vec();
        ends.extend(missing);
    }
    let mut problems = Vec::new();
    for (cell, plot) in ends {
        let per_case = trial.cases.iter().map(|case| case.applied_to(&plot)).collect_vec();
        let too_long = per_case.iter().enumerate().find_map(|(case, plot)| {
            let Role::Source { name, feed } = plot.role() else { return None };
            let last = feed.last_tick()?;
            (last >= limit).then(|| ProblemKind::FeedTooLong { case, name: name.to_owned(), last, limit })
        });
        let is_idle = |(case, plot): (&crate::core::level::Case, &Plot)| {
            let has_room = || case.is_continuous();
            matches!(plot.role(), Role::Sink { order, .. } if takes_anything(order) && order.count == 0 && has_room())
        };
        let name = plot.end().map(|(_, name)| name.to_owned()).unwrap_or_default();
        let checks_nothing = !per_case.is_empty() && trial.cases.iter().zip(&per_case).all(is_idle);
        let kinds = too_long.into_iter().chain(checks_nothing.then_some(ProblemKind::ChecksNothing(name)));
        problems.extend(kinds.map(|kind| Problem::on_main(kind, cell)));
    }
    problems.truncate(MOST_OF_A_KIND);
    problems
}

fn takes_anything(order: &Order) -> bool {
    let is_open = |test: &Match| {
        [0, u8::MAX].into_iter().all(|count| test.holds(crate::core::sprout::Value::default().with_count(count)))
    };
    order
        .sequence
        .iter()
        .chain([&order.expects])
        .all(|test| test.shape.is_none() && test.color.is_none() && is_open(test))
}

/// Marks the cells of one grid that have seen a sprout.
/// Returns, for each grid, the cells that a sprout of any case comes to. Returns `None` if a run is stopped.
async fn visits(trial: &Trial, effort: &Effort) -> Option<Vec<VisitedCells>> {
    let program = &trial.program;
    let mut engine = trial.engine().with_watch(effort.watch());
    let mut visited = program.garden().grids().map(|(_, grid)| VisitedCells::of(grid)).collect_vec();
    for case in 0..trial.cases.len() {
        engine.run_in_slices(&mut trial.start(case), trial.tick_limit, &mut visited[MAIN]).await.ok()?;
    }
    let calls: Vec<_> = engine.calls_made().collect();
    for (grid, value) in calls {
        engine
            .run_in_slices(&mut Run::of_call(program, grid, value), limits::CALL_TICKS, &mut visited[grid])
            .await
            .ok()?;
    }
    Some(visited)
}
