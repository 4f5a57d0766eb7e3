//! The pests of one round of a season. They are part of a [`super::Run`], and never touch a moving sprout.

mod battlefield;
mod pests;
mod throwing;
mod trails;

use std::sync::Arc;

pub use battlefield::{Battlefield, Entrance, GolemPost, Terrain};
use pests::{FULL_SPEED, POINTS_A_CELL};
pub use pests::{Pest, PestAction, PestId, PestKind, PestStep};
pub use trails::Trails;

use super::Observer;
use crate::core::Tick;

/// The end of a list of pests.
const NOBODY: u32 = u32::MAX;

/// What a wave has come to so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WaveTally {
    pub leaves: u32,
    /// The sap that squashed pests have given.
    pub sap: u64,
    pub squashed: u32,
    /// The health of the hedge on each spot of the trails, which is 0 where there is none.
    pub hedges: Vec<u32>,
    /// How often each golem has thrown, in the order of [`Battlefield::golems`].
    pub throws: Vec<u32>,
    /// How near the pests came, in thousandths. A squashed one adds the share of its trail that it walked. One that bit
    /// adds a whole trail, and the share of its health that it had left.
    pub pressure: u64,
}

#[derive(Clone, Debug)]
pub struct WaveState {
    field: Arc<Battlefield>,
    /// The pests in order of id. One that is gone stays here, with no health, until the next tick.
    pests: Vec<Pest>,
    alive: usize,
    queens: usize,
    /// How many pests have come.
    entered: usize,
    /// For each spot, the index of one pest on it. [`Pest::next_here`] leads on to the others.
    first_on: Vec<u32>,
    /// The indices of the pests that a throw is about to hit. It is kept to spare an allocation.
    victims: Vec<u32>,
    pub tally: WaveTally,
}

impl WaveState {
    pub fn new(field: Arc<Battlefield>) -> WaveState {
        let tally = WaveTally {
            leaves: field.leaves,
            hedges: field.hedges.clone(),
            throws: vec![0; field.golems.len()],
            ..WaveTally::default()
        };
        let first_on = vec![NOBODY; field.terrain.len()];
        WaveState { field, pests: Vec::new(), alive: 0, queens: 0, entered: 0, first_on, victims: Vec::new(), tally }
    }

    pub fn field(&self) -> &Battlefield {
        &self.field
    }

