//! The fields of `pack.ron`, of a handout and of a hand-in, in the order that they are written.

use indexmap::IndexMap;

use serde::{Deserialize, Serialize, Serializer};

use super::{
    FORMAT,
    schema::{self, LevelFile, SolutionField},
    season_schema::{self, PlanField, SeasonFile},
};
use crate::core::{
    comments::Comments,
    optional::{optional, optional_if},
    pack::{HandIn, Handout, Manifest},
    season::Plan,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Pack")]
pub struct ManifestFile {
    pub format: u32,
    pub id: String,
    #[serde(default)]
    pub name: String,
    #[serde(default = "yes", serialize_with = "optional_yes")]
    pub hoot_solves: bool,
    #[serde(default)]
    pub chapters: Vec<ChapterField<String>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Handout")]
pub struct HandoutFile {
    pub format: u32,
    pub id: String,
    #[serde(default)]
    pub name: String,
    #[serde(default = "yes", serialize_with = "optional_yes")]
    pub hoot_solves: bool,
    pub chapters: Vec<ChapterField<LevelFile>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seasons: Vec<SeasonField>,
}

/// A season of a handout. It stands in a chapter, counted from 1, after so many of that chapter's levels.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "HandedSeason")]
pub struct SeasonField {
    pub chapter: u32,
    #[serde(default)]
    pub after: u32,
    pub season: SeasonFile,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Chapter")]
pub struct ChapterField<T> {
    #[serde(default)]
    pub name: String,
    #[serde(default = "Vec::new")]
    pub levels: Vec<T>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "HandIn")]
pub struct HandInFile {
    pub format: u32,
    pub player: String,
    pub pack: String,
    #[serde(default, serialize_with = "optional")]
    pub gardens: IndexMap<String, SolutionField>,
    #[serde(default, serialize_with = "optional")]
    pub plans: IndexMap<String, PlanField>,
}

fn yes() -> bool {
    true
}

fn optional_yes<S: Serializer>(value: &bool, serializer: S) -> Result<S::Ok, S::Error> {
    optional_if(*value, value, serializer)
}

/// The manifest's fields, and all its comments as one tree.
pub fn manifest_fields(manifest: &Manifest) -> (ManifestFile, Comments) {
    let Manifest { id, name, hoot_solves, chapters, mut comments } = manifest.clone();
    let mut fields = Vec::new();
    for (index, mut chapter) in chapters.into_iter().enumerate() {
        let mut paths = Vec::new();
        for (index, level) in chapter.levels.into_iter().enumerate() {
            *chapter.comments.make(&["levels", &index.to_string()]) = level.comments;
            paths.push(level.path);
        }
        *comments.make(&["chapters", &index.to_string()]) = chapter.comments;
        fields.push(ChapterField { name: chapter.name, levels: paths });
    }
    (ManifestFile { format: FORMAT, id, name, hoot_solves, chapters: fields }, comments)
}

pub fn handout_fields(handout: &Handout) -> HandoutFile {
    let Handout { id, name, hoot_solves, chapters, .. } = handout.clone();
    let chapters = chapters
        .into_iter()
        .map(|(name, levels)| ChapterField { name, levels: levels.iter().filter_map(schema::level_fields).collect() });
    let seasons = handout.seasons.iter().map(|handed| SeasonField {
        chapter: handed.chapter as u32 + 1,
        after: handed.after as u32,
        season: season_schema::season_fields(&handed.document),
    });
    HandoutFile { format: FORMAT, id, name, hoot_solves, chapters: chapters.collect(), seasons: seasons.collect() }
}

pub fn hand_in_fields(hand_in: &HandIn) -> HandInFile {
    let plans = hand_in.plans.clone().into_iter();
    HandInFile {
        format: FORMAT,
        player: hand_in.player.clone(),
        pack: hand_in.pack.clone(),
        gardens: hand_in.gardens.iter().map(|(id, garden)| (id.clone(), schema::solution_of(garden))).collect(),
        plans: plans.map(|(id, Plan { difficulty, rounds })| (id, PlanField { difficulty, rounds })).collect(),
    }
}
