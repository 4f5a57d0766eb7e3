//! Copies cases, palette entries and hints to the level of another tab.

use egui::Ui;

use crate::{
    app::{Action, DocumentAction},
    core::edit::LevelItems,
    tr,
    ui::{PaneContext, popups, widgets},
};

/// A link that lists the other open levels, and adds `items` to the one that is picked.
pub fn link(ui: &mut Ui, cx: &PaneContext<'_>, words: String, items: impl FnOnce() -> LevelItems) {
    popups::popup(&widgets::link(ui, words), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let documents = cx.app.workspace.documents();
        let others: Vec<_> =
            documents.filter(|open| open.id != cx.app.document().id && open.editor().level().is_some()).collect();
        if others.is_empty() {
            widgets::note(ui, tr!("copy-to.none"));
        }
        let rows = others
            .iter()
            .map(|open| (open.id, widgets::list_row(ui, None, &tr!("copy-to.level", name = open.name()), false)));
        if let Some((id, _)) = rows.collect::<Vec<_>>().into_iter().find(|(_, row)| row.clicked()) {
            cx.act(Action::Document(id, DocumentAction::AddItems(items())));
            ui.close();
        }
    });
}
