//! Play mode, from the first start on.

use sprout_garden::{
    app::{Action, AttemptState, Command, Dialog, HootMessage, LastScreen, Mode, PlayAction, Prefs, Screen, Subject},
    core::{document::Variant, level::Score, plot::Plot},
    store,
};

use crate::{
    support::{Files, cell, text_of},
    user::User,
};

pub const FIRST_VINE: &str = "levels/1-first-shoots/05-first-vine.level.ron";

fn start(files: &Files, prefs: Prefs) -> User {
    User::starting(files, prefs, egui::vec2(1440.0, 1500.0))
}

/// On the map, with every plot already introduced.
pub fn player(files: &Files) -> User {
    let met = crate::user::all_met();
    start(files, Prefs { last_screen: Some(LastScreen::Play(None, None)), met, ..Prefs::default() })
}

impl User {
    pub fn start_level(&mut self, id: &str) {
        let index = self.app().game.pack.levels.iter().position(|level| level.plain.id == id).unwrap();
        self.act(Action::Play(PlayAction::Start(index, Variant::Plain)));
    }

    /// The stars of a level of the pack on show, or of its thorny variant.
    pub fn stars(&self, id: &str) -> u8 {
        let game = &self.app().game;
        let (index, variant) = game.pack.find(id).unwrap();
        game.stars_of(game.pack.levels[index].level(variant).unwrap())
    }

    pub fn win_with_stored_solution(&mut self) {
        let solution = self.app().play().unwrap().level.as_ref().unwrap().parts.solution.clone();
        self.act(Action::BringBack(Box::new(solution)));
        assert!(matches!(self.run_garden(), AttemptState::Won(..)));
    }

    pub fn own_plots(&self) -> usize {
        self.app().play().unwrap().editor().own_garden().plot_count()
    }
}

#[test]
fn a_new_player_wins_the_first_level_and_comes_back_to_where_they_were() {
    let files = Files::default();
    let mut user = start(&files, Prefs::default());
    user.click("Start playing");
    user.assert_sees("Drag from the spring to the basket");
    user.assert_sees("The basket wants one sprout: a red circle.");
    user.drag("A2 C2");
    assert!(matches!(user.run_garden(), AttemptState::Failed(_)));
    user.assert_sees("The red circle fell off here");
    user.click("Look closer");
    assert_eq!((user.app().screen, user.following().0), (Screen::Debug(Subject::Game), Some(1)));
    user.click("Play");
    user.drag("C2 E2");
    assert!(matches!(user.run_garden(), AttemptState::Won(Score { plots: 5, ticks: 4 }, _)));
    user.assert_sees("3 stars");
    user.click("Next level");
    assert!(matches!(user.app().feedback.dialog(), Some(Dialog::Meet(plots)) if plots.len() == 1));
    user.click("Got it");
    user.place("Grower", "C2");

    let prefs = user.app().to_remember();
    drop(user);
    let mut user = start(&files, prefs);
    assert_eq!(
        (user.app().play().unwrap().name().as_str(), user.own_plots(), &user.app().feedback.dialog()),
        ("Ripe and Ready", 1, &None)
    );
    user.press("M");
    user.assert_sees("3 of ");
}

#[test]
fn stars_open_chapters_three_levels_at_a_time_and_a_setting_opens_all() {
    let files = Files::default();
    let mut user = player(&files);
    let open = |user: &User, chapter: usize| {
        user.app().game.chapters(&user.app().prefs.settings)[chapter]
            .are_open
            .iter()
            .filter(|is_open| **is_open)
            .count()
    };
    user.click("Round the Rock");
    user.assert_sees("Hoo! Tap me for a hint.");
    user.press("M");
    user.click("All Stars");
    assert!(user.app().play().is_none() && (open(&user, 0), open(&user, 1)) == (3, 0));
    for name in ["First Vine", "Round the Rock"] {
        user.click(name);
        user.win_with_stored_solution();
        user.press("M");
    }
    assert_eq!((open(&user, 0), open(&user, 1), open(&user, 2)), (5, 3, 0));
    user.set(|settings| settings.opens_everything = true);
    assert!(
        user.app()
            .game
            .chapters(&user.app().prefs.settings)
            .iter()
            .all(|chapter| chapter.are_open.iter().all(|is_open| *is_open))
    );
}

#[test]
fn three_stars_open_the_thorny_variant_which_earns_a_laurel() {
    let files = Files::default();
    let mut user = player(&files);
    for _ in 0..4 {
        user.press("N");
        user.win_with_stored_solution();
    }
    user.press("M");
    user.click("Crossroads, the thorny way");
    assert!(user.app().play().is_none());
    user.click("Crossroads");
    user.win_with_stored_solution();
    user.click("Try the harder, thorny way");
    user.win_with_stored_solution();
    user.assert_sees("A laurel for you!");
    assert_eq!(user.stars("crossroads/thorny"), 3);
}

