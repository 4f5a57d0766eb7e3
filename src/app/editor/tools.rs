//! The tools, and what presses and drags on the grid do with them.

use super::{Editor, fresh_stamp, selection::KeyboardMove};
use crate::{
    core::{
        cell::{Area, Cell, Size},
        edit::{self, CellChange, Draft, Edit, Gesture, History, Refusal, Snippet},
        plot::{Plot, Role},
    },
    text, tr,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Tool {
    #[default]
    Brush,
    Path,
    Select,
    Weeder,
    Eyedropper,
}

/// The state of an editor's tools: the one in use, the brush, the selection and any drag under way.
#[derive(Default)]
pub struct Tools {
    pub tool: Tool,
    pub brush: Option<Plot>,
    pub selection: Option<Selection>,
    /// Pasted plots, which follow the pointer until they are put down.
    pub holding: Option<Snippet>,
    pub drag: Option<Drag>,
    /// Whether the first click on a plot only selects it, to show its settings. Play has no Select button for that.
    pub selects_first: bool,
    /// The rabbit hole that the latest click changed, so that a double click can take that change back.
    turned: Option<Cell>,
    pub(super) keyboard_move: Option<KeyboardMove>,
}

/// A rectangle of selected cells between two corners. The arrow keys move the `cursor` corner.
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

/// What the pointer is doing while its button is held.
#[derive(Clone, Debug)]
pub enum Drag {
    /// It is not known yet whether this is a click, a stroke or a lift. A click uses `tool` unless it `only_selects`.
    Press {
        tool: Tool,
        cell: Cell,
        only_selects: bool,
    },
    Stroke {
        tool: Tool,
        gesture: Gesture,
        cells: Vec<Cell>,
    },
    /// One plot is being carried. With no cell to go `to`, it is off the bed.
    Lift {
        from: Cell,
        to: Option<Cell>,
    },
    Select,
    Move {
        area: Area,
        from: Cell,
        to: Cell,
    },
}

/// A pointer event on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Press {
        cell: Cell,
        erases: bool,
        extends: bool,
        is_double: bool,
    },
    DragTo(Cell),
    /// The pointer has been dragged off the grid, beside this cell.
    DragOff(Cell),
    /// The button has been held for a moment, with the pointer still on its first cell.
    Hold,
    Release,
    /// The brush was dragged over from the palette, and let go on this cell.
    Drop(Cell),
}

/// An edit, with what Undo will call it.
pub type NamedEdit = (Edit, String);

impl Tools {
    pub fn area(&self) -> Option<Area> {
        self.selection.map(Selection::area)
    }

