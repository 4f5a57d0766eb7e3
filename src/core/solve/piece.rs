//! A plot as the search sees it, and every form in which a palette entry can be placed.

use itertools::Itertools;

use super::set_up::{SetUpBudget, SetUpFailure};
use crate::core::{
    level::PaletteEntry,
    plot::{Alone, Child, Freedom, Fruit, Habit, Plot, Role, SettingValue, Way},
    side::{Side, Sides},
    sim::GridId,
    sprout::{Color, Match, Shape, Value},
};

/// A plot with more matches than this keeps the palette's.
const MOST_MATCHES: usize = 8;
/// Forms of one entry, its matches aside.
const MOST_FORMS: usize = 8192;
/// The work of copying one setting of a plot, in steps of a sprout.
pub(super) const WORK_OF_A_SETTING: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub plot: Plot,
    pub takes: Sides,
    /// By heading: the sides by which a seed may lead to a sprout.
    pub exits: [Sides; 4],
    /// Ways in that must all be used, since the same can be had for no more otherwise.
    pub demands: Sides,
    /// Whether a seed may end here.
    pub may_end: bool,
    pub is_relay: bool,
    /// The stock that it comes out of.
    pub stock: usize,
    /// How many of its matches are chosen as values turn up.
    pub matches: usize,
    pub callee: Option<GridId>,
    /// Of a harvest on the main grid: its place among the level's outputs.
    pub output: Option<usize>,
}

impl Piece {
    /// `values` are all that a sprout can ever have.
    pub fn new(plot: Plot, matches: usize, values: &[Value]) -> Piece {
        let (ports, habit) = (plot.ports(), plot.habit());
        let (mut exits, mut may_end) = ([Sides::NONE; 4], false);
        let tunings = extremes(&plot, matches);
        for heading in Side::ALL.into_iter().filter(|heading| ports.takes.has(heading.opposite())) {
            let exits = &mut exits[heading as usize];
            for passage in tunings.iter().filter_map(|plot| plot.as_passage()) {
                for &value in values {
                    match passage.grow(value, heading) {
                        Fruit::Goes(_, side) => exits.add(side),
                        Fruit::Wilts => may_end = true,
                    }
                }
            }
            if plot.as_passage().is_none() {
                may_end = habit != Habit::Relays;
                *exits = match (plot.role(), habit) {
                    (Role::Sink { .. }, _) => Sides::NONE,
                    _ if !ports.gives.is_empty() => ports.gives,
                    (_, Habit::Relays) => Sides::from_iter([heading]),
                    _ => Sides::ALL,
                };
            }
        }
        let (takes, is_relay) = (ports.takes, habit == Habit::Relays);
        let (demands, stock, callee, output) = (Sides::NONE, 0, None, None);
        Piece { plot, takes, exits, demands, may_end, is_relay, stock, matches, callee, output }
    }
}

/// The plot with its first `matches` tunable matches set to all or nothing, in every way.
pub(super) fn extremes(plot: &Plot, matches: usize) -> Vec<Plot> {
    let test = |accepts: usize, nth: usize| if accepts >> nth & 1 == 1 { Match::ANY } else { Match::NONE };
    let tests = |accepts: usize| (0..matches).map(|nth| test(accepts, nth)).collect_vec();
    (0..1 << matches).map(|accepts| plot.with_matches(&tests(accepts))).collect()
}

/// The ways in which an entry can be placed.
pub(super) struct Forms {
    pub plots: Vec<Plot>,
    pub matches: usize,
    /// Whether a legal one is missing.
    pub is_partial: bool,
}

