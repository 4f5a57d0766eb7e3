//! Lines under the menu bar, for what goes on or needs an answer but does not stop the work.

use egui::{Color32, Panel, ProgressBar, Ui};

use super::{Cx, widgets};
use crate::{
    app::{Action, ExportAction, Mode, PlayAction, Seat, Trouble},
    tr,
};

fn banner(ui: &mut Ui, name: &'static str, fill: Color32, add: impl FnOnce(&mut Ui)) {
    Panel::top(name).frame(widgets::pane(fill)).show(ui, |ui| ui.horizontal_wrapped(add));
}

pub fn show(ui: &mut Ui, cx: &Cx<'_>) {
    if let Some(trouble) = cx.app.reloader.trouble.as_ref().filter(|_| cx.app.seat != Seat::Game) {
        banner(ui, "trouble", cx.theme.danger_card, |ui| file_trouble(ui, cx, trouble));
    }
    if let Some(trouble) = cx.app.keeper.troubles.last().filter(|_| cx.app.mode == Mode::Play) {
        banner(ui, "progress trouble", cx.theme.danger_card, |ui| {
            ui.label(tr!("trouble-progress", error = trouble.to_string()));
            if ui.button(tr!("dialog-close")).clicked() {
                cx.act(Action::Play(PlayAction::DismissTroubles));
            }
        });
    }
    if let Some(share) = cx.app.export_progress() {
        banner(ui, "export", cx.theme.card, |ui| {
            ui.label(tr!("export-drawing"));
            ui.add(ProgressBar::new(share).desired_width(260.0).desired_height(10.0).fill(cx.theme.accent));
            if ui.button(tr!("command-stop")).clicked() {
                cx.act(Action::Export(ExportAction::Stop));
            }
        });
    }
}

fn file_trouble(ui: &mut Ui, cx: &Cx<'_>, trouble: &Trouble) {
    match trouble {
        Trouble::Unusable(error) => {
            let line = error.position.as_ref().map_or(0, |at| at.line);
            ui.label(tr!("trouble-unusable", line = line, cause = &error.cause));
        }
        Trouble::Conflict(_) => {
            ui.label(tr!("trouble-conflict"));
            for (key, keep_mine) in [("trouble-keep", true), ("trouble-load", false)] {
                if ui.button(tr!(key)).clicked() {
                    cx.act(Action::SettleConflict { keep_mine });
                }
            }
        }
    }
}
