//! Sets a wave up: the garden that runs, and what each golem can reach and see.

use std::sync::Arc;

use super::{Boon, Ground, SeasonState, state::beside};
use crate::core::{
    Tick,
    cell::{Area, Cell},
    garden::Garden,
    plot::golem::{Golem, Species},
    sim::{Battlefield, Entrance, GolemPost, Stop, Trial},
};

/// Setting up one wave's golems may take this many looks at a cell, which is a few seconds.
const MOST_LOOKS: u64 = 1 << 30;

/// Whether the line between the centres of `from` and `to` crosses the inside of a third cell in their rectangle. It does
/// if it passes nearer to that cell's centre than the cell's furthest corner is.
fn is_between(from: Cell, to: Cell, cell: Cell) -> bool {
    let ((dx, dy), (x, y)) = (from.offset_to(to), from.offset_to(cell));
    2 * (dx * y - dy * x).abs() < dx.abs() + dy.abs() && ![from, to].contains(&cell)
}

impl SeasonState {
    /// The reach of `golem` if it stood on `cell`, with its boons and the cell's height.
    pub fn reach(&self, golem: Golem, cell: Cell) -> u32 {
        let long_moss = if golem.species == Species::Moss { self.times(Boon::LongMoss) } else { 0 };
        let sun = self.sunny_rows.iter().filter(|row| **row == cell.y).count() as u32;
        golem.powers().reach + long_moss + sun + u32::from(self.floor.at(cell).height)
    }

    /// The cells that are near enough to `centre` for a golem with this `reach`.
    pub fn cells_within(&self, centre: Cell, reach: u32) -> impl Iterator<Item = Cell> {
        let (size, reach) = (self.season.size(), reach as i32);
        let corner = |shift: i32| size.nearest(i32::from(centre.x) + shift, i32::from(centre.y) + shift);
        Area::between(corner(-reach), corner(reach)).cells().filter(move |cell| {
            let (dx, dy) = centre.offset_to(*cell);
            dx * dx + dy * dy <= reach * reach + reach
        })
    }

    /// A cell that blocks the sight from a golem on `from` to the cell `to`.
    pub fn sight_blocker(&self, from: Cell, to: Cell) -> Option<Cell> {
        let is_tall = |ground: Ground| {
            ground.growth.is_some() && ground.terrain().has_full_cover && ground.height >= self.floor.at(from).height
        };
        Area::between(from, to).cells().find(|cell| is_tall(self.floor.at(*cell)) && is_between(from, to, *cell))
    }

    /// The garden as it runs, without the plots that are choked.
    fn running_garden(&self) -> Garden {
        let mut grid = self.grid.clone();
        for &cell in self.purchases.keys().filter(|cell| self.floor.at(**cell).has_blight()) {
            grid.set(cell, None);
        }
        Garden { grid, subgardens: self.season.fixed.subgardens.clone() }
    }

    fn posts(&self, garden: &Garden) -> Result<Vec<GolemPost>, Stop> {
        let is_moss =
            |cell| garden.grid.get(cell).and_then(|plot| plot.golem()).is_some_and(|it| it.species == Species::Moss);
        let mut looks_left = MOST_LOOKS;
        let mut posts = Vec::new();
        for (cell, golem) in garden.grid.plots().filter_map(|(cell, plot)| Some((cell, plot.golem()?))) {
            let reach = self.reach(golem, cell);
            // Each spot within reach may need a look at all the cells between it and the golem.
            let square = (2 * u64::from(reach) + 1).pow(2).min(self.season.size().cells() as u64);
            let looks = square.min(self.trails.cells.len() as u64) * square / 8 + square;
            looks_left = looks_left.checked_sub(looks).ok_or(Stop::TooMuchWork)?;
            let in_reach = self
                .cells_within(cell, reach)
                .filter_map(|other| Some((self.trails.spot_at(other)?, self.sight_blocker(cell, other).is_none())));
            posts.push(GolemPost {
                cell,
                in_reach: in_reach.collect(),
                around: self.trails.spots_around(cell).collect(),
                is_beside_moss: beside(cell).any(is_moss),
            });
        }
        Ok(posts)
    }

    /// This round's wave, ready to be run, recorded or drawn like a case of a level.
    pub fn wave_trial(&self) -> Result<Trial, Stop> {
        let mut entrances: Vec<Entrance> = Vec::new();
        let mut delay = 0;
        for wave in self.waves() {
            entrances.extend(self.season.entrances(wave, self.difficulty, delay));
            delay = entrances.last().map_or(0, |last| last.tick.saturating_add(1));
        }
        let garden = self.running_garden();
        let spots = || self.trails.cells.iter();
        let battlefield = Battlefield {
            trails: self.trails.clone(),
            terrain: spots().map(|cell| self.floor.at(*cell).terrain()).collect(),
            hedges: spots().map(|cell| self.hedges.get(cell).map_or(0, |hedge| hedge.health)).collect(),
            golems: self.posts(&garden)?,
            entrances,
            leaves: self.leaves,
            min_ticks: self.season.min_ticks,
            sharp_rocks: self.times(Boon::SharpRocks),
        };
        // A wave has no tick limit. The limit on work comes long before the last tick that can be counted.
        Ok(Trial { battlefield: Some(Arc::new(battlefield)), tick_limit: Tick::MAX - 1, ..Trial::new(garden, None) })
    }
}
