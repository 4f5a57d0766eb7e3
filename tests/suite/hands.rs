//! Building with one button: carrying, lifting, swapping, and the card of large choices.

use egui::{Event, PointerButton, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use sprout_garden::app::AttemptState;

use crate::{
    playing::player,
    support::{Files, cell},
    user::User,
};

impl User {
    /// Drags a tile of the palette onto a cell.
    pub fn carry(&mut self, tile: &str, to: &str) {
        let from = self.harness.query_all_by_label(tile).next_back().unwrap().rect().center();
        self.hold_and_move(from, self.at(to), 0.0);
    }

    fn hold_and_move(&mut self, from: Pos2, to: Pos2, seconds: f32) {
        self.harness.event(Event::PointerMoved(from));
        let press = Event::PointerButton {
            pos: from,
            button: PointerButton::Primary,
            pressed: true,
            modifiers: Default::default(),
        };
        self.harness.event(press);
        (0..=(seconds * 10.0) as usize).for_each(|_| self.step());
        self.harness.event(Event::PointerMoved(to));
        self.settle();
        self.button(to, PointerButton::Primary, false);
    }

    /// Gives the window all these events in a single frame.
    fn in_one_frame(&mut self, events: &[Event]) {
        self.harness.input_mut().events.extend_from_slice(events);
        self.step();
    }

    fn kinds(&self, cells: &str) -> String {
        let grid = &self.app().editor().painted.grid;
        itertools::join(cells.split(' ').map(|name| grid.get(cell(name)).map_or("-", |plot| plot.name())), " ")
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Default::default() }
}

pub fn in_level(id: &str) -> User {
    let mut user = player(&Files::default());
    user.set(|settings| settings.opens_everything = true);
    user.start_level(id);
    user
}

#[test]
fn a_plot_is_carried_from_the_tray_and_then_moved_swapped_and_dropped_off_the_bed() {
    let mut user = in_level("ripe-and-ready");
    user.carry("Grower", "B2");
    user.drag("B2 C2");
    assert_eq!(user.kinds("B2 C2"), "- FormGrower");
    // A drag from the level's own spring can only be a path.
    user.drag("A2 F2");
    assert_eq!(user.kinds("B2 C2 D2 E2"), "Vine FormGrower Vine Vine");
    user.hold_and_move(user.at("C2"), user.at("E2"), 0.7);
    assert_eq!(user.kinds("B2 C2 D2 E2"), "Vine Vine Vine FormGrower");
    user.hold_and_move(user.at("E2"), user.at("E1"), 0.7);
    assert_eq!(user.kinds("E1 E2"), "Rock FormGrower");
    assert!(user.app().feedback.notice.as_ref().is_some_and(|notice| notice.is_refusal));
    user.hold_and_move(user.at("E2"), user.at("F3") + vec2(0.0, 150.0), 0.7);
    assert_eq!(user.kinds("E2"), "-");
    user.click("Undo");
    assert!(matches!(user.run_garden(), AttemptState::Won(..)));
}

#[test]
fn with_the_vine_in_hand_a_drag_from_a_plot_lays_a_path() {
    let mut user = in_level("ripe-and-ready");
    user.place("Grower", "B2");
    user.click("Vine");
    user.drag("B2 E2");
    assert_eq!(user.kinds("B2 C2 E2"), "FormGrower Vine Vine");
}

#[test]
fn a_designer_carries_plots_too_and_a_swap_keeps_layers_comments_and_cases() {
    let mut user = User::with_level("round-the-rock", "        \"E3\"", "        // The end.\n        \"E3\"");
    let cases = user.app().editor().trial.cases.clone();
    user.carry("Bloomer", "E1");
    assert_eq!(user.kinds("E1"), "ColorBloomer");
    user.drag("E3 D3");
    let text = user.text();
    assert!(text.contains("// The end.\n        \"D3\": Harvest()") && text.matches("The end").count() == 1, "{text}");
    assert!(user.app().editor().own_garden().grid.get(cell("E3")).is_some());
    assert_eq!(user.app().editor().trial.cases, cases);
    assert_eq!(user.undo_steps(), 2);
}

#[test]
fn settings_open_beside_the_plot_at_a_fingers_size_and_clear_of_the_goal() {
    let mut user = in_level("sorting-shed");
    user.carry("Fork", "B2");
    user.assert_sees("Which ones go");
    let goal = user.harness.get_by_label("Case 1").rect();
    for name in ["a star", "any colour", "Ways", "Take it away", "Done"] {
        let rect = user.harness.get_by_label(name).rect();
        assert!(rect.size().min_elem() >= 44.0 && rect.left() > goal.right(), "{name}: {rect:?}");
        assert!(rect.distance_to_pos(user.at("B2")) < 340.0, "{name}: {rect:?}");
    }
    user.click("a star");
    user.click("any colour");
    user.click("Ways");
    user.click("Stars: down");
    assert!(user.text().contains("routes: [(when: (shape: Star), to: Down)]"), "{}", user.text());
    user.click("Take it away");
    assert_eq!(user.own_plots(), 0);
}

#[test]
fn numbers_go_up_and_down_with_plus_and_minus() {
    let mut user = in_level("after-you");
    user.carry("Delay", "B2");
    for name in ["Ticks: one more", "Ticks: one more", "Ticks: one less"] {
        user.click(name);
    }
    assert!(user.text().contains("Delay(ticks: 2)"), "{}", user.text());
}

#[test]
fn a_burrow_is_entered_and_left_with_single_taps() {
    let mut user = in_level("borrowed-burrow");
    user.carry("Rabbit hole", "B1");
    user.click("Look inside");
    user.assert_sees("In the burrow “makeover”");
    user.click("‹ Back up");
    assert!(user.app().editor().trail.is_empty());
}

#[test]
fn a_quick_drag_from_the_tray_plants_however_it_falls_into_frames() {
    let mut user = in_level("ripe-and-ready");
    for is_watching in [false, true] {
        for first_frame in 1..=5 {
            if is_watching {
                user.run_garden();
            }
            let from = user.harness.query_all_by_label("Grower").next_back().unwrap().rect().center();
            let (to, beyond) = (user.at("C2"), user.at("E2"));
            let moved = Event::PointerMoved;
            let events = [moved(from), button(from, true), moved(to), button(to, false), moved(beyond)];
            user.in_one_frame(&events[..first_frame]);
            user.in_one_frame(&events[first_frame..]);
            user.settle();
            assert_eq!(user.kinds("C2 E2"), "FormGrower -", "{first_frame} events in the first frame");
            user.click("Undo");
            user.click("Vine");
        }
    }
}

#[test]
fn the_card_outlasts_a_choice_and_done_leaves_the_bed_under_it_alone() {
    let mut user = in_level("funnel");
    user.carry("Shape stamp", "C3");
    user.click("a star");
    let before = user.text();
    let done = user.harness.get_by_label("Done").rect().center();
    for _ in 0..2 {
        user.in_one_frame(&[Event::PointerMoved(done), button(done, true), button(done, false)]);
        user.step();
    }
    user.settle();
    assert!(!user.sees("Done") && user.app().feedback.notice.is_none());
    assert_eq!((user.text(), user.app().editor().tools.selection), (before, None));
    user.assert_sees("Drag to lay vines");
}
