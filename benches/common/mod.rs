//! The benchmark gardens, and how things are timed.
#![allow(dead_code, reason = "each benchmark uses a part of this")]

use std::{collections::BTreeMap, hint::black_box, time::Instant};

use sprout_garden::core::cell::Cell;

type Plots = BTreeMap<Cell, String>;
/// A feature, its seconds, and what the table shows.
pub type Timing = (&'static str, f64, String);

fn at(x: usize, y: usize) -> Cell {
    Cell::new(x as u8, y as u8)
}

fn spring(count: u32) -> String {
    let values = "[(shape: Circle, color: Red), (shape: Star, color: Blue), (shape: Square, color: Green)]";
    format!("Spring(feed: (sprouts: {values}, mode: Timed(count: {count}, every: 1)), to: Right)")
}

fn harvest(count: u32) -> String {
    format!("Harvest(order: (count: {count}))")
}

fn file(side: usize, plots: &Plots) -> String {
    let lines: String = plots.iter().map(|(cell, plot)| format!("        \"{cell}\": {plot},\n")).collect();
    format!("Garden(\n    format: 1,\n    size: (width: {side}, height: {side}),\n    plots: {{\n{lines}    }},\n)\n")
}

/// One path over every cell, a third of which changes the sprout.
pub fn snake(side: usize, sprouts: u32) -> String {
    let mut plots = Plots::new();
    for (y, x) in itertools::iproduct!(0..side, 0..side) {
        let (way, end) = if y % 2 == 0 { ("Right", side - 1) } else { ("Left", 0) };
        let plot = match x % 6 {
            _ if x == end => "Vine(to: Down)".to_owned(),
            1 if x < side - 1 => "FormGrower".to_owned(),
            4 if x < side - 1 => "ColorBloomer".to_owned(),
            _ => format!("Vine(to: {way})"),
        };
        plots.insert(at(x, y), plot);
    }
    plots.extend([(at(0, 0), spring(sprouts)), (at(0, side - 1), harvest(sprouts))]);
    file(side, &plots)
}

/// Lanes of split, delay, graft, fork and merge, over and over.
pub fn works(side: usize, sprouts: u32) -> String {
    #[rustfmt::skip]
    const BLOCK: [[&str; 8]; 2] = [
        ["Splitter(from: Left, to: [Right, Down])", "FormGrower", "Vine(to: Down)", "Vine(to: Right)",
            "ColorBloomer", "Vine(to: Down)", "", "Vine(to: Right)"],
        ["Vine(to: Right)", "Delay(ticks: 2)", "Grafter(from: [Left, Up], to: Right, mode: Merge)",
            "Fork(from: Left, routes: [(when: (color: Red), to: Up)], otherwise: Right)", "Counter",
            "Merge(to: Right)", "NotTrellis", "Vine(to: Up)"],
    ];
    let (mut plots, length) = (Plots::new(), (side - 2) / 8 * 8);
    for y in (0..side - 1).step_by(2) {
        plots.extend([(at(0, y), spring(sprouts)), (at(1 + length, y), harvest(sprouts))]);
        let cells = itertools::iproduct!(0..length, 0..2).map(|(x, row)| (at(1 + x, y + row), BLOCK[row][x % 8]));
        plots.extend(cells.filter(|(_, plot)| !plot.is_empty()).map(|(cell, plot)| (cell, plot.to_owned())));
    }
    file(side, &plots)
}

/// Every kind of plot in turn, with many different settings. Most of its joints are broken.
pub fn motley(side: usize) -> String {
    let plot = |x: usize, y: usize| match (x * 7 + y * 13) % 12 {
        0 => format!("Spring(name: \"s{x}-{y}\", to: Right)"),
        1 => format!("Harvest(name: \"h{x}-{y}\")"),
        2 => format!("Gate(when: (max_count: {x}, min_count: {}))", y % 2),
        3 => format!("Delay(ticks: {})", 1 + (x + y) % 90),
        4 => format!("Check(when: (min_count: {y}), yes: Down, no: Right)"),
        5 => "Grafter(from: [Left, Up], to: Right)".to_owned(),
        6 => "Merge(to: Down)".to_owned(),
        7 => "Counter".to_owned(),
        8 => "Rock".to_owned(),
        turn => format!("Vine(to: {})", ["Right", "Down", "Right"][turn - 9]),
    };
    file(side, &itertools::iproduct!(0..side, 0..side).map(|(x, y)| (at(x, y), plot(x, y))).collect())
}

/// The snake as a level with eight cases, all of whose path is the solution.
pub fn level(side: usize, sprouts: u32) -> String {
    let snake = snake(side, sprouts);
    let (ends, path): (Vec<&str>, Vec<&str>) =
        snake.lines().filter(|line| line.contains("\": ")).partition(|line| line.contains("count"));
    let case = format!(
        "(inputs: {{\"in\": (mode: Timed(count: {sprouts}, every: 1))}}, outputs: {{\"out\": (count: {sprouts})}}),"
    );
    format!(
        "Level(format: 1, id: \"big\", name: \"Big\", size: (width: {side}, height: {side}), plots: {{{}}}, cases: [{}], \
        palette: [(plot: Vine(to: Right)), (plot: FormGrower), (plot: ColorBloomer)], constraints: (max_ticks: 200000), \
        solution: (plots: {{{}}}))",
        ends.concat(),
        case.repeat(8),
        path.join("\n"),
    )
}

/// What each feature is timed on.
pub fn documents() -> Vec<(&'static str, String)> {
    chosen([
        ("small", include_str!("../../levels/4-forks-and-grafts/20-detour.level.ron").to_owned()),
        ("works-64", works(64, 1000)),
        ("motley-64", motley(64)),
        ("level-64", level(64, 100)),
        ("snake-256", snake(256, 2000)),
        ("works-256", works(256, 1000)),
        ("motley-256", motley(256)),
        ("level-256", level(256, 100)),
    ])
}

/// Those whose name holds the first argument, if there is one.
fn chosen<const N: usize>(all: [(&'static str, String); N]) -> Vec<(&'static str, String)> {
    let wanted = std::env::args().nth(1).filter(|argument| !argument.starts_with('-')).unwrap_or_default();
    all.into_iter().filter(|(name, _)| name.contains(&wanted)).collect()
}

/// What the engine is timed on.
pub fn gardens() -> Vec<(&'static str, String)> {
    chosen([
        ("snake-32", snake(32, 1000)),
        ("snake-64", snake(64, 25_000)),
        ("snake-256", snake(256, 2000)),
        ("works-32", works(32, 1000)),
        ("works-256", works(256, 1000)),
    ])
}

/// A row a feature and a column a document, the slowest feature first.
pub fn print_table(names: &[&str], columns: &[Vec<Timing>]) {
    let mut rows: Vec<usize> = (0..columns.first().map_or(0, Vec::len)).collect();
    let worst = |row: &usize| columns.iter().map(|column| column[*row].1).fold(0.0, f64::max);
    rows.sort_by(|a, b| worst(b).total_cmp(&worst(a)));
    println!("| | {} |\n|---|{}", names.join(" | "), "--:|".repeat(names.len()));
    for row in rows {
        println!("| {} | {} |", columns[0][row].0, itertools::join(columns.iter().map(|column| &column[row].2), " | "));
    }
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

/// The shortest of at least three tries, and of as many as fit in a second.
pub fn best<T>(mut work: impl FnMut() -> T) -> f64 {
    let (start, mut times) = (Instant::now(), Vec::new());
    while times.len() < 3 || start.elapsed().as_secs_f64() < 1.0 {
        times.push(seconds(&mut work));
    }
    times.into_iter().fold(f64::INFINITY, f64::min)
}

/// Seconds a step of a bare loop through a next-cell table and a value table, with no rules.
pub fn floor() -> f64 {
    const CELLS: usize = 4096;
    const TICKS: usize = 2000;
    let next: Vec<u32> = black_box((1..=CELLS as u32).map(|cell| cell % CELLS as u32).collect());
    let change: Vec<u8> = black_box((0..CELLS).map(|cell| [0, 1, 0, 0, 2, 0][cell % 6]).collect());
    let values: Vec<u8> = black_box((0..48).map(|entry| (entry + [0, 4, 1][usize::from(entry) / 16]) % 16).collect());
    let mut sprouts: Vec<(u32, u8)> = (0..CELLS as u32).map(|cell| (cell, (cell % 3) as u8)).collect();
    let walk = || {
        for _ in 0..TICKS {
            for (cell, value) in black_box(&mut sprouts).iter_mut() {
                *cell = next[*cell as usize];
                *value = values[usize::from(change[*cell as usize]) * 16 + usize::from(*value)];
            }
        }
    };
    best(walk) / (CELLS * TICKS) as f64
}
