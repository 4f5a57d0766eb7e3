//! Finds the place where a lost run first went wrong, which is seldom the place where that shows.

use itertools::Itertools;

use super::{MissedPartner, Recording};
use crate::core::{
    Tick,
    cell::Cell,
    feed::Order,
    grid::Grid,
    level::Case,
    links::Links,
    plot::{Family, PassageOutcome, Plot, Role},
    side::Side,
    sim::{Cause, Mishap, MishapKind, Step, StepAction},
    sprout::{Aspect, Color, Match, Shape, SproutId, Value},
};

/// A sprout is followed back through this many ancestors, for this many steps of each.
const MOST_ANCESTORS: usize = 32;
const MOST_STEPS: usize = 2_000;
/// Only this many of a run's ends are looked at.
const MOST_ENDS: usize = 10_000;

/// Why a case was lost, as a player needs to know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The way of the sprout at fault, from its spring on.
    pub trail: Vec<(Cell, Side)>,
    pub cell: Option<Cell>,
    pub sprout: Option<SproutId>,
    /// The tick at which it went wrong, if there is a single one.
    pub tick: Option<Tick>,
    pub mistake: Mistake,
}

/// A sprout as a sentence can name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Character {
    pub value: Value,
    /// The name of the spring that it or its ancestor came from.
    pub spring: String,
}

/// What happened at the cell of a [`Diagnosis`]. Each `wanted` is what the harvest asked of the sprout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The fault shows where it was made, so the engine's own cause says it all.
    Evident(Cause),
    Wilted(Character),
    /// The sprout was alone at a plot that joins, `ticks` before or after its partner.
    OutOfStep {
        who: Character,
        ticks: Tick,
        is_early: bool,
    },
    /// The sprout beat the one that the harvest wanted by `ticks`, or on a tie by coming in on the first side.
    WonTheRace {
        who: Character,
        ticks: Tick,
    },
    /// The harvest wants the sprout, but only after another.
    OutOfTurn {
        who: Character,
        wanted: Match,
    },
    /// The plot gave the sprout the `aspect` that it has in `now`. It `was_right` if it suited the harvest before.
    Changed {
        who: Character,
        aspect: Aspect,
        now: Value,
        wanted: Match,
        was_right: bool,
    },
    /// The plot sent the sprout to `side`. Nothing is `wanted` of a sprout that belongs in another harvest.
    SentAstray {
        who: Character,
        side: Side,
        wanted: Option<Match>,
    },
    /// The sprout's path joins another here, which leads to the wrong harvest.
    PathsJoin(Character),
    /// Two paths join here, so one harvest gets the sprouts of both and another goes short.
    PathsShareHarvest,
    /// The sprout went straight through the plot and fell off, where the path turns a corner.
    CannotTurn(Character),
    /// The plot gives every sprout the `aspect` that it has in `now`, which this one had already.
    Stamped {
        aspect: Aspect,
        now: Value,
        wanted: Match,
    },
    /// The sprout would suit the harvest after going through `plot` so many more `times`.
    NeedsMore {
        who: Character,
        plot: Plot,
        times: usize,
        wanted: Match,
    },
    LetThrough {
        who: Character,
        wanted: Match,
    },
    /// The harvest gets more sprouts than it wants, and nothing stopped this one.
    NotStopped {
        who: Character,
        wanted: Match,
    },
    NotChanged {
        who: Character,
        wanted: Match,
    },
}

fn ever_wants(order: &Order, value: Value) -> bool {
    order.count > 0 && (0..order.sequence.len().max(1)).any(|turn| order.wanted(turn).holds(value))
}

/// What a sprout with `value` is after it has gone through `plot`.
fn passed_through(plot: &Plot, value: Value) -> Option<Value> {
    match plot.as_passage()?.grow(value, Side::Right) {
        PassageOutcome::Goes(value, _) => Some(value),
        _ => None,
    }
}

/// Whether all sprouts leave `plot` alike in their shape or their colour, whichever `aspect` is.
fn stamps(plot: &Plot, aspect: Aspect) -> bool {
    let samples = Shape::ALL.into_iter().zip(Color::ALL).map(|(shape, color)| Value::new(shape, color, 0));
    let mut pairs = samples.map(|value| passed_through(plot, value)).tuple_windows();
    aspect != Aspect::Count && pairs.all(|(one, next)| one.zip(next).is_some_and(|(a, b)| !aspect.differs(a, b)))
}

