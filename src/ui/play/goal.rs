//! The goal in pictures: what each spring gives and each harvest wants, case by case, and the level's limits.

use egui::{Color32, Rect, RichText, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use super::parts;
use crate::{
    app::{Action, AttemptState},
    board::{self, Glyph, Mood, Sprite, theme},
    core::{
        Tick,
        feed::{Feed, Order},
        fit::End,
        lesson::Lesson,
        level::{Case, Level},
        plot::Plot,
        sprout::Match,
    },
    text, tr,
    ui::{PaneContext, debug::transport, widgets},
};

const SPROUT: f32 = 32.0;
/// At most this many sprouts of a feed or an order are drawn. A number stands for the rest.
const MOST_SPROUTS: usize = 32;
/// At most this many cases are listed at a time, each with at most this many springs and harvests.
const PAGE: usize = 16;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    parts::card(cx).inner_margin(10).show(ui, |ui| {
        parts::heading(ui, tr!("goal-cases", cases = level.parts.cases.len()));
        if level.parts.cases.len() > PAGE {
            ui.horizontal(|ui| transport::case_picker(ui, cx));
        }
        let limits = level.parts.constraints;
        let limits = [
            limits.max_plots.map(|plots| tr!("goal-plots", plots = plots)),
            limits.max_ticks.filter(|_| cx.app.has_had(Lesson::Ticks)).map(|ticks| tr!("goal-ticks", ticks = ticks)),
            limits.max_wilted.map(|allowed| tr!("goal-wilts", allowed = allowed)),
        ];
        for limit in limits.into_iter().flatten() {
            ui.colored_label(cx.theme.warning, limit);
        }
        // A bar that is always there shows that more cases follow.
        ui.spacing_mut().scroll =
            egui::style::ScrollStyle { foreground_color: true, ..egui::style::ScrollStyle::solid() };
        // A drag that starts on a label must scroll, and not select its words.
        ui.style_mut().interaction.selectable_labels = false;
        parts::drag_scrolled().id_salt(&level.id).min_scrolled_height(0.0).show(ui, |ui| cases(ui, cx, level));
    });
}

fn cases(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    // The case on show is brought into view when it changes, and when the card under it has taken some of its room.
    let now = Some((cx.app.case(), ui.clip_rect().height() as i32));
    let before =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(egui::Id::unique("case in goal"), None), now));
    for (index, case) in level.parts.cases.iter().enumerate().skip(cx.app.case() / PAGE * PAGE).take(PAGE) {
        let builder = UiBuilder::new().id_salt(index).sense(Sense::click());
        let response = ui.scope_builder(builder, |ui| card(ui, cx, level, index, case)).response;
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, index == cx.app.case(), tr!("case", number = index + 1))
        });
        if response.clicked() {
            cx.act(Action::ShowCase(index));
        } else if index == cx.app.case() && before != now {
            response.scroll_to_me(None);
        }
    }
}

fn card(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level, index: usize, case: &Case) {
    let is_marked = index == cx.app.case() && level.parts.cases.len() > 1;
    let (fill, edge) = if is_marked { (cx.theme.selected, cx.theme.accent) } else { (cx.theme.card, cx.theme.line) };
    let card = widgets::card(fill).corner_radius(12).stroke((1.5, edge)).inner_margin(6).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
        ui.spacing_mut().interact_size.y = SPROUT;
        for (name, feed) in case.inputs.iter().take(PAGE) {
            end(ui, cx, End::Input, name, text::feed(feed), |ui| gives(ui, feed, cx.app.has_had(Lesson::Ticks)));
        }
        for (name, order) in case.outputs.iter().take(PAGE) {
            end(ui, cx, End::Output, name, text::order(order), |ui| wants(ui, order));
        }
    });
    let is_won = match cx.app.attempt_state() {
        Some(AttemptState::Failed(_)) if index == cx.app.case() => false,
        Some(_) if index < cx.app.case() => true,
        _ => return,
    };
    let rect = Rect::from_center_size(card.response.rect.right_top() + vec2(-15.0, 14.0), Vec2::splat(20.0));
    board::paint(ui.painter(), widgets::state_icon(Some(is_won)), rect, Default::default(), Color32::WHITE);
}

