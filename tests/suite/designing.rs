//! Design mode, by clicks and keys.

use egui::{Event, PointerButton};
use itertools::Itertools;
use sprout_garden::{
    app::{Action, Command, Mode, commands},
    core::{
        document::{Document, Variant},
        fit::Site,
        grid::Grid,
    },
    store, text,
};

use crate::{
    registry::samples,
    support::{cell, project, row, run},
    user::User,
};

#[test]
fn a_three_case_level_with_a_fork_and_a_sub_garden_is_made_from_an_empty_window() {
    let mut user = User::new();
    user.press("Ctrl+N");
    user.fill("Level name", "Parting");
    user.press("Enter");
    user.place("Spring", "A3");
    user.place("Harvest", "C1");
    user.fill("Name", "reds");
    user.press("Enter");
    user.drag("G3");
    user.click("Solution");
    user.place("Fork", "C3");
    user.click("Vine");
    user.drag("A3 G3");
    user.drag("C3 C1");
    user.place("Grower", "E3");
    user.press("Ctrl+G");
    user.click("Offer what the solution uses");

    user.click("Generate from the solution…");
    user.click("All colours");
    user.assert_sees("Made 4 cases.");
    user.click("Edit Case 4");
    user.scroll_to("Remove case 4");
    user.click("Remove case 4");
    user.click("Take par from the solution");
    user.click("+ Add a hint");
    user.fill("Hint 1", "Hoo! It's a fork.");

    let path = user.save_as("parting");
    let text = store::load_text(&path.with_extension("level.ron")).unwrap();
    for part in ["id: \"parting-", "RabbitHole(garden: \"burrow\"", "\"reds\": (count: 0)", "\"Hoo! It's a fork.\""] {
        assert!(text.contains(part), "no {part} in {text}");
    }
    let ran = run(&["run", path.with_extension("level.ron").to_str().unwrap(), "--json"]);
    assert!(ran.status == 0 && ran.out.contains("\"stars\":3") && ran.out.matches("fates").count() == 3, "{}", ran.out);
}

#[test]
fn the_grid_works_by_keyboard_alone() {
    let mut user = User::new();
    user.press("Right 2 Enter Right 1 Ctrl+Right Ctrl+Down 3 Enter");
    user.assert_sees("Won in 3 ticks.");
    user.press("Ctrl+A Shift+Right Escape Right Shift+Right Shift+Right Shift+Down Alt+Down");
    assert!(user.text().contains("\"C3\": Harvest()"), "{}", user.text());
    user.press("Ctrl+K");
    user.write("trim");
    user.press("Enter");
    assert!(user.text().contains("size: (width: 3, height: 2)"));
}

#[test]
fn a_stroke_is_one_named_step_and_going_back_along_it_takes_it_back() {
    let mut user = User::new();
    let blank = user.document();
    user.drag("A1 D1 B1 B3");
    let cells = user.document().garden.grid.plots().map(|(cell, _)| cell).join(" ");
    assert_eq!((cells.as_str(), user.app().label(Command::Undo).as_str()), ("A1 B1 B2 B3", "Undo: lay a path"));
    user.button(user.at("B2"), PointerButton::Secondary, true);
    user.button(user.at("B3"), PointerButton::Secondary, false);
    assert_eq!(user.document().garden.grid.plots().count(), 2);
    user.press("Ctrl+Z Ctrl+Z");
    assert_eq!(user.document(), blank);
}

#[test]
fn a_double_click_goes_into_a_rabbit_hole_without_turning_it() {
    let mut user = User::with(&store::load_text(&project("tests/formats/1/two-ways.garden.ron")).unwrap());
    let (before, pos) = (user.document(), user.at("D2"));
    let click = [true, false].map(|pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Default::default(),
    });
    user.harness.input_mut().events.extend([&[Event::PointerMoved(pos)][..], &click, &click].concat());
    user.settle();
    assert_eq!((user.app().design.trail.as_slice(), user.document()), (&["ripen".to_owned()][..], before));
    user.click("main garden");
    assert!(user.app().design.trail.is_empty());
}

