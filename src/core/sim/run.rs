//! The whole state of a run between two ticks: plain data that clones and describes itself.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    CallFault, GridId, Observer, Place, Program, StepAction, WaveState,
    agenda::Alarms,
    queues::{Queue, Queues},
};
use crate::core::{
    Tick,
    cell::Cell,
    feed::{Feed, Order},
    level::Case,
    plot::{Plot, Role, SettingValue},
    plots::AnyState,
    sprout::{Match, SproutId, Value},
};

/// A sprout that is ready to move. Its place is in the cell that it heads for, which saves the tick an addition.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
pub(super) struct Mover {
    pub target: Place,
    pub id: SproutId,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct StationState {
    pub own: AnyState,
    pub queues: [Queue; 4],
    /// The tick at which the station asked to be woken, or 0 if it did not ask.
    pub alarm: Tick,
    pub arrivals: u32,
}

impl StationState {
    pub fn of(plot: &Plot) -> StationState {
        StationState { own: plot.fresh_state(), queues: Default::default(), alarm: 0, arrivals: 0 }
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub(super) grid: GridId,
    /// The stations' plots, with this run's feeds and orders.
    pub(super) station_plots: Arc<[Plot]>,
    pub(super) next_tick: Tick,
    pub(super) movers: Vec<Mover>,
    pub(super) stations: Vec<StationState>,
    pub(super) queues: Queues,
    pub(super) alarms: Alarms,
    pub(super) births: u32,
    /// How many harvests are short of their count. With no harvest it is 1, since such a garden is never full.
    pub(super) unfilled: usize,
    pub(super) totals: RunTotals,
    /// The pests, if this is a round of a season.
    pub(super) wave: Option<Box<WaveState>>,
}

/// A run's counts and mishaps so far, with the rules that they are judged by.
#[derive(Clone, Debug, Default)]
pub(super) struct RunTotals {
    pub fates: Fates,
    pub max_wilted: Option<u32>,
    pub surplus_allowed: bool,
    /// The first mishap of each kind.
    pub mishaps: Vec<Mishap>,
    pub first_wilt: Option<SproutSighting>,
    /// How often each value has arrived, if the run is a call.
    pub call_output: Option<BTreeMap<Value, u32>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Fates {
    pub arrived: u32,
    pub spoiled: u32,
    pub wilted: u32,
    pub lost: u32,
    pub split: u32,
    pub grafted: u32,
    pub stranded: u32,
    pub growing: u32,
}

/// A sprout at a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SproutSighting {
    pub tick: Tick,
    pub sprout: SproutId,
    pub place: Place,
}

/// A step after which the run cannot be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mishap {
    pub at: SproutSighting,
    pub kind: MishapKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MishapKind {
    /// No plot took the sprout in where it was heading.
    Fell,
    LostInCall(CallFault),
    Spoiled {
        wanted: Match,
    },
    Wilted {
        allowed: u32,
    },
    Surplus {
        wanted: u32,
    },
}

/// A living sprout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SproutState {
    pub id: SproutId,
    pub place: Place,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Moving,
    /// A station holds the sprout. `left` is the ticks still to wait, or `None` if it waits for something else.
    Held {
        left: Option<Tick>,
        since: Tick,
    },
}

/// A station, as the component table lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlotState {
    pub cell: Cell,
    pub plot: Plot,
    pub components: Vec<(&'static str, SettingValue)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HarvestTally {
    pub cell: Cell,
    pub arrived: u32,
    pub wanted: u32,
}

impl Run {
    /// The main grid before tick 0, with the feeds and orders of `case`.
    pub fn new(program: &Program, case: &Case, max_wilted: Option<u32>) -> Run {
        let totals = RunTotals { max_wilted, ..RunTotals::default() };
        Run::with_station_plots(program, super::MAIN, totals, |plot| case.applied_to(plot))
    }

    /// A season's main grid before tick 0 of a wave.
    pub fn of_wave(program: &Program, wave: WaveState) -> Run {
        let totals = RunTotals { surplus_allowed: true, ..RunTotals::default() };
        let run = Run::with_station_plots(program, super::MAIN, totals, Plot::clone);
        // A season's garden is never full.
        Run { wave: Some(Box::new(wave)), unfilled: usize::MAX, ..run }
    }

