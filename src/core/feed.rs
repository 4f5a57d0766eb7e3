//! What a spring gives and what a harvest wants.

use serde::{Deserialize, Serialize, Serializer};

use super::{
    Tick,
    limits::{self, Flaw, FlawKind, check_number},
    optional::{optional, optional_if, optional_one},
    sprout::{Match, Value},
};

/// The sprouts that a spring gives, and when it gives them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Feed {
    #[serde(serialize_with = "optional_sprouts")]
    pub sprouts: Vec<Value>,
    #[serde(serialize_with = "optional")]
    pub mode: FeedMode,
}

#[derive(
    Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantNames, strum::IntoStaticStr,
)]
#[serde(deny_unknown_fields)]
pub enum FeedMode {
    #[default]
    Single,
    Burst(u32),
    Timed {
        count: u32,
        every: u32,
    },
    At(Vec<Tick>),
    Continuous {
        every: u32,
    },
}

impl Default for Feed {
    fn default() -> Feed {
        Feed::single(Value::default())
    }
}

fn optional_sprouts<S: Serializer>(sprouts: &[Value], serializer: S) -> Result<S::Ok, S::Error> {
    optional_if(sprouts == [Value::default()], sprouts, serializer)
}

impl Feed {
    pub fn single(value: Value) -> Feed {
        Feed { sprouts: vec![value], mode: FeedMode::Single }
    }

    /// Sets the row of sprouts. A feed that gave each sprout of its row once goes on doing so.
    pub fn set_sprouts(&mut self, sprouts: Vec<Value>) {
        let before = self.sprouts.len() as u32;
        let after = sprouts.len() as u32;
        self.sprouts = sprouts;
        match &mut self.mode {
            _ if after == before || after == 0 => {}
            FeedMode::Single if before <= 1 && after > 1 => self.mode = FeedMode::Timed { count: after, every: 2 },
            FeedMode::Burst(count) | FeedMode::Timed { count, .. } if *count == before.max(1) => *count = after,
            _ => {}
        }
    }

    /// One mode of each kind, set up to give each sprout of the row once.
    pub fn modes_to_offer(&self) -> [FeedMode; 5] {
        let count = (self.sprouts.len() as u32).clamp(1, *limits::BURST.end());
        [
            FeedMode::Single,
            FeedMode::Burst(count),
            FeedMode::Timed { count, every: 2 },
            FeedMode::At((0..count).collect()),
            FeedMode::Continuous { every: 2 },
        ]
    }

    /// The tick of the feed's last sprout, or `None` if it gives nothing or is continuous.
    pub fn last_tick(&self) -> Option<Tick> {
        self.sprout(self.total()?.checked_sub(1)?).map(|(tick, _)| tick)
    }

    pub fn is_continuous(&self) -> bool {
        matches!(self.mode, FeedMode::Continuous { .. })
    }

    /// How many sprouts the feed gives in all, or `None` if it goes on until the harvests are full.
    pub fn total(&self) -> Option<u32> {
        match &self.mode {
            _ if self.sprouts.is_empty() => Some(0),
            FeedMode::Single => Some(1),
            FeedMode::Burst(count) | FeedMode::Timed { count, .. } => Some(*count),
            FeedMode::At(ticks) => Some(ticks.len() as u32),
            FeedMode::Continuous { .. } => None,
        }
    }

    /// How many sprouts are due in or before `tick`.
    pub fn given_by(&self, tick: Tick) -> u32 {
        let due = match &self.mode {
            FeedMode::Single | FeedMode::Burst(_) => u32::MAX,
            FeedMode::Timed { every, .. } | FeedMode::Continuous { every } => {
                (tick / (*every).max(1)).saturating_add(1)
            }
            FeedMode::At(ticks) => ticks.partition_point(|due| *due <= tick) as u32,
        };
        due.min(self.total().unwrap_or(u32::MAX))
    }

    /// The tick and the value of sprout `index`, counted from 0.
    pub fn sprout(&self, index: u32) -> Option<(Tick, Value)> {
        if self.total().is_some_and(|total| index >= total) {
            return None;
        }
        let tick = match &self.mode {
            FeedMode::Single | FeedMode::Burst(_) => 0,
            FeedMode::Timed { every, .. } | FeedMode::Continuous { every } => index.saturating_mul(*every),
            FeedMode::At(ticks) => *ticks.get(index as usize)?,
        };
        Some((tick, *self.sprouts.get(index as usize % self.sprouts.len())?))
    }

    pub fn check(&self) -> Result<(), Flaw> {
        match &self.mode {
            FeedMode::Single => Ok(()),
            FeedMode::Burst(count) => check_number("Burst", *count, limits::BURST),
            FeedMode::Timed { count, every } => {
                check_number("count", *count, limits::FEED).and(check_number("every", *every, limits::FEED))
            }
            FeedMode::At(ticks) if ticks.is_sorted() => Ok(()),
            FeedMode::At(_) => Err(Flaw { key: "At", kind: FlawKind::NotAscending }),
            FeedMode::Continuous { every } => check_number("every", *every, limits::FEED),
        }
    }
}

/// The sprouts that a harvest wants, and how many.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Order {
    #[serde(serialize_with = "optional")]
    pub expects: Match,
    #[serde(serialize_with = "optional")]
    pub sequence: Vec<Match>,
    #[serde(serialize_with = "optional_one")]
    pub count: u32,
}

impl Default for Order {
    fn default() -> Order {
        Order { expects: Match::ANY, sequence: Vec::new(), count: 1 }
    }
}

impl Order {
    /// The entry of the sequence that seed `index` must fit.
    pub fn in_turn(&self, index: usize) -> Match {
        index.checked_rem(self.sequence.len()).map_or(Match::ANY, |turn| self.sequence[turn])
    }

    /// All that is asked of seed `index`, as one match to show.
    pub fn wanted(&self, index: usize) -> Match {
        let (all, turn) = (self.expects, self.in_turn(index));
        Match {
            shape: turn.shape.or(all.shape),
            color: turn.color.or(all.color),
            min_count: turn.min_count.max(all.min_count),
            max_count: turn.max_count.into_iter().chain(all.max_count).min(),
        }
    }

    pub fn check(&self) -> Result<(), Flaw> {
        check_number("count", self.count, limits::ORDER)
    }
}
