//! Makes cases from a solution: varied inputs, with orders for just what the solution gives.

use indexmap::IndexMap;
use itertools::Itertools;

use crate::core::{
    feed::{Feed, FeedMode, Order},
    grid::Grid,
    level::{Case, Level},
    limits,
    plot::{PassageOutcome, Plot},
    side::Side,
    sim::{Arrivals, Engine, NoObserver, Place, Run},
    sprout::{Color, Match, Shape, Value},
};

/// A way to vary a case's inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    Shapes,
    Colors,
    /// Each spring gives its feed or nothing, in every combination.
    TruthTable,
    Counts {
        least: u8,
        most: u8,
    },
    /// A few cases with shapes and colours at random, from this seed.
    Mixes(u64),
    /// The inputs as they are, so that only the orders are new.
    Same,
}

/// The number of cases in one set of random mixes, and of sprouts where a feed had only one.
const MIXES: u32 = 4;

/// The feed with sprouts of random shapes and colours. They come when its own did, so that par's ticks mostly still hold.
fn mixed(feed: &Feed, dice: &mut fastrand::Rng) -> Feed {
    let mode =
        if feed.total() == Some(1) && feed.last_tick() == Some(0) { FeedMode::Burst(MIXES) } else { feed.mode.clone() };
    let length = Feed { mode: mode.clone(), ..feed.clone() }.total().unwrap_or(MIXES).min(16);
    let sprouts = feed.sprouts.iter().cycle().take(length as usize);
    let sprouts =
        sprouts.map(|old| old.with_shape(Shape::ALL[dice.usize(..4)]).with_color(Color::ALL[dice.usize(..4)]));
    Feed { sprouts: sprouts.collect(), mode }
}

impl Generator {
    fn inputs(self, base: &IndexMap<String, Feed>) -> Vec<IndexMap<String, Feed>> {
        let each = |change: &dyn Fn(usize, &Feed) -> Vec<Value>| {
            let feeds = base.iter().enumerate();
            feeds
                .map(|(index, (name, feed))| (name.clone(), Feed { sprouts: change(index, feed), ..feed.clone() }))
                .collect()
        };
        let all = |change: &dyn Fn(Value) -> Value| {
            each(&|_, feed| feed.sprouts.iter().map(|value| change(*value)).collect())
        };
        let given = |feed: &Feed| if feed.sprouts.is_empty() { vec![Value::default()] } else { feed.sprouts.clone() };
        match self {
            Generator::Same => vec![base.clone()],
            Generator::Mixes(seed) => {
                let mut dice = fastrand::Rng::with_seed(seed);
                (0..MIXES)
                    .map(|_| base.iter().map(|(name, feed)| (name.clone(), mixed(feed, &mut dice))).collect())
                    .collect()
            }
            Generator::Shapes => Shape::ALL.map(|shape| all(&|value| value.with_shape(shape))).into(),
            Generator::Colors => Color::ALL.map(|color| all(&|value| value.with_color(color))).into(),
            Generator::Counts { least, most } => {
                (least..=most).map(|count| all(&|value| value.with_count(count))).collect()
            }
            Generator::TruthTable => (0..1_usize << base.len().min(8))
                .map(|silent| {
                    each(&|index, feed| if index < 8 && silent >> index & 1 == 1 { Vec::new() } else { given(feed) })
                })
                .collect(),
        }
    }
}

/// Generates variations of `base`, with orders for exactly what the engine's garden gives. Returns the cases, and the
/// number of variations left out because the garden cannot win them.
pub async fn generate_cases(
    engine: &mut Engine,
    level: &Level,
    base: &Case,
    generator: Generator,
) -> (Vec<Case>, usize) {
    let program = engine.program().clone();
    let constraints = level.parts.constraints;
    let open = |order: &Order| Order { count: order.count, ..Order::default() };
    let outputs: IndexMap<_, _> = base.outputs.iter().map(|(name, order)| (name.clone(), open(order))).collect();
    let varied = generator.inputs(&base.inputs);
    let tried = varied.len();

    let mut observed = Vec::new();
    for inputs in varied {
        let case = Case { name: String::new(), inputs, outputs: outputs.clone() };
        let mut run = Run::new(&program, &case, constraints.max_wilted);
        let mut arrivals = Arrivals::default();
        if engine.run_in_slices(&mut run, constraints.tick_limit(), &mut arrivals).await.is_ok() {
            observed.push((case, arrivals.0));
        }
    }

    // If counts play a part anywhere, a count of 0 is a result like any other, and its order must say so.
    let with_counts =
        matches!(generator, Generator::Counts { .. }) || can_change_counts(level) || observed.iter().any(has_counts);
    let mut cases = Vec::new();
    for (mut case, arrivals) in observed {
        set_exact_orders(&mut case, &arrivals, &program.garden().grid, with_counts);
        if case.outputs.values().any(|order| order.check().is_err()) {
            continue;
        }
        let mut run = Run::new(&program, &case, constraints.max_wilted);
        if engine.run_in_slices(&mut run, constraints.tick_limit(), &mut NoObserver).await.is_ok() && run.is_won() {
            cases.push(case);
        }
    }
    let left_out = tried - cases.len();
    (cases, left_out)
}