    pub(in crate::app) fn pick(&mut self, tool: Tool) {
        self.tool = tool;
        self.holding = None;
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

fn moved_corner(area: Area, (dx, dy): (i32, i32)) -> (i32, i32) {
    (i32::from(area.min.x) + dx, i32::from(area.min.y) + dy)
}

/// The edit that moves the plots of `area` by `offset`.
fn moving(draft: &Draft, area: Area, offset: (i32, i32)) -> Result<Edit, Refusal> {
    Ok(Edit::Plant(draft.moving(area, &draft.clip(area), moved_corner(area, offset))?))
}

impl Editor {
    pub(super) fn vine(&self) -> Option<&Plot> {
        self.tools
            .brush
            .iter()
            .chain(self.offers.iter().map(|offer| &offer.plot))
            .find(|plot| plot.role() == Role::Path)
    }

    /// Returns the edit that `tool` makes along `cells` of `draft`. The preview and the real edit both use it.
    pub fn stroke(&self, draft: &Draft, tool: Tool, cells: &[Cell]) -> Option<NamedEdit> {
        let plant =
            |changes: Vec<CellChange>, name: String| (!changes.is_empty()).then_some((Edit::Plant(changes), name));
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
                plant(draft.plot_at(*cell).map(|_| CellChange::weed(*cell)).into_iter().collect(), tr!("edit-weed"))
            }
            (Tool::Weeder, _) => {
                plant(cells.iter().flat_map(|cell| draft.clearing(Area::of(*cell))).collect(), tr!("edit-weed"))
            }
            (Tool::Brush, [cell]) if !is_free(cell) => {
                let (plot, _) = draft.plot_at(*cell)?;
                let turned = edit::next_turn(plot, self.painted.grid.ways_out(*cell, plot).iter().next());
                let changes = (turned != *plot || self.is_out_of_reach(*cell)).then(|| CellChange::put(*cell, turned));
                plant(changes.into_iter().collect(), tr!("edit-turn", plot = text::plot_noun(plot)))
            }
            (Tool::Path, _) => plant(edit::path(draft, self.vine()?, cells), tr!("edit-path")),
            (Tool::Brush, [_, _, ..]) if brush?.role() == Role::Path => self.stroke(draft, Tool::Path, cells),
            (Tool::Brush, _) => {
                // Springs and harvests go down one at a time.
                let brush = brush?;
                let mut name_apart = draft.naming();
                let around = (cells.len() == 1)
                    .then(|| draft.whole().grid_named(draft.scope.grid.as_deref()).cloned())
                    .flatten();
                let cells = cells.iter().take(if brush.end().is_some() { 1 } else { usize::MAX });
                let changes = cells.filter(|cell| is_free(cell)).map(|cell| {
                    let plot = around.as_ref().map_or_else(|| brush.clone(), |grid| edit::lined_up(brush, grid, *cell));
                    CellChange::put(*cell, name_apart(&plot))
                });
                plant(changes.collect(), tr!("edit-place", plot = text::plot_noun(brush)))
            }
        }
    }

    pub fn only_selects(&self, cell: Cell) -> bool {
        let is_new =
            self.tools.selects_first && self.tools.tool == Tool::Brush && self.tools.area() != Some(Area::of(cell));
        let is_fixed_hole = self.is_out_of_reach(cell) && self.hole_at(cell).is_some();
        is_fixed_hole || (is_new && self.draft.own_plots(Area::of(cell)).any(|(_, plot, _)| self.has_choices(plot)))
    }

    pub(super) fn has_vine_in_hand(&self) -> bool {
        self.tools.brush.as_ref().is_some_and(|brush| brush.role() == Role::Path)
    }

    /// Whether the palette has no more of the plot in hand.
    fn is_brush_spent(&self) -> bool {
        let Some(brush) = &self.tools.brush else { return false };
        let mut offers = self.offers.iter().filter(|offer| brush.comes_from(&offer.plot, false)).peekable();
        offers.peek().is_some() && offers.all(|offer| offer.left == Some(0))
    }

    /// Whether the cell is fixed for a player. A path may start there, so only a click on it is refused.
    fn is_out_of_reach(&self, cell: Cell) -> bool {
        self.is_player() && self.painted.is_fixed(cell)
    }

    /// Returns the edit that a click on `cell` would make, or that ending the drag under way would.
    pub fn intent(&self, cell: Cell) -> Result<Option<NamedEdit>, Refusal> {
        Ok(match (&self.tools.holding, &self.tools.drag) {
            (Some(held), _) => Some((Edit::Paste(cell, held.clone()), tr!("edit-paste"))),
            (None, Some(Drag::Move { area, from, to })) if from != to => {
                Some((moving(&self.draft, *area, from.offset_to(*to))?, tr!("edit-move")))
            }
            (None, Some(Drag::Lift { from, to })) => self.putting_down(*from, *to),
            (None, Some(_)) => None,
            (None, None) if self.only_selects(cell) => None,
            (None, None) => self.stroke(&self.draft, self.tools.tool, &[cell]),
        })
    }