    pub fn wave(&self) -> Option<&WaveState> {
        self.wave.as_deref()
    }

    /// A sub-garden before tick 0 of a call with `value`.
    pub fn of_call(program: &Program, grid: GridId, value: Value) -> Run {
        let totals = RunTotals { surplus_allowed: true, call_output: Some(BTreeMap::new()), ..RunTotals::default() };
        Run::with_station_plots(program, grid, totals, |plot| in_call(plot, value))
    }

    fn with_station_plots(
        program: &Program,
        grid: GridId,
        mut totals: RunTotals,
        adapt: impl Fn(&Plot) -> Plot,
    ) -> Run {
        let tables = program.tables(grid);
        let station_plots: Arc<[Plot]> = tables.station_plots.iter().map(adapt).collect();
        totals.surplus_allowed |= station_plots.iter().any(is_continuous);

        let mut run = Run {
            grid,
            stations: tables
                .stations
                .iter()
                .map(|slot| StationState::of(&station_plots[usize::from(slot.plot_index)]))
                .collect(),
            station_plots,
            next_tick: 0,
            movers: Vec::new(),
            queues: Queues::default(),
            alarms: Alarms::default(),
            births: 0,
            unfilled: 1,
            totals,
            wave: None,
        };
        if !tables.sinks.is_empty() {
            run.unfilled = run.tallies(program).filter(|tally| tally.wanted > 0).count();
        }
        run
    }

    pub fn grid(&self) -> GridId {
        self.grid
    }

    /// The last tick that was run, or 0 before any.
    pub fn tick(&self) -> Tick {
        self.next_tick.saturating_sub(1)
    }

    pub fn next_tick(&self) -> Tick {
        self.next_tick
    }

    pub fn is_over(&self) -> bool {
        match &self.wave {
            Some(wave) => wave.is_over(self.next_tick),
            None => self.next_tick > 0 && self.movers.is_empty() && !self.alarms.any(),
        }
    }

    /// Whether the run has no next tick: it is over, or it is a call that has lost a sprout.
    pub fn has_ended(&self) -> bool {
        self.is_over() || (self.totals.call_output.is_some() && self.totals.fates.lost > 0)
    }

    pub fn alive(&self) -> usize {
        self.movers.len() + self.queues.held()
    }

    pub fn fates(&self) -> Fates {
        let alive = self.alive() as u32;
        let (stranded, growing) = if self.is_over() { (alive, 0) } else { (0, alive) };
        Fates { stranded, growing, ..self.totals.fates }
    }

    /// The first mishap of each kind so far.
    pub fn mishaps(&self) -> &[Mishap] {
        &self.totals.mishaps
    }

    /// Roughly how many bytes a copy takes.
    pub fn bytes(&self) -> usize {
        let pests = self.wave().map_or(0, WaveState::bytes);
        size_of::<Run>() + pests + size_of_val(&*self.movers) + size_of_val(&*self.stations) + self.queues.bytes()
    }

    /// The place of each sprout that is ready to move.
    pub fn moving(&self) -> impl Iterator<Item = Place> {
        self.movers.iter().map(|mover| mover.target.behind())
    }

    /// Every living sprout, in no useful order.
    pub fn sprouts<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = SproutState> {
        let moving = self.movers.iter().map(|mover| SproutState {
            id: mover.id,
            place: mover.target.behind(),
            status: Status::Moving,
        });
        let stations = self.stations(program).filter(|(.., state)| state.queues != [Queue::default(); 4]);
        let held = stations.flat_map(move |(place, plot, state)| {
            let seeds = state.queues.iter().flat_map(|queue| self.queues.iter(*queue).zip(0..));
            seeds.map(move |(seed, ahead)| SproutState {
                id: seed.id,
                place: place.with(seed.value, seed.heading),
                status: Status::Held { left: plot.wait_left(self.tick() - seed.since, ahead), since: seed.since },
            })
        });
        moving.chain(held)
    }

