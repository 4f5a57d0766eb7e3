//! Gardens beside the solution: those that a level keeps by name, and those that the solver shows.

use itertools::Itertools;
use sprout_garden::{
    core::{
        document::Variant,
        edit::{Edit, Reframe, Scope},
        fit::End,
        level::Score,
        lint,
        slices::to_end,
        solve::{Effort, Goal, Survey, solve},
    },
    store,
};

use crate::{
    support::{read, text_of},
    user::User,
};

const SAMPLE: &str = "tests/formats/1/named-gardens.level.ron";

/// The way through the fixed delay takes the fewest plots, and each of the two ways round it is faster.
const SLOW_WAY: &str = r#"Level(format: 1, id: "a", name: "A", size: (width: 5, height: 3), hints: ["Hoo!"],
    plots: {"A2": Spring(to: Right), "C2": Delay(ticks: 9), "E2": Harvest()},
    cases: [(inputs: {"in": ()}, outputs: {"out": (expects: (shape: Circle))})], palette: [(plot: Vine(to: Up))],
    par: (plots: 8, ticks: 6),
    solution: (plots: {"B2": Vine(to: Right), "D2": Vine(to: Right)}))"#;

fn codes(text: &str) -> Vec<&'static str> {
    lint::check(&read(text)).iter().map(|problem| problem.kind.code()).collect()
}

#[test]
fn check_reports_a_named_garden_that_stops_holding() {
    let text = text_of(SAMPLE);
    assert_eq!(store::to_text(&read(&text)), text);
    assert!(codes(&text).is_empty());
    assert_eq!(codes(&text.replace("must: Fail", "must: Win")), ["must-win-loses"; 2]);
    assert_eq!(codes(&text.replace("must: Win", "must: Fail")), ["must-fail-wins"]);
    let too_many = text.replacen("gardens: [", &format!("gardens: [{}", "(name: \"a\", must: Fail),".repeat(32)), 1);
    assert!(store::from_text(&too_many).is_err());
}

#[test]
fn named_gardens_follow_the_level_and_leave_with_the_solution() {
    let document = read(&text_of(SAMPLE));
    let wider = Edit::Reframe(Reframe::by_edges(document.garden.grid.size(), [1; 4]).unwrap());
    let edited = [wider, Edit::RenameEnd(End::Output, "out".to_owned(), "basket".to_owned())]
        .iter()
        .fold(document.clone(), |document, edit| edit.apply(&document, &Scope::default()).unwrap());
    assert_eq!(lint::check(&edited), []);
    let shared = store::to_text(&document.without_solution());
    assert!(!shared.contains("gardens:") && !shared.contains("//"), "{shared}");
}

#[test]
fn the_survey_finds_the_trade_offs_and_every_garden_at_par() {
    let level = std::sync::Arc::new(read(SLOW_WAY).level(Variant::Plain).unwrap());
    let effort = Effort::of(u64::MAX);
    let best = to_end(solve(&level, &Goal::Fewest, &effort, &|_| ())).best.unwrap();
    let survey = to_end(Survey::of(&level, best, &effort));
    let scores = survey.trade_offs.iter().map(|it| it.score).collect_vec();
    assert_eq!(scores, [Score { plots: 5, ticks: 13 }, Score { plots: 8, ticks: 6 }]);
    // Above the delay or below it, and then down before the harvest or onto it.
    assert_eq!((survey.at_par.len(), survey.may_have_more), (4, false));
}

#[test]
fn a_designer_browses_the_solvers_gardens_and_keeps_its_proof_while_editing() {
    let mut user = User::with(SLOW_WAY);
    user.set(|settings| settings.searches = true);
    user.click("Solver");
    user.assert_sees("4 different gardens meet par.");
    user.click("Browse");
    let first = user.app().editor().whole().clone();
    user.click("Next");
    user.assert_sees("2 of 4");
    assert_ne!(*user.app().editor().whole(), first);
    user.click("Keep");
    user.click("A garden with 8 plots and 6 ticks");
    user.click("Run");
    assert_eq!(user.debugger().playback.root().result().unwrap().ticks, 6);
    user.click("Design");
    user.click("Back to yours");

    user.set(|settings| settings.searches = false);
    user.click("Weeder");
    user.drag("B2");
    user.assert_sees("5 plots is the fewest possible");
    user.click("Adopt it");
    let names =
        user.document().named_gardens(Variant::Plain).iter().map(|it| format!("{} {:?}", it.name, it.must)).join(", ");
    assert_eq!(names, "Par garden 2 Win, Earlier solution Fail");
}
