//! The window with the keyboards, pointers and screens that people have.

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Vec2, vec2};
use egui_kittest::kittest::Queryable;
use sprout_garden::{
    app::{Command, Mode},
    core::plot::Plot,
};

use crate::{faults::delays, user::User};

impl User {
    fn key(&mut self, key: Key, physical_key: Key, modifiers: Modifiers, pressed: bool) {
        self.harness.event(Event::Key { key, physical_key: Some(physical_key), pressed, repeat: false, modifiers });
        self.settle();
    }

    fn tap(&mut self, key: Key, physical_key: Key, modifiers: Modifiers) {
        self.key(key, physical_key, modifiers, true);
        self.key(key, physical_key, modifiers, false);
    }

    /// The cell that a click on `at` selects, which tells where the board is.
    fn cell_under(&mut self, at: egui::Pos2) -> Option<String> {
        self.press("Escape S");
        self.button(at, PointerButton::Primary, true);
        self.button(at, PointerButton::Primary, false);
        self.app().editor().tools.selection.map(|selection| selection.cursor.to_string())
    }
}

#[test]
fn the_wheel_and_two_fingers_pan_and_with_ctrl_they_zoom() {
    let after = |unit, delta: Vec2, modifiers, probe: &str| {
        let mut user = User::new();
        let at = user.at(probe);
        user.harness.event(Event::PointerMoved(user.at("E3")));
        user.harness.event(Event::MouseWheel {
            unit,
            delta,
            modifiers,
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
        });
        user.wait(1.0);
        user.cell_under(at).unwrap()
    };
    assert_eq!(after(MouseWheelUnit::Point, vec2(0.0, 80.0), Modifiers::NONE, "E4"), "E3");
    assert_eq!(after(MouseWheelUnit::Line, vec2(0.0, 2.0), Modifiers::NONE, "E4"), "E3");
    assert_eq!(after(MouseWheelUnit::Line, vec2(0.0, 4.0), Modifiers::COMMAND, "I3"), "G3");
}

#[test]
fn a_drag_with_space_pans_and_paints_nothing_and_space_alone_still_plants() {
    let mut user = User::new();
    let (blank, probe) = (user.document(), user.at("C4"));
    user.key(Key::Space, Key::Space, Modifiers::NONE, true);
    user.button(user.at("C2"), PointerButton::Primary, true);
    user.harness.event(Event::PointerMoved(probe));
    user.button(probe, PointerButton::Primary, false);
    user.key(Key::Space, Key::Space, Modifiers::NONE, false);
    assert_eq!((user.document(), user.cell_under(probe).unwrap().as_str()), (blank, "C2"));
    user.press("B Space");
    assert_eq!(user.document().garden.plot_count(), 1);
}

#[test]
fn shortcuts_work_on_a_french_and_a_german_keyboard() {
    let mut user = User::new();
    let brush = |user: &User| user.app().editor().tools.brush.clone().unwrap();
    for (typed, position, index) in [(Key::Quote, Key::Num4, 3), (Key::Minus, Key::Num6, 5)] {
        user.tap(typed, position, Modifiers::NONE);
        assert_eq!(brush(&user), Plot::all()[index]);
    }
    user.tap(Key::Num2, Key::Num2, Modifiers::SHIFT);
    assert_eq!(brush(&user), Plot::all()[1]);
    user.tap(Key::Quote, Key::Num3, Modifiers::COMMAND);
    assert_eq!(user.app().mode(), Mode::Play);

    // A French full stop needs Shift.
    let speed = user.app().prefs.speed;
    user.tap(Key::Period, Key::Comma, Modifiers::SHIFT);
    assert_eq!(user.app().prefs.speed, speed + 1);
    let mut user = User::with(&format!("Garden(format: 1, {})", crate::limits::DOUBLING));
    user.harness.state_mut().app.act(sprout_garden::app::Action::Command(Command::Show(Mode::Debug)));
    user.harness.event(Event::Key {
        key: Key::Period,
        physical_key: Some(Key::Comma),
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND | Modifiers::SHIFT,
    });
    user.settle();
    assert!(!user.sees("More than 1,000,000 sprouts"));
}

