//! Sets a sprout's colour.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ColorImprinter {
    pub color: Color,
}

impl Default for ColorImprinter {
    fn default() -> ColorImprinter {
        ColorImprinter { color: Color::Blue }
    }
}

impl PlotKind for ColorImprinter {
    const CHAPTER: u32 = 2;
    const FAMILY: Family = Family::Colour;

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![Setting::new("color", Slot::Color(&mut self.color))]
    }
}

impl Passage for ColorImprinter {
    fn grow(&self, value: Value, heading: Side) -> PassageOutcome {
        PassageOutcome::Goes(value.with_color(self.color), heading)
    }
}
