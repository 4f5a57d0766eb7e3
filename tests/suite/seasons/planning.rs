//! The planner.

use sprout_garden::core::{
    season::{Plan, Playthrough, planner::find_plan},
    slices::to_end,
    solve::Effort,
};

use super::{lawn_text, season};

const SIEGE: &str = "waves: 6, leaves: 3, swarms: [(pest: Beetle, count: 3, more: 1, at: 8)], \
    palette: [(plot: Vine(to: Right), price: 1), (plot: PebbleGolem(), price: 25), (plot: FormGrower, price: 30)]";

#[test]
fn it_wins_from_nothing_and_from_the_middle_of_a_game() {
    let season = season(&lawn_text("'A1': Spring(feed: (mode: Continuous(every: 1)), to: Right)", SIEGE));
    let (effort, mut plan) = (Effort::of(100_000_000), Plan::default());
    let mut playing = Playthrough::new(&season, &plan).unwrap();
    let start = playing.clone();
    assert_eq!(to_end(start.clone().ending(&plan, &effort)).stars(), 0);
    for round in 0..2 {
        let found = to_end(find_plan(&playing.state, 3, &effort)).unwrap();
        plan.rounds.truncate(round);
        plan.rounds.extend(found.rounds);
        assert_eq!((found.stars, to_end(start.clone().ending(&plan, &effort)).stars()), (3, 3));
        assert!(playing.make_moves(&plan).is_empty());
        to_end(playing.finish_round(&effort));
    }
}

#[test]
fn it_finds_nothing_where_no_golem_can_be_fed() {
    let playing = Playthrough::new(&season(&lawn_text("", SIEGE)), &Plan::default()).unwrap();
    assert_eq!(to_end(find_plan(&playing.state, 1, &Effort::of(1_000_000))), None);
}
