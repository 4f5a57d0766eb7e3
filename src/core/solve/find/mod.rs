//! Ways to find a solution, or a better one, that prove nothing. They run beside the complete search.
//!
//! A SAT [`model`] of the level suggests a first garden, and then cheaper ones, a window of the grid at a time.
//! [`polish`] makes single changes. The engine checks every garden before it counts.

mod behaviour;
mod model;
mod options;
mod polish;
mod sat;

use itertools::Itertools;
use model::{FlowModel, Tidiness};
use options::ModelOptions;
use sat::{Formula, Lit, SatAnswer};

use super::{Effort, Goal, Solution, space::SearchSpace};
use crate::core::{
    cell::{Area, Cell, Size},
    garden::Garden,
    grid::Grid,
    slices::{SLICE_WORK, pause},
};

/// Windows are squares with these sides, the smallest first. Each has so many turns of the SAT solver to find a gain.
const WINDOWS: [(u16, u32); 6] = [(3, 1), (4, 2), (5, 4), (6, 8), (8, 16), (11, 64)];
/// The search for a first garden changes what it assumes after so many turns of the SAT solver.
const TURNS_A_ROUND: u32 = 6;
/// After so many gardens that the model allows and the engine does not, the model is taken to be no guide to the level.
const MOST_FAILURES: u32 = 60;
/// Plots are counted in the model only while cells times plots stay below this, since the counter grows with both.
const MOST_COUNTER_SIZE: usize = 100_000;

pub(super) struct Finder<'a> {
    space: &'a SearchSpace,
    effort: &'a Effort,
    /// Is called with each solution that is better than all before it.
    tell: &'a (dyn Fn(&Solution) + Sync),
    best: Option<Solution>,
    work: u64,
    /// The part of `work` that the SAT solver has done.
    sat_work: u64,
    /// The work that has not been made up for by a pause yet.
    unpaused: u64,
    failures: u32,
}

/// Overlapping squares that cover a grid.
fn windows(size: Size, side: u16) -> impl Iterator<Item = Area> {
    let starts = move |length: u16| {
        let last = length.saturating_sub(side);
        (0..last).step_by(usize::from(side / 3).max(1)).chain([last]).map(i32::from)
    };
    let reach = i32::from(side) - 1;
    starts(size.height())
        .cartesian_product(starts(size.width()))
        .map(move |(y, x)| Area::between(size.nearest(x, y), size.nearest(x + reach, y + reach)))
}

