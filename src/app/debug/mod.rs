//! One case being played back: its recording, the moment on show, and the sprout in focus.

mod actions;
mod focus;
mod table;
mod timeline;

use std::{
    collections::BTreeSet,
    sync::Arc,
    time::{Duration, Instant},
};

pub use actions::DebugAction;
pub use focus::Focus;
pub use table::{Component, Query, Table, Thing};
pub use timeline::{Lane, Window};

use super::{
    editor::{Editor, fresh_stamp},
    job::{Derived, Job, Jobs, poll},
};
use crate::{
    board::{Crowd, Ground},
    core::{
        Tick,
        cell::Cell,
        recording::{Breakpoint, Call, Lanes, Moment, Recorder, Recording, Survey, Waypoint, first_difference},
        sim::{CaseResult, Progress, Tally, Trial},
        sprout::SproutId,
    },
    sound::Effect,
};

/// Multiples of the normal speed. The last is as fast as possible.
pub const SPEEDS: [f32; 9] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0, 256.0, f32::INFINITY];
pub const NORMAL_SPEED: usize = 2;
const TICKS_A_SECOND: f32 = 3.0;
/// Steps a frame at full speed.
const FULL_SPEED: usize = 4_000_000;
/// Of a tick's steps.
const MOST_HEARD: usize = 500;

/// A moment, with all that the panes need of it.
pub struct Scene {
    pub moment: Moment,
    pub crowd: Crowd,
    pub tallies: Vec<Tally>,
    /// Whether a sprout goes down a rabbit hole in it.
    pub has_call: bool,
    /// It is where a breakpoint stopped playback, with the sprout that set it off.
    hit: Option<Option<SproutId>>,
}

/// A breakpoint, in the main grid or in a sub-garden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stopper {
    pub garden: Option<String>,
    pub when: Breakpoint,
    pub is_on: bool,
}

/// Where an errand has led.
struct Arrival {
    stack: Vec<Waypoint>,
    inner: Option<Recording>,
    at: Waypoint,
    note: Option<String>,
}

pub struct Debugger {
    /// The id of the editor whose garden this is.
    pub(super) subject: u64,
    stamp: u64,
    pub trial: Trial,
    case: usize,
    jobs: Jobs,
    root: Recording,
    recorder: Option<Job<Recording>>,
    /// The calls that lead to the garden on show, outermost first.
    pub stack: Vec<Waypoint>,
    inner: Option<Recording>,
    /// Changes when another recording comes on show.
    pub epoch: u64,
    pub ground: Ground,

    wanted: Tick,
    /// While playing: the tick after which breakpoints count.
    played_from: Option<Tick>,
    /// The way to the next tick.
    glide: f32,
    pub is_playing: bool,
    pub(super) stops_at_fault: bool,
    /// Of the ticks that playback has come to. Scrubbing makes none.
    pub(super) sounds: Vec<Effect>,
    scene: Derived<(), Arc<Scene>>,

    pub selected: Option<SproutId>,
    pub cell: Option<Cell>,
    focus: Derived<(Version, Option<SproutId>), Option<Focus>>,
    pub stoppers: Vec<Stopper>,
    pub bookmarks: BTreeSet<Tick>,
    pub leap: Tick,
    pub shows_heat: bool,
    pub shows_family: bool,
    /// The survey takes a run of its own, so it waits until it is looked at.
    pub has_dashboard: bool,
    pub query: Query,
    table: Derived<(u64, Tick, Query), Table>,
    window: Window,
    lanes: Derived<(Version, Option<SproutId>), Arc<Lanes>>,
    strips: Derived<(Version, Vec<SproutId>, Window), Vec<Lane>>,
    survey: Derived<u64, Survey>,
    /// After an edit: the first tick at which the run differs, if it does.
    difference: Derived<u64, Option<Tick>>,
    errand: Option<Job<Arrival>>,
    /// To go to what went wrong, as soon as the result is in.
    explains_result: bool,
    /// What the last errand found.
    pub note: Option<String>,
}

/// A recording, and how far it has come.
type Version = (u64, Option<Tick>);

