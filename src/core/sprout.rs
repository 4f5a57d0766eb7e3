//! What a sprout is, and how plots test it.

use std::{cmp::Ordering, fmt};

use serde::{Deserialize, Serialize};

use super::optional::optional;

/// A sprout's number. Sprouts are numbered from 1, in order of birth.
pub type SproutId = u32;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantNames,
    strum::IntoStaticStr,
)]
pub enum Shape {
    #[default]
    Circle,
    Square,
    Triangle,
    Star,
}

impl Shape {
    pub const ALL: [Shape; 4] = [Shape::Circle, Shape::Square, Shape::Triangle, Shape::Star];

    pub fn ripened(self) -> Shape {
        Shape::ALL[(self as usize + 1) % 4]
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantNames,
    strum::IntoStaticStr,
)]
pub enum Color {
    #[default]
    Red,
    Green,
    Blue,
    Yellow,
}

impl Color {
    pub const ALL: [Color; 4] = [Color::Red, Color::Green, Color::Blue, Color::Yellow];

    pub fn bloomed(self) -> Color {
        Color::ALL[(self as usize + 1) % 4]
    }
}

/// A shape, a colour and a count, ordered as seeds line up.
///
/// A value is packed into twelve bits with the count on top, so that the engine's tables stay short while counts stay
/// low.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Sprout", into = "Sprout")]
pub struct Value(u16);

impl Value {
    pub const BITS: u32 = 12;

    pub const fn new(shape: Shape, color: Color, count: u8) -> Value {
        Value((count as u16) << 4 | (shape as u16) << 2 | color as u16)
    }

    /// Reads the low twelve bits.
    pub const fn from_bits(bits: u32) -> Value {
        Value((bits & ((1 << Value::BITS) - 1)) as u16)
    }

    pub const fn bits(self) -> u32 {
        self.0 as u32
    }

    pub fn shape(self) -> Shape {
        Shape::ALL[usize::from(self.0 >> 2) % 4]
    }

    pub fn color(self) -> Color {
        Color::ALL[usize::from(self.0) % 4]
    }

    pub fn count(self) -> u8 {
        (self.0 >> 4) as u8
    }

    pub fn with_shape(self, shape: Shape) -> Value {
        Value::new(shape, self.color(), self.count())
    }

    pub fn with_color(self, color: Color) -> Value {
        Value::new(self.shape(), color, self.count())
    }

    pub fn with_count(self, count: u8) -> Value {
        Value::new(self.shape(), self.color(), count)
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Value) -> Ordering {
        // The rotation lifts shape and colour above the count.
        self.0.rotate_right(4).cmp(&other.0.rotate_right(4))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {:?} {}", self.color(), self.shape(), self.count())
    }
}

/// A value as files spell it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sprout {
    shape: Shape,
    color: Color,
    #[serde(default, serialize_with = "optional")]
    count: u8,
}

impl From<Sprout> for Value {
    fn from(sprout: Sprout) -> Value {
        Value::new(sprout.shape, sprout.color, sprout.count)
    }
}

impl From<Value> for Sprout {
    fn from(value: Value) -> Sprout {
        Sprout { shape: value.shape(), color: value.color(), count: value.count() }
    }
}

/// A test on a value. It holds when all that it names holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Match {
    #[serde(serialize_with = "optional")]
    pub shape: Option<Shape>,
    #[serde(serialize_with = "optional")]
    pub color: Option<Color>,
    #[serde(serialize_with = "optional")]
    pub min_count: Option<u8>,
    #[serde(serialize_with = "optional")]
    pub max_count: Option<u8>,
}

impl Match {
    pub const ANY: Match = Match { shape: None, color: None, min_count: None, max_count: None };

    /// A test that no value passes.
    pub const NONE: Match = Match { min_count: Some(1), max_count: Some(0), ..Match::ANY };

    pub fn exactly(value: Value) -> Match {
        let count = Some(value.count());
        Match { shape: Some(value.shape()), color: Some(value.color()), min_count: count, max_count: count }
    }

    pub fn of_shape(shape: Shape) -> Match {
        Match { shape: Some(shape), ..Match::ANY }
    }

    pub fn of_color(color: Color) -> Match {
        Match { color: Some(color), ..Match::ANY }
    }

    pub fn holds(self, value: Value) -> bool {
        self.shape.is_none_or(|shape| shape == value.shape())
            && self.color.is_none_or(|color| color == value.color())
            && self.min_count.is_none_or(|least| value.count() >= least)
            && self.max_count.is_none_or(|most| value.count() <= most)
    }
}

/// One of the three parts of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
pub enum Aspect {
    Shape,
    Color,
    Count,
}

impl Aspect {
    pub const ALL: [Aspect; 3] = [Aspect::Shape, Aspect::Color, Aspect::Count];

    pub fn differs(self, a: Value, b: Value) -> bool {
        match self {
            Aspect::Shape => a.shape() != b.shape(),
            Aspect::Color => a.color() != b.color(),
            Aspect::Count => a.count() != b.count(),
        }
    }

    /// What `test` asks of this aspect alone.
    pub fn of(self, test: Match) -> Match {
        match self {
            Aspect::Shape => Match { shape: test.shape, ..Match::ANY },
            Aspect::Color => Match { color: test.color, ..Match::ANY },
            Aspect::Count => Match { shape: None, color: None, ..test },
        }
    }

    /// The first aspect in which `value` fails `test`.
    pub fn at_fault(value: Value, test: Match) -> Option<Aspect> {
        Aspect::ALL.into_iter().find(|aspect| !aspect.of(test).holds(value))
    }
}

impl Match {
    /// The narrowest match that takes every value that either of the two takes.
    pub fn widened(self, other: Match) -> Match {
        Match {
            shape: self.shape.filter(|_| self.shape == other.shape),
            color: self.color.filter(|_| self.color == other.color),
            min_count: self.min_count.zip(other.min_count).map(|(a, b)| a.min(b)),
            max_count: self.max_count.zip(other.max_count).map(|(a, b)| a.max(b)),
        }
    }
}
