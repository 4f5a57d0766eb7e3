//! What is true of all gardens of a level, and lets the search leave some of them out.

use super::{Goal, piece::Piece, space::SearchSpace};
use crate::core::plot::{Child, Habit};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LevelTraits {
    /// No plot changes a value or looks at one, so only the harvests tell sprouts apart.
    pub ignores_values: bool,
    /// A sprout that comes sooner never does harm, so a garden with a needless detour is never the best.
    pub shuns_detours: bool,
    /// There are several harvests and nothing but vines, so the paths to them share no cell.
    pub has_paths_apart: bool,
}

impl LevelTraits {
    pub fn of(space: &SearchSpace, goal: &Goal) -> LevelTraits {
        let all = |test: &dyn Fn(&Piece) -> bool| space.possible_pieces().iter().all(test);
        let is_inert = |piece: &Piece| piece.takes.is_empty() || piece.plot.end().is_some();
        let keeps_values = |piece: &Piece| match piece.plot.habit() {
            Habit::Joins { child, .. } => child != Child::New,
            habit => habit.relays() || piece.is_neutral || is_inert(piece),
        };
        let mut orders = space.cases.iter().flat_map(|case| case.outputs.values());
        let is_timeless = all(&|piece| !piece.is_machine() || piece.plot.habit() == Habit::RelaysAtOnce)
            && orders.all(|order| order.sequence.is_empty())
            && !space.cases.iter().any(|case| case.is_continuous());
        // The player's own detours are worth keeping, and their vines cost nothing.
        let counts_plots = !matches!(goal, Goal::Nearest(_));
        let has_only_vines = all(&|piece| piece.is_vine || is_inert(piece));
        LevelTraits {
            ignores_values: all(&keeps_values),
            shuns_detours: is_timeless && counts_plots,
            has_paths_apart: has_only_vines && space.outputs.len() > 1 && space.loose.is_empty() && counts_plots,
        }
    }
}
