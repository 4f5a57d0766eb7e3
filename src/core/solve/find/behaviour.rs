//! What a plot does to one sprout, as short tables. They are worked out from its `grow` or its habit.

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;

use crate::core::{
    plot::{PassageOutcome, Plot},
    side::{Side, Sides},
    sprout::{Color, Shape, Value},
};

/// The model knows at most this many different counts, since a counter could make all 256.
const MOST_COUNTS: usize = 10;

/// A value as the indices of its shape, its colour and its count within the [`ValueDomain`].
pub(super) type Traits = [usize; 3];

/// Holds when each trait that it names has the index given.
pub(super) type Condition = [Option<usize>; 3];

/// The shapes, colours and counts that the model's sprouts can have.
#[derive(Default)]
pub(super) struct ValueDomain {
    shapes: IndexSet<Shape>,
    colors: IndexSet<Color>,
    counts: IndexSet<u8>,
}

impl ValueDomain {
    /// The domain of the `given` values and of all that `plots` make from them.
    pub fn of(given: impl Iterator<Item = Value>, plots: &[&Plot]) -> ValueDomain {
        let mut domain = ValueDomain::default();
        for value in given {
            domain.add(value, usize::MAX);
        }
        loop {
            let before = domain.sizes();
            let passages = plots
                .iter()
                .filter_map(|plot| Some((plot.as_passage()?, plot.ports().takes.iter().next()?.opposite())));
            for ((passage, heading), value) in
                passages.cartesian_product(domain.values().map(|(_, value)| value).collect_vec())
            {
                if let PassageOutcome::Goes(new, _) = passage.grow(value, heading) {
                    domain.add(new, MOST_COUNTS);
                }
            }
            if domain.sizes() == before {
                return domain;
            }
        }
    }

    fn add(&mut self, value: Value, most_counts: usize) {
        self.shapes.insert(value.shape());
        self.colors.insert(value.color());
        if self.counts.len() < most_counts {
            self.counts.insert(value.count());
        }
    }

    pub fn sizes(&self) -> [usize; 3] {
        [self.shapes.len(), self.colors.len(), self.counts.len()]
    }

    pub fn traits(&self, value: Value) -> Option<Traits> {
        Some([
            self.shapes.get_index_of(&value.shape())?,
            self.colors.get_index_of(&value.color())?,
            self.counts.get_index_of(&value.count())?,
        ])
    }

    pub fn values(&self) -> impl Iterator<Item = (Traits, Value)> {
        let all = itertools::iproduct!(
            self.shapes.iter().enumerate(),
            self.colors.iter().enumerate(),
            self.counts.iter().enumerate()
        );
        all.map(|(shape, color, count)| ([shape.0, color.0, count.0], Value::new(*shape.1, *color.1, *count.1)))
    }
}

/// Rewrites `table` so that its conditions name as few traits as decide the outcome. It gives `None` if the same traits
/// have two outcomes.
pub(super) fn simplified<T: Copy + PartialEq>(table: &[(Traits, T)]) -> Option<Vec<(Condition, T)>> {
    (0..3).powerset().find_map(|named: Vec<usize>| {
        let mut rows = IndexMap::new();
        let mut agrees = |(traits, outcome): &(Traits, T)| {
            let condition = [0, 1, 2].map(|index| named.contains(&index).then_some(traits[index]));
            *rows.entry(condition).or_insert(*outcome) == *outcome
        };
        let is_decided = table.iter().all(&mut agrees);
        is_decided.then(|| rows.into_iter().collect())
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SeedFate {
    Leaves(Sides),
    Wilts,
    /// The seed would get a count that the model does not know, so it must not come here.
    OutOfDomain,
}

/// Gives one trait of a sprout that leaves, by the traits of the seed that came.
pub(super) type TraitTable = Vec<(Condition, usize)>;

#[derive(Default)]
pub(super) struct Behaviour {
    /// What becomes of a seed, by its heading. The list is empty if the plot does not take it.
    pub fates: [Vec<(Condition, SeedFate)>; 4],
    pub changes: [TraitTable; 3],
}

impl Behaviour {
    /// Gives `None` for a plot whose work depends on other sprouts, or is done in a sub-garden.
    pub fn of(plot: &Plot, domain: &ValueDomain) -> Option<Behaviour> {
        let ports = plot.ports();
        let mut behaviour = Behaviour::default();
        let mut changed: Vec<(Traits, Traits)> = Vec::new();
        for heading in ports.takes.iter().map(Side::opposite) {
            let mut fates = Vec::new();
            for (traits, value) in domain.values() {
                let leaving = match plot.as_passage().map(|passage| passage.grow(value, heading)) {
                    Some(PassageOutcome::Goes(new, side)) => Some((new, Sides::from_iter([side]))),
                    Some(PassageOutcome::Wilts) => None,
                    None if !plot.habit().relays() => return None,
                    None if ports.gives.is_empty() => Some((value, Sides::from_iter([heading]))),
                    None => Some((value, ports.gives)),
                };
                fates.push(match leaving.map(|(new, sides)| (domain.traits(new), sides)) {
                    None => (traits, SeedFate::Wilts),
                    Some((None, _)) => (traits, SeedFate::OutOfDomain),
                    Some((Some(new), sides)) => {
                        changed.push((traits, new));
                        (traits, SeedFate::Leaves(sides))
                    }
                });
            }
            behaviour.fates[heading as usize] = simplified(&fates)?;
        }
        for (index, table) in behaviour.changes.iter_mut().enumerate() {
            *table = simplified(&changed.iter().map(|(old, new)| (*old, new[index])).collect_vec())?;
        }
        Some(behaviour)
    }

    /// Every side by which a seed with this heading may leave.
    pub fn exits(&self, heading: Side) -> Sides {
        let sides =
            |(_, fate): &(Condition, SeedFate)| if let SeedFate::Leaves(sides) = fate { *sides } else { Sides::NONE };
        self.fates[heading as usize].iter().map(sides).flat_map(Sides::iter).collect()
    }
}
