//! Under the board: the player's palette, the cases, and Tend.

use egui::{Align, Button, Color32, Layout, RichText, ScrollArea, Ui, vec2};

use crate::{
    app::{Action, Command, Play, Tending, Tool},
    board::theme,
    tr,
    ui::{Cx, debug::transport, design::cases, widgets},
};

const TILE: egui::Vec2 = vec2(78.0, 80.0);
/// More cases than this are picked by number.
const MOST_DOTS: usize = 8;

pub fn show(ui: &mut Ui, cx: &Cx<'_>, play: &Play) {
    goal(ui, cx, play);
    widgets::card(cx.theme.panel).corner_radius(16).inner_margin(12).show(ui, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), TILE.y + 4.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                let key = if matches!(play.tending(), Some(Tending::Running { .. })) {
                    "command-stop"
                } else {
                    "command-tend"
                };
                let tend = Button::new(RichText::new(tr!(key)).font(theme::strong(19.0)).color(cx.theme.on_accent));
                widgets::command(ui, cx, Command::Tend, |ui| {
                    ui.add_sized(vec2(112.0, 56.0), tend.fill(cx.theme.accent).corner_radius(13))
                });
                ui.spacing_mut().interact_size.y = 38.0;
                transport::speed(ui, cx);
                widgets::command(ui, cx, Command::Reset, |ui| ui.button(tr!("play-reset")));
                widgets::command(ui, cx, Command::Undo, |ui| ui.button(Command::Undo.label()));
                let is_weeding = play.editor.tools.tool == Tool::Weeder;
                let weeder = Command::Use(if is_weeding { Tool::Brush } else { Tool::Weeder });
                widgets::command(ui, cx, weeder, |ui| {
                    widgets::toggle(ui, is_weeding, &tr!("command-weeder"), vec2(0.0, 38.0))
                });
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ScrollArea::horizontal().show(ui, |ui| {
                        play.editor
                            .offers
                            .iter()
                            .enumerate()
                            .for_each(|(index, offer)| widgets::offer(ui, cx, index, offer, TILE));
                        ui.add_space(4.0);
                    });
                });
            },
        );
    });
}

/// The case on show as pictures, and a dot for each case.
fn goal(ui: &mut Ui, cx: &Cx<'_>, play: &Play) {
    let all = &play.editor.trial.cases;
    ui.horizontal(|ui| {
        for index in (0..all.len()).filter(|_| (2..=MOST_DOTS).contains(&all.len())) {
            let state = match play.tending() {
                Some(Tending::Won(_)) => Some(true),
                Some(Tending::Failed(_)) if index == cx.app.case => Some(false),
                Some(_) if index < cx.app.case => Some(true),
                _ => None,
            };
            let dot = widgets::blank(ui, vec2(28.0, 26.0), index == cx.app.case, &tr!("case", number = index + 1));
            let (rect, tint) = (
                egui::Rect::from_center_size(dot.rect.center(), egui::Vec2::splat(16.0)),
                state.map_or(cx.theme.muted, |_| Color32::WHITE),
            );
            crate::board::paint(ui.painter(), widgets::state_icon(state), rect, Default::default(), tint);
            if dot.clicked() {
                cx.act(Action::ShowCase(index));
            }
        }
        if all.len() > MOST_DOTS {
            transport::case_picker(ui, cx);
        }
        if let Some(case) = all.get(cx.app.case) {
            ui.weak(tr!("play-case", number = cx.app.case + 1, cases = all.len()));
            cases::pictures(ui, case);
        }
    });
}
