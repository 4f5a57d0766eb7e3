//! The close of a round.

use sprout_garden::{
    core::season::{Growth, Loss, SeasonState},
    text,
};

use super::{growth, lawn, make};
use crate::support::cell;

fn floor(cells: &str) -> SeasonState {
    lawn("", &format!("waves: 9, floor: {{{cells}}}"))
}

fn closed(cells: &str) -> SeasonState {
    floor(cells).forecast()
}

#[test]
fn each_wave_pays_and_compost_joins_from_the_third() {
    let mut state = floor("");
    let sap = [(); 3].map(|()| {
        state.close();
        state.sap
    });
    assert_eq!(sap, [72, 86, 86 + 8 + 16]);
    state.sap = 1000;
    assert_eq!(state.forecast().sap, 1000 + 30 + 18);
}

#[test]
fn plants_grow_and_the_ripe_ones_spread_to_the_lowest_lot() {
    for (plant, stage, cells) in
        [("Briar", 2, 1), ("Briar", 3, 2), ("Creeper", 1, 1), ("Creeper", 2, 2), ("Balm", 3, 1)]
    {
        let state = closed(&format!("'C2': (growth: {plant}, stage: {stage})"));
        assert_eq!(
            (state.floor.marked().count(), growth(&state, "C2").unwrap().1),
            (cells, 3.min(stage + 1)),
            "{plant}"
        );
    }
    let state = floor("'C2': (growth: Briar, stage: 3)");
    let lowest = ["C1", "B2", "D2", "C3"].into_iter().min_by_key(|name| state.lot(cell(name))).unwrap();
    assert_eq!(growth(&state.forecast(), lowest), Some((Growth::Briar, 1)));
}

#[test]
fn a_ripe_heaveroot_lifts_its_cell_and_is_gone() {
    let ground = closed("'C2': (growth: Heaveroot, stage: 3)").floor.at(cell("C2"));
    assert_eq!((ground.growth, ground.height), (None, 1));
}

#[test]
fn lightwood_gives_its_stage_up_to_a_limit() {
    assert_eq!(closed("'A1': (growth: Lightwood)").sap, 72 + 2);
    let wood: String = ('A'..='F').map(|column| format!("'{column}1': (growth: Lightwood, stage: 3), ")).collect();
    assert_eq!(closed(&wood).sap, 72 + 15);
}

#[test]
fn balm_mends_hedges_and_regrows_a_leaf() {
    let mut state = floor("'C2': (growth: Balm), 'K2': (growth: Balm, stage: 3)");
    make(&mut state, "Hedge(at: 'C3')");
    state.hedges.get_mut(&cell("C3")).unwrap().health = 30;
    state.leaves = 9;
    state.close();
    assert_eq!(
        (state.hedges[&cell("C3")].health, state.leaves, growth(&state, "K2")),
        (50, 10, Some((Growth::Balm, 1)))
    );
    assert_eq!(state.forecast().hedges[&cell("C3")].health, 60);
}

#[test]
fn the_blight_hardens_creeps_faster_and_eats_leaves_unless_it_is_held() {
    let mut state = floor("'K2': (growth: Blight, stage: 2)");
    let mut held = state.clone();
    let blight = [(); 3].map(|()| {
        state.close();
        state.floor.blight()
    });
    assert_eq!((blight, state.floor.at(cell("K2")).height), ([2, 3, 5], 1));
    assert!(state.leaves <= 7);
    make(&mut held, "Flood(at: 'K2')");
    let held = held.forecast().forecast();
    assert_eq!((held.floor.blight(), held.leaves, held.floor.at(cell("K2")).is_held()), (1, 10, false));
}

#[test]
fn an_outbreak_comes_in_its_round_and_too_much_blight_loses() {
    let state = lawn("", "outbreaks: [(round: 2, at: 'B1')]").forecast();
    assert_eq!((state.floor.blight(), growth(&state.forecast(), "B1")), (0, Some((Growth::Blight, 1))));
    let covered = |cells: usize| {
        let names = state.season.size().area().cells().take(cells);
        floor(&names.map(|name| format!("'{name}': (growth: Blight), ")).collect::<String>()).loss_at_close()
    };
    assert_eq!((covered(24), covered(25)), (None, Some(Loss::Overgrown { blight: 25, open: 54 })));
}

#[test]
fn a_cell_says_what_it_is_what_it_does_and_what_it_becomes() {
    let state = floor("'C3': (growth: Briar, stage: 2)");
    let report = state.describe(cell("C3"), &state.forecast());
    assert_eq!(
        (report.is_on_trail, report.ground.terrain().hurts, report.next.growth),
        (true, 2, Some((Growth::Briar, 3)))
    );
    let words = text::cell_report(&report);
    assert!(words.to_lowercase().contains("briar") && words.contains('2') && words.contains('3'), "{words}");
}
