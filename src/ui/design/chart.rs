//! A small chart of the best trade-offs between plots and ticks. A click on a point shows its garden.

use egui::{Align2, Pos2, Rect, Sense, Stroke, Ui, Vec2, pos2, vec2};
use itertools::Itertools;

use crate::{
    app::{Action, GardenSource, OtherGarden},
    board::theme,
    core::{level::Score, solve::Solution},
    tr,
    ui::PaneContext,
};

/// A point of the chart. It has no garden if it stands for the designer's own.
type Point<'a> = (Score, Option<&'a Solution>);

/// Where `value` lies between the least and the greatest of `all`, from 0 to 1.
fn fraction(value: u32, all: impl Iterator<Item = u32>) -> f32 {
    match all.minmax().into_option() {
        Some((least, most)) if least < most => (value - least) as f32 / (most - least) as f32,
        Some(_) | None => 0.5,
    }
}

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, size: Vec2) {
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let frame = Rect::from_min_max(rect.min + vec2(6.0, 18.0), rect.max - vec2(0.0, 18.0));
    let (painter, font, muted) = (ui.painter().clone(), theme::regular(12.0), cx.theme.muted);
    painter.line(vec![frame.left_top(), frame.left_bottom(), frame.right_bottom()], Stroke::new(1.0, muted));
    painter.text(rect.left_top(), Align2::LEFT_TOP, tr!("chart.ticks"), font.clone(), muted);
    painter.text(rect.right_bottom(), Align2::RIGHT_BOTTOM, tr!("chart.plots"), font.clone(), muted);

    let own = cx
        .app
        .document()
        .live
        .judged()
        .filter(|(_, it)| it.outcome() == crate::core::sim::Outcome::Won)
        .map(|(_, it)| it.score());
    let is_outdone = |score: Score| own.is_some_and(|own| own.plots <= score.plots && own.ticks <= score.ticks);
    let found = cx.app.document().search().survey().into_iter().flat_map(|survey| &survey.trade_offs);
    let others = found.filter(|it| !is_outdone(it.score)).map(|it| (it.score, Some(it)));
    let points: Vec<Point<'_>> = others.chain(own.map(|own| (own, None))).sorted_by_key(|(score, _)| *score).collect();
    let inner = Rect::from_min_max(frame.min + vec2(16.0, 18.0), frame.max - vec2(54.0, 12.0));
    let place = |score: Score| {
        let across = fraction(score.plots, points.iter().map(|(it, _)| it.plots));
        inner.lerp_inside(vec2(across, 1.0 - fraction(score.ticks, points.iter().map(|(it, _)| it.ticks))))
    };
    let is_best =
        |score: &Score| !points.iter().any(|(it, _)| it != score && it.plots <= score.plots && it.ticks <= score.ticks);
    for (a, b) in points.iter().map(|(score, _)| *score).filter(is_best).map(place).tuple_windows() {
        painter.line(vec![a, pos2(b.x, a.y), b], Stroke::new(1.0, cx.theme.line));
    }
    for point in &points {
        show_point(ui, cx, *point, place(point.0));
    }
}

fn show_point(ui: &Ui, cx: &PaneContext<'_>, (score, garden): Point<'_>, at: Pos2) {
    let name =
        tr!(if garden.is_some() { "chart.other" } else { "chart.own" }, plots = score.plots, ticks = score.ticks);
    let response =
        ui.interact(Rect::from_center_size(at, Vec2::splat(22.0)), ui.scope_id().with(&name), Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &name));
    let is_on_show = cx.app.editor().other_garden().map(|it| &it.additions) == garden.map(|it| &it.additions);
    let color = if garden.is_some() { egui::Color32::from_rgb(0x5a, 0xa9, 0xf0) } else { cx.theme.accent };
    ui.painter().circle_filled(at, 5.5, color);
    if is_on_show || response.hovered() || response.has_focus() {
        ui.painter().circle_stroke(at, 8.5, Stroke::new(1.5, color));
    }
    let label =
        tr!(if garden.is_some() { "chart.label" } else { "chart.own-label" }, plots = score.plots, ticks = score.ticks);
    ui.painter().text(at + vec2(9.0, -5.0), Align2::LEFT_BOTTOM, label, theme::regular(12.0), cx.theme.muted);
    if response.on_hover_text(name).on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
        cx.act(Action::ShowGarden(garden.map(|it| OtherGarden::new(GardenSource::TradeOff, &it.additions))));
    }
}
