//! Follows a sprout ahead of the run, for as long as its way does not depend on other sprouts.
//!
//! That finds most lost sprouts, and the next cell to decide, at a fraction of the cost of a tick.

use super::{
    partial::PartialGarden,
    space::{BLANK, SearchSpace, Spot},
};
use crate::core::{Tick, feed::Order, limits, plot::PassageOutcome, side::Side, sim::MAIN, sprout::Value};

/// The most steps that one look-ahead is followed for. The rest is left to the run.
const MOST_STEPS: u32 = 4096;
/// The most look-aheads that are sent from one spring.
const MOST_FROM_SPRING: usize = 8;

/// A sprout that is sure to enter a cell, in some case and at some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LookAhead {
    pub spot: Spot,
    pub heading: Side,
    pub value: Value,
    pub case: u16,
}

/// A look-ahead that is being followed, with the state that detects a loop by Brent's method.
#[derive(Clone, Copy)]
struct Walk {
    at: LookAhead,
    mark: Option<LookAhead>,
    /// Whether the sprout's value has affected its way since `mark`.
    has_chosen: bool,
    steps: u32,
    /// The steps since the sprout last entered a call.
    ticks: Tick,
}

/// The error for a look-ahead that proves that the garden cannot win.
pub(super) struct CannotWin;

pub(super) struct LookAheads {
    /// The look-aheads that wait for a decision. Those of a node come after those of the nodes above it.
    pub waiting: Vec<LookAhead>,
    walks: Vec<Walk>,
    /// The orders, indexed by case and then by output.
    orders: Vec<Vec<Option<Order>>>,
    /// For each case, whether a harvest may get more than its count.
    is_lenient: Vec<bool>,
    pub steps: u64,
}

impl LookAheads {
    pub fn new(space: &SearchSpace) -> LookAheads {
        let outputs = &space.outputs;
        let cases = space.cases.iter();
        let orders = cases.clone().map(|case| outputs.iter().map(|name| case.outputs.get(name).cloned()).collect());
        let is_lenient = cases.map(|case| case.is_continuous()).collect();
        LookAheads { waiting: Vec::new(), walks: Vec::new(), orders: orders.collect(), is_lenient, steps: 0 }
    }

    /// Sends out some of the sprouts that each spring is sure to give. The first spring's are dealt with first.
    pub fn send_from_springs(&mut self, partial: &PartialGarden<'_>, first: usize) -> Result<(), CannotWin> {
        for (spot, name, heading) in partial.springs().collect::<Vec<_>>().into_iter().rev() {
            let space = partial.space;
            let spot = space.next(spot, heading);
            let mut sent: Vec<(u16, Value)> = Vec::new();
            for (case, value) in space.sure_sprouts(name) {
                if sent.len() == MOST_FROM_SPRING {
                    break;
                } else if !sent.iter().any(|earlier| self.fare_alike(space, *earlier, (case, value))) {
                    sent.push((case, value));
                    self.send(partial, LookAhead { spot, heading, value, case }, first)?;
                }
            }
        }
        Ok(())
    }

    /// Whether following one of two sprouts, each given with its case, would show all that following the other would.
    fn fare_alike(&self, space: &SearchSpace, a: (u16, Value), b: (u16, Value)) -> bool {
        if space.traits.ignores_values {
            (0..space.outputs.len()).all(|output| self.accepts(output, a.0, a.1) == self.accepts(output, b.0, b.1))
        } else {
            a.1 == b.1 && self.orders[usize::from(a.0)] == self.orders[usize::from(b.0)]
        }
    }

    /// Whether the look-ahead needs a decision: its cell is blank, or the plot there is not tuned for its value yet.
    pub fn must_wait(partial: &PartialGarden<'_>, look_ahead: LookAhead) -> bool {
        let piece = partial.piece_at(look_ahead.spot);
        let is_new = || partial.tuning_at(look_ahead.spot).is_some_and(|tuning| !tuning.has_seen(look_ahead.value));
        partial.tiles[look_ahead.spot] == BLANK
            || (piece.matches > 0 && piece.takes.has(look_ahead.heading.opposite()) && is_new())
    }

