//! Arguments that prove a level impossible without trying its gardens.
//!
//! Both need a level whose plots never choose a way by a sprout's value. Taking a taught plot away often leaves one.

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{
    look_ahead::LookAheads,
    piece::Piece,
    space::{BLANK, SearchSpace, Spot},
};
use crate::core::{
    Tick,
    fit::End,
    level::Case,
    plot::{Alone, Child, Habit, PassageOutcome},
    side::{Side, Sides},
    sim::MAIN,
    sprout::Value,
};

/// So many of a spring's sprouts are followed together.
const MOST_IN_LOCKSTEP: usize = 16;
/// The lockstep argument gives up after this many steps, which take a few milliseconds.
const MOST_STEPS: usize = 500_000;
/// A longer feed is not examined for parity.
const MOST_TIMED: u32 = 4096;

pub(super) fn is_impossible(space: &SearchSpace) -> bool {
    let is_blind = !space.possible_pieces().iter().any(Piece::chooses_by_value);
    !space.is_partial && is_blind && (fails_by_parity(space) || fails_in_lockstep(space))
}

/// Where every plot takes just one tick, a sprout that sets out on an odd tick never meets one that sets out on an even
/// tick. If the odd ones only repeat the even ones later, every harvest gets an even number.
fn fails_by_parity(space: &SearchSpace) -> bool {
    let takes_one_tick = |piece: &Piece| match piece.plot.habit() {
        Habit::Joins { alone, child } => alone != Alone::Waits && child != Child::New,
        Habit::RelaysAtOnce => true,
        Habit::Relays | Habit::Unknown => !piece.is_machine(),
    };
    let wants_odd = |case: &Case| !case.is_continuous() && case.outputs.values().any(|order| order.count % 2 == 1);
    space.possible_pieces().iter().all(takes_one_tick) && space.cases.iter().any(|it| wants_odd(it) && repeats(it))
}

/// Whether one spring gives all of the case's sprouts, with the same pattern on odd ticks as on even ones.
fn repeats(case: &Case) -> bool {
    let Ok(feed) = case.inputs.values().filter(|feed| feed.total() != Some(0)).exactly_one() else { return false };
    let Some(total) = feed.total().filter(|total| *total <= MOST_TIMED) else { return false };
    let ticks = (0..total).filter_map(|index| Some(feed.sprout(index)?.0));
    let (even, odd): (Vec<Tick>, Vec<Tick>) = ticks.partition(|tick| tick % 2 == 0);
    let from_first = |ticks: &[Tick]| ticks.iter().map(|tick| tick - ticks[0]).collect_vec();
    from_first(&even) == from_first(&odd)
}

/// Where nothing joins sprouts, all that a spring gives go the same way in every case, and are changed alike. So each
/// harvest needs one way on which they all come out right.
fn fails_in_lockstep(space: &SearchSpace) -> bool {
    let pieces = space.possible_pieces();
    let copies = |piece: &Piece| piece.is_relay && piece.exits.iter().any(|exits| exits.iter().count() > 1);
    let has_one_sprout = |case: &Case| case.inputs.values().map(|feed| feed.total()).sum::<Option<u32>>() <= Some(1);
    let is_alone = !pieces.iter().any(copies) && space.cases.iter().all(|it| !it.is_continuous() && has_one_sprout(it));
    let joins_nothing = |piece: &Piece| match piece.plot.habit() {
        Habit::Joins { .. } => is_alone,
        habit => habit.relays() || !piece.is_machine(),
    };
    if !pieces.iter().all(joins_nothing) {
        return false;
    }
    let mut walk = LockstepWalk::new(space);
    space.level.input_names().into_iter().all(|name| walk.follow_spring(name)) && walk.is_unfilled.contains(&true)
}

/// The sprouts of one spring, each with the index of its case.
type Group = Vec<(u16, Value)>;

