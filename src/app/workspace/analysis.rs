//! The solver and the list of problems, kept up in the background while a level is designed.

use std::sync::Arc;

use super::Workspace;
use crate::{
    app::{
        Editor, Job, Jobs,
        derived::Derived,
        job::{Worker, poll_or_report},
    },
    core::{
        document::Variant,
        garden::Garden,
        level::{Level, Score},
        lint::{self, Claims, Problem, SEARCH_WORK},
        slices,
        solve::{Effort, Survey},
    },
};

/// Each round of an endless search may work this many times as long as the one before.
const GROWTH: u64 = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisAction {
    /// Makes these additions the solution, and keeps the old one as a named garden.
    Adopt(Garden),
    /// Adds the case that closes the loophole that the solver has found.
    CloseLoophole,
    /// Searches on all spare cores, until the search is stopped or nothing is left to prove.
    KeepSearching,
    Stop,
}

/// The solver's work on one variant.
#[derive(Default)]
pub struct VariantSearch {
    /// The level lacks what has no bearing on its solutions, so that typing a hint does not start the search again.
    level: Option<Arc<Level>>,
    pub claims: Claims,
    job: Option<Job<Claims>>,
    is_endless: bool,
    /// The claims as the last finished search left them.
    finished: Option<Claims>,
    /// Whether the level has been searched with the solution that it has now, or that search is under way.
    is_current: bool,
    /// The survey for a par and a best score.
    survey: Derived<(Option<Score>, Score), Survey>,
}

#[derive(Default)]
pub struct Analysis {
    /// The editor's stamp that the searches are about.
    stamp: u64,
    plain: VariantSearch,
    thorny: VariantSearch,
    /// How many searches have finished.
    rounds: u64,
    problems: Derived<(u64, u64), Vec<Problem>>,
}

impl VariantSearch {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn has_started(&self) -> bool {
        self.is_running() || self.finished.is_some()
    }

    /// The survey of the level, unless it is still to be made.
    pub fn survey(&self) -> Option<&Survey> {
        self.survey.get().filter(|_| self.survey.job().is_none())
    }

    /// Follows an edit. If only the solution has changed, what is known of the level is kept.
    fn set_level(&mut self, level: Option<Level>) {
        match (level, &self.level) {
            (Some(new), Some(old)) if new == **old => {}
            (Some(new), Some(old)) if new.without_solution() == old.without_solution() => {
                self.level = Some(Arc::new(new));
                self.job = None;
                self.is_current = false;
                for claims in self.finished.iter_mut().chain([&mut self.claims]) {
                    claims.forget_loophole();
                }
            }
            (level, _) => *self = VariantSearch { level: level.map(Arc::new), ..VariantSearch::default() },
        }
    }

    fn start_survey(&mut self, level: &Arc<Level>, jobs: &Jobs) {
        let Some(best) = self.finished.as_ref().and_then(|claims| claims.findings.best.as_ref()) else { return };
        self.survey.restart((level.parts.par, best.score), || {
            let (level, best) = (level.clone(), best.clone());
            jobs.start(|worker| async move { Some(Survey::of(&level, best, &worker.effort()).await) })
        });
    }

    fn start(&mut self, jobs: &Jobs, is_endless: bool) {
        let Some(level) = self.level.clone() else { return };
        self.is_endless = is_endless;
        self.is_current = true;
        self.job = Some(jobs.start(|worker| pursue(self.claims.clone(), level, is_endless, worker)));
    }

    /// Takes in the search's news, and says whether it has just finished.
    fn poll(&mut self) -> bool {
        let was_running = self.is_running();
        if let Some(claims) = poll_or_report(&mut self.job) {
            self.claims = claims;
        }
        let has_finished = was_running && !self.is_running();
        if has_finished {
            self.finished = Some(self.claims.clone());
        }
        has_finished
    }

    pub(super) fn stop(&self) {
        if let Some(job) = &self.job {
            job.stop();
        }
    }
}

