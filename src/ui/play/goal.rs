//! The goal in pictures: what each spring gives and each harvest wants, case by case, and the level's limits.

use egui::{Align2, Color32, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use crate::{
    app::{Action, AttemptState},
    board::{self, Glyph, Sprite, theme},
    core::{
        Tick,
        feed::{Feed, Order},
        fit::End,
        level::{Case, Level},
        plot::Plot,
        sprout::Match,
    },
    text, tr,
    ui::{PaneContext, debug::transport, widgets},
};

pub const WIDTH: f32 = 264.0;
const SPROUT: f32 = 23.0;
/// At most this many sprouts of a feed or an order are drawn. A number stands for the rest.
const MOST_SPROUTS: usize = 32;
/// At most this many cases are listed at a time, each with at most this many springs and harvests.
const PAGE: usize = 16;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    ui.horizontal(|ui| super::figures(ui, cx, level));
    let limits = level.parts.constraints;
    let limits = [
        limits.max_plots.map(|plots| tr!("goal-plots", plots = plots)),
        limits.max_ticks.map(|ticks| tr!("goal-ticks", ticks = ticks)),
        limits.max_wilted.map(|allowed| tr!("goal-wilts", allowed = allowed)),
    ];
    for limit in limits.into_iter().flatten() {
        ui.colored_label(cx.theme.warning, limit);
    }
    ui.horizontal(|ui| {
        widgets::heading(ui, tr!("goal-cases", cases = level.parts.cases.len()));
        if level.parts.cases.len() > PAGE {
            widgets::at_right(ui, |ui| transport::case_picker(ui, cx));
        }
    });
    let shown = ui.data_mut(|data| data.get_temp_mut_or(egui::Id::unique("case in goal"), None).replace(cx.app.case()));
    ScrollArea::vertical().id_salt(&level.id).auto_shrink(false).show(ui, |ui| {
        for (index, case) in level.parts.cases.iter().enumerate().skip(cx.app.case() / PAGE * PAGE).take(PAGE) {
            let card = ui.scope_builder(UiBuilder::new().id_salt(index).sense(Sense::click()), |ui| {
                card(ui, cx, level, index, case)
            });
            card.response.widget_info(|| {
                WidgetInfo::selected(Role::Button, true, index == cx.app.case(), tr!("case", number = index + 1))
            });
            if card.response.clicked() {
                cx.act(Action::ShowCase(index));
            } else if index == cx.app.case() && shown != Some(index) {
                card.response.scroll_to_me(None);
            }
        }
    });
}

fn card(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level, index: usize, case: &Case) {
    let is_one_of_many = level.parts.cases.len() > 1;
    let edge = if index == cx.app.case() && is_one_of_many {
        cx.theme.accent.gamma_multiply(0.7)
    } else {
        Color32::TRANSPARENT
    };
    let card = widgets::card(cx.theme.panel).stroke((1.5, edge)).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(2.0, 3.0);
        ui.spacing_mut().interact_size.y = SPROUT;
        let is_named = case.inputs.len() > 1 || case.outputs.len() > 1;
        for (name, feed) in case.inputs.iter().take(PAGE) {
            end(ui, End::Input, is_named.then_some(name), text::feed(feed), |ui| gives(ui, feed));
        }
        for (name, order) in case.outputs.iter().take(PAGE) {
            end(ui, End::Output, is_named.then_some(name), text::order(order), |ui| wants(ui, order));
        }
    });
    let state = match cx.app.attempt_state() {
        Some(AttemptState::Won(..)) => Some(true),
        Some(AttemptState::Failed(_)) if index == cx.app.case() => Some(false),
        Some(_) if index < cx.app.case() => Some(true),
        _ => None,
    };
    let corner = card.response.rect.right_top() + vec2(-14.0, 14.0);
    if state.is_some() {
        let rect = Rect::from_center_size(corner, vec2(17.0, 17.0));
        board::paint(ui.painter(), widgets::state_icon(state), rect, Default::default(), Color32::WHITE);
    } else if is_one_of_many {
        ui.painter().text(corner, Align2::CENTER_CENTER, index + 1, theme::strong(11.5), cx.theme.muted);
    }
}

