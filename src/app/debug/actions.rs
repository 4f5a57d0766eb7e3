//! All the ways to move through a run.

use super::{Arrival, Debugger, Query, Stopper, Window};
use crate::{
    app::Command,
    core::{
        Tick,
        cell::Cell,
        recording::{Breakpoint, Recording, Waypoint},
        sim::{Cause, Engine},
        sprout::{Aspect, SproutId},
    },
    tr,
};

#[derive(Clone, Debug, PartialEq)]
pub enum DebugAction {
    Command(Command),
    PlayFromStart,
    Seek(Tick),
    /// A tick of the main garden, from wherever we are.
    SeekOutside(Tick),
    Select(Option<SproutId>),
    SelectCell(Cell),
    GoTo(Tick, SproutId),
    /// To where this began, in the garden on show or below it.
    Explain(Cause),
    ExplainResult,
    /// To the step that gave a sprout an aspect of the value that it has at a tick.
    Origin(SproutId, Aspect, Tick),
    /// Out of calls, until this many are left.
    Unwind(usize),
    SetStoppers(Vec<Stopper>),
    SetQuery(Query),
    SetLeap(Tick),
    Window(Window),
    ShowDashboard(bool),
}

/// The way from the garden on show, or why there is none.
type Way = Result<Vec<Waypoint>, String>;

impl Debugger {
    pub(in crate::app) fn allows(&self, command: Command) -> bool {
        match command {
            Command::Fault { forwards } => self.fault(forwards).is_some(),
            Command::Lineage { .. } => self.selected.is_some(),
            Command::Family => self.selected.is_some() || self.shows_family,
            Command::Continue { .. } => !self.breakpoints().is_empty(),
            Command::StepInto => self.scene().is_some_and(|scene| scene.has_call),
            Command::StepOut => !self.stack.is_empty(),
            _ => true,
        }
    }

    /// The nearest tick that way at which something goes wrong.
    pub fn fault(&self, forwards: bool) -> Option<Tick> {
        let (recording, now) = (self.recording(), self.tick());
        let causes = recording.result().into_iter().flat_map(|result| &result.causes);
        let ticks = causes.filter_map(|cause| Some(cause.sighting()?.tick)).chain(recording.fault_near(now, forwards));
        ticks.filter(|tick| if forwards { *tick > now } else { *tick < now }).min_by_key(|tick| tick.abs_diff(now))
    }

    pub(in crate::app) fn act(&mut self, action: DebugAction) {
        if !matches!(action, DebugAction::Window(_) | DebugAction::SetQuery(_) | DebugAction::ShowDashboard(_)) {
            (self.note, self.explains_result) = (None, false);
        }
        match action {
            DebugAction::Command(command) => self.perform(command),
            DebugAction::PlayFromStart => {
                self.act(DebugAction::SeekOutside(0));
                self.is_playing = true;
            }
            DebugAction::Seek(tick) => self.seek(tick),
            DebugAction::SeekOutside(tick) => {
                let sprout = self.stack.first().map_or(self.selected, |outermost| outermost.sprout);
                self.show(Arrival { stack: Vec::new(), inner: None, at: Waypoint::at(tick, sprout), note: None });
            }
            DebugAction::Select(sprout) => (self.selected, self.cell) = (sprout, None),
            DebugAction::SelectCell(cell) => self.cell = Some(cell),
            DebugAction::GoTo(tick, sprout) => {
                self.selected = Some(sprout);
                self.seek(tick);
            }
            DebugAction::Explain(cause) => self.travel(self.stack.clone(), move |here, _| Ok(here.trace_fault(cause))),
            DebugAction::ExplainResult => {
                self.act(DebugAction::SeekOutside(0));
                match self.root.result().map(|result| result.causes.first().copied()) {
                    None => self.explains_result = true,
                    Some(cause) => cause.into_iter().for_each(|cause| self.act(DebugAction::Explain(cause))),
                }
            }
            DebugAction::Origin(sprout, aspect, tick) => {
                self.travel(self.stack.clone(), move |here, _| Ok(here.trace_origin(sprout, aspect, tick)));
            }
            DebugAction::Unwind(depth) => {
                if let Some(caller) = self.stack.get(depth).map(|caller| Waypoint::at(caller.tick, caller.sprout)) {
                    self.travel(self.stack[..depth].to_vec(), |_, _| Ok(vec![caller]));
                }
            }
            DebugAction::SetStoppers(stoppers) => self.stoppers = stoppers,
            DebugAction::SetQuery(query) => self.query = query,
            DebugAction::SetLeap(leap) => self.leap = leap.max(1),
            DebugAction::ShowDashboard(is_shown) => self.has_dashboard = is_shown,
            DebugAction::Window(window) => self.window = window,
        }
    }

