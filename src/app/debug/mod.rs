//! The debugger: a playback, with breakpoints, a selected sprout, and what the panes show of the run.

mod actions;
mod breakpoints;
mod comparison;
mod focus;
mod panes;
mod rows;
mod table;
mod timeline;

use std::{collections::BTreeSet, time::Duration};

pub use actions::DebugAction;
pub use breakpoints::Breakpoints;
pub use comparison::{CompareWith, Comparison};
pub use focus::Focus;
pub use panes::PaneCaches;
pub use table::{Component, Query, RowKind, RowTarget, Table, TableRow};
pub use timeline::{Lane, LanesInView, TimelineRange};

pub use crate::core::recording::BreakpointEntry;

use super::{Editor, Job, Playback, derived::Derived, job::poll_or_report};
use crate::{
    core::{
        Tick,
        cell::Cell,
        recording::{Call, Recording, Waypoint},
        sim::{Cause, Engine, Outcome, Progress, Trial, Verdict},
        sprout::SproutId,
    },
    sound::Effect,
};

pub struct Debugger {
    pub playback: Playback,
    pub breakpoints: Breakpoints,
    pub panes: PaneCaches,
    pub selected: Option<SproutId>,
    pub cell: Option<Cell>,
    pub bookmarks: BTreeSet<Tick>,
    pub comparison: Option<Comparison>,
    /// The garden as it was before its latest edit.
    before_edit: Option<Trial>,
    /// Whether the playback is of the editor's own garden, which is the only one that can be edited.
    shows_own_garden: bool,
    /// How every case goes, by the editor's stamp.
    verdict: Derived<u64, Verdict>,
    /// How many ticks the Leap command moves by.
    pub leap: Tick,
    /// After an edit, this is the first tick at which the run differs, if it does.
    difference: Derived<(), Option<Tick>>,
    /// This job looks for the place to go to next, or says why there is none.
    travel: Option<Job<Result<Destination, String>>>,
    /// The debugger goes to what went wrong as soon as the result is in.
    explains_result: bool,
    /// Why the last search led nowhere.
    pub note: Option<String>,
}

/// A tick of a garden, with the calls that lead to it.
struct Destination {
    stack: Vec<Waypoint>,
    inner: Option<Recording>,
    at: Waypoint,
}

impl Debugger {
    pub(super) fn new(playback: Playback) -> Debugger {
        Debugger {
            playback,
            breakpoints: Breakpoints::default(),
            panes: PaneCaches::default(),
            selected: None,
            cell: None,
            bookmarks: BTreeSet::new(),
            comparison: None,
            before_edit: None,
            shows_own_garden: true,
            verdict: Derived::default(),
            leap: 10,
            difference: Derived::default(),
            travel: None,
            explains_result: false,
            note: None,
        }
    }

    /// Shows another playback of the same garden. The breakpoints and the panes' settings stay.
    pub(super) fn take_over(&mut self, playback: Playback) -> Playback {
        self.selected = None;
        self.difference = Derived::default();
        self.travel = None;
        self.note = None;
        self.comparison = None;
        std::mem::replace(&mut self.playback, playback)
    }

    /// Runs again if the garden or the case has changed. After an edit it goes back to where it was.
    pub(super) fn follow(&mut self, editor: &Editor, case: usize) {
        let was_own = std::mem::replace(&mut self.shows_own_garden, editor.other_garden().is_none());
        if (editor.stamp, case) == self.playback.subject {
            return;
        }
        let at = Waypoint::at(self.playback.wanted_tick(), self.selected);
        let compared = self.comparison.take();
        let old = self.take_over(Playback::new(editor, case, &self.playback.jobs));
        self.breakpoints.follow_renames(&old.trial.program, &editor.trial.program);
        let is_edit = was_own && self.shows_own_garden;
        if old.subject.0 != editor.stamp {
            self.before_edit = is_edit.then(|| old.trial.clone());
        }
        if old.case() == case {
            self.return_to(&old, at);
        }
        if old.case() == case && is_edit {
            let runs = [(old.trial, case), (self.playback.trial.clone(), case)];
            self.difference = comparison::find_parting(runs, &self.playback.jobs);
        }
        let is_now_on_show = |with: &CompareWith| match with {
            CompareWith::Case(other) => *other == case,
            CompareWith::Garden { additions, .. } => match editor.other_garden() {
                Some(other) => other.additions == **additions,
                None => !was_own && *editor.own_garden() == **additions,
            },
            CompareWith::BeforeEdit => false,
        };
        self.compare(compared.map(|comparison| comparison.with).filter(|with| !is_now_on_show(with)));
    }

