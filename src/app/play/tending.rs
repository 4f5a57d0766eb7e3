//! Tend: the cases played in turn, up to the first fault or the win.

use super::Play;
use crate::{
    app::{
        App, Command, Mode,
        debug::{DebugAction, Debugger},
    },
    core::{
        level::Score,
        progress::Change,
        sim::{Cause, Outcome},
        solve::Solution,
    },
    sound::Effect,
    tr,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tending {
    /// The cases before the one on show are won, in this many ticks at most.
    Running {
        ticks: u32,
        is_paused: bool,
    },
    Failed(Cause),
    /// With the time of the win.
    Won(Score, f64),
    /// The sandbox's run is over.
    Ended,
}

impl Play {
    /// An edit ends it.
    pub fn tending(&self) -> Option<Tending> {
        self.tending.filter(|(stamp, _)| *stamp == self.editor.stamp).map(|(_, tending)| tending)
    }

    fn set_tending(&mut self, tending: Tending) {
        self.tending = Some((self.editor.stamp, tending));
    }
}

impl App {
    pub fn tending(&self) -> Option<Tending> {
        self.play()?.tending()
    }

    pub(in crate::app) fn stop_tending(&mut self) {
        self.play_mut().into_iter().for_each(|play| play.tending = None);
    }

    /// `command` is Tend, Pause or StepOn.
    pub(in crate::app) fn tend_attempt(&mut self, command: Command) {
        let Some(Tending::Running { ticks, is_paused }) = self.tending() else {
            return self.start_tending(command != Command::Tend);
        };
        if command == Command::Tend {
            return self.stop_tending();
        }
        let is_paused = command == Command::StepOn || !is_paused;
        self.play_mut().into_iter().for_each(|play| play.set_tending(Tending::Running { ticks, is_paused }));
        if command == Command::StepOn {
            self.debug_action(DebugAction::Command(Command::Step { forwards: true }));
        }
        self.debugger.iter_mut().for_each(|debugger| debugger.is_playing = !is_paused);
    }

    fn start_tending(&mut self, is_paused: bool) {
        let Some(play) = self.play_mut() else { return };
        let editor = &mut play.editor;
        if let Some(why) =
            editor.first_misfit().or_else(|| editor.trial.cases.is_empty().then(|| tr!("verdict-no-cases")))
        {
            return self.refuse(why);
        }
        editor.go_to(Vec::new());
        play.set_tending(Tending::Running { ticks: 0, is_paused });
        self.tend_case(0, is_paused);
    }

    fn tend_case(&mut self, case: usize, is_paused: bool) {
        let mut debugger = Debugger::new(self.editor(), case, &self.jobs);
        (debugger.is_playing, debugger.stops_at_fault) = (!is_paused, self.editor().level().is_some());
        (self.case, self.debugger) = (case, Some(debugger));
    }

    pub(in crate::app) fn follow_tending(&mut self) {
        let (Some(Tending::Running { ticks, is_paused }), Mode::Play) = (self.tending(), self.mode) else { return };
        let Some(result) = self.debugger.as_ref().and_then(Debugger::result_once_shown) else { return };
        let (ticks, editor) = (ticks.max(result.ticks), self.editor());
        let next = match result.first_fault().filter(|_| result.outcome != Outcome::Won) {
            _ if editor.level().is_none() => Tending::Ended,
            Some(cause) => Tending::Failed(cause),
            None if self.case + 1 < editor.trial.cases.len() => Tending::Running { ticks, is_paused },
            None => Tending::Won(Score { plots: editor.whole().score(), ticks }, self.now),
        };
        let Some(play) = self.play_mut() else { return };
        play.set_tending(next);
        match next {
            Tending::Running { .. } => self.tend_case(self.case + 1, is_paused),
            Tending::Failed(_) => play.hoot.see_result(false),
            Tending::Won(score, _) => self.win(score),
            Tending::Ended => {}
        }
    }

    fn win(&mut self, score: Score) {
        let Some(play) = self.play_mut() else { return };
        play.hoot.see_result(true);
        let (Some(level), id, additions) = (play.level.clone(), play.record_id(), play.editor.own_garden().clone())
        else {
            return;
        };
        self.sounds.extend((0..level.stars(score)).map(Effect::Star));
        if let Some(id) = id {
            self.keeper.change(&id, Change::Win(level, Solution { additions, score }));
        }
    }
}
