//! Thousands of seeded, random actions and input events, across all three modes.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, accesskit};
use egui_kittest::kittest::{NodeT, Queryable};
use sprout_garden::{
    app::{Action, Command, PlayAction, commands},
    core::document::Variant,
    store,
};

use crate::{generate::Dice, support::text_of, user::User};

fn somewhere(user: &User, dice: &mut Dice) -> Pos2 {
    let controls: Vec<_> =
        user.harness.query_all_by(|node| node.data().supports_action(accesskit::Action::Click)).collect();
    let board = user.harness.query_by_label("Garden grid").map(|board| board.rect().scale_from_center(0.8));
    match (dice.below(5), board) {
        (0 | 1, _) if !controls.is_empty() => {
            let node = &controls[dice.below(controls.len())];
            if node.accesskit_node().bounding_box().is_some() { node.rect().center() } else { Pos2::ZERO }
        }
        (2 | 3, Some(board)) => board.lerp_inside([dice.below(100) as f32 / 100.0, dice.below(100) as f32 / 100.0]),
        _ => Pos2::new(dice.below(1500) as f32 - 30.0, dice.below(1560) as f32 - 30.0),
    }
}

fn play_up(user: &mut User, dice: &mut Dice) {
    let (pos, modifiers) =
        (somewhere(user, dice), dice.pick(&[Modifiers::NONE, Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT]));
    let button =
        dice.pick(&[PointerButton::Primary, PointerButton::Primary, PointerButton::Primary, PointerButton::Secondary]);
    let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
    let key = |key| {
        [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }).to_vec()
    };
    let entry = &commands::entries()[dice.below(commands::entries().len())];
    let events = match dice.below(16) {
        0..=5 => vec![Event::PointerMoved(pos), press(pos, true), press(pos, false)],
        6 | 7 => {
            let to = somewhere(user, dice);
            vec![Event::PointerMoved(pos), press(pos, true), Event::PointerMoved(to), press(to, false)]
        }
        8 => key(dice.pick(Key::ALL)),
        9 => key(dice.pick(&[Key::Escape, Key::Enter, Key::Tab, Key::Num1, Key::Num2, Key::Num3])),
        10 => vec![Event::Text(dice.pick(&["0", "7", "300", "a\"b", "庭", " ", "in"]).to_owned())],
        11 => vec![
            Event::Paste(if dice.below(4) == 0 { "junk".to_owned() } else { user.text() }),
            Event::Zoom(dice.pick(&[0.5, 1.0, 2.0])),
        ],
        12 if dice.below(6) == 0 => {
            let ways = [
                Action::LeaveGame,
                Action::LeaveGame,
                Action::Play(PlayAction::Sandbox),
                Action::Play(PlayAction::Start(dice.below(56), Variant::Plain)),
            ];
            return user.harness.state_mut().app.act(dice.pick(&ways));
        }
        _ if matches!(entry.command, Command::Quit | Command::Settings) => Vec::new(),
        _ => return user.harness.state_mut().app.act(Action::Command(entry.command)),
    };
    events.into_iter().for_each(|event| user.harness.event(event));
}

fn monkey(seed: u64, file: &str) {
    let text = text_of(file);
    let (mut user, mut dice) = (User::with(&text), Dice::new(seed));
    user.set(|settings| settings.opens_everything = true);
    let mut edits = 0;
    // Each tab's document as it was when the tab was opened.
    let mut originals = std::collections::HashMap::from([(user.app().document().id, user.document())]);
    for round in 1..=1500 {
        let stamp = user.app().editor().stamp;
        play_up(&mut user, &mut dice);
        user.step();
        let app = &mut user.harness.state_mut().app;
        app.has_quit = false;
        if app.feedback.dialog().is_some() && dice.below(4) == 0 {
            app.act(Action::CloseDialog);
        }
        if app.editor().stamp != stamp {
            edits += 1;
            let saved = store::to_text(app.editor().document());
            assert_eq!(
                store::from_text(&saved).map(|read| store::to_text(&read)).as_ref(),
                Ok(&saved),
                "seed {seed}, round {round}"
            );
        }
        for document in app.workspace.documents().filter(|document| document.editor().undo_name().is_none()) {
            let original = originals.entry(document.id).or_insert_with(|| document.editor().document().clone());
            assert_eq!(document.editor().document(), original, "seed {seed}, round {round}");
        }
        if round % 250 == 0 {
            for id in app.workspace.documents().map(|document| document.id).collect::<Vec<_>>() {
                app.act(Action::LeaveGame);
                app.act(Action::File(sprout_garden::app::FileAction::SwitchTo(id)));
                while app.is_enabled(Command::Undo) {
                    app.act(Action::Command(Command::Undo));
                }
            }
        }
    }
    assert!(edits > 30, "{edits}");
}

/// `MONKEY_SEEDS=100` tries more.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("MONKEY_SEEDS").map_or(1, |count| count.parse().unwrap())
}

#[test]
fn a_monkey_cannot_break_a_level() {
    seeds().for_each(|seed| monkey(seed, "tests/formats/1/everything.level.ron"));
}

#[test]
fn a_monkey_cannot_break_a_recursion() {
    seeds().for_each(|seed| monkey(1000 + seed, "levels/8-rabbit-holes/70-all-the-way-down.level.ron"));
}

#[test]
fn every_page_survives_a_window_with_hardly_any_room() {
    let mut user = User::with_level("detour", "", "");
    for size in [egui::vec2(450.0, 280.0), egui::vec2(180.0, 112.0), egui::vec2(1.0, 1.0)] {
        user.harness.set_size(size);
        for keys in ["Ctrl+2", "Ctrl+3", "F2 Escape", "N Escape H", "M Ctrl+Comma Escape", "F5 L", "Ctrl+1"] {
            user.press(keys);
        }
        assert_eq!(user.app().mode(), sprout_garden::app::Mode::Design);
    }
}