fn has_counts((case, arrivals): &(Case, Vec<Place>)) -> bool {
    let given = case.inputs.values().flat_map(|feed| &feed.sprouts).copied();
    given.chain(arrivals.iter().map(|place| place.value())).any(|value| value.count() > 0)
}

/// Whether the level has or offers a plot that changes counts.
fn can_change_counts(level: &Level) -> bool {
    let whole = level.solved();
    let placed = whole.grids().flat_map(|(_, grid)| grid.plots()).map(|(_, plot)| plot);
    let mut passages =
        placed.chain(level.parts.palette.iter().map(|entry| &entry.plot)).filter_map(|plot| plot.as_passage());
    passages.any(
        |passage| matches!(passage.grow(Value::default(), Side::Right), PassageOutcome::Goes(value, _) if value.count() > 0),
    )
}

fn set_exact_orders(case: &mut Case, arrivals: &[Place], grid: &Grid, with_counts: bool) {
    let name_at = |place: &Place| grid.get(place.cell()).and_then(Plot::end).map(|(_, name)| name);
    let by_name = arrivals.iter().map(|place| (name_at(place), place.value())).into_group_map();
    let is_continuous = case.is_continuous();
    for (name, order) in &mut case.outputs {
        let exact = order_for(by_name.get(&Some(name.as_str())).map_or(&[], Vec::as_slice), with_counts);
        // A continuous spring runs until the count is met, so another count would be another run.
        *order = Order { count: if is_continuous { order.count } else { exact.count }, ..exact };
    }
}

/// Whether `new` would replace `old` and so change an order that was edited away from the default.
fn overwrites_edit(old: &Case, new: &Case) -> bool {
    let is_lost = |(name, order): (&String, &Order)| *order != Order::default() && new.outputs.get(name) != Some(order);
    old.inputs == new.inputs && old.outputs.iter().any(is_lost)
}

/// How many of `cases` have orders that the `generated` ones would overwrite.
pub fn would_replace_edits(cases: &[Case], generated: &[Case]) -> usize {
    cases.iter().filter(|old| generated.iter().any(|new| overwrites_edit(old, new))).count()
}

/// Adds the generated cases. Each replaces the case with the same inputs, unless that would overwrite an edited order
/// and `replaces_edits` is off.
pub(super) fn add_generated(cases: &mut Vec<Case>, generated: &[Case], replaces_edits: bool) {
    for new in generated {
        match cases.iter().position(|old| old.inputs == new.inputs) {
            Some(same) if replaces_edits || !overwrites_edit(&cases[same], new) => {
                cases[same].outputs.clone_from(&new.outputs)
            }
            None if cases.len() < limits::CASES => cases.push(new.clone()),
            Some(_) | None => {}
        }
    }
}

/// The order that takes just these values, with its sequence as short as their pattern allows.
fn order_for(values: &[Value], with_counts: bool) -> Order {
    let exactly = |value: &Value| {
        let test = Match::exactly(*value);
        if with_counts { test } else { Match { min_count: None, max_count: None, ..test } }
    };
    let repeats = |period: &usize| values.iter().zip(&values[*period..]).all(|(a, b)| a == b);
    let pattern = &values[..(1..=values.len().min(64)).find(repeats).unwrap_or(values.len())];
    let count = values.len() as u32;
    match pattern {
        [only] => Order { expects: exactly(only), sequence: Vec::new(), count },
        _ => Order { expects: Match::ANY, sequence: pattern.iter().map(exactly).collect(), count },
    }
}
