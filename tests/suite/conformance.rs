//! The worked cases of the rules, through the real command line.

use serde_json::Value;
use sprout_garden::store;

use crate::support::{disk, project, run};

/// Whether `found` is `expected`, but for keys that `expected` lacks.
fn agrees(expected: &Value, found: &Value) -> bool {
    match (expected, found) {
        (Value::Object(expected), _) => expected.iter().all(|(key, value)| agrees(value, &found[key])),
        (Value::Array(expected), Value::Array(found)) => {
            expected.len() == found.len() && expected.iter().zip(found).all(|(a, b)| agrees(a, b))
        }
        _ => expected == found,
    }
}

#[test]
fn every_case_gives_its_verdict_and_its_steps() {
    let files: Vec<_> = store::ron_files(&disk(), &project("tests/conformance/gardens")).map(Result::unwrap).collect();
    assert!(files.len() >= 50);
    for file in &files {
        let file = file.to_str().unwrap();
        let expected = std::fs::read_to_string(file.replace(".garden.ron", ".jsonl")).unwrap();
        let [verdict, trace] = ["run", "trace"].map(|command| run(&[command, file, "--json", "--max-ticks", "60"]));
        let found = verdict.out.clone() + &trace.out;
        assert_eq!(expected.lines().count(), found.lines().count(), "{file}\n{found}");
        for (expected, found) in expected.lines().zip(found.lines()) {
            let [a, b] = [expected, found].map(|line| serde_json::from_str::<Value>(line).unwrap());
            assert!(agrees(&a, &b), "{file}\nexpected {expected}\n   found {found}");
        }
        let status = i32::from(!expected.starts_with(r#"{"outcome":"won""#));
        assert_eq!((verdict.status, trace.status), (status, status), "{file}");
    }
}

#[test]
fn every_season_gives_its_rounds_and_their_steps() {
    let files =
        store::ron_files(&disk(), &project("tests/conformance/seasons")).map(Result::unwrap).collect::<Vec<_>>();
    let stems: Vec<_> = files.iter().filter_map(|file| file.to_str().unwrap().strip_suffix(".plan.ron")).collect();
    assert!(stems.len() >= 24);
    for stem in stems {
        let [plan, season, expected] = [".plan.ron", ".season.ron", ".jsonl"].map(|ending| format!("{stem}{ending}"));
        let as_json = |line: &str| serde_json::from_str::<Value>(line).unwrap();
        let expected: Vec<_> = std::fs::read_to_string(expected).unwrap().lines().map(as_json).collect();
        let verdict = run(&["run", &plan, "--level", &season, "--json"]);
        assert_eq!(verdict.status, i32::from(expected[0]["outcome"] != "won"), "{stem}\n{}", verdict.err);
        let mut found = vec![as_json(&verdict.out)];
        for round in 1..=found[0]["rounds"].as_array().unwrap().len() {
            let trace = run(&["trace", &plan, "--level", &season, "--json", "--round", &round.to_string()]);
            for mut step in trace.out.lines().map(as_json) {
                step["round"] = round.into();
                found.push(step);
            }
        }
        for (expected, found) in expected.iter().zip(&found) {
            assert!(agrees(expected, found), "{stem}\nexpected {expected}\n   found {found}");
        }
        assert_eq!(expected.len(), found.len(), "{stem}");
    }
}
