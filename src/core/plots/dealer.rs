//! Shares its seeds out among its ways out, in turn.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dealer {
    pub from: Side,
    pub to: Vec<Side>,
}

impl Default for Dealer {
    fn default() -> Dealer {
        Dealer { from: Side::Left, to: vec![Side::Up, Side::Down] }
    }
}

impl PlotKind for Dealer {
    const CHAPTER: u32 = 4;
    const FAMILY: Family = Family::Branch;

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::new("from", Slot::Side(Way::In, &mut self.from)),
            Setting::new("to", Slot::Sides(Way::Out, &mut self.to, 2..=3)),
        ]
    }
}

impl Station for Dealer {
    /// The index in `to` of the way that the next seed takes.
    type State = u32;

    fn grow(&self, turn: &mut u32, seeds: &[Seed], context: &mut impl StationContext) -> Result<(), Stop> {
        for &seed in seeds {
            context.send(seed, seed.value, self.to.get(*turn as usize).copied().unwrap_or_default());
            *turn = if *turn as usize + 1 < self.to.len() { *turn + 1 } else { 0 };
        }
        Ok(())
    }

    fn components(&self, turn: u32) -> Vec<(&'static str, SettingValue)> {
        vec![("next", SettingValue::Heading(self.to.get(turn as usize).copied()))]
    }
}