    /// Selects an area of `size` with its top left corner at `(x, y)`, clipped to the grid.
    fn selection_from(&self, (x, y): (i32, i32), size: Size) -> Selection {
        let (grid, last) = (self.painted.grid.size(), size.last());
        Selection::of(Area::between(grid.nearest(x, y), grid.nearest(x + i32::from(last.x), y + i32::from(last.y))))
    }

    /// Replaces the document with that of `start`, with the plots of `origin` moved by `offset`.
    pub(super) fn move_from(
        &mut self,
        start: &Draft,
        origin: Selection,
        offset: (i32, i32),
        gesture: Option<Gesture>,
    ) -> Result<(), Refusal> {
        self.check_is_own_garden()?;
        let area = origin.area();
        let document = moving(start, area, offset)?.apply(&start.document, &start.scope)?;
        self.record_move(
            document,
            tr!("edit-move"),
            gesture,
            origin,
            self.selection_from(moved_corner(area, offset), area.size()),
        );
        Ok(())
    }

    pub fn point(&mut self, pointer: Pointer) -> Result<(), Refusal> {
        match pointer {
            Pointer::Press { cell, .. } if !self.painted.grid.size().contains(cell) => Ok(()),
            _ if self.other_garden().is_some() => self.point_at_other_garden(pointer),
            Pointer::Press { cell, erases: false, is_double: true, .. } if self.hole_at(cell).is_some() => {
                // The first click of a double click was not meant to turn the rabbit hole.
                if self.tools.turned.take() == Some(cell) {
                    self.change(History::retract);
                }
                self.hole_at(cell).map_or(Ok(()), |name| self.enter(&name))
            }
            Pointer::Press { cell, erases, extends, .. } => self.press(cell, erases, extends),
            Pointer::DragTo(cell) => self.drag_to(cell, true),
            Pointer::DragOff(cell) => self.drag_to(cell, false),
            Pointer::Hold => {
                self.lift();
                Ok(())
            }
            Pointer::Drop(cell) => self.drop_brush(cell),
            Pointer::Release => match self.tools.drag.take() {
                Some(Drag::Move { area, from, to }) if from != to => {
                    self.move_from(&self.draft.clone(), Selection::of(area), from.offset_to(to), None)
                }
                Some(Drag::Move { from, .. }) => {
                    self.tools.selection = Some(Selection::at(from));
                    Ok(())
                }
                Some(Drag::Press { tool, cell, only_selects: false }) => self.click(tool, cell),
                Some(Drag::Lift { from, to }) => self.put_down(from, to),
                // The settings of the plot that a player's path ends on are not what they were after.
                Some(Drag::Stroke { cells, .. }) if self.tools.selects_first && cells.len() > 1 => {
                    self.tools.selection = None;
                    Ok(())
                }
                _ => Ok(()),
            },
        }
    }

    pub fn hole_at(&self, cell: Cell) -> Option<String> {
        self.painted.grid.get(cell)?.callee().map(str::to_owned)
    }

    fn click(&mut self, tool: Tool, cell: Cell) -> Result<(), Refusal> {
        let Some((edit, name)) = self.stroke(&self.draft, tool, &[cell]) else { return Ok(()) };
        let was_hole = self.hole_at(cell).is_some();
        self.apply(&edit, name, None)?;
        self.tools.turned = was_hole.then_some(cell);
        Ok(())
    }

