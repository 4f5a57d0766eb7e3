//! An attempt, which the player calls Tend: the cases played in turn, up to the first fault or the win.

use super::Play;
use crate::{
    app::{Jobs, Playback},
    core::{
        Tick,
        level::Score,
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

    pub(in crate::app) fn pause_or_resume_attempt(&mut self) {
        if let Some(Attempt { state: AttemptState::Running { is_paused }, playback, .. }) = &mut self.attempt {
            *is_paused = !*is_paused;
            if *is_paused { playback.pause() } else { playback.play() }
        }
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
        self.attempt = Some(Attempt { state: AttemptState::Running { is_paused }, playback, results, ending: None });
    }

    pub(super) fn update_attempt(&mut self, seconds: f32, jobs: &Jobs) -> Vec<Effect> {
        if self.current_attempt().is_none() {
            self.end_attempt();
        }
        let Some(attempt) = &mut self.attempt else { return Vec::new() };
        let haste = (self.session.case + 1).min(MOST_HASTE) as f32;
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
