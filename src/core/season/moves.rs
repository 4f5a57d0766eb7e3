//! The player's moves, and why one is refused.

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::{
    Change, Ground, Growth, Hedge, SapSource, SeasonState,
    state::{Purchase, beside},
};
use crate::core::{
    cell::{BadCell, Cell},
    plot::{
        Plot, Role,
        golem::{Aim, Golem, GolemRank},
    },
};

const MOVE_FEE: u64 = 10;
const HEDGE_PRICE: u64 = 15;
const HEDGE_HEALTH: u32 = 60;
const REGROW_PRICE: u64 = 25;
/// Weeding gives back this many hundredths of what was paid in earlier rounds.
const REFUND_PERCENT: u64 = 70;
const CLOSES_OF_WATER: u8 = 2;
const NEW_LEAVES: u32 = 3;

/// The message with which reading a [`CellName`] fails.
pub const NOT_A_CELL: &str = "not the name of a cell";

/// A cell as a file names it. A move may name one that even the largest grid lacks, and is then refused like any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CellName {
    Cell(Cell),
    TooFar(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames, strum::IntoStaticStr)]
pub enum Boon {
    LongMoss,
    SharpRocks,
    SunnyRow,
    NewGrowth,
    ThickHedges,
    RichCompost,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames, strum::IntoStaticStr)]
#[serde(deny_unknown_fields)]
pub enum Move {
    Place {
        at: CellName,
        plot: Plot,
    },
    Weed {
        at: CellName,
    },
    Raise {
        at: CellName,
        to: GolemRank,
    },
    Aim {
        at: CellName,
        aim: Aim,
    },
    Move {
        from: CellName,
        to: CellName,
    },
    Hedge {
        at: CellName,
    },
    Regrow,
    Boon {
        boon: Boon,
    },
    CallEarly,
    Sow {
        at: CellName,
        plant: Growth,
    },
    Broadcast {
        at: CellName,
        plant: Growth,
    },
    Cut {
        at: CellName,
    },
    Burn {
        at: CellName,
    },
    Flood {
        at: CellName,
    },
    /// The row is numbered from 1.
    FloodRow {
        row: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveRefusal {
    Forbidden,
    OutsideGrid,
    NeedsSap {
        price: u64,
        sap: u64,
    },
    NeedsChores {
        needed: u32,
        left: u32,
    },
    Fixed(Plot),
    Taken(Plot),
    Overgrown(Growth),
    OnTrail,
    Held,
    NotOffered(Plot),
    SoldOut(Plot),
    /// The plot is on offer once this many waves are done.
    NotYet(Plot, u32),
    NoPlot,
    NoGolem,
    CannotRaise(Golem),
    NotOnTrail,
    EndOfTrail,
    HasHedge,
    NoLeafMissing,
    NotOnOffer,
    CalledAlready,
    NothingToCall,
    NotSown(Growth),
    NothingToCut,
    NowhereToSow,
}

type Made = Result<(), MoveRefusal>;

fn need(is_so: bool, otherwise: MoveRefusal) -> Made {
    if is_so { Ok(()) } else { Err(otherwise) }
}

impl Move {
    pub fn name(&self) -> &'static str {
        self.into()
    }

    pub fn chores(&self) -> u32 {
        match self {
            Move::Sow { .. } | Move::Cut { .. } | Move::Flood { .. } => 1,
            Move::Broadcast { .. } | Move::Burn { .. } | Move::FloodRow { .. } => 2,
            _ => 0,
        }
    }
}

impl SeasonState {
    /// Makes a move, and returns what it changed. A refused move changes nothing, since each checks before it acts.
    pub fn make(&mut self, wanted: &Move) -> Result<Vec<Change>, MoveRefusal> {
        need(!self.season.forbids.iter().any(|name| name == wanted.name()), MoveRefusal::Forbidden)?;
        need(wanted.chores() <= self.chores, MoveRefusal::NeedsChores { needed: wanted.chores(), left: self.chores })?;
        let mut records = Vec::new();
        let changes = &mut records;
        match wanted {
            Move::Place { at, plot } => self.place(self.open(at)?, plot, changes),
            Move::Weed { at } => self.weed(self.open(at)?, changes),
            Move::Raise { at, to } => self.raise(self.open(at)?, *to, changes),
            Move::Aim { at, aim } => self.aim(self.open(at)?, *aim, changes),
            Move::Move { from, to } => self.move_golem(self.open(from)?, self.open(to)?, changes),
            Move::Hedge { at } => self.plant_hedge(self.on_grid(at)?, changes),
            Move::Regrow => self.regrow(changes),
            Move::Boon { boon } => self.take_boon(*boon, changes),
            Move::CallEarly => self.call_early(changes),
            Move::Sow { at, plant } => self.sow(self.open(at)?, *plant, changes),
            Move::Broadcast { at, plant } => self.broadcast(self.on_grid(at)?, *plant, changes),
            Move::Cut { at } => self.cut(self.open(at)?, changes),
            Move::Burn { at } => self.burn(self.open(at)?, changes),
            Move::Flood { at } => self.open(at).map(|cell| self.flood(cell, changes)),
            Move::FloodRow { row } => self.flood_row(*row, changes),
        }?;
        self.chores -= wanted.chores();
        Ok(records)
    }

