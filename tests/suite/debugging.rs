//! Debug mode: from a failed case to its cause, and the panes on the way.

use itertools::Itertools;
use proptest::prelude::*;
use sprout_garden::{
    app::debug::Component,
    core::{
        recording::{BreakSearch, Breakpoint, Lanes, Recording, Waypoint},
        sim::{MAIN, StepAction, Trial},
        slices::to_end,
        sprout::{Color, Match},
    },
};

use crate::{
    generate::{Dice, config, gardens},
    support::{all_steps, cell},
    user::User,
};

impl User {
    /// The cell of the selected sprout at the tick on show.
    fn cell_in_focus(&self) -> String {
        self.debugger().focus().unwrap().lineage.at(self.debugger().playback.tick()).unwrap().cell().to_string()
    }

    fn column(&self, key: &str) -> Vec<String> {
        self.debugger()
            .panes
            .table()
            .unwrap()
            .rows()
            .map(|thing| thing.component(key).map(|(component, _)| Component::words(&component)).unwrap_or_default())
            .collect()
    }
}

#[test]
fn one_click_leads_from_a_failed_case_to_each_kind_of_cause() {
    for (level, old, new, sentence, at) in [
        ("weeding", "\"D2\": Vine(to: Down)", "\"D2\": Vine(to: Left)", "the rock at C2 is in the way", "D2"),
        ("weeding", "\"B1\": Vine(to: Right)", "\"B1\": Gate(when: (shape: Star))", "wants 2 and got 0", "B1"),
        (
            "weeding",
            "\"C3\": Gate(when: (shape: Square))",
            "\"C3\": FormImprinter(shape: Square)",
            "one too many",
            "A3",
        ),
        ("two-tolls", "\"C3\": Splitter(from: Left, to: [Up, Down])", "\"C3\": Vine(to: Up)", "stranded at E3", "E3"),
        (
            "no-way-back",
            "\"E4\": Gate(when: (shape: Star), blocked: Bounce)",
            "\"E4\": Gate(when: (shape: Star))",
            "none may wilt",
            "E4",
        ),
        ("laps", "\"C2\": Counter", "\"C2\": FormGrower", "repeats itself every 24 ticks", "D2"),
    ] {
        let mut user = User::with_level(level, old, new);
        user.click("Debug Case 1");
        user.assert_sees(sentence);
        assert_eq!(user.cell_in_focus(), at, "{level}");
    }
}

#[test]
fn a_wrong_colour_is_traced_through_a_graft_to_the_plot_that_set_it() {
    let mut user = User::with_level("two-tolls", "from: [Down, Up]", "from: [Up, Down]");
    user.click("Debug Case 5");
    assert_eq!(user.cell_in_focus(), "G3");
    user.click("Where did it get that shape?");
    assert_eq!((user.following(), user.cell_in_focus().as_str()), ((Some(2), 4), "D2"));
    user.press("Up Up Up");
    assert_eq!(user.following(), (Some(1), 2));
    user.press("Down");
    assert_eq!(user.following(), (Some(2), 2));
}

#[test]
fn a_fault_deep_in_a_recursion_is_one_click_away_and_the_calls_unwind() {
    let mut user = User::with_level("mirror-pool", "\"B1\": Harvest(name: \"shallow\"),", "");
    user.click("Debug Case 4");
    assert_eq!((user.debugger().playback.stack().len(), user.cell_in_focus().as_str()), (4, "B2"));
    user.assert_sees("Sprout 1 fell off at B2 on tick 2: there is nothing above it.");
    user.press("O");
    assert_eq!((user.debugger().playback.stack().len(), user.cell_in_focus().as_str()), (3, "D2"));
    user.press("I");
    assert_eq!((user.debugger().playback.stack().len(), user.following()), (4, (Some(1), 0)));
    user.assert_sees("“pool” from D2: red circle with a count of 5 → lost");
}

#[test]
fn a_count_is_traced_into_the_call_that_set_it() {
    let mut user = User::with_level("mirror-pool", "", "");
    user.click("Debug Case 2");
    user.press("End");
    user.drag("E2");
    user.click("a count of 6?");
    assert_eq!((user.debugger().playback.garden_name(), user.cell_in_focus().as_str()), (Some("pool"), "E2"));
}

#[test]
fn the_table_sorts_filters_and_lists_plots_by_their_own_columns() {
    let mut user = User::with_level("head-of-the-line", "", "");
    user.press("Ctrl+2 Right Right Right");
    let ids = user.column("id");
    user.click("Sort by Id");
    user.click("Sort by Id");
    assert!(user.column("id").iter().rev().eq(&ids) && ids.len() > 3);
    user.fill("Filter", "held");
    assert_eq!((user.column("cell"), user.column("status")), (vec!["C3".to_owned()], vec!["held, 1 left".to_owned()]));
    user.fill("Filter", "split");
    let just_split = user.column("id").len();
    user.click("Ended too");
    assert!(user.column("id").len() > just_split);
    user.fill("Filter", "spring");
    user.click("Plots");
    assert_eq!((user.column("given"), user.column("left")), (vec!["4".to_owned()], vec!["2".to_owned()]));
}

