//! Questions about files.

use std::path::{Path, PathBuf};

use egui::{RichText, ScrollArea, Ui};

use super::{DialogInput, answers, ask, opening_field};
use crate::{
    app::{Action, Closing, DocumentId, FileAction, LibraryAction, Naming, Origin, PlayAction, Purpose},
    store::{self, stem},
    text, tr,
    ui::PaneContext,
};

pub fn unsaved(ui: &mut Ui, cx: &PaneContext<'_>, id: DocumentId, closing: &Closing) {
    let Some(document) = cx.app.workspace.get(id) else { return cx.act(Action::CloseDialog) };
    ask(ui, tr!("dialog-unsaved", file = document.title()), tr!("dialog-unsaved.body"));
    let save = Some(Action::File(FileAction::Save(id, Some(closing.clone()))));
    let discard = Some(Action::File(FileAction::Discard(id, closing.clone())));
    answers(ui, cx, [("command-save", save), ("dialog-discard", discard), ("dialog-cancel", None)]);
}

pub fn progress_unsaved(ui: &mut Ui, cx: &PaneContext<'_>, given_up: &[DocumentId]) {
    let reason = cx.app.game.progress.troubles.last().map(ToString::to_string).unwrap_or_default();
    ask(ui, tr!("dialog-progress"), tr!("dialog-progress.body", error = reason));
    let again = Some(Action::File(FileAction::Close(Closing::Window { given_up: given_up.to_vec() })));
    let anyway = Some(Action::File(FileAction::QuitAnyway(given_up.to_vec())));
    answers(ui, cx, [("dialog-progress.again", again), ("dialog-progress.quit", anyway), ("dialog-cancel", None)]);
}

pub fn picker_is_open(ui: &mut Ui, cx: &PaneContext<'_>) {
    ui.label(tr!("dialog-picker"));
    if ui.button(tr!("dialog-cancel")).clicked() {
        cx.act(Action::File(FileAction::CancelPicker));
    }
}

pub fn failure(ui: &mut Ui, cx: &PaneContext<'_>, error: &store::Error) {
    ask(ui, tr!("dialog-error"), error.to_string());
    if let Some(excerpt) = text::excerpt(error) {
        ScrollArea::horizontal()
            .show(ui, |ui| ui.add(egui::Label::new(RichText::new(excerpt).monospace().weak()).extend()));
    }
    answers(ui, cx, [("dialog-close", None)]);
}

/// Reads a path as people type or paste it: in quotes, starting with `~`, or relative to `folder`.
fn typed_path(typed: &str, folder: &Path, home: Option<PathBuf>) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    path.strip_prefix("~").ok().zip(home).map_or_else(|| folder.join(path), |(rest, home)| home.join(rest))
}

pub fn type_path(ui: &mut Ui, cx: &PaneContext<'_>, purpose: &Purpose, typed: &mut DialogInput) {
    let key = match purpose {
        Purpose::NewPack(_) => "naming-make-here",
        _ if purpose.writes() => "command-save",
        _ => "dialog-open",
    };
    ask(ui, tr!(key), tr!("dialog-path.body", folder = text::printable(&cx.app.folder().to_string_lossy())));
    let text =
        opening_field(ui, &tr!("dialog-path"), typed, || cx.app.suggestion(purpose).to_string_lossy().into_owned());
    let chosen = FileAction::Chosen {
        purpose: purpose.clone(),
        path: typed_path(&text, &cx.app.folder(), cx.app.jobs.storage().home_folder()),
        confirmed: false,
    };
    answers(ui, cx, [(key, Some(Action::File(chosen))), ("dialog-cancel", None)]);
}

pub fn replace(ui: &mut Ui, cx: &PaneContext<'_>, path: &Path, purpose: &Purpose) {
    let body = if matches!(purpose, Purpose::SaveAs(..)) { "dialog-replace.body" } else { "dialog-replace.exists" };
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

pub fn name(ui: &mut Ui, cx: &PaneContext<'_>, naming: &Naming, typed: &mut DialogInput) {
    let library = &cx.app.workspace.library;
    let chapter = |index: usize| library.manifest().and_then(|it| it.chapters.get(index)).map(|it| it.name.clone());
    let (title, answer, old) = match naming {
        Naming::NewPack => ("naming-new-pack", "naming-choose-folder", None),
        Naming::Pack => ("naming-pack", "dialog-rename.yes", library.manifest().map(|it| it.name.clone())),
        Naming::NewChapter => ("naming-new-chapter", "naming-add", None),
        Naming::Chapter(index) => ("naming-chapter", "dialog-rename.yes", chapter(*index)),
        Naming::NewLevel(_) => ("naming-new-level", "naming-add", Some(tr!("new-level-name"))),
        Naming::Level(path) => {
            ("naming-level", "dialog-rename.yes", library.files().find(|it| it.path == *path).map(|it| it.name.clone()))
        }
        Naming::File(path) => ("dialog-rename", "dialog-rename.yes", Some(stem(path))),
    };
    ui.heading(tr!(title));
    if *naming == Naming::NewPack {
        ui.label(tr!("naming-new-pack.body"));
    }
    let name = opening_field(ui, &tr!("dialog-rename.field"), typed, || old.unwrap_or_default());
    answers(
        ui,
        cx,
        [(answer, Some(Action::Library(LibraryAction::Name(naming.clone(), name)))), ("dialog-cancel", None)],
    );
}

pub fn play_or_edit(ui: &mut Ui, cx: &PaneContext<'_>, path: &Path) {
    ask(ui, tr!("dialog-play-or-edit", file = text::printable(&stem(path))), tr!("dialog-play-or-edit.body"));
    let (play, edit) = (PlayAction::Open(path.to_owned()), FileAction::Open(path.to_owned()));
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

pub fn reveal(ui: &mut Ui, cx: &PaneContext<'_>) {
    let Some(play) = cx.app.play() else { return };
    ask(ui, tr!("dialog-reveal"), tr!("dialog-reveal.body", level = play.name()));
    let own_id = cx.app.document().editor().document().puzzle().map(|puzzle| &puzzle.id);
    let stay = ("dialog-reveal.no", None);
    let reveal = Some(Action::Play(PlayAction::Reveal));
    match &play.origin {
        // The designer has this very level open.
        Origin::Pack(pack, index, _) if own_id == Some(&pack.levels[*index].plain.id) => {
            answers(ui, cx, [stay, ("dialog-reveal.yes", Some(Action::LeaveGame))]);
        }
        _ => answers(ui, cx, [stay, ("dialog-reveal.own", Some(Action::LeaveGame)), ("dialog-reveal.yes", reveal)]),
    }
}
