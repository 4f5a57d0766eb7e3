//! Pests and golems.

use sprout_garden::core::{
    recording::Recording,
    season::{Boon, Difficulty, SeasonState},
    sim::{PestAction, PestStep, StepAction},
};

use super::{lawn, make, wave};
use crate::support::cell;

/// A golem on C2 whose pouch is full of red circles by the time that the first pest comes.
fn guarded(golem: &str, plots: &str, fields: &str) -> SeasonState {
    lawn(&format!("'B2': Spring(feed: (mode: Continuous(every: 1)), to: Right), 'C2': {golem}, {plots}"), fields)
}

fn one(pest: &str) -> String {
    format!("swarms: [(pest: {pest}, at: 5)]")
}

/// The tick, the pest and the damage of each hit.
fn hits(mut state: SeasonState) -> Vec<(u32, u32, u64)> {
    let steps = wave(&mut state);
    let damage = |index: usize, step: &PestStep| {
        steps[..index].iter().rfind(|before| before.pest == step.pest).unwrap().health - step.health
    };
    let hits = steps.iter().enumerate().filter(|(_, step)| matches!(step.action, PestAction::Hit(_)));
    hits.map(|(index, step)| (step.tick, step.pest, damage(index, step))).collect()
}

fn last_tick(mut state: SeasonState) -> u32 {
    wave(&mut state).last().unwrap().tick
}

#[test]
fn each_pest_has_its_health_speed_and_bite() {
    let table = [("Beetle", 20, 30, 1), ("Slug", 50, 50, 2), ("Crow", 14, 20, 1), ("Mole", 30, 30, 1)];
    for (pest, health, ticks, bite) in
        table.into_iter().chain([("Snail", 40, 50, 2), ("Aphid", 6, 20, 1), ("Queen", 400, 60, 5)])
    {
        let mut state = lawn("", &one(pest));
        let last = *wave(&mut state).last().unwrap();
        assert_eq!(
            (last.action, last.health, last.tick - 5, 10 - state.leaves),
            (PestAction::Bite, health, ticks, bite),
            "{pest}"
        );
    }
}

#[test]
fn health_grows_with_the_wave_and_the_difficulty() {
    let state = lawn("", "waves: 3, tougher: 25, swarms: [(pest: Slug)]");
    let health = |difficulty| state.season.entrances(3, difficulty, 0)[0].health;
    assert_eq!([Difficulty::Gentle, Difficulty::Normal, Difficulty::Hard].map(health), [56, 75, 97]);
}

#[test]
fn briars_and_fire_hurt_and_creepers_slow_all_but_those_that_fly() {
    let floor = "floor: {'B3': (growth: Briar, stage: 3), 'C3': (growth: Creeper, stage: 3)}";
    for (pest, health, tick) in [("Snail", 40 - 4 - 10, 60), ("Crow", 14, 25)] {
        let mut state = lawn("", &format!("{floor}, {}", one(pest)));
        make(&mut state, "Burn(at: 'H3')");
        let last = *wave(&mut state).last().unwrap();
        assert_eq!((last.health, last.tick), (health, tick), "{pest}");
    }
}

#[test]
fn a_hedge_is_chewed_through_but_crows_fly_over_and_moles_dig_under() {
    for (pest, chews) in [("Beetle", 30), ("Slug", 15), ("Crow", 0), ("Mole", 0)] {
        let mut state = lawn("", &one(pest));
        make(&mut state, "Hedge(at: 'E3')");
        assert_eq!(wave(&mut state).iter().filter(|step| step.action == PestAction::Chew).count(), chews, "{pest}");
        assert_eq!(state.hedges.is_empty(), chews > 0);
    }
}

#[test]
fn each_rank_has_its_might_and_rest() {
    let pebbles = [("Young", 4, 2), ("Grown", 6, 2), ("Boulder", 14, 3), ("Sling", 12, 2)];
    let mosses = [("Young", 2, 3), ("Grown", 3, 3), ("Bog", 4, 3), ("Spore", 4, 3)];
    let thorns = [("Young", 3, 2), ("Grown", 5, 2), ("Bramble", 5, 2), ("Barb", 14, 2)];
    for (species, ranks) in [("Pebble", pebbles), ("Moss", mosses), ("Thorn", thorns)] {
        for (rank, might, rest) in ranks {
            let hits = hits(guarded(&format!("{species}Golem(rank: {rank})"), "", &one("Slug")));
            assert_eq!((hits[0].2, hits[1].0 - hits[0].0), (might, rest), "{species} {rank}");
        }
    }
}

