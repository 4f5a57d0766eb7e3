//! Controls that change a value in place. What is typed takes effect at once, with no need to confirm it.

use std::ops::RangeInclusive;

use egui::{Context, DragValue, Id, Response, TextEdit, Ui, vec2};

use super::{
    popups::popup,
    widgets::{at_right, glyph_button, named, row, turned_icon},
};
use crate::{
    board::{Glyph, Icon},
    core::{
        plot::Way,
        side::Side,
        sprout::{Color, Match, Shape, Value},
    },
    text, tr,
};

/// Makes all fields new widgets when `epoch` changes, so none can write back what was typed before an undo or reload.
pub fn set_epoch(ctx: &Context, epoch: u64) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("epoch"), epoch));
}

fn fresh<R>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let epoch: Option<u64> = ui.data(|data| data.get_temp(Id::unique("epoch")));
    ui.push_id((epoch, name), add).inner
}

/// A field that is about to be added, and the pass until which it is waited for.
#[derive(Clone, Copy)]
struct WantedFocus {
    field: Id,
    until: u64,
}

fn wanted_focus(ctx: &Context) -> Option<Id> {
    let wanted: WantedFocus = ctx.data(|data| data.get_temp(Id::unique("wanted focus")))?;
    (ctx.cumulative_pass_nr() <= wanted.until).then_some(wanted.field)
}

/// Asks for the focus to go to a field that an action is about to add. That field calls [`take_focus`] with `key`.
pub fn want_focus(ctx: &Context, key: (&str, usize)) {
    let wanted = WantedFocus { field: Id::unique(key), until: ctx.cumulative_pass_nr() + 3 };
    ctx.data_mut(|data| data.insert_temp(Id::unique("wanted focus"), wanted));
}

/// Whether a new field is about to take the focus, so that keys are meant for it.
pub fn is_focus_wanted(ctx: &Context) -> bool {
    wanted_focus(ctx).is_some()
}

/// Focuses `field` and selects its text, if it is the one that was wanted.
pub fn take_focus(field: &Response, key: (&str, usize)) {
    if wanted_focus(&field.ctx) == Some(Id::unique(key)) {
        field.ctx.data_mut(|data| data.remove::<WantedFocus>(Id::unique("wanted focus")));
        field.request_focus();
        field.scroll_to_me(None);
        select_all(field);
    }
}

pub fn select_all(field: &Response) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let (start, end) = (egui::text::CCursor::new(0), egui::text::CCursor::new(u32::MAX as usize));
    state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
    state.store(&field.ctx, field.id);
}

/// A text field. While it has the focus it shows what was typed, even if that was refused.
pub fn words(ui: &mut Ui, name: &str, value: &mut String, width: f32, lines: usize) -> Response {
    text_field(ui, name, value, width, Some(lines).filter(|lines| *lines > 1))
}

/// A text field of one line, which grows with its text.
pub fn note_field(ui: &mut Ui, name: &str, value: &mut String) -> Response {
    text_field(ui, name, value, f32::INFINITY, Some(1))
}

/// With `rows`, the field takes line breaks and is at least so high.
fn text_field(ui: &mut Ui, name: &str, value: &mut String, width: f32, rows: Option<usize>) -> Response {
    fresh(ui, name, |ui| {
        let id = ui.next_auto_id().with("words");
        let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
        let mut shown = typed.unwrap_or_else(|| value.clone());
        let field = if let Some(rows) = rows {
            TextEdit::multiline(&mut shown).desired_rows(rows)
        } else {
            TextEdit::singleline(&mut shown)
        };
        let response = ui.add(field.id(id).desired_width(width).margin(vec2(8.0, 5.0)).hint_text(name.to_owned()));
        if response.changed() {
            value.clone_from(&shown);
        }
        ui.data_mut(|data| data.insert_temp(id, shown));
        named(response, name)
    })
}

/// A field for text that belongs to the window and not to the document, such as a search.
pub fn scratch(ui: &mut Ui, name: &str, value: &mut String, width: f32) -> Response {
    let field = TextEdit::singleline(value)
        .id_salt(name)
        .desired_width(width)
        .margin(vec2(8.0, 6.0))
        .hint_text(name.to_owned());
    named(ui.add(field), name)
}

/// Lends out a value that the window remembers from frame to frame.
pub fn remembered<T: Clone + Default + Send + Sync + 'static, R>(
    ui: &mut Ui,
    id: Id,
    with: impl FnOnce(&mut Ui, &mut T) -> R,
) -> R {
    let mut value: T = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let result = with(ui, &mut value);
    ui.data_mut(|data| data.insert_temp(id, value));
    result
}

pub fn number<N: egui::emath::Numeric>(ui: &mut Ui, name: &str, value: &mut N, range: RangeInclusive<N>) -> Response {
    let field = DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.1).min_size(vec2(48.0, 26.0));
    named(fresh(ui, name, |ui| ui.add(field)), name)
}

