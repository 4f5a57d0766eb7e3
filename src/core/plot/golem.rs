//! What the three golems share: their ranks and aims, and the pouch that they throw from.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Choice, Plot, Role, Seed, Slot, StationContext};
use crate::core::{
    Tick,
    limits::{Flaw, FlawKind},
    side::Side,
};

const POUCH: Side = Side::Right;
const POUCH_HOLDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Species {
    Pebble,
    Moss,
    Thorn,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    VariantNames,
    VariantArray,
    strum::IntoStaticStr,
)]
pub enum GolemRank {
    #[default]
    Young,
    Grown,
    Boulder,
    Sling,
    Bog,
    Spore,
    Bramble,
    Barb,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, VariantNames, VariantArray)]
pub enum Aim {
    #[default]
    First,
    Strongest,
    Weakest,
    Flyers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Golem {
    pub species: Species,
    pub rank: GolemRank,
    pub aim: Aim,
}

/// Which pests a throw hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    Target,
    /// The target, and the pests around it with half the force.
    Splash,
    AllInReach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Powers {
    pub might: u32,
    pub reach: u32,
    pub rest: Tick,
    pub spread: Spread,
    /// How many quarters of its speed a pest keeps after a hit, if the hit slows it.
    pub slows_to: Option<u8>,
    pub ignores_armour: bool,
}

/// What came of a golem's try to throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    /// The golem is `slimed` if a queen was around it.
    Landed { is_slimed: bool },
    /// No pest is in reach, nor can one be before this tick.
    NoTarget { until: Tick },
}

impl Species {
    /// The two ranks that a grown golem can be raised to.
    pub fn forms(self) -> [GolemRank; 2] {
        match self {
            Species::Pebble => [GolemRank::Boulder, GolemRank::Sling],
            Species::Moss => [GolemRank::Bog, GolemRank::Spore],
            Species::Thorn => [GolemRank::Bramble, GolemRank::Barb],
        }
    }
}

impl Golem {
    pub fn powers(self) -> Powers {
        let (might, reach, rest, spread, slows_to) = match (self.species, self.rank) {
            (_, GolemRank::Boulder) => (14, 2, 3, Spread::Splash, None),
            (_, GolemRank::Sling) => (12, 3, 2, Spread::Target, None),
            (_, GolemRank::Bog) => (4, 2, 3, Spread::Target, Some(1)),
            (_, GolemRank::Spore) => (4, 2, 3, Spread::AllInReach, Some(2)),
            (_, GolemRank::Bramble) => (5, 2, 2, Spread::AllInReach, None),
            (_, GolemRank::Barb) => (14, 1, 2, Spread::AllInReach, None),
            (Species::Pebble, GolemRank::Young) => (4, 2, 2, Spread::Target, None),
            (Species::Pebble, GolemRank::Grown) => (6, 2, 2, Spread::Target, None),
            (Species::Moss, GolemRank::Young) => (2, 2, 3, Spread::Target, Some(2)),
            (Species::Moss, GolemRank::Grown) => (3, 2, 3, Spread::Target, Some(2)),
            (Species::Thorn, GolemRank::Young) => (3, 1, 2, Spread::AllInReach, None),
            (Species::Thorn, GolemRank::Grown) => (5, 1, 2, Spread::AllInReach, None),
        };
        Powers { might, reach, rest, spread, slows_to, ignores_armour: self.rank == GolemRank::Barb }
    }

    /// The ranks that one raise can take the golem to.
    pub fn next_ranks(self) -> Vec<GolemRank> {
        match self.rank {
            GolemRank::Young => vec![GolemRank::Grown],
            GolemRank::Grown => self.species.forms().into(),
            _ => Vec::new(),
        }
    }

    pub fn check(self) -> Result<(), Flaw> {
        let has_it =
            matches!(self.rank, GolemRank::Young | GolemRank::Grown) || self.species.forms().contains(&self.rank);
        if has_it { Ok(()) } else { Err(Flaw { key: "rank", kind: FlawKind::NoSuchRank(self) }) }
    }

