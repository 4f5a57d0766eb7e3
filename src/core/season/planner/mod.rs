//! Plays a season by itself. It finds plans, and proves nothing.
//!
//! A [`Strategy`] is a list of things to build, each as soon as it can be paid for, and some moves for particular rounds.
//! The search is simulated annealing: it changes the strategy a little, plays again from the first round that differs,
//! and keeps the change if the season went better, or now and then if it went a little worse.

mod building;
mod changes;
mod strategy;

use rayon::prelude::*;
use strategy::{RoundMoves, Strategy};

use super::{Ending, Move, Plan, Playthrough, RoundReport, SeasonState};
use crate::core::{
    limits,
    slices::{self, pause},
    solve::Effort,
};

/// The search plays with this many leaves more than the season has, so that it can tell a near miss from a rout.
const SPARE_LEAVES: u32 = 25;
/// Each chain tries changes for this much work, which is a few hundredths of a second, before they are compared.
const WORK_OF_A_BATCH: u64 = 2_000_000;
/// The temperature falls from the first of these to the second, over so many tries for each round that is left.
const TEMPERATURES: [f64; 2] = [0.8, 0.03];
const TRIES_A_ROUND: u32 = 250;

/// The moves for the rounds that were still to play, and the stars that they earn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundPlan {
    pub rounds: Vec<Vec<Move>>,
    pub stars: u8,
}

/// One round as a strategy played it.
#[derive(Clone)]
struct PlayedRound {
    before: SeasonState,
    /// The indices of the projects that the round took up. The one at the end of the range had to wait.
    projects: std::ops::Range<usize>,
    /// Those of them that could not be carried out at all.
    passed_over: Vec<usize>,
    moves: Vec<Move>,
    cost_before: f64,
    /// Whether the season would have been lost before this round, but for the spare leaves.
    was_lost: bool,
    /// Whether the round cost a leaf.
    hurt: bool,
}

/// A strategy, and how it did.
#[derive(Clone)]
struct Candidate {
    strategy: Strategy,
    rounds: Vec<PlayedRound>,
    /// How badly the season went, in about the worth of a leaf.
    cost: f64,
    stars: u8,
}

/// One line of the search.
struct Chain {
    dice: fastrand::Rng,
    current: Candidate,
    best: Candidate,
    tries: u32,
    work: u64,
}

impl Candidate {
    fn is_better_than(&self, other: &Candidate) -> bool {
        (self.stars, -self.cost) > (other.stars, -other.cost)
    }

    fn plan(&self) -> Vec<Vec<Move>> {
        self.rounds.iter().map(|round| round.moves.clone()).collect()
    }
}

fn cost_of_round(before: &SeasonState, after: &SeasonState, report: &RoundReport) -> f64 {
    let leaves = f64::from(before.leaves) - f64::from(after.leaves);
    // Pests that come near are a warning of those that will bite in the next wave.
    leaves + report.pressure as f64 / 4000.0 + 0.1 * f64::from(after.floor.blight())
}

/// What the waves that were never reached would cost if no pest were squashed.
fn cost_of_the_rest(state: &SeasonState) -> f64 {
    let season = &state.season;
    let of_wave = |wave| {
        let bites =
            season.swarms.iter().map(|swarm| swarm.count_in(wave) as f64 * (f64::from(swarm.pest.traits().bite) + 0.5));
        5.0 + 0.05 * season.size().cells() as f64 + bites.sum::<f64>()
    };
    (state.waves_done + 1..=season.waves).map(of_wave).sum()
}

/// Plays `strategy` on from `first`, after the rounds that are `kept`. It gives up once the cost is beyond `hopeless`.
fn play_on(
    strategy: Strategy,
    kept: &[PlayedRound],
    first: &PlayedRound,
    hopeless: f64,
    effort: &Effort,
    work: &mut u64,
) -> Option<Candidate> {
    let mut playing = Playthrough { state: first.before.clone(), work_left: limits::WORK };
    let (mut cost, mut is_lost, mut next_project) = (first.cost_before, first.was_lost, first.projects.start);
    let mut rounds = Vec::new();
    let ending = loop {
        let before = playing.state.clone();
        let RoundMoves { moves, waiting, passed_over } = strategy.make_moves(&mut playing.state, next_project);
        let work_before = playing.work_left;
        let report = slices::to_end(playing.finish_round(effort));
        *work += work_before - playing.work_left + 500;
        let after = &playing.state;
        let (cost_before, was_lost) = (cost, is_lost);
        cost += cost_of_round(&before, after, &report);
        is_lost |= report.leaves_after_wave.min(after.leaves) <= SPARE_LEAVES;
        let hurt = report.leaves_after_wave.min(after.leaves) < before.leaves;
        rounds.push(PlayedRound {
            before,
            projects: next_project..waiting,
            passed_over,
            moves,
            cost_before,
            was_lost,
            hurt,
        });
        next_project = waiting;
        match report.ending {
            Some(ending) => break ending,
            None if cost > hopeless => return None,
            None => {}
        }
    };
    let state = &playing.state;
    let (leaves, blight) = (state.leaves.saturating_sub(SPARE_LEAVES), state.floor.blight());
    let goals = state.season.goals();
    let mut stars = 0;
    if matches!(ending, Ending::Won { .. }) {
        cost += goals
            .iter()
            .filter_map(|goal| goal.blight)
            .map(|most| 0.3 * f64::from(blight.saturating_sub(most)))
            .sum::<f64>();
        stars = if is_lost { 0 } else { state.season.stars(leaves, blight) };
    } else {
        cost += 10.0 + cost_of_the_rest(state);
    }
    (cost <= hopeless || stars > 0).then(|| Candidate { strategy, rounds: [kept, &rounds].concat(), cost, stars })
}

