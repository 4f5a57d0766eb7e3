//! The solver: a complete search for a level's best solution.
//!
//! [`solve`] makes passes with a rising limit on cost. A pass ([`search`]) decides cells as sprouts come to them. It
//! follows single sprouts ahead of the run, gives up where a bound says that too many plots are needed, and runs the
//! cases on the ordinary engine for all that depends on timing. Unless that is over at once, [`find`] looks for solutions
//! beside it, by ways that prove nothing but reach much further.

mod bound;
mod find;
mod hint;
mod incremental_run;
mod look_ahead;
mod loophole;
mod partial;
mod pass;
mod paths;
mod piece;
mod reason;
mod refute;
mod search;
mod set_up;
mod space;
mod survey;
mod traits;
mod tuning;
mod values;

use std::{
    ops::ControlFlow,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
};

use find::Finder;
pub use hint::{HintStep, advise, coach, next_hint_step};
pub use loophole::{Loophole, find_loophole};
use pass::{PassConfig, Rank};
pub use reason::StepReason;
use set_up::{SetUpBudget, SetUpFailure};
use space::SearchSpace;
pub use survey::Survey;

use super::{
    garden::Garden,
    level::{Level, Score},
    sim::{Outcome, Trial},
    slices,
};

/// A pass is shared among threads if the one before it took this much work, which is about a millisecond.
const WORTH_SHARING: u64 = 100_000;
/// Once a pass takes this much work and no solution is known, a short [`dive`] looks for a costlier one.
const WORTH_A_DIVE: u64 = 5_000_000;
/// The complete search gets this much work to itself, which settles most small levels before a finder is set up.
const HEAD_START: u64 = 600_000;

/// To show that there is no solution, a search has to try gardens of all sizes. It gets this many times its work once
/// the grid is seen to be filling up.
const OVERTIME: u64 = 3;

#[derive(Clone, Debug)]
pub enum Goal {
    /// The fewest plots, and among those the fewest ticks.
    Fewest,
    /// Any solution.
    Any,
    /// The solution that needs the fewest plots that are not in these additions already.
    Nearest(Garden),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Clever,
    /// Prunes and reuses nothing, and runs every garden from its start. It is the baseline for tests and benchmarks.
    Plain,
}

impl Method {
    fn prunes(self) -> bool {
        self == Method::Clever
    }
}

/// The limits on a search, and the method that it uses.
#[derive(Clone)]
pub struct Effort {
    /// The most work to do, in steps of a sprout. On one thread, the same work always gives the same findings. A search
    /// for any solution that is near its end may take [`OVERTIME`] times as much.
    pub work: u64,
    /// Whether to use every thread of the rayon pool.
    pub in_parallel: bool,
    pub method: Method,
    /// Returns `true` when the search should stop. It is called several times a millisecond.
    pub stop: Arc<dyn Fn() -> bool + Send + Sync>,
}

impl Effort {
    pub fn until(stop: impl Fn() -> bool + Send + Sync + 'static) -> Effort {
        Effort { work: u64::MAX, in_parallel: true, method: Method::Clever, stop: Arc::new(stop) }
    }

    /// Returns an effort that is limited to `work` and to one thread.
    pub fn of(work: u64) -> Effort {
        Effort::until(|| false).at_most(work)
    }

    pub fn at_most(&self, work: u64) -> Effort {
        Effort { work, in_parallel: false, ..self.clone() }
    }

    /// Returns a watch that cancels an engine when the search should stop.
    pub fn watch(&self) -> super::sim::Watch {
        let stop = self.stop.clone();
        Box::new(move |_| if stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }
}

/// Additions to a level that an ordinary run has seen to win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub additions: Garden,
    pub score: Score,
}

