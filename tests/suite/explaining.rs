//! Debug's deeper answers: two runs side by side, laps, missed partners, and stops that come back with their file.

use sprout_garden::{
    app::{Action, Command, DebugCommand, FileAction, Mode, debug::DebugAction},
    store::stops::{self, Stops},
};

use crate::{
    support::{Files, cell, text_of},
    user::User,
};

fn debugging(text: &str) -> User {
    let mut user = User::with(text);
    user.command(Command::Show(Mode::Debug));
    user
}

/// Two springs feed `join` at C2. `upper` lies on the upper way, at B1.
fn two_ways(join: &str, upper: &str) -> String {
    let spring = "Spring(feed: (mode: Timed(count: 1, every: 1)))";
    format!(
        r#"Garden(format: 1, size: (width: 4, height: 3), plots: {{
            "A1": {spring}, "B1": {upper}, "C1": Vine(to: Down), "A3": {spring}, "B3": Vine(to: Right), "C3": Vine(to: Up),
            "C2": {join}(from: [Up, Down], to: Right), "D2": Harvest(order: (count: 1))}})"#
    )
}

#[test]
fn a_timing_fault_names_the_partner_and_the_ticks_between_them() {
    for join in ["AndTrellis", "OrTrellis"] {
        let mut user = debugging(&two_ways(join, "Delay(ticks: 2)"));
        let (sentence, partner, tick) = match join {
            "AndTrellis" => ("At C2 it missed sprout 1, which came 2 ticks later.", 1, 5),
            _ => ("At C2 it missed sprout 2, which came 2 ticks earlier.", 2, 3),
        };
        user.assert_sees(sentence);
        user.click(&format!("Go to sprout {partner}"));
        assert_eq!(user.following(), (Some(partner), tick));
    }
}

#[test]
fn sprouts_that_met_have_missed_nobody() {
    let user = debugging(&two_ways("XorTrellis", "Vine(to: Right)"));
    assert!(user.sees("What went wrong?") && !user.sees("it missed") && !user.sees("likeliest"));
}

#[test]
fn a_stranded_sprout_links_to_the_partner_that_never_came() {
    let mut user = debugging(&two_ways("Grafter", "Gate(when: (color: Blue))"));
    user.assert_sees("The likeliest partner is sprout 1, last seen at B1 in tick 1.");
    user.click("Go to sprout 1");
    assert_eq!(user.following(), (Some(1), 1));
}

#[test]
fn a_loop_opens_at_its_first_lap_and_its_laps_fold() {
    let mut user = debugging(
        r#"Garden(format: 1, size: (width: 5, height: 2), plots: {
            "A1": Spring(feed: (mode: Timed(count: 1, every: 1))), "B1": Vine(to: Right), "C1": Vine(to: Right), "D1": Counter, "E1": Vine(to: Down),
            "E2": Vine(to: Left), "D2": Vine(to: Left), "C2": Vine(to: Up), "A2": Harvest()})"#,
    );
    user.act(Action::Debug(DebugAction::ExplainResult));
    assert_eq!(user.following(), (Some(1), 2));
    let rows = |user: &User| user.debugger().focus().unwrap().stretches.len();
    let (folded, laps) = (rows(&user), user.debugger().focus().unwrap().laps[0].count());
    user.click(&format!("Goes round {} more times. Click to unfold.", laps - 1));
    assert!(folded < 12 && rows(&user) > laps && user.following().1 == 8, "{folded} {laps} {}", rows(&user));
    user.click("Fold the laps");
    assert_eq!(rows(&user), folded);
}

const TWO_CASES: &str = r#"Level(format: 1, id: "a", name: "A", size: (width: 4, height: 1),
    plots: {"A1": Spring(), "D1": Harvest()}, palette: [(plot: Vine(to: Up)), (plot: Delay(ticks: 1), tunable: true)],
    cases: [
        (inputs: {"in": (sprouts: [(shape: Circle, color: Red), (shape: Circle, color: Red)], mode: Timed(count: 2, every: 2))}, outputs: {"out": (count: 2)}),
        (name: "Long", inputs: {"in": (sprouts: [(shape: Circle, color: Red), (shape: Circle, color: Blue)], mode: Timed(count: 4, every: 2))}, outputs: {"out": (count: 5)}),
    ],
    gardens: [(name: "Slow", must: Win, plots: {"B1": Vine(to: Right), "C1": Delay(ticks: 1)})],
    solution: (plots: {"B1": Delay(ticks: 1), "C1": Vine(to: Right)}))"#;

