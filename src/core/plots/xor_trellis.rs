//! Wilts pairs that arrive together, and passes a sprout that comes alone.

use crate::core::plot::{prelude::*, trellis};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct XorTrellis {
    pub from: Vec<Side>,
    pub to: Side,
}

impl Default for XorTrellis {
    fn default() -> XorTrellis {
        XorTrellis { from: vec![Side::Up, Side::Down], to: Side::Right }
    }
}

impl PlotKind for XorTrellis {
    const CHAPTER: u32 = 5;
    const FAMILY: Family = Family::Logic;

    fn settings(&mut self) -> Vec<Setting<'_>> {
        trellis::settings(&mut self.from, &mut self.to)
    }
}

impl Station for XorTrellis {
    type State = ();

    fn grow(&self, (): &mut (), seeds: &[Seed], context: &mut impl StationContext) -> Result<(), Stop> {
        trellis::grow(&self.from, self.to, self.habit(), seeds, context)
    }

    fn habit(&self) -> Habit {
        Habit::Joins { alone: Alone::GoesOn, child: Child::Never }
    }
}
