//! One way through all three modes.

use egui_kittest::kittest::Queryable;
use sprout_garden::app::{AttemptState, Mode};

use crate::{support::run, user::User};

#[test]
fn open_place_turn_run_follow_a_sprout_save_and_open_again() {
    let mut user = User::with_level("round-the-rock", "\"B1\": FormGrower,\n        \"C1\": Vine(to: Down),", "");
    user.assert_sees("Sprout 1 fell off at A1 on tick 1: there is nothing to its right.");
    user.place("Grower", "B1");
    user.place("Vine", "C1");
    user.assert_sees("the rock at D1 is in the way");
    user.drag("C1");
    user.assert_sees("Won in 6 ticks.");

    user.harness.query_all_by_label("Run").next_back().unwrap().click();
    user.until("the run to start", |user| user.app().mode() == Mode::Debug);
    let mut was_between_cells = false;
    user.until("the run to end", |user| {
        was_between_cells |= (0.1..0.9).contains(&user.debugger().playback.glide());
        !user.debugger().playback.is_playing()
    });
    assert!(was_between_cells);
    user.drag("E3");
    assert_eq!(user.following(), (Some(1), 6));
    user.assert_sees("Rides 4 vines");
    user.press("Up Up Up Up Up");
    assert_eq!(user.following(), (Some(1), 1));
    user.assert_sees("Turns from a circle to a square");
    user.press("Down");
    assert_eq!(user.following(), (Some(1), 2));

    user.press("Ctrl+S");
    let saved = user.document();
    user.press("Ctrl+Shift+N");
    assert_ne!(user.document(), saved);
    user.open(&user.path());
    assert_eq!(user.document(), saved);
    assert!(user.files.run(user.path()).out.contains("\"stars\":3"));
}

#[test]
fn a_playtest_holds_the_player_to_the_rules_and_leaves_the_document_alone() {
    let mut user = User::with_level("round-the-rock", "", "");
    let before = user.document();
    user.press("F5");
    user.drag("D1");
    user.assert_sees("A rock is in the way.");
    user.drag("A1 C1 C2 D2 D3 E3");
    user.click("Run");
    user.until("the case to fail", |user| matches!(user.app().attempt_state(), Some(AttemptState::Failed(_))));
    user.settle();
    user.assert_sees("The red circle came, but the basket wants a square.");
    user.click("Fix it");
    user.place("Grower", "B1");
    user.drag("A3");
    user.assert_sees("There is no grower left.");
    user.click("Professor Hoot");
    user.assert_sees("Vines turn corners.");
    user.click("Run");
    user.until("the win", |user| user.sees("3 stars"));
    user.press("F5");
    assert_eq!((user.app().mode(), user.document(), user.app().document().is_unsaved()), (Mode::Design, before, false));
    assert!(!user.files.has("/data/progress"));
}

#[test]
fn without_a_display_it_says_so_in_one_line() {
    if cfg!(target_os = "linux") {
        let ran = run(&[]);
        assert!(
            ran.status == 2
                && ran.err.lines().count() == 1
                && ran.err.contains("no display")
                && ran.err.contains("run, trace"),
            "{}",
            ran.err
        );
    }
}
