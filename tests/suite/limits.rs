//! Runs that would never end get their answer.

use std::ops::ControlFlow;

use sprout_garden::core::{
    recording::{Recorder, Recording},
    sim::{CaseResult, Cause, Outcome, Stop, Trial},
};

use crate::support::{all_steps, garden, judge, row};

fn result(fields: &str) -> CaseResult {
    judge(&Trial::new(garden(fields), None)).cases.remove(0)
}

fn hole(garden: impl std::fmt::Display) -> String {
    format!(r#"RabbitHole(garden: "{garden}", from: Left, to: Right)"#)
}

pub const DOUBLING: &str = r#"size: (width: 4, height: 3), plots: {
    "A2": Spring(), "B2": Vine(to: Right), "C2": Splitter(from: Left, to: [Up, Down]),
    "C1": Vine(to: Left), "B1": Vine(to: Down), "C3": Vine(to: Left), "B3": Vine(to: Up), "D1": Harvest()}"#;

#[test]
fn a_doubling_loop_is_stopped() {
    assert_eq!(result(DOUBLING).causes, [Cause::Stopped(Stop::TooManySprouts)]);
}

#[test]
fn a_million_sprouts_may_live_and_one_more_may_not() {
    let mut plots = ["Spring(feed: (mode: Burst(100000)))", "Harvest(order: (count: 100000))"].repeat(10);
    assert_eq!(result(&row(&plots)).outcome, Outcome::Won);
    plots.push("Spring()");
    assert_eq!(result(&row(&plots)).outcome, Outcome::Stopped);
}

#[test]
fn two_to_the_fortieth_calls_are_forty() {
    let doubling = (0..40).map(|depth| {
        format!(r#""{depth}": ({}),"#, row(&["Spring()", &hole(depth + 1), &hole(depth + 1), "Harvest()"]))
    });
    let subgardens = doubling.collect::<String>() + &format!(r#""40": ({})"#, row(&["Spring()", "Harvest()"]));
    let main = row(&["Spring()", &hole(0), "Harvest()"]);
    assert_eq!(result(&format!("{main}, subgardens: {{{subgardens}}}")).outcome, Outcome::Won);
}

/// `count` counts a sprout up to 255 by recursion, so a call is 256 deep less its count. `wrap N` is N deep on top.
fn deep(main: &[&str], wraps: usize) -> CaseResult {
    let count = format!(
        r#""wrap 0": (size: (width: 5, height: 2), plots: {{"B1": Harvest(), "A2": Spring(),
        "B2": Check(when: (min_count: 255), yes: Up, no: Right), "C2": Counter, "D2": {}, "E2": Harvest()}}),"#,
        hole("wrap 0")
    );
    let wrap = |depth| {
        format!(r#""wrap {depth}": ({}),"#, row(&["Spring()", &hole(format!("wrap {}", depth - 1)), "Harvest()"]))
    };
    result(&format!("{}, subgardens: {{{count}{}}}", row(main), (1..=wraps).map(wrap).collect::<String>()))
}

#[test]
fn calls_nest_three_hundred_deep_even_when_remembered() {
    for (wraps, outcome) in [(44, Outcome::Won), (45, Outcome::Stopped)] {
        let wrapped = hole(format!("wrap {wraps}"));
        assert_eq!(deep(&["Spring()", &wrapped, "Harvest()"], wraps).outcome, outcome);
        let after_a_shallow_call =
            ["Spring()", &hole("wrap 0"), "Harvest()", "Spring(to: Right)", &wrapped, "Harvest()"];
        assert_eq!(deep(&after_a_shallow_call, wraps).outcome, outcome);
    }
}

#[test]
fn a_spring_that_never_fills_its_harvest_is_looping() {
    let result =
        result(&row(&["Spring(feed: (mode: Continuous(every: 3)))", "Gate(when: (color: Blue))", "Harvest()"]));
    assert_eq!((result.outcome, result.ticks), (Outcome::Unfinished, 10_000));
    assert!(matches!(result.causes[..], [Cause::Looping { period: 3, .. }, Cause::TooFew { first_wilt: Some(_), .. }]));
}

#[test]
fn a_slow_spring_is_out_of_time_and_not_looping() {
    let result = result(&row(&["Spring(feed: (mode: Timed(count: 9, every: 5000)))", "Harvest(order: (count: 9))"]));
    assert!(matches!(result.causes[..], [Cause::OutOfTime { limit: 10_000, .. }]), "{result:?}");
}

#[test]
fn the_budget_and_the_watch_both_stop_a_run() {
    let trial = Trial::new(garden(&row(&["Spring(feed: (mode: At([500])))", "Harvest()"])), None);
    let outcome = |budget| trial.judge(&mut trial.engine().with_budget(budget)).cases.remove(0);
    assert_eq!(outcome(504).outcome, Outcome::Won);
    assert_eq!(outcome(503).causes[0], Cause::Stopped(Stop::TooMuchWork));
    assert_eq!(outcome(100).ticks, 100);
    let cancelled = trial.judge(&mut trial.engine().with_watch(Box::new(|_| ControlFlow::Break(()))));
    assert_eq!(cancelled.cases[0].causes, [Cause::Stopped(Stop::Cancelled)]);
}

fn long_trial() -> Trial {
    let feed = "Spring(feed: (mode: Timed(count: 90000, every: 1)))";
    let plots =
        [feed, "Splitter(from: Left, to: [Right])", "Delay(ticks: 200)", "Counter", "Harvest(order: (count: 90000))"];
    Trial::new(garden(&row(&plots)), None).with_tick_limit(100_000)
}

#[test]
fn a_recording_of_several_segments_seeks_and_follows_across_them() {
    let trial = long_trial();
    let mut recording = Recording::new(trial.program.clone(), trial.start(0));
    let segments =
        Recorder::new(trial.engine(), trial.start(0), trial.tick_limit).map(|segment| recording.add(segment));
    assert!(segments.count() > 1);
    let steps = all_steps(&trial);
    let by_sprout =
        itertools::Itertools::into_group_map_by(steps.iter().filter(|step| step.sprout % 97 == 0).cloned(), |step| {
            step.sprout
        });
    assert!(by_sprout.iter().all(|(sprout, life)| recording.lineage(*sprout).unwrap().steps() == life));
    for tick in [90_100, 3, 60_000] {
        assert!(recording.seek(tick, None).unwrap().did.steps.iter().eq(steps.iter().filter(|step| step.tick == tick)));
    }
}

#[test]
fn a_recording_at_its_cap_ends_and_still_gives_the_verdict() {
    let trial = long_trial();
    let mut recording = Recording::new(trial.program.clone(), trial.start(0));
    Recorder::new(trial.engine(), trial.start(0), trial.tick_limit)
        .with_room(1000)
        .for_each(|segment| recording.add(segment));
    assert!(recording.is_capped() && recording.last_tick() < Some(90_000));
    assert_eq!(recording.result().map(|result| (result.outcome, result.ticks)), Some((Outcome::Won, 90_203)));
}
