//! Follows a sprout ahead of the run, for as long as its way does not depend on other sprouts.
//!
//! That finds most lost sprouts, and the next cell to decide, at a fraction of the cost of a tick.

use super::{
    partial::PartialGarden,
    space::{BLANK, SearchSpace, Spot},
};
use crate::core::{
    Tick,
    feed::Order,
    limits,
    plot::{PassageOutcome, Role},
    side::Side,
    sim::MAIN,
    sprout::Value,
};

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
    steps: Tick,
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
            let spot = partial.space.next(spot, heading);
            let mut sent = Vec::new();
            for (case, number) in partial.space.cases.iter().zip(0..) {
                let Some(feed) = case.inputs.get(name) else { continue };
                // A continuous spring is sure to give its first sprout, unless the garden is full from the start.
                let sure = feed.total().unwrap_or(case.outputs.values().any(|order| order.count > 0).into());
                for &value in feed.sprouts.iter().take(sure as usize) {
                    if sent.len() < MOST_FROM_SPRING && !sent.contains(&(value, &case.outputs)) {
                        sent.push((value, &case.outputs));
                        self.send(partial, LookAhead { spot, heading, value, case: number }, first)?;
                    }
                }
            }
        }
        Ok(())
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
        let is_main = look_ahead.spot < space.plans[MAIN].spots.end;
        let most_ticks = if is_main { space.level.parts.constraints.tick_limit() } else { limits::CALL_TICKS };
        self.walks.clear();
        self.walks.push(Walk { at: look_ahead, mark: None, has_chosen: false, steps: 0 });
        for _ in 0..MOST_STEPS {
            let Some(mut walk) = self.walks.pop() else { break };
            let (at, piece) = (walk.at, partial.piece_at(walk.at.spot));
            self.steps += 1;
            if LookAheads::must_wait(partial, at) {
                self.wait(at, first);
                continue;
            }
            let is_back =
                |mark: LookAhead| LookAhead { value: at.value, ..mark } == at && (mark == at || !walk.has_chosen);
            walk.steps += 1;
            if !piece.takes.has(at.heading.opposite()) || walk.mark.is_some_and(is_back) || walk.steps > most_ticks {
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
            let tuned = (piece.matches > 0).then(|| partial.tuning_at(at.spot)).flatten();
            let exits = piece.exits[at.heading as usize];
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
                None if piece.is_relay => self.walks.extend(exits.iter().map(|side| onward(at.value, side, walk))),
                None if is_main && matches!(piece.plot.role(), Role::Sink { .. }) => self.arrive(piece.output, at)?,
                None => {}
            }
        }
        Ok(())
    }

    fn arrive(&self, output: Option<usize>, LookAhead { value, case, .. }: LookAhead) -> Result<(), CannotWin> {
        let Some(order) = output.and_then(|output| self.orders[usize::from(case)][output].as_ref()) else {
            return Ok(());
        };
        let has_turn = order.sequence.is_empty() || order.sequence.iter().any(|test| test.holds(value));
        let has_room = order.count > 0 || self.is_lenient[usize::from(case)];
        if has_room && has_turn && order.expects.holds(value) { Ok(()) } else { Err(CannotWin) }
    }
}
