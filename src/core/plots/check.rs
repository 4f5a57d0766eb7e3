//! Sends matching sprouts to one side and the rest to another.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Check {
    pub when: Match,
    pub yes: Side,
    pub no: Side,
}

impl Default for Check {
    fn default() -> Check {
        Check { when: Match { min_count: Some(3), ..Match::ANY }, yes: Side::Right, no: Side::Up }
    }
}

impl PlotKind for Check {
    const CHAPTER: u32 = 7;
    const FAMILY: Family = Family::Filter;

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::new("when", Slot::Match(&mut self.when)),
            Setting::new("yes", Slot::Side(Way::Out, &mut self.yes)),
            Setting::new("no", Slot::Side(Way::Out, &mut self.no)),
        ]
    }
}

impl Passage for Check {
    fn grow(&self, value: Value, _: Side) -> PassageOutcome {
        PassageOutcome::Goes(value, if self.when.holds(value) { self.yes } else { self.no })
    }
}