#[test]
fn stars_never_go_down_and_the_best_can_be_brought_back_after_a_reset() {
    let files = Files::default();
    let mut user = player(&files);
    user.click("First Vine");
    user.win_with_stored_solution();
    user.click("Reset");
    assert_eq!(user.own_plots(), 0);
    user.press("Ctrl+Z");
    assert_eq!(user.own_plots(), 3);
    user.click("Reset");
    user.drag("A2 B2 B1 C1 C2 E2");
    user.run_garden();
    user.assert_sees("For the next star, use only 5 plots. You used 7.");
    assert_eq!(user.app().record().unwrap().stars, 3);
    user.click("More");
    user.click("Bring back my smallest garden");
    assert_eq!(user.own_plots(), 3);
}

#[test]
fn a_run_pauses_and_steps() {
    let files = Files::default();
    let mut user = player(&files);
    user.click("First Vine");
    user.drag("A2 E2");
    user.press("L L L");
    user.wait(2.0);
    assert_eq!(user.app().playback().unwrap().tick(), 2);
    user.press("K");
    user.until("the win", |user| user.sees("Well grown!"));
}

#[test]
fn design_asks_before_it_shows_a_solution() {
    let files = Files::default();
    let mut user = player(&files);
    user.click("First Vine");
    user.click("Design");
    user.press("Enter");
    assert_eq!(user.app().mode(), Mode::Play);
    user.click("Design");
    user.click("Show the solution");
    assert_eq!((user.app().mode(), user.document().name.as_str()), (Mode::Design, "First Vine"));
}

#[test]
fn hoot_gives_the_written_hints_and_then_leads_to_a_win_in_three_stages() {
    let files = Files::default();
    let mut user = player(&files);
    user.click("Round the Rock");
    user.drag("A1 C1 C2");
    user.run_garden();
    user.run_garden();
    user.assert_sees("Stuck? Tap me");
    user.press("H H H");
    user.assert_sees("Put the grower right next to the spring.");
    user.click("Hint 2");
    user.click("Hint 1");
    user.assert_sees("Vines turn corners.");
    for words in [
        "I tried your garden. The red circle bumped",
        "the part that I have lit up",
        "Weed the lit vine. The grower needs that cell.",
    ] {
        user.click("Professor Hoot");
        user.assert_sees(words);
    }
    for _ in 0..10 {
        let play = user.app().play().unwrap();
        let HootMessage::How(step, _) = play.hoot.says(play.editor()) else { break };
        let at = step.site().unwrap().cell.to_string();
        user.drag(&at);
    }
    user.assert_sees("Your garden works as it is.");
    assert!(matches!(user.run_garden(), AttemptState::Won(..)));
}

#[test]
fn the_sandbox_has_every_plot_is_kept_and_saves_as_a_garden() {
    let files = Files::default();
    let mut user = player(&files);
    user.click("Sandbox");
    assert_eq!(user.app().editor().offers.len(), Plot::all().len());
    user.place("Spring", "A1");
    user.place("Basket", "B1");
    assert_eq!(user.run_garden(), AttemptState::Ended);
    let path = user.save_as("mine");
    assert_eq!(user.files.run(path.with_extension("garden.ron")).status, 0);
    user.press("M");
    user.click("Sandbox");
    assert_eq!(user.own_plots(), 2);
}

#[test]
fn a_folder_is_played_with_progress_and_a_changed_level_drops_no_garden() {
    let (files, class) = (Files::default(), std::path::PathBuf::from("/home/class"));
    let text = text_of(FIRST_VINE).replace("first-vine", "ours").replace("First Vine", "Ours");
    files.write(class.join("a.ron"), &text);
    files.write(class.join("b.ron"), &text.replace("ours", "other").replace("Ours", "Other"));
    files.write(class.join("c.ron"), "Level(");
    let mut user = player(&files);
    user.open(&class);
    user.assert_sees("c.ron");
    user.click("Ours");
    user.win_with_stored_solution();
    let won = user.app().play().unwrap().editor().own_garden().clone();

    files.write(class.join("a.ron"), &text.replace("\"B3\": Rock", "\"C2\": Rock"));
    user.open(&class);
    user.click("Ours");
    user.assert_sees("This level has changed");
    let record = user.app().record().unwrap();
    assert_eq!((record.stars, &record.fewest, &record.earlier, user.own_plots()), (3, &None, &vec![won], 2));
    assert!(user.app().editor().whole().grid.get(cell("B2")).is_some());
}