/// The evidence on one sprout.
struct Inquiry<'a> {
    recording: &'a Recording,
    grid: &'a Grid,
    case: &'a Case,
    /// The steps of the sprout's ancestors, and then its own.
    life: Vec<Step>,
}

type Finding<'a> = Option<(&'a Step, Mistake)>;

impl Recording {
    /// Traces `cause` back. `case` must be the one that was recorded.
    pub fn diagnose(&self, cause: Cause, case: &Case) -> Diagnosis {
        let grid = self.program.grid(self.grid());
        let mut inquiry = Inquiry { recording: self, grid, case, life: Vec::new() };
        let sighted = cause.sighting().map(|at| at.sprout);
        let misdelivered = match cause {
            Cause::Mishap(Mishap { kind: MishapKind::Surplus { .. }, at }) => {
                inquiry.misdelivered_to(at.place.cell(), at.tick)
            }
            _ => None,
        };
        let sprout = match cause {
            Cause::TooFew { tally, .. } => inquiry.wilted_though_wanted_at(tally.cell).or(sighted),
            _ => misdelivered.or(sighted),
        };
        inquiry.life = sprout.map(|sprout| self.life_of(sprout)).unwrap_or_default();
        let finding = match cause {
            Cause::Mishap(Mishap { kind: MishapKind::Spoiled { wanted }, .. }) => inquiry.why_spoiled(wanted),
            _ if misdelivered.is_some() => inquiry.why_misdelivered(),
            Cause::Mishap(Mishap { kind: MishapKind::Surplus { .. }, .. }) => {
                inquiry.missed_partner().or_else(|| inquiry.paths_share_harvest())
            }
            Cause::Mishap(Mishap { kind: MishapKind::Fell, .. }) => inquiry.missed_corner(),
            Cause::Mishap(Mishap { kind: MishapKind::Wilted { .. }, .. }) | Cause::TooFew { .. } => {
                inquiry.why_wilted()
            }
            _ => None,
        };
        let moves = inquiry.life.iter().filter(|step| step.action.sends_on());
        let trail = moves.map(|step| (step.cell(), step.heading())).unique().collect();
        match finding {
            Some((step, mistake)) => {
                Diagnosis { trail, cell: Some(step.cell()), sprout: Some(step.sprout), tick: Some(step.tick), mistake }
            }
            None => Diagnosis { trail, cell: cause.cell(), sprout, tick: None, mistake: Mistake::Evident(cause) },
        }
    }

    fn last_step_of(&self, sprout: SproutId) -> Option<Step> {
        self.steps_of(sprout).take(MOST_STEPS).last()
    }

    /// The steps of `sprout`, after those of the line of ancestors that it takes after.
    fn life_of(&self, sprout: SproutId) -> Vec<Step> {
        let line = std::iter::successors(self.birth_of(sprout), |birth| {
            let differences = |parent: &&SproutId| {
                let value = self.last_step_of(**parent).map(|end| end.value()).unwrap_or_default();
                Aspect::ALL.into_iter().filter(|aspect| aspect.differs(value, birth.value())).count()
            };
            self.birth_of(*birth.parents.iter().min_by_key(differences)?)
        });
        let line = line.take(MOST_ANCESTORS).collect_vec();
        line.iter().rev().flat_map(|birth| self.steps_of(birth.sprout).take(MOST_STEPS)).collect()
    }
}

