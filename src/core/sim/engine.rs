//! The tick.

use std::{ops::ControlFlow, sync::Arc};

use super::{
    Action, MishapKind, Observer, Onward, Place, Program, Run, Sighting, Steps,
    agenda::Inboxes,
    bed::{StationBed, most_births},
    calls::Calls,
    program::{STATION, Tables, UNTABLED},
    run::{Mover, is_continuous},
};
use crate::core::{Tick, limits, plot::Seed};

/// Why a run was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    TooManySprouts,
    TooDeep,
    TooMuchWork,
    Cancelled,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Counted from 0.
    pub case: usize,
    /// Of the outermost garden.
    pub tick: Tick,
    /// Steps and ticks so far.
    pub work: u64,
}

/// Hears of progress about once a millisecond, and breaks to cancel.
pub type Watch = Box<dyn FnMut(Progress) -> ControlFlow<()> + Send>;

const WORK_BETWEEN_REPORTS: u64 = 1 << 17;

/// Runs one program. It holds what all of its runs share: tables, remembered calls and the work done so far.
pub struct Engine {
    pub(super) program: Arc<Program>,
    /// By grid. A tick takes one out, since a recursive call needs another for the same grid.
    benches: Vec<Vec<Box<Bench>>>,
    /// By grid, then by value and rule: what one step adds to a sprout's place. It is filled in as values turn up, and
    /// 0 sends a sprout the slow way.
    moves: Vec<Vec<u32>>,
    pub(super) calls: Calls,
    pub(super) progress: Progress,
    pub(super) budget: u64,
    next_report: u64,
    pub(super) watch: Option<Watch>,
}

/// A tick's working space.
struct Bench {
    /// Sprouts whose step is not in the table of moves.
    halted: Vec<Mover>,
    inboxes: Inboxes,
}

impl Engine {
    pub fn new(program: Arc<Program>) -> Engine {
        let grids = program.grid_count();
        Engine {
            benches: (0..grids).map(|_| Vec::new()).collect(),
            moves: vec![Vec::new(); grids],
            program,
            calls: Calls::default(),
            progress: Progress::default(),
            budget: limits::WORK,
            next_report: WORK_BETWEEN_REPORTS,
            watch: None,
        }
    }

    /// With another limit on steps and ticks.
    pub fn with_budget(self, budget: u64) -> Engine {
        Engine { budget, ..self }
    }

