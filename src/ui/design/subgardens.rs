//! The file's sub-gardens: enter, rename, open, delete, dig and bring in.

use egui::Ui;

use crate::{
    app::{Action, Command, EditCommand},
    board::Icon,
    core::edit::Edit,
    text, tr,
    ui::{
        PaneContext, fields,
        widgets::{self, at_right, link},
    },
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let editor = cx.app.editor();
    for (index, (name, sub)) in editor.whole().subgardens.iter().enumerate() {
        let (shown, size) = (text::printable(name), sub.grid.size());
        ui.push_id(index, |ui| {
            ui.horizontal(|ui| {
                let mut new = name.clone();
                let field = fields::words(ui, &tr!("subgarden-name"), &mut new, 150.0, 1);
                fields::take_focus(&field, ("sub-garden", index));
                if field.changed() {
                    cx.edit(ui, Edit::RenameGarden(name.clone(), new), "edit-rename-garden");
                }
                ui.weak(tr!("level-size.value", width = size.width(), height = size.height()));
                let mut is_open = sub.open;
                if editor.level().is_some()
                    && ui
                        .checkbox(&mut is_open, tr!("subgarden-open"))
                        .on_hover_text(tr!("subgarden-open.about"))
                        .changed()
                {
                    cx.act(Action::edit(Edit::SetOpen(name.clone(), is_open), "edit-open-garden"));
                }
                if editor.level().is_some() && !editor.document().garden.subgardens.contains_key(name) {
                    ui.weak(tr!("subgarden-dug"));
                }
                at_right(ui, |ui| {
                    if widgets::icon_button(ui, Icon::CLOSE, &tr!("remove-named", name = &shown)).clicked() {
                        cx.act(Action::edit(Edit::DeleteGarden(name.clone()), "edit-delete-garden"));
                    }
                    if ui.button(tr!("inspector-enter", name = &shown)).clicked() {
                        cx.act(Action::GoTo(vec![name.clone()]));
                    }
                });
            });
        });
    }
    if editor.whole().subgardens.is_empty() {
        widgets::note(ui, tr!("subgardens-none"));
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 18.0;
        if link(ui, tr!("subgardens-dig")).clicked() {
            cx.act(Action::Enter(editor.draft.fresh_garden_name(&tr!("subgarden-new"))));
            fields::want_focus(ui.ctx(), ("sub-garden", editor.whole().subgardens.len()));
        }
        for command in [Command::Edit(EditCommand::Burrow), Command::Import] {
            widgets::command(ui, cx, command, |ui| link(ui, command.label()));
        }
    });
}