impl Chain {
    fn anneal(&mut self, enough_stars: u8, effort: &Effort) {
        let enough = self.work + WORK_OF_A_BATCH;
        while self.work < enough && self.best.stars < enough_stars && !(effort.stop)() {
            self.work += 100;
            self.try_a_change(effort);
        }
    }

    fn try_a_change(&mut self, effort: &Effort) {
        let start = &self.current.rounds[0].before;
        let tries_a_cycle = TRIES_A_ROUND * (start.season.waves - start.waves_done).max(8);
        let Some((strategy, first)) = changes::changed(&self.current.strategy, &self.current.rounds, &mut self.dice)
        else {
            return;
        };
        self.tries += 1;
        let [hot, cold] = TEMPERATURES;
        let temperature = hot * (cold / hot).powf(f64::from(self.tries % tries_a_cycle) / f64::from(tries_a_cycle));
        let acceptable = self.current.cost - temperature * self.dice.f64().max(1e-9).ln();
        let (kept, replayed) = self.current.rounds.split_at(first);
        // A later round may give leaves back, so a little more than the acceptable cost is not hopeless yet.
        let Some(mut candidate) = play_on(strategy, kept, &replayed[0], acceptable + 3.0, effort, &mut self.work)
        else {
            return;
        };
        if candidate.is_better_than(&self.best) {
            self.best = candidate.clone();
        }
        if candidate.cost <= acceptable {
            changes::drop_idle_projects(&mut candidate.strategy, &mut candidate.rounds);
            self.current = candidate;
        }
    }
}

/// Looks for the moves that earn the most stars from `start`, until they earn `enough` or `effort` is used up.
/// With the same effort on one thread, the answer is the same.
pub async fn find_plan(start: &SeasonState, enough: u8, effort: &Effort) -> Option<FoundPlan> {
    let mut before = start.clone();
    before.leaves = before.leaves.saturating_add(SPARE_LEAVES);
    before.room_for_leaves = before.room_for_leaves.saturating_add(SPARE_LEAVES);
    let first = PlayedRound {
        before,
        projects: 0..0,
        passed_over: Vec::new(),
        moves: Vec::new(),
        cost_before: 0.0,
        was_lost: false,
        hurt: false,
    };
    let idle = play_on(Strategy::default(), &[], &first, f64::INFINITY, effort, &mut 0)?;
    let chain = |seed| Chain {
        dice: fastrand::Rng::with_seed(seed),
        current: idle.clone(),
        best: idle.clone(),
        tries: 0,
        work: 0,
    };
    let threads = if effort.in_parallel { rayon::current_num_threads() } else { 1 };
    let mut chains: Vec<Chain> = (0..threads as u64).map(chain).collect();
    let mut best = idle.clone();
    while best.stars < enough && !(effort.stop)() && chains.iter().map(|chain| chain.work).sum::<u64>() < effort.work {
        chains.par_iter_mut().for_each(|chain| chain.anneal(enough, effort));
        for chain in &chains {
            if chain.best.is_better_than(&best) {
                best = chain.best.clone();
            }
        }

        pause().await;
    }
    // The plan is played once more with the season's true leaves, and that alone says what it earns.
    let rounds = best.plan();
    let skipped = vec![Vec::new(); start.round as usize - 1];
    let plan = Plan { difficulty: start.difficulty, rounds: [skipped, rounds.clone()].concat() };
    let playing = Playthrough { state: start.clone(), work_left: limits::WORK };
    let stars = if best.stars > 0 { playing.ending(&plan, &Effort::of(0)).await.stars() } else { 0 };
    (stars > 0).then_some(FoundPlan { rounds, stars })
}
