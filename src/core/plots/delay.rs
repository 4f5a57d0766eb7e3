//! Holds each seed for some ticks, then lets it go straight on.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Delay {
    pub ticks: Tick,
}

/// Everything leaves in the order that it came, so one queue serves all sides.
const QUEUE: Side = Side::Right;

impl Default for Delay {
    fn default() -> Delay {
        Delay { ticks: 1 }
    }
}

impl PlotKind for Delay {
    const CHAPTER: u32 = 6;
    const FAMILY: Family = Family::Time;

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![Setting::new("ticks", Slot::Number(&mut self.ticks, 1..=255))]
    }
}

impl Station for Delay {
    type State = ();

    #[inline(always)]
    fn grow(&self, (): &mut (), seeds: &[Seed], context: &mut impl StationContext) -> Result<(), Stop> {
        seeds.iter().for_each(|&seed| context.hold(QUEUE, seed));
        while let Some(seed) = context.first(QUEUE) {
            let due = seed.since + self.ticks;
            if due > context.tick() {
                context.wake_at(due);
                break;
            }
            context.take(QUEUE);
            context.send(seed, seed.value, seed.heading);
        }
        Ok(())
    }

    fn wait_left(&self, waited: Tick, _: u32) -> Option<Tick> {
        self.ticks.checked_sub(waited)
    }

    fn habit(&self) -> Habit {
        Habit::Relays
    }
}
