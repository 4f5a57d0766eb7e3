//! What a garden still needs at the least, in plots and in ticks.

use super::{
    look_ahead::LookAhead,
    partial::PartialGarden,
    space::{BLANK, SearchSpace, Spot, WALL},
};
use crate::core::{
    Tick,
    side::{Side, Sides},
    sim::MAIN,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlotsNeeded {
    Plots(u32),
    /// More than there is room for.
    TooMany,
    /// No number of plots would do.
    Hopeless,
}

/// What is known of a spot during one estimate.
#[derive(Clone, Copy, Default)]
struct SpotMarks {
    estimate: u32,
    /// The headings with which it was reached.
    reached: Sides,
    /// Those with which it has to be.
    sought: Sides,
    /// It is a blank that is sure to be filled.
    is_needed: bool,
}

pub(super) struct LowerBound {
    notes: Vec<SpotMarks>,
    estimate: u32,
    /// Where the springs of the main grid send their sprouts.
    starts: Vec<(Spot, Side)>,
    /// The fixed harvests that a case wants sprouts in.
    harvests: Vec<Spot>,
    near: Vec<(Spot, Side)>,
    far: Vec<Spot>,
    pub steps: u64,
}

impl LowerBound {
    pub fn new(space: &SearchSpace) -> LowerBound {
        let is_wanted = |spot: &Spot| space.piece(space.fixed[*spot]).output.is_some_and(|it| space.is_wanted[it]);
        LowerBound {
            notes: vec![SpotMarks::default(); space.fixed.len()],
            estimate: 0,
            starts: Vec::new(),
            harvests: space.plans[MAIN].spots.clone().filter(is_wanted).collect(),
            near: Vec::new(),
            far: Vec::new(),
            steps: 0,
        }
    }

    /// To be called once the springs are settled.
    pub fn start(&mut self, partial: &PartialGarden<'_>) {
        self.starts =
            partial.springs().map(|(spot, _, heading)| (partial.space.next(spot, heading), heading)).collect();
    }

    fn note(&mut self, spot: Spot) -> &mut SpotMarks {
        let note = &mut self.notes[spot];
        if note.estimate != self.estimate {
            *note = SpotMarks { estimate: self.estimate, ..SpotMarks::default() };
        }
        note
    }

    /// The blanks that are sure to be filled, plus those on the shortest way to the furthest place that needs sprouts.
    ///
    /// A blank with a kept plot is free, and so are `free` others.
    pub fn plots(&mut self, partial: &PartialGarden<'_>, waiting: &[LookAhead], free: u32, room: u32) -> PlotsNeeded {
        let space = partial.space;
        self.estimate = self.estimate.wrapping_add(1);
        if self.estimate == 0 {
            self.notes.fill(SpotMarks::default());
        }
        let (mut needed, mut sought) = (0, self.harvests.len());
        let mut need = |bound: &mut LowerBound, spot: Spot| {
            let is_new = partial.tiles[spot] == BLANK && !std::mem::replace(&mut bound.note(spot).is_needed, true);
            needed += u32::from(is_new && space.kept[spot] == WALL);
        };
        waiting.iter().for_each(|look_ahead| need(self, look_ahead.spot));
        // Beside a spring that finds its own way, a plot may be there for the sides that it does not take.
        for decision in partial.decisions.iter().filter(|decision| partial.shuns[decision.spot].is_empty()) {
            for side in space.piece(decision.piece).demands.iter() {
                // Straight plots only pass on what comes from behind them.
                let mut feeder = space.next(decision.spot, side);
                while partial.piece_at(feeder).plot.ports().straight && partial.piece_at(feeder).keeps_line() {
                    feeder = space.next(feeder, side);
                }
                let piece = partial.piece_at(feeder);
                let feeds = piece.exits.iter().chain([&piece.plot.ports().gives]).any(|it| it.has(side.opposite()));
                if partial.tiles[feeder] != BLANK && (!feeds || feeder == 0) {
                    return PlotsNeeded::Hopeless;
                }
                need(self, feeder);
                let note = self.note(decision.spot);
                if space.sites[decision.spot].0 == MAIN && !note.sought.has(side.opposite()) {
                    note.sought.add(side.opposite());
                    sought += 1;
                }
            }
        }
        let Some(room) = (room.saturating_add(free)).checked_sub(needed) else { return PlotsNeeded::TooMany };
        match self.furthest(partial, sought, room) {
            PlotsNeeded::Plots(more) => PlotsNeeded::Plots((needed + more).saturating_sub(free)),
            other => other,
        }
    }

    /// Spreads out from the springs, through placed plots for nothing and through blanks for one plot each.
    fn furthest(&mut self, partial: &PartialGarden<'_>, mut sought: usize, room: u32) -> PlotsNeeded {
        let (space, mut cost) = (partial.space, 0);
        self.near.clone_from(&self.starts);
        self.far.clear();
        while sought > 0 {
            let Some((spot, heading)) = self.near.pop() else {
                if self.far.is_empty() {
                    return PlotsNeeded::Hopeless;
                } else if cost == room {
                    return PlotsNeeded::TooMany;
                }
                cost += 1;
                for spot in self.far.drain(..) {
                    self.near.extend(Side::ALL.map(|side| (space.next(spot, side), side)));
                }
                continue;
            };
            self.steps += 1;
            let note = self.note(spot);
            if note.reached.has(heading) {
                continue;
            }
            let piece = partial.piece_at(spot);
            if partial.tiles[spot] == BLANK {
                note.reached = Sides::ALL;
                if note.is_needed || space.kept[spot] != WALL {
                    self.near.extend(Side::ALL.map(|side| (space.next(spot, side), side)));
                } else {
                    self.far.push(spot);
                }
            } else if let Some(output) = piece.output {
                note.reached = Sides::ALL;
                sought -= usize::from(space.is_wanted[output] && space.fixed[spot] != BLANK);
            } else {
                note.reached.add(heading);
                sought -= usize::from(note.sought.has(heading));
                self.near.extend(piece.exits[heading as usize].iter().map(|side| (space.next(spot, side), side)));
            }
        }
        PlotsNeeded::Plots(cost)
    }
}

/// Distances are worked out for at most this many pairs of a spring and a cell, which bounds their time and memory.
const MOST_DISTANCES: usize = 1 << 20;

/// No garden with these springs is faster. It ends the search among the many equal ways across an open grid.
pub(super) fn least_ticks(partial: &PartialGarden<'_>) -> Tick {
    let space = partial.space;
    if partial.springs().count() * space.plans[MAIN].spots.len() > MOST_DISTANCES {
        return 0;
    }
    let is_there = |spot: &Spot| partial.tiles[*spot] > BLANK;
    let main = || space.plans[MAIN].spots.clone().filter(is_there);
    let harvests: Vec<(Spot, usize)> = main().filter_map(|spot| Some((spot, partial.piece_at(spot).output?))).collect();
    let offered = space.plans[MAIN].offers.iter().flatten().map(|id| space.piece(*id));
    let mut others = main().map(|spot| partial.piece_at(spot)).filter(|piece| piece.output.is_none()).chain(offered);
    let ends_anywhere = others.any(|piece| piece.may_end);
    let springs: Vec<_> =
        partial.springs().map(|(spot, name, heading)| (name, distances(partial, spot, heading))).collect();
    let mut least = 0;
    for case in &space.cases {
        let feeds = || springs.iter().filter_map(|(name, distances)| Some((case.inputs.get(*name)?, distances)));
        for &(spot, output) in &harvests {
            let name = &space.outputs[output];
            let arrivals = feeds().filter_map(|(feed, distances)| feed.sprout(0)?.0.checked_add(distances[spot]?));
            least = least
                .max(arrivals.min().filter(|_| case.outputs.get(name).is_some_and(|it| it.count > 0)).unwrap_or(0));
        }
        for (feed, distances) in feeds() {
            let Some(last) = feed.last_tick() else { continue };
            let home = harvests.iter().filter_map(|(spot, _)| distances[*spot]).min().filter(|_| !ends_anywhere);
            least = least.max(last.saturating_add(home.unwrap_or(1)));
        }
    }
    least
}

/// By spot of the main grid: the fewest ticks from the spring at `spring`.
fn distances(partial: &PartialGarden<'_>, spring: Spot, heading: Side) -> Vec<Option<Tick>> {
    let mut distances = vec![None; partial.space.plans[MAIN].spots.end];
    let mut queue = std::collections::VecDeque::from([(partial.space.next(spring, heading), 1)]);
    while let Some((spot, ticks)) = queue.pop_front() {
        if distances[spot].is_none() && (partial.tiles[spot] == BLANK || !partial.piece_at(spot).takes.is_empty()) {
            distances[spot] = Some(ticks);
            queue.extend(Side::ALL.map(|side| (partial.space.next(spot, side), ticks + 1)));
        }
    }
    distances
}
