//! The engine, which takes a run from one tick to the next.

use std::{ops::ControlFlow, sync::Arc};

use super::{
    MishapKind, NextStep, Observer, Place, Program, Run, SproutSighting, StepAction, Steps,
    agenda::Inboxes,
    calls::Calls,
    context::{EngineContext, most_births},
    program::{STATION, Tables, UNTABLED},
    run::{Mover, is_continuous},
};
use crate::core::{
    Tick, limits,
    plot::Seed,
    slices::{SLICE_WORK, pause},
};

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
    /// The index of the case that is running, from 0.
    pub case: usize,
    /// The tick that the outermost garden has reached.
    pub tick: Tick,
    /// Steps and ticks so far.
    pub work: u64,
}

/// A callback that is given the progress about once a millisecond, and returns `Break` to cancel the run.
pub type Watch = Box<dyn FnMut(Progress) -> ControlFlow<()> + Send>;

const WORK_BETWEEN_REPORTS: u64 = 1 << 17;

/// Runs one program. It holds what all of its runs share: tables, remembered calls and the work done so far.
pub struct Engine {
    pub(super) program: Arc<Program>,
    /// The spare working spaces of each grid. A tick takes one out, since a recursive call needs another for its grid.
    scratches: Vec<Vec<Box<TickScratch>>>,
    /// The table of moves of each grid: what one step adds to a sprout's place, indexed by value and rule. It is filled
    /// in as values turn up, and 0 means that the step has to be worked out.
    moves: Vec<Vec<u32>>,
    pub(super) calls: Calls,
    pub(super) progress: Progress,
    pub(super) budget: u64,
    next_report: u64,
    pub(super) watch: Option<Watch>,
}

/// A tick's working space.
struct TickScratch {
    /// Sprouts whose step is not in the table of moves.
    halted: Vec<Mover>,
    inboxes: Inboxes,
}

impl Engine {
    pub fn new(program: Arc<Program>) -> Engine {
        let grids = program.grid_count();
        Engine {
            scratches: (0..grids).map(|_| Vec::new()).collect(),
            moves: vec![Vec::new(); grids],
            program,
            calls: Calls::default(),
            progress: Progress::default(),
            budget: limits::WORK,
            next_report: WORK_BETWEEN_REPORTS,
            watch: None,
        }
    }

