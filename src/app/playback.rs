//! One case being played back: its recording, the calls that lead to the garden on show, and the tick on show.

use std::{sync::Arc, time::Duration};

use super::{Editor, Job, Jobs, editor::fresh_stamp, job::poll_or_report};
use crate::{
    board::{EndStates, LatestArrivals, PaintedGrid, SproutLayer},
    core::{
        Tick,
        recording::{BreakSearch, Breakpoint, Moment, Recorder, Recording, Waypoint},
        sim::{GridId, Progress, Trial},
        slices::pause,
    },
    sound::Effect,
};

/// Multiples of the normal speed. The last is as fast as possible.
pub const SPEEDS: [f32; 9] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0, 256.0, f32::INFINITY];
pub const NORMAL_SPEED: usize = 2;
const TICKS_A_SECOND: f32 = 3.0;
/// At full speed, a frame goes on by about this many steps.
const FULL_SPEED: usize = 4_000_000;
/// Only this many of a tick's steps make a sound.
const MOST_HEARD: usize = 500;
/// A run with fewer sprouts is quick to seek, so its frame is worth a short wait.
const FEW_SPROUTS: usize = 2000;

/// A moment, with all that the board and the panes need of it.
pub struct PlaybackFrame {
    pub moment: Moment,
    pub sprouts: SproutLayer,
    pub ends: EndStates,
    /// Whether a sprout goes down a rabbit hole in this tick.
    pub has_call: bool,
    /// If a breakpoint stopped playback in this tick, this is the way to it from the garden on show.
    hit: Option<Vec<Waypoint>>,
}

/// What happened in one update of a playback.
#[derive(Default)]
pub(super) struct PlaybackNews {
    pub sounds: Vec<Effect>,
    /// The way from the garden on show to the breakpoint that has stopped playback.
    pub hit: Option<Vec<Waypoint>>,
}

pub struct Playback {
    pub trial: Trial,
    /// The editor's stamp, and the index of the case, that this is a run of.
    pub(super) subject: (u64, usize),
    pub(super) jobs: Jobs,
    root: Recording,
    recorder: Option<Job<Recording>>,
    /// The calls that lead to the garden on show, outermost first.
    stack: Vec<Waypoint>,
    inner: Option<Recording>,
    /// This number changes when another recording comes on show.
    pub epoch: u64,
    pub painted: PaintedGrid,
    wanted: Tick,
    /// Playback goes no further than this tick.
    pub(super) stops_at: Option<Tick>,
    is_playing: bool,
    /// While playing, breakpoints count after this tick.
    played_from: Option<Tick>,
    /// How far playback is on its way to the next tick.
    glide: f32,
    frame: Option<Arc<PlaybackFrame>>,
    seeking: Option<Job<Arc<PlaybackFrame>>>,
}

/// Records a case into `recording`, and hands it out now and then as it grows.
fn record(trial: Trial, mut recording: Recording, jobs: &Jobs) -> Job<Recording> {
    const SECONDS_BETWEEN_NEWS: f64 = 0.06;
    jobs.start(|worker| async move {
        let mut next_news = worker.platform.now();
        for segment in Recorder::new(trial.engine().with_watch(worker.watch()), recording.start(), trial.tick_limit) {
            recording.add(segment);
            if worker.platform.now() >= next_news {
                worker.publish(recording.clone());
                next_news = worker.platform.now() + SECONDS_BETWEEN_NEWS;
            }
            pause().await;
        }
        Some(recording)
    })
}

fn painted_grid(recording: &Recording, trial: &Trial) -> PaintedGrid {
    let (program, grid) = (recording.program(), recording.grid());
    let fixed = trial.level.as_ref().and_then(|level| level.fixed.grid_named(program.grid_name(grid)));
    PaintedGrid::new(program.grid(grid).clone(), fixed.cloned())
}

