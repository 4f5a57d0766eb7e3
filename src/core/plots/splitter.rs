//! Splits each seed into one child for each way out.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Splitter {
    pub from: Side,
    pub to: Vec<Side>,
}

impl Default for Splitter {
    fn default() -> Splitter {
        Splitter { from: Side::Left, to: vec![Side::Up, Side::Down] }
    }
}

impl PlotKind for Splitter {
    const CHAPTER: u32 = 4;
    const FAMILY: Family = Family::Branch;

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::new("from", Slot::Side(Way::In, &mut self.from)),
            Setting::new("to", Slot::Sides(Way::Out, &mut self.to, 1..=3)),
        ]
    }
}

impl Station for Splitter {
    type State = ();

    #[inline(always)]
    fn grow(&self, (): &mut (), seeds: &[Seed], context: &mut impl StationContext) -> Result<(), Stop> {
        for &seed in seeds {
            context.split(seed);
            for &side in &self.to {
                context.bear(seed.value, side, &[seed])?;
            }
        }
        Ok(())
    }

    fn habit(&self) -> Habit {
        Habit::RelaysAtOnce
    }
}
