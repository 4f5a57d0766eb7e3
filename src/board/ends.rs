//! What springs and baskets hold: the sprout that is next, and those that have arrived.

use std::collections::VecDeque;

use egui::{Color32, Rect, Vec2, vec2};

use super::{BadgeContext, Canvas, Icon, Mood, Sprite, badges::LEGIBLE, sprites::SpriteBatch};
use crate::core::{
    Tick,
    cell::Cell,
    feed::Feed,
    plot::{Plot, Role},
    recording::{Moment, Recording},
    side::Side,
    sim::{HarvestTally, Observer, Place, Program, StepAction},
    sprout::{SproutId, Value},
};

/// Only this many of a run's latest arrivals are remembered. A basket shows a plain seed for each earlier one.
const MOST_ARRIVALS: usize = 256;
/// Where the sprouts sit in a basket, in cells from its middle. The latest has the first seat.
const SEATS: [Vec2; 5] =
    [vec2(-0.02, -0.17), vec2(0.2, -0.15), vec2(-0.22, -0.15), vec2(0.11, -0.3), vec2(-0.12, -0.3)];

/// The latest sprouts that have arrived in baskets, with the last one first.
#[derive(Clone, Debug, Default)]
pub struct LatestArrivals(VecDeque<Place>);

impl LatestArrivals {
    pub fn up_to(recording: &Recording, tick: Tick) -> LatestArrivals {
        let ends = recording.ends(tick).take(MOST_ARRIVALS);
        LatestArrivals(ends.filter(|step| step.action == StepAction::Arrive).map(|step| step.place).collect())
    }
}

impl Observer for LatestArrivals {
    fn step(&mut self, _: SproutId, place: Place, action: StepAction) {
        if action == StepAction::Arrive {
            self.0.truncate(MOST_ARRIVALS - 1);
            self.0.push_front(place);
        }
    }
}

/// How far the springs and baskets have come at one tick of a run.
#[derive(Clone, Debug)]
pub struct EndStates {
    tick: Tick,
    /// The baskets' tallies, sorted by cell.
    pub tallies: Vec<HarvestTally>,
    arrivals: LatestArrivals,
}

impl EndStates {
    pub fn of(moment: &Moment, program: &Program, arrivals: LatestArrivals) -> EndStates {
        EndStates { tick: moment.tick(), tallies: moment.run.tallies(program).collect(), arrivals }
    }
}

impl<'a> BadgeContext<'a> {
    /// The feed of a spring in the case on show, and how many of its sprouts it has given.
    pub(super) fn feed(&self, name: &str, own: &'a Feed) -> (&'a Feed, u32) {
        let feed = self.case.and_then(|case| case.inputs.get(name)).unwrap_or(own);
        (feed, self.ends.map_or(0, |ends| feed.given_by(ends.tick)))
    }

    pub(super) fn arrived(&self, cell: Cell) -> u32 {
        let tallies = self.ends.map_or(&[][..], |ends| &ends.tallies);
        tallies.binary_search_by_key(&cell, |tally| tally.cell).map_or(0, |index| tallies[index].arrived)
    }

    /// The value of the sprout that sits in a spring. It makes room while the one before it is still setting out.
    fn sitting_in(&self, name: &str, own: &'a Feed, glide: f32) -> Option<Value> {
        let (feed, given) = self.feed(name, own);
        let last_given = given.checked_sub(1).and_then(|last| feed.sprout(last));
        let is_crowded = last_given.zip(self.ends).is_some_and(|((tick, _), ends)| tick == ends.tick) && glide < 0.4;
        feed.sprout(given).filter(|_| !is_crowded).map(|(_, value)| value)
    }
}

impl Canvas {
    pub(super) fn contents<'a>(
        &self,
        plots: impl Iterator<Item = (Cell, &'a Plot)>,
        context: &BadgeContext<'a>,
        glide: f32,
    ) {
        if self.unit < LEGIBLE || context.is_inside {
            return;
        }
        let size = Vec2::splat(self.unit * 0.42);
        let [mut back_row, mut front_row] = [(); 2].map(|()| SpriteBatch::new(size.x));
        let mut fronts = SpriteBatch::new(self.unit);
        for (cell, plot) in plots {
            let seat = |offset: Vec2| Rect::from_center_size(self.centre(cell) + offset * self.unit, size);
            match plot.role() {
                Role::Source { name, feed } => {
                    if let Some(value) = context.sitting_in(name, feed, glide) {
                        front_row.add(Sprite::of(value), seat(vec2(0.0, -0.03)), Side::Right, Color32::WHITE);
                    }
                }
                Role::Sink { .. } if context.arrived(cell) > 0 => {
                    let arrivals = context.ends.into_iter().flat_map(|ends| &ends.arrivals.0);
                    let mut values = arrivals.filter(|place| place.cell() == cell).map(|place| place.value());
                    for (index, offset) in SEATS.into_iter().enumerate().take(context.arrived(cell) as usize) {
                        let value = values.next();
                        let sprite = Sprite::Sprout(value.map(Value::shape), value.map(Value::color), Mood::Happy);
                        let row = if index < 3 { &mut front_row } else { &mut back_row };
                        row.add(sprite, seat(offset - vec2(0.0, 0.04)), Side::Right, Color32::WHITE);
                    }
                    fronts.add(Sprite::Icon(Icon::BASKET_FRONT), self.rect(cell), Side::Right, Color32::WHITE);
                }
                _ => {}
            }
        }
        for batch in [back_row, front_row, fronts] {
            batch.paint(&self.painter);
        }
    }
}
