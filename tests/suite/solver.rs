//! The solver, against plain enumeration and on the built-in levels.

use std::sync::Arc;

use itertools::Itertools;
use proptest::prelude::*;
use sprout_garden::{
    core::{
        cell::{Cell, Size},
        document::Variant,
        edit::{Generator, generate_cases},
        fit::End,
        garden::Garden,
        grid::Grid,
        level::{Case, Constraints, Level, PaletteEntry, Score},
        plot::{Plot, Role, SettingValue},
        side::Side,
        sim::Trial,
        slices::to_end,
        solve::{Conclusion, Effort, Findings, Goal, Method, Solution, advise, next_hint_step, solve},
        sprout::{Color, Match, Shape},
    },
    store,
};

use crate::{
    generate::{Dice, config},
    support::{judge, read, text_of},
};

fn built_in(id: &str) -> Level {
    store::campaign::levels().iter().filter_map(|it| it.level(Variant::Plain)).find(|it| it.id == id).unwrap()
}

fn afresh(level: Level) -> Arc<Level> {
    Arc::new(level.without_solution())
}

fn fewest(level: &Arc<Level>, effort: &Effort) -> Findings {
    to_end(solve(level, &Goal::Fewest, effort, &|_| ()))
}

fn score(findings: &Findings) -> Option<Score> {
    findings.best.as_ref().map(|best| best.score)
}

fn level(fields: &str) -> Arc<Level> {
    afresh(read(&format!("Level(format: 1, id: \"a\", name: \"A\", {fields})")).level(Variant::Plain).unwrap())
}

/// Every plot that a player can get from an entry, found with none of the solver's code. Of a tunable match, only
/// those that name one thing.
fn every_form(entry: &PaletteEntry) -> Vec<Plot> {
    let mut forms = vec![entry.plot.clone()];
    for (nth, setting) in entry.plot.setting_snapshots().into_iter().enumerate() {
        let options: Vec<SettingValue> = match setting.value {
            SettingValue::Sides(way, sides) => {
                Side::ALL.into_iter().permutations(sides.len()).map(|it| SettingValue::Sides(way, it)).collect()
            }
            SettingValue::Heading(_) => Side::ALL.map(|side| SettingValue::Heading(Some(side))).into(),
            SettingValue::Match(own) if entry.tunable => (Shape::ALL.map(Match::of_shape).into_iter())
                .chain(Color::ALL.map(Match::of_color))
                .chain([own])
                .map(SettingValue::Match)
                .collect(),
            _ => continue,
        };
        forms =
            forms.iter().cartesian_product(&options).map(|(plot, new)| plot.with_setting(nth, new)).unique().collect();
    }
    forms.into_iter().filter(|plot| plot.check().is_ok()).collect()
}

/// Tries every way to fill the empty cells.
fn enumerated(level: &Arc<Level>) -> Option<Score> {
    let (fixed, effort) = (&level.fixed.grid, Effort::of(0));
    let ends = [(End::Input, level.input_names()), (End::Output, level.output_names())];
    let ends =
        ends.iter().flat_map(|(end, names)| names.iter().map(|name| Plot::of_end(*end).unwrap().with_name(name)));
    let loose = ends.filter(|end| fixed.plots().all(|(_, plot)| plot.end() != end.end()));
    let entries =
        level.parts.palette.iter().cloned().chain(loose.map(|plot| PaletteEntry { plot, stock: None, tunable: false }));
    let options = entries.flat_map(|entry| every_form(&entry)).map(Some).chain([None]).collect_vec();
    let empty = fixed.size().area().cells().filter(|cell| fixed.get(*cell).is_none()).collect_vec();
    let fillings = empty.iter().map(|_| &options).multi_cartesian_product();
    let gardens = fillings.map(|plots| {
        Grid::with_plots(fixed.size(), empty.iter().zip(plots).filter_map(|(cell, plot)| Some((*cell, plot.clone()?))))
    });
    gardens.filter_map(|grid| Some(to_end(Solution::checked(level, grid.into(), &effort))?.score)).min()
}

