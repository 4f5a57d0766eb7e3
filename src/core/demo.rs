//! A small garden that shows what a plot does, made from the plot's own description.

use itertools::Itertools;

use super::{
    cell::{Cell, Size},
    feed::{Feed, FeedMode, Order},
    fit::End,
    garden::Garden,
    grid::Grid,
    plot::{Habit, PassageOutcome, Plot},
    side::{Side, Sides},
    sim::Trial,
    sprout::{Color, Shape, Value},
};

/// The distance in cells from the plot to each spring and harvest.
const REACH: i32 = 2;
/// The number of sprouts in each spring's feed.
const SHOWN: usize = 3;

pub fn demo(plot: &Plot) -> Option<Garden> {
    let vine = Plot::vine()?;
    let plot = if plot.end().is_some() || plot.ports().takes.is_empty() { vine } else { plot };
    let spring = Plot::of_end(End::Input)?;
    let harvest = Plot::of_end(End::Output)?;
    let ports = plot.ports();
    // A plot that takes seeds from anywhere is fed from one side, or from two if it lines them up.
    let fed = match (ports.takes.iter().count() + ports.gives.iter().count(), plot.habit()) {
        (_, Habit::Joins { .. }) => 3,
        (4, Habit::Relays | Habit::RelaysAtOnce) if !ports.straight => 2,
        _ => 1,
    };
    let order = [Side::Left, Side::Up, Side::Down, Side::Right];
    let ways_in = order.into_iter().filter(|side| ports.takes.has(*side)).take(fed).collect_vec();
    let ways_out = if ports.gives.is_empty() { Sides::from_iter([Side::Right]) } else { ports.gives };
    let at = |side: Side, steps: i32| Cell::at(REACH + side.offset().0 * steps, REACH + side.offset().1 * steps);
    let pointing = |side: Side| super::edit::with_side(vine, 0, side);
    let mut plots = vec![(at(Side::Right, 0)?, plot.clone())];
    for (nth, side) in ways_in.iter().copied().enumerate() {
        let feed = feed(plot, side.opposite(), nth, ways_in.len());
        plots.extend([
            (at(side, REACH)?, spring.with_feed(&feed).aimed(side.opposite())),
            (at(side, 1)?, pointing(side.opposite())),
        ]);
    }
    for side in ways_out.iter() {
        plots.extend([(at(side, 1)?, pointing(side)), (at(side, REACH)?, harvest.clone())]);
    }
    let mut garden = Garden::from(Grid::with_plots(Size::clamped(5, 5), plots).trimmed()?);
    if let Some(name) = plot.callee() {
        let changes = |plot: &&Plot| {
            plot.as_passage().is_some_and(|it| outcome_of(it.grow(Value::default(), Side::Right), Value::default()).1)
        };
        let row = [spring, Plot::all().iter().find(changes)?, harvest].into_iter().zip(0..);
        let grid = Grid::with_plots(Size::clamped(3, 1), row.map(|(plot, x)| (Cell::new(x, 0), plot.clone())));
        garden.subgardens.insert(name.to_owned(), grid.into());
    }
    Some(with_true_orders(garden))
}

/// Returns the side that a seed leaves by, if it does not wilt, and whether its value was changed.
fn outcome_of(fruit: PassageOutcome, seed: Value) -> (Option<Side>, bool) {
    match fruit {
        PassageOutcome::Goes(value, side) => (Some(side), value != seed),
        PassageOutcome::Wilts => (None, false),
    }
}

/// Returns a feed of a few sprouts that the plot treats in as many different ways as possible.
fn feed(plot: &Plot, heading: Side, nth: usize, springs: usize) -> Feed {
    let looks = (0..16)
        .map(|index| Value::new(Shape::ALL[(index + nth) % 4], Color::ALL[(index + index / 4 + 2 * nth) % 4], 0));
    let all = looks.clone().chain(looks.flat_map(|look| (1..=u8::MAX).map(move |count| look.with_count(count))));
    let fate = |value: &Value| plot.as_passage().map(|passage| outcome_of(passage.grow(*value, heading), *value).0);
    // Sprouts that would bounce are left out, since they would run back into their spring.
    let all = all.filter(|value| fate(value) != Some(Some(heading.opposite())));
    let sprouts = all.clone().unique_by(fate).chain(all).unique().take(SHOWN).collect();
    // With several springs, the first sprouts meet and the later ones come apart.
    let ticks = if springs == 1 { vec![0, 3, 6] } else { vec![0, 3 + 2 * nth as u32] };
    Feed { sprouts, mode: FeedMode::At(ticks) }
}

/// Sets each harvest's order to the number of sprouts that really arrive.
fn with_true_orders(mut garden: Garden) -> Garden {
    let trial = Trial::new(garden.clone(), None).with_tick_limit(100);
    for tally in trial.judge(&mut trial.engine()).cases.iter().flat_map(|case| &case.harvests) {
        let order = Order { count: tally.arrived, ..Order::default() };
        garden.grid.set(tally.cell, garden.grid.get(tally.cell).map(|harvest| harvest.with_order(&order)));
    }
    garden
}
