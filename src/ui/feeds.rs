//! Feeds and orders as rows of sprouts.

use egui::Ui;

use super::{
    fields::{self, number},
    widgets::icon_button,
};
use crate::{
    board::Icon,
    core::{
        feed::{Feed, FeedMode, Order},
        limits,
    },
    tr,
};

/// A longer list is shown a page at a time.
const PAGE: usize = 48;

/// A list's items, and a button that adds one. `item` calls its last argument inside its editor, to offer removal.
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
    removed.map(|index| items.remove(index));
    if icon_button(ui, Icon::PLUS, add).clicked() {
        items.push(items.last().cloned().unwrap_or_default());
    }
}

pub fn feed(ui: &mut Ui, feed: &mut Feed) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let before = feed.sprouts.len();
        list(ui, &mut feed.sprouts, &tr!("feed-add"), |ui, place, sprout, removal| {
            fields::value_button(ui, &tr!("feed-sprout", place = place), sprout, removal);
        });
        keep_count_in_step(feed, before);
    });
    ui.horizontal_wrapped(|ui| mode(ui, feed));
}

/// A feed that gave each sprout of its row once goes on doing so as the row changes.
fn keep_count_in_step(feed: &mut Feed, before: usize) {
    let length = feed.sprouts.len() as u32;
    match &mut feed.mode {
        _ if length as usize == before || length == 0 => {}
        FeedMode::Single if before == 1 => feed.mode = FeedMode::Timed { count: length, every: 2 },
        FeedMode::Burst(count) | FeedMode::Timed { count, .. } if *count as usize == before => *count = length,
        _ => {}
    }
}

fn mode(ui: &mut Ui, feed: &mut Feed) {
    let count = (feed.sprouts.len() as u32).clamp(1, *limits::BURST.end());
    let modes = [
        FeedMode::Single,
        FeedMode::Burst(count),
        FeedMode::Timed { count, every: 2 },
        FeedMode::At((0..count).collect()),
        FeedMode::Continuous { every: 2 },
    ];
    let labels = FeedMode::NAMES.map(|name| tr!("feed-mode", mode = name));
    let now =
        modes.iter().position(|mode| std::mem::discriminant(mode) == std::mem::discriminant(&feed.mode)).unwrap_or(0);
    if let Some(picked) =
        fields::choice(ui, &tr!("setting-mode"), &labels[now], labels.clone()).filter(|picked| *picked != now)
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
