//! Questions that need an answer first.

mod files;
mod help;
mod resize;
mod settings;
mod sharing;

use egui::{Context, Id, Key, Modal, Ui};

use super::{
    Cx,
    fields::{self, remembered},
    widgets::{at_right, primary},
};
use crate::{
    app::{Action, Dialog},
    tr,
};

/// What was typed into the dialog on show. It is forgotten when the dialog closes.
#[derive(Clone, Default)]
struct Typed {
    text: Option<String>,
    edges: [i32; 4],
    row: usize,
    is_ticked: bool,
}

pub fn show(ctx: &Context, cx: &Cx<'_>) {
    let id = Id::unique("dialog");
    // One dialog may follow another with no frame between them.
    let kind = cx.app.dialog.as_ref().map(std::mem::discriminant);
    ctx.data_mut(|data| {
        if std::mem::replace(data.get_temp_mut_or(id, kind), kind) != kind {
            data.remove::<Typed>(id);
        }
    });
    let Some(dialog) = &cx.app.dialog else { return };
    let frame = egui::Frame::window(&ctx.global_style());
    let modal = Modal::new(id).frame(frame).show(ctx, |ui| {
        let width = match dialog {
            Dialog::HowToPlay => 800.0,
            Dialog::Keys | Dialog::Reveal => 560.0,
            _ => 440.0,
        };
        ui.set_width((crate::ui::room(ctx).width() - 60.0).min(width));
        remembered(ui, id, |ui, typed: &mut Typed| match dialog {
            Dialog::Unsaved(intent) => files::unsaved(ui, cx, intent),
            Dialog::Error(error) => files::failure(ui, cx, error),
            Dialog::TypePath(purpose) => files::type_path(ui, cx, purpose, typed),
            Dialog::Replace(path, purpose) => files::replace(ui, cx, path, purpose),
            Dialog::Recover => files::recover(ui, cx),
            Dialog::RenameFile(path) => files::rename(ui, cx, path, typed),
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
        });
    });
    if modal.should_close() {
        cx.act(Action::CloseDialog);
    }
}

/// The first answer is the usual one, which Enter gives too. An answer without an action only closes the dialog.
fn answers<const N: usize>(ui: &mut Ui, cx: &Cx<'_>, answers: [(&str, Option<Action>); N]) {
    ui.add_space(10.0);
    let entered = ui.input(|input| input.key_pressed(Key::Enter))
        && (ui.memory(|memory| memory.focused().is_none()) || ui.ctx().text_edit_focused());
    ui.horizontal(|ui| {
        at_right(ui, |ui| {
            for (index, (key, action)) in answers.into_iter().enumerate() {
                if if index == 0 { primary(ui, &tr!(key)).clicked() || entered } else { ui.button(tr!(key)).clicked() }
                {
                    cx.act(Action::CloseDialog);
                    action.into_iter().for_each(|action| cx.act(action));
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
fn opening_field(ui: &mut Ui, name: &str, typed: &mut Typed, first: impl FnOnce() -> String) -> String {
    let is_new = typed.text.is_none();
    let text = typed.text.get_or_insert_with(first);
    let response = fields::scratch(ui, name, text, f32::INFINITY);
    if is_new || ui.is_sizing_pass() || ui.memory(|memory| memory.focused().is_none()) && !response.lost_focus() {
        response.request_focus();
    }
    if is_new && let Some(mut state) = egui::TextEdit::load_state(ui.ctx(), response.id) {
        let end = egui::text::CCursor::new(text.chars().count());
        state.cursor.set_char_range(Some(egui::text::CCursorRange::two(egui::text::CCursor::new(0), end)));
        state.store(ui.ctx(), response.id);
    }
    text.clone()
}
