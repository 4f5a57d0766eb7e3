//! What holds for every garden.

use std::collections::BTreeSet;

use itertools::Itertools;
use proptest::prelude::*;
use sprout_garden::{
    core::{
        document::Document,
        garden::Garden,
        recording::Recording,
        side::Symmetry,
        sim::{StepAction, Trial},
    },
    store,
};

use crate::{
    generate::{Dice, config, gardens},
    support::{all_steps, judge, read},
};

fn trial(garden: Garden) -> Trial {
    Trial::new(garden, None).with_tick_limit(24)
}

#[test]
fn generated_gardens_reach_every_action() {
    let steps = (0..200).flat_map(|seed| all_steps(&trial(Dice::new(seed).garden())));
    let in_gardens =
        <StepAction as strum::VariantArray>::VARIANTS.iter().filter(|action| **action != StepAction::Throw);
    assert_eq!(
        steps.map(|step| step.action).map(StepAction::name).collect::<BTreeSet<_>>(),
        in_gardens.map(|action| action.name()).collect()
    );
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn saving_and_loading_changes_nothing(garden in gardens()) {
        let document = Document::from(garden);
        let text = store::to_text(&document);
        prop_assert_eq!(&read(&text), &document);
        prop_assert_eq!(store::to_text(&read(&text)), text);
    }

    #[test]
    fn the_order_of_plots_in_a_file_changes_nothing(garden in gardens(), seed: u64) {
        let text = store::to_text(&garden.clone().into());
        let mut lines: Vec<&str> = text.lines().collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut lines[4..][..garden.grid.plots().count()]);
        let shuffled = read(&lines.join("\n"));
        prop_assert_eq!(store::to_text(&shuffled), text.as_str());
        prop_assert_eq!(all_steps(&trial(shuffled.garden)), all_steps(&trial(garden)));
    }

    #[test]
    fn a_turned_or_mirrored_garden_gives_the_same_verdict(garden in gardens(), which in 0..4_usize) {
        use Symmetry::*;
        let symmetry = [Clockwise, Anticlockwise, MirrorAcross, MirrorDown][which];
        let mut turned = Garden { grid: garden.grid.under(symmetry), ..garden.clone() };
        turned.subgardens.values_mut().for_each(|sub| sub.grid = sub.grid.under(symmetry));
        let size = garden.grid.size();
        let (before, after) = (judge(&trial(garden)), judge(&trial(turned)));
        let (a, b) = (&before.cases[0], &after.cases[0]);
        prop_assert_eq!((before.plots, a.outcome, a.ticks, a.fates), (after.plots, b.outcome, b.ticks, b.fates));
        let moved = a.harvests.iter().map(|tally| (size.cell_under(symmetry, tally.cell), tally.arrived)).sorted();
        prop_assert!(moved.eq(b.harvests.iter().map(|tally| (tally.cell, tally.arrived))));
    }

    #[test]
    fn every_sprout_born_has_exactly_one_fate(garden in gardens()) {
        let trial = trial(garden);
        let (steps, fates) = (all_steps(&trial), judge(&trial).cases[0].fates);
        let lives = steps.iter().into_group_map_by(|step| step.sprout);
        for life in lives.values() {
            prop_assert!(life[0].action.is_birth());
            prop_assert!(life.iter().tuple_windows().all(|(a, b)| !a.action.is_end() && !b.action.is_birth() && a.tick < b.tick));
        }
        prop_assert!(lives.keys().copied().sorted().eq(1..=lives.len() as u32));
        let count = |action| steps.iter().filter(|step| step.action == action).count() as u32;
        let ends = [StepAction::Arrive, StepAction::Spoil, StepAction::Wilt, StepAction::Lose, StepAction::Split, StepAction::Graft].map(count);
        prop_assert_eq!(ends, [fates.arrived, fates.spoiled, fates.wilted, fates.lost, fates.split, fates.grafted]);
        prop_assert_eq!(ends.iter().sum::<u32>() + fates.stranded + fates.growing, lives.len() as u32);
    }

    #[test]
    fn the_work_charged_is_the_steps_and_the_ticks(garden in gardens()) {
        let trial = trial(Garden::from(garden.grid));
        let mut engine = trial.engine();
        let ticks = trial.judge(&mut engine).score().ticks;
        prop_assert_eq!(engine.work(), all_steps(&trial).len() as u64 + u64::from(ticks) + 1);
    }

    #[test]
    fn every_lineage_is_that_sprouts_steps_in_the_trace(garden in gardens()) {
        let trial = trial(garden);
        let (recording, steps) = (Recording::of(trial.engine(), trial.start(0), trial.tick_limit), all_steps(&trial));
        prop_assert_eq!(recording.result().cloned(), judge(&trial).cases.pop());
        let children = steps.iter().flat_map(|step| step.parents.iter().map(|parent| (*parent, step.sprout))).into_group_map();
        for (sprout, life) in steps.iter().cloned().into_group_map_by(|step| step.sprout) {
            let lineage = recording.lineage(sprout).unwrap();
            prop_assert_eq!(lineage.steps(), life);
            prop_assert_eq!(recording.children(lineage.last()), children.get(&sprout).cloned().unwrap_or_default());
        }
        prop_assert_eq!(recording.lineage(recording.births() + 1), None);
    }

    #[test]
    fn seeking_to_a_tick_equals_running_to_it(garden in gardens(), ticks in prop::collection::vec(0..30_u32, 8)) {
        let trial = trial(garden);
        let recording = Recording::of(trial.engine(), trial.start(0), trial.tick_limit);
        let (steps, mut shown) = (all_steps(&trial), None);
        for tick in ticks {
            let moment = recording.seek(tick, shown.as_ref()).unwrap();
            prop_assert_eq!(moment.tick(), tick.min(recording.last_tick().unwrap()));
            prop_assert!(moment.did.steps.iter().eq(steps.iter().filter(|step| step.tick == moment.tick())));
            let latest = steps.iter().filter(|step| step.tick <= moment.tick()).map(|step| (step.sprout, step));
            let latest: std::collections::BTreeMap<_, _> = latest.collect();
            let living = latest.values().filter(|step| !step.action.is_end()).map(|step| (step.sprout, step.place));
            prop_assert!(moment.run.sprouts(&trial.program).map(|sprout| (sprout.id, sprout.place)).sorted().eq(living));
            shown = Some(moment);
        }
    }

    #[test]
    fn comments_anywhere_are_kept_and_settle_at_once(seed: u64) {
        let plain = std::fs::read_to_string(crate::support::project("tests/formats/1/everything.level.ron")).unwrap();
        let (mut dice, mut text, mut added) = (Dice::new(seed), String::new(), Vec::new());
        for line in plain.lines() {
            let is_prose = line.contains("//") || line.contains("brief") || line.contains("Hoo");
            for piece in line.split_inclusive(['(', ',', '{', '[', ')']) {
                text.push_str(piece);
                if !is_prose && dice.below(25) == 0 {
                    let note = format!("<{}>", added.len());
                    text.push_str(&dice.pick(&[" // #\n", "\n// #\n", " /* # */ ", "\n/* #\n more */\n"]).replace('#', &note));
                    added.push(note);
                }
            }
            text.push('\n');
        }
        let saved = store::to_text(&read(&text));
        for note in added {
            prop_assert_eq!(saved.matches(&note).count(), 1, "{} in\n{}\nfrom\n{}", note, saved, text);
        }
        prop_assert_eq!(read(&saved).kind, read(&plain).kind);
        prop_assert_eq!(store::to_text(&read(&saved)), saved);
    }

    #[test]
    fn a_damaged_file_is_read_or_refused(garden in gardens(), seed: u64) {
        let (mut dice, text) = (Dice::new(seed), store::to_text(&garden.into()));
        for _ in 0..20 {
            let at = text.floor_char_boundary(dice.below(text.len()));
            let end = text.floor_char_boundary(at + dice.pick(&[0, 1, 5, 100_000]));
            let junk = dice.pick(&["", "(", ")", "\"", "/*", "//", "é", "-9", "r#\"", "{", ":", "#", "'", "99999999999", "colour"]);
            match store::from_text(&format!("{}{junk}{}", &text[..at], &text[end..])) {
                Ok(document) => prop_assert_eq!(read(&store::to_text(&document)).garden, document.garden),
                Err(error) => prop_assert!(sprout_garden::text::excerpt(&error).is_some(), "{}", error),
            }
        }
    }
}
