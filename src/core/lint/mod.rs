//! What is wrong with a garden or a level, for `check` and the Problems pane.

mod claims;
mod layout;

use std::sync::Arc;

pub use claims::{Claims, TeachingProof};

use super::{
    Tick,
    cell::Cell,
    document::{Document, Variant},
    fit::{CellAddress, Misfit},
    level::{Level, Score},
    named_garden::Must,
    plot::Plot,
    probes::TellingCase,
    side::Side,
    sim::{Cause, Outcome, Trial},
    slices,
    solve::{Effort, Solution},
};

/// The search budget for each claim of a level. It is fixed, so that every machine lists the same problems.
pub const SEARCH_WORK: u64 = 250_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    /// Something that the search could not settle.
    Note,
}

impl Severity {
    /// Problems are listed by this number, the gravest first.
    fn rank(self) -> u8 {
        match self {
            Severity::Error => 0,
            Severity::Warning => 1,
            Severity::Note => 2,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProblemKind {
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
    /// A named garden does not do what it must.
    NamedGardenStrays {
        index: usize,
        name: String,
        must: Must,
    },
    HoleToNowhere(String),
    NotOneSpring(String, usize),
    /// A level's id, and the name of another file that has the same id.
    IdTwice(String, String),
    /// A pack lists this path, and no file is there.
    ListedFileMissing(String),
    ListedFileNoLevel(String),
    ParBeaten {
        par: Score,
        best: Score,
    },
    WonEmpty,
    /// The problem's witness wins the level, but not this case.
    Loophole(TellingCase),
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

impl ProblemKind {
    /// The problem's code. Scripts rely on these, so they must not change.
    pub fn code(&self) -> &'static str {
        match self {
            ProblemKind::NoCases => "no-cases",
            ProblemKind::CaseLacks(..) => "cases-differ",
            ProblemKind::NoSolution => "no-solution",
            ProblemKind::Misfit(_) => "solution-misfit",
            ProblemKind::CaseLost(..) => "solution-loses",
            ProblemKind::ParMissed { .. } => "par-missed",
            ProblemKind::NotNeeded(_) => "teaches-disproved",
            ProblemKind::NamedGardenStrays { must: Must::Win, .. } => "must-win-loses",
            ProblemKind::NamedGardenStrays { must: Must::Fail, .. } => "must-fail-wins",
            ProblemKind::HoleToNowhere(_) => "hole-to-nowhere",
            ProblemKind::NotOneSpring(..) => "not-one-spring",
            ProblemKind::IdTwice(..) => "id-twice",
            ProblemKind::ListedFileMissing(_) => "level-missing",
            ProblemKind::ListedFileNoLevel(_) => "not-a-level",
            ProblemKind::ParBeaten { .. } => "par-beaten",
            ProblemKind::WonEmpty => "won-empty",
            ProblemKind::Loophole(_) => "loophole",
            ProblemKind::Unvisited(_) => "unvisited-plot",
            ProblemKind::BrokenJoint(_) => "broken-joint",
            ProblemKind::FeedTooLong { .. } => "feed-too-long",
            ProblemKind::ChecksNothing(_) => "order-checks-nothing",
            ProblemKind::NoHints => "no-hints",
            ProblemKind::ParUnproved { .. } => "par-unproved",
            ProblemKind::NeedUnproved(_) => "teaches-unproved",
        }
    }

    pub fn severity(&self) -> Severity {
        match self {
            ProblemKind::ParUnproved { .. } | ProblemKind::NeedUnproved(_) => Severity::Note,
            ProblemKind::ParBeaten { .. }
            | ProblemKind::WonEmpty
            | ProblemKind::Loophole(_)
            | ProblemKind::Unvisited(_)
            | ProblemKind::BrokenJoint(_)
            | ProblemKind::FeedTooLong { .. }
            | ProblemKind::ChecksNothing(_)
            | ProblemKind::NoHints => Severity::Warning,
            ProblemKind::NoCases
            | ProblemKind::CaseLacks(..)
            | ProblemKind::NoSolution
            | ProblemKind::Misfit(_)
            | ProblemKind::CaseLost(..)
            | ProblemKind::ParMissed { .. }
            | ProblemKind::NotNeeded(_)
            | ProblemKind::NamedGardenStrays { .. }
            | ProblemKind::HoleToNowhere(_)
            | ProblemKind::NotOneSpring(..)
            | ProblemKind::ListedFileMissing(_)
            | ProblemKind::ListedFileNoLevel(_)
            | ProblemKind::IdTwice(..) => Severity::Error,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: ProblemKind,
    pub site: Option<CellAddress>,
    pub variant: Variant,
    /// A solution that demonstrates the problem, such as one that beats par.
    pub witness: Option<Solution>,
}

impl Problem {
    pub fn new(kind: ProblemKind, site: Option<CellAddress>) -> Problem {
        Problem { kind, site, variant: Variant::Plain, witness: None }
    }

    fn on_main(kind: ProblemKind, cell: Option<Cell>) -> Problem {
        Problem::new(kind, cell.map(|cell| CellAddress::new(None, cell)))
    }
}

/// All problems of a document and of its variant, the gravest first.
pub fn check(document: &Document) -> Vec<Problem> {
    slices::to_end(check_in_slices(document, &Effort::of(SEARCH_WORK)))
}

/// Does what [`check`] does, unless `effort` says to stop.
pub async fn check_in_slices(document: &Document, effort: &Effort) -> Vec<Problem> {
    let effort = effort.at_most(SEARCH_WORK);
    let mut all = Vec::new();
    for variant in Variant::ALL {
        let Some(level) = document.level(variant).filter(|level| !level.parts.cases.is_empty()).map(Arc::new) else {
            continue;
        };
        // Without a par there is no reason to search for the fewest plots.
        let claims = match level.parts.par {
            Some(_) => Claims::default().pursued(&level, &effort, &|_| ()).await,
            None => Claims::default().with_teaching_proofs(&level, &effort, &|_| ()).await,
        };
        all.push((variant, claims));
    }
    let claims =
        |variant, _: &Arc<Level>| all.iter().find(|(own, _)| *own == variant).map(|(_, claims)| claims.clone());
    check_with(document, &effort, claims).await
}

/// Like [`check`], for a caller that runs the solver itself. Where `claims` gives `None`, the problems that need the
/// solver are left out.
pub async fn check_with(
    document: &Document,
    effort: &Effort,
    claims: impl Fn(Variant, &Arc<Level>) -> Option<Claims>,
) -> Vec<Problem> {
    let mut problems = Vec::new();
    if document.is_garden() {
        problems.extend(layout::of_garden(&Trial::new(document.garden.clone(), None), effort).await);
    }
    for variant in Variant::ALL {
        let Some(level) = document.level(variant).map(Arc::new) else { continue };
        let mut own = of_level(&level, effort).await;
        if !level.parts.cases.is_empty()
            && let Some(claims) = claims(variant, &level)
        {
            own.extend(claims.problems(&level, &effort.at_most(SEARCH_WORK)).await);
        }
        // A problem that the thorny variant shares with the level is listed only once.
        own.retain(|new| !problems.iter().any(|old: &Problem| (&old.kind, &old.site) == (&new.kind, &new.site)));
        for (index, garden) in document.named_gardens(variant).iter().enumerate() {
            let wins = Solution::checked(&level, garden.additions.clone(), effort).await.is_some();
            if wins != (garden.must == Must::Win) {
                own.push(Problem::new(
                    ProblemKind::NamedGardenStrays { index, name: garden.name.clone(), must: garden.must },
                    None,
                ));
            }
        }
        problems.extend(own.into_iter().map(|problem| Problem { variant, ..problem }));
    }
    problems.sort_by_key(|problem| problem.kind.severity().rank());
    problems
}

async fn of_level(level: &Arc<Level>, effort: &Effort) -> Vec<Problem> {
    let trial = Trial::new(level.solved(), Some(level.clone()));
    let verdict = trial.judge_in_slices(&mut trial.engine().with_watch(effort.watch())).await;
    let is_won_empty =
        Solution::checked(level, super::garden::Garden::new(level.fixed.grid.size()), effort).await.is_some();
    let mut problems = Vec::new();
    if level.parts.cases.is_empty() {
        problems.push(Problem::new(ProblemKind::NoCases, None));
    } else if is_won_empty {
        problems.push(Problem::new(ProblemKind::WonEmpty, None));
    }
    let (inputs, outputs) = (level.input_names(), level.output_names());
    for (index, case) in level.parts.cases.iter().enumerate() {
        let input = inputs.iter().find(|name| !case.inputs.contains_key(**name));
        let lacking = input.or_else(|| outputs.iter().find(|name| !case.outputs.contains_key(**name)));
        if let Some(name) = lacking.filter(|_| problems.len() < layout::MOST_OF_A_KIND) {
            problems.push(Problem::new(ProblemKind::CaseLacks(index, (*name).to_owned()), None));
        }
    }
    if level.parts.solution.is_empty() {
        if !is_won_empty {
            problems.push(Problem::new(ProblemKind::NoSolution, None));
        }
    } else if !level.parts.cases.is_empty() {
        let misfits = verdict.misfits.iter().take(layout::MOST_OF_A_KIND);
        problems.extend(misfits.map(|misfit| Problem::new(ProblemKind::Misfit(misfit.clone()), misfit.site())));
        let lost = verdict.cases.iter().enumerate().filter(|(_, case)| case.outcome != Outcome::Won);
        for (index, cause) in
            lost.filter_map(|(index, case)| Some((index, *case.causes.first()?))).take(layout::MOST_OF_A_KIND)
        {
            problems.push(Problem::on_main(ProblemKind::CaseLost(index, cause), cause.cell()));
        }
    }
    problems.extend(layout::of_garden(&trial, effort).await);
    if level.parts.hints.iter().all(|hint| hint.trim().is_empty()) {
        problems.push(Problem::new(ProblemKind::NoHints, None));
    }
    problems
}
