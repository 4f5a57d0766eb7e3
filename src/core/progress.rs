//! What a player has done in a level, and which levels that opens.

use std::{path::PathBuf, sync::Arc};

use super::{
    fit::Fit,
    garden::Garden,
    level::Level,
    slices,
    solve::{Effort, Solution},
};

/// Each chapter needs this many more stars to open than the one before it.
const STARS_A_CHAPTER: u32 = 5;
/// The number of a chapter's unsolved levels that are open at once.
const OPEN_AT_ONCE: usize = 3;

/// Tells apart the people who play on one machine. The default is the first player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PlayerId(pub u32);

/// Where a level comes from. Levels with one id share progress only if they have the same source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// The campaign and the sandbox.
    BuiltIn,
    /// A folder with a `pack.ron`, by the pack's id.
    Pack(String),
    Folder(PathBuf),
    /// A level that came as one file or one share code, by its name.
    Alone(String),
    /// A record from progress format 1, which did not store the source. Such records are only ever copied from.
    Unknown,
}

/// The key that a [`ProgressRecord`] is stored under.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ProgressKey {
    pub player: PlayerId,
    pub source: Source,
    pub level: String,
}

/// The level that a record was last played on. It lets a record be found again when the level's source changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedFile {
    pub path: PathBuf,
    pub level_name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ProgressRecord {
    pub file: Option<PlayedFile>,
    pub stars: u8,
    /// Whether the level was ever won with a garden in which Hoot had placed nothing.
    pub won_unaided: bool,
    /// Whether Hoot has had a hand in `garden`.
    pub is_aided: bool,
    /// What the player has added so far.
    pub garden: Option<Garden>,
    pub fewest: Option<Solution>,
    pub fastest: Option<Solution>,
    /// Gardens that were set aside, because the level changed or another garden replaced them.
    pub earlier: Vec<Garden>,
}

#[derive(Clone, Debug)]
pub enum ProgressChange {
    /// Sets the garden. If the record does not hold what it `replaces`, another window has put something there
    /// meanwhile, which is kept among the earlier gardens.
    Garden {
        new: Garden,
        replaces: Option<Garden>,
    },
    /// Merges in another record, keeping the best of both.
    Merge(Box<ProgressRecord>),
    PlayedOn(PlayedFile),
    /// Keeps a garden that no longer has a place in the level.
    Retire(Garden),
    /// Tries the best gardens on the level as it is now.
    Recheck(Arc<Level>),
    Win(Arc<Level>, Solution),
    WinUnaided,
    SetAided(bool),
}

