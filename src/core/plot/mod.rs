//! A plot as the rest of the program sees it, whatever its kind.

pub mod golem;
mod kind;
pub(super) mod registry;
mod setting;
pub mod trellis;

use std::{
    hash::{Hash, Hasher},
    ops::Deref,
    sync::{Arc, LazyLock},
};

use itertools::Itertools;
pub use kind::{
    Alone, CallOutput, Child, Family, Habit, Passage, PassageOutcome, PlotKind, Role, Seed, Station, StationContext,
};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use setting::{Choice, Freedom, ListItem, ListSetting, Setting, SettingSnapshot, SettingValue, Slot, Way, visit};

use super::{
    comments::Comments,
    feed::{Feed, Order},
    fit::End,
    limits::{Flaw, FlawKind},
    plots::AnyPlot,
    side::{Side, Sides, Symmetry},
    sprout::Match,
};

/// The sides that a plot uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ports {
    pub takes: Sides,
    /// The ways out that the plot's settings name.
    pub gives: Sides,
    /// Whether the plot takes seeds through all four sides and lets them keep their heading.
    pub straight: bool,
}

/// A plot with its settings: immutable, and cheap to copy. Its comments travel with it but do not count for equality.
#[derive(Clone, Debug)]
pub struct Plot(Arc<PlotData>);

#[derive(Debug)]
struct PlotData {
    kind: AnyPlot,
    ports: Ports,
    comments: Option<Box<Comments>>,
}

impl Plot {
    pub fn new(mut kind: AnyPlot) -> Plot {
        Plot(Arc::new(PlotData { ports: ports_of(&mut kind), kind, comments: None }))
    }

