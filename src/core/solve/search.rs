//! One depth-first pass over every garden within a limit.
//!
//! A cell is decided only when a sprout is sure to enter it. A sprout that enters an empty cell is lost, and a plot
//! that no sprout enters does nothing, so this misses no solution that matters.

use std::ops::{ControlFlow, Range};

use super::{
    Method,
    bound::{self, LowerBound, PlotsNeeded},
    incremental_run::{IncrementalRun, RunEnding, RunsSoFar},
    look_ahead::{CannotWin, LookAhead, LookAheads},
    partial::PartialGarden,
    pass::{Pass, Rank},
    paths::PathBound,
    space::{BLANK, PieceId, SearchSpace, Spot, SpringChoice, WALL},
};
use crate::core::{
    Tick,
    side::Side,
    sim::MAIN,
    slices::{SLICE_WORK, pause},
};

/// The limit on the search's depth, which keeps it from overflowing a thread's stack.
const MOST_DECISIONS: usize = 1000;
/// The runs that one search keeps to come back to may take this much memory together.
const MOST_KEPT_BYTES: usize = 128 << 20;
/// The work between two checks of the stop flag, which takes about a tenth of a millisecond.
const WORK_BETWEEN_LOOKS: u64 = 1 << 14;
/// The work that one choice counts as, in steps of a sprout.
const WORK_OF_A_CHOICE: u64 = 8;

/// The result of a part of the search. It is `Break` when the search has to stop or pause.
type Flow = ControlFlow<()>;
const GO_ON: Flow = ControlFlow::Continue(());

/// The index of the choice made at each depth.
pub(super) type ChoicePath = Vec<u32>;

/// Whether a search looks for solutions, or only lists routes for threads to share.
enum SearchMode {
    /// Follows this route, and searches all that lies below it. The number is the route's rank among the routes.
    Follow(u32, ChoicePath),
    /// Only lists the routes of this length, and shorter ones that win.
    List(usize, Vec<ChoicePath>),
}

pub(super) struct Search<'a> {
    pass: &'a Pass<'a>,
    space: &'a SearchSpace,
    partial: PartialGarden<'a>,
    look_aheads: LookAheads,
    bound: LowerBound,
    path_bound: PathBound,
    incremental_run: IncrementalRun,
    mode: SearchMode,
    route: ChoicePath,
    least_ticks: Tick,
    choices: u64,
    reported: u64,
    kept_bytes: usize,
    /// The work at which the current slice ends.
    slice_end: u64,
    /// The first choice that the last slice did not try, with the choices that lead to it.
    paused_at: Option<ChoicePath>,
    /// The path from `paused_at`, while the next slice is on its way back down to it.
    resuming: ChoicePath,
}

