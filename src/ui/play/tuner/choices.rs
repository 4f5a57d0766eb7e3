//! The rows of large choices for one kind of setting each. All of them return the plot as it is after a choice.

use std::ops::RangeInclusive;

use egui::{Color32, Rect, RichText, Ui, Vec2, vec2};

use crate::{
    board::{self, Glyph, Icon, theme},
    core::{
        edit::with_side,
        plot::{Plot, SettingSnapshot, SettingValue, Way},
        side::Side,
        sprout::{Color, Match, Shape, Value},
    },
    text, tr,
    ui::{
        PaneContext,
        play::parts::{self, FINGER, Look},
        widgets,
    },
};

/// If the setting `nth` is the test for a way out, this is that way.
pub fn side_after(settings: &[SettingSnapshot], nth: usize) -> Option<Side> {
    match (&settings.get(nth)?.value, &settings.get(nth + 1)?.value) {
        (SettingValue::Match(_), SettingValue::Sides(Way::Out | Way::Branch, sides)) => sides.first().copied(),
        _ => None,
    }
}

/// Shows a row of shapes or of colours, and returns the one that was picked. Picking "Any" gives `Some(None)`.
fn pictures<T: Copy + PartialEq>(
    ui: &mut Ui,
    all: [T; 4],
    now: Option<T>,
    any: Option<String>,
    test: fn(T) -> Match,
) -> Option<Option<T>> {
    let mut picked = None;
    let size = vec2(if any.is_some() { FINGER + 4.0 } else { (ui.available_width() - 18.0) / 4.0 }, FINGER + 6.0);
    ui.horizontal(|ui| {
        if let Some(name) = any {
            let width = ui.available_width() - 4.0 * (size.x + 6.0);
            let button =
                parts::sized_button(ui, &tr!("tuner-any"), Look::chosen_if(now.is_none()), vec2(width, size.y));
            if widgets::named(button, &name).clicked() {
                picked = Some(None);
            }
        }
        for option in all {
            let name = text::matching(test(option));
            let (response, face) = parts::blank(ui, size, Look::chosen_if(now == Some(option)), &name);
            if let [Glyph::Picture(sprite)] = Glyph::of_match(test(option))[..] {
                let rect = Rect::from_center_size(face.center(), Vec2::splat(36.0));
                board::paint(ui.painter(), sprite, rect, Side::Right, Color32::WHITE);
            }
            if response.clicked() {
                picked = Some(Some(option));
            }
        }
    });
    picked
}

/// Shows the shapes and the colours of a test, as far as it has them. With `has_any`, it has both and may leave each open.
fn looks(ui: &mut Ui, test: Match, has_any: bool) -> Match {
    let mut edited = test;
    if has_any || test.shape.is_some() {
        let any = has_any.then(|| tr!("goal-any-shape"));
        edited.shape = pictures(ui, Shape::ALL, test.shape, any, Match::of_shape).unwrap_or(test.shape);
    }
    if has_any || test.color.is_some() {
        let any = has_any.then(|| tr!("goal-any-color"));
        edited.color = pictures(ui, Color::ALL, test.color, any, Match::of_color).unwrap_or(test.color);
    }
    edited
}

/// Shows a number between − and +. Either of them turns no number into the least one.
fn stepper(ui: &mut Ui, name: &str, now: Option<u32>, range: RangeInclusive<u32>) -> Option<u32> {
    let step = |ui: &mut Ui, sign: &str, key: &str, next: Option<u32>| {
        let next = next.filter(|next| range.contains(next));
        let button = ui.add_enabled_ui(next.is_some(), |ui| parts::button(ui, sign, Look::Plain)).inner;
        next.filter(|_| widgets::named(button, &tr!(key, name = name)).clicked())
    };
    let less = step(ui, "−", "tuner-less", now.map_or(Some(*range.start()), |now| now.checked_sub(1)));
    let shown = now.map(|now| now.to_string()).unwrap_or_default();
    ui.add_sized(vec2(38.0, FINGER), egui::Label::new(RichText::new(shown).font(theme::strong(19.0))));
    let more = step(ui, "+", "tuner-more", Some(now.map_or(1, |now| now + 1)));
    less.or(more)
}

fn row_label(ui: &mut Ui, words: &str, width: f32) {
    ui.allocate_ui_with_layout(vec2(width, FINGER), egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_width(width);
        ui.add(egui::Label::new(RichText::new(words).size(13.5)).wrap());
    });
}