    fn perform(&mut self, command: Command) {
        let now = self.tick();
        let by =
            |ticks: Tick, forwards: bool| if forwards { now.saturating_add(ticks) } else { now.saturating_sub(ticks) };
        match command {
            Command::PlayPause => {
                let was_playing = self.is_playing;
                self.seek(if !was_playing && now == self.last_tick() { 0 } else { now });
                self.is_playing = !was_playing;
            }
            Command::Step { forwards } => self.seek(by(1, forwards).min(self.last_tick())),
            Command::Leap { forwards } => self.seek(by(self.leap, forwards).min(self.last_tick())),
            Command::End { forwards } => self.seek(if forwards { self.last_tick() } else { 0 }),
            Command::Fault { forwards } => self.go_to_fault(forwards),
            Command::Lineage { forwards } => self.follow_lineage(forwards),
            Command::Continue { forwards } => self.continue_to_break(forwards),
            Command::StepInto => self.step_into(),
            Command::StepOut => self.act(DebugAction::Unwind(self.stack.len().saturating_sub(1))),
            Command::Breakpoint => self.toggle_breakpoint(),
            Command::Bookmark => _ = self.bookmarks.remove(&now) || self.bookmarks.insert(now),
            Command::Family => self.shows_family ^= true,
            Command::Heat => self.shows_heat ^= true,
            Command::Cancel => (self.selected, self.cell) = (None, None),
            _ => {}
        }
    }

    /// Finds a way in the background, and goes there. `outer` are the calls that lead to where it starts.
    pub(super) fn travel(
        &mut self,
        outer: Vec<Waypoint>,
        find: impl FnOnce(&Recording, Engine) -> Way + Send + 'static,
    ) {
        let (root, here, stack) = (self.root.clone(), self.recording().clone(), self.stack.clone());
        let (inner, at) = (self.inner.clone(), Waypoint::at(self.tick(), self.selected));
        self.is_playing = false;
        let errand = self.jobs.start(move |worker| {
            let mut path = match find(&here, here.engine().with_watch(worker.watch())) {
                Ok(path) => [outer, path].concat(),
                Err(note) => return Some(Arrival { stack, inner, at, note: Some(note) }),
            };
            let at = path.pop()?;
            // After an edit, what each call gives back may have changed.
            let mut engine = root.engine().with_watch(worker.watch());
            for call in path.iter_mut().filter_map(|point| point.call.as_mut()) {
                call.result = engine.call(call.grid, call.value, 0).ok()?;
            }
            let entered = || Some(root.inside(path.last()?.call.as_ref()?));
            Some(Arrival { inner: if path == stack { inner } else { entered() }, stack: path, at, note: None })
        });
        errand.wait(std::time::Duration::from_millis(2));
        self.errand = Some(errand);
    }

    fn go_to_fault(&mut self, forwards: bool) {
        let Some(tick) = self.fault(forwards) else { return };
        self.travel(self.stack.clone(), move |here, _| {
            let mishap = here.seek(tick, None).and_then(|moment| Some(moment.did.mishaps.first()?.at));
            let causes = here.result().into_iter().flat_map(|result| &result.causes);
            let at = mishap.or(causes.filter_map(|cause| cause.sighting()).find(|at| at.tick == tick));
            Ok(vec![Waypoint::at(tick, at.map(|at| at.sprout))])
        });
    }

    /// To the sprout's next or previous step, and past its ends into its first child or parent.
    fn follow_lineage(&mut self, forwards: bool) {
        let (Some(focus), now) = (self.focus(), self.tick()) else { return };
        let lineage = &focus.lineage;
        let (own, relative) = match forwards {
            true => (lineage.after(now), focus.children.first().map(|child| (lineage.last().tick, *child))),
            false => {
                (lineage.before(now), lineage.birth().parents.first().map(|parent| (lineage.birth().tick, *parent)))
            }
        };
        if let Some((tick, sprout)) = own.map(|step| (step.tick, step.sprout)).or(relative) {
            self.act(DebugAction::GoTo(tick, sprout));
        }
    }

    fn continue_to_break(&mut self, forwards: bool) {
        let (breakpoints, now, selected) = (self.breakpoints(), self.tick(), self.selected);
        let ticks = if forwards { Some(now + 1..=Tick::MAX) } else { now.checked_sub(1).map(|before| 0..=before) };
        self.travel(self.stack.clone(), move |here, mut engine| {
            let hit = ticks.and_then(|ticks| here.find_break(&mut engine, &breakpoints, ticks, forwards, None));
            let (tick, sprout) =
                hit.ok_or_else(|| tr!(if forwards { "debug-no-break-after" } else { "debug-no-break-before" }))?;
            Ok(vec![Waypoint::at(tick, sprout.or(selected))])
        });
    }

    fn step_into(&mut self) {
        let (now, selected) = (self.tick(), self.selected);
        self.travel(self.stack.clone(), move |here, _| {
            let call = here
                .seek(now, None)
                .and_then(|moment| here.call_at(&moment, selected))
                .ok_or_else(|| tr!("debug-no-call"))?;
            Ok(vec![Waypoint { tick: now, sprout: Some(call.sprout), call: Some(call) }, Waypoint::at(0, Some(1))])
        });
    }

    /// On the selected cell, or the selected sprout's, or else on this tick.
    fn toggle_breakpoint(&mut self) {
        let under_sprout = || self.scene()?.crowd.cell_of(self.selected?);
        let cell = self.cell.or_else(under_sprout);
        let when = Breakpoint { cell, tick: cell.is_none().then_some(self.tick()), ..Breakpoint::default() };
        let new = Stopper { garden: self.garden_name().map(str::to_owned), when, is_on: true };
        match self.stoppers.iter().position(|old| (&old.garden, old.when) == (&new.garden, when)) {
            Some(old) => drop(self.stoppers.remove(old)),
            None => self.stoppers.push(new),
        }
    }
}