#[test]
fn whatever_adds_a_field_focuses_it() {
    let mut user = User::with_level("round-the-rock", "", "");
    user.press("Ctrl+A");
    let plots = user.app().editor().whole().plot_count();
    let hints = user.document().puzzle().unwrap().parts.hints.len();
    user.click(&format!("Hints {hints}"));
    user.click("+ Add a hint");
    user.write("Mind the rocks");
    user.press("Backspace");
    assert!(
        user.text().contains("\"Mind the rock\"") && user.app().editor().whole().plot_count() == plots,
        "{}",
        user.text()
    );
    user.click("Level");
    user.scroll_to("Most ticks");
    user.click("Most ticks");
    user.write("42");
    assert!(user.text().contains("max_ticks: 42"));
    user.click("Burrows");
    user.click(&sprout_garden::tr!("subgardens-dig"));
    user.write("cellar");
    assert!(user.text().contains("\"cellar\": ("));
    user.press("Enter Ctrl+2");
    user.click("Breakpoints");
    user.click(&sprout_garden::tr!("breakpoints-add"));
    user.write("B1");
    assert_eq!(user.debugger().breakpoints.cells_in(None), [crate::support::cell("B1")]);
}

#[test]
fn a_match_inside_a_palette_entry_can_be_edited() {
    let level = "Level(format: 1, id: \"a\", name: \"A\", size: (width: 3, height: 1), palette: [(plot: Fork(from: Left, routes: [(when: (color: Red), to: Up)], otherwise: Right))])";
    let mut user = User::with(level);
    user.click("Palette");
    user.click(&sprout_garden::tr!("level-palette.settings", name = "Fork"));
    user.harness.get_by_label_contains("When: ").click();
    user.settle();
    user.click("blue");
    user.click("star");
    assert!(user.text().contains("when: (shape: Star, color: Blue)"), "{}", user.text());
    user.assert_sees(&sprout_garden::tr!("level-palette.tunable"));
}

#[test]
fn the_whole_file_menu_is_in_view() {
    let mut user = User::with(&delays(1));
    user.harness.set_size(vec2(1366.0, 700.0));
    user.settle();
    user.click("File");
    user.click("Quit");
    assert!(user.app().has_quit);
}

#[test]
fn a_very_long_hint_covers_no_control() {
    let mut user = User::with_level("round-the-rock", "Vines turn corners.", &"Hoo hoo. ".repeat(400));
    user.harness.set_size(vec2(1024.0, 640.0));
    user.press("F5 H");
    let bubble = user.harness.get_by_label_contains("Hoo hoo.").rect();
    assert!(bubble.bottom() < 260.0, "{bubble}");
}

#[test]
fn the_licences_are_under_help() {
    let mut user = User::new();
    user.click("Help");
    user.click("Licences");
    user.assert_sees("SIL Open Font License");
}

#[test]
fn the_notices_name_every_library_that_the_program_depends_on() {
    let (manifest, notices) = (crate::support::text_of("Cargo.toml"), crate::support::text_of("assets/NOTICES.txt"));
    let sections = manifest
        .split("\n[")
        .filter(|section| section.lines().next().unwrap().ends_with("dependencies]") && !section.starts_with("dev-"));
    let libraries: Vec<&str> = sections
        .flat_map(|section| section.lines().skip(1))
        .filter_map(|line| Some(line.split_once(" = ")?.0))
        .collect();
    assert!(libraries.len() > 30);
    for library in libraries {
        assert!(notices.contains(&format!("\n  {library} ")), "`{library}` is missing. Run scripts/notices.");
    }
}

#[test]
fn a_list_in_a_dialog_is_on_top_each_time_that_it_opens() {
    let mut user = User::new();
    for look in ["Light", "Dark", "Light"] {
        user.press("Ctrl+Comma");
        let pos = user.harness.query_all_by_label("Look").last().unwrap().rect().center();
        // A tap on a touchpad goes down and up within one frame.
        let tap = [true, false].map(|pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        user.harness.input_mut().events.extend([Event::PointerMoved(pos)].into_iter().chain(tap));
        user.settle();
        user.click(look);
        assert_eq!(format!("{:?}", user.harness.ctx.theme()), look);
        user.click("Close");
    }
}