    fn compare(&mut self, with: Option<CompareWith>) {
        self.comparison = with.and_then(|with| Comparison::start(with, &self.playback, self.before_edit.as_ref()));
    }

    pub fn has_been_edited(&self) -> bool {
        self.before_edit.is_some()
    }

    /// The run that shares the timeline. There is none inside a call, which has ticks of its own.
    pub fn run_beside(&self) -> Option<&Playback> {
        self.comparison.as_ref().filter(|_| self.playback.stack().is_empty()).map(|it| &it.playback)
    }

    /// The last tick of the timeline, which is as long as the longer run.
    pub fn last_tick(&self) -> Tick {
        self.playback.last_tick().max(self.run_beside().map_or(0, Playback::last_tick))
    }

    /// The timeline's tick.
    pub fn tick(&self) -> Tick {
        self.playback.wanted_tick().min(self.last_tick())
    }

    /// How the case with this index goes, once that is known.
    pub fn outcome_of(&self, case: usize) -> Option<Outcome> {
        Some(self.verdict.get()?.cases.get(case)?.outcome)
    }

    fn judge_cases(&mut self) {
        let (stamp, _) = self.playback.subject;
        if !self.verdict.has_key(&stamp) {
            self.verdict = Derived::default();
        }
        // The case on show comes first.
        if self.playback.trial.level.is_some() && !self.playback.is_recording() {
            self.verdict.restart(stamp, || {
                let trial = self.playback.trial.clone();
                self.playback.jobs.start(|worker| async move {
                    Some(trial.judge_in_slices(&mut trial.engine().with_watch(worker.watch())).await)
                })
            });
        }
    }

    /// The faults to tell of. What goes wrong in this very tick comes first, the selected sprout's before any other's.
    pub fn faults_on_show(&self) -> Vec<Cause> {
        let now = self.playback.frame().map_or(&[][..], |frame| &frame.moment.did.mishaps);
        let now = now.iter().find(|mishap| Some(mishap.at.sprout) == self.selected).or(now.first());
        let now = now.map(|mishap| Cause::Mishap(*mishap));
        let all = self.playback.recording().result().into_iter().flat_map(|result| &result.causes);
        now.into_iter().chain(all.copied().filter(|cause| Some(*cause) != now)).take(2).collect()
    }

    /// Goes to the place `at` in the calls of `old`, as far as their sub-gardens are still there.
    fn return_to(&mut self, old: &Playback, at: Waypoint) {
        let outermost = old.stack().first().unwrap_or(&at);
        self.selected = outermost.sprout;
        self.playback.seek(outermost.tick);
        let in_new_program = |point: &Waypoint| {
            let call = point.call.as_ref()?;
            let grid = self.playback.trial.program.grid_id(old.trial.program.grid_name(call.grid)?)?;
            Some(Waypoint { call: Some(Call { grid, ..call.clone() }), ..point.clone() })
        };
        if let Some(mut path) =
            old.stack().iter().map(in_new_program).collect::<Option<Vec<_>>>().filter(|path| !path.is_empty())
        {
            path.push(at);
            self.go_to(path);
        }
    }

    /// Goes to the end of `path`, which starts in the main garden.
    fn go_to(&mut self, path: Vec<Waypoint>) {
        self.travel(|_| async { Ok(path) });
    }

