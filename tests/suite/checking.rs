//! `check` and `solve`, and the same findings in Design.

use std::fs;

use serde_json::Value;
use sprout_garden::core::{document::Variant, level::Score, lint};

use crate::{
    support::{project, read, run},
    user::User,
};

const FIRST: &str = "levels/1-first-shoots/05-first-vine.level.ron";
const DETOUR: &str = r#""B2": Vine(to: Up), "B1": Vine(to: Right), "C1": Vine(to: Down),"#;

fn first(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(fs::read_to_string(project(FIRST)).unwrap(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    })
}

fn with_detour() -> String {
    first(&[("\"B2\": Vine(to: Right),", DETOUR), ("plots: 5, ticks: 4", "plots: 7, ticks: 6")])
}

#[track_caller]
fn assert_codes(text: &str, codes: &[&str]) {
    assert_eq!(lint::check(&read(text)).iter().map(|problem| problem.kind.code()).collect::<Vec<_>>(), codes);
}

#[test]
fn each_problem_is_found_and_a_sound_level_has_none() {
    let (vine, case) = (
        "\"C2\": Vine(to: Right),",
        r#"(inputs: {"in": ()}, outputs: {"out": (expects: (shape: Circle, color: Red))}),"#,
    );
    let sound = first(&[]);
    assert_codes(&sound, &[]);
    assert_codes(&first(&[(case, "")]), &["no-cases"]);
    assert_codes(&format!("{})", sound.split("solution:").next().unwrap()), &["no-solution"]);
    assert_codes(&first(&[(vine, "\"C2\": Counter,")]), &["solution-misfit"]);
    assert_codes(&first(&[(vine, "")]), &["solution-loses", "unvisited-plot", "broken-joint"]);
    assert_codes(&first(&[("plots: 5", "plots: 4")]), &["par-missed"]);
    assert_codes(&first(&[("palette: [", "palette: [(plot: Counter),")]), &["teaches-disproved"]);
    assert_codes(&with_detour(), &["par-beaten"]);
    assert_codes(&first(&[(case, &format!("{case} (),"))]), &["cases-differ"]);
    assert_codes(
        &first(&[(vine, "\"C2\": Vine(to: Right), \"A1\": Vine(to: Right),"), ("plots: 5", "plots: 6")])[..],
        &["unvisited-plot", "broken-joint", "par-beaten"],
    );
    assert_codes(
        &format!("{}par:{}", sound.split("hints:").next().unwrap(), sound.split("par:").nth(1).unwrap()),
        &["no-hints"],
    );

    let has = |text: &str, code: &str| {
        assert!(lint::check(&read(text)).iter().any(|problem| problem.kind.code() == code), "{code}")
    };
    has(&first(&[("\"E2\": Harvest()", "\"A3\": Harvest()"), ("Spring(to: Right)", "Spring(to: Down)")]), "won-empty");
    has(&first(&[("\"in\": ()", "\"in\": (mode: At([20000]))")]), "feed-too-long");
    has(
        &first(&[
            ("\"in\": ()", "\"in\": (mode: Continuous(every: 1))"),
            ("expects: (shape: Circle, color: Red)", "count: 0"),
        ]),
        "order-checks-nothing",
    );
    let hole =
        r#"Garden(format: 1, size: (width: 1, height: 1), plots: {"A1": RabbitHole(garden: "a", from: Left, to: Up)}"#;
    has(&format!("{hole})"), "hole-to-nowhere");
    has(&format!(r#"{hole}, subgardens: {{"a": (size: (width: 1, height: 1))}})"#), "not-one-spring");
}

#[test]
fn check_lists_a_folder_with_codes_cells_and_shared_ids() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    fs::write(folder.path().join("a.ron"), with_detour()).unwrap();
    let warned = run(&["check", path]);
    assert!(warned.status == 0 && warned.out.contains("warning[par-beaten]"), "{}", warned.out);

    fs::write(folder.path().join("b.ron"), first(&[("\"D2\": Vine(to: Right),", "")])).unwrap();
    let ran = run(&["check", path, "--json"]);
    let lines: Vec<Value> = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, lines.iter().filter(|line| line["code"] == "id-twice").count()), (1, 2));
    assert!(
        lines
            .iter()
            .any(|line| line["code"] == "solution-loses" && line["cell"] == "C2" && line["severity"] == "error")
    );
}