#[test]
fn two_cases_two_gardens_and_an_edit_are_compared_on_one_timeline() {
    let mut user = debugging(TWO_CASES);
    let ticks = |user: &User| (user.debugger().playback.tick(), user.debugger().run_beside().unwrap().tick());
    user.click("Compare with…");
    user.click("2 · Long");
    user.click("The runs first differ at tick 2");
    assert_eq!(ticks(&user), (2, 2));
    user.command(Command::Debug(DebugCommand::End { forwards: true }));
    assert_eq!(ticks(&user), (6, 10));
    assert_eq!((user.debugger().panes.lanes_in_view().len(), user.debugger().panes.compared_lanes().len()), (2, 2));

    user.click("Compare with…");
    user.click("Slow");
    user.assert_sees("The runs first differ at tick 1");

    user.change_on_disk(&TWO_CASES.replace(r#""B1": Delay(ticks: 1)"#, r#""B1": Delay(ticks: 3)"#));
    user.until("the edit", |user| user.debugger().has_been_edited());
    user.click("Compare with…");
    user.click("Before the last edit");
    user.assert_sees("The runs first differ at tick 2");
    user.click("Stop comparing");
    assert!(user.debugger().comparison.is_none());
}

#[test]
fn the_case_menu_says_which_cases_are_won() {
    let mut user = debugging(TWO_CASES);
    user.click("Cases");
    user.assert_sees("Case 1 · won");
    user.click("2 · Long · failed");
    assert_eq!(user.app().case(), 1);
}

#[test]
fn the_fault_stays_on_show_inside_a_call_that_goes_well() {
    let mut user = debugging(
        r#"Garden(format: 1, size: (width: 3, height: 1), plots: {
            "A1": Spring(feed: (mode: Timed(count: 1, every: 1))), "B1": RabbitHole(garden: "a", from: Left, to: Right), "C1": Harvest(order: (sequence: [(shape: Star)]))},
            subgardens: {"a": (size: (width: 2, height: 1), plots: {"A1": Spring(), "B1": Harvest()})})"#,
    );
    user.act(Action::Debug(DebugAction::Seek(1)));
    user.command(Command::Debug(DebugCommand::StepInto));
    assert_eq!(user.debugger().playback.stack().len(), 1);
    user.assert_sees("In the main garden: Sprout 1");
    user.click("Go to that fault");
    assert_eq!((user.debugger().playback.stack().len(), user.following()), (0, (Some(1), 2)));
}

#[test]
fn breakpoints_and_bookmarks_come_back_with_their_file_and_hits_show_on_the_timeline() {
    let mut user = debugging(TWO_CASES);
    user.act(Action::Debug(DebugAction::Seek(3)));
    user.command(Command::Debug(DebugCommand::Bookmark));
    user.act(Action::Debug(DebugAction::SelectCell(cell("C1"))));
    user.command(Command::Debug(DebugCommand::Breakpoint));

    let mut next = User::on(&user.files);
    next.act(Action::File(FileAction::Open(user.path())));
    next.command(Command::Show(Mode::Debug));
    assert_eq!(next.debugger().breakpoints.cells_in(None), [cell("C1")]);
    assert_eq!(Vec::from_iter(next.debugger().bookmarks.clone()), [3]);
    let hits: Vec<_> = next.debugger().panes.lanes_in_view().iter().map(|lane| lane.hits.clone()).collect();
    assert_eq!(hits, [[3], [5]]);
}

#[test]
fn stored_breakpoints_of_format_1_open_whole_and_newer_ones_are_left_alone() {
    let sample = text_of("tests/formats/breakpoints-1/garden.ron");
    let (files, garden) = (Files::default(), std::path::Path::new("/home/garden.ron"));
    files.write(stops::path_for(files.0.as_ref(), garden), &sample);
    let Stops { breakpoints, bookmarks } = Stops::load(files.0.as_ref(), garden).unwrap();
    let other = std::path::Path::new("/home/other.ron");
    Stops { breakpoints: breakpoints.clone(), bookmarks: bookmarks.clone() }.save(files.0.as_ref(), other).unwrap();
    assert_eq!(files.text(stops::path_for(files.0.as_ref(), other)), sample.trim_end());
    assert_eq!((breakpoints[0].when.cell, breakpoints[1].when.tick), (Some(cell("B1")), Some(2)));
    assert_eq!((breakpoints[1].garden.as_deref(), breakpoints[1].is_on, bookmarks.len()), (Some("ripen"), false, 1));

    let mut user = User::with(TWO_CASES);
    let newer = sample.replace("format: 1", "format: 2");
    let path = user.files.write(stops::path_for(user.files.0.as_ref(), &user.path()), &newer);
    user.command(Command::Show(Mode::Debug));
    user.press("Escape");
    user.command(Command::Debug(DebugCommand::Bookmark));
    assert_eq!((user.debugger().bookmarks.len(), user.files.text(path)), (1, newer));
}
