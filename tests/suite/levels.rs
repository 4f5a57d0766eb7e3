//! Fit, scores, stars and variants, and the campaign.

use std::sync::Arc;

use sprout_garden::{
    core::{
        document::Variant,
        level::{Level, Score},
        sim::{Outcome, Trial, Verdict},
    },
    store, text,
};

use crate::support::{disk, garden, judge, project, read, row};

fn solve(level: Level) -> Verdict {
    judge(&Trial::new(level.solved(), Some(Arc::new(level))))
}

#[test]
fn every_campaign_level_is_built_in_and_won_at_par() {
    // The one other file is `pack.ron`.
    assert_eq!(store::campaign::levels().len() + 1, store::ron_files(&disk(), &project("levels")).count());
    for level in store::campaign::levels()
        .iter()
        .flat_map(|document| [Variant::Plain, Variant::Thorny].map(|v| document.level(v)))
        .flatten()
    {
        let verdict = solve(level.clone());
        assert_eq!((verdict.outcome(), Some(verdict.score())), (Outcome::Won, level.parts.par), "{}", level.id);
    }
}

#[test]
fn a_thorny_variant_is_a_level_of_its_own() {
    let document = store::load(&disk(), &project("tests/formats/1/everything.level.ron")).unwrap();
    let (plain, thorny) = (document.level(Variant::Plain).unwrap(), document.level(Variant::Thorny).unwrap());
    assert_eq!(thorny.id, "everything/thorny");
    assert_eq!(
        (&thorny.parts.cases, thorny.parts.hints.len(), thorny.parts.constraints.max_plots),
        (&plain.parts.cases, 0, None)
    );
    for level in [plain, thorny] {
        let verdict = solve(level.clone());
        assert_eq!((verdict.outcome(), Some(verdict.score())), (Outcome::Won, level.parts.par));
    }
}

#[test]
fn plots_and_ticks_each_earn_a_star() {
    let mut level = store::campaign::levels()[0].level(Variant::Plain).unwrap();
    level.parts.par = Some(Score { plots: 5, ticks: 9 });
    let stars = [(6, 10), (5, 10), (6, 9), (5, 9), (1, 1)].map(|(plots, ticks)| level.stars(Score { plots, ticks }));
    assert_eq!(stars, [1, 2, 2, 3, 3]);
}

