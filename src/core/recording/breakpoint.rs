//! Breakpoints, and the search for the next place where one stops, inside calls too.

use rustc_hash::FxHashSet;

use super::{Call, Recording, Waypoint};
use crate::core::{
    Tick,
    cell::Cell,
    sim::{Engine, GridId, Program, Run, Step, StepAction, Steps},
    slices::Pacer,
    sprout::{Match, SproutId, Value},
};

/// A condition that stops at a step that fits every field that is set. One with only a tick set needs no step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Breakpoint {
    pub cell: Option<Cell>,
    pub value: Match,
    pub action: Option<StepAction>,
    pub tick: Option<Tick>,
}

/// A breakpoint as the user keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BreakpointEntry {
    /// The sub-garden's name, or `None` for the main grid.
    pub garden: Option<String>,
    pub when: Breakpoint,
    pub is_on: bool,
}

impl Breakpoint {
    /// The tick, if the breakpoint names nothing else.
    pub fn only_tick(&self) -> Option<Tick> {
        self.tick.filter(|_| *self == Breakpoint { tick: self.tick, ..Breakpoint::default() })
    }

    pub fn holds(&self, step: &Step) -> bool {
        self.action.is_none_or(|action| action == step.action)
            && self.cell.is_none_or(|cell| cell == step.cell())
            && self.tick.is_none_or(|tick| tick == step.tick)
            && self.value.holds(step.value())
    }
}

/// The sort key of an event in a run: by tick, then the tick's calls by the id of their seed, then the tick's own
/// steps.
type EventOrder = (Tick, SproutId);
const OWN_STEPS: SproutId = SproutId::MAX;

fn order_of(point: &Waypoint) -> EventOrder {
    (point.tick, point.call.as_ref().map_or(OWN_STEPS, |call| call.sprout))
}

/// Looks through a run, and through the calls that it makes, for the nearest stop in one direction.
pub struct BreakSearch {
    /// This engine knows every call of the outermost run, so that none is worked out again.
    engine: Engine,
    breakpoints: Vec<(GridId, Breakpoint)>,
    forwards: bool,
    /// For each grid, whether it has a breakpoint or its rabbit holes lead to one.
    is_worth_entering: Vec<bool>,
    /// The calls that were entered already. A call runs the same every time, so none is entered twice.
    entered: FxHashSet<(GridId, Value)>,
    pacer: Pacer,
}

fn leads_to_breakpoint(program: &Program, grid: GridId, breakpoints: &[(GridId, Breakpoint)]) -> bool {
    let reached = program.garden().reachable_from(program.grid_name(grid));
    breakpoints.iter().any(|(own, _)| reached.iter().any(|(name, _)| *name == program.grid_name(*own)))
}

impl BreakSearch {
    /// Creates a search. `engine` must come from the recording that will be searched.
    pub fn new(engine: Engine, breakpoints: Vec<(GridId, Breakpoint)>, forwards: bool) -> BreakSearch {
        let program = engine.program();
        let is_nested = breakpoints.iter().any(|(grid, _)| program.grid_name(*grid).is_some());
        let grids = 0..program.garden().grids().count();
        let is_worth_entering =
            grids.map(|grid| is_nested && leads_to_breakpoint(program, grid, &breakpoints)).collect();
        BreakSearch {
            engine,
            breakpoints,
            forwards,
            is_worth_entering,
            entered: FxHashSet::default(),
            pacer: Pacer::default(),
        }
    }

