//! Kinds of fault that users of other editors have met. None may happen here.

use egui::{Event, PointerButton, Role};
use egui_kittest::kittest::Queryable;
use sprout_garden::app::{Action, ClipboardAction, Command, DebugCommand, Dialog, DiskTrouble, Mode, commands};

use crate::{
    support::{Files, cell, read, row, text_of},
    user::User,
};

pub fn sample() -> String {
    text_of("tests/formats/1/everything.level.ron")
}

pub fn delays(ticks: u32) -> String {
    format!("Garden(format: 1, {})", row(&["Spring()", &format!("Delay(ticks: {ticks})"), "Harvest()", "", ""]))
}

impl User {
    pub fn change_on_disk(&mut self, text: &str) {
        self.files.write(self.path(), text);
        self.settle();
    }
}

#[test]
fn a_save_with_a_field_half_typed_or_empty_matches_the_screen() {
    let mut user = User::with(&sample());
    for (field, typed) in [("Level name", ""), ("Id", "ha\"lf"), ("Chapter", ""), ("Par ticks", "1")] {
        user.fill(field, typed);
        user.press("Ctrl+S");
        assert_eq!(user.files.document(user.path()).puzzle(), user.document().puzzle());
    }
    assert!(user.text().contains("name: \"\",") && user.text().contains("par: (plots: 6, ticks: 1)"));
}

#[test]
fn a_save_that_fails_shows_an_error_and_stays_unsaved() {
    let mut user = User::with(&delays(1));
    user.place("Rock", "E1");
    user.save_as("missing/a.ron");
    assert!(matches!(user.app().feedback.dialog(), Some(Dialog::Error(_))) && user.app().document().is_unsaved());
    assert_eq!(user.files.text(user.path()), delays(1));
}

#[test]
fn changing_one_plot_of_a_commented_file_changes_one_line() {
    let mut user = User::with(&sample());
    user.drag("B1");
    user.press("Ctrl+S");
    assert_eq!(
        user.files.text(user.path()),
        sample().replacen("from: Left, to: Right), // given", "from: Up, to: Down), // given", 1)
    );
}

#[test]
fn undoing_selecting_and_scrubbing_leave_the_bytes_alone() {
    let mut user = User::with(&delays(1));
    user.place("Rock", "E1");
    user.press("Ctrl+Z S");
    user.drag("A1 C1");
    user.press("Ctrl+2 Right Right Ctrl+S");
    assert!(!user.app().document().is_unsaved());
    assert_eq!(user.files.text(user.path()), delays(1));
}

#[test]
fn shrinking_says_what_would_go_and_every_state_comes_back_across_a_reload() {
    let mut user = User::with(&delays(1));
    let mut states = vec![user.text()];
    user.place("Rock", "E1");
    states.push(user.text());
    for (edge, by) in [("Top edge", "2"), ("Left edge", "-1")] {
        user.press("Ctrl+R");
        user.fill(edge, by);
        assert_eq!(user.sees("This removes the spring at A3."), by == "-1");
        user.click("Resize");
        states.push(user.text());
    }
    assert_eq!(read(&states[2]).garden.grid.plots().count(), 4);
    user.change_on_disk(&delays(7));
    user.click("Load the file");
    states.push(user.text());
    for (key, states) in [("Ctrl+Z", states.iter().rev().collect::<Vec<_>>()), ("Ctrl+Y", states.iter().collect())] {
        for state in &states[1..] {
            user.press(key);
            assert_eq!(&user.text(), *state);
        }
    }
}

#[test]
fn a_change_on_disk_waits_for_a_drag_and_loses_neither_version() {
    let mut user = User::with(&delays(1));
    user.button(user.at("D1"), PointerButton::Primary, true);
    user.change_on_disk(&delays(7));
    assert_eq!(user.app().document().file.trouble, None);
    user.button(user.at("E1"), PointerButton::Primary, false);
    let mine = user.text();
    assert!(
        matches!(user.app().document().file.trouble, Some(DiskTrouble::Conflict(_)))
            && mine.matches("Vine").count() == 2
    );
    user.press("Ctrl+S");
    user.assert_sees("Replace the file?");
    user.click("Cancel");
    user.click("Keep my edits");
    assert!(user.text() == mine && user.app().document().is_unsaved());
    user.press("Ctrl+Z");
    assert_eq!(user.document(), read(&delays(7)));
}

#[test]
fn a_reload_while_debugging_keeps_the_tick_and_the_selection_and_says_where_runs_part() {
    let mut user = User::with(&delays(3));
    user.press("Ctrl+2 Right Right");
    user.drag("B1");
    user.change_on_disk(&delays(7));
    assert_eq!((user.following(), user.debugger().playback.last_tick()), ((Some(1), 2), 9));
    user.click("The new run differs from tick 4");
    assert_eq!(user.following(), (Some(1), 4));
}

