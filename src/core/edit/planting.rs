//! Putting plots on cells and taking them off.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Actor, Draft, Refusal};
use crate::core::{
    cell::{Area, Cell, Size},
    document::Layer,
    fit::End,
    grid::Grid,
    names::fresh_name,
    plot::{Plot, Role},
    side::Symmetry,
};

/// Puts a plot on one cell, or clears the cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellChange {
    pub cell: Cell,
    pub plot: Option<Plot>,
    /// The layer for the plot. With `None`, it takes the layer of the plot that it replaces, or else the scope's.
    pub layer: Option<Layer>,
}

impl CellChange {
    pub fn put(cell: Cell, plot: Plot) -> CellChange {
        CellChange { cell, plot: Some(plot), layer: None }
    }

    pub fn weed(cell: Cell) -> CellChange {
        CellChange { cell, plot: None, layer: None }
    }
}

/// The plots of an area that the actor may move, with cells counted from the area's corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    pub size: Size,
    plots: Vec<(Cell, Plot, Layer)>,
}

impl Clip {
    pub fn under(&self, symmetry: Symmetry) -> Clip {
        let mut turn = Plot::memoised(|plot| plot.under(symmetry));
        let plots =
            self.plots.iter().map(|(cell, plot, layer)| (self.size.cell_under(symmetry, *cell), turn(plot), *layer));
        Clip { size: self.size.under(symmetry), plots: plots.collect() }
    }

    /// The plots of the layers that `is_wanted` picks, as a grid.
    pub(super) fn grid(&self, is_wanted: impl Fn(Layer) -> bool) -> Grid {
        let wanted = self.plots.iter().filter(|(.., layer)| is_wanted(*layer));
        Grid::with_plots(self.size, wanted.map(|(cell, plot, _)| (*cell, plot.clone())))
    }

    /// Returns the changes that plant the clip with its top left corner at the column and row `corner`.
    pub fn put(&self, corner: (i32, i32)) -> Result<Vec<CellChange>, Refusal> {
        let change = |(cell, plot, layer): &(Cell, Plot, Layer)| {
            Ok(CellChange {
                cell: cell.shifted(corner).ok_or(Refusal::OffGrid)?,
                plot: Some(plot.clone()),
                layer: Some(*layer),
            })
        };
        self.plots.iter().map(change).collect()
    }
}

impl Draft {
    /// The plots of `area` that the actor may change.
    pub fn own_plots(&self, area: Area) -> impl Iterator<Item = (Cell, &Plot, Layer)> {
        let [fixed, added] = [Layer::Fixed, Layer::Solution].map(|layer| self.layer(layer));
        let fixed = fixed.filter(|_| self.scope.actor == Actor::Designer);
        area.cells().filter_map(move |cell| {
            let added = added.and_then(|grid| grid.get(cell)).map(|plot| (cell, plot, Layer::Solution));
            added.or_else(|| Some((cell, fixed?.get(cell)?, Layer::Fixed)))
        })
    }

    pub fn clip(&self, area: Area) -> Clip {
        let from_corner = |cell: Cell| Cell::new(cell.x - area.min.x, cell.y - area.min.y);
        let plots = self.own_plots(area).map(|(cell, plot, layer)| (from_corner(cell), plot.clone(), layer));
        Clip { size: area.size(), plots: plots.collect() }
    }

    pub fn clearing(&self, area: Area) -> Vec<CellChange> {
        self.own_plots(area).map(|(cell, ..)| CellChange::weed(cell)).collect()
    }

    /// Returns the changes that clear `area` and put `clip` down at `corner`.
    pub fn moving(&self, area: Area, clip: &Clip, corner: (i32, i32)) -> Result<Vec<CellChange>, Refusal> {
        Ok([self.clearing(area), clip.put(corner)?].concat())
    }

    pub fn marking(&self, area: Area, layer: Layer) -> Vec<CellChange> {
        self.own_plots(area)
            .map(|(cell, plot, _)| CellChange { layer: Some(layer), ..CellChange::put(cell, plot.clone()) })
            .collect()
    }

