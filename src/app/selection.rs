//! What commands do to the selected cells.

use super::{
    editor::Editor,
    tools::{Pointer, Selection, Tool},
};
use crate::{
    core::{
        cell::{Area, Cell},
        edit::{self, Change, Edit, Layer, Refusal},
        garden::Garden,
        side::{Side, Symmetry},
    },
    tr,
};

/// What an arrow key does, by the modifier held with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    Cursor,
    Extend,
    Move,
    Path,
}

impl Editor {
    /// The selection, if it holds a plot that the actor may change.
    pub fn selected_area(&self) -> Option<Area> {
        self.tools.area().filter(|area| self.draft.own_plots(*area).next().is_some())
    }

    fn plant(&mut self, changes: Vec<Change>, name: String) -> Result<(), Refusal> {
        self.apply(&Edit::Plant(changes), name, None)
    }

    pub(super) fn weed_selection(&mut self, name: String) -> Result<(), Refusal> {
        self.selected_area().map_or(Ok(()), |area| self.plant(self.draft.weeding(area), name))
    }

    pub(super) fn mark_selection(&mut self, layer: Layer) -> Result<(), Refusal> {
        let name = tr!(if layer == Layer::Fixed { "edit-fix" } else { "edit-unfix" });
        self.selected_area().map_or(Ok(()), |area| self.plant(self.draft.marking(area, layer), name))
    }

    /// Turns or mirrors what is held, or the brush, or the selection: whichever the next click or key is about.
    pub(super) fn transform(&mut self, symmetry: Symmetry) -> Result<(), Refusal> {
        if let Some(held) = self.tools.holding.take() {
            self.tools.holding = Some(Garden { grid: held.grid.under(symmetry), ..held });
            return Ok(());
        }
        let is_about_brush = |area: &Area| self.tools.tool == Tool::Brush && area.min == area.max;
        let Some(area) = self.selected_area().filter(|area| !is_about_brush(area)) else {
            let aimed = |brush: &crate::core::plot::Plot| {
                if brush.ports().gives.is_empty() { brush.aimed(Side::Right) } else { brush.clone() }
            };
            self.tools.brush = self.tools.brush.as_ref().map(|brush| aimed(brush).under(symmetry));
            return Ok(());
        };
        // It keeps its top left corner, so four turns come back to the start.
        let (clip, corner) = (self.draft.clip(area).under(symmetry), Cell::default().offset_to(area.min));
        let last = area
            .min
            .shifted(Cell::default().offset_to(clip.size.last()))
            .filter(|last| self.ground.grid.size().contains(*last));
        let target = Area::between(area.min, last.ok_or(Refusal::OffGrid)?);
        if let Some((cell, plot)) = self.ground.grid.plots_in(target).find(|(cell, _)| !area.contains(*cell)) {
            return Err(Refusal::InTheWay(cell, plot.clone()));
        }
        let is_turn = matches!(symmetry, Symmetry::Clockwise | Symmetry::Anticlockwise);
        self.plant(
            self.draft.moving(area, &clip, corner)?,
            tr!(if is_turn { "edit-turn-selection" } else { "edit-mirror" }),
        )?;
        self.select_from(corner, clip.size);
        Ok(())
    }

    pub(super) fn nudge(&mut self, nudge: Nudge, side: Side) -> Result<(), Refusal> {
        let Some(old) = self.tools.selection else {
            self.tools.selection = Some(Selection::at(Cell::default()));
            return Ok(());
        };
        let next =
            old.cursor.neighbour(side).filter(|next| self.ground.grid.size().contains(*next)).unwrap_or(old.cursor);
        match nudge {
            Nudge::Cursor => self.tools.selection = Some(Selection::at(next)),
            Nudge::Extend => self.tools.selection = Some(Selection { cursor: next, ..old }),
            Nudge::Move => self.selected_area().map_or(Ok(()), |area| self.move_area(area, side.offset()))?,
            Nudge::Path => {
                let vine = self.vine();
                let changes =
                    vine.filter(|_| next != old.cursor).map(|vine| edit::path(&self.draft, vine, &[old.cursor, next]));
                self.plant(changes.unwrap_or_default(), tr!("edit-path"))?;
                self.tools.selection = Some(Selection::at(next));
            }
        }
        Ok(())
    }

    /// A click on the cell of the keyboard's cursor.
    pub(super) fn use_tool(&mut self) -> Result<(), Refusal> {
        let cell = self.tools.selection.map_or(Cell::default(), |selection| selection.cursor);
        let pressed = self.point(Pointer::Press { cell, weeds: false, extends: false, is_double: false });
        pressed.and(self.point(Pointer::Release))
    }
}
