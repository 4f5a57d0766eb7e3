//! Marks hand-ins. Every garden is run again, and no stored score is trusted.

use std::sync::{Arc, OnceLock};

use super::{
    garden::Garden,
    level::{Level, Score},
    limits,
    pack::{HandIn, sized_for},
    probes::{Probes, TellingCase},
    season::{Difficulty, Ending, Plan, Playthrough, Season},
    sim::{FirstFault, Outcome, Trial},
    slices,
    solve::{Effort, Solution},
};

/// One garden may take this many steps, which is about a second.
const MOST_WORK: u64 = 200_000_000;
/// Where the designer's own solution is that slow, a garden may take this many times its steps.
const TIMES_THE_SOLUTION: u64 = 4;

/// How one garden did on its level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub outcome: Outcome,
    pub score: Score,
    /// It is 0 unless the garden wins.
    pub stars: u8,
    pub fault: Option<FirstFault>,
}

/// A level or a thorny variant that gardens are marked on.
pub struct MarkedLevel {
    pub level: Arc<Level>,
    /// A variant has a mark only if it was handed in.
    pub is_variant: bool,
    /// The steps that the stored solution takes. They are counted only if a garden needs more than [`MOST_WORK`].
    work_of_solution: OnceLock<u64>,
}

impl MarkedLevel {
    pub fn new(level: Arc<Level>, is_variant: bool) -> MarkedLevel {
        MarkedLevel { level, is_variant, work_of_solution: OnceLock::new() }
    }

    /// The level's fixed plots with a hand-in's additions laid over them.
    pub fn whole(&self, additions: &Garden) -> Garden {
        let additions = sized_for(additions, &self.level);
        let mut fixed = self.level.fixed.clone();
        if fixed.grid.size() != additions.grid.size() {
            fixed.grid = fixed.grid.reframed(additions.grid.size(), (0, 0));
        }
        fixed.overlaid(&additions)
    }

    fn trial(&self, additions: &Garden) -> Trial {
        Trial::new(self.whole(additions), Some(self.level.clone()))
    }

    fn allowed_work(&self) -> u64 {
        // Judging shares its cases with other threads, so it must not happen while they wait for this cell.
        let of_solution = self.work_of_solution.get().copied().unwrap_or_else(|| {
            let trial = self.trial(&self.level.parts.solution);
            let mut engine = trial.engine();
            let is_won = trial.judge(&mut engine).outcome() == Outcome::Won;
            *self.work_of_solution.get_or_init(|| if is_won { engine.work() } else { 0 })
        });
        (of_solution * TIMES_THE_SOLUTION).min(limits::WORK)
    }

    pub fn mark(&self, additions: &Garden) -> Mark {
        let trial = self.trial(additions);
        let mut verdict = trial.judge(&mut trial.engine().with_budget(MOST_WORK));
        if verdict.outcome() == Outcome::Stopped && self.allowed_work() > MOST_WORK {
            verdict = trial.judge(&mut trial.engine().with_budget(self.allowed_work()));
        }
        let (outcome, score) = (verdict.outcome(), verdict.score());
        let stars = if outcome == Outcome::Won { self.level.stars(score) } else { 0 };
        Mark { outcome, score, stars, fault: verdict.first_fault() }
    }

    /// The probes that tell a loophole from a right answer, unless the level can have no loophole.
    pub async fn probes(&self) -> Option<Probes<'_>> {
        let level = &self.level;
        Solution::checked(level, level.parts.solution.clone(), &Effort::of(0))
            .await
            .filter(|_| !level.parts.cases_are_all)?;
        Some(Probes::of(level)).filter(|probes| !probes.is_empty())
    }

    /// A case that shows a winning garden to be a loophole.
    pub fn loophole(&self, probes: &mut Probes<'_>, additions: &Garden) -> Option<TellingCase> {
        probes.telling_case(&sized_for(additions, &self.level))
    }
}

/// How one plan did in its season.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlanMark {
    pub outcome: Outcome,
    pub stars: u8,
    pub difficulty: Difficulty,
}

/// A season or a thorny variant that plans are marked on.
pub struct MarkedSeason {
    pub season: Arc<Season>,
    pub is_variant: bool,
    /// How many of the pack's levels and their variants come before it.
    pub after: usize,
}

impl MarkedSeason {
    pub fn new(season: Arc<Season>, is_variant: bool, after: usize) -> MarkedSeason {
        MarkedSeason { season, is_variant, after }
    }

    pub fn mark(&self, plan: &Plan) -> PlanMark {
        let playing =
            Playthrough::new(&self.season, plan).map(|playing| Playthrough { work_left: MOST_WORK, ..playing });
        let ending = playing.ok().map(|playing| slices::to_end(playing.ending(plan, &Effort::of(0))));
        PlanMark {
            outcome: ending.map_or(Outcome::Failed, Ending::outcome),
            stars: ending.map_or(0, Ending::stars),
            difficulty: plan.difficulty,
        }
    }
}

/// A hand-in, with a mark for each level that it has a garden for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedHandIn {
    pub hand_in: HandIn,
    /// The marks, in the order of the levels.
    pub marks: Vec<Option<Mark>>,
    /// The marks of its plans, in the order of the seasons.
    pub plan_marks: Vec<Option<PlanMark>>,
}

impl MarkedHandIn {
    pub fn of(hand_in: HandIn, levels: &[MarkedLevel], seasons: &[MarkedSeason]) -> MarkedHandIn {
        let mark = |marked: &MarkedLevel| Some(marked.mark(hand_in.gardens.get(&marked.level.id)?));
        let mark_plan = |marked: &MarkedSeason| Some(marked.mark(hand_in.plans.get(&marked.season.id)?));
        MarkedHandIn {
            marks: levels.iter().map(mark).collect(),
            plan_marks: seasons.iter().map(mark_plan).collect(),
            hand_in,
        }
    }

    /// The ids in the hand-in that no level or season has.
    pub fn unknown_ids(&self, levels: &[MarkedLevel], seasons: &[MarkedSeason]) -> Vec<&str> {
        let has_unknown_garden = self.marks.iter().flatten().count() < self.hand_in.gardens.len();
        let is_unknown = |id: &&String| has_unknown_garden && levels.iter().all(|marked| marked.level.id != **id);
        let plans = self.hand_in.plans.keys().filter(|id| seasons.iter().all(|marked| marked.season.id != **id));
        self.hand_in.gardens.keys().filter(is_unknown).chain(plans).map(String::as_str).collect()
    }

    /// The stars of the whole pack, not counting thorny variants.
    pub fn stars(&self, levels: &[MarkedLevel], seasons: &[MarkedSeason]) -> u32 {
        let of_levels = self.marks.iter().zip(levels).filter(|(_, level)| !level.is_variant);
        let of_seasons = self.plan_marks.iter().zip(seasons).filter(|(_, season)| !season.is_variant);
        let stars = of_levels.filter_map(|(mark, _)| Some(mark.as_ref()?.stars));
        stars.chain(of_seasons.filter_map(|(mark, _)| Some(mark.as_ref()?.stars))).map(u32::from).sum()
    }
}
