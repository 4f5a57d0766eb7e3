//! Adds 1 to a sprout's count.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Counter;

impl PlotKind for Counter {
    const CHAPTER: u32 = 7;
    const FAMILY: Family = Family::Time;
}

impl Passage for Counter {
    fn grow(&self, value: Value, heading: Side) -> PassageOutcome {
        PassageOutcome::Goes(value.with_count(value.count().saturating_add(1)), heading)
    }
}
