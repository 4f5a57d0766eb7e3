//! The pairing that the two-sided trellises share.

use super::{Bed, Seed, Setting, Slot, Way};
use crate::core::{side::Side, sim::Stop};

/// What a trellis does with a sprout that has a partner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pair {
    Joins,
    Wilts,
}

/// What it does with one that has none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alone {
    GoesOn,
    Wilts,
}

pub fn settings<'a>(from: &'a mut Vec<Side>, to: &'a mut Side) -> Vec<Setting<'a>> {
    vec![Setting::new("from", Slot::Sides(Way::In, from, 2..=2)), Setting::new("to", Slot::Side(Way::Out, to))]
}

/// Pairs the n-th in line on one side with the n-th in line on the other.
pub fn grow(from: &[Side], to: Side, rule: (Pair, Alone), seeds: &[Seed], bed: &mut impl Bed) -> Result<(), Stop> {
    let is_first = |seed: &Seed| from.first() == Some(&seed.from());
    let mut firsts = seeds.iter().copied().filter(is_first);
    let mut seconds = seeds.iter().copied().filter(|seed| !is_first(seed));
    loop {
        match (firsts.next(), seconds.next(), rule) {
            (None, None, _) => return Ok(()),
            (Some(first), Some(second), (Pair::Joins, _)) => {
                bed.graft(first);
                bed.graft(second);
                bed.bear(first.value, to, &[first, second])?;
            }
            (Some(first), Some(second), (Pair::Wilts, _)) => {
                bed.wilt(first);
                bed.wilt(second);
            }
            (Some(seed), None, (_, alone)) | (None, Some(seed), (_, alone)) => match alone {
                Alone::GoesOn => bed.send(seed, seed.value, to),
                Alone::Wilts => bed.wilt(seed),
            },
        }
    }
}
