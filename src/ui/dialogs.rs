//! Questions that need an answer first, and the banner for a file that has changed on disk.

use std::path::{Path, PathBuf};

use egui::{Context, Id, Key, Modal, Panel, RichText, ScrollArea, Ui};

use super::{
    Cx,
    fields::{self, remembered},
    widgets::{self, at_right, note, primary},
};
use crate::{
    app::{Action, Dialog, FileAction, Intent, LibraryAction, Purpose, Trouble, commands, stem},
    core::{
        edit::{Edit, Reframe},
        side::Side,
    },
    store, text, tr,
};

pub fn trouble(ui: &mut Ui, cx: &Cx<'_>) {
    let Some(trouble) = &cx.app.reloader.trouble else { return };
    Panel::top("trouble").frame(widgets::pane(cx.theme.danger_card)).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| match trouble {
            Trouble::Unusable(error) => {
                _ = ui.label(tr!(
                    "trouble-unusable",
                    line = error.position.as_ref().map_or(0, |at| at.line),
                    cause = &error.cause
                ))
            }
            Trouble::Conflict(_) => {
                ui.label(tr!("trouble-conflict"));
                for (key, keep_mine) in [("trouble-keep", true), ("trouble-load", false)] {
                    if ui.button(tr!(key)).clicked() {
                        cx.act(Action::SettleConflict { keep_mine });
                    }
                }
            }
        });
    });
}

/// What was typed into the dialog on show. It is forgotten when the dialog closes.
#[derive(Clone, Default)]
struct Typed {
    text: Option<String>,
    edges: [i32; 4],
    row: usize,
}

