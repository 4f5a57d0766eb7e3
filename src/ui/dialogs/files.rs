//! Questions about files.

use std::path::{Path, PathBuf};

use egui::{RichText, ScrollArea, Ui};

use super::{Typed, answers, ask, opening_field};
use crate::{
    app::{Action, FileAction, Intent, LibraryAction, Origin, PlayAction, Purpose, stem},
    store, text, tr,
    ui::Cx,
};

pub fn unsaved(ui: &mut Ui, cx: &Cx<'_>, intent: &Intent) {
    ask(ui, tr!("dialog-unsaved", file = cx.app.file_name()), tr!("dialog-unsaved.body"));
    let [save, discard] = [FileAction::Save(Some(intent.clone())), FileAction::Proceed(intent.clone())]
        .map(|action| Some(Action::File(action)));
    answers(ui, cx, [("command-save", save), ("dialog-discard", discard), ("dialog-cancel", None)]);
}

pub fn failure(ui: &mut Ui, cx: &Cx<'_>, error: &store::Error) {
    ask(ui, tr!("dialog-error"), error.to_string());
    if let Some(excerpt) = error.excerpt() {
        ScrollArea::horizontal()
            .show(ui, |ui| ui.add(egui::Label::new(RichText::new(excerpt).monospace().weak()).extend()));
    }
    answers(ui, cx, [("dialog-close", None)]);
}

/// As people type or paste it: in quotes, from `~`, or by name alone.
fn typed_path(typed: &str, folder: &Path) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    path.strip_prefix("~")
        .ok()
        .zip(std::env::home_dir())
        .map_or_else(|| folder.join(path), |(rest, home)| home.join(rest))
}

pub fn type_path(ui: &mut Ui, cx: &Cx<'_>, purpose: &Purpose, typed: &mut Typed) {
    let key = if matches!(purpose, Purpose::SaveAs(_) | Purpose::Export(_)) { "command-save" } else { "dialog-open" };
    ask(ui, tr!(key), tr!("dialog-path.body", folder = text::printable(&cx.app.folder().to_string_lossy())));
    let text =
        opening_field(ui, &tr!("dialog-path"), typed, || cx.app.suggestion(purpose).to_string_lossy().into_owned());
    let chosen =
        FileAction::Chosen { purpose: purpose.clone(), path: typed_path(&text, &cx.app.folder()), confirmed: false };
    answers(ui, cx, [(key, Some(Action::File(chosen))), ("dialog-cancel", None)]);
}

pub fn replace(ui: &mut Ui, cx: &Cx<'_>, path: &Path, purpose: &Purpose) {
    let body = if matches!(purpose, Purpose::SaveAs(_)) { "dialog-replace.body" } else { "dialog-replace.exists" };
    ask(ui, tr!("dialog-replace"), tr!(body, file = text::printable(&path.to_string_lossy())));
    let chosen = FileAction::Chosen { purpose: purpose.clone(), path: path.to_owned(), confirmed: true };
    let elsewhere = FileAction::Ask(purpose.clone());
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

pub fn recover(ui: &mut Ui, cx: &Cx<'_>) {
    let origin = cx.app.backup.left_behind.as_ref().and_then(|left| left.origin.as_ref());
    let file = origin.map_or_else(|| tr!("dialog-recover.new"), |path| text::printable(&path.to_string_lossy()));
    ask(ui, tr!("dialog-recover"), tr!("dialog-recover.body", file = file));
    let [restore, discard] = [true, false].map(|restore| Some(Action::SettleRecovery { restore }));
    answers(ui, cx, [("dialog-recover.yes", restore), ("dialog-recover.no", discard), ("dialog-recover.later", None)]);
}

pub fn rename(ui: &mut Ui, cx: &Cx<'_>, path: &Path, typed: &mut Typed) {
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

pub fn play_or_edit(ui: &mut Ui, cx: &Cx<'_>, path: &Path) {
    ask(ui, tr!("dialog-play-or-edit", file = text::printable(&stem(path))), tr!("dialog-play-or-edit.body"));
    let (play, edit) = (PlayAction::Open(path.to_owned()), FileAction::Want(Intent::Open(path.to_owned())));
    answers(
        ui,
        cx,
        [
            ("command-play", Some(Action::Play(play))),
            ("command-design", Some(Action::File(edit))),
            ("dialog-cancel", None),
        ],
    );
}

pub fn reveal(ui: &mut Ui, cx: &Cx<'_>) {
    let Some(play) = cx.app.play() else { return };
    ask(ui, tr!("dialog-reveal"), tr!("dialog-reveal.body", level = play.name()));
    let own_id = cx.app.design.document().puzzle.as_ref().map(|puzzle| &puzzle.id);
    let (stay, reveal) = (("dialog-reveal.no", None), Some(Action::Play(PlayAction::Reveal)));
    match &play.origin {
        // The designer has this very level open.
        Origin::Shelf(shelf, index, _) if own_id == Some(&shelf.levels[*index].plain.id) => {
            answers(ui, cx, [stay, ("dialog-reveal.yes", Some(Action::LeaveGame))]);
        }
        _ => answers(ui, cx, [stay, ("dialog-reveal.own", Some(Action::LeaveGame)), ("dialog-reveal.yes", reveal)]),
    }
}