impl<'a> Search<'a> {
    pub fn new(pass: &'a Pass<'a>) -> Search<'a> {
        let space = pass.space;
        Search {
            pass,
            space,
            partial: PartialGarden::new(space),
            look_aheads: LookAheads::new(space),
            bound: LowerBound::new(space),
            path_bound: PathBound::new(space),
            incremental_run: IncrementalRun::new(space),
            mode: SearchMode::Follow(0, ChoicePath::new()),
            route: ChoicePath::new(),
            least_ticks: 0,
            choices: 0,
            reported: 0,
            kept_bytes: 0,
            slice_end: u64::MAX,
            paused_at: None,
            resuming: ChoicePath::new(),
        }
    }

    /// Makes the whole pass on this thread. To pause, the search backs out to its root, and later finds its place
    /// again.
    pub async fn cover_in_slices(&mut self) {
        loop {
            self.slice_end = self.work() + SLICE_WORK;
            // The result can be ignored, since the pass itself records that it was stopped.
            let _ = self.follow(0, ChoicePath::new());
            let Some(place) = self.paused_at.take() else { return };
            self.resuming = place;
            pause().await;
        }
    }

    pub fn follow(&mut self, number: u32, route: ChoicePath) -> Flow {
        self.mode = SearchMode::Follow(number, route);
        self.open()?;
        self.report()
    }

    /// Lists the routes of `length` choices, and shorter ones that win, in the order that a whole pass takes them.
    pub fn routes(&mut self, length: usize) -> Vec<ChoicePath> {
        self.mode = SearchMode::List(length, Vec::new());
        // The result can be ignored, since the pass itself records that it was stopped.
        let _ = self.open();
        match &mut self.mode {
            SearchMode::List(_, routes) => std::mem::take(routes),
            SearchMode::Follow(..) => Vec::new(),
        }
    }

    fn work(&self) -> u64 {
        let bounding = self.bound.steps + self.path_bound.steps;
        self.choices * WORK_OF_A_CHOICE + self.look_aheads.steps + bounding + 4 * self.incremental_run.work()
    }

    fn report(&mut self) -> Flow {
        let work = self.work();
        self.pass.charge(work - std::mem::replace(&mut self.reported, work))
    }

    fn rank(&self, cost: u32, ticks: Tick) -> Rank {
        let route = if let SearchMode::Follow(number, _) = self.mode { number } else { 0 };
        Rank { cost, ticks, route }
    }

    /// Tries each of `count` choices, or only the one on the route being followed. `make` applies a choice and returns
    /// whether it could, and `then` searches below it.
    fn branch(
        &mut self,
        count: usize,
        make: impl Fn(&mut PartialGarden<'a>, usize) -> bool,
        then: impl Fn(&mut Self) -> Flow,
    ) -> Flow {
        let depth = self.route.len();
        let choices = match &mut self.mode {
            SearchMode::List(length, routes) if *length == depth => {
                routes.push(self.route.clone());
                return GO_ON;
            }
            SearchMode::Follow(_, route) if depth < route.len() => route[depth] as usize..route[depth] as usize + 1,
            _ if depth == MOST_DECISIONS => {
                self.pass.leave_out();
                return GO_ON;
            }
            _ => self.resuming.get(depth).map_or(0, |choice| *choice as usize)..count,
        };
        for choice in choices {
            if self.resuming.len() == depth + 1 {
                self.end_resuming();
            } else if self.resuming.is_empty() && self.work() > self.slice_end {
                self.paused_at = Some([&self.route[..], &[choice as u32]].concat());
                return ControlFlow::Break(());
            }
            self.choices += 1;
            if self.work() - self.reported > WORK_BETWEEN_LOOKS {
                self.report()?;
            }
            if make(&mut self.partial, choice) {
                let waiting = self.look_aheads.waiting.len();
                self.route.push(choice as u32);
                let flow = then(self);
                self.route.pop();
                self.look_aheads.waiting.truncate(waiting);
                self.partial.undo();
                self.incremental_run.follow_undo(&self.partial);
                flow?;
            }
            // A better solution may have cut off the way to where the last slice ended.
            if !self.resuming.is_empty() {
                self.end_resuming();
            }
        }
        GO_ON
    }

    /// The way back down does not count towards the slice, so that each slice gets further than the last.
    fn end_resuming(&mut self) {
        self.resuming.clear();
        self.slice_end = self.work() + SLICE_WORK;
    }

    /// Settles the springs one by one, and then starts the cases.
    fn open(&mut self) -> Flow {
        let space = self.space;
        match space.openings.get(self.route.len()) {
            Some(&SpringChoice::Aim(spot, pieces)) => {
                self.branch(4, |partial, side| partial.aim(spot, Side::nth(side), pieces[side]), Self::open)
            }
            Some(&SpringChoice::Spring(pieces)) => {
                let spots = space.plans[MAIN].spots.clone();
                let put = |partial: &mut PartialGarden<'a>, choice: usize| {
                    let spot = spots.start + choice / 4;
                    let is_blank = partial.tiles[spot] == BLANK;
                    if is_blank {
                        partial.put(spot, pieces[choice % 4]);
                    }
                    is_blank
                };
                self.branch(4 * spots.len(), put, Self::open)
            }
            None => {
                self.look_aheads.waiting.clear();
                if self.pass.method.prunes() {
                    if self.look_aheads.send_from_springs(&self.partial, 0).is_err() {
                        return GO_ON;
                    }
                    self.bound.start(&self.partial);
                    self.bound.steps += space.plans[MAIN].spots.len() as u64 * 8;
                    self.least_ticks = bound::least_ticks(&self.partial);
                    if self.least_ticks > space.level.parts.constraints.tick_limit() {
                        return GO_ON;
                    }
                }
                self.visit(0, &RunsSoFar::default())
            }
        }
    }

    /// Returns the least that a solution below this node can cost, or `None` if the node is not worth searching.
    fn least_cost(&mut self, first: usize) -> Option<u32> {
        let counts = self.partial.counts;
        let pass = self.pass;
        let (spent, free) = if pass.counts_changes { (counts.changes, 0) } else { (counts.plots, counts.loose) };
        let waiting = &self.look_aheads.waiting[first..];
        let need = match pass.most_cost().checked_sub(spent) {
            _ if self.space.level.parts.constraints.max_plots.is_some_and(|most| counts.plots > most) => {
                PlotsNeeded::Hopeless
            }
            None => PlotsNeeded::TooMany,
            Some(room) if pass.method.prunes() => match self.bound.plots(&self.partial, waiting, free, room) {
                PlotsNeeded::Plots(least) if self.space.traits.has_paths_apart => {
                    self.path_bound.plots(&self.partial, &self.look_aheads, first, room).at_least(least)
                }
                need => need,
            },
            Some(_) => PlotsNeeded::Plots(0),
        };
        match need {
            PlotsNeeded::Plots(more) => {
                Some(spent + more).filter(|cost| pass.wants(self.rank(*cost, self.least_ticks)))
            }
            PlotsNeeded::TooMany => {
                pass.cut_short();
                None
            }
            PlotsNeeded::Hopeless => None,
        }
    }

    /// Searches below a node, whose look-aheads are the waiting ones from index `first` on.
    fn visit(&mut self, first: usize, so_far: &RunsSoFar) -> Flow {
        let Some(cost) = self.least_cost(first) else { return GO_ON };
        let look_aheads = first..self.look_aheads.waiting.len();
        match self.look_aheads.waiting[first..].last() {
            None => self.run_cases(cost, so_far),
            Some(&look_ahead) if self.partial.tiles[look_ahead.spot] == BLANK => {
                self.fill(look_ahead, look_aheads, so_far)
            }
            Some(&look_ahead) => self.tune(look_ahead, look_aheads, so_far),
        }
    }

    fn fill(
        &mut self,
        LookAhead { spot, heading, .. }: LookAhead,
        look_aheads: Range<usize>,
        so_far: &RunsSoFar,
    ) -> Flow {
        let space = self.space;
        let offers = &space.plans[space.sites[spot].0].offers[heading as usize];
        let kept = Some(space.kept[spot]).filter(|kept| *kept != WALL && space.piece(*kept).plot.end().is_none());
        // Another sub-garden would take a rabbit hole, a spring and a harvest at least.
        if space.spare.is_some_and(|spare| self.partial.is_counted(spare))
            && self.partial.counts.plots + 3 <= self.pass.most_cost()
        {
            self.pass.leave_out();
        }
        let is_detour =
            self.pass.method.prunes() && space.traits.shuns_detours && self.partial.is_reached_by_detour(spot);
        let put = |partial: &mut PartialGarden<'a>, choice: usize| {
            let piece: Option<PieceId> = choice.checked_sub(1).map_or(kept, |nth| Some(offers[nth]));
            let piece = piece.filter(|id| !(is_detour && space.piece(*id).is_vine));
            let Some(id) = piece.filter(|id| partial.allows(spot, space.piece(*id))) else { return false };
            partial.put(spot, id);
            true
        };
        self.branch(1 + offers.len(), put, |search| search.go_on(spot, look_aheads.clone(), so_far))
    }

    fn tune(
        &mut self,
        LookAhead { spot, value, .. }: LookAhead,
        look_aheads: Range<usize>,
        so_far: &RunsSoFar,
    ) -> Flow {
        let tune = |partial: &mut PartialGarden<'a>, passes: usize| {
            let tuning = partial.tuning_at(spot).and_then(|tuning| tuning.with(value, passes));
            let Some(tuning) = tuning else { return false };
            partial.tune(spot, tuning);
            true
        };
        self.choices += 16;
        self.branch(1 << self.partial.piece_at(spot).matches, tune, |search| {
            search.go_on(spot, look_aheads.clone(), so_far)
        })
    }

    /// Continues the search after a decision on `spot`. The look-aheads that waited there go to the end of the list, so
    /// that one sprout's way is followed to its end first.
    fn go_on(&mut self, spot: Spot, look_aheads: Range<usize>, so_far: &RunsSoFar) -> Flow {
        let first = self.look_aheads.waiting.len();
        if self.pass.method == Method::Plain {
            return self.visit(first, &RunsSoFar::default());
        }
        for index in look_aheads.clone() {
            let look_ahead = self.look_aheads.waiting[index];
            self.look_aheads.waiting.extend((look_ahead.spot != spot).then_some(look_ahead));
        }
        for index in look_aheads {
            let look_ahead = self.look_aheads.waiting[index];
            if look_ahead.spot == spot && self.look_aheads.send(&self.partial, look_ahead, first).is_err() {
                return GO_ON;
            }
        }
        self.visit(first, so_far)
    }

    fn run_cases(&mut self, cost: u32, so_far: &RunsSoFar) -> Flow {
        let mut so_far = so_far.clone();
        let mut patience = WORK_BETWEEN_LOOKS;
        loop {
            let most_ticks = self.pass.most_ticks(cost);
            match self.incremental_run.run(&self.partial, so_far, most_ticks, patience) {
                RunEnding::Lost => return GO_ON,
                RunEnding::Won(ticks) => return self.win(ticks),
                RunEnding::OutOfWork(later) => {
                    so_far = later;
                    patience = (patience * 2).min(WORK_BETWEEN_LOOKS << 6);
                }
                RunEnding::Paused(so_far, sprouts) => {
                    let first = self.look_aheads.waiting.len();
                    return if self.send_all(sprouts, first).is_ok() {
                        self.visit_keeping(first, &so_far)
                    } else {
                        GO_ON
                    };
                }
            }
            self.report()?;
        }
    }

    /// Visits a node for which `runs` have to be kept, unless that would take too much memory.
    fn visit_keeping(&mut self, first: usize, runs: &RunsSoFar) -> Flow {
        let bytes = runs.bytes();
        if self.kept_bytes + bytes > MOST_KEPT_BYTES {
            self.pass.leave_out();
            return GO_ON;
        }
        self.choices += bytes as u64 / 1024;
        self.kept_bytes += bytes;
        let flow = self.visit(first, runs);
        self.kept_bytes -= bytes;
        flow
    }

    fn send_all(&mut self, sprouts: Vec<LookAhead>, first: usize) -> Result<(), CannotWin> {
        /// The most look-aheads of each kind to take. More would slow every node below, and the run finds the rest
        /// later.
        const MOST: usize = 16;
        let (waiting, others): (Vec<_>, Vec<_>) =
            sprouts.into_iter().partition(|it| LookAheads::must_wait(&self.partial, *it));
        if self.pass.method.prunes() {
            others
                .into_iter()
                .take(MOST)
                .try_for_each(|look_ahead| self.look_aheads.send(&self.partial, look_ahead, first))?;
        }
        for look_ahead in &waiting[waiting.len().saturating_sub(MOST)..] {
            self.look_aheads.wait(*look_ahead, first);
        }
        Ok(())
    }

    fn win(&mut self, ticks: Tick) -> Flow {
        let counts = self.partial.counts;
        let rank = self.rank(if self.pass.counts_changes { counts.changes } else { counts.plots }, ticks);
        match &mut self.mode {
            SearchMode::List(_, routes) => routes.push(self.route.clone()),
            SearchMode::Follow(..) if self.pass.wants(rank) => {
                return self.partial.additions().map_or(GO_ON, |additions| self.pass.offer(rank, additions));
            }
            SearchMode::Follow(..) => {}
        }
        GO_ON
    }
}
