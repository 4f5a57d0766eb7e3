//! The breakpoints of one document, in its main grid and its sub-gardens.

use crate::core::{
    Tick,
    cell::Cell,
    recording::{Breakpoint, BreakpointEntry},
    sim::{GridId, MAIN, Program},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Breakpoints {
    pub entries: Vec<BreakpointEntry>,
}

impl Breakpoints {
    fn switched_on(&self) -> impl Iterator<Item = &BreakpointEntry> {
        self.entries.iter().filter(|entry| entry.is_on)
    }

    /// The breakpoints that are on, each with its grid in `program`. Those of sub-gardens that are gone are left out.
    pub(super) fn active(&self, program: &Program) -> Vec<(GridId, Breakpoint)> {
        let grid_of = |entry: &BreakpointEntry| entry.garden.as_ref().map_or(Some(MAIN), |name| program.grid_id(name));
        self.switched_on().filter_map(|entry| Some((grid_of(entry)?, entry.when))).collect()
    }

    /// The cells of one grid that have a breakpoint that is on.
    pub fn cells_in(&self, garden: Option<&str>) -> Vec<Cell> {
        self.switched_on()
            .filter(|entry| entry.garden.as_deref() == garden)
            .filter_map(|entry| entry.when.cell)
            .collect()
    }

    /// The ticks that the breakpoints of one grid stop at, whatever happens in them.
    pub fn ticks_in(&self, garden: Option<&str>) -> Vec<Tick> {
        let own = self.switched_on().filter(|entry| entry.garden.as_deref() == garden);
        own.filter_map(|entry| entry.when.only_tick()).collect()
    }

    /// Adds the breakpoint, or removes it if it is there.
    pub(super) fn toggle(&mut self, garden: Option<&str>, when: Breakpoint) {
        match self.entries.iter().position(|old| old.garden.as_deref() == garden && old.when == when) {
            Some(index) => drop(self.entries.remove(index)),
            None => self.entries.push(BreakpointEntry { garden: garden.map(str::to_owned), when, is_on: true }),
        }
    }

    /// A sub-garden that was renamed keeps its place in the list, so its breakpoints can follow it.
    pub(super) fn follow_renames(&mut self, old: &Program, new: &Program) {
        for name in self.entries.iter_mut().filter_map(|entry| entry.garden.as_mut()) {
            let in_its_place = old.grid_id(name).and_then(|grid| new.grid_name(grid));
            if let Some(renamed) =
                in_its_place.filter(|other| old.grid_id(other).is_none() && new.grid_id(name).is_none())
            {
                renamed.clone_into(name);
            }
        }
    }
}