    fn press(&mut self, cell: Cell, erases: bool, extends: bool) -> Result<(), Refusal> {
        self.tools.turned = None;
        self.tools.keyboard_move = None;
        if let Some(held) = self.tools.holding.clone() {
            if !erases {
                self.apply(&Edit::Paste(cell, held.clone()), tr!("edit-paste"), None)?;
                self.tools.selection = Some(self.selection_from(Cell::default().offset_to(cell), held.size()));
            }
            self.tools.holding = None;
            return Ok(());
        }
        let tool = if erases { Tool::Weeder } else { self.tools.tool };
        let selection = self.tools.selection;
        let only_selects = !erases && self.only_selects(cell);
        let may_become_more = tool == Tool::Brush && (self.is_own_plot(cell) || self.is_brush_spent());
        self.tools.selection = Some(Selection::at(cell));
        match (tool, selection) {
            (Tool::Eyedropper, _) => {
                if let Some(plot) = self.painted.grid.get(cell) {
                    self.tools.brush = Some(plot.with_comments(&Default::default()));
                }
                self.tools.tool = Tool::Brush;
            }
            (_, Some(old)) if extends && !erases => {
                self.tools.selection = Some(Selection { cursor: cell, ..old });
                self.tools.drag = Some(Drag::Select);
            }
            (Tool::Select, Some(old))
                if old.area().contains(cell) && self.draft.own_plots(old.area()).next().is_some() =>
            {
                self.tools.selection = selection;
                self.tools.drag = Some(Drag::Move { area: old.area(), from: cell, to: cell });
            }
            (Tool::Select, _) => self.tools.drag = Some(Drag::Select),
            _ if may_become_more || self.is_out_of_reach(cell) => {
                self.tools.drag = Some(Drag::Press { tool, cell, only_selects })
            }
            // A player places one plot at a time, and can carry it on to another cell before letting go.
            (Tool::Brush, _) if self.tools.selects_first && !self.has_vine_in_hand() => {
                self.click(tool, cell)?;
                self.tools.drag = Some(Drag::Press { tool, cell, only_selects: true });
            }
            _ => self.continue_stroke(tool, Gesture(fresh_stamp()), vec![cell], false)?,
        }
        Ok(())
    }

    /// Turns a press that has left its cell into a lift or a stroke.
    fn begin_drag(&mut self, tool: Tool, from: Cell) {
        if self.may_lift() && !self.has_vine_in_hand() {
            return self.lift();
        }
        // What is in hand cannot start here, so the drag can only be meant as a path.
        if let Some(vine) = self.vine().filter(|_| tool == Tool::Brush) {
            self.tools.brush = Some(vine.clone());
        }
        self.tools.drag = Some(Drag::Stroke { tool, gesture: Gesture(fresh_stamp()), cells: vec![from] });
    }

    pub(super) fn drag_to(&mut self, cell: Cell, is_on_grid: bool) -> Result<(), Refusal> {
        if let Some(Drag::Press { tool, cell: from, .. }) = self.tools.drag
            && (from != cell || !is_on_grid)
        {
            self.begin_drag(tool, from);
        }
        match &mut self.tools.drag {
            None | Some(Drag::Press { .. }) => {}
            Some(Drag::Lift { to, .. }) => *to = is_on_grid.then_some(cell),
            Some(Drag::Select) => {
                self.tools.selection = self.tools.selection.map(|old| Selection { cursor: cell, ..old })
            }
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
                self.tools.selection = Some(Selection::at(cell));
                self.tools.turned = None;
                self.continue_stroke(tool, gesture, cells, true)?;
            }
        }
        Ok(())
    }

    fn continue_stroke(
        &mut self,
        tool: Tool,
        gesture: Gesture,
        cells: Vec<Cell>,
        has_left: bool,
    ) -> Result<(), Refusal> {
        let lays_path = tool == Tool::Path || (tool == Tool::Brush && self.has_vine_in_hand());
        // A stroke that has left its first cell is no longer a click, even if it comes back there.
        let is_taken_back = has_left && lays_path && cells.len() == 1;
        let stroke = if is_taken_back { None } else { self.stroke(&self.draft_before(gesture), tool, &cells) };
        self.tools.drag = Some(Drag::Stroke { tool, gesture, cells });
        let (edit, name) = stroke.unwrap_or((Edit::Plant(Vec::new()), String::new()));
        self.redo_gesture(gesture, &edit, name)
    }

    /// Cancels the drag or the paste under way and undoes a stroke. With neither, it clears the selection.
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
