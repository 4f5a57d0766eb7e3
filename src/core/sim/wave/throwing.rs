//! A golem's throw: whom it aims at, whom it hits, and how hard.

use std::cmp::Ordering;

use super::{GolemPost, Pest, PestAction, PestKind, WaveState};
use crate::core::{
    Tick,
    plot::golem::{Aim, Golem, Powers, Species, Spread, Throw},
    sim::{Observer, SproutSighting},
};

/// A slow holds for this many ticks after the one in which it is given.
const SLOW_TICKS: Tick = 5;

/// One throw, while it lands.
struct Blow {
    species: Species,
    powers: Powers,
    is_beside_moss: bool,
    sprout: SproutSighting,
}

/// Orders two pests so that the better target is the greater.
fn compare(aim: Aim, a: &Pest, b: &Pest) -> Ordering {
    let by_aim = match aim {
        Aim::First => Ordering::Equal,
        Aim::Strongest => a.health.cmp(&b.health),
        Aim::Weakest => b.health.cmp(&a.health),
        Aim::Flyers => a.kind.traits().flies.cmp(&b.kind.traits().flies),
    };
    // Multiplying across compares the shares of two trails exactly.
    let share = |own: &Pest, other: &Pest| u64::from(own.points) * u64::from(other.last_cell);
    by_aim.then(share(a, b).cmp(&share(b, a))).then(b.id.cmp(&a.id))
}

impl WaveState {
    /// The living pests on a spot, with their indices.
    fn on(&self, spot: u32) -> impl Iterator<Item = (u32, &Pest)> {
        let mut next = self.first_on[spot as usize];
        let all = std::iter::from_fn(move || {
            let pest = self.pests.get(next as usize)?;
            Some((std::mem::replace(&mut next, pest.next_here), pest))
        });
        all.filter(|(_, pest)| pest.health > 0)
    }

    fn is_slimed(&self, post: &GolemPost) -> bool {
        let is_queen_on = |spot: &u32| self.on(*spot).any(|(_, pest)| pest.kind == PestKind::Queen);
        self.queens > 0 && post.around.iter().any(is_queen_on)
    }

    /// Adds the index of each pest that a golem can reach to `found`.
    fn find_in_reach(&self, post: &GolemPost, found: &mut Vec<u32>) {
        for &(spot, is_in_sight) in &post.in_reach {
            let mut index = self.first_on[spot as usize];
            while let Some(pest) = self.pests.get(index as usize) {
                if pest.health > 0 && !pest.is_hidden && (is_in_sight || pest.kind.traits().flies) {
                    found.push(index);
                }
                index = pest.next_here;
            }
        }
    }

    pub(in crate::core::sim) fn throw(
        &mut self,
        golem: Golem,
        sprout: SproutSighting,
        observer: &mut impl Observer,
    ) -> Throw {
        let no_target = Throw::NoTarget { until: self.next_busy_tick(sprout.tick + 1) };
        let cell = sprout.place.cell();
        let Ok(post) = self.field.golems.binary_search_by_key(&cell, |post| post.cell) else { return no_target };
        let mut victims = std::mem::take(&mut self.victims);
        victims.clear();
        self.find_in_reach(&self.field.golems[post], &mut victims);
        let target = victims
            .iter()
            .copied()
            .max_by(|a, b| compare(golem.aim, &self.pests[*a as usize], &self.pests[*b as usize]));
        let Some(target) = target else {
            self.victims = victims;
            return no_target;
        };
        let is_slimed = self.is_slimed(&self.field.golems[post]);
        let is_beside_moss = self.field.golems[post].is_beside_moss;
        let blow = Blow { species: golem.species, powers: golem.powers(), is_beside_moss, sprout };
        if blow.powers.spread != Spread::AllInReach {
            victims.clear();
            victims.push(target);
        }
        if blow.powers.spread == Spread::Splash {
            let centre = self.field.trails.cells[self.pests[target as usize].spot as usize];
            let around = self.field.trails.spots_around(centre).flat_map(|spot| self.on(spot));
            victims.extend(around.filter(|(index, pest)| *index != target && !pest.is_hidden).map(|(index, _)| index));
        }
        for &victim in &victims {
            self.hit(victim as usize, &blow, blow.powers.spread == Spread::Splash && victim != target, observer);
        }
        self.victims = victims;
        self.tally.throws[post] += 1;
        Throw::Landed { is_slimed }
    }

    fn hit(&mut self, index: usize, blow: &Blow, is_splash: bool, observer: &mut impl Observer) {
        let SproutSighting { tick, sprout, .. } = blow.sprout;
        let damage = self.damage(&self.pests[index], blow, is_splash);
        self.harm(index, damage, PestAction::Hit(sprout), tick, observer);
        if blow.species == Species::Thorn && blow.is_beside_moss && self.pests[index].health > 0 {
            self.harm(index, damage, PestAction::Hit(sprout), tick, observer);
        }
        let pest = &mut self.pests[index];
        if let Some(pace) = blow.powers.slows_to.filter(|pace| !pest.is_slowed(tick) || *pace <= pest.slowed_to) {
            pest.slowed_to = pace;
            pest.slow_ends = tick + SLOW_TICKS + 1;
        }
    }

    fn damage(&self, pest: &Pest, blow: &Blow, is_splash: bool) -> u64 {
        let (value, traits) = (blow.sprout.place.value(), pest.kind.traits());
        let is_pebble = blow.species == Species::Pebble;
        // Each factor is counted in quarters, so that the product is rounded only once.
        let quarters = [
            if traits.weak_to == Some(value.color()) { 8 } else { 4 },
            if pest.has_half_cover { 2 } else { 4 },
            if is_splash { 2 } else { 4 },
            if is_pebble && blow.is_beside_moss && pest.is_slowed(blow.sprout.tick) { 6 } else { 4 },
            if is_pebble { 4 + u64::from(self.field.sharp_rocks) } else { 4 },
        ];
        let ripeness = value.shape() as u64 + 1;
        let force = u64::from(blow.powers.might) * ripeness * quarters.iter().product::<u64>() / 4_u64.pow(5);
        let armour = if blow.powers.ignores_armour { 0 } else { traits.armour };
        force.saturating_sub(armour.into()).max(1)
    }
}
