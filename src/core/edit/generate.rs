//! Makes cases from a solution: varied inputs, with orders for just what the solution gives.

use indexmap::IndexMap;
use itertools::Itertools;

use crate::core::{
    feed::{Feed, Order},
    level::{Case, Level},
    plot::Plot,
    sim::{Action, Engine, Observer, Place, Run},
    sprout::{Color, Match, Shape, SproutId, Value},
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

/// Every arrival, in the order that each harvest takes them.
struct Arrivals(Vec<Place>);

impl Observer for Arrivals {
    fn step(&mut self, _: SproutId, place: Place, action: Action) {
        self.0.extend((action == Action::Arrive).then_some(place));
    }
}

/// Cases like `base` whose orders ask for just what the engine's garden gives. Inputs that it cannot handle are left
/// out, and counted.
pub fn generate_cases(engine: &mut Engine, level: &Level, base: &Case, generator: Generator) -> (Vec<Case>, usize) {
    let program = engine.program().clone();
    let open = |order: &Order| Order { count: order.count, ..Order::default() };
    let outputs: IndexMap<_, _> = base.outputs.iter().map(|(name, order)| (name.clone(), open(order))).collect();
    let varied = generator.inputs(&base.inputs);
    let tried = varied.len();
    let cases = varied.into_iter().filter_map(|inputs| {
        let mut case = Case { inputs, outputs: outputs.clone() };
        let (mut run, mut arrivals) = (Run::new(&program, &case, level.constraints.max_wilted), Arrivals(Vec::new()));
        engine.run_to(&mut run, level.constraints.tick_limit(), &mut arrivals).ok()?;
        let fates = run.fates();
        let is_sound = run.is_over()
            && fates.lost + fates.stranded == 0
            && level.constraints.max_wilted.is_none_or(|most| fates.wilted <= most);
        let name_at = |place: &Place| program.garden().grid.get(place.cell()).and_then(Plot::end).map(|(_, name)| name);
        let by_name = arrivals.0.iter().map(|place| (name_at(place), place.value())).into_group_map();
        let with_counts =
            matches!(generator, Generator::Counts { .. }) || arrivals.0.iter().any(|place| place.value().count() > 0);
        let is_continuous = case.is_continuous();
        for (name, order) in &mut case.outputs {
            let exact = order_for(by_name.get(&Some(name.as_str())).map_or(&[], Vec::as_slice), with_counts);
            // A continuous spring runs until the count is met, so another count would be another run.
            *order = Order { count: if is_continuous { order.count } else { exact.count }, ..exact };
        }
        (is_sound && case.outputs.values().all(|order| order.check().is_ok())).then_some(case)
    });
    let cases: Vec<Case> = cases.collect();
    let left_out = tried - cases.len();
    (cases, left_out)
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
