//! The first ten minutes, the card of a win, Hoot's coaching, and the map.

use egui_kittest::kittest::Queryable;
use sprout_garden::{
    app::{AttemptState, Dialog, HootMessage, LastScreen, Prefs, Screen},
    board::BadgeContext,
    core::{lesson::Lesson, level::Score, sim::Outcome},
    store,
};

use crate::{
    hands::in_level,
    playing::player,
    support::{Files, judge},
    user::User,
};

const HAND: &str = "A hand that shows what to do";

fn on_a_laptop(files: &Files, prefs: Prefs) -> User {
    User::starting(files, prefs, egui::vec2(1366.0, 768.0))
}

fn follow_hoot(user: &mut User) -> usize {
    let has_step = |user: &User| {
        let play = user.app().play().unwrap();
        matches!(play.hoot.says(play.editor()), HootMessage::How(..))
    };
    let mut steps = 0;
    while has_step(user) {
        user.click(if user.sees("Go there") { "Go there" } else { "Do it" });
        steps += 1;
        assert!(steps < 100);
    }
    steps
}

#[test]
fn a_hand_leads_through_two_levels_and_long_vines_earn_every_star() {
    let mut user = on_a_laptop(&Files::default(), Prefs::default());
    user.click("Start playing");
    assert!(user.sees(HAND) && user.app().feedback.dialog().is_none());
    user.drag("A2 E2");
    user.assert_sees("Now press Run");
    user.run_garden();
    assert!(!user.sees("tick") && !user.sees("plots"));
    user.click("Next level");
    user.click("Got it");
    user.assert_sees("Drag the grower onto the bed");
    user.carry("Grower", "D2");
    user.drag("A2 F2");
    user.run_garden();
    assert_eq!(user.stars("ripe-and-ready"), 3);
    user.click("Next level");
    assert_eq!(user.app().feedback.dialog(), Some(&Dialog::Lesson(Lesson::Par)));
    user.press("Enter");
    assert!(!user.sees(HAND) && user.sees("Use 7 plots or fewer"));
    user.win_with_stored_solution();

    user.click("Next level");
    user.press("Enter");
    assert!(user.sees("Use 10 plots or fewer") && user.sees("the quickest way") && !user.sees("ticks or fewer"));
    user.win_with_stored_solution();
    user.click("Next level");
    assert_eq!(user.app().feedback.dialog(), Some(&Dialog::Lesson(Lesson::Ticks)));
}

#[test]
fn counts_are_offered_only_once_they_are_explained() {
    let mut prefs =
        Prefs { last_screen: Some(LastScreen::Play(None, None)), met: crate::user::all_met(), ..Prefs::default() };
    prefs.met.remove(Lesson::Counts.name());
    prefs.settings.opens_everything = true;
    let mut user = on_a_laptop(&Files::default(), prefs);
    user.start_level("sorting-shed");
    user.carry("Fork", "B2");
    assert!(user.sees("Ways") && !user.sees("Count"));
    user.start_level("laps");
    user.assert_sees("Sprouts can count");
    user.click("Got it");
    user.start_level("sorting-shed");
    user.drag("B2");
    user.click("Count");
    user.click("Lowest count: one more");
    assert!(user.text().contains("min_count: 1"));
}

#[test]
fn the_card_stands_beside_the_garden_and_hoot_coaches_from_it_to_par() {
    let mut user = in_level("first-vine");
    user.drag("A2 B2 B1 C1 C2 E2");
    user.run_garden();
    let board = user.harness.get_by_label(&sprout_garden::tr!("board")).rect();
    assert!(user.harness.get_by_label("Next level").rect().right() <= board.left());
    assert!(user.app().play().unwrap().encore().is_some());
    user.click("Show me how, Hoot");
    user.assert_sees("Then it carries sprouts on towards the basket.");
    assert_eq!(follow_hoot(&mut user), 3);
    assert!(matches!(user.run_garden(), AttemptState::Won(Score { plots: 5, ticks: 4 }, _)));
}

#[test]
fn hoot_improves_a_winning_garden_where_it_stands() {
    for grower in ["C4", "D4", "E4"] {
        let mut user = in_level("first-growth");
        user.carry("Spring", "B4");
        user.carry("Basket", "F4");
        user.click("Vine");
        user.drag("B4 F4");
        user.carry("Grower", grower);
        user.run_garden();
        user.click("Show me how, Hoot");
        let before = user.app().editor().own_garden().grid.clone();
        follow_hoot(&mut user);
        let has_stayed = |(cell, plot)| before.get(cell) == Some(plot);
        assert!(user.app().editor().own_garden().grid.plots().any(has_stayed), "{}", user.text());
        assert!(matches!(user.run_garden(), AttemptState::Won(Score { plots: 3, ticks: 2 }, _)));
    }
}

