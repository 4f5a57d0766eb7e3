//! What the solver found, and what `check` lists.

use itertools::Itertools;

use super::{cause, feed, heading, list, matching, misfit, plot_does, plot_noun, printable, site};
use crate::{
    core::{
        document::{Document, Variant},
        fit::CellAddress,
        garden::Garden,
        level::Case,
        lint::{Problem, ProblemKind},
        plot::Role,
        solve::{Conclusion, Findings},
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
        ProblemKind::Loophole(telling) => {
            let gardens = document.level(problem.variant).zip(problem.witness.as_ref());
            let how = gardens.map(|(level, witness)| difference(&level.parts.solution, &witness.additions));
            tr!(&key, how = how.unwrap_or_default(), input = telling_input(&telling.case))
        }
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
        ProblemKind::ListedFileMissing(name)
        | ProblemKind::ListedFileNoLevel(name)
        | ProblemKind::NamedGardenStrays { name, .. }
        | ProblemKind::HoleToNowhere(name)
        | ProblemKind::ChecksNothing(name) => {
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

/// Describes a problem that is about files, and needs no garden to be put into words.
pub fn file_problem(kind: ProblemKind) -> String {
    problem(&Problem::new(kind, None), &Garden::new(crate::core::cell::Size::clamped(1, 1)).into())
}

/// Describes the one thing to do next, as Hoot's last hint. It names no cell, since the board shows where.
/// Says how the additions `other` differ from the designer's `own`.
pub fn difference(own: &Garden, other: &Garden) -> String {
    let plot_at =
        |garden: &'_ Garden, name: Option<&str>, cell| garden.grid_named(name).and_then(|grid| grid.get(cell)).cloned();
    let changed = own.differences(other);
    if let [(name, cell)] = changed[..]
        && let (Some(yours), Some(its)) = (plot_at(own, name, cell), plot_at(other, name, cell))
    {
        let at = site(&CellAddress::new(name, cell));
        let tests = its.matches().into_iter().zip(yours.matches()).filter(|(its, yours)| its != yours);
        if let Ok((its_test, your_test)) = tests.exactly_one()
            && its.with_matches(&yours.matches()) == yours
        {
            return tr!(
                "difference-test",
                site = at,
                plot = plot_noun(&its),
                its = matching(its_test),
                yours = matching(your_test)
            );
        }
        if its.id() != yours.id() {
            return tr!("difference-kind", site = at, its = plot_noun(&its), yours = plot_noun(&yours));
        }
        return tr!(
            "difference-one",
            site = at,
            its = plot_noun(&its),
            its_does = plot_does(&its),
            yours = plot_noun(&yours),
            yours_does = plot_does(&yours)
        );
    }
    // Vines only say where sprouts go, so the other plots say more about what a garden does.
    let kinds = |garden: &Garden| {
        garden
            .grids()
            .flat_map(|(_, grid)| grid.plots())
            .filter(|(_, plot)| plot.role() != Role::Path)
            .map(|(_, plot)| plot_noun(plot))
            .collect_vec()
    };
    let surplus = |mut kinds: Vec<String>, others: Vec<String>| {
        for kind in others {
            if let Some(index) = kinds.iter().position(|own| *own == kind) {
                kinds.remove(index);
            }
        }
        kinds.into_iter().unique().collect_vec()
    };
    let mut sentences = vec![tr!("difference-cells", count = changed.len())];
    for (key, plots) in [
        ("difference-more", surplus(kinds(other), kinds(own))),
        ("difference-fewer", surplus(kinds(own), kinds(other))),
    ] {
        if !plots.is_empty() {
            sentences.push(tr!(key, plots = list(plots)));
        }
    }
    sentences.join(" ")
}

/// What the springs give in a case that tells two gardens apart.
pub fn telling_input(case: &Case) -> String {
    let giving = case.inputs.iter().filter(|(_, feed)| feed.total() != Some(0)).collect_vec();
    match giving[..] {
        [] => tr!("feed-nothing"),
        [(_, only)] if case.inputs.len() == 1 => feed(only),
        _ => {
            list(giving.into_iter().map(|(name, own)| tr!("difference-from", what = feed(own), name = printable(name))))
        }
    }
}
