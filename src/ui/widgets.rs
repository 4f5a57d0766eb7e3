//! The small parts that panes are made of.

use egui::{
    Align, Button, Color32, Frame, Label, Layout, Margin, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind,
    Ui, Vec2, WidgetInfo, vec2,
};

use super::PaneContext;
use crate::{
    app::{Action, Command},
    board::{self, Glyph, Icon, Sprite, theme},
    core::side::Side,
    text, tr,
};

/// Gives a control the name that a screen reader says.
pub fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

pub fn pane(fill: Color32) -> Frame {
    Frame::new().fill(fill).inner_margin(Margin::symmetric(14, 10))
}

pub fn card(fill: Color32) -> Frame {
    Frame::new().fill(fill).corner_radius(9).inner_margin(Margin::symmetric(12, 9))
}

pub fn heading(ui: &mut Ui, text: String) -> Response {
    ui.label(RichText::new(text).font(theme::strong(12.5)).weak())
}

pub fn note(ui: &mut Ui, text: String) -> Response {
    ui.add(Label::new(RichText::new(text).size(12.5).weak()).wrap())
}

pub fn section(ui: &mut Ui, title: String) {
    ui.add_space(6.0);
    ui.separator();
    ui.add_space(2.0);
    heading(ui, title);
}

/// Adds widgets at the right end of a row. What is added first is furthest right.
pub fn at_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), add).inner
}

/// A label, and its controls at the right.
pub fn row<R>(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        ui.label(label);
        at_right(ui, add)
    });
    row.inner
}

/// A row of a long list. It takes up `size` in any case, but is laid out only while it is in view.
pub fn if_in_view(ui: &mut Ui, size: Vec2, index: usize, add: impl FnOnce(&mut Ui)) {
    let (_, rect) = ui.allocate_space(size);
    if ui.is_rect_visible(rect) {
        add(&mut ui.new_child(
            egui::UiBuilder::new().id_salt(index).max_rect(rect).layout(Layout::left_to_right(Align::Center)),
        ));
    }
}

/// A button that is filled while `is_on`, and at least as large as `least`.
pub fn toggle(ui: &mut Ui, is_on: bool, text: &str, least: Vec2) -> Response {
    let theme = theme::of(ui.ctx());
    let button = if is_on {
        Button::new(RichText::new(text).font(theme::strong(13.5)).color(theme.on_accent)).fill(theme.accent)
    } else {
        Button::new(text)
    };
    let size =
        vec2(ui.painter().layout_no_wrap(text.to_owned(), theme::strong(13.5), theme.text).size().x + 22.0, 26.0)
            .max(least);
    let response = ui.add_sized(size, button);
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, text));
    response
}

pub fn primary(ui: &mut Ui, text: &str) -> Response {
    toggle(ui, true, text, vec2(76.0, ui.spacing().interact_size.y.max(28.0)))
}

pub fn link(ui: &mut Ui, text: String) -> Response {
    let button = Button::new(RichText::new(text).color(theme::of(ui.ctx()).accent)).frame(false);
    ui.add(button).on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// Shows a row of tabs with these titles, and returns the open one, which is remembered under `salt`.
pub fn tabs<T: Copy>(ui: &mut Ui, salt: &str, titles: &[(T, String)]) -> T {
    let id = egui::Id::unique(("tabs", salt));
    let theme = theme::of(ui.ctx());
    let mut open = ui.data_mut(|data| data.get_persisted(id)).unwrap_or(0).min(titles.len() - 1);
    for (index, (_, title)) in titles.iter().enumerate() {
        let text =
            RichText::new(title).font(theme::strong(13.0)).color(if index == open { theme.text } else { theme.muted });
        let response = ui.add(Button::new(text).frame(false));
        if index == open {
            ui.painter().hline(response.rect.x_range(), response.rect.bottom(), Stroke::new(2.0, theme.accent));
        }
        if response.clicked() {
            open = index;
        }
        ui.add_space(10.0);
    }
    ui.data_mut(|data| data.insert_persisted(id, open));
    titles[open].0
}

pub fn picture(ui: &mut Ui, sprite: Sprite, size: f32, tint: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    board::paint(ui.painter(), sprite, rect, Side::Right, tint);
    response
}

/// Returns a tick for a win, a cross for a loss, or a ring if the result is not known yet.
pub fn state_icon(is_won: Option<bool>) -> Sprite {
    Sprite::Icon(is_won.map_or(Icon::PENDING, |is_won| if is_won { Icon::WON } else { Icon::FAILED }))
}

pub fn glyphs(ui: &mut Ui, row: &[Glyph]) -> Response {
    let (rect, response) = ui.allocate_exact_size(Glyph::row_size(row, ui.painter(), 17.0), Sense::hover());
    Glyph::paint_row(row, ui.painter(), rect.left_center(), 17.0, ui.visuals().text_color());
    response
}

/// An empty button, whose face the caller paints.
pub fn blank(ui: &mut Ui, size: Vec2, is_on: bool, name: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, name));
    let theme = theme::of(ui.ctx());
    let radius = if size.y > 40.0 { 9 } else { 6 };
    let fill = if response.hovered() { theme.hover } else { theme.card };
    let edge = if is_on || response.has_focus() {
        Stroke::new(if is_on { 2.0 } else { 1.0 }, theme.accent)
    } else if size.y > 100.0 {
        Stroke::new(1.5, theme.line)
    } else {
        Stroke::NONE
    };
    ui.painter().rect(rect, radius, fill, edge, StrokeKind::Inside);
    response
}

