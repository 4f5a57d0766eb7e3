//! Lower bounds on the plots and the ticks that an unfinished garden needs.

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
    /// More plots are needed than the limit has room for.
    TooMany,
    /// No number of plots would do.
    Hopeless,
}

impl PlotsNeeded {
    pub fn at_least(self, least: u32) -> PlotsNeeded {
        match self {
            PlotsNeeded::Plots(plots) => PlotsNeeded::Plots(plots.max(least)),
            PlotsNeeded::TooMany | PlotsNeeded::Hopeless => self,
        }
    }
}

/// What is known of a spot during one estimate.
#[derive(Clone, Copy, Default)]
struct SpotMarks {
    estimate: u32,
    /// The headings with which the spot has been reached.
    reached: Sides,
    /// The headings with which the spot has to be reached.
    sought: Sides,
    /// Whether the spot is a blank that is sure to be filled.
    is_needed: bool,
}

pub(super) struct LowerBound {
    marks: Vec<SpotMarks>,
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
            marks: vec![SpotMarks::default(); space.fixed.len()],
            estimate: 0,
            starts: Vec::new(),
            harvests: space.plans[MAIN].spots.clone().filter(is_wanted).collect(),
            near: Vec::new(),
            far: Vec::new(),
            steps: 0,
        }
    }

    /// Notes where the springs send their sprouts. Call it once the springs are settled.
    pub fn start(&mut self, partial: &PartialGarden<'_>) {
        self.starts =
            partial.springs().map(|(spot, _, heading)| (partial.space.next(spot, heading), heading)).collect();
    }

    fn marks_at(&mut self, spot: Spot) -> &mut SpotMarks {
        let marks = &mut self.marks[spot];
        if marks.estimate != self.estimate {
            *marks = SpotMarks { estimate: self.estimate, ..SpotMarks::default() };
        }
        marks
    }

    /// Counts the blanks that are sure to be filled, plus those on the shortest way to the furthest place that needs
    /// sprouts.
    ///
    /// A blank with a kept plot costs nothing, and neither do `free` other blanks.
    pub fn plots(&mut self, partial: &PartialGarden<'_>, waiting: &[LookAhead], free: u32, room: u32) -> PlotsNeeded {
        let space = partial.space;
        self.estimate = self.estimate.wrapping_add(1);
        if self.estimate == 0 {
            self.marks.fill(SpotMarks::default());
        }
        let (mut needed, mut sought) = (0, self.harvests.len());
        let mut need = |bound: &mut LowerBound, spot: Spot| {
            let is_new = partial.tiles[spot] == BLANK && !std::mem::replace(&mut bound.marks_at(spot).is_needed, true);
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
                let marks = self.marks_at(decision.spot);
                if space.sites[decision.spot].0 == MAIN && !marks.sought.has(side.opposite()) {
                    marks.sought.add(side.opposite());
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

    /// Counts the blanks on the way from the springs to the furthest of the `sought` places. Placed plots cost nothing.
    fn furthest(&mut self, partial: &PartialGarden<'_>, mut sought: usize, room: u32) -> PlotsNeeded {
        let space = partial.space;
        let mut cost = 0;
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
            let marks = self.marks_at(spot);
            if marks.reached.has(heading) {
                continue;
            }
            let piece = partial.piece_at(spot);
            if partial.tiles[spot] == BLANK {
                marks.reached = Sides::ALL;
                if marks.is_needed || space.kept[spot] != WALL {
                    self.near.extend(Side::ALL.map(|side| (space.next(spot, side), side)));
                } else {
                    self.far.push(spot);
                }
            } else if let Some(output) = piece.output {
                marks.reached = Sides::ALL;
                sought -= usize::from(space.is_wanted[output] && space.fixed[spot] != BLANK);
            } else {
                marks.reached.add(heading);
                sought -= usize::from(marks.sought.has(heading));
                self.near.extend(piece.exits[heading as usize].iter().map(|side| (space.next(spot, side), side)));
            }
        }
        PlotsNeeded::Plots(cost)
    }
}

/// Distances are worked out for at most this many pairs of a spring and a cell, which bounds their time and memory.
const MOST_DISTANCES: usize = 1 << 20;

/// Returns a lower bound on the ticks of any garden with these springs. It lets the search skip the many equally good
/// ways across an open grid.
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

/// Returns the fewest ticks from the spring at `spring` to each spot of the main grid.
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
