//! The edit that makes a level accept a solution that does not fit it.

use super::{CellChange, Edit, LevelEdit};
use crate::core::{document::Layer, fit::Misfit, garden::Garden};

/// Returns the edit of the main grid that mends `misfit` in `whole`, if one edit can.
pub fn mending(misfit: &Misfit, whole: &Garden) -> Option<Edit> {
    Some(match misfit {
        Misfit::NotInPalette(..) | Misfit::OutOfStock(..) => Edit::Level(LevelEdit::OfferSolution),
        Misfit::TooManyPlots { found, .. } => Edit::Level(LevelEdit::SetMaxPlots(Some(*found))),
        Misfit::EndMissing(end, name) => Edit::Level(LevelEdit::DropEnd(*end, name.clone())),
        Misfit::EndUnknown(_, _, cell) => Edit::Level(LevelEdit::AddEnd(whole.grid.get(*cell)?.clone())),
        Misfit::EndTwice(_, _, cell) => Edit::Plant(vec![CellChange::weed(*cell)]),
        Misfit::FixedChanged(site, plot) if site.garden.is_none() => {
            Edit::Plant(vec![CellChange { layer: Some(Layer::Fixed), ..CellChange::put(site.cell, plot.clone()) }])
        }
        Misfit::SubGardenClosed(site) => Edit::SetOpen(site.garden.clone()?, true),
        Misfit::DugTooLarge(name) => Edit::SetOpen(name.clone(), true),
        Misfit::FixedChanged(..) | Misfit::Size { .. } | Misfit::SubGardenMissing(_) => return None,
    })
}
