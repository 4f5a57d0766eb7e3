//! What a garden still needs at the least, in plots and in ticks.

use super::{
    field::{BLANK, Field, Spot, WALL},
    patch::Patch,
    scout::Scout,
};
use crate::core::{
    Tick,
    side::{Side, Sides},
    sim::MAIN,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Plots(u32),
    /// More than there is room for.
    TooMany,
    /// No number of plots would do.
    Hopeless,
}

/// What is known of a spot during one estimate.
#[derive(Clone, Copy, Default)]
struct Note {
    estimate: u32,
    /// The headings with which it was reached.
    reached: Sides,
    /// Those with which it has to be.
    sought: Sides,
    /// It is a blank that is sure to be filled.
    is_needed: bool,
}

pub(super) struct Bound {
    notes: Vec<Note>,
    estimate: u32,
    /// Where the springs of the main grid send their sprouts.
    starts: Vec<(Spot, Side)>,
    /// The fixed harvests that a case wants sprouts in.
    harvests: Vec<Spot>,
    near: Vec<(Spot, Side)>,
    far: Vec<Spot>,
    pub steps: u64,
}

impl Bound {
    pub fn new(field: &Field) -> Bound {
        let is_wanted = |spot: &Spot| field.piece(field.fixed[*spot]).output.is_some_and(|it| field.is_wanted[it]);
        Bound {
            notes: vec![Note::default(); field.fixed.len()],
            estimate: 0,
            starts: Vec::new(),
            harvests: field.plans[MAIN].spots.clone().filter(is_wanted).collect(),
            near: Vec::new(),
            far: Vec::new(),
            steps: 0,
        }
    }

    /// To be called once the springs are settled.
    pub fn start(&mut self, patch: &Patch<'_>) {
        self.starts = patch.springs().map(|(spot, _, heading)| (patch.field.next(spot, heading), heading)).collect();
    }

    fn note(&mut self, spot: Spot) -> &mut Note {
        let note = &mut self.notes[spot];
        if note.estimate != self.estimate {
            *note = Note { estimate: self.estimate, ..Note::default() };
        }
        note
    }

    /// The blanks that are sure to be filled, plus those on the shortest way to the furthest place that needs sprouts.
    ///
    /// A blank with a kept plot is free, and so are `free` others.
    pub fn plots(&mut self, patch: &Patch<'_>, waiting: &[Scout], free: u32, room: u32) -> Need {
        let field = patch.field;
        self.estimate = self.estimate.wrapping_add(1);
        if self.estimate == 0 {
            self.notes.fill(Note::default());
        }
        let (mut needed, mut sought) = (0, self.harvests.len());
        let mut need = |bound: &mut Bound, spot: Spot| {
            let is_new = patch.tiles[spot] == BLANK && !std::mem::replace(&mut bound.note(spot).is_needed, true);
            needed += u32::from(is_new && field.kept[spot] == WALL);
        };
        waiting.iter().for_each(|scout| need(self, scout.spot));
        // Beside a spring that finds its own way, a plot may be there for the sides that it does not take.
        for decision in patch.decisions.iter().filter(|decision| patch.shuns[decision.spot].is_empty()) {
            for side in field.piece(decision.piece).demands.iter() {
                // Straight plots only pass on what comes from behind them.
                let mut feeder = field.next(decision.spot, side);
                while patch.piece_at(feeder).plot.ports().straight && patch.piece_at(feeder).keeps_line() {
                    feeder = field.next(feeder, side);
                }
                let piece = patch.piece_at(feeder);
                let feeds = piece.exits.iter().chain([&piece.plot.ports().gives]).any(|it| it.has(side.opposite()));
                if patch.tiles[feeder] != BLANK && (!feeds || feeder == 0) {
                    return Need::Hopeless;
                }
                need(self, feeder);
                let note = self.note(decision.spot);
                if field.sites[decision.spot].0 == MAIN && !note.sought.has(side.opposite()) {
                    note.sought.add(side.opposite());
                    sought += 1;
                }
            }
        }
        let Some(room) = (room.saturating_add(free)).checked_sub(needed) else { return Need::TooMany };
        match self.furthest(patch, sought, room) {
            Need::Plots(more) => Need::Plots((needed + more).saturating_sub(free)),
            other => other,
        }
    }

    /// Spreads out from the springs, through placed plots for nothing and through blanks for one plot each.
    fn furthest(&mut self, patch: &Patch<'_>, mut sought: usize, room: u32) -> Need {
        let (field, mut cost) = (patch.field, 0);
        self.near.clone_from(&self.starts);
        self.far.clear();
        while sought > 0 {
            let Some((spot, heading)) = self.near.pop() else {
                if self.far.is_empty() {
                    return Need::Hopeless;
                } else if cost == room {
                    return Need::TooMany;
                }
                cost += 1;
                for spot in self.far.drain(..) {
                    self.near.extend(Side::ALL.map(|side| (field.next(spot, side), side)));
                }
                continue;
            };
            self.steps += 1;
            let note = self.note(spot);
            if note.reached.has(heading) {
                continue;
            }
            let piece = patch.piece_at(spot);
            if patch.tiles[spot] == BLANK {
                note.reached = Sides::ALL;
                if note.is_needed || field.kept[spot] != WALL {
                    self.near.extend(Side::ALL.map(|side| (field.next(spot, side), side)));
                } else {
                    self.far.push(spot);
                }
            } else if let Some(output) = piece.output {
                note.reached = Sides::ALL;
                sought -= usize::from(field.is_wanted[output] && field.fixed[spot] != BLANK);
            } else {
                note.reached.add(heading);
                sought -= usize::from(note.sought.has(heading));
                self.near.extend(piece.exits[heading as usize].iter().map(|side| (field.next(spot, side), side)));
            }
        }
        Need::Plots(cost)
    }
}

/// No garden with these springs is faster. It ends the search among the many equal ways across an open grid.
pub(super) fn least_ticks(patch: &Patch<'_>) -> Tick {
    let field = patch.field;
    let is_there = |spot: &Spot| patch.tiles[*spot] > BLANK;
    let main = || field.plans[MAIN].spots.clone().filter(is_there);
    let harvests: Vec<(Spot, usize)> = main().filter_map(|spot| Some((spot, patch.piece_at(spot).output?))).collect();
    let offered = field.plans[MAIN].offers.iter().flatten().map(|id| field.piece(*id));
    let mut others = main().map(|spot| patch.piece_at(spot)).filter(|piece| piece.output.is_none()).chain(offered);
    let ends_anywhere = others.any(|piece| piece.may_end);
    let springs: Vec<_> =
        patch.springs().map(|(spot, name, heading)| (name, distances(patch, spot, heading))).collect();
    let mut least = 0;
    for case in &field.cases {
        let feeds = || springs.iter().filter_map(|(name, distances)| Some((case.inputs.get(*name)?, distances)));
        for &(spot, output) in &harvests {
            let name = field.level.output_names()[output];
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
fn distances(patch: &Patch<'_>, spring: Spot, heading: Side) -> Vec<Option<Tick>> {
    let mut distances = vec![None; patch.field.plans[MAIN].spots.end];
    let mut queue = std::collections::VecDeque::from([(patch.field.next(spring, heading), 1)]);
    while let Some((spot, ticks)) = queue.pop_front() {
        if distances[spot].is_none() && (patch.tiles[spot] == BLANK || !patch.piece_at(spot).takes.is_empty()) {
            distances[spot] = Some(ticks);
            queue.extend(Side::ALL.map(|side| (patch.field.next(spot, side), ticks + 1)));
        }
    }
    distances
}
