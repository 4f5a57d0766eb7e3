//! The quick ways to write cases and to mend a level.

use sprout_garden::{
    app::{Action, FileAction},
    core::{document::Variant, level::Level},
};

use crate::{support::cell, user::User};

const RIPEN: &str = r#"Level(format: 1, id: "a", name: "A", size: (width: 5, height: 3),
    plots: {"A2": Spring(), "E2": Harvest()}, cases: [(inputs: {"in": ()}, outputs: {"out": ()})],
    palette: [(plot: Vine(to: Up)), (plot: FormGrower)], hints: ["Hoo!"],
    solution: (plots: {"B2": Vine(to: Right),
    // Ripe.
    "C2": FormGrower,
    "D2": Vine(to: Right)}))"#;

fn level(user: &User) -> Level {
    user.document().level(Variant::Plain).unwrap()
}

#[test]
fn a_row_is_clicked_in_and_named_and_its_orders_are_filled_from_the_solution() {
    let mut user = User::with(RIPEN);
    user.click("Edit Case 1");
    user.click("Row…");
    for sprout in ["blue star", "green circle", "red square", "Take back the last"] {
        user.click(sprout);
    }
    user.press("Escape");
    user.click("Fill the orders from the solution");
    user.fill("Name of the case", "Two");
    let case = r#"(name: "Two", inputs: {"in": (sprouts: [(shape: Star, color: Blue), (shape: Circle, color: Green)], mode: Timed(count: 2, every: 2))}, outputs: {"out": (sequence: [(shape: Circle, color: Blue), (shape: Square, color: Green)], count: 2)})"#;
    assert!(user.text().contains(case), "{}", user.text());
    user.assert_sees("1 · Two");
    user.click("Generate from the solution…");
    user.click("Four random mixes");
    assert!(
        level(&user).parts.cases.len() > 1 && user.app().document().live.winning_score(user.app().editor()).is_some()
    );
}

#[test]
fn misfits_are_mended_by_a_button_and_a_weeded_harvest_leaves_the_cases() {
    let mut user = User::with(
        &RIPEN
            .replace("(plot: FormGrower)]", "], constraints: (max_plots: 2)")
            .replace("\"out\": ()", "\"out\": (), \"gone\": ()"),
    );
    for button in ["Take it out of the cases", "Offer it", "Raise the limit"] {
        user.click(button);
    }
    assert!(user.app().document().live.winning_score(user.app().editor()).is_some());
    user.click("Weeder");
    user.drag("E2");
    assert!(level(&user).output_names().is_empty());
}

#[test]
fn a_rock_is_fixed_and_a_fork_lines_up_with_its_vines() {
    let vines = r#""B2": Vine(to: Down), "B3": Vine(to: Right), "C3": Vine(to: Up), "C2": Vine(to: Right), "D2": Vine(to: Right), "C1": Vine(to: Right)"#;
    let mut user = User::with(&format!("{} solution: (plots: {{{vines}}}))", RIPEN.split("solution:").next().unwrap()));
    user.place("Rock", "A1");
    user.place("Fork", "C2");
    let level = level(&user);
    let ports = level.parts.solution.grid.get(cell("C2")).unwrap().ports();
    assert!(level.fixed.grid.get(cell("A1")).is_some());
    assert_eq!(format!("{:?}", (ports.takes.iter().collect::<Vec<_>>(), ports.gives.iter().count())), "([Down], 2)");
    assert!(ports.gives.iter().all(|side| level.solved().grid.passes(cell("C2"), side)));
}

#[test]
fn a_comment_is_read_and_written_in_the_inspector_as_one_step() {
    let mut user = User::with(RIPEN);
    user.click("Select");
    user.drag("C2");
    assert_eq!(level(&user).parts.solution.grid.get(cell("C2")).unwrap().comments().text(), "Ripe.");
    user.fill("Comment", "First\n*/ second");
    assert!(user.text().contains("// First\n        // */ second\n        \"C2\": FormGrower,"), "{}", user.text());
    assert_eq!(user.undo_steps(), 1);
    assert!(user.text().contains("Ripe."));
}

#[test]
fn cases_palette_entries_and_hints_are_copied_to_another_tab() {
    let mut user = User::with(
        r#"Level(format: 1, id: "b", name: "B", size: (width: 2, height: 1), cases: [(inputs: {"source": (sprouts: [])}, outputs: {"out": ()})])"#,
    );
    let target = user.app().document().id;
    user.act(Action::File(FileAction::Open(user.files.write("a.ron", RIPEN))));
    for (tab, link) in [("Cases", "Copy all cases to…"), ("Palette", "Copy the palette to…"), ("Hints 1", "Copy to…")]
    {
        user.click(tab);
        user.click(link);
        user.click("To “B”");
    }
    user.act(Action::File(FileAction::SwitchTo(target)));
    let level = level(&user);
    assert_eq!(
        (level.parts.cases.len(), level.input_names().len(), level.parts.palette.len(), level.parts.hints.len()),
        (2, 1, 2, 1)
    );
}