pub fn glyph_button(ui: &mut Ui, row: &[Glyph], is_on: bool, name: &str) -> Response {
    let size = Glyph::row_size(row, ui.painter(), 18.0);
    let response = blank(ui, vec2(size.x + 10.0, 26.0), is_on, name).on_hover_text(text::capitalised(name));
    Glyph::paint_row(
        row,
        ui.painter(),
        response.rect.center() - vec2(size.x / 2.0, 0.0),
        18.0,
        ui.visuals().text_color(),
    );
    response
}

pub fn turned_icon(ui: &mut Ui, icon: Icon, facing: Side, is_on: bool, name: &str) -> Response {
    let response = blank(ui, vec2(28.0, 26.0), is_on, name);
    let theme = theme::of(ui.ctx());
    let rect = Rect::from_center_size(response.rect.center(), Vec2::splat(16.0));
    board::paint(ui.painter(), Sprite::Icon(icon), rect, facing, if is_on { theme.accent } else { theme.text });
    response
}

pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    turned_icon(ui, icon, Side::Right, false, name).on_hover_text(name)
}

/// A button of three dots, which opens what else can be done with something.
pub fn more_button(ui: &mut Ui, name: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(22.0, 24.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    let theme = theme::of(ui.ctx());
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 5, theme.hover);
    }
    for offset in [-5.0, 0.0, 5.0] {
        ui.painter().circle_filled(rect.center() + vec2(0.0, offset), 1.5, theme.muted);
    }
    response
}

/// Opens the tab with this index in the row of tabs that is remembered under `salt`.
pub fn open_tab(ui: &Ui, salt: &str, index: usize) {
    ui.data_mut(|data| data.insert_persisted(egui::Id::unique(("tabs", salt)), index));
}

/// A whole line that can be clicked, with a picture before its text.
pub fn list_row(ui: &mut Ui, sprite: Option<Sprite>, text: &str, is_on: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 27.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, text));
    let theme = theme::of(ui.ctx());
    if ui.is_rect_visible(rect) {
        if is_on || response.hovered() || response.has_focus() {
            ui.painter().rect_filled(rect, 6, if is_on { theme.selected } else { theme.card });
        }
        let icon = Rect::from_center_size(rect.left_center() + vec2(14.0, 0.0), Vec2::splat(17.0));
        if let Some(sprite) = sprite {
            board::paint(ui.painter(), sprite, icon, Side::Right, Color32::WHITE);
        }
        clipped_text(ui, rect.with_min_x(rect.left() + if sprite.is_some() { 30.0 } else { 8.0 }), text, theme.text);
    }
    response
}

/// Paints one line of text, ending in an ellipsis if it does not fit.
pub fn clipped_text(ui: &Ui, rect: Rect, text: &str, color: Color32) {
    let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), theme::regular(13.5), color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width().max(0.0));
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, color);
}

/// What a command's tooltip says: its name and its key.
pub fn tip(ui: &Ui, cx: &PaneContext<'_>, command: Command) -> String {
    tr!("tip-command", name = cx.app.label(command), keys = shortcut(ui, command))
}