/// Follows groups over the main grid, as if a blank could hold every plot at once.
struct LockstepWalk<'a> {
    space: &'a SearchSpace,
    orders: LookAheads,
    groups: IndexSet<Group, FxBuildHasher>,
    seen: FxHashSet<(Spot, Side, usize)>,
    open: Vec<(Spot, Side, usize)>,
    /// For each output, whether it wants sprouts and no fitting group has come yet.
    is_unfilled: Vec<bool>,
    steps: usize,
}

impl<'a> LockstepWalk<'a> {
    fn new(space: &'a SearchSpace) -> LockstepWalk<'a> {
        LockstepWalk {
            space,
            orders: LookAheads::new(space),
            groups: IndexSet::default(),
            seen: FxHashSet::default(),
            open: Vec::new(),
            is_unfilled: space.is_wanted.clone(),
            steps: 0,
        }
    }

    fn enter(&mut self, spot: Spot, heading: Side, group: usize) {
        self.steps += 1;
        if self.seen.insert((spot, heading, group)) {
            self.open.push((spot, heading, group));
        }
    }

    /// Says whether all ways from the spring were followed to their ends.
    fn follow_spring(&mut self, name: &str) -> bool {
        let space = self.space;
        let (group, _) = self.groups.insert_full(space.sure_sprouts(name).take(MOST_IN_LOCKSTEP).collect());
        let spots = space.plans[MAIN].spots.clone();
        let plot_at = |spot: Spot| &space.piece(space.fixed[spot]).plot;
        let is_it = |spot: &Spot| space.fixed[*spot] > BLANK && plot_at(*spot).end() == Some((End::Input, name));
        let home = spots.clone().find(is_it);
        let headings = home.map(|spot| plot_at(spot).ports().gives).filter(|it| !it.is_empty()).unwrap_or(Sides::ALL);
        for spot in home.map_or(spots, |spot| spot..spot + 1) {
            for heading in headings.iter() {
                self.enter(space.next(spot, heading), heading, group);
            }
        }
        while let Some((spot, heading, group)) = self.open.pop() {
            let fixed = [space.fixed[spot]];
            let ids = if fixed == [BLANK] { &space.plans[MAIN].offers[heading as usize][..] } else { &fixed };
            for piece in ids.iter().map(|id| space.piece(*id)).filter(|piece| piece.takes.has(heading.opposite())) {
                self.pass_through(piece, spot, heading, group);
            }
            if self.steps > MOST_STEPS || !self.is_unfilled.contains(&true) {
                return false;
            }
        }
        true
    }

    fn pass_through(&mut self, piece: &Piece, spot: Spot, heading: Side, group: usize) {
        if let Some(output) = piece.output {
            let fits = self.groups[group].iter().all(|(case, value)| self.orders.accepts(output, *case, *value));
            self.is_unfilled[output] &= !fits;
            return;
        } else if matches!(piece.plot.habit(), Habit::Joins { alone: Alone::Waits | Alone::Wilts, .. }) {
            return;
        } else if piece.callee.is_some() {
            // A sub-garden might hold any passages, in any order.
            for inner in
                self.space.possible_pieces().iter().filter(|it| it.plot.as_passage().is_some() && !it.is_neutral)
            {
                for inner_heading in inner.takes.iter().map(Side::opposite) {
                    let changed = self.changed(inner, inner_heading, group);
                    self.enter(spot, heading, changed);
                }
            }
        }
        let changed = self.changed(piece, heading, group);
        for side in piece.exits[heading as usize].iter() {
            self.enter(self.space.next(spot, side), side, changed);
        }
    }

    fn changed(&mut self, piece: &Piece, heading: Side, group: usize) -> usize {
        let Some(passage) = piece.plot.as_passage().filter(|_| !piece.is_neutral) else { return group };
        let grown = |(case, value): &(u16, Value)| match passage.grow(*value, heading) {
            PassageOutcome::Goes(new, _) => (*case, new),
            PassageOutcome::Wilts => (*case, *value),
        };
        let changed = self.groups[group].iter().map(grown).collect();
        self.groups.insert_full(changed).0
    }
}