impl Solution {
    pub async fn checked(level: &Arc<Level>, additions: Garden, effort: &Effort) -> Option<Solution> {
        let trial = Trial::new(level.fixed.overlaid(&additions), Some(level.clone()));
        let verdict = trial.judge_in_slices(&mut trial.engine().with_watch(effort.watch())).await;
        (verdict.outcome() == Outcome::Won).then(|| Solution { additions, score: verdict.score() })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub best: Option<Solution>,
    /// A proved lower bound on the cost of any solution.
    pub at_least: u32,
    /// Whether the search proved that nothing is better than `best`, or that there is no solution at all.
    pub is_proved: bool,
    /// Whether the search ended but left legal choices out, so that more work would find nothing more.
    pub is_incomplete: bool,
    pub work: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Conclusion {
    Optimal,
    Found,
    Impossible,
    Unknown,
}

impl Findings {
    /// Combines the findings of two searches of one level.
    pub fn merged(&self, later: &Findings) -> Findings {
        Findings {
            best: later.best.iter().chain(&self.best).min_by_key(|best| best.score).cloned(),
            at_least: self.at_least.max(later.at_least),
            is_proved: self.is_proved || later.is_proved,
            is_incomplete: self.is_incomplete || later.is_incomplete,
            work: self.work + later.work,
        }
    }

    pub fn conclusion(&self) -> Conclusion {
        match (&self.best, self.is_proved) {
            (Some(_), true) => Conclusion::Optimal,
            (Some(_), false) => Conclusion::Found,
            (None, true) => Conclusion::Impossible,
            (None, false) => Conclusion::Unknown,
        }
    }
}

/// Searches for the solution that `goal` asks for, and reports progress to `tell`. Unless the goal is
/// [`Goal::Nearest`], a stored solution that wins is the one to beat.
pub async fn solve(level: &Arc<Level>, goal: &Goal, effort: &Effort, tell: &(dyn Fn(&Findings) + Sync)) -> Findings {
    let counts_changes = matches!(goal, Goal::Nearest(_));
    let takes_any = matches!(goal, Goal::Any);
    let stored =
        if counts_changes { None } else { Solution::checked(level, level.parts.solution.clone(), effort).await };
    let given = if counts_changes { 0 } else { level.fixed.score() };
    let mut findings = Findings { best: stored, at_least: given, ..Findings::default() };
    if takes_any && findings.best.is_some() {
        return findings;
    }
    let mut budget = SetUpBudget::new(effort);
    let laid_out = SearchSpace::new(level.clone(), goal, effort.method, &mut budget).await;
    findings.work = budget.spent();
    let space = match laid_out {
        Ok(space) => space,
        Err(SetUpFailure::OutOfEffort) => return findings,
        Err(SetUpFailure::TooLarge) => return Findings { is_incomplete: true, ..findings },
    };
    if space.is_hopeless || (findings.best.is_none() && effort.method.prunes() && refute::is_impossible(&space)) {
        return Findings { is_proved: findings.best.is_none(), ..findings };
    }
    let has_finder = effort.method.prunes() && effort.work > HEAD_START;
    let head_start =
        Effort { work: if has_finder { findings.work + HEAD_START } else { effort.work }, ..effort.clone() };
    findings = search_completely(&space, goal, &head_start, findings, tell).await;
    let is_over = findings.is_proved || findings.is_incomplete || (takes_any && findings.best.is_some());
    if is_over || !has_finder || (effort.stop)() {
        return findings;
    }

    search_and_find(&space, goal, effort, findings, tell).await
}

/// Runs the complete search and a finder side by side, and gives the best of both.
///
/// Neither reads what the other has found, so on one thread the result does not depend on how their slices fall.
async fn search_and_find(
    space: &SearchSpace,
    goal: &Goal,
    effort: &Effort,
    start: Findings,
    tell: &(dyn Fn(&Findings) + Sync),
) -> Findings {
    let is_over = Arc::new(AtomicBool::new(false));
    let (sees_end, stop) = (is_over.clone(), effort.stop.clone());
    let effort = Effort { stop: Arc::new(move || sees_end.load(Relaxed) || stop()), ..effort.clone() };
    let known = Mutex::new(start.clone());
    let report = |news: &Findings| {
        let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
        *known = Findings { work: 0, ..known.merged(news) };
        tell(&known);
    };
    let found = |solution: &Solution| {
        report(&Findings { best: Some(solution.clone()), ..Findings::default() });
        // For a player who waits for advice, a nearer garden is not worth a longer search.
        is_over.fetch_or(!matches!(goal, Goal::Fewest), Relaxed);
    };
    let finder = Finder::new(space, &effort, start.best.clone(), &found).run(goal);
    let search = async {
        let searched = search_completely(space, goal, &effort, start.clone(), &report).await;
        let is_settled = searched.is_proved || (searched.best.is_some() && !matches!(goal, Goal::Fewest));
        is_over.fetch_or(is_settled, Relaxed);
        searched
    };
    let searched = if effort.in_parallel && rayon::current_num_threads() > 1 {
        // Rayon may leave the second job waiting until the first has ended. Only the search can end the other early, so
        // it has to be the first.
        rayon::join(|| slices::to_end(search), || slices::to_end(finder)).0
    } else {
        slices::both(search, finder).await
    };
    let known = known.into_inner().unwrap_or_else(PoisonError::into_inner);
    match goal {
        // The complete search's garden is the nearest, whatever its score.
        Goal::Nearest(_) if searched.best.is_some() => searched,
        _ => known.merged(&searched),
    }
}

/// Makes passes with a rising limit on cost, from what is known in `findings`.
async fn search_completely(
    space: &SearchSpace,
    goal: &Goal,
    effort: &Effort,
    mut findings: Findings,
    tell: &(dyn Fn(&Findings) + Sync),
) -> Findings {
    let counts_changes = matches!(goal, Goal::Nearest(_));
    let takes_any = matches!(goal, Goal::Any);
    let is_stored = |best: &Solution| best.additions == space.level.parts.solution;
    // A solution that an earlier search found is found again, so that how far that search came never changes the answer.
    let rank_of = |best: &Solution| Rank {
        cost: best.score.plots,
        ticks: best.score.ticks + u32::from(!is_stored(best)),
        route: 0,
    };
    let most_plots = space.level.parts.constraints.max_plots.map(Rank::after);
    let mut to_beat = findings.best.as_ref().map(rank_of).or(most_plots).filter(|_| !counts_changes);
    let at_least = AtomicU32::new(0);
    let found = |best: &Solution| {
        tell(&Findings { best: Some(best.clone()), at_least: at_least.load(Relaxed), ..Findings::default() })
    };
    let config =
        PassConfig { space, method: effort.method, counts_changes, takes_any, effort, tell: &found, screen: None };
    let mut limit = findings.at_least;
    let mut stride = 1;
    let mut last_work = 0;
    let mut most_work = effort.work;
    loop {
        at_least.store(findings.at_least, Relaxed);
        tell(&findings);
        let edge = Rank::after(limit);
        let work_left = most_work.saturating_sub(findings.work);
        let passed = config
            .pass(
                to_beat.map_or(edge, |it| it.min(edge)),
                work_left,
                effort.in_parallel && last_work > WORTH_SHARING && rayon::current_num_threads() > 1,
            )
            .await;
        findings.work += passed.work;

        let is_last = passed.best.is_some() || !passed.is_cut_short || to_beat.is_some_and(|rank| rank <= edge);
        if let Some((rank, best)) = passed.best {
            to_beat = Some(rank);
            findings.best = Some(best);
        }
        if passed.is_stopped {
            return findings;
        } else if !passed.is_partial {
            findings.at_least = to_beat.filter(|_| is_last).map_or(limit + 1, |rank| rank.cost);
        }
        if is_last {
            return Findings { is_proved: !passed.is_partial, is_incomplete: passed.is_partial, ..findings };
        }
        // While passes grow slowly, each mostly repeats the one before, so the limit rises in longer strides.
        let grows_slowly = passed.work < last_work.saturating_mul(3) / 2 && passed.work > WORTH_SHARING;
        stride = if grows_slowly { stride * 2 } else { 1 };
        limit = limit.saturating_add(stride);
        // On open ground each plot more than doubles the work. Where it no longer does, one last pass tries all that is left.
        let is_filling_up = passed.work > WORTH_A_DIVE && passed.work < last_work.saturating_mul(2);
        if takes_any && is_filling_up && space.plans.len() == 1 && space.fixed.len() <= 2 * limit as usize {
            limit = limit.max(space.fixed.len() as u32);
            most_work = effort.work.saturating_mul(OVERTIME);
        }
        last_work = passed.work;
        if findings.best.is_none() && passed.work > WORTH_A_DIVE && most_work == effort.work {
            dive(config, limit, (passed.work / 8).min(work_left / 8), &mut findings, &mut to_beat).await;
        }
        if takes_any && findings.best.is_some() {
            return findings;
        }
    }
}

/// Looks briefly for any solution at a few higher limits, so that there is something to show if time runs out.
async fn dive(config: PassConfig<'_>, limit: u32, work: u64, findings: &mut Findings, to_beat: &mut Option<Rank>) {
    for edge in [2, 4, 8].map(|extra| Rank::after(limit.saturating_add(extra))) {
        let passed =
            PassConfig { takes_any: true, ..config }.pass(to_beat.map_or(edge, |it| it.min(edge)), work, false).await;
        findings.work += passed.work;
        if let Some((rank, best)) = passed.best {
            // The solution only sets the limit. A later pass finds or beats it, so dives never change the answer.
            *to_beat = Some(Rank { ticks: rank.ticks + 1, ..rank });
            findings.best = Some(best);
            return;
        }
    }
}
