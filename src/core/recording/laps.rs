//! Finds where a sprout goes round the same way again and again.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Lineage;
use crate::core::sim::{Step, StepAction};

/// Steps of a lineage that repeat one way round. The sprout's value may change from lap to lap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Laps {
    /// The indices of the steps. The last lap may be cut short.
    pub steps: Range<usize>,
    /// How many steps one lap has.
    pub length: usize,
}

impl Laps {
    /// How many laps are complete.
    pub fn count(&self) -> usize {
        self.steps.len() / self.length
    }

    /// The indices of the steps of every complete lap but the first.
    pub fn repeats(&self) -> Range<usize> {
        self.steps.start + self.length..self.steps.start + self.length * self.count()
    }
}

impl Lineage {
    /// Every run of laps, in order.
    pub fn laps(&self) -> Vec<Laps> {
        let way = |step: &Step| (step.cell(), step.heading(), step.action == StepAction::Wait);
        let steps = self.steps();
        let mut found = Vec::new();
        let mut seen = FxHashMap::default();
        let mut index = 0;
        while let Some(step) = steps.get(index) {
            let Some(start) = seen.insert(way(step), index) else {
                index += 1;
                continue;
            };
            let length = index - start;
            index += steps[index..].iter().zip(&steps[start..]).take_while(|(now, then)| way(now) == way(then)).count();
            found.push(Laps { steps: start..index, length });
            seen.clear();
        }
        found
    }

    /// If the sprout is still going round when the recording ends, this is the step that began its first lap.
    pub fn start_of_endless_laps(&self) -> Option<&Step> {
        let laps = self.laps().pop().filter(|laps| laps.steps.end == self.steps().len())?;
        self.steps().get(laps.steps.start)
    }
}
