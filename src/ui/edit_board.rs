//! The board while it is being edited, by a designer or by a player.

use egui::{PointerButton, Pos2, Response, Ui};

use super::{PaneContext, board_view, carrying, widgets};
use crate::{
    app::{Action, Drag, Editor, Mode, Pointer, Tool},
    board::{
        BadgeContext, Canvas, Scene,
        theme::{CAUTION, CURSOR, FAULT},
    },
    core::{
        cell::{Area, Cell},
        edit::{Draft, Edit, Refusal},
        grid::Grid,
    },
    text, tr,
};

/// Two presses within this many seconds are a double click.
const DOUBLE_CLICK: f64 = 0.35;

/// Exactly what a click would do: the cells that would change, and the grid afterwards.
type Preview = Result<Option<(Vec<Cell>, Grid, String)>, Refusal>;

/// Shows the board and handles the pointer on it. Returns the canvas, so that the caller can paint over it.
pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) -> Canvas {
    let editor = cx.app.editor();
    let status = board_view::status_room(ui);
    let Editor { painted, tools, .. } = editor;
    let garden = editor.scope().grid.as_deref();
    let is_design = cx.app.mode() == Mode::Design;
    let cursor = tools.selection.map(|selection| selection.cursor);
    let (response, canvas) = board_view::show(ui, cx, painted, garden, cursor);
    note_cover(ui);
    // The cell that a closing card uncovers stays unlit, or it would seem to have taken the tap that closed the card.
    let hovered = response.hover_pos().filter(|at| last_covered(ui, *at).is_none()).and_then(|at| canvas.cell_at(at));
    point(ui, cx, &response, &canvas);

    let badge_context = cx.badge_context();

    let flow = cx.app.document().live.statistics().filter(|_| cx.app.prefs.overlay && is_design);
    canvas.paint(&Scene { badges: Some(badge_context), flow, ..Scene::of(painted) });
    if let Some(area) = tools.area() {
        canvas.outline(area, CURSOR, if area.min == area.max { 0.0 } else { 0.1 });
    }
    if editor.other_garden().is_some() {
        for cell in editor.differences.iter().filter(|cell| canvas.visible().contains(**cell)) {
            canvas.outline(Area::of(*cell), CAUTION, 0.08);
        }
        canvas.rulers(hovered.or(cursor));
        let line = hovered
            .map_or_else(|| tr!("showing-status"), |cell| board_view::describe(cx, painted, cell, garden.is_some()));
        board_view::status(ui, cx, status, Some((line, false)));
        return canvas;
    }
    let aimed_at = hovered
        .filter(|_| !board_view::is_pan_key_held(ui))
        .or(cursor.filter(|_| tools.holding.is_some() || tools.drag.is_some()));
    let preview = aimed_at.map_or(Ok(None), |cell| preview(ui, editor, cell));
    ghost(&canvas, editor, &preview, aimed_at, &badge_context);
    carrying::show(ui, cx, &response, &canvas);
    if is_design {
        canvas.rulers(hovered.or(cursor));
    }
    let described = hovered.or(cursor).map(|cell| board_view::describe(cx, painted, cell, garden.is_some()));
    let line = match (preview, described) {
        _ if matches!(tools.drag, Some(Drag::Lift { .. })) => (tr!("status-lifted"), false),
        (Ok(_), Some(line)) if !is_design && hovered.is_some_and(|cell| editor.must_hold_to_lift(cell)) => {
            (tr!("status-hold", line = line), false)
        }
        (Err(Refusal::Fixed(_)), Some(line)) | (Ok(None), Some(line)) => (line, false),
        (Err(refusal), _) => (text::refusal(&refusal), true),
        (Ok(Some(_)), Some(line)) if !is_design => (line, false),
        (Ok(Some((.., name))), Some(line)) => (tr!("status-click", line = line, name = name), false),
        (_, None) => (idle_hint(editor), false),
    };
    board_view::status(ui, cx, status, Some(line));
    canvas
}

