//! A lost run is traced back to where it first went wrong.

use sprout_garden::{
    core::{garden::Garden, level::Level, recording::Recording, sim::Trial},
    store, text,
};

use crate::{
    hands::in_level,
    support::{cell, garden, row},
};

/// The marked cell and the sentence for the first case that is lost, with a level or without.
fn told(whole: Garden, level: Option<Level>) -> Option<String> {
    let trial = Trial::new(whole, level.map(Into::into));
    (0..trial.cases.len()).find_map(|case| {
        let recording = Recording::of(trial.engine(), trial.start(case), trial.tick_limit.min(300));
        let diagnosis = recording.diagnose(recording.result()?.first_fault()?, &trial.cases[case]);
        let grid = &trial.program.garden().grid;
        assert!(diagnosis.trail.iter().all(|(cell, _)| grid.get(*cell).is_some()));
        Some(format!("{}: {}", diagnosis.cell?, text::diagnosis(&diagnosis, grid)))
    })
}

fn told_of_row(plots: &[&str]) -> String {
    told(garden(&row(plots)), None).unwrap()
}

fn level(id: &str) -> Level {
    let pack = store::campaign::pack();
    Level::clone(&pack.levels[pack.find(id).unwrap().0].plain)
}

/// What is said of a level's solution, once `old` is replaced by `new` in it.
fn told_of_level(id: &str, old: &str, new: &str) -> String {
    let level = level(id);
    let text = store::to_text(&level.solved().into());
    assert!(text.contains(old), "{text}");
    told(crate::support::read(&text.replacen(old, new, 1)).garden, Some(level)).unwrap()
}

const MIXED: &str = "Spring(feed: (sprouts: [(shape: Square, color: Blue), (shape: Star, color: Yellow)], mode: Timed(count: 2, every: 2)))";
const WANTS_STAR: &str = "Harvest(order: (expects: (shape: Star)))";

#[test]
fn of_several_wilted_sprouts_the_wanted_one_is_named() {
    assert_eq!(
        told_of_row(&[MIXED, "Gate(when: (color: Red))", WANTS_STAR]),
        "B1: The yellow star wilted at this gate."
    );
}

#[test]
fn a_wrong_value_is_blamed_on_the_plot_that_made_it() {
    let wants_square = "Harvest(order: (expects: (shape: Square)))";
    assert_eq!(
        told_of_row(&["Spring()", "FormGrower", "FormGrower", "FormGrower", wants_square]),
        "C1: The red square was right until this grower made it a triangle. The basket wants a square."
    );
    assert_eq!(
        told_of_row(&["Spring()", "FormGrower", "Vine(to: Right)", WANTS_STAR]),
        "D1: The red square is not a star yet. It needs to go through a grower 2 more times."
    );
    assert_eq!(
        told_of_row(&["Spring()", "ColorBloomer", WANTS_STAR]),
        "C1: The green circle came, but the basket wants a star. Change the sprout on its way."
    );
}

#[test]
fn a_stamp_is_blamed_even_if_it_changed_nothing_and_a_right_bloomer_is_not() {
    let wants_blue = "Harvest(order: (expects: (color: Blue)))";
    assert_eq!(
        told_of_row(&["Spring()", "ColorImprinter(color: Red)", wants_blue]),
        "B1: This colour stamp makes every sprout red, but the basket wants blue."
    );
    assert!(
        told_of_row(&["Spring()", "ColorImprinter(color: Green)", wants_blue])
            .starts_with("B1: This colour stamp made")
    );
    assert_eq!(
        told_of_row(&["Spring()", "ColorBloomer", wants_blue]),
        "C1: The green circle is not blue yet. It needs to go through a bloomer once more."
    );
}

#[test]
fn a_grower_on_a_corner_is_said_not_to_turn() {
    let mut user = in_level("round-the-rock");
    user.drag("A1 C1 C2 D2 D3 E3");
    for corner in ["C1", "C2"] {
        user.carry("Grower", corner);
        user.run_garden();
        user.assert_sees("This grower cannot turn a corner");
        user.click("Undo");
    }
}

#[test]
fn paths_that_join_are_blamed_even_if_no_basket_wants_the_sprout() {
    let said = told_of_level("crossroads", "FormGrower", "Vine(to: Right)");
    assert!(said.starts_with("D4: Two paths join on this vine"), "{said}");
}

#[test]
fn a_sprout_too_many_is_blamed_on_the_gate_or_on_the_lack_of_one() {
    assert_eq!(
        told_of_row(&[MIXED, "Gate(when: ())", WANTS_STAR]),
        "B1: This gate let the blue square through, but the basket wants a star."
    );
    assert!(told_of_row(&[MIXED, WANTS_STAR]).starts_with("B1: Nothing on this path stopped the blue square."));
}

#[test]
fn a_sprout_in_the_wrong_basket_is_blamed_on_the_fork() {
    let said = told_of_level("sorting-shed", "(shape: Star)", "(shape: Square)");
    assert!(said.ends_with("This fork sent the red star right, to the wrong basket."), "{said}");
}

#[test]
fn a_timing_fault_says_who_was_early_and_by_how_much() {
    let solved = store::to_text(&level("after-you").solved().into());
    let delay = solved.lines().find_map(|line| line.split_once("Delay")).unwrap().1.trim_end_matches(',');
    let said = told_of_level("after-you", &format!("Delay{delay}"), "Delay(ticks: 1)");
    assert!(said.contains("The hare came 4 ticks too early"), "{said}");
    let said = told_of_level("odd-step", "Delay(ticks: 1)", "Delay(ticks: 3)");
    assert!(said.contains("came 2 ticks too"), "{said}");
}

#[test]
fn every_solution_with_one_plot_missing_gets_a_place_and_a_sentence() {
    for level in store::campaign::pack().levels.iter().map(|level| &level.plain) {
        for (missing, _) in level.parts.solution.grid.plots().filter(|(_, plot)| plot.end().is_none()) {
            let mut whole = level.solved();
            whole.grid.set(missing, None);
            let said = told(whole, Some(Level::clone(level))).unwrap_or_else(|| panic!("{} {missing}", level.id));
            assert!(said.ends_with('.') && !said.contains('{'), "{said}");
        }
    }
}

#[test]
fn a_loss_stays_in_the_garden_winds_back_to_the_fault_and_replays() {
    let mut user = in_level("long-way");
    user.drag("A3 B3 B1 E1 E3 F3");
    for cell in ["B2", "C1", "D1", "E2"] {
        user.place("Bloomer", cell);
    }
    user.run_garden();
    user.assert_sees("The red circle was right until this bloomer made it green");
    let diagnosis = user.app().play().unwrap().diagnosis().unwrap().clone();
    assert_eq!(
        (diagnosis.cell, diagnosis.trail.len(), user.app().playback().unwrap().tick()),
        (Some(cell("E2")), 9, 7)
    );
    user.click("Wind the run back and forth");
    assert_eq!(user.app().playback().unwrap().tick(), 5);
    user.click("Watch it again");
    user.until("the end of the replay", |user| !user.app().playback().unwrap().is_playing());
    assert_eq!(user.app().playback().unwrap().tick(), 9);
    user.click("Fix it");
    assert_eq!(user.app().attempt_state(), None);
}

#[test]
fn a_closer_look_has_a_way_back_to_the_level() {
    let mut user = in_level("long-way");
    user.drag("A3 B3 B1");
    user.run_garden();
    user.click("Look closer");
    user.click("‹ Back");
    assert!(user.app().debugger().is_none() && user.sees("Weeder"));
    assert_eq!(user.own_plots(), 3);
}