pub fn setting(ui: &mut Ui, cx: &PaneContext<'_>, plot: &Plot, nth: usize) -> Option<Plot> {
    let setting = plot.setting_snapshots().into_iter().nth(nth)?;
    let options = plot.options(nth, usize::from(u16::MAX));
    let value = match setting.value {
        SettingValue::Match(test) => SettingValue::Match(looks(ui, test, options.is_empty())),
        SettingValue::Value(value) => {
            let look = looks(ui, Match::exactly(value), false);
            SettingValue::Value(Value::new(look.shape?, look.color?, value.count()))
        }
        SettingValue::Number(now) => {
            let (SettingValue::Number(least), SettingValue::Number(most)) = (options.first()?, options.last()?) else {
                return None;
            };
            let name = text::setting_label(plot, setting.key);
            SettingValue::Number(ui.horizontal(|ui| stepper(ui, &name, Some(now), *least..=*most)).inner?)
        }
        SettingValue::Text(now) => SettingValue::Text(burrows(ui, cx, &now)?),
        _ => return None,
    };
    Some(plot.with_setting(nth, &value))
}

fn burrows(ui: &mut Ui, cx: &PaneContext<'_>, now: &str) -> Option<String> {
    let mut picked = None;
    egui::ScrollArea::vertical().max_height(2.5 * FINGER).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for name in cx.app.editor().whole().subgardens.keys() {
                let label = text::board_name(name, cx.app.is_built_in());
                if parts::button(ui, &label, Look::chosen_if(name == now)).clicked() {
                    picked = Some(name.clone());
                }
            }
        });
    });
    picked
}

pub fn counts(ui: &mut Ui, plot: &Plot, nth: usize) -> Option<Plot> {
    const COUNTS: RangeInclusive<u32> = 0..=u8::MAX as u32;
    let mut test = match plot.setting_snapshots().into_iter().nth(nth)?.value {
        SettingValue::Match(test) => test,
        SettingValue::Value(value) => {
            let count =
                ui.horizontal(|ui| stepper(ui, &tr!("column-count"), Some(value.count().into()), COUNTS)).inner?;
            return Some(plot.with_setting(nth, &SettingValue::Value(value.with_count(count as u8))));
        }
        _ => return None,
    };
    for (key, bound) in [("tuner-least", &mut test.min_count), ("tuner-most", &mut test.max_count)] {
        ui.horizontal(|ui| {
            let name = tr!(key);
            row_label(ui, &name, 80.0);
            if parts::button(ui, &tr!("tuner-any"), Look::chosen_if(bound.is_none())).clicked() {
                *bound = None;
            }
            if let Some(count) = stepper(ui, &name, bound.map(u32::from), COUNTS) {
                *bound = Some(count as u8);
            }
        });
    }
    Some(plot.with_setting(nth, &SettingValue::Match(test)))
}

/// Shows four arrows for each of the plot's ways in and out.
pub fn sides(ui: &mut Ui, plot: &Plot) -> Option<Plot> {
    let settings = plot.setting_snapshots();
    let mut rows = Vec::new();
    for (nth, setting) in settings.iter().enumerate() {
        let SettingValue::Sides(way, sides) = &setting.value else { continue };
        let test = nth.checked_sub(1).filter(|before| side_after(&settings, *before).is_some());
        let label = match test.map(|before| &settings[before].value) {
            Some(SettingValue::Match(test)) => text::capitalised(&text::those(*test)),
            _ => text::setting_label(plot, setting.key),
        };
        for (side, place) in sides.iter().zip(1..) {
            let label =
                if sides.len() > 1 { tr!("inspector-nth", name = &label, place = place) } else { label.clone() };
            rows.push((label, *way, *side));
        }
    }
    let mut edited = None;
    egui::ScrollArea::vertical().max_height(4.5 * FINGER).min_scrolled_height(4.5 * FINGER).show(ui, |ui| {
        for (index, (label, way, now)) in rows.into_iter().enumerate() {
            ui.horizontal(|ui| {
                row_label(ui, &label, 2.0 * FINGER + 4.0);
                for facing in [Side::Left, Side::Up, Side::Down, Side::Right] {
                    // An arrow shows which way the sprouts move.
                    let side = if way == Way::In { facing.opposite() } else { facing };
                    let name = tr!("field-side", name = &label, side = text::way(way, side));
                    if parts::icon_button(ui, Icon::ARROW, facing, Look::chosen_if(side == now), &name).clicked() {
                        edited = Some(with_side(plot, index, side));
                    }
                }
            });
        }
    });
    edited
}
