//! Changes to a document. Each gives a new document or a refusal, and history keeps the documents.

mod brush;
mod draft;
mod generate;
mod history;
mod items;
mod level_edit;
mod mending;
mod named;
mod planting;
mod resize;
mod rules;
mod snippet;
mod subgardens;

pub use brush::{lined_up, next_turn, path, with_side};
pub use draft::Draft;
pub use generate::{Generator, generate_cases, would_replace_edits};
pub use history::{Gesture, History, Revision};
pub use items::LevelItems;
pub use level_edit::{LevelEdit, LevelList};
pub use mending::mending;
pub use planting::{CellChange, Clip};
pub use resize::Reframe;
pub use snippet::Snippet;

use super::{
    cell::{Area, Cell},
    document::{Document, Layer, Variant},
    fit::{End, Misfit},
    garden::Garden,
    limits::Flaw,
    named_garden::Must,
    plot::Plot,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Actor {
    #[default]
    Designer,
    /// Adds to the level's solution, held to the level's rules.
    Player,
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
    Plant(Vec<CellChange>),
    /// Gives plots other settings. A spring or harvest takes its new name into every case.
    Tune(Vec<(Cell, Plot)>),
    /// Gives the plot on a cell this text as its comment.
    Comment(Cell, String),
    /// Puts copied plots down, with their top left corner on the cell.
    Paste(Cell, Snippet),
    Reframe(Reframe),
    /// Moves the plots of an area into a new sub-garden, and leaves a rabbit hole.
    Burrow(Area),
    Dig(String),
    RenameGarden(String, String),
    DeleteGarden(String),
    SetOpen(String, bool),
    /// Brings in a garden's sub-gardens, and the garden itself under this name if it can be called.
    Import(String, Garden),
    Level(LevelEdit),
    RenameEnd(End, String, String),
    /// Renames the document. With `id_follows`, the part of a level's id that came from its old name changes too.
    Rename {
        name: String,
        id_follows: bool,
    },
    MakeLevel(String),
    SetThorny(bool),

    /// Replaces the solution. The level's rules are not checked, so a player may bring back a garden that no longer
    /// fits.
    SetSolution(Garden),
    /// Replaces the solution, and keeps the old one as a named garden.
    Adopt {
        new: Garden,
        old_name: String,
        old_must: Must,
    },
}

/// The reason why an edit was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffGrid,
    /// The cell holds this fixed plot, which a player may not change.
    Fixed(Plot),
    /// Turning the selection would cover the plot on this cell.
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
    /// The plots on show are not the solution's, so they cannot be changed.
    OtherGardenOnShow,
}

impl Edit {
    fn is_open_to_players(&self) -> bool {
        match self {
            Edit::Plant(_)
            | Edit::Tune(_)
            | Edit::Paste(..)
            | Edit::SetSolution(_)
            | Edit::Burrow(_)
            | Edit::Dig(_)
            | Edit::Reframe(_)
            | Edit::RenameGarden(..)
            | Edit::DeleteGarden(_) => true,
            Edit::SetOpen(..)
            | Edit::Adopt { .. }
            | Edit::Comment(..)
            | Edit::Import(..)
            | Edit::Level(_)
            | Edit::RenameEnd(..)
            | Edit::Rename { .. }
            | Edit::MakeLevel(_)
            | Edit::SetThorny(_) => false,
        }
    }

    /// Whether the edit works on the plots that are on show.
    pub fn changes_plots(&self) -> bool {
        matches!(
            self,
            Edit::Plant(_)
                | Edit::Comment(..)
                | Edit::Tune(_)
                | Edit::Paste(..)
                | Edit::Burrow(_)
                | Edit::Dig(_)
                | Edit::Reframe(_)
                | Edit::RenameGarden(..)
                | Edit::DeleteGarden(_)
                | Edit::SetOpen(..)
        )
    }

    pub fn apply(&self, document: &Document, scope: &Scope) -> Result<Document, Refusal> {
        let mut draft = Draft::new(document.clone(), scope.clone());
        if scope.actor == Actor::Player && !self.is_open_to_players() {
            return Err(Refusal::DesignerOnly);
        }
        match self {
            Edit::Plant(changes) => draft.plant(changes)?,
            Edit::Tune(plots) => draft.tune(plots)?,
            Edit::Comment(cell, text) => draft.comment(*cell, text)?,
            Edit::Paste(corner, snippet) => draft.paste(*corner, snippet)?,
            Edit::Reframe(reframe) => draft.reframe(*reframe)?,
            Edit::Burrow(area) => draft.burrow(*area)?,
            Edit::Dig(name) => draft.dig(name)?,
            Edit::RenameGarden(old, new) => draft.rename_garden(old, new)?,
            Edit::DeleteGarden(name) => draft.delete_garden(name)?,
            Edit::SetOpen(name, open) => draft.set_open(name, *open)?,
            Edit::Import(name, garden) => draft.import(name, garden)?,
            Edit::Level(edit) => draft.edit_level(edit)?,
            Edit::RenameEnd(end, old, new) => draft.rename_end(*end, old, new)?,
            Edit::Rename { name, id_follows } => draft.rename(name, *id_follows),
            Edit::MakeLevel(id) => draft.make_level(id),
            Edit::SetThorny(wanted) => draft.set_thorny(*wanted)?,

            Edit::SetSolution(garden) => draft.set_solution(garden)?,
            Edit::Adopt { new, old_name, old_must } => draft.adopt(new, old_name, *old_must)?,
        }
        draft.checked_against(document)
    }
}
