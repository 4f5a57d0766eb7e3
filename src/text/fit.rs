//! Why a file is flawed, or a garden does not fit its level.

use super::{grouped, heading, plot_noun, printable};
use crate::{
    core::{
        fit::{CellAddress, End, Misfit},
        limits::{self, Flaw, FlawKind},
    },
    tr,
};

pub fn flaw(flaw: &Flaw) -> String {
    let field = flaw.key;
    match &flaw.kind {
        FlawKind::Number { found, allowed } => {
            let (least, most) = (grouped((*allowed.start()).into()), grouped((*allowed.end()).into()));
            tr!("flaw-number", field = field, found = *found, least = least, most = most)
        }
        FlawKind::Length { found, allowed } if allowed.start() == allowed.end() => {
            tr!("flaw-length-exactly", field = field, found = *found, wanted = *allowed.end())
        }
        FlawKind::Length { found, allowed } => {
            tr!("flaw-length", field = field, found = *found, least = *allowed.start(), most = *allowed.end())
        }
        FlawKind::SideTwice(side) => tr!("flaw-side-twice", field = field, side = heading(*side)),
        FlawKind::NoSuchRank(golem) => {
            let [one, other] = golem.species.forms().map(super::name_of);
            tr!("flaw-rank", rank = super::name_of(golem.rank), one = one, other = other)
        }
        FlawKind::NotAscending => tr!("flaw-not-ascending", field = field),
    }
}

/// Names a cell and its sub-garden: "C2", or "C2 of “pool”".
pub fn site(site: &CellAddress) -> String {
    match &site.garden {
        None => site.cell.to_string(),
        Some(garden) => tr!("site-inside", cell = site.cell.to_string(), garden = printable(garden)),
    }
}

pub fn misfit(misfit: &Misfit) -> String {
    let end = |end: &End| if *end == End::Input { "spring" } else { "harvest" };
    match misfit {
        Misfit::Size { garden, wanted, found } => tr!(
            if garden.is_some() { "misfit-subgarden-size" } else { "misfit-size" },
            garden = printable(garden.as_deref().unwrap_or_default()),
            found = format!("{}×{}", found.width(), found.height()),
            wanted = format!("{}×{}", wanted.width(), wanted.height()),
        ),
        Misfit::FixedChanged(at, plot) => tr!("misfit-fixed", site = site(at), plot = plot_noun(plot)),
        Misfit::SubGardenMissing(name) => tr!("misfit-subgarden-missing", garden = printable(name)),
        Misfit::SubGardenClosed(at) => tr!("misfit-closed", site = site(at)),
        Misfit::DugTooLarge(name) => tr!("misfit-dug", garden = printable(name), side = limits::DUG_SIDE),
        Misfit::EndMissing(which, name) => tr!("misfit-end-missing", end = end(which), name = printable(name)),
        Misfit::EndUnknown(which, name, cell) => {
            tr!("misfit-end-unknown", end = end(which), name = printable(name), cell = cell.to_string())
        }
        Misfit::EndTwice(which, name, cell) => {
            tr!("misfit-end-twice", end = end(which), name = printable(name), cell = cell.to_string())
        }
        Misfit::NotInPalette(at, plot) => tr!("misfit-palette", site = site(at), plot = plot_noun(plot)),
        Misfit::OutOfStock(at, plot) => tr!("misfit-stock", site = site(at), plot = plot_noun(plot)),
        Misfit::TooManyPlots { found, most } => tr!("misfit-plots", found = *found, most = *most),
    }
}
