//! The close of a round: pay, and then the floor's turn.

use itertools::Itertools;

use super::{Boon, Change, Ground, Growth, SapSource, SeasonState, floor::RIPE, state::beside};
use crate::core::{
    cell::Cell,
    sim::{PestKind, Program, Run},
};

const OFFERS: [[Boon; 3]; 2] =
    [[Boon::LongMoss, Boon::SharpRocks, Boon::SunnyRow], [Boon::NewGrowth, Boon::ThickHedges, Boon::RichCompost]];
const FIRST_WAVE_OF_COMPOST: u32 = 3;
const MOST_SAP_OF_LIGHTWOOD: u64 = 15;
/// The season is lost when the Blight covers this many hundredths of the open cells.
const DEADLY_BLIGHT: usize = 45;

/// Why a season was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Bitten,
    EatenByBlight,
    Overgrown { blight: u32, open: u32 },
}

impl SeasonState {
    /// A cell's lot in this round: the first output of SplitMix64.
    pub fn lot(&self, cell: Cell) -> u64 {
        let place = (u64::from(self.round) << 16) + (u64::from(cell.y) << 8) + u64::from(cell.x);
        let mut mixed = (self.season.seed << 32).wrapping_add(place).wrapping_add(0x9e37_79b9_7f4a_7c15);
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Takes in what the wave of `run` has done to the leaves, the hedges and the sap.
    pub fn end_wave(&mut self, run: &Run, program: &Program) -> Vec<Change> {
        let mut changes = Vec::new();
        let Some(tally) = run.wave().map(|wave| &wave.tally) else { return changes };
        self.leaves = tally.leaves;
        self.sap = self.sap.saturating_add(tally.sap);
        let harvested = run.tallies(program).map(|harvest| u64::from(harvest.arrived.min(harvest.wanted))).sum();
        self.gain(harvested, SapSource::Harvests, &mut changes);
        self.hedges.retain(|cell, hedge| {
            hedge.health = self.trails.spot_at(*cell).map_or(0, |spot| tally.hedges[spot as usize]);
            hedge.health > 0
        });
        changes
    }

    /// Closes the round, and returns what that changed, in order.
    pub fn close(&mut self) -> Vec<Change> {
        let mut changes = Vec::new();
        self.pay_for_waves(&mut changes);
        self.grow_plants(&mut changes);
        self.let_plants_act(&mut changes);
        self.let_blight_eat(&mut changes);
        self.grow_blight(&mut changes);
        for (cell, ground) in self.floor.marked().filter(|(_, ground)| ground.is_held()).collect_vec() {
            self.set_ground(
                cell,
                Ground { is_on_fire: false, water: ground.water.saturating_sub(1), ..ground },
                &mut changes,
            );
        }
        for purchase in self.purchases.values_mut() {
            purchase.paid_before += std::mem::take(&mut purchase.paid_this_round);
        }
        self.waves_done = *self.waves().end();
        self.is_called_early = false;
        self.round += 1;
        self.chores = self.season.chores;
        changes
    }

    /// The season as the close would leave it if the wave did nothing. It is the real close, made on a copy.
    pub fn forecast(&self) -> SeasonState {
        let mut next = self.clone();
        next.close();
        next
    }

    /// Whether the close that was just made has lost the season.
    pub fn loss_at_close(&self) -> Option<Loss> {
        if self.leaves == 0 {
            return Some(Loss::EatenByBlight);
        }
        let blight = Some(self.floor.blight()).filter(|blight| *blight > 0)?;
        let open = self.season.size().cells() - self.season.fixed.grid.plots().count();
        (blight as usize * 100 >= open * DEADLY_BLIGHT).then_some(Loss::Overgrown { blight, open: open as u32 })
    }

    fn pay_for_waves(&mut self, changes: &mut Vec<Change>) {
        if *self.waves().end() >= FIRST_WAVE_OF_COMPOST {
            let most = 30 + 20 * u64::from(self.times(Boon::RichCompost));
            self.gain((self.sap / 10).min(most), SapSource::Compost, changes);
        }
        for wave in self.waves() {
            self.gain(10 + 2 * u64::from(wave), SapSource::Wave(wave), changes);
        }
        let mut queens = self.season.swarms.iter().filter(|swarm| swarm.pest == PestKind::Queen);
        if queens.any(|swarm| self.waves().any(|wave| swarm.count_in(wave) > 0)) {
            let offer = OFFERS[self.offers_made % OFFERS.len()];
            self.offer = Some(offer);
            self.offers_made += 1;
            changes.push(Change::BoonsOffered(offer));
        }
    }

    /// The plants that are not held, in reading order, with their stages.
    fn free_plants(&self) -> Vec<(Cell, Growth, u8)> {
        let free = self.floor.marked().filter(|(_, ground)| !ground.is_held());
        free.filter_map(|(cell, ground)| ground.plant().map(|(plant, stage)| (cell, plant, stage))).collect()
    }

    fn is_free_blight(&self, cell: Cell) -> bool {
        self.floor.at(cell).has_blight() && !self.floor.at(cell).is_held()
    }

    fn grow_plants(&mut self, changes: &mut Vec<Change>) {
        let before = self.floor.clone();
        for (cell, plant, stage) in self.free_plants() {
            if plant.spreads_at(stage) {
                let free = beside(cell).filter(|next| self.can_be_sown(*next) && before.at(*next).growth.is_none());
                if let Some(next) = free.min_by_key(|next| self.lot(*next)) {
                    self.set_ground(next, self.floor.at(next).with_new(plant), changes);
                }
            }
            let ground = self.floor.at(cell);
            let is_spent = (plant, stage) == (Growth::Heaveroot, RIPE);
            self.set_ground(
                cell,
                if is_spent { Ground { growth: None, ..ground.heaved() } } else { ground.grown() },
                changes,
            );
        }
    }

    fn let_plants_act(&mut self, changes: &mut Vec<Change>) {
        let mut sap_left = MOST_SAP_OF_LIGHTWOOD;
        for (cell, plant, stage) in self.free_plants() {
            if plant == Growth::Lightwood {
                let sap = sap_left.min(stage.into());
                sap_left -= sap;
                self.gain(sap, SapSource::Lightwood(cell), changes);
            } else if plant == Growth::Balm {
                self.let_balm_act(cell, stage, changes);
            }
        }
    }

    fn let_balm_act(&mut self, balm: Cell, stage: u8, changes: &mut Vec<Change>) {
        for cell in beside(balm).chain([balm]) {
            if let Some(hedge) = self.hedges.get_mut(&cell).filter(|hedge| hedge.health < hedge.planted_with) {
                let before = hedge.health;
                hedge.health = (before + 10 * u32::from(stage)).min(hedge.planted_with);
                changes.push(Change::Hedge { cell, before, after: hedge.health });
            }
        }
        if stage == RIPE && self.leaves < self.room_for_leaves && beside(balm).contains(&self.heartwood) {
            self.leaves += 1;
            changes.push(Change::Leaves { amount: 1, by: Some(balm) });
            self.set_ground(balm, self.floor.at(balm).with_new(Growth::Balm), changes);
        }
    }

    fn let_blight_eat(&mut self, changes: &mut Vec<Change>) {
        for cell in beside(self.heartwood) {
            if self.is_free_blight(cell) && self.leaves > 0 {
                self.leaves -= 1;
                changes.push(Change::Leaves { amount: -1, by: Some(cell) });
            }
        }
    }

    fn grow_blight(&mut self, changes: &mut Vec<Change>) {
        let blighted = self.floor.marked().filter(|(cell, _)| self.is_free_blight(*cell)).collect_vec();
        for &(cell, ground) in &blighted {
            let hardens = ground.growth == Some((Growth::Blight, RIPE - 1));
            self.set_ground(cell, if hardens { ground.grown().heaved() } else { ground.grown() }, changes);
        }
        let is_exposed = |state: &SeasonState, cell: Cell| {
            state.is_open(cell) && !state.floor.at(cell).is_held() && !state.floor.at(cell).has_blight()
        };
        let front = blighted.iter().flat_map(|(cell, _)| beside(*cell)).filter(|cell| is_exposed(self, *cell));
        let by_lot = front.map(|cell| (self.lot(cell), cell)).sorted_unstable().dedup();
        let crept = by_lot.take(1 + (self.round as usize - 1) / 2).map(|(_, cell)| cell);
        let outbreaks = self.season.outbreaks.iter().filter(|outbreak| outbreak.round == self.round);
        for cell in crept.chain(outbreaks.filter_map(|outbreak| outbreak.at.cell())).collect_vec() {
            if is_exposed(self, cell) {
                self.set_ground(cell, self.floor.at(cell).with_new(Growth::Blight), changes);
            }
        }
    }
}
