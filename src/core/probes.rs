//! Probes: a level's cases with one sprout changed. On these, the stored solution says what the designer means.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use itertools::Itertools;

use super::{
    Tick,
    feed::{Feed, FeedMode, Order},
    garden::Garden,
    level::{Case, Level},
    plot::Plot,
    sim::{Arrivals, Engine, NoObserver, Outcome, Run, Trial},
    sprout::{Match, Value},
};

/// Of the probes that a level has, only so many are run. Those that change the least come first.
const MOST_PROBES: usize = 512;
/// A case with more sprouts is not shrunk.
const MOST_SHRUNK: usize = 64;
/// One garden may take this many steps on all probes together.
const MOST_STEPS: u64 = 20_000_000;
/// What it costs to start a run, in steps of a sprout.
const WORK_OF_A_RUN: u64 = 100;

type Inputs = IndexMap<String, Feed>;

/// What each harvest got, in order, as far as the level's orders can tell sprouts apart.
type Harvested = Vec<Vec<Match>>;

/// What the level's orders for one harvest look at.
#[derive(Default)]
struct OrderLens {
    names_shape: bool,
    names_color: bool,
    /// The counts at which an order's verdict can change.
    thresholds: BTreeSet<u16>,
    has_sequence: bool,
}

impl OrderLens {
    fn take_in(&mut self, order: &Order) {
        self.has_sequence |= !order.sequence.is_empty();
        for test in order.sequence.iter().chain([&order.expects]) {
            self.names_shape |= test.shape.is_some();
            self.names_color |= test.color.is_some();
            self.thresholds.extend(test.min_count.map(u16::from));
            self.thresholds.extend(test.max_count.map(|most| u16::from(most) + 1));
        }
    }

    /// The match that takes just the values that these orders cannot tell from `value`.
    fn class_of(&self, value: Value) -> Match {
        let count = u16::from(value.count());
        Match {
            shape: self.names_shape.then(|| value.shape()),
            color: self.names_color.then(|| value.color()),
            min_count: self.thresholds.range(..=count).next_back().and_then(|least| u8::try_from(*least).ok()),
            max_count: self.thresholds.range(count + 1..).next().and_then(|above| u8::try_from(above - 1).ok()),
        }
    }

    fn agrees(&self, a: &[Match], b: &[Match]) -> bool {
        a == b || (!self.has_sequence && a.len() == b.len() && a.iter().counts() == b.iter().counts())
    }

    /// The strictest order of this harvest's usual kind that takes these arrivals.
    fn order_for(&self, arrivals: &[Match]) -> Order {
        let count = arrivals.len() as u32;
        if self.has_sequence && !arrivals.iter().all_equal() {
            return Order { expects: Match::ANY, sequence: arrivals.to_vec(), count };
        }
        Order {
            expects: arrivals.iter().copied().reduce(Match::widened).unwrap_or(Match::ANY),
            sequence: Vec::new(),
            count,
        }
    }
}

/// A case that the stored solution wins and another garden does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TellingCase {
    pub case: Case,
    /// How long the stored solution takes on it.
    pub ticks: Tick,
}

pub struct Probes<'a> {
    level: &'a Level,
    solution: Engine,
    lenses: IndexMap<String, OrderLens>,
    /// Each probe that counts, with harvests that take anything, and with what the stored solution brings them.
    probes: Vec<(Case, Harvested)>,
    /// The work done so far, in steps of a sprout.
    pub work: u64,
}

fn engine_of(level: &Level, additions: &Garden) -> Engine {
    Trial::new(level.fixed.overlaid(additions), None).engine().with_budget(MOST_STEPS)
}

/// Every value whose shape, colour and count each occur somewhere among the feeds of this spring.
fn values_of_spring(level: &Level, name: &str) -> Vec<Value> {
    let sprouts = || level.parts.cases.iter().filter_map(|case| case.inputs.get(name)).flat_map(|feed| &feed.sprouts);
    let shapes = sprouts().map(|sprout| sprout.shape()).unique().collect_vec();
    let colors = sprouts().map(|sprout| sprout.color()).unique().collect_vec();
    let counts = sprouts().map(|sprout| sprout.count()).unique().collect_vec();
    itertools::iproduct!(counts, shapes, colors).map(|(count, shape, color)| Value::new(shape, color, count)).collect()
}