/// A small garden with `holes` of its plots taken out and offered, and cases that it wins, or nearly so.
fn small_level(seed: u64, size: Size, holes: usize) -> Arc<Level> {
    let mut dice = Dice::new(seed);
    loop {
        let grid = dice.machine(size);
        let is_loose = |plot: &Plot| plot.role() != Role::Obstacle;
        let mut cells: Vec<Cell> = grid.plots().filter(|(_, plot)| is_loose(plot)).map(|(cell, _)| cell).collect();
        let mut level = Level::clone(&level("size: (width: 1, height: 1)"));
        let mut own = Case::default();
        for (_, plot) in grid.plots() {
            match plot.role() {
                Role::Source { name, feed } => _ = own.inputs.insert(name.to_owned(), feed.clone()),
                Role::Sink { name, .. } => _ = own.outputs.insert(name.to_owned(), Default::default()),
                _ => {}
            }
        }
        level.fixed = grid.clone().into();
        level.parts.solution = Garden::new(size);
        level.parts.constraints =
            Constraints { max_ticks: Some(40), max_wilted: dice.pick(&[None, None, Some(1)]), max_plots: None };
        level.parts.cases = Arc::new(vec![own.clone()]);
        let generator = dice.pick(&[Generator::Colors, Generator::Shapes, Generator::TruthTable]);
        let trial = Trial::new(level.fixed.clone(), Some(Arc::new(level.clone())));
        let (cases, _) = to_end(generate_cases(&mut trial.engine(), &level, &own, generator));
        if cells.len() <= holes || !cases.iter().flat_map(|case| case.outputs.values()).any(|order| order.count > 0) {
            continue;
        }
        level.parts.cases = Arc::new(cases.into_iter().rev().take(3).collect());
        for _ in 0..holes {
            let plot = level.fixed.grid.set(cells.swap_remove(dice.below(cells.len())), None).unwrap();
            let is_offered = level.parts.palette.iter().any(|entry| plot.comes_from(&entry.plot, false));
            // Now and then the plot is missing, which tends to make the level impossible.
            if plot.end().is_none() && !is_offered && dice.below(6) > 0 {
                let tunable = plot.matches().len() == 1 && dice.below(3) == 0;
                level.parts.palette.push(PaletteEntry { plot, stock: dice.pick(&[None, Some(1), Some(2)]), tunable });
            }
        }
        // A file may leave a fixed spring or harvest out of a case, which then runs on the plot's own feed or order.
        let fixed_ends = level.fixed.grid.plots().filter_map(|(_, plot)| plot.end()).collect_vec();
        if level.parts.cases.len() > 1 && !fixed_ends.is_empty() && dice.below(3) == 0 {
            let (case, (_, name)) = (&mut Arc::make_mut(&mut level.parts.cases)[dice.below(2)], dice.pick(&fixed_ends));
            case.inputs.shift_remove(name);
            case.outputs.shift_remove(name);
        }
        return Arc::new(level);
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn it_agrees_with_plain_enumeration(seed in any::<u64>().no_shrink()) {
        let level = small_level(seed, Size::clamped(4, 3), 2);
        let (findings, all) = (fewest(&level, &Effort::of(u64::MAX)), enumerated(&level));
        let text = store::to_text(&Level::clone(&level).into());
        prop_assert!(findings.is_proved, "{text}");
        // A tunable match can do more than the enumeration tries.
        if level.parts.palette.iter().any(|entry| entry.tunable) {
            prop_assert!(all.is_none_or(|all| score(&findings).is_some_and(|own| own <= all)), "{text}");
        } else {
            prop_assert_eq!(score(&findings), all, "{}", text);
        }
    }
}

#[test]
fn pruning_loses_nothing_on_levels_too_large_to_enumerate() {
    const LEVELS: usize = 150;
    let mut compared = Vec::new();
    for seed in 0..LEVELS as u64 {
        let level = small_level(seed, Size::clamped(4, 4), 5);
        let plain = fewest(&level, &Effort { method: Method::Plain, ..Effort::of(3_000_000) });
        if plain.is_proved {
            let clever = fewest(&level, &Effort::of(u64::MAX));
            assert!(
                clever.is_proved && score(&plain) == score(&clever),
                "{}",
                store::to_text(&Level::clone(&level).into())
            );
            compared.push(score(&plain));
        }
    }
    // A level on which the plain search runs out shows nothing, so there must be few of them.
    let solved = compared.iter().flatten().count();
    assert!(compared.len() >= LEVELS * 3 / 4 && solved >= LEVELS / 3, "{} compared, {solved} solved", compared.len());
}

#[test]
fn a_case_that_leaves_out_a_spring_or_harvest_gives_no_false_proof() {
    let level = Arc::new(read(&text_of("tests/samples/false-proof.level.ron")).level(Variant::Plain).unwrap());
    let garden = read(&text_of("tests/samples/false-proof.garden.ron")).garden;
    let verdict = judge(&Trial::new(garden, Some(level.clone())));
    assert_eq!(verdict.outcome(), sprout_garden::core::sim::Outcome::Won);
    assert!(score(&fewest(&level, &Effort::of(u64::MAX))).is_some_and(|best| best <= verdict.score()));
}

#[test]
fn a_long_search_pauses_often_and_the_set_up_keeps_to_the_budget() {
    let (level, effort) = (afresh(built_in("no-bridge")), Effort::of(8_000_000));
    let mut search = std::pin::pin!(solve(&level, &Goal::Fewest, &effort, &|_| ()));
    let mut context = std::task::Context::from_waker(std::task::Waker::noop());
    let slices =
        std::iter::repeat_with(|| search.as_mut().poll(&mut context)).take_while(|slice| slice.is_pending()).count();
    assert!(slices >= 8, "{slices}");

    let springs = (0..10_000).map(|name| format!("\"s{name}\": ()")).join(", ");
    let entries = (0..10_000)
        .map(|count| {
            format!("(plot: Gate(when: (min_count: {}, max_count: {})), tunable: true)", count % 100, 100 + count / 100)
        })
        .join(", ");
    for fields in [
        format!("cases: [(inputs: {{{springs}}}, outputs: {{\"out\": ()}})]"),
        format!(
            "palette: [{entries}], cases: [(inputs: {{\"in\": ()}}, outputs: {{\"out\": (expects: (shape: Star))}})]"
        ),
    ] {
        let findings =
            fewest(&self::level(&format!("size: (width: 128, height: 128), {fields}")), &Effort::of(200_000));
        assert!(findings.conclusion() == Conclusion::Unknown && findings.work < 2_000_000, "{findings:?}");
    }
}

#[test]
fn the_generated_levels_are_of_both_kinds() {
    let solved = (0..60)
        .filter(|seed| fewest(&small_level(*seed, Size::clamped(4, 3), 2), &Effort::of(u64::MAX)).best.is_some());
    assert!((20..=57).contains(&solved.count()));
}

#[test]
fn any_number_of_threads_gives_the_same_garden() {
    for id in ["head-of-the-line", "twice-through"] {
        let level = afresh(built_in(id));
        let alone = fewest(&level, &Effort::of(u64::MAX));
        assert_eq!((alone.conclusion(), score(&alone)), (Conclusion::Optimal, level.parts.par));
        for threads in [1, 2, 7] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            assert_eq!(pool.install(|| fewest(&level, &Effort::until(|| false))).best, alone.best);
        }
    }
}

