//! What stations did over some ticks, and every birth and end: all that a lineage cannot work out by itself.

use itertools::Itertools;
use smallvec::SmallVec;

use crate::core::{
    Tick,
    plot::Seed,
    sim::{Mishap, Observer, PestStep, Place, Step, StepAction},
    sprout::SproutId,
};

/// Where a tick's entries end.
#[derive(Clone, Copy, Debug, Default)]
struct TickEnd {
    tick: Tick,
    events: u32,
    births: u32,
}

#[derive(Clone, Copy, Debug)]
struct Birth {
    place: Place,
    /// The id of the first parent, or 0 if the sprout has none.
    first_parent: SproutId,
}

/// The events and births of some ticks. Entries are only ever appended, which keeps recording cheap.
#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    /// The end of each tick that has entries.
    marks: Vec<TickEnd>,
    /// The sprout of each event. They are in a list of their own, so that a lineage can search them quickly.
    sprouts: Vec<SproutId>,
    places: Vec<Place>,
    actions: Vec<StepAction>,
    /// How many sprouts were born before this log.
    born_before: u32,
    births: Vec<Birth>,
    /// A pair of child and parent for each parent after the first, sorted by child.
    other_parents: Vec<(SproutId, SproutId)>,
    pub fault_ticks: Vec<Tick>,
    pub pests: Vec<PestStep>,
}

impl Observer for Log {
    #[inline(always)]
    fn step(&mut self, sprout: SproutId, place: Place, action: StepAction) {
        self.sprouts.push(sprout);
        self.places.push(place);
        self.actions.push(action);
    }

    #[inline(always)]
    fn birth(&mut self, sprout: SproutId, place: Place, parents: &[Seed]) {
        self.births.push(Birth { place, first_parent: parents.first().map_or(0, |parent| parent.id) });
        for parent in parents.iter().skip(1) {
            self.other_parents.push((sprout, parent.id));
        }
    }

    fn pest(&mut self, step: PestStep) {
        self.pests.push(step);
    }

    fn mishap(&mut self, mishap: &Mishap) {
        if self.fault_ticks.last() != Some(&mishap.at.tick) {
            self.fault_ticks.push(mishap.at.tick);
        }
    }
}

impl Log {
    /// Marks the end of the entries of `tick`.
    pub fn mark(&mut self, tick: Tick) {
        let last = self.marks.last().copied().unwrap_or_default();
        let (events, births) = (self.sprouts.len() as u32, self.births.len() as u32);
        if (events, births) != (last.events, last.births) {
            self.marks.push(TickEnd { tick, events, births });
        }
    }

    /// Moves the marked ticks into a new log with no spare capacity, and leaves this one empty for the ticks after
    /// them.
    pub fn take(&mut self) -> Log {
        let TickEnd { events, births, tick } = self.marks.last().copied().unwrap_or_default();
        let events = events as usize;
        let last_sprout = self.born_before + births;
        self.other_parents.retain(|(child, _)| *child <= last_sprout);
        self.fault_ticks.retain(|fault| *fault <= tick);
        let taken = Log {
            marks: drained(&mut self.marks, usize::MAX),
            sprouts: drained(&mut self.sprouts, events),
            places: drained(&mut self.places, events),
            actions: drained(&mut self.actions, events),
            born_before: self.born_before,
            births: drained(&mut self.births, births as usize),
            other_parents: drained(&mut self.other_parents, usize::MAX),
            fault_ticks: drained(&mut self.fault_ticks, usize::MAX),
            pests: drained(&mut self.pests, usize::MAX),
        };
        self.born_before = last_sprout;
        taken
    }

    pub fn bytes(&self) -> usize {
        let events = size_of_val(&*self.sprouts) + size_of_val(&*self.places) + size_of_val(&*self.actions);
        let births = size_of_val(&*self.births) + size_of_val(&*self.other_parents);
        size_of::<Log>()
            + size_of_val(&*self.pests)
            + events
            + births
            + size_of_val(&*self.marks)
            + size_of_val(&*self.fault_ticks)
    }

