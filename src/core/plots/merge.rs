//! Lines sprouts up, and lets one go each tick.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Merge {
    pub to: Side,
}

impl PlotKind for Merge {
    const CHAPTER: u32 = 7;
    const FAMILY: Family = Family::Branch;

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![Setting::new("to", Slot::Side(Way::Out, &mut self.to))]
    }
}

impl Station for Merge {
    type State = ();

    #[inline(always)]
    fn grow(&self, (): &mut (), seeds: &[Seed], context: &mut impl StationContext) -> Result<(), Stop> {
        let mut newcomers = seeds.iter().copied();
        if let Some(first) = context.take(self.to).or_else(|| newcomers.next()) {
            context.send(first, first.value, self.to);
        }
        newcomers.for_each(|seed| context.hold(self.to, seed));
        if context.first(self.to).is_some() {
            context.wake_at(context.tick() + 1);
        }
        Ok(())
    }

    fn wait_left(&self, _: Tick, ahead: u32) -> Option<Tick> {
        Some(ahead + 1)
    }

    fn habit(&self) -> Habit {
        Habit::Relays
    }
}
