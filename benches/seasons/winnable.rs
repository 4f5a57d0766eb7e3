//! Seasons that are known to be winnable, but only just. No part of the planner has a hand in them.
//!
//! Each has a random trail, springs, prices and swarms. Many random shopping lists are tried on it, and the pests are
//! made as tough as the best of those lists can bear.

use std::{error::Error, sync::Arc};

use fastrand::Rng;
use sprout_garden::core::{
    cell::Cell,
    edit::with_side,
    limits,
    plot::{Plot, golem::GolemRank},
    season::{Move, MoveRefusal, Playthrough, Season, SeasonState},
    side::Side,
    slices,
    solve::Effort,
};

const LISTS: usize = 20_000;
const TOUGHEST: u32 = 1024;

fn random_season(dice: &mut Rng) -> String {
    let (width, height, waves) = (dice.u8(9..=14), dice.u8(6..=9), dice.u32(6..=15));
    let mut corners = vec![Cell::new(0, dice.u8(1..height - 1))];
    let mut at = corners[0];
    while at.x + 5 < width {
        let (x, y) = (at.x + dice.u8(2..=4), 1 + (at.y - 1 + dice.u8(1..height - 2)) % (height - 2));
        corners.extend([Cell::new(x, at.y), Cell::new(x, y)]);
        at = Cell::new(x, y);
    }
    corners.push(Cell::new(width - 1, at.y));
    let mut plots = format!(r#""{}": Heartwood, "#, Cell::new(width - 1, at.y));
    for (y, to) in [(0, "Down"), (height - 1, "Up")].into_iter().take(dice.usize(1..=2)) {
        let color = ["Red", "Yellow", "Green", "Blue"][dice.usize(..4)];
        let feed = format!("(sprouts: [(shape: Circle, color: {color})], mode: Continuous(every: {}))", dice.u8(1..=2));
        plots += &format!(r#""{}": Spring(name: "{to}", feed: {feed}, to: {to}), "#, Cell::new(dice.u8(..width), y));
    }
    let mut swarms = format!("(pest: Beetle, count: {}, more: 1, at: 8, gap: 4), ", dice.u8(2..=4));
    for pest in ["Slug", "Crow", "Mole", "Snail", "Aphid"].into_iter().filter(|_| dice.bool()).collect::<Vec<_>>() {
        let [first, every, count, gap] = [3..8, 1..4, 1..5, 2..6].map(|range| dice.u8(range));
        swarms +=
            &format!("(pest: {pest}, first: {first}, every: {every}, count: {count}, more: 1, at: 10, gap: {gap}), ");
    }
    if dice.u8(..3) == 0 {
        swarms += &format!("(pest: Queen, first: {waves}, at: 12)");
    }
    let outbreak = format!(r#"(round: {}, at: "{}")"#, dice.u8(2..12), Cell::new(dice.u8(..width), dice.u8(..height)));
    let [pebble, moss, thorn, grower] = [25..45, 30..60, 40..80, 30..70].map(|range| dice.u8(range));
    format!(
        r#"Season(format: 1, id: "made", name: "Made", size: (width: {width}, height: {height}), plots: {{{plots}}},
        trails: [[{}]], waves: {waves}, sap: {}, seed: {}, swarms: [{swarms}], outbreaks: [{outbreak}],
        palette: [(plot: Vine(to: Right), price: 1), (plot: PebbleGolem(), price: {pebble}), (plot: MossGolem(), price: {moss}),
            (plot: ThornGolem(), price: {thorn}), (plot: FormGrower, price: {grower}), (plot: ColorBloomer, price: 15)])"#,
        itertools::join(corners.iter().map(|cell| format!("\"{cell}\"")), ", "),
        dice.u8(60..140),
        dice.u8(..),
    )
}

/// The plots of a line that wanders off from a spring. Growers tend to come early on it, and golems later.
fn wandering_line(
    state: &SeasonState,
    spring: (Cell, Side),
    taken: &mut Vec<Cell>,
    dice: &mut Rng,
) -> Vec<(Cell, Plot)> {
    let entry = |index: usize| state.season.palette[index].plot.clone();
    let (mut cell, mut heading, mut line) = (spring.0, spring.1, Vec::new());
    for step in 0..dice.u8(3..16) {
        let Some(next) = cell.neighbour(heading).filter(|next| state.is_bare(*next) && !taken.contains(next)) else {
            break;
        };
        cell = next;
        taken.push(cell);
        let plot = if state.trails.spot_at(cell).is_some() || dice.u8(..3) == 0 {
            heading = [heading, heading.clockwise(), heading.clockwise().opposite()][dice.usize(..3)];
            with_side(&entry(0), 0, heading)
        } else if step < 4 && dice.bool() {
            entry([4, 4, 4, 5][dice.usize(..4)])
        } else {
            entry([1, 1, 1, 2, 3][dice.usize(..5)])
        };
        line.push((cell, plot));
    }
    line
}

/// Moves to make in order, each as soon as it can be paid for: the lines, and the raising of their golems.
fn shopping_list(state: &SeasonState, dice: &mut Rng) -> Vec<Move> {
    let (mut taken, mut list, mut raises) = (Vec::new(), Vec::new(), Vec::new());
    for (cell, _) in state.grid.plots().filter(|(cell, _)| *cell != state.heartwood) {
        let heading = if cell.y == 0 { Side::Down } else { Side::Up };
        for (cell, plot) in wandering_line(state, (cell, heading), &mut taken, dice) {
            if let Some(golem) = plot.golem() {
                let ranks = [GolemRank::Grown, golem.species.forms()[dice.usize(..2)]];
                raises.extend(ranks.map(|to| Move::Raise { at: cell.into(), to }));
            }
            list.push(Move::Place { at: cell.into(), plot });
            if dice.u8(..5) == 0 {
                list.append(&mut raises);
            }
        }
    }
    list.into_iter().chain(raises).collect()
}

/// The season with pests so much `tougher`, and the list as its solution, if that wins. All chores go to the Blight.
fn won_with(season: &Season, tougher: u32, list: &[Move]) -> Option<Season> {
    let mut season = Season { tougher, ..season.clone() };
    let mut playing = Playthrough { state: super::start(&Arc::new(season.clone())).ok()?, work_left: limits::WORK };
    let mut wanted = list.iter().peekable();
    loop {
        let (state, mut made) = (&mut playing.state, Vec::new());
        for _ in 0..state.chores {
            let blighted = state.floor.marked().find(|(_, ground)| ground.has_blight());
            let cut = blighted.map(|(cell, _)| Move::Cut { at: cell.into() });
            made.extend(cut.filter(|cut| state.make(cut).is_ok()));
        }
        while let Some(next) = wanted.peek() {
            match state.make(next) {
                Err(MoveRefusal::NeedsSap { .. }) => break,
                Err(_) => _ = wanted.next(),
                Ok(_) => made.extend(wanted.next().cloned()),
            }
        }
        season.solution.push(made);
        if let Some(ending) = slices::to_end(playing.finish_round(&Effort::of(0))).ending {
            return (ending.stars() > 0).then_some(season);
        }
    }
}

/// A season whose solution loses if the pests are one point tougher, unless no list wins the season of this seed.
pub fn only_just(seed: u64) -> Result<Option<Arc<Season>>, Box<dyn Error>> {
    let mut dice = Rng::with_seed(seed);
    let season = super::season(&random_season(&mut dice))?;
    let state = super::start(&season)?;
    let mut hardest: Option<Season> = None;
    for _ in 0..LISTS {
        let list = shopping_list(&state, &mut dice);
        let mut tougher = hardest.as_ref().map_or(0, |season| season.tougher + 1);
        while let Some(won) = won_with(&season, tougher, &list).filter(|_| tougher <= TOUGHEST) {
            hardest = Some(won);
            tougher += 1;
        }
    }
    Ok(hardest.map(Arc::new))
}
