//! What the tools do to single plots and along a stroke.

use super::{Actor, CellChange, Draft};
use crate::core::{
    cell::Cell,
    document::Layer,
    grid::Grid,
    plot::{Plot, Role, Way},
    side::{Side, Symmetry},
};

/// Returns the plot after a quarter turn clockwise. A spring with no heading turns from the side that it `found`.
pub fn next_turn(plot: &Plot, found: Option<Side>) -> Plot {
    found.map_or_else(|| plot.clone(), |side| plot.aimed(side)).under(Symmetry::Clockwise)
}

/// The plot turned or mirrored so that it joins the most of the paths around `cell`. It stays as it is unless that is
/// better.
pub fn lined_up(plot: &Plot, grid: &Grid, cell: Cell) -> Plot {
    let ports = plot.ports();
    if ports.straight || plot.role() == Role::Path || plot.end().is_some() || ports.gives.is_empty() {
        return plot.clone();
    }
    let beside = |side: Side| cell.neighbour(side).and_then(|next| Some((next, grid.get(next)?)));
    let feeds = |side: Side| {
        beside(side).is_some_and(|(next, other)| {
            // A straight plot feeds this cell if something comes from behind it.
            let is_fed = || {
                next.neighbour(side).is_some_and(|behind| {
                    grid.get(behind).is_some_and(|it| grid.ways_out(behind, it).has(side.opposite()))
                })
            };
            if other.ports().straight { is_fed() } else { grid.ways_out(next, other).has(side.opposite()) }
        })
    };
    let takes =
        |side: Side| !feeds(side) && beside(side).is_some_and(|(_, other)| other.ports().takes.has(side.opposite()));
    let old_ways = grid.get(cell).map(|old| old.ports().gives).unwrap_or_default();
    let joins = |plot: &Plot| {
        let ports = plot.ports();
        let ways_in = ports.takes.iter().filter(|side| feeds(*side)).count();
        let ways_out = ports.gives.iter().filter(|side| takes(*side)).count();
        (2 * ways_in + ways_out, ports.gives.iter().filter(|side| old_ways.has(*side)).count())
    };
    let turns = |plot: Plot| std::iter::successors(Some(plot), |plot| Some(plot.under(Symmetry::Clockwise))).take(4);
    let turned = turns(plot.clone()).chain(turns(plot.under(Symmetry::MirrorDown)));
    // Turning alone cannot put two ways out opposite each other, or beside each other.
    let bent = |plot: Plot| {
        let sides = plot.ports().takes.iter().count().min(1) + plot.ports().gives.iter().count();
        (0..sides).flat_map(|index| Side::ALL.map(|side| with_side(&plot, index, side))).collect::<Vec<_>>()
    };
    let all = turned.clone().chain(turned.flat_map(bent)).filter(|other| other.check().is_ok());
    all.min_by_key(|other| std::cmp::Reverse(joins(other))).unwrap_or_else(|| plot.clone())
}

/// Moves the plot's side number `index`, counted over all its settings, to `side`. If that would clash with another of
/// its sides, the two swap places.
pub fn with_side(plot: &Plot, index: usize, side: Side) -> Plot {
    let mut sides: Vec<(Way, Side)> = Vec::new();
    plot.mapped(|setting| {
        let (way, own) = setting.sides();
        sides.extend(own.iter().map(|side| (way, *side)));
    });
    let Some(&(way, old)) = sides.get(index) else { return plot.clone() };
    let clashes = sides.iter().any(|(other, at)| *at == side && way.clashes_with(*other));
    let moved = sides.iter().enumerate().map(|(each, (_, at))| match *at {
        at if each == index || (clashes && at == old) => side,
        at if clashes && at == side => old,
        at => at,
    });
    let mut moved = moved.collect::<Vec<_>>().into_iter();
    plot.mapped(|setting| {
        for (side, new) in setting.sides().1.iter_mut().zip(&mut moved) {
            *side = new;
        }
    })
}

/// Lays `vine` along `stroke`, whose cells are neighbours in turn. Other plots on the way stay, so that a path can run
/// through them, and a spring that the stroke starts on turns to follow it.
pub fn path(draft: &Draft, vine: &Plot, stroke: &[Cell]) -> Vec<CellChange> {
    let turns = std::iter::successors(Some(vine.clone()), |vine| Some(vine.under(Symmetry::Clockwise)));
    let turns: Vec<Plot> = turns.take(4).collect();
    let heading = |from: usize| stroke.get(from)?.side_towards(*stroke.get(from + 1)?);
    let changes = stroke.iter().enumerate().filter_map(|(index, &cell)| {
        let onward = heading(index);
        let came = index.checked_sub(1).and_then(heading);
        let points_back = |plot: &Plot| came.is_some_and(|came| plot.ports().gives.has(came.opposite()));
        match draft.plot_at(cell) {
            // A stroke that closes a loop joins the vine that it laid there before.
            _ if onward.is_none() && stroke[..index].contains(&cell) => None,
            Some((_, Layer::Fixed)) if draft.scope.actor == Actor::Player => None,
            Some((plot, _)) if matches!(plot.role(), Role::Source { .. }) && index == 0 => {
                let finds_it = plot.ports().gives.is_empty() && onward == Some(Side::Right);
                Some(CellChange::put(cell, plot.aimed(onward.filter(|_| !finds_it)?)))
            }
            Some((plot, _)) if plot.role() != Role::Path => None,
            // Ending on a vine joins it as it is, unless it would send sprouts back the way they came.
            Some((plot, _)) if onward.is_none() && !points_back(plot) => None,
            _ => {
                let turned = onward.or(came).and_then(|to| turns.iter().find(|vine| vine.ports().gives.has(to)));
                Some(CellChange::put(cell, turned.unwrap_or(vine).clone()))
            }
        }
    });
    changes.collect()
}
