//! What a player has done in a level, and which levels that opens.

use std::sync::Arc;

use super::{
    garden::Garden,
    level::Level,
    solve::{Effort, Solution},
};

/// Five levels with one star each open the next chapter, and so do two with three.
const STARS_A_CHAPTER: u32 = 5;
/// So many of a chapter's unsolved levels are open at once.
const OPEN_AT_ONCE: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub stars: u8,
    /// What the player has added so far.
    pub garden: Option<Garden>,
    pub fewest: Option<Solution>,
    pub fastest: Option<Solution>,
    /// Gardens that the level has changed under.
    pub earlier: Vec<Garden>,
}

#[derive(Clone, Debug)]
pub enum Change {
    Garden(Garden),
    /// Keeps a garden that no longer has a place in the level.
    Retire(Garden),
    /// Tries the best gardens on the level as it is now.
    Recheck(Arc<Level>),
    Win(Arc<Level>, Solution),
}

impl Record {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Garden(garden) => self.garden = Some(garden.clone()),
            Change::Retire(garden) => self.retire(garden.clone()),
            Change::Recheck(level) => self.recheck(level),
            Change::Win(level, new) => {
                self.recheck(level);
                self.stars = self.stars.max(level.stars(new.score));
                let speed = |solution: &Solution| (solution.score.ticks, solution.score.plots);
                self.fewest = self.fewest.take().filter(|old| old.score <= new.score).or_else(|| Some(new.clone()));
                self.fastest = self.fastest.take().filter(|old| speed(old) <= speed(new)).or_else(|| Some(new.clone()));
            }
        }
    }

    fn retire(&mut self, garden: Garden) {
        if !self.earlier.contains(&garden) {
            self.earlier.push(garden);
        }
    }

    fn recheck(&mut self, level: &Arc<Level>) {
        [self.fewest, self.fastest] = [self.fewest.take(), self.fastest.take()].map(|best| {
            let garden = best?.additions;
            let fits = carried_over(&garden, level) == garden;
            let checked = fits.then(|| Solution::checked(level, garden.clone(), &Effort::of(0))).flatten();
            if checked.is_none() {
                self.retire(garden);
            }
            checked
        });
    }
}

/// As much of a player's additions as still has a place in `level`.
pub fn carried_over(additions: &Garden, level: &Level) -> Garden {
    let mut kept = additions.clone();
    for (name, fixed) in level.fixed.grids() {
        if let Some(grid) = kept.grid_named_mut(name) {
            *grid = grid.reframed(fixed.size(), (0, 0));
            fixed.plots().for_each(|(cell, _)| _ = grid.set(cell, None));
        }
    }
    kept
}

/// For the chapter that comes after `before` others.
pub fn stars_needed(before: usize) -> u32 {
    STARS_A_CHAPTER * before as u32
}

/// Which levels of an open chapter can be played, given the stars of each.
pub fn open_levels(stars: impl IntoIterator<Item = u8>) -> impl Iterator<Item = bool> {
    stars.into_iter().scan(0, |unsolved, stars| {
        *unsolved += usize::from(stars == 0);
        Some(stars > 0 || *unsolved <= OPEN_AT_ONCE)
    })
}
