//! A tile of the palette, in Design or in Play.

use egui::{Align2, Color32, Rect, RichText, Ui, Vec2, vec2};

use super::{PaneContext, widgets::blank};
use crate::{
    app::{Action, Mode, Offer, Tool},
    board::{self, Sprite, theme},
    core::{plot::Role, side::Side},
    text,
};

/// Shows the tile at `index` in the palette. The first nine show the digit that picks them.
pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, index: usize, Offer { plot, left }: &Offer, size: Vec2) {
    // A palette may have thousands of entries, and only those in view are worth painting.
    if !ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, size).expand(2.0 * size.y)) {
        ui.allocate_space(size);
        return;
    }
    let (tools, is_player) = (&cx.app.editor().tools, cx.app.editor().is_player());
    let brush = tools
        .brush
        .as_ref()
        .filter(|brush| if is_player { brush.comes_from(plot, false) } else { brush.name() == plot.name() });
    let own_name = plot.own_name().filter(|_| is_player).map(text::printable);
    let name = own_name.unwrap_or_else(|| text::plot_short(plot));
    let response = blank(ui, size, brush.is_some() && tools.tool == Tool::Brush, &name);
    let (rect, painter) = (response.rect, ui.painter());
    let tile = Rect::from_center_size(rect.center() - vec2(0.0, 8.0), Vec2::splat(size.y * 0.72));
    board::paint(
        painter,
        Sprite::tile(plot),
        tile,
        Side::Right,
        Color32::WHITE.gamma_multiply(if *left == Some(0) { 0.4 } else { 1.0 }),
    );
    let fits = |points: &f32| {
        painter.layout_no_wrap(name.clone(), theme::regular(*points), cx.theme.text).size().x < size.x - 4.0
    };
    let points = [11.5, 10.5].into_iter().find(fits).unwrap_or(9.5);
    let label = painter.with_clip_rect(rect.intersect(painter.clip_rect()));
    label.text(
        rect.center_bottom() - vec2(0.0, 11.0),
        Align2::CENTER_CENTER,
        &name,
        theme::regular(points),
        cx.theme.text,
    );
    if index < 9 {
        painter.text(
            rect.left_top() + vec2(6.0, 4.0),
            Align2::LEFT_TOP,
            index + 1,
            theme::regular(10.0),
            cx.theme.muted,
        );
    }
    if let Some(left) = left {
        let at = rect.right_top() + vec2(-7.0, 7.0);
        painter.circle_filled(at, 10.0, cx.theme.backdrop);
        painter.text(at, Align2::CENTER_CENTER, left, theme::strong(11.5), cx.theme.text);
    }
    let response = response.on_hover_ui(|ui| {
        ui.label(RichText::new(text::plot_name(plot)).font(theme::strong(13.5)));
        ui.label(if is_player && plot.end().is_none() { text::plot_does(plot) } else { text::plot_about(plot) });
        if cx.app.mode() == Mode::Play && plot.role() != Role::Obstacle {
            super::demo::show(ui, cx, plot, vec2(280.0, 170.0));
        }
    });
    if response.clicked() {
        cx.act(Action::SetBrush(plot.clone()));
    }
}