fn record(trial: &Trial, case: usize, jobs: &Jobs) -> (Recording, Option<Job<Recording>>) {
    const BETWEEN_NEWS: Duration = Duration::from_millis(60);
    let (start, trial) = (trial.start(case), trial.clone());
    let mut recording = Recording::new(trial.program.clone(), start.clone());
    let empty = recording.clone();
    let job = jobs.start(move |worker| {
        let mut next_news = Instant::now();
        for segment in Recorder::new(trial.engine().with_watch(worker.watch()), start, trial.tick_limit) {
            recording.add(segment);
            if Instant::now() >= next_news {
                worker.publish(recording.clone());
                next_news = Instant::now() + BETWEEN_NEWS;
            }
        }
        Some(recording)
    });
    (empty, Some(job))
}

fn ground_of(recording: &Recording, trial: &Trial) -> Ground {
    let (program, grid) = (recording.program(), recording.grid());
    let fixed = trial.level.as_ref().and_then(|level| level.fixed.grid_named(program.grid_name(grid)));
    Ground::new(program.grid(grid).clone(), fixed.cloned())
}

impl Debugger {
    pub(super) fn new(editor: &Editor, case: usize, jobs: &Jobs) -> Debugger {
        let (root, recorder) = record(&editor.trial, case, jobs);
        Debugger {
            subject: editor.id,
            stamp: editor.stamp,
            trial: editor.trial.clone(),
            case,
            jobs: jobs.clone(),
            ground: ground_of(&root, &editor.trial),
            root,
            recorder,
            stack: Vec::new(),
            inner: None,
            epoch: fresh_stamp(),
            wanted: 0,
            played_from: None,
            glide: 0.0,
            is_playing: false,
            stops_at_fault: false,
            sounds: Vec::new(),
            scene: Derived::default(),
            selected: None,
            cell: None,
            focus: Derived::default(),
            stoppers: Vec::new(),
            bookmarks: BTreeSet::new(),
            leap: 10,
            shows_heat: false,
            shows_family: false,
            has_dashboard: false,
            query: Query::default(),
            table: Derived::default(),
            window: Window::default(),
            lanes: Derived::default(),
            strips: Derived::default(),
            survey: Derived::default(),
            difference: Derived::default(),
            errand: None,
            explains_result: false,
            note: None,
        }
    }

    /// Runs again if the garden or the case has changed, and keeps what still makes sense.
    pub(super) fn follow(&mut self, editor: &Editor, case: usize) {
        if (editor.stamp, case) == (self.stamp, self.case) {
            return;
        }
        let (old, new) = (std::mem::replace(&mut self.trial, editor.trial.clone()), editor.trial.clone());
        let is_edit = case == std::mem::replace(&mut self.case, case);
        let (stack, at) = (std::mem::take(&mut self.stack), Waypoint::at(self.wanted, self.selected));
        (self.root, self.recorder) = record(&new, case, &self.jobs);
        (self.stamp, self.difference, self.errand) = (editor.stamp, Derived::default(), None);
        let outermost = if is_edit { stack.first().unwrap_or(&at).clone() } else { Waypoint::at(0, None) };
        self.show(Arrival { stack: Vec::new(), inner: None, at: outermost, note: None });
        self.forget_panes();
        if !is_edit {
            return;
        }
        // A sub-garden that was renamed keeps its place in the list, and its breakpoints.
        for name in self.stoppers.iter_mut().filter_map(|stopper| stopper.garden.as_mut()) {
            let in_its_place = old.program.grid_id(name).and_then(|grid| new.program.grid_name(grid));
            if let Some(renamed) =
                in_its_place.filter(|it| old.program.grid_id(it).is_none() && new.program.grid_id(name).is_none())
            {
                renamed.clone_into(name);
            }
        }
        let still_there = |point: &Waypoint| {
            let call = point.call.as_ref()?;
            let grid = new.program.grid_id(old.program.grid_name(call.grid)?)?;
            Some(Waypoint { call: Some(Call { grid, ..call.clone() }), ..point.clone() })
        };
        if let Some(path) = stack.iter().map(still_there).collect::<Option<Vec<_>>>().filter(|path| !path.is_empty()) {
            self.travel(Vec::new(), |_, _| Ok([path, vec![at]].concat()));
        }
        self.difference.restart(editor.stamp, || {
            self.jobs.start(move |worker| {
                let runs = [&old, &new].map(|trial| (trial.engine().with_watch(worker.watch()), trial.start(case)));
                Some(first_difference(runs, new.tick_limit)).filter(|_| !worker.is_stopped())
            })
        });
    }

