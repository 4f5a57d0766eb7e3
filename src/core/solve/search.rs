//! One depth-first pass over every garden within a limit.
//!
//! A cell is decided only when a sprout is sure to enter it. A sprout that enters an empty cell is lost, and a plot
//! that no sprout enters does nothing, so this misses no solution that matters.

use std::ops::{ControlFlow, Range};

use super::{
    Method,
    bound::{self, Bound, Need},
    field::{BLANK, Field, Opening, PieceId, Spot, WALL},
    pass::{Pass, Rank},
    patch::Patch,
    rehearsal::{Ending, Rehearsal, Stage},
    scout::{Doomed, Scout, Scouts},
};
use crate::core::{Tick, side::Side, sim::MAIN};

/// Deeper searches would overflow a thread's stack.
const MOST_DECISIONS: usize = 1000;
/// Between two looks at the stop flag. It is about a tenth of a millisecond.
const WORK_BETWEEN_LOOKS: u64 = 1 << 14;
/// In steps of a sprout.
const WORK_OF_A_CHOICE: u64 = 8;

/// Breaks when the pass is to end.
type Flow = ControlFlow<()>;
const GO_ON: Flow = ControlFlow::Continue(());

/// The index of the choice made at each depth.
pub(super) type Route = Vec<u32>;

/// What a pass does on reaching some depth.
enum Errand {
    /// It keeps to this route, and searches all that lies below. The number ranks it among the routes.
    Follow(u32, Route),
    /// It only lists the routes of this length, and shorter ones that win.
    List(usize, Vec<Route>),
}

pub(super) struct Search<'a> {
    pass: &'a Pass<'a>,
    field: &'a Field,
    patch: Patch<'a>,
    scouts: Scouts,
    bound: Bound,
    rehearsal: Rehearsal,
    errand: Errand,
    route: Route,
    least_ticks: Tick,
    choices: u64,
    reported: u64,
}

