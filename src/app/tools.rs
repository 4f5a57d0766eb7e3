//! The tools, and what presses and drags on the grid do with them.

use super::editor::{Editor, fresh_stamp};
use crate::{
    core::{
        cell::{Area, Cell, Size},
        edit::{self, Change, Draft, Edit, Gesture, Refusal},
        garden::Garden,
        plot::{Plot, Role},
    },
    text, tr,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Path,
    Select,
    Weeder,
    Eyedropper,
}

#[derive(Default)]
pub struct Tools {
    pub tool: Tool,
    pub brush: Option<Plot>,
    pub selection: Option<Selection>,
    /// What was pasted, and follows the pointer until it is put down.
    pub holding: Option<Garden>,
    pub drag: Option<Drag>,
    /// In Play, where there is no Select tool at hand: a first click on a plot shows its settings, and the next turns it.
    pub selects_first: bool,
    /// The plot that the latest click turned.
    turned: Option<Cell>,
}

/// The keyboard moves the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub anchor: Cell,
    pub cursor: Cell,
}

impl Selection {
    pub fn of(area: Area) -> Selection {
        Selection { anchor: area.max, cursor: area.min }
    }

    pub fn at(cell: Cell) -> Selection {
        Selection { anchor: cell, cursor: cell }
    }

    pub fn area(self) -> Area {
        Area::between(self.anchor, self.cursor)
    }
}

#[derive(Clone, Debug)]
pub enum Drag {
    Stroke { tool: Tool, gesture: Gesture, cells: Vec<Cell> },
    Select,
    Move { area: Area, from: Cell, to: Cell },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Press { cell: Cell, weeds: bool, extends: bool, is_double: bool },
    DragTo(Cell),
    Release,
}

/// An edit, with what Undo will call it.
pub type Named = (Edit, String);

impl Tools {
    pub fn area(&self) -> Option<Area> {
        self.selection.map(Selection::area)
    }

    pub(super) fn keep_within(&mut self, size: Size) {
        let inside = |cell: Cell| size.nearest(cell.x.into(), cell.y.into());
        self.selection = self.selection.map(|old| Selection { anchor: inside(old.anchor), cursor: inside(old.cursor) });
    }
}

/// The cells after `from` on the way to `to`, each beside the one before.
fn steps_between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let step = move |cell: &Cell| {
        let ((dx, dy), (whole_x, whole_y)) = (cell.offset_to(to), from.offset_to(to));
        let across = dx != 0 && (dx * whole_y).abs() >= (dy * whole_x).abs();
        cell.shifted(if across { (dx.signum(), 0) } else { (0, dy.signum()) }).filter(|next| next != cell)
    };
    std::iter::successors(Some(from), step).skip(1)
}

impl Editor {
    pub(super) fn vine(&self) -> Option<&Plot> {
        self.tools
            .brush
            .iter()
            .chain(self.offers.iter().map(|offer| &offer.plot))
            .find(|plot| plot.role() == Role::Path)
    }

    /// What `tool` does along `cells`, to the document as it was before. The ghost and the edit both come from here.
    pub fn stroke(&self, draft: &Draft, tool: Tool, cells: &[Cell]) -> Option<Named> {
        let plant = |changes: Vec<Change>, name: String| (!changes.is_empty()).then_some((Edit::Plant(changes), name));
        let brush = self.tools.brush.as_ref();
        // Vines give way to any other plot. Nothing else is painted over.
        let is_free = |cell: &Cell| {
            let gives_way =
                |old: &Plot| old.role() == Role::Path && brush.is_some_and(|brush| brush.role() != Role::Path);
            draft.plot_at(*cell).is_none_or(|(old, _)| gives_way(old))
        };
        match (tool, cells) {
            (Tool::Select | Tool::Eyedropper, _) => None,
            (Tool::Weeder, [cell]) => {
                plant(draft.plot_at(*cell).map(|_| Change::weed(*cell)).into_iter().collect(), tr!("edit-weed"))
            }
            (Tool::Weeder, _) => {
                plant(cells.iter().flat_map(|cell| draft.weeding(Area::of(*cell))).collect(), tr!("edit-weed"))
            }
            (Tool::Brush, [cell]) if !is_free(cell) => {
                let (plot, _) = draft.plot_at(*cell)?;
                let turned = edit::next_turn(plot, self.ground.grid.ways_out(*cell, plot).iter().next());
                let changes = (turned != *plot || self.is_out_of_reach(*cell)).then(|| Change::put(*cell, turned));
                plant(changes.into_iter().collect(), tr!("edit-turn", plot = text::plot_noun(plot)))
            }
            (Tool::Path, _) => plant(edit::path(draft, self.vine()?, cells), tr!("edit-path")),
            (Tool::Brush, [_, _, ..]) if brush?.role() == Role::Path => self.stroke(draft, Tool::Path, cells),
            (Tool::Brush, _) => {
                // Springs and harvests go down one at a time.
                let (brush, mut name_apart) = (brush?, draft.naming());
                let cells = cells.iter().take(if brush.end().is_some() { 1 } else { usize::MAX });
                let changes = cells.filter(|cell| is_free(cell)).map(|cell| Change::put(*cell, name_apart(brush)));
                plant(changes.collect(), tr!("edit-place", plot = text::plot_noun(brush)))
            }
        }
    }

