//! Lines under the menu bar, for what goes on or needs an answer but does not stop the work.

use egui::{Color32, Panel, ProgressBar, Ui};

use super::{PaneContext, widgets};
use crate::{
    app::{Action, DiskTrouble, DocumentAction, ExportAction, Mode, PlayAction},
    store, text, tr,
};

fn banner(ui: &mut Ui, name: &'static str, fill: Color32, add: impl FnOnce(&mut Ui)) {
    Panel::top(name).frame(widgets::pane(fill)).show(ui, |ui| ui.horizontal_wrapped(add));
}

/// Shows how the active document's file differs from it, if that needs the user's eye.
pub fn of_file(ui: &mut Ui, cx: &PaneContext<'_>) {
    if let Some(trouble) = &cx.app.document().file.trouble {
        banner(ui, "trouble", cx.theme.danger_card, |ui| file_trouble(ui, cx, trouble));
    }
}

/// Shows the banners that are about no one document.
pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let troubles = &cx.app.game.progress.troubles;
    if !troubles.is_empty() && cx.app.mode() == Mode::Play {
        banner(ui, "progress trouble", cx.theme.danger_card, |ui| progress_troubles(ui, cx, troubles));
    }
    if let Some(share) = cx.app.exporter.progress() {
        banner(ui, "export", cx.theme.card, |ui| {
            ui.label(tr!("export-drawing"));
            ui.add(ProgressBar::new(share).desired_width(260.0).desired_height(10.0).fill(cx.theme.accent));
            if ui.button(tr!("command-stop")).clicked() {
                cx.act(Action::Export(ExportAction::Stop));
            }
        });
    }
}

fn progress_troubles(ui: &mut Ui, cx: &PaneContext<'_>, troubles: &[store::Error]) {
    ui.label(tr!("trouble-progress"));
    if ui.button(tr!("dialog-close")).clicked() {
        cx.act(Action::Play(PlayAction::DismissTroubles));
    }
    ui.end_row();
    ui.vertical(|ui| {
        egui::ScrollArea::vertical().max_height(80.0).min_scrolled_height(80.0).show(ui, |ui| {
            for trouble in troubles {
                widgets::note(ui, trouble.to_string());
            }
        });
    });
}

fn file_trouble(ui: &mut Ui, cx: &PaneContext<'_>, trouble: &DiskTrouble) {
    match trouble {
        DiskTrouble::Unusable(error) => {
            let line = error.position.as_ref().map_or(0, |at| at.line);
            ui.label(tr!("trouble-unusable", line = line, cause = text::file_cause(error)));
            if *error.kind == store::ErrorKind::Missing {
                widgets::command(ui, cx, crate::app::Command::Save, |ui| ui.button(tr!("trouble-save")));
            }
        }
        DiskTrouble::Conflict(_) => {
            ui.label(tr!("trouble-conflict"));
            for (key, keep_mine) in [("trouble-keep", true), ("trouble-load", false)] {
                if ui.button(tr!(key)).clicked() {
                    cx.act(Action::Document(cx.app.document().id, DocumentAction::SettleConflict { keep_mine }));
                }
            }
        }
    }
}
