//! How a run went, and why. The window and the command line both use these sentences.

use super::{aspect_of, grouped, matching, plot_noun, printable, way};
use crate::{
    core::{
        cell::Cell,
        grid::Grid,
        level::Level,
        limits,
        parts::Parts,
        plot::{Plot, Way},
        recording::MissedPartner,
        side::Side,
        sim::{CallFault, CaseResult, Cause, Mishap, MishapKind, Outcome, SproutSighting, Stop, Verdict},
        sprout::Aspect,
    },
    tr,
};

/// Sums up a verdict in one line.
pub fn verdict(verdict: &Verdict, level: Option<&Level>) -> String {
    let lost = verdict.cases.iter().filter(|case| case.outcome != Outcome::Won).count();
    match (verdict.cases.as_slice(), level) {
        ([], _) => tr!("verdict-no-cases"),
        _ if !verdict.misfits.is_empty() => tr!("verdict-misfit"),
        ([only], _) if lost > 0 => case_result(only),
        (cases, _) if lost > 0 => tr!("verdict-cases-lost", lost = lost, cases = cases.len()),
        _ => won(verdict.score(), level),
    }
}

pub fn won(score: crate::core::level::Score, level: Option<&Level>) -> String {
    match level {
        Some(level @ Level { parts: Parts { par: Some(par), .. }, .. }) => tr!(
            "verdict-won-par",
            plots = score.plots,
            ticks = score.ticks,
            par_plots = par.plots,
            par_ticks = par.ticks,
            stars = level.stars(score),
        ),
        _ => tr!("verdict-won", plots = score.plots, ticks = score.ticks),
    }
}

pub fn case_result(result: &CaseResult) -> String {
    let key = match result.outcome {
        Outcome::Won => "outcome-won",
        Outcome::Failed => "outcome-failed",
        Outcome::Unfinished => "outcome-unfinished",
        Outcome::Stopped => "outcome-stopped",
    };
    tr!(key, ticks = result.ticks)
}

/// One sentence that names the cause. `grid` is the one that ran.
pub fn cause(cause: &Cause, grid: &Grid) -> String {
    let noun = |cell: Cell| grid.get(cell).map(plot_noun).unwrap_or_default();
    let cell = |at: &SproutSighting| at.place.cell().to_string();
    match cause {
        Cause::Mishap(found) => mishap(found, grid),
        Cause::Stranded(at) => {
            tr!("cause-stranded", sprout = at.sprout, cell = cell(at), tick = at.tick, plot = noun(at.place.cell()))
        }
        Cause::NoHarvest => tr!("cause-no-harvest"),
        Cause::TooFew { tally, first_wilt } => {
            let harvest = tally.cell.to_string();
            let arrived = tally.arrived;
            let wanted = tally.wanted;
            let short = tr!("cause-too-few", cell = harvest, arrived = arrived, wanted = wanted);
            match first_wilt {
                Some(at) => {
                    tr!("cause-too-few-wilted", short = short, sprout = at.sprout, cell = cell(at), tick = at.tick)
                }
                None => tr!("cause-too-few-alone", short = short),
            }
        }
        Cause::Looping { period, sprout: Some(at) } => {
            tr!("cause-looping-sprout", period = *period, sprout = at.sprout, cell = cell(at))
        }
        Cause::Looping { period, sprout: None } => tr!("cause-looping", period = *period),
        Cause::OutOfTime { limit, sprout: Some(at) } => {
            tr!("cause-out-of-time-sprout", ticks = *limit, sprout = at.sprout, cell = cell(at))
        }
        Cause::OutOfTime { limit, sprout: None } => tr!("cause-out-of-time", ticks = *limit),
        Cause::Stopped(Stop::TooManySprouts) => tr!("cause-too-many-alive", limit = grouped(limits::ALIVE as u64)),
        Cause::Stopped(Stop::TooDeep) => tr!("cause-too-deep", limit = limits::CALL_DEPTH),
        Cause::Stopped(Stop::TooMuchWork) => tr!("cause-too-much-work", limit = grouped(limits::WORK)),
        Cause::Stopped(Stop::Cancelled) => tr!("cause-cancelled"),
    }
}

fn mishap(&Mishap { at, kind }: &Mishap, grid: &Grid) -> String {
    let sprout = at.sprout;
    let tick = at.tick;
    let cell = at.place.cell().to_string();
    let value = at.place.value();
    match kind {
        MishapKind::Fell => tr!("cause-fell", sprout = sprout, cell = cell, tick = tick, why = why_fell(&at, grid)),
        MishapKind::LostInCall(fault) => {
            let garden = grid.get(at.place.cell()).and_then(Plot::callee).unwrap_or_default();
            tr!("cause-lost-in-call", sprout = sprout, cell = cell, tick = tick, why = call_fault(fault, garden))
        }
        MishapKind::Spoiled { wanted } => {
            let aspect = Aspect::at_fault(value, wanted).unwrap_or(Aspect::Shape);
            let key = if aspect == Aspect::Count { "cause-spoiled-count" } else { "cause-spoiled" };
            let (is, wants) = (aspect_of(aspect, value), matching(aspect.of(wanted)));
            tr!(key, sprout = sprout, cell = cell, tick = tick, is = is, wants = wants)
        }
        MishapKind::Wilted { allowed } => {
            tr!("cause-wilted", sprout = sprout, cell = cell, tick = tick, allowed = allowed)
        }
        MishapKind::Surplus { wanted } => {
            tr!("cause-surplus", sprout = sprout, cell = cell, tick = tick, wanted = wanted)
        }
    }
}

fn why_fell(at: &SproutSighting, grid: &Grid) -> String {
    let heading = at.place.heading();
    let side = tr!(match heading {
        Side::Right => "beside-right",
        Side::Down => "beside-down",
        Side::Left => "beside-left",
        Side::Up => "beside-up",
    });
    let neighbour = at.place.cell().neighbour(heading).and_then(|cell| Some((cell, grid.get(cell)?)));
    match neighbour {
        None => tr!("fell-nothing", side = side),
        Some((cell, plot)) => tr!(
            if plot.ports().takes.is_empty() { "fell-blocked" } else { "fell-wrong-side" },
            plot = plot_noun(plot),
            cell = cell.to_string(),
            from = way(Way::In, heading.opposite()),
        ),
    }
}

pub fn call_fault(fault: CallFault, garden: &str) -> String {
    let key = match fault {
        CallFault::NoSuchGarden => "call-no-such-garden",
        CallFault::NotOneSpring => "call-not-one-spring",
        CallFault::Circular => "call-circular",
        CallFault::LostInside => "call-lost-inside",
        CallFault::StrandedInside => "call-stranded-inside",
        CallFault::NeverEnds => "call-never-ends",
    };
    tr!(key, garden = printable(garden), limit = grouped(limits::CALL_TICKS.into()))
}

pub fn missed_partner(partner: &MissedPartner) -> String {
    match partner {
        MissedPartner::OutOfStep { partner, cell, tick, own_tick } => {
            let key = if tick > own_tick { "partner-late" } else { "partner-early" };
            tr!(key, sprout = *partner, cell = cell.to_string(), ticks = tick.abs_diff(*own_tick))
        }
        MissedPartner::NeverCame(last) => {
            tr!("partner-never-came", sprout = last.sprout, cell = last.cell().to_string(), tick = last.tick)
        }
    }
}
