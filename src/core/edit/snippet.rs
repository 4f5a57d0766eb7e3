//! Copying and pasting plots, so that a copy is the same as its original.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Actor, CellChange, Draft, Refusal};
use crate::core::{
    cell::{Area, Cell, Size},
    document::{Document, Layer, Puzzle, Variant},
    fit::End,
    garden::Garden,
    grid::Grid,
    level::Case,
    plot::Plot,
    side::Symmetry,
};

/// Copied plots, as a small document of their own, with the sub-gardens that they need.
///
/// A designer's copy from a level is a level, so that it keeps each plot's layer, and each case's feeds and orders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippet(Box<Document>);

impl From<Document> for Snippet {
    fn from(document: Document) -> Snippet {
        Snippet(Box::new(document))
    }
}

impl Snippet {
    pub fn document(&self) -> &Document {
        &self.0
    }

    pub fn size(&self) -> Size {
        self.0.garden.grid.size()
    }

    /// The snippet turned or mirrored.
    pub fn under(mut self, symmetry: Symmetry) -> Snippet {
        self.0.for_each_grid(|address, grid| {
            if address.subgarden.is_none() {
                *grid = grid.under(symmetry);
            }
        });
        self
    }

    /// The layer of the plot at `cell`, if the snippet came from a level.
    fn layer_at(&self, cell: Cell) -> Option<Layer> {
        let is_added = self.0.puzzle()?.parts.solution.grid.get(cell).is_some();
        Some(if is_added { Layer::Solution } else { Layer::Fixed })
    }

    /// Returns `plot` with the feed or order that it had in the case with this index, or else in the first case.
    fn in_case(&self, index: usize, plot: &Plot) -> Plot {
        let cases = self.0.puzzle().map_or(&[][..], |puzzle| &puzzle.parts.cases);
        cases.get(index).or(cases.first()).map_or_else(|| plot.clone(), |case| case.applied_to(plot))
    }
}

impl Draft {
    /// Copies the plots of `area` that the actor may change.
    pub fn copy(&self, area: Area) -> Snippet {
        let clip = self.clip(area);
        let mut whole = Garden { grid: clip.grid(|_| true), subgardens: self.whole().subgardens };
        let needed: FxHashSet<String> =
            whole.reachable_from(None).iter().filter_map(|(name, _)| Some((*name)?.to_owned())).collect();
        let level = self.document.level(self.scope.variant).filter(|_| self.scope.actor == Actor::Designer);
        let Some(level) = level else {
            whole.subgardens.retain(|name, _| needed.contains(name));
            return Document::from(whole).into();
        };

        let layer_of = |layer: Layer, source: &Garden| {
            let mut subgardens = source.subgardens.clone();
            subgardens.retain(|name, _| needed.contains(name));
            Garden { grid: clip.grid(|own| own == layer), subgardens }
        };
        let ends = whole.grid.plots().filter(|_| self.scope.grid.is_none()).filter_map(|(_, plot)| plot.end());
        let ends: FxHashSet<(End, &str)> = ends.collect();
        let cut_down = |case: &Case| {
            let mut case = case.clone();
            case.inputs.retain(|name, _| ends.contains(&(End::Input, name)));
            case.outputs.retain(|name, _| ends.contains(&(End::Output, name)));
            case
        };
        let mut puzzle = Puzzle::new(String::new(), clip.size);
        puzzle.parts.solution = layer_of(Layer::Solution, &level.parts.solution);
        puzzle.parts.cases = Arc::new(level.parts.cases.iter().filter(|_| !ends.is_empty()).map(cut_down).collect());
        Document::of_level(layer_of(Layer::Fixed, &level.fixed), puzzle).into()
    }

    pub(super) fn paste(&mut self, corner: Cell, snippet: &Snippet) -> Result<(), Refusal> {
        let grid = self.bring_subgardens(&snippet.0.runnable(Variant::Plain), Some(&snippet.0))?;
        let has_cases = self.is_named_by_cases();
        let has_layers = self.may_choose_layer();
        let offset = Cell::default().offset_to(corner);
        let mut name_apart = self.naming();
        let mut changes = Vec::new();
        let mut ends = Vec::new();
        for (cell, plot) in grid.plots() {
            let new = match plot.end() {
                None => plot.clone(),
                Some(_) if has_cases => name_apart(plot),
                // Without cases to hold its feed or order, the plot holds it itself.
                Some(_) => snippet.in_case(0, plot),
            };
            if let Some((_, name)) = new.end().filter(|_| has_cases) {
                ends.push((plot, name.to_owned()));
            }
            let layer = snippet.layer_at(cell).filter(|_| has_layers);
            changes.push(CellChange { cell: cell.shifted(offset).ok_or(Refusal::OffGrid)?, plot: Some(new), layer });
        }
        if !ends.is_empty() {
            self.add_to_cases(|case| {
                ends.iter().map(|(plot, name)| snippet.in_case(case, plot).with_name(name)).collect()
            })?;
        }
        self.plant(&changes)
    }

    /// Copies both layers of the sub-garden `old` from the level `source`, under the name `new`. `matched` renames the
    /// rabbit holes in a grid.
    pub(super) fn add_layered_garden(
        &mut self,
        source: &Document,
        old: &str,
        new: &str,
        matched: impl Fn(&Grid) -> Grid,
    ) -> Result<(), Refusal> {
        if let Some(mut fixed) = source.garden.subgardens.get(old).cloned() {
            fixed.grid = matched(&fixed.grid);
            self.document.garden.subgardens.insert(new.to_owned(), fixed);
        }
        if let Some(added) = source.puzzle().and_then(|puzzle| puzzle.parts.solution.subgardens.get(old)) {
            self.solution_mut()?.subgardens.insert(new.to_owned(), matched(&added.grid).into());
        }
        Ok(())
    }
}
