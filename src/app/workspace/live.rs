//! Runs every case again, in the background, after every edit.

use std::sync::Arc;

use crate::{
    app::{Editor, Job, Jobs, derived::Derived},
    core::{
        level::Score,
        recording::RunStatistics,
        sim::{Outcome, Progress, Trial, Verdict},
    },
};

/// The overlay covers this many steps of a case, which is a tenth of a second.
const OVERLAY_WORK: u64 = 10_000_000;

#[derive(Default)]
pub struct LiveResults {
    judged: Derived<u64, (Trial, Verdict)>,
    statistics: Derived<(u64, usize, Option<String>), RunStatistics>,
}

impl LiveResults {
    pub(super) fn update(&mut self, editor: &Editor, case: usize, with_overlay: bool, jobs: &Jobs) {
        self.judged.restart(editor.stamp, || {
            let trial = editor.trial.clone();
            jobs.start(|worker| async move {
                let verdict = trial.judge_in_slices(&mut trial.engine().with_watch(worker.watch())).await;
                Some((trial, verdict))
            })
        });
        if !with_overlay {
            self.statistics = Derived::default();
            return;
        }
        let grid = editor.scope().grid.clone();
        self.statistics.restart((editor.stamp, case, grid.clone()), || {
            let trial = editor.trial.clone();
            jobs.start(|worker| async move {
                let engine = || trial.engine().with_budget(OVERLAY_WORK).with_watch(worker.watch());
                let run = match grid.and_then(|name| trial.program.grid_id(&name)) {
                    None => trial.start(case),
                    Some(grid) => engine().first_call(trial.start(case), trial.tick_limit, grid).await,
                };
                Some(RunStatistics::of(&mut engine(), run, trial.tick_limit).await)
            })
        });
    }

    /// The latest verdict, and what it is on. It may be an edit behind.
    pub fn judged(&self) -> Option<&(Trial, Verdict)> {
        self.judged.get()
    }

    /// The score of the garden as it is now, if that wins.
    pub fn winning_score(&self, editor: &Editor) -> Option<Score> {
        let (trial, verdict) = self.judged()?;
        (Arc::ptr_eq(&trial.program, &editor.trial.program) && verdict.outcome() == Outcome::Won)
            .then(|| verdict.score())
    }

    /// What passes each cell, for the case and the grid in view.
    pub fn statistics(&self) -> Option<&RunStatistics> {
        self.statistics.get()
    }

    /// How far the cases have come, while they are running.
    pub fn progress(&self) -> Option<Progress> {
        self.judged.job().map(Job::progress)
    }

    pub(super) fn stop(&self) {
        self.judged.stop();
    }
}
