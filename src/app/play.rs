//! A level as a player meets it.

use super::{App, Mode, debug::Debugger, editor::Editor};
use crate::{
    core::{
        document::Document,
        edit::Actor,
        fit::Fit,
        garden::Garden,
        level::{Level, Score},
        sim::{Cause, Outcome},
    },
    text,
};

pub struct Play {
    pub editor: Editor,
    /// The designer's stamp that the level was taken from.
    source: u64,
    /// How many hints were asked for.
    pub hints: usize,
    /// With the player's stamp that it is about.
    tending: Option<(u64, Tending)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tending {
    /// The cases before the one on show are won, in this many ticks at most.
    Running {
        ticks: u32,
    },
    Failed(Cause),
    Won(Score),
}

impl Play {
    pub fn tending(&self) -> Option<Tending> {
        self.tending.filter(|(stamp, _)| *stamp == self.editor.stamp).map(|(_, tending)| tending)
    }

    pub(super) fn set_tending(&mut self, tending: Option<Tending>) {
        self.tending = tending.map(|tending| (self.editor.stamp, tending));
    }
}

/// As much of `attempt` as still has a place in `level`.
fn carried_over(attempt: &Garden, level: &Level) -> Garden {
    let mut grid = attempt.grid.reframed(level.fixed.grid.size(), (0, 0));
    level.fixed.grid.plots().for_each(|(cell, _)| _ = grid.set(cell, None));
    Garden { grid, subgardens: attempt.subgardens.clone() }
}

impl App {
    /// Keeps the player's level in step with the designer's.
    pub(super) fn prepare_play(&mut self) {
        if self.play.as_ref().is_some_and(|play| play.source == self.design.stamp) {
            return;
        }
        let old = self.play.take();
        let Some(level) = self.design.level() else { return };
        let attempt = old.as_ref().and_then(|old| old.editor.level()).filter(|old| old.id == level.id);
        let solution = attempt.map_or(Garden::new(level.fixed.grid.size()), |old| carried_over(&old.solution, level));
        let document = Document::from(Level { solution, ..level.clone() });
        let editor = Editor::new(document, Actor::Player);
        self.play = Some(Play { editor, source: self.design.stamp, hints: 0, tending: None });
    }

    /// Plays the cases in turn, or stops doing so.
    pub(super) fn tend_attempt(&mut self) {
        let Some(play) = &mut self.play else { return };
        if matches!(play.tending(), Some(Tending::Running { .. })) {
            return play.set_tending(None);
        }
        let level = play.editor.level();
        let misfit = level.and_then(|level| Fit::of(play.editor.whole(), level).misfits.first().map(text::misfit));
        match misfit.or_else(|| play.editor.trial.cases.is_empty().then(|| crate::tr!("verdict-no-cases"))) {
            Some(misfit) => self.refuse(misfit),
            None => {
                play.editor.go_to(Vec::new());
                play.set_tending(Some(Tending::Running { ticks: 0 }));
                self.tend_case(0);
            }
        }
    }

    fn tend_case(&mut self, case: usize) {
        let mut debugger = Debugger::new(self.editor(), case, &self.jobs);
        (debugger.is_playing, debugger.stops_at_fault) = (true, true);
        (self.case, self.debugger) = (case, Some(debugger));
    }

    pub(super) fn follow_tending(&mut self) {
        let (Some(play), Some(debugger), Mode::Play) = (&mut self.play, &self.debugger, self.mode) else { return };
        let (Some(Tending::Running { ticks }), Some(result)) = (play.tending(), debugger.result_once_shown()) else {
            return;
        };
        let ticks = ticks.max(result.ticks);
        match result.causes.iter().min_by_key(|cause| !matches!(cause, Cause::Mishap(_))) {
            Some(cause) if result.outcome != Outcome::Won => play.set_tending(Some(Tending::Failed(*cause))),
            _ if self.case + 1 == play.editor.trial.cases.len() => {
                play.set_tending(Some(Tending::Won(Score { plots: play.editor.whole().score(), ticks })));
            }
            _ => {
                play.set_tending(Some(Tending::Running { ticks }));
                self.tend_case(self.case + 1);
            }
        }
    }
}
