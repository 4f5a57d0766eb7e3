//! Which stations have something to do: now, because seeds came, or later, because they asked.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::core::{Tick, plot::Seed};

/// The ticks at which stations asked to be woken. An entry may be stale, which only costs an idle `grow`.
#[derive(Clone, Debug, Default)]
pub(super) struct Alarms {
    /// The stations to wake at the very next tick. Most alarms are of this kind, and they skip the heap.
    soon: Vec<u16>,
    later: BinaryHeap<Reverse<(Tick, u16)>>,
    /// How many stations have an alarm set.
    set: usize,
}

impl Alarms {
    pub fn any(&self) -> bool {
        self.set > 0
    }

    /// Moves `station`'s alarm, which is 0 when it is not set, from `alarm` to `tick`.
    #[inline(always)]
    pub fn reset(&mut self, station: u16, alarm: &mut Tick, tick: Tick, now: Tick) {
        if *alarm == tick {
            return;
        }
        self.set = self.set + usize::from(tick != 0) - usize::from(*alarm != 0);
        *alarm = tick;
        if tick == now + 1 {
            self.soon.push(station);
        } else if tick != 0 {
            self.later.push(Reverse((tick, station)));
        }
    }

    /// The earliest tick at which an alarm may ring, given that the next tick is `next`.
    pub fn earliest(&self, next: Tick) -> Option<Tick> {
        if self.soon.is_empty() { self.later.peek().map(|Reverse((tick, _))| *tick) } else { Some(next) }
    }

    pub fn ring(&mut self, now: Tick, inboxes: &mut Inboxes) {
        self.soon.drain(..).for_each(|station| inboxes.wake(station));
        while let Some(&Reverse((tick, station))) = self.later.peek()
            && tick <= now
        {
            self.later.pop();
            inboxes.wake(station);
        }
    }
}

/// This tick's seeds, by station. It is empty between ticks.
#[derive(Debug)]
pub(super) struct Inboxes {
    /// A bit for each station that is awake, and a bit for each word of those that is not 0, so that a tick costs
    /// nothing for stations that sleep.
    awake: [u64; 1024],
    words: [u64; 16],
    /// For each station, 1 + the index of its latest entry in `posted`, or 0 if it has none.
    latest: Vec<u32>,
    /// Each posted seed, with 1 + the index of the previous one for the same station, or 0 if it is the first.
    posted: Vec<(Seed, u32)>,
    line: Vec<Seed>,
}

impl Inboxes {
    pub fn new(stations: usize) -> Inboxes {
        Inboxes { awake: [0; 1024], words: [0; 16], latest: vec![0; stations], posted: Vec::new(), line: Vec::new() }
    }

    pub fn make_room(&mut self, stations: usize) {
        self.latest.resize(self.latest.len().max(stations), 0);
    }

    #[inline(always)]
    pub fn wake(&mut self, station: u16) {
        let station = usize::from(station);
        let word = &mut self.awake[station / 64];
        if *word == 0 {
            self.words[station / 4096] |= 1 << (station / 64 % 64);
        }
        *word |= 1 << (station % 64);
    }

    #[inline(always)]
    pub fn post(&mut self, station: u16, seed: Seed) {
        self.wake(station);
        let earlier = std::mem::replace(&mut self.latest[usize::from(station)], self.posted.len() as u32 + 1);
        self.posted.push((seed, earlier));
    }

    /// Calls `grow` with the sorted seeds of each woken station, in reading order. After an error the inboxes must be
    /// dropped.
    #[inline(always)]
    pub fn deliver<E>(&mut self, mut grow: impl FnMut(u16, &[Seed]) -> Result<(), E>) -> Result<(), E> {
        for group in 0..self.latest.len().div_ceil(4096) {
            for word in bits(std::mem::take(&mut self.words[group])).map(|bit| group * 64 + bit) {
                for station in bits(std::mem::take(&mut self.awake[word])).map(|bit| word * 64 + bit) {
                    grow(station as u16, self.line_up(station))?;
                }
            }
        }
        self.posted.clear();
        Ok(())
    }

    #[inline(always)]
    fn line_up(&mut self, station: usize) -> &[Seed] {
        let posted_at = |number: u32| self.posted.get((number as usize).wrapping_sub(1));
        let mut next = posted_at(std::mem::take(&mut self.latest[station]));
        if let Some((seed, 0)) = next {
            return std::slice::from_ref(seed);
        }
        self.line.clear();
        while let Some(&(seed, earlier)) = next {
            self.line.push(seed);
            next = posted_at(earlier);
        }
        self.line.sort_unstable_by_key(|seed| (seed.value, seed.id));
        &self.line
    }
}

/// The indices of the set bits, lowest first.
#[inline(always)]
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
