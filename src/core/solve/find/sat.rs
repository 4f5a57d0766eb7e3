//! The SAT solver, with the few kinds of constraint that the flow model is made of.

use std::sync::Arc;

pub(super) use batsat::Lit;
use batsat::{Callbacks, ClauseKind, Solver, SolverInterface, SolverOpts, lbool};
use itertools::Itertools;

/// One turn of the solver ends after this many conflicts, so that the caller can pause or give up.
const CONFLICTS_A_TURN: u32 = 200;
/// What one propagation and one added clause cost, in steps of a sprout.
const WORK_OF_A_PROPAGATION: u64 = 16;
const WORK_OF_A_CLAUSE: u64 = 24;

struct TurnLimit {
    conflicts: u32,
    stop: Arc<dyn Fn() -> bool + Send + Sync>,
    is_stopped: bool,
}

impl Callbacks for TurnLimit {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.conflicts += 1;
            self.is_stopped = (self.stop)();
        }
    }

    fn stop(&self) -> bool {
        self.conflicts >= CONFLICTS_A_TURN || self.is_stopped
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SatAnswer {
    Satisfied,
    Unsatisfiable,
    /// The turn ended first. Another turn goes on with all that was learnt.
    Open,
}

pub(super) struct Formula {
    solver: Solver<TurnLimit>,
    /// This literal is always true.
    pub truth: Lit,
    clause: Vec<Lit>,
    clauses_added: u64,
}

impl Formula {
    pub fn new(stop: Arc<dyn Fn() -> bool + Send + Sync>) -> Formula {
        // Remembering only some of the last values keeps the solver from building on stray paths.
        let options = SolverOpts { phase_saving: 1, ..SolverOpts::default() };
        let mut solver = Solver::new(options, TurnLimit { conflicts: 0, stop, is_stopped: false });
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        Formula { solver, truth, clause: Vec::new(), clauses_added: 0 }
    }

    /// The work done so far, which is the same on every machine.
    pub fn work(&self) -> u64 {
        self.solver.num_propagations() * WORK_OF_A_PROPAGATION + self.clauses_added * WORK_OF_A_CLAUSE
    }

    /// A new variable, which the solver tries as false first.
    pub fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// Says that if all `causes` hold, at least one of `effects` does.
    pub fn imply(&mut self, causes: impl IntoIterator<Item = Lit>, effects: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(causes.into_iter().map(|cause| !cause).chain(effects));
        self.solver.add_clause_reuse(&mut self.clause);
        self.clauses_added += 1;
    }

    /// Says that `causes` do not all hold.
    pub fn forbid(&mut self, causes: impl IntoIterator<Item = Lit>) {
        self.imply(causes, []);
    }

    /// A literal that holds just when one of `options` does.
    pub fn any_of(&mut self, options: &[Lit]) -> Lit {
        match options {
            [] => !self.truth,
            [only] => *only,
            _ => {
                let any = self.fresh();
                self.imply([any], options.iter().copied());
                for option in options {
                    self.imply([*option], [any]);
                }
                any
            }
        }
    }

    pub fn at_most_one(&mut self, options: &[Lit]) {
        const GROUP: usize = 5;
        if options.len() <= GROUP + 1 {
            for (a, b) in options.iter().tuple_combinations() {
                self.forbid([*a, *b]);
            }
            return;
        }
        let mut groups = Vec::new();
        for group in options.chunks(GROUP) {
            self.at_most_one(group);
            groups.push(self.any_of(group));
        }
        self.at_most_one(&groups);
    }

    /// Counts how many of `inputs` hold. The result's literal `n` holds just when more than `n` do, up to `length`.
    pub fn counter(&mut self, inputs: &[Lit], length: usize) -> Vec<Lit> {
        if inputs.len() <= 1 {
            return inputs.to_vec();
        }
        let (left, right) = inputs.split_at(inputs.len() / 2);
        let (left, right) = (self.counter(left, length), self.counter(right, length));
        let sum = (0..inputs.len().min(length)).map(|_| self.fresh()).collect_vec();
        let truth = self.truth;
        let at_least = |counter: &[Lit], count: usize| {
            count.checked_sub(1).map_or(truth, |index| counter.get(index).copied().unwrap_or(!truth))
        };
        for (a, b) in (0..=left.len()).cartesian_product(0..=right.len()).filter(|(a, b)| a + b <= sum.len()) {
            self.imply([at_least(&left, a), at_least(&right, b)], [at_least(&sum, a + b)]);
            self.imply([at_least(&sum, a + b + 1)], [at_least(&left, a + 1), at_least(&right, b + 1)]);
        }
        sum
    }

    /// Says that at least `least` and at most `most` of `inputs` hold.
    pub fn between(&mut self, inputs: &[Lit], least: usize, most: usize) {
        match (least, most) {
            (0, _) if most >= inputs.len() => {}
            (0 | 1, 1) => {
                self.at_most_one(inputs);
                if least == 1 {
                    self.imply([], inputs.iter().copied());
                }
            }
            _ => {
                let more_than = self.counter(inputs, most + 1);
                if let Some(index) = least.checked_sub(1) {
                    self.imply([], more_than.get(index).copied());
                }
                if let Some(too_many) = more_than.get(most) {
                    self.forbid([*too_many]);
                }
            }
        }
    }

    /// Searches for one turn, with `assumptions` taken as true.
    pub fn solve_a_while(&mut self, assumptions: &[Lit]) -> SatAnswer {
        self.solver.cb_mut().conflicts = 0;
        match self.solver.solve_limited(assumptions) {
            answer if answer == lbool::TRUE => SatAnswer::Satisfied,
            answer if answer == lbool::FALSE => SatAnswer::Unsatisfiable,
            _ => SatAnswer::Open,
        }
    }

    /// Whether `literal` holds in the model that was just found.
    pub fn holds(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }

    /// Whether `assumption` is part of the reason why there was just no model.
    pub fn is_to_blame(&self, assumption: Lit) -> bool {
        self.solver.unsat_core_contains_var(assumption.var())
    }
}