impl PlaybackFrame {
    fn of(recording: &Recording, moment: Moment, hit: Option<Vec<Waypoint>>) -> PlaybackFrame {
        let program = recording.program();
        let grid = program.grid(recording.grid());
        let mut plots = moment.did.steps.iter().filter_map(|step| grid.get(step.cell()));
        let has_call = !program.garden().subgardens.is_empty() && plots.any(|plot| plot.callee().is_some());
        PlaybackFrame {
            sprouts: SproutLayer::of(&moment, program),
            ends: EndStates::of(&moment, program, LatestArrivals::up_to(recording, moment.tick())),
            has_call,
            hit,
            moment,
        }
    }
}

impl Playback {
    /// Starts to record the case, and shows its tick 0.
    pub(super) fn new(editor: &Editor, case: usize, jobs: &Jobs) -> Playback {
        Playback::of_trial(editor.trial.clone(), editor.stamp, case, jobs)
    }

    pub(super) fn of_trial(trial: Trial, stamp: u64, case: usize, jobs: &Jobs) -> Playback {
        let root = Recording::new(trial.program.clone(), trial.start(case));
        Playback {
            subject: (stamp, case),
            jobs: jobs.clone(),
            recorder: Some(record(trial.clone(), root.clone(), jobs)),
            painted: painted_grid(&root, &trial),
            trial,
            root,
            stack: Vec::new(),
            inner: None,
            epoch: fresh_stamp(),
            wanted: 0,
            stops_at: None,
            is_playing: false,
            played_from: None,
            glide: 0.0,
            frame: None,
            seeking: None,
        }
    }

    /// The index of the case that is run.
    pub fn case(&self) -> usize {
        self.subject.1
    }

    /// The recording of the main garden.
    pub fn root(&self) -> &Recording {
        &self.root
    }

    /// The recording of the garden on show.
    pub fn recording(&self) -> &Recording {
        self.inner.as_ref().unwrap_or(&self.root)
    }

    /// The calls that lead to the garden on show, outermost first.
    pub fn stack(&self) -> &[Waypoint] {
        &self.stack
    }

    pub fn garden_name(&self) -> Option<&str> {
        self.root.program().grid_name(self.recording().grid())
    }

    /// The last tick that can be shown.
    pub fn last_tick(&self) -> Tick {
        self.recording().last_tick().unwrap_or(0).min(self.stops_at.unwrap_or(Tick::MAX))
    }

    /// The tick that is on show, or about to be.
    pub fn tick(&self) -> Tick {
        self.wanted.min(self.last_tick())
    }

    /// The tick that was asked for, which the recording may not have reached yet.
    pub(super) fn wanted_tick(&self) -> Tick {
        self.wanted
    }

    /// The main garden's tick, from inside a call too.
    pub fn outermost_tick(&self) -> Tick {
        self.stack.first().map_or(self.tick(), |outermost| outermost.tick)
    }

    pub fn frame(&self) -> Option<&Arc<PlaybackFrame>> {
        self.frame.as_ref()
    }