/// Shows the row of one spring or harvest. `words` say what the pictures show.
fn end(ui: &mut Ui, end: End, name: Option<&String>, words: String, pictures: impl FnOnce(&mut Ui)) {
    let words = tr!("goal-end", end = text::name_of(end), what = words);
    let row = ui.horizontal_top(|ui| {
        if let Some(plot) = Plot::of_end(end) {
            widgets::picture(ui, Sprite::tile(plot), SPROUT + 5.0, Color32::WHITE);
        }
        ui.add_space(2.0);
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - 16.0);
            ui.add_space(2.0);
            let wrapping = egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true);
            ui.allocate_ui_with_layout(vec2(ui.available_width(), SPROUT), wrapping, |ui| {
                let name = name.map_or_else(
                    || tr!(if end == End::Input { "goal-gives" } else { "goal-wants" }),
                    |name| text::printable(name),
                );
                let label = small(ui, name);
                ui.add_space((38.0 - label.rect.width()).max(3.0));
                pictures(ui);
            });
        });
    });
    row.response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
    row.response.on_hover_text(words);
}

/// Shows one sprout, and under it the tick that it starts on, if one is given.
fn sprout(ui: &mut Ui, row: &[Glyph], tick: Option<Tick>) {
    let size = Glyph::row_size(row, ui.painter(), SPROUT);
    let (rect, _) = ui.allocate_exact_size(
        size + vec2(if row.len() > 1 { 5.0 } else { 1.0 }, if tick.is_some() { 11.0 } else { 0.0 }),
        Sense::hover(),
    );
    Glyph::paint_row(row, ui.painter(), rect.min + vec2(0.0, SPROUT / 2.0), SPROUT, ui.visuals().text_color());
    if let Some(tick) = tick {
        let at = rect.left_bottom() + vec2(SPROUT / 2.0, 1.0);
        ui.painter().text(at, Align2::CENTER_BOTTOM, tick, theme::regular(10.0), theme::of(ui.ctx()).muted);
    }
}

fn aside(ui: &mut Ui, words: String) {
    ui.add_space(2.0);
    small(ui, words);
}

/// Shows small text, centred on the height of the sprouts beside it.
fn small(ui: &mut Ui, words: String) -> egui::Response {
    let galley = ui.painter().layout_no_wrap(words, theme::regular(12.5), theme::of(ui.ctx()).muted);
    let (rect, response) = ui.allocate_exact_size(vec2(galley.size().x.min(WIDTH / 2.0), SPROUT), Sense::hover());
    ui.painter_at(rect).galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, Color32::PLACEHOLDER);
    response
}

fn gives(ui: &mut Ui, feed: &Feed) {
    let fits = feed.total().is_some_and(|total| total as usize <= MOST_SPROUTS);
    let shown = if fits { MOST_SPROUTS } else { feed.sprouts.len().clamp(3, MOST_SPROUTS) };
    let sprouts: Vec<_> = (0..shown as u32).filter_map(|index| feed.sprout(index)).collect();
    let is_timed = sprouts.iter().any(|(tick, _)| *tick > 0);
    for (tick, value) in sprouts {
        sprout(ui, &Glyph::of_value(value), is_timed.then_some(tick));
    }
    match feed.total() {
        Some(0) => aside(ui, tr!("feed-nothing")),
        Some(total) if !fits => aside(ui, tr!("goal-in-all", count = total)),
        Some(_) => {}
        None => aside(ui, tr!("goal-endless")),
    }
}

fn wants(ui: &mut Ui, order: &Order) {
    let fits = order.count as usize <= if order.sequence.is_empty() { 8 } else { MOST_SPROUTS };
    for index in 0..if fits { order.count as usize } else { order.sequence.len().clamp(1, MOST_SPROUTS) } {
        let test = order.wanted(index);
        let plain =
            (test.shape.is_none() && test.color.is_none()).then_some(Glyph::Picture(Sprite::Sprout(None, None)));
        let own = if test == Match::ANY { Vec::new() } else { Glyph::of_match(test) };
        sprout(ui, &plain.into_iter().chain(own).collect::<Vec<_>>(), None);
    }
    if order.count == 0 {
        aside(ui, tr!("feed-nothing"));
    } else if !fits {
        aside(ui, tr!("goal-in-all", count = order.count));
    }
    if order.count > 0 && order.sequence.is_empty() && order.expects == Match::ANY {
        aside(ui, tr!("goal-any"));
    } else if order.count > 1 && order.sequence.len() > 1 {
        aside(ui, tr!("goal-in-order"));
    }
}
