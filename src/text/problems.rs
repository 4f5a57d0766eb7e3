//! What the solver found, and what `check` lists.

use super::{cause, heading, misfit, plot_noun, printable, site};
use crate::{
    core::{
        document::{Document, Variant},
        lint::{Problem, ProblemKind},
        solve::{Conclusion, Findings, HintStep},
    },
    tr,
};

/// Describes the solver's findings in one or two sentences.
pub fn findings(findings: &Findings) -> String {
    let score = findings.best.as_ref().map(|best| best.score).unwrap_or_default();
    let key = match findings.conclusion() {
        Conclusion::Optimal => "solver-optimal",
        Conclusion::Found if findings.at_least == score.plots => "solver-fewest",
        Conclusion::Found => "solver-found",
        Conclusion::Impossible => "solver-impossible",
        Conclusion::Unknown => "solver-unknown",
    };
    let said = tr!(key, plots = score.plots, ticks = score.ticks, least = findings.at_least);
    if findings.is_incomplete { tr!("solver-incomplete", findings = said) } else { said }
}

pub fn problem(problem: &Problem, document: &Document) -> String {
    let at = problem.site.as_ref().map(site).unwrap_or_default();
    let key = format!("problem-{}", problem.kind.code());
    let sentence = match &problem.kind {
        ProblemKind::NoCases | ProblemKind::NoSolution | ProblemKind::WonEmpty | ProblemKind::NoHints => tr!(&key),
        ProblemKind::Misfit(found) => tr!(&key, why = misfit(found)),
        ProblemKind::CaseLost(case, why) => {
            tr!(&key, case = case + 1, why = cause(why, &document.runnable(problem.variant).grid))
        }
        ProblemKind::ParMissed { par, solution: score } | ProblemKind::ParBeaten { par, best: score } => {
            tr!(&key, par_plots = par.plots, par_ticks = par.ticks, plots = score.plots, ticks = score.ticks)
        }
        ProblemKind::NotNeeded(plot) | ProblemKind::NeedUnproved(plot) | ProblemKind::Unvisited(plot) => {
            tr!(&key, plot = plot_noun(plot), site = at)
        }
        ProblemKind::CaseLacks(case, name) => tr!(&key, case = case + 1, name = printable(name)),
        ProblemKind::HoleToNowhere(name) | ProblemKind::ChecksNothing(name) => {
            tr!(&key, name = printable(name), site = at)
        }
        ProblemKind::NotOneSpring(name, springs) => tr!(&key, name = printable(name), springs = *springs),
        ProblemKind::IdTwice(id, file) => tr!(&key, id = printable(id), file = printable(file)),
        ProblemKind::BrokenJoint(side) => tr!(&key, site = at, side = heading(*side)),
        ProblemKind::FeedTooLong { case, name, last, limit } => {
            tr!(&key, case = case + 1, name = printable(name), last = *last, limit = *limit)
        }
        ProblemKind::ParUnproved { at_least } => tr!(&key, least = *at_least),
    };
    if problem.variant == Variant::Thorny { tr!("problem-thorny", problem = sentence) } else { sentence }
}

/// Describes the one thing to do next, as Hoot's last hint. It names no cell, since the board shows where.
pub fn hint_step(step: &HintStep) -> String {
    match step {
        HintStep::Place(_, plot) | HintStep::Turn(_, plot) => {
            let key = if matches!(step, HintStep::Place(..)) { "nudge-place" } else { "nudge-turn" };
            let does =
                if plot.end().is_some() || !plot.has_settings() { String::new() } else { super::plot_does(plot) };
            tr!(key, plot = plot_noun(plot), does = does).trim_end().to_owned()
        }
        HintStep::Weed(_, plot) => tr!("nudge-weed", plot = plot_noun(plot)),
        HintStep::Dig(name) => tr!("nudge-dig", name = printable(name)),
        HintStep::Widen(name, size) => {
            tr!("nudge-widen", name = printable(name), width = size.width(), height = size.height())
        }
    }
}