impl<'a> Search<'a> {
    pub fn new(pass: &'a Pass<'a>) -> Search<'a> {
        let field = pass.field;
        Search {
            pass,
            field,
            patch: Patch::new(field),
            scouts: Scouts::new(field),
            bound: Bound::new(field),
            rehearsal: Rehearsal::new(field),
            errand: Errand::Follow(0, Route::new()),
            route: Route::new(),
            least_ticks: 0,
            choices: 0,
            reported: 0,
        }
    }

    pub fn follow(&mut self, number: u32, route: Route) -> Flow {
        self.errand = Errand::Follow(number, route);
        self.open()?;
        self.report()
    }

    /// In the order that a whole pass would take them.
    pub fn routes(&mut self, length: usize) -> Vec<Route> {
        self.errand = Errand::List(length, Vec::new());
        // A pass that is stopped says so itself.
        let _ = self.open();
        match &mut self.errand {
            Errand::List(_, routes) => std::mem::take(routes),
            Errand::Follow(..) => Vec::new(),
        }
    }

    fn work(&self) -> u64 {
        self.choices * WORK_OF_A_CHOICE + self.scouts.steps + self.bound.steps + 4 * self.rehearsal.work()
    }

    fn report(&mut self) -> Flow {
        let work = self.work();
        self.pass.charge(work - std::mem::replace(&mut self.reported, work))
    }

    fn rank(&self, cost: u32, ticks: Tick) -> Rank {
        let route = if let Errand::Follow(number, _) = self.errand { number } else { 0 };
        Rank { cost, ticks, route }
    }

    /// Tries each of `count` choices, or the one that the route to follow names. `make` says whether it made one.
    fn branch(
        &mut self,
        count: usize,
        make: impl Fn(&mut Patch<'a>, usize) -> bool,
        then: impl Fn(&mut Self) -> Flow,
    ) -> Flow {
        let depth = self.route.len();
        let choices = match &mut self.errand {
            Errand::List(length, routes) if *length == depth => {
                routes.push(self.route.clone());
                return GO_ON;
            }
            Errand::Follow(_, route) if depth < route.len() => route[depth] as usize..route[depth] as usize + 1,
            _ if depth == MOST_DECISIONS => {
                self.pass.leave_out();
                return GO_ON;
            }
            _ => 0..count,
        };
        for choice in choices {
            self.choices += 1;
            if self.work() - self.reported > WORK_BETWEEN_LOOKS {
                self.report()?;
            }
            if make(&mut self.patch, choice) {
                let waiting = self.scouts.waiting.len();
                self.route.push(choice as u32);
                let flow = then(self);
                self.route.pop();
                self.scouts.waiting.truncate(waiting);
                self.patch.undo();
                self.rehearsal.follow_undo(&self.patch);
                flow?;
            }
        }
        GO_ON
    }

    /// Settles the springs one by one, and then starts the cases.
    fn open(&mut self) -> Flow {
        let field = self.field;
        match field.openings.get(self.route.len()) {
            Some(&Opening::Aim(spot, pieces)) => {
                self.branch(4, |patch, side| patch.aim(spot, Side::nth(side), pieces[side]), Self::open)
            }
            Some(&Opening::Spring(pieces)) => {
                let spots = field.plans[MAIN].spots.clone();
                let put = |patch: &mut Patch<'a>, choice: usize| {
                    let spot = spots.start + choice / 4;
                    (patch.tiles[spot] == BLANK).then(|| patch.put(spot, pieces[choice % 4])).is_some()
                };
                self.branch(4 * spots.len(), put, Self::open)
            }
            None => {
                self.scouts.waiting.clear();
                if self.pass.method.prunes() {
                    if self.scouts.send_from_springs(&self.patch, 0).is_err() {
                        return GO_ON;
                    }
                    self.bound.start(&self.patch);
                    self.bound.steps += field.plans[MAIN].spots.len() as u64 * 8;
                    self.least_ticks = bound::least_ticks(&self.patch);
                }
                self.visit(0, &Stage::default())
            }
        }
    }

    /// The least that a solution below this node costs, if that is within the limit.
    fn least_cost(&mut self, first: usize) -> Option<u32> {
        let (counts, pass) = (self.patch.counts, self.pass);
        let (spent, free) = if pass.counts_changes { (counts.changes, 0) } else { (counts.plots, counts.loose) };
        let waiting = &self.scouts.waiting[first..];
        let need = match pass.most_cost().checked_sub(spent) {
            _ if self.field.level.constraints.max_plots.is_some_and(|most| counts.plots > most) => Need::Hopeless,
            None => Need::TooMany,
            Some(room) if pass.method.prunes() => self.bound.plots(&self.patch, waiting, free, room),
            Some(_) => Need::Plots(0),
        };
        match need {
            Need::Plots(more) => Some(spent + more).filter(|cost| pass.wants(self.rank(*cost, self.least_ticks))),
            Need::TooMany => {
                pass.cut_short();
                None
            }
            Need::Hopeless => None,
        }
    }

    /// The node's scouts are those from `first` on.
    fn visit(&mut self, first: usize, stage: &Stage) -> Flow {
        let Some(cost) = self.least_cost(first) else { return GO_ON };
        let scouts = first..self.scouts.waiting.len();
        match self.scouts.waiting[first..].last() {
            None => self.rehearse(cost, stage),
            Some(&scout) if self.patch.tiles[scout.spot] == BLANK => self.fill(scout, scouts, stage),
            Some(&scout) => self.tune(scout, scouts, stage),
        }
    }

    fn fill(&mut self, Scout { spot, heading, .. }: Scout, scouts: Range<usize>, stage: &Stage) -> Flow {
        let field = self.field;
        let offers = &field.plans[field.sites[spot].0].offers[heading as usize];
        let kept = Some(field.kept[spot]).filter(|kept| *kept != WALL && field.piece(*kept).plot.end().is_none());
        // Another sub-garden would take a rabbit hole, a spring and a harvest at least.
        if field.spare.is_some_and(|spare| self.patch.is_counted(spare))
            && self.patch.counts.plots + 3 <= self.pass.most_cost()
        {
            self.pass.leave_out();
        }
        let put = |patch: &mut Patch<'a>, choice: usize| {
            let piece: Option<PieceId> = choice.checked_sub(1).map_or(kept, |nth| Some(offers[nth]));
            piece.filter(|id| patch.allows(spot, field.piece(*id))).map(|id| patch.put(spot, id)).is_some()
        };
        self.branch(1 + offers.len(), put, |search| search.go_on(spot, scouts.clone(), stage))
    }

    fn tune(&mut self, Scout { spot, value, .. }: Scout, scouts: Range<usize>, stage: &Stage) -> Flow {
        let tune = |patch: &mut Patch<'a>, passes: usize| {
            let tuning = patch.tuning_at(spot).and_then(|tuning| tuning.with(value, passes));
            tuning.map(|tuning| patch.tune(spot, tuning)).is_some()
        };
        self.choices += 16;
        self.branch(1 << self.patch.piece_at(spot).matches, tune, |search| search.go_on(spot, scouts.clone(), stage))
    }

    /// After a decision on `spot`. The scouts that waited there go last, so that one way is followed to its end.
    fn go_on(&mut self, spot: Spot, scouts: Range<usize>, stage: &Stage) -> Flow {
        let first = self.scouts.waiting.len();
        if self.pass.method == Method::Plain {
            return self.visit(first, &Stage::default());
        }
        for index in scouts.clone() {
            let scout = self.scouts.waiting[index];
            self.scouts.waiting.extend((scout.spot != spot).then_some(scout));
        }
        for index in scouts {
            let scout = self.scouts.waiting[index];
            if scout.spot == spot && self.scouts.send(&self.patch, scout, first).is_err() {
                return GO_ON;
            }
        }
        self.visit(first, stage)
    }

    fn rehearse(&mut self, cost: u32, stage: &Stage) -> Flow {
        let (mut stage, mut patience) = (stage.clone(), WORK_BETWEEN_LOOKS);
        loop {
            let most_ticks = self.pass.most_ticks(cost);
            match self.rehearsal.run(&self.patch, stage, most_ticks, patience) {
                Ending::Lost => return GO_ON,
                Ending::Won(ticks) => return self.win(ticks),
                Ending::Tired(later) => (stage, patience) = (later, (patience * 2).min(WORK_BETWEEN_LOOKS << 6)),
                Ending::Paused(stage, sprouts) => {
                    let first = self.scouts.waiting.len();
                    return if self.send_all(sprouts, first).is_ok() { self.visit(first, &stage) } else { GO_ON };
                }
            }
            self.report()?;
        }
    }

    fn send_all(&mut self, sprouts: Vec<Scout>, first: usize) -> Result<(), Doomed> {
        /// A crowd would make every node below slow, and the run comes back to the rest.
        const MOST: usize = 16;
        let (waiting, others): (Vec<_>, Vec<_>) =
            sprouts.into_iter().partition(|it| Scouts::must_wait(&self.patch, *it));
        if self.pass.method.prunes() {
            others.into_iter().take(MOST).try_for_each(|scout| self.scouts.send(&self.patch, scout, first))?;
        }
        waiting[waiting.len().saturating_sub(MOST)..].iter().for_each(|scout| self.scouts.wait(*scout, first));
        Ok(())
    }

    fn win(&mut self, ticks: Tick) -> Flow {
        let counts = self.patch.counts;
        let rank = self.rank(if self.pass.counts_changes { counts.changes } else { counts.plots }, ticks);
        match &mut self.errand {
            Errand::List(_, routes) => routes.push(self.route.clone()),
            Errand::Follow(..) if self.pass.wants(rank) => {
                return self.patch.additions().map_or(GO_ON, |additions| self.pass.offer(rank, additions));
            }
            Errand::Follow(..) => {}
        }
        GO_ON
    }
}
