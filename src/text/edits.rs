//! Why an edit was refused.

use super::{flaw, grouped, misfit, plot_noun, printable};
use crate::{
    core::{edit::Refusal, fit::Misfit, limits, plot::Role},
    tr,
};

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::OffGrid => tr!("refusal-off-grid"),
        Refusal::InTheWay(cell, plot) => tr!("refusal-covers", plot = plot_noun(plot), cell = cell.to_string()),
        Refusal::Fixed(plot) if plot.role() == Role::Obstacle => tr!("refusal-in-the-way", plot = plot_noun(plot)),
        Refusal::Fixed(plot) => tr!("refusal-fixed", plot = plot_noun(plot)),
        Refusal::Misfit(Misfit::OutOfStock(_, plot)) => tr!("refusal-stock", plot = plot_noun(plot)),
        Refusal::Misfit(Misfit::TooManyPlots { most, .. }) => tr!("refusal-most-plots", plots = *most),
        Refusal::Misfit(Misfit::EndTwice(_, name, _)) => tr!("refusal-placed", name = printable(name)),
        Refusal::Misfit(other) => misfit(other),
        Refusal::DesignerOnly => tr!("refusal-designer-only"),
        Refusal::Flaw(found) => flaw(found),
        Refusal::NameTaken(name) => tr!("refusal-name-taken", name = printable(name)),
        Refusal::NoSuchGarden(name) => tr!("refusal-no-such-garden", name = printable(name)),
        Refusal::NotALevel => tr!("refusal-not-a-level"),
        Refusal::TooManyCells => tr!("refusal-cells", limit = grouped(limits::CELLS_IN_FILE as u64)),
        Refusal::NoBurrow => tr!("refusal-no-burrow"),
        Refusal::OtherGardenOnShow => tr!("refusal-other-garden"),
        Refusal::NothingToImport => tr!("refusal-nothing-to-import"),
    }
}
