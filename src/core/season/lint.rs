//! What is wrong with a season, for `check`.

use std::{collections::BTreeMap, ops::ControlFlow, sync::Arc};

use itertools::Itertools;

use super::{Ending, Loss, Move, MoveRefusal, Plan, Playthrough, Season};
use crate::core::{cell::Cell, fit::CellAddress, lint::Severity, sim::Stop, solve::Effort};

/// Why a season cannot be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfinished {
    /// It has this many Heartwoods.
    NotOneHeartwood(usize),
    /// The trail with this index ends on this cell.
    TrailEndsElsewhere(usize, Cell),
    NoTrail,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeasonProblem {
    Unfinished(Unfinished),
    /// The plot on this cell of this grid calls a sub-garden that does not exist.
    HoleToNowhere(CellAddress, String),
    NoSolution,
    SolutionLoses {
        round: u32,
        loss: Loss,
    },
    /// The move with this index among the solution's moves of a round is refused.
    RefusedMove {
        round: u32,
        index: usize,
        refused: Move,
        why: MoveRefusal,
    },
    RunsIntoLimit {
        round: u32,
        stop: Stop,
    },
    WonWithNoMoves,
    IdleGolem(Cell),
    NoHints,
}

impl SeasonProblem {
    /// The problem's code. Scripts rely on these, so they must not change.
    pub fn code(&self) -> &'static str {
        match self {
            SeasonProblem::Unfinished(Unfinished::NotOneHeartwood(_)) => "not-one-heartwood",
            SeasonProblem::Unfinished(Unfinished::TrailEndsElsewhere(..)) => "trail-ends-elsewhere",
            SeasonProblem::Unfinished(Unfinished::NoTrail) => "no-trail",
            SeasonProblem::HoleToNowhere(..) => "hole-to-nowhere",
            SeasonProblem::NoSolution => "no-solution",
            SeasonProblem::SolutionLoses { .. } => "solution-loses",
            SeasonProblem::RefusedMove { .. } => "refused-move",
            SeasonProblem::RunsIntoLimit { .. } => "wave-over-limit",
            SeasonProblem::WonWithNoMoves => "won-empty",
            SeasonProblem::IdleGolem(_) => "idle-golem",
            SeasonProblem::NoHints => "no-hints",
        }
    }

    pub fn severity(&self) -> Severity {
        match self {
            SeasonProblem::WonWithNoMoves | SeasonProblem::IdleGolem(_) | SeasonProblem::NoHints => Severity::Warning,
            _ => Severity::Error,
        }
    }

    pub fn cell(&self) -> Option<Cell> {
        match self {
            SeasonProblem::Unfinished(Unfinished::TrailEndsElsewhere(_, cell)) | SeasonProblem::IdleGolem(cell) => {
                Some(*cell)
            }
            SeasonProblem::HoleToNowhere(site, _) if site.garden.is_none() => Some(site.cell),
            _ => None,
        }
    }
}

/// The Heartwood's cell, unless the season is unfinished work.
pub(super) fn finished_heartwood(season: &Season) -> Result<Cell, Unfinished> {
    let heartwood = season.heartwoods().exactly_one().map_err(|all| Unfinished::NotOneHeartwood(all.count()))?;
    let ends = season.trails.iter().filter_map(|corners| corners.last().copied());
    if let Some((index, end)) = ends.into_iter().find_position(|end| *end != heartwood) {
        return Err(Unfinished::TrailEndsElsewhere(index, end));
    }
    if season.trails.is_empty() && !season.swarms.is_empty() { Err(Unfinished::NoTrail) } else { Ok(heartwood) }
}

fn holes_to_nowhere(season: &Season) -> Vec<SeasonProblem> {
    let mut problems = Vec::new();
    for (name, grid) in season.fixed.grids() {
        for (cell, callee) in season.fixed.calls_to_nowhere(grid) {
            problems.push(SeasonProblem::HoleToNowhere(CellAddress::new(name, cell), callee.to_owned()));
        }
    }
    problems
}

/// All problems of one variant of a season, errors first.
pub async fn check(season: &Arc<Season>, effort: &Effort) -> Vec<SeasonProblem> {
    let plan = season.plan();
    let start = match Playthrough::new(season, &plan) {
        Ok(start) => start,
        Err(unfinished) => return vec![SeasonProblem::Unfinished(unfinished)],
    };
    let mut problems = holes_to_nowhere(season);
    let mut throws = BTreeMap::<Cell, u64>::new();
    let mut last_round = 1;
    let see = |report: super::RoundReport, _: &_| {
        last_round = report.round;
        for (index, why) in report.refused {
            let refused = plan.moves_of(report.round)[index].clone();
            problems.push(SeasonProblem::RefusedMove { round: report.round, index, refused, why });
        }
        for (cell, thrown) in report.throws {
            *throws.entry(cell).or_default() += u64::from(thrown);
        }
        ControlFlow::Continue(())
    };
    let ending = start.clone().play(&plan, effort, see).await;
    let has_moves = plan.rounds.iter().any(|moves| !moves.is_empty());
    match ending {
        Some(Ending::Stopped(stop)) => problems.push(SeasonProblem::RunsIntoLimit { round: last_round, stop }),
        Some(Ending::Lost(loss)) if has_moves => {
            problems.push(SeasonProblem::SolutionLoses { round: last_round, loss })
        }
        Some(Ending::Lost(_)) => problems.push(SeasonProblem::NoSolution),
        Some(Ending::Won { .. }) | None => {
            if !has_moves || start.ending(&Plan::default(), effort).await.stars() > 0 {
                problems.push(SeasonProblem::WonWithNoMoves);
            }
            problems.extend(
                throws.into_iter().filter(|(_, thrown)| *thrown == 0).map(|(cell, _)| SeasonProblem::IdleGolem(cell)),
            );
        }
    }
    problems.extend(season.hints.is_empty().then_some(SeasonProblem::NoHints));
    problems
}
