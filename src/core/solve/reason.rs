//! Why a step of Hoot's is worth taking.

use itertools::Itertools;

use super::HintStep;
use crate::core::{
    cell::Cell,
    garden::Garden,
    grid::Grid,
    level::Level,
    plot::{Plot, Role},
    recording::Recording,
    sim::{StepAction, Trial},
    sprout::Value,
};

/// To see what a plot is for, this many sprouts of the first case are watched for this many ticks.
const SPROUTS_WATCHED: u32 = 32;
const TICKS_WATCHED: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepReason {
    Changes {
        before: Value,
        after: Value,
    },
    /// The vine is part of the way to this plot.
    LeadsTo(Plot),
    /// What the plot does is reason enough.
    DoesItsWork,
    MakesRoomFor(Plot),
    /// The garden is to have a plot of this kind on another cell.
    NeededElsewhere,
    NotNeeded,
}

impl StepReason {
    /// The reason for `step`, which leads from the additions `own` towards `target`.
    pub fn of(step: &HintStep, level: &Level, own: &Garden, target: &Garden) -> StepReason {
        let whole = level.fixed.overlaid(target);
        match step {
            HintStep::Dig(_) | HintStep::Widen(..) => StepReason::DoesItsWork,
            HintStep::Place(site, plot) | HintStep::Turn(site, plot) => {
                let reason = match (plot.role(), site.garden.as_deref()) {
                    (Role::Path, name) => whole.grid_named(name).and_then(|grid| end_of_path(grid, site.cell)),
                    (_, None) => change_at(whole, level, site.cell),
                    (_, Some(_)) => None,
                };
                reason.unwrap_or(StepReason::DoesItsWork)
            }
            HintStep::Weed(site, old) => {
                let at = |garden: &Garden, name, cell| garden.grid_named(name)?.get(cell).cloned();
                let mut missing = target
                    .all_plots()
                    .filter(|(name, cell, new)| at(own, *name, *cell).is_none_or(|own| own.name() != new.name()));
                match at(target, site.garden.as_deref(), site.cell) {
                    Some(new) if new.name() != old.name() => StepReason::MakesRoomFor(new),
                    _ if old.role() != Role::Path && missing.any(|(.., new)| new.name() == old.name()) => {
                        StepReason::NeededElsewhere
                    }
                    _ => StepReason::NotNeeded,
                }
            }
        }
    }
}

fn end_of_path(grid: &Grid, start: Cell) -> Option<StepReason> {
    let onward = |cell: &Cell| cell.neighbour(grid.get(*cell)?.ports().gives.iter().next()?);
    let cells = std::iter::successors(Some(start), onward).take(grid.size().cells());
    cells.map_while(|cell| grid.get(cell)).find(|plot| plot.role() != Role::Path).cloned().map(StepReason::LeadsTo)
}

fn change_at(whole: Garden, level: &Level, cell: Cell) -> Option<StepReason> {
    let trial = Trial::new(whole, Some(level.clone().into()));
    let recording = Recording::of(trial.engine(), trial.start(0), TICKS_WATCHED);
    let mut steps =
        (1..=recording.births().min(SPROUTS_WATCHED)).flat_map(|sprout| recording.steps_of(sprout).tuple_windows());
    let (before, after) = steps.find(|(_, after)| after.cell() == cell && after.action == StepAction::Grow)?;
    Some(StepReason::Changes { before: before.value(), after: after.value() })
}
