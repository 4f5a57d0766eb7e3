//! The pairing that the two-sided trellises share.

use super::{Alone, Bed, Child, Habit, Seed, Setting, Slot, Way};
use crate::core::{side::Side, sim::Stop};

pub fn settings<'a>(from: &'a mut Vec<Side>, to: &'a mut Side) -> Vec<Setting<'a>> {
    vec![Setting::new("from", Slot::Sides(Way::In, from, 2..=2)), Setting::new("to", Slot::Side(Way::Out, to))]
}

/// Pairs the n-th in line on one side with the n-th in line on the other. `habit` says what becomes of them.
pub fn grow(from: &[Side], to: Side, habit: Habit, seeds: &[Seed], bed: &mut impl Bed) -> Result<(), Stop> {
    let is_first = |seed: &Seed| from.first() == Some(&seed.from());
    let mut firsts = seeds.iter().copied().filter(is_first);
    let mut seconds = seeds.iter().copied().filter(|seed| !is_first(seed));
    loop {
        match (firsts.next(), seconds.next()) {
            (None, None) => return Ok(()),
            (Some(first), Some(second)) if matches!(habit, Habit::Joins { child: Child::Never, .. }) => {
                bed.wilt(first);
                bed.wilt(second);
            }
            (Some(first), Some(second)) => {
                bed.graft(first);
                bed.graft(second);
                bed.bear(first.value, to, &[first, second])?;
            }
            (Some(seed), None) | (None, Some(seed)) => match habit {
                Habit::Joins { alone: Alone::GoesOn, .. } => bed.send(seed, seed.value, to),
                _ => bed.wilt(seed),
            },
        }
    }
}