    /// Finds the nearest stop beyond the last waypoint of `from`, and returns the waypoints from `outer` down to it.
    ///
    /// The search covers `outer` up to its tick `last`. `near` is a state of it that may save replaying some ticks.
    pub async fn find(
        mut self,
        outer: &Recording,
        from: &[Waypoint],
        last: Tick,
        near: Option<&Run>,
    ) -> Option<Vec<Waypoint>> {
        // Each open run comes with the point that the search has reached in it.
        let mut open: Vec<(Recording, Option<Waypoint>)> = Vec::new();
        let mut recording = outer.clone();
        for point in from {
            open.push((recording.clone(), Some(point.clone())));
            if let Some(call) = &point.call {
                recording = recording.inside(call);
            }
        }
        while let Some((recording, reached)) = open.pop() {
            let (last, near) = if open.is_empty() { (last, near) } else { (Tick::MAX, None) };
            let Some(point) = self.next_in(&recording, reached.as_ref().map(order_of), last, near).await else {
                continue;
            };
            let Some(call) = &point.call else {
                return Some(open.into_iter().filter_map(|(_, point)| point).chain([point]).collect());
            };
            self.entered.insert((call.grid, call.value));
            let inner = recording.inside(call);
            open.extend([(recording, Some(point)), (inner, None)]);
        }
        None
    }

    /// The nearest stop, or call worth entering, that lies beyond `reached` in one run.
    async fn next_in(
        &mut self,
        recording: &Recording,
        reached: Option<EventOrder>,
        last: Tick,
        near: Option<&Run>,
    ) -> Option<Waypoint> {
        let last = last.min(recording.last_tick()?);
        if self.forwards {
            let first = reached.map_or(0, |(tick, within)| tick + Tick::from(within == OWN_STEPS));
            return self.scan(recording, first, last, reached, near).await;
        }
        // A run can only be replayed forwards, so going back takes one stretch between checkpoints at a time.
        let mut end = reached.map_or(last, |(tick, _)| tick.min(last));
        for index in (0..recording.checkpoints.len()).rev() {
            let start = recording.checkpoints[index].next_tick();
            if start <= end {
                if let Some(point) = self.scan(recording, start, end, reached, None).await {
                    return Some(point);
                }
                end = start.checked_sub(1)?;
            }
        }
        None
    }

    /// Replays the ticks from `first` to `last`, and gives their first event, or going backwards their last.
    async fn scan(
        &mut self,
        recording: &Recording,
        first: Tick,
        last: Tick,
        reached: Option<EventOrder>,
        near: Option<&Run>,
    ) -> Option<Waypoint> {
        let mut run = recording.before(&mut self.engine, first, near)?;
        let mut did = Steps::default();
        let mut latest = None;
        while run.next_tick() <= last {
            for point in self.events_of_next_tick(recording, &mut run, last, &mut did)? {
                let order = order_of(&point);
                if self.forwards && reached.is_none_or(|reached| order > reached) {
                    return Some(point);
                } else if !self.forwards && reached.is_none_or(|reached| order < reached) {
                    latest = Some(point);
                }
            }
            self.pacer.pace(self.engine.work()).await;
        }
        latest
    }

    /// Advances `run`, and lists in order the calls worth entering and the stop of that tick.
    fn events_of_next_tick(
        &mut self,
        recording: &Recording,
        run: &mut Run,
        last: Tick,
        did: &mut Steps,
    ) -> Option<Vec<Waypoint>> {
        let mut events = Vec::new();
        if self.is_worth_entering.contains(&true) {
            for (seed, cell, grid) in recording.callers(run) {
                let value = seed.place.value();
                if self.is_worth_entering[grid] && !self.entered.contains(&(grid, value)) {
                    let result = self.engine.call(grid, value, 0).ok()?;
                    events
                        .push(Waypoint::calling(run.next_tick(), Call { sprout: seed.id, cell, grid, value, result }));
                }
            }
            events.sort_by_key(order_of);
        }

        let own = || self.breakpoints.iter().filter(|(grid, _)| *grid == recording.grid()).map(|(_, it)| it);
        let timed = own().filter_map(Breakpoint::only_tick).filter(|tick| *tick >= run.next_tick()).min();
        self.engine.advance_into(run, timed.map_or(last, |timed| timed.min(last)), did).ok()?;
        let step = did.steps.iter().find(|step| own().any(|breakpoint| breakpoint.holds(step)));
        if step.is_some() || timed == Some(run.tick()) {
            events.push(Waypoint::at(run.tick(), step.map(|step| step.sprout)));
        }
        Some(events)
    }
}
