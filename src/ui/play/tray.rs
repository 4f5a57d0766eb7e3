//! Under the board: the player's palette, their tools, and Run.

use egui::{Align, Align2, Color32, Layout, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::parts::{self, Look};
use crate::{
    app::{Action, AttemptState, Command, EditCommand, Export, Offer, Play, SPEEDS, Tool},
    board::{self, theme},
    core::garden::Garden,
    tr,
    ui::{PaneContext, debug::transport, offer, room, widgets},
};

const GAP: f32 = 8.0;
/// The palette is at most this many rows high. The half row shows that it scrolls.
const MOST_ROWS: f32 = 2.4;
/// The speed button goes round these indices into [`SPEEDS`]. The keys reach the others.
const USUAL_SPEEDS: [usize; 4] = [2, 3, 4, 1];

/// Where things are in the tray, so that the guiding hand can point at them.
pub struct Places {
    pub offers: Vec<Rect>,
    pub run: Rect,
}

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) -> Places {
    let mut places = Places { offers: Vec::new(), run: Rect::NOTHING };
    // The tools' width depends on the language, so it is taken from the frame before.
    let id = ui.scope_id().with("room for tiles");
    let width: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(ui.available_width() / 2.0);
    let offers = play.editor().offers.len() as f32;
    let is_tight = room(ui.ctx()).height() < 700.0 || offers * (84.0 + GAP) > width;
    let tile = if is_tight { vec2(64.0, 64.0) } else { vec2(84.0, 80.0) };
    let rows = (offers / (width / (tile.x + GAP)).floor().max(1.0)).ceil().clamp(1.0, MOST_ROWS);
    let height = rows * (tile.y + GAP);
    parts::card(cx).inner_margin(vec2(12.0, 6.0)).show(ui, |ui| {
        ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::right_to_left(Align::Center), |ui| {
            let is_running = matches!(play.attempt_state(), Some(AttemptState::Running { .. }));
            let label = tr!(if is_running { "command-stop" } else { "command-run" });
            widgets::command(ui, cx, Command::Run, |ui| {
                let button = parts::sized_button(ui, &label, Look::Primary, vec2(tile.x * 1.7, tile.y.min(68.0)));
                places.run = button.rect;
                button
            });
            ui.add_space(6.0);
            tools(ui, cx, play);
            let room_for_tiles = ui.available_width() - 12.0;
            ui.data_mut(|data| data.insert_temp(id, room_for_tiles));
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, |ui| {
                    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
                    ui.add_space(GAP - 2.0);
                    ui.horizontal_wrapped(|ui| {
                        places.offers =
                            play.editor().offers.iter().map(|entry| show_tile(ui, cx, entry, tile)).collect();
                    });
                });
            });
        });
    });
    places
}

fn show_tile(ui: &mut Ui, cx: &PaneContext<'_>, entry: &Offer, size: Vec2) -> Rect {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    if !ui.is_rect_visible(rect) {
        return rect;
    }
    let face = parts::paint_button(ui, &response, rect, Look::chosen_if(offer::is_in_hand(cx, &entry.plot)));
    let mut painter = ui.painter().clone();
    painter.multiply_opacity(if entry.left == Some(0) { 0.45 } else { 1.0 });
    let picture = Rect::from_center_size(face.center() - vec2(0.0, 8.0), Vec2::splat(size.y * 0.64));
    board::paint_plot(&painter, &entry.plot, picture, &cx.badge_context());
    offer::paint_name(ui, cx, &entry.plot, face, 13.0);
    if let Some(left) = entry.left {
        let badge = Rect::from_center_size(rect.right_top() + vec2(-10.0, 6.0), vec2(28.0, 21.0));
        ui.painter().rect(badge, 11, theme::INK, (1.0, cx.theme.line), egui::StrokeKind::Inside);
        ui.painter().text(badge.center(), Align2::CENTER_CENTER, left, theme::strong(13.0), Color32::WHITE);
    }
    offer::respond(cx, response, &entry.plot);
    rect
}

/// Adds the tools from right to left.
fn tools(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    let speed = cx.app.prefs.speed;
    let shown = transport::speed_label(SPEEDS.get(speed).copied().unwrap_or(1.0));
    let button = parts::sized_button(ui, &shown, Look::Plain, vec2(50.0, parts::FINGER));
    if widgets::named(button, &tr!("debug-speed")).on_hover_text(tr!("debug-speed")).clicked() {
        let next = USUAL_SPEEDS.into_iter().skip_while(|usual| *usual != speed).nth(1);
        cx.act(Action::SetSpeed(next.unwrap_or(USUAL_SPEEDS[0])));
    }
    egui::Popup::menu(&parts::button(ui, &tr!("play-more"), Look::Plain)).show(|ui| more(ui, cx));
    parts::command(ui, cx, Command::Reset, &tr!("play-reset"));
    parts::command(ui, cx, Command::Undo, &tr!("play-undo"));
    let is_weeding = play.editor().tools.tool == Tool::Weeder;
    let weeder = Command::Edit(EditCommand::Use(if is_weeding { Tool::Brush } else { Tool::Weeder }));
    widgets::command(ui, cx, weeder, |ui| parts::button(ui, &tr!("command-weeder"), Look::chosen_if(is_weeding)));
}

/// The player's stored gardens, and ways to keep this one.
fn more(ui: &mut Ui, cx: &PaneContext<'_>) {
    ui.spacing_mut().interact_size.y = parts::FINGER;
    let bring_back = |ui: &mut Ui, label: String, garden: &Garden| {
        if ui.button(label).clicked() {
            cx.act(Action::BringBack(Box::new(garden.clone())));
        }
    };
    if let Some(record) = cx.app.record() {
        let fastest = record.fastest.as_ref().filter(|_| record.fastest != record.fewest);
        for (key, best) in [("play-fewest", record.fewest.as_ref()), ("play-fastest", fastest)] {
            if let Some(best) = best {
                bring_back(ui, tr!(key), &best.additions);
            }
        }
        ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
            for (index, garden) in record.earlier.iter().enumerate().rev() {
                bring_back(ui, tr!("play-earlier", number = index + 1), garden);
            }
        });
    }
    let commands =
        [Command::Redo, Command::Export(Export::Garden), Command::CopyCode, Command::Resize, Command::HowToPlay];
    for command in commands.into_iter().filter(|command| cx.app.is_enabled(*command)) {
        widgets::command(ui, cx, command, |ui| ui.button(command.label()));
    }
}
