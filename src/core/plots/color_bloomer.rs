//! Blooms a sprout to the next colour.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ColorBloomer;

impl PlotKind for ColorBloomer {
    const CHAPTER: u32 = 1;
    const FAMILY: Family = Family::Colour;
}

impl Passage for ColorBloomer {
    fn grow(&self, value: Value, heading: Side) -> PassageOutcome {
        PassageOutcome::Goes(value.with_color(value.color().bloomed()), heading)
    }
}
