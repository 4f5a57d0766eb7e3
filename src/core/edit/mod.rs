//! Changes to a document. Each gives a new document or a refusal, and history keeps the documents.

mod brush;
mod draft;
mod generate;
mod history;
mod planting;
mod resize;
mod rules;
mod subgardens;

use std::sync::Arc;

pub use brush::{next_turn, path, with_side};
pub use draft::Draft;
pub use generate::{Generator, generate_cases};
pub use history::{Gesture, History, Revision};
pub use planting::{Change, Clip};
pub use resize::Reframe;
pub use rules::List;

use super::{
    cell::{Area, Cell},
    document::{Document, Variant},
    fit::{End, Misfit},
    garden::Garden,
    level::Level,
    limits::Flaw,
    plot::Plot,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Actor {
    #[default]
    Designer,
    /// Adds to the level's solution, held to the level's rules.
    Player,
}

/// A plain garden has only fixed plots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layer {
    #[default]
    Fixed,
    Solution,
}

/// Who edits, and where.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    pub actor: Actor,
    pub variant: Variant,
    /// The sub-garden in view, or `None` for the main grid.
    pub grid: Option<String>,
    /// Where the designer's new plots go.
    pub layer: Layer,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Sets cells, in order.
    Plant(Vec<Change>),
    /// Gives plots other settings. A spring or harvest takes its new name into every case.
    Tune(Vec<(Cell, Plot)>),
    /// Plants plots that bring sub-gardens of their own.
    Paste(Cell, Garden),
    Reframe(Reframe),
    /// Moves the plots of an area into a new sub-garden, and leaves a rabbit hole.
    Burrow(Area),
    Dig(String),
    RenameGarden(String, String),
    DeleteGarden(String),
    SetOpen(String, bool),
    /// Brings in a garden's sub-gardens, and the garden itself under this name if it can be called.
    Import(String, Garden),
    /// Takes everything but the plots and the sub-gardens from this level.
    Rules(Arc<Level>),
    /// Moves an item of a list, or removes it, with its comments.
    MoveItem(List, usize, Option<usize>),
    RenameEnd(End, String, String),
    Rename(String),
    MakeLevel(String),
    SetThorny(bool),

    /// Puts these additions in the place of the solution. A player may bring back a garden that no longer fits.
    SetSolution(Garden),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffGrid,
    /// A player may not touch it.
    Fixed(Plot),
    /// A turn would cover it.
    InTheWay(Cell, Plot),
    Misfit(Misfit),
    DesignerOnly,
    Flaw(Flaw),
    NameTaken(String),
    NoSuchGarden(String),
    NotALevel,
    TooManyCells,
    /// The area does not have one way in and one way out.
    NoBurrow,
    NothingToImport,
}

impl Edit {
    fn is_open_to_players(&self) -> bool {
        use Edit::*;
        let is_about_plots = matches!(self, Plant(_) | Tune(_) | Paste(..) | SetSolution(_));
        is_about_plots || matches!(self, Burrow(_) | Dig(_) | Reframe(_) | RenameGarden(..) | DeleteGarden(_))
    }

    pub fn apply(&self, document: &Document, scope: &Scope) -> Result<Document, Refusal> {
        let mut draft = Draft::new(document.clone(), scope.clone());
        if scope.actor == Actor::Player && !self.is_open_to_players() {
            return Err(Refusal::DesignerOnly);
        }
        match self {
            Edit::Plant(changes) => draft.plant(changes)?,
            Edit::Tune(plots) => draft.tune(plots)?,
            Edit::Paste(corner, garden) => draft.paste(*corner, garden)?,
            Edit::Reframe(reframe) => draft.reframe(*reframe)?,
            Edit::Burrow(area) => draft.burrow(*area)?,
            Edit::Dig(name) => draft.dig(name)?,
            Edit::RenameGarden(old, new) => draft.rename_garden(old, new)?,
            Edit::DeleteGarden(name) => draft.delete_garden(name)?,
            Edit::SetOpen(name, open) => draft.set_open(name, *open)?,
            Edit::Import(name, garden) => draft.import(name, garden)?,
            Edit::Rules(level) => draft.set_rules(level)?,
            Edit::MoveItem(list, from, to) => draft.move_item(*list, *from, *to)?,
            Edit::RenameEnd(end, old, new) => draft.rename_end(*end, old, new)?,
            Edit::Rename(name) => draft.document.name.clone_from(name),
            Edit::MakeLevel(id) => draft.make_level(id),
            Edit::SetThorny(wanted) => draft.set_thorny(*wanted)?,

            Edit::SetSolution(garden) => draft.set_solution(garden)?,
        }
        draft.checked_against(document)
    }
}
