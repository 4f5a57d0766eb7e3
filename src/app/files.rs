//! Sends each file that the user names to where it belongs: a tab, the game, or an export.

use std::path::{Path, PathBuf};

use super::{
    Action, App, Closing, Dialog, DocumentId, Export, LibraryAction, Mode, OpenDocument, Purpose, Screen, Subject,
    TeachingAction, prefs::put_first, workspace::SavedFile,
};
use crate::{
    core::{document::Document, names::slug},
    store::{self, FileSort, LoadedFile},
    text, tr,
};

#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    /// Plays a file or folder or edits it, whichever the user is doing.
    Offer(PathBuf),
    /// Shows the file in a tab.
    Open(PathBuf),
    Opened(PathBuf, Box<LoadedFile>),
    /// The file has turned out to be neither a garden nor a level.
    OpenOther(PathBuf, FileSort),
    /// Shows something that has no file in a tab: a built-in level, or what a share code held.
    OpenCopy(Box<Document>),
    SwitchTo(DocumentId),
    /// Saves a document, and then goes on closing if that is why it is being saved.
    Save(DocumentId, Option<Closing>),
    Saved(DocumentId, SavedFile, Option<Closing>),
    /// Closes a tab or the window, after asking about unsaved work.
    Close(Closing),
    /// Gives up a document's unsaved work, and goes on closing.
    Discard(DocumentId, Closing),
    /// Quits even if progress cannot be written. The user has given up on these documents.
    QuitAnyway(Vec<DocumentId>),
    Ask(Purpose),
    CancelPicker,
    /// The user has picked a path. `confirmed` says that they have agreed to replace whatever is there.
    Chosen {
        purpose: Purpose,
        path: PathBuf,
        confirmed: bool,
    },
}

impl App {
    /// The folder that the user is working in.
    pub fn folder(&self) -> PathBuf {
        let known = self.document().file.path.as_ref().or(self.prefs.recent.first().map(|recent| &recent.0));
        known
            .and_then(|path| path.parent())
            .map_or_else(|| self.jobs.storage().absolute(Path::new(".")), Path::to_owned)
    }

    /// The folder that holds the pack's own folder, so that what is made from a pack does not land in it.
    fn beside_pack(&self) -> PathBuf {
        let library = &self.workspace.library;
        let pack = library.folder().filter(|_| library.manifest().is_some());
        pack.and_then(Path::parent).map_or_else(|| self.folder(), Path::to_owned)
    }

