//! What holds for every season. The worked cases supply the seasons, and their moves are dealt anew.

use std::{collections::BTreeMap, sync::Arc};

use proptest::prelude::*;
use sprout_garden::{
    core::{
        comments::Comments,
        recording::Recording,
        season::{Change, Difficulty, Move, Plan, Season, SeasonDocument, SeasonState},
        sim::PestAction,
    },
    store::AnyFile,
};

use super::{season, wave};
use crate::{
    generate::{Dice, config},
    support::text_of,
};

/// A season with four rounds of moves, picked at random from those of a worked case.
fn dealt(seed: u64) -> Arc<Season> {
    let mut dice = Dice::new(seed);
    let stem = format!("tests/conformance/seasons/tangle-{:02}", 1 + dice.below(24));
    let AnyFile::Plan(plan, _) = AnyFile::parse(&text_of(&format!("{stem}.plan.ron"))).unwrap() else {
        panic!("not a plan")
    };
    let mut pool = plan.rounds.concat();
    let weeding = pool.iter().filter_map(|wanted| {
        if let Move::Place { at, .. } = wanted { Some(Move::Weed { at: at.clone() }) } else { None }
    });
    pool.extend(weeding.collect::<Vec<_>>().into_iter().chain([Move::CallEarly]));
    let solution = (0..4).map(|_| (0..40).map(|_| dice.pick(&pool)).collect()).collect();
    Arc::new(Season { solution, seed, ..(*season(&text_of(&format!("{stem}.season.ron")))).clone() })
}

/// Plays the solution. `see` is given each round's state before its moves, and those moves.
fn each_round(season: &Arc<Season>, mut see: impl FnMut(SeasonState, &[Move])) {
    let mut state = SeasonState::new(season.clone(), Difficulty::Normal).unwrap();
    for moves in &season.solution {
        see(state.clone(), moves);
        state = after(state, moves);
        wave(&mut state);
        if state.leaves == 0 {
            return;
        }
        state.close();
    }
}

fn after(mut state: SeasonState, moves: &[Move]) -> SeasonState {
    for wanted in moves {
        _ = state.make(wanted);
    }
    state
}

/// Checks that `changes` lead from one state to the other.
fn assert_recorded(before: &SeasonState, changes: &[Change], after: &SeasonState) {
    let mut state = before.clone();
    for change in changes {
        match change {
            Change::Ground { cell, after, .. } => state.floor.set(*cell, *after),
            Change::Plot { cell, after, .. } => _ = state.grid.set(*cell, after.clone()),
            Change::Sap { amount, .. } => state.sap = state.sap.checked_add_signed(*amount).unwrap(),
            Change::Leaves { amount, .. } => state.leaves = state.leaves.checked_add_signed(*amount).unwrap(),
            _ => {}
        }
    }
    assert_eq!(
        (&state.floor, &state.grid, state.sap, state.leaves),
        (&after.floor, &after.grid, after.sap, after.leaves)
    );
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_refused_move_changes_nothing_and_any_other_says_what_it_changed(seed: u64) {
        each_round(&dealt(seed), |mut state, moves| {
            for wanted in moves {
                let before = state.clone();
                match state.make(wanted) {
                    Ok(changes) => assert_recorded(&before, &changes, &state),
                    Err(_) => assert_eq!(state, before),
                }
            }
        });
    }

    #[test]
    fn moves_make_no_sap(seed: u64) {
        each_round(&dealt(seed), |mut state, moves| {
            let refunds: u64 = state.own_plots().filter_map(|(cell, _)| state.refund_at(cell)).sum();
            let (most, early) = (state.sap + refunds, 16 + u64::from(state.waves_done));
            for wanted in moves {
                _ = state.make(wanted);
                assert!(state.sap <= most + u64::from(state.is_called_early) * early);
            }
        });
    }

    #[test]
    fn the_forecast_of_the_floor_equals_the_close(seed: u64) {
        each_round(&dealt(seed), |state, moves| {
            let mut state = after(state, moves);
            let (forecast, leaves) = (state.forecast(), state.leaves);
            wave(&mut state);
            // A bite decides whether a ripe balm is used up, and that alone cannot be foreseen.
            state.leaves = leaves;
            let before = state.clone();
            let changes = state.close();
            assert_eq!(state.floor, forecast.floor);
            assert_recorded(&before, &changes, &state);
        });
    }

    #[test]
    fn saving_and_loading_changes_nothing(seed: u64) {
        let season = dealt(seed);
        let plan = Plan { difficulty: Difficulty::Hard, ..season.plan() };
        let thorny = Arc::new(Season { id: format!("{}/thorny", season.id), sap: 1, swarms: Vec::new(), ..(*season).clone() });
        let document = SeasonDocument { plain: season, thorny: Some(thorny), comments: Comments::default() };
        for file in [AnyFile::Season(document), AnyFile::Plan(plan, Comments::default())] {
            prop_assert_eq!(AnyFile::parse(&file.text().unwrap()).unwrap(), file);
        }
    }

    #[test]
    fn seeking_agrees_with_running(seed: u64, ticks in prop::collection::vec(0..60_u32, 6)) {
        each_round(&dealt(seed), |state, moves| {
            let mut state = after(state, moves);
            let trial = state.wave_trial().unwrap();
            let recording = Recording::of(trial.engine(), trial.start(0), trial.tick_limit);
            let (steps, mut shown) = (wave(&mut state), None);
            for tick in &ticks {
                let moment = recording.seek(*tick, shown.as_ref()).unwrap();
                assert!(moment.did.pests.iter().eq(steps.iter().filter(|step| step.tick == moment.tick())));
                let latest: BTreeMap<_, _> = steps.iter().filter(|step| step.tick <= moment.tick()).map(|step| (step.pest, step)).collect();
                let living = latest.values().filter(|step| !matches!(step.action, PestAction::Squash | PestAction::Bite));
                let found = moment.run.wave().unwrap().pests().map(|pest| (pest.id, pest.health));
                assert!(found.eq(living.map(|step| (step.pest, step.health))));
                shown = Some(moment);
            }
        });
    }
}
