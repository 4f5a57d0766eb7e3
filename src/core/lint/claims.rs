//! What a level claims, put to the solver: its par, and the plots that it teaches.

use std::sync::Arc;

use super::{Kind, Problem};
use crate::core::{
    garden::Garden,
    level::{Constraints, Level, Score},
    plot::Plot,
    solve::{Effort, Goal, Solution, solve},
};

/// Whether a level can be solved without a plot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lesson {
    Needed,
    NotNeeded(Solution),
    Unproved,
}

pub fn lesson(level: &Arc<Level>, plot: &Plot, effort: &Effort) -> Lesson {
    let is_taught = |other: &Plot| other.name() == plot.name();
    // Every solution keeps the level's own plots, and has its springs and harvests.
    let fixed = level.fixed.reachable_from(None);
    if plot.end().is_some() || fixed.iter().flat_map(|(_, grid)| grid.plots()).any(|(_, other)| is_taught(other)) {
        return Lesson::Needed;
    }
    let mut without = Level::clone(level);
    without.palette.retain(|entry| !is_taught(&entry.plot));
    let findings = solve(&Arc::new(without), &Goal::Any, effort, &|_| ());
    let uses_it = |additions: &Garden| {
        let whole = level.fixed.overlaid(additions);
        whole.reachable_from(None).iter().flat_map(|(_, grid)| grid.plots()).any(|(_, other)| is_taught(other))
    };
    match findings.best {
        // It is in one of the level's sub-gardens, and another solution might not call that.
        Some(solution) if uses_it(&solution.additions) => Lesson::Unproved,
        Some(solution) => Lesson::NotNeeded(solution),
        None if findings.is_proved => Lesson::Needed,
        None => Lesson::Unproved,
    }
}

pub(super) fn of(level: &Arc<Level>, effort: &Effort) -> Vec<Problem> {
    let shown_by = |kind, witness| Problem { witness: Some(witness), ..Problem::new(kind, None) };
    let mut problems = Vec::new();
    if let Some(par) = level.par {
        let stored = Solution::checked(level, level.solution.clone(), effort).map(|stored| stored.score);
        let misses = |score: &Score| score.plots > par.plots || score.ticks > par.ticks;
        if let Some(solution) = stored.filter(misses).filter(|_| !can_meet(level, par, effort)) {
            problems.push(Problem::new(Kind::ParMissed { par, solution }, None));
        }
        let findings = solve(level, &Goal::Fewest, effort, &|_| ());
        match findings.best {
            Some(best) if best.score < par => problems.push(shown_by(Kind::ParBeaten { par, best: best.score }, best)),
            Some(_) if findings.at_least < par.plots && !findings.is_proved => {
                problems.push(Problem::new(Kind::ParUnproved { at_least: findings.at_least }, None));
            }
            _ => {}
        }
    }
    for plot in level.teaches.iter().filter_map(|name| Plot::named(name)) {
        match lesson(level, plot, effort) {
            Lesson::Needed => {}
            Lesson::NotNeeded(solution) => problems.push(shown_by(Kind::NotNeeded(plot.clone()), solution)),
            Lesson::Unproved => problems.push(Problem::new(Kind::NeedUnproved(plot.clone()), None)),
        }
    }
    problems
}

fn can_meet(level: &Level, par: Score, effort: &Effort) -> bool {
    let old = level.constraints;
    let max_plots = Some(old.max_plots.map_or(par.plots, |most| most.min(par.plots)));
    let constraints = Constraints { max_plots, max_ticks: Some(old.tick_limit().min(par.ticks)), ..old };
    solve(&Arc::new(Level { constraints, ..level.clone() }), &Goal::Any, effort, &|_| ()).best.is_some()
}
