//! What a level claims, put to the solver: its par, and the plots that it teaches.

use std::sync::Arc;

use indexmap::IndexMap;

use super::{Kind, Problem};
use crate::core::{
    garden::Garden,
    level::{Constraints, Level, Score},
    plot::Plot,
    solve::{Effort, Findings, Goal, Solution, solve},
};

/// Whether a level can be solved without a plot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lesson {
    Needed,
    NotNeeded(Solution),
    /// The search ran out of work.
    Unproved,
    /// No amount of search would settle it.
    Unprovable,
}

fn lesson(level: &Arc<Level>, plot: &Plot, effort: &Effort) -> Lesson {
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
        Some(solution) if uses_it(&solution.additions) => Lesson::Unprovable,
        Some(solution) => Lesson::NotNeeded(solution),
        None if findings.is_proved => Lesson::Needed,
        None if findings.is_incomplete => Lesson::Unprovable,
        None => Lesson::Unproved,
    }
}

/// What the solver has to say on a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Claims {
    pub findings: Findings,
    /// For the plots that the level teaches, as far as they were looked at.
    pub lessons: IndexMap<Plot, Lesson>,
}

impl Claims {
    /// Spends `effort` on each claim that is not settled yet. `tell` hears of all progress.
    pub fn pursued(mut self, level: &Arc<Level>, effort: &Effort, tell: &(dyn Fn(Claims) + Sync)) -> Claims {
        if !self.findings.is_proved && !self.findings.is_incomplete {
            let with = |new: &Findings| Claims { findings: self.findings.merged(new), ..self.clone() };
            self = with(&solve(level, &Goal::Fewest, effort, &|findings| tell(with(findings))));
        }
        self.with_lessons(level, effort, tell)
    }

    /// The same for the plots that the level teaches, and not for its fewest plots.
    pub(super) fn with_lessons(
        mut self,
        level: &Arc<Level>,
        effort: &Effort,
        tell: &(dyn Fn(Claims) + Sync),
    ) -> Claims {
        for plot in level.teaches.iter().filter_map(|name| Plot::named(name)) {
            tell(self.clone());
            if self.lessons.get(plot).is_none_or(|known| *known == Lesson::Unproved) {
                self.lessons.insert(plot.clone(), lesson(level, plot, effort));
            }
        }
        self
    }

    /// Whether more search would change nothing.
    pub fn are_settled(&self) -> bool {
        (self.findings.is_proved || self.findings.is_incomplete)
            && self.lessons.values().all(|lesson| *lesson != Lesson::Unproved)
    }

    pub(super) fn problems(self, level: &Arc<Level>, effort: &Effort) -> Vec<Problem> {
        let shown_by = |kind, witness| Problem { witness: Some(witness), ..Problem::new(kind, None) };
        let (mut problems, Findings { best, at_least, is_proved, .. }) = (Vec::new(), self.findings);
        if let Some(par) = level.par {
            let stored = Solution::checked(level, level.solution.clone(), effort).map(|stored| stored.score);
            let misses = |score: &Score| score.plots > par.plots || score.ticks > par.ticks;
            if let Some(solution) = stored.filter(misses).filter(|_| !can_meet(level, par, effort)) {
                problems.push(Problem::new(Kind::ParMissed { par, solution }, None));
            }
            match best {
                Some(best) if best.score < par => {
                    problems.push(shown_by(Kind::ParBeaten { par, best: best.score }, best))
                }
                Some(_) if at_least < par.plots && !is_proved => {
                    problems.push(Problem::new(Kind::ParUnproved { at_least }, None))
                }
                _ => {}
            }
        }
        problems.extend(self.lessons.into_iter().filter_map(|(plot, lesson)| match lesson {
            Lesson::Needed => None,
            Lesson::NotNeeded(solution) => Some(shown_by(Kind::NotNeeded(plot), solution)),
            Lesson::Unproved | Lesson::Unprovable => Some(Problem::new(Kind::NeedUnproved(plot), None)),
        }));
        problems
    }
}

fn can_meet(level: &Level, par: Score, effort: &Effort) -> bool {
    let old = level.constraints;
    let max_plots = Some(old.max_plots.map_or(par.plots, |most| most.min(par.plots)));
    let constraints = Constraints { max_plots, max_ticks: Some(old.tick_limit().min(par.ticks)), ..old };
    solve(&Arc::new(Level { constraints, ..level.clone() }), &Goal::Any, effort, &|_| ()).best.is_some()
}
