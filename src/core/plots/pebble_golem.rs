//! A golem. Throws at one pest, and hits hardest.

use crate::core::{
    limits::Flaw,
    plot::{
        golem::{self, Aim, Golem, GolemRank, Species},
        prelude::*,
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PebbleGolem {
    #[serde(serialize_with = "optional")]
    pub rank: GolemRank,
    #[serde(serialize_with = "optional")]
    pub aim: Aim,
}

impl PebbleGolem {
    fn golem(&self) -> Golem {
        Golem { species: Species::Pebble, rank: self.rank, aim: self.aim }
    }
}

impl PlotKind for PebbleGolem {
    const CHAPTER: u32 = 10;
    const FAMILY: Family = Family::Golem;

    fn role(&self) -> Role<'_> {
        Role::Golem(self.golem())
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        golem::settings(&mut self.rank, &mut self.aim)
    }

    fn check(&self) -> Result<(), Flaw> {
        self.golem().check()
    }
}

impl Station for PebbleGolem {
    /// The first tick at which it may throw.
    type State = Tick;

    fn grow(&self, rested_at: &mut Tick, seeds: &[Seed], context: &mut impl StationContext) -> Result<(), Stop> {
        self.golem().grow(rested_at, seeds, context);
        Ok(())
    }
}
