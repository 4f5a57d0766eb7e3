//! What went wrong and what to do about it, in a child's words. The board points at the place, so no cell is named.

use super::{aspect_of, board_name, find, heading, matching, name_of, plot_about, plot_does, plot_noun, simply, value};
use crate::{
    core::{
        grid::Grid,
        recording::{Character, Diagnosis, Mistake},
        solve::{HintStep, StepReason},
        sprout::Value,
    },
    tr,
};

/// Names a sprout as the subject of a sentence: "the red circle".
pub(super) fn the_sprout(sprout: Value) -> String {
    tr!("who", color = name_of(sprout.color()), shape = name_of(sprout.shape()))
}

/// A sprout from a spring with an animal's name is called by that.
fn character(who: &Character) -> String {
    find(&format!("who-{}", who.spring), None).unwrap_or_else(|| the_sprout(who.value))
}

pub fn diagnosis(diagnosis: &Diagnosis, grid: &Grid) -> String {
    let plot = diagnosis.cell.and_then(|cell| grid.get(cell)).map(plot_noun).unwrap_or_default();
    let sentence = match &diagnosis.mistake {
        Mistake::Evident(cause) => simply(cause, grid),
        Mistake::Wilted(who) => tr!("mistake-wilted", who = the_sprout(who.value), plot = plot),
        Mistake::OutOfStep { who, ticks, is_early } => {
            tr!(if *is_early { "mistake-early" } else { "mistake-late" }, who = character(who), ticks = *ticks)
        }
        Mistake::WonTheRace { who, ticks } => tr!("mistake-race", who = character(who), ticks = *ticks),
        Mistake::OutOfTurn { who, wanted } => {
            tr!("mistake-turn", who = the_sprout(who.value), wants = matching(*wanted))
        }
        Mistake::Changed { who, aspect, now, wanted, was_right } => tr!(
            if *was_right { "mistake-undone" } else { "mistake-changed" },
            who = the_sprout(who.value),
            plot = plot,
            aspect = name_of(*aspect),
            now = aspect_of(*aspect, *now),
            wants = matching(*wanted)
        ),
        Mistake::SentAstray { who, side, wanted: None } => {
            tr!("mistake-misdelivered", who = the_sprout(who.value), plot = plot, side = heading(*side))
        }
        Mistake::SentAstray { who, side, wanted: Some(wanted) } => tr!(
            "mistake-astray",
            who = the_sprout(who.value),
            plot = plot,
            side = heading(*side),
            wants = matching(*wanted)
        ),
        Mistake::PathsJoin(who) => tr!("mistake-join", who = the_sprout(who.value)),
        Mistake::PathsShareHarvest => tr!("mistake-shared"),
        Mistake::CannotTurn(who) => tr!("mistake-corner", who = the_sprout(who.value), plot = plot),
        Mistake::Stamped { aspect, now, wanted } => {
            tr!("mistake-stamped", plot = plot, now = aspect_of(*aspect, *now), wants = matching(*wanted))
        }
        Mistake::NeedsMore { who, plot, times, wanted } => tr!(
            "mistake-more",
            who = the_sprout(who.value),
            plot = plot_noun(plot),
            times = *times,
            wants = matching(*wanted)
        ),
        Mistake::LetThrough { who, wanted } => {
            tr!("mistake-through", who = the_sprout(who.value), plot = plot, wants = matching(*wanted))
        }
        Mistake::NotStopped { who, wanted } => {
            tr!("mistake-unstopped", who = the_sprout(who.value), wants = matching(*wanted))
        }
        Mistake::NotChanged { who, wanted } => {
            tr!("mistake-unchanged", who = the_sprout(who.value), wants = matching(*wanted))
        }
    };
    super::capitalised(&sentence)
}

/// Says what to do, and why.
pub fn hint_step(step: &HintStep, reason: &StepReason, is_built_in: bool) -> String {
    let (what, plot) = match step {
        HintStep::Place(_, plot) => (tr!("nudge-place", plot = plot_noun(plot)), plot),
        HintStep::Turn(_, plot) => (tr!("nudge-turn", plot = plot_noun(plot)), plot),
        HintStep::Weed(_, plot) => (tr!("nudge-weed", plot = plot_noun(plot)), plot),
        HintStep::Dig(name) => return tr!("nudge-dig", name = board_name(name, is_built_in)),
        HintStep::Widen(name, size) => {
            return tr!(
                "nudge-widen",
                name = board_name(name, is_built_in),
                width = size.width(),
                height = size.height()
            );
        }
    };
    let why = match reason {
        StepReason::Changes { before, after } => {
            tr!("reason-changes", who = the_sprout(*before), after = value(*after))
        }
        StepReason::LeadsTo(next) => tr!("reason-leads", plot = plot_noun(next)),
        StepReason::DoesItsWork if plot.end().is_some() => plot_about(plot),
        StepReason::DoesItsWork => plot_does(&super::with_board_name(plot, is_built_in)),
        StepReason::MakesRoomFor(new) => tr!("reason-room", plot = plot_noun(new)),
        StepReason::NeededElsewhere => tr!("reason-elsewhere"),
        StepReason::NotNeeded => tr!("reason-spare"),
    };
    format!("{what} {why}")
}
