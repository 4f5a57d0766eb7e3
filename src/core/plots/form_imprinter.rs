//! Sets a sprout's shape.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FormImprinter {
    pub shape: Shape,
}

impl Default for FormImprinter {
    fn default() -> FormImprinter {
        FormImprinter { shape: Shape::Star }
    }
}

impl PlotKind for FormImprinter {
    const CHAPTER: u32 = 2;
    const FAMILY: Family = Family::Form;

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![Setting::new("shape", Slot::Shape(&mut self.shape))]
    }
}

impl Passage for FormImprinter {
    fn grow(&self, value: Value, heading: Side) -> PassageOutcome {
        PassageOutcome::Goes(value.with_shape(self.shape), heading)
    }
}