#[test]
fn every_plot_is_in_the_palette_and_the_inspector_with_its_icon() {
    for plot in sprout_garden::core::plot::Plot::all() {
        assert!(sprout_garden::board::plot_icon(plot.id()).is_some(), "{} has no icon", plot.name());
    }
    let size = sprout_garden::core::cell::Size::clamped(12, 12);
    let plots: Vec<_> = size
        .area()
        .cells()
        .zip(samples().into_iter().step_by(3).chain(sprout_garden::core::plot::Plot::all().to_vec()))
        .collect();
    let mut user = User::with(&store::to_text(&Document::from(sprout_garden::core::garden::Garden::from(
        Grid::with_plots(size, plots.clone()),
    ))));
    for (cell, plot) in plots {
        user.act(Action::Reveal(Site::new(None, cell)));
        user.assert_sees(&format!("{} at {cell}", text::plot_name(&plot)));
        user.assert_sees(&text::plot_short(&plot));
    }
    assert!(!user.app().is_unsaved(), "looking at a plot changed it");
}

#[test]
fn the_inspector_changes_one_setting_of_several_plots_and_swaps_sides_that_would_clash() {
    let plots = ["Check(when: (shape: Star), yes: Up, no: Down)", "Check(when: (shape: Star), yes: Left, no: Right)"];
    let mut user = User::with(&format!("Garden(format: 1, {})", row(&plots)));
    user.press("Ctrl+A");
    user.click("blue");
    assert_eq!(user.text().matches("(shape: Star, color: Blue)").count(), 2);
    assert!(user.text().contains("yes: Left, no: Right"));
    user.press("Escape Right");
    user.click("Then: down");
    assert!(user.text().contains("yes: Down, no: Up"));
}

#[test]
fn the_thorny_variant_keeps_only_what_differs() {
    let mut user = User::with_level("round-the-rock", "", "");
    let plain = user.document().level(Variant::Plain);
    user.click("Thorny variant");
    user.click("Thorny");
    user.click("Most ticks");
    assert!(user.text().contains("thorny: (\n        constraints: (max_ticks: 100),\n    ),"), "{}", user.text());
    assert_eq!(user.document().level(Variant::Plain), plain);
}

#[test]
fn the_levels_pane_duplicates_with_a_new_id_and_renames() {
    let mut user = User::with_level("weeding", "", "");
    user.click("Duplicate");
    assert_eq!(user.document().puzzle.unwrap().id, "weeding-2");
    user.until("the list to follow the folder", |user| user.app().library.files().len() == 2);
    user.settle();
    user.click("Rename…");
    user.write("second");
    user.press("Enter");
    assert!(
        user.folder.join("second.level.ron").exists()
            && user.app().files.path == Some(user.folder.join("second.level.ron"))
    );
}

#[test]
fn every_command_has_a_key_of_its_own_in_each_mode() {
    for mode in [Mode::Design, Mode::Debug, Mode::Play] {
        let entries = commands::entries().iter().filter(|entry| entry.modes.contains(&mode));
        assert!(entries.clone().all(|entry| !entry.shortcuts.is_empty()));
        assert_eq!(entries.flat_map(|entry| entry.shortcuts.clone()).duplicates().collect_vec(), []);
    }
}

#[test]
fn the_overlay_knows_which_side_of_a_trellis_is_late() {
    let mut user = User::with_level("odd-step", "\"B1\": Delay(ticks: 1)", "\"B1\": Vine(to: Right)");
    user.press("O");
    let (survey, trellis) = (user.app().live.survey().unwrap(), user.app().design.ground.grid.get(cell("C1")).unwrap());
    assert_eq!(
        survey.lateness(cell("C1"), trellis.ports().takes.iter()),
        Some((sprout_garden::core::side::Side::Down, 1))
    );
    assert_eq!(survey.at(cell("C2")).map(|traffic| (traffic.first_tick, traffic.steps)), Some((2, 3)));
}
