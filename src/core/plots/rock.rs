//! An obstacle. It takes no seeds.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rock;

impl PlotKind for Rock {
    const CHAPTER: u32 = 1;
    const FAMILY: Family = Family::Stone;

    fn role(&self) -> Role<'_> {
        Role::Obstacle
    }
}

impl Passage for Rock {
    fn grow(&self, _: Value, _: Side) -> PassageOutcome {
        PassageOutcome::Wilts
    }
}
