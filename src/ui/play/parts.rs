//! The cards and buttons of Play, which are large enough for a finger.

use std::f32::consts::TAU;

use egui::{
    Color32, Frame, Painter, Pos2, Rect, Response, RichText, Role, ScrollArea, Sense, Shadow, StrokeKind, Ui, Vec2,
    WidgetInfo,
    scroll_area::{DragScroll, ScrollSource},
    vec2,
};

use crate::{
    app::Command,
    board::{self, Icon, Mood, Sprite, theme},
    core::{
        side::Side,
        sprout::{Color, Shape},
    },
    ui::{PaneContext, widgets},
};

/// The least side of anything that is to be pressed.
pub const FINGER: f32 = 44.0;
/// Confetti flies for this many seconds.
const PARTY_SECONDS: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    /// The button stands for the choice that holds now.
    Chosen,
    /// The button is the usual thing to press next.
    Primary,
}

impl Look {
    pub fn chosen_if(is_chosen: bool) -> Look {
        if is_chosen { Look::Chosen } else { Look::Plain }
    }
}

pub fn card(cx: &PaneContext<'_>) -> Frame {
    let shadow = Shadow { offset: [0, 3], blur: 0, spread: 0, color: Color32::from_black_alpha(38) };
    Frame::new().fill(cx.theme.panel).stroke((1.0, cx.theme.line)).corner_radius(16).inner_margin(12).shadow(shadow)
}

/// A scroll area that a mouse with no wheel can drag, as a finger does.
pub fn drag_scrolled() -> ScrollArea {
    ScrollArea::vertical().scroll_source(ScrollSource { drag: DragScroll::Always, ..ScrollSource::default() })
}

pub fn heading(ui: &mut Ui, words: String) {
    ui.label(RichText::new(words).font(theme::strong(15.5)));
}

/// Paints a button that stands out from its card, and returns the rectangle of its face.
pub fn paint_button(ui: &Ui, response: &Response, rect: Rect, look: Look) -> Rect {
    let theme = theme::of(ui.ctx());
    let is_lit = response.hovered() || response.has_focus();
    let (fill, edge) = match look {
        Look::Plain => (if is_lit { theme.hover } else { theme.card }, theme.line),
        Look::Chosen => (theme.selected, theme.accent),
        Look::Primary => {
            let fill = theme.accent.lerp_to_gamma(Color32::WHITE, if is_lit { 0.12 } else { 0.0 });
            (fill, theme.accent.lerp_to_gamma(Color32::BLACK, 0.28))
        }
    };
    let edge = if response.has_focus() { theme.text } else { edge };
    let sunk = if response.is_pointer_button_down_on() { 2.0 } else { 0.0 };
    let face = rect.with_max_y(rect.bottom() - 3.0).translate(vec2(0.0, sunk));
    ui.painter().rect_filled(rect.with_min_y(face.top()), 12, edge);
    ui.painter().rect(face, 12, fill, (if look == Look::Chosen { 2.5 } else { 1.0 }, edge), StrokeKind::Inside);
    face
}

/// A button whose face, which is returned too, the caller paints.
pub fn blank(ui: &mut Ui, size: Vec2, look: Look, name: &str) -> (Response, Rect) {
    let (_, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), look == Look::Chosen, name));
    let face = paint_button(ui, &response, response.rect, look);
    (response, face)
}

/// A button with words on it, at least as large as `least`. A high one has large words.
pub fn sized_button(ui: &mut Ui, label: &str, look: Look, least: Vec2) -> Response {
    let theme = theme::of(ui.ctx());
    let ink = if look == Look::Primary { theme.on_accent } else { theme.text };
    let words =
        ui.painter().layout_no_wrap(label.to_owned(), theme::strong(if least.y > 60.0 { 21.0 } else { 14.5 }), ink);
    let (response, face) = blank(ui, vec2(words.size().x + 22.0, FINGER).max(least), look, label);
    ui.painter().galley(face.center() - words.size() / 2.0, words, ink);
    response
}

pub fn button(ui: &mut Ui, label: &str, look: Look) -> Response {
    sized_button(ui, label, look, Vec2::splat(FINGER))
}

pub fn wide_button(ui: &mut Ui, label: &str, look: Look) -> Response {
    sized_button(ui, label, look, vec2(ui.available_width(), FINGER))
}

pub fn icon_button(ui: &mut Ui, icon: Icon, facing: Side, look: Look, name: &str) -> Response {
    let (response, face) = blank(ui, Vec2::splat(FINGER), look, name);
    let rect = Rect::from_center_size(face.center(), Vec2::splat(22.0));
    board::paint(ui.painter(), Sprite::Icon(icon), rect, facing, theme::of(ui.ctx()).text);
    response
}

/// A plain button that runs a command.
pub fn command(ui: &mut Ui, cx: &PaneContext<'_>, command: Command, label: &str) {
    widgets::command(ui, cx, command, |ui| button(ui, label, Look::Plain));
}

/// How far a party that began at the time `since` has come, from 0 to 1. With reduced motion it is over at once.
pub fn party(ui: &Ui, cx: &PaneContext<'_>, since: f64) -> f32 {
    let share = if cx.app.prefs.settings.reduced_motion { 1.0 } else { (cx.app.now - since) as f32 / PARTY_SECONDS };
    if share < 1.0 {
        ui.ctx().request_repaint();
    }
    share.min(1.0)
}

/// Paints sprouts that fly out and fall. `age` goes from 0 to 1.
pub fn confetti(painter: &Painter, from: Pos2, age: f32) {
    const GOLDEN_TURN: f32 = TAU * 0.382;
    for index in (0..48_u8).filter(|_| age < 1.0) {
        let reach = (220.0 + f32::from(index % 7) * 45.0) * (1.0 - (1.0 - age).powi(3));
        let at = from + Vec2::angled(f32::from(index) * GOLDEN_TURN) * reach + vec2(0.0, 160.0 * age * age);
        let (shape, color) = (Shape::ALL[usize::from(index % 4)], Color::ALL[usize::from(index / 4 % 4)]);
        let tint = Color32::WHITE.gamma_multiply((3.0 - 3.0 * age).min(1.0));
        let rect = Rect::from_center_size(at, Vec2::splat(36.0));
        board::paint(painter, Sprite::Sprout(Some(shape), Some(color), Mood::Happy), rect, Default::default(), tint);
    }
}
