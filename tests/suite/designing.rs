//! Design mode, by clicks and keys.

use egui::{Event, PointerButton};
use itertools::Itertools;
use sprout_garden::{
    app::{Action, Command, Mode, commands},
    core::{
        document::{Document, Variant},
        fit::CellAddress,
        grid::Grid,
    },
    store, text,
};

use crate::{
    registry::samples,
    support::{cell, row, text_of},
    user::User,
};

#[test]
fn a_three_case_level_with_a_fork_and_a_sub_garden_is_made_from_an_empty_window() {
    let mut user = User::new();
    user.press("Ctrl+N");
    user.fill("Level name", "Parting");
    user.press("Enter");
    user.place("Spring", "A3");
    user.place("Basket", "C1");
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
    user.click("Palette");
    user.click("Offer what the solution uses");

    user.click("Generate from the solution…");
    user.click("All colours");
    user.assert_sees("Made 4 cases.");
    user.click("Edit Case 4");
    user.scroll_to("Remove case 4");
    user.click("Remove case 4");
    user.click("Level");
    user.click("Take par from the solution");
    user.click("Hints 0");
    user.click("+ Add a hint");
    user.write("Hoo! It's a fork.");

    let path = user.save_as("parting");
    let text = user.files.text(path.with_extension("level.ron"));
    for part in ["id: \"parting-", "RabbitHole(garden: \"burrow\"", "\"reds\": (count: 0)", "\"Hoo! It's a fork.\""] {
        assert!(text.contains(part), "no {part} in {text}");
    }
    let ran = user.files.run(path.with_extension("level.ron"));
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
    let mut user = User::with(&text_of("tests/formats/1/two-ways.garden.ron"));
    let (before, pos) = (user.document(), user.at("D2"));
    let click = [true, false].map(|pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Default::default(),
    });
    user.harness.input_mut().events.extend([&[Event::PointerMoved(pos)][..], &click, &click].concat());
    user.settle();
    assert_eq!((user.app().document().editor().trail.as_slice(), user.document()), (&["ripen".to_owned()][..], before));
    user.click("main garden");
    assert!(user.app().document().editor().trail.is_empty());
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
        user.act(Action::Reveal(CellAddress::new(None, cell)));
        user.assert_sees(&format!("{} at {cell}", text::plot_name(&plot)));
        user.assert_sees(&text::plot_short(&plot));
    }
    assert!(!user.app().document().is_unsaved(), "looking at a plot changed it");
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
    user.click("Pack");
    user.click("More for Weeding");
    user.click("Duplicate");
    assert_eq!(user.document().puzzle().unwrap().id, "weeding-2");
    user.until("the list to follow the folder", |user| user.app().workspace.library.files().count() == 2);
    user.settle();
    user.click("More for Weeding (copy)");
    user.click("Rename the file…");
    user.write("second");
    user.press("Enter");
    assert!(
        user.files.has("second.level.ron") && user.app().document().file.path == Some("/home/second.level.ron".into())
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
    let (survey, trellis) = (
        user.app().document().live.statistics().unwrap(),
        user.app().document().editor().painted.grid.get(cell("C1")).unwrap(),
    );
    assert_eq!(
        survey.lateness(cell("C1"), trellis.ports().takes.iter()),
        Some((sprout_garden::core::side::Side::Down, 1))
    );
    assert_eq!(survey.at(cell("C2")).map(|traffic| (traffic.first_tick, traffic.steps)), Some((2, 3)));
}

#[test]
fn only_where_a_move_by_keys_ends_counts_and_undo_takes_the_selection_back() {
    let mut user = User::with(&text_of("tests/samples/two-springs.level.ron"));
    let before = user.document();
    user.press("S");
    user.drag("C5");
    user.press("Alt+Right Alt+Right Alt+Right");
    let row = user
        .app()
        .editor()
        .whole()
        .grid
        .plots()
        .filter(|(cell, _)| cell.y == 4)
        .map(|(cell, plot)| format!("{cell} {}", plot.name()))
        .join(", ");
    assert_eq!(row, "D5 Gate, E5 Counter, F5 FormGrower");
    let cursor = |user: &User| user.app().editor().tools.selection.unwrap().cursor;
    user.press("Ctrl+Z");
    assert_eq!((user.document(), cursor(&user)), (before, cell("C5")));
    user.press("Ctrl+Y");
    assert_eq!(cursor(&user), cell("F5"));
    user.drag("F5 F4");
    user.press("Ctrl+Z");
    assert_eq!(cursor(&user), cell("F5"));
}

