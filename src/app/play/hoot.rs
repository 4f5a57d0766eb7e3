//! Professor Hoot: the written hints, and then his look at the player's own garden.

use std::sync::Arc;

use crate::{
    app::{
        editor::Editor,
        job::{Job, Jobs, poll_or_report},
    },
    core::{
        fit::Misfit,
        garden::Garden,
        level::Level,
        recording::{Diagnosis, Recorder, Recording},
        sim::{FirstFault, Trial},
        slices::pause,
        solve::{self, Effort, HintStep, StepReason},
    },
};

/// The player seems stuck after so many failed tries, or so many seconds without an edit.
const STUCK_FAILURES: u32 = 2;
const STUCK_SECONDS: f64 = 45.0;

/// What keeps a garden from winning.
#[derive(Debug, PartialEq)]
pub enum Trouble {
    Misfit(Misfit),
    /// The case with this index is lost.
    Lost(usize, Diagnosis),
}

/// What Hoot has found out about one state of the player's garden.
struct Advice {
    stamp: u64,
    trouble: Option<Trouble>,
    /// The garden wins, but could earn more stars.
    misses_a_star: bool,
    /// The solution that Hoot steers the player towards.
    target: Option<Garden>,
    next_step: Option<(HintStep, StepReason)>,
    /// The player's plots as they will be after following `next_step`.
    followed: Option<Garden>,
}

/// How much Hoot gives away. Each time the player asks, he goes one step further.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum HintDetail {
    #[default]
    What,
    Where,
    How,
}