    /// How far the frame's sprouts are on their way to the next tick.
    pub fn glide(&self) -> f32 {
        let is_behind = self.frame().is_some_and(|frame| frame.moment.tick() < self.tick());
        if is_behind && self.is_playing { 1.0 } else { self.glide.min(1.0) }
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    /// Whether the run is recorded and playback has come to rest on its last tick.
    pub(super) fn has_shown_all(&self) -> bool {
        let is_at_end = self.frame().is_some_and(|frame| frame.moment.tick() == self.last_tick());
        !self.is_recording() && ((is_at_end && !self.is_playing) || self.root.last_tick().is_none())
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        self.recorder.as_ref().map(Job::progress)
    }

    pub(super) fn play(&mut self) {
        self.is_playing = true;
    }

    pub(super) fn pause(&mut self) {
        self.is_playing = false;
    }

    /// Goes to `tick`, and pauses there.
    pub(super) fn seek(&mut self, tick: Tick) {
        self.wanted = tick;
        self.glide = 0.0;
        self.is_playing = false;
        self.played_from = None;
    }

    /// Ends the recording where it stands.
    pub(super) fn stop_recording(&mut self) {
        if let Some(recorder) = &self.recorder {
            recorder.stop();
        }
    }

    /// Shows the garden at the end of `stack`, of which `inner` is the recording.
    pub(super) fn show_call(&mut self, stack: Vec<Waypoint>, inner: Option<Recording>) {
        if stack == self.stack {
            return;
        }
        self.stack = stack;
        self.inner = inner;
        self.epoch = fresh_stamp();
        self.painted = painted_grid(self.recording(), &self.trial);
        self.frame = None;
        self.seeking = None;
    }

    /// Takes in as much of the run as has been recorded.
    pub(super) fn take_recording(&mut self) {
        if let Some(recording) = poll_or_report(&mut self.recorder) {
            self.root = recording;
        }
    }

    /// Moves on by `seconds` at the normal speed, or as far as the next of the `breakpoints`.
    pub(super) fn advance(&mut self, seconds: f32, breakpoints: &[(GridId, Breakpoint)]) -> PlaybackNews {
        let mut news = PlaybackNews::default();
        self.take_frame(&mut news);
        self.play_on(seconds);
        self.ask_for_frame(breakpoints);
        self.take_frame(&mut news);
        news
    }

    fn play_on(&mut self, seconds: f32) {
        // A run that was stopped within its first tick has nothing to play.
        if !self.is_recording() && self.recording().last_tick().is_none() {
            self.pause();
        }
        let tick = self.tick();
        let Some(frame) = self.frame().filter(|frame| self.is_playing && frame.moment.tick() == tick) else { return };
        let most_ticks = (FULL_SPEED / (frame.moment.run.alive() + 16)).max(1) as f32;
        self.glide = (self.glide + seconds * TICKS_A_SECOND).min(most_ticks);
        if self.glide >= 1.0 && tick < self.last_tick() {
            self.wanted = (tick + self.glide as Tick).min(self.last_tick());
            self.played_from = Some(tick);
            self.glide = self.glide.fract();
        } else if self.glide >= 1.0 && (self.inner.is_some() || self.recorder.is_none()) {
            // The last tick has had its time to play out.
            self.seek(tick);
        }
    }

    fn take_frame(&mut self, news: &mut PlaybackNews) {
        let Some(frame) = poll_or_report(&mut self.seeking) else { return };
        if self.is_playing {
            let steps = frame.moment.did.steps.iter().take(MOST_HEARD);
            news.sounds.extend(steps.filter_map(|step| Effect::of_step(step, &self.painted.grid)));
            // A hit counts only while playing, since the user may have gone elsewhere meanwhile.
            if frame.hit.is_some() {
                news.hit.clone_from(&frame.hit);
                self.seek(frame.moment.tick());
            }
        }
        self.frame = Some(frame);
    }

    fn ask_for_frame(&mut self, breakpoints: &[(GridId, Breakpoint)]) {
        let tick = self.tick();
        let is_on_show = self.frame().is_some_and(|frame| frame.moment.tick() == tick);
        if self.recording().last_tick().is_none() || self.seeking.is_some() || is_on_show {
            return;
        }
        let (recording, near, breakpoints) = (self.recording().clone(), self.frame.clone(), breakpoints.to_vec());
        let from = self.played_from.take().filter(|_| !breakpoints.is_empty());
        let job = self.jobs.start(|_| async move {
            let near = near.as_ref().map(|frame| &frame.moment);
            let mut hit = None;
            if let Some(from) = from {
                let search = BreakSearch::new(recording.engine(), breakpoints, true);
                hit = search.find(&recording, &[Waypoint::at(from, None)], tick, near.map(|near| &near.run)).await;
            }
            let tick = hit.iter().flatten().next().map_or(tick, |outermost| outermost.tick);
            Some(Arc::new(PlaybackFrame::of(&recording, recording.seek(tick, near)?, hit)))
        });
        if self.frame().is_none_or(|frame| frame.moment.run.alive() < FEW_SPROUTS) {
            job.wait(Duration::from_millis(2));
        }
        self.seeking = Some(job);
    }
}
