//! A level laid out for the search: every cell of every grid in one list, and all that may be put on them.

use std::{ops::Range, sync::Arc};

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Goal, Method,
    piece::{self, Forms, Piece, WORK_OF_A_SETTING},
    set_up::{MOST_ENDS, MOST_OFFERS, SetUpBudget, SetUpFailure},
    traits::LevelTraits,
    values,
};
use crate::core::{
    cell::{Cell, Size},
    fit::{End, Fit, Misfit, entries_for},
    garden::Garden,
    grid::Grid,
    level::{Case, Level},
    limits,
    names::fresh_name,
    plot::{Plot, Role},
    side::Side,
    sim::{GridId, MAIN},
    sprout::Value,
};

/// The index of a cell among the cells of all grids. Spot 0 stands for everywhere off the grid.
pub(super) type Spot = usize;
pub(super) type PieceId = u32;

/// The piece on a spot that takes no seeds and can never be planted.
pub(super) const WALL: PieceId = 0;
/// The piece on a spot that is not decided yet.
pub(super) const BLANK: PieceId = 1;

/// How many cases are checked for orders that can never be filled.
const CASES_SCREENED: usize = 16;

/// The index of the stock that never runs out.
const UNLIMITED_STOCK: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GridKind {
    Main,
    Closed,
    Open,
    /// A sub-garden that the player digs. Its spring stands in the middle of a grid that has room for any layout.
    Dug,
}

pub(super) struct GridPlan {
    pub kind: GridKind,
    pub spots: Range<Spot>,
    pub size: Size,
    /// What the grid's fixed plots add to the score.
    pub plots: u32,
    /// The level's sub-gardens that the grid's fixed rabbit holes lead to.
    pub leads_to: Vec<GridId>,
    /// The grid's spring, if it has exactly one.
    pub spring: Option<Spot>,
    /// The pieces that may be put in a sprout's way, indexed by its heading.
    pub offers: [Vec<PieceId>; 4],
}

/// A choice about a spring, which is made before anything runs. It holds the spring's piece for each heading.
pub(super) enum SpringChoice {
    /// Chooses the cell and the heading of a spring that the player places.
    Spring([PieceId; 4]),
    /// Chooses the heading of a fixed spring that finds its own way out.
    Aim(Spot, [PieceId; 4]),
}

pub(super) struct SearchSpace {
    pub level: Arc<Level>,
    /// The fixed garden, with a grid for each sub-garden that may be dug.
    pub canvas: Garden,
    pub plans: Vec<GridPlan>,
    pub sites: Vec<(GridId, Cell)>,
    pub beside: Vec<[u32; 4]>,
    pub pieces: Vec<Piece>,
    /// The piece on each spot before any decision.
    pub fixed: Vec<PieceId>,
    /// For each spot, the plot that the garden of [`Goal::Nearest`] has there, or else `WALL`.
    pub kept: Vec<PieceId>,
    pub stocks: Vec<u32>,
    pub openings: Vec<SpringChoice>,
    /// The harvests that the player places.
    pub loose: Vec<PieceId>,
    /// The cases, with those that use the most springs first, since they test the most of a garden.
    pub cases: Vec<Case>,
    /// For each output, whether any case wants sprouts there.
    pub is_wanted: Vec<bool>,
    /// A dug sub-garden that stands for any number of them, under names of the player's choosing.
    pub spare: Option<GridId>,
    /// Whether a legal plot is left out.
    pub is_partial: bool,
    /// Whether the level has no solution, wherever the plots go.
    pub is_hopeless: bool,
    pub traits: LevelTraits,
    /// The names of the level's harvests. A harvest's index here is its `output`.
    pub outputs: IndexSet<String>,
    values: Vec<Value>,
}

fn dug_grid() -> Grid {
    let reach = limits::DUG_SIDE as u8 - 1;
    let size = Size::clamped(2 * i64::from(reach) + 1, 2 * i64::from(reach) + 1);
    // A turned garden runs the same, so one heading is enough.
    Grid::with_plots(size, Plot::of_end(End::Input).map(|spring| (Cell::new(reach, reach), spring.aimed(Side::Right))))
}

