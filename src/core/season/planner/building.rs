//! The planner's projects: what it takes to put a plot on a supply line, or to raise a golem.

use std::collections::VecDeque;

use crate::core::{
    cell::Cell,
    edit::with_side,
    links::Links,
    plot::{Plot, Role, golem::GolemRank},
    season::{Move, MoveRefusal, SeasonState},
    side::Side,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Project {
    /// Puts a plot on a supply line. On a bare cell, vines are laid to it from the nearest loose end, if need be so that
    /// sprouts enter with a `heading`. On one of the player's plots, it takes that one's place. A plot with two ways out
    /// keeps the old one, and has `heading` as its second.
    Build {
        at: Cell,
        plot: Plot,
        heading: Option<Side>,
    },
    /// Raises a golem to a rank, by way of any rank between.
    Raise {
        at: Cell,
        to: GolemRank,
    },
    Single(Move),
}

type Moves = Result<Vec<Move>, MoveRefusal>;

impl Project {
    /// The state after the project, and the moves that it took.
    pub fn carried_out(&self, state: &SeasonState) -> Result<(SeasonState, Vec<Move>), MoveRefusal> {
        let moves = self.moves(state)?;
        let mut after = state.clone();
        for wanted in &moves {
            after.make(wanted)?;
        }
        Ok((after, moves))
    }

    fn moves(&self, state: &SeasonState) -> Moves {
        match self {
            Project::Single(only) => Ok(vec![only.clone()]),
            Project::Raise { at, to } => {
                let golem = state.own_plot(*at).and_then(Plot::golem).ok_or(MoveRefusal::NoGolem)?;
                let is_two_steps = golem.rank == GolemRank::Young && golem.species.forms().contains(to);
                let ranks = is_two_steps.then_some(GolemRank::Grown).into_iter().chain([*to]);
                Ok(ranks.map(|to| Move::Raise { at: (*at).into(), to }).collect())
            }
            Project::Build { at, plot, heading } if state.own_plot(*at).is_some() => {
                replace(state, *at, plot, *heading)
            }
            Project::Build { at, plot, heading } => extend(state, *at, plot, *heading),
        }
    }
}

fn place(cell: Cell, plot: Plot) -> Move {
    Move::Place { at: cell.into(), plot }
}

/// The plot, turned to take sprouts that come with `heading`, and to send them `onward` and to `aside`.
fn fitted(plot: &Plot, heading: Side, onward: Side, aside: Option<Side>) -> Plot {
    if plot.ports().straight {
        return plot.clone();
    }
    let aside = aside.filter(|aside| *aside != onward && *aside != heading.opposite());
    let sides = [heading.opposite(), onward].into_iter().chain(aside).enumerate();
    sides.fold(plot.clone(), |plot, (index, side)| with_side(&plot, index, side))
}

fn replace(state: &SeasonState, at: Cell, plot: &Plot, aside: Option<Side>) -> Moves {
    let joints = Links::of(&state.grid).at(at);
    let heading = joints.enters.iter().next().ok_or(MoveRefusal::NoPlot)?.opposite();
    let onward = joints.leaves.iter().next().unwrap_or(heading);
    // A straight plot on a bend would cut off the rest of the line.
    let is_bend = onward != heading && joints.broken.is_empty();
    if (is_bend && plot.ports().straight) || state.own_plot(at).is_some_and(|old| old.name() == plot.name()) {
        return Err(MoveRefusal::NoPlot);
    }
    Ok(vec![Move::Weed { at: at.into() }, place(at, fitted(plot, heading, onward, aside))])
}

/// Each cell that sprouts fall into, with their heading there.
pub fn loose_ends(state: &SeasonState) -> Vec<(Cell, Side)> {
    let links = Links::of(&state.grid);
    let fed = state
        .grid
        .plots()
        .filter(|(cell, plot)| !links.at(*cell).enters.is_empty() || matches!(plot.role(), Role::Source { .. }));
    let ends = fed
        .flat_map(|(cell, _)| links.at(cell).broken.iter().filter_map(move |side| Some((cell.neighbour(side)?, side))));
    ends.filter(|(cell, _)| state.is_open(*cell) && state.grid.get(*cell).is_none()).collect()
}

fn extend(state: &SeasonState, at: Cell, plot: &Plot, wanted: Option<Side>) -> Moves {
    let size = state.season.size();
    let vine = state.season.palette.iter().map(|entry| &entry.plot).find(|plot| plot.role() == Role::Path);
    // For each cell that is reached, the heading with which sprouts enter it, and whether it is a loose end.
    let mut entered: Vec<Option<(Side, bool)>> = vec![None; size.cells()];
    let mut queue: VecDeque<(Cell, Side, bool)> =
        loose_ends(state).into_iter().map(|(cell, side)| (cell, side, true)).collect();
    let heading = loop {
        let (cell, heading, is_end) = queue.pop_front().ok_or(MoveRefusal::NoPlot)?;
        let is_refused = cell == at && plot.ports().straight && wanted.is_some_and(|wanted| wanted != heading);
        // Growth on the first and the last cell is cut out of the way. Elsewhere it is gone round.
        let is_free = state.is_open(cell) && state.grid.get(cell).is_none();
        if !is_free
            || is_refused
            || entered[size.index(cell)].is_some()
            || (!is_end && cell != at && !state.is_bare(cell))
        {
            continue;
        }
        entered[size.index(cell)] = Some((heading, is_end));
        if cell == at {
            break heading;
        }
        let ways =
            [heading, heading.clockwise(), heading.clockwise().opposite()].into_iter().filter(|_| vine.is_some());
        queue.extend(ways.filter_map(|side| Some((cell.neighbour(side)?, side, false))));
    };
    let mut line = vec![(at, fitted(plot, heading, heading, wanted))];
    let mut cell = at;
    while let Some(((heading, false), vine)) = entered[size.index(cell)].zip(vine) {
        cell = cell.neighbour(heading.opposite()).ok_or(MoveRefusal::OutsideGrid)?;
        line.push((cell, with_side(vine, 0, heading)));
    }
    let mut moves = Vec::new();
    for (cell, plot) in line.into_iter().rev() {
        let stages = state.floor.at(cell).growth.map_or(0, |(_, stage)| stage);
        moves.extend((0..stages).map(|_| Move::Cut { at: cell.into() }));
        moves.push(place(cell, plot));
    }
    if moves.iter().map(Move::chores).sum::<u32>() > state.season.chores {
        return Err(MoveRefusal::NoPlot);
    }
    Ok(moves)
}
