//! What a garden or level file holds. Edits and history act on this; runnable levels are derived from it.

use std::sync::Arc;

use super::{
    cell::Size,
    comments::Comments,
    garden::Garden,
    grid::Grid,
    level::{Case, Constraints, Level, PaletteEntry, Score},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub name: String,
    /// In a level, the fixed plots.
    pub garden: Garden,
    /// `None` in a plain garden.
    pub puzzle: Option<Puzzle>,
    /// All comments but those of plots, which travel with their plots.
    pub comments: Arc<Comments>,
}

/// What a level has and a garden lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub id: String,
    pub chapter: u32,
    pub brief: String,
    pub cases: Arc<Vec<Case>>,
    pub palette: Vec<PaletteEntry>,
    pub constraints: Constraints,
    pub teaches: Vec<String>,
    pub hints: Vec<String>,
    pub par: Option<Score>,
    pub solution: Garden,
    pub thorny: Option<Thorny>,
}

/// The harder variant: each part that is given replaces the level's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Thorny {
    pub brief: Option<String>,
    pub plots: Option<Grid>,
    pub cases: Option<Arc<Vec<Case>>>,
    pub palette: Option<Vec<PaletteEntry>>,
    pub constraints: Option<Constraints>,
    pub hints: Option<Vec<String>>,
    pub par: Option<Score>,
    pub solution: Option<Garden>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    #[default]
    Plain,
    Thorny,
}

impl Puzzle {
    pub fn new(id: String, size: Size) -> Puzzle {
        Puzzle {
            id,
            chapter: 1,
            brief: String::new(),
            cases: Arc::default(),
            palette: Vec::new(),
            constraints: Constraints::default(),
            teaches: Vec::new(),
            hints: Vec::new(),
            par: None,
            solution: Garden::new(size),
            thorny: None,
        }
    }
}

impl From<Garden> for Document {
    fn from(garden: Garden) -> Document {
        Document { name: String::new(), garden, puzzle: None, comments: Arc::default() }
    }
}

/// A level of its own, with no variant.
impl From<Level> for Document {
    fn from(level: Level) -> Document {
        let Level { id, name, chapter, brief, fixed, cases, palette, constraints, teaches, hints, par, solution } =
            level;
        let puzzle =
            Puzzle { id, chapter, brief, cases, palette, constraints, teaches, hints, par, solution, thorny: None };
        Document { name, puzzle: Some(puzzle), ..fixed.into() }
    }
}

impl Document {
    /// `None` for a plain garden, or for a variant that the level lacks.
    pub fn level(&self, variant: Variant) -> Option<Level> {
        let puzzle = self.puzzle.as_ref()?;
        let (id, own) = match variant {
            Variant::Plain => (puzzle.id.clone(), Thorny::default()),
            Variant::Thorny => (format!("{}/thorny", puzzle.id), puzzle.thorny.clone()?),
        };
        let grid = own.plots.unwrap_or_else(|| self.garden.grid.clone());
        Some(Level {
            id,
            name: self.name.clone(),
            chapter: puzzle.chapter,
            brief: own.brief.unwrap_or_else(|| puzzle.brief.clone()),
            fixed: Garden { grid, subgardens: self.garden.subgardens.clone() },
            cases: own.cases.unwrap_or_else(|| puzzle.cases.clone()),
            palette: own.palette.unwrap_or_else(|| puzzle.palette.clone()),
            constraints: own.constraints.unwrap_or(puzzle.constraints),
            teaches: puzzle.teaches.clone(),
            hints: own.hints.unwrap_or_else(|| puzzle.hints.clone()),
            par: own.par.or(puzzle.par),
            solution: own.solution.unwrap_or_else(|| puzzle.solution.clone()),
        })
    }

    /// With neither variant's solution, nor the comments on them.
    pub fn without_solution(mut self) -> Document {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.solution = Garden::new(self.garden.grid.size());
            puzzle.thorny.iter_mut().for_each(|thorny| thorny.solution = None);
            let comments = Arc::make_mut(&mut self.comments);
            comments.inner.remove("solution");
            comments.find(&["thorny"]).map(|thorny| thorny.inner.remove("solution"));
        }
        self
    }

    /// The garden that runs: a plain garden itself, or a level's solution.
    pub fn runnable(&self, variant: Variant) -> Garden {
        self.level(variant).map_or_else(|| self.garden.clone(), |level| level.solved())
    }

    /// Every grid, with the path of fields that leads to its plots in the file.
    pub fn grids_mut(&mut self) -> Vec<(Vec<String>, &mut Grid)> {
        let mut grids = grids_of(&[], &mut self.garden);
        if let Some(puzzle) = &mut self.puzzle {
            grids.extend(grids_of(&["solution"], &mut puzzle.solution));
            if let Some(thorny) = &mut puzzle.thorny {
                grids.extend(thorny.plots.as_mut().map(|grid| (vec!["thorny".to_owned(), "plots".to_owned()], grid)));
                grids.extend(thorny.solution.iter_mut().flat_map(|garden| grids_of(&["thorny", "solution"], garden)));
            }
        }
        grids
    }

    /// Every distinct sub-garden name, the solutions' included, with the size of its grid.
    pub fn subgarden_sizes(&self) -> indexmap::IndexMap<&str, Size> {
        let puzzle = self.puzzle.iter();
        let thorny = puzzle.clone().filter_map(|puzzle| puzzle.thorny.as_ref()?.solution.as_ref());
        let gardens = [&self.garden].into_iter().chain(puzzle.map(|puzzle| &puzzle.solution)).chain(thorny);
        gardens.flat_map(|garden| &garden.subgardens).map(|(name, sub)| (name.as_str(), sub.grid.size())).collect()
    }

    /// The cells that count against the file's limit.
    pub fn cells(&self) -> usize {
        self.garden.grid.size().cells() + self.subgarden_sizes().values().map(|size| size.cells()).sum::<usize>()
    }
}

fn grids_of<'a>(prefix: &[&str], garden: &'a mut Garden) -> Vec<(Vec<String>, &'a mut Grid)> {
    let path = |rest: &[&str]| prefix.iter().chain(rest).map(|key| (*key).to_owned()).collect();
    let subgardens = garden.subgardens.iter_mut();
    let subgardens = subgardens.map(|(name, sub)| (path(&["subgardens", name, "plots"]), &mut sub.grid));
    [(path(&["plots"]), &mut garden.grid)].into_iter().chain(subgardens).collect()
}