impl ProgressRecord {
    pub fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Garden { new, replaces } => {
                let old = self.garden.replace(new.clone());
                if let Some(unseen) = old.filter(|old| Some(old) != replaces.as_ref() && old != new) {
                    self.retire(unseen);
                }
            }
            ProgressChange::Merge(other) => self.merge(other),
            ProgressChange::PlayedOn(file) => self.file = Some(file.clone()),
            ProgressChange::Retire(garden) => self.retire(garden.clone()),
            ProgressChange::Recheck(level) => self.recheck(level),
            ProgressChange::WinUnaided => self.won_unaided = true,
            ProgressChange::SetAided(is_aided) => self.is_aided = *is_aided,
            ProgressChange::Win(level, new) => {
                self.recheck(level);
                self.stars = self.stars.max(level.stars(new.score));
                self.consider(new);
                // The garden with the most stars may be neither the smallest nor the fastest, and it is the one to hand in.
                let best = self.fewest.iter().chain(&self.fastest).map(|best| level.stars(best.score)).max();
                if best < Some(level.stars(new.score)) {
                    self.retire(new.additions.clone());
                }
            }
        }
    }

    /// The garden with the most stars on `level` as it stands, or else the latest.
    pub async fn garden_to_hand_in(&self, level: &Arc<Level>) -> Option<Garden> {
        let best = self.fewest.iter().chain(&self.fastest).map(|best| &best.additions);
        let mut winners = Vec::new();
        for garden in best.chain(&self.garden).chain(&self.earlier) {
            winners.extend(Solution::checked(level, carried_over(garden, level), &Effort::of(0)).await);
        }
        let winner = winners.into_iter().min_by_key(|it| (std::cmp::Reverse(level.stars(it.score)), it.score));
        let latest = self.garden.as_ref().map(|garden| carried_over(garden, level)).filter(|garden| !garden.is_empty());
        winner.map(|winner| winner.additions).or(latest)
    }

    /// Keeps the solution if it beats the one with the fewest plots, or the fastest.
    fn consider(&mut self, new: &Solution) {
        let speed = |solution: &Solution| (solution.score.ticks, solution.score.plots);
        if self.fewest.as_ref().is_none_or(|old| new.score < old.score) {
            self.fewest = Some(new.clone());
        }
        if self.fastest.as_ref().is_none_or(|old| speed(new) < speed(old)) {
            self.fastest = Some(new.clone());
        }
    }

    /// Merges in another record. This record's garden stays the current one, and the other's joins the earlier gardens.
    fn merge(&mut self, other: &ProgressRecord) {
        self.stars = self.stars.max(other.stars);
        self.won_unaided |= other.won_unaided;
        if self.garden.is_none() {
            self.is_aided = other.is_aided;
        }
        self.file = self.file.take().or_else(|| other.file.clone());
        for solution in other.fewest.iter().chain(&other.fastest) {
            self.consider(solution);
        }
        self.garden = self.garden.take().or_else(|| other.garden.clone());
        let displaced = other.garden.iter().filter(|garden| self.garden.as_ref() != Some(*garden));
        for garden in other.earlier.iter().chain(displaced).cloned().collect::<Vec<_>>() {
            self.retire(garden);
        }
    }

    /// Whether the record's garden, or one of its best, keeps to the rules of `level` as it stands.
    pub fn fits(&self, level: &Level) -> bool {
        let best = self.fewest.iter().chain(&self.fastest).map(|best| &best.additions);
        let mut gardens = self.garden.iter().chain(best).filter(|garden| !garden.is_empty()).peekable();
        gardens.peek().is_none()
            || gardens.any(|garden| {
                carried_over(garden, level) == *garden
                    && Fit::of(&level.fixed.overlaid(garden), level).broken_rules().next().is_none()
            })
    }

    fn retire(&mut self, garden: Garden) {
        if !garden.is_empty() && !self.earlier.contains(&garden) {
            self.earlier.push(garden);
        }
    }

    fn recheck(&mut self, level: &Arc<Level>) {
        let fewest = self.fewest.take();
        let fastest = self.fastest.take();
        self.fewest = fewest.and_then(|best| self.rechecked(best.additions, level));
        self.fastest = fastest.and_then(|best| self.rechecked(best.additions, level));
    }

    /// Returns the garden with its present score if it still wins. Otherwise moves it to the earlier gardens.
    fn rechecked(&mut self, garden: Garden, level: &Arc<Level>) -> Option<Solution> {
        let has_place = carried_over(&garden, level) == garden;
        let checked =
            has_place.then(|| slices::to_end(Solution::checked(level, garden.clone(), &Effort::of(0)))).flatten();
        if checked.is_none() {
            self.retire(garden);
        }
        checked
    }
}

/// As much of a player's additions as still has a place in `level`.
pub fn carried_over(additions: &Garden, level: &Level) -> Garden {
    let mut kept = additions.clone();
    for (name, fixed) in level.fixed.grids() {
        if let Some(grid) = kept.grid_named_mut(name) {
            *grid = grid.reframed(fixed.size(), (0, 0));
            for (cell, _) in fixed.plots() {
                grid.set(cell, None);
            }
        }
    }
    kept
}

/// The number of stars needed to open the chapter that has `before` chapters before it.
pub fn stars_needed(before: usize) -> u32 {
    STARS_A_CHAPTER * before as u32
}

/// How many more wins open a level that has this many unsolved ones before it in its chapter.
pub fn wins_lacking(unsolved_before: usize) -> usize {
    (unsolved_before + 1).saturating_sub(OPEN_AT_ONCE)
}

/// Which levels of an open chapter can be played, given the stars of each.
pub fn open_levels(stars: impl IntoIterator<Item = u8>) -> impl Iterator<Item = bool> {
    stars.into_iter().scan(0, |unsolved, stars| {
        *unsolved += usize::from(stars == 0);
        Some(stars > 0 || *unsolved <= OPEN_AT_ONCE)
    })
}
