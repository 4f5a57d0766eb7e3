//! Gardens that a level keeps beside its solution, as tests of its cases.

use serde::{Deserialize, Serialize};

use super::{garden::Garden, sim::Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
pub enum Must {
    Win,
    Fail,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedGarden {
    pub name: String,
    pub must: Must,
    /// What it adds to the fixed plots, as a solution does. The sub-gardens that it digs are its own.
    pub additions: Garden,
}

impl Must {
    /// The demand that a garden with this outcome meets.
    pub fn met_by(outcome: Outcome) -> Must {
        if outcome == Outcome::Won { Must::Win } else { Must::Fail }
    }
}