#[test]
fn playing_and_continuing_stop_at_a_breakpoint() {
    let mut user = User::with_level("laps", "", "");
    user.press("Ctrl+2");
    user.drag("D1");
    user.press("B Space");
    user.until("the breakpoint", |user| !user.debugger().playback.is_playing());
    assert_eq!(user.following(), (Some(1), 3));
    user.press("C C Shift+C");
    assert_eq!(user.following(), (Some(1), 9));
    user.click("Dashboard");
    user.assert_sees("33 to 33 ticks");
    assert_eq!(user.debugger().panes.statistics().unwrap().at(cell("C2")).unwrap().steps, 6);
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_breakpoint_stops_on_the_same_ticks_forwards_and_backwards(garden in gardens(), seed: u64) {
        let (trial, mut dice) = (Trial::new(garden, None).with_tick_limit(24), Dice::new(seed));
        let (recording, steps) = (Recording::of(trial.engine(), trial.start(0), 24), all_steps(&trial));
        let sample = dice.pick(&steps);
        let breakpoints = [
            Breakpoint { cell: dice.pick(&[None, Some(sample.cell())]), action: dice.pick(&[Some(sample.action), Some(StepAction::Wait)]), ..Default::default() },
            Breakpoint { cell: Some(sample.cell()), value: Match::of_color(Color::Red), ..Default::default() },
            Breakpoint { tick: Some(dice.below(30) as u32), ..Default::default() },
        ];
        let hit_steps = steps.iter().filter(|step| breakpoints.iter().any(|breakpoint| breakpoint.holds(step))).map(|step| step.tick);
        let expected = hit_steps.chain(breakpoints[2].tick.filter(|tick| Some(*tick) <= recording.last_tick())).sorted().dedup().collect_vec();
        let find = |from: u32, forwards| {
            let search = BreakSearch::new(recording.engine(), breakpoints.map(|it| (MAIN, it)).into(), forwards);
            to_end(search.find(&recording, &[Waypoint::at(from, None)], 99, None)).map(|path| path[0].tick)
        };
        let at_zero = find(1, false);
        let forwards = std::iter::successors(at_zero.or_else(|| find(0, true)), |tick| find(*tick, true));
        let backwards = std::iter::successors(find(99, false), |tick| find(*tick, false));
        prop_assert_eq!(&forwards.collect_vec(), &expected);
        prop_assert!(backwards.eq(expected.into_iter().rev()));
    }

    #[test]
    fn every_sprout_has_one_lane_below_its_first_parents(garden in gardens()) {
        let trial = Trial::new(garden, None);
        let recording = Recording::of(trial.engine(), trial.start(0), 24);
        let lanes = Lanes::of(&recording, None);
        prop_assert!(lanes.sprouts().iter().copied().sorted().eq(1..=recording.births()));
        for (lane, &sprout) in lanes.sprouts().iter().enumerate() {
            let above = lanes.sprouts()[..lane].iter().rfind(|other| lanes.depth(**other) < lanes.depth(sprout));
            prop_assert_eq!(above.copied(), recording.birth_of(sprout).unwrap().parents.first().copied());
        }
        let sprout = recording.births().div_ceil(2);
        let family = (1..=recording.births()).filter(|other| recording.ancestry(*other).contains(&sprout) || recording.ancestry(sprout).contains(other));
        prop_assert!(Lanes::of(&recording, Some(sprout)).sprouts().iter().copied().sorted().eq(family));
    }
}

#[test]
fn a_breakpoint_in_a_sub_garden_stops_inside_the_call() {
    let mut user = User::with(&crate::support::text_of("tests/formats/1/two-ways.garden.ron"));
    user.press("Ctrl+2");
    user.click("Breakpoints");
    user.click(&sprout_garden::tr!("breakpoints-add"));
    user.write("B1");
    user.click("Garden to stop in");
    user.click("ripen");
    let place = |user: &User| (user.debugger().playback.garden_name().map(str::to_owned), user.cell_in_focus());
    let inside = (Some("ripen".to_owned()), "B1".to_owned());
    user.press("C");
    assert_eq!(place(&user), inside);
    user.press("T");
    user.until("the breakpoint", |user| !user.debugger().playback.is_playing());
    user.settle();
    assert_eq!(place(&user), inside);
    user.press("O End Shift+C");
    assert_eq!(place(&user), inside);
}

#[test]
fn debug_edits_the_garden_that_it_shows_whichever_design_had_in_view() {
    let (main, inner) =
        (crate::support::row(&["Spring()", "Delay(ticks: 1)", "Harvest()"]), crate::support::row(&["Rock"]));
    let mut user = User::with(&format!("Garden(format: 1, {main}, subgardens: {{\"inner\": ({inner})}})"));
    user.act(sprout_garden::app::Action::Enter("inner".to_owned()));
    user.press("T End");
    user.drag("B1");
    user.click("Edit");
    user.fill("Ticks", "4");
    assert_eq!((user.debugger().playback.last_tick(), user.app().editor().trail.len()), (6, 1));
}