fn cover_id() -> egui::Id {
    egui::Id::unique("pointer on a card")
}

/// Remembers where and when the pointer was last on a card or a dialog, until it moves away from there.
fn note_cover(ui: &Ui) {
    let Some(at) = ui.input(|input| input.pointer.latest_pos()) else { return };
    if ui.ctx().layer_id_at(at).is_some_and(|layer| layer != ui.layer_id()) {
        let now = ui.input(|input| input.time);
        ui.data_mut(|data| data.insert_temp(cover_id(), (at, now)));
    } else if last_covered(ui, at).is_none() {
        ui.data_mut(|data| data.remove::<(Pos2, f64)>(cover_id()));
    }
}

/// The time at which a card last lay under the pointer, if that has rested `at` this place ever since.
fn last_covered(ui: &Ui, at: Pos2) -> Option<f64> {
    const TREMBLE: f32 = 10.0;
    let (place, time) = ui.data(|data| data.get_temp::<(Pos2, f64)>(cover_id()))?;
    (place.distance(at) < TREMBLE).then_some(time)
}

fn idle_hint(editor: &Editor) -> String {
    editor.first_misfit().unwrap_or_else(|| {
        let key = match editor.tools.tool {
            _ if editor.painted.grid.is_empty() => "status-start",
            Tool::Brush if editor.tools.selects_first => "status-player",
            _ => "status-tool",
        };
        tr!(key, tool = text::name_of(editor.tools.tool))
    })
}

/// Turns what the pointer does on the board into actions.
pub fn point(ui: &Ui, cx: &PaneContext<'_>, response: &Response, canvas: &Canvas) {
    let mut is_down = cx.app.editor().tools.drag.is_some();
    let now = ui.input(|input| input.time);
    // Events are taken one by one, so that a quick stroke follows the pointer's real way even when frames are slow.
    for event in ui.input(|input| input.events.clone()) {
        match event {
            egui::Event::PointerButton {
                pos,
                button: button @ (PointerButton::Primary | PointerButton::Secondary),
                pressed: true,
                modifiers,
            } => {
                let is_on_top = response.rect.shrink(5.0).contains(pos)
                    && ui.ctx().layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id());
                // The second half of a double tap on a card's button is not meant for the bed under it.
                let is_echo = last_covered(ui, pos).is_some_and(|time| now - time < DOUBLE_CLICK);
                let is_free = is_on_top
                    && !is_echo
                    && !modifiers.alt
                    && !board_view::is_pan_key_held(ui)
                    && !cx.app.picker.is_open()
                    && cx.app.feedback.dialog().is_none()
                    && !ui.ctx().any_popup_open()
                    && !egui::Popup::is_any_open(ui.ctx());
                let Some(cell) = canvas.cell_at(pos).filter(|_| is_free) else { continue };
                let before =
                    ui.data_mut(|data| data.get_temp_mut_or(response.id, None::<(Cell, f64)>).replace((cell, now)));
                let is_double = before.is_some_and(|(last, time)| last == cell && now - time < DOUBLE_CLICK);
                cx.act(Action::Point(Pointer::Press {
                    cell,
                    erases: button == PointerButton::Secondary,
                    extends: modifiers.shift,
                    is_double,
                }));
                is_down = true;
            }
            egui::Event::PointerMoved(pos) if is_down => {
                let off = || Pointer::DragOff(canvas.nearest_cell(pos));
                cx.act(Action::Point(canvas.cell_at(pos).map_or_else(off, Pointer::DragTo)))
            }
            egui::Event::PointerButton { pressed: false, .. } if std::mem::take(&mut is_down) => {
                cx.act(Action::Point(Pointer::Release))
            }
            _ => {}
        }
    }
    if is_down && !ui.input(|input| input.pointer.any_down()) {
        cx.act(Action::Point(Pointer::Release));
    }
}

