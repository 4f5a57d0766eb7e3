//! What the planner means to do, and how that becomes the moves of a round.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::building::Project;
use crate::core::{
    cell::Cell,
    season::{Boon, Growth, Move, MoveRefusal, SeasonState, state::beside},
};

/// This much lightwood gives all the sap that it can.
const ENOUGH_LIGHTWOOD: usize = 5;
/// Of a season with very many chores, routines use only this many in a round.
const MOST_ROUTINE_CHORES: u32 = 16;

/// A use for the chores that are left over in each round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    CutBlight,
    SowLightwood,
    SowOnTrail(Growth),
    SowBalm,
    BurnTrail,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    /// What to build, in order. Each waits until it can be paid for, and holds up those after it.
    pub projects: Vec<Project>,
    /// By round, moves to make before anything else.
    pub extras: BTreeMap<u32, Vec<Move>>,
    /// The routines in order of importance, each with the round from which on it is done.
    pub routines: Vec<(Routine, u32)>,
}

pub struct RoundMoves {
    pub moves: Vec<Move>,
    /// The index of the first project that is left for a later round.
    pub waiting: usize,
    pub passed_over: Vec<usize>,
}

impl Default for Strategy {
    fn default() -> Strategy {
        Strategy { projects: Vec::new(), extras: BTreeMap::new(), routines: vec![(Routine::CutBlight, 1)] }
    }
}

impl Strategy {
    /// Makes this round's moves, starting with the project at index `next`.
    pub fn make_moves(&self, state: &mut SeasonState, mut next: usize) -> RoundMoves {
        let mut made = Vec::new();
        let mut passed_over = Vec::new();
        let extras = self.extras.get(&state.round).into_iter().flatten().cloned();
        let usual_boons = [Boon::SharpRocks, Boon::NewGrowth].map(|boon| Move::Boon { boon });
        made.extend(extras.chain(usual_boons).filter(|wanted| state.make(wanted).is_ok()));
        while let Some(project) = self.projects.get(next) {
            match project.carried_out(state) {
                Ok((after, moves)) => {
                    *state = after;
                    made.extend(moves);
                }
                Err(MoveRefusal::NeedsSap { .. } | MoveRefusal::NeedsChores { .. } | MoveRefusal::NotYet(..)) => break,
                Err(_) => passed_over.push(next),
            }
            next += 1;
        }
        for (routine, _) in self.routines.iter().filter(|(_, from)| *from <= state.round).collect_vec() {
            for _ in 0..state.chores.min(MOST_ROUTINE_CHORES) {
                let Some(chore) = routine.next_chore(state).filter(|chore| state.make(chore).is_ok()) else { break };
                made.push(chore);
            }
        }
        RoundMoves { moves: made, waiting: next, passed_over }
    }
}

fn distance(a: Cell, b: Cell) -> i32 {
    let (dx, dy) = a.offset_to(b);
    dx.abs() + dy.abs()
}

impl Routine {
    pub const ALL: [Routine; 6] = [
        Routine::CutBlight,
        Routine::SowLightwood,
        Routine::SowOnTrail(Growth::Briar),
        Routine::SowOnTrail(Growth::Creeper),
        Routine::SowBalm,
        Routine::BurnTrail,
    ];

    fn next_chore(self, state: &SeasonState) -> Option<Move> {
        let sow = |cell: Cell, plant| Move::Sow { at: cell.into(), plant };
        let mut trail = state.trails.cells.iter().copied();
        match self {
            Routine::CutBlight => {
                let blight = state.floor.marked().filter(|(_, ground)| ground.has_blight());
                let (cell, _) = blight.min_by_key(|(cell, ground)| {
                    let away = distance(*cell, state.heartwood);
                    (away > 1 && !state.is_choked(*cell), ground.growth.map(|(_, stage)| stage), away)
                })?;
                Some(Move::Cut { at: cell.into() })
            }
            Routine::SowLightwood => {
                let grown =
                    state.floor.marked().filter(|(_, ground)| matches!(ground.growth, Some((Growth::Lightwood, _))));
                if grown.count() >= ENOUGH_LIGHTWOOD {
                    return None;
                }
                // At the edge of the grid it is least likely to stand between a golem and a trail.
                let last = state.season.size().last();
                let edge = state
                    .season
                    .size()
                    .area()
                    .cells()
                    .filter(|cell| [0, last.x].contains(&cell.x) || [0, last.y].contains(&cell.y));
                let free = edge.filter(|cell| state.can_be_sown(*cell) && state.trails.spot_at(*cell).is_none());
                let plots =
                    || state.grid.plots().filter(|(_, plot)| !plot.ports().takes.is_empty() || plot.end().is_some());
                let cell = free.max_by_key(|cell| plots().take(64).map(|(other, _)| distance(*cell, other)).min())?;
                Some(sow(cell, Growth::Lightwood))
            }
            Routine::SowOnTrail(plant) => trail.find(|cell| state.can_be_sown(*cell)).map(|cell| sow(cell, plant)),
            Routine::SowBalm => {
                beside(state.heartwood).find(|cell| state.can_be_sown(*cell)).map(|cell| sow(cell, Growth::Balm))
            }
            Routine::BurnTrail => {
                let is_free = |cell: &Cell| {
                    state.is_open(*cell) && !state.floor.at(*cell).is_held() && state.floor.at(*cell).growth.is_none()
                };
                trail.find(is_free).map(|cell| Move::Burn { at: cell.into() })
            }
        }
    }
}