#[test]
fn every_level_of_the_campaign_is_shown_and_won_in_the_window() {
    let files = Files::default();
    let mut user = player(&files);
    user.set(|settings| settings.opens_everything = true);
    for level in store::campaign::levels() {
        user.start_level(&level.puzzle().unwrap().id);
        user.win_with_stored_solution();
    }
    assert_eq!(user.app().game.stars() as usize, 3 * store::campaign::levels().len());
    assert!(!user.app().is_enabled(Command::NextLevel));
}

#[test]
fn every_plot_has_a_demo_that_loses_no_sprout() {
    for plot in Plot::all() {
        let trial = sprout_garden::core::sim::Trial::new(sprout_garden::core::demo::demo(plot).unwrap(), None);
        let fates = crate::support::judge(&trial).cases[0].fates;
        assert!(fates.arrived > 0 && fates.lost == 0, "{}: {fates:?}", plot.name());
    }
}

#[test]
fn a_path_may_start_on_a_fixed_plot_and_on_a_failed_run() {
    let files = Files::default();
    let mut user = player(&files);
    user.click("First Vine");
    user.drag("A2 C2");
    assert_eq!(user.app().feedback.notice, None);
    user.run_garden();
    user.drag("C2 D2 E2");
    assert!(matches!(user.run_garden(), AttemptState::Won(..)));
}

#[test]
fn a_players_first_click_shows_a_plots_settings_and_the_second_turns_it() {
    let files = Files::default();
    let mut user = player(&files);
    user.set(|settings| settings.opens_everything = true);
    user.start_level("detour");
    user.place("Fork", "C3");
    user.place("Vine", "B3");
    let before = user.text();
    user.drag("C3");
    user.assert_sees("Which way do sprouts go?");
    assert_eq!(user.text(), before);
    user.drag("C3");
    assert_ne!(user.text(), before);
}

#[test]
fn a_copy_of_a_built_in_level_has_progress_of_its_own_and_enter_leaves_a_won_garden_alone() {
    let files = Files::default();
    let mut user = player(&files);
    user.open(&files.write("copy.ron", &text_of(FIRST_VINE)));
    user.drag("A2 D2");
    user.run_garden();
    user.press("Enter");
    user.assert_sees("Well grown!");
    assert_eq!((user.stars("first-vine"), player(&files).stars("first-vine")), (3, 0));
}

#[test]
fn the_scale_follows_the_setting_as_far_as_the_window_has_room() {
    let files = Files::default();
    let mut user = player(&files);
    user.set(|settings| settings.scale = 1.25);
    assert_eq!(user.harness.ctx.zoom_factor(), 1.25);
    user.harness.set_size(egui::vec2(400.0, 400.0));
    user.settle();
    assert_eq!(user.harness.ctx.zoom_factor(), 1.0);
}

#[test]
fn a_loop_is_shown_after_two_laps_at_the_normal_speed() {
    let mut user = player(&Files::default());
    user.click("First Vine");
    user.drag("A2 C2 C1 B1 B2");
    user.press("T");
    user.wait(5.0);
    assert!(matches!(
        user.app().attempt_state(),
        Some(AttemptState::Failed(sprout_garden::core::sim::Cause::Looping { period: 4, .. }))
    ));
}

#[test]
fn after_a_loss_a_click_on_the_board_goes_on_building() {
    let mut user = player(&Files::default());
    user.click("First Vine");
    user.drag("A2 C2");
    for picks_first in [true, false] {
        let before = user.own_plots();
        assert!(matches!(user.run_garden(), AttemptState::Failed(_)));
        if picks_first {
            user.click("Vine");
        }
        user.drag(if picks_first { "A1" } else { "E1" });
        assert_eq!((user.own_plots(), user.app().attempt_state()), (before + 1, None));
    }
}

#[test]
fn the_music_stops_while_the_window_is_hidden() {
    let mut user = player(&Files::default());
    let source = user.platform.controls().sound.clone().unwrap();
    source.samples(80_000, 8000);
    assert!(!source.is_silent());
    for viewport in user.harness.input_mut().viewports.values_mut() {
        viewport.minimized = Some(true);
    }
    user.step();
    source.samples(80_000, 8000);
    assert!(source.is_silent());
}

#[test]
fn bringing_back_the_best_garden_keeps_the_unfinished_one() {
    let mut user = player(&Files::default());
    user.click("First Vine");
    user.win_with_stored_solution();
    user.click("Reset");
    user.drag("A1 C1");
    let unfinished = user.app().editor().own_garden().clone();
    user.press("Ctrl+B Ctrl+B");
    assert_eq!(user.app().record().unwrap().earlier, [unfinished]);
}
