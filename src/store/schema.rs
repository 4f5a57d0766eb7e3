//! The fields of garden and level files, in the order that they are written.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::FORMAT;
use crate::core::{
    document::{self, Document},
    garden,
    grid::Grid,
    level::{Case, Constraints, PaletteEntry, Score},
    optional::{optional, optional_one},
    plot::Plot,
};

pub type Plots = IndexMap<String, Plot, rustc_hash::FxBuildHasher>;
pub type SubGardens = IndexMap<String, SubGarden>;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Garden {
    pub format: u32,
    #[serde(default, serialize_with = "optional")]
    pub name: String,
    pub size: Size,
    #[serde(default, serialize_with = "optional")]
    pub plots: Plots,
    #[serde(default, serialize_with = "optional")]
    pub subgardens: SubGardens,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SubGarden {
    /// A solution that adds to an open sub-garden need not repeat it.
    #[serde(default)]
    pub size: Option<Size>,
    #[serde(default, serialize_with = "optional")]
    pub open: bool,
    #[serde(default, serialize_with = "optional")]
    pub plots: Plots,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub format: u32,
    pub id: String,
    pub name: String,
    #[serde(default = "first_chapter", serialize_with = "optional_one")]
    pub chapter: u32,
    #[serde(default, serialize_with = "optional")]
    pub brief: String,
    pub size: Size,
    #[serde(default, serialize_with = "optional")]
    pub plots: Plots,
    #[serde(default, serialize_with = "optional")]
    pub subgardens: SubGardens,
    #[serde(default, serialize_with = "optional")]
    pub cases: Arc<Vec<Case>>,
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
    pub solution: Solution,
    #[serde(default, serialize_with = "optional")]
    pub thorny: Option<Thorny>,
}

fn first_chapter() -> u32 {
    1
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Solution {
    #[serde(serialize_with = "optional")]
    pub plots: Plots,
    #[serde(serialize_with = "optional")]
    pub subgardens: SubGardens,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Thorny {
    #[serde(serialize_with = "optional")]
    pub brief: Option<String>,
    #[serde(serialize_with = "optional")]
    pub plots: Option<Plots>,
    #[serde(serialize_with = "optional")]
    pub cases: Option<Arc<Vec<Case>>>,
    #[serde(serialize_with = "optional")]
    pub palette: Option<Vec<PaletteEntry>>,
    #[serde(serialize_with = "optional")]
    pub constraints: Option<Constraints>,
    #[serde(serialize_with = "optional")]
    pub hints: Option<Vec<String>>,
    #[serde(serialize_with = "optional")]
    pub par: Option<Score>,
    #[serde(serialize_with = "optional")]
    pub solution: Option<Solution>,
}

/// The file's outer name, and its fields on one line with every default marked.
pub fn to_ron(document: &Document) -> (&'static str, String) {
    let Document { name, garden, puzzle, .. } = document.clone();
    let (format, size) = (FORMAT, size_of_grid(&garden.grid));
    let Solution { plots, subgardens } = solution_of(&garden);
    let options = super::ron_options();
    let (kind, text) = match puzzle {
        None => ("Garden", options.to_string(&Garden { format, name, size, plots, subgardens })),
        Some(puzzle) => {
            let level = Level {
                format,
                id: puzzle.id,
                name,
                chapter: puzzle.chapter,
                brief: puzzle.brief,
                size,
                plots,
                subgardens,
                cases: puzzle.cases,
                palette: puzzle.palette,
                constraints: puzzle.constraints,
                teaches: puzzle.teaches,
                hints: puzzle.hints,
                par: puzzle.par,
                solution: solution_of(&puzzle.solution),
                thorny: puzzle.thorny.map(thorny_of),
            };
            ("Level", options.to_string(&level))
        }
    };
    // These types hold nothing that `ron` cannot spell.
    (kind, text.unwrap_or_else(|_| "()".to_owned()))
}

fn size_of_grid(grid: &Grid) -> Size {
    Size { width: grid.size().width().into(), height: grid.size().height().into() }
}

fn plots_of(grid: &Grid) -> Plots {
    grid.plots().map(|(cell, plot)| (cell.to_string(), plot.clone())).collect()
}

fn solution_of(garden: &garden::Garden) -> Solution {
    let subgardens = garden.subgardens.iter().map(|(name, sub)| {
        (name.clone(), SubGarden { size: Some(size_of_grid(&sub.grid)), open: sub.open, plots: plots_of(&sub.grid) })
    });
    Solution { plots: plots_of(&garden.grid), subgardens: subgardens.collect() }
}

fn thorny_of(thorny: document::Thorny) -> Thorny {
    let document::Thorny { brief, plots, cases, palette, constraints, hints, par, solution } = thorny;
    let (plots, solution) = (plots.as_ref().map(plots_of), solution.as_ref().map(solution_of));
    Thorny { brief, plots, cases, palette, constraints, hints, par, solution }
}
