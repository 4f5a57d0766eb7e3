//! An attempt, which the player starts with Run: the cases played in turn, up to the first fault or the win.

use super::Play;
use crate::{
    app::{Jobs, Playback, derived::Derived},
    board::Reel,
    core::{
        Tick,
        level::Score,
        recording::Diagnosis,
        sim::{CaseResult, Cause, Outcome},
        solve::Solution,
    },
    sound::Effect,
    tr,
};

/// Each case plays faster than the one before, up to this many times the speed of the first.
const MOST_HASTE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttemptState {
    /// The attempt is under way, and the cases before the one on show are won.
    Running {
        is_paused: bool,
    },
    Failed(Cause),
    /// The garden won with this score, at this time on the platform's clock.
    Won(Score, f64),
    /// The sandbox's run is over.
    Ended,
}

pub(super) struct Attempt {
    state: AttemptState,
    playback: Playback,
    /// The results of the cases that have been played and won.
    results: Vec<CaseResult>,
    /// The last tick worth watching and the fault there, once the case on show is recorded.
    ending: Option<(Tick, Option<Cause>)>,
    /// Where a lost attempt went wrong.
    diagnosis: Derived<(), Diagnosis>,
    /// The last case of a won attempt, which goes on running beside the card.
    encore: Derived<(), Reel>,
}

impl Attempt {
    /// Keeps a player from having to watch on after the first fault, or for more than two laps of a loop.
    fn limit_playback(&mut self) {
        let root = self.playback.root();
        if self.ending.is_none() {
            self.ending = root.ending_to_show();
        }
        self.playback.stops_at = self.ending.map(|(tick, _)| tick).or_else(|| root.fault_near(0, true));
    }

    /// Works out what there is to show once the attempt is over. A loss winds back to the moment that it went wrong.
    fn look_back(&mut self, jobs: &Jobs) {
        let playback = &self.playback;
        match self.state {
            AttemptState::Failed(cause) if self.diagnosis.get().is_none() => {
                self.diagnosis.restart((), || {
                    let recording = playback.root().clone();
                    let case = playback.trial.cases.get(playback.case()).cloned().unwrap_or_default();
                    jobs.run(move |_| recording.diagnose(cause, &case))
                });
                if let Some(tick) = self.diagnosis.get().and_then(|diagnosis| diagnosis.tick) {
                    self.playback.seek(tick);
                }
            }
            AttemptState::Won(..) => self.encore.restart((), || {
                let recording = playback.root().clone();
                jobs.run(move |_| Reel::of(&recording))
            }),
            AttemptState::Failed(_) | AttemptState::Running { .. } | AttemptState::Ended => {}
        }
    }
}

