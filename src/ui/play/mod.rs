//! Play mode: the welcome, the map, and a level as a player meets it.

mod goal;
mod guide;
mod hoot;
mod map;
mod parts;
mod replay;
mod sandbox;
mod stars;
mod tray;
mod tuner;
mod watching;
mod welcome;
mod won;

use egui::{Align, CentralPanel, Color32, Frame, Layout, Margin, Panel, RichText, ScrollArea, Ui, vec2};
pub use map::{pack_name, preview};

use super::{PaneContext, edit_board, room, widgets};
use crate::{
    app::{AttemptState, Command, EditCommand, Mode, Origin, Play, Screen},
    board::{self, Icon, Sprite, theme},
    core::document::Variant,
    text, tr,
};

/// The width of the cards beside the board.
const COLUMN: f32 = 288.0;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let lawn = ui.available_rect_before_wrap();
    if cx.app.screen == Screen::Map {
        return map::show(ui, cx);
    }
    board::paint_lawn(&ui.painter_at(lawn), lawn.min);
    match cx.app.play() {
        Some(play) => level(ui, cx, play),
        None => _ = CentralPanel::no_frame().show(ui, |ui| welcome::show(ui, cx)),
    }
}

fn level(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    let perch = bare(ui, Panel::top("title"), 10, 4).show(ui, |ui| header(ui, cx, play)).inner;
    let tray = bare(ui, Panel::bottom("tray"), 2, 12).show(ui, |ui| tray::show(ui, cx, play)).inner;
    let frame = Frame::new().inner_margin(Margin { left: margin(ui), top: 6, bottom: 10, right: 0 });
    let side = Panel::left("goal").frame(frame).show_separator_line(false).resizable(false);
    side.exact_size(f32::from(margin(ui)) + COLUMN).show(ui, |ui| column(ui, cx, play));
    CentralPanel::no_frame().show(ui, |ui| match play.playback() {
        Some(playback) => watching::show(ui, cx, play, playback),
        None => {
            let canvas = edit_board::show(ui, cx);
            hoot::point(&canvas, play);
            tuner::show(ui, cx, play, &canvas);
            guide::show(ui, cx, play, &canvas, &tray);
        }
    });
    if let Some(perch) = perch {
        hoot::show(ui, cx, play, perch);
    }
}

/// Shows the button that takes a player out of the debugger.
pub fn way_back(ui: &mut Ui, cx: &PaneContext<'_>) {
    let label = tr!("play-back");
    widgets::command(ui, cx, Command::Show(Mode::Play), |ui| parts::button(ui, &label, parts::Look::Primary));
}

/// Returns the margin to the left and the right of everything but the board.
fn margin(ui: &Ui) -> i8 {
    ((room(ui.ctx()).width() - 1200.0).clamp(28.0, 56.0) / 2.0) as i8
}

/// Makes `panel` one through which the lawn shows.
fn bare(ui: &Ui, panel: Panel, top: i8, bottom: i8) -> Panel {
    let frame = Frame::new().inner_margin(Margin { left: margin(ui), right: margin(ui), top, bottom });
    panel.frame(frame).show_separator_line(false).resizable(false)
}

/// Shows the cards beside the board. They never cover it, so the player can always see what they built.
fn column(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    if let (Some(AttemptState::Won(score, at)), Some(level)) = (play.attempt_state(), &play.level) {
        return won::show(ui, cx, play, level, score, at);
    }
    // The lower card has its own id for each state, since a panel starts out as high as it last was.
    let lower = Panel::bottom(ui.scope_id().with(play.attempt_state().as_ref().map(std::mem::discriminant)));
    let frame = Frame::new().inner_margin(Margin { top: 10, ..Margin::ZERO });
    lower.frame(frame).show_separator_line(false).resizable(false).show(ui, |ui| {
        match (play.playback(), &play.level) {
            (Some(playback), _) => replay::show(ui, cx, play, playback),
            (None, Some(level)) => stars::show(ui, cx, play, level),
            (None, None) => {}
        }
    });
    match &play.level {
        Some(level) => goal::show(ui, cx, level),
        None => sandbox::show(ui, cx),
    }
}

/// Shows the level's title and brief, and returns the room left for Hoot.
fn header(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) -> Option<egui::Rect> {
    let row = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        let room = vec2((ui.available_width() * 0.42).clamp(400.0, 600.0), 80.0);
        let perch = play.level.as_ref().map(|_| ui.allocate_space(room).1);
        ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
            let (back, key) = match play.origin {
                Origin::Playtest(_) => (Command::Playtest, "play-end-playtest"),
                _ => (Command::Map, "play-map"),
            };
            parts::command(ui, cx, back, &tr!(key));
            ui.add_space(8.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.spacing_mut().interact_size.y = 30.0;
                ui.horizontal(|ui| title(ui, cx, play));
                let brief = play.text().map_or_else(|| tr!("play-sandbox.about"), |text| text.brief());
                let shown = ScrollArea::vertical().max_height(64.0).min_scrolled_height(64.0);
                shown.show(ui, |ui| ui.label(RichText::new(brief).size(16.0)));
            });
        });
        perch
    });
    if let Some(name) = play.editor().trail.last() {
        ui.horizontal(|ui| {
            parts::command(ui, cx, Command::Edit(EditCommand::LeaveHole), &tr!("play-go-out"));
            if cx.app.is_enabled(Command::Resize) {
                parts::command(ui, cx, Command::Resize, &Command::Resize.label());
            }

            ui.heading(tr!("play-in-burrow", name = text::board_name(name, play.is_built_in())));
        });
    }
    row.inner
}

fn title(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    if matches!(play.origin, Origin::Pack(_, _, Variant::Thorny)) {
        widgets::picture(ui, Sprite::Icon(Icon::THORN), 28.0, Color32::WHITE).on_hover_text(tr!("level-thorny"));
    }
    ui.add(egui::Label::new(RichText::new(play.name()).font(theme::strong(27.0))).truncate());
    if let Some(record) = cx.app.record().filter(|record| record.stars > 0) {
        widgets::stars(ui, ui.cursor().left_center() + vec2(6.0, 0.0), 20.0, record.stars);
    }
}
