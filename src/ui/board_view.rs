//! The part of the window that a board is seen through: panning, zooming and the status line.

use egui::{Id, Label, PointerButton, Response, Role, Sense, Ui, Vec2, WidgetInfo};

use super::{PaneContext, keys};
use crate::{
    app::{Mode, ViewCommand},
    board::{Camera, Canvas, PaintedGrid, theme},
    core::cell::Cell,
    text, tr,
};

/// Shows a board in all the room that is left. Until the user moves it, the camera keeps the whole grid in view.
/// The camera also pans to the cell `follows` whenever that changes.
pub fn show(
    ui: &mut Ui,
    cx: &PaneContext<'_>,
    painted: &PaintedGrid,
    garden: Option<&str>,
    follows: Option<Cell>,
) -> (Response, Canvas) {
    let view = ui.available_rect_before_wrap();
    let size = painted.grid.size();
    // The board takes no focus, since keys go to it whenever nothing else has the focus.
    let response = ui.allocate_rect(view, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("board")));
    let id = Id::unique(("camera", cx.app.editor().id, garden));
    let (moved, followed): (Option<Camera>, Option<Cell>) = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let fitted = Camera::fitting(size, view);
    let before = moved.filter(|_| cx.view_command != Some(ViewCommand::Fit)).unwrap_or(fitted);
    let mut camera = steered(before, ui, cx, &response, painted);
    if let Some(cell) = follows.filter(|_| follows != followed && !response.is_pointer_button_down_on()) {
        let at = Canvas::new(ui.painter_at(view), size, camera).centre(cell);
        if !view.contains(at) {
            camera = camera.panned(view.shrink(camera.cell.min(60.0)).clamp(at) - at, size);
        }
    }
    ui.data_mut(|data| data.insert_temp(id, ((camera != fitted).then_some(camera), follows)));
    (response, Canvas::new(ui.painter_at(view), size, camera))
}

/// Whether a drag pans the board, in place of whatever it would do otherwise.
pub fn is_pan_key_held(ui: &Ui) -> bool {
    ui.input(|input| input.modifiers.alt) || keys::is_space_held(ui.ctx())
}

fn steered(camera: Camera, ui: &Ui, cx: &PaneContext<'_>, response: &Response, painted: &PaintedGrid) -> Camera {
    const KEY_ZOOM: f32 = 1.4;
    // A wheel and two fingers cannot be told apart on every system, so both pan. With Ctrl, or as a pinch, they zoom.
    let (scroll, pinch) = ui.input(|input| (input.smooth_scroll_delta, input.zoom_delta()));
    let drags = response.dragged_by(PointerButton::Middle)
        || (response.dragged() && (cx.app.mode() == Mode::Debug || is_pan_key_held(ui)));
    let (zoom, pan, about) = match (cx.view_command, response.hover_pos()) {
        (Some(ViewCommand::ZoomIn), _) => (KEY_ZOOM, Vec2::ZERO, Vec2::ZERO),
        (Some(ViewCommand::ZoomOut), _) => (1.0 / KEY_ZOOM, Vec2::ZERO, Vec2::ZERO),
        _ if drags => (1.0, response.drag_delta(), Vec2::ZERO),

        (_, Some(at)) => (pinch, scroll, at - response.rect.center()),
        (_, None) => return camera,
    };
    if zoom == 1.0 && pan == Vec2::ZERO { camera } else { camera.zoomed(zoom, about).panned(pan, painted.grid.size()) }
}

/// Describes a cell, and what would happen to a sprout there.
pub fn describe(cx: &PaneContext<'_>, painted: &PaintedGrid, cell: Cell, is_inside: bool) -> String {
    // A player sees no rulers, so a cell's name would mean nothing.
    let named = |line: String| if cx.app.mode() == Mode::Play { line } else { format!("{cell} · {line}") };
    let Some(plot) = painted.grid.get(cell) else { return named(tr!("status-empty")) };
    let case = cx.app.editor().trial.cases.get(cx.app.case()).filter(|_| !is_inside);
    let does = if is_inside && plot.end().is_some() {
        text::plot_about(plot)
    } else {
        let plot = case.map_or_else(|| plot.clone(), |case| case.applied_to(plot));
        text::plot_does(&text::with_board_name(&plot, cx.app.is_built_in()))
    };
    let broken = painted.links.at(cell).broken;
    let line =
        named(tr!("status-plot", plot = text::plot_name(plot), fixed = u8::from(painted.is_fixed(cell)), does = does));
    if broken.is_empty() {
        line
    } else {
        tr!("status-broken", line = line, sides = text::list(broken.iter().map(text::heading)))
    }
}

/// Shows the status line under a board. A notice from the app takes the place of `line`.
pub fn status(ui: &mut Ui, cx: &PaneContext<'_>, rect: egui::Rect, line: Option<(String, bool)>) {
    let notice = cx.app.feedback.notice.as_ref().map(|notice| (notice.text.clone(), notice.is_refusal));
    let Some((line, is_refusal)) = notice.or(line) else { return };
    let is_on_lawn = cx.app.mode() == Mode::Play;
    let plain = if is_on_lawn { cx.theme.text } else { cx.theme.muted };
    let color = if is_refusal { cx.theme.danger } else { plain };
    // Text takes the largest type that fits on one line. Failing that, it wraps onto a second line in small type.
    let sizes: &[f32] = if is_on_lawn { &[17.0, 15.0, 13.5] } else { &[13.5] };
    let width = |size: f32| ui.painter().layout_no_wrap(line.clone(), theme::regular(size), color).size().x;
    let size = sizes.iter().copied().find(|size| width(*size) <= rect.width()).unwrap_or(11.5);
    let mut job = egui::text::LayoutJob::simple(line, theme::regular(size), color, rect.width());
    job.wrap.max_rows = 2;
    let text = ui.painter().layout_job(job);
    let mut rect = rect;
    if is_on_lawn {
        rect = egui::Rect::from_center_size(rect.center(), text.size() + Vec2::X);
        let fill = if is_refusal { cx.theme.danger_card } else { cx.theme.panel.gamma_multiply(0.85) };
        ui.painter().rect_filled(rect.expand2(egui::vec2(12.0, 4.0)), 12, fill);
    }
    let builder = egui::UiBuilder::new().max_rect(rect).layout(egui::Layout::left_to_right(egui::Align::Center));
    ui.new_child(builder).add(Label::new(text));
}

/// Sets the room for the status line aside, at the bottom.
pub fn status_room(ui: &mut Ui) -> egui::Rect {
    let right = ui.available_rect_before_wrap().right();
    let room = egui::Panel::bottom(ui.scope_id().with("status"))
        .frame(egui::Frame::NONE)
        .show_separator_line(false)
        .resizable(false)
        .exact_size(32.0);
    room.show(ui, |_| ()).response.rect.with_max_x(right).shrink2(egui::vec2(16.0, 0.0))
}