#[test]
fn solve_proves_writes_a_garden_that_wins_and_knows_the_impossible() {
    let folder = tempfile::tempdir().unwrap();
    let [level, out] = ["a.ron", "b.ron"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    fs::write(&level, with_detour()).unwrap();
    let found: Value = serde_json::from_str(&run(&["solve", &level, "--json", "--out", &out]).out).unwrap();
    assert!(found["result"] == "optimal" && found["plots"] == 5 && found["ticks"] == 4);
    assert_eq!(run(&["run", &out, "--level", &level]).status, 0);
    for change in [("shape: Circle", "shape: Star"), ("(expects:", "(count: 2, expects:")] {
        fs::write(&level, first(&[change, ("width: 5, height: 3", "width: 30, height: 30")])).unwrap();
        let ran = run(&["solve", &level, "--json"]);
        assert!(ran.status == 1 && ran.out.contains("impossible"));
    }
}

#[test]
fn design_shows_a_shortcut_and_adopts_it() {
    let mut user = User::with(&with_detour());
    user.set(|settings| settings.searches = true);
    user.click("Solver");
    user.assert_sees("5 plots is the fewest possible");
    user.assert_sees("Proved to be needed: vine.");
    user.click("Problems 1");
    user.assert_sees("Par is 7 plots and 6 ticks, but there is a solution with 5 plots and 4 ticks.");
    user.click("Show that solution");
    user.assert_sees("This is not your solution.");
    user.drag("B2");
    user.press("Delete");
    user.assert_sees("Adopt this garden to change it");
    assert!(!user.app().document().is_unsaved());
    user.click("Cases");
    user.assert_sees("4 ticks");
    user.press("Escape");
    user.assert_sees("6 ticks");
    user.click("Solver");
    user.assert_sees("It differs from yours in");
    user.click("Adopt it");
    let old = &user.document().named_gardens(Variant::Plain).to_vec()[..];
    assert!(
        matches!(old, [old] if old.must == sprout_garden::core::named_garden::Must::Win && old.additions.score() == 5),
        "{old:?}"
    );
    user.click("Make it par");
    user.click("Problems");
    user.assert_sees("Nothing is wrong.");
    assert_eq!(user.document().level(Variant::Plain).unwrap().parts.par, Some(Score { plots: 5, ticks: 4 }));
}

#[test]
fn no_plot_is_called_needed_just_because_nothing_could_show_otherwise() {
    let level = |plots: [&str; 3], palette: &str| {
        let case = "(inputs: {\"in\": ()}, outputs: {\"out\": (expects: (shape: Square))})";
        format!(
            "Level(format: 1, id: \"a\", name: \"A\", teaches: [\"FormGrower\"], {}, cases: [{case}], palette: [{palette}])",
            crate::support::row(&plots)
        )
    };
    for (text, words) in [
        (level(["Spring()", "", "Harvest()"], "(plot: FormGrower)"), "Proved to be needed"),
        (level(["Spring()", "FormGrower", "Harvest()"], ""), "there is nothing to prove"),
        (level(["Spring()", "Rock", "Harvest()"], "(plot: FormGrower)"), "has no solution, with the grower or without"),
    ] {
        let mut user = User::with(&text);
        user.set(|settings| settings.searches = true);
        user.click("Solver");
        user.assert_sees(words);
        assert_eq!(user.sees("Proved to be needed"), words.starts_with("Proved"));
    }
}
