//! Under the board: the player's palette, their tools, and Tend.

use egui::{Align, Button, Layout, RichText, ScrollArea, Ui, vec2};

use crate::{
    app::{Action, AttemptState, Command, EditCommand, Export, Play, Tool},
    board::{Icon, theme},
    core::{garden::Garden, side::Side},
    tr,
    ui::{PaneContext, debug::transport, offer, room, widgets},
};

/// The room that Tend and the buttons beside it take, in the wordiest language.
const CONTROLS: f32 = 410.0;
const GAP: f32 = 6.0;
/// The palette is at most this many rows high. The half row shows that it scrolls.
const MOST_ROWS: f32 = 2.5;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    let width = ui.available_width() - CONTROLS;
    let offers = play.editor().offers.len() as f32;
    let is_tight = room(ui.ctx()).height() < 740.0 || offers * 84.0 > width;
    let tile = if is_tight { vec2(62.0, 62.0) } else { vec2(78.0, 80.0) };
    let height = (offers / (width / (tile.x + GAP)).floor().max(1.0)).ceil().clamp(1.0, MOST_ROWS) * (tile.y + GAP);
    widgets::card(cx.theme.panel).corner_radius(16).inner_margin(10).show(ui, |ui| {
        ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::right_to_left(Align::Center), |ui| {
            let key = if matches!(play.attempt_state(), Some(AttemptState::Running { .. })) {
                "command-stop"
            } else {
                "command-tend"
            };
            let tend = Button::new(RichText::new(tr!(key)).font(theme::strong(19.0)).color(cx.theme.on_accent));
            widgets::command(ui, cx, Command::Tend, |ui| {
                ui.add_sized(vec2(112.0, 58.0), tend.fill(cx.theme.accent).corner_radius(13))
            });
            ui.add_space(4.0);
            ui.allocate_ui_with_layout(vec2(0.0, 58.0), Layout::top_down(Align::Max), |ui| {
                ui.horizontal(|ui| pace(ui, cx, play));
                ui.horizontal(|ui| tools(ui, cx, play));
            });
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, |ui| {
                    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
                    ui.add_space(GAP / 2.0);
                    ui.horizontal_wrapped(|ui| {
                        for (index, entry) in play.editor().offers.iter().enumerate() {
                            offer::show(ui, cx, index, entry, tile);
                        }
                    });
                });
            });
        });
    });
}

fn pace(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    transport::speed(ui, cx);
    let is_paused = matches!(play.attempt_state(), Some(AttemptState::Running { is_paused: true, .. }));
    for (icon, command) in
        [(Icon::FORWARD, Command::StepOn), (if is_paused { Icon::PLAY } else { Icon::PAUSE }, Command::Pause)]
    {
        widgets::command(ui, cx, command, |ui| widgets::turned_icon(ui, icon, Side::Right, false, &command.label()));
    }
    ui.menu_button(tr!("play-more"), |ui| more(ui, cx));
}

fn tools(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    widgets::command(ui, cx, Command::Reset, |ui| ui.button(tr!("play-reset")));
    widgets::command(ui, cx, Command::Undo, |ui| ui.button(Command::Undo.label()));
    let is_weeding = play.editor().tools.tool == Tool::Weeder;
    let weeder = Command::Edit(EditCommand::Use(if is_weeding { Tool::Brush } else { Tool::Weeder }));
    widgets::command(ui, cx, weeder, |ui| widgets::toggle(ui, is_weeding, &tr!("command-weeder"), vec2(0.0, 0.0)));
}

/// The player's stored gardens, and ways to keep this one.
fn more(ui: &mut Ui, cx: &PaneContext<'_>) {
    let bring_back = |ui: &mut Ui, label: String, garden: &Garden| {
        if ui.button(label).clicked() {
            cx.act(Action::BringBack(Box::new(garden.clone())));
        }
    };
    if let Some(record) = cx.app.record() {
        let fastest = record.fastest.as_ref().filter(|_| record.fastest != record.fewest);
        for (key, best) in [("play-fewest", record.fewest.as_ref()), ("play-fastest", fastest)] {
            if let Some(best) = best {
                bring_back(ui, tr!(key, plots = best.score.plots, ticks = best.score.ticks), &best.additions);
            }
        }
        ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
            for (index, garden) in record.earlier.iter().enumerate().rev() {
                bring_back(ui, tr!("play-earlier", number = index + 1), garden);
            }
        });
    }
    for command in [Command::Export(Export::Garden), Command::CopyCode, Command::Resize, Command::HowToPlay] {
        if cx.app.is_enabled(command) {
            widgets::command(ui, cx, command, |ui| ui.button(command.label()));
        }
    }
}