    fn on_grid(&self, name: &CellName) -> Result<Cell, MoveRefusal> {
        name.cell().filter(|cell| self.season.size().contains(*cell)).ok_or(MoveRefusal::OutsideGrid)
    }

    fn open(&self, name: &CellName) -> Result<Cell, MoveRefusal> {
        let cell = self.on_grid(name)?;
        self.season.fixed.grid.get(cell).map_or(Ok(cell), |fixed| Err(MoveRefusal::Fixed(fixed.clone())))
    }

    fn check_bare(&self, cell: Cell) -> Made {
        match (self.grid.get(cell), self.floor.at(cell).growth) {
            (Some(plot), _) => Err(MoveRefusal::Taken(plot.clone())),
            (None, Some((growth, _))) => Err(MoveRefusal::Overgrown(growth)),
            (None, None) => Ok(()),
        }
    }

    fn pay(&mut self, price: u64, changes: &mut Vec<Change>) -> Made {
        self.sap = self.sap.checked_sub(price).ok_or(MoveRefusal::NeedsSap { price, sap: self.sap })?;
        changes.extend((price > 0).then_some(Change::Sap { amount: -(price as i64), source: SapSource::Move }));
        Ok(())
    }

    /// The index of the palette's entry that `plot` would come from.
    pub fn entry_for(&self, plot: &Plot) -> Result<usize, MoveRefusal> {
        let mut refusal = MoveRefusal::NotOffered(plot.clone());
        for (index, entry) in self.season.palette.iter().enumerate() {
            // A season has one Heartwood, whatever its palette says.
            if !plot.comes_from(&entry.plot, entry.tunable) || plot.role() == Role::Heart {
                continue;
            }
            let sold = || self.purchases.values().filter(|purchase| purchase.entry == index).count();
            let is_sold_out = entry.stock.is_some_and(|stock| sold() >= stock as usize);
            refusal = match refusal {
                _ if !is_sold_out && entry.after <= self.waves_done => return Ok(index),
                MoveRefusal::NotYet(_, after) if is_sold_out || after <= entry.after => continue,
                _ if is_sold_out => MoveRefusal::SoldOut(plot.clone()),
                _ => MoveRefusal::NotYet(plot.clone(), entry.after),
            };
        }
        Err(refusal)
    }

    fn place(&mut self, cell: Cell, plot: &Plot, changes: &mut Vec<Change>) -> Made {
        if let Some((old, purchase)) = self.grid.get(cell).zip(self.purchases.get(&cell)) {
            let entry = &self.season.palette[purchase.entry];
            need(
                old.golem().is_none() && plot.comes_from(&entry.plot, entry.tunable),
                MoveRefusal::Taken(old.clone()),
            )?;
        } else {
            self.check_bare(cell)?;
            need(plot.role() == Role::Path || self.trails.spot_at(cell).is_none(), MoveRefusal::OnTrail)?;
            let entry = self.entry_for(plot)?;
            let price = self.season.palette[entry].price.into();
            self.pay(price, changes)?;
            self.purchases.insert(cell, Purchase { entry, paid_this_round: price, paid_before: 0 });
        }
        self.set_plot(cell, Some(plot.clone()), changes);
        Ok(())
    }

