//! What a garden or level file holds. Edits and history act on this, and runnable levels are derived from it.

use std::sync::Arc;

use indexmap::IndexMap;

use super::{
    cell::Size,
    comments::Comments,
    garden::Garden,
    grid::Grid,
    level::Level,
    named_garden::NamedGarden,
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
    pub gardens: Vec<NamedGarden>,
    pub thorny: Option<Thorny>,
}

/// A level's harder variant, as far as it differs from the level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Thorny {
    /// The variant's own fixed plots on the main grid, if it has any. The fixed sub-gardens are always the level's.
    pub plots: Option<Grid>,
    pub parts: PartOverrides,
    /// The variant's named gardens. It inherits none, since what wins the plain level need not win it.
    pub gardens: Vec<NamedGarden>,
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
    /// The index of the named garden that the grid belongs to, if it is not the solution's.
    pub named: Option<usize>,
}

impl GridAddress {
    /// The path to the comments of the garden that the grid is part of.
    pub fn garden_path(&self) -> Vec<String> {
        let layer = if self.named.is_some() { Layer::Fixed } else { self.layer };
        let path = Comments::path_of(self.variant, layer).into_iter().map(str::to_owned);
        path.chain(self.named.into_iter().flat_map(|index| ["gardens".to_owned(), index.to_string()])).collect()
    }
}

impl Puzzle {
    pub fn new(id: String, size: Size) -> Puzzle {
        Puzzle { id, chapter: 1, teaches: Vec::new(), parts: Parts::empty(size), gardens: Vec::new(), thorny: None }
    }

    pub fn named_gardens_mut(&mut self, variant: Variant) -> &mut Vec<NamedGarden> {
        match &mut self.thorny {
            Some(thorny) if variant == Variant::Thorny => &mut thorny.gardens,
            Some(_) | None => &mut self.gardens,
        }
    }

    /// Each variant's own solution and named gardens, with the address of their main grids.
    pub fn additions_mut(&mut self) -> Vec<(GridAddress, &mut Garden)> {
        let plain = (Variant::Plain, Some(&mut self.parts.solution), &mut self.gardens);
        let thorny = self.thorny.as_mut().map(|it| (Variant::Thorny, it.parts.solution.as_mut(), &mut it.gardens));
        let mut all = Vec::new();
        for (variant, solution, gardens) in [plain].into_iter().chain(thorny) {
            let address = |named| GridAddress { variant, layer: Layer::Solution, subgarden: None, named };
            all.extend(solution.map(|solution| (address(None), solution)));
            all.extend(gardens.iter_mut().enumerate().map(|(index, it)| (address(Some(index)), &mut it.additions)));
        }
        all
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
        Document {
            name,
            ..Document::of_level(fixed, Puzzle { id, chapter, teaches, parts, gardens: Vec::new(), thorny: None })
        }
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

    pub fn named_gardens(&self, variant: Variant) -> &[NamedGarden] {
        let Some(puzzle) = self.puzzle() else { return &[] };
        match variant {
            Variant::Plain => &puzzle.gardens,
            Variant::Thorny => puzzle.thorny.as_ref().map_or(&[], |thorny| &thorny.gardens),
        }
    }

    /// The document with neither variant's solution and named gardens, nor the comments on them.
    pub fn without_solution(mut self) -> Document {
        let size = self.garden.grid.size();
        if let Some(puzzle) = self.puzzle_mut() {
            puzzle.parts.solution = Garden::new(size);
            puzzle.gardens.clear();
            if let Some(thorny) = &mut puzzle.thorny {
                thorny.parts.solution = None;
                thorny.gardens.clear();
            }
            for variant in Variant::ALL {
                let comments = Arc::make_mut(&mut self.comments);
                comments.remove(&Comments::path_of(variant, Layer::Solution));
                comments.remove(&[Comments::path_of(variant, Layer::Fixed), vec!["gardens"]].concat());
            }
        }
        self
    }

    pub fn without_comments(mut self) -> Document {
        self.comments = Arc::default();
        self.for_each_grid(|_, grid| {
            let bare = grid.plots().map(|(cell, plot)| (cell, plot.with_comments(Comments::NONE)));
            *grid = Grid::with_plots(grid.size(), bare);
        });
        self
    }

    /// The garden that runs: a plain garden itself, or a level with its solution.
    pub fn runnable(&self, variant: Variant) -> Garden {
        self.level(variant).map_or_else(|| self.garden.clone(), |level| level.solved())
    }

    /// Calls `visit` with every grid that the document stores.
    pub fn for_each_grid(&mut self, mut visit: impl FnMut(GridAddress, &mut Grid)) {
        let fixed = |variant| GridAddress { variant, layer: Layer::Fixed, subgarden: None, named: None };
        let mut gardens = vec![(fixed(Variant::Plain), &mut self.garden)];
        if let DocumentKind::Level(puzzle) = &mut self.kind {
            if let Some(grid) = puzzle.thorny.as_mut().and_then(|thorny| thorny.plots.as_mut()) {
                visit(fixed(Variant::Thorny), grid);
            }
            gardens.extend(puzzle.additions_mut());
        }
        for (address, garden) in gardens {
            for (name, sub) in &mut garden.subgardens {
                visit(GridAddress { subgarden: Some(name.clone()), ..address }, &mut sub.grid);
            }
            visit(address, &mut garden.grid);
        }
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
        let named = Variant::ALL.into_iter().flat_map(|variant| self.named_gardens(variant));
        let dug = named
            .flat_map(|it| &it.additions.subgardens)
            .filter(|(name, _)| !self.garden.subgardens.contains_key(*name));
        let sizes = self.subgarden_sizes().into_values().chain(dug.map(|(_, sub)| sub.grid.size()));
        self.garden.grid.size().cells() + sizes.map(Size::cells).sum::<usize>()
    }
}
