//! The order of a timeline's lanes: one for each sprout, with children under their first parent.

use super::Recording;
use crate::core::sprout::SproutId;

#[derive(Clone, Debug, Default)]
pub struct Lanes {
    /// The sprout in each lane.
    sprouts: Vec<SproutId>,
    /// The lane of each sprout id, or `u32::MAX` if the sprout is not shown.
    lanes: Vec<u32>,
    depths: Vec<u8>,
}

impl Lanes {
    /// Lays out the lanes of all sprouts, or only of the sprout `family` with its ancestors and descendants.
    pub fn of(recording: &Recording, family: Option<SproutId>) -> Lanes {
        let count = recording.births() as usize + 1;
        let mut shown = vec![family.is_none(); count];
        if let Some(sprout) = family.filter(|sprout| (*sprout as usize) < count) {
            shown[sprout as usize] = true;
            // Parents are older than their children, so one pass by id finds every descendant.
            for (child, parent) in recording.logs.iter().flat_map(|log| log.parentage()) {
                shown[child as usize] |= shown[parent as usize];
            }
            for ancestor in recording.ancestry(sprout) {
                shown[ancestor as usize] = true;
            }
        }
        let mut above = vec![0_u32; count];
        for (child, parent) in recording.logs.iter().flat_map(|log| log.parentage()) {
            if above[child as usize] == 0 && shown[parent as usize] {
                above[child as usize] = parent;
            }
        }
        // `room` first counts the lanes that a sprout and all below it take, and later holds the next free one of
        // those. Sprout 0 stands for the parent of all that have none.
        let mut room = vec![1_u32; count];
        for id in (1..count).rev().filter(|id| shown[*id]) {
            room[above[id] as usize] += room[id];
        }
        let sprouts = vec![0; std::mem::take(&mut room[0]) as usize - 1];
        let mut order = Lanes { sprouts, lanes: vec![u32::MAX; count], depths: vec![0; count] };
        for id in (1..count).filter(|id| shown[*id]) {
            let parent = above[id] as usize;
            let lane = room[parent];
            room[parent] += std::mem::replace(&mut room[id], lane + 1);
            order.sprouts[lane as usize] = id as SproutId;
            order.lanes[id] = lane;
            order.depths[id] = if parent == 0 { 0 } else { order.depths[parent].saturating_add(1) };
        }
        order
    }

    pub fn sprouts(&self) -> &[SproutId] {
        &self.sprouts
    }

    pub fn lane_of(&self, sprout: SproutId) -> Option<usize> {
        self.lanes.get(sprout as usize).filter(|lane| **lane != u32::MAX).map(|lane| *lane as usize)
    }

    /// How many ancestors the sprout's lane is nested under.
    pub fn depth(&self, sprout: SproutId) -> u8 {
        self.depths.get(sprout as usize).copied().unwrap_or(0)
    }
}
