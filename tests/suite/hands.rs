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

    fn kinds(&self, cells: &str) -> String {
        let grid = &self.app().editor().painted.grid;
        itertools::join(cells.split(' ').map(|name| grid.get(cell(name)).map_or("-", |plot| plot.name())), " ")
    }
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
    for name in ["a star", "any colour", "Ways", "Weed it", "Done"] {
        let rect = user.harness.get_by_label(name).rect();
        assert!(rect.size().min_elem() >= 44.0 && rect.left() > goal.right(), "{name}: {rect:?}");
        assert!(rect.distance_to_pos(user.at("B2")) < 340.0, "{name}: {rect:?}");
    }
    user.click("a star");
    user.click("any colour");
    user.click("Ways");
    user.click("Stars: down");
    assert!(user.text().contains("routes: [(when: (shape: Star), to: Down)]"), "{}", user.text());
    user.click("Weed it");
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