    /// What weeding the player's plot on a cell would give back.
    pub fn refund_at(&self, cell: Cell) -> Option<u64> {
        self.purchases.get(&cell).map(|purchase| purchase.paid_this_round + purchase.paid_before * REFUND_PERCENT / 100)
    }

    fn weed(&mut self, cell: Cell, changes: &mut Vec<Change>) -> Made {
        self.gain(self.refund_at(cell).ok_or(MoveRefusal::NoPlot)?, SapSource::Move, changes);
        self.purchases.remove(&cell);
        self.set_plot(cell, None, changes);
        Ok(())
    }

    fn golem_at(&self, cell: Cell) -> Result<(Plot, Golem), MoveRefusal> {
        self.grid.get(cell).and_then(|plot| Some((plot.clone(), plot.golem()?))).ok_or(MoveRefusal::NoGolem)
    }

    fn raise(&mut self, cell: Cell, to: GolemRank, changes: &mut Vec<Change>) -> Made {
        let (plot, golem) = self.golem_at(cell)?;
        need(golem.next_ranks().contains(&to), MoveRefusal::CannotRaise(golem))?;
        let price = if to == GolemRank::Grown { 40 } else { 70 };
        self.pay(price, changes)?;
        self.purchases.entry(cell).and_modify(|purchase| purchase.paid_this_round += price);
        self.set_plot(cell, Some(plot.with_golem(to, golem.aim)), changes);
        Ok(())
    }

    fn aim(&mut self, cell: Cell, aim: Aim, changes: &mut Vec<Change>) -> Made {
        let (plot, golem) = self.golem_at(cell)?;
        self.set_plot(cell, Some(plot.with_golem(golem.rank, aim)), changes);
        Ok(())
    }

    fn move_golem(&mut self, from: Cell, to: Cell, changes: &mut Vec<Change>) -> Made {
        let (plot, _) = self.golem_at(from)?;
        self.check_bare(to)?;
        need(self.trails.spot_at(to).is_none(), MoveRefusal::OnTrail)?;
        self.pay(MOVE_FEE, changes)?;
        if let Some(purchase) = self.purchases.remove(&from) {
            self.purchases.insert(to, purchase);
        }
        self.set_plot(from, None, changes);
        self.set_plot(to, Some(plot), changes);
        Ok(())
    }

    fn plant_hedge(&mut self, cell: Cell, changes: &mut Vec<Change>) -> Made {
        need(self.trails.spot_at(cell).is_some(), MoveRefusal::NotOnTrail)?;
        need(!self.trails.is_start(cell) && cell != self.heartwood, MoveRefusal::EndOfTrail)?;
        need(!self.hedges.contains_key(&cell), MoveRefusal::HasHedge)?;
        self.pay(HEDGE_PRICE, changes)?;
        let health = HEDGE_HEALTH * (1 + self.times(Boon::ThickHedges));
        self.hedges.insert(cell, Hedge { health, planted_with: health });
        changes.push(Change::Hedge { cell, before: 0, after: health });
        Ok(())
    }

    fn regrow(&mut self, changes: &mut Vec<Change>) -> Made {
        need(self.leaves < self.room_for_leaves, MoveRefusal::NoLeafMissing)?;
        self.pay(REGROW_PRICE * (1 + u64::from(self.regrown)), changes)?;
        self.regrown += 1;
        self.leaves += 1;
        changes.push(Change::Leaves { amount: 1, by: None });
        Ok(())
    }

    fn take_boon(&mut self, boon: Boon, changes: &mut Vec<Change>) -> Made {
        self.offer.take_if(|offer| offer.contains(&boon)).ok_or(MoveRefusal::NotOnOffer)?;
        self.boons.push(boon);
        changes.push(Change::BoonTaken(boon));
        if boon == Boon::NewGrowth {
            self.leaves = self.leaves.saturating_add(NEW_LEAVES);
            self.room_for_leaves = self.room_for_leaves.saturating_add(NEW_LEAVES);
            changes.push(Change::Leaves { amount: NEW_LEAVES as i32, by: None });
        } else if boon == Boon::SunnyRow {
            let rows = self.grid.plots().filter(|(_, plot)| plot.golem().is_some()).map(|(cell, _)| cell.y);
            let fullest = rows.dedup_with_count().min_by_key(|(golems, _)| std::cmp::Reverse(*golems));
            self.sunny_rows.push(fullest.map_or(0, |(_, row)| row));
        }
        Ok(())
    }