#[test]
fn a_hit_counts_weakness_ripeness_cover_armour_and_sharp_rocks() {
    let first = |golem, plots, fields: String| hits(guarded(golem, plots, &fields))[0].2;
    assert_eq!(first("PebbleGolem(rank: Grown)", "", one("Snail")), 2);
    assert_eq!(first("PebbleGolem()", "", one("Snail")), 1);
    assert_eq!(first("ThornGolem(rank: Barb)", "", one("Snail")), 14);
    assert_eq!(first("MossGolem()", "", one("Aphid")), 4);
    assert_eq!(
        first("PebbleGolem()", "", format!("floor: {{'A3': (growth: Lightwood, stage: 2)}}, {}", one("Slug"))),
        2
    );
    let stars = "'B2': Spring(feed: (sprouts: [(shape: Star, color: Red)], mode: Continuous(every: 1)), to: Right)";
    let mut state = lawn(&format!("{stars}, 'C2': PebbleGolem()"), &one("Slug"));
    state.boons.push(Boon::SharpRocks);
    assert_eq!(hits(state)[0].2, 20);
}

#[test]
fn full_cover_hides_and_blocks_sight_unless_the_golem_is_higher() {
    let first =
        |floor: &str, pest| hits(guarded("PebbleGolem()", "", &format!("floor: {{{floor}}}, {}", one(pest))))[0].0;
    assert_eq!(first("", "Slug"), 5);
    assert_eq!(first("'A3': (growth: Lightwood, stage: 3)", "Slug"), 10);
    assert_eq!(first("'A3': (growth: Lightwood, stage: 3)", "Crow"), 5);
    assert_eq!(first("'B3': (growth: Lightwood, stage: 3)", "Slug"), 15);
    assert_eq!(first("'B3': (growth: Lightwood, stage: 3), 'C2': (height: 1)", "Slug"), 5);
}

#[test]
fn the_aim_picks_the_target_and_some_golems_hit_several() {
    let crowd = "swarms: [(pest: Beetle, at: 5), (pest: Slug, at: 5), (pest: Crow, at: 5), (pest: Aphid, at: 5)]";
    let struck = |golem: &str| {
        let hits = hits(guarded(golem, "", crowd));
        hits.iter().filter(|hit| hit.0 == 5).map(|hit| (hit.1, hit.2)).collect::<Vec<_>>()
    };
    let targets =
        ["First", "Strongest", "Flyers", "Weakest"].map(|aim| struck(&format!("PebbleGolem(aim: {aim})"))[0].0);
    assert_eq!(targets, [1, 2, 3, 4]);
    assert_eq!(struck("PebbleGolem(rank: Boulder)"), [(1, 14), (2, 7), (3, 7), (4, 6)]);
    assert_eq!(struck("MossGolem(rank: Spore)").len(), 4);
}

#[test]
fn moss_slows_and_strengthens_its_neighbours_and_a_queen_slimes() {
    let [plain, moss, bog] =
        ["Rock", "MossGolem()", "MossGolem(rank: Bog)"].map(|golem| last_tick(guarded(golem, "", &one("Queen"))));
    assert!(plain < moss && moss < bog, "{plain} {moss} {bog}");
    assert!(hits(guarded("MossGolem()", "'D2': PebbleGolem()", &one("Slug"))).iter().any(|hit| hit.2 == 6));
    let twice = hits(guarded("ThornGolem()", "'C1': MossGolem()", &one("Slug")));
    assert_eq!(twice[0], twice[1]);
    let slimed = hits(guarded("ThornGolem()", "", &one("Queen")));
    assert_eq!(slimed[1].0 - slimed[0].0, 4);
}

#[test]
fn squashed_pests_and_harvests_give_sap_and_a_choked_golem_is_absent() {
    let fields = format!("{}, palette: [(plot: PebbleGolem())]", one("Aphid"));
    let mut state =
        lawn("'B2': Spring(feed: (mode: Continuous(every: 1)), to: Right), 'D2': Harvest(order: (count: 1))", &fields);
    make(&mut state, "Place(at: 'C2', plot: PebbleGolem())");
    let mut choked = state.clone();
    wave(&mut state);
    assert_eq!((state.sap, state.leaves), (62, 10));
    choked.floor.set(cell("C2"), lawn("", "floor: {'C2': (growth: Blight)}").floor.at(cell("C2")));
    wave(&mut choked);
    assert_eq!((choked.sap, choked.leaves), (60, 9));
}

#[test]
fn a_pest_has_a_lineage_whose_hits_lead_to_the_sprouts_that_were_thrown() {
    let mut state = guarded("PebbleGolem()", "", &one("Beetle"));
    let trial = state.wave_trial().unwrap();
    let recording = Recording::of(trial.engine(), trial.start(0), trial.tick_limit);
    let life: Vec<_> = recording.steps_of_pest(1).collect();
    assert_eq!(life, wave(&mut state));
    let hit =
        life.iter().find_map(|step| if let PestAction::Hit(by) = step.action { Some((step.tick, by)) } else { None });
    let (tick, sprout) = hit.unwrap();
    let last = recording.steps_of(sprout).last().unwrap();
    assert_eq!((last.tick, last.action), (tick, StepAction::Throw));
}
