//! Play mode: the open level as a player meets it.

mod tray;

use egui::{Align, Align2, CentralPanel, Color32, Frame, Layout, Panel, RichText, ScrollArea, Ui, vec2};

use super::{
    Cx, edit_board, inspector, menus, run_board,
    widgets::{self, at_right, card, pane},
};
use crate::{
    app::{Action, Command, Mode, Play, Tending},
    board::{Canvas, Icon, Sprite, theme},
    core::{cell::Area, level::Level},
    text, tr,
};

pub fn show(ui: &mut Ui, cx: &Cx<'_>) {
    let backdrop = Frame::new().fill(cx.theme.backdrop);
    let Some((play, level)) = cx.app.play.as_ref().and_then(|play| Some((play, play.editor.level()?))) else {
        CentralPanel::no_frame().frame(backdrop).show(ui, |ui| choose(ui, cx));
        return;
    };

    let frame = pane(cx.theme.backdrop).inner_margin(vec2(margin(ui), 14.0));
    Panel::top("goal").frame(frame).show_separator_line(false).show(ui, |ui| header(ui, cx, play, level));
    Panel::bottom("tray")
        .frame(frame)
        .show_separator_line(false)
        .resizable(false)
        .show(ui, |ui| tray::show(ui, cx, play));
    CentralPanel::no_frame().frame(backdrop).show(ui, |ui| {
        let view = ui.max_rect();
        match cx.app.debugger.as_ref().filter(|_| cx.app.shows_run()) {
            Some(debugger) => {
                let canvas = run_board::show(ui, cx, debugger);
                ending(ui, cx, play, level, &canvas);
            }
            None => {
                let canvas = edit_board::show(ui, cx);
                tuner(ui, cx, &canvas, view);
            }
        }
    });
}

/// At the left and the right of all that is not the board.
pub fn margin(ui: &Ui) -> f32 {
    (ui.available_width() - 1100.0).clamp(40.0, 180.0) / 2.0
}

fn choose(ui: &mut Ui, cx: &Cx<'_>) {
    let column = egui::Rect::from_center_size(ui.max_rect().center(), vec2(380.0, ui.available_height() - 80.0));
    ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
        ui.label(RichText::new(tr!("play-choose")).font(theme::strong(26.0)));
        widgets::note(ui, tr!("play-choose.about"));
        ScrollArea::vertical().show(ui, |ui| menus::built_in(ui, cx));
    });
}

fn header(ui: &mut Ui, cx: &Cx<'_>, play: &Play, level: &Level) {
    let size = vec2(ui.available_width(), 78.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let hint =
            play.hints.checked_sub(1).and_then(|asked| level.hints.get(asked.min(level.hints.len().saturating_sub(1))));
        let (says, aside) = match (play.tending(), hint) {
            (Some(Tending::Won(_)), _) => (tr!("hoot-cheer"), None),
            (_, Some(hint)) => {
                (hint.clone(), Some(tr!(if play.hints < level.hints.len() { "hoot-more" } else { "hoot-last" })))
            }
            (_, None) if play.hints > 0 => (tr!("hoot-no-hints"), None),
            (_, None) => (tr!("hoot-hello"), None),
        };
        if widgets::hoot(ui, 62.0, &says, aside).on_hover_text(widgets::tip(ui, cx, Command::Hint)).clicked() {
            cx.act(Action::Command(Command::Hint));
        }
        ui.add_space(14.0);
        let ticks = if let Some(Tending::Won(score)) = play.tending() { Some(score.ticks) } else { None };
        let ticks = ticks.or(cx.app.debugger.as_ref().filter(|_| cx.app.shows_run()).map(|debugger| debugger.tick()));
        figure(ui, cx, tr!("play-ticks"), ticks, level.par.map(|par| par.ticks));
        figure(ui, cx, tr!("play-plots"), Some(play.editor.whole().score()), level.par.map(|par| par.plots));
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.add(egui::Label::new(RichText::new(text::printable(&level.name)).font(theme::strong(27.0))).truncate());
            ui.label(RichText::new(&level.brief).size(15.0).weak());
        });
    });
    if !play.editor.trail.is_empty() {
        ui.horizontal(|ui| {
            widgets::command(ui, cx, Command::Resize, |ui| ui.button(Command::Resize.label()));
            at_right(ui, |ui| edit_board::breadcrumbs(ui, cx));
        });
    }
}