/// What Hoot's speech bubble says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HootMessage<'a> {
    Hello,
    /// One of the level's own hints, by index.
    Hint(usize),
    Thinking,
    What(&'a Trouble),
    Where(&'a HintStep),
    How(&'a HintStep, &'a StepReason),
    /// The garden wins as it is, and Hoot knows nothing better.
    Ready,
    /// Hoot has found no step to suggest.
    Stumped,
    /// Hoot has given all written hints, and the pack lets him say no more.
    OutOfHints,
    /// The garden has changed since Hoot looked at it.
    LookAgain,
}

/// The owl who gives the player hints.
#[derive(Default)]
pub struct Hoot {
    /// How many of the written hints Hoot has given.
    pub given: usize,
    /// The written hint on show.
    shown: Option<usize>,
    is_out_of_hints: bool,
    /// The player has had a garden that wins, so Hoot now steers towards par.
    coaches: bool,
    advice: Option<Advice>,
    detail: HintDetail,
    thinking: Option<Job<Advice>>,
    failures: u32,
    /// The editor's stamp, and the time since which the player has not edited, asked or watched a run.
    quiet: Option<(u64, f64)>,
    /// The time at which the player began to seem stuck.
    pub stirred_at: Option<f64>,
}

/// All that Hoot takes with him to think about.
struct Question {
    stamp: u64,
    trial: Trial,
    own: Garden,
    /// The level with the designer's solution.
    level: Arc<Level>,
    /// The solution aimed at last time.
    known: Option<Garden>,
    aims_for_par: bool,
}

impl Question {
    async fn trouble(&self, fault: FirstFault, effort: &Effort) -> Option<Trouble> {
        let (index, cause) = match fault {
            FirstFault::Misfit(misfit) => return Some(Trouble::Misfit(misfit)),
            FirstFault::Lost(index, cause) => (index, cause),
        };
        let trial = &self.trial;
        let mut recording = Recording::new(trial.program.clone(), trial.start(index));
        for segment in Recorder::new(trial.engine().with_watch(effort.watch()), recording.start(), trial.tick_limit) {
            recording.add(segment);
            pause().await;
        }
        Some(Trouble::Lost(index, recording.diagnose(cause, trial.cases.get(index)?)))
    }

    /// Finds the garden's first fault, and a step towards a solution.
    async fn answer(&self, effort: &Effort) -> Advice {
        let Question { trial, own, level, known, .. } = self;
        let verdict = trial.judge_in_slices(&mut trial.engine().with_watch(effort.watch())).await;
        let trouble = match verdict.first_fault() {
            Some(fault) => self.trouble(fault, effort).await,
            None => None,
        };
        let misses_a_star = trouble.is_none() && level.stars(verdict.score()) < 3;
        let mut target = None;
        if let Some(par) = level.parts.par.filter(|_| misses_a_star || (self.aims_for_par && trouble.is_some())) {
            target = solve::coach(&Arc::new(level.within(par)), own, known.as_ref(), effort).await;
        }
        if target.is_none() && trouble.is_some() {
            target = solve::advise(level, own, known.as_ref(), effort).await;
        }
        let next_step = target.as_ref().and_then(|target| {
            let step = solve::next_hint_step(level, own, target)?;
            let reason = StepReason::of(&step, level, own, target);
            Some((step, reason))
        });
        let followed =
            next_step.as_ref().zip(trial.level.as_ref()).and_then(|((step, _), played)| step.done_in(played));
        Advice { stamp: self.stamp, trouble, misses_a_star, target, next_step, followed }
    }
}

impl Hoot {
    pub fn says(&self, editor: &Editor) -> HootMessage<'_> {
        match (self.shown, &self.advice) {
            (Some(hint), _) => HootMessage::Hint(hint),
            _ if self.is_out_of_hints => HootMessage::OutOfHints,
            _ if self.thinking.is_some() => HootMessage::Thinking,
            (_, None) => HootMessage::Hello,
            (_, Some(advice)) if advice.stamp != editor.stamp => HootMessage::LookAgain,
            (_, Some(Advice { trouble, next_step, .. })) => match (trouble, self.detail, next_step) {
                (None, _, None) => HootMessage::Ready,
                (Some(trouble), HintDetail::What, _) => HootMessage::What(trouble),
                (Some(_), _, None) => HootMessage::Stumped,
                (Some(_), HintDetail::Where, Some((step, _))) => HootMessage::Where(step),
                (_, _, Some((step, reason))) => HootMessage::How(step, reason),
            },
        }
    }

    /// Gives the next written hint, or else advice on the garden. `level` must hold the designer's solution.
    pub(super) fn ask(&mut self, editor: &Editor, level: &Arc<Level>, may_solve: bool, jobs: &Jobs) {
        self.failures = 0;
        self.quiet = None;
        self.stirred_at = None;
        let was_reading = self.shown.take().is_some();
        if self.given < level.parts.hints.len() && !(self.coaches && may_solve) {
            self.shown = Some(self.given);
            self.given += 1;
        } else if !may_solve {
            self.is_out_of_hints = true;
        } else if self.advice.as_ref().is_some_and(|advice| advice.stamp == editor.stamp) {
            self.detail = match self.detail {
                detail if was_reading => detail,
                HintDetail::What => HintDetail::Where,
                HintDetail::Where | HintDetail::How => HintDetail::How,
            };
        } else if self.thinking.is_none() {
            self.detail = HintDetail::What;
            self.think(editor, level, jobs);
        }
    }

    fn think(&mut self, editor: &Editor, level: &Arc<Level>, jobs: &Jobs) {
        let question = Question {
            stamp: editor.stamp,
            trial: editor.trial.clone(),
            own: editor.own_garden().clone(),
            level: level.clone(),
            known: self.advice.as_ref().and_then(|last| last.target.clone()),
            aims_for_par: self.coaches,
        };
        self.thinking = Some(jobs.start(|worker| async move { Some(question.answer(&worker.effort()).await) }));
    }

    /// Thinks of the next step as soon as the player has taken the last one, so that nobody has to ask for each.
    pub(super) fn keep_up(&mut self, editor: &Editor, level: &Arc<Level>, jobs: &Jobs) {
        let Some(advice) = self.advice.as_ref().filter(|advice| advice.stamp != editor.stamp) else { return };
        let is_at_rest = self.thinking.is_none() && editor.tools.drag.is_none();
        if is_at_rest && self.detail == HintDetail::How && advice.followed.as_ref() == Some(editor.own_garden()) {
            self.think(editor, level, jobs);
        }
    }

    pub(in crate::app) fn recall(&mut self, hint: usize) {
        self.shown = Some(hint).filter(|hint| *hint < self.given);
    }

    pub(super) fn see_result(&mut self, is_won: bool) {
        self.failures = if is_won { 0 } else { self.failures + 1 };
        if is_won {
            self.stirred_at = None;
            self.coaches = true;
            self.shown = None;
            // The player may have won another way than the one that Hoot was steering towards.
            if let Some(advice) = &mut self.advice {
                advice.target = None;
            }
        }
    }

    /// Notices a stuck player and takes in new advice. If that advice is about a lost case, returns its index.
    pub(super) fn update(&mut self, stamp: u64, is_watching: bool, now: f64) -> Option<usize> {
        let since = self.quiet.filter(|(seen, _)| *seen == stamp && !is_watching).map_or(now, |(_, since)| since);
        self.quiet = Some((stamp, since));
        let is_stuck = self.failures >= STUCK_FAILURES || now >= since + STUCK_SECONDS;
        self.stirred_at = is_stuck.then(|| self.stirred_at.unwrap_or(now));
        let advice = self.advice.insert(poll_or_report(&mut self.thinking)?);
        if advice.misses_a_star {
            self.coaches = true;
            self.detail = HintDetail::How;
        }
        match advice.trouble {
            Some(Trouble::Lost(case, _)) => Some(case),
            _ => None,
        }
    }

    /// The time at which Hoot will offer help if the player does nothing.
    pub(in crate::app) fn stirs_at(&self) -> Option<f64> {
        self.quiet.filter(|_| self.stirred_at.is_none()).map(|(_, since)| since + STUCK_SECONDS)
    }
}
