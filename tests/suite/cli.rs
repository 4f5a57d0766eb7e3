//! The command line as scripts and people meet it.

use std::{fs, io::Read, process::Stdio};

use crate::support::{Ran, program, row, run};

const LEVEL: &str = "tests/formats/1/everything.level.ron";

fn on_garden(fields: &str, arguments: &[&str]) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("Garden(format: 1, {fields})")).unwrap();
    run(&[arguments, &[file.path().to_str().unwrap()]].concat())
}

#[test]
fn a_level_runs_its_solution() {
    let ran = run(&["run", LEVEL]);
    assert_eq!((ran.status, ran.out.as_str()), (0, "Won with 6 plots (par 6) in 5 ticks (par 5): 3 stars.\n"));
    assert!(run(&["run", LEVEL, "--thorny"]).out.starts_with("Won with 7 plots"));
    let late = run(&["run", LEVEL, "--max-ticks", "3"]);
    assert_eq!((late.status, late.out.lines().nth(1)), (1, Some("Case 2: Unfinished after 3 ticks.")));
}

#[test]
fn a_failed_run_says_why_in_plain_words() {
    let grafter = "Grafter(from: [Left, Up], to: Right)";
    for (plots, why) in [
        (&["Spring()", "Vine(to: Right)", ""][..], "Sprout 1 fell off at B1 on tick 2: there is nothing to its right."),
        (&["Spring()", "Rock"], "Sprout 1 fell off at A1 on tick 1: the rock at B1 is in the way."),
        (&["Spring()", "Vine(to: Left)"], "the vine at B1 takes no sprouts from the left."),
        (&["Spring()", "Harvest(order: (expects: (color: Blue)))"], "it is red, and the basket wants blue."),
        (&["Spring()", grafter, "Harvest()"], "Sprout 1 was stranded at B1"),
        (&["Spring()", "Harvest(order: (count: 2))"], "The basket at B1 wants 2 and got 1"),
        (&["Spring(feed: (mode: Burst(2)))", "Harvest()"], "Sprout 2 was one too many at B1 on tick 1"),
        (&["Spring()", "RabbitHole(garden: \"\\u{1b}x\", from: Left, to: Up)"], "no burrow called “\\u{1b}x”."),
        (&["Rock"], "The garden has no basket."),
    ] {
        let ran = on_garden(&row(plots), &["run"]);
        assert!(ran.status == 1 && ran.out.contains(why), "{}", ran.out);
    }
    assert!(run(&["run", "tests/conformance/gardens/round-for-ever.garden.ron"]).out.contains("every 4 ticks"));
    assert!(on_garden(crate::limits::DOUBLING, &["run", "--json"]).out.contains(r#""reason":"More than 1,000,000"#));
}

#[test]
fn a_garden_that_does_not_fit_fails_and_says_so() {
    let ran = on_garden(&row(&["Spring()", "FormGrower", "Harvest()"]), &["run", "--level", LEVEL]);
    assert!(ran.status == 1 && ran.out.contains("The garden is 3×1, and the level is 6×3."), "{}", ran.out);
}

#[test]
fn what_cannot_be_used_exits_with_two_and_prints_no_result() {
    let garden = "tests/formats/1/two-ways.garden.ron";
    for (arguments, message) in [
        (&["run", "nowhere.ron"][..], "nowhere.ron: The file cannot be read"),
        (&["run", "Cargo.toml"], "Cargo.toml:1:1: A file starts with"),
        (&["run", garden, "--level", garden], "a level is needed"),
        (&["run", garden, "--thorny"], "a level is needed"),
        (&["run", garden, "--max-ticks", "10000001"], "10000001"),
        (&["trace", LEVEL, "--case", "3"], "the cases count from 1 to 2"),
        (&["trace", garden, "--sprout", "3"], "There is no sprout 3"),
        (&["fmt", "nowhere"], "nowhere: The file cannot be read"),
    ] {
        let ran = run(arguments);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(message), "{arguments:?}: {}", ran.err);
    }
}

#[test]
fn trace_narrows_to_a_sprouts_ancestry_and_to_later_ticks() {
    let file = "tests/conformance/gardens/grafter-recipe.garden.ron";
    let pairs = |arguments: &[&str]| -> Vec<(u64, u64)> {
        let lines = run(&[&["trace", file, "--json"], arguments].concat()).out;
        let steps = lines.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        steps.map(|step| (step["tick"].as_u64().unwrap(), step["sprout"].as_u64().unwrap())).collect()
    };
    assert_eq!(pairs(&["--sprout", "5"]), [(0, 1), (0, 3), (1, 1), (1, 3), (1, 5), (2, 5)]);
    assert_eq!(pairs(&["--from", "2"]), [(2, 2), (2, 4), (2, 5)]);
    assert!(run(&["trace", file]).out.contains("       1          5  B2     born        green triangle, from 3, 1\n"));
}

#[test]
fn fmt_checks_then_rewrites_and_goes_on_past_a_bad_file() {
    let folder = tempfile::tempdir().unwrap();
    let (bad, messy, path) =
        (folder.path().join("a.ron"), folder.path().join("b.ron"), folder.path().to_str().unwrap());
    let typed = format!("garden(format: 1, {}) // mine", row(&["rock"]));
    fs::write(&messy, &typed).unwrap();
    assert_eq!((run(&["fmt", "--check", path]).status, fs::read_to_string(&messy).unwrap()), (1, typed));
    fs::write(&bad, "Garden(").unwrap();
    assert_eq!((run(&["fmt", path]).status, fs::read_to_string(&bad).unwrap().as_str()), (2, "Garden("));
    assert!(fs::read_to_string(&messy).unwrap().ends_with("\"A1\": Rock,\n    },\n)\n// mine\n"));
    let tidy = run(&["fmt", "--check", "--json", messy.to_str().unwrap()]);
    assert!(tidy.status == 0 && tidy.out.contains(r#""changed":false"#));
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let arguments = ["trace", "tests/conformance/gardens/round-for-ever.garden.ron", "--max-ticks", "10000000"];
    let mut child = program().args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
