//! What commands do to the selected cells.

use super::{Editor, Pointer, Selection, Tool, fresh_stamp};
use crate::{
    app::EditCommand,
    core::{
        cell::{Area, Cell},
        document::Layer,
        edit::{self, CellChange, Draft, Edit, Gesture, Refusal},
        plot::Plot,
        side::{Side, Symmetry},
    },
    tr,
};

/// What an arrow key does, by the modifier held with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowUse {
    Cursor,
    Extend,
    Move,
    Path,
}

/// A run of key presses that move a selection. They count as one move, so plots that it passes over are kept.
pub(super) struct KeyboardMove {
    gesture: Gesture,
    /// The document and the selection before the first press.
    start: Draft,
    origin: Selection,
    offset: (i32, i32),
    /// The editor's stamp and the selection after the latest press. If either has changed since, the move is over.
    reached: (u64, Option<Selection>),
}

impl Editor {
    /// The selection, if it holds a plot that the actor may change.
    pub fn selected_area(&self) -> Option<Area> {
        self.tools.area().filter(|area| self.draft.own_plots(*area).next().is_some())
    }

    /// Whether the grid in view may be resized. A player may resize only the sub-gardens that they have made.
    pub(in crate::app) fn may_resize(&self) -> bool {
        !self.is_player() || self.draft.layer(Layer::Fixed).is_none()
    }

    fn hole_at_cursor(&self) -> Option<String> {
        self.hole_at(self.tools.selection?.cursor)
    }

    pub(in crate::app) fn allows(&self, command: EditCommand) -> bool {
        match command {
            EditCommand::Delete | EditCommand::Burrow => self.selected_area().is_some(),
            EditCommand::Mark(_) => self.level().is_some() && self.selected_area().is_some(),
            EditCommand::Trim => self.may_resize(),
            EditCommand::EnterHole => self.hole_at_cursor().is_some(),
            EditCommand::LeaveHole => !self.trail.is_empty(),
            EditCommand::SelectAll
            | EditCommand::Transform(_)
            | EditCommand::Use(_)
            | EditCommand::UseTool
            | EditCommand::Arrow(..) => true,
        }
    }

    pub(in crate::app) fn perform(&mut self, command: EditCommand) -> Result<(), Refusal> {
        match command {
            EditCommand::Delete => self.erase_selection(tr!("edit-weed"))?,
            EditCommand::SelectAll => self.tools.selection = Some(Selection::of(self.painted.grid.size().area())),
            EditCommand::Transform(symmetry) => self.transform(symmetry)?,
            EditCommand::Mark(layer) => self.mark_selection(layer)?,
            EditCommand::Use(tool) => self.tools.pick(tool),
            EditCommand::UseTool => self.use_tool()?,
            EditCommand::Arrow(arrow, side) => self.press_arrow(arrow, side)?,
            EditCommand::Trim => {
                if let Some(trim) = self.draft.trimmed() {
                    self.apply(&Edit::Reframe(trim), tr!("edit-trim"), None)?;
                }
            }
            EditCommand::Burrow => {
                if let Some(area) = self.selected_area() {
                    self.apply(&Edit::Burrow(area), tr!("edit-burrow"), None)?;
                }
            }
            EditCommand::EnterHole => {
                if let Some(name) = self.hole_at_cursor() {
                    self.enter(&name)?;
                }
            }
            EditCommand::LeaveHole => self.go_to(self.trail[..self.trail.len().saturating_sub(1)].to_vec()),
        }
        Ok(())
    }

    fn plant(&mut self, changes: Vec<CellChange>, name: String) -> Result<(), Refusal> {
        self.apply(&Edit::Plant(changes), name, None)
    }

    pub(in crate::app) fn erase_selection(&mut self, name: String) -> Result<(), Refusal> {
        let Some(area) = self.selected_area() else { return Ok(()) };
        self.plant(self.draft.clearing(area), name)
    }

    fn mark_selection(&mut self, layer: Layer) -> Result<(), Refusal> {
        let Some(area) = self.selected_area() else { return Ok(()) };
        self.plant(self.draft.marking(area, layer), tr!(if layer == Layer::Fixed { "edit-fix" } else { "edit-unfix" }))
    }