    /// The station at `cell`, with this run's feed or order.
    pub fn plot_at(&self, program: &Program, cell: Cell) -> Option<PlotState> {
        let tables = program.tables(self.grid);
        let index = tables.stations.binary_search_by_key(&cell, |slot| slot.place.cell()).ok()?;
        let plot = &self.station_plots[usize::from(tables.stations[index].plot_index)];
        let state = &self.stations[index];
        let mut components = plot.components(state.own);
        if matches!(plot.role(), Role::Sink { .. }) {
            components.insert(0, ("arrived", SettingValue::Number(state.arrivals)));
        }
        let held = state.queues.iter().map(|queue| self.queues.iter(*queue).count() as u32).sum();
        components.extend((held > 0).then_some(("holds", SettingValue::Number(held))));
        let timer = state.alarm.checked_sub(self.tick()).filter(|_| state.alarm != 0);
        components.extend(timer.map(|ticks| ("timer", SettingValue::Number(ticks))));
        Some(PlotState { cell, plot: plot.clone(), components })
    }

    /// The cells of all stations, in reading order.
    pub fn station_cells<'a>(&self, program: &'a Program) -> impl Iterator<Item = Cell> + use<'a> {
        program.tables(self.grid).stations.iter().map(|slot| slot.place.cell())
    }

    /// Every harvest, in reading order.
    pub fn tallies<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = HarvestTally> {
        let tables = program.tables(self.grid);
        tables.sinks.iter().map(|&station| {
            let slot = tables.stations[usize::from(station)];
            let arrived = self.stations[usize::from(station)].arrivals;
            HarvestTally {
                cell: slot.place.cell(),
                arrived,
                wanted: wanted_by(&self.station_plots[usize::from(slot.plot_index)]),
            }
        })
    }

    pub(super) fn stations<'a>(
        &'a self,
        program: &'a Program,
    ) -> impl Iterator<Item = (Place, &'a Plot, &'a StationState)> {
        let slots = program.tables(self.grid).stations.iter().zip(&self.stations);
        slots.map(|(slot, state)| (slot.place, &self.station_plots[usize::from(slot.plot_index)], state))
    }
}

/// Returns `plot` as it acts in a call: a spring gives `value` once, and a harvest takes anything.
pub(super) fn in_call(plot: &Plot, value: Value) -> Plot {
    match plot.role() {
        Role::Source { .. } => plot.with_feed(&Feed::single(value)),
        Role::Sink { .. } => plot.with_order(&Order { count: 0, ..Order::default() }),
        _ => plot.clone(),
    }
}

pub(super) fn is_continuous(plot: &Plot) -> bool {
    matches!(plot.role(), Role::Source { feed, .. } if feed.is_continuous())
}

pub(super) fn wanted_by(plot: &Plot) -> u32 {
    match plot.role() {
        Role::Sink { order, .. } => order.count,
        _ => 0,
    }
}

impl RunTotals {
    pub fn wilt(&mut self, at: SproutSighting, observer: &mut impl Observer) {
        observer.step(at.sprout, at.place, StepAction::Wilt);
        self.fates.wilted += 1;
        self.first_wilt.get_or_insert(at);
        if let Some(allowed) = self.max_wilted.filter(|allowed| self.fates.wilted > *allowed) {
            self.mishap(at, MishapKind::Wilted { allowed }, observer);
        }
    }

    pub fn lose(&mut self, at: SproutSighting, kind: MishapKind, observer: &mut impl Observer) {
        observer.step(at.sprout, at.place, StepAction::Lose);
        self.fates.lost += 1;
        self.mishap(at, kind, observer);
    }

    #[cold]
    pub fn mishap(&mut self, at: SproutSighting, kind: MishapKind, observer: &mut impl Observer) {
        let mishap = Mishap { at, kind };
        observer.mishap(&mishap);
        let same_kind = |known: &&mut Mishap| std::mem::discriminant(&known.kind) == std::mem::discriminant(&kind);
        match self.mishaps.iter_mut().find(same_kind) {
            Some(known) if (at.tick, at.sprout) < (known.at.tick, known.at.sprout) => *known = mishap,
            Some(_) => {}
            None => self.mishaps.push(mishap),
        }
    }
}
