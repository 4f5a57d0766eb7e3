//! What the threads of one pass share: its limits, and the best solution so far.

use std::{
    ops::ControlFlow,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
};

use super::{Effort, Method, Solution, search::Search, space::SearchSpace};
use crate::core::{Tick, garden::Garden, slices};

/// A pass is split into at least this many routes if it can be, however many threads there are.
const ENOUGH_ROUTES: usize = 256;

/// How good a solution is. The lowest rank is the best, and `route` breaks ties as a single thread would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub cost: u32,
    pub ticks: Tick,
    pub route: u32,
}

impl Rank {
    const MOST_COST: u32 = (1 << 21) - 1;
    const MOST_TICKS: Tick = (1 << 24) - 1;
    const MOST_ROUTES: u32 = (1 << 19) - 1;

    /// Returns a rank that is worse than that of every solution that costs `cost` or less.
    pub fn after(cost: u32) -> Rank {
        Rank { cost, ticks: Rank::MOST_TICKS, route: 0 }
    }

    fn packed(self) -> u64 {
        let (cost, ticks) = (self.cost.min(Rank::MOST_COST), self.ticks.min(Rank::MOST_TICKS));
        u64::from(cost) << 43 | u64::from(ticks) << 19 | u64::from(self.route.min(Rank::MOST_ROUTES))
    }
}

/// Says whether a solution is of the kind that a pass is looking for.
pub(super) type SolutionScreen<'a> = &'a (dyn Fn(&Solution) -> Screening + Sync);

pub(super) struct Screening {
    pub is_wanted: bool,
    /// The work that it took to find out.
    pub work: u64,
}

pub(super) struct Pass<'a> {
    pub space: &'a SearchSpace,
    pub method: Method,
    /// Whether cost is in changes to a garden, and not in plots.
    pub counts_changes: bool,
    /// Whether the first solution is enough.
    takes_any: bool,
    effort: &'a Effort,
    most_work: u64,
    /// The callback for each better solution.
    tell: &'a (dyn Fn(&Solution) + Sync),
    screen: Option<SolutionScreen<'a>>,
    to_beat: AtomicU64,
    best: Mutex<Option<(Rank, Solution)>>,
    work: AtomicU64,
    is_stopped: AtomicBool,
    is_cut_short: AtomicBool,
    is_partial: AtomicBool,
}

/// How a pass went.
pub(super) struct PassResult {
    pub best: Option<(Rank, Solution)>,
    pub work: u64,
    /// Whether the pass ended before it had seen everything within its limit.
    pub is_stopped: bool,
    /// Whether the limit on cost cut off a branch, so that a higher limit could find more.
    pub is_cut_short: bool,
    /// Whether a legal choice was left out.
    pub is_partial: bool,
}

/// The settings of a pass, apart from its limits.
#[derive(Clone, Copy)]
pub(super) struct PassConfig<'a> {
    pub space: &'a SearchSpace,
    pub method: Method,
    pub counts_changes: bool,
    pub takes_any: bool,
    pub effort: &'a Effort,
    pub tell: &'a (dyn Fn(&Solution) + Sync),
    /// Without a screen, every solution counts.
    pub screen: Option<SolutionScreen<'a>>,
}