/// The level's cases, each with one sprout changed in this many of its shape, its colour and its count.
fn variations(level: &Level, changes: usize) -> impl Iterator<Item = Case> {
    let distance = |a: Value, b: Value| {
        usize::from(a.shape() != b.shape()) + usize::from(a.color() != b.color()) + usize::from(a.count() != b.count())
    };
    let feeds =
        level.parts.cases.iter().flat_map(|case| case.inputs.iter().map(move |(name, feed)| (case, name, feed)));
    feeds.take(MOST_PROBES).flat_map(move |(case, name, feed)| {
        let given = feed.total().map_or(usize::MAX, |total| total as usize).min(MOST_SHRUNK);
        let swaps = feed.sprouts.iter().take(given).enumerate().cartesian_product(values_of_spring(level, name));
        swaps.filter(move |((_, old), new)| distance(**old, *new) == changes).map(move |((index, _), new)| {
            let mut probe = Case { name: String::new(), ..case.clone() };
            probe.inputs[name].sprouts[index] = new;
            probe
        })
    })
}

/// The simplest feed that gives these sprouts on these ticks.
fn feed_of(sprouts: &[(Tick, Value)]) -> Feed {
    let mode = match sprouts {
        [] | [(0, _)] => FeedMode::Single,
        _ if sprouts.iter().all(|(tick, _)| *tick == 0) => FeedMode::Burst(sprouts.len() as u32),
        _ => FeedMode::At(sprouts.iter().map(|(tick, _)| *tick).collect()),
    };
    Feed { sprouts: sprouts.iter().map(|(_, value)| *value).collect(), mode }
}

/// The inputs with one sprout fewer, and then those with sprouts a little earlier.
fn smaller_inputs(inputs: &Inputs) -> Vec<Inputs> {
    let total = inputs.values().map(|feed| feed.total().map(|total| total as usize)).sum::<Option<usize>>();
    if total.is_none_or(|total| total > MOST_SHRUNK) {
        return Vec::new();
    }
    let timed = inputs.values().map(|feed| (0..).map_while(|index| feed.sprout(index)).collect_vec()).collect_vec();
    let all =
        || timed.iter().enumerate().flat_map(|(feed, sprouts)| (0..sprouts.len()).map(move |index| (feed, index)));
    let mut smaller = Vec::new();
    for (feed, index) in all() {
        let mut fewer = timed.clone();
        fewer[feed].remove(index);
        smaller.push(fewer);
    }
    if let Some(first) = timed.iter().flatten().map(|(tick, _)| *tick).min().filter(|first| *first > 0) {
        smaller.push(
            timed.iter().map(|sprouts| sprouts.iter().map(|(tick, value)| (tick - first, *value)).collect()).collect(),
        );
    }
    for (feed, index) in all() {
        let earliest = index.checked_sub(1).map_or(0, |before| timed[feed][before].0);
        let tick = timed[feed][index].0;
        for earlier in [earliest, earliest.midpoint(tick), tick.saturating_sub(1)]
            .into_iter()
            .dedup()
            .filter(|earlier| (earliest..tick).contains(earlier))
        {
            let mut sooner = timed.clone();
            sooner[feed][index].0 = earlier;
            smaller.push(sooner);
        }
    }
    smaller
        .into_iter()
        .map(|timed| inputs.keys().cloned().zip(timed.iter().map(|sprouts| feed_of(sprouts))).collect())
        .collect()
}

/// Runs `probe`, and gives what each harvest got. It gives `None` if the garden is late, loses or strands a sprout, or
/// wilts too many.
fn harvested(
    level: &Level,
    lenses: &IndexMap<String, OrderLens>,
    engine: &mut Engine,
    probe: &Case,
) -> Option<Harvested> {
    let limits = level.parts.constraints;
    let program = engine.program().clone();
    let mut run = Run::new(&program, probe, limits.max_wilted);
    let mut arrivals = Arrivals::default();
    let ran = engine.run_to(&mut run, limits.tick_limit(), &mut arrivals);
    let has_ended = ran.is_ok() && run.has_ended();
    let result = has_ended.then(|| engine.conclude(&run, ran))?;
    let is_clean = result.fates.lost == 0
        && result.fates.stranded == 0
        && limits.max_wilted.is_none_or(|most| result.fates.wilted <= most);
    if !is_clean || !matches!(result.outcome, Outcome::Won | Outcome::Failed) {
        return None;
    }
    let mut harvested = vec![Vec::new(); lenses.len()];
    for place in arrivals.0 {
        let (_, name) = program.garden().grid.get(place.cell()).and_then(Plot::end)?;
        let (index, _, lens) = lenses.get_full(name)?;
        harvested[index].push(lens.class_of(place.value()));
    }
    Some(harvested)
}