    fn show(&mut self, Arrival { stack, inner, at, note }: Arrival) {
        let is_other_garden = self.stack != stack;
        (self.stack, self.inner, self.note) = (stack, inner, note);
        if is_other_garden {
            self.forget_panes();
        }
        self.selected = at.sprout;
        self.seek(at.tick);
    }

    fn forget_panes(&mut self) {
        (self.epoch, self.ground) = (fresh_stamp(), ground_of(self.recording(), &self.trial));
        self.cell = self.cell.filter(|cell| self.ground.grid.size().contains(*cell));
        (self.scene, self.focus, self.table) = Default::default();
        (self.lanes, self.strips, self.survey) = Default::default();
    }

    fn seek(&mut self, tick: Tick) {
        (self.wanted, self.glide, self.is_playing, self.played_from) = (tick, 0.0, false, None);
    }

    /// Of the garden on show.
    pub fn recording(&self) -> &Recording {
        self.inner.as_ref().unwrap_or(&self.root)
    }

    pub fn garden_name(&self) -> Option<&str> {
        self.root.program().grid_name(self.recording().grid())
    }

    /// The last tick that can be shown.
    pub fn last_tick(&self) -> Tick {
        let fault = self.root.fault_near(0, true).filter(|_| self.stops_at_fault);
        fault.or(self.recording().last_tick()).unwrap_or(0)
    }

    /// The tick on show, or about to be.
    pub fn tick(&self) -> Tick {
        self.wanted.min(self.last_tick())
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.scene.get().map(Arc::as_ref)
    }

    /// How far the scene's sprouts are on their way to the next tick.
    pub fn glide(&self) -> f32 {
        let is_behind = self.scene().is_some_and(|scene| scene.moment.tick() < self.tick());
        if is_behind && self.is_playing { 1.0 } else { self.glide.min(1.0) }
    }

    pub fn focus(&self) -> Option<&Focus> {
        self.focus.get()?.as_ref().filter(|focus| Some(focus.lineage.sprout()) == self.selected)
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.get()
    }

    pub fn lanes(&self) -> Option<&Lanes> {
        self.lanes.get().map(Arc::as_ref)
    }

