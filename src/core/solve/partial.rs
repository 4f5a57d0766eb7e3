//! The garden that a search has built so far. Every change can be taken back.

use smallvec::SmallVec;

use super::{
    piece::Piece,
    space::{BLANK, GridKind, PieceId, SearchSpace, Spot, WALL},
    tuning::Tuning,
};
use crate::core::{
    cell::Cell,
    fit::End,
    garden::Garden,
    grid::Grid,
    plot::{Plot, Role},
    side::{Side, Sides},
    sim::{GridId, MAIN},
};

/// One decision, and what it takes to undo it.
pub(super) struct Decision {
    pub spot: Spot,
    before: PieceId,
    pub piece: PieceId,
    pub tuning: Option<Tuning>,
    tuned_before: u32,
    counts: Counts,
    counted: usize,
    shunned: SmallVec<[(Spot, Sides); 3]>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counts {
    /// The score so far, with every spring and harvest that is still to be placed.
    pub plots: u32,
    /// How many placed plots are not in the garden of [`Goal::Nearest`](super::Goal::Nearest).
    pub changes: u32,
    /// How many harvests are still to be placed.
    pub loose: u32,
}

pub(super) struct PartialGarden<'a> {
    pub space: &'a SearchSpace,
    pub tiles: Vec<PieceId>,
    pub stocks: Vec<u32>,
    pub counts: Counts,
    pub decisions: Vec<Decision>,
    /// The grids whose fixed plots are in the score.
    counted: Vec<GridId>,
    /// For each spot, the index of its latest decision, which holds its tuning.
    tuned: Vec<u32>,
    /// For each spot, the sides through which it must take nothing, or else a spring would head for it.
    pub shuns: Vec<Sides>,
}

impl<'a> PartialGarden<'a> {
    pub fn new(space: &'a SearchSpace) -> PartialGarden<'a> {
        let springs = space.openings.iter().filter(|opening| matches!(opening, super::space::SpringChoice::Spring(_)));
        let loose = space.loose.len() as u32;
        let mut partial = PartialGarden {
            space,
            tiles: space.fixed.clone(),
            stocks: space.stocks.clone(),
            counts: Counts { plots: loose + springs.count() as u32, changes: 0, loose },
            decisions: Vec::new(),
            counted: Vec::new(),
            tuned: vec![0; space.fixed.len()],
            shuns: vec![Sides::NONE; space.fixed.len()],
        };
        partial.count(MAIN);
        partial
    }

    pub fn piece_at(&self, spot: Spot) -> &'a Piece {
        self.space.piece(self.tiles[spot])
    }

    /// Returns the tuning of the piece at `spot`, which must be a piece that has matches to choose.
    pub fn tuning_at(&self, spot: Spot) -> Option<&Tuning> {
        self.decisions.get(self.tuned[spot] as usize)?.tuning.as_ref()
    }

    pub fn plot_of<'b>(&'b self, decision: &'b Decision) -> &'b Plot {
        decision.tuning.as_ref().map_or(&self.space.piece(decision.piece).plot, |tuning| &tuning.plot)
    }

    pub fn is_counted(&self, grid: GridId) -> bool {
        self.counted.contains(&grid)
    }

    fn count(&mut self, grid: GridId) {
        if !self.is_counted(grid) {
            self.counted.push(grid);
            self.counts.plots += self.space.plans[grid].plots;
            self.space.plans[grid].leads_to.iter().for_each(|callee| self.count(*callee));
        }
    }

    pub fn allows(&self, spot: Spot, piece: &Piece) -> bool {
        let shuns = self.shuns[spot];
        self.stocks[piece.stock] > 0
            && (shuns.is_empty() || piece.plot.ports().takes.without(shuns) == piece.plot.ports().takes)
    }

    /// Whether the placed vines lead from a neighbour of `spot` to `spot` by a way round. That vine could point here instead.
    pub fn is_reached_by_detour(&self, spot: Spot) -> bool {
        let onward = |at: &Spot| {
            let piece = self.piece_at(*at);
            let is_placed_vine = self.space.fixed[*at] == BLANK && piece.is_vine;
            let side = piece.exits.iter().find_map(|exits| exits.iter().next()).filter(|_| is_placed_vine)?;
            Some(self.space.next(*at, side))
        };
        Side::ALL.into_iter().any(|side| {
            let way = std::iter::successors(Some(self.space.next(spot, side)), onward);
            way.take(self.decisions.len() + 1).skip(2).any(|at| at == spot)
        })
    }

    fn decide(&mut self, spot: Spot, piece: PieceId, tuning: Option<Tuning>) {
        self.decisions.push(Decision {
            spot,
            before: std::mem::replace(&mut self.tiles[spot], piece),
            piece,
            tuning,
            tuned_before: std::mem::replace(&mut self.tuned[spot], self.decisions.len() as u32),
            counts: self.counts,
            counted: self.counted.len(),
            shunned: SmallVec::new(),
        });
    }

