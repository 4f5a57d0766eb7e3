//! A plot as the search sees it, and every form in which a palette entry can be placed.

use itertools::Itertools;

use super::set_up::{SetUpBudget, SetUpFailure};
use crate::core::{
    level::PaletteEntry,
    plot::{Alone, Child, Freedom, Habit, PassageOutcome, Plot, Role, SettingValue, Way},
    side::{Side, Sides},
    sim::GridId,
    sprout::{Color, Match, Shape, Value},
};

/// A plot with more matches than this keeps the palette's.
const MOST_MATCHES: usize = 8;
/// The most forms of one palette entry, not counting its matches.
const MOST_FORMS: usize = 8192;
/// The work of copying one setting of a plot, in steps of a sprout.
pub(super) const WORK_OF_A_SETTING: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub plot: Plot,
    pub takes: Sides,
    /// The sides by which a sprout may come out, indexed by the heading of the seed that goes in.
    pub exits: [Sides; 4],
    /// The ways in that must all be used, since otherwise a simpler plot would do the same.
    pub demands: Sides,
    /// Whether a seed may end here.
    pub may_end: bool,
    pub is_relay: bool,
    /// Whether the piece sends every seed to one and the same side, unchanged and at once.
    pub is_vine: bool,
    /// Whether the piece is a passage that neither changes nor looks at values.
    pub is_neutral: bool,
    /// The index of the stock that the piece is taken from.
    pub stock: usize,
    /// How many of its matches are chosen as values turn up.
    pub matches: usize,
    pub callee: Option<GridId>,
    /// The index among the level's outputs, if the piece is a harvest on the main grid.
    pub output: Option<usize>,
}

impl Piece {
    /// Works out the exits of `plot`, given all the `values` that a sprout can ever have.
    pub fn new(plot: Plot, matches: usize, values: &[Value]) -> Piece {
        let (ports, habit) = (plot.ports(), plot.habit());
        let mut exits = [Sides::NONE; 4];
        let mut may_end = false;
        let mut changes_values = false;
        let tunings = extremes(&plot, matches);
        for heading in Side::ALL.into_iter().filter(|heading| ports.takes.has(heading.opposite())) {
            let exits = &mut exits[heading as usize];
            for passage in tunings.iter().filter_map(|plot| plot.as_passage()) {
                for &value in values {
                    match passage.grow(value, heading) {
                        PassageOutcome::Goes(new, side) => {
                            exits.add(side);
                            changes_values |= new != value;
                        }
                        PassageOutcome::Wilts => may_end = true,
                    }
                }
            }
            if plot.as_passage().is_none() {
                may_end = !habit.relays();
                *exits = match plot.role() {
                    Role::Sink { .. } => Sides::NONE,
                    _ if !ports.gives.is_empty() => ports.gives,
                    _ if habit.relays() => Sides::from_iter([heading]),
                    _ => Sides::ALL,
                };
            }
        }
        let has_one_way = exits.iter().all(|exits| exits.iter().count() <= 1);
        let is_neutral = plot.as_passage().is_some() && matches == 0 && has_one_way && !may_end && !changes_values;
        let is_vine = is_neutral && ports.gives.iter().count() == 1 && ports.takes == Sides::ALL.without(ports.gives);
        Piece {
            plot,
            takes: ports.takes,
            exits,
            demands: Sides::NONE,
            may_end,
            is_relay: habit.relays(),
            is_vine,
            is_neutral,
            stock: 0,
            matches,
            callee: None,
            output: None,
        }
    }
}

/// The plot with its first `matches` tunable matches set to all or nothing, in every way.
pub(super) fn extremes(plot: &Plot, matches: usize) -> Vec<Plot> {
    let test = |accepts: usize, nth: usize| if accepts >> nth & 1 == 1 { Match::ANY } else { Match::NONE };
    let tests = |accepts: usize| (0..matches).map(|nth| test(accepts, nth)).collect_vec();
    (0..1 << matches).map(|accepts| plot.with_matches(&tests(accepts))).collect()
}

/// The ways in which a palette entry can be placed.
pub(super) struct Forms {
    pub plots: Vec<Plot>,
    pub matches: usize,
    /// Whether a legal form is left out.
    pub is_partial: bool,
}

impl Forms {
    /// Lists the forms of `entry`. `gardens` are the sub-gardens that a tunable rabbit hole may lead to. With
    /// `distinct`, forms that differ only in an order of sides that changes nothing count once.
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
            Habit::Relays | Habit::RelaysAtOnce => way == Way::Out,
            Habit::Joins { child, .. } => child == Child::Never,
            Habit::Unknown => false,
        };
        let settings = plain.setting_snapshots();
        let work_of_a_form = WORK_OF_A_SETTING * settings.len();
        for (nth, fact) in settings.into_iter().enumerate() {
            let is_free = fact.freedom == Freedom::Side || (fact.freedom == Freedom::Tunable && entry.tunable);
            let options = match fact.value {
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
                let set = forms.plots.iter().cartesian_product(&options).map(|(plot, new)| plot.with_setting(nth, new));
                forms.plots = set.take(MOST_FORMS + 1).collect();
                forms.is_partial |= forms.plots.len() > MOST_FORMS;
                budget.spend(forms.plots.len() * work_of_a_form).await?;
            }
        }
        forms.plots.retain(|plot| plot.check().is_ok());
        Ok(forms)
    }
}

/// Sets the `demands` of each plot that joins sprouts, unless one way in alone does something that a vine would not.
///
/// A plot that wilts every lone seed can serve as a bin, and all its forms do that equally well. So one form is added
/// for each heading, with no demands.
pub(super) fn with_demands(pieces: Vec<Piece>, has_vines: bool) -> Vec<Piece> {
    let mut all = Vec::new();
    let mut binned = Sides::NONE;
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
    /// Whether the piece is a passage whose way out depends on a seed's value.
    pub fn chooses_by_value(&self) -> bool {
        let outcomes = |exits: &Sides| exits.iter().count() + usize::from(self.may_end);
        self.plot.as_passage().is_some() && self.exits.iter().any(|exits| outcomes(exits) > 1)
    }

    /// Whether the piece is a station other than a spring, a harvest or a rabbit hole.
    pub fn is_machine(&self) -> bool {
        self.plot.as_passage().is_none() && matches!(self.plot.role(), Role::Ordinary | Role::Path)
    }

    /// Whether the piece only ever sends a sprout straight on or straight back.
    pub fn keeps_line(&self) -> bool {
        let in_line = |heading: Side| Sides::from_iter([heading, heading.opposite()]);
        Side::ALL.into_iter().all(|heading| self.exits[heading as usize].without(in_line(heading)).is_empty())
    }
}
