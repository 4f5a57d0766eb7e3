//! What a garden or level file holds. Edits and history act on this, and runnable levels are derived from it.

use std::sync::Arc;

use indexmap::IndexMap;

use super::{
    cell::Size,
    comments::Comments,
    garden::Garden,
    grid::Grid,
    level::Level,
    parts::{PartOverrides, Parts},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub name: String,
    /// All plots of a plain garden, or the fixed plots of a level.
    pub garden: Garden,
    pub kind: DocumentKind,
    /// The file's comments. Those of plots are not here, since they travel with their plots.
    pub comments: Arc<Comments>,
}

/// What a file is, with all that only that kind of file has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DocumentKind {
    Garden,
    Level(Box<Puzzle>),
}

/// What a level has and a garden lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub id: String,
    pub chapter: u32,
    pub teaches: Vec<String>,
    pub parts: Parts,
    pub thorny: Option<Thorny>,
}

/// A level's harder variant, as far as it differs from the level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Thorny {
    /// The variant's own fixed plots on the main grid, if it has any. The fixed sub-gardens are always the level's.
    pub plots: Option<Grid>,
    pub parts: PartOverrides,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    #[default]
    Plain,
    Thorny,
}

impl Variant {
    pub const ALL: [Variant; 2] = [Variant::Plain, Variant::Thorny];
}

/// Whether a plot is given to the player or is the player's to find. A plain garden has only fixed plots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layer {
    #[default]
    Fixed,
    Solution,
}

/// Names one of the grids that a document stores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridAddress {
    pub variant: Variant,
    pub layer: Layer,
    /// The sub-garden's name, or `None` for the main grid.
    pub subgarden: Option<String>,
}

impl Puzzle {
    pub fn new(id: String, size: Size) -> Puzzle {
        Puzzle { id, chapter: 1, teaches: Vec::new(), parts: Parts::empty(size), thorny: None }
    }

    /// The level's solution, and the thorny variant's if it has one of its own.
    pub fn solutions_mut(&mut self) -> impl Iterator<Item = (Variant, &mut Garden)> {
        let harder = self.thorny.as_mut().and_then(|thorny| thorny.parts.solution.as_mut());
        [(Variant::Plain, &mut self.parts.solution)].into_iter().chain(harder.map(|garden| (Variant::Thorny, garden)))
    }
}

impl From<Garden> for Document {
    fn from(garden: Garden) -> Document {
        Document { name: String::new(), garden, kind: DocumentKind::Garden, comments: Arc::default() }
    }
}

/// The level becomes a document of its own, with no thorny variant.
impl From<Level> for Document {
    fn from(Level { id, name, chapter, teaches, fixed, parts }: Level) -> Document {
        Document { name, ..Document::of_level(fixed, Puzzle { id, chapter, teaches, parts, thorny: None }) }
    }
}

impl Document {
    /// A level with no name and no comments.
    pub fn of_level(fixed: Garden, puzzle: Puzzle) -> Document {
        Document { kind: DocumentKind::Level(Box::new(puzzle)), ..fixed.into() }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.kind {
            DocumentKind::Garden => None,
            DocumentKind::Level(puzzle) => Some(puzzle),
        }
    }

    pub fn puzzle_mut(&mut self) -> Option<&mut Puzzle> {
        match &mut self.kind {
            DocumentKind::Garden => None,
            DocumentKind::Level(puzzle) => Some(puzzle),
        }
    }

    pub fn is_level(&self) -> bool {
        matches!(self.kind, DocumentKind::Level(_))
    }

    pub fn is_garden(&self) -> bool {
        matches!(self.kind, DocumentKind::Garden)
    }

    /// Returns one variant as a complete level, or `None` if this is a plain garden or the level lacks that variant.
    pub fn level(&self, variant: Variant) -> Option<Level> {
        let puzzle = self.puzzle()?;
        let plain = Level {
            id: puzzle.id.clone(),
            name: self.name.clone(),
            chapter: puzzle.chapter,
            teaches: puzzle.teaches.clone(),
            fixed: self.garden.clone(),
            parts: puzzle.parts.clone(),
        };
        if variant == Variant::Plain {
            return Some(plain);
        }
        let thorny = puzzle.thorny.as_ref()?;
        Some(Level {
            id: format!("{}/thorny", plain.id),
            fixed: Garden { grid: thorny.plots.clone().unwrap_or(plain.fixed.grid), ..plain.fixed },
            parts: thorny.parts.applied_to(&plain.parts),
            ..plain
        })
    }

    /// The document with neither variant's solution, nor the comments on them.
    pub fn without_solution(mut self) -> Document {
        let size = self.garden.grid.size();
        if let Some(puzzle) = self.puzzle_mut() {
            puzzle.parts.solution = Garden::new(size);
            if let Some(thorny) = &mut puzzle.thorny {
                thorny.parts.solution = None;
            }
            for variant in Variant::ALL {
                Arc::make_mut(&mut self.comments).remove(&Comments::path_of(variant, Layer::Solution));
            }
        }
        self
    }

    /// The garden that runs: a plain garden itself, or a level with its solution.
    pub fn runnable(&self, variant: Variant) -> Garden {
        self.level(variant).map_or_else(|| self.garden.clone(), |level| level.solved())
    }

    /// Every grid that the document stores.
    pub fn grids_mut(&mut self) -> Vec<(GridAddress, &mut Grid)> {
        let mut grids = grids_of(Variant::Plain, Layer::Fixed, &mut self.garden);
        if let DocumentKind::Level(puzzle) = &mut self.kind {
            grids.extend(grids_of(Variant::Plain, Layer::Solution, &mut puzzle.parts.solution));
            if let Some(Thorny { plots, parts }) = &mut puzzle.thorny {
                let address = GridAddress { variant: Variant::Thorny, layer: Layer::Fixed, subgarden: None };
                grids.extend(plots.as_mut().map(|grid| (address, grid)));
                grids.extend(parts.solution.iter_mut().flat_map(|it| grids_of(Variant::Thorny, Layer::Solution, it)));
            }
        }
        grids
    }

    /// Every distinct sub-garden name, the solutions' included, with the size of its grid.
    pub fn subgarden_sizes(&self) -> IndexMap<&str, Size> {
        let solution = self.puzzle().map(|puzzle| &puzzle.parts.solution);
        let harder = self.puzzle().and_then(|puzzle| puzzle.thorny.as_ref()?.parts.solution.as_ref());
        let gardens = [&self.garden].into_iter().chain(solution).chain(harder);
        gardens.flat_map(|garden| &garden.subgardens).map(|(name, sub)| (name.as_str(), sub.grid.size())).collect()
    }

    /// The number of cells that count against the file's limit.
    pub fn cells(&self) -> usize {
        self.garden.grid.size().cells() + self.subgarden_sizes().values().map(|size| size.cells()).sum::<usize>()
    }
}

fn grids_of(variant: Variant, layer: Layer, garden: &mut Garden) -> Vec<(GridAddress, &mut Grid)> {
    let address = |subgarden| GridAddress { variant, layer, subgarden };
    let subgardens = garden.subgardens.iter_mut().map(|(name, sub)| (address(Some(name.clone())), &mut sub.grid));
    [(address(None), &mut garden.grid)].into_iter().chain(subgardens).collect()
}