#[test]
fn a_copy_keeps_its_feeds_orders_and_layers() {
    let mut user = User::with(&text_of("tests/samples/paste.level.ron"));
    user.click("Solution");
    user.drag("B3");
    user.press("S");
    user.drag("A3 G3");
    let copied = user.copied_by(Action::Command(Command::Copy));
    user.harness.event(Event::Paste(copied));
    user.settle();
    user.drag("A5");
    let editor = user.app().editor();
    let case = &editor.trial.cases[0];
    assert!(
        case.inputs.len() == 2
            && case.inputs.values().all_equal()
            && case.outputs.len() == 2
            && case.outputs.values().all_equal()
    );
    let layers =
        |row: &str| ["A", "B", "G"].map(|column| editor.draft.plot_at(cell(&format!("{column}{row}"))).unwrap().1);
    assert!(layers("5") == layers("3") && !layers("5").iter().all_equal());
}

#[test]
fn a_path_follows_its_stroke_round_a_loop_and_back_over_itself() {
    let mut user = User::new();
    let headings = |user: &User| {
        user.app()
            .editor()
            .whole()
            .grid
            .plots()
            .map(|(cell, plot)| format!("{cell} {:?}", plot.ports().gives.iter().next().unwrap()))
            .join(", ")
    };
    user.drag("A1 B1 B2 A2 A1");
    assert_eq!(headings(&user), "A1 Right, B1 Down, A2 Up, B2 Left");
    user.press("Ctrl+Z");
    user.drag("A1 C1");
    user.drag("C1 A1");
    assert_eq!(headings(&user), "A1 Left, B1 Left, C1 Left");
    user.drag("A3 C3 A3");
    assert_eq!(user.undo_steps(), 2);
}

#[test]
fn a_stroke_that_is_cancelled_leaves_redo_as_it_was() {
    let mut user = User::new();
    user.drag("A1 C1");
    let drawn = user.document();
    user.press("Ctrl+Z");
    user.button(user.at("E3"), PointerButton::Primary, true);
    user.press("Escape");
    user.button(user.at("E3"), PointerButton::Primary, false);
    user.press("Ctrl+Y");
    assert_eq!(user.document(), drawn);
}

#[test]
fn a_thorny_variant_can_do_without_the_par_that_it_inherits() {
    let mut user = User::with_level("round-the-rock", "", "");
    user.click("Thorny variant");
    user.click("Thorny");
    user.click(&sprout_garden::tr!("level-par.clear"));
    let saved = crate::support::read(&user.text());
    assert_eq!(Variant::ALL.map(|variant| saved.level(variant).unwrap().parts.par.is_some()), [true, false]);
}

#[test]
fn the_inspector_edits_the_sub_garden_in_view() {
    let (one, other) = (row(&["Delay(ticks: 1)", ""]), row(&["", "Delay(ticks: 2)"]));
    let mut user = User::with(&format!(
        "Garden(format: 1, {}, subgardens: {{\"one\": ({one}), \"other\": ({other})}})",
        row(&["Rock"])
    ));
    for name in ["one", "other"] {
        user.harness.state_mut().app.act(Action::GoTo(vec![name.to_owned()]));
        user.command(Command::Edit(sprout_garden::app::EditCommand::SelectAll));
    }
    user.fill("Ticks", "9");
    assert!(user.text().contains("\"A1\": Delay(ticks: 1)") && user.text().contains("\"B1\": Delay(ticks: 9)"));
}

#[test]
fn generated_orders_are_exact_and_replace_no_edit_unasked() {
    let level = format!(
        "Level(format: 1, id: \"a\", name: \"A\", {}, cases: [(inputs: {{\"in\": ()}}, outputs: {{\"out\": ()}})])",
        row(&["Spring()", "Vine(to: Right)", "Harvest()"])
    );
    let mut user = User::with(&level);
    let generate = Action::Generate(sprout_garden::core::edit::Generator::Counts { least: 0, most: 2 });
    user.act(generate.clone());
    assert_eq!(user.app().feedback.dialog(), None, "{}", user.text());
    let counts = |user: &User| {
        user.app().editor().trial.cases.iter().map(|case| case.outputs["out"].wanted(0).max_count).collect_vec()
    };
    assert_eq!(counts(&user), [Some(0), Some(1), Some(2)]);

    user.click("Edit Case 2");
    user.fill("How many", "5");
    let edited = user.document();
    user.act(generate.clone());
    user.click("Keep mine");
    assert_eq!(user.document(), edited);
    user.act(generate);
    user.click("Replace them");
    assert_eq!(user.app().editor().trial.cases[1].outputs["out"].count, 1);
}