impl Inquiry<'_> {
    fn order_at(&self, cell: Cell) -> Option<&Order> {
        let Role::Sink { name, order } = self.grid.get(cell)?.role() else { return None };
        Some(self.case.outputs.get(name).unwrap_or(order))
    }

    fn ends(&self) -> impl Iterator<Item = Step> {
        self.recording.ends(Tick::MAX).take(MOST_ENDS)
    }

    /// Some sprouts are meant to wilt, so the one to tell of is the first that the harvest would have taken.
    fn wilted_though_wanted_at(&self, harvest: Cell) -> Option<SproutId> {
        let order = self.order_at(harvest)?;
        let wilts = self.ends().filter(|end| end.action == StepAction::Wilt && ever_wants(order, end.value()));
        wilts.min_by_key(|end| (end.tick, end.sprout)).map(|end| end.sprout)
    }

    /// The orders of the harvests other than the one at `cell`.
    fn other_orders(&self, cell: Cell) -> impl Iterator<Item = &Order> {
        let harvests = self.recording.result().into_iter().flat_map(|result| &result.harvests);
        harvests.filter(move |tally| tally.cell != cell).filter_map(|tally| self.order_at(tally.cell))
    }

    /// The sprout that is one too many may be a right one, whose place was taken by one that another harvest asks for.
    fn misdelivered_to(&self, harvest: Cell, tick: Tick) -> Option<SproutId> {
        let choosy = self.other_orders(harvest).filter(|order| order.wanted(0) != Match::ANY).collect_vec();
        let came = self.ends().filter(|end| end.cell() == harvest && end.tick <= tick);
        let strays = came.filter(|end| choosy.iter().any(|order| ever_wants(order, end.value())));
        strays.min_by_key(|end| (end.tick, end.sprout)).map(|end| end.sprout)
    }

    fn why_misdelivered(&self) -> Finding<'_> {
        self.sent_astray(None).or_else(|| self.paths_join())
    }

    fn who(&self, step: &Step) -> Character {
        let spring = self.life.first().and_then(|birth| self.grid.get(birth.cell())?.end());
        Character { value: step.value(), spring: spring.map(|(_, name)| name.to_owned()).unwrap_or_default() }
    }

    fn why_wilted(&self) -> Finding<'_> {
        let end = self.life.last().filter(|end| end.action == StepAction::Wilt)?;
        self.missed_partner().or(Some((end, Mistake::Wilted(self.who(end)))))
    }

    fn missed_partner(&self) -> Finding<'_> {
        let missed = self.recording.missed_partner(self.life.last()?.sprout)?;
        let MissedPartner::OutOfStep { cell, tick, own_tick, .. } = missed else { return None };
        let step = self.life.iter().rfind(|step| step.cell() == cell && step.tick == own_tick)?;
        let (who, ticks) = (self.who(step), tick.abs_diff(own_tick));
        Some((step, Mistake::OutOfStep { who, ticks, is_early: own_tick < tick }))
    }

    /// Tries the explanations in turn, from the most particular to the most general.
    fn why_spoiled(&self, wanted: Match) -> Finding<'_> {
        let end = self.life.last()?;
        let aspect = Aspect::at_fault(end.value(), wanted)?;
        let order = self.order_at(end.cell())?;
        let wanted = aspect.of(wanted);
        let who = self.who(end);
        let is_one_of_too_many = self.ends().filter(|other| other.cell() == end.cell()).count() > order.count as usize;
        let belongs_elsewhere = self.other_orders(end.cell()).any(|order| ever_wants(order, end.value()));

        if let Some(finding) = self.won_the_race(wanted) {
            return Some(finding);
        }
        if ever_wants(order, end.value()) {
            return self.missed_partner().or(Some((end, Mistake::OutOfTurn { who, wanted })));
        }
        let elsewhere = belongs_elsewhere.then(|| self.why_misdelivered()).flatten();
        let not_stopped = || {
            self.let_through(wanted)
                .or_else(|| self.paths_share_harvest())
                .or(Some((end, Mistake::NotStopped { who: self.who(end), wanted })))
        };
        elsewhere
            .or_else(|| is_one_of_too_many.then(|| self.missed_partner().or_else(not_stopped)).flatten())
            .or_else(|| self.stamped(aspect, wanted))
            .or_else(|| self.needs_more(aspect, wanted))
            .or_else(|| self.changed(aspect, wanted))
            .or_else(|| self.sent_astray(Some(wanted)))
            .or(Some((end, Mistake::NotChanged { who, wanted })))
    }

    /// Finds a join whose child took after the parent that came first, when the other one was wanted.
    fn won_the_race(&self, wanted: Match) -> Finding<'_> {
        let (graft, birth) = self.life.iter().tuple_windows().filter(|(_, birth)| birth.parents.len() > 1).last()?;
        let arrival = |parent: SproutId| {
            let steps = self.recording.steps_of(parent).take(MOST_STEPS).collect_vec();
            steps.into_iter().rev().take_while(|step| step.cell() == graft.cell()).last()
        };
        let others = birth.parents.iter().filter(|parent| **parent != graft.sprout);
        let loser = others.filter_map(|parent| arrival(*parent)).find(|step| wanted.holds(step.value()))?;
        let own = arrival(graft.sprout).filter(|own| own.value() == birth.value() && !wanted.holds(own.value()))?;
        let step = self.life.iter().find(|step| **step == own)?;
        Some((step, Mistake::WonTheRace { who: self.who(step), ticks: loser.tick.checked_sub(own.tick)? }))
    }

    /// The steps that changed `aspect`, each after the step before it.
    fn changes(&self, aspect: Aspect) -> impl Iterator<Item = (&Step, &Step)> {
        self.life.iter().tuple_windows().filter(move |(before, after)| aspect.differs(before.value(), after.value()))
    }

    fn is_at_stamp(&self, step: &Step, aspect: Aspect) -> bool {
        self.grid.get(step.cell()).is_some_and(|plot| stamps(plot, aspect))
    }

    /// Finds a stamp that had the last word on `aspect`, although it changed nothing on this sprout.
    fn stamped(&self, aspect: Aspect, wanted: Match) -> Finding<'_> {
        let now = self.life.last()?.value();
        let unchanged = self.life.windows(2).rev().take_while(|pair| !aspect.differs(pair[0].value(), now));
        let step = unchanged.map(|pair| &pair[1]).find(|step| self.is_at_stamp(step, aspect))?;
        Some((step, Mistake::Stamped { aspect, now, wanted }))
    }

    /// Finds that the last change was a right one, and that there were too few of its kind.
    fn needs_more(&self, aspect: Aspect, wanted: Match) -> Finding<'_> {
        let end = self.life.last().filter(|_| aspect != Aspect::Count)?;
        // A stamp wipes out what came before it, so only the changes after it can have gone too far.
        let changes = self.changes(aspect).collect_vec();
        let mut since_stamp = changes.iter().rev().take_while(|(_, step)| !self.is_at_stamp(step, aspect));
        if since_stamp.any(|(before, _)| wanted.holds(before.value())) {
            return None;
        }
        let plot = self.grid.get(changes.last()?.1.cell())?;
        let onwards = std::iter::successors(Some(end.value()), |value| passed_through(plot, *value));
        let times = onwards.take(Color::ALL.len().max(Shape::ALL.len())).position(|value| wanted.holds(value))?;
        Some((end, Mistake::NeedsMore { who: self.who(end), plot: plot.clone(), times, wanted }))
    }

    /// Finds the change that undid a right value, or else the last change of the aspect at fault.
    fn changed(&self, aspect: Aspect, wanted: Match) -> Finding<'_> {
        let (before, step) = self.changes(aspect).max_by_key(|(before, _)| wanted.holds(before.value()))?;
        let was_right = wanted.holds(before.value());
        Some((step, Mistake::Changed { who: self.who(before), aspect, now: step.value(), wanted, was_right }))
    }

    fn sent_astray(&self, wanted: Option<Match>) -> Finding<'_> {
        let chooses = |step: &&Step| {
            self.grid
                .get(step.cell())
                .is_some_and(|plot| plot.as_passage().is_some() && plot.ports().gives.iter().count() > 1)
        };
        let step = self.life.iter().rfind(chooses)?;
        Some((step, Mistake::SentAstray { who: self.who(step), side: step.heading(), wanted }))
    }

    fn paths_join(&self) -> Finding<'_> {
        let links = Links::of(self.grid);
        let is_vine = |cell| self.grid.get(cell).is_some_and(|plot| plot.role() == Role::Path);
        let step =
            self.life.iter().find(|step| is_vine(step.cell()) && links.at(step.cell()).enters.iter().count() > 1)?;
        Some((step, Mistake::PathsJoin(self.who(step))))
    }

    fn paths_share_harvest(&self) -> Finding<'_> {
        let own = self.life.last()?.cell();
        let harvests = &self.recording.result()?.harvests;
        let is_one_short = harvests.iter().any(|tally| tally.cell != own && tally.arrived < tally.wanted);
        let (step, _) = self.paths_join().filter(|_| is_one_short)?;
        Some((step, Mistake::PathsShareHarvest))
    }

    /// Finds that the sprout fell off a plot that only goes straight on, while the path goes on beside it.
    fn missed_corner(&self) -> Finding<'_> {
        let end = self.life.last()?;
        self.grid.get(end.cell()).filter(|plot| plot.ports().straight)?;
        let goes_on = |side: Side| {
            let next = end.cell().neighbour(side).and_then(|cell| self.grid.get(cell));
            next.is_some_and(|plot| plot.ports().takes.has(side.opposite()))
        };
        let mut turns = Side::ALL.into_iter().filter(|side| ![*side, side.opposite()].contains(&end.heading()));
        turns.any(goes_on).then(|| (end, Mistake::CannotTurn(self.who(end))))
    }

    fn let_through(&self, wanted: Match) -> Finding<'_> {
        let is_gate = |step: &&Step| {
            self.grid.get(step.cell()).is_some_and(|plot| plot.family() == Family::Filter && plot.ports().straight)
        };
        let step = self.life.iter().rfind(is_gate)?;
        Some((step, Mistake::LetThrough { who: self.who(step), wanted }))
    }
}
