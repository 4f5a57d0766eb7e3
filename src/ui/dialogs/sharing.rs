//! The dialogs that copy and paste share codes.

use egui::Ui;

use super::{DialogInput, answers, ask, opening_field};
use crate::{
    app::{Action, ClipboardAction},
    store::share,
    tr,
    ui::PaneContext,
};

pub fn copy_code(ui: &mut Ui, cx: &PaneContext<'_>, with_solution: &mut bool) {
    ask(ui, tr!("dialog-copy-code"), tr!("dialog-copy-code.body"));
    ui.checkbox(with_solution, tr!("dialog-copy-code.solution"));
    let copy = Action::Clipboard(ClipboardAction::CopyCode { with_solution: *with_solution });
    answers(ui, cx, [("command-copy", Some(copy)), ("dialog-cancel", None)]);
}

pub fn paste_code(ui: &mut Ui, cx: &PaneContext<'_>, typed: &mut DialogInput) {
    ask(ui, tr!("dialog-paste-code"), tr!("dialog-paste-code.body"));
    // A pasted code is opened at once, since it may be far too long for a field.
    let is_code = |event: &mut egui::Event| matches!(event, egui::Event::Paste(text) if share::has_code(text));
    if let Some(egui::Event::Paste(code)) = ui.input_mut(|input| input.events.extract_if(.., is_code).last()) {
        cx.act(Action::CloseDialog);
        cx.act(Action::Clipboard(ClipboardAction::OpenCode(code)));
    }
    let code = opening_field(ui, &tr!("dialog-paste-code.field"), typed, String::new);
    answers(
        ui,
        cx,
        [("dialog-open", Some(Action::Clipboard(ClipboardAction::OpenCode(code)))), ("dialog-cancel", None)],
    );
}