/// Returns what a click on `cell` would do. It makes the edit on a copy, and remembers the result between frames.
fn preview(ui: &Ui, editor: &Editor, cell: Cell) -> Preview {
    let tools = &editor.tools;
    let id = egui::Id::unique("preview");
    let moving = tools.drag.as_ref().map(|drag| match *drag {
        Drag::Move { from, to, .. } => Some((from, Some(to))),
        Drag::Lift { from, to } => Some((from, to)),
        Drag::Press { .. } | Drag::Stroke { .. } | Drag::Select => None,
    });
    let key = (
        (editor.stamp, editor.scope().clone(), cell),
        (tools.tool, tools.brush.clone(), tools.holding.clone(), moving, editor.only_selects(cell)),
    );
    let known = ui.data(|data| data.get_temp::<(_, std::sync::Arc<Preview>)>(id)).filter(|(old, _)| key.eq(old));
    known.map(|(_, preview)| Preview::clone(&preview)).unwrap_or_else(|| {
        let after = |(edit, name): (Edit, String)| {
            let whole = Draft::new(edit.apply(editor.document(), editor.scope())?, editor.scope().clone()).whole();
            let grid = whole.grid_named(editor.scope().grid.as_deref()).unwrap_or(&whole.grid).clone();
            Ok((editor.painted.grid.changes(&grid).collect(), grid, name))
        };
        let preview = editor.intent(cell).and_then(|intent| intent.map(after).transpose());
        ui.data_mut(|data| data.insert_temp(id, (key, std::sync::Arc::new(preview.clone()))));
        preview
    })
}

fn ghost(canvas: &Canvas, editor: &Editor, preview: &Preview, cell: Option<Cell>, badge_context: &BadgeContext<'_>) {
    let Some(cell) = cell else { return };
    match preview {
        Ok(Some((cells, grid, _))) => {
            let (old, visible) = (&editor.painted.grid, canvas.visible());
            let is_turn = |cell: &Cell| {
                editor.tools.tool == Tool::Brush
                    && cells.len() == 1
                    && old.get(*cell).zip(grid.get(*cell)).is_some_and(|(old, new)| old.name() == new.name())
            };
            let changed = || cells.iter().copied().filter(|cell| visible.contains(*cell) && !is_turn(cell));
            canvas.veil(changed().filter(|cell| old.get(*cell).is_some()));
            canvas.ghosts(changed().filter_map(|cell| Some((cell, grid.get(cell)?))));
            canvas.badges(
                changed().filter(|cell| old.get(*cell).is_none()).filter_map(|cell| Some((cell, grid.get(cell)?))),
                badge_context,
            );
            for &cell in cells.iter().filter(|cell| is_turn(cell)) {
                if let Some(plot) = grid.get(cell) {
                    canvas.turn_hint(cell, plot);
                }
            }
            if grid.get(cell).is_none() && editor.tools.tool == Tool::Weeder {
                canvas.outline(Area::of(cell), FAULT, 0.1);
            }
        }
        Err(Refusal::Fixed(_)) | Ok(None) => canvas.outline(Area::of(cell), CURSOR.gamma_multiply(0.3), 0.0),
        Err(_) => {
            let reach = editor.tools.holding.as_ref().map_or(Cell::default(), |held| held.size().last());
            let last =
                canvas.size.nearest(i32::from(cell.x) + i32::from(reach.x), i32::from(cell.y) + i32::from(reach.y));
            canvas.outline(Area::between(cell, last), FAULT, 0.15);
        }
    }
}

/// Shows links back out of the sub-gardens, in a row that runs from right to left.
pub fn breadcrumbs(ui: &mut Ui, cx: &PaneContext<'_>) {
    let trail = &cx.app.editor().trail;
    for depth in (0..=trail.len()).rev() {
        let name = depth.checked_sub(1).map_or_else(|| tr!("main-garden"), |index| text::printable(&trail[index]));
        if depth == trail.len() {
            ui.weak(name);
        } else {
            ui.weak("›");
            if widgets::link(ui, name).clicked() {
                cx.act(Action::GoTo(trail[..depth].to_vec()));
            }
        }
    }
}
