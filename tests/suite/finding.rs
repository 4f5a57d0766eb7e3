//! The ways of finding a solution that reach further than the complete search.

use std::sync::Arc;

use itertools::Itertools;
use sprout_garden::core::{
    cell::{Cell, Size},
    document::Variant,
    feed::FeedMode,
    garden::Garden,
    level::{Level, PaletteEntry},
    lint::{self, ProblemKind},
    plot::Plot,
    side::Side,
    slices::to_end,
    solve::{Conclusion, Effort, Findings, Goal, Solution, advise, solve},
    sprout::{Color, Shape},
};

use crate::{
    generate::Dice,
    support::{read, run},
};

fn level(fields: &str) -> Arc<Level> {
    Arc::new(read(&level_text(fields)).level(Variant::Plain).unwrap())
}

fn level_text(fields: &str) -> String {
    format!("Level(format: 1, id: \"a\", name: \"A\", {fields})")
}

fn found(level: &Arc<Level>, goal: &Goal, work: u64) -> Findings {
    let findings = to_end(solve(level, goal, &Effort::of(work), &|_| ()));
    if let Some(best) = &findings.best {
        assert_eq!(to_end(Solution::checked(level, best.additions.clone(), &Effort::of(0))).as_ref(), Some(best));
    }
    findings
}

/// The fields of a level with many springs, each with a harvest of its own that a winding path can reach.
fn routing_board(seed: u64, side: usize) -> String {
    let mut dice = Dice::new(seed);
    let size = Size::clamped(side as i64, side as i64);
    let mut taken: Vec<Cell> = Vec::new();
    let [mut plots, mut inputs, mut outputs] = [const { String::new() }; 3];
    for (index, (shape, color)) in Shape::ALL.into_iter().cartesian_product(Color::ALL).take(side).enumerate() {
        let mut path = vec![dice.pick(&size.area().cells().filter(|cell| !taken.contains(cell)).collect_vec())];
        let mut headings = Vec::new();
        while path.len() < side {
            let steps = Side::ALL.into_iter().filter_map(|heading| Some((heading, path.last()?.neighbour(heading)?)));
            let free = steps
                .filter(|(_, next)| size.contains(*next) && !taken.contains(next) && !path.contains(next))
                .collect_vec();
            if free.is_empty() {
                break;
            }
            let (heading, next) = dice.pick(&free);
            headings.push(heading);
            path.push(next);
        }
        let (Some(heading), Some(end)) = (headings.first(), path.last()) else { continue };
        plots += &format!(
            "\"{}\": Spring(name: \"{index}\", to: {heading:?}), \"{end}\": Harvest(name: \"{index}\"),",
            path[0]
        );
        inputs += &format!("\"{index}\": (sprouts: [(shape: {shape:?}, color: {color:?})]),");
        outputs += &format!("\"{index}\": (expects: (shape: {shape:?}, color: {color:?})),");
        taken.extend(path);
    }
    let case = format!("(inputs: {{{inputs}}}, outputs: {{{outputs}}})");
    format!(
        "size: (width: {side}, height: {side}), plots: {{{plots}}}, cases: [{case}], palette: [(plot: Vine(to: Up))]"
    )
}

