//! Feeds and orders as rows of sprouts.

use egui::Ui;

use super::{
    PaneContext,
    fields::{self, edited, number},
    popups,
    widgets::icon_button,
};
use crate::{
    board::{Glyph, Icon},
    core::{
        edit::LevelEdit,
        feed::{Feed, FeedMode, Order},
        fit::End,
        level::Case,
        limits,
        sprout::{Color, Shape, Value},
    },
    text, tr,
};

/// A longer list is shown a page at a time.
const PAGE: usize = 48;

/// Shows a list's items and a button that adds one. `item` calls its last argument to show a Remove button.
fn list<T: Clone + Default>(
    ui: &mut Ui,
    items: &mut Vec<T>,
    add: &str,
    mut item: impl FnMut(&mut Ui, usize, &mut T, &mut dyn FnMut(&mut Ui)),
) {
    let mut removed = None;
    let pages = items.len().div_ceil(PAGE).max(1);
    let page = fields::remembered(ui, ui.next_auto_id().with("page"), |ui, page: &mut usize| {
        *page = (*page).clamp(1, pages);
        if pages > 1 {
            ui.weak(tr!("feed-page"));
            number(ui, &tr!("feed-page"), page, 1..=pages);
        }
        *page - 1
    });
    for (index, own) in items.iter_mut().enumerate().skip(page * PAGE).take(PAGE) {
        item(ui, index + 1, own, &mut |ui| {
            if ui.button(tr!("remove")).clicked() {
                removed = Some(index);
                ui.close();
            }
        });
    }
    if let Some(index) = removed {
        items.remove(index);
    }
    if icon_button(ui, Icon::PLUS, add).clicked() {
        items.push(items.last().cloned().unwrap_or_default());
    }
}

pub fn feed(ui: &mut Ui, feed: &mut Feed) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let mut sprouts = feed.sprouts.clone();
        // The button stands first, so that its popup stays in place while the row grows.
        popups::popup(&ui.button(tr!("feed-enter")), |ui| keypad(ui, &mut sprouts));
        list(ui, &mut sprouts, &tr!("feed-add"), |ui, place, sprout, removal| {
            fields::value_button(ui, &tr!("feed-sprout", place = place), sprout, removal);
        });
        feed.set_sprouts(sprouts);
    });
    ui.horizontal_wrapped(|ui| mode(ui, feed));
}

/// Shows every shape in every colour. The first click starts a new row, and each further one adds to it.
fn keypad(ui: &mut Ui, sprouts: &mut Vec<Value>) {
    let (id, pass) = (ui.scope_id().with("keypad"), ui.ctx().cumulative_pass_nr());
    let (last_pass, was_used) = ui.data(|data| data.get_temp::<(u64, bool)>(id)).unwrap_or_default();
    let mut is_used = was_used && last_pass + 1 >= pass;
    super::widgets::note(ui, tr!("feed-enter.about"));
    for color in Color::ALL {
        ui.horizontal(|ui| {
            for value in Shape::ALL.map(|shape| Value::new(shape, color, 0)) {
                if super::widgets::glyph_button(ui, &Glyph::of_value(value), false, &text::value(value)).clicked() {
                    if !std::mem::replace(&mut is_used, true) {
                        sprouts.clear();
                    }
                    sprouts.push(value);
                }
            }
        });
    }
    if ui.add_enabled(!sprouts.is_empty(), egui::Button::new(tr!("feed-enter.back"))).clicked() {
        sprouts.pop();
        is_used = true;
    }
    ui.data_mut(|data| data.insert_temp(id, (pass, is_used)));
}

fn mode(ui: &mut Ui, feed: &mut Feed) {
    let modes = feed.modes_to_offer();
    let labels = modes.each_ref().map(|mode| tr!("feed-mode", mode = text::name_of(mode)));
    let now =
        modes.iter().position(|mode| std::mem::discriminant(mode) == std::mem::discriminant(&feed.mode)).unwrap_or(0);
    if let Some(picked) =
        popups::choice(ui, &tr!("setting-mode"), &labels[now], labels.clone()).filter(|picked| *picked != now)
    {
        feed.mode = modes[picked].clone();
    }
    let labelled = |ui: &mut Ui, name: String, value: &mut u32, range| {
        ui.weak(&name);
        number(ui, &name, value, range);
    };
    match &mut feed.mode {
        FeedMode::Single => {}
        FeedMode::Burst(count) => labelled(ui, tr!("feed-count"), count, limits::BURST),
        FeedMode::Timed { count, every } => {
            labelled(ui, tr!("feed-count"), count, limits::FEED);
            labelled(ui, tr!("feed-every"), every, limits::FEED);
        }
        FeedMode::Continuous { every } => labelled(ui, tr!("feed-every"), every, limits::FEED),
        FeedMode::At(ticks) => {
            let mut typed = itertools::join(&*ticks, ", ");
            if fields::words(ui, &tr!("feed-ticks"), &mut typed, 130.0, 1).changed() {
                *ticks = typed.split(|c: char| !c.is_ascii_digit()).filter_map(|tick| tick.parse().ok()).collect();
                ticks.sort_unstable();
            }
        }
    }
}

pub fn order(ui: &mut Ui, order: &mut Order) {
    ui.horizontal_wrapped(|ui| {
        number(ui, &tr!("order-count"), &mut order.count, limits::ORDER);
        ui.weak(tr!("order-expects"));
        fields::match_button(ui, &tr!("order-expects"), &mut order.expects, |_| ());
    });
    ui.horizontal_wrapped(|ui| {
        ui.weak(tr!("order-sequence"));
        ui.spacing_mut().item_spacing.x = 3.0;
        list(ui, &mut order.sequence, &tr!("order-add"), |ui, place, test, removal| {
            fields::match_button(ui, &tr!("order-turn", place = place), test, removal);
        });
    });
}

/// Edits the feed or the order that a case gives the spring or harvest called `name`.
pub fn in_case(ui: &mut Ui, cx: &PaneContext<'_>, (index, case): (usize, &Case), end: End, name: &str) {
    let edit = match end {
        End::Input => case
            .inputs
            .get(name)
            .and_then(|old| edited(old, |new| feed(ui, new)))
            .map(|feed| LevelEdit::SetFeed { case: index, spring: name.to_owned(), feed }),
        End::Output => case
            .outputs
            .get(name)
            .and_then(|old| edited(old, |new| order(ui, new)))
            .map(|order| LevelEdit::SetOrder { case: index, harvest: name.to_owned(), order }),
    };
    if let Some(edit) = edit {
        cx.edit_level(ui, edit, "edit-case");
    }
}
