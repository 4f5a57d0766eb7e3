//! Professor Hoot: the written hints, and then his look at the player's own garden.

use std::sync::Arc;

use crate::{
    app::{
        editor::Editor,
        job::{Job, Jobs, poll_or_report},
    },
    core::{
        garden::Garden,
        level::Level,
        sim::{FirstFault, Trial},
        solve::{self, Effort, HintStep},
    },
};

/// The player seems stuck after so many failed tries, or so many seconds without an edit.
const STUCK_FAILURES: u32 = 2;
const STUCK_SECONDS: f64 = 45.0;

/// What Hoot has found out about one state of the player's garden.
struct Advice {
    stamp: u64,
    fault: Option<FirstFault>,
    /// The solution that Hoot steers the player towards.
    target: Option<Garden>,
    next_step: Option<HintStep>,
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
    What(&'a FirstFault),
    Where(&'a HintStep),
    How(&'a HintStep),
    /// The garden wins as it is.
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
    advice: Option<Advice>,
    detail: HintDetail,
    thinking: Option<Job<Advice>>,
    failures: u32,
    /// The editor's stamp, and the time since which the player has not edited, asked or watched a run.
    quiet: Option<(u64, f64)>,
    /// The time at which the player began to seem stuck.
    pub stirred_at: Option<f64>,
}

/// Finds the garden's first fault and a step towards a solution. `known` is the solution aimed at last time.
async fn advise(
    trial: &Trial,
    own: &Garden,
    level: &Arc<Level>,
    known: Option<&Garden>,
    stamp: u64,
    effort: &Effort,
) -> Advice {
    let verdict = trial.judge_in_slices(&mut trial.engine().with_watch(effort.watch())).await;
    let fault = verdict.first_fault();
    let target = if fault.is_some() { solve::advise(level, own, known, effort).await } else { None };
    let next_step = target.as_ref().and_then(|target| solve::next_hint_step(level, own, target));
    let followed =
        next_step.as_ref().zip(trial.level.as_ref()).and_then(|(next_step, played)| next_step.done_in(played));
    Advice { stamp, fault, target, next_step, followed }
}

impl Hoot {
    pub fn says(&self, editor: &Editor) -> HootMessage<'_> {
        match (self.shown, &self.advice) {
            (Some(hint), _) => HootMessage::Hint(hint),
            _ if self.is_out_of_hints => HootMessage::OutOfHints,
            _ if self.thinking.is_some() => HootMessage::Thinking,
            (_, None) => HootMessage::Hello,
            (_, Some(advice)) if advice.stamp != editor.stamp => HootMessage::LookAgain,
            (_, Some(Advice { fault, next_step, .. })) => match (fault, self.detail, next_step) {
                (None, ..) => HootMessage::Ready,
                (Some(fault), HintDetail::What, _) => HootMessage::What(fault),
                (_, _, None) => HootMessage::Stumped,
                (_, HintDetail::Where, Some(next_step)) => HootMessage::Where(next_step),
                (_, HintDetail::How, Some(next_step)) => HootMessage::How(next_step),
            },
        }
    }

    /// Gives the next written hint, or else advice on the garden. `level` must hold the designer's solution.
    pub(super) fn ask(&mut self, editor: &Editor, level: &Arc<Level>, may_solve: bool, jobs: &Jobs) {
        self.failures = 0;
        self.quiet = None;
        self.stirred_at = None;
        let was_reading = self.shown.take().is_some();
        if self.given < level.parts.hints.len() {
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
            // A player who followed the last advice exactly keeps the same level of detail.
            let (own, last) = (editor.own_garden().clone(), self.advice.as_ref());
            if last.is_none_or(|last| last.followed.as_ref() != Some(&own)) {
                self.detail = HintDetail::What;
            }
            let known = last.and_then(|last| last.target.clone());
            let (trial, level, stamp) = (editor.trial.clone(), level.clone(), editor.stamp);
            self.thinking = Some(jobs.start(|worker| async move {
                Some(advise(&trial, &own, &level, known.as_ref(), stamp, &worker.effort()).await)
            }));
        }
    }

    pub(in crate::app) fn recall(&mut self, hint: usize) {
        self.shown = Some(hint).filter(|hint| *hint < self.given);
    }

    pub(super) fn see_result(&mut self, is_won: bool) {
        self.failures = if is_won { 0 } else { self.failures + 1 };
        if is_won {
            self.stirred_at = None;
        }
    }

    /// Notices a stuck player and takes in new advice. If that advice is about a lost case, returns its index.
    pub(super) fn update(&mut self, stamp: u64, is_watching: bool, now: f64) -> Option<usize> {
        let since = self.quiet.filter(|(seen, _)| *seen == stamp && !is_watching).map_or(now, |(_, since)| since);
        self.quiet = Some((stamp, since));
        let is_stuck = self.failures >= STUCK_FAILURES || now >= since + STUCK_SECONDS;
        self.stirred_at = is_stuck.then(|| self.stirred_at.unwrap_or(now));
        match self.advice.insert(poll_or_report(&mut self.thinking)?).fault {
            Some(FirstFault::Lost(case, _)) => Some(case),
            _ => None,
        }
    }

    /// The time at which Hoot will offer help if the player does nothing.
    pub(in crate::app) fn stirs_at(&self) -> Option<f64> {
        self.quiet.filter(|_| self.stirred_at.is_none()).map(|(_, since)| since + STUCK_SECONDS)
    }
}