    pub fn last_sprout(&self) -> SproutId {
        self.born_before + self.births.len() as u32
    }

    pub fn last_tick(&self) -> Option<Tick> {
        self.marks.last().map(|mark| mark.tick)
    }

    /// Where the entries of `tick`, or of the next tick that has any, begin.
    fn start_of(&self, tick: Tick) -> TickEnd {
        let earlier = self.marks.partition_point(|mark| mark.tick < tick);
        earlier.checked_sub(1).map(|index| self.marks[index]).unwrap_or_default()
    }

    pub fn birth_of(&self, sprout: SproutId) -> Option<Step> {
        let index = sprout.checked_sub(self.born_before + 1)?;
        let birth = self.births.get(index as usize)?;
        let tick = self.marks.get(self.marks.partition_point(|mark| mark.births <= index))?.tick;
        let others = &self.other_parents[self.other_parents.partition_point(|(child, _)| *child < sprout)..];
        let others = others.iter().take_while(|(child, _)| *child == sprout).map(|(_, parent)| *parent);
        let parents: SmallVec<_> =
            [birth.first_parent].into_iter().filter(|parent| *parent != 0).chain(others).collect();
        let action = if parents.is_empty() { StepAction::Emit } else { StepAction::Born };
        Some(Step { tick, sprout, place: birth.place, action, parents })
    }

    /// The sprouts born at `tick` of which `parent` is a parent.
    pub fn children_of(&self, parent: SproutId, tick: Tick) -> Vec<SproutId> {
        let (start, end) = (self.start_of(tick).births, self.start_of(tick + 1).births);
        let ids = self.born_before + start + 1..=self.born_before + end;
        let births = self.births[start as usize..end as usize].iter().zip(ids.clone());
        let firsts = births.filter(|(birth, _)| birth.first_parent == parent).map(|(_, child)| child);
        let others = &self.other_parents[self.other_parents.partition_point(|(child, _)| child < ids.start())..];
        let others = others.iter().take_while(|(child, _)| child <= ids.end());
        firsts.chain(others.filter(|(_, other)| *other == parent).map(|(child, _)| *child)).collect()
    }

    /// Returns each pair of child and parent, sorted by child, with a child's first parent first.
    pub fn parentage(&self) -> impl Iterator<Item = (SproutId, SproutId)> {
        let firsts = (self.born_before + 1..).zip(&self.births).map(|(child, birth)| (child, birth.first_parent));
        let firsts = firsts.filter(|(_, parent)| *parent != 0);
        firsts.merge_by(self.other_parents.iter().copied(), |first, other| first.0 <= other.0)
    }

    /// Every sprout's last step up to `tick`, the latest first.
    pub fn ends(&self, tick: Tick) -> impl Iterator<Item = Step> {
        let events = (0..self.start_of(tick.saturating_add(1)).events as usize).rev();
        events.filter(|index| self.actions[*index].is_end()).filter_map(|index| self.event(index))
    }

    fn event(&self, index: usize) -> Option<Step> {
        let tick = self.marks.get(self.marks.partition_point(|mark| mark.events as usize <= index))?.tick;
        Some(Step::new(tick, self.sprouts[index], self.places[index], self.actions[index]))
    }

    /// The first thing logged of `sprout` at `tick` or later.
    pub fn next_event(&self, sprout: SproutId, tick: Tick) -> Option<Step> {
        const STRIDE: usize = 64;
        let start = self.start_of(tick).events as usize;
        let mut chunks = self.sprouts[start..].chunks(STRIDE);
        // `contains` is vectorised, and `position` is not.
        let near = start + STRIDE * chunks.position(|chunk| chunk.contains(&sprout))?;
        self.event(near + self.sprouts[near..].iter().position(|id| *id == sprout)?)
    }
}

fn drained<T: Copy>(list: &mut Vec<T>, most: usize) -> Vec<T> {
    let taken = list[..most.min(list.len())].to_vec();
    list.clear();
    taken
}
