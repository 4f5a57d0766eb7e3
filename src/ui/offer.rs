//! An entry of the palette, in Design or in Play. It can be picked with a click, or dragged onto the board.

use egui::{Align2, DragAndDrop, Event, PointerButton, Pos2, Rect, Response, RichText, Sense, Ui, Vec2, vec2};

use super::{PaneContext, widgets};
use crate::{
    app::{Action, Mode, Tool},
    board::{self, theme},
    core::plot::{Plot, Role},
    text,
};

/// The payload of a drag from the palette. The plot is also taken in hand.
pub struct Carried(pub Plot);

/// Shows the tile at `index` in the designer's palette. The first nine show the digit that picks them.
pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, index: usize, plot: &Plot, size: Vec2) {
    let response = widgets::blank(ui, size, is_in_hand(cx, plot), &name(cx, plot)).interact(Sense::drag());
    let rect = response.rect;
    let tile = Rect::from_center_size(rect.center() - vec2(0.0, 7.0), Vec2::splat(size.y * 0.7));
    board::paint(ui.painter(), board::Sprite::tile(plot), tile, Default::default(), egui::Color32::WHITE);
    paint_name(ui, cx, plot, rect, 11.5);
    if index < 9 {
        let at = rect.left_top() + vec2(5.0, 3.0);
        ui.painter().text(at, Align2::LEFT_TOP, index + 1, theme::regular(10.0), cx.theme.muted);
    }
    respond(cx, response, plot);
}

pub fn is_in_hand(cx: &PaneContext<'_>, plot: &Plot) -> bool {
    let editor = cx.app.editor();
    let is_it =
        |brush: &Plot| if editor.is_player() { brush.comes_from(plot, false) } else { brush.name() == plot.name() };
    editor.tools.tool == Tool::Brush && editor.tools.brush.as_ref().is_some_and(is_it)
}

fn name(cx: &PaneContext<'_>, plot: &Plot) -> String {
    let own_name = plot.own_name().filter(|_| cx.app.editor().is_player());
    own_name.map_or_else(|| text::plot_short(plot), |name| text::board_name(name, cx.app.is_built_in()))
}

/// Paints the plot's name at the foot of `rect`, in type of at most `points`.
pub fn paint_name(ui: &Ui, cx: &PaneContext<'_>, plot: &Plot, rect: Rect, points: f32) {
    let (name, painter) = (name(cx, plot), ui.painter_at(rect));
    let width = painter.layout_no_wrap(name.clone(), theme::regular(points), cx.theme.text).size().x;
    let points = (points * (rect.width() - 6.0) / width).floor().clamp(9.0, points);
    painter.text(
        rect.center_bottom() - vec2(0.0, 0.9 * points + 1.0),
        Align2::CENTER_CENTER,
        name,
        theme::regular(points),
        cx.theme.text,
    );
}

/// Makes a tile explain itself, and take its plot in hand when it is clicked or dragged.
pub fn respond(cx: &PaneContext<'_>, response: Response, plot: &Plot) {
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_in_hand(cx, plot), name(cx, plot)));
    let response = response.on_hover_ui(|ui| {
        ui.label(RichText::new(text::plot_name(plot)).font(theme::strong(14.0)));
        let is_set = cx.app.editor().is_player() && plot.end().is_none() && plot.role() != Role::Path;
        ui.label(if is_set {
            text::plot_does(&text::with_board_name(plot, cx.app.is_built_in()))
        } else {
            text::plot_about(plot)
        });
        if cx.app.mode() == Mode::Play && plot.role() != Role::Obstacle {
            super::demo::show(ui, cx, plot, vec2(280.0, 170.0));
        }
    });
    let is_pulled = is_pulled(&response);
    if response.clicked() || is_pulled {
        cx.act(Action::SetBrush(plot.clone()));
    }
    if is_pulled {
        DragAndDrop::set_payload(&response.ctx, Carried(plot.clone()));
    }
}

/// Whether a drag from this tile begins in this frame. It reads the events one by one, because egui gives a press to
/// whatever is under the pointer at the end of the frame, and in a quick drag that is no longer the tile.
fn is_pulled(response: &Response) -> bool {
    let ctx = &response.ctx;
    let id = response.id.with("pressed at");
    let reach = ctx.options(|options| options.input_options.max_click_dist);
    let is_on_tile = |at: &Pos2| {
        response.enabled()
            && response.interact_rect.contains(*at)
            && ctx.layer_id_at(*at).is_none_or(|layer| layer == response.layer_id)
    };
    let mut pressed_at = ctx.data(|data| data.get_temp::<Option<Pos2>>(id)).flatten();
    // A press that is held still for too long to be a click picks the plot up as well.
    let mut is_pulled = response.drag_started() && pressed_at.take().is_some();
    for event in ctx.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                pressed_at = Some(pos).filter(|at| pressed && is_on_tile(at));
            }
            Event::PointerMoved(pos) => is_pulled |= pressed_at.take_if(|at| at.distance(pos) > reach).is_some(),
            _ => {}
        }
    }
    let is_down = ctx.input(|input| input.pointer.primary_down());
    ctx.data_mut(|data| data.insert_temp(id, pressed_at.filter(|_| is_down)));
    is_pulled
}
