//! Edits to the named gardens of the variant in scope.

use super::{Draft, LevelList, Refusal};
use crate::core::{
    garden::Garden,
    limits::{self, check_length},
    named_garden::{Must, NamedGarden},
    names::fresh_name,
};

impl Draft {
    pub(super) fn named_gardens_mut(&mut self) -> Result<&mut Vec<NamedGarden>, Refusal> {
        let variant = self.scope.variant;
        Ok(self.puzzle_mut()?.named_gardens_mut(variant))
    }

    /// Adds a named garden, with a number after its name if that is taken. One that is there already only changes what it
    /// must do.
    pub(super) fn keep_garden(&mut self, garden: &NamedGarden) -> Result<(), Refusal> {
        let gardens = self.named_gardens_mut()?;
        if let Some(same) = gardens.iter_mut().find(|old| old.additions == garden.additions) {
            same.must = garden.must;
            return Ok(());
        }
        let name = fresh_name(&garden.name, " ", |name| gardens.iter().any(|old| old.name == name));
        gardens.push(NamedGarden { name, ..garden.clone() });
        check_length("gardens", gardens.len(), 0..=limits::NAMED_GARDENS).map_err(Refusal::Flaw)
    }

    /// Makes `new` the solution, and keeps the old one as a named garden. If `new` was a named garden, it is one no longer.
    pub(super) fn adopt(&mut self, new: &Garden, old_name: &str, old_must: Must) -> Result<(), Refusal> {
        let mut parts = self.parts()?;
        if let Some(index) = self.named_gardens_mut()?.iter().position(|it| it.additions == *new) {
            self.move_item(&mut parts, LevelList::Gardens, index, None)?;
        }
        if !parts.solution.is_empty() && parts.solution != *new {
            self.keep_garden(&NamedGarden { name: old_name.to_owned(), must: old_must, additions: parts.solution })?;
        }
        self.set_solution(new)
    }
}