    pub fn only_selects(&self, cell: Cell) -> bool {
        let is_new =
            self.tools.selects_first && self.tools.tool == Tool::Brush && self.tools.area() != Some(Area::of(cell));
        is_new && self.draft.own_plots(Area::of(cell)).any(|(_, plot, _)| plot.has_settings())
    }

    /// A player may start a path on it, so a press is refused only if it ends where it began.
    fn is_out_of_reach(&self, cell: Cell) -> bool {
        self.is_player() && self.ground.is_fixed(cell)
    }

    /// What a click on `cell` would do now, or what letting go would.
    pub fn intent(&self, cell: Cell) -> Result<Option<Named>, Refusal> {
        Ok(match (&self.tools.holding, &self.tools.drag) {
            (Some(held), _) => Some((Edit::Paste(cell, held.clone()), tr!("edit-paste"))),
            (None, Some(Drag::Move { area, from, to })) if from != to => Some(self.moved(*area, from.offset_to(*to))?),
            (None, Some(_)) => None,
            (None, None) if self.only_selects(cell) => None,
            (None, None) => self.stroke(&self.draft, self.tools.tool, &[cell]),
        })
    }

    pub(super) fn moved(&self, area: Area, (dx, dy): (i32, i32)) -> Result<Named, Refusal> {
        let corner = (i32::from(area.min.x) + dx, i32::from(area.min.y) + dy);
        Ok((Edit::Plant(self.draft.moving(area, &self.draft.clip(area), corner)?), tr!("edit-move")))
    }

    /// Selects as much of an area of `size` at `corner` as is on the grid.
    pub(super) fn select_from(&mut self, (x, y): (i32, i32), size: Size) {
        let (grid, last) = (self.ground.grid.size(), size.last());
        let area = Area::between(grid.nearest(x, y), grid.nearest(x + i32::from(last.x), y + i32::from(last.y)));
        self.tools.selection = Some(Selection::of(area));
    }

    pub(super) fn move_area(&mut self, area: Area, (dx, dy): (i32, i32)) -> Result<(), Refusal> {
        let (edit, name) = self.moved(area, (dx, dy))?;
        self.apply(&edit, name, None)?;
        self.select_from((i32::from(area.min.x) + dx, i32::from(area.min.y) + dy), area.size());
        Ok(())
    }

    pub fn point(&mut self, pointer: Pointer) -> Result<(), Refusal> {
        match pointer {
            Pointer::Press { cell, .. } if !self.ground.grid.size().contains(cell) => Ok(()),
            Pointer::Press { cell, weeds: false, is_double: true, .. } if self.hole_at(cell).is_some() => {
                // The first of the two clicks was not meant to turn it.
                if self.tools.turned.take() == Some(cell) {
                    self.undo();
                }
                self.hole_at(cell).map_or(Ok(()), |name| self.enter(&name))
            }
            Pointer::Press { cell, weeds, extends, .. } => self.press(cell, weeds, extends),
            Pointer::DragTo(cell) => self.drag_to(cell),
            Pointer::Release => match self.tools.drag.take() {
                Some(Drag::Move { area, from, to }) if from != to => self.move_area(area, from.offset_to(to)),
                Some(Drag::Move { from, .. }) => {
                    self.tools.selection = Some(Selection::at(from));
                    Ok(())
                }
                Some(Drag::Stroke { tool, cells, .. }) if cells.len() == 1 && self.is_out_of_reach(cells[0]) => {
                    self.stroke(&self.draft, tool, &cells).map_or(Ok(()), |(edit, name)| self.apply(&edit, name, None))
                }
                _ => Ok(()),
            },
        }
    }

