//! Gives the sprouts of its feed.

use crate::core::{feed::Feed, optional::optional_if, plot::prelude::*};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spring {
    #[serde(serialize_with = "optional_name")]
    pub name: String,
    #[serde(serialize_with = "optional")]
    pub feed: Feed,
    #[serde(serialize_with = "optional")]
    pub to: Option<Side>,
}

const DEFAULT_NAME: &str = "in";

fn optional_name<S: serde::Serializer>(name: &str, serializer: S) -> Result<S::Ok, S::Error> {
    optional_if(name == DEFAULT_NAME, name, serializer)
}

impl Default for Spring {
    fn default() -> Spring {
        Spring { name: DEFAULT_NAME.to_owned(), feed: Feed::default(), to: None }
    }
}

impl PlotKind for Spring {
    const CHAPTER: u32 = 1;
    const FAMILY: Family = Family::Spring;

    fn role(&self) -> Role<'_> {
        Role::Source { name: &self.name, feed: &self.feed }
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::new("name", Slot::Name(&mut self.name)),
            Setting::new("feed", Slot::Feed(&mut self.feed)),
            Setting::new("to", Slot::Heading(&mut self.to)),
        ]
    }
}

impl Station for Spring {
    /// The number of sprouts that the spring has given.
    type State = u32;

    fn grow(&self, given: &mut u32, _: &[Seed], context: &mut impl StationContext) -> Result<(), Stop> {
        if self.feed.is_continuous() && context.is_full() {
            return Ok(());
        }
        while let Some((due, value)) = self.feed.sprout(*given) {
            if due > context.tick() {
                context.wake_at(due);
                break;
            }
            context.bear(value, self.to.unwrap_or_default(), &[])?;
            *given += 1;
        }
        Ok(())
    }

    fn phase(&self, given: u32) -> u32 {
        if self.feed.total().is_some() { given } else { given % self.feed.sprouts.len() as u32 }
    }

    fn components(&self, given: u32) -> Vec<(&'static str, SettingValue)> {
        let left = self.feed.total().map(|total| ("left", SettingValue::Number(total - given)));
        let next = self.feed.sprout(given).map(|(_, value)| ("next", SettingValue::Value(value)));
        [("given", SettingValue::Number(given))].into_iter().chain(left).chain(next).collect()
    }
}