    /// Adds `look_ahead` to the waiting list, unless it is there already from index `first` on.
    pub fn wait(&mut self, look_ahead: LookAhead, first: usize) {
        self.steps += (self.waiting.len() - first) as u64 / 16;
        if !self.waiting[first..].contains(&look_ahead) {
            self.waiting.push(look_ahead);
        }
    }

    /// Follows `look_ahead` and any copies of it, until each waits for a decision or cannot be followed further.
    pub fn send(&mut self, partial: &PartialGarden<'_>, look_ahead: LookAhead, first: usize) -> Result<(), CannotWin> {
        let space = partial.space;
        let tick_limit = space.level.parts.constraints.tick_limit();
        self.walks.clear();
        self.walks.push(Walk { at: look_ahead, mark: None, has_chosen: false, steps: 0, ticks: 0 });
        for _ in 0..MOST_STEPS {
            let Some(mut walk) = self.walks.pop() else { break };
            let (at, piece) = (walk.at, partial.piece_at(walk.at.spot));
            self.steps += 1;
            if LookAheads::must_wait(partial, at) {
                self.wait(at, first);
                continue;
            }
            let is_main = at.spot < space.plans[MAIN].spots.end;
            let most_ticks = if is_main { tick_limit } else { limits::CALL_TICKS };
            let is_back =
                |mark: LookAhead| LookAhead { value: at.value, ..mark } == at && (mark == at || !walk.has_chosen);
            walk.steps += 1;
            walk.ticks += 1;
            if !piece.takes.has(at.heading.opposite()) || walk.mark.is_some_and(is_back) || walk.ticks > most_ticks {
                return Err(CannotWin);
            }
            if walk.steps.is_power_of_two() {
                walk.mark = Some(at);
                walk.has_chosen = false;
            }
            let onward = |value, heading, walk: Walk| Walk {
                at: LookAhead { spot: space.next(at.spot, heading), heading, value, ..at },
                ..walk
            };
            let exits = piece.exits[at.heading as usize];
            if piece.is_neutral || piece.is_relay {
                self.walks.extend(exits.iter().map(|side| onward(at.value, side, walk)));
                continue;
            }
            let tuned = (piece.matches > 0).then(|| partial.tuning_at(at.spot)).flatten();
            match tuned.map_or(&piece.plot, |tuning| &tuning.plot).as_passage() {
                Some(passage) => match passage.grow(at.value, at.heading) {
                    PassageOutcome::Goes(value, heading) => {
                        walk.has_chosen |= piece.may_end || exits.iter().nth(1).is_some();
                        self.walks.push(onward(value, heading, walk));
                    }
                    PassageOutcome::Wilts if is_main && space.level.parts.constraints.max_wilted == Some(0) => {
                        return Err(CannotWin);
                    }
                    PassageOutcome::Wilts => {}
                },
                None => match (piece.output, piece.callee) {
                    (Some(output), _) if is_main && !self.accepts(output, at.case, at.value) => return Err(CannotWin),
                    // The sprout is followed into the call, but not out again. So coming back to a cell is endless recursion.
                    (_, Some(callee)) => {
                        let spring = space.plans[callee].spring.ok_or(CannotWin)?;
                        let heading = partial.piece_at(spring).plot.ports().gives.iter().next().ok_or(CannotWin)?;
                        let at = LookAhead { spot: space.next(spring, heading), heading, ..at };
                        self.walks.push(Walk { at, ticks: 0, ..walk });
                    }
                    _ => {}
                },
            }
        }
        Ok(())
    }

    /// Whether a sprout of this value may come to a harvest at some turn of a case.
    pub fn accepts(&self, output: usize, case: u16, value: Value) -> bool {
        let Some(order) = &self.orders[usize::from(case)][output] else { return true };
        let has_turn = order.sequence.is_empty() || order.sequence.iter().any(|test| test.holds(value));
        let has_room = order.count > 0 || self.is_lenient[usize::from(case)];
        has_room && has_turn && order.expects.holds(value)
    }
}
