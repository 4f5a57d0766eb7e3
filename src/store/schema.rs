//! The fields of garden and level files, in the order that they are written.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::FORMAT;
use crate::core::{
    document::{Document, Puzzle, Thorny},
    garden::Garden,
    grid::Grid,
    level::{Case, Constraints, PaletteEntry, Score},
    named_garden::{Must, NamedGarden},
    optional::{optional, optional_one},
    parts::{PartOverrides, Parts},
    plot::Plot,
};

pub type Plots = IndexMap<String, Plot, rustc_hash::FxBuildHasher>;
pub type SubGardens = IndexMap<String, SubGardenField>;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Size")]
pub struct SizeField {
    pub width: u32,
    pub height: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Garden")]
pub struct GardenFile {
    pub format: u32,
    #[serde(default, serialize_with = "optional")]
    pub name: String,
    pub size: SizeField,
    #[serde(default, serialize_with = "optional")]
    pub plots: Plots,
    #[serde(default, serialize_with = "optional")]
    pub subgardens: SubGardens,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "SubGarden")]
pub struct SubGardenField {
    /// The size, which a solution may leave out when it adds to an open sub-garden.
    #[serde(default)]
    pub size: Option<SizeField>,
    #[serde(default, serialize_with = "optional")]
    pub open: bool,
    #[serde(default, serialize_with = "optional")]
    pub plots: Plots,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Level")]
pub struct LevelFile {
    pub format: u32,
    pub id: String,
    pub name: String,
    #[serde(default = "first_chapter", serialize_with = "optional_one")]
    pub chapter: u32,
    #[serde(default, serialize_with = "optional")]
    pub brief: String,
    pub size: SizeField,
    #[serde(default, serialize_with = "optional")]
    pub plots: Plots,
    #[serde(default, serialize_with = "optional")]
    pub subgardens: SubGardens,
    #[serde(default, serialize_with = "optional")]
    pub cases: Arc<Vec<Case>>,
    #[serde(default, serialize_with = "optional")]
    pub cases_are_all: bool,
    #[serde(default, serialize_with = "optional")]
    pub palette: Vec<PaletteEntry>,
    #[serde(default, serialize_with = "optional")]
    pub constraints: Constraints,
    #[serde(default, serialize_with = "optional")]
    pub teaches: Vec<String>,
    #[serde(default, serialize_with = "optional")]
    pub hints: Vec<String>,
    #[serde(default, serialize_with = "optional")]
    pub par: Option<Score>,
    #[serde(default, serialize_with = "optional")]
    pub solution: SolutionField,
    #[serde(default, serialize_with = "optional")]
    pub gardens: Vec<NamedGardenField>,
    #[serde(default, serialize_with = "optional")]
    pub thorny: Option<ThornyField>,
}

fn first_chapter() -> u32 {
    1
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[serde(rename = "Solution")]
pub struct SolutionField {
    #[serde(serialize_with = "optional")]
    pub plots: Plots,
    #[serde(serialize_with = "optional")]
    pub subgardens: SubGardens,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[serde(rename = "Thorny")]
pub struct ThornyField {
    #[serde(serialize_with = "optional")]
    pub brief: Option<String>,
    #[serde(serialize_with = "optional")]
    pub plots: Option<Plots>,
    #[serde(serialize_with = "optional")]
    pub cases: Option<Arc<Vec<Case>>>,
    #[serde(serialize_with = "optional")]
    pub cases_are_all: Option<bool>,
    #[serde(serialize_with = "optional")]
    pub palette: Option<Vec<PaletteEntry>>,
    #[serde(serialize_with = "optional")]
    pub constraints: Option<Constraints>,
    #[serde(serialize_with = "optional")]
    pub hints: Option<Vec<String>>,
    /// `Some(None)` says that the variant has no par, though the level has one.
    #[serde(serialize_with = "optional")]
    pub par: Option<Option<Score>>,
    #[serde(serialize_with = "optional")]
    pub solution: Option<SolutionField>,
    #[serde(serialize_with = "optional")]
    pub gardens: Vec<NamedGardenField>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "NamedGarden")]
pub struct NamedGardenField {
    pub name: String,
    pub must: Must,
    #[serde(default, serialize_with = "optional")]
    pub plots: Plots,
    #[serde(default, serialize_with = "optional")]
    pub subgardens: SubGardens,
}

pub fn garden_fields(document: &Document) -> GardenFile {
    let SolutionField { plots, subgardens } = solution_of(&document.garden);
    GardenFile {
        format: FORMAT,
        name: document.name.clone(),
        size: size_of_grid(&document.garden.grid),
        plots,
        subgardens,
    }
}

/// The fields of a level, or `None` for a plain garden.
pub fn level_fields(document: &Document) -> Option<LevelFile> {
    let Puzzle { id, chapter, teaches, parts, gardens, thorny } = document.puzzle()?.clone();
    let Parts { brief, cases, cases_are_all, palette, constraints, hints, par, solution } = parts;
    let GardenFile { format, name, size, plots, subgardens } = garden_fields(document);
    Some(LevelFile {
        format,
        id,
        name,
        chapter,
        brief,
        size,
        plots,
        subgardens,
        cases,
        cases_are_all,
        palette,
        constraints,
        teaches,
        hints,
        par,
        solution: solution_of(&solution),
        gardens: gardens.into_iter().map(named_garden_of).collect(),
        thorny: thorny.map(thorny_of),
    })
}

pub fn size_of_grid(grid: &Grid) -> SizeField {
    SizeField { width: grid.size().width().into(), height: grid.size().height().into() }
}

fn plots_of(grid: &Grid) -> Plots {
    grid.plots().map(|(cell, plot)| (cell.to_string(), plot.clone())).collect()
}

pub fn solution_of(garden: &Garden) -> SolutionField {
    let subgardens = garden.subgardens.iter().map(|(name, sub)| {
        (
            name.clone(),
            SubGardenField { size: Some(size_of_grid(&sub.grid)), open: sub.open, plots: plots_of(&sub.grid) },
        )
    });
    SolutionField { plots: plots_of(&garden.grid), subgardens: subgardens.collect() }
}

fn named_garden_of(NamedGarden { name, must, additions }: NamedGarden) -> NamedGardenField {
    let SolutionField { plots, subgardens } = solution_of(&additions);
    NamedGardenField { name, must, plots, subgardens }
}

fn thorny_of(Thorny { plots, parts, gardens }: Thorny) -> ThornyField {
    let PartOverrides { brief, cases, cases_are_all, palette, constraints, hints, par, solution } = parts;
    ThornyField {
        brief,
        plots: plots.as_ref().map(plots_of),
        cases,
        cases_are_all,
        palette,
        constraints,
        hints,
        par,
        solution: solution.as_ref().map(solution_of),
        gardens: gardens.into_iter().map(named_garden_of).collect(),
    }
}
