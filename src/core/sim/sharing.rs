//! Runs a level's cases side by side, on all cores.
//!
//! Each case gets an engine of its own, which can only cost more work than sharing one. So if all of them together
//! keep within the limit, running them in order would have too, with the same results. If they do not, their results
//! are dropped and the caller runs them in order, which is what decides where the limit falls.

use std::{
    ops::ControlFlow,
    sync::{Arc, Mutex, PoisonError},
};

use rayon::prelude::*;

use super::{CaseResult, Engine, NoObserver, Progress, Trial, Watch};

/// Cases that have taken this much work, about a millisecond, are likely to take much more.
pub(super) const WORTH_SHARING: u64 = 300_000;

/// The budget of work and the watch that the parallel cases share.
struct SharedBudget {
    spent: u64,
    budget: u64,
    watch: Option<Watch>,
    is_closed: bool,
}

impl SharedBudget {
    fn spend(&mut self, work: u64, progress: Progress) -> ControlFlow<()> {
        self.spent += work;
        let progress = Progress { work: self.spent, ..progress };
        self.is_closed |=
            self.spent > self.budget || self.watch.as_mut().is_some_and(|watch| watch(progress).is_break());
        if self.is_closed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Engine {
    /// Runs the cases from `first` on in parallel, after `spent` work on those before. Returns `None` if any is
    /// stopped.
    pub(super) fn side_by_side(&mut self, trial: &Trial, first: usize, spent: u64) -> Option<Vec<CaseResult>> {
        let shared = Arc::new(Mutex::new(SharedBudget {
            spent,
            budget: self.budget,
            watch: self.watch.take(),
            is_closed: false,
        }));
        let run_case = |case: usize| {
            let shared = shared.clone();
            let mut paid = 0;
            let mut engine = trial.engine().with_watch(Box::new(move |progress| {
                // The search for a loop's period is not charged, so the reported work can also fall.
                let work = progress.work.saturating_sub(paid);
                paid += work;
                shared.lock().unwrap_or_else(PoisonError::into_inner).spend(work, progress)
            }));
            engine.progress.case = case;
            let mut run = trial.start(case);
            engine.report_progress().and_then(|()| engine.run_to(&mut run, trial.tick_limit, &mut NoObserver)).ok()?;
            let result = engine.conclude(&run, Ok(()));
            engine.report_progress().ok().map(|()| (result, engine.work()))
        };
        let ran: Option<Vec<_>> = (first..trial.cases.len()).into_par_iter().with_max_len(1).map(run_case).collect();
        self.watch = shared.lock().unwrap_or_else(PoisonError::into_inner).watch.take();
        let (results, work): (Vec<_>, Vec<_>) = ran?.into_iter().unzip();
        self.progress.work = spent + work.iter().sum::<u64>();
        Some(results)
    }
}
