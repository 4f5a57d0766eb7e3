//! Gathers the sprouts that fit its order, and spoils the rest.

use crate::core::{feed::Order, optional::optional_if, plot::prelude::*};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Harvest {
    #[serde(serialize_with = "optional_name")]
    pub name: String,
    #[serde(serialize_with = "optional")]
    pub order: Order,
}

const DEFAULT_NAME: &str = "out";

fn optional_name<S: serde::Serializer>(name: &str, serializer: S) -> Result<S::Ok, S::Error> {
    optional_if(name == DEFAULT_NAME, name, serializer)
}

impl Default for Harvest {
    fn default() -> Harvest {
        Harvest { name: DEFAULT_NAME.to_owned(), order: Order::default() }
    }
}

impl PlotKind for Harvest {
    const CHAPTER: u32 = 1;
    const FAMILY: Family = Family::Harvest;

    fn role(&self) -> Role<'_> {
        Role::Sink { name: &self.name, order: &self.order }
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![Setting::new("name", Slot::Name(&mut self.name)), Setting::new("order", Slot::Order(&mut self.order))]
    }
}

impl Station for Harvest {
    /// The number of seeds that the harvest has seen, spoiled ones included.
    type State = u32;

    fn grow(&self, seen: &mut u32, seeds: &[Seed], context: &mut impl StationContext) -> Result<(), Stop> {
        for &seed in seeds {
            let tests = [self.order.expects, self.order.in_turn(*seen as usize)];
            match tests.into_iter().find(|test| !test.holds(seed.value)) {
                None => context.arrive(seed),
                Some(wanted) => context.spoil(seed, wanted),
            }
            *seen += 1;
        }
        Ok(())
    }

    fn phase(&self, seen: u32) -> u32 {
        seen.checked_rem(self.order.sequence.len() as u32).unwrap_or(0)
    }

    fn components(&self, seen: u32) -> Vec<(&'static str, SettingValue)> {
        vec![
            ("wanted", SettingValue::Number(self.order.count)),
            ("next", SettingValue::Match(self.order.wanted(seen as usize))),
        ]
    }
}
