//! The files beside the open one, recent files, and the built-in levels.

use egui::Ui;

use crate::{
    app::{Action, Dialog, FileAction, LibraryAction},
    store, text, tr,
    ui::{PaneContext, menus, widgets},
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    widgets::section(ui, tr!("levels"));
    ui.spacing_mut().item_spacing.y = 2.0;
    let namesakes: Vec<_> =
        itertools::Itertools::duplicates(cx.app.workspace.library.files().iter().map(|file| &file.name)).collect();
    for file in cx.app.workspace.library.files() {
        let is_open = cx.app.document().file.path.as_ref() == Some(&file.path);
        // Levels that share a name are listed by their file names.
        let name = if namesakes.contains(&&file.name) { store::stem(&file.path) } else { file.name.clone() };
        let row = widgets::list_row(ui, Some(widgets::state_icon(file.is_won)), &text::printable(&name), is_open);
        row.context_menu(|ui| file_buttons(ui, cx, &file.path));
        let row = row.on_hover_ui(|ui| {
            ui.weak(file.path.file_name().unwrap_or_default().to_string_lossy());
            ui.label(&file.detail);
        });
        if row.clicked() && !is_open {
            cx.act(Action::File(FileAction::Open(file.path.clone())));
        }
    }
    match &cx.app.document().file.path {
        None => _ = widgets::note(ui, tr!("levels-none")),
        Some(path) => {
            ui.horizontal_wrapped(|ui| {
                if ui.button(tr!("levels-new")).clicked() {
                    cx.act(Action::Library(LibraryAction::New));
                }
                file_buttons(ui, cx, path);
            });
        }
    }
    if !cx.app.prefs.recent.is_empty() {
        ui.collapsing(tr!("levels-recent"), |ui| menus::recent(ui, cx));
    }
    ui.collapsing(tr!("levels-built-in"), |ui| menus::built_in(ui, cx));
}

fn file_buttons(ui: &mut Ui, cx: &PaneContext<'_>, path: &std::path::Path) {
    if ui.button(tr!("levels-duplicate")).clicked() {
        cx.act(Action::Library(LibraryAction::Duplicate(path.to_owned())));
    }
    if ui.button(tr!("levels-rename")).clicked() {
        cx.act(Action::Show(Dialog::RenameFile(path.to_owned())));
    }
}
