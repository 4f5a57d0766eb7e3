//! Runs every case again, in the background, after every edit.

use std::sync::Arc;

use super::{
    editor::Editor,
    job::{Derived, Jobs},
};
use crate::core::{
    level::Score,
    recording::Survey,
    sim::{Outcome, Progress, Trial, Verdict},
};

/// The overlay covers this many steps of a case, which is a tenth of a second.
const SURVEY_WORK: u64 = 10_000_000;

#[derive(Default)]
pub struct Live {
    judged: Derived<u64, (Trial, Verdict)>,
    survey: Derived<(u64, usize, Option<String>), Survey>,
}

impl Live {
    pub(super) fn update(&mut self, editor: &Editor, case: usize, with_survey: bool, jobs: &Jobs) {
        self.judged.restart(editor.stamp, || {
            let trial = editor.trial.clone();
            jobs.start(move |worker| {
                let verdict = trial.judge(&mut trial.engine().with_watch(worker.watch()));
                Some((trial, verdict))
            })
        });
        if !with_survey {
            self.survey = Derived::default();
            return;
        }
        let grid = editor.scope().grid.clone();
        self.survey.restart((editor.stamp, case, grid.clone()), || {
            let trial = editor.trial.clone();
            jobs.start(move |worker| {
                let engine = || trial.engine().with_budget(SURVEY_WORK).with_watch(worker.watch());
                let run = match grid.and_then(|name| trial.program.grid_id(&name)) {
                    None => trial.start(case),
                    Some(grid) => engine().first_call(trial.start(case), trial.tick_limit, grid),
                };
                Some(Survey::of(&mut engine(), run, trial.tick_limit))
            })
        });
    }

    /// The latest verdict, and what it is on. It may be an edit behind.
    pub fn judged(&self) -> Option<&(Trial, Verdict)> {
        self.judged.get()
    }

    /// Of the garden as it is now, if that wins.
    pub fn winning_score(&self, editor: &Editor) -> Option<Score> {
        let (trial, verdict) = self.judged()?;
        (Arc::ptr_eq(&trial.program, &editor.trial.program) && verdict.outcome() == Outcome::Won)
            .then(|| verdict.score())
    }

    /// Of the case and the grid in view.
    pub fn survey(&self) -> Option<&Survey> {
        self.survey.get()
    }

    /// `Some` while the cases are running.
    pub fn progress(&self) -> Option<Progress> {
        self.judged.job().map(|job| job.progress())
    }

    pub(super) fn stop(&self) {
        self.judged.job().inspect(|job| job.stop());
    }
}