impl Forms {
    /// `gardens` are the sub-gardens that a tunable rabbit hole may lead to. With `distinct`, forms that differ only in
    /// an order of sides that changes nothing count once.
    pub async fn of(
        entry: &PaletteEntry,
        gardens: &[String],
        distinct: bool,
        budget: &mut SetUpBudget<'_>,
    ) -> Result<Forms, SetUpFailure> {
        let plain = entry.plot.with_comments(&Default::default());
        let matches = if entry.tunable { plain.matches().len() } else { 0 };
        let mut forms = Forms { plots: vec![plain.clone()], matches, is_partial: matches > MOST_MATCHES };
        forms.matches = if forms.is_partial { 0 } else { matches };
        let ignores_order = |way: Way| match plain.habit() {
            Habit::Relays => way == Way::Out,
            Habit::Joins { child, .. } => child == Child::Never,
            Habit::Unknown => false,
        };
        let settings = plain.facts();
        let work_of_a_form = WORK_OF_A_SETTING * settings.len();
        for (nth, fact) in settings.into_iter().enumerate() {
            let is_free = fact.freedom == Freedom::Side || (fact.freedom == Freedom::Tunable && entry.tunable);
            let options = match fact.datum {
                _ if !is_free => continue,
                SettingValue::Sides(way, sides) => (Side::ALL.into_iter().permutations(sides.len()))
                    .filter(|sides| !(distinct && ignores_order(way)) || sides.is_sorted())
                    .map(|sides| SettingValue::Sides(way, sides))
                    .collect(),
                SettingValue::Text(_) if plain.callee().is_some() => {
                    gardens.iter().cloned().map(SettingValue::Text).collect()
                }
                SettingValue::Value(own) => {
                    // Of all counts, only the palette's and 0 are tried.
                    forms.is_partial = true;
                    let all = itertools::iproduct!([own.count(), 0], Shape::ALL, Color::ALL);
                    all.map(|(count, shape, color)| Value::new(shape, color, count))
                        .unique()
                        .map(SettingValue::Value)
                        .collect()
                }
                _ => plain.options(nth, MOST_FORMS + 1),
            };
            if !options.is_empty() {
                let set = forms.plots.iter().cartesian_product(&options).map(|(plot, new)| plot.with_fact(nth, new));
                forms.plots = set.take(MOST_FORMS + 1).collect();
                forms.is_partial |= forms.plots.len() > MOST_FORMS;
                budget.spend(forms.plots.len() * work_of_a_form).await?;
            }
        }
        forms.plots.retain(|plot| plot.check().is_ok());
        Ok(forms)
    }
}

/// Asks for both ways in of a plot that joins, unless one alone does something that a vine would not.
///
/// A plot that wilts whatever comes alone is a bin, and any way round of it is as good as another. So one of those is
/// kept for each heading, with no demands.
pub(super) fn with_demands(pieces: Vec<Piece>, has_vines: bool) -> Vec<Piece> {
    let (mut all, mut binned) = (Vec::new(), Sides::NONE);
    for piece in pieces {
        let alone = if let Habit::Joins { alone, .. } = piece.plot.habit() { Some(alone) } else { None };
        let lacking = piece.takes.without(binned);
        if alone == Some(Alone::Wilts) && !lacking.is_empty() {
            lacking.iter().for_each(|side| binned.add(side));
            let only = Piece { exits: [Sides::NONE; 4], ..piece.clone() };
            all.extend(
                lacking.iter().map(|side| Sides::from_iter([side])).map(|takes| Piece { takes, ..only.clone() }),
            );
        }
        // With three ways in, two might meet while the third is never used.
        let is_needy = alone.is_some_and(|alone| alone == Alone::Waits || piece.takes.iter().count() == 2)
            && (alone != Some(Alone::GoesOn) || has_vines);

        all.push(Piece { demands: if is_needy { piece.takes } else { Sides::NONE }, ..piece });
    }
    all
}

impl Piece {
    /// Whether it only ever sends a sprout on or back.
    pub fn keeps_line(&self) -> bool {
        let in_line = |heading: Side| Sides::from_iter([heading, heading.opposite()]);
        Side::ALL.into_iter().all(|heading| self.exits[heading as usize].without(in_line(heading)).is_empty())
    }
}