impl Play {
    /// Returns the attempt, unless the garden has been edited or another case picked since it began.
    fn current_attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|attempt| attempt.playback.subject == (self.editor().stamp, self.session.case))
    }

    pub fn attempt_state(&self) -> Option<AttemptState> {
        Some(self.current_attempt()?.state)
    }

    pub fn playback(&self) -> Option<&Playback> {
        Some(&self.current_attempt()?.playback)
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.current_attempt()?.diagnosis.get()
    }

    pub fn encore(&self) -> Option<&Reel> {
        self.current_attempt()?.encore.get()
    }

    fn is_running(&self) -> bool {
        matches!(self.attempt_state(), Some(AttemptState::Running { .. }))
    }

    pub(in crate::app) fn end_attempt(&mut self) {
        self.attempt = None;
    }

    /// Ends the attempt, and hands its run to the debugger as it stands.
    pub(in crate::app) fn debug_attempt(&mut self) {
        let is_current = self.current_attempt().is_some();
        if let Some(Attempt { mut playback, .. }) = self.attempt.take().filter(|_| is_current) {
            playback.seek(playback.tick());
            playback.stops_at = None;
            self.session.debug_playback(playback);
        }
    }

    /// Ends the running attempt, or else starts one. An error says what the player must fix first.
    pub(in crate::app) fn start_or_end_attempt(&mut self, jobs: &Jobs) -> Result<(), String> {
        if self.is_running() {
            self.end_attempt();
            return Ok(());
        }
        self.start_attempt(false, jobs)
    }

    /// Goes on by one tick and pauses, or starts an attempt that is paused on its first tick.
    pub(in crate::app) fn step_attempt(&mut self, jobs: &Jobs) -> Result<(), String> {
        let is_running = self.is_running();
        let Some(Attempt { state, playback, .. }) = self.attempt.as_mut().filter(|_| is_running) else {
            return self.start_attempt(true, jobs);
        };
        *state = AttemptState::Running { is_paused: true };
        playback.seek((playback.tick() + 1).min(playback.last_tick()));
        Ok(())
    }

    /// Pauses the attempt, or lets it go on. One that is over is replayed from its start.
    pub(in crate::app) fn pause_or_resume_attempt(&mut self) {
        let Some(Attempt { state, playback, .. }) = &mut self.attempt else { return };
        let pauses = match state {
            AttemptState::Running { is_paused } => {
                *is_paused = !*is_paused;
                *is_paused
            }
            _ if playback.is_playing() => true,
            _ => {
                playback.seek(0);
                false
            }
        };
        if pauses { playback.pause() } else { playback.play() }
    }

    pub(in crate::app) fn seek_in_attempt(&mut self, tick: Tick) {
        let Some(Attempt { state, playback, .. }) = &mut self.attempt else { return };
        if let AttemptState::Running { is_paused } = state {
            *is_paused = true;
        }
        playback.seek(tick.min(playback.last_tick()));
    }

    fn start_attempt(&mut self, is_paused: bool, jobs: &Jobs) -> Result<(), String> {
        let editor = &mut self.session.editor;
        if let Some(why) =
            editor.first_misfit().or_else(|| editor.trial.cases.is_empty().then(|| tr!("verdict-no-cases")))
        {
            return Err(why);
        }
        editor.go_to(Vec::new());
        self.play_case_after(Vec::new(), is_paused, jobs);
        Ok(())
    }

    fn play_case_after(&mut self, results: Vec<CaseResult>, is_paused: bool, jobs: &Jobs) {
        self.session.case = results.len();
        let mut playback = Playback::new(self.editor(), self.session.case, jobs);
        if !is_paused {
            playback.play();
        }
        self.attempt = Some(Attempt {
            state: AttemptState::Running { is_paused },
            playback,
            results,
            ending: None,
            diagnosis: Derived::default(),
            encore: Derived::default(),
        });
    }

    pub(super) fn update_attempt(&mut self, seconds: f32, jobs: &Jobs) -> Vec<Effect> {
        if self.current_attempt().is_none() {
            self.end_attempt();
        }
        let Some(attempt) = &mut self.attempt else { return Vec::new() };
        let is_replay = !matches!(attempt.state, AttemptState::Running { .. });
        let haste = if is_replay { 1.0 } else { (self.session.case + 1).min(MOST_HASTE) as f32 };
        attempt.playback.take_recording();
        if self.level.is_some() {
            attempt.limit_playback();
        }
        let mut sounds = attempt.playback.advance(seconds * haste, &[]).sounds;
        if let AttemptState::Running { is_paused } = attempt.state
            && attempt.playback.has_shown_all()
        {
            sounds.extend(self.conclude_case(is_paused, jobs));
        }
        if let Some(attempt) = &mut self.attempt {
            attempt.look_back(jobs);
        }
        sounds
    }

    /// Goes on to the next case or ends the attempt, and gives the sounds of any stars.
    fn conclude_case(&mut self, is_paused: bool, jobs: &Jobs) -> Vec<Effect> {
        let Some(attempt) = &mut self.attempt else { return Vec::new() };
        attempt.state = AttemptState::Ended;
        let (Some(level), Some(result)) = (&self.level, attempt.playback.root().result()) else { return Vec::new() };
        if let Some((_, Some(cause))) = attempt.ending.filter(|_| result.outcome != Outcome::Won) {
            attempt.state = AttemptState::Failed(cause);
            self.hoot.see_result(false);
            return Vec::new();
        }
        let mut results = std::mem::take(&mut attempt.results);
        results.push(result.clone());
        let editor = &self.session.editor;
        if results.len() < editor.trial.cases.len() {
            self.play_case_after(results, is_paused, jobs);
            return Vec::new();
        }
        let verdict = editor.trial.verdict(results);
        if verdict.outcome() != Outcome::Won {
            return Vec::new();
        }
        attempt.state = AttemptState::Won(verdict.score(), jobs.platform().now());
        self.hoot.see_result(true);
        self.new_win = Some(Solution { additions: editor.own_garden().clone(), score: verdict.score() });
        (0..level.stars(verdict.score())).map(Effect::Star).collect()
    }
}
