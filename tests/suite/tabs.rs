//! Several documents at once: each keeps what is its own, and nothing is dropped without a question.

use std::path::Path;

use sprout_garden::{
    app::{Action, Command, Dialog, FileAction, Mode, Prefs, Screen, Subject},
    platform::{Picked, Storage},
};

use crate::{
    faults::delays,
    support::{Files, read},
    user::User,
};

/// With the gardens `a`, `b` and `c` open, whose delays are 1, 2 and 3 ticks long.
pub fn three_tabs() -> User {
    let mut user = User::new();
    for (name, ticks) in [("a", 1), ("b", 2), ("c", 3)] {
        user.open(&user.files.write(format!("{name}.ron"), &delays(ticks)));
    }
    user
}

#[test]
fn each_tab_keeps_its_own_history_breakpoints_and_tick() {
    let mut user = three_tabs();
    assert_eq!(user.tabs(), "a b *c");
    for (tab, rock, breakpoint, steps) in [("Tab a", "D1", "A1", "Right"), ("Tab b", "E1", "B1", "Right Right")] {
        user.press("Ctrl+1");
        user.click(tab);
        user.place("Rock", rock);
        user.press("Ctrl+2 End");
        user.drag(breakpoint);
        user.press("B Home");
        user.press(steps);
    }
    let state = |user: &User| {
        (
            user.debugger().breakpoints.cells_in(None).iter().map(ToString::to_string).collect::<String>(),
            user.following().1,
        )
    };
    assert_eq!((user.tabs().as_str(), state(&user)), ("a• *b• c", ("B1".to_owned(), 2)));
    user.press("Ctrl+PageUp");
    assert_eq!((user.app().mode(), state(&user)), (Mode::Debug, ("A1".to_owned(), 1)));
    user.press("Ctrl+Z Ctrl+Shift+Tab");
    assert_eq!((user.tabs().as_str(), state(&user)), ("a b• *c", (String::new(), 0)));
    user.press("Ctrl+Tab Ctrl+Y");
    assert_eq!((user.tabs().as_str(), user.app().feedback.dialog()), ("*a• b• c", None));
}

#[test]
fn each_tab_keeps_its_own_case_and_a_playtest_leaves_its_breakpoints_alone() {
    let mut user = User::with_level("two-tolls", "", "");
    user.click("Debug Case 3");
    user.drag("C3");
    user.press("B Ctrl+N");
    assert_eq!((user.app().case(), user.app().mode()), (0, Mode::Design));
    user.press("Ctrl+PageDown F5 Ctrl+2");
    assert_eq!((user.app().screen, user.debugger().breakpoints.entries.len()), (Screen::Debug(Subject::Playtest), 0));
    user.press("F5 Ctrl+2");
    assert_eq!((user.app().case(), user.debugger().breakpoints.entries.len()), (2, 1));
}

#[test]
fn a_file_is_open_only_once_and_no_tab_may_save_over_another() {
    let mut user = three_tabs();
    user.open(Path::new("a.ron"));
    assert_eq!(user.tabs(), "*a b c");
    user.save_as("b.ron");
    user.assert_sees("is open in a tab");
    assert_eq!(user.files.text("b.ron"), delays(2));
}

#[test]
fn closing_a_tab_asks_only_about_unsaved_work_and_leaves_a_neighbour_on_show() {
    let mut user = three_tabs();
    user.place("Rock", "E1");
    user.click("Tab b");
    user.press("Ctrl+W");
    assert_eq!(user.tabs(), "a *c•");
    user.click("Close a");
    user.click("Close c");
    user.assert_sees("Save c.ron?");
    user.click("Cancel");
    assert_eq!(user.tabs(), "*c•");
    user.press("Ctrl+W Enter");
    assert!(user.app().document().is_pristine() && user.files.text("c.ron").contains("Rock"));
}

#[test]
fn quitting_asks_about_each_unsaved_tab_and_cancel_keeps_them_all() {
    let mut user = three_tabs();
    user.place("Rock", "E1");
    user.click("Tab a");
    user.place("Rock", "E1");
    user.press("Ctrl+Shift+N");
    user.drag("A1");
    for viewport in user.harness.input_mut().viewports.values_mut() {
        viewport.events.push(egui::ViewportEvent::Close);
    }
    user.settle();
    user.assert_sees("Save a.ron?");
    user.click("Don't save");
    user.assert_sees("Save c.ron?");
    user.click("Cancel");
    assert_eq!((user.tabs().as_str(), user.app().has_quit), ("a• b *c• Untitled•", false));

    user.press("Ctrl+Q");
    user.click("Don't save");
    user.press("Enter Enter");
    user.write("new");
    user.press("Enter");
    assert!(user.app().has_quit && user.files.text("c.ron").contains("Rock") && user.files.has("new.garden.ron"));
    let files = user.files.clone();
    drop(user);
    assert_eq!((User::on(&files).tabs().as_str(), files.text("a.ron")), ("a b c *new", delays(1)));
}

#[test]
fn a_tab_in_the_background_follows_its_file() {
    let mut user = three_tabs();
    user.files.write("a.ron", &delays(9));
    user.settle();
    user.click("Tab a");
    assert_eq!((user.tabs().as_str(), user.document()), ("*a b c", read(&delays(9))));
}

