//! The values that a sprout can ever have in a level, wherever its plots stand.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::set_up::{SetUpBudget, SetUpFailure};
use crate::core::{
    feed::Order,
    level::Case,
    plot::{Child, Habit, PassageOutcome, Plot, Role},
    side::Side,
    sprout::Value,
};

/// Returns every value that `plots` might make from the sprouts of `cases`.
pub(super) async fn reachable(
    cases: &[Case],
    plots: &[Plot],
    budget: &mut SetUpBudget<'_>,
) -> Result<Vec<Value>, SetUpFailure> {
    let makes_anything = |plot: &Plot| match plot.habit() {
        Habit::Unknown => plot.as_passage().is_none() && matches!(plot.role(), Role::Ordinary | Role::Path),
        Habit::Joins { child, .. } => child == Child::New,
        Habit::Relays | Habit::RelaysAtOnce => false,
    };
    let mut values: IndexSet<Value, FxBuildHasher> =
        cases.iter().flat_map(|case| case.inputs.values()).flat_map(|feed| &feed.sprouts).copied().collect();
    if !values.is_empty() && plots.iter().any(makes_anything) {
        return Ok((0..1 << Value::BITS).map(Value::from_bits).collect());
    }
    let mut tried = 0;
    while let Some(&value) = values.get_index(tried) {
        tried += 1;
        budget.spend(4 * plots.len()).await?;
        for passage in plots.iter().filter_map(|plot| plot.as_passage()) {
            for heading in Side::ALL {
                if let PassageOutcome::Goes(new, _) = passage.grow(value, heading) {
                    values.insert(new);
                }
            }
        }
    }
    Ok(values.into_iter().collect())
}

/// Whether each seed that `order` asks for could be one of `values`.
pub(super) fn can_fill(order: &Order, values: &[Value]) -> bool {
    let turns = (order.count as usize).min(order.sequence.len().max(1));
    (0..turns).all(|turn| values.iter().any(|value| order.expects.holds(*value) && order.in_turn(turn).holds(*value)))
}
