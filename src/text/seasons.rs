//! Seasons in words: refusals, endings, problems, and what a cell says of itself.

use super::{cause, list, name_of, plot_name, plot_noun};
use crate::{
    core::{
        cell::Size,
        document::Variant,
        grid::Grid,
        season::{CellReport, Ending, Ground, Growth, Loss, Move, MoveRefusal, SeasonProblem, Unfinished},
        sim::{Cause, Stop, Terrain},
    },
    tr,
};

fn growth(growth: Growth) -> String {
    tr!("growth", growth = name_of(growth))
}

pub fn move_refusal(refusal: &MoveRefusal) -> String {
    match refusal {
        MoveRefusal::Forbidden => tr!("refused-forbidden"),
        MoveRefusal::OutsideGrid => tr!("refused-outside"),
        MoveRefusal::NeedsSap { price, sap } => tr!("refused-sap", price = *price, sap = *sap),
        MoveRefusal::NeedsChores { needed, left } => tr!("refused-chores", needed = *needed, left = *left),
        MoveRefusal::Fixed(plot) => tr!("refused-fixed", plot = plot_noun(plot)),
        MoveRefusal::Taken(plot) => tr!("refused-taken", plot = plot_noun(plot)),
        MoveRefusal::Overgrown(what) => tr!("refused-overgrown", growth = growth(*what)),
        MoveRefusal::OnTrail => tr!("refused-on-trail"),
        MoveRefusal::Held => tr!("refused-held"),
        MoveRefusal::NotOffered(plot) => tr!("refused-not-offered", plot = plot_noun(plot)),
        MoveRefusal::SoldOut(plot) => tr!("refused-sold-out", plot = plot_noun(plot)),
        MoveRefusal::NotYet(plot, wave) => tr!("refused-not-yet", plot = plot_noun(plot), wave = *wave),
        MoveRefusal::NoPlot => tr!("refused-no-plot"),
        MoveRefusal::NoGolem => tr!("refused-no-golem"),
        MoveRefusal::CannotRaise(golem) => {
            let ranks = golem.next_ranks().into_iter().map(|rank| tr!("golem-rank", rank = name_of(rank)));
            tr!("refused-raise", choices = ranks.len(), ranks = list(ranks))
        }
        MoveRefusal::NotOnTrail => tr!("refused-off-trail"),
        MoveRefusal::EndOfTrail => tr!("refused-end-of-trail"),
        MoveRefusal::HasHedge => tr!("refused-has-hedge"),
        MoveRefusal::NoLeafMissing => tr!("refused-leaves"),
        MoveRefusal::NotOnOffer => tr!("refused-boon"),
        MoveRefusal::CalledAlready => tr!("refused-called"),
        MoveRefusal::NothingToCall => tr!("refused-nothing-to-call"),
        MoveRefusal::NotSown(what) => tr!("refused-not-sown", growth = growth(*what)),
        MoveRefusal::NothingToCut => tr!("refused-nothing-to-cut"),
        MoveRefusal::NowhereToSow => tr!("refused-nowhere-to-sow"),
    }
}

/// Says that the move with this `index` among a round's was refused, and why.
pub fn refused_move(round: u32, index: usize, refused: &Move, why: &MoveRefusal) -> String {
    tr!("refused-move", round = round, place = index + 1, name = refused.name(), why = move_refusal(why))
}

fn loss(loss: Loss) -> String {
    match loss {
        Loss::Bitten => tr!("season-bitten"),
        Loss::EatenByBlight => tr!("season-eaten"),
        Loss::Overgrown { blight, open } => tr!("season-overgrown", blight = blight, open = open),
    }
}

fn stopped(stop: Stop) -> String {
    cause(&Cause::Stopped(stop), &Grid::new(Size::clamped(1, 1)))
}

/// Says how a season ended in this `round`.
pub fn ending(ending: Ending, round: u32) -> String {
    match ending {
        Ending::Won { stars } => tr!("season-won", stars = stars),
        Ending::Lost(why) => tr!("season-lost", round = round, why = loss(why)),
        Ending::Stopped(stop) => tr!("season-stopped", round = round, why = stopped(stop)),
    }
}

pub fn unfinished(unfinished: Unfinished) -> String {
    match unfinished {
        Unfinished::NotOneHeartwood(found) => tr!("season-heartwoods", found = found),
        Unfinished::TrailEndsElsewhere(index, end) => {
            tr!("season-trail-ends", trail = index + 1, cell = end.to_string())
        }
        Unfinished::NoTrail => tr!("season-no-trail"),
    }
}

pub fn season_problem(problem: &SeasonProblem, variant: Variant) -> String {
    let sentence = match problem {
        SeasonProblem::Unfinished(why) => unfinished(*why),
        SeasonProblem::HoleToNowhere(place, name) => {
            tr!("problem-hole-to-nowhere", site = super::site(place), name = name)
        }
        SeasonProblem::NoSolution => tr!("season-no-solution"),
        SeasonProblem::SolutionLoses { round, loss: why } => {
            tr!("season-solution-loses", round = *round, why = loss(*why))
        }
        SeasonProblem::RefusedMove { round, index, refused, why } => refused_move(*round, *index, refused, why),
        SeasonProblem::RunsIntoLimit { round, stop } => ending(Ending::Stopped(*stop), *round),
        SeasonProblem::WonWithNoMoves => tr!("season-won-empty"),
        SeasonProblem::IdleGolem(cell) => tr!("season-idle-golem", cell = cell.to_string()),
        SeasonProblem::NoHints => tr!("season-no-hints"),
    };
    if variant == Variant::Thorny { tr!("problem-thorny", problem = sentence) } else { sentence }
}

/// The things on a cell's floor, each in a few words.
fn things_on(ground: Ground) -> Vec<String> {
    let things = [
        ground.growth.map(|(what, stage)| tr!("ground-growth", growth = growth(what), stage = stage)),
        (ground.height > 0).then(|| tr!("ground-height", height = ground.height)),
        ground.is_on_fire.then(|| tr!("ground-fire")),
        (ground.water > 0).then(|| tr!("ground-water")),
    ];
    things.into_iter().flatten().collect()
}

fn effects(terrain: Terrain) -> Vec<String> {
    let effects = [
        (terrain.hurts > 0).then(|| tr!("ground-hurts", damage = terrain.hurts)),
        (terrain.pace < Terrain::BARE.pace).then(|| tr!("ground-slows", percent = 25 * terrain.pace)),
        terrain.has_half_cover.then(|| tr!("ground-half-cover")),
        terrain.has_full_cover.then(|| tr!("ground-full-cover")),
    ];
    effects.into_iter().flatten().collect()
}

/// Says what is on a cell, what it does to a pest, and what it becomes next round.
pub fn cell_report(report: &CellReport) -> String {
    let listed = |things: Vec<String>| if things.is_empty() { tr!("ground-bare") } else { list(things) };
    let plot = report
        .plot
        .as_ref()
        .map(|plot| tr!("ground-plot", plot = plot_name(plot), choked = u8::from(report.is_choked)));
    let hedge = report.hedge.map(|hedge| tr!("ground-hedge", health = hedge.health));
    let trail = report.is_on_trail.then(|| tr!("ground-trail"));
    let here = [plot, trail, hedge].into_iter().flatten().chain(things_on(report.ground)).collect();
    let mut sentences = vec![tr!("ground-here", things = listed(here))];
    sentences.extend(effects(report.ground.terrain()));
    if report.next != report.ground {
        sentences.push(tr!("ground-next", things = listed(things_on(report.next))));
    }
    sentences.join(" ")
}