#[test]
fn a_file_dialog_shuts_the_window_off_and_answers_to_the_document_that_opened_it() {
    let mut user = User::with(&delays(1));
    user.platform.controls().has_dialogs = true;
    user.press("Ctrl+Shift+S Ctrl+N");
    assert_eq!(user.tabs(), "*open");
    // Only finished background work can still change the tab.
    user.act(Action::Command(Command::NewLevel));
    user.pick("/home/copy.ron");
    assert_eq!((user.files.text("copy.ron"), user.tabs().as_str()), (delays(1), "copy *New level"));

    user.press("Ctrl+Shift+O");
    user.act(Action::Command(Command::NextTab { forwards: true }));
    user.pick("/home/open.ron");
    assert_eq!(user.tabs(), "*copy New level•");
}

#[test]
fn a_dialog_starts_in_a_folder_that_exists_and_one_failure_is_not_for_ever() {
    let files = Files::default();
    let recent = vec![sprout_garden::store::StoredPath("/home/gone/deeper/a.ron".into())];
    let mut user = User::starting(&files, Prefs { recent, ..Prefs::default() }, egui::vec2(1440.0, 900.0));
    user.platform.controls().has_dialogs = true;
    user.press("Ctrl+O");
    assert_eq!(user.platform.controls().dialog.as_ref().unwrap().folder, Path::new("/home"));
    user.platform.controls().answer = Some(Picked::NoDialogs);
    user.settle();
    assert!(matches!(user.app().feedback.dialog(), Some(Dialog::TypePath(_))));
    user.press("Escape Ctrl+O");
    assert!(user.app().picker.is_open());
    user.click("Cancel");
    assert!(!user.app().picker.is_open());
}

#[test]
fn a_name_gets_its_ending_and_a_folder_is_not_a_name() {
    let mut user = User::with_level("detour", "", "");
    user.save_as("Lesson 1.2");
    assert!(user.files.has("Lesson 1.2.level.ron"));
    user.files.0.create_folder(Path::new("class")).unwrap();
    user.save_as("class");
    user.assert_sees("This is a folder.");
    assert!(!user.files.has("class.level.ron"));
}

#[test]
fn a_new_levels_id_follows_its_name_until_it_is_saved_with_one() {
    let mut user = User::with_level("detour", "", "");
    let id = |user: &User| user.document().puzzle().unwrap().id.clone();
    user.fill("Level name", "Bypass");
    assert_eq!(id(&user), "detour");
    user.act(Action::Library(sprout_garden::app::LibraryAction::Name(
        sprout_garden::app::Naming::NewLevel(0),
        "New level".to_owned(),
    )));
    user.fill("Level name", "Red Route");
    let first = id(&user);
    assert!(first.starts_with("red-route-"), "{first}");
    user.press("Ctrl+S");
    user.fill("Level name", "Blue Route");
    assert_eq!(id(&user), first);
}

#[test]
fn a_file_that_arrives_late_takes_no_other_tabs_place() {
    let mut user = User::with(&delays(1));
    let other = user.files.write("other.ron", &delays(2));
    user.harness.state_mut().app.act(Action::File(FileAction::Open(other)));
    user.command(Command::NewGarden);
    assert_eq!(user.tabs(), "open Untitled *other");
}

#[test]
fn a_window_with_many_tabs_comes_to_rest() {
    let mut user = three_tabs();
    user.harness.set_size(egui::vec2(1366.0, 749.0));
    for keys in ["Ctrl+Tab", "Ctrl+N Ctrl+N Ctrl+N Ctrl+N Ctrl+N Ctrl+N Ctrl+N Ctrl+N Ctrl+N", "Ctrl+Tab", "Ctrl+2"] {
        user.press(keys);
        user.wait(3.0);
        assert!(!user.harness.ctx.has_requested_repaint(), "{keys}: {:?}", user.harness.ctx.repaint_causes());
        assert_eq!(user.app().next_frame(), None);
    }
}

#[test]
fn what_is_typed_in_the_same_frame_as_a_switch_stays_in_its_tab() {
    let mut user = three_tabs();
    user.click("Garden name");
    let switch = egui::Event::Key {
        key: egui::Key::PageDown,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::COMMAND,
    };
    user.harness.input_mut().events.extend([egui::Event::Text("x".to_owned()), switch]);
    user.settle();
    assert_eq!(user.tabs(), "*a b x•");
}

#[test]
fn a_tab_that_differs_from_its_file_is_unsaved_even_with_every_edit_undone() {
    let mut user = User::with(&delays(1));
    user.place("Rock", "E1");
    user.change_on_disk(&delays(2));
    user.press("Ctrl+Z Ctrl+W");
    user.assert_sees("Save open.ron?");
}

#[test]
fn tabs_that_do_not_fit_are_in_a_list_and_closing_one_in_the_background_keeps_my_place() {
    let mut user = three_tabs();
    user.click("Tab a");
    user.place("Rock", "E1");
    user.click("Tab c");
    user.click("Close a");
    user.click("Don't save");
    assert_eq!(user.tabs(), "b *c");
    user.press(&["Ctrl+N"; 10].join(" "));
    user.click("All 12 tabs");
    user.click("b");
    assert!(user.tabs().starts_with("*b c"));
}
