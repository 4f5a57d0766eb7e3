//! Seasons. Most tests use one lawn of 11×5, whose trail runs along row 3 to the Heartwood on K3.

mod closing;
mod commands;
mod moves;
mod planning;
mod properties;
mod waves;

use std::sync::Arc;

use sprout_garden::{
    core::{
        season::{Difficulty, Growth, Move, MoveRefusal, Season, SeasonState},
        sim::{PestStep, Steps},
    },
    store::AnyFile,
};

use crate::support::cell;

const MEADOW: &str = "tests/formats/season-1/meadow.season.ron";
const ROOM: &str = "tests/formats/season-1/room.season.ron";

/// The lawn's file. An apostrophe stands for a quotation mark.
fn lawn_text(plots: &str, fields: &str) -> String {
    let start = "Season(format: 1, id: 'lawn', name: 'Lawn', size: (width: 11, height: 5), trails: [['A3', 'K3']]";
    format!("{start}, plots: {{'K3': Heartwood, {plots}}}, {fields})").replace('\'', "\"")
}

fn season(text: &str) -> Arc<Season> {
    let AnyFile::Season(document) = AnyFile::parse(text).unwrap() else { panic!("not a season") };
    document.plain
}

fn lawn(plots: &str, fields: &str) -> SeasonState {
    SeasonState::new(season(&lawn_text(plots, fields)), Difficulty::Normal).unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    let file = AnyFile::parse(&format!("Plan(format: 1, rounds: [[{text}]])").replace('\'', "\""));
    let AnyFile::Plan(mut plan, _) = file.unwrap() else { panic!("not a plan") };
    plan.rounds.remove(0)
}

fn make(state: &mut SeasonState, text: &str) {
    for wanted in moves(text) {
        state.make(&wanted).unwrap_or_else(|why| panic!("{wanted:?}: {why:?}"));
    }
}

fn refusal(state: &SeasonState, text: &str) -> MoveRefusal {
    state.clone().make(&moves(text)[0]).unwrap_err()
}

fn growth(state: &SeasonState, name: &str) -> Option<(Growth, u8)> {
    state.floor.at(cell(name)).growth
}

/// Runs the round's wave, and returns the pests' steps.
fn wave(state: &mut SeasonState) -> Vec<PestStep> {
    let trial = state.wave_trial().unwrap();
    let (mut engine, mut run, mut did, mut all) = (trial.engine(), trial.start(0), Steps::default(), Vec::new());
    while !run.has_ended() {
        engine.advance_into(&mut run, trial.tick_limit, &mut did).unwrap();
        all.append(&mut did.pests);
    }
    state.end_wave(&run, &trial.program);
    all
}
