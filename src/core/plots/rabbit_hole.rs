//! Runs a sub-garden on each seed, inside one tick.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RabbitHole {
    pub garden: String,
    pub from: Side,
    pub to: Side,
}

impl Default for RabbitHole {
    fn default() -> RabbitHole {
        RabbitHole { garden: "burrow".to_owned(), from: Side::Left, to: Side::Right }
    }
}

impl PlotKind for RabbitHole {
    const CHAPTER: u32 = 8;
    const FAMILY: Family = Family::Burrow;

    fn role(&self) -> Role<'_> {
        Role::Call { garden: &self.garden }
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::new("garden", Slot::Garden(&mut self.garden)),
            Setting::new("from", Slot::Side(Way::In, &mut self.from)),
            Setting::new("to", Slot::Side(Way::Out, &mut self.to)),
        ]
    }
}

impl Station for RabbitHole {
    type State = ();

    fn grow(&self, (): &mut (), seeds: &[Seed], context: &mut impl StationContext) -> Result<(), Stop> {
        for &seed in seeds {
            match context.call(seed.value)?.as_deref() {
                Err(fault) => context.lose(seed, *fault),
                Ok([]) => context.wilt(seed),
                Ok([(value, 1)]) => context.send(seed, *value, self.to),
                Ok(output) => {
                    context.split(seed);
                    for &(value, times) in output {
                        (0..times).try_for_each(|_| context.bear(value, self.to, &[seed]))?;
                    }
                }
            }
        }
        Ok(())
    }
}