    /// Fills the pouch, and throws if it can. `rested_at` is the first tick at which the golem may throw.
    #[inline]
    pub fn grow(self, rested_at: &mut Tick, seeds: &[Seed], context: &mut impl StationContext) {
        for &seed in seeds {
            if context.held(POUCH) < POUCH_HOLDS {
                context.hold(POUCH, seed);
            } else {
                context.send(seed, seed.value, seed.heading);
            }
        }
        let Some(oldest) = context.first(POUCH) else { return };
        if context.tick() >= *rested_at {
            match context.throw(oldest, self) {
                Throw::NoTarget { until } => return context.wake_at(until),
                Throw::Landed { is_slimed } => {
                    context.take(POUCH);
                    *rested_at = context.tick() + self.powers().rest * if is_slimed { 2 } else { 1 };
                }
            }
        }
        if context.first(POUCH).is_some() {
            context.wake_at(*rested_at);
        }
    }
}

/// Defines the plot of one species. The species differ only in their [`Powers`], but files name each as a plot of its own.
macro_rules! golem_plot {
    ($name:ident, $species:ident) => {
        use $crate::core::{
            limits::Flaw,
            plot::{
                golem::{Aim, Golem, GolemRank, Species},
                prelude::*,
            },
        };

        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            #[serde(serialize_with = "optional")]
            pub rank: GolemRank,
            #[serde(serialize_with = "optional")]
            pub aim: Aim,
        }

        impl $name {
            fn golem(&self) -> Golem {
                Golem { species: Species::$species, rank: self.rank, aim: self.aim }
            }
        }

        impl PlotKind for $name {
            const CHAPTER: u32 = 10;
            const FAMILY: Family = Family::Golem;

            fn role(&self) -> Role<'_> {
                Role::Golem(self.golem())
            }

            fn settings(&mut self) -> Vec<Setting<'_>> {
                let $name { rank, aim } = self;
                vec![Setting::new("rank", Slot::Choice(rank)), Setting::new("aim", Slot::Choice(aim))]
            }

            fn check(&self) -> Result<(), Flaw> {
                self.golem().check()
            }
        }

        impl Station for $name {
            /// The first tick at which it may throw.
            type State = Tick;

            fn grow(&self, rested: &mut Tick, seeds: &[Seed], context: &mut impl StationContext) -> Result<(), Stop> {
                self.golem().grow(rested, seeds, context);
                Ok(())
            }
        }
    };
}
pub(crate) use golem_plot;

impl Plot {
    pub fn golem(&self) -> Option<Golem> {
        if let Role::Golem(golem) = self.role() { Some(golem) } else { None }
    }

    /// Returns a copy of a golem with another rank and aim.
    pub fn with_golem(&self, rank: GolemRank, aim: Aim) -> Plot {
        self.mapped(|setting| {
            if let Slot::Choice(choice) = &mut setting.slot {
                choice.choose(if setting.key == "rank" { rank as usize } else { aim as usize });
            }
        })
    }
}

impl Choice for GolemRank {
    fn options(&self) -> &'static [&'static str] {
        <GolemRank as VariantNames>::VARIANTS
    }

    fn chosen(&self) -> usize {
        *self as usize
    }

    fn choose(&mut self, option: usize) {
        *self = <GolemRank as VariantArray>::VARIANTS.get(option).copied().unwrap_or_default();
    }
}

impl Choice for Aim {
    fn options(&self) -> &'static [&'static str] {
        <Aim as VariantNames>::VARIANTS
    }

    fn chosen(&self) -> usize {
        *self as usize
    }

    fn choose(&mut self, option: usize) {
        *self = <Aim as VariantArray>::VARIANTS.get(option).copied().unwrap_or_default();
    }
}
