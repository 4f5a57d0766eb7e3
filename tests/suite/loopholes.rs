//! Wrong gardens that win a level's cases, in `check` and in Design.

use std::fs;

use serde_json::Value;
use sprout_garden::{
    core::{document::Variant, lint, sim::Outcome},
    store,
};

use crate::{
    support::{read, run},
    user::User,
};

/// The only star in the cases is yellow, and nothing else is, so a fork on yellow wins.
const STARS: &str = r#"Level(format: 1, id: "stars", name: "Stars", size: (width: 5, height: 2), hints: ["Hoo!"],
    plots: {"A2": Spring(to: Right), "E1": Harvest(name: "stars"), "E2": Harvest(name: "rest")},
    palette: [(plot: Vine(to: Right)),
        (plot: Fork(from: Left, routes: [(when: (shape: Star), to: Up)], otherwise: Right), stock: 1, tunable: true)],
    cases: [
        (inputs: {"in": (sprouts: [(shape: Star, color: Yellow), (shape: Circle, color: Red), (shape: Square, color: Blue)], mode: Burst(3))},
         outputs: {"stars": (expects: (shape: Star)), "rest": (count: 2)}),
    ],
    par: (plots: 7, ticks: 5),
    solution: (plots: {"B2": Vine(to: Right), "C2": Vine(to: Right), "D1": Vine(to: Right),
        "D2": Fork(from: Left, routes: [(when: (shape: Star), to: Up)], otherwise: Right)}))"#;

fn codes(text: &str) -> Vec<&'static str> {
    lint::check(&read(text)).iter().map(|problem| problem.kind.code()).collect()
}

#[test]
fn check_gives_a_garden_that_wins_and_a_case_that_only_the_solution_wins() {
    let folder = tempfile::tempdir().unwrap();
    let [level, garden] = ["a.ron", "b.ron"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    fs::write(&level, STARS).unwrap();
    let lines: Vec<Value> = serde_json::from_str(&run(&["check", &level, "--json"]).out).unwrap();
    let [line] = &lines[..] else { panic!("{lines:?}") };
    assert!(line["code"] == "loophole" && line["severity"] == "warning");
    assert!(line["message"].as_str().unwrap().ends_with("tells the two apart: one red star."), "{line}");
    fs::write(&garden, line["garden"].as_str().unwrap()).unwrap();
    assert_eq!(run(&["run", &garden, "--level", &level]).status, 0);

    let case = line["case"].as_str().unwrap();
    fs::write(&level, STARS.replace("cases: [", &format!("cases: [{case},"))).unwrap();
    assert_eq!(run(&["run", &garden, "--level", &level]).status, 1);
    assert_eq!(run(&["run", &level]).status, 0);
}

#[test]
fn a_level_whose_cases_are_all_has_no_loophole_and_keeps_saying_so() {
    let text = STARS.replace("cases: [", "cases_are_all: true, cases: [");
    assert_eq!(codes(STARS), ["loophole"]);
    assert!(codes(&store::to_text(&read(&text))).is_empty());
}

#[test]
fn a_designer_debugs_a_loophole_and_closes_it() {
    let mut user = User::with(STARS);
    user.set(|settings| settings.searches = true);
    user.click("Solver");
    user.assert_sees("A wrong garden earns 3 stars.");
    user.assert_sees("Its fork at D2 tests for yellow, and yours for");
    user.click("Debug it");
    assert_eq!((user.app().case(), user.app().document().is_unsaved()), (1, false));
    assert_eq!(user.debugger().playback.root().result().unwrap().outcome, Outcome::Failed);
    user.click("Design");
    user.click("Keep it as “must fail”");
    assert_eq!(codes(&user.text()), ["must-fail-wins", "loophole"]);
    for _ in 0..10 {
        if user.sees("Add that case") {
            user.click("Add that case");
        }
    }
    user.assert_sees("No wrong garden was found");
    assert!(codes(&user.text()).is_empty());
    user.click("Solutions 2");
    user.assert_sees("Loses case 2.");
}

#[test]
fn par_follows_when_the_added_case_is_slower() {
    // Only red stars take the longer way, and the one case has none.
    let text = STARS
        .replace("when: (shape: Star)", "when: (shape: Star, color: Red)")
        .replace("(expects: (shape: Star)), \"rest\": (count: 2)", "(count: 0), \"rest\": (count: 3)")
        .replace("ticks: 5", "ticks: 4");
    let mut user = User::with(&text);
    user.set(|settings| settings.searches = true);
    user.click("Solver");
    let par_ticks = |user: &User| user.document().level(Variant::Plain).unwrap().parts.par.unwrap().ticks;
    assert_eq!(par_ticks(&user), 4);
    for _ in 0..10 {
        if user.sees("Add that case") {
            user.click("Add that case");
        }
    }
    assert_eq!(par_ticks(&user), 5);
    assert!(!codes(&user.text()).contains(&"par-missed"));
}
