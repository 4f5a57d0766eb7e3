//! A second run that is shown beside the debugger's own, at the same tick.

use crate::{
    app::{Jobs, Playback, derived::Derived},
    core::{Tick, garden::Garden, recording::first_difference, sim::Trial},
};

/// What the run on show is compared with.
#[derive(Clone, Debug, PartialEq)]
pub enum CompareWith {
    /// The same garden, on the case with this index.
    Case(usize),
    /// Other additions to the level, on the same case.
    Garden { name: String, additions: Box<Garden> },
    /// The garden as it was before its latest edit, on the same case.
    BeforeEdit,
}

pub struct Comparison {
    pub with: CompareWith,
    pub playback: Playback,
    /// The first tick at which the runs differ, if they do.
    parting: Derived<(), Option<Tick>>,
}

/// Starts to look for the first tick at which two cases run differently.
pub(super) fn find_parting(runs: [(Trial, usize); 2], jobs: &Jobs) -> Derived<(), Option<Tick>> {
    let last = runs[0].0.tick_limit.max(runs[1].0.tick_limit);
    let mut parting = Derived::default();
    parting.restart((), || {
        jobs.start(|worker| async move {
            let runs = runs.map(|(trial, case)| (trial.engine().with_watch(worker.watch()), trial.start(case)));
            Some(first_difference(runs, last).await).filter(|_| !worker.is_stopped())
        })
    });
    parting
}

impl Comparison {
    /// Starts the other run. There is none if its case is gone, or if there has been no edit.
    pub(super) fn start(with: CompareWith, own: &Playback, before_edit: Option<&Trial>) -> Option<Comparison> {
        let (trial, case) = match &with {
            CompareWith::Case(case) => (own.trial.clone(), *case),
            CompareWith::Garden { additions, .. } => {
                let level = own.trial.level.clone()?;
                let trial = Trial::new(level.fixed.overlaid(additions), Some(level));
                (Trial { cases: own.trial.cases.clone(), ..trial }, own.case())
            }
            CompareWith::BeforeEdit => (before_edit?.clone(), own.case()),
        };
        trial.cases.get(case)?;
        let parting = find_parting([(own.trial.clone(), own.case()), (trial.clone(), case)], &own.jobs);
        Some(Comparison { with, playback: Playback::of_trial(trial, own.subject.0, case, &own.jobs), parting })
    }

    /// The first tick at which the runs differ, if they do. It is `None` until that is known.
    pub fn parting(&self) -> Option<Option<Tick>> {
        self.parting.get().copied()
    }

    pub(super) fn show_tick(&mut self, tick: Tick) {
        self.parting.poll();
        self.playback.take_recording();
        self.playback.seek(tick);
        self.playback.advance(0.0, &[]);
    }

    pub(super) fn stop(&mut self) {
        self.playback.stop_recording();
        self.parting.stop();
    }
}
