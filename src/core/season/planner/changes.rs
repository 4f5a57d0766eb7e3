//! The small random changes that the planner tries on a strategy. Each is chosen to suit the season at some round.

use fastrand::Rng;
use itertools::Itertools;
use strum::VariantArray;

use super::{
    PlayedRound,
    building::{Project, loose_ends},
    strategy::{Routine, Strategy},
};
use crate::core::{
    cell::Cell,
    plot::{
        Plot, Role,
        golem::{Aim, GolemRank},
    },
    season::{Move, SeasonState, state::beside},
    side::Side,
};

/// A changed strategy, and the index of the first round that it may play differently.
pub fn changed(old: &Strategy, rounds: &[PlayedRound], dice: &mut Rng) -> Option<(Strategy, usize)> {
    let index = pick_round(rounds, dice);
    let round = &rounds[index];
    let mut strategy = old.clone();
    let can_build = !round.before.season.palette.is_empty() && !round.before.trails.cells.is_empty();
    let first = match dice.u8(..100) {
        0..78 if can_build => {
            let mut place = change_projects(&mut strategy.projects, round, dice)?;
            // Two changes at once can lead out of a dead end that neither leads out of alone.
            if dice.u8(..4) == 0 {
                let later = &rounds[dice.usize(index..rounds.len())];
                place = place.min(change_projects(&mut strategy.projects, later, dice).unwrap_or(place));
            }
            rounds.iter().position(|round| round.projects.end >= place)?
        }
        0..95 => {
            change_extras(strategy.extras.entry(round.before.round).or_default(), round, dice)?;
            index
        }
        _ => {
            let from = change_routines(&mut strategy.routines, round.before.round, dice)?;
            rounds.iter().position(|round| round.before.round >= from)?
        }
    };
    Some((strategy, first))
}

/// Half of all changes are made shortly before a round that cost a leaf.
fn pick_round(rounds: &[PlayedRound], dice: &mut Rng) -> usize {
    let hurtful = rounds.iter().positions(|round| round.hurt).take(3).collect_vec();
    match dice.choice(hurtful).filter(|_| dice.bool()) {
        Some(hurt) => hurt.saturating_sub(dice.usize(..4)),
        None => dice.usize(..rounds.len()),
    }
}

/// Changes the list at about the place that `round` had come to, and returns the first index that differs.
fn change_projects(projects: &mut Vec<Project>, round: &PlayedRound, dice: &mut Rng) -> Option<usize> {
    let place = dice.usize(round.projects.start..=round.projects.end).min(projects.len());
    let mut state = round.before.clone();
    for project in projects.get(round.projects.start..place)? {
        if let Ok((after, _)) = project.carried_out(&state) {
            state = after;
        }
    }
    // The new project may wait for its sap.
    state.sap = u64::from(u32::MAX);
    state.waves_done += 1;
    match dice.u8(..100) {
        45..60 if place < projects.len() => _ = projects.remove(place),
        60..75 if place < projects.len() => {
            let project = projects.remove(place);
            let to = (place + dice.usize(..9)).saturating_sub(4).min(projects.len());
            projects.insert(to, project);
            return Some(place.min(to)).filter(|_| to != place);
        }
        75..92 if place < projects.len() => vary(projects, place, &state, dice)?,
        92.. if place < projects.len() => projects[place] = possible_project(&state, dice)?,
        _ => projects.insert(place, possible_project(&state, dice)?),
    }
    Some(place)
}

/// Moves a plot to a cell nearby along with the later projects for it, or builds another kind of plot or rank there.
fn vary(projects: &mut [Project], place: usize, state: &SeasonState, dice: &mut Rng) -> Option<()> {
    let (project, later) = projects[place..].split_first_mut()?;
    match project {
        Project::Build { at, heading, .. } if dice.u8(..3) > 0 => {
            let old = std::mem::replace(at, at.shifted((dice.i32(-1..=1), dice.i32(-1..=1)))?);
            *heading = any_heading(dice);
            for other in later {
                if let Project::Raise { at: raised, .. } = other
                    && *raised == old
                {
                    *raised = *at;
                }
            }
        }
        Project::Build { at, plot, .. } => {
            *plot = offered_plot(state, dice)?;
            let form = plot.golem().and_then(|golem| dice.choice(golem.species.forms()));
            for other in later {
                if let (Project::Raise { at: raised, to }, Some(form)) = (other, form)
                    && raised == at
                    && *to != GolemRank::Grown
                {
                    *to = form;
                }
            }
        }
        Project::Raise { at, to } => {
            let [one, other] = state.own_plot(*at)?.golem()?.species.forms();
            *to = dice.choice([GolemRank::Grown, one, other].into_iter().filter(|rank| rank != to).collect_vec())?;
        }
        Project::Single(_) => *project = possible_project(state, dice)?,
    }
    project.carried_out(state).ok().map(drop)
}

fn any_heading(dice: &mut Rng) -> Option<Side> {
    dice.choice(Side::ALL).filter(|_| dice.bool())
}

fn offered_plot(state: &SeasonState, dice: &mut Rng) -> Option<Plot> {
    let useful = state.season.palette.iter().filter(|entry| !matches!(entry.plot.role(), Role::Path | Role::Obstacle));
    let entry = dice.choice(useful.filter(|entry| entry.after <= state.waves_done).collect_vec())?;
    let tuned = dice.choice(entry.plot.options(0, 4)).filter(|_| entry.tunable);
    Some(tuned.map_or_else(|| entry.plot.clone(), |value| entry.plot.with_setting(0, &value)))
}