    /// Goes along the path that `find` gives from the garden on show, or notes why there is none.
    fn travel_from_here(&mut self, find: impl FnOnce(&Recording) -> Result<Vec<Waypoint>, String> + Send + 'static) {
        let (here, stack) = (self.playback.recording().clone(), self.playback.stack().to_vec());
        self.travel(|_| async move { Ok([stack, find(&here)?].concat()) });
    }

    /// Finds a path from the main garden in the background, and goes to its end. `find` gets an engine for replays.
    fn travel<F>(&mut self, find: impl FnOnce(Engine) -> F + Send + 'static)
    where
        F: Future<Output = Result<Vec<Waypoint>, String>> + Send + 'static,
    {
        self.playback.pause();
        let (root, old_stack) = (self.playback.root().clone(), self.playback.stack().to_vec());
        let job = self.playback.jobs.start(|worker| async move {
            let mut stack = match find(root.engine().with_watch(worker.watch())).await {
                Ok(path) => path,
                Err(note) => return Some(Err(note)),
            };
            let at = stack.pop()?;
            // After an edit, what each call gives back may have changed.
            let mut engine = root.engine().with_watch(worker.watch());
            for call in stack.iter_mut().filter_map(|point| point.call.as_mut()) {
                call.result = engine.call(call.grid, call.value, 0).ok()?;
            }
            let innermost = stack.last().and_then(|point| point.call.as_ref()).filter(|_| stack != old_stack);
            Some(Ok(Destination { inner: innermost.map(|call| root.inside(call)), stack, at }))
        });
        job.wait(Duration::from_millis(2));
        self.travel = Some(job);
    }

    fn arrive(&mut self, Destination { stack, inner, at }: Destination) {
        self.playback.show_call(stack, inner);
        self.selected = at.sprout;
        self.playback.seek(at.tick);
    }

    /// All that the panes show of the selected sprout.
    pub fn focus(&self) -> Option<&Focus> {
        self.panes.focus().filter(|focus| Some(focus.lineage.sprout()) == self.selected)
    }

    /// After an edit, this says at which tick the run first differs, if it does.
    pub fn difference(&self) -> Option<Option<Tick>> {
        self.difference.get().copied()
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        self.travel.as_ref().map(Job::progress).or(self.playback.progress())
    }

    pub(super) fn stop(&mut self) {
        self.playback.stop_recording();
        self.playback.pause();
        self.panes.stop();
        self.verdict.stop();
        if let Some(comparison) = &mut self.comparison {
            comparison.stop();
        }
        self.travel = None;
        self.difference = Derived::default();
    }

    /// Plays on by `seconds` at the normal speed, and gives the sounds of the ticks that playback came to.
    pub(super) fn update(&mut self, seconds: f32) -> Vec<Effect> {
        self.playback.take_recording();
        match poll_or_report(&mut self.travel) {
            Some(Ok(destination)) => self.arrive(destination),
            Some(Err(note)) => self.note = Some(note),
            None => {}
        }
        if self.explains_result && self.playback.root().result().is_some() {
            self.act(DebugAction::ExplainResult);
        }
        self.difference.poll();
        let breakpoints = self.breakpoints.active(&self.playback.trial.program);
        let news = self.playback.advance(seconds, &breakpoints);
        match news.hit.as_deref() {
            None => {}
            Some([here]) => self.selected = here.sprout.or(self.selected),
            Some(path) => self.go_to([self.playback.stack(), path].concat()),
        }
        self.cell = self.cell.filter(|cell| self.playback.painted.grid.size().contains(*cell));
        let tick = if self.playback.stack().is_empty() { self.tick() } else { self.playback.outermost_tick() };
        if let Some(comparison) = &mut self.comparison {
            comparison.show_tick(tick);
        }
        self.judge_cases();
        self.panes.update(&self.playback, self.selected);
        self.panes.update_partners(&self.playback, &self.faults_on_show());
        let beside = self.comparison.as_ref().filter(|_| self.playback.stack().is_empty());
        self.panes.update_lanes_in_view(&self.playback, beside.map(|it| &it.playback), &breakpoints);
        news.sounds
    }
}
