//! A lineage as sentences.

use super::{aspect_of, heading, list, plot_noun, value};
use crate::{
    core::{
        grid::Grid,
        plot::Role,
        recording::Stretch,
        sim::{Step, StepAction},
        sprout::{Aspect, SproutId},
    },
    tr,
};

/// Names an action in one word, for tables.
pub fn action(action: StepAction) -> String {
    tr!(&format!("action-{}", action.name()))
}

fn sprouts(ids: &[SproutId]) -> String {
    match ids {
        [first, .., last] if ids.len() > 3 => tr!("sprouts-range", first = *first, last = *last),
        _ => tr!("sprouts", count = ids.len(), ids = list(ids.iter().map(SproutId::to_string))),
    }
}

/// Describes one stretch of a sprout's life. `children` are the sprouts that it became, if it was split or grafted.
pub fn stretch(stretch: Stretch<'_>, children: &[SproutId], grid: &Grid) -> String {
    let Stretch { before, first: step, length, after } = stretch;
    let plot = grid.get(step.cell());
    let noun = plot.map(plot_noun).unwrap_or_default();
    match step.action {
        StepAction::Emit => tr!("step-emit", value = value(step.value())),
        StepAction::Born => tr!("step-born", count = step.parents.len(), parents = sprouts(&step.parents)),
        StepAction::Pass if before.is_some_and(|before| before.action == StepAction::Wait) => tr!("step-released"),
        StepAction::Pass if plot.is_some_and(|plot| plot.role() == Role::Path) => tr!("step-ride", count = length),
        StepAction::Pass if plot.is_some_and(|plot| plot.ports().straight) => tr!("step-pass", plot = noun),
        StepAction::Pass => tr!("step-sent", plot = noun, heading = heading(step.heading())),
        StepAction::Grow => grown(before.unwrap_or(step), step, &noun),
        StepAction::Bounce => tr!("step-bounce", plot = noun),
        StepAction::Wait => match after {
            Some(after) => tr!("step-wait", plot = noun, ticks = after.tick - step.tick),
            None => tr!("step-wait-on", plot = noun),
        },
        StepAction::Arrive => tr!("step-arrive"),
        StepAction::Spoil => tr!("step-spoil"),
        StepAction::Wilt => tr!("step-wilt", plot = noun),
        // A sprout that falls off is last seen where it stood the tick before.
        StepAction::Lose if before.is_some_and(|before| before.cell() == step.cell()) => tr!("step-fall"),
        StepAction::Lose => tr!("step-lose", plot = noun),
        StepAction::Split => tr!("step-split", children = sprouts(children)),
        StepAction::Throw => tr!("step-throw", plot = noun),
        StepAction::Graft => tr!("step-graft", children = sprouts(children)),
    }
}

fn grown(before: &Step, step: &Step, plot: &str) -> String {
    let (old, new) = (before.value(), step.value());
    let changed: Vec<Aspect> = Aspect::ALL.into_iter().filter(|aspect| aspect.differs(old, new)).collect();
    match changed[..] {
        [Aspect::Count] => tr!("step-count", count = new.count()),
        [aspect] => tr!("step-change", old = aspect_of(aspect, old), new = aspect_of(aspect, new)),
        _ => tr!("step-become", value = value(new), plot = plot),
    }
}
