//! Sends a sprout by the first route that it matches.

use crate::core::{limits, plot::prelude::*};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fork {
    pub from: Side,
    pub routes: Vec<Route>,
    pub otherwise: Side,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Route {
    pub when: Match,
    pub to: Side,
}

impl ListItem for Route {
    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::new("when", Slot::Match(&mut self.when)),
            Setting::new("to", Slot::Side(Way::Branch, &mut self.to)),
        ]
    }
}

impl Default for Fork {
    fn default() -> Fork {
        Fork {
            from: Side::Left,
            routes: vec![Route { when: Match::of_color(Color::Red), to: Side::Up }],
            otherwise: Side::Right,
        }
    }
}

impl PlotKind for Fork {
    const CHAPTER: u32 = 4;
    const FAMILY: Family = Family::Branch;

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::new("from", Slot::Side(Way::In, &mut self.from)),
            Setting::new("routes", Slot::List(&mut self.routes, 0..=limits::CHOICES)),
            Setting::new("otherwise", Slot::Side(Way::Branch, &mut self.otherwise)),
        ]
    }
}

impl Passage for Fork {
    fn grow(&self, value: Value, _: Side) -> PassageOutcome {
        let route = self.routes.iter().find(|route| route.when.holds(value));
        PassageOutcome::Goes(value, route.map_or(self.otherwise, |route| route.to))
    }
}