    fn call_early(&mut self, changes: &mut Vec<Change>) -> Made {
        let wave = self.waves_done + 1;
        need(!self.is_called_early, MoveRefusal::CalledAlready)?;
        let have_pests = [wave, wave + 1].into_iter().all(|wave| self.season.pests_in(wave) > 0);
        need(wave < self.season.waves && have_pests, MoveRefusal::NothingToCall)?;
        self.is_called_early = true;
        changes.push(Change::WaveCalled(wave + 1));
        self.gain(15 + u64::from(wave), SapSource::Move, changes);
        Ok(())
    }

    fn sow(&mut self, cell: Cell, plant: Growth, changes: &mut Vec<Change>) -> Made {
        need(self.season.plants.contains(&plant), MoveRefusal::NotSown(plant))?;
        self.check_bare(cell)?;
        need(!self.floor.at(cell).is_held(), MoveRefusal::Held)?;
        self.set_ground(cell, self.floor.at(cell).with_new(plant), changes);
        Ok(())
    }

    fn broadcast(&mut self, centre: Cell, plant: Growth, changes: &mut Vec<Change>) -> Made {
        need(self.season.plants.contains(&plant), MoveRefusal::NotSown(plant))?;
        let cells = beside(centre).chain([centre]).filter(|cell| self.can_be_sown(*cell)).collect_vec();
        need(!cells.is_empty(), MoveRefusal::NowhereToSow)?;
        cells.into_iter().try_for_each(|cell| self.sow(cell, plant, changes))
    }

    fn cut(&mut self, cell: Cell, changes: &mut Vec<Change>) -> Made {
        need(self.floor.at(cell).growth.is_some(), MoveRefusal::NothingToCut)?;
        self.set_ground(cell, self.floor.at(cell).cut(), changes);
        Ok(())
    }

    fn burn(&mut self, cell: Cell, changes: &mut Vec<Change>) -> Made {
        let ground = self.floor.at(cell);
        need(!ground.is_held(), MoveRefusal::Held)?;
        let growth = ground.cut().growth.filter(|_| ground.has_blight());
        self.set_ground(cell, Ground { growth, is_on_fire: true, ..ground }, changes);
        Ok(())
    }

    fn flood(&mut self, cell: Cell, changes: &mut Vec<Change>) {
        self.set_ground(cell, Ground { is_on_fire: false, water: CLOSES_OF_WATER, ..self.floor.at(cell) }, changes);
    }

    fn flood_row(&mut self, row: u32, changes: &mut Vec<Change>) -> Made {
        let size = self.season.size();
        need((1..=size.height().into()).contains(&row), MoveRefusal::OutsideGrid)?;
        for cell in (0..=size.last().x).map(|x| Cell::new(x, (row - 1) as u8)) {
            if self.is_open(cell) {
                self.flood(cell, changes);
            }
        }
        Ok(())
    }
}

impl CellName {
    pub fn cell(&self) -> Option<Cell> {
        match self {
            CellName::Cell(cell) => Some(*cell),
            CellName::TooFar(_) => None,
        }
    }
}

impl From<Cell> for CellName {
    fn from(cell: Cell) -> CellName {
        CellName::Cell(cell)
    }
}

impl std::fmt::Display for CellName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            CellName::Cell(cell) => cell.fmt(f),
            CellName::TooFar(name) => name.fmt(f),
        }
    }
}

impl Serialize for CellName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for CellName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<CellName, D::Error> {
        let name = String::deserialize(deserializer)?;
        match name.parse() {
            Ok(cell) => Ok(CellName::Cell(cell)),
            Err(BadCell::TooFar) => Ok(CellName::TooFar(name)),
            Err(BadCell::NotAName) => Err(D::Error::custom(NOT_A_CELL)),
        }
    }
}
