//! All the ways to move through a run.

use super::{Breakpoints, CompareWith, Debugger, Destination, Query, TimelineRange};
use crate::{
    app::DebugCommand,
    core::{
        Tick,
        cell::Cell,
        recording::{BreakSearch, Breakpoint, Waypoint},
        sim::Cause,
        sprout::{Aspect, SproutId},
    },
    tr,
};

#[derive(Clone, Debug, PartialEq)]
pub enum DebugAction {
    Command(DebugCommand),
    PlayFromStart,
    Seek(Tick),
    /// Goes to a tick of the main garden, from inside a call too.
    SeekOutside(Tick),
    Select(Option<SproutId>),
    SelectCell(Cell),
    GoTo(Tick, SproutId),
    /// Goes to where this fault began, in the garden on show or below it.
    Explain(Cause),
    ExplainResult,
    /// Goes to the step that gave a sprout an aspect of the value that it has at a tick.
    Origin(SproutId, Aspect, Tick),
    /// Goes out of calls, until this many are left.
    Unwind(usize),
    SetBreakpoints(Breakpoints),
    SetQuery(Query),
    SetLeap(Tick),
    Compare(Option<CompareWith>),
    UnfoldLaps(bool),
    SetTimelineRange(TimelineRange),
    ShowDashboard(bool),
}

impl DebugAction {
    /// Whether a pane sent this action by itself, to say what it has in view.
    pub(in crate::app) fn is_from_layout(&self) -> bool {
        matches!(self, DebugAction::SetTimelineRange(_) | DebugAction::SetQuery(_) | DebugAction::ShowDashboard(_))
    }
}

impl Debugger {
    pub(in crate::app) fn allows(&self, command: DebugCommand) -> bool {
        match command {
            DebugCommand::Fault { forwards } => self.fault(forwards).is_some(),
            DebugCommand::Lineage { .. } => self.selected.is_some(),
            DebugCommand::Family => self.selected.is_some() || self.panes.shows_family,
            DebugCommand::Continue { .. } => !self.breakpoints.active(&self.playback.trial.program).is_empty(),
            DebugCommand::StepInto => self.playback.frame().is_some_and(|frame| frame.has_call),
            DebugCommand::StepOut => !self.playback.stack().is_empty(),
            DebugCommand::PlayPause
            | DebugCommand::Step { .. }
            | DebugCommand::Leap { .. }
            | DebugCommand::End { .. }
            | DebugCommand::Breakpoint
            | DebugCommand::Bookmark
            | DebugCommand::Heat => true,
        }
    }

    /// Returns the nearest later or earlier tick at which something goes wrong.
    pub fn fault(&self, forwards: bool) -> Option<Tick> {
        let (recording, now) = (self.playback.recording(), self.playback.tick());
        let causes = recording.result().into_iter().flat_map(|result| &result.causes);
        let ticks = causes.filter_map(|cause| Some(cause.sighting()?.tick)).chain(recording.fault_near(now, forwards));
        ticks.filter(|tick| if forwards { *tick > now } else { *tick < now }).min_by_key(|tick| tick.abs_diff(now))
    }

    pub(in crate::app) fn act(&mut self, action: DebugAction) {
        if !action.is_from_layout() {
            self.note = None;
            self.explains_result = false;
        }
        match action {
            DebugAction::Command(command) => self.perform(command),
            DebugAction::PlayFromStart => {
                self.seek_outside(0);
                self.playback.play();
            }
            DebugAction::Seek(tick) => self.playback.seek(tick),
            DebugAction::SeekOutside(tick) => self.seek_outside(tick),
            DebugAction::Select(sprout) => {
                self.selected = sprout;
                self.cell = None;
            }
            DebugAction::SelectCell(cell) => self.cell = Some(cell),
            DebugAction::GoTo(tick, sprout) => {
                self.selected = Some(sprout);
                self.playback.seek(tick);
            }
            DebugAction::Explain(cause) => self.travel_from_here(move |here| Ok(here.trace_fault(cause))),
            DebugAction::ExplainResult => self.explain_result(),
            DebugAction::Origin(sprout, aspect, tick) => {
                self.travel_from_here(move |here| Ok(here.trace_origin(sprout, aspect, tick)))
            }
            DebugAction::Unwind(depth) => self.unwind(depth),
            DebugAction::SetBreakpoints(breakpoints) => self.breakpoints = breakpoints,
            DebugAction::SetQuery(query) => self.panes.query = query,
            DebugAction::Compare(with) => self.compare(with),
            DebugAction::UnfoldLaps(unfolds) => self.panes.unfolds_laps = unfolds,
            DebugAction::SetLeap(leap) => self.leap = leap.max(1),
            DebugAction::ShowDashboard(is_shown) => self.panes.shows_dashboard = is_shown,
            DebugAction::SetTimelineRange(range) => self.panes.timeline_range = range,
        }
    }

