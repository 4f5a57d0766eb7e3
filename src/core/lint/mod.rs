//! What is wrong with a garden or a level, for `check` and the Problems pane.

mod claims;
mod layout;

use std::sync::Arc;

pub use claims::{Claims, Lesson};

use super::{
    Tick,
    cell::Cell,
    document::{Document, Variant},
    fit::{Misfit, Site},
    level::{Level, Score},
    plot::Plot,
    side::Side,
    sim::{Cause, Outcome, Trial},
    solve::{Effort, Solution},
};

/// The search that each claim of a level gets. It is a fixed amount, so that the list is the same everywhere.
pub const SEARCH_WORK: u64 = 250_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    /// Something that the search could not settle.
    Note,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    NoCases,
    /// The index of a case, and a spring or harvest that only others name.
    CaseLacks(usize, String),
    NoSolution,
    Misfit(Misfit),
    /// The index of the case, and why it is not won.
    CaseLost(usize, Cause),
    ParMissed {
        par: Score,
        solution: Score,
    },
    NotNeeded(Plot),
    HoleToNowhere(String),
    NotOneSpring(String, usize),
    /// With the name of another file that has it.
    IdTwice(String, String),
    ParBeaten {
        par: Score,
        best: Score,
    },
    WonEmpty,
    Unvisited(Plot),
    BrokenJoint(Side),
    FeedTooLong {
        case: usize,
        name: String,
        last: Tick,
        limit: Tick,
    },
    ChecksNothing(String),
    NoHints,
    ParUnproved {
        at_least: u32,
    },
    NeedUnproved(Plot),
}

impl Kind {
    /// Scripts rely on these.
    pub fn code(&self) -> &'static str {
        match self {
            Kind::NoCases => "no-cases",
            Kind::CaseLacks(..) => "cases-differ",
            Kind::NoSolution => "no-solution",
            Kind::Misfit(_) => "solution-misfit",
            Kind::CaseLost(..) => "solution-loses",
            Kind::ParMissed { .. } => "par-missed",
            Kind::NotNeeded(_) => "teaches-disproved",
            Kind::HoleToNowhere(_) => "hole-to-nowhere",
            Kind::NotOneSpring(..) => "not-one-spring",
            Kind::IdTwice(..) => "id-twice",
            Kind::ParBeaten { .. } => "par-beaten",
            Kind::WonEmpty => "won-empty",
            Kind::Unvisited(_) => "unvisited-plot",
            Kind::BrokenJoint(_) => "broken-joint",
            Kind::FeedTooLong { .. } => "feed-too-long",
            Kind::ChecksNothing(_) => "order-checks-nothing",
            Kind::NoHints => "no-hints",
            Kind::ParUnproved { .. } => "par-unproved",
            Kind::NeedUnproved(_) => "teaches-unproved",
        }
    }

    pub fn severity(&self) -> Severity {
        match self {
            Kind::ParUnproved { .. } | Kind::NeedUnproved(_) => Severity::Note,
            Kind::ParBeaten { .. }
            | Kind::WonEmpty
            | Kind::Unvisited(_)
            | Kind::BrokenJoint(_)
            | Kind::FeedTooLong { .. }
            | Kind::ChecksNothing(_)
            | Kind::NoHints => Severity::Warning,
            _ => Severity::Error,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: Kind,
    pub site: Option<Site>,
    pub variant: Variant,
    /// A solution that shows it.
    pub witness: Option<Solution>,
}

impl Problem {
    pub fn new(kind: Kind, site: Option<Site>) -> Problem {
        Problem { kind, site, variant: Variant::Plain, witness: None }
    }

    fn on_main(kind: Kind, cell: Option<Cell>) -> Problem {
        Problem::new(kind, cell.map(|cell| Site::new(None, cell)))
    }
}

/// All problems of a document and of its variant, the gravest first.
pub fn check(document: &Document) -> Vec<Problem> {
    let effort = Effort::of(SEARCH_WORK);
    check_with(document, &effort, |_, level| {
        // The fewest plots are only ever held against par.
        let pursue = if level.par.is_some() { Claims::pursued } else { Claims::with_lessons };
        Some(pursue(Claims::default(), level, &effort, &|_| ()))
    })
}

/// The same, for a caller that runs the solver itself. Where it has no claims yet, their problems are left out.
pub fn check_with(
    document: &Document,
    effort: &Effort,
    claims: impl Fn(Variant, &Arc<Level>) -> Option<Claims>,
) -> Vec<Problem> {
    let mut problems = Vec::new();
    if document.puzzle.is_none() {
        problems.extend(layout::of_garden(&Trial::new(document.garden.clone(), None), effort));
    }
    for variant in [Variant::Plain, Variant::Thorny] {
        let Some(level) = document.level(variant).map(Arc::new) else { continue };
        let mut own = of_level(&level, effort);
        if !level.cases.is_empty() {
            own.extend(
                claims(variant, &level)
                    .into_iter()
                    .flat_map(|claims| claims.problems(&level, &effort.at_most(SEARCH_WORK))),
            );
        }
        // What the variant shares with the level is said once.
        own.retain(|new| !problems.iter().any(|old: &Problem| (&old.kind, &old.site) == (&new.kind, &new.site)));
        problems.extend(own.into_iter().map(|problem| Problem { variant, ..problem }));
    }
    problems.sort_by_key(|problem| problem.kind.severity());
    problems
}

fn of_level(level: &Arc<Level>, effort: &Effort) -> Vec<Problem> {
    let trial = Trial::new(level.solved(), Some(level.clone()));
    let verdict = trial.judge(&mut trial.engine().with_watch(effort.watch()));
    let is_won_empty = Solution::checked(level, super::garden::Garden::new(level.fixed.grid.size()), effort).is_some();
    let mut problems = Vec::new();
    if level.cases.is_empty() {
        problems.push(Problem::new(Kind::NoCases, None));
    } else if is_won_empty {
        problems.push(Problem::new(Kind::WonEmpty, None));
    }
    let (inputs, outputs) = (level.input_names(), level.output_names());
    let lacking = level.cases.iter().enumerate().filter_map(|(index, case)| {
        let input = inputs.iter().find(|name| !case.inputs.contains_key(**name));
        let name = input.or_else(|| outputs.iter().find(|name| !case.outputs.contains_key(**name)))?;
        Some(Problem::new(Kind::CaseLacks(index, (*name).to_owned()), None))
    });
    problems.extend(lacking.take(layout::MOST_OF_A_KIND));
    if level.solution.is_empty() {
        problems.extend((!is_won_empty).then(|| Problem::new(Kind::NoSolution, None)));
    } else if !level.cases.is_empty() {
        let misfits = verdict.misfits.iter().take(layout::MOST_OF_A_KIND);
        problems.extend(misfits.map(|misfit| Problem::new(Kind::Misfit(misfit.clone()), misfit.site())));
        let lost = verdict.cases.iter().enumerate().filter(|(_, case)| case.outcome != Outcome::Won);
        for (index, cause) in
            lost.filter_map(|(index, case)| Some((index, *case.causes.first()?))).take(layout::MOST_OF_A_KIND)
        {
            problems.push(Problem::on_main(Kind::CaseLost(index, cause), cause.cell()));
        }
    }
    problems.extend(layout::of_garden(&trial, effort));
    if level.hints.iter().all(|hint| hint.trim().is_empty()) {
        problems.push(Problem::new(Kind::NoHints, None));
    }
    problems
}