    /// The folder that a dialog starts in, or the file that it offers to write.
    pub fn suggestion(&self, purpose: &Purpose) -> PathBuf {
        let named = |name: &str, ending: &str| {
            let name = Some(slug(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| slug(&tr!("untitled")));
            self.folder().join(format!("{name}.{ending}"))
        };
        match purpose {
            Purpose::SaveAs(id, _) => {
                let open = self.workspace.get(*id).unwrap_or(self.document());
                let document = open.editor().document();
                open.file.path.clone().unwrap_or_else(|| named(&document.name, store::ending(document)))
            }
            Purpose::Export(export @ (Export::Handout | Export::HandIn | Export::Marks)) => {
                let file = named(self.exporter.name(), export.ending());
                self.beside_pack().join(file.file_name().unwrap_or_default())
            }
            Purpose::Export(export) => named(self.exporter.name(), export.ending()),
            Purpose::OpenPack | Purpose::NewPack(_) | Purpose::MarkFiles | Purpose::MarkFolder => {
                self.beside_pack().join("")
            }
            Purpose::Open | Purpose::OpenFolder | Purpose::Import(_) => self.folder().join(""),
        }
    }

    pub(super) fn file_action(&mut self, action: FileAction) {
        match action {
            FileAction::Offer(path) => self.offer(path),
            FileAction::Open(path) => self.workspace.load(path, &self.jobs),
            FileAction::Opened(path, file) => self.open_file(&path, *file),
            FileAction::OpenOther(path, FileSort::Pack) => {
                let folder = self.jobs.storage().absolute(&path).parent().map(Path::to_owned).unwrap_or_default();
                self.act(Action::Library(LibraryAction::Show(folder)));
            }
            FileAction::OpenOther(path, FileSort::HandIn) => {
                self.act(Action::Teaching(TeachingAction::Mark(vec![path])))
            }
            FileAction::OpenOther(path, FileSort::Handout | FileSort::Document | FileSort::Season | FileSort::Plan) => {
                self.game.load(path, None, &self.jobs)
            }
            FileAction::OpenCopy(document) => {
                self.show(Screen::DESIGN);
                self.workspace.add(OpenDocument::without_file(*document));
            }
            FileAction::SwitchTo(id) => self.switch_to(id),
            FileAction::Save(id, then) => self.save(id, then),
            FileAction::Saved(id, saved, then) => {
                put_first(&mut self.prefs.recent, saved.path.clone());
                if let Some(document) = self.workspace.get_mut(id) {
                    document.note_saved(saved, &self.jobs);
                    self.feedback.tell(tr!("notice-saved", file = document.title()));
                }
                if let Some(closing) = then {
                    self.close(closing);
                }
            }
            FileAction::Close(closing) => self.close(closing),
            FileAction::Discard(id, closing) => self.discard(id, closing),
            FileAction::QuitAnyway(given_up) => self.quit(&given_up),
            FileAction::Ask(purpose) => {
                let suggestion = self.suggestion(&purpose);
                self.picker.ask(purpose, &suggestion, &self.jobs);
            }
            FileAction::CancelPicker => self.picker.cancel(),
            FileAction::Chosen { purpose, path, confirmed } => self.use_chosen_path(purpose, path, confirmed),
        }
    }

    fn offer(&mut self, path: PathBuf) {
        let is_folder = self.jobs.storage().is_folder(&path);
        let is_handout = path.to_string_lossy().ends_with(Export::Handout.ending());
        if self.screen == Screen::Marks && is_folder {
            self.act(Action::Teaching(TeachingAction::Mark(vec![path])));
        } else if self.screen == Screen::Welcome && !is_folder && !is_handout {
            self.feedback.ask(Dialog::PlayOrEdit(path));
        } else if self.screen.is_for_player() || is_folder {
            self.game.load(path, None, &self.jobs);
        } else {
            self.workspace.load(path, &self.jobs);
        }
    }

    /// Shows a file in Design, in the tab that has it already or else in a new one.
    pub fn open_file(&mut self, path: &Path, file: LoadedFile) {
        let path = self.jobs.storage().absolute(path);
        self.show(Screen::DESIGN);
        match self.workspace.find_file(&path, self.jobs.storage()) {
            Some(id) => self.workspace.activate(id),
            None => self.workspace.add(OpenDocument::of_file(path.clone(), file, &self.jobs)),
        }
        put_first(&mut self.prefs.recent, path);
    }

    /// Shows a document's tab. Debug stays on show if a document was being debugged.
    pub(super) fn switch_to(&mut self, id: DocumentId) {
        if self.mode() != Mode::Debug || self.screen.subject() != Some(Subject::Document) {
            self.show(Screen::DESIGN);
        }
        self.workspace.activate(id);
    }

    fn save(&mut self, id: DocumentId, then: Option<Closing>) {
        self.finish_saving();
        let Some(document) = self.workspace.get_mut(id) else { return };
        match (document.file.path.clone(), then) {
            (None, then) => self.file_action(FileAction::Ask(Purpose::SaveAs(id, then))),
            (Some(path), then) if document.is_unsaved() => document.save(path, false, then, &self.jobs),
            (Some(_), Some(closing)) => self.close(closing),
            (Some(_), None) => {}
        }
    }

    /// Waits for the saves that are under way, so that neither another save nor closing can overtake them.
    pub(super) fn finish_saving(&mut self) {
        for result in self.workspace.finish_saving() {
            self.act(Action::of_job(result));
        }
    }

    fn use_chosen_path(&mut self, purpose: Purpose, path: PathBuf, confirmed: bool) {
        match purpose {
            Purpose::OpenFolder if self.jobs.storage().is_folder(&path) => self.game.load(path, None, &self.jobs),
            Purpose::Open | Purpose::OpenFolder => self.offer(path),
            Purpose::OpenPack => self.act(Action::Library(LibraryAction::Show(path))),
            Purpose::NewPack(name) => self.act(Action::Library(LibraryAction::CreatePack(name, path))),
            Purpose::MarkFiles | Purpose::MarkFolder => self.act(Action::Teaching(TeachingAction::Mark(vec![path]))),
            Purpose::Import(id) => {
                if let Some(document) = self.workspace.get_mut(id) {
                    document.import(path, &self.jobs);
                }
            }
            Purpose::Export(export) => {
                if let Some((path, confirmed)) = self.path_to_write(&path, export.ending(), confirmed, None) {
                    self.exporter.export(export, path, confirmed, &self.jobs, &mut self.feedback);
                }
            }
            Purpose::SaveAs(id, then) => {
                self.finish_saving();
                let Some(ending) = self.workspace.get(id).map(|open| store::ending(open.editor().document())) else {
                    return;
                };
                if let Some((path, confirmed)) = self.path_to_write(&path, ending, confirmed, Some(id))
                    && let Some(document) = self.workspace.get_mut(id)
                {
                    document.save(path, confirmed, then, &self.jobs);
                }
            }
        }
    }

    /// Gives `path` its ending, and says whether the user's consent to replace it still holds.
    /// A folder is refused, and so is the file of a tab other than `writer`.
    fn path_to_write(
        &mut self,
        path: &Path,
        ending: &str,
        confirmed: bool,
        writer: Option<DocumentId>,
    ) -> Option<(PathBuf, bool)> {
        let storage = self.jobs.storage();
        let is_own_file = writer.is_some() && self.workspace.find_file(path, storage) == writer;
        let named = if is_own_file { Ok(path.to_owned()) } else { store::with_ending(storage, path, ending) };
        match named {
            Err(error) => self.feedback.ask(Dialog::Error(error)),
            Ok(named) if self.workspace.find_file(&named, storage).is_some_and(|owner| Some(owner) != writer) => {
                self.feedback.ask(Dialog::Failure(tr!("file-open-in-tab", file = text::path(&named))));
            }
            Ok(named) => return Some((storage.absolute(&named), confirmed && named == path)),
        }
        None
    }
}
