//! The gardens that the sandbox offers to take apart.

use std::sync::Arc;

use egui::{Id, Rect, ScrollArea, Ui, vec2};

use super::parts::{self, Look};
use crate::{
    app::{Action, PlayAction},
    board::MiniGarden,
    store::campaign::sandbox_gardens,
    text, tr,
    ui::{PaneContext, widgets},
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    parts::card(cx).show(ui, |ui| {
        parts::heading(ui, tr!("sandbox-gardens"));
        widgets::note(ui, tr!("sandbox-gardens.kept"));
        ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
            for document in sandbox_gardens() {
                let name = text::board_name(&document.name, true);
                let (response, face) = parts::blank(ui, vec2(ui.available_width(), 78.0), Look::Plain, &name);
                let make = || Arc::new(MiniGarden::at_rest(&document.garden));
                let id = Id::unique(("sandbox garden", &document.name));
                let thumbnail = ui.data_mut(|data| data.get_temp_mut_or_insert_with(id, make).clone());
                let picture = Rect::from_min_size(face.min, vec2(122.0, face.height())).shrink(5.0);
                thumbnail.paint_small(ui.painter(), picture, 0);
                widgets::clipped_text(ui, face.with_min_x(picture.right() + 8.0), &name, cx.theme.text);
                if response.clicked() {
                    cx.act(Action::Play(PlayAction::Visit(Box::new(document.garden.clone()))));
                }
            }
        });
    });
}
