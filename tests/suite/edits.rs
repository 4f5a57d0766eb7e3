//! Edits on documents, without a window.

use std::sync::Arc;

use sprout_garden::{
    core::{
        cell::Area,
        document::{Document, Variant},
        edit::{Actor, CellChange, Draft, Edit, Gesture, History, LevelEdit, LevelList, Reframe, Refusal, Scope},
        fit::{End, Misfit},
        plot::Plot,
        sim::{Outcome, Trial},
    },
    store,
};

use crate::support::{cell, disk, judge, project, read, row};

fn sample() -> Document {
    store::load(&disk(), &project("tests/formats/1/everything.level.ron")).unwrap()
}

fn apply(document: &Document, edit: Edit) -> Document {
    edit.apply(document, &Scope::default()).unwrap()
}

fn is_won(document: &Document, variant: Variant) -> bool {
    judge(&Trial::new(document.runnable(variant), document.level(variant).map(Arc::new))).outcome() == Outcome::Won
}

fn plant(name: &str, at: &str) -> Edit {
    Edit::Plant(vec![CellChange::put(cell(at), Plot::named(name).unwrap().clone())])
}

#[test]
fn a_player_is_held_to_the_levels_rules() {
    let player = |grid: Option<&str>, edit: Edit| {
        edit.apply(&sample(), &Scope { actor: Actor::Player, grid: grid.map(str::to_owned), ..Scope::default() }).err()
    };
    assert_eq!(player(None, plant("Vine", "D2")), None);
    assert!(matches!(player(None, plant("Vine", "F3")), Some(Refusal::Fixed(_))));
    assert!(matches!(player(None, plant("Counter", "D2")), Some(Refusal::Misfit(Misfit::NotInPalette(..)))));
    assert!(matches!(player(None, plant("FormGrower", "D2")), Some(Refusal::Misfit(Misfit::OutOfStock(..)))));
    assert_eq!(player(Some("ripen"), plant("Vine", "B1")), None);
    assert_eq!(player(None, Edit::DeleteGarden("ripen".to_owned())), Some(Refusal::DesignerOnly));
    assert_eq!(player(None, Edit::Rename { name: "Mine".to_owned(), id_follows: false }), Some(Refusal::DesignerOnly));
}

#[test]
fn growing_moves_every_layer_of_both_variants_and_trimming_keeps_them() {
    let grown = apply(&sample(), Edit::Reframe(Reframe::by_edges(sample().garden.grid.size(), [1, 2, 3, 4]).unwrap()));
    assert!(is_won(&grown, Variant::Plain) && is_won(&grown, Variant::Thorny));
    assert!(store::to_text(&grown).contains("// Where it all starts.\n        \"D5\": Spring"));
    let trim = Draft::new(grown.clone(), Scope::default()).trimmed().unwrap();
    assert_eq!(store::to_text(&apply(&grown, Edit::Reframe(trim))), store::to_text(&sample()));
}

#[test]
fn renaming_a_harvest_reaches_every_case_and_both_variants() {
    let renamed = apply(&sample(), Edit::RenameEnd(End::Output, "out".to_owned(), "home".to_owned()));
    assert!(is_won(&renamed, Variant::Plain) && is_won(&renamed, Variant::Thorny));
    assert_eq!(store::to_text(&renamed).matches("\"home\"").count(), 4);
}

#[test]
fn a_comment_moves_with_its_case() {
    let text = store::to_text(&apply(&sample(), Edit::Level(LevelEdit::MoveItem(LevelList::Cases, 1, Some(0)))));
    assert!(text.contains("cases: [\n        /* a row */\n        (inputs: {\"in\": (sprouts:"));
}

#[test]
fn a_rabbit_hole_made_from_a_selection_does_the_same_work() {
    let level = store::campaign::levels()
        .iter()
        .find_map(|level| level.level(Variant::Plain).filter(|level| level.id == "two-tolls"))
        .unwrap();
    let before = Document::from(level.solved());
    let after = apply(&before, Edit::Burrow(Area::between(cell("C2"), cell("E4"))));
    assert!(is_won(&after, Variant::Plain) && after.garden.subgardens.len() == 1);
    assert_eq!(
        Edit::Burrow(Area::between(cell("C2"), cell("C4"))).apply(&before, &Scope::default()),
        Err(Refusal::NoBurrow)
    );
}

#[test]
fn a_sub_garden_that_is_brought_in_never_replaces_another_of_its_name() {
    let other = read(&format!(
        "Garden(format: 1, {}, subgardens: {{\"ripen\": ({})}})",
        row(&["Spring()", "RabbitHole(garden: \"ripen\", from: Left, to: Right)"]),
        row(&["Rock"])
    ));
    let after = apply(&sample(), Edit::Import("lib".to_owned(), other.garden)).garden;
    assert_eq!(after.subgardens.keys().collect::<Vec<_>>(), ["ripen", "ripen 2", "lib"]);
    assert_eq!(after.subgardens["lib"].grid.get(cell("B1")).and_then(Plot::callee), Some("ripen 2"));
}

#[test]
fn a_garden_becomes_a_level_that_it_wins() {
    let twice = read(&format!(
        "Garden(format: 1, {})",
        row(&["Spring()", "Harvest()", "Spring(feed: (mode: Burst(2)))", "Harvest(order: (count: 2))"])
    ));
    assert!(is_won(&apply(&twice, Edit::MakeLevel("id".to_owned())), Variant::Plain));
}

#[test]
fn a_gesture_is_one_step_and_none_if_it_ends_where_it_began() {
    let (start, gesture) = (sample(), Some(Gesture(1)));
    let mut history = History::new(start.clone());
    let first = history.revision();
    for at in ["D2", "E2"] {
        history.record(apply(&start, plant("Rock", at)), at, gesture);
    }
    history.undo();
    assert_eq!((history.revision(), history.undo_label(), history.redo_label()), (first, None, Some(&"E2")));
    history.record(apply(&start, plant("Rock", "D2")), "there", gesture);
    history.record(start, "and back", gesture);
    assert_eq!((history.revision(), history.undo_label()), (first, None));
}
