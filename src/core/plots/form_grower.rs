//! Ripens a sprout to the next shape.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FormGrower;

impl PlotKind for FormGrower {
    const CHAPTER: u32 = 1;
    const FAMILY: Family = Family::Form;
}

impl Passage for FormGrower {
    fn grow(&self, value: Value, heading: Side) -> PassageOutcome {
        PassageOutcome::Goes(value.with_shape(value.shape().ripened()), heading)
    }
}
