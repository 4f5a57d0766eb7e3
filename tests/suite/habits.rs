//! The solver prunes on each plot's `Habit`, so a habit that the plot's `grow` does not keep would give false proofs.

use itertools::Itertools;
use sprout_garden::core::{
    cell::Size,
    feed::{Feed, FeedMode},
    fit::End,
    grid::Grid,
    plot::{Alone, Child, Habit, Plot, Slot},
    side::Side,
    sim::{Step, StepAction, Trial},
    sprout::Value,
};

use crate::{
    generate::Dice,
    registry::samples,
    support::{all_steps, cell},
};

/// A seed that comes from a side, and sets out on a tick.
type Seed = (Side, u32, Value);

/// The steps on a plot at B2 when `seeds` are sent to it. All seeds from one side must have ticks of their own.
fn steps_on(plot: &Plot, seeds: &[Seed]) -> Vec<Step> {
    let mut grid = Grid::with_plots(Size::clamped(3, 3), [(cell("B2"), plot.clone())]);
    for (side, own) in seeds.iter().sorted_by_key(|(_, tick, _)| *tick).into_group_map_by(|(side, ..)| *side) {
        let feed = Feed {
            sprouts: own.iter().map(|(.., value)| *value).collect(),
            mode: FeedMode::At(own.iter().map(|(_, tick, _)| *tick).collect()),
        };
        let spring = Plot::of_end(End::Input).unwrap().aimed(side.opposite()).mapped(|setting| {
            if let Slot::Feed(old) = &mut setting.slot {
                old.clone_from(&feed);
            }
        });
        grid.set(cell("B2").neighbour(side).unwrap(), Some(spring));
    }
    // A sprout that leaves is lost, which must not end the run before the others have had their turn.
    let trial = Trial::new(grid.into(), None).with_tick_limit(5000);
    all_steps(&trial).into_iter().filter(|step| step.cell() == cell("B2")).collect()
}

/// The value and the heading of each sprout that leaves the plot.
fn departures(steps: &[Step]) -> Vec<(u32, Side)> {
    let leaving = steps.iter().filter(|step| step.action.sends_on()).map(|step| (step.value().bits(), step.heading()));
    leaving.sorted_by_key(|(bits, side)| (*bits, Side::ALL.iter().position(|other| other == side))).collect()
}

fn relays(plot: &Plot, seeds: &[Seed]) -> bool {
    let gives = plot.ports().gives;
    let ways_out = |from: Side| if gives.is_empty() { vec![from.opposite()] } else { gives.iter().collect() };
    let expected = seeds.iter().flat_map(|(from, _, value)| ways_out(*from).into_iter().map(|to| (value.bits(), to)));
    departures(&steps_on(plot, seeds)).into_iter().counts() == expected.counts()
}

/// Whether no seed is held, and each tick's seeds fare as they would with no others before them.
fn acts_at_once(plot: &Plot, seeds: &[Seed]) -> bool {
    let steps = steps_on(plot, seeds);
    let by_tick = seeds.iter().copied().into_group_map_by(|(_, tick, _)| *tick);
    let apart = by_tick.values().flat_map(|seeds| steps_on(plot, seeds)).collect_vec();
    steps.iter().all(|step| step.action != StepAction::Wait) && departures(&steps) == departures(&apart)
}

fn fate_alone(plot: &Plot, seed: Seed) -> Option<Alone> {
    let steps = steps_on(plot, &[seed]);
    match steps.last()?.action {
        StepAction::Wait => Some(Alone::Waits),
        StepAction::Wilt => Some(Alone::Wilts),
        _ => relays(plot, &[seed]).then_some(Alone::GoesOn),
    }
}

/// Says how `plot` breaks `habit`, if it does on any of a number of seeded trials.
fn breach(plot: &Plot, habit: Habit) -> Option<String> {
    let sides = plot.ports().takes.iter().collect_vec();
    let mut dice = Dice::new(7);
    let mut has_seen_child = false;
    for round in 0..40 {
        let mut value = || Value::from_bits(dice.below(4096) as u32);
        let all = sides.iter().cartesian_product(0..3).map(|(side, tick)| (*side, tick, value())).collect_vec();
        let seeds = all.iter().copied().filter(|_| round == 0 || dice.below(3) > 0).collect_vec();
        let is_kept = match habit {
            Habit::Unknown => true,
            Habit::Relays => relays(plot, &seeds),
            Habit::RelaysAtOnce => relays(plot, &seeds) && acts_at_once(plot, &seeds),
            Habit::Joins { alone, child } => {
                let steps = steps_on(plot, &seeds);
                let is_old = |step: &Step| seeds.iter().any(|(.., value)| *value == step.value());
                let has_child = steps.iter().any(|step| step.action.is_birth());
                has_seen_child |= has_child;
                let mut leaving = steps.iter().filter(|step| step.action.sends_on());
                let keeps_child = match child {
                    Child::Never => {
                        !has_child
                            && leaving.all(is_old)
                            && departures(&steps) == departures(&steps_on(&with_ways_in_reversed(plot), &seeds))
                    }
                    Child::OfAParent => leaving.all(is_old),
                    Child::New => true,
                };
                let alike = seeds.iter().map(|(side, tick, _)| (*side, *tick, Value::default())).collect_vec();
                let ignores_values = departures(&steps).len() == departures(&steps_on(plot, &alike)).len();
                keeps_child
                    && (child == Child::New || ignores_values)
                    && (alone == Alone::Waits || acts_at_once(plot, &seeds))
                    && fate_alone(plot, dice.pick(&all)) == Some(alone)
            }
        };
        if !is_kept {
            return Some(format!("{plot:?} breaks {habit:?} on {seeds:?}"));
        }
    }
    let is_barren = matches!(habit, Habit::Joins { child: Child::OfAParent, .. }) && !has_seen_child;
    is_barren.then(|| format!("{plot:?} never has a child"))
}

fn with_ways_in_reversed(plot: &Plot) -> Plot {
    plot.mapped(|setting| {
        if let Slot::Sides(sprout_garden::core::plot::Way::In, sides, _) = &mut setting.slot {
            sides.reverse();
        }
    })
}

#[test]
fn every_plot_keeps_its_habit() {
    let plots = samples().into_iter().unique().filter(|plot| plot.habit() != Habit::Unknown).collect_vec();
    assert!(plots.iter().map(|plot| plot.name()).unique().count() >= 7);
    assert_eq!(plots.iter().filter_map(|plot| breach(plot, plot.habit())).collect_vec(), [""; 0]);
}

#[test]
fn a_wrong_habit_is_caught() {
    let joins = |alone, child| Habit::Joins { alone, child };
    for (name, habit) in [
        ("FormGrower", Habit::Relays),
        ("Delay", Habit::RelaysAtOnce),
        ("Merge", Habit::RelaysAtOnce),
        ("XorTrellis", Habit::Relays),
        ("AndTrellis", joins(Alone::Waits, Child::OfAParent)),
        ("OrTrellis", joins(Alone::GoesOn, Child::Never)),
        ("XorTrellis", joins(Alone::GoesOn, Child::OfAParent)),
    ] {
        assert!(breach(Plot::named(name).unwrap(), habit).is_some(), "{name}");
    }
    let makes_new = |plot: &&Plot| plot.habit() == joins(Alone::Waits, Child::New);
    assert!(
        samples().iter().filter(makes_new).any(|plot| breach(plot, joins(Alone::Waits, Child::OfAParent)).is_some())
    );
}
