//! The modal dialogs, which must be answered before work goes on.

mod files;
mod help;
mod lesson;
mod resize;
mod settings;
mod sharing;
mod teaching;

use egui::{Context, Id, Key, Modal, Ui};

use super::{
    PaneContext,
    fields::{self, remembered},
    room,
    widgets::{at_right, primary},
};
use crate::{
    app::{Action, Dialog, DocumentAction, DocumentId, GeneratedCases},
    tr,
};

/// What was typed into the dialog on show. It is forgotten when the dialog closes.
#[derive(Clone, Default)]
struct DialogInput {
    text: Option<String>,
    edges: [i32; 4],
    row: usize,
    is_ticked: bool,
}

pub fn show(ctx: &Context, cx: &PaneContext<'_>) {
    let id = Id::unique("dialog");
    // One dialog may follow another with no frame between them.
    let kind = cx.app.feedback.dialog().map(std::mem::discriminant);
    ctx.data_mut(|data| {
        if std::mem::replace(data.get_temp_mut_or(id, kind), kind) != kind {
            data.remove::<DialogInput>(id);
        }
    });
    let frame = egui::Frame::window(&ctx.global_style());
    if cx.app.picker.is_open() {
        // Not every desktop makes its file dialog modal, so the window shuts itself off meanwhile.
        Modal::new(Id::unique("picker")).frame(frame).show(ctx, |ui| files::picker_is_open(ui, cx));
        return;
    }
    let Some(dialog) = cx.app.feedback.dialog() else { return };
    let modal = Modal::new(id).frame(frame).show(ctx, |ui| {
        let width = match dialog {
            Dialog::HowToPlay | Dialog::Notices => 800.0,
            Dialog::HandOut => 660.0,
            Dialog::Keys | Dialog::Reveal => 560.0,
            _ => 440.0,
        };
        ui.set_width((room(ctx).width() - 60.0).min(width));
        remembered(ui, id, |ui, typed: &mut DialogInput| match dialog {
            Dialog::Unsaved(id, closing) => files::unsaved(ui, cx, *id, closing),
            Dialog::ProgressUnsaved(given_up) => files::progress_unsaved(ui, cx, given_up),
            Dialog::Failure(reason) => {
                ask(ui, tr!("dialog-error"), reason.clone());
                answers(ui, cx, [("dialog-close", None)]);
            }
            Dialog::ReplaceOrders(id, generated, edited) => replace_orders(ui, cx, *id, generated, *edited),
            Dialog::Notices => help::notices(ui, cx),
            Dialog::Error(error) => files::failure(ui, cx, error),
            Dialog::TypePath(purpose) => files::type_path(ui, cx, purpose, typed),
            Dialog::Replace(path, purpose) => files::replace(ui, cx, path, purpose),

            Dialog::Name(naming) => files::name(ui, cx, naming, typed),
            Dialog::HandOut => teaching::hand_out(ui, cx),
            Dialog::HandIn => teaching::hand_in(ui, cx, typed),
            Dialog::Players => teaching::players(ui, cx, typed),
            Dialog::PlayOrEdit(path) => files::play_or_edit(ui, cx, path),
            Dialog::Reveal => files::reveal(ui, cx),
            Dialog::Resize => resize::show(ui, cx, &mut typed.edges),
            Dialog::Settings => settings::show(ui, cx),
            Dialog::CopyCode => sharing::copy_code(ui, cx, &mut typed.is_ticked),
            Dialog::PasteCode => sharing::paste_code(ui, cx, typed),
            Dialog::Palette => help::palette(ui, cx, typed),
            Dialog::Keys => help::keys(ui, cx),
            Dialog::HowToPlay => help::how_to_play(ui, cx, &mut typed.row),
            Dialog::Meet(plots) => help::meet(ui, cx, plots),
            Dialog::Lesson(lesson) => lesson::show(ui, cx, *lesson),
        });
    });
    if modal.should_close() {
        cx.act(Action::CloseDialog);
    }
}

fn replace_orders(ui: &mut Ui, cx: &PaneContext<'_>, id: DocumentId, generated: &GeneratedCases, edited: usize) {
    ask(ui, tr!("dialog-orders"), tr!("dialog-orders.body", count = edited));
    let add = |replaces_edits| {
        Some(Action::Document(id, DocumentAction::AddCases { generated: generated.clone(), replaces_edits }))
    };
    answers(
        ui,
        cx,
        [("dialog-orders.keep", add(false)), ("dialog-orders.replace", add(true)), ("dialog-cancel", None)],
    );
}

/// Shows a dialog's buttons. Enter picks the first, and an answer without an action only closes the dialog.
fn answers<const N: usize>(ui: &mut Ui, cx: &PaneContext<'_>, answers: [(&str, Option<Action>); N]) {
    ui.add_space(10.0);
    let entered = ui.input(|input| input.key_pressed(Key::Enter))
        && (ui.memory(|memory| memory.focused().is_none()) || ui.ctx().text_edit_focused());
    ui.horizontal(|ui| {
        at_right(ui, |ui| {
            for (index, (key, action)) in answers.into_iter().enumerate() {
                let is_given = if index == 0 {
                    primary(ui, &tr!(key)).clicked() || entered
                } else {
                    ui.button(tr!(key)).clicked()
                };
                if is_given {
                    cx.act(Action::CloseDialog);
                    if let Some(action) = action {
                        cx.act(action);
                    }
                }
            }
        });
    });
}

fn ask(ui: &mut Ui, title: String, body: String) {
    ui.heading(title);
    ui.label(body);
}

/// A text field that takes the focus, with its first text selected, as the dialog opens.
fn opening_field(ui: &mut Ui, name: &str, typed: &mut DialogInput, first: impl FnOnce() -> String) -> String {
    let is_new = typed.text.is_none();
    let text = typed.text.get_or_insert_with(first);
    let response = fields::scratch(ui, name, text, f32::INFINITY);
    if is_new || ui.is_sizing_pass() || ui.memory(|memory| memory.focused().is_none()) && !response.lost_focus() {
        response.request_focus();
    }
    if is_new {
        fields::select_all(&response);
    }
    text.clone()
}