/// Shows the row of one spring or harvest. `words` say what the pictures show.
fn end(ui: &mut Ui, cx: &PaneContext<'_>, end: End, name: &str, words: String, pictures: impl FnOnce(&mut Ui)) {
    let Some(plot) = Plot::of_end(end).map(|plot| plot.with_name(name)) else { return };
    let words = tr!("goal-end", end = text::name_of(end), what = words);
    let row = ui.horizontal_top(|ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(44.0));
        board::paint_plot(ui.painter(), &plot, rect, &cx.badge_context());
        ui.add_space(10.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let name = plot.own_name().map(|name| text::board_name(name, cx.app.is_built_in()));
            let label = tr!(
                "goal-label",
                end = text::name_of(end),
                named = u8::from(name.is_some()),
                name = name.unwrap_or_default()
            );
            ui.add(egui::Label::new(RichText::new(label).size(12.5).weak()).truncate());
            let wrapping = egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true);
            ui.allocate_ui_with_layout(vec2(ui.available_width(), SPROUT), wrapping, pictures);
        });
    });
    row.response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
    row.response.on_hover_text(words);
}

/// Shows one sprout, and under it the tick that it starts on, if one is given.
fn sprout(ui: &mut Ui, row: &[Glyph], tick: Option<Tick>) {
    let [Glyph::Picture(sprite), counts @ ..] = row else { return };
    let beside = if counts.is_empty() { 0.0 } else { Glyph::row_size(counts, ui.painter(), 18.0).x + 6.0 };
    let size = vec2(SPROUT + beside, if tick.is_some() { SPROUT + 11.0 } else { SPROUT });
    let (_, rect) = ui.allocate_space(size);
    let picture = Rect::from_min_size(rect.min, Vec2::splat(SPROUT));
    board::paint(ui.painter(), *sprite, picture, Default::default(), Color32::WHITE);
    Glyph::paint_row(counts, ui.painter(), picture.right_center() + vec2(0.0, 2.0), 18.0, ui.visuals().text_color());
    if let Some(tick) = tick {
        let muted = theme::of(ui.ctx()).muted;
        ui.painter().text(
            picture.center_bottom() - Vec2::Y,
            egui::Align2::CENTER_TOP,
            tick,
            theme::regular(11.0),
            muted,
        );
    }
}

/// Shows a few words, centred on the height of the sprouts beside them.
fn aside(ui: &mut Ui, words: String) {
    let galley = ui.painter().layout_no_wrap(words, theme::regular(13.5), theme::of(ui.ctx()).text);
    let (_, rect) = ui.allocate_space(vec2(galley.size().x + 6.0, SPROUT));
    ui.painter().galley(rect.left_center() + vec2(4.0, 1.0 - galley.size().y / 2.0), galley, Color32::PLACEHOLDER);
}

fn gives(ui: &mut Ui, feed: &Feed, shows_ticks: bool) {
    let fits = feed.total().is_some_and(|total| total as usize <= MOST_SPROUTS);
    let shown = if fits { MOST_SPROUTS } else { feed.sprouts.len().clamp(3, MOST_SPROUTS) };
    let sprouts: Vec<_> = (0..shown as u32).filter_map(|index| feed.sprout(index)).collect();
    let is_timed = shows_ticks && sprouts.iter().any(|(tick, _)| *tick > 0);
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
    let fits = order.count as usize <= if order.sequence.is_empty() { 3 } else { MOST_SPROUTS };
    for index in 0..if fits { order.count as usize } else { order.sequence.len().clamp(1, MOST_SPROUTS) } {
        let test = order.wanted(index);
        let has_look = test.shape.is_some() || test.color.is_some();
        let seed = (!has_look).then_some(Glyph::Picture(Sprite::Sprout(None, None, Mood::Awake)));
        let own = if test == Match::ANY { Vec::new() } else { Glyph::of_match(test) };
        sprout(ui, &seed.into_iter().chain(own).collect::<Vec<_>>(), None);
    }
    if order.count == 0 {
        return aside(ui, tr!("feed-nothing"));
    }
    if !fits {
        aside(
            ui,
            if order.sequence.is_empty() {
                format!("× {}", order.count)
            } else {
                tr!("goal-in-all", count = order.count)
            },
        );
    }
    let first = order.wanted(0);
    match (first.shape, first.color) {
        _ if order.count > 1 && order.sequence.len() > 1 => aside(ui, tr!("goal-in-order")),
        (None, None) => aside(ui, tr!("goal-any")),
        (Some(_), None) => aside(ui, tr!("goal-any-color")),
        (None, Some(_)) => aside(ui, tr!("goal-any-shape")),
        (Some(_), Some(_)) => {}
    }
}