/// The misfits of a row of plots, in a level of five cells with a fixed spring and these further fields.
fn misfits(level: &str, plots: &[&str], subgardens: &str) -> Vec<String> {
    let fixed = row(&["Spring()", "", "", "", ""]);
    let cases = r#"cases: [(inputs: {"in": ()}, outputs: {"out": ()})]"#;
    let level = read(&format!(r#"Level(format: 1, id: "t", name: "T", {fixed}, {cases}, {level})"#));
    let attempt = garden(&format!("{}, subgardens: {{{subgardens}}}", row(plots)));
    judge(&Trial::new(attempt, level.level(Variant::Plain).map(Arc::new))).misfits.iter().map(text::misfit).collect()
}

#[track_caller]
fn assert_misfit(found: &[String], part: &str) {
    assert!(found.len() == 1 && found[0].contains(part), "{found:?}");
}

#[test]
fn fixed_plots_sizes_and_ends_are_kept() {
    assert_eq!(misfits("", &["Spring()", "Harvest()", "", "", ""], ""), [""; 0]);
    assert_misfit(&misfits("", &["Spring()", "Harvest()"], ""), "is 2×1");
    assert_misfit(&misfits("", &["Spring(to: Right)", "Harvest()", "", "", ""], ""), "must stay");
    assert_misfit(&misfits("", &["Spring()", "", "", "", ""], ""), "“out” is not placed");
    assert_misfit(&misfits("", &["Spring()", "Harvest()", "Harvest()", "", ""], ""), "second basket");
    assert_misfit(&misfits("", &["Spring()", "Harvest()", "Spring(name: \"x\")", "", ""], ""), "no spring called “x”");
    assert_misfit(&misfits("", &["Spring()", "Harvest()", "Rock", "", ""], ""), "not in the level's palette");
    assert_misfit(&misfits("constraints: (max_plots: 1)", &["Spring()", "Harvest()", "", "", ""], ""), "allows 1");
}

#[test]
fn a_player_chooses_sides_and_tunes_only_what_is_tunable() {
    let fits = |entry: &str, plot: &str| {
        misfits(&format!("palette: [(plot: {entry})]"), &["Spring()", "Harvest()", plot, "", ""], "").is_empty()
    };
    assert!(fits("Splitter(from: Left, to: [Up, Down])", "Splitter(from: Up, to: [Left, Right])"));
    assert!(!fits("Splitter(from: Left, to: [Up, Down]), tunable: true", "Splitter(from: Left, to: [Up])"));
    assert!(!fits("Delay(ticks: 1)", "Delay(ticks: 2)"));
    assert!(fits("Delay(ticks: 1), tunable: true", "Delay(ticks: 2)"));
    assert!(fits("Gate(when: ()), tunable: true", "Gate(when: (color: Red))"));
    assert!(!fits("Gate(when: ()), tunable: true", "Gate(when: (), blocked: Bounce)"));
    let fork = |routes: &str| format!("Fork(from: Left, routes: [{routes}], otherwise: Up)");
    assert!(!fits(&(fork("") + ", tunable: true"), &fork("(when: (), to: Down)")));
}

#[test]
fn stock_is_shared_out_so_that_every_plot_finds_an_entry() {
    let palette = "palette: [(plot: Delay(ticks: 9), stock: 1, tunable: true), (plot: Delay(ticks: 1), stock: 1)]";
    let plots = |last| ["Spring()", "Harvest()", "Delay(ticks: 1)", "Delay(ticks: 5)", last];
    assert_eq!(misfits(palette, &plots(""), ""), [""; 0]);
    assert_misfit(&misfits(palette, &plots("Delay(ticks: 1)"), ""), "in stock");
}

#[test]
fn sub_gardens_are_closed_open_or_dug() {
    let main = ["Spring()", "Harvest()", "", "", ""];
    let level = |open| {
        format!(r#"subgardens: {{"s": ({}, open: {open})}}, palette: [(plot: Counter)]"#, row(&["Spring()", ""]))
    };
    let filled = format!(r#""s": ({})"#, row(&["Spring()", "Counter"]));
    assert_eq!(misfits(&level(true), &main, &filled), [""; 0]);
    assert_misfit(&misfits(&level(false), &main, &filled), "not open");
    assert_misfit(&misfits(&level(true), &main, ""), "is missing");
    assert_eq!(misfits("", &main, &format!(r#""d": ({})"#, row(&["Spring()", "Harvest()", "Harvest()"]))), [""; 0]);
    assert_misfit(&misfits("", &main, r#""d": (size: (width: 17, height: 1))"#), "larger than 16×16");
}

#[test]
fn nothing_solves_a_level_without_cases() {
    let level = read(&format!(r#"Level(format: 1, id: "t", name: "T", {})"#, row(&["Rock"])));
    assert_eq!(solve(level.level(Variant::Plain).unwrap()).outcome(), Outcome::Failed);
}

#[test]
fn the_campaign_uses_every_rule_in_eight_chapters_each_with_a_thorny_variant() {
    let all: String = store::campaign::levels().iter().map(store::to_text).collect();
    // A plot that is dropped in later need not have a level at once.
    let used = sprout_garden::core::plot::Plot::all().iter().filter(|plot| all.contains(&format!(": {}", plot.name())));
    assert!(used.count() >= 21);
    let modes = ["Burst(", "Timed(", "At(", "Continuous(", "mode: Merge", "mode: Recipe"];
    let rules = ["max_plots", "max_ticks", "max_wilted", "stock", "tunable", "sequence", "open: true"];
    for word in modes.into_iter().chain(rules) {
        assert!(all.contains(word), "{word}");
    }
    for chapter in 1..=8 {
        let puzzles =
            || store::campaign::levels().iter().filter_map(|it| it.puzzle()).filter(|it| it.chapter == chapter);
        assert!(puzzles().count() >= 6 && puzzles().any(|puzzle| puzzle.thorny.is_some()));
        assert!(puzzles().all(|puzzle| puzzle.parts.hints.len() >= 3));
    }
}