    fn perform(&mut self, command: DebugCommand) {
        let (now, last) = (self.tick(), self.last_tick());
        let moved = |ticks: Tick, forwards: bool| {
            if forwards { now.saturating_add(ticks).min(last) } else { now.saturating_sub(ticks) }
        };
        match command {
            DebugCommand::PlayPause if self.playback.is_playing() => self.playback.seek(now),
            DebugCommand::PlayPause => {
                self.playback.seek(if now >= self.playback.last_tick() { 0 } else { now });
                self.playback.play();
            }
            DebugCommand::Step { forwards } => self.playback.seek(moved(1, forwards)),
            DebugCommand::Leap { forwards } => self.playback.seek(moved(self.leap, forwards)),
            DebugCommand::End { forwards } => self.playback.seek(if forwards { last } else { 0 }),
            DebugCommand::Fault { forwards } => self.go_to_fault(forwards),
            DebugCommand::Lineage { forwards } => self.follow_lineage(forwards),
            DebugCommand::Continue { forwards } => self.continue_to_break(forwards),
            DebugCommand::StepInto => self.step_into(),
            DebugCommand::StepOut => self.unwind(self.playback.stack().len().saturating_sub(1)),
            DebugCommand::Breakpoint => self.toggle_breakpoint(),
            DebugCommand::Bookmark => {
                if !self.bookmarks.remove(&now) {
                    self.bookmarks.insert(now);
                }
            }
            DebugCommand::Family => self.panes.shows_family = !self.panes.shows_family,
            DebugCommand::Heat => self.panes.shows_heat = !self.panes.shows_heat,
        }
    }

    fn seek_outside(&mut self, tick: Tick) {
        let sprout = self.playback.stack().first().map_or(self.selected, |outermost| outermost.sprout);
        // After an edit the debugger may be on its way back into a call.
        self.travel = None;
        self.arrive(Destination { stack: Vec::new(), inner: None, at: Waypoint::at(tick, sprout) });
    }

    fn explain_result(&mut self) {
        self.seek_outside(0);
        match self.playback.root().result().map(|result| result.causes.first().copied()) {
            None => self.explains_result = true,
            Some(Some(cause)) => self.act(DebugAction::Explain(cause)),
            Some(None) => {}
        }
    }

    fn unwind(&mut self, depth: usize) {
        if let Some((outer, [caller, ..])) = self.playback.stack().split_at_checked(depth) {
            self.go_to([outer, &[Waypoint::at(caller.tick, caller.sprout)]].concat());
        }
    }

    fn go_to_fault(&mut self, forwards: bool) {
        let Some(tick) = self.fault(forwards) else { return };
        self.travel_from_here(move |here| {
            let mishap = here.seek(tick, None).and_then(|moment| Some(moment.did.mishaps.first()?.at));
            let causes = here.result().into_iter().flat_map(|result| &result.causes);
            let at = mishap.or(causes.filter_map(|cause| cause.sighting()).find(|at| at.tick == tick));
            Ok(vec![Waypoint::at(tick, at.map(|at| at.sprout))])
        });
    }

    /// Goes to the sprout's next or previous step, and past its ends into its first child or parent.
    fn follow_lineage(&mut self, forwards: bool) {
        let Some(focus) = self.focus() else { return };
        let (lineage, now) = (&focus.lineage, self.playback.tick());
        let (own, relative) = if forwards {
            (lineage.after(now), focus.children.first().map(|child| (lineage.last().tick, *child)))
        } else {
            (lineage.before(now), lineage.birth().parents.first().map(|parent| (lineage.birth().tick, *parent)))
        };
        if let Some((tick, sprout)) = own.map(|step| (step.tick, step.sprout)).or(relative) {
            self.act(DebugAction::GoTo(tick, sprout));
        }
    }

    /// Goes to the next or previous breakpoint, looking inside calls and past the end of the call on show.
    fn continue_to_break(&mut self, forwards: bool) {
        let breakpoints = self.breakpoints.active(&self.playback.trial.program);
        let from = [self.playback.stack(), &[Waypoint::at(self.playback.tick(), self.selected)]].concat();
        let (root, selected) = (self.playback.root().clone(), self.selected);
        self.travel(move |engine| async move {
            let found = BreakSearch::new(engine, breakpoints, forwards).find(&root, &from, Tick::MAX, None).await;
            let mut path =
                found.ok_or_else(|| tr!(if forwards { "debug-no-break-after" } else { "debug-no-break-before" }))?;
            // A breakpoint on a tick has no sprout, and leaves the selection as it is within one garden.
            if let Some((stop, stack)) = path.split_last_mut()
                && *stack == from[..from.len() - 1]
            {
                stop.sprout = stop.sprout.or(selected);
            }
            Ok(path)
        });
    }

    fn step_into(&mut self) {
        let (now, selected) = (self.playback.tick(), self.selected);
        self.travel_from_here(move |here| {
            let call = here
                .seek(now, None)
                .and_then(|moment| here.call_at(&moment, selected))
                .ok_or_else(|| tr!("debug-no-call"))?;
            Ok(vec![Waypoint::calling(now, call), Waypoint::at(0, Some(1))])
        });
    }

    /// The breakpoint goes on the selected cell, or the selected sprout's, or else on this tick.
    fn toggle_breakpoint(&mut self) {
        let under_sprout = || self.playback.frame()?.sprouts.cell_of(self.selected?);
        let cell = self.cell.or_else(under_sprout);
        let when = Breakpoint { cell, tick: cell.is_none().then_some(self.playback.tick()), ..Breakpoint::default() };
        self.breakpoints.toggle(self.playback.garden_name(), when);
    }
}
