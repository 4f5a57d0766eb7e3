//! The solver and the list of problems, kept up in the background while a level is designed.

use std::sync::Arc;

use super::{
    App,
    editor::Editor,
    job::{Derived, Job, Jobs, poll},
};
use crate::{
    board::Ground,
    core::{
        document::Variant,
        edit::{Edit, Refusal},
        level::Level,
        lint::{self, Claims, Kind, Problem, SEARCH_WORK},
        solve::{Effort, Solution},
    },
    tr,
};

const VARIANTS: [Variant; 2] = [Variant::Plain, Variant::Thorny];

#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisAction {
    /// Shows a solution as a ghost, or none.
    Show(Option<Solution>),
    Adopt(Solution),
    /// On all cores, until it is stopped or nothing is left to prove.
    KeepSearching,
    Stop,
}

/// The solver's work on one variant.
#[derive(Default)]
pub struct Search {
    /// Without what has no bearing on its solutions, so that typing a hint does not start it again.
    level: Option<Arc<Level>>,
    pub claims: Claims,
    job: Option<Job<Claims>>,
    keeps_on: bool,
    /// The claims as the last finished search left them.
    finished: Option<Claims>,
}

pub struct Ghost {
    pub solution: Solution,
    /// Of the grid in view.
    pub ground: Option<Ground>,
    seen: (u64, Option<String>),
}

#[derive(Default)]
pub struct Analysis {
    /// The designer's stamp that the searches are about.
    stamp: u64,
    searches: [Search; 2],
    /// How many searches have finished.
    rounds: u64,
    problems: Derived<(u64, u64), Vec<Problem>>,
    pub ghost: Option<Ghost>,
}

impl Search {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn has_started(&self) -> bool {
        self.is_running() || self.finished.is_some()
    }

    /// The first round is the one that `check` makes.
    fn start(&mut self, jobs: &Jobs, keeps_on: bool) {
        let (Some(level), mut claims) = (self.level.clone(), self.claims.clone()) else { return };
        self.keeps_on = keeps_on;
        self.job = Some(jobs.start(move |worker| {
            // A pool of its own leaves a core for the window, and the usual pool for the cases.
            let spare = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
            let pool = keeps_on.then(|| rayon::ThreadPoolBuilder::new().num_threads(spare).build().ok()).flatten();
            let mut effort = Effort { in_parallel: pool.is_some(), ..worker.effort().at_most(SEARCH_WORK) };
            loop {
                let pursue = || claims.clone().pursued(&level, &effort, &|claims| worker.publish(claims));
                claims = pool.as_ref().map_or_else(pursue, |pool| pool.install(pursue));
                if !keeps_on || worker.is_stopped() || claims.are_settled() || effort.work > u64::MAX / 8 {
                    return Some(claims);
                }
                effort.work *= 8;
            }
        }));
    }

    /// Whether it has just finished.
    fn poll(&mut self) -> bool {
        let was_running = self.is_running();
        if let Some(claims) = poll(&mut self.job) {
            self.claims = claims;
        }
        let has_finished = was_running && !self.is_running();
        if has_finished {
            self.finished = Some(self.claims.clone());
        }
        has_finished
    }
}

fn bare(level: Level) -> Level {
    Level {
        id: String::new(),
        name: String::new(),
        chapter: 1,
        brief: String::new(),
        hints: Vec::new(),
        par: None,
        ..level
    }
}

impl Analysis {
    pub fn search(&self, variant: Variant) -> &Search {
        &self.searches[variant as usize]
    }

    /// It starts nothing while it `waits`.
    pub(super) fn update(&mut self, editor: &Editor, searches: bool, waits: bool, jobs: &Jobs) {
        if std::mem::replace(&mut self.stamp, editor.stamp) != editor.stamp {
            for (search, variant) in self.searches.iter_mut().zip(VARIANTS) {
                let level = editor.document().level(variant).filter(|level| !level.cases.is_empty()).map(bare);
                if level.as_ref() != search.level.as_deref() {
                    *search = Search { level: level.map(Arc::new), ..Search::default() };
                }
            }
        }
        self.rounds += self.searches.iter_mut().map(|search| u64::from(search.poll())).sum::<u64>();
        self.follow_ghost(editor);
        if waits {
            return self.problems.give_up_on_other_than(|(stamp, _)| *stamp == editor.stamp);
        }
        // One search at a time, and the variant on show first.
        if searches && !self.searches.iter().any(Search::is_running) {
            let waiting = self
                .searches
                .iter_mut()
                .zip(VARIANTS)
                .filter(|(search, _)| search.level.is_some() && !search.has_started());
            let next = waiting.min_by_key(|(_, variant)| *variant != editor.scope().variant);
            next.into_iter().for_each(|(search, _)| search.start(jobs, false));
        }
        self.problems.restart((editor.stamp, self.rounds), || {
            let (document, claims) =
                (editor.document().clone(), self.searches.each_ref().map(|search| search.finished.clone()));
            jobs.start(move |worker| {
                Some(lint::check_with(&document, &worker.effort(), |variant, _| claims[variant as usize].clone()))
            })
        });
    }

    pub(super) fn stop_endless_searches(&self) {
        self.searches.iter().filter(|search| search.keeps_on).flat_map(|search| &search.job).for_each(Job::stop);
    }

    fn follow_ghost(&mut self, editor: &Editor) {
        self.ghost.take_if(|ghost| ghost.seen.0 != editor.stamp);
        if let Some(ghost) = self.ghost.take_if(|ghost| ghost.seen.1 != editor.scope().grid) {
            self.show(editor, ghost.solution);
        }
    }

    fn show(&mut self, editor: &Editor, solution: Solution) {
        let name = editor.scope().grid.clone();
        let ground = editor.level().and_then(|level| {
            let whole = level.fixed.overlaid(&solution.additions);
            Some(Ground::new(
                whole.grid_named(name.as_deref())?.clone(),
                level.fixed.grid_named(name.as_deref()).cloned(),
            ))
        });
        self.ghost = Some(Ghost { solution, ground, seen: (editor.stamp, name) });
    }
}

impl App {
    /// Of the variant on show.
    pub fn search(&self) -> &Search {
        self.analysis.search(self.design.scope().variant)
    }

    /// What `check` would list. It may be an edit behind.
    pub fn problems(&self) -> Vec<Problem> {
        let id = self.design.document().puzzle.as_ref().map(|puzzle| &puzzle.id);
        let mut others = self.library.files().iter().filter(|file| Some(&file.path) != self.files.path.as_ref());
        let twin = id.and_then(|id| Some((id, others.find(|file| file.id.as_ref() == Some(id))?.path.file_name()?)));
        let twice =
            twin.map(|(id, file)| Problem::new(Kind::IdTwice(id.clone(), file.to_string_lossy().into_owned()), None));
        twice.into_iter().chain(self.analysis.problems.get().into_iter().flatten().cloned()).collect()
    }

    pub(super) fn analysis_action(&mut self, action: AnalysisAction) -> Result<(), Refusal> {
        let search = &mut self.analysis.searches[self.design.scope().variant as usize];
        match action {
            AnalysisAction::Show(None) => self.analysis.ghost = None,
            AnalysisAction::Show(Some(solution)) => self.analysis.show(&self.design, solution),
            AnalysisAction::Adopt(solution) => {
                self.design.apply(&Edit::SetSolution(solution.additions), tr!("edit-adopt"), None)?
            }
            AnalysisAction::KeepSearching => search.start(&self.jobs, true),
            AnalysisAction::Stop => search.job.iter().for_each(Job::stop),
        }
        Ok(())
    }
}
