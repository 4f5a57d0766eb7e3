//! Words for players.

use super::{aspect_of, find, matching, plot_noun, printable};
use crate::{
    core::{
        fit::Misfit,
        grid::Grid,
        level::Level,
        plot::Plot,
        sim::{Cause, Mishap, MishapKind},
        sprout::Aspect,
    },
    tr,
};

/// A level's own words. Those of the campaign may be translated, under the level's id.
#[derive(Clone, Copy)]
pub struct LevelText<'a> {
    pub level: &'a Level,
    pub is_built_in: bool,
}

impl LevelText<'_> {
    fn translated(self, part: &str) -> Option<String> {
        let own = format!("campaign-{}{part}", self.level.id.replace('/', "-"));
        let plain = || format!("campaign-{}{part}", self.level.id.split('/').next().unwrap_or_default());
        self.is_built_in.then(|| find(&own, None).or_else(|| find(&plain(), None)))?
    }

    pub fn name(self) -> String {
        self.translated("").unwrap_or_else(|| printable(&self.level.name))
    }

    pub fn brief(self) -> String {
        self.translated(".brief").unwrap_or_else(|| self.level.parts.brief.clone())
    }

    pub fn hint(self, index: usize) -> Option<String> {
        let own = self.level.parts.hints.get(index)?;
        Some(self.translated(&format!(".hint-{}", index + 1)).unwrap_or_else(|| own.clone()))
    }
}

/// The name of a spring, a basket or a burrow. Those in the gardens that come with the program may be translated.
pub fn board_name(name: &str, is_built_in: bool) -> String {
    let translated = is_built_in.then(|| find(&format!("name-{}", name.replace(' ', "-")), None));
    translated.flatten().unwrap_or_else(|| printable(name))
}

/// The plot under the name that the board shows, for describing it.
pub fn with_board_name(plot: &Plot, is_built_in: bool) -> Plot {
    plot.own_name()
        .or(plot.callee())
        .map_or_else(|| plot.clone(), |name| plot.with_name(&board_name(name, is_built_in)))
}

pub fn player_name(player: &crate::store::players::Player) -> String {
    if player.name.trim().is_empty() { tr!("players-unnamed") } else { printable(player.name.trim()) }
}

/// A chapter's heading. The names of the campaign's chapters may be translated.
pub fn chapter_title(number: u32, name: &str, is_built_in: bool) -> String {
    let translated = find(&format!("chapter-{number}"), None).filter(|_| is_built_in);
    match translated.as_deref().unwrap_or(name).trim() {
        "" => tr!("map-chapter", number = number),
        name => tr!("map-chapter.named", number = number, name = printable(name)),
    }
}

/// What a case is called: its name, or else its number.
pub fn case_title(index: usize, case: &crate::core::level::Case) -> String {
    match case.name.trim() {
        "" => tr!("case", number = index + 1),
        name => tr!("case.named", number = index + 1, name = printable(name)),
    }
}

/// Describes a misfit for a player. A missing spring or harvest with the default name is not named, since the board
/// does not show that name.
pub fn misfit_simply(misfit: &Misfit) -> String {
    match misfit {
        Misfit::EndMissing(end, name)
            if Plot::of_end(*end).is_some_and(|plot| plot.with_name(name).own_name().is_none()) =>
        {
            tr!("simply-place", end = super::name_of(*end))
        }
        _ => super::misfit(misfit),
    }
}

/// What went wrong, in a child's words: no ids, cell names or ticks, since the board points at it.
pub fn simply(cause: &Cause, grid: &Grid) -> String {
    let noun = |cell| grid.get(cell).map(plot_noun).unwrap_or_default();
    let who = cause.sighting().map(|at| super::advice::the_sprout(at.place.value())).unwrap_or_default();
    let sentence = match *cause {
        Cause::Mishap(Mishap { at, kind }) => match kind {
            MishapKind::Fell => {
                let next = at.place.cell().neighbour(at.place.heading()).and_then(|cell| grid.get(cell));
                match next {
                    None => tr!("simply-fell", who = who),
                    Some(plot) if plot.ports().takes.is_empty() => {
                        tr!("simply-bumped", who = who, plot = plot_noun(plot))
                    }
                    Some(plot) => tr!("simply-wrong-side", who = who, plot = plot_noun(plot)),
                }
            }
            MishapKind::LostInCall(fault) => {
                let garden = grid.get(at.place.cell()).and_then(|hole| hole.callee()).unwrap_or_default();
                tr!("simply-lost-in-call", why = super::call_fault(fault, garden))
            }
            MishapKind::Spoiled { wanted } => {
                let aspect = Aspect::at_fault(at.place.value(), wanted).unwrap_or(Aspect::Shape);
                let key = if aspect == Aspect::Count { "simply-spoiled-count" } else { "simply-spoiled" };
                tr!(key, is = aspect_of(aspect, at.place.value()), wants = matching(aspect.of(wanted)))
            }
            MishapKind::Wilted { allowed } => tr!("simply-wilted", allowed = allowed),
            MishapKind::Surplus { wanted } => tr!("simply-surplus", who = who, wanted = wanted),
        },
        Cause::Stranded(at) => tr!("simply-stranded", who = who, plot = noun(at.place.cell())),
        Cause::TooFew { tally, .. } => tr!("simply-too-few", wanted = tally.wanted, arrived = tally.arrived),
        Cause::Looping { .. } => tr!("simply-looping"),
        Cause::OutOfTime { limit, .. } => tr!("simply-slow", ticks = limit),
        Cause::NoHarvest | Cause::Stopped(_) => super::cause(cause, grid),
    };
    super::capitalised(&sentence)
}
