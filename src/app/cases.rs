//! Making cases and par from the solution.

use std::sync::Arc;

use super::{Action, App};
use crate::{
    core::{
        edit::{self, Edit, Generator, Refusal},
        level::{Case, Level},
        limits,
    },
    tr,
};

impl App {
    pub(super) fn take_par(&mut self) -> Result<(), Refusal> {
        let level = Level {
            par: self.live.winning_score(&self.design),
            ..self.design.level().ok_or(Refusal::NotALevel)?.clone()
        };
        self.design.apply(&Edit::Rules(Arc::new(level)), tr!("edit-par"), None)
    }

    pub(super) fn generate(&mut self, generator: Generator) {
        let (trial, stamp) = (self.design.trial.clone(), self.design.stamp);
        let base = trial.cases.get(self.case).cloned().unwrap_or_else(|| self.design.draft.own_case());
        self.generating = Some(self.jobs.start(move |worker| {
            let mut engine = trial.engine().with_watch(worker.watch());
            let (cases, left_out) = edit::generate_cases(&mut engine, trial.level.as_ref()?, &base, generator);
            Some(Action::Generated(stamp, cases, left_out))
        }));
    }

    /// A new case takes the place of one with the same inputs.
    pub(super) fn add_cases(&mut self, new: Vec<Case>, left_out: usize) -> Result<(), Refusal> {
        let mut level: Level = self.design.level().ok_or(Refusal::NotALevel)?.clone();
        let (cases, mut made) = (Arc::make_mut(&mut level.cases), 0);
        for case in new {
            match cases.iter().position(|old| old.inputs == case.inputs) {
                Some(same) => cases[same] = case,
                None if cases.len() < limits::CASES => cases.push(case),
                None => continue,
            }
            made += 1;
        }
        self.design.apply(&Edit::Rules(Arc::new(level)), tr!("edit-generate"), None)?;
        self.tell(tr!("notice-generated", made = made, left_out = left_out));
        Ok(())
    }
}
