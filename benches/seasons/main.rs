//! Seasons: a whole one, crowds of pests, and the planner. Run with `cargo bench --bench seasons [-- PART [FIRST_SEED]]`.

#[path = "../common/mod.rs"]
mod common;
mod winnable;

use std::{
    error::Error,
    sync::Arc,
    time::{Duration, Instant},
};

use sprout_garden::{
    core::{
        cell::Cell,
        season::{Difficulty, Playthrough, Season, SeasonState, planner},
        slices,
        solve::Effort,
    },
    store::AnyFile,
};

type Fallible<T> = Result<T, Box<dyn Error>>;

const MEADOW: &str = include_str!("../../tests/formats/season-1/meadow.season.ron");
const ROOM: &str = include_str!("../../tests/formats/season-1/room.season.ron");

fn season(text: &str) -> Fallible<Arc<Season>> {
    match AnyFile::parse(text)? {
        AnyFile::Season(document) => Ok(document.plain),
        _ => Err("not a season".into()),
    }
}

fn start(season: &Arc<Season>) -> Fallible<SeasonState> {
    SeasonState::new(season.clone(), Difficulty::Normal).map_err(|why| format!("{why:?}").into())
}

/// The seconds that a season's solution takes, from the season's start to its end, which must be a win.
fn time_of(season: &Arc<Season>) -> Fallible<f64> {
    let (plan, effort) = (season.plan(), Effort::of(0));
    let play = || Playthrough::new(season, &plan).map(|playing| slices::to_end(playing.ending(&plan, &effort)));
    match play() {
        Ok(ending) if ending.stars() > 0 => Ok(common::best(play)),
        other => Err(format!("{}: {other:?}", season.name).into()),
    }
}

/// Fed golems along 64 trails on the largest grid, and pests that come over 200 ticks and are too tough to be squashed.
fn crowd(pests: u32, golems: usize) -> String {
    let trail = |index: u8| format!(r#"["{}", "{}", "IV256"]"#, Cell::new(0, 4 * index), Cell::new(255, 4 * index));
    let post = |index: usize| {
        let (x, y) = (4 + 15 * (index / 63) as u8, 1 + 4 * (index % 63) as u8);
        let golem = ["PebbleGolem()", "MossGolem()", "PebbleGolem(aim: Strongest)"][index % 3];
        let spring = "Spring(feed: (mode: Continuous(every: 2)), to: Right)";
        format!(r#""{}": {spring}, "{}": {golem}, "#, Cell::new(x, y), Cell::new(x + 1, y))
    };
    let swarm = |at: u32| format!("(pest: Queen, count: {}, at: {at}, gap: 0), ", pests / 200);
    format!(
        r#"Season(format: 1, id: "crowd", name: "Crowd", size: (width: 256, height: 256), leaves: 1000000,
        plots: {{{} "IV256": Heartwood}}, trails: [{}], swarms: [{}])"#,
        (0..golems).map(post).collect::<String>(),
        itertools::join((0..64).map(trail), ", "),
        (0..200).map(swarm).collect::<String>(),
    )
}

fn speed() -> Fallible<()> {
    let meadow = time_of(&season(MEADOW)?)?;
    println!("Meadow: {:.2} ms, or {:.0} steps of the floor\n", meadow * 1e3, meadow / common::floor());
    println!("| Pests | Golems | Seconds |\n|--:|--:|--:|");
    for (pests, golems) in [(10_000, 100), (10_000, 1000), (100_000, 100), (100_000, 1000)] {
        println!("| {pests} | {golems} | {:.2} |", time_of(&season(&crowd(pests, golems))?)?);
    }
    Ok(())
}

/// The seconds that the planner takes to win a season from nothing, if it does so within `seconds`.
fn planned(season: &Arc<Season>, seconds: u64) -> Fallible<Option<f64>> {
    let began = Instant::now();
    let effort = Effort::until(move || began.elapsed() > Duration::from_secs(seconds));
    Ok(slices::to_end(planner::find_plan(&start(season)?, 1, &effort)).map(|_| began.elapsed().as_secs_f64()))
}

fn planning(first_seed: u64) -> Fallible<()> {
    let shown = |seconds: Option<f64>| seconds.map_or("not won".to_owned(), |seconds| format!("{seconds:.2} s"));
    let (mut won, mut tried) = (0, 0);
    for seed in first_seed.. {
        let Some(season) = winnable::only_just(seed)? else { continue };
        let seconds = planned(&season, 10)?;
        println!("seed {seed}, {} waves, tougher {}: {}", season.waves, season.tougher, shown(seconds));
        won += usize::from(seconds.is_some());
        tried += 1;
        if tried == 30 {
            break;
        }
    }
    println!("The planner won {won} of {tried}.");
    Ok(())
}

fn main() -> Fallible<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_wanted = |part: &str| arguments.first().is_none_or(|wanted| wanted == part);
    if is_wanted("speed") {
        speed()?;
    }
    if is_wanted("samples") {
        for season in [season(ROOM)?, season(MEADOW)?] {
            println!("{}: won after {:.2?} seconds", season.name, planned(&season, 60)?);
        }
    }
    if is_wanted("planner") {
        planning(arguments.get(1).map_or(Ok(0), |seed| seed.parse())?)?;
    }
    Ok(())
}
