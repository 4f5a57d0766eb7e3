//! The good solutions beside the best one: those that trade plots for ticks, and those that meet par.

use std::sync::{Arc, Mutex, PoisonError};

use super::{
    Effort, Goal, Method, Solution,
    pass::{PassConfig, Rank, Screening},
    set_up::SetUpBudget,
    solve,
    space::SearchSpace,
};
use crate::core::level::Level;

/// The work for each trade-off, and for the list of gardens at par. It takes a few tenths of a second.
const MOST_WORK: u64 = 40_000_000;
const MOST_TRADE_OFFS: usize = 6;
const MOST_AT_PAR: usize = 99;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    /// From the fewest plots on, each solution is the smallest that was found to be faster than the one before.
    pub trade_offs: Vec<Solution>,
    pub at_par: Vec<Solution>,
    /// Whether the search for gardens at par was cut off, so that there may be more.
    pub may_have_more: bool,
}

impl Survey {
    /// `best` is the solution with the fewest plots that is known.
    pub async fn of(level: &Level, best: Solution, effort: &Effort) -> Survey {
        let effort = effort.at_most(MOST_WORK);
        let mut survey = Survey { trade_offs: vec![best], ..Survey::default() };
        while survey.trade_offs.len() < MOST_TRADE_OFFS
            && let Some(ticks) = survey.trade_offs.last().and_then(|last| last.score.ticks.checked_sub(1))
        {
            let mut hurried = level.clone();
            hurried.parts.constraints.max_ticks = Some(ticks);
            let Some(faster) = solve(&Arc::new(hurried), &Goal::Fewest, &effort, &|_| ()).await.best else { break };
            survey.trade_offs.retain(|slower| slower.score.plots < faster.score.plots);
            survey.trade_offs.push(faster);
        }
        survey.list_at_par(level, &effort).await;
        survey
    }

    async fn list_at_par(&mut self, level: &Level, effort: &Effort) {
        let Some(par) = level.parts.par else { return };
        let at_par = Arc::new(level.within(par));
        let listed = Mutex::new(Vec::new());
        let screen = |garden: &Solution| {
            let mut listed = listed.lock().unwrap_or_else(PoisonError::into_inner);
            if !listed.contains(garden) {
                listed.push(garden.clone());
            }
            // Charging all the work ends the pass.
            Screening { is_wanted: false, work: if listed.len() < MOST_AT_PAR { 0 } else { MOST_WORK } }
        };
        self.may_have_more = true;
        if let Ok(space) =
            SearchSpace::new(at_par.clone(), &Goal::Fewest, Method::Clever, &mut SetUpBudget::new(effort)).await
        {
            let passed =
                PassConfig::listing(&space, effort, &screen).pass(Rank::after(par.plots), MOST_WORK, false).await;
            // Of all matches that treat the cases' sprouts alike, the search tries only one.
            let has_tuning = space.possible_pieces().iter().any(|piece| piece.matches > 0);
            self.may_have_more = passed.is_stopped || passed.is_partial || has_tuning;
        }
        self.at_par = listed.into_inner().unwrap_or_else(PoisonError::into_inner);
        if self.at_par.is_empty() {
            let meets_par = |it: &&Solution| it.score.plots <= par.plots && it.score.ticks <= par.ticks;
            self.at_par = self.trade_offs.iter().filter(meets_par).cloned().collect();
        }
        self.at_par.sort_by_key(|garden| garden.score);
    }
}