    /// Of the lanes in the timeline's window.
    pub fn strips(&self) -> &[Lane] {
        self.strips.get().map_or(&[], Vec::as_slice)
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    pub fn survey(&self) -> Option<&Survey> {
        self.survey.get()
    }

    /// `Some` after an edit.
    pub fn difference(&self) -> Option<Option<Tick>> {
        self.difference.get().copied()
    }

    /// The result, once playback has come to its end.
    pub(super) fn result_once_shown(&self) -> Option<&CaseResult> {
        let is_shown = !self.is_playing && self.scene().is_some_and(|scene| scene.moment.tick() == self.last_tick());
        self.root.result().filter(|_| is_shown || self.root.last_tick().is_none())
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        self.errand.as_ref().map(Job::progress).or(self.recorder.as_ref().map(Job::progress))
    }

    pub fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    pub(super) fn stop(&mut self) {
        self.recorder.iter().for_each(Job::stop);
        self.survey.job().inspect(|job| job.stop());
        (self.errand, self.difference, self.is_playing) = (None, Derived::default(), false);
    }

    /// The breakpoints that count in the garden on show.
    pub fn breakpoints(&self) -> Vec<Breakpoint> {
        let here =
            self.stoppers.iter().filter(|stopper| stopper.is_on && stopper.garden.as_deref() == self.garden_name());
        here.map(|stopper| stopper.when).collect()
    }

    /// `with_panes` if the table, the timeline and the charts are on show.
    pub(super) fn update(&mut self, elapsed: f32, speed: f32, with_panes: bool) {
        if let Some(recording) = poll(&mut self.recorder) {
            self.root = recording;
        }
        if let Some(arrival) = poll(&mut self.errand) {
            self.show(arrival);
        }
        if self.explains_result && self.root.result().is_some() {
            self.act(DebugAction::ExplainResult);
        }
        self.difference.poll();
        self.take_scene();
        self.play_on(elapsed, speed);
        self.ask_for_scene();
        if with_panes {
            self.update_panes();
        }
    }

    fn play_on(&mut self, elapsed: f32, speed: f32) {
        let Some(scene) = self.scene().filter(|scene| self.is_playing && scene.moment.tick() == self.tick()) else {
            return;
        };
        let (tick, most) = (self.tick(), (FULL_SPEED / (scene.moment.run.alive() + 16)).max(1) as f32);
        self.glide = (self.glide + elapsed.max(1e-3) * speed * TICKS_A_SECOND).min(most);
        if self.glide >= 1.0 && tick < self.last_tick() {
            (self.wanted, self.played_from) = ((tick + self.glide as Tick).min(self.last_tick()), Some(tick));
            self.glide = self.glide.fract();
        } else if self.glide >= 1.0 && (self.inner.is_some() || self.recorder.is_none()) {
            // The last tick has had its time to play out.
            self.seek(tick);
        }
    }

    fn take_scene(&mut self) {
        let Some(scene) = self.scene.poll().then(|| self.scene.get().cloned()).flatten() else { return };
        if self.is_playing {
            let steps = scene.moment.did.steps.iter().take(MOST_HEARD);
            self.sounds.extend(steps.filter_map(|step| Effect::of_step(step, &self.ground.grid)));
        }
        if let Some(sprout) = scene.hit {
            self.selected = sprout.or(self.selected);
            self.seek(scene.moment.tick());
        }
    }

    fn ask_for_scene(&mut self) {
        const PATIENCE: Duration = Duration::from_millis(2);
        if self.recording().last_tick().is_none() || self.scene.job().is_some() {
            return;
        }
        let tick = self.tick();
        if self.scene().is_some_and(|scene| scene.moment.tick() == tick) {
            return;
        }
        let (recording, near) = (self.recording().clone(), self.scene.get().cloned());
        let (breakpoints, from) = (self.breakpoints(), self.played_from.take());
        let job = self.jobs.start(move |_| {
            let near = near.as_ref().map(|scene| &scene.moment);
            let hit = from.filter(|_| !breakpoints.is_empty()).and_then(|from| {
                recording.find_break(
                    &mut recording.engine(),
                    &breakpoints,
                    from + 1..=tick,
                    true,
                    near.map(|near| &near.run),
                )
            });
            let moment = recording.seek(hit.map_or(tick, |(tick, _)| tick), near)?;
            let (program, grid) = (recording.program(), recording.program().grid(recording.grid()));
            let has_call = !program.garden().subgardens.is_empty()
                && moment
                    .did
                    .steps
                    .iter()
                    .any(|step| grid.get(step.cell()).is_some_and(|plot| plot.callee().is_some()));
            let (crowd, tallies) = (Crowd::of(&moment, program), moment.run.tallies(program).collect());
            Some(Arc::new(Scene { moment, crowd, tallies, has_call, hit: hit.map(|(_, sprout)| sprout) }))
        });
        if self.scene().is_none_or(|scene| scene.moment.run.alive() < 2000) {
            job.wait(PATIENCE);
        }
        self.scene.start(job);
        self.take_scene();
    }

    fn update_panes(&mut self) {
        let recording = self.inner.as_ref().unwrap_or(&self.root);
        let (jobs, version, selected) = (&self.jobs, (self.epoch, recording.last_tick()), self.selected);
        let copy = || recording.clone();
        self.focus.follow((version, selected), || {
            let recording = copy();
            jobs.start(move |_| Some(selected.and_then(|sprout| Focus::of(&recording, sprout))))
        });
        if let Some(scene) = self.scene.get() {
            self.table.follow((self.epoch, scene.moment.tick(), self.query.clone()), || {
                let (recording, scene, query) = (copy(), scene.clone(), self.query.clone());
                jobs.start(move |_| Some(Table::of(&recording, &scene.moment, &query)))
            });
        }
        let family = selected.filter(|_| self.shows_family);
        self.lanes.follow((version, family), || {
            let recording = copy();
            jobs.start(move |_| Some(Arc::new(Lanes::of(&recording, family))))
        });
        let in_view = self.lanes.get().map(|lanes| self.window.sprouts(lanes)).unwrap_or_default();
        self.strips.follow((version, in_view.clone(), self.window.clone()), || {
            let (recording, ticks) = (copy(), self.window.ticks.clone());
            jobs.start(move |_| {
                Some(in_view.iter().filter_map(|sprout| Lane::of(&recording, *sprout, &ticks)).collect())
            })
        });
        if recording.result().is_some() && (self.shows_heat || self.has_dashboard) {
            self.survey.restart(self.epoch, || {
                let recording = copy();
                jobs.start(move |worker| {
                    Some(Survey::of(
                        &mut recording.engine().with_watch(worker.watch()),
                        recording.start(),
                        recording.last_tick()?,
                    ))
                })
            });
        }
    }
}