    /// Puts a piece on a blank.
    pub fn put(&mut self, spot: Spot, id: PieceId) {
        let piece = self.space.piece(id);
        let grid = self.space.sites[spot].0;
        let kept = self.space.kept[spot];
        self.decide(spot, id, (piece.matches > 0).then(|| Tuning::new(piece.plot.clone())));
        self.stocks[piece.stock] -= 1;
        let is_paid = grid == MAIN && (piece.output.is_some() || piece.takes.is_empty());
        self.counts.plots += u32::from(!is_paid);
        self.counts.loose -= u32::from(is_paid && piece.output.is_some());
        let is_kept = kept == id || (kept != WALL && is_paid && resembles(&self.space.piece(kept).plot, &piece.plot));
        self.counts.changes += u32::from(!is_kept);
        [grid].into_iter().chain(piece.callee).for_each(|grid| self.count(grid));
    }

    pub fn tune(&mut self, spot: Spot, tuning: Tuning) {
        self.decide(spot, self.tiles[spot], Some(tuning));
    }

    /// Settles that the fixed spring at `spot` heads for `side`. Gives `false`, and changes nothing, if it cannot.
    pub fn aim(&mut self, spot: Spot, side: Side, id: PieceId) -> bool {
        let passed_over = Grid::WAYS_OUT.into_iter().take_while(|other| *other != side);
        let passed_over: Vec<_> = passed_over.map(|side| (self.space.next(spot, side), side.opposite())).collect();
        if passed_over.iter().any(|&(next, facing)| self.piece_at(next).takes.has(facing)) {
            return false;
        }
        self.decide(spot, id, None);
        for (next, facing) in passed_over {
            if let Some(last) = self.decisions.last_mut() {
                last.shunned.push((next, self.shuns[next]));
            }
            self.shuns[next].add(facing);
        }
        true
    }

    pub fn undo(&mut self) {
        let Some(last) = self.decisions.pop() else { return };
        self.tiles[last.spot] = last.before;
        self.tuned[last.spot] = last.tuned_before;
        self.counts = last.counts;
        self.stocks[self.space.piece(last.piece).stock] += u32::from(last.before == BLANK);
        self.counted.truncate(last.counted);
        for (spot, sides) in last.shunned.into_iter().rev() {
            self.shuns[spot] = sides;
        }
    }

    /// The springs of the main grid, each with its name and its way out.
    pub fn springs(&self) -> impl Iterator<Item = (Spot, &'a str, Side)> {
        self.space.plans[MAIN].spots.clone().filter(|spot| self.tiles[*spot] > BLANK).filter_map(|spot| {
            let plot = &self.piece_at(spot).plot;
            let Role::Source { name, .. } = plot.role() else { return None };
            Some((spot, name, plot.ports().gives.iter().next()?))
        })
    }

    /// Returns what was added to the level. Harvests that no sprout visits are put on free cells.
    pub fn additions(&self) -> Option<Garden> {
        let space = self.space;
        let mut plots: Vec<Vec<(Cell, Plot)>> = vec![Vec::new(); space.plans.len()];
        for decision in self.decisions.iter().filter(|decision| space.fixed[decision.spot] == BLANK) {
            let (grid, cell) = space.sites[decision.spot];
            plots[grid].push((cell, self.plot_of(decision).clone()));
        }
        let is_free = |spot: &Spot| self.tiles[*spot] == BLANK && self.shuns[*spot].is_empty();
        let mut free: Vec<Spot> = space.plans[MAIN].spots.clone().filter(is_free).collect();
        for harvest in space.loose.iter().map(|id| space.piece(*id)).filter(|piece| self.stocks[piece.stock] > 0) {
            let is_home = |spot: &Spot| resembles(&space.piece(space.kept[*spot]).plot, &harvest.plot);
            let index = free.iter().position(is_home).or(free.len().checked_sub(1))?;
            plots[MAIN].push((space.sites[free.remove(index)].1, harvest.plot.clone()));
        }
        let mut garden = Garden::new(space.plans[MAIN].size);
        for (((name, fixed), plan), plots) in space.canvas.grids().zip(&space.plans).zip(plots) {
            let grid = Grid::with_plots(plan.size, plots);
            match name {
                None => garden.grid = grid,
                Some(_) if grid.is_empty() => {}
                Some(name) => {
                    let grid = if plan.kind == GridKind::Dug { fixed.overlaid(&grid).trimmed()? } else { grid };
                    garden.subgardens.insert(name.to_owned(), grid.into());
                }
            }
        }
        Some(garden)
    }
}

/// Whether two springs or harvests are the same to a level.
fn resembles(kept: &Plot, new: &Plot) -> bool {
    let heads_alike = || kept.ports().gives.is_empty() || kept.ports().gives == new.ports().gives;
    kept.end() == new.end() && (kept.end().is_some_and(|(end, _)| end == End::Output) || heads_alike())
}
