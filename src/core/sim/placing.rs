//! A garden that gains and loses plots while it runs, which is how the solver tries one.
//!
//! A run stays right as long as no sprout has yet entered a cell that is planted. Plots are taken out again in the
//! reverse order, along with the runs that have seen them.

use std::sync::Arc;

use super::{
    Engine, GridId, Place, Program, Run,
    program::{Rule, StationSlot},
    run::{StationState, in_call, wanted_by},
};
use crate::core::{cell::Cell, level::Case, plot::Plot, side::Side, sprout::Value};

/// What it takes to uproot a plot again.
pub struct PlacementUndo {
    grid: GridId,
    place: Place,
    before: Option<Plot>,
    rules: [Rule; 4],
    /// The station's earlier index into `station_plots`, if a station stood there already.
    plot_index: Option<u16>,
    calls: usize,
}

impl Engine {
    /// Plants an empty cell, or gives the plot on it other settings. A station keeps its state.
    pub fn plant(&mut self, grid: GridId, cell: Cell, plot: &Plot) -> PlacementUndo {
        let place = Place::new(cell, Side::nth(0), Value::default());
        let mut undo =
            PlacementUndo { grid, place, before: None, rules: [0; 4], plot_index: None, calls: self.calls.known() };
        let callee = plot.callee().and_then(|name| self.program.grid_id(name)).map(|id| id as u16);
        let Some(tables) = Arc::make_mut(&mut self.program).tables_mut(grid) else { return undo };
        undo.before = tables.grid.set(cell, Some(plot.clone()));
        undo.rules = tables.new_rules(plot, 0);
        tables.rules[place.port()..][..4].swap_with_slice(&mut undo.rules);
        if plot.as_passage().is_none() {
            let plot_index = tables.station_plots.len() as u16;
            tables.station_plots.push(plot.clone());
            if undo.before.is_some() {
                let station = usize::from(tables.station_at[place.index()]);
                undo.plot_index = Some(std::mem::replace(&mut tables.stations[station].plot_index, plot_index));
            } else {
                tables.add_station(plot, StationSlot { place, plot_index, callee });
            }
        }
        let stations = tables.stations.len();
        self.make_room(grid, stations);
        undo
    }

    pub fn undo_placement(&mut self, PlacementUndo { grid, place, before, rules, plot_index, calls }: PlacementUndo) {
        self.calls.forget_after(calls);
        let Some(tables) = Arc::make_mut(&mut self.program).tables_mut(grid) else { return };
        tables.rules[place.port()..][..4].copy_from_slice(&rules);
        if tables.grid.set(place.cell(), before).is_some_and(|plot| plot.as_passage().is_none()) {
            let station = tables.station_at[place.index()];
            tables.station_plots.pop();
            match plot_index {
                Some(plot_index) => tables.stations[usize::from(station)].plot_index = plot_index,
                None => {
                    tables.stations.pop();
                    tables.sources.pop_if(|last| *last == station);
                    tables.sinks.pop_if(|last| *last == station);
                }
            }
        }
    }
}

impl Run {
    /// Like [`Run::new`], for a garden in which springs and the harvests `to_come` are still to be planted.
    pub fn of_partial_garden<'a>(
        program: &Program,
        case: &Case,
        max_wilted: Option<u32>,
        to_come: impl Iterator<Item = &'a Plot>,
    ) -> Run {
        let mut run = Run::new(program, case, max_wilted);
        let wanted =
            run.tallies(program).map(|tally| tally.wanted).chain(to_come.map(|plot| wanted_by(&case.applied_to(plot))));
        run.unfilled = wanted.filter(|wanted| *wanted > 0).count();
        run.totals.surplus_allowed |= case.is_continuous();
        run
    }

    /// Adds the stations that were planted since this run last advanced.
    pub fn catch_up(&mut self, program: &Program, case: &Case) {
        let tables = program.tables(self.grid);
        if let Some(new) = tables.station_plots.get(self.station_plots.len()..).filter(|new| !new.is_empty()) {
            let is_call = self.totals.call_output.is_some();
            let adapt = |plot| if is_call { in_call(plot, Value::default()) } else { case.applied_to(plot) };
            self.station_plots = self.station_plots.iter().cloned().chain(new.iter().map(adapt)).collect();
            let slots = tables.stations.iter().skip(self.stations.len());
            self.stations.extend(slots.map(|slot| StationState::of(&self.station_plots[usize::from(slot.plot_index)])));
        }
    }
}
