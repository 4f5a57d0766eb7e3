//! Carries a sprout to one side.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vine {
    pub to: Side,
}

impl PlotKind for Vine {
    const CHAPTER: u32 = 1;
    const FAMILY: Family = Family::Path;

    fn role(&self) -> Role<'_> {
        Role::Path
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![Setting::new("to", Slot::Side(Way::Out, &mut self.to))]
    }
}

impl Passage for Vine {
    fn grow(&self, value: Value, _: Side) -> PassageOutcome {
        PassageOutcome::Goes(value, self.to)
    }
}