#[test]
fn a_search_that_is_cut_off_claims_no_proof() {
    let stored = Arc::new(built_in("no-bridge"));
    assert_eq!(fewest(&stored, &Effort::of(100_000)).conclusion(), Conclusion::Found);
    let stopped = fewest(&afresh(built_in("no-bridge")), &Effort::until(|| true));
    assert!(stopped.conclusion() == Conclusion::Unknown && stopped.at_least < 16 && stopped.work < 100_000);
}

#[test]
fn it_digs_and_fills_sub_gardens() {
    let dug = fewest(&afresh(built_in("one-burrow")), &Effort::of(u64::MAX));
    assert_eq!((dug.conclusion(), score(&dug)), (Conclusion::Optimal, Some(Score { plots: 13, ticks: 3 })));
    let open = level(
        r#"size: (width: 3, height: 1), plots: {"A1": Spring(), "B1": RabbitHole(garden: "g", from: Left, to: Right), "C1": Harvest()},
        subgardens: {"g": (size: (width: 3, height: 2), open: true, plots: {"A1": Spring(), "C2": Harvest()})},
        cases: [(inputs: {"in": ()}, outputs: {"out": (expects: (shape: Square))})],
        palette: [(plot: Vine(to: Up)), (plot: FormGrower)]"#,
    );
    assert_eq!(score(&fewest(&open, &Effort::of(u64::MAX))), Some(Score { plots: 7, ticks: 2 }));
}

#[test]
fn a_tunable_match_is_found_from_the_values_and_a_tunable_recipe_is_never_a_proof() {
    let sprouts = (0..6).map(|count| format!("(shape: Star, color: Red, count: {count})")).join(", ");
    let sieve = |palette: &str| {
        level(&format!(
            r#"size: (width: 3, height: 1), plots: {{"A1": Spring(), "C1": Harvest()}}, palette: [{palette}],
            cases: [(inputs: {{"in": (sprouts: [{sprouts}], mode: Burst(6))}}, outputs: {{"out": (expects: (min_count: 2, max_count: 4), count: 3)}})]"#
        ))
    };
    let conclusion = |palette| fewest(&sieve(palette), &Effort::of(u64::MAX)).conclusion();
    assert_eq!(conclusion("(plot: Gate(when: ()), tunable: true)"), Conclusion::Optimal);
    assert_eq!(conclusion("(plot: Gate(when: ()))"), Conclusion::Impossible);
    let recipe = "(plot: Grafter(from: [Up, Down], to: Right, mode: Recipe([(needs: [(), ()], makes: (shape: Star, color: Red))])), tunable: true)";
    assert_eq!(conclusion(recipe), Conclusion::Unknown);
}