impl<'a> PassConfig<'a> {
    /// A pass that shows every solution to `screen`, until that wants one.
    pub fn listing(space: &'a SearchSpace, effort: &'a Effort, screen: SolutionScreen<'a>) -> PassConfig<'a> {
        PassConfig {
            space,
            method: Method::Clever,
            counts_changes: false,
            takes_any: true,
            effort,
            tell: &|_| (),
            screen: Some(screen),
        }
    }
    /// Looks for the best solution that ranks before `to_beat`.
    pub async fn pass(self, to_beat: Rank, most_work: u64, in_parallel: bool) -> PassResult {
        let PassConfig { space, method, counts_changes, takes_any, effort, tell, screen } = self;
        let pass = Pass {
            space,
            method,
            counts_changes,
            takes_any,
            effort,
            most_work,
            tell,
            screen,
            to_beat: to_beat.packed().into(),
            best: Mutex::default(),
            work: AtomicU64::default(),
            is_stopped: AtomicBool::default(),
            is_cut_short: AtomicBool::default(),
            is_partial: space.is_partial.into(),
        };
        if in_parallel {
            pass.share_out();
        } else {
            Search::new(&pass).cover_in_slices().await;
        }
        PassResult {
            best: pass.best.into_inner().unwrap_or_else(PoisonError::into_inner),
            work: pass.work.into_inner(),
            is_stopped: pass.is_stopped.into_inner(),
            is_cut_short: pass.is_cut_short.into_inner(),
            is_partial: pass.is_partial.into_inner(),
        }
    }
}

impl Pass<'_> {
    fn share_out(&self) {
        let mut lister = Search::new(self);
        let mut length = 1;
        let mut routes = lister.routes(length);
        while routes.len() < ENOUGH_ROUTES && routes.iter().any(|route| route.len() == length) {
            length += 1;
            routes = lister.routes(length);
        }
        let next = AtomicUsize::new(0);
        rayon::scope(|scope| {
            for _ in 0..rayon::current_num_threads() {
                scope.spawn(|_| {
                    let mut search = Search::new(self);
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                    let _ = (numbers.map_while(|number| Some((number as u32, routes.get(number)?.clone()))))
                        .try_for_each(|(number, route)| search.follow(number, route));
                });
            }
        });
    }

    pub fn most_cost(&self) -> u32 {
        (self.to_beat.load(Relaxed) >> 43) as u32
    }

    /// The most ticks that a solution may take and still be wanted, if it costs at least `cost`.
    pub fn most_ticks(&self, cost: u32) -> Tick {
        let to_beat = self.to_beat.load(Relaxed);
        let limit = self.space.level.parts.constraints.tick_limit();
        let is_tied = u64::from(cost) == to_beat >> 43 && !self.counts_changes;
        if is_tied { limit.min((to_beat >> 19) as Tick & Rank::MOST_TICKS) } else { limit }
    }

    /// Packs `rank` for comparing with `to_beat`. Ticks are ignored when the cost is in changes.
    fn key(&self, rank: Rank) -> u64 {
        if self.counts_changes { Rank { ticks: 0, ..rank } } else { rank }.packed()
    }

    pub fn wants(&self, rank: Rank) -> bool {
        self.key(rank) < self.to_beat.load(Relaxed)
    }

    pub fn cut_short(&self) {
        // Reading first keeps the threads from fighting over the cache line.
        if !self.is_cut_short.load(Relaxed) {
            self.is_cut_short.store(true, Relaxed);
        }
    }

    pub fn leave_out(&self) {
        self.is_partial.store(true, Relaxed);
    }

    pub fn charge(&self, work: u64) -> ControlFlow<()> {
        if self.work.fetch_add(work, Relaxed) + work > self.most_work || (self.effort.stop)() {
            self.is_stopped.store(true, Relaxed);
        }
        if self.is_stopped.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Keeps `additions` as the best solution, if an ordinary run agrees that they win and `rank` is still the best.
    pub fn offer(&self, rank: Rank, additions: Garden) -> ControlFlow<()> {
        let Some(solution) = slices::to_end(Solution::checked(&self.space.level, additions, self.effort)) else {
            return self.charge(0);
        };
        if let Some(Screening { is_wanted: false, work }) = self.screen.map(|screen| screen(&solution)) {
            return self.charge(work);
        }
        let mut best = self.best.lock().unwrap_or_else(PoisonError::into_inner);
        if self.wants(rank) {
            self.to_beat.store(self.key(rank), Relaxed);
            (self.tell)(&solution);
            *best = Some((rank, solution));
            self.is_stopped.fetch_or(self.takes_any, Relaxed);
        }
        self.charge(0)
    }
}
