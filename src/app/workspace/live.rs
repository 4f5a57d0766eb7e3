//! Runs every case again, in the background, after every edit.

use std::sync::Arc;

use crate::{
    app::{Editor, Job, Jobs, derived::Derived, job::Worker},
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
    /// The verdict on another garden, while one is on show.
    other: Derived<u64, (Trial, Verdict)>,
    named: Derived<u64, Vec<(Trial, Verdict)>>,
    statistics: Derived<(u64, usize, Option<String>), RunStatistics>,
}

async fn judge<T: Send + 'static>(trial: Trial, worker: &Worker<T>) -> (Trial, Verdict) {
    let verdict = trial.judge_in_slices(&mut trial.engine().with_watch(worker.watch())).await;
    (trial, verdict)
}

fn start_judging(trial: &Trial, jobs: &Jobs) -> Job<(Trial, Verdict)> {
    let trial = trial.clone();
    jobs.start(|worker| async move { Some(judge(trial, &worker).await) })
}

impl LiveResults {
    fn judge_named_gardens(&mut self, editor: &Editor, jobs: &Jobs) {
        let gardens = editor.document().named_gardens(editor.scope().variant);
        let Some(level) = editor.own_trial.level.as_ref().filter(|_| !gardens.is_empty()) else {
            self.named = Derived::default();
            return;
        };
        self.named.restart(editor.stamp, || {
            let (gardens, level) = (gardens.to_vec(), level.clone());
            jobs.start(|worker| async move {
                let mut judged = Vec::new();
                for garden in gardens {
                    judged.push(
                        judge(Trial::new(level.fixed.overlaid(&garden.additions), Some(level.clone())), &worker).await,
                    );
                }
                Some(judged)
            })
        });
    }
    pub(super) fn update(&mut self, editor: &Editor, case: usize, with_overlay: bool, jobs: &Jobs) {
        self.judged.restart(editor.stamp, || start_judging(&editor.own_trial, jobs));
        match editor.other_garden() {
            Some(_) => self.other.restart(editor.stamp, || start_judging(&editor.trial, jobs)),
            None => self.other = Derived::default(),
        }
        self.judge_named_gardens(editor, jobs);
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

    /// The latest verdict on the garden on show.
    pub fn judged_on_show(&self, editor: &Editor) -> Option<&(Trial, Verdict)> {
        if editor.other_garden().is_some() { self.other.get() } else { self.judged.get() }
    }

    /// The latest verdict on the named garden with this index.
    pub fn judged_named(&self, index: usize) -> Option<&(Trial, Verdict)> {
        self.named.get()?.get(index)
    }

    /// The latest verdict on the document's own garden, and what it is on. It may be an edit behind.
    pub fn judged(&self) -> Option<&(Trial, Verdict)> {
        self.judged.get()
    }

    /// The score of the garden as it is now, if that wins.
    pub fn winning_score(&self, editor: &Editor) -> Option<Score> {
        let (trial, verdict) = self.judged()?;
        let is_current = Arc::ptr_eq(&trial.program, &editor.own_trial.program);
        (is_current && verdict.outcome() == Outcome::Won).then(|| verdict.score())
    }

    /// What passes each cell, for the case and the grid in view.
    pub fn statistics(&self) -> Option<&RunStatistics> {
        self.statistics.get()
    }

    /// How far the cases have come, while they are running.
    pub fn progress(&self) -> Option<Progress> {
        let own = self.judged.job().or(self.other.job());
        own.map(Job::progress).or(self.named.job().map(Job::progress))
    }

    pub(super) fn stop(&self) {
        self.judged.stop();
        self.other.stop();
        self.named.stop();
    }
}
