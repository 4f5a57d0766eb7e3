//! What each cell of the main grid may hold in the flow model, and the waves of sprouts that cross it.

use indexmap::IndexMap;
use itertools::Itertools;

use super::behaviour::{Behaviour, ValueDomain};
use crate::core::{
    cell::Cell,
    feed::Order,
    fit::End,
    level::Case,
    plot::Plot,
    sim::MAIN,
    solve::space::{BLANK, PieceId, SearchSpace, SpringChoice},
    sprout::{Color, Match, Shape, Value},
};

/// A level with more is left to the complete search.
const MOST_WAVES: usize = 32;
const MOST_SPROUTS_A_FEED: u32 = 64;
const MOST_FORMS: usize = 400;
/// The most that cells, forms and waves may come to when they are multiplied, which bounds the model's memory.
const MOST_SIZE: usize = 250_000;

pub(super) enum FormRole {
    Spring,
    Harvest,
    Passes(Box<Behaviour>),
    /// The model cannot say what the plot does, or it takes no seeds, so sprouts keep away from it.
    Wall,
}

/// A plot with all its settings, which some cells may hold.
pub(super) struct ModelForm {
    pub plot: Plot,
    pub role: FormRole,
    /// The index of its stock in the search space.
    pub stock: usize,
}

/// The sprouts that the springs give in the same turn of one case. They are followed together, without their timing.
pub(super) struct Wave {
    pub case: usize,
    pub sprouts: Vec<(String, Value)>,
    /// How many turns of the case are just the same.
    pub times: usize,
}

pub(super) struct CellOptions {
    pub cell: Cell,
    /// The indices of the forms that the cell may hold.
    pub forms: Vec<usize>,
    pub is_fixed: bool,
}

pub(super) struct ModelOptions {
    pub domain: ValueDomain,
    pub forms: Vec<ModelForm>,
    /// The cells in reading order.
    pub cells: Vec<CellOptions>,
    /// For each spring or harvest that the player must place, its forms.
    pub loose_ends: Vec<Vec<usize>>,
    pub waves: Vec<Wave>,
}

fn waves_of(cases: &[Case]) -> Option<Vec<Wave>> {
    let mut waves = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let totals: Vec<u32> = case
            .inputs
            .values()
            .map(|feed| feed.total().filter(|total| *total <= MOST_SPROUTS_A_FEED))
            .collect::<Option<_>>()?;
        let mut turns = IndexMap::<_, usize>::new();
        for turn in 0..totals.into_iter().max().unwrap_or(0) {
            let sprouts = case.inputs.iter().filter_map(|(name, feed)| Some((name.clone(), feed.sprout(turn)?.1)));
            *turns.entry(sprouts.collect_vec()).or_default() += 1;
        }
        waves.extend(turns.into_iter().map(|(sprouts, times)| Wave { case: index, sprouts, times }));
    }
    (waves.len() <= MOST_WAVES).then_some(waves)
}

/// The matches that are tried in a tunable plot: one shape, one colour, or what an order asks for.
fn likely_matches(cases: &[Case]) -> Vec<Match> {
    let orders = cases.iter().flat_map(|case| case.outputs.values()).map(|order: &Order| order.expects);
    let simple = Shape::ALL.map(Match::of_shape).into_iter().chain(Color::ALL.map(Match::of_color));
    simple.chain(orders.filter(|test| *test != Match::ANY).unique().take(4)).unique().collect()
}

impl ModelOptions {
    /// Gives `None` if the level is too large for the model, or has a spring that never ends.
    pub fn of(space: &SearchSpace) -> Option<ModelOptions> {
        let waves = waves_of(&space.cases)?;
        let matches = likely_matches(&space.cases);
        let mut stocks = IndexMap::<Plot, usize>::new();
        let mut forms_of = |id: PieceId| {
            let piece = space.piece(id);
            let tuned = matches.iter().filter(|_| piece.matches == 1).map(|test| piece.plot.with_matches(&[*test]));
            let index_of = |plot: Plot| {
                let entry = stocks.entry(plot);
                let index = entry.index();
                entry.or_insert(piece.stock);
                index
            };
            [piece.plot.clone()].into_iter().chain(tuned).map(index_of).collect_vec()
        };

        let plan = &space.plans[MAIN];
        let is_modelled = |id: &PieceId| {
            let plot = &space.piece(*id).plot;
            plot.as_passage().is_some() || space.piece(*id).is_relay || plot.end().is_some()
        };
        let offers = plan.offers.iter().flatten().copied().unique().filter(is_modelled);
        let mut offered = offers.take(MOST_FORMS).flat_map(&mut forms_of).unique().take(MOST_FORMS).collect_vec();
        let mut loose_ends = space.loose.iter().map(|id| forms_of(*id)).collect_vec();
        let mut aims = IndexMap::new();
        for opening in &space.openings {
            match opening {
                SpringChoice::Spring(ids) => loose_ends.push(ids.iter().flat_map(|id| forms_of(*id)).collect()),
                SpringChoice::Aim(spot, ids) => drop(aims.insert(*spot, *ids)),
            }
        }
        offered = offered.into_iter().chain(loose_ends.iter().flatten().copied()).unique().collect();
        if plan.spots.len() * offered.len().max(4) * waves.len() > MOST_SIZE {
            return None;
        }
        let cell_options = |spot: usize| {
            let forms = match (space.fixed[spot], aims.get(&spot)) {
                (BLANK, _) => offered.clone(),
                (_, Some(aimed)) => aimed.iter().flat_map(|id| forms_of(*id)).collect(),
                (fixed, None) => forms_of(fixed),
            };
            CellOptions { cell: space.sites[spot].1, forms, is_fixed: space.fixed[spot] != BLANK }
        };
        let cells = plan.spots.clone().map(cell_options).collect();
        if stocks.len() > 2 * MOST_FORMS {
            return None;
        }

        let given = waves.iter().flat_map(|wave| &wave.sprouts).map(|(_, value)| *value);
        let domain = ValueDomain::of(given, &stocks.keys().collect_vec());
        let form = |(plot, stock): (Plot, usize)| {
            let role = match plot.end() {
                Some((End::Input, _)) => FormRole::Spring,
                Some((End::Output, _)) => FormRole::Harvest,
                None => Behaviour::of(&plot, &domain)
                    .map_or(FormRole::Wall, |behaviour| FormRole::Passes(Box::new(behaviour))),
            };
            ModelForm { plot, role, stock }
        };
        let is_small = domain.sizes().iter().product::<usize>() <= 256;
        let forms = is_small.then(|| stocks.into_iter().map(form).collect())?;
        Some(ModelOptions { domain, forms, cells, loose_ends, waves })
    }
}
