//! Hoot's hints, from vague to exact.

use std::sync::Arc;

use egui::{Id, Ui};

use crate::{
    app::Action,
    board::{Icon, Sprite},
    core::edit::{Edit, List},
    tr,
    ui::{
        Cx, fields,
        widgets::{self, icon_button},
    },
};

pub fn show(ui: &mut Ui, cx: &Cx<'_>) {
    let Some(old) = cx.app.design.level() else { return };
    widgets::section(ui, tr!("hints"));
    let mut hints = old.hints.clone();
    fields::remembered(ui, Id::unique("hint on show"), |ui, shown: &mut usize| {
        let length = hints.len();
        for (index, hint) in hints.iter_mut().enumerate() {
            let name = tr!("hints-nth", place = index + 1);

            ui.horizontal(|ui| {
                ui.weak(&name);
                widgets::at_right(ui, |ui| {
                    if icon_button(ui, Icon::CLOSE, &tr!("remove-named", name = &name)).clicked() {
                        cx.act(Action::edit(Edit::MoveItem(List::Hints, index, None), "edit-hints"));
                    }
                    movers(ui, cx, List::Hints, index, length, &name);
                });
            });
            let response = fields::words(ui, &name, hint, f32::INFINITY, 2);
            *shown = if response.has_focus() || response.hovered() { index } else { *shown };
        }
        if widgets::link(ui, tr!("hints-add")).clicked() {
            *shown = hints.len();
            hints.push(String::new());
        }
        let says = hints
            .get(*shown)
            .or(hints.last())
            .filter(|hint| !hint.is_empty())
            .cloned()
            .unwrap_or_else(|| tr!("hints-none"));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
            widgets::picture(ui, Sprite::Icon(Icon::OWL), 48.0, egui::Color32::WHITE);
            ui.add_space(8.0);
            widgets::bubble(ui, &says, None, ui.available_width() - 30.0);
        });
    });
    if hints != old.hints {
        cx.edit(ui, Edit::Rules(Arc::new(crate::core::level::Level { hints, ..old.clone() })), "edit-hints");
    }
}

/// Buttons that move an item of a list down and up.
pub fn movers(ui: &mut Ui, cx: &Cx<'_>, list: List, index: usize, length: usize, name: &str) {
    for (icon, key, to) in [
        (Icon::DOWN, "move-down", Some(index + 1).filter(|to| *to < length)),
        (Icon::UP, "move-up", index.checked_sub(1)),
    ] {
        if ui.add_enabled_ui(to.is_some(), |ui| icon_button(ui, icon, &tr!(key, name = name))).inner.clicked() {
            cx.act(Action::edit(Edit::MoveItem(list, index, to), "edit-reorder"));
        }
    }
}
