//! A garden that gains and loses plots while it runs, which is how the solver tries one.
//!
//! A run stays right as long as no sprout has yet entered a cell that is planted. Plots are taken out again in the
//! reverse order, along with the runs that have seen them.

use std::sync::Arc;

use super::{
    Engine, GridId, Place, Program, Run,
    program::{Rule, Site},
    run::{StationState, in_call, wanted_by},
};
use crate::core::{cell::Cell, level::Case, plot::Plot, side::Side, sprout::Value};

/// What it takes to uproot a plot again.
pub struct Planting {
    grid: GridId,
    place: Place,
    before: Option<Plot>,
    rules: [Rule; 4],
    /// The part that the station had, if one stood there already.
    part: Option<u16>,
    calls: usize,
}

impl Engine {
    /// Plants an empty cell, or gives the plot on it other settings. A station keeps its state.
    pub fn plant(&mut self, grid: GridId, cell: Cell, plot: &Plot) -> Planting {
        let place = Place::new(cell, Side::nth(0), Value::default());
        let mut planting = Planting { grid, place, before: None, rules: [0; 4], part: None, calls: self.calls.known() };
        let callee = plot.callee().and_then(|name| self.program.grid_id(name)).map(|id| id as u16);
        let Some(tables) = Arc::make_mut(&mut self.program).tables_mut(grid) else { return planting };
        planting.before = tables.grid.set(cell, Some(plot.clone()));
        planting.rules = tables.new_rules(plot, 0);
        tables.rules[place.port()..][..4].swap_with_slice(&mut planting.rules);
        if plot.as_passage().is_none() {
            let part = tables.cast.len() as u16;
            tables.cast.push(plot.clone());
            if planting.before.is_some() {
                let station = usize::from(tables.station_at[place.index()]);
                planting.part = Some(std::mem::replace(&mut tables.stations[station].part, part));
            } else {
                tables.add_station(plot, Site { place, part, callee });
            }
        }
        let stations = tables.stations.len();
        self.make_room(grid, stations);
        planting
    }

    pub fn uproot(&mut self, Planting { grid, place, before, rules, part, calls }: Planting) {
        self.calls.forget_after(calls);
        let Some(tables) = Arc::make_mut(&mut self.program).tables_mut(grid) else { return };
        tables.rules[place.port()..][..4].copy_from_slice(&rules);
        if tables.grid.set(place.cell(), before).is_some_and(|plot| plot.as_passage().is_none()) {
            let station = tables.station_at[place.index()];
            tables.cast.pop();
            match part {
                Some(part) => tables.stations[usize::from(station)].part = part,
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
    pub fn of_sketch<'a>(
        program: &Program,
        case: &Case,
        max_wilted: Option<u32>,
        to_come: impl Iterator<Item = &'a Plot>,
    ) -> Run {
        let mut run = Run::new(program, case, max_wilted);
        let wanted =
            run.tallies(program).map(|tally| tally.wanted).chain(to_come.map(|plot| wanted_by(&case.cast(plot))));
        run.unfilled = wanted.filter(|wanted| *wanted > 0).count();
        run.ledger.surplus_allowed |= case.is_continuous();
        run
    }

    /// Takes in the stations that were planted since it last ran.
    pub fn catch_up(&mut self, program: &Program, case: &Case) {
        let tables = program.tables(self.grid);
        if let Some(new) = tables.cast.get(self.cast.len()..).filter(|new| !new.is_empty()) {
            let is_call = self.ledger.crop.is_some();
            let recast = |plot| if is_call { in_call(plot, Value::default()) } else { case.cast(plot) };
            self.cast = self.cast.iter().cloned().chain(new.iter().map(recast)).collect();
            let sites = tables.stations.iter().skip(self.stations.len());
            self.stations.extend(sites.map(|site| StationState::of(&self.cast[usize::from(site.part)])));
        }
    }

    /// For a run that is over.
    pub fn is_won(&self) -> bool {
        self.unfilled == 0 && self.alive() == 0 && self.mishaps().is_empty()
    }
}
