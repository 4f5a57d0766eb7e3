//! Play mode: the welcome, the map, and a level as a player meets it.

mod ending;
mod goal;
mod hoot;
mod map;
mod tray;
mod welcome;

use egui::{Align, Align2, CentralPanel, Color32, Frame, Layout, Panel, RichText, ScrollArea, Ui, vec2};
pub use map::{pack_name, preview};

use super::{
    PaneContext, edit_board, inspector, room, run_board,
    widgets::{self, at_right, card, pane},
};
use crate::{
    app::{AttemptState, Command, EditCommand, Origin, Play, Screen},
    board::{Icon, Sprite, theme},
    core::{cell::Area, document::Variant, level::Level, plot::Role},
    tr,
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let backdrop = Frame::new().fill(cx.theme.backdrop);
    let Some(play) = cx.app.play() else {
        let page = if cx.app.screen == Screen::Welcome { welcome::show } else { map::show };
        CentralPanel::no_frame().frame(backdrop).show(ui, |ui| page(ui, cx));
        return;
    };
    let margin = margin(ui);
    let is_low = ui.available_height() < 700.0;
    let frame = pane(cx.theme.backdrop).inner_margin(vec2(margin, if is_low { 8.0 } else { 14.0 }));
    let top = Panel::top("title").frame(frame).show_separator_line(false);
    let perch = top.show(ui, |ui| header(ui, cx, play)).inner;
    Panel::bottom("tray")
        .frame(frame)
        .show_separator_line(false)
        .resizable(false)
        .show(ui, |ui| tray::show(ui, cx, play));
    let frame = backdrop.inner_margin(egui::Margin { left: margin as i8, top: 6, bottom: 6, right: 0 });
    let side = Panel::left("goal").frame(frame).show_separator_line(false).resizable(false);
    side.exact_size(margin + goal::WIDTH).show(ui, |ui| {
        tuner(ui, cx, play);
        if let Some(level) = &play.level {
            goal::show(ui, cx, level);
        }
    });
    CentralPanel::no_frame().frame(backdrop).show(ui, |ui| match play.playback() {
        Some(playback) => {
            let canvas = run_board::show(ui, cx, playback, None);
            ending::show(ui, cx, play, &canvas);
        }
        None => {
            let canvas = edit_board::show(ui, cx);
            hoot::point(&canvas, play);
        }
    });
    if let Some(perch) = perch {
        hoot::show(ui, cx, play, perch);
    }
}

/// Returns the margin to the left and the right of everything but the board.
fn margin(ui: &Ui) -> f32 {
    (room(ui.ctx()).width() - 1200.0).clamp(32.0, 110.0) / 2.0
}

/// Shows the level's title and brief, and returns the room left for Hoot.
fn header(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) -> Option<egui::Rect> {
    let row = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        let room = vec2((ui.available_width() * 0.3).clamp(270.0, 380.0), 72.0);
        let perch = play.level.as_ref().map(|_| ui.allocate_space(room).1);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.horizontal(|ui| title(ui, cx, play));
            let brief = play.text().map_or_else(|| tr!("play-sandbox.about"), |text| text.brief());
            let shown = ScrollArea::vertical().max_height(64.0).min_scrolled_height(64.0);
            shown.show(ui, |ui| ui.label(RichText::new(brief).size(15.0).color(cx.theme.text.gamma_multiply(0.85))));
        });
        perch
    });
    if !play.editor().trail.is_empty() {
        ui.horizontal(|ui| {
            widgets::command(ui, cx, Command::Edit(EditCommand::LeaveHole), |ui| {
                ui.button(Command::Edit(EditCommand::LeaveHole).label())
            });
            widgets::command(ui, cx, Command::Resize, |ui| ui.button(Command::Resize.label()));
            at_right(ui, |ui| edit_board::breadcrumbs(ui, cx));
        });
    }
    row.inner
}

