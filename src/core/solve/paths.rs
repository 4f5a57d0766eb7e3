//! A lower bound on the plots for levels with many paths that cannot share a cell.

use std::collections::VecDeque;

use itertools::Itertools;

use super::{
    bound::PlotsNeeded,
    look_ahead::{LookAhead, LookAheads},
    partial::PartialGarden,
    space::{BLANK, SearchSpace, Spot},
};
use crate::core::side::Side;

pub(super) struct PathBound {
    /// For each spot, the number of the last walk that came there.
    last_walk: Vec<u64>,
    walks: u64,
    queue: VecDeque<(Spot, Side, u32)>,
    /// For each output, the blanks on the longest of the ways that must end there.
    longest: Vec<u32>,
    pub steps: u64,
}

impl PathBound {
    pub fn new(space: &SearchSpace) -> PathBound {
        PathBound {
            last_walk: vec![0; space.fixed.len()],
            walks: 0,
            queue: VecDeque::new(),
            longest: vec![0; space.outputs.len()],
            steps: 0,
        }
    }

    /// Adds up the ways of the sprouts that only one harvest takes. The level must have nothing but vines, so that ways to
    /// different harvests can neither cross nor part.
    pub fn plots(
        &mut self,
        partial: &PartialGarden<'_>,
        look_aheads: &LookAheads,
        first: usize,
        room: u32,
    ) -> PlotsNeeded {
        self.longest.fill(0);
        let mut sum = 0;
        for &sprout in &look_aheads.waiting[first..] {
            let takers =
                (0..self.longest.len()).filter(|output| look_aheads.accepts(*output, sprout.case, sprout.value));
            let Ok(output) = takers.exactly_one() else { continue };
            let Some(blanks) = self.blanks_to(partial, sprout, output) else { return PlotsNeeded::Hopeless };
            sum += blanks.saturating_sub(self.longest[output]);
            self.longest[output] = self.longest[output].max(blanks);
            if sum > room {
                return PlotsNeeded::TooMany;
            }
        }
        PlotsNeeded::Plots(sum)
    }

    /// The fewest blanks that a sprout must cross to reach a harvest.
    fn blanks_to(&mut self, partial: &PartialGarden<'_>, sprout: LookAhead, output: usize) -> Option<u32> {
        let space = partial.space;
        self.walks += 1;
        self.queue.clear();
        self.queue.push_back((sprout.spot, sprout.heading, 0));
        while let Some((spot, heading, blanks)) = self.queue.pop_front() {
            self.steps += 1;
            let (piece, is_blank) = (partial.piece_at(spot), partial.tiles[spot] == BLANK);
            if self.last_walk[spot] == self.walks || !(is_blank || piece.takes.has(heading.opposite())) {
                continue;
            }
            self.last_walk[spot] = self.walks;
            if is_blank {
                self.queue.extend(Side::ALL.map(|side| (space.next(spot, side), side, blanks + 1)));
            } else if piece.output == Some(output) {
                return Some(blanks);
            }
            // A vine that is there already costs nothing, so what lies beyond it comes first.
            for side in piece.exits[heading as usize].iter() {
                self.queue.push_front((space.next(spot, side), side, blanks));
            }
        }
        None
    }
}
