//! A garden as flat tables.

use std::sync::OnceLock;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Place, StepAction};
use crate::core::{
    cell::Cell,
    garden::{Garden, GridName},
    grid::Grid,
    plot::{PassageOutcome, Plot, Role},
    side::Side,
    sprout::Value,
};

/// The index of a grid: 0 for the main grid, or 1 + a sub-garden's index.
pub type GridId = usize;
pub const MAIN: GridId = 0;

/// What meets a sprout that enters a cell with a heading. Each pair of a passage and a heading is a rule of its own,
/// and a column of the engine's table of moves.
pub(super) type Rule = u16;
pub(super) const FALLS: Rule = 0;
pub(super) const STATION: Rule = 1;
/// The rule of a passage that got no column in the table of moves, so that each of its steps is worked out afresh.
pub(super) const UNTABLED: Rule = 2;
/// The most rules over all of a file's grids, which keeps the tables of moves within 128 MiB.
const MOST_RULES: usize = 8192;

#[derive(Clone, Debug)]
pub struct Program {
    garden: Garden,
    /// The tables of each grid, which are built when the grid is first run.
    tables: Vec<OnceLock<Tables>>,
}

#[derive(Clone, Debug)]
pub(super) struct Tables {
    /// The rule for each cell and heading, indexed by [`Place::port`].
    pub rules: Vec<Rule>,
    pub rule_count: usize,
    /// The index of the station on each cell, indexed by [`Place::index`].
    pub station_at: Vec<u16>,
    /// The stations in reading order, which is the order that they grow in.
    pub stations: Vec<StationSlot>,
    /// The distinct plots of the stations, with every spring's heading settled.
    pub station_plots: Vec<Plot>,
    pub sources: Vec<u16>,
    pub sinks: Vec<u16>,
    pub grid: Grid,
}

/// Where a station stands, and what it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct StationSlot {
    pub place: Place,
    /// The index of the station's plot in [`Tables::station_plots`].
    pub plot_index: u16,
    pub callee: Option<u16>,
}

/// What becomes of a sprout that enters a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// The cell alone decides the sprout's step. For a loss, the place is in the cell that the sprout left.
    Step(Place, StepAction),
    /// The cell holds a station, which decides what happens.
    Station,
}

impl Program {
    pub fn new(garden: Garden) -> Program {
        let tables = garden.grids().map(|_| OnceLock::new()).collect();
        Program { garden, tables }
    }

    pub fn garden(&self) -> &Garden {
        &self.garden
    }

    pub fn grid_id(&self, name: &str) -> Option<GridId> {
        self.garden.subgardens.get_index_of(name).map(|index| index + 1)
    }

    pub fn grid_name(&self, id: GridId) -> GridName<'_> {
        self.garden.subgardens.get_index(id.checked_sub(1)?).map(|(name, _)| name.as_str())
    }

    pub fn grid(&self, id: GridId) -> &Grid {
        self.garden.grid_named(self.grid_name(id)).unwrap_or(&self.garden.grid)
    }

    /// Follows a sprout that is ready to move at `place` into the next cell.
    pub fn onward(&self, grid: GridId, place: Place) -> NextStep {
        self.tables(grid).enter(place.ahead())
    }

    pub(super) fn grid_count(&self) -> usize {
        self.tables.len()
    }

    pub(super) fn tables(&self, id: GridId) -> &Tables {
        self.tables[id].get_or_init(|| self.compile(self.grid(id)))
    }

    pub(super) fn tables_mut(&mut self, id: GridId) -> Option<&mut Tables> {
        self.tables(id);
        self.tables[id].get_mut()
    }

    fn compile(&self, grid: &Grid) -> Tables {
        let indices = Place::indices(grid.size().height());
        let most_rules = MOST_RULES / self.tables.len().min(256);
        let mut tables = Tables {
            rules: vec![FALLS; indices * 4],
            rule_count: usize::from(UNTABLED) + 1,
            station_at: vec![0; indices],
            stations: Vec::new(),
            station_plots: Vec::new(),
            sources: Vec::new(),
            sinks: Vec::new(),
            grid: grid.clone(),
        };
        let mut known = FxHashMap::<&Plot, [Rule; 4]>::default();
        let mut station_plots = IndexSet::<Plot, FxBuildHasher>::default();
        for (cell, plot) in grid.plots() {
            let place = Place::new(cell, Side::nth(0), Value::default());
            let rules = known.entry(plot).or_insert_with(|| tables.new_rules(plot, most_rules));
            tables.rules[place.port()..][..4].copy_from_slice(rules);
            if plot.as_passage().is_none() {
                let plot_index = station_plots.insert_full(settled(grid, cell, plot)).0 as u16;
                let callee = plot.callee().and_then(|name| self.grid_id(name)).map(|id| id as u16);
                tables.add_station(plot, StationSlot { place, plot_index, callee });
            }
        }
        tables.station_plots = station_plots.into_iter().collect();
        tables
    }
}

fn settled(grid: &Grid, cell: Cell, plot: &Plot) -> Plot {
    match plot.role() {
        Role::Source { .. } if plot.ports().gives.is_empty() => {
            plot.aimed(grid.ways_out(cell, plot).iter().next().unwrap_or_default())
        }
        _ => plot.clone(),
    }
}

impl Tables {
    /// Returns the rule of `plot` for each heading. A passage gets new columns while there are fewer than `most_rules`.
    pub fn new_rules(&mut self, plot: &Plot, most_rules: usize) -> [Rule; 4] {
        Side::ALL.map(|heading| match plot.as_passage() {
            _ if !plot.ports().takes.has(heading.opposite()) => FALLS,
            None => STATION,
            Some(_) if self.rule_count >= most_rules => UNTABLED,
            Some(_) => {
                self.rule_count += 1;
                (self.rule_count - 1) as Rule
            }
        })
    }

    pub fn add_station(&mut self, plot: &Plot, slot: StationSlot) {
        let station = self.stations.len() as u16;
        self.station_at[slot.place.index()] = station;
        self.stations.push(slot);
        match plot.role() {
            Role::Source { .. } => self.sources.push(station),
            Role::Sink { .. } => self.sinks.push(station),
            _ => {}
        }
    }

    /// Returns what becomes of a sprout at `place`, which is in the cell being entered.
    pub fn enter(&self, place: Place) -> NextStep {
        let plot = match self.rules.get(place.port()) {
            None | Some(&FALLS) => None,
            Some(&STATION) => return NextStep::Station,
            Some(_) => self.grid.get(place.cell()).and_then(|plot| plot.as_passage()),
        };
        match plot.map(|plot| plot.grow(place.value(), place.heading())) {
            None => NextStep::Step(place.behind(), StepAction::Lose),
            Some(PassageOutcome::Wilts) => NextStep::Step(place, StepAction::Wilt),
            Some(PassageOutcome::Goes(value, to)) => {
                let after = place.with(value, to);
                NextStep::Step(after, StepAction::of_move(place, after))
            }
        }
    }
}
