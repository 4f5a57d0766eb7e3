//! Guesses which spring feeds each harvest, so that the SAT solver can grow a path from both of its ends.

use indexmap::IndexSet;
use itertools::Itertools;

use super::FlowModel;
use crate::core::{fit::End, plot::PassageOutcome, side::Side, solve::find::sat::Lit, sprout::Value};

/// After so many ways to change a spring's sprouts, the spring is taken to suit any harvest.
const MOST_CHANGES: usize = 512;

impl FlowModel<'_> {
    /// Whether one and the same chain of plots could turn the spring's sprout into what the harvest wants, in every case
    /// in which the spring gives one sprout and the harvest wants any.
    fn could_feed(&self, spring: &str, harvest: &str) -> bool {
        let asked = self.space.cases.iter().filter_map(|case| {
            let feed = case.inputs.get(spring).filter(|feed| feed.total() == Some(1))?;
            Some((feed.sprout(0)?.1, case.outputs.get(harvest).filter(|order| order.count > 0)?))
        });
        let (given, orders): (Vec<Value>, Vec<_>) = asked.unzip();
        let passages = self
            .options
            .forms
            .iter()
            .filter_map(|form| Some((form.plot.as_passage()?, form.plot.ports().takes.iter().next()?)));
        let passages = passages.collect_vec();
        let mut changed = IndexSet::from([given]);
        let mut tried = 0;
        while let Some(values) = changed.get_index(tried).cloned() {
            tried += 1;
            if tried > MOST_CHANGES || orders.iter().zip(&values).all(|(order, value)| order.expects.holds(*value)) {
                return true;
            }
            for (passage, side) in &passages {
                let grown = |value: &Value| match passage.grow(*value, side.opposite()) {
                    PassageOutcome::Goes(new, _) => Some(new),
                    PassageOutcome::Wilts => None,
                };
                changed.extend(values.iter().map(grown).collect::<Option<Vec<_>>>());
            }
        }
        false
    }

    /// Gives a literal that says that each cell serves one spring, and that each fixed harvest is fed by a likely one.
    pub fn add_origins(&mut self, ways: &[[Lit; 4]]) -> Lit {
        let space = self.space;
        let end_at = |index: usize| space.level.fixed.grid.get(self.options.cells[index].cell)?.end();
        let ends = (0..self.cells.len()).map(end_at).collect_vec();
        let springs = ends.iter().flatten().filter(|(end, _)| *end == End::Input).map(|(_, name)| *name).collect_vec();
        if springs.len() < 2 || !self.options.loose_ends.is_empty() {
            return self.formula.truth;
        }
        let is_guessed = self.formula.fresh();
        let mut serves: Vec<Vec<Lit>> = Vec::new();
        for end in &ends {
            let own = springs.iter().map(|_| self.formula.fresh()).collect_vec();
            match end {
                Some((End::Output, name)) => {
                    let likely = springs.iter().map(|spring| self.could_feed(spring, name)).collect_vec();
                    for (serves, _) in
                        own.iter().zip(&likely).filter(|(_, is_likely)| !**is_likely && likely.contains(&true))
                    {
                        self.formula.forbid([*serves]);
                    }
                }
                Some((End::Input, name)) => {
                    self.formula.at_most_one(&own);
                    self.formula.imply([], springs.iter().position(|spring| spring == name).map(|index| own[index]));
                }
                None => self.formula.between(&own, 1, 1),
            }
            serves.push(own);
        }
        for (index, side) in (0..self.cells.len()).cartesian_product(Side::ALL) {
            let Some(next) = self.neighbour(index, side) else { continue };
            for (here, there) in serves[index].iter().zip(&serves[next]) {
                self.formula.imply([is_guessed, ways[index][side as usize], *here], [*there]);
                if ends[next].is_none() {
                    self.formula.imply([is_guessed, ways[index][side as usize], *there], [*here]);
                }
            }
        }
        is_guessed
    }
}