/// Whether the springs give as many sprouts as the harvests want, or one of `plots` might make more.
fn has_enough_sprouts(case: &Case, plots: &[Plot]) -> bool {
    let makes_none = |plot: &Plot| {
        let relays_one = plot.habit().relays() && plot.ports().gives.iter().count() <= 1;
        plot.as_passage().is_some() || plot.end().is_some() || relays_one
    };
    let given: Option<u64> = case.inputs.values().map(|feed| feed.total().map(u64::from)).sum();
    let wanted: u64 = case.outputs.values().map(|order| u64::from(order.count)).sum();
    given.is_none_or(|given| given >= wanted) || !plots.iter().all(makes_none)
}

/// Builds [`SearchSpace::canvas`], and returns it with the name of its spare sub-garden.
fn canvas_of(level: &Level) -> (Garden, Option<String>) {
    let mut canvas = level.fixed.clone();
    let offered = level.parts.palette.iter().filter(|entry| entry.stock != Some(0));
    let fixed = level.fixed.grids().flat_map(|(_, grid)| grid.plots()).map(|(_, plot)| plot);
    let named = fixed.chain(offered.clone().filter(|entry| !entry.tunable).map(|entry| &entry.plot));
    for name in named.filter_map(Plot::callee) {
        canvas.subgardens.entry(name.to_owned()).or_insert_with(|| dug_grid().into());
    }
    let tunable = offered.filter(|entry| entry.tunable).find_map(|entry| entry.plot.callee());
    let spare = tunable.map(|name| fresh_name(name, " ", |name| canvas.subgardens.contains_key(name)));
    canvas.subgardens.extend(spare.clone().map(|name| (name, dug_grid().into())));
    (canvas, spare)
}

/// The level's cases, with each spring and harvest that one leaves out filled in as a run would: from the plot itself.
///
/// The second result says whether such a plot is the player's to place. They could give it any feed or order, and the
/// search tries only the usual one.
fn completed_cases(level: &Level) -> (Vec<Case>, bool) {
    let fixed: FxHashMap<(End, &str), &Plot> =
        level.fixed.grid.plots().filter_map(|(_, plot)| Some((plot.end()?, plot))).collect();
    let mut cases = level.parts.cases.to_vec();
    let mut is_open_ended = false;
    for (end, names) in [(End::Input, level.input_names()), (End::Output, level.output_names())] {
        for (name, index) in names.into_iter().cartesian_product(0..cases.len()) {
            let case = &mut cases[index];
            let is_named = match end {
                End::Input => case.inputs.contains_key(name),
                End::Output => case.outputs.contains_key(name),
            };
            if is_named {
                continue;
            }
            if let Some(plot) = fixed.get(&(end, name)) {
                case.add_end(plot);
            } else if let Some(usual) = Plot::of_end(end) {
                case.add_end(&usual.with_name(name));
                is_open_ended = true;
            }
        }
    }
    (cases, is_open_ended)
}

/// Returns the index and the forms of each palette entry that takes seeds, and whether any forms were left out.
async fn palette_forms(
    level: &Level,
    gardens: &[String],
    method: Method,
    budget: &mut SetUpBudget<'_>,
) -> Result<(Vec<(usize, Forms)>, bool), SetUpFailure> {
    let mut all = Vec::new();
    let mut offers = 0;
    let mut is_partial = false;
    let mut unlimited = FxHashSet::default();
    for (index, entry) in level.parts.palette.iter().enumerate() {
        let adds_nothing = entry.stock == Some(0) || unlimited.contains(&(&entry.plot, entry.tunable));
        if adds_nothing || entry.plot.ports().takes.is_empty() {
            continue;
        }
        if entry.stock.is_none() {
            unlimited.insert((&entry.plot, entry.tunable));
        }
        let mut forms = Forms::of(entry, gardens, method.prunes(), budget).await?;
        let room = (MOST_OFFERS - offers) >> forms.matches;
        let is_full = forms.plots.len() > room;
        forms.plots.truncate(room);
        offers += forms.plots.len() << forms.matches;
        is_partial |= forms.is_partial || is_full;
        all.push((index, forms));
        if is_full {
            break;
        }
    }
    Ok((all, is_partial))
}