#[test]
fn from_a_bare_bed_hoot_builds_what_his_hints_describe() {
    for id in ["first-growth", "long-way", "twins", "one-burrow"] {
        let mut user = in_level(id);
        user.press("H H H H H H");
        follow_hoot(&mut user);
        let play = user.app().play().unwrap();
        let is_the_designers = play.editor().own_garden().grid == play.level.as_ref().unwrap().parts.solution.grid;
        assert!(is_the_designers, "{}", user.text());
        assert!(matches!(user.run_garden(), AttemptState::Won(..)), "{id}");
    }
}

#[test]
fn the_acorn_is_for_a_garden_without_hoots_hand_in_it() {
    let files = Files::default();
    let mut user = player(&files);
    user.click("First Vine");
    user.press("H H H H H H");
    user.click("Do it");
    user.drag("B2 E2");
    // Neither a restart nor undoing a reset makes the help go away.
    drop(user);
    let mut user = player(&files);
    user.click("First Vine");
    user.click("Reset");
    user.click("Undo");
    assert!(matches!(user.run_garden(), AttemptState::Won(..)));
    assert!(!user.sees("acorn") && !user.app().record().unwrap().won_unaided);
    user.click("Reset");
    user.drag("A2 E2");
    user.run_garden();
    user.assert_sees("An acorn");
    player(&files).assert_sees("1 built by yourself");
}

#[test]
fn the_map_says_why_a_level_is_locked_and_celebrates_a_new_chapter() {
    let mut user = player(&Files::default());
    user.click("Late Joiner");
    user.assert_sees("Win 3 more levels of this chapter");
    user.click("All Stars");
    user.assert_sees("Earn 5 more stars");
    for _ in 0..2 {
        user.press("N");
        user.win_with_stored_solution();
    }
    user.press("M");
    user.assert_sees("A new chapter is open");
    user.click("Later");
    for _ in 0..6 {
        user.press("N");
        user.win_with_stored_solution();
    }
    // The second chapter has had its celebration, so the way into it is direct.
    user.click("Next level");
    assert_eq!(user.app().play().unwrap().name(), "All Stars");
    user.win_with_stored_solution();
    for _ in 0..6 {
        user.press("N");
        user.win_with_stored_solution();
    }
    // By now the stars have opened chapters far beyond the third.
    user.press("M");
    assert_eq!(user.app().screen, Screen::Map);
    user.click("Play it");
    assert_eq!(user.app().play().unwrap().name(), "Weeding");
}

#[test]
fn the_map_opens_where_the_player_was_and_can_be_dragged() {
    let files = Files::default();
    let mut prefs = in_level("laps").app().to_remember();
    prefs.last_screen = Some(LastScreen::Play(None, None));
    let mut user = on_a_laptop(&files, prefs);
    let place = |user: &User| user.harness.get_by_label("Laps").rect().center();
    let before = place(&user);
    assert!((250.0..550.0).contains(&before.y), "{before:?}");
    user.drag_control("Laps", "Laps", 120.0);
    assert!(place(&user).y > before.y + 100.0 && user.app().play().is_none());
}

#[test]
fn the_goal_can_be_dragged_to_its_later_cases() {
    let mut prefs = in_level("funnel").app().to_remember();
    prefs.met = crate::user::all_met();
    let mut user = on_a_laptop(&Files::default(), prefs);
    let top = |user: &User| user.harness.get_by_label("Case 2").rect().top();
    let before = top(&user);
    user.drag_control("Case 1", "Case 1", -80.0);
    assert!(top(&user) < before - 60.0);
}

#[test]
fn the_sandbox_has_gardens_that_work_and_taking_one_keeps_the_players_own() {
    let gardens = store::campaign::sandbox_gardens();
    assert_eq!(gardens.len(), std::fs::read_dir(crate::support::project("assets/gardens")).unwrap().count());
    for document in gardens {
        let trial = sprout_garden::core::sim::Trial::new(document.garden.clone(), None);
        assert_eq!(judge(&trial).outcome(), Outcome::Won, "{}", document.name);
    }
    let mut user = player(&Files::default());
    user.click("Sandbox");
    user.carry("Spring", "A1");
    user.click("Rainbow");
    assert_eq!((user.own_plots(), user.app().record().unwrap().earlier.len()), (16, 1));
}

#[test]
fn no_two_names_of_one_kind_share_an_animal_in_any_level() {
    for level in store::campaign::pack().levels.iter().flat_map(|level| level.thorny.iter().chain([&level.plain])) {
        let whole = level.solved();
        let context = BadgeContext { case: level.parts.cases.first(), garden: Some(&whole), ..BadgeContext::default() };
        let mut owners = std::collections::HashMap::new();
        for (.., plot) in whole.all_plots() {
            let Some(animal) = context.animal(plot) else { continue };
            let name = plot.own_name().or(plot.callee());
            assert_eq!(*owners.entry((plot.name(), animal)).or_insert(name), name, "{}", level.id);
        }
    }
}