/// Runs the solver in rounds of growing effort, or for one round unless `is_endless`. The first round is the one that
/// `check` makes.
async fn pursue(mut claims: Claims, level: Arc<Level>, is_endless: bool, worker: Worker<Claims>) -> Option<Claims> {
    // A pool of its own leaves a core for the window, and the usual pool for the cases.
    let pool = if is_endless { worker.platform.spare_threads() } else { None };
    let mut effort = Effort { in_parallel: pool.is_some(), ..worker.effort().at_most(SEARCH_WORK) };
    let publish = |claims| worker.publish(claims);
    loop {
        let round = claims.pursued(&level, &effort, &publish);
        claims = match &pool {
            Some(pool) => pool.install(|| slices::to_end(round)),
            None => round.await,
        };
        if !is_endless || worker.is_stopped() || claims.are_settled() || effort.work > u64::MAX / GROWTH {
            return Some(claims);
        }
        effort.work *= GROWTH;
    }
}

/// The level without all that has no bearing on its solutions.
fn bare(mut level: Level) -> Level {
    level.parts.brief.clear();
    level.parts.hints.clear();
    level.parts.par = None;
    for case in Arc::make_mut(&mut level.parts.cases) {
        case.name.clear();
    }
    Level { id: String::new(), name: String::new(), chapter: 1, ..level }
}

impl Analysis {
    pub fn search(&self, variant: Variant) -> &VariantSearch {
        match variant {
            Variant::Plain => &self.plain,
            Variant::Thorny => &self.thorny,
        }
    }

    fn search_mut(&mut self, variant: Variant) -> &mut VariantSearch {
        match variant {
            Variant::Plain => &mut self.plain,
            Variant::Thorny => &mut self.thorny,
        }
    }

    /// Takes in the searches' news, and drops the work that an edit has made useless.
    pub(super) fn follow(&mut self, editor: &Editor) {
        let is_edited = std::mem::replace(&mut self.stamp, editor.stamp) != editor.stamp;
        for variant in Variant::ALL {
            let search = self.search_mut(variant);
            if is_edited {
                let level = editor.document().level(variant).filter(|level| !level.parts.cases.is_empty()).map(bare);
                search.set_level(level);
            }
            if search.poll() {
                self.rounds += 1;
            }
        }
    }

    /// Leaves the cores to more urgent work, by ending a check of an earlier state and starting none.
    pub(super) fn hold_back(&mut self, editor: &Editor) {
        self.problems.give_up_on_other_than(|(stamp, _)| *stamp == editor.stamp);
    }

    pub(super) fn start_work(&mut self, editor: &Editor, may_search: bool, jobs: &Jobs) {
        // One search runs at a time, and the variant on show goes first.
        if may_search && !self.plain.is_running() && !self.thorny.is_running() {
            let is_waiting =
                |variant: &Variant| self.search(*variant).level.is_some() && !self.search(*variant).is_current;
            if let Some(next) = [editor.scope().variant].into_iter().chain(Variant::ALL).find(is_waiting) {
                self.search_mut(next).start(jobs, false);
            }
        }
        if let Some(level) = &editor.own_trial.level {
            self.search_mut(editor.scope().variant).start_survey(level, jobs);
        }
        self.problems.restart((editor.stamp, self.rounds), || {
            let (document, plain, thorny) =
                (editor.document().clone(), self.plain.finished.clone(), self.thorny.finished.clone());
            let claims = move |variant, _: &Arc<Level>| match variant {
                Variant::Plain => plain.clone(),
                Variant::Thorny => thorny.clone(),
            };
            jobs.start(|worker| async move { Some(lint::check_with(&document, &worker.effort(), claims).await) })
        });
    }

    pub(super) fn stop_endless_searches(&self) {
        for search in [&self.plain, &self.thorny].into_iter().filter(|search| search.is_endless) {
            search.stop();
        }
    }

    pub(super) fn keep_searching(&mut self, variant: Variant, jobs: &Jobs) {
        self.search_mut(variant).start(jobs, true);
    }
}

impl Workspace {
    /// What `check` would list for the active document. The list may be an edit behind.
    pub fn problems(&self) -> Vec<Problem> {
        let document = &self.active;
        let puzzle = document.editor().document().puzzle();
        let shared_id = puzzle.and_then(|puzzle| self.library.shared_id(&puzzle.id, document.file.path.as_ref()));
        let shared_id = shared_id.map(|kind| Problem::new(kind, None));
        shared_id.into_iter().chain(document.analysis.problems.get().into_iter().flatten().cloned()).collect()
    }
}
