//! What a level claims, put to the solver: its par, and the plots that it teaches.

use std::sync::Arc;

use indexmap::IndexMap;

use super::{Problem, ProblemKind};
use crate::core::{
    garden::Garden,
    level::{Level, Score},
    plot::Plot,
    solve::{Effort, Findings, Goal, Loophole, Solution, find_loophole, solve},
};

/// Whether a level can be solved without a plot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TeachingProof {
    /// The level can be solved, and not without the plot.
    Needed,
    NotNeeded(Solution),
    /// Every garden has the plot, since it is fixed, or a spring or harvest. So there is nothing to prove.
    Given,
    /// The level cannot be solved with the plot either, so there is nothing to prove.
    Unsolvable,
    /// The search ran out of work.
    Unproved,
    /// No amount of search would settle it.
    Unprovable,
}

/// Finds out whether the level needs `plot`. `findings` are what is known of the level with its whole palette.
async fn prove_teaching(level: &Arc<Level>, plot: &Plot, findings: &Findings, effort: &Effort) -> TeachingProof {
    let is_taught = |other: &Plot| other.name() == plot.name();
    // Every solution keeps the level's own plots, and has its springs and harvests.
    let fixed = level.fixed.reachable_from(None);
    if plot.end().is_some() || fixed.iter().flat_map(|(_, grid)| grid.plots()).any(|(_, other)| is_taught(other)) {
        return TeachingProof::Given;
    }
    let mut without = Level::clone(level);
    without.parts.palette.retain(|entry| !is_taught(&entry.plot));
    let lacking = solve(&Arc::new(without), &Goal::Any, effort, &|_| ()).await;
    let uses_it = |additions: &Garden| {
        let whole = level.fixed.overlaid(additions);
        whole.reachable_from(None).iter().flat_map(|(_, grid)| grid.plots()).any(|(_, other)| is_taught(other))
    };
    match lacking.best {
        // The plot is in one of the level's sub-gardens, which another solution might not call.
        Some(solution) if uses_it(&solution.additions) => TeachingProof::Unprovable,
        Some(solution) => TeachingProof::NotNeeded(solution),
        None if lacking.is_proved && findings.best.is_some() => TeachingProof::Needed,
        None if lacking.is_proved => match solve(level, &Goal::Any, effort, &|_| ()).await {
            Findings { best: Some(_), .. } => TeachingProof::Needed,
            Findings { is_proved: true, .. } => TeachingProof::Unsolvable,
            Findings { is_incomplete: true, .. } => TeachingProof::Unprovable,
            Findings { .. } => TeachingProof::Unproved,
        },
        None if lacking.is_incomplete => TeachingProof::Unprovable,
        None => TeachingProof::Unproved,
    }
}

/// What the solver has to say on a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Claims {
    pub findings: Findings,
    /// The result for each plot that the level teaches and that has been checked so far.
    pub teaching_proofs: IndexMap<Plot, TeachingProof>,
    pub loophole: Option<Loophole>,
    /// Whether the search for a loophole has been made. More effort would not take it further.
    pub has_sought_loophole: bool,
}

impl Claims {
    /// Forgets the one claim that depends on the stored solution. All others are about the level, and still hold.
    pub fn forget_loophole(&mut self) {
        self.loophole = None;
        self.has_sought_loophole = false;
    }

    /// Spends `effort` on each claim that is not settled yet. `tell` is called with the results so far.
    pub async fn pursued(mut self, level: &Arc<Level>, effort: &Effort, tell: &(dyn Fn(Claims) + Sync)) -> Claims {
        let stored = Solution::checked(level, level.parts.solution.clone(), effort).await;
        self.findings = self.findings.merged(&Findings { best: stored, ..Findings::default() });
        self.seek_loophole(level, effort).await;
        if !self.findings.is_proved && !self.findings.is_incomplete {
            let with = |new: &Findings| Claims { findings: self.findings.merged(new), ..self.clone() };
            self = with(&solve(level, &Goal::Fewest, effort, &|findings| tell(with(findings))).await);
        }
        self.with_teaching_proofs(level, effort, tell).await
    }

