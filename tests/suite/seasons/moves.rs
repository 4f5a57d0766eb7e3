//! Each move: what it costs, needs and does.

use sprout_garden::{
    core::season::{Boon, Change, Growth, MoveRefusal, SapSource, SeasonState},
    text,
};

use super::{growth, lawn, make, moves, refusal, wave};
use crate::support::cell;

const SHOP: &str = "waves: 9, sap: 500, palette: [(plot: Vine(to: Right), price: 1), (plot: PebbleGolem(), price: 30, stock: 1), \
    (plot: PebbleGolem(), price: 90), (plot: MossGolem(), price: 600), (plot: MossGolem()), (plot: ThornGolem(), after: 1)]";

fn shop() -> SeasonState {
    lawn("'A5': Rock", &format!("{SHOP}, floor: {{'B5': (growth: Briar, stage: 2), 'C5': (growth: Blight, stage: 2)}}"))
}

#[test]
fn a_plot_needs_a_bare_open_cell_and_only_a_vine_goes_on_a_trail() {
    let mut state = shop();
    assert_eq!(refusal(&state, "Place(at: 'L1', plot: Vine(to: Up))"), MoveRefusal::OutsideGrid);
    assert!(matches!(refusal(&state, "Place(at: 'A5', plot: Vine(to: Up))"), MoveRefusal::Fixed(_)));
    assert_eq!(refusal(&state, "Place(at: 'B5', plot: Vine(to: Up))"), MoveRefusal::Overgrown(Growth::Briar));
    assert_eq!(refusal(&state, "Place(at: 'B3', plot: PebbleGolem())"), MoveRefusal::OnTrail);
    make(&mut state, "Place(at: 'B3', plot: Vine(to: Up)), Place(at: 'B3', plot: Vine(to: Down))");
    assert_eq!(state.sap, 499, "turning is free");
}

#[test]
fn a_plot_comes_from_the_first_entry_that_is_open_and_in_stock() {
    let mut state = shop();
    make(&mut state, "Place(at: 'A1', plot: PebbleGolem()), Place(at: 'B1', plot: PebbleGolem())");
    assert_eq!(state.sap, 380);
    assert_eq!(refusal(&state, "Place(at: 'C1', plot: MossGolem())"), MoveRefusal::NeedsSap { price: 600, sap: 380 });
    assert!(matches!(refusal(&state, "Place(at: 'C1', plot: PebbleGolem(rank: Grown))"), MoveRefusal::NotOffered(_)));
    assert!(matches!(refusal(&state, "Place(at: 'C1', plot: ThornGolem())"), MoveRefusal::NotYet(_, 1)));
    assert!(matches!(refusal(&state, "Place(at: 'A1', plot: PebbleGolem())"), MoveRefusal::Taken(_)));
    state.close();
    make(&mut state, "Place(at: 'C1', plot: ThornGolem())");
}

#[test]
fn weeding_gives_back_all_of_this_round_and_most_of_the_earlier_ones() {
    let mut state = shop();
    make(&mut state, "Place(at: 'A1', plot: PebbleGolem())");
    state.close();
    let before = state.sap;
    make(&mut state, "Raise(at: 'A1', to: Grown), Move(from: 'A1', to: 'B1'), Weed(at: 'B1')");
    assert_eq!(state.sap, before - 10 + 21);
    make(&mut state, "Place(at: 'A1', plot: PebbleGolem())");
    assert_eq!(state.sap, before - 10 + 21 - 30, "the cheap golem is back in stock");
}

#[test]
fn a_golem_rises_one_rank_at_a_time_to_a_form_of_its_own() {
    let mut state = shop();
    make(&mut state, "Place(at: 'A1', plot: PebbleGolem())");
    assert!(matches!(refusal(&state, "Raise(at: 'A1', to: Sling)"), MoveRefusal::CannotRaise(_)));
    make(&mut state, "Raise(at: 'A1', to: Grown)");
    assert!(matches!(refusal(&state, "Raise(at: 'A1', to: Bog)"), MoveRefusal::CannotRaise(_)));
    make(&mut state, "Raise(at: 'A1', to: Sling), Aim(at: 'A1', aim: Flyers)");
    assert_eq!(state.sap, 500 - 30 - 40 - 70);
    assert_eq!(refusal(&state, "Move(from: 'A1', to: 'C3')"), MoveRefusal::OnTrail);
    assert_eq!(refusal(&state, "Aim(at: 'B1', aim: First)"), MoveRefusal::NoGolem);
}