/// Stars must go one way as circles and the rest another way in their next colour, and a second spring feeds two more.
const OPEN_GROUND: &str = r#"size: (width: 12, height: 8),
    plots: {"A2": Spring(name: "a", to: Right), "A8": Spring(name: "b", to: Right),
        "L1": Harvest(name: "stars"), "K4": Harvest(name: "rest"), "L8": Harvest(name: "one"), "H6": Harvest(name: "two")},
    palette: [(plot: Vine(to: Up)), (plot: FormGrower, stock: 3), (plot: ColorBloomer, stock: 2),
        (plot: Splitter(from: Left, to: [Right, Up]), stock: 1),
        (plot: Fork(from: Left, routes: [(when: (shape: Star), to: Up)], otherwise: Right), stock: 1)],
    cases: [
        (inputs: {"a": (sprouts: [(shape: Star, color: Red), (shape: Square, color: Red)], mode: Burst(2)), "b": ()},
         outputs: {"stars": (expects: (shape: Circle, color: Red)), "rest": (expects: (shape: Square, color: Green)),
            "one": (expects: (shape: Square, color: Red)), "two": (expects: (shape: Circle, color: Green))}),
        (inputs: {"a": (sprouts: [(shape: Triangle, color: Green)]), "b": (sprouts: [(shape: Triangle, color: Blue)])},
         outputs: {"stars": (count: 0), "rest": (expects: (shape: Triangle, color: Blue)),
            "one": (expects: (shape: Star, color: Blue)), "two": (expects: (shape: Triangle, color: Yellow))}),
    ]"#;

#[test]
fn boards_with_many_paths_are_routed() {
    for seed in 0..6 {
        assert!(found(&level(&routing_board(seed, 12)), &Goal::Any, 100_000_000).best.is_some(), "seed {seed}");
    }
}

#[test]
fn open_ground_is_solved_and_then_improved_in_the_same_way_on_any_number_of_threads() {
    let level = level(OPEN_GROUND);
    let first = found(&level, &Goal::Any, 200_000_000).best.unwrap();
    let stored = Arc::new(level.with_solution(first.additions));
    let improve = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| found(&stored, &Goal::Fewest, 30_000_000))
    };
    let better = improve(1);
    assert!(better.conclusion() == Conclusion::Found && better.best.as_ref().unwrap().score < first.score);
    assert_eq!(improve(3), better);
}

#[test]
fn hoot_completes_many_paths_and_keeps_the_players_start() {
    let level = level(&routing_board(2, 12));
    let solution = found(&level, &Goal::Any, 200_000_000).best.unwrap().additions;
    let mut own = Garden::new(level.fixed.grid.size());
    for (cell, plot) in solution.grid.plots().step_by(3) {
        own.grid.set(cell, Some(plot.clone()));
    }
    let target = to_end(advise(&level, &own, None, &Effort::of(60_000_000))).unwrap();
    assert!(own.grid.plots().all(|(cell, plot)| target.grid.get(cell) == Some(plot)));
}

#[test]
fn a_taught_plot_that_a_vine_can_replace_is_not_needed_however_large_the_level() {
    let solved = level(OPEN_GROUND);
    let mut solution = found(&solved, &Goal::Any, 200_000_000).best.unwrap().additions;
    // The model has no endless springs, so only the change to the stored solution can find this one.
    let mut level = Level::clone(&solved);
    Arc::make_mut(&mut level.parts.cases).truncate(1);
    Arc::make_mut(&mut level.parts.cases)[0].inputs["b"].mode = FeedMode::Continuous { every: 4 };
    let (at, vine) = solution.grid.plots().find(|(_, plot)| plot.name() == "Vine").unwrap();
    let merge = Plot::named("Merge").unwrap().aimed(vine.ports().gives.iter().next().unwrap());
    solution.grid.set(at, Some(merge.clone()));
    level.parts.palette.push(PaletteEntry { plot: merge.clone(), stock: None, tunable: false });
    level.teaches = vec!["Merge".to_owned()];
    let problems = lint::check(&level.with_solution(solution).into());
    assert!(
        problems.iter().any(|problem| matches!(&problem.kind, ProblemKind::NotNeeded(plot) if plot.name() == "Merge")),
        "{problems:?}"
    );
}

#[test]
fn any_stops_at_the_first_solution() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, level_text(&routing_board(1, 12))).unwrap();
    let ran = run(&["solve", file.path().to_str().unwrap(), "--any", "--json", "--seconds", "600"]);
    assert!(ran.status == 0 && ran.out.starts_with("{\"result\":\"found\""), "{}", ran.out);
}
