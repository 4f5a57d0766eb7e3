//! Swaps each shape and each colour with its opposite.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NotTrellis;

impl PlotKind for NotTrellis {
    const CHAPTER: u32 = 5;
    const FAMILY: Family = Family::Logic;
}

impl Passage for NotTrellis {
    fn grow(&self, value: Value, heading: Side) -> PassageOutcome {
        let shape = match value.shape() {
            Shape::Circle => Shape::Star,
            Shape::Square => Shape::Triangle,
            Shape::Triangle => Shape::Square,
            Shape::Star => Shape::Circle,
        };
        let color = match value.color() {
            Color::Red => Color::Green,
            Color::Green => Color::Red,
            Color::Blue => Color::Yellow,
            Color::Yellow => Color::Blue,
        };
        PassageOutcome::Goes(Value::new(shape, color, value.count()), heading)
    }
}