/// A row with a checkbox and a number that may be left out. Ticking the box sets the number to `usual`.
pub fn optional<N: egui::emath::Numeric>(
    ui: &mut Ui,
    name: &str,
    value: &mut Option<N>,
    usual: N,
    range: RangeInclusive<N>,
) {
    ui.horizontal(|ui| {
        let mut is_set = value.is_some();
        let checkbox = ui.checkbox(&mut is_set, name);
        let key = (name, checkbox.id.value() as usize);
        if checkbox.changed() {
            *value = is_set.then_some(usual);
            if is_set {
                want_focus(ui.ctx(), key);
            }
        } else if let Some(value) = value {
            take_focus(&at_right(ui, |ui| number(ui, &tr!("field-number-of", name = name), value, range)), key);
        }
    });
}

/// Shows four arrows in a row that runs from right to left, and returns the side that was clicked.
pub fn side(ui: &mut Ui, name: &str, way: Way, now: Option<Side>) -> Option<Side> {
    ui.spacing_mut().item_spacing.x = 2.0;
    let clicked = [Side::Right, Side::Down, Side::Up, Side::Left].map(|facing| {
        let side = if way == Way::In { facing.opposite() } else { facing };
        let name = tr!(
            "field-side",
            name = name,
            side = if way == Way::In { tr!("field-from", side = text::way(way, side)) } else { text::way(way, side) }
        );

        turned_icon(ui, Icon::ARROW, facing, now == Some(side), &name).on_hover_text(&name).clicked().then_some(side)
    });
    clicked.into_iter().flatten().next()
}

/// Shows four choices in a right-to-left row. With `may_clear`, a click on the chosen one clears the choice.
fn swatches<T: Copy + PartialEq>(
    ui: &mut Ui,
    all: [T; 4],
    value: &mut Option<T>,
    may_clear: bool,
    test: fn(T) -> Match,
    name: fn(T) -> String,
) {
    ui.spacing_mut().item_spacing.x = 2.0;
    for option in all.into_iter().rev() {
        if glyph_button(ui, &Glyph::of_match(test(option)), *value == Some(option), &name(option)).clicked() {
            *value = Some(option).filter(|option| !may_clear || *value != Some(*option));
        }
    }
}

pub fn shape(ui: &mut Ui, name: &str, value: &mut Shape) {
    let mut chosen = Some(*value);
    row(ui, name, |ui| swatches(ui, Shape::ALL, &mut chosen, false, Match::of_shape, text::shape));
    *value = chosen.unwrap_or(*value);
}

pub fn color(ui: &mut Ui, name: &str, value: &mut Color) {
    let mut chosen = Some(*value);
    row(ui, name, |ui| swatches(ui, Color::ALL, &mut chosen, false, Match::of_color, text::color));
    *value = chosen.unwrap_or(*value);
}

pub fn value(ui: &mut Ui, value: &mut Value) {
    let (mut own_shape, mut own_color, mut count) = (value.shape(), value.color(), value.count());
    shape(ui, &tr!("setting-shape"), &mut own_shape);
    color(ui, &tr!("setting-color"), &mut own_color);
    row(ui, &tr!("column-count"), |ui| number(ui, &tr!("column-count"), &mut count, 0..=u8::MAX));
    *value = Value::new(own_shape, own_color, count);
}

pub fn matching(ui: &mut Ui, test: &mut Match) {
    row(ui, &tr!("setting-shape"), |ui| swatches(ui, Shape::ALL, &mut test.shape, true, Match::of_shape, text::shape));
    row(ui, &tr!("setting-color"), |ui| swatches(ui, Color::ALL, &mut test.color, true, Match::of_color, text::color));
    optional(ui, &tr!("field-min-count"), &mut test.min_count, 1, 0..=u8::MAX);
    optional(ui, &tr!("field-max-count"), &mut test.max_count, 1, 0..=u8::MAX);
}

/// A button that shows a match as a picture, and opens its editor.
pub fn match_button(ui: &mut Ui, name: &str, test: &mut Match, more: impl FnOnce(&mut Ui)) {
    let button =
        glyph_button(ui, &Glyph::of_match(*test), false, &tr!("field-side", name = name, side = text::matching(*test)));
    popup(&button, |ui| {
        matching(ui, test);
        more(ui);
    });
}

pub fn value_button(ui: &mut Ui, name: &str, sprout: &mut Value, more: impl FnOnce(&mut Ui)) {
    let button = glyph_button(
        ui,
        &Glyph::of_value(*sprout),
        false,
        &tr!("field-side", name = name, side = text::value(*sprout)),
    );
    popup(&button, |ui| {
        value(ui, sprout);
        more(ui);
    });
}

/// Lets controls work on a copy of `old`, and gives the copy if they have changed it.
pub fn edited<T: Clone + PartialEq, R>(old: &T, controls: impl FnOnce(&mut T) -> R) -> Option<T> {
    let mut new = old.clone();
    controls(&mut new);
    (new != *old).then_some(new)
}