#[test]
fn three_saves_by_another_program_are_three_reloads_and_our_own_saves_are_none() {
    let mut user = User::with(&delays(1));
    for ticks in 2..5 {
        user.change_on_disk(&delays(ticks));
        user.until("the reload", |user| user.document() == read(&delays(ticks)));
    }

    user.place("Rock", "E1");
    user.press("Ctrl+S");
    assert_eq!(user.undo_steps(), 3 + 1);
}

#[test]
fn a_file_that_goes_bad_leaves_the_last_good_version_with_the_error_and_its_line() {
    let mut user = User::with(&delays(1));
    for (text, error) in [
        ("", "The file is empty"),
        ("Garden(\nformat: 1,", "Line 2: The file ends too soon"),
        (&delays(0), "Line 1: 0 is out of range"),
    ] {
        user.change_on_disk(text);
        user.until("the error", |user| user.sees(error));
        assert_eq!(user.document(), read(&delays(1)));
    }
    user.change_on_disk(&delays(1));
    user.until("the error to go", |user| user.app().document().file.trouble.is_none());
}

#[test]
fn shortcuts_typed_into_text_fields_change_neither_grid_nor_tool_nor_tick() {
    let mut user = User::with(&sample());
    user.press("Ctrl+A");
    let state = |user: &User| {
        let (editor, debugger) = (&user.app().document().editor(), user.app().debugger());
        (
            editor.painted.grid.clone(),
            editor.tools.tool,
            editor.tools.brush.clone(),
            user.app().mode(),
            debugger.map(|debugger| debugger.playback.tick()),
        )
    };
    for mode in [Mode::Design, Mode::Debug] {
        user.command(Command::Show(mode));
        let before = state(&user);
        let fields = ["Find a plot", "Level name", "Brief: what the player must do", "Id", "Hint 1"];
        for field in if mode == Mode::Design { &fields[..] } else { &["Filter"] } {
            if *field == "Hint 1" {
                let hints = user.document().puzzle().unwrap().parts.hints.len();
                user.click(&format!("Hints {hints}"));
            }
            let keys = commands::entries()
                .iter()
                .filter(|entry| !entry.command.works_in_fields())
                .flat_map(|entry| &entry.shortcuts);
            let (ends_typing, others): (Vec<&egui::KeyboardShortcut>, Vec<_>) =
                keys.partition(|keys| matches!(keys.logical_key, egui::Key::Enter | egui::Key::Escape));
            for batch in ends_typing.chunks(1).chain([&others[..]]) {
                user.harness
                    .query_all_by_label(field)
                    .find(|node| {
                        matches!(
                            egui_kittest::kittest::NodeT::accesskit_node(node).role(),
                            Role::TextInput | Role::MultilineTextInput
                        )
                    })
                    .unwrap()
                    .focus();
                user.settle();
                let events = batch.iter().map(|keys| Event::Key {
                    key: keys.logical_key,
                    physical_key: None,
                    pressed: true,
                    repeat: false,
                    modifiers: keys.modifiers,
                });
                user.harness.input_mut().events.extend(events.chain([Event::Cut, Event::Paste(delays(1))]));
                user.settle();
                assert!(
                    state(&user) == before && user.app().document().editor().tools.holding.is_none(),
                    "{field}: {batch:?}"
                );
            }
        }
    }
}

#[test]
fn undo_or_reload_under_a_focused_number_field_is_not_written_over() {
    let mut user = User::with(&delays(1));
    user.press("Right Right");
    user.fill("Ticks", "9");
    assert_eq!(user.document(), read(&delays(9)));
    user.command(Command::Undo);
    user.click("Select");
    assert_eq!(user.document(), read(&delays(1)));
    user.click("Ticks");
    user.change_on_disk(&delays(4));
    user.click("Select");
    assert_eq!(user.document(), read(&delays(4)));
}

#[test]
fn plots_are_copied_as_text_into_another_window_with_their_sub_gardens() {
    let mut from = User::with(&sample());
    from.press("Right Right");
    let text = from.copied_by(Action::Command(Command::Copy));

    let mut to = User::new();
    to.harness.event(Event::Paste("hello".to_owned()));
    to.settle();
    to.assert_sees("The clipboard holds no plots");
    to.harness.event(Event::Paste(text));
    to.settle();
    to.drag("C4");
    let garden = to.document().garden;
    assert_eq!((garden.grid.get(cell("C4")).and_then(|plot| plot.callee()), garden.score()), (Some("ripen"), 4));
}

#[test]
fn every_command_runs_in_every_mode_with_nothing_selected_and_is_undone() {
    for way_in in
        [Command::Show(Mode::Design), Command::Show(Mode::Debug), Command::Show(Mode::Play), Command::Playtest]
    {
        let mut user = User::with(&sample());
        for entry in commands::entries().iter().filter(|entry| {
            !matches!(
                entry.command,
                Command::NewGarden | Command::NewLevel | Command::DuplicateFile | Command::CloseTab | Command::Quit
            )
        }) {
            for action in [
                Action::LeaveGame,
                Action::Command(way_in),
                Action::Command(Command::Cancel),
                Action::Command(entry.command),
            ] {
                user.harness.state_mut().app.act(action);
            }
            user.step();
            user.step();
            user.harness.state_mut().app.act(Action::CloseDialog);
        }
        user.act(Action::LeaveGame);
        user.undo_steps();
        assert_eq!(user.text(), sample());
    }
}

