//! Small changes to a garden, each tried on the engine: dropping a plot, or turning it into a vine that cuts a corner.
//!
//! They need no model of the plots, so they work on every level.

use std::sync::Arc;

use itertools::Itertools;

use super::Finder;
use crate::core::{
    cell::Cell,
    fit::entries_for,
    garden::Garden,
    plot::{Plot, Role},
    sim::{MAIN, Outcome, Trial, VisitedCells},
    solve::Solution,
};

/// What it costs to set a garden up for a run, for each of its cells, in steps of a sprout.
const WORK_OF_A_CELL: u64 = 40;
/// A garden that takes more steps than this to run is left to the complete search.
const MOST_STEPS: u64 = 2_000_000;
/// So many gardens are tried in order to replace the plots that the palette lacks.
const MOST_REPAIRS: usize = 256;

impl Finder<'_> {
    /// Runs the garden. If it wins, this gives it as a solution, without the plots that no sprout comes to.
    pub(super) async fn tried(&mut self, mut additions: Garden) -> Option<Solution> {
        let level = &self.space.level;
        let trial = Trial::new(level.fixed.overlaid(&additions), Some(Arc::clone(level)));
        let mut engine = trial.engine().with_budget(MOST_STEPS);
        let mut visited = VisitedCells::of(trial.program.grid(MAIN));
        let mut results = Vec::new();
        for case in 0..trial.cases.len() {
            let mut run = trial.start(case);
            let ran = engine.run_to(&mut run, trial.tick_limit, &mut visited);
            if ran.is_err() || !run.is_won() {
                break;
            }
            results.push(engine.conclude(&run, ran));
        }
        let cells = trial.program.garden().grids().map(|(_, grid)| grid.size().cells() as u64).sum::<u64>();
        self.spend(engine.work() + cells * WORK_OF_A_CELL).await;
        if results.len() < trial.cases.len() {
            return None;
        }
        let idle = additions
            .grid
            .plots()
            .filter(|(cell, plot)| !visited.has(*cell) && plot.end().is_none())
            .map(|(cell, _)| cell)
            .collect_vec();
        if !idle.is_empty() {
            for cell in idle {
                additions.grid.set(cell, None);
            }
            // A spring may find another way out now, so the smaller garden is run too.
            return Box::pin(self.tried(additions)).await;
        }
        let verdict = trial.verdict(results);
        (verdict.outcome() == Outcome::Won).then(|| Solution { additions, score: verdict.score() })
    }

    /// Every way in which the palette's vines can point.
    fn vines(&self) -> Vec<Plot> {
        self.space.offered_plots().filter(|plot| plot.role() == Role::Path).unique().cloned().collect()
    }

    /// Makes single changes for as long as one of them gives a better solution.
    pub(super) async fn polished(&mut self, mut best: Solution) -> Solution {
        let vines = self.vines();
        loop {
            let before = best.score;
            for cell in
                best.additions.grid.plots().filter(|(_, plot)| plot.end().is_none()).map(|(cell, _)| cell).collect_vec()
            {
                for vine in &vines {
                    if self.is_spent() {
                        return best;
                    }
                    if best.additions.grid.get(cell).is_none_or(|old| old == vine) {
                        continue;
                    }
                    let mut changed = best.additions.clone();
                    changed.grid.set(cell, Some(vine.clone()));
                    if let Some(better) = self.tried(changed).await.filter(|new| new.score < best.score) {
                        best = better;
                    }
                }
            }
            if best.score == before {
                return best;
            }
        }
    }

    /// Tries `garden` with vines in place of the plots that the palette lacks, as when a taught plot is taken out of it.
    pub(super) async fn repaired(&mut self, garden: &Garden) -> Option<Solution> {
        let palette = &self.space.level.parts.palette;
        let is_lacking = |plot: &Plot| plot.end().is_none() && entries_for(plot, palette).is_empty();
        let lacking: Vec<(Option<&str>, Cell, &Plot)> =
            garden.all_plots().filter(|(.., plot)| is_lacking(plot)).collect();
        let vines = self.vines();
        let stand_ins = |plot: &Plot| {
            let ways_out = plot.ports().gives;
            vines
                .iter()
                .filter(|vine| ways_out.is_empty() || vine.ports().gives.without(ways_out).is_empty())
                .collect_vec()
        };
        for choice in lacking.iter().map(|(.., plot)| stand_ins(plot)).multi_cartesian_product().take(MOST_REPAIRS) {
            let mut changed = garden.clone();
            for ((name, cell, _), vine) in lacking.iter().zip(choice) {
                changed.grid_named_mut(*name)?.set(*cell, Some(vine.clone()));
            }
            let solution = self.tried(changed).await;
            if solution.is_some() || self.is_spent() {
                return solution;
            }
        }
        None
    }
}