fn possible_project(state: &SeasonState, dice: &mut Rng) -> Option<Project> {
    (0..6).find_map(|_| any_project(state, dice).filter(|project| project.carried_out(state).is_ok()))
}

fn any_project(state: &SeasonState, dice: &mut Rng) -> Option<Project> {
    let golem = dice.choice(state.own_plots().filter_map(|(cell, plot)| Some((cell, plot.golem()?))).collect_vec());
    Some(match (dice.u8(..100), golem) {
        (0..25, Some((at, golem))) => {
            let [one, other] = golem.species.forms();
            Project::Raise { at, to: dice.choice([GolemRank::Grown, one, other])? }
        }
        (25..29, Some((at, _))) => Project::Single(Move::Aim { at: at.into(), aim: *dice.choice(Aim::VARIANTS)? }),
        (29..35, _) => Project::Single(Move::Hedge { at: (*dice.choice(&state.trails.cells)?).into() }),
        (35..37, _) => Project::Single(Move::Regrow),
        (37..60, Some(_)) => {
            let (at, _) = dice.choice(state.own_plots().collect_vec())?;
            Project::Build { at, plot: offered_plot(state, dice)?, heading: dice.choice(Side::ALL) }
        }
        _ => {
            let plot = offered_plot(state, dice)?;
            let is_by_trail = plot.golem().is_some() && dice.bool();
            let near = if is_by_trail { *dice.choice(&state.trails.cells)? } else { dice.choice(loose_ends(state))?.0 };
            let spread = if is_by_trail { dice.i32(1..=2) } else { dice.i32(0..=2) };
            let at = near.shifted((dice.i32(-spread..=spread), dice.i32(-spread..=spread)))?;
            Project::Build { at, plot, heading: any_heading(dice) }
        }
    })
}

/// Changes the moves of one round. Chores that a routine did become moves of their own first, so that one can be swapped.
fn change_extras(extras: &mut Vec<Move>, round: &PlayedRound, dice: &mut Rng) -> Option<()> {
    if round.before.season.palette.is_empty() {
        *extras = round.moves.clone();
    }
    for _ in 0..dice.u8(..3) {
        if !extras.is_empty() {
            extras.remove(dice.usize(..extras.len()));
        }
    }
    for _ in 0..[0, 1, 1, 1, 2][dice.usize(..5)] {
        extras.insert(0, any_extra(&round.before, dice)?);
    }
    let mut state = round.before.clone();
    extras.retain(|wanted| state.make(wanted).is_ok());
    Some(())
}

fn any_extra(state: &SeasonState, dice: &mut Rng) -> Option<Move> {
    if let Some(offer) = state.offer.filter(|_| dice.bool()) {
        return Some(Move::Boon { boon: dice.choice(offer)? });
    }
    let cell = cell_of_interest(state, dice)?;
    let (at, plant) = (cell.into(), dice.choice(&state.season.plants).copied());
    Some(match dice.u8(..20) {
        0..5 => Move::Cut { at },
        5..9 => Move::Flood { at },
        9..12 => Move::FloodRow { row: u32::from(cell.y) + 1 },
        12..14 => Move::Burn { at },
        14..17 => Move::Sow { at, plant: plant? },
        17 => Move::Broadcast { at, plant: plant? },
        _ => Move::CallEarly,
    })
}

/// A cell at the edge of the Blight, where it is about to break out, beside the Heartwood, or on a trail.
fn cell_of_interest(state: &SeasonState, dice: &mut Rng) -> Option<Cell> {
    let is_exposed = |cell: Cell| state.is_open(cell) && !state.floor.at(cell).has_blight();
    let edge = state.floor.marked().filter(|(cell, ground)| ground.has_blight() && beside(*cell).any(is_exposed));
    let outbreaks =
        state.season.outbreaks.iter().filter(|outbreak| (state.round..state.round + 2).contains(&outbreak.round));
    let blight = edge.map(|(cell, _)| cell).chain(outbreaks.filter_map(|outbreak| outbreak.at.cell())).collect_vec();
    match (dice.u8(..10), dice.choice(blight)) {
        (0..6, Some(cell)) => Some(cell),
        (6..8, Some(cell)) => cell.neighbour(dice.choice(Side::ALL)?),
        (8, _) => state.heartwood.neighbour(dice.choice(Side::ALL)?),
        _ => dice.choice(&state.trails.cells).copied(),
    }
}

/// Adds or drops a routine, and returns the first round that this concerns.
fn change_routines(routines: &mut Vec<(Routine, u32)>, round: u32, dice: &mut Rng) -> Option<u32> {
    let routine = dice.choice(Routine::ALL)?;
    let dropped = routines.iter().position(|(other, _)| *other == routine).map(|index| routines.remove(index).1);
    let from = if dice.bool() { 1 } else { round };
    if dropped.is_none() || dice.bool() {
        routines.insert(dice.usize(..=routines.len()), (routine, from));
    }
    Some(from.min(dropped.unwrap_or(from)))
}

/// Drops the projects that were passed over, since they could come to life again after some later change.
pub fn drop_idle_projects(strategy: &mut Strategy, rounds: &mut [PlayedRound]) {
    let old = std::mem::take(&mut strategy.projects);
    let reached = rounds.last().map_or(0, |round| round.projects.end);
    for round in rounds {
        let start = strategy.projects.len();
        let done = round.projects.clone().filter(|index| !round.passed_over.contains(index));
        strategy.projects.extend(done.map(|index| old[index].clone()));
        round.projects = start..strategy.projects.len();
        round.passed_over.clear();
    }
    strategy.projects.extend(old.into_iter().skip(reached).take(8));
}