pub fn show(ctx: &Context, cx: &Cx<'_>) {
    let id = Id::unique("dialog");
    let Some(dialog) = &cx.app.dialog else { return ctx.data_mut(|data| data.remove::<Typed>(id)) };
    let frame = egui::Frame::window(&ctx.global_style());
    let modal = Modal::new(id).frame(frame).show(ctx, |ui| {
        ui.set_width(if *dialog == Dialog::Keys { 560.0 } else { 440.0 });
        remembered(ui, id, |ui, typed: &mut Typed| match dialog {
            Dialog::Unsaved(intent) => unsaved(ui, cx, intent),
            Dialog::Error(error) => failure(ui, cx, error),
            Dialog::TypePath(purpose) => type_path(ui, cx, purpose, typed),
            Dialog::Replace(path, then) => replace(ui, cx, path, then.as_ref()),
            Dialog::Recover => recover(ui, cx),
            Dialog::RenameFile(path) => rename(ui, cx, path, typed),
            Dialog::Resize => resize(ui, cx, &mut typed.edges),
            Dialog::Palette => palette(ui, cx, typed),
            Dialog::Keys => keys(ui, cx),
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

fn unsaved(ui: &mut Ui, cx: &Cx<'_>, intent: &Intent) {
    ask(ui, tr!("dialog-unsaved", file = cx.app.file_name()), tr!("dialog-unsaved.body"));
    let [save, discard] = [FileAction::Save(Some(intent.clone())), FileAction::Proceed(intent.clone())]
        .map(|action| Some(Action::File(action)));
    answers(ui, cx, [("command-save", save), ("dialog-discard", discard), ("dialog-cancel", None)]);
}

fn failure(ui: &mut Ui, cx: &Cx<'_>, error: &store::Error) {
    ask(ui, tr!("dialog-error"), error.to_string());
    if let Some(excerpt) = error.excerpt() {
        ScrollArea::horizontal()
            .show(ui, |ui| ui.add(egui::Label::new(RichText::new(excerpt).monospace().weak()).extend()));
    }
    answers(ui, cx, [("dialog-close", None)]);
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

/// As people type or paste it: in quotes, from `~`, or by name alone.
fn typed_path(typed: &str, folder: &Path) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    path.strip_prefix("~")
        .ok()
        .zip(std::env::home_dir())
        .map_or_else(|| folder.join(path), |(rest, home)| home.join(rest))
}

fn type_path(ui: &mut Ui, cx: &Cx<'_>, purpose: &Purpose, typed: &mut Typed) {
    let key = if matches!(purpose, Purpose::SaveAs(_)) { "command-save" } else { "dialog-open" };
    ask(ui, tr!(key), tr!("dialog-path.body", folder = text::printable(&cx.app.folder().to_string_lossy())));
    let text =
        opening_field(ui, &tr!("dialog-path"), typed, || cx.app.suggestion(purpose).to_string_lossy().into_owned());
    let chosen =
        FileAction::Chosen { purpose: purpose.clone(), path: typed_path(&text, &cx.app.folder()), confirmed: false };
    answers(ui, cx, [(key, Some(Action::File(chosen))), ("dialog-cancel", None)]);
}

fn replace(ui: &mut Ui, cx: &Cx<'_>, path: &Path, then: Option<&Intent>) {
    ask(ui, tr!("dialog-replace"), tr!("dialog-replace.body", file = text::printable(&path.to_string_lossy())));
    let chosen = FileAction::Chosen { purpose: Purpose::SaveAs(then.cloned()), path: path.to_owned(), confirmed: true };
    let elsewhere = FileAction::Ask(Purpose::SaveAs(then.cloned()));
    answers(
        ui,
        cx,
        [
            ("command-save-as", Some(Action::File(elsewhere))),
            ("dialog-replace.yes", Some(Action::File(chosen))),
            ("dialog-cancel", None),
        ],
    );
}

fn recover(ui: &mut Ui, cx: &Cx<'_>) {
    let origin = cx.app.backup.left_behind.as_ref().and_then(|left| left.origin.as_ref());
    let file = origin.map_or_else(|| tr!("dialog-recover.new"), |path| text::printable(&path.to_string_lossy()));
    ask(ui, tr!("dialog-recover"), tr!("dialog-recover.body", file = file));
    let [restore, discard] = [true, false].map(|restore| Some(Action::SettleRecovery { restore }));
    answers(ui, cx, [("dialog-recover.yes", restore), ("dialog-recover.no", discard), ("dialog-recover.later", None)]);
}

fn rename(ui: &mut Ui, cx: &Cx<'_>, path: &Path, typed: &mut Typed) {
    ui.heading(tr!("dialog-rename"));
    let name = opening_field(ui, &tr!("dialog-rename.field"), typed, || stem(path));
    answers(
        ui,
        cx,
        [
            ("dialog-rename.yes", Some(Action::Library(LibraryAction::Rename(path.to_owned(), name)))),
            ("dialog-cancel", None),
        ],
    );
}

fn resize(ui: &mut Ui, cx: &Cx<'_>, edges: &mut [i32; 4]) {
    const MOST_NAMED: usize = 5;
    ask(ui, tr!("dialog-resize"), tr!("dialog-resize.body"));
    for side in [Side::Left, Side::Right, Side::Up, Side::Down] {
        let name = tr!("dialog-resize.edge", side = side as u8);
        widgets::row(ui, &name, |ui| fields::number(ui, &name, &mut edges[side as usize], -255..=255));
    }
    let draft = &cx.app.editor().draft;
    let Some(reframe) = Reframe::by_edges(draft.size(), *edges) else {
        ui.colored_label(cx.theme.danger, tr!("dialog-resize.impossible"));
        return answers(ui, cx, [("dialog-cancel", None)]);
    };
    ui.label(tr!("dialog-resize.size", width = reframe.size.width(), height = reframe.size.height()));
    let lost = if edges.iter().any(|edge| *edge < 0) { draft.lost_by(reframe) } else { Vec::new() };
    if !lost.is_empty() {
        let named = lost
            .iter()
            .take(MOST_NAMED)
            .map(|(cell, plot)| tr!("dialog-resize.plot", plot = text::plot_noun(plot), cell = cell.to_string()));
        let more =
            lost.len().checked_sub(MOST_NAMED).filter(|more| *more > 0).map(|more| tr!("list-more", count = more));
        ui.colored_label(cx.theme.warning, tr!("dialog-resize.lost", plots = text::list(named.chain(more))));
    }
    answers(
        ui,
        cx,
        [("dialog-resize.yes", Some(Action::edit(Edit::Reframe(reframe), "edit-resize"))), ("dialog-cancel", None)],
    );
}

fn palette(ui: &mut Ui, cx: &Cx<'_>, typed: &mut Typed) {
    let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
        .map(|key| ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key)));
    let search = opening_field(ui, &tr!("dialog-palette"), typed, String::new).to_lowercase();
    let is_match = |label: &str| search.split_whitespace().all(|word| label.to_lowercase().contains(word));
    let labelled = commands::entries().iter().map(|entry| (entry, cx.app.label(entry.command)));
    let mut found: Vec<_> =
        labelled.filter(|(entry, label)| entry.modes.contains(&cx.app.mode) && is_match(label)).collect();
    found.sort_by_key(|(entry, label)| (!cx.app.is_enabled(entry.command), !label.to_lowercase().starts_with(&search)));
    typed.row = (typed.row + usize::from(down)).saturating_sub(usize::from(up)).min(found.len().saturating_sub(1));
    ScrollArea::vertical().max_height(320.0).min_scrolled_height(320.0).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, (entry, label)) in found.iter().enumerate() {
            let row = ui
                .add_enabled_ui(cx.app.is_enabled(entry.command), |ui| {
                    widgets::list_row(ui, None, label, index == typed.row)
                })
                .inner;
            let keys = entry.shortcuts.first().map(|keys| ui.ctx().format_shortcut(keys)).unwrap_or_default();
            let font = crate::board::theme::regular(12.5);
            ui.painter().text(
                row.rect.right_center() - egui::vec2(14.0, 0.0),
                egui::Align2::RIGHT_CENTER,
                keys,
                font,
                cx.theme.muted,
            );
            if index == typed.row && (up || down) {
                row.scroll_to_me(None);
            }
            if row.clicked() || (enter && index == typed.row) {
                cx.act(Action::CloseDialog);
                cx.act(Action::Command(entry.command));
            }
        }
        if found.is_empty() {
            note(ui, tr!("dialog-palette.none"));
        }
    });
}

fn keys(ui: &mut Ui, cx: &Cx<'_>) {
    ask(ui, tr!("command-keys"), tr!("dialog-keys"));
    ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 280.0).min_scrolled_height(300.0).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for entry in commands::entries().iter().filter(|entry| entry.modes.contains(&cx.app.mode)) {
                let keys = entry.shortcuts.iter().map(|keys| ui.ctx().format_shortcut(keys));
                let keys = itertools::join(keys, ",  ");
                widgets::row(ui, &entry.command.label(), |ui| (ui.add_space(12.0), ui.weak(keys)));
            }
        },
    );
    answers(ui, cx, [("dialog-close", None)]);
}