pub fn shortcut(ui: &Ui, command: Command) -> String {
    command
        .entry()
        .and_then(|entry| entry.shortcuts.first())
        .map(|keys| ui.ctx().format_shortcut(keys))
        .unwrap_or_default()
}

/// Makes any control run a command, and greys it out when it cannot.
pub fn command(ui: &mut Ui, cx: &PaneContext<'_>, command: Command, add: impl FnOnce(&mut Ui) -> Response) {
    let response = ui.add_enabled_ui(cx.app.is_enabled(command), add).inner;
    if response.on_hover_ui(|ui| _ = ui.label(tip(ui, cx, command))).clicked() {
        cx.act(Action::Command(command));
    }
}

/// What Professor Hoot says, in a bubble that points to the right. A long hint scrolls within it.
pub fn bubble(ui: &mut Ui, says: &str, aside: Option<String>, width: f32) {
    const MOST_HEIGHT: f32 = 118.0;
    let faint = theme::INK.lerp_to_gamma(theme::CHALK, 0.3);
    let words = ui.painter().layout(says.to_owned(), egui::TextStyle::Body.resolve(ui.style()), theme::INK, width);
    let aside = aside.map(|aside| ui.painter().layout(aside, theme::regular(12.5), faint, width));
    let shown = vec2(words.size().x, words.size().y.min(MOST_HEIGHT));
    let inner = aside.as_ref().map_or(shown, |aside| vec2(shown.x.max(aside.size().x), shown.y + aside.size().y + 4.0));
    let (bubble, response) = ui.allocate_exact_size(inner + vec2(26.0, 20.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, says));
    let mouth = bubble.right_top() + vec2(0.0, (bubble.height() / 2.0).min(32.0));
    let tail = [vec2(-1.0, -8.0), vec2(11.0, 0.0), vec2(-1.0, 8.0)].map(|offset| mouth + offset);
    ui.painter().rect_filled(bubble.translate(vec2(0.0, 3.0)), 14, Color32::from_black_alpha(38));
    ui.painter().rect_filled(bubble, 14, theme::CHALK);
    ui.painter().add(egui::Shape::convex_polygon(tail.into(), theme::CHALK, Stroke::NONE));
    if let Some(aside) = aside {
        ui.painter().galley(bubble.min + vec2(13.0, shown.y + 14.0), aside, faint);
    }
    let window = Rect::from_min_size(bubble.min + vec2(13.0, 10.0), vec2(inner.x + 11.0, shown.y));
    let mut text_ui = ui.new_child(egui::UiBuilder::new().max_rect(window).layout(Layout::top_down(Align::Min)));
    text_ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
    egui::ScrollArea::vertical().id_salt(says).min_scrolled_height(0.0).auto_shrink(false).show(&mut text_ui, |ui| {
        let (_, rect) = ui.allocate_space(words.size());
        ui.painter().galley(rect.min, words, theme::INK);
    });
}

/// Paints three stars, of which `earned` are lit. `at` is the middle of the row's left edge.
pub fn stars(ui: &Ui, at: egui::Pos2, size: f32, earned: u8) {
    for star in 0..3 {
        let rect = Rect::from_center_size(at + vec2(size * (0.5 + 1.1 * f32::from(star)), 0.0), Vec2::splat(size));
        let unlit = theme::of(ui.ctx()).muted.gamma_multiply(0.3);
        let (icon, tint) = if star < earned { (Icon::GOLD_STAR, Color32::WHITE) } else { (Icon::STAR, unlit) };
        board::paint(ui.painter(), Sprite::Icon(icon), rect, Side::Right, tint);
    }
}

/// Shows the progress of long work with a Stop button, and returns whether it did. Brief work shows nothing.
pub fn progress(ui: &mut Ui, cx: &PaneContext<'_>) -> bool {
    const NOTICEABLE: u64 = 2_000_000;
    let Some(progress) = cx.app.progress().filter(|progress| progress.work > NOTICEABLE) else { return false };
    command(ui, cx, Command::Stop, |ui| ui.button(tr!("command-stop")));
    ui.weak(tr!("progress", tick = progress.tick, steps = text::grouped(progress.work)));
    true
}
