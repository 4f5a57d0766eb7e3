//! The pairing that the two-sided trellises share.

use super::{Alone, Child, Habit, Seed, Setting, Slot, StationContext, Way};
use crate::core::{side::Side, sim::Stop};

pub fn settings<'a>(from: &'a mut Vec<Side>, to: &'a mut Side) -> Vec<Setting<'a>> {
    vec![Setting::new("from", Slot::Sides(Way::In, from, 2..=2)), Setting::new("to", Slot::Side(Way::Out, to))]
}

/// Pairs the n-th in line on one side with the n-th in line on the other. `habit` says what becomes of them.
pub fn grow(
    from: &[Side],
    to: Side,
    habit: Habit,
    seeds: &[Seed],
    context: &mut impl StationContext,
) -> Result<(), Stop> {
    let is_first = |seed: &Seed| from.first() == Some(&seed.from());
    let mut firsts = seeds.iter().copied().filter(is_first);
    let mut seconds = seeds.iter().copied().filter(|seed| !is_first(seed));
    loop {
        match (firsts.next(), seconds.next()) {
            (None, None) => return Ok(()),
            (Some(first), Some(second)) if matches!(habit, Habit::Joins { child: Child::Never, .. }) => {
                context.wilt(first);
                context.wilt(second);
            }
            (Some(first), Some(second)) => {
                context.graft(first);
                context.graft(second);
                context.bear(first.value, to, &[first, second])?;
            }
            (Some(seed), None) | (None, Some(seed)) => match habit {
                Habit::Joins { alone: Alone::GoesOn, .. } => context.send(seed, seed.value, to),
                _ => context.wilt(seed),
            },
        }
    }
}