impl<'a> Probes<'a> {
    /// Runs the stored solution on the level's probes, and keeps those that it handles.
    pub fn of(level: &'a Level) -> Probes<'a> {
        let mut lenses = IndexMap::<String, OrderLens>::new();
        for (name, order) in level.parts.cases.iter().flat_map(|case| &case.outputs) {
            lenses.entry(name.clone()).or_default().take_in(order);
        }
        let mut solution = engine_of(level, &level.parts.solution);
        let mut probes: Vec<(Case, Harvested)> = Vec::new();
        let mut runs = 0;
        for mut probe in (1..=3).flat_map(|changes| variations(level, changes)).take(MOST_PROBES) {
            for order in probe.outputs.values_mut() {
                *order = Order { count: order.count, ..Order::default() };
            }
            if !probes.iter().any(|(old, _)| old.inputs == probe.inputs) {
                runs += 1;
                probes.extend(harvested(level, &lenses, &mut solution, &probe).map(|harvested| (probe, harvested)));
            }
        }
        let work = solution.work() + runs * WORK_OF_A_RUN;
        Probes { level, solution: engine_of(level, &level.parts.solution), lenses, probes, work }
    }

    pub fn is_empty(&self) -> bool {
        self.probes.is_empty()
    }

    fn differs(&self, other: &mut Engine, probe: &Case, expected: &Harvested) -> bool {
        let agrees = |own: Harvested| {
            itertools::izip!(self.lenses.values(), &own, expected).all(|(lens, a, b)| lens.agrees(a, b))
        };
        !harvested(self.level, &self.lenses, other, probe).is_some_and(agrees)
    }

    /// Gives `probe` orders for what the stored solution brings, if the solution then wins it and `other` does not.
    fn as_telling_case(&mut self, other: &mut Engine, probe: &Case, expected: &Harvested) -> Option<TellingCase> {
        let mut case = probe.clone();
        for ((name, lens), arrivals) in self.lenses.iter().zip(expected) {
            let order = lens.order_for(arrivals);
            order.check().ok()?;
            // A continuous spring runs until the count is met, so another count would be another run.
            let count = probe.outputs.get(name).filter(|_| probe.is_continuous()).map_or(order.count, |old| old.count);
            case.outputs.insert(name.clone(), Order { count, ..order });
        }
        let limits = self.level.parts.constraints;
        let winning_ticks = |engine: &mut Engine| {
            let mut run = Run::new(&engine.program().clone(), &case, limits.max_wilted);
            engine
                .run_to(&mut run, limits.tick_limit(), &mut NoObserver)
                .map(|()| run.is_won().then(|| run.tick()))
                .ok()
        };
        let ticks = winning_ticks(&mut self.solution)??;
        // A run that hit our limit on steps has shown nothing.
        winning_ticks(other)?.is_none().then_some(TellingCase { case, ticks })
    }

    /// Takes sprouts away and brings them forward for as long as the two gardens differ, and gives the smallest case on
    /// the way that tells them apart.
    fn shrunk(&mut self, other: &mut Engine, mut probe: Case, mut expected: Harvested) -> Option<TellingCase> {
        let mut smallest = None;
        loop {
            smallest = self.as_telling_case(other, &probe, &expected).or(smallest);
            let next = smaller_inputs(&probe.inputs).into_iter().find_map(|inputs| {
                let smaller = Case { inputs, ..probe.clone() };
                self.work += 2 * WORK_OF_A_RUN;
                let expected = harvested(self.level, &self.lenses, &mut self.solution, &smaller)?;
                self.differs(other, &smaller, &expected).then_some((smaller, expected))
            });
            let Some((smaller, its_harvest)) = next else { return smallest };
            probe = smaller;
            expected = its_harvest;
        }
    }

    /// A case that shows `additions` to be a loophole, if a probe leads to one.
    pub fn telling_case(&mut self, additions: &Garden) -> Option<TellingCase> {
        let mut other = engine_of(self.level, additions);
        let mut telling = None;
        for index in 0..self.probes.len() {
            self.work += WORK_OF_A_RUN;
            let (probe, expected) = &self.probes[index];
            if self.differs(&mut other, probe, expected) {
                telling = self.shrunk(&mut other, probe.clone(), expected.clone());
            }
            if telling.is_some() || other.work() >= MOST_STEPS {
                break;
            }
        }
        self.work += other.work();
        telling
    }
}
