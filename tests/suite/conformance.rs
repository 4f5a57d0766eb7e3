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
    let files: Vec<_> = store::ron_files(&disk(), &project("tests/conformance")).map(Result::unwrap).collect();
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