#[test]
fn the_many_equal_ways_across_an_open_grid_are_not_all_tried() {
    let open = level(
        r#"size: (width: 40, height: 40), plots: {"A1": Spring(), "AN40": Harvest()},
        cases: [(inputs: {"in": ()}, outputs: {"out": ()})], palette: [(plot: Vine(to: Up))]"#,
    );
    let findings = fewest(&open, &Effort::of(20_000_000));
    assert_eq!((findings.conclusion(), score(&findings)), (Conclusion::Optimal, Some(Score { plots: 79, ticks: 78 })));
}

/// Some of the level's own solution, and some plots of the palette at random.
fn muddle(level: &Level, dice: &mut Dice) -> Garden {
    let mut own = level.parts.solution.clone();
    let cells = level.fixed.grid.size().area().cells().collect_vec();
    if dice.below(2) == 0 {
        own.subgardens.clear();
    }
    for _ in 0..dice.below(3 * cells.len()) {
        let mut tried = own.clone();
        let (entry, cell) = (dice.pick(&level.parts.palette), dice.pick(&cells));
        tried.grid.set(cell, Some(dice.pick(&every_form(&entry))).filter(|_| dice.below(2) == 0));
        let misfits = sprout_garden::core::fit::Fit::of(&level.fixed.overlaid(&tried), level).misfits;
        let is_legal = misfits.iter().all(|it| matches!(it, sprout_garden::core::fit::Misfit::EndMissing(..)));
        if is_legal && level.fixed.grid.get(cell).is_none() {
            own = tried;
        }
    }
    own
}

#[test]
fn following_hoot_from_any_garden_leads_to_a_win() {
    let mut dice = Dice::new(5);
    let levels = store::campaign::levels()
        .iter()
        .flat_map(|it| [Variant::Plain, Variant::Thorny].map(|variant| it.level(variant)));
    for level in levels.flatten().map(Arc::new) {
        // With no search at all he leads to the stored solution, and with a little he may change his mind on the way.
        for work in [0, 60_000] {
            let (mut own, mut target, effort) = (muddle(&level, &mut dice), None, Effort::of(work));
            let start = store::to_text(&own.clone().into());
            for step in 0.. {
                if to_end(Solution::checked(&level, own.clone(), &effort)).is_some() {
                    break;
                }
                assert!(step < 150, "{} from {start}", level.id);
                target = to_end(advise(&level, &own, target.as_ref(), &effort));
                let next = next_hint_step(&level, &own, target.as_ref().unwrap())
                    .unwrap_or_else(|| panic!("{} from {start}", level.id));
                own = next.done_in(&level.with_solution(own)).unwrap();
            }
        }
    }
}

#[test]
fn hoot_keeps_a_way_of_the_players_that_is_not_the_stored_one() {
    let level = Arc::new(built_in("twice-through"));
    let mirrored = level.parts.solution.grid.under(sprout_garden::core::side::Symmetry::MirrorDown);
    let mut own = Garden::from(mirrored.clone());
    own.grid.set(crate::support::cell("C1"), None);
    let target = to_end(advise(&level, &own, None, &Effort::of(10_000_000))).unwrap();
    assert_eq!(target.grid, mirrored);
}

#[test]
fn parity_and_lockstep_prove_at_once_what_no_search_could() {
    let without = |id: &str, name: &str| {
        let mut level = built_in(id);
        level.parts.palette.retain(|entry| entry.plot.name() != name);
        fewest(&afresh(level), &Effort::of(500_000)).conclusion()
    };
    for (id, name) in
        [("head-of-the-line", "Delay"), ("two-tolls", "Splitter"), ("two-tolls", "Grafter"), ("mirror-pool", "Check")]
    {
        assert_eq!(without(id, name), Conclusion::Impossible, "{id} without {name}");
    }
    for level in store::campaign::levels().iter().filter_map(|it| it.level(Variant::Plain)) {
        assert_ne!(without(&level.id, ""), Conclusion::Impossible, "{}", level.id);
    }
}