    /// Sets the limit on work, which counts steps and ticks.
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
        self.run_within(run, last, u64::MAX, observer)
    }

    /// Does what [`Engine::run_to`] does, and pauses between slices. A single tick is never split, nor are its calls.
    pub async fn run_in_slices(&mut self, run: &mut Run, last: Tick, observer: &mut impl Observer) -> Result<(), Stop> {
        loop {
            self.run_within(run, last, self.work() + SLICE_WORK, observer)?;
            if run.next_tick > last || run.has_ended() {
                return Ok(());
            }
            pause().await;
        }
    }

    /// Does what [`Engine::run_to`] does, but also stops after the tick at which the work reaches `enough_work`.
    pub(super) fn run_within(
        &mut self,
        run: &mut Run,
        last: Tick,
        enough_work: u64,
        observer: &mut impl Observer,
    ) -> Result<(), Stop> {
        let program = self.program.clone();
        while run.next_tick <= last && !run.has_ended() && self.work() < enough_work {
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

    /// Does what [`Engine::advance`] does, and leaves all that the tick did in `steps`.
    pub fn advance_into(&mut self, run: &mut Run, last: Tick, steps: &mut Steps) -> Result<(), Stop> {
        steps.clear();
        self.advance(run, last, steps)?;
        steps.settle(run.tick());
        Ok(())
    }

    fn skip_idle_ticks(&mut self, run: &mut Run, last: Tick) {
        if run.movers.is_empty()
            && let Some(alarm) = run.next_alarm()
        {
            let idle = u64::from(alarm.min(last).saturating_sub(run.next_tick));
            let skipped = idle.min(self.budget.saturating_sub(self.progress.work));
            run.next_tick += skipped as Tick;
            self.progress.work += skipped;
        }
    }

    fn tick_on<O: Observer>(&mut self, tables: &Tables, run: &mut Run, observer: &mut O) -> Result<(), Stop> {
        let alive = run.alive();
        let births = run.births;
        let was_full = run.unfilled == 0;
        let mut scratch = self.scratches[run.grid].pop().unwrap_or_else(|| new_scratch(tables));
        if run.totals.call_output.is_none() {
            self.progress.tick = run.next_tick;
        }
        run.next_tick += 1;
        self.progress.work += 1 + run.movers.len() as u64;

        if let Some(wave) = &mut run.wave {
            self.progress.work += wave.walk_and_come(run.next_tick - 1, observer);
        }
        let moves = &mut self.moves[run.grid];
        move_by_table(tables, moves, &mut run.movers, &mut scratch.halted, observer);
        move_the_rest(tables, moves, run, &mut scratch, observer);
        wake_stations(tables, run, &mut scratch.inboxes);
        self.grow_stations(tables, run, &mut scratch.inboxes, alive, observer)?;
        if !was_full && run.unfilled == 0 {
            close_continuous_springs(tables, run);
        }

        self.scratches[run.grid].push(scratch);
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
        let tick = run.tick();
        let was_full = run.unfilled == 0;
        let most_births = most_births(run);
        // The stations are taken out of the run, so that one's state and the rest of the run can be borrowed together.
        let mut stations = std::mem::take(&mut run.stations);
        let station_plots = run.station_plots.clone();
        let mut releases = 0;
        let grown = inboxes.deliver(
            #[inline(always)]
            |station, seeds| {
                let (slot, state) = (tables.stations[usize::from(station)], &mut stations[usize::from(station)]);
                let mut context = EngineContext {
                    engine: self,
                    run,
                    observer,
                    tick,
                    was_full,
                    alive_before,
                    most_births,
                    releases: 0,
                    slot,
                    queues: &mut state.queues,
                    arrivals: &mut state.arrivals,
                    alarm: 0,
                };
                station_plots[usize::from(slot.plot_index)].grow(&mut state.own, seeds, &mut context)?;
                let alarm = context.alarm;
                releases += context.releases;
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

    /// Grows the working spaces of `grid` to hold this many stations.
    pub(super) fn make_room(&mut self, grid: usize, stations: usize) {
        self.scratches[grid].iter_mut().for_each(|scratch| scratch.inboxes.make_room(stations));
    }

    /// Runs `work` on a budget of its own, which leaves the limit on the cases as it was.
    pub(super) fn aside<T>(&mut self, budget: u64, work: impl FnOnce(&mut Engine) -> T) -> T {
        let Engine { progress, budget: old_budget, next_report, .. } = *self;
        self.budget = self.progress.work + budget;
        let result = work(self);
        self.progress = progress;
        self.budget = old_budget;
        self.next_report = next_report;
        result
    }
}

impl Run {
    /// The next tick at which a station wakes or a pest does something.
    fn next_alarm(&self) -> Option<Tick> {
        let of_stations = self.alarms.earliest(self.next_tick);
        let Some(wave) = &self.wave else { return of_stations };
        // Springs set their first alarms in tick 0.
        let of_pests = if self.next_tick == 0 { 0 } else { wave.next_busy_tick(self.next_tick) };
        Some(of_pests.min(of_stations.unwrap_or(Tick::MAX)))
    }
}

#[cold]
fn new_scratch(tables: &Tables) -> Box<TickScratch> {
    Box::new(TickScratch { halted: Vec::new(), inboxes: Inboxes::new(tables.stations.len()) })
}

fn move_index(tables: &Tables, target: Place, rule: u16) -> usize {
    target.value().bits() as usize * tables.rule_count + usize::from(rule)
}

/// Moves each sprout whose step is in the table of moves, which is nearly all of them, and puts the rest in `halted`.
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
                    observer.step(id, after, StepAction::of_move(target, after));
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
    scratch: &mut TickScratch,
    observer: &mut O,
) {
    let tick = run.tick();
    let rules = tables.rules.as_slice();
    let station_at = tables.station_at.as_slice();
    for mover @ Mover { target, id } in scratch.halted.drain(..) {
        if rules[target.port()] == STATION {
            let seed = Seed { id, since: tick, value: target.value(), heading: target.heading() };
            scratch.inboxes.post(station_at[target.index()], seed);
        } else {
            ask_the_passage(tables, moves, run, mover, observer);
        }
    }
}

/// Works out a step that is not in the table of moves, and enters it there if the sprout goes on.
#[inline(never)]
fn ask_the_passage<O: Observer>(
    tables: &Tables,
    moves: &mut Vec<u32>,
    run: &mut Run,
    Mover { target, id }: Mover,
    observer: &mut O,
) {
    let NextStep::Step(place, action) = tables.enter(target) else { return };
    let at = SproutSighting { tick: run.tick(), sprout: id, place };
    let rule = tables.rules[target.port()];
    match action {
        StepAction::Lose => run.totals.lose(at, MishapKind::Fell, observer),
        StepAction::Wilt => run.totals.wilt(at, observer),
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

/// Clears the alarms of the continuous springs, which give no more once the garden is full.
fn close_continuous_springs(tables: &Tables, run: &mut Run) {
    let tick = run.tick();
    for &source in &tables.sources {
        if is_continuous(&run.station_plots[usize::from(tables.stations[usize::from(source)].plot_index)]) {
            run.alarms.reset(source, &mut run.stations[usize::from(source)].alarm, 0, tick);
        }
    }
}
