//! A plot on its way under the pointer: from the palette, or lifted off the bed.

use egui::{DragAndDrop, Event, Id, LayerId, Order, Pos2, Rect, Response, Ui, Vec2, vec2};

use super::{PaneContext, offer::Carried};
use crate::{
    app::{Action, Drag, Pointer},
    board::{self, Canvas, Icon, Sprite, theme},
    core::{cell::Area, plot::Plot},
};

/// A press that lasts this many seconds lifts the plot under it.
const HOLD_SECONDS: f64 = 0.5;

pub fn show(ui: &Ui, cx: &PaneContext<'_>, response: &Response, canvas: &Canvas) {
    let editor = cx.app.editor();
    take_drop(ui, cx, response, canvas);
    if editor.may_lift()
        && let Some(held) = ui.input(|input| Some(input.time - input.pointer.press_start_time()?))
    {
        if held >= HOLD_SECONDS {
            cx.act(Action::Point(Pointer::Hold));
        }
        ui.ctx().request_repaint_after_secs((HOLD_SECONDS - held).max(0.0) as f32);
    }
    let Some(pointer) = ui.input(|input| input.pointer.interact_pos()) else { return };
    if let Some(Drag::Lift { from, to }) = editor.tools.drag
        && let Some(plot) = editor.painted.grid.get(from)
    {
        canvas.veil([from].into_iter().filter(|_| to == Some(from)));
        paint(ui, cx, canvas, plot, pointer, to.is_none());
    } else if let Some(carried) = DragAndDrop::payload::<Carried>(ui.ctx()) {
        paint(ui, cx, canvas, &carried.0, pointer, false);
        let Some(cell) = canvas.cell_at(pointer).filter(|_| response.rect.contains(pointer)) else { return };
        let is_refused = editor.is_player() && editor.painted.is_fixed(cell);
        canvas.outline(Area::of(cell), if is_refused { theme::FAULT } else { theme::CURSOR }, 0.2);
    }
}

/// Plants a plot from the palette where it was let go. The pointer may have moved on since, within the same frame.
pub fn take_drop(ui: &Ui, cx: &PaneContext<'_>, response: &Response, canvas: &Canvas) {
    let release = |event: &Event| match event {
        Event::PointerButton { pos, pressed: false, .. } => Some(*pos),
        _ => None,
    };
    if DragAndDrop::has_payload_of_type::<Carried>(ui.ctx())
        && let Some(at) = ui.input(|input| input.events.iter().rev().find_map(release))
        && let Some(cell) = canvas.cell_at(at).filter(|_| response.rect.contains(at))
    {
        cx.act(Action::Point(Pointer::Drop(cell)));
    }
}

/// Paints the plot above everything else, and a little above the pointer, where a finger does not hide it.
fn paint(ui: &Ui, cx: &PaneContext<'_>, canvas: &Canvas, plot: &Plot, pointer: Pos2, is_being_weeded: bool) {
    let mut painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("carried")));
    let size = canvas.unit.clamp(48.0, 110.0);
    let rect = Rect::from_center_size(pointer - vec2(0.0, size * 0.2), Vec2::splat(size));
    if is_being_weeded {
        let weeder = Rect::from_center_size(rect.right_top(), Vec2::splat(size * 0.6));
        board::paint(&painter, Sprite::Icon(Icon::WEEDER), weeder, Default::default(), egui::Color32::WHITE);
        painter.multiply_opacity(0.55);
    }
    board::paint_plot(&painter, plot, rect, &cx.badge_context());
    ui.ctx().set_cursor_icon(egui::CursorIcon::Grabbing);
}