/// Each distinct plot that a garden could hold, with tunable matches set to all or nothing.
fn possible_plots(canvas: &Garden, forms: &[(usize, Forms)]) -> Vec<Plot> {
    let fixed = canvas.grids().flat_map(|(_, grid)| grid.plots()).map(|(_, plot)| plot.clone());
    let tuned = forms.iter().flat_map(|(_, forms)| forms.plots.iter().map(|plot| (plot, forms.matches)));
    fixed.chain(tuned.flat_map(|(plot, matches)| piece::extremes(plot, matches))).unique().collect()
}

/// Whether one of the first cases asks for what `plots` cannot make, wherever they stand.
async fn has_unwinnable_case(
    cases: &[Case],
    plots: &[Plot],
    budget: &mut SetUpBudget<'_>,
) -> Result<bool, SetUpFailure> {
    for case in cases.iter().take(CASES_SCREENED) {
        let values = values::reachable(std::slice::from_ref(case), plots, budget).await?;
        if !case.outputs.values().all(|order| values::can_fill(order, &values)) || !has_enough_sprouts(case, plots) {
            return Ok(true);
        }
    }
    Ok(false)
}

impl SearchSpace {
    pub async fn new(
        level: Arc<Level>,
        goal: &Goal,
        method: Method,
        budget: &mut SetUpBudget<'_>,
    ) -> Result<SearchSpace, SetUpFailure> {
        let outputs: IndexSet<String> = level.output_names().into_iter().map(str::to_owned).collect();
        if level.input_names().len() + outputs.len() > MOST_ENDS {
            return Err(SetUpFailure::TooLarge);
        }
        let (canvas, spare) = canvas_of(&level);
        if canvas.subgardens.len() > limits::SUBGARDENS + 1 {
            return Err(SetUpFailure::TooLarge);
        }
        let gardens = canvas.subgardens.keys().cloned().collect_vec();
        let (forms, lacks_forms) = palette_forms(&level, &gardens, method, budget).await?;
        let (mut cases, is_open_ended) = completed_cases(&level);
        let is_partial = lacks_forms || is_open_ended;
        let all = possible_plots(&canvas, &forms);
        let is_hopeless =
            outputs.is_empty() || (method.prunes() && !is_partial && has_unwinnable_case(&cases, &all, budget).await?);
        let values = values::reachable(&cases, &all, budget).await?;
        let is_wanted = |name: &String| cases.iter().any(|case| case.outputs.get(name).is_some_and(|it| it.count > 0));
        let is_wanted = outputs.iter().map(is_wanted).collect();
        cases
            .sort_by_key(|case| std::cmp::Reverse(case.inputs.values().filter(|feed| feed.total() != Some(0)).count()));

        let mut space = SearchSpace {
            spare: spare.and_then(|name| canvas.subgardens.get_index_of(&name)).map(|index| index + 1),
            canvas,
            plans: Vec::new(),
            sites: vec![(MAIN, Cell::default())],
            beside: vec![[0; 4]],
            pieces: Vec::new(),
            fixed: vec![WALL],
            kept: Vec::new(),
            stocks: [None]
                .into_iter()
                .chain(level.parts.palette.iter().map(|entry| entry.stock))
                .map(|stock| stock.unwrap_or(u32::MAX))
                .collect(),
            openings: Vec::new(),
            loose: Vec::new(),
            cases,
            is_wanted,
            is_partial,
            is_hopeless,
            traits: LevelTraits::default(),
            outputs,
            values,
            level: level.clone(),
        };
        let distinct_fixed =
            space.canvas.grids().flat_map(|(_, grid)| grid.plots()).map(|(_, plot)| plot).unique().count();
        budget.spend(distinct_fixed * space.work_of_a_piece(0)).await?;
        space.lay_out();
        if space.openings.len() > MOST_ENDS {
            return Err(SetUpFailure::TooLarge);
        }
        space.add_ends();
        space.add_offers(forms, method, budget).await?;
        space.kept = vec![WALL; space.fixed.len()];
        if let Goal::Nearest(garden) = goal {
            space.add_kept(garden);
        }
        space.traits = LevelTraits::of(&space, goal);
        Ok(space)
    }