fn title(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    let (back, key) = match play.origin {
        Origin::Playtest(_) => (Command::Playtest, "play-end-playtest"),
        _ => (Command::Map, "play-map"),
    };
    widgets::command(ui, cx, back, |ui| ui.add_sized(vec2(0.0, 32.0), egui::Button::new(tr!(key))));
    ui.add_space(6.0);
    if matches!(play.origin, Origin::Pack(_, _, Variant::Thorny)) {
        widgets::picture(ui, Sprite::Icon(Icon::THORN), 28.0, Color32::WHITE).on_hover_text(tr!("level-thorny"));
    }
    ui.add(egui::Label::new(RichText::new(play.name()).font(theme::strong(26.0))).truncate());
    if let Some(record) = cx.app.record().filter(|record| record.stars > 0) {
        widgets::stars(ui, ui.cursor().left_center() + vec2(6.0, 0.0), 17.0, record.stars);
    }
}

/// Shows the player's plots and ticks beside par.
fn figures(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    let ticks = match cx.app.attempt_state() {
        Some(AttemptState::Won(score, _)) => Some(score.ticks),
        Some(_) => cx.app.playback().map(|playback| playback.tick()),
        None => None,
    };
    let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
    figure(
        ui,
        cx,
        width,
        tr!("play-plots"),
        Some(cx.app.editor().whole().score()),
        level.parts.par.map(|par| par.plots),
    );
    figure(ui, cx, width, tr!("play-ticks"), ticks, level.parts.par.map(|par| par.ticks));
}

fn figure(ui: &mut Ui, cx: &PaneContext<'_>, width: f32, title: String, now: Option<u32>, par: Option<u32>) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 56.0), egui::Sense::hover());
    let now = now.map_or_else(|| "–".to_owned(), |now| now.to_string());
    let figure = par.map_or(now.clone(), |par| tr!("play-par", now = now, par = par));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{title} {figure}")));
    response.on_hover_text(tr!("play-par.about"));
    ui.painter().rect_filled(rect, 9, cx.theme.panel);
    ui.painter().text(rect.min + vec2(13.0, 17.0), Align2::LEFT_CENTER, title, theme::regular(12.0), cx.theme.muted);
    ui.painter().text(rect.min + vec2(13.0, 38.0), Align2::LEFT_CENTER, figure, theme::strong(15.0), cx.theme.text);
}

fn floating(
    ui: &Ui,
    cx: &PaneContext<'_>,
    name: &str,
    at: egui::Pos2,
    pivot: Align2,
    width: f32,
    add: impl FnOnce(&mut Ui),
) {
    egui::Area::new(egui::Id::unique(name)).pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| {
        card(cx.theme.panel).stroke((1.0, cx.theme.line)).shadow(ui.visuals().popup_shadow).inner_margin(14).show(
            ui,
            |ui| {
                ui.set_width(width);
                add(ui);
            },
        );
    });
}

/// The settings of the player's selected plot, under the goal. A vine needs none: a click turns it.
fn tuner(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    let has_choices = |area: &Area| {
        play.editor().draft.own_plots(*area).any(|(_, plot, _)| {
            plot.has_settings() && (play.level.is_none() || !matches!(plot.role(), Role::Sink { .. }))
        })
    };
    let area = play.editor().tools.area().filter(|area| play.playback().is_none() && has_choices(area));
    if area.is_none() && play.level.is_some() {
        return;
    }
    let height = ui.available_height() * if play.level.is_some() { 0.62 } else { 0.95 };
    let frame = card(cx.theme.panel)
        .stroke((1.5, cx.theme.accent.gamma_multiply(0.5)))
        .outer_margin(egui::Margin { top: 6, ..Default::default() });
    Panel::bottom("tuner").frame(frame).resizable(false).show_separator_line(false).show(ui, |ui| {
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| inspector::show(ui, cx, &play.editor().draft, area));
    });
}
