//! The tree that a season's pests walk to.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Heartwood;

impl PlotKind for Heartwood {
    const CHAPTER: u32 = 9;
    const FAMILY: Family = Family::Stone;

    fn role(&self) -> Role<'_> {
        Role::Heart
    }
}

impl Passage for Heartwood {
    /// No seed ever comes, since it takes none.
    fn grow(&self, _: Value, _: Side) -> PassageOutcome {
        PassageOutcome::Wilts
    }
}