    pub fn with_watch(self, watch: Watch) -> Engine {
        Engine { watch: Some(watch), ..self }
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// Steps and ticks so far.
    pub fn work(&self) -> u64 {
        self.progress.work
    }

    /// Runs until tick `last` is done or the run has ended.
    pub fn run_to(&mut self, run: &mut Run, last: Tick, observer: &mut impl Observer) -> Result<(), Stop> {
        let program = self.program.clone();
        while run.next_tick <= last && !run.has_ended() {
            self.skip_idle_ticks(run, last);
            self.tick_on(program.tables(run.grid), run, observer)?;
        }
        Ok(())
    }

    /// Runs the next tick at which anything can happen, or tick `last` if that comes first.
    pub fn advance(&mut self, run: &mut Run, last: Tick, observer: &mut impl Observer) -> Result<(), Stop> {
        self.skip_idle_ticks(run, last);
        self.tick_on(self.program.clone().tables(run.grid), run, observer)
    }

    /// The same, and leaves all that the tick did in `steps`.
    pub fn advance_into(&mut self, run: &mut Run, last: Tick, steps: &mut Steps) -> Result<(), Stop> {
        steps.clear();
        self.advance(run, last, steps)?;
        steps.settle(run.tick());
        Ok(())
    }

    fn skip_idle_ticks(&mut self, run: &mut Run, last: Tick) {
        if run.movers.is_empty()
            && let Some(alarm) = run.alarms.earliest(run.next_tick)
        {
            let idle = u64::from(alarm.min(last).saturating_sub(run.next_tick));
            let skipped = idle.min(self.budget.saturating_sub(self.progress.work));
            run.next_tick += skipped as Tick;
            self.progress.work += skipped;
        }
    }

    fn tick_on<O: Observer>(&mut self, tables: &Tables, run: &mut Run, observer: &mut O) -> Result<(), Stop> {
        let (alive, births, was_full) = (run.alive(), run.births, run.unfilled == 0);
        let mut bench = self.benches[run.grid].pop().unwrap_or_else(|| new_bench(tables));
        if run.ledger.crop.is_none() {
            self.progress.tick = run.next_tick;
        }
        run.next_tick += 1;
        self.progress.work += 1 + run.movers.len() as u64;

        let moves = &mut self.moves[run.grid];
        move_by_table(tables, moves, &mut run.movers, &mut bench.halted, observer);
        move_the_rest(tables, moves, run, &mut bench, observer);
        wake_stations(tables, run, &mut bench.inboxes);
        self.grow_stations(tables, run, &mut bench.inboxes, alive, observer)?;
        if !was_full && run.unfilled == 0 {
            close_continuous_springs(tables, run);
        }

        self.benches[run.grid].push(bench);
        self.progress.work += u64::from(run.births - births);
        self.check_limits(run)
    }

    #[inline(never)]
    fn grow_stations<O: Observer>(
        &mut self,
        tables: &Tables,
        run: &mut Run,
        inboxes: &mut Inboxes,
        alive_before: usize,
        observer: &mut O,
    ) -> Result<(), Stop> {
        let (tick, was_full, most_births) = (run.tick(), run.unfilled == 0, most_births(run));
        // Lent out, so that a station's state and the rest of the run can be borrowed together.
        let (mut stations, cast) = (std::mem::take(&mut run.stations), run.cast.clone());
        let mut releases = 0;
        let grown = inboxes.deliver(
            #[inline(always)]
            |station, seeds| {
                let (site, state) = (tables.stations[usize::from(station)], &mut stations[usize::from(station)]);
                let mut bed = StationBed {
                    engine: self,
                    run,
                    observer,
                    tick,
                    was_full,
                    alive_before,
                    most_births,
                    releases: 0,
                    site,
                    queues: &mut state.queues,
                    arrivals: &mut state.arrivals,
                    alarm: 0,
                };
                cast[usize::from(site.part)].grow(&mut state.own, seeds, &mut bed)?;
                let alarm = bed.alarm;
                releases += bed.releases;
                run.alarms.reset(station, &mut state.alarm, alarm, tick);
                Ok(())
            },
        );
        run.stations = stations;
        self.progress.work += releases;
        grown
    }

    fn check_limits(&mut self, run: &Run) -> Result<(), Stop> {
        self.calls.count_alive(run.alive())?;
        if self.progress.work > self.budget {
            Err(Stop::TooMuchWork)
        } else if self.progress.work >= self.next_report {
            self.report_progress()
        } else {
            Ok(())
        }
    }

    pub(super) fn report_progress(&mut self) -> Result<(), Stop> {
        self.next_report = self.progress.work + WORK_BETWEEN_REPORTS;
        let cancelled = self.watch.as_mut().is_some_and(|watch| watch(self.progress).is_break());
        if cancelled { Err(Stop::Cancelled) } else { Ok(()) }
    }

    /// For a grid that has got more stations.
    pub(super) fn make_room(&mut self, grid: usize, stations: usize) {
        self.benches[grid].iter_mut().for_each(|bench| bench.inboxes.make_room(stations));
    }

    /// Runs `work` on a budget of its own, which leaves the limit on the cases as it was.
    pub(super) fn aside<T>(&mut self, budget: u64, work: impl FnOnce(&mut Engine) -> T) -> T {
        let before = (self.progress, self.budget, self.next_report);
        self.budget = self.progress.work + budget;
        let result = work(self);
        (self.progress, self.budget, self.next_report) = before;
        result
    }
}

#[cold]
fn new_bench(tables: &Tables) -> Box<Bench> {
    Box::new(Bench { halted: Vec::new(), inboxes: Inboxes::new(tables.stations.len()) })
}

fn move_index(tables: &Tables, target: Place, rule: u16) -> usize {
    target.value().bits() as usize * tables.rule_count + usize::from(rule)
}

/// Nearly every step of a run is taken here.
#[inline(never)]
fn move_by_table<O: Observer>(
    tables: &Tables,
    moves: &[u32],
    movers: &mut Vec<Mover>,
    halted: &mut Vec<Mover>,
    observer: &mut O,
) {
    let (rules, width) = (tables.rules.as_slice(), tables.rule_count);
    let all = movers.as_mut_slice();
    let mut kept = 0;
    for index in 0..all.len() {
        let Mover { target, id } = all[index];
        let rule = rules.get(target.port()).copied().unwrap_or(0);
        match moves.get(target.value().bits() as usize * width + usize::from(rule)) {
            None | Some(0) => halted.push(Mover { target, id }),
            Some(&change) => {
                all[kept.min(index)] = Mover { target: target.plus(change), id };
                kept += 1;
                if O::EVERY_STEP {
                    let after = target.plus(change).behind();
                    observer.step(id, after, Action::of_move(target, after));
                }
            }
        }
    }
    movers.truncate(kept);
}

#[inline(never)]
fn move_the_rest<O: Observer>(
    tables: &Tables,
    moves: &mut Vec<u32>,
    run: &mut Run,
    bench: &mut Bench,
    observer: &mut O,
) {
    let (tick, rules, station_at) = (run.tick(), tables.rules.as_slice(), tables.station_at.as_slice());
    for mover @ Mover { target, id } in bench.halted.drain(..) {
        if rules[target.port()] == STATION {
            let seed = Seed { id, since: tick, value: target.value(), heading: target.heading() };
            bench.inboxes.post(station_at[target.index()], seed);
        } else {
            ask_the_passage(tables, moves, run, mover, observer);
        }
    }
}

/// A step that goes on is entered in the table of moves.
#[inline(never)]
fn ask_the_passage<O: Observer>(
    tables: &Tables,
    moves: &mut Vec<u32>,
    run: &mut Run,
    Mover { target, id }: Mover,
    observer: &mut O,
) {
    let Onward::Step(place, action) = tables.enter(target) else { return };
    let (at, rule) = (Sighting { tick: run.tick(), sprout: id, place }, tables.rules[target.port()]);
    match action {
        Action::Lose => run.ledger.lose(at, MishapKind::Fell, observer),
        Action::Wilt => run.ledger.wilt(at, observer),
        _ => {
            if rule != UNTABLED {
                let index = move_index(tables, target, rule);
                moves.resize(moves.len().max(index + 1), 0);
                moves[index] = target.change_to(place.ahead());
            }
            run.movers.push(Mover { target: place.ahead(), id });
            if O::EVERY_STEP {
                observer.step(id, place, action);
            }
        }
    }
}

fn wake_stations(tables: &Tables, run: &mut Run, inboxes: &mut Inboxes) {
    match run.tick() {
        0 => tables.sources.iter().for_each(|&source| inboxes.wake(source)),
        tick => run.alarms.ring(tick, inboxes),
    }
}

/// A full garden gives them nothing more to wait for.
fn close_continuous_springs(tables: &Tables, run: &mut Run) {
    let tick = run.tick();
    for &source in &tables.sources {
        if is_continuous(&run.cast[usize::from(tables.stations[usize::from(source)].part)]) {
            run.alarms.reset(source, &mut run.stations[usize::from(source)].alarm, 0, tick);
        }
    }
}
