//! Seasons and plans as files, and on the command line.

use std::fs;

use serde_json::Value;
use sprout_garden::store::AnyFile;

use super::{MEADOW, ROOM, lawn_text};
use crate::support::{Ran, run, run_in, text_of};

const PLAN: &str = "tests/formats/plan-1/room.plan.ron";
const GUARD: &str = "'B2': Spring(feed: (mode: Continuous(every: 1)), to: Right), 'C2': PebbleGolem(rank: Sling)";

fn json(ran: &Ran) -> Value {
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}{}", ran.out, ran.err))
}

/// Runs the program, with `@/a.ron` standing for a file with this text.
fn run_on(text: &str, line: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), text).unwrap();
    run_in(folder.path(), line)
}

#[test]
fn the_stored_samples_are_won() {
    for arguments in [&[MEADOW][..], &[ROOM], &[PLAN, "--level", ROOM]] {
        let ran = run(&[&["run", "--json"], arguments].concat());
        assert_eq!((ran.status, json(&ran)["outcome"].as_str()), (0, Some("won")), "{arguments:?}");
    }
    assert_eq!(json(&run(&["run", MEADOW, "--waves", "4", "--json"]))["rounds"].as_array().unwrap().len(), 4);
}

#[test]
fn a_lost_season_says_why_and_a_thorny_variant_replaces_fields() {
    let text = lawn_text("", "swarms: [(pest: Slug)], thorny: (leaves: 2)");
    assert_eq!(json(&run_on(&text, "run @/a.ron --json"))["stars"], 2);
    let lost = run_on(&text, "run @/a.ron --thorny");
    assert!(
        lost.status == 1 && lost.out.contains("Leaves") && lost.out.contains("last leaf"),
        "{}{}",
        lost.out,
        lost.err
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let trail = |corners: &str| lawn_text("", "").replace(r#"["A3", "K3"]"#, &corners.replace('\'', "\""));
    let refused = [
        (trail("['A1', 'K3']"), "row"),
        (trail("['K3', 'K3']"), "K3"),
        (trail("['K3']"), "two"),
        (lawn_text("", "floor: {'K3': (growth: Briar)}"), "K3"),
        (lawn_text("'A1': MossGolem(rank: Sling)", ""), "Sling"),
        (lawn_text("", "goals: [(leaves: 1)]"), "`goals` must have 2"),
        (lawn_text("", "waves: 1001"), "1 to 1,000"),
        (lawn_text("", "leaves: 0"), "out of range for `leaves`"),
        (lawn_text("", "solution: [[Cut('A1')]]"), "name"),
        (lawn_text("", "swarms: [(pest: Aphid, count: 100001)]"), "pests"),
        (lawn_text("", "swarms: [(pest: Beatle)]"), "Beetle"),
        (r#"Garden(format: 1, size: (width: 1, height: 1), plots: {"A1": Heartwood})"#.to_owned(), "season"),
    ];
    for (text, word) in refused {
        let error = AnyFile::parse(&text).unwrap_err().to_string();
        assert!(error.contains(word), "{error}");
    }
}

#[test]
fn comments_are_kept_wherever_they_stand() {
    let fields = "// one\nfloor: {\n// two\n'a1': (height: 1)}, // three\ngoals: [(leaves: 1), (leaves: 2)], \
        solution: [[\n// four\nRegrow, CallEarly // five\n]], // six\nwaves: 1";
    let written = AnyFile::parse(&lawn_text("", fields)).unwrap().text().unwrap();
    assert!(["one", "two", "three", "four", "five", "six"].iter().all(|word| written.contains(word)), "{written}");
    assert_eq!(AnyFile::parse(&written).unwrap().text().unwrap(), written);
}

#[test]
fn check_lists_what_is_wrong_with_a_season() {
    let codes = |text: String| {
        let problems = json(&run_on(&text, "check @/a.ron --json"));
        let codes = problems.as_array().unwrap().iter().map(|problem| problem["code"].as_str().unwrap().to_owned());
        codes.filter(|code| code != "no-hints").collect::<Vec<_>>()
    };
    let losing = "swarms: [(pest: Queen, count: 2)], solution: [[Regrow]]";
    assert_eq!(codes(lawn_text("", losing)), ["refused-move", "solution-loses"]);
    assert_eq!(
        codes(lawn_text(&format!("{GUARD}, 'A5': MossGolem()"), "swarms: [(pest: Beetle)]")),
        ["won-empty", "idle-golem"]
    );
    let hole = "'A1': RabbitHole(garden: 'no', from: Left, to: Right)";
    assert_eq!(codes(lawn_text(hole, "")), ["hole-to-nowhere", "won-empty"]);
    let second = "palette: [(plot: Heartwood)], solution: [[Place(at: 'A1', plot: Heartwood)]]";
    assert_eq!(codes(lawn_text("", second)), ["refused-move", "won-empty"]);
    assert_eq!(codes(lawn_text("'A1': Heartwood", "")), ["not-one-heartwood"]);
    assert_eq!(codes(lawn_text("", "").replace(r#""K3"]"#, r#""J3"]"#)), ["trail-ends-elsewhere"]);
    let flood: String = ('A'..='K')
        .map(|x| {
            format!("'{x}1': Spring(name: '{x}', feed: (mode: Burst(100000)), to: Down), '{x}2': Delay(ticks: 9), ")
        })
        .collect();
    assert_eq!(codes(lawn_text(&flood, "min_ticks: 5")), ["wave-over-limit"]);
    assert_eq!(codes(text_of(MEADOW)), [""; 0]);
}

#[test]
fn a_season_is_shared_solved_drawn_handed_out_and_marked() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let succeed = |line: &str| {
        let ran = run_in(folder.path(), line);
        assert_eq!(ran.status, 0, "{line}\n{}{}", ran.out, ran.err);
        ran
    };
    fs::create_dir(path("pack")).unwrap();
    let fields = "swarms: [(pest: Slug, count: 5)], palette: [(plot: PebbleGolem())], solution: [[Place(at: 'C2', plot: PebbleGolem()), Raise(at: 'C2', to: Grown)]]";
    fs::write(
        path("pack/lawn.ron"),
        lawn_text(
            "'B2': Spring(feed: (sprouts: [(shape: Star, color: Red)], mode: Continuous(every: 1)), to: Right)",
            fields,
        ),
    )
    .unwrap();
    fs::write(path("pack/pack.ron"), r#"Pack(format: 1, id: "p", name: "P", chapters: [(levels: ["lawn.ron"])])"#)
        .unwrap();

    let code = succeed("share @/pack/lawn.ron").out;
    succeed(&format!("import {} --out @/copy.ron", code.trim()));
    assert_eq!(json(&succeed("solve @/copy.ron --afresh --out @/found.ron --json"))["result"], "found");
    succeed("run @/found.ron --level @/pack/lawn.ron");
    succeed("render @/pack/lawn.ron --out @/wave.gif");
    assert!(fs::read(path("wave.gif")).unwrap().starts_with(b"GIF"));

    succeed("hand-out @/pack --out @/handout.ron");
    let handout = fs::read_to_string(path("handout.ron")).unwrap();
    assert!(handout.contains("Slug") && !handout.contains("solution"));
    let rounds = r#"[[Place(at: "C2", plot: PebbleGolem())]]"#;
    let hand_in = format!(
        r#"HandIn(format: 1, player: "Ada", pack: "p", plans: {{"lawn": (difficulty: Gentle, rounds: {rounds})}})"#
    );
    fs::write(path("ada.ron"), hand_in).unwrap();
    let marks = succeed("mark @/pack @/ada.ron --csv").out;
    assert!(marks.contains("Ada,lawn,won") && marks.to_lowercase().contains("gentle"), "{marks}");
}

#[test]
fn a_variant_with_the_usual_goals_is_saved_with_them() {
    let text = lawn_text("", "goals: [(leaves: 1), (leaves: 2)], thorny: ()");
    let AnyFile::Season(mut document) = AnyFile::parse(&text).unwrap() else { panic!("not a season") };
    std::sync::Arc::make_mut(document.thorny.as_mut().unwrap()).goals.clear();
    let written = AnyFile::Season(document).text().unwrap();
    let AnyFile::Season(read) = AnyFile::parse(&written).unwrap() else { panic!("not a season") };
    assert_eq!(read.thorny.unwrap().goals().map(|goal| goal.leaves), [6, 10]);
}