    pub fn hole_at(&self, cell: Cell) -> Option<String> {
        self.ground.grid.get(cell)?.callee().map(str::to_owned)
    }

    fn press(&mut self, cell: Cell, weeds: bool, extends: bool) -> Result<(), Refusal> {
        self.tools.turned = None;
        if let Some(held) = self.tools.holding.clone() {
            if !weeds {
                self.apply(&Edit::Paste(cell, held.clone()), tr!("edit-paste"), None)?;
                self.select_from(Cell::default().offset_to(cell), held.grid.size());
            }
            self.tools.holding = None;
            return Ok(());
        }
        let (tool, selection) = (if weeds { Tool::Weeder } else { self.tools.tool }, self.tools.selection);
        let waits = (!weeds && self.only_selects(cell)) || self.is_out_of_reach(cell);
        self.tools.selection = Some(Selection::at(cell));
        match (tool, selection) {
            (Tool::Eyedropper, _) => {
                self.tools.brush = self
                    .ground
                    .grid
                    .get(cell)
                    .map(|plot| plot.with_comments(&Default::default()))
                    .or(self.tools.brush.take());
                self.tools.tool = Tool::Brush;
            }
            (_, Some(old)) if extends && !weeds => {
                (self.tools.selection, self.tools.drag) = (Some(Selection { cursor: cell, ..old }), Some(Drag::Select));
            }
            (Tool::Select, Some(old))
                if old.area().contains(cell) && self.draft.own_plots(old.area()).next().is_some() =>
            {
                (self.tools.selection, self.tools.drag) =
                    (selection, Some(Drag::Move { area: old.area(), from: cell, to: cell }));
            }
            (Tool::Select, _) => self.tools.drag = Some(Drag::Select),
            _ if waits => {
                self.tools.drag = Some(Drag::Stroke { tool, gesture: Gesture(fresh_stamp()), cells: vec![cell] })
            }
            _ => {
                let (was_there, revision) = (self.hole_at(cell).is_some(), self.history().revision());
                self.continue_stroke(tool, Gesture(fresh_stamp()), vec![cell])?;
                self.tools.turned = Some(cell).filter(|_| was_there && self.history().revision() != revision);
            }
        }
        Ok(())
    }

    pub(super) fn drag_to(&mut self, cell: Cell) -> Result<(), Refusal> {
        match &mut self.tools.drag {
            None => {}
            Some(Drag::Select) => self.tools.selection.iter_mut().for_each(|selection| selection.cursor = cell),
            Some(Drag::Move { to, .. }) => *to = cell,
            Some(Drag::Stroke { cells, .. }) if cells.last() == Some(&cell) => {}
            Some(Drag::Stroke { tool, gesture, cells }) => {
                let (tool, gesture, mut cells) = (*tool, *gesture, std::mem::take(cells));
                for next in steps_between(cells.last().copied().unwrap_or(cell), cell) {
                    // Going back along a stroke takes it back.
                    match cells[..] {
                        [.., before, _] if before == next && tool != Tool::Weeder => _ = cells.pop(),
                        _ => cells.push(next),
                    }
                }
                (self.tools.selection, self.tools.turned) = (Some(Selection::at(cell)), None);
                self.continue_stroke(tool, gesture, cells)?;
            }
        }
        Ok(())
    }

    fn continue_stroke(&mut self, tool: Tool, gesture: Gesture, cells: Vec<Cell>) -> Result<(), Refusal> {
        let stroke = self.stroke(&self.draft_before(gesture), tool, &cells);
        self.tools.drag = Some(Drag::Stroke { tool, gesture, cells });
        let (edit, name) = stroke.unwrap_or((Edit::Plant(Vec::new()), String::new()));
        self.redo_gesture(gesture, &edit, name)
    }

    /// Lets go of whatever is under way, and takes back a stroke.
    pub fn cancel(&mut self) {
        match (self.tools.drag.take(), self.tools.holding.take()) {
            (Some(Drag::Stroke { gesture, .. }), _) => {
                _ = self.redo_gesture(gesture, &Edit::Plant(Vec::new()), String::new())
            }
            (None, None) => self.tools.selection = None,
            _ => {}
        }
    }
}
