//! What a file in `src/core/plots/` implements: [`PlotKind`], and either [`Passage`] or [`Station`].

use std::{fmt::Debug, hash::Hash, sync::Arc};

use super::{
    golem::{Golem, Throw},
    setting::{Setting, SettingValue},
};
use crate::core::{
    Tick,
    feed::{Feed, Order},
    limits::Flaw,
    side::Side,
    sim::{CallFault, Stop},
    sprout::{Match, SproutId, Value},
};

/// What a plot is to the rest of the program, which matches on this and never on plots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role<'a> {
    Source {
        name: &'a str,
        feed: &'a Feed,
    },
    Sink {
        name: &'a str,
        order: &'a Order,
    },
    Call {
        garden: &'a str,
    },
    Path,
    Obstacle,
    Ordinary,
    Golem(Golem),
    /// What a season's pests walk to.
    Heart,
}

/// The sort of work that a plot does. It picks the colour of its tile, its sound, and its place within a chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    Path,
    Spring,
    Harvest,
    Form,
    Colour,
    Filter,
    Branch,
    Logic,
    Time,
    Burrow,
    Golem,
    Stone,
}

/// A plot's description of itself. Its `Default` is what the palette offers.
///
/// The sides that it takes seeds through follow from its settings: its ways in if it names any, otherwise all but its
/// ways out. A plot that names no side at all is straight.
pub trait PlotKind: Clone + Default {
    const CHAPTER: u32;
    const FAMILY: Family;

    fn role(&self) -> Role<'_> {
        Role::Ordinary
    }

    /// The plot's settings: one for each field, under the field's name.
    fn settings(&mut self) -> Vec<Setting<'_>> {
        Vec::new()
    }

    /// Checks any rule that involves several settings at once.
    fn check(&self) -> Result<(), Flaw> {
        Ok(())
    }

    /// Brings the other settings in step after one was edited.
    fn mend(&mut self) {}
}

/// What leaves a [`Passage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassageOutcome {
    Goes(Value, Side),
    Wilts,
}

/// A plot that deals with each seed alone and at once. The engine turns these into tables.
pub trait Passage {
    fn grow(&self, value: Value, heading: Side) -> PassageOutcome;
}

/// A sprout that has reached a station.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed {
    pub id: SproutId,
    /// The tick at which the sprout reached the station.
    pub since: Tick,
    pub value: Value,
    pub heading: Side,
}

impl Seed {
    /// The side through which the sprout came in.
    pub fn from(self) -> Side {
        self.heading.opposite()
    }
}

/// What arrived in a called sub-garden: each value with how often, in line order.
pub type CallOutput = Arc<[(Value, u32)]>;

/// The actions that a station can take in a run. A station must send, end or hold every seed that it is given.
pub trait StationContext {
    fn tick(&self) -> Tick;
    /// Whether every harvest had its count when this tick began.
    fn is_full(&self) -> bool;

    /// Makes the sprout ready to move `to`, with this value.
    fn send(&mut self, seed: Seed, value: Value, to: Side);
    /// Creates a sprout that is ready to move `to`. Split or graft its parents, if any, first.
    fn bear(&mut self, value: Value, to: Side, parents: &[Seed]) -> Result<(), Stop>;

    fn split(&mut self, seed: Seed);
    fn graft(&mut self, seed: Seed);
    fn wilt(&mut self, seed: Seed);
    fn arrive(&mut self, seed: Seed);
    fn spoil(&mut self, seed: Seed, wanted: Match);
    fn lose(&mut self, seed: Seed, fault: CallFault);

    /// Puts the sprout at the back of one of the station's four queues.
    fn hold(&mut self, queue: Side, seed: Seed);
    fn first(&self, queue: Side) -> Option<Seed>;
    fn take(&mut self, queue: Side) -> Option<Seed>;
    /// How many sprouts a queue holds. It takes as long as the queue is.
    fn held(&self, queue: Side) -> usize;

    /// Throws the sprout if `golem` can reach a pest from this cell. A sprout that was thrown must be taken off its queue.
    fn throw(&mut self, seed: Seed, golem: Golem) -> Throw;

    /// Asks to grow at this later tick even if no seed comes, which keeps the run going. Ask again at every `grow`.
    fn wake_at(&mut self, tick: Tick);
    /// Runs the sub-garden that the plot's role names.
    fn call(&mut self, value: Value) -> Result<Result<CallOutput, CallFault>, Stop>;
}

/// What a station promises about its behaviour. The solver uses it only to search faster. The trellises' shared `grow`,
/// the demos and the flow overlay also read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Unknown,
    /// Every seed sooner or later leaves by every way out, or straight on if there is none, with its value unchanged.
    Relays,
    /// Like `Relays`, but every seed leaves in the tick that it comes.
    RelaysAtOnce,
    /// The station joins seeds from its ways in. Unless a lone seed waits, it deals with each tick's seeds by themselves.
    /// Unless the child is new, values have no say in how many sprouts leave.
    Joins {
        alone: Alone,
        child: Child,
    },
}

impl Habit {
    pub fn relays(self) -> bool {
        matches!(self, Habit::Relays | Habit::RelaysAtOnce)
    }
}

/// What becomes of a seed for which no partner ever comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alone {
    /// The seed goes on, as if the plot were a vine.
    GoesOn,
    Wilts,
    Waits,
}

/// The value of the sprout that is born when seeds meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Child {
    /// No sprout is born, so it does not matter which side is listed first.
    Never,
    OfAParent,
    New,
}

/// A plot that remembers, holds, makes or counts sprouts, or that needs all of a tick's seeds together.
pub trait Station {
    /// What the station remembers besides its queues.
    type State: Copy + Default + Debug + Eq + Hash;

    /// Deals with this tick's seeds, which are given in line order.
    fn grow(&self, state: &mut Self::State, seeds: &[Seed], context: &mut impl StationContext) -> Result<(), Stop>;

    /// The part of the state that decides what the station does next. Loops are found by comparing this.
    fn phase(&self, state: Self::State) -> Self::State {
        state
    }

    /// Returns the state as named columns of the component table.
    fn components(&self, _state: Self::State) -> Vec<(&'static str, SettingValue)> {
        Vec::new()
    }

    /// How many more ticks the station will hold a sprout that has waited `waited` ticks behind `ahead` others.
    fn wait_left(&self, _waited: Tick, _ahead: u32) -> Option<Tick> {
        None
    }

    fn habit(&self) -> Habit {
        Habit::Unknown
    }

    /// Returns the plot as a [`Passage`] if it is one. The registry treats a passage as a station with an empty `grow`.
    fn as_passage(&self) -> Option<&dyn Passage> {
        None
    }
}

impl<P: Passage> Station for P {
    type State = ();

    fn grow(&self, (): &mut (), _: &[Seed], _: &mut impl StationContext) -> Result<(), Stop> {
        Ok(())
    }

    fn as_passage(&self) -> Option<&dyn Passage> {
        Some(self)
    }
}