    /// One of every kind that gardens and levels can have, in the palette's order.
    pub fn all() -> &'static [Plot] {
        let all = Plot::all_in_seasons();
        &all[..all.partition_point(|plot| !plot.is_for_seasons())]
    }

    /// Whether only a season's main grid can have this plot.
    pub fn is_for_seasons(&self) -> bool {
        matches!(self.role(), Role::Golem(_) | Role::Heart)
    }

    /// One of every kind. Those that only seasons have come last.
    pub fn all_in_seasons() -> &'static [Plot] {
        static ALL: LazyLock<Vec<Plot>> = LazyLock::new(|| {
            let mut all: Vec<Plot> = AnyPlot::defaults().into_iter().map(Plot::new).collect();
            all.sort_by_key(|plot| (plot.is_for_seasons(), plot.chapter(), plot.family()));
            all
        });
        &ALL
    }

    /// The palette's plot of this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Plot> {
        Plot::all_in_seasons().iter().find(|plot| plot.name().eq_ignore_ascii_case(name))
    }

    /// The palette's spring or harvest.
    pub fn of_end(end: End) -> Option<&'static Plot> {
        Plot::all().iter().find(|plot| plot.end().is_some_and(|(own, _)| own == end))
    }

    /// The palette's plain path.
    pub fn vine() -> Option<&'static Plot> {
        Plot::all().iter().find(|plot| plot.role() == Role::Path)
    }

    /// Whether the plot has settings to show. A vine's direction does not count as one.
    pub fn has_settings(&self) -> bool {
        self.has_fields() && self.role() != Role::Path
    }

    /// The name of a spring or harvest, unless it is the one that they all start with.
    pub fn own_name(&self) -> Option<&str> {
        self.end().filter(|own| Plot::of_end(own.0).and_then(Plot::end) != Some(*own)).map(|(_, name)| name)
    }

    pub fn ports(&self) -> Ports {
        self.0.ports
    }

    pub fn comments(&self) -> &Comments {
        self.0.comments.as_deref().unwrap_or(Comments::NONE)
    }

    pub fn with_comments(&self, comments: &Comments) -> Plot {
        if comments == self.comments() {
            return self.clone();
        }
        let comments = (!comments.is_empty()).then(|| Box::new(comments.clone()));
        Plot(Arc::new(PlotData { kind: self.0.kind.clone(), ports: self.0.ports, comments }))
    }

    /// Returns a copy whose top-level settings were edited by `change`.
    pub fn edited(&self, change: impl FnOnce(Vec<Setting<'_>>)) -> Plot {
        let mut kind = self.0.kind.clone();
        change(kind.settings());
        kind.mend();
        Plot(Arc::new(PlotData { ports: ports_of(&mut kind), kind, comments: self.0.comments.clone() }))
    }

    /// Returns a copy in which `change` has edited every setting, nested ones included.
    pub fn mapped(&self, mut change: impl FnMut(&mut Setting<'_>)) -> Plot {
        self.edited(|settings| visit(settings, &mut change))
    }

    /// Wraps `change` so that equal plots are changed once and share the result. A large grid holds few distinct plots.
    pub fn memoised(mut change: impl FnMut(&Plot) -> Plot) -> impl FnMut(&Plot) -> Plot {
        let mut known = FxHashMap::<Plot, Plot>::default();
        move |plot| {
            let changed = match known.get(plot) {
                Some(changed) => changed,
                None => known.entry(plot.clone()).or_insert(change(plot)),
            };
            changed.with_comments(plot.comments())
        }
    }

    /// Returns a snapshot of every setting, nested ones included, in order.
    pub fn setting_snapshots(&self) -> Vec<SettingSnapshot> {
        let mut snapshots = Vec::new();
        visit(self.0.kind.clone().settings(), &mut |setting| {
            snapshots.push(SettingSnapshot { key: setting.key, freedom: setting.freedom, value: setting.value() });
        });
        snapshots
    }

    /// Returns a copy with its `nth` setting, counted as in [`Plot::setting_snapshots`], set to `value`.
    pub fn with_setting(&self, nth: usize, value: &SettingValue) -> Plot {
        let mut places = 0..;
        self.mapped(|setting| {
            if places.next() == Some(nth) {
                setting.set(value);
            }
        })
    }

    /// The values that the `nth` setting may take, if it is a shape, a colour or a number. `most` limits the numbers.
    pub fn options(&self, nth: usize, most: usize) -> Vec<SettingValue> {
        let mut all = Vec::new();
        visit(self.0.kind.clone().settings(), &mut |setting| all.push(setting.options(most)));
        all.into_iter().nth(nth).unwrap_or_default()
    }

    /// The plot's tunable tests, in order.
    pub fn matches(&self) -> Vec<Match> {
        let mut tests = Vec::new();
        visit(self.0.kind.clone().settings(), &mut |setting| tests.extend(setting.tunable_match().copied()));
        tests
    }

    /// Returns a copy with its [`Plot::matches`] replaced by `tests`, in order, as far as `tests` goes.
    pub fn with_matches(&self, tests: &[Match]) -> Plot {
        let mut tests = tests.iter();
        self.mapped(|setting| {
            if let Some(old) = setting.tunable_match()
                && let Some(new) = tests.next()
            {
                *old = *new;
            }
        })
    }

    /// Applies the change from `before` to `after` to this plot, which is of the same kind. A spring or harvest keeps
    /// its own name.
    pub fn changed_like(&self, before: &Plot, after: &Plot) -> Plot {
        let by_key = |plot: &Plot| {
            plot.setting_snapshots().into_iter().map(|setting| (setting.key, setting.value)).into_group_map()
        };
        let (old, new) = (by_key(before), by_key(after));
        let mut seen = FxHashMap::<&str, usize>::default();
        self.mapped(|setting| {
            let nth = *seen.entry(setting.key).and_modify(|nth| *nth += 1).or_default();
            let [old, new] = [&old, &new].map(|values| values.get(setting.key).and_then(|all| all.get(nth)));
            if let Some(value) = new
                && old != new
                && !matches!(setting.slot, Slot::Name(_))
            {
                setting.set(value);
            }
        })
    }

    pub fn check(&self) -> Result<(), Flaw> {
        let mut result = Ok(());
        let mut used: [Option<Way>; 4] = [None; 4];
        visit(self.0.kind.clone().settings(), &mut |setting| {
            let key = setting.key;
            let mut own = setting.check();
            let (way, sides) = setting.sides();
            for &mut side in sides {
                if used[side as usize].replace(way).is_some_and(|other| way.clashes_with(other)) {
                    own = own.and(Err(Flaw { key, kind: FlawKind::SideTwice(side) }));
                }
            }
            if result.is_ok() {
                result = own;
            }
        });
        result.and_then(|()| self.check_own())
    }

    pub fn under(&self, symmetry: Symmetry) -> Plot {
        self.mapped(|setting| setting.sides().1.iter_mut().for_each(|side| *side = symmetry.side(*side)))
    }

    /// Whether a player can get this plot from a palette entry that offers `offered`.
    pub fn comes_from(&self, offered: &Plot, tunable: bool) -> bool {
        if self.name() != offered.name() {
            return false;
        }
        let (own, offered) = (self.setting_snapshots(), offered.setting_snapshots());
        let allowed =
            |(own, offered): (&SettingSnapshot, &SettingSnapshot)| match (own.freedom, &own.value, &offered.value) {
                (Freedom::Side, SettingValue::Sides(_, own), SettingValue::Sides(_, offered)) => {
                    own.len() == offered.len()
                }
                (Freedom::Side, ..) => true,
                (Freedom::Tunable, ..) if tunable => true,
                _ => own.value == offered.value,
            };
        own.len() == offered.len() && own.iter().zip(&offered).all(allowed)
    }

    /// The name of the sub-garden that the plot calls, if it is a rabbit hole.
    pub fn callee(&self) -> Option<&str> {
        match self.role() {
            Role::Call { garden } => Some(garden),
            _ => None,
        }
    }

    /// For a spring or a harvest, returns which of the two it is and the name that cases know it by.
    pub fn end(&self) -> Option<(End, &str)> {
        match self.role() {
            Role::Source { name, .. } => Some((End::Input, name)),
            Role::Sink { name, .. } => Some((End::Output, name)),
            Role::Call { .. } | Role::Path | Role::Obstacle | Role::Ordinary | Role::Golem(_) | Role::Heart => None,
        }
    }

    pub fn with_feed(&self, feed: &Feed) -> Plot {
        self.mapped(|setting| {
            if let Slot::Feed(own) = &mut setting.slot {
                own.clone_from(feed);
            }
        })
    }

    pub fn with_order(&self, order: &Order) -> Plot {
        self.mapped(|setting| {
            if let Slot::Order(own) = &mut setting.slot {
                own.clone_from(order);
            }
        })
    }

    /// Returns a copy with another name: that of a spring or harvest, or of the sub-garden that a rabbit hole calls.
    pub fn with_name(&self, name: &str) -> Plot {
        self.mapped(|setting| {
            if let Slot::Name(own) | Slot::Garden(own) = &mut setting.slot {
                name.clone_into(own);
            }
        })
    }

    /// Returns a copy of a spring that heads for `side`. Other plots stay as they are.
    pub fn aimed(&self, side: Side) -> Plot {
        self.mapped(|setting| {
            if let Slot::Heading(heading) = &mut setting.slot {
                **heading = Some(side);
            }
        })
    }
}

fn ports_of(kind: &mut AnyPlot) -> Ports {
    let (mut ways_in, mut gives) = (Sides::NONE, Sides::NONE);
    visit(kind.settings(), &mut |setting| {
        let (way, sides) = setting.sides();
        let set = if way == Way::In { &mut ways_in } else { &mut gives };
        sides.iter().for_each(|side| set.add(*side));
    });
    let takes = match kind.role() {
        Role::Source { .. } | Role::Obstacle | Role::Heart => Sides::NONE,
        _ if ways_in.is_empty() => Sides::ALL.without(gives),
        _ => ways_in,
    };
    Ports { takes, gives, straight: takes == Sides::ALL && !matches!(kind.role(), Role::Sink { .. }) }
}

impl Deref for Plot {
    type Target = AnyPlot;

    fn deref(&self) -> &AnyPlot {
        &self.0.kind
    }
}

impl PartialEq for Plot {
    fn eq(&self, other: &Plot) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.kind == other.0.kind
    }
}

impl Eq for Plot {}

impl Hash for Plot {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.kind.hash(state);
    }
}

impl Serialize for Plot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.kind.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Plot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Plot, D::Error> {
        AnyPlot::deserialize(deserializer).map(Plot::new)
    }
}

/// All that a plot's file usually needs.
pub mod prelude {
    pub use serde::{Deserialize, Serialize};

    pub use super::{
        Alone, Child, Choice, Family, Habit, ListItem, Passage, PassageOutcome, PlotKind, Role, Seed, Setting,
        SettingValue, Slot, Station, StationContext, Way,
    };
    pub use crate::core::{
        Tick,
        optional::optional,
        side::Side,
        sim::Stop,
        sprout::{Color, Match, Shape, Value},
    };
}
