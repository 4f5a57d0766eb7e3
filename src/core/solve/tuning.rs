//! Chooses the matches of a tunable plot by their effect on the values that reach it.

use crate::core::{
    plot::Plot,
    sprout::{Aspect, Color, Match, Shape, Value},
};

/// What was decided about one placed plot so far.
#[derive(Clone, Debug)]
pub(super) struct Tuning {
    /// The plot, with matches that treat every value in `seen` as was decided.
    pub plot: Plot,
    /// Each value that has reached the plot, with a bit for each match that it passes.
    seen: Vec<(Value, usize)>,
}

impl Tuning {
    pub fn new(plot: Plot) -> Tuning {
        Tuning { plot, seen: Vec::new() }
    }

    pub fn has_seen(&self, value: Value) -> bool {
        self.seen.iter().any(|(seen, _)| *seen == value)
    }

    /// Adds the decision that `value` passes the matches whose bits are set in `passes`. Returns `None` if no matches
    /// can do that and keep the earlier decisions.
    pub fn with(&self, value: Value, passes: usize) -> Option<Tuning> {
        let seen = [&self.seen[..], &[(value, passes)]].concat();
        let tests = self.plot.matches().into_iter().enumerate().map(|(nth, old)| {
            let verdicts = seen.iter().map(|(value, passes)| (*value, passes >> nth & 1 == 1));
            separating(old, &verdicts.collect::<Vec<_>>())
        });
        Some(Tuning { plot: self.plot.with_matches(&tests.collect::<Option<Vec<_>>>()?), seen })
    }
}

/// Finds a match that gives these verdicts. It prefers `old`, and then the simplest.
fn separating(old: Match, verdicts: &[(Value, bool)]) -> Option<Match> {
    let agrees = |test: &Match| verdicts.iter().all(|(value, passes)| test.holds(*value) == *passes);
    let passing = verdicts.iter().filter(|(_, passes)| *passes).map(|(value, _)| *value);
    let tightest = passing.map(Match::exactly).reduce(Match::widened).unwrap_or(Match::NONE);
    let simple = Shape::ALL.map(Match::of_shape).into_iter().chain(Color::ALL.map(Match::of_color));
    let counted = Aspect::Count.of(tightest);
    let loose = [
        Match { max_count: None, ..counted },
        Match { min_count: None, ..counted },
        Match { min_count: None, max_count: None, ..tightest },
        counted,
    ];
    [old, Match::ANY].into_iter().chain(simple).chain(loose).chain([tightest]).find(agrees)
}
