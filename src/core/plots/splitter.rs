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

impl Kind for Splitter {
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
    fn grow(&self, (): &mut (), seeds: &[Seed], bed: &mut impl Bed) -> Result<(), Stop> {
        for &seed in seeds {
            bed.split(seed);
            for &side in &self.to {
                bed.bear(seed.value, side, &[seed])?;
            }
        }
        Ok(())
    }

    fn habit(&self) -> Habit {
        Habit::Relays
    }
}