#[test]
fn strokes_moves_and_pastes_stop_at_every_edge() {
    let mut user = User::new();
    let blank = user.document();
    for (corner, out) in [("A1", egui::vec2(-90.0, -90.0)), ("J6", egui::vec2(90.0, 90.0))] {
        user.button(user.at(corner), PointerButton::Primary, true);
        user.button(user.at(corner) + out, PointerButton::Primary, false);
    }
    let corners = user.document();
    assert_eq!(corners.garden.grid.plots().count(), 2);
    user.press("Ctrl+A Alt+Left Alt+Up Alt+Right Alt+Down");
    user.assert_sees("That would reach off the grid.");
    user.act(Action::Clipboard(ClipboardAction::Paste(delays(1))));
    user.drag("J6");
    assert_eq!(user.document(), corners);
    assert_eq!((user.undo_steps(), user.document()), (2, blank));
}

#[test]
fn four_turns_or_two_mirrors_of_a_selection_give_the_original() {
    let mut user = User::with_level("two-baskets", "", "");
    let original = user.document();
    user.press("S");
    user.drag("A1 C3");
    user.press("R");
    assert!(user.text().contains("\"B2\": Fork(from: Up, routes: [(when: (color: Red), to: Down)], otherwise: Right)"));
    for keys in ["R R R", "X X", "Y Y", "R Shift+R"] {
        user.press(keys);
        assert_eq!(user.document(), original);
    }
}

#[test]
fn rabbit_holes_follow_a_rename_and_are_flagged_after_a_delete() {
    let mut user = User::with_level("mirror-pool", "", "");
    user.click("Burrows 1");
    user.fill("Burrow name", "pond");
    assert_eq!((user.text().matches("\"pond\"").count(), user.text().matches("\"pool\"").count()), (4, 0));
    user.click("Remove pond");
    user.click("Cases");
    user.assert_sees("there is no burrow called “pond”");
    user.press("Ctrl+S");
    assert_eq!(user.files.document(user.path()), user.document());
}

#[test]
fn a_doubling_loop_towards_a_breakpoint_that_never_fires_can_be_stopped() {
    let mut user = User::with(&format!("Garden(format: 1, {})", crate::limits::DOUBLING));
    user.press("Ctrl+2");
    user.assert_sees("More than 1,000,000 sprouts were alive at once.");
    user.button(user.at("D1"), PointerButton::Secondary, true);
    user.button(user.at("D1"), PointerButton::Secondary, false);
    let app = &mut user.harness.state_mut().app;
    app.act(Action::Command(Command::Debug(DebugCommand::Continue { forwards: true })));
    assert!(app.is_enabled(Command::Stop));
    app.act(Action::Command(Command::Stop));
    assert_eq!(app.progress(), None);
    user.settle();
    assert_eq!(user.following().1, 0);
}

#[test]
fn a_path_in_any_script_opens_saves_and_reloads() {
    let mut user = User::with(&sample());
    user.files.write("Rütti 庭/note.txt", "");
    let path = user.save_as("Rütti 庭/é.level.ron");
    user.assert_sees("é.level.ron · saved");
    user.files.write(&path, &sample().replace("Rütti 庭", "はじめの芽"));
    user.until("the reload", |user| user.document().name == "はじめの芽");
}

#[test]
fn an_idle_window_does_not_repaint() {
    let mut user = User::with(&sample());
    for keys in ["Ctrl+1", "Ctrl+2", "Ctrl+3", "F5"] {
        user.press(keys);
        // Hoot stirs once when nothing has happened for a while.
        user.wait(if keys == "F5" { 48.0 } else { 2.0 });
        assert!(
            !user.harness.ctx.has_requested_repaint() && user.app().next_frame().is_none(),
            "{:?}",
            user.harness.ctx.repaint_causes()
        );
    }
}

#[test]
fn recovered_work_does_not_replace_a_file_that_has_changed_since() {
    let mut user = User::with(&delays(1));
    let files: Files = user.files.clone();
    user.place("Rock", "E1");
    user.wait(2.0);
    files.write(user.path(), &delays(2));
    drop(user);
    // The conflict is still known after a second crash.
    User::on(&files).wait(2.0);
    let mut user = User::on(&files);
    user.assert_sees("The file changed on disk");
    user.press("Ctrl+S");
    assert!(matches!(user.app().feedback.dialog(), Some(Dialog::Replace(..))) && user.text().contains("Rock"));
    assert_eq!(user.files.text(user.path()), delays(2));
}

#[test]
fn keys_go_to_an_open_popup_and_not_to_the_grid() {
    let mut user = User::with(&sample());
    user.click("Generate from the solution…");
    user.press("W");
    user.assert_sees("All shapes");
    user.press("Escape");
    assert!(!user.sees("All shapes") && user.app().document().editor().tools.tool == Default::default());
}