#[test]
fn a_hedge_goes_once_on_the_inside_of_a_trail() {
    let mut state = shop();
    make(&mut state, "Hedge(at: 'C3')");
    assert_eq!((state.sap, state.hedges[&cell("C3")].health), (485, 60));
    let refusals = ["C3", "A3", "K3", "C2"].map(|at| refusal(&state, &format!("Hedge(at: '{at}')")));
    assert_eq!(
        refusals,
        [MoveRefusal::HasHedge, MoveRefusal::EndOfTrail, MoveRefusal::EndOfTrail, MoveRefusal::NotOnTrail]
    );
}

#[test]
fn each_regrown_leaf_costs_more() {
    let mut state = shop();
    state.leaves = 8;
    make(&mut state, "Regrow, Regrow");
    assert_eq!((state.sap, state.leaves, refusal(&state, "Regrow")), (425, 10, MoveRefusal::NoLeafMissing));
}

#[test]
fn calling_early_pays_and_brings_the_next_wave_after_this_one() {
    let mut state = lawn("", "waves: 3, swarms: [(pest: Aphid, count: 2, at: 1, gap: 4)]");
    make(&mut state, "CallEarly");
    assert_eq!((state.sap, refusal(&state, "CallEarly")), (76, MoveRefusal::CalledAlready));
    let coming = wave(&mut state).into_iter().filter(|step| step.action == sprout_garden::core::sim::PestAction::Come);
    assert_eq!(coming.map(|step| step.tick).collect::<Vec<_>>(), [1, 5, 7, 11]);
    state.close();
    assert_eq!((state.waves_done, state.sap), (2, 76 + 12 + 14));
    assert_eq!(refusal(&state, "CallEarly"), MoveRefusal::NothingToCall);
}

#[test]
fn chores_sow_cut_burn_and_flood_and_do_not_carry_over() {
    let mut state = shop();
    make(&mut state, "Cut(at: 'B5'), Burn(at: 'C5')");
    assert_eq!([growth(&state, "B5"), growth(&state, "C5")], [Some((Growth::Briar, 1)), Some((Growth::Blight, 1))]);
    assert_eq!(refusal(&state, "Flood(at: 'A1')"), MoveRefusal::NeedsChores { needed: 1, left: 0 });
    state.close();
    state.close();
    assert_eq!(state.chores, 3);
    make(&mut state, "Flood(at: 'B1'), Broadcast(at: 'A1', plant: Balm)");
    assert_eq!(["A1", "A2", "B1"].map(|name| growth(&state, name).is_some()), [true, true, false]);
    state.close();
    assert_eq!(refusal(&state, "Sow(at: 'B1', plant: Balm)"), MoveRefusal::Held);
    make(&mut state, "FloodRow(row: 3)");
    assert_eq!(["A3", "J3", "K3"].map(|name| state.floor.at(cell(name)).water), [2, 2, 0]);
}

#[test]
fn a_season_may_forbid_moves_and_plants_and_each_refusal_has_words() {
    let state = lawn("", "forbids: ['Burn'], plants: [Balm]");
    assert_eq!(refusal(&state, "Burn(at: 'A1')"), MoveRefusal::Forbidden);
    let why = refusal(&state, "Sow(at: 'A1', plant: Briar)");
    assert_eq!(why, MoveRefusal::NotSown(Growth::Briar));
    let words = text::refused_move(2, 0, &moves("Sow(at: 'A1', plant: Briar)")[0], &why);
    assert!(words.contains("Round 2, move 1") && words.to_lowercase().contains("briar"), "{words}");
}

#[test]
fn a_queen_brings_an_offer_of_which_one_boon_is_taken() {
    let mut state =
        lawn("'A1': MossGolem(), 'A4': PebbleGolem(), 'B4': PebbleGolem()", "waves: 9, swarms: [(pest: Queen)]");
    let reach =
        |state: &SeasonState, name| state.reach(state.grid.get(cell(name)).unwrap().golem().unwrap(), cell(name));
    assert_eq!(refusal(&state, "Boon(boon: LongMoss)"), MoveRefusal::NotOnOffer);
    for boon in ["LongMoss", "NewGrowth", "SunnyRow", "ThickHedges"] {
        state.close();
        make(&mut state, &format!("Boon(boon: {boon})"));
        assert_eq!(state.offer, None);
    }
    make(&mut state, "Hedge(at: 'B3')");
    assert_eq!(
        (reach(&state, "A1"), reach(&state, "A4"), state.leaves, state.hedges[&cell("B3")].health),
        (3, 3, 13, 120)
    );
    state.boons.push(Boon::RichCompost);
    state.sap = 1000;
    assert!(state.close().contains(&Change::Sap { amount: 50, source: SapSource::Compost }));
}