impl<'a> Finder<'a> {
    /// `best` is the solution to beat, if one is known.
    pub fn new(
        space: &'a SearchSpace,
        effort: &'a Effort,
        best: Option<Solution>,
        tell: &'a (dyn Fn(&Solution) + Sync),
    ) -> Finder<'a> {
        Finder { space, effort, tell, best, work: 0, sat_work: 0, unpaused: 0, failures: 0 }
    }

    /// Pauses once for each slice of work, so that sharing a thread gives each search its due. While there is no solution
    /// at all, finding one counts for more than a proof, and a slice is longer.
    async fn spend(&mut self, work: u64) {
        self.work += work;
        self.unpaused += work;
        let slice = if self.best.is_none() { 3 * SLICE_WORK } else { SLICE_WORK };
        while self.unpaused >= slice {
            self.unpaused -= slice;
            pause().await;
        }
    }

    async fn spend_on(&mut self, model: &FlowModel<'_>) {
        let work = model.formula.work() - std::mem::replace(&mut self.sat_work, model.formula.work());
        self.spend(work).await;
    }

    fn is_spent(&self) -> bool {
        self.work >= self.effort.work || self.failures > MOST_FAILURES || (self.effort.stop)()
    }

    fn keep(&mut self, solution: Solution) {
        if self.best.as_ref().is_none_or(|best| solution.score < best.score) {
            (self.tell)(&solution);
            self.best = Some(solution);
        }
    }

    async fn polish_and_keep(&mut self, solution: Solution) {
        self.keep(solution.clone());
        let polished = self.polished(solution).await;
        self.keep(polished);
    }

    /// Looks for what `goal` asks for, until the effort is spent or there is nothing left to try.
    pub async fn run(mut self, goal: &Goal) {
        let stored = &self.space.level.parts.solution;
        if self.best.is_none()
            && !stored.is_empty()
            && !matches!(goal, Goal::Nearest(_))
            && let Some(solution) = self.repaired(stored).await
        {
            self.keep(solution);
        }
        match (goal, self.best.clone()) {
            (Goal::Any, Some(_)) => return,
            (Goal::Fewest, Some(best)) => self.polish_and_keep(best).await,
            _ => {}
        }
        let Some(options) = ModelOptions::of(self.space) else { return };
        let mut model = FlowModel::new(self.space, &options, Formula::new(self.effort.stop.clone()));
        for wave in &options.waves {
            model.add_wave(wave);
            self.spend_on(&model).await;
            if self.is_spent() {
                return;
            }
        }
        model.add_orders();
        let tidiness = model.add_tidiness();
        match goal {
            Goal::Nearest(own) => {
                self.find_near(&mut model, &own.grid, tidiness.is_tidy).await;
                self.find_first(&mut model, &tidiness).await;
            }
            Goal::Any => self.find_first(&mut model, &tidiness).await,
            Goal::Fewest => {
                self.find_first(&mut model, &tidiness).await;
                if let Some(best) = self.best.clone() {
                    self.polish_and_keep(best).await;
                }
                if let Some(best) = &self.best {
                    self.shrink(&mut model, best.additions.grid.clone(), false).await;
                }
            }
        }
    }

    /// The plots of a model in which `assumptions` hold, or else why there are none after so many turns.
    async fn suggestion(
        &mut self,
        model: &mut FlowModel<'_>,
        assumptions: &[Lit],
        turns: u32,
    ) -> Result<Grid, SatAnswer> {
        for _ in 0..turns {
            let answer = model.formula.solve_a_while(assumptions);
            let additions = if answer == SatAnswer::Satisfied { model.read_additions() } else { None };
            self.spend_on(model).await;
            match additions {
                Some(additions) => return Ok(additions),
                None if answer == SatAnswer::Unsatisfiable => return Err(answer),
                None if self.is_spent() => break,
                None => {}
            }
        }
        Err(SatAnswer::Open)
    }

    /// Keeps the suggestion if the engine agrees with it, and otherwise rules it out.
    async fn accepts(&mut self, model: &mut FlowModel<'_>, additions: &Grid) -> bool {
        let solution = self.tried(Garden::from(additions.clone())).await;
        let is_solution = solution.is_some();
        match solution {
            Some(solution) => self.keep(solution),
            None => model.rule_out(additions),
        }
        is_solution
    }

    async fn find_first(&mut self, model: &mut FlowModel<'_>, tidiness: &Tidiness) {
        let mut is_tidy = Some(tidiness.is_tidy);
        let mut dice = fastrand::Rng::with_seed(0);
        for round in 1.. {
            if self.best.is_some() || self.is_spent() {
                return;
            }
            // A plot that changes sprouts could stand almost anywhere on its path, and the solver would try each place in
            // turn. Most rounds therefore keep such plots off a random half of the cells.
            let mut assumptions = Vec::from_iter(is_tidy);
            match round % 16 {
                0 => assumptions.clear(),
                8 => {}
                1 | 4 | 12 => assumptions.push(tidiness.has_likely_origins),
                _ => assumptions
                    .extend(tidiness.plain_cells.iter().filter(|_| dice.bool()).chain([&tidiness.has_likely_origins])),
            }
            let additions = match self.suggestion(model, &assumptions, TURNS_A_ROUND).await {
                Ok(additions) => additions,
                Err(SatAnswer::Unsatisfiable) if assumptions.is_empty() => return,
                Err(SatAnswer::Unsatisfiable) if assumptions.len() == 1 && is_tidy.is_some() => {
                    is_tidy = None;
                    continue;
                }
                Err(_) => continue,
            };
            if !self.accepts(model, &additions).await {
                self.failures += 1;
                // The model knows no limits on plots or ticks, so a shorter garden of the same kind may well win.
                let limits = self.space.level.parts.constraints;
                if limits.max_plots.is_some() || limits.max_ticks.is_some() {
                    self.shrink(model, additions, true).await;
                }
            }
        }
    }

    /// Solves one window after another again, with a plot fewer in all. With `takes_any`, the first solution ends it.
    async fn shrink(&mut self, model: &mut FlowModel<'_>, mut current: Grid, takes_any: bool) {
        let size = current.size();
        let is_outside = |window: Area, cell: Cell| !window.contains(cell);
        let mut rank = 0;
        while let Some(&(side, turns)) =
            WINDOWS.get(rank).filter(|_| size.cells() * current.plots().count() <= MOST_COUNTER_SIZE)
        {
            let before = current.plots().count();
            for window in windows(size, side) {
                while current.plots_in(window).next().is_some() && !self.is_spent() {
                    let kept = size
                        .area()
                        .cells()
                        .filter(|cell| is_outside(window, *cell))
                        .filter_map(|cell| model.as_in(&current, size.index(cell)))
                        .collect_vec();
                    let assumptions = [kept, vec![model.adds_at_most(current.plots().count() - 1)]].concat();
                    let Ok(smaller) = self.suggestion(model, &assumptions, turns).await else { break };
                    let wins = self.accepts(model, &smaller).await;
                    if wins && takes_any {
                        return;
                    } else if wins || takes_any {
                        current = smaller;
                    } else {
                        self.failures += 1;
                    }
                }
            }
            // After a gain the small windows, which cost next to nothing, are worth another round.
            rank = if current.plots().count() < before && rank > 0 { 0 } else { rank + 1 };
            if self.is_spent() || (takes_any && rank > 2) {
                return;
            }
        }
    }

    /// Keeps as many of the player's plots as the model lets it, by giving up those that are to blame one at a time.
    async fn find_near(&mut self, model: &mut FlowModel<'_>, own: &Grid, is_tidy: Lit) {
        const TURNS: u32 = 12;
        let plots = own.plots().filter(|(cell, _)| self.space.level.fixed.grid.size().contains(*cell));
        let mut kept = plots
            .filter_map(|(cell, _)| model.as_in(own, self.space.level.fixed.grid.size().index(cell)))
            .collect_vec();
        while self.best.is_none() && !kept.is_empty() && !self.is_spent() {
            match self.suggestion(model, &[&[is_tidy], &kept[..]].concat(), TURNS).await {
                Ok(additions) => self.failures += u32::from(!self.accepts(model, &additions).await),
                Err(SatAnswer::Unsatisfiable) => {
                    let Some(culprit) = kept.iter().rposition(|plot| model.formula.is_to_blame(*plot)) else { return };
                    kept.remove(culprit);
                }
                // What is left is hard to complete, so half of it goes.
                Err(SatAnswer::Open | SatAnswer::Satisfied) => kept.truncate(kept.len() / 2),
            }
        }
    }
}
