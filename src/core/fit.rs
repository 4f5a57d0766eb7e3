//! Whether a garden keeps to a level's rules.

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    cell::{Cell, Size},
    garden::{Garden, GridName},
    grid::Grid,
    level::{Level, PaletteEntry},
    limits,
    plot::{Plot, Role},
};

/// A cell of the main grid or of a sub-garden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellAddress {
    pub garden: Option<String>,
    pub cell: Cell,
}

impl CellAddress {
    pub fn new(garden: GridName<'_>, cell: Cell) -> CellAddress {
        CellAddress { garden: garden.map(str::to_owned), cell }
    }
}

/// Which end of a garden a plot is: a spring (input) or a harvest (output).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
pub enum End {
    Input,
    Output,
}

/// One way in which a garden breaks a level's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misfit {
    Size { garden: Option<String>, wanted: Size, found: Size },
    FixedChanged(CellAddress, Plot),
    SubGardenMissing(String),
    SubGardenClosed(CellAddress),
    DugTooLarge(String),
    EndMissing(End, String),
    EndUnknown(End, String, Cell),
    EndTwice(End, String, Cell),
    NotInPalette(CellAddress, Plot),
    OutOfStock(CellAddress, Plot),
    TooManyPlots { found: u32, most: u32 },
}

impl Misfit {
    /// Where to look, if the misfit has one place.
    pub fn site(&self) -> Option<CellAddress> {
        match self {
            Misfit::FixedChanged(site, _)
            | Misfit::SubGardenClosed(site)
            | Misfit::NotInPalette(site, _)
            | Misfit::OutOfStock(site, _) => Some(site.clone()),
            Misfit::EndUnknown(_, _, cell) | Misfit::EndTwice(_, _, cell) => Some(CellAddress::new(None, *cell)),
            _ => None,
        }
    }
}

/// How a garden measures up to a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fit {
    pub misfits: Vec<Misfit>,
    /// What is left of each palette entry's stock.
    pub stock_left: Vec<Option<u32>>,
}

impl Fit {
    /// The misfits that a player cannot mend by placing more: all but springs and harvests still to be placed.
    pub fn broken_rules(&self) -> impl Iterator<Item = &Misfit> {
        self.misfits.iter().filter(|misfit| !matches!(misfit, Misfit::EndMissing(..)))
    }
    pub fn of(garden: &Garden, level: &Level) -> Fit {
        let stock_left = level.parts.palette.iter().map(|entry| entry.stock).collect();
        let mut fit = Fit { misfits: Vec::new(), stock_left };
        for (name, fixed) in level.fixed.grids() {
            fit.check_kept(name, fixed, garden.grid_named(name));
        }
        fit.check_ends(End::Input, &level.input_names(), &garden.grid);
        fit.check_ends(End::Output, &level.output_names(), &garden.grid);
        fit.check_additions(garden, level);
        if let Some(most) = level.parts.constraints.max_plots {
            let found = garden.score();
            if found > most {
                fit.misfits.push(Misfit::TooManyPlots { found, most });
            }
        }
        fit
    }

    fn check_kept(&mut self, name: GridName<'_>, fixed: &Grid, found: Option<&Grid>) {
        let garden = name.map(str::to_owned);
        match found {
            None => self.misfits.extend(garden.map(Misfit::SubGardenMissing)),
            Some(found) if found.size() != fixed.size() => {
                self.misfits.push(Misfit::Size { garden, wanted: fixed.size(), found: found.size() });
            }
            Some(found) => {
                let changed = fixed.changes(found).filter_map(|cell| Some((cell, fixed.get(cell)?.clone())));
                self.misfits
                    .extend(changed.map(|(cell, plot)| Misfit::FixedChanged(CellAddress::new(name, cell), plot)));
            }
        }
    }

    fn check_ends(&mut self, end: End, wanted: &IndexSet<&str>, grid: &Grid) {
        let mut seen = FxHashSet::default();
        for (cell, plot) in grid.plots() {
            match plot.end().filter(|(found, _)| *found == end) {
                Some((_, name)) if !wanted.contains(name) => {
                    self.misfits.push(Misfit::EndUnknown(end, name.to_owned(), cell));
                }
                Some((_, name)) if !seen.insert(name) => {
                    self.misfits.push(Misfit::EndTwice(end, name.to_owned(), cell))
                }
                _ => {}
            }
        }
        let missing = wanted.iter().filter(|name| !seen.contains(*name));
        self.misfits.extend(missing.map(|name| Misfit::EndMissing(end, (*name).to_owned())));
    }

    fn check_additions(&mut self, garden: &Garden, level: &Level) {
        let mut offers = FxHashMap::default();
        for (name, grid) in garden.grids() {
            let fixed = level.fixed.grid_named(name);
            let given = name.and_then(|name| level.fixed.subgardens.get(name));
            if fixed.is_none() && grid.size().width().max(grid.size().height()) > limits::DUG_SIDE {
                self.misfits.extend(name.map(|name| Misfit::DugTooLarge(name.to_owned())));
            }
            for (cell, plot) in grid.plots().filter(|(cell, _)| fixed.is_none_or(|fixed| fixed.get(*cell).is_none())) {
                let site = || CellAddress::new(name, cell);
                let is_free = given.is_none() && matches!(plot.role(), Role::Source { .. } | Role::Sink { .. });
                if given.is_some_and(|given| !given.open) {
                    self.misfits.push(Misfit::SubGardenClosed(site()));
                } else if !is_free {
                    let entries = offers.entry(plot).or_insert_with(|| entries_for(plot, &level.parts.palette));
                    match entries.iter().find(|entry| self.stock_left[**entry] != Some(0)) {
                        Some(&entry) => self.stock_left[entry] = self.stock_left[entry].map(|left| left - 1),
                        None if entries.is_empty() => self.misfits.push(Misfit::NotInPalette(site(), plot.clone())),
                        None => self.misfits.push(Misfit::OutOfStock(site(), plot.clone())),
                    }
                }
            }
        }
    }
}

/// The palette entries that `plot` may come from. Tunable ones come last, which saves them for plots that need them.
pub fn entries_for(plot: &Plot, palette: &[PaletteEntry]) -> Vec<usize> {
    let offered = |index: &usize| plot.comes_from(&palette[*index].plot, palette[*index].tunable);
    let mut entries: Vec<usize> = (0..palette.len()).filter(offered).collect();
    entries.sort_by_key(|index| palette[*index].tunable);
    entries
}
