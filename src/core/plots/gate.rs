//! Lets matching sprouts through, and wilts or bounces the rest.

use crate::core::plot::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    pub when: Match,
    #[serde(default, serialize_with = "optional")]
    pub blocked: Blocked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantNames)]
pub enum Blocked {
    #[default]
    Wilt,
    Bounce,
}

impl Choice for Blocked {
    fn options(&self) -> &'static [&'static str] {
        <Blocked as strum::VariantNames>::VARIANTS
    }

    fn chosen(&self) -> usize {
        *self as usize
    }

    fn choose(&mut self, option: usize) {
        *self = if option == 0 { Blocked::Wilt } else { Blocked::Bounce };
    }
}

impl Default for Gate {
    fn default() -> Gate {
        Gate { when: Match::of_color(Color::Red), blocked: Blocked::Wilt }
    }
}

impl PlotKind for Gate {
    const CHAPTER: u32 = 3;
    const FAMILY: Family = Family::Filter;

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::new("when", Slot::Match(&mut self.when)),
            Setting::new("blocked", Slot::Choice(&mut self.blocked)),
        ]
    }
}

impl Passage for Gate {
    fn grow(&self, value: Value, heading: Side) -> PassageOutcome {
        match self.blocked {
            _ if self.when.holds(value) => PassageOutcome::Goes(value, heading),
            Blocked::Wilt => PassageOutcome::Wilts,
            Blocked::Bounce => PassageOutcome::Goes(value, heading.opposite()),
        }
    }
}
