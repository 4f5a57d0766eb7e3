//! Hoot's hints, from vague to exact.

use egui::{Id, Ui};

use crate::{
    app::Action,
    board::{Icon, Sprite},
    core::{
        edit::{LevelEdit, LevelItems, LevelList},
        level::Level,
    },
    tr,
    ui::{
        PaneContext, fields,
        widgets::{self, icon_button},
    },
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    let hints = &level.parts.hints;
    fields::remembered(ui, Id::unique("hint on show"), |ui, shown: &mut usize| {
        let length = hints.len();
        for (index, hint) in hints.iter().enumerate() {
            let name = tr!("hints-nth", place = index + 1);

            ui.horizontal(|ui| {
                ui.weak(&name);
                widgets::at_right(ui, |ui| {
                    if icon_button(ui, Icon::CLOSE, &tr!("remove-named", name = &name)).clicked() {
                        cx.act(Action::edit_level(LevelEdit::MoveItem(LevelList::Hints, index, None), "edit-hints"));
                    }
                    movers(ui, cx, LevelList::Hints, index, length, &name);
                    super::copying::link(ui, cx, tr!("copy-to"), || LevelItems::Hints(vec![hint.clone()]));
                });
            });
            let mut typed = hint.clone();
            let response = fields::words(ui, &name, &mut typed, f32::INFINITY, 2);
            fields::take_focus(&response, ("hint", index));
            if response.changed() {
                cx.edit_level(ui, LevelEdit::SetHint(index, typed), "edit-hints");
            }
            if response.has_focus() || response.hovered() {
                *shown = index;
            }
        }
        if widgets::link(ui, tr!("hints-add")).clicked() {
            cx.act(Action::edit_level(LevelEdit::AddHint, "edit-hints"));
            fields::want_focus(ui.ctx(), ("hint", length));
        }
        if length > 1 {
            super::copying::link(ui, cx, tr!("copy-to.hints"), || LevelItems::Hints(hints.clone()));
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
}

/// Shows the buttons that move an item of a list down and up.
pub fn movers(ui: &mut Ui, cx: &PaneContext<'_>, list: LevelList, index: usize, length: usize, name: &str) {
    for (icon, key, to) in [
        (Icon::DOWN, "move-down", Some(index + 1).filter(|to| *to < length)),
        (Icon::UP, "move-up", index.checked_sub(1)),
    ] {
        if ui.add_enabled_ui(to.is_some(), |ui| icon_button(ui, icon, &tr!(key, name = name))).inner.clicked() {
            cx.act(Action::edit_level(LevelEdit::MoveItem(list, index, to), "edit-reorder"));
        }
    }
}
