//! The fields of season and plan files, in the order that they are written.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{
    FORMAT,
    schema::{self, Plots, SizeField, SolutionField, SubGardens},
};
use crate::core::{
    Tick,
    comments::Comments,
    optional::{optional, optional_one},
    season::{
        CellName, Difficulty, Floor, Growth, Move, Outbreak, Plan, PricedEntry, Season, SeasonDocument, SeasonGoal,
        Swarm,
    },
};

pub type FloorField = IndexMap<String, GroundField>;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Floor")]
pub struct GroundField {
    #[serde(default, serialize_with = "optional")]
    pub growth: Option<Growth>,
    #[serde(default = "one", serialize_with = "optional_one")]
    pub stage: u32,
    #[serde(default, serialize_with = "optional")]
    pub height: u32,
}

fn one() -> u32 {
    1
}

/// Defines the fields of a season and of its thorny variant from one list. In both, a field that is left out keeps the value
/// that it has without it: its default in the season, and the season's in the variant. The listed fields have the same type
/// in the file as in a [`Season`].
macro_rules! season_fields {
    ($($field:ident: $type:ty,)*) => {
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields, rename = "Season")]
        pub struct SeasonFile {
            pub format: u32,
            pub id: String,
            pub name: String,
            #[serde(default = "one", serialize_with = "optional_one")]
            pub chapter: u32,
            #[serde(default, serialize_with = "optional")]
            pub brief: Option<String>,
            pub size: SizeField,
            #[serde(default, serialize_with = "optional")]
            pub plots: Option<Plots>,
            #[serde(default, serialize_with = "optional")]
            pub subgardens: SubGardens,
            #[serde(default, serialize_with = "optional")]
            pub floor: Option<FloorField>,
            #[serde(default, serialize_with = "optional")]
            pub trails: Option<Vec<Vec<CellName>>>,
            $(#[serde(default, serialize_with = "optional")] pub $field: Option<$type>,)*
            #[serde(default, serialize_with = "optional")]
            pub thorny: Option<VariantFields>,
        }

        #[derive(Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields, rename = "Thorny")]
        pub struct VariantFields {
            #[serde(serialize_with = "optional")]
            pub brief: Option<String>,
            #[serde(serialize_with = "optional")]
            pub plots: Option<Plots>,
            #[serde(serialize_with = "optional")]
            pub floor: Option<FloorField>,
            #[serde(serialize_with = "optional")]
            pub trails: Option<Vec<Vec<CellName>>>,
            $(#[serde(serialize_with = "optional")] pub $field: Option<$type>,)*
        }

        impl SeasonFile {
            /// Takes out the fields that a variant could replace.
            pub fn take_variant(&mut self) -> VariantFields {
                VariantFields {
                    brief: self.brief.take(),
                    plots: self.plots.take(),
                    floor: self.floor.take(),
                    trails: self.trails.take(),
                    $($field: self.$field.take(),)*
                }
            }

            fn of(season: &Season, own: VariantFields, thorny: Option<VariantFields>) -> SeasonFile {
                SeasonFile {
                    format: FORMAT,
                    id: season.id.clone(),
                    name: season.name.clone(),
                    chapter: season.chapter,
                    brief: own.brief,
                    size: schema::size_of_grid(&season.fixed.grid),
                    plots: own.plots,
                    subgardens: schema::solution_of(&season.fixed).subgardens,
                    floor: own.floor,
                    trails: own.trails,
                    $($field: own.$field,)*
                    thorny,
                }
            }
        }

        impl VariantFields {
            /// Moves the fields that need no reading into `season`.
            pub fn move_plain_fields_into(&mut self, season: &mut Season) {
                if let Some(brief) = self.brief.take() {
                    season.brief = brief;
                }
                $(if let Some(value) = self.$field.take() {
                    season.$field = value;
                })*
            }

            /// The fields in which `season` differs from `base`, and those that have comments.
            fn of(season: &Season, base: &Season, comments: &Comments) -> VariantFields {
                let is_shown = |name: &str, differs: bool| differs || !comments.child(name).is_empty();
                let corners = |trail: &Vec<_>| trail.iter().copied().map(CellName::Cell).collect();
                VariantFields {
                    brief: is_shown("brief", season.brief != base.brief).then(|| season.brief.clone()),
                    plots: is_shown("plots", season.fixed.grid != base.fixed.grid).then(|| plots_of(season)),
                    floor: is_shown("floor", season.floor != base.floor).then(|| floor_of(&season.floor)),
                    trails: is_shown("trails", season.trails != base.trails)
                        .then(|| season.trails.iter().map(corners).collect()),
                    $($field: is_shown(stringify!($field), season.$field != base.$field).then(|| season.$field.clone()),)*
                }
            }
        }
    };
}

season_fields! {
    waves: u32,
    sap: u32,
    leaves: u32,
    chores: u32,
    tougher: u32,
    min_ticks: Tick,
    seed: u64,
    swarms: Vec<Swarm>,
    outbreaks: Vec<Outbreak>,
    palette: Vec<PricedEntry>,
    plants: Vec<Growth>,
    forbids: Vec<String>,
    goals: Vec<SeasonGoal>,
    hints: Vec<String>,
    solution: Vec<Vec<Move>>,
}

fn plots_of(season: &Season) -> Plots {
    let SolutionField { plots, .. } = schema::solution_of(&season.fixed);
    plots
}

fn floor_of(floor: &Floor) -> FloorField {
    let fields = floor.marked().map(|(cell, ground)| {
        let (growth, stage) = ground.growth.unzip();
        (cell.to_string(), GroundField { growth, stage: stage.map_or(1, u32::from), height: ground.height.into() })
    });
    fields.collect()
}

pub fn season_fields(document: &SeasonDocument) -> SeasonFile {
    let SeasonDocument { plain, thorny, comments } = document;
    let defaults = Season::new(String::new(), String::new(), plain.size());
    let thorny = thorny.as_ref().map(|thorny| {
        let fields = VariantFields::of(thorny, plain, comments.child("thorny"));
        // A variant that goes back to the usual goals has to spell them out.
        VariantFields { goals: fields.goals.as_ref().map(|_| thorny.goals().into()), ..fields }
    });
    SeasonFile::of(plain, VariantFields::of(plain, &defaults, comments), thorny)
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Plan")]
pub struct PlanFile {
    pub format: u32,
    #[serde(default)]
    pub difficulty: Difficulty,
    #[serde(default)]
    pub rounds: Vec<Vec<Move>>,
}

/// A plan within a hand-in.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Plan")]
pub struct PlanField {
    pub difficulty: Difficulty,
    pub rounds: Vec<Vec<Move>>,
}

pub fn plan_fields(plan: &Plan) -> PlanFile {
    PlanFile { format: FORMAT, difficulty: plan.difficulty, rounds: plan.rounds.clone() }
}