    /// The living pests, in order of id.
    pub fn pests(&self) -> impl Iterator<Item = &Pest> {
        self.pests.iter().filter(|pest| pest.health > 0)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.pests) + 2 * size_of_val(&*self.first_on) + size_of_val(&*self.tally.throws)
    }

    pub(super) fn is_over(&self, next_tick: Tick) -> bool {
        let is_clear = self.alive == 0 && self.entered == self.field.entrances.len();
        (is_clear && next_tick > self.field.min_ticks) || (self.tally.leaves == 0 && next_tick > 0)
    }

    /// The first tick from `next_tick` on at which a pest is about, or at which the wave ends.
    pub(super) fn next_busy_tick(&self, next_tick: Tick) -> Tick {
        if self.alive > 0 {
            return next_tick;
        }
        self.field.entrances.get(self.entered).map_or(self.field.min_ticks, |entrance| entrance.tick).max(next_tick)
    }

    /// Does the pests' two phases of a tick, and returns the work that they took.
    pub(super) fn walk_and_come(&mut self, tick: Tick, observer: &mut impl Observer) -> u64 {
        for pest in &self.pests {
            self.first_on[pest.spot as usize] = NOBODY;
        }
        if self.alive < self.pests.len() {
            self.pests.retain(|pest| pest.health > 0);
        }
        for index in 0..self.pests.len() {
            self.walk(index, tick, observer);
        }
        while let Some(&entrance) = self.field.entrances.get(self.entered).filter(|entrance| entrance.tick <= tick) {
            self.come(entrance, observer);
        }
        for (index, pest) in self.pests.iter_mut().enumerate() {
            pest.next_here = std::mem::replace(&mut self.first_on[pest.spot as usize], index as u32);
        }
        self.pests.len() as u64
    }

    fn come(&mut self, entrance: Entrance, observer: &mut impl Observer) {
        let trail = self.entered % self.field.trails.paths.len();
        let path = &self.field.trails.paths[trail];
        self.entered += 1;
        self.alive += 1;
        self.queens += usize::from(entrance.kind == PestKind::Queen);
        self.pests.push(Pest::new(self.entered as PestId, entrance, trail, path));
        self.step_in(self.pests.len() - 1, PestAction::Come, entrance.tick, observer);
    }

    #[inline]
    fn walk(&mut self, index: usize, tick: Tick, observer: &mut impl Observer) {
        let pest = &mut self.pests[index];
        let of_slow = if pest.is_slowed(tick) { pest.slowed_to } else { FULL_SPEED };
        let points =
            pest.points + pest.kind.traits().speed * u32::from(of_slow.min(pest.pace_here)) / u32::from(FULL_SPEED);
        if points < (pest.cells_walked + 1) * POINTS_A_CELL {
            pest.points = points;
        } else {
            self.reach_next_cell(index, points, tick, observer);
        }
    }

    fn reach_next_cell(&mut self, index: usize, points: u32, tick: Tick, observer: &mut impl Observer) {
        let pest = &mut self.pests[index];
        let (next, traits) = (pest.cells_walked + 1, pest.kind.traits());
        let spot = self.field.trails.paths[usize::from(pest.trail)][next as usize];
        let hedge = &mut self.tally.hedges[spot as usize];
        if *hedge > 0 && !traits.flies && !pest.is_under_ground_at(next) {
            *hedge = hedge.saturating_sub(2 * traits.bite);
            pest.points = next * POINTS_A_CELL - 1;
            return self.report(index, PestAction::Chew, tick, observer);
        }
        pest.points = points;
        pest.cells_walked = next;
        pest.spot = spot;
        if next < pest.last_cell {
            return self.step_in(index, PestAction::Walk, tick, observer);
        }
        self.tally.leaves = self.tally.leaves.saturating_sub(traits.bite);
        self.tally.pressure += 1000 + (1000.0 * pest.health as f64 / pest.full_health as f64) as u64;
        self.report(index, PestAction::Bite, tick, observer);
        self.remove(index);
    }

    /// Lets the floor act on a pest that has just stepped into a cell.
    fn step_in(&mut self, index: usize, action: PestAction, tick: Tick, observer: &mut impl Observer) {
        let pest = &mut self.pests[index];
        let is_under_ground = pest.is_under_ground_at(pest.cells_walked);
        let is_on_the_floor = !pest.kind.traits().flies && !is_under_ground;
        let terrain = if is_on_the_floor { self.field.terrain[pest.spot as usize] } else { Terrain::BARE };
        pest.pace_here = terrain.pace;
        pest.is_hidden = is_under_ground || terrain.has_full_cover;
        pest.has_half_cover = terrain.has_half_cover;
        self.report(index, action, tick, observer);
        if terrain.hurts > 0 {
            self.harm(index, terrain.hurts.into(), PestAction::Hurt, tick, observer);
        }
    }

    fn harm(&mut self, index: usize, damage: u64, action: PestAction, tick: Tick, observer: &mut impl Observer) {
        self.pests[index].health = self.pests[index].health.saturating_sub(damage);
        self.report(index, action, tick, observer);
        let pest = &self.pests[index];
        if pest.health == 0 {
            self.tally.squashed += 1;
            self.tally.sap += u64::from(pest.kind.traits().sap);
            self.tally.pressure += 1000 * u64::from(pest.points) / u64::from(pest.last_cell * POINTS_A_CELL);
            self.report(index, PestAction::Squash, tick, observer);
            self.remove(index);
        }
    }

    fn remove(&mut self, index: usize) {
        self.pests[index].health = 0;
        self.alive -= 1;
        self.queens -= usize::from(self.pests[index].kind == PestKind::Queen);
    }

    #[inline(always)]
    fn report(&self, index: usize, action: PestAction, tick: Tick, observer: &mut impl Observer) {
        let Pest { id, kind, spot, health, .. } = self.pests[index];
        let cell = self.field.trails.cells.get(spot as usize).copied().unwrap_or_default();
        observer.pest(PestStep { tick, pest: id, kind, cell, action, health });
    }
}