    pub(super) fn plant(&mut self, changes: &[CellChange]) -> Result<(), Refusal> {
        let size = self.size();
        let new_layer = self.new_layer();
        let is_player = self.scope.actor == Actor::Player;
        let is_level = self.document.is_level();
        let before =
            [Layer::Fixed, Layer::Solution].map(|layer| self.layer(layer).cloned().unwrap_or_else(|| Grid::new(size)));
        let [mut fixed, mut added] = before.clone();
        let mut ends = Vec::new();
        let mut weeded_ends = Vec::new();
        let fixes_rocks = self.may_choose_layer();
        for CellChange { cell, plot, layer } in changes {
            if !size.contains(*cell) {
                return Err(Refusal::OffGrid);
            } else if let Some(given) = fixed.get(*cell).filter(|_| is_player && added.get(*cell).is_none()) {
                return Err(Refusal::Fixed(given.clone()));
            }
            let old = added.set(*cell, None).map(|plot| (plot, Layer::Solution));
            let old = if is_player { old } else { old.or(fixed.set(*cell, None).map(|plot| (plot, Layer::Fixed))) };
            weeded_ends.extend(old.clone().filter(|(old, _)| old.end().is_some()));
            let Some(plot) = plot else { continue };
            // A rock is never part of a solution.
            let layer = if fixes_rocks && plot.role() == Role::Obstacle { Some(Layer::Fixed) } else { *layer };
            let layer = layer.or(old.as_ref().map(|(_, layer)| *layer)).filter(|_| is_level && !is_player);
            // A comment on a cell stays when the plot is painted over.
            let plot = match old {
                Some((old, _)) if plot.comments().is_empty() => plot.with_comments(old.comments()),
                _ => plot.clone(),
            };
            ends.extend(plot.end().map(|_| plot.clone()));
            let grid = if layer.unwrap_or(new_layer) == Layer::Fixed { &mut fixed } else { &mut added };
            grid.set(*cell, Some(plot));
        }
        for ((layer, grid), before) in [(Layer::Fixed, fixed), (Layer::Solution, added)].into_iter().zip(before) {
            if grid != before {
                *self.layer_mut(layer)? = grid;
            }
        }
        if self.is_named_by_cases() && !ends.is_empty() {
            self.add_to_cases(|_| ends.clone())?;
        }
        if self.is_named_by_cases() && !weeded_ends.is_empty() {
            self.drop_from_cases(&weeded_ends)?;
        }
        Ok(())
    }

    /// Takes weeded springs and harvests out of the cases. One that the player is to place stays if its feeds or orders
    /// were edited, since clearing a solution must not take the task with it.
    fn drop_from_cases(&mut self, weeded: &[(Plot, Layer)]) -> Result<(), Refusal> {
        let (whole, mut parts) = (self.whole(), self.parts()?);
        let placed: FxHashSet<(End, &str)> = whole.grid.plots().filter_map(|(_, plot)| plot.end()).collect();
        for (plot, layer) in weeded {
            let is_edited = parts.cases.iter().any(|case| case.applied_to(plot) != *plot);
            if let Some((end, name)) =
                plot.end().filter(|end| !placed.contains(end) && (*layer == Layer::Fixed || !is_edited))
            {
                for case in std::sync::Arc::make_mut(&mut parts.cases) {
                    case.drop_end(end, name);
                }
            }
        }
        self.set_parts(parts)
    }

    pub(super) fn comment(&mut self, cell: Cell, text: &str) -> Result<(), Refusal> {
        let Some((plot, layer)) = self.plot_at(cell) else { return Ok(()) };
        let commented = plot.with_comments(&plot.comments().with_text(text));
        self.layer_mut(layer)?.set(cell, Some(commented));
        Ok(())
    }

    pub(super) fn tune(&mut self, plots: &[(Cell, Plot)]) -> Result<(), Refusal> {
        let mut checked = FxHashSet::default();
        for (cell, plot) in plots {
            if checked.insert(plot) {
                plot.check().map_err(Refusal::Flaw)?;
            }
            let old = self.plot_at(*cell).and_then(|(old, _)| old.end()).map(|(_, name)| name.to_owned());

            if let (Some(old), Some((end, new))) = (old, plot.end().filter(|_| self.is_named_by_cases())) {
                self.rename_end(end, &old, new)?;
            }
        }
        self.plant(&plots.iter().map(|(cell, plot)| CellChange::put(*cell, plot.clone())).collect::<Vec<_>>())
    }

    /// Whether the springs and harvests in scope are those that the designer's cases name.
    pub(super) fn is_named_by_cases(&self) -> bool {
        self.scope.actor == Actor::Designer && self.scope.grid.is_none() && self.document.is_level()
    }

    /// Gives each new spring or harvest of a level's main grid a name of its own, since cases tell them apart by name.
    pub fn naming(&self) -> impl FnMut(&Plot) -> Plot + use<> {
        let applies = self.is_named_by_cases();
        let grids = [Layer::Fixed, Layer::Solution].map(|layer| self.layer(layer).filter(|_| applies).cloned());
        let mut taken: Option<FxHashMap<End, FxHashSet<String>>> = None;
        move |plot| {
            let Some((end, name)) = plot.end().filter(|_| applies) else { return plot.clone() };
            let taken = taken.get_or_insert_with(|| {
                let mut taken = FxHashMap::<End, FxHashSet<String>>::default();
                let ends = grids.iter().flatten().flat_map(Grid::plots).filter_map(|(_, plot)| plot.end());
                for (end, name) in ends {
                    taken.entry(end).or_default().insert(name.to_owned());
                }
                taken
            });
            let taken = taken.entry(end).or_default();
            let name = fresh_name(name, " ", |name| taken.contains(name));
            taken.insert(name.clone());
            plot.with_name(&name)
        }
    }
}
