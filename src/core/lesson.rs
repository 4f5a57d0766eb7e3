//! The ideas that Play keeps out of sight until it has explained them.

use super::{
    level::Level,
    plot::{PassageOutcome, Plot, SettingValue},
    side::Side,
    sprout::{Match, Value},
};

/// The campaign's first levels are about building alone. Par comes once no hand shows the way any more, since from
/// then on a star is easily missed.
const LEVELS_BEFORE_PAR: usize = 2;
const LEVELS_BEFORE_TICKS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(prefix = "lesson-", serialize_all = "lowercase")]
pub enum Lesson {
    /// Few plots earn a star.
    Par,
    Ticks,
    Counts,
}

impl Lesson {
    pub const ALL: [Lesson; 3] = [Lesson::Par, Lesson::Ticks, Lesson::Counts];

    /// The name under which it is remembered that a player has had the lesson.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether a player should have had the lesson before `level`, which may have a place in the campaign.
    pub fn is_due(self, level: &Level, place_in_campaign: Option<usize>) -> bool {
        let comes_after = |levels: usize| place_in_campaign.is_none_or(|place| place >= levels);
        let has_par = level.parts.par.is_some();
        match self {
            Lesson::Par => (has_par && comes_after(LEVELS_BEFORE_PAR)) || level.parts.constraints.max_plots.is_some(),
            Lesson::Ticks => comes_after(LEVELS_BEFORE_TICKS),
            Lesson::Counts => uses_counts(level),
        }
    }
}

fn is_about_counts(test: &Match) -> bool {
    test.min_count.is_some() || test.max_count.is_some()
}

pub fn adds_to_count(plot: &Plot) -> bool {
    let outcome = plot.as_passage().map(|passage| passage.grow(Value::default(), Side::Right));
    matches!(outcome, Some(PassageOutcome::Goes(value, _)) if value.count() > 0)
}

fn deals_in_counts(plot: &Plot) -> bool {
    let tests_counts = |value: &SettingValue| matches!(value, SettingValue::Match(test) if is_about_counts(test));
    adds_to_count(plot)
        || (plot.has_settings() && plot.setting_snapshots().iter().any(|setting| tests_counts(&setting.value)))
}

fn uses_counts(level: &Level) -> bool {
    let cases = || level.parts.cases.iter();
    let mut given = cases().flat_map(|case| case.inputs.values()).flat_map(|feed| &feed.sprouts);
    let orders = cases().flat_map(|case| case.outputs.values());
    let mut wanted = orders.flat_map(|order| order.sequence.iter().chain([&order.expects]));
    let offered = level.parts.palette.iter().map(|entry| &entry.plot);
    let mut plots = offered.chain(level.fixed.all_plots().map(|(.., plot)| plot));
    given.any(|value| value.count() > 0) || wanted.any(is_about_counts) || plots.any(deals_in_counts)
}