    /// Like [`Claims::pursued`], but checks only the taught plots, and does not search for the fewest plots.
    pub(super) async fn with_teaching_proofs(
        mut self,
        level: &Arc<Level>,
        effort: &Effort,
        tell: &(dyn Fn(Claims) + Sync),
    ) -> Claims {
        self.seek_loophole(level, effort).await;
        for name in &level.teaches {
            let Some(plot) = Plot::named(name) else { continue };
            tell(self.clone());
            if self.teaching_proofs.get(plot).is_none_or(|known| *known == TeachingProof::Unproved) {
                let proof = prove_teaching(level, plot, &self.findings, effort).await;
                self.teaching_proofs.insert(plot.clone(), proof);
            }
        }
        self.probe_known_gardens(level);
        self
    }

    async fn seek_loophole(&mut self, level: &Arc<Level>, effort: &Effort) {
        if !self.has_sought_loophole {
            self.loophole = find_loophole(level, effort).await;
            self.has_sought_loophole = !(effort.stop)();
        }
    }

    /// The solver's own best garden may be a loophole too, on a level of any size.
    fn probe_known_gardens(&mut self, level: &Level) {
        let is_other = |best: &&Solution| best.additions != level.parts.solution;
        let Some(garden) = self.findings.best.as_ref().filter(is_other).filter(|_| self.loophole.is_none()) else {
            return;
        };
        self.loophole = Loophole::in_garden(level, garden);
    }

    /// Whether more search would change nothing.
    pub fn are_settled(&self) -> bool {
        (self.findings.is_proved || self.findings.is_incomplete)
            && self.has_sought_loophole
            && self.teaching_proofs.values().all(|lesson| *lesson != TeachingProof::Unproved)
    }

    pub(super) async fn problems(self, level: &Arc<Level>, effort: &Effort) -> Vec<Problem> {
        let shown_by = |kind, witness| Problem { witness: Some(witness), ..Problem::new(kind, None) };
        let mut problems = Vec::new();
        let Findings { best, at_least, is_proved, .. } = self.findings;
        if let Some(par) = level.parts.par {
            let stored =
                Solution::checked(level, level.parts.solution.clone(), effort).await.map(|stored| stored.score);
            let misses = |score: &Score| score.plots > par.plots || score.ticks > par.ticks;
            if let Some(solution) = stored.filter(misses)
                && !can_meet(level, par, effort).await
            {
                problems.push(Problem::new(ProblemKind::ParMissed { par, solution }, None));
            }
            match best {
                Some(best) if best.score < par => {
                    problems.push(shown_by(ProblemKind::ParBeaten { par, best: best.score }, best))
                }
                Some(_) if at_least < par.plots && !is_proved => {
                    problems.push(Problem::new(ProblemKind::ParUnproved { at_least }, None))
                }
                _ => {}
            }
        }
        if let Some(Loophole { garden, telling }) = self.loophole {
            problems.push(shown_by(ProblemKind::Loophole(telling), garden));
        }
        problems.extend(self.teaching_proofs.into_iter().filter_map(|(plot, lesson)| match lesson {
            TeachingProof::Needed | TeachingProof::Given | TeachingProof::Unsolvable => None,
            TeachingProof::NotNeeded(solution) => Some(shown_by(ProblemKind::NotNeeded(plot), solution)),
            TeachingProof::Unproved | TeachingProof::Unprovable => {
                Some(Problem::new(ProblemKind::NeedUnproved(plot), None))
            }
        }));
        problems
    }
}

async fn can_meet(level: &Level, par: Score, effort: &Effort) -> bool {
    solve(&Arc::new(level.within(par)), &Goal::Any, effort, &|_| ()).await.best.is_some()
}