    /// Turns or mirrors the pasted plots if there are any, or else the selection or the brush.
    fn transform(&mut self, symmetry: Symmetry) -> Result<(), Refusal> {
        if let Some(held) = self.tools.holding.take() {
            self.tools.holding = Some(held.under(symmetry));
            return Ok(());
        }
        let is_about_brush = |area: &Area| self.tools.tool == Tool::Brush && area.min == area.max;
        let Some(area) = self.selected_area().filter(|area| !is_about_brush(area)) else {
            let aimed =
                |brush: &Plot| if brush.ports().gives.is_empty() { brush.aimed(Side::Right) } else { brush.clone() };
            self.tools.brush = self.tools.brush.as_ref().map(|brush| aimed(brush).under(symmetry));
            return Ok(());
        };
        // The selection keeps its top left corner, so four turns come back to the start.
        let clip = self.draft.clip(area).under(symmetry);
        let last = area
            .min
            .shifted(Cell::default().offset_to(clip.size.last()))
            .filter(|last| self.painted.grid.size().contains(*last));
        let target = Area::between(area.min, last.ok_or(Refusal::OffGrid)?);
        if let Some((cell, plot)) = self.painted.grid.plots_in(target).find(|(cell, _)| !area.contains(*cell)) {
            return Err(Refusal::InTheWay(cell, plot.clone()));
        }
        let is_turn = matches!(symmetry, Symmetry::Clockwise | Symmetry::Anticlockwise);
        self.check_is_own_garden()?;
        let edit = Edit::Plant(self.draft.moving(area, &clip, Cell::default().offset_to(area.min))?);
        let document = edit.apply(self.document(), self.scope())?;
        let name = tr!(if is_turn { "edit-turn-selection" } else { "edit-mirror" });
        self.record_move(document, name, None, Selection::of(area), Selection::of(target));
        Ok(())
    }

    fn press_arrow(&mut self, arrow: ArrowUse, side: Side) -> Result<(), Refusal> {
        let Some(old) = self.tools.selection else {
            self.tools.selection = Some(Selection::at(Cell::default()));
            return Ok(());
        };
        let next =
            old.cursor.neighbour(side).filter(|next| self.painted.grid.size().contains(*next)).unwrap_or(old.cursor);
        match arrow {
            ArrowUse::Cursor => self.tools.selection = Some(Selection::at(next)),
            ArrowUse::Extend => self.tools.selection = Some(Selection { cursor: next, ..old }),
            ArrowUse::Move if self.selected_area().is_none() => {}
            ArrowUse::Move => return self.move_by_key(old, side),
            ArrowUse::Path => {
                let changes = self
                    .vine()
                    .filter(|_| next != old.cursor)
                    .map(|vine| edit::path(&self.draft, vine, &[old.cursor, next]));
                self.plant(changes.unwrap_or_default(), tr!("edit-path"))?;
                self.tools.selection = Some(Selection::at(next));
            }
        }
        self.tools.keyboard_move = None;
        Ok(())
    }

    fn move_by_key(&mut self, selection: Selection, side: Side) -> Result<(), Refusal> {
        let here = (self.stamp, Some(selection));
        let under_way = self
            .tools
            .keyboard_move
            .take()
            .filter(|under_way| under_way.reached == here && under_way.start.scope == *self.scope());
        let mut moving = under_way.unwrap_or_else(|| KeyboardMove {
            gesture: Gesture(fresh_stamp()),
            start: self.draft.clone(),
            origin: selection,
            offset: (0, 0),
            reached: here,
        });
        let offset = (moving.offset.0 + side.offset().0, moving.offset.1 + side.offset().1);
        let moved = self.move_from(&moving.start, moving.origin, offset, Some(moving.gesture));
        if moved.is_ok() {
            moving.offset = offset;
            moving.reached = (self.stamp, self.tools.selection);
        }
        self.tools.keyboard_move = Some(moving);
        moved
    }

    /// Clicks on the cell of the keyboard's cursor.
    fn use_tool(&mut self) -> Result<(), Refusal> {
        let cell = self.tools.selection.map_or(Cell::default(), |selection| selection.cursor);
        let pressed = self.point(Pointer::Press { cell, erases: false, extends: false, is_double: false });
        pressed.and(self.point(Pointer::Release))
    }
}
