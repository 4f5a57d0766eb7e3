//! Mutated files and codes, killed saves, and cases side by side.

use std::{fs, sync::Arc, time::Instant};

use sprout_garden::{
    core::{
        cell::Size,
        document::Variant,
        garden::Garden,
        grid::Grid,
        lint,
        plot::Plot,
        sim::{Outcome, Trial},
        solve::Effort,
    },
    store::{self, share},
};

use crate::{
    generate::Dice,
    support::{disk, program, project, read, row},
};

const PIECES: [&str; 16] =
    ["(", ")", "[", "}", ",", "\"", "//", "/*", "0", "256", "4294967296", "-1", "é", "\0", "Some(", "\"ZZ999\": Rock,"];

fn mutated(dice: &mut Dice, text: &str) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=dice.below(3) {
        let start = dice.below(bytes.len() + 1);
        let (end, from) = ((start + dice.below(6)).min(bytes.len()), dice.below(bytes.len() + 1));
        let new = match dice.below(5) {
            0 => Vec::new(),
            1 => vec![dice.below(256) as u8],
            2 => bytes[from..].iter().copied().take(dice.below(200)).collect(),
            _ => dice.pick(&PIECES).into(),
        };
        bytes.splice(start..end, new);
    }
    // Most of those break the syntax, so numbers are also changed in place.
    let digits: Vec<usize> = itertools::Itertools::positions(text.bytes(), |byte| byte.is_ascii_digit()).collect();
    let at = dice.pick(&digits);
    if dice.below(3) == 0 {
        [&text[..at], dice.pick(&["0", "9", "255", "99999"]), &text[at + 1..]].concat().into()
    } else {
        bytes
    }
}

#[test]
fn a_mutated_file_is_a_document_that_runs_and_saves_or_a_refusal() {
    let levels = project("levels");
    let paths =
        store::ron_files(&disk(), &levels).chain([Ok(project("tests/formats/1/everything.level.ron"))]).flatten();
    let texts: Vec<String> = paths.map(|path| store::load_text(&disk(), &path).unwrap()).collect();
    let (mut dice, mut opened) = (Dice::new(1), 0);
    for text in texts.iter().cycle().take(4000) {
        match store::decode(&mutated(&mut dice, text)).and_then(|text| store::from_text(&text)) {
            Err(error) => assert!(
                !sprout_garden::text::file_cause(&error).is_empty()
                    && sprout_garden::text::excerpt(&error).is_none_or(|excerpt| !excerpt.is_empty())
            ),
            Ok(document) => {
                opened += 1;
                let saved = store::to_text(&document);
                assert_eq!(store::to_text(&read(&saved)), saved);
                let trial = Trial::new(document.runnable(Variant::Plain), document.level(Variant::Plain).map(Arc::new));
                trial.judge(&mut trial.engine().with_budget(50_000));
                if opened % 10 == 0 {
                    sprout_garden::core::slices::to_end(lint::check_with(&document, &Effort::of(0), |_, _| None));
                }
            }
        }
    }
    assert!((400..3600).contains(&opened), "{opened}");
}

#[test]
fn a_mutated_code_gives_the_same_document_or_a_refusal() {
    let document = store::load(&disk(), &project("tests/formats/1/everything.level.ron")).unwrap();
    let (code, mut dice) = (share::to_code(&store::AnyFile::Document(document.clone())).unwrap(), Dice::new(2));
    for _ in 0..3000 {
        let code = String::from_utf8_lossy(&mutated(&mut dice, &code)).into_owned();
        assert!(
            share::from_code(&code).ok().is_none_or(|read| read.into_document().as_ref() == Ok(&document)),
            "{code}"
        );
    }
}

#[test]
fn a_save_that_is_killed_leaves_the_old_file_or_the_new() {
    let (size, folder) = (Size::clamped(48, 48), tempfile::tempdir().unwrap());
    let grid = Grid::with_plots(size, size.area().cells().map(|cell| (cell, Plot::all()[0].clone())));
    let new = store::to_text(&Garden::from(grid).into());
    let (old, path) = (new.replace("    ", "\t"), folder.path().join("a.ron"));
    let save = || {
        fs::write(&path, &old).unwrap();
        program()
            .arg("fmt")
            .arg(&path)
            .stdout(std::process::Stdio::null())
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap()
    };
    // The wait homes in on the moment at which the old file gives way, which is when a kill could do harm.
    let start = Instant::now();
    save().wait().unwrap();
    let (mut wait, mut seen) = (start.elapsed(), [0, 0]);
    for _ in 0..200 {
        let mut child = save();
        std::thread::sleep(wait);
        child.kill().and_then(|()| child.wait()).unwrap();
        let text = fs::read_to_string(&path).unwrap();
        assert!(text == old || text == new);
        seen[usize::from(text == new)] += 1;
        wait = wait.mul_f64(if text == new { 0.9 } else { 1.1 });
    }
    assert!(seen.iter().all(|times| *times > 0), "{seen:?}");
}

#[test]
fn long_cases_give_the_same_verdict_on_any_number_of_threads_and_meet_the_limit_in_order() {
    let case =
        |count: u32| format!(r#"(inputs: {{"in": (mode: Burst({count}))}}, outputs: {{"out": (count: 90000)}}),"#);
    let plots = row(&["Spring()", "Counter", "Counter", "Counter", "Counter", "Harvest()"]);
    let cases = [90_000, 80_000, 90_000, 90_000].map(case).concat();
    let level = read(&format!(r#"Level(format: 1, id: "t", name: "T", {plots}, cases: [{cases}])"#))
        .level(Variant::Plain)
        .unwrap();
    let trial = Trial::new(level.solved(), Some(Arc::new(level)));
    let judged = |threads: usize, budget: u64| {
        let (pool, mut engine) =
            (rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap(), trial.engine().with_budget(budget));
        (pool.install(|| trial.judge(&mut engine)), engine.work())
    };
    let outcomes = |budget| judged(4, budget).0.cases.iter().map(|case| case.outcome).collect::<Vec<_>>();
    let work = judged(4, u64::MAX).1;
    assert_eq!(work, 350_000 * 6 + 4 * 6);
    assert_eq!(outcomes(work), [Outcome::Won, Outcome::Failed, Outcome::Won, Outcome::Won]);
    assert_eq!(outcomes(work - 1), [Outcome::Won, Outcome::Failed, Outcome::Won, Outcome::Stopped]);
    assert_eq!(outcomes(work / 3), [Outcome::Won, Outcome::Stopped, Outcome::Stopped, Outcome::Stopped]);
    assert!([work, work - 1, work / 3].into_iter().all(|budget| judged(1, budget) == judged(4, budget)));
}