fn figure(ui: &mut Ui, cx: &Cx<'_>, title: String, now: Option<u32>, par: Option<u32>) {
    let (rect, response) = ui.allocate_exact_size(vec2(116.0, 56.0), egui::Sense::hover());
    let now = now.map_or_else(|| "–".to_owned(), |now| now.to_string());
    let figure = par.map_or(now.clone(), |par| tr!("play-par", now = now, par = par));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{title} {figure}")));
    ui.painter().rect_filled(rect, 9, cx.theme.panel);
    ui.painter().text(rect.min + vec2(13.0, 17.0), Align2::LEFT_CENTER, title, theme::regular(12.0), cx.theme.muted);
    ui.painter().text(rect.min + vec2(13.0, 38.0), Align2::LEFT_CENTER, figure, theme::strong(15.0), cx.theme.text);
}

fn floating(ui: &Ui, cx: &Cx<'_>, name: &str, at: egui::Pos2, pivot: Align2, width: f32, add: impl FnOnce(&mut Ui)) {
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

/// The settings of the player's selected plot, beside the board. A vine needs none: a click turns it.
fn tuner(ui: &mut Ui, cx: &Cx<'_>, canvas: &Canvas, view: egui::Rect) {
    const WIDTH: f32 = 236.0;
    let editor = cx.app.editor();
    let has_choices = |area: &Area| {
        editor
            .draft
            .own_plots(*area)
            .any(|(_, plot, _)| plot.has_fields() && plot.role() != crate::core::plot::Role::Path)
    };
    let Some(area) = editor.tools.area().filter(|area| editor.tools.drag.is_none() && has_choices(area)) else {
        return;
    };
    let left = (canvas.area_rect(canvas.size.area()).right() + 24.0).min(view.right() - WIDTH - 40.0);
    let covers_it = left < canvas.area_rect(area).right();
    let at = egui::pos2(if covers_it { view.left() + 10.0 } else { left }, view.top() + 10.0);
    floating(ui, cx, "tuner", at, Align2::LEFT_TOP, WIDTH, |ui| {
        ScrollArea::vertical()
            .max_height(view.height() - 60.0)
            .min_scrolled_height(view.height() - 60.0)
            .show(ui, |ui| inspector::show(ui, cx, Some(area)));
    });
}

fn ending(ui: &mut Ui, cx: &Cx<'_>, play: &Play, level: &Level, canvas: &Canvas) {
    let view = canvas.painter.clip_rect();
    match play.tending() {
        None | Some(Tending::Running { .. }) => {}
        Some(Tending::Failed(cause)) => {
            let cell = cause.sighting().map(|at| at.place.cell());
            cell.inspect(|cell| canvas.outline(Area::of(*cell), theme::FAULT, 0.12));
            // It keeps clear of what it is about.
            let is_low = cell.is_some_and(|cell| canvas.centre(cell).y > view.center().y);
            let (at, pivot) = if is_low {
                (view.center_top(), Align2::CENTER_TOP)
            } else {
                (view.center_bottom(), Align2::CENTER_BOTTOM)
            };
            floating(ui, cx, "failed", at, pivot, 420.0, |ui| {
                ui.label(
                    RichText::new(tr!("play-failed", number = cx.app.case + 1))
                        .font(theme::strong(15.0))
                        .color(cx.theme.danger),
                );
                ui.label(text::cause(&cause, &play.editor.whole().grid));
                ui.horizontal(|ui| {
                    widgets::command(ui, cx, Command::Cancel, |ui| widgets::primary(ui, &tr!("play-again")));
                    if ui.button(tr!("play-debug")).clicked() {
                        cx.act(Action::Command(Command::Show(Mode::Debug)));
                        cx.debug(crate::app::debug::DebugAction::Explain(cause));
                    }
                });
            });
        }
        Some(Tending::Won(score)) => floating(ui, cx, "won", view.center(), Align2::CENTER_CENTER, 300.0, |ui| {
            ui.vertical_centered(|ui| {
                ui.label(RichText::new(tr!("play-won")).font(theme::strong(22.0)));
                let (row, _) = ui.allocate_exact_size(vec2(168.0, 56.0), egui::Sense::hover());
                for star in 0..3 {
                    let rect =
                        egui::Rect::from_min_size(row.min + vec2(58.0 * f32::from(star), 0.0), egui::Vec2::splat(52.0));
                    let tint: Color32 = if star < level.stars(score) { theme::CAUTION } else { cx.theme.hover };
                    crate::board::paint(ui.painter(), Sprite::Icon(Icon::STAR), rect, Default::default(), tint);
                }
                ui.label(text::won(score, Some(level)));
                widgets::command(ui, cx, Command::Cancel, |ui| widgets::primary(ui, &tr!("play-again")));
            });
        }),
    }
}