    /// The work of finding a piece's exits, for every value and every way that its matches can go.
    fn work_of_a_piece(&self, matches: usize) -> usize {
        (WORK_OF_A_SETTING + self.values.len()) << matches
    }

    pub fn spot(&self, grid: GridId, cell: Cell) -> Spot {
        let plan = &self.plans[grid];
        if plan.size.contains(cell) { plan.spots.start + plan.size.index(cell) } else { 0 }
    }

    pub fn next(&self, spot: Spot, side: Side) -> Spot {
        self.beside[spot][side as usize] as Spot
    }

    pub fn piece(&self, id: PieceId) -> &Piece {
        &self.pieces[id as usize]
    }

    /// The plots that may be placed in the main grid. One may come more than once.
    pub fn offered_plots(&self) -> impl Iterator<Item = &Plot> {
        self.plans[MAIN].offers.iter().flatten().map(|id| &self.piece(*id).plot)
    }

    /// Every piece that a garden of this level might hold.
    pub fn possible_pieces(&self) -> &[Piece] {
        &self.pieces[BLANK as usize + 1..]
    }

    /// The sprouts that the spring of this name is sure to give, each with the index of its case.
    pub fn sure_sprouts<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (u16, Value)> + 'a {
        self.cases.iter().zip(0..).flat_map(move |(case, number)| {
            let feed = case.inputs.get(name);
            // A continuous spring is sure to give its first sprout, unless the garden is full from the start.
            let is_hungry = case.outputs.values().any(|order| order.count > 0);
            let sure = feed.map_or(0, |feed| feed.total().unwrap_or(is_hungry.into()));
            feed.into_iter().flat_map(|feed| &feed.sprouts).take(sure as usize).map(move |value| (number, *value))
        })
    }

    fn grid_id(&self, name: &str) -> Option<GridId> {
        self.canvas.subgardens.get_index_of(name).map(|index| index + 1)
    }

    fn make(&self, plot: &Plot, matches: usize, stock: usize) -> Piece {
        let output = plot.end().filter(|(end, _)| *end == End::Output);
        Piece {
            stock,
            callee: plot.callee().and_then(|name| self.grid_id(name)),
            output: output.and_then(|(_, name)| self.outputs.get_index_of(name)),
            ..Piece::new(plot.clone(), matches, &self.values)
        }
    }

    fn add(&mut self, piece: Piece) -> PieceId {
        self.pieces.push(piece);
        self.pieces.len() as PieceId - 1
    }

    fn aimed(&mut self, spring: &Plot) -> [PieceId; 4] {
        Side::ALL.map(|side| self.add(self.make(&spring.aimed(side), 0, UNLIMITED_STOCK)))
    }

    fn lay_out(&mut self) {
        let canvas = self.canvas.clone();
        let mut known = FxHashMap::default();
        // A spring takes no seeds, and so it can stand for both a wall and a blank.
        let nothing = Plot::of_end(End::Input).map(|spring| self.make(spring, 0, UNLIMITED_STOCK));
        self.pieces.extend(nothing.clone().into_iter().chain(nothing));
        for (id, (name, grid)) in canvas.grids().enumerate() {
            let kind = match name.map(|name| self.level.fixed.subgardens.get(name)) {
                None => GridKind::Main,
                Some(None) => GridKind::Dug,
                Some(Some(given)) if given.open => GridKind::Open,
                Some(Some(_)) => GridKind::Closed,
            };
            let (size, first) = (grid.size(), self.fixed.len());
            let roles = || grid.plots().map(|(_, plot)| plot.role());
            let callees = grid.plots().filter_map(|(_, plot)| self.level.fixed.subgardens.get_index_of(plot.callee()?));
            self.plans.push(GridPlan {
                kind,
                spots: first..first + size.cells(),
                size,
                plots: roles().filter(|role| *role != Role::Obstacle).count() as u32,
                leads_to: callees.map(|index| index + 1).unique().collect(),
                spring: grid.springs().exactly_one().ok().map(|(cell, _)| first + size.index(cell)),
                offers: Default::default(),
            });
            for cell in size.area().cells() {
                let piece = match grid.get(cell) {
                    Some(plot) => *known.entry(plot).or_insert_with(|| self.add(self.make(plot, 0, UNLIMITED_STOCK))),
                    None if kind == GridKind::Closed => WALL,
                    None => BLANK,
                };
                self.fixed.push(piece);
                self.sites.push((id, cell));
                self.beside
                    .push(Side::ALL.map(|side| cell.neighbour(side).map_or(0, |next| self.spot(id, next) as u32)));
            }
            let springs = grid.springs();
            for (cell, spring) in springs.filter(|(_, spring)| spring.ports().gives.is_empty()) {
                let aim = SpringChoice::Aim(self.spot(id, cell), self.aimed(spring));
                self.openings.push(aim);
            }
        }
    }

    fn add_ends(&mut self) {
        for misfit in Fit::of(&self.level.fixed, &self.level).misfits {
            let Misfit::EndMissing(end, name) = misfit else {
                self.is_hopeless = true;
                continue;
            };
            let Some(plot) = Plot::of_end(end).map(|plot| plot.with_name(&name)) else { continue };
            if end == End::Input {
                let spring = SpringChoice::Spring(self.aimed(&plot));
                self.openings.push(spring);
            } else {
                self.stocks.push(1);
                let harvest = self.add(self.make(&plot, 0, self.stocks.len() - 1));
                self.loose.push(harvest);
                self.offer(harvest, |kind| kind == GridKind::Main);
            }
        }
        if let Some(harvest) = Plot::of_end(End::Output) {
            let harvest = self.add(Piece { output: None, ..self.make(harvest, 0, UNLIMITED_STOCK) });
            self.offer(harvest, |kind| kind == GridKind::Dug);
        }
        // A spring from the palette is never tried in an open sub-garden that lacks one.
        let offers_spring =
            self.level.parts.palette.iter().any(|entry| matches!(entry.plot.role(), Role::Source { .. }));
        self.is_partial |=
            offers_spring && self.plans.iter().any(|plan| plan.kind == GridKind::Open && plan.spring.is_none());
    }

    fn offer(&mut self, id: PieceId, suits: impl Fn(GridKind) -> bool) {
        for side in self.piece(id).takes.iter() {
            let plans = self.plans.iter_mut().filter(|plan| suits(plan.kind));
            plans.for_each(|plan| plan.offers[side.opposite() as usize].push(id));
        }
    }

    async fn add_offers(
        &mut self,
        forms: Vec<(usize, Forms)>,
        method: Method,
        budget: &mut SetUpBudget<'_>,
    ) -> Result<(), SetUpFailure> {
        let level = self.level.clone();
        let has_vines =
            level.parts.palette.iter().any(|entry| entry.plot.role() == Role::Path && entry.stock.is_none());
        for (entry, forms) in forms {
            let mut pieces = Vec::new();
            for plot in &forms.plots {
                budget.spend(self.work_of_a_piece(forms.matches)).await?;
                pieces.push(self.make(plot, forms.matches, entry + 1));
            }
            for piece in if method.prunes() { piece::with_demands(pieces, has_vines) } else { pieces } {
                let is_end = piece.plot.end().is_some();
                let id = self.add(piece);
                self.offer(id, |kind| kind == GridKind::Open || !is_end);
            }
        }
        Ok(())
    }

    /// Fills `kept` with the plots of `garden`. Springs and harvests of the main grid need no palette entry, since the
    /// search places them anyway and only has to recognise them.
    fn add_kept(&mut self, garden: &Garden) {
        let mut known = FxHashMap::default();
        for (name, grid) in garden.grids() {
            let Some(id) = name.map_or(Some(MAIN), |name| self.grid_id(name)) else { continue };
            for (cell, plot) in grid.plots() {
                let spot = self.spot(id, cell);
                let entry = entries_for(plot, &self.level.parts.palette).first().map(|entry| entry + 1);
                let stock = entry.or(plot.end().filter(|_| id == MAIN).map(|_| UNLIMITED_STOCK));
                if let Some(stock) = stock.filter(|_| self.fixed[spot] == BLANK) {
                    self.kept[spot] = *known.entry(plot).or_insert_with(|| self.add(self.make(plot, 0, stock)));
                }
            }
        }
    }
}
