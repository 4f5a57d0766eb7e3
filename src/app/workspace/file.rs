//! A document's file: saving to it, and following it as other programs change it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use itertools::Itertools;

use super::OpenDocument;
use crate::{
    app::{
        Action, Closing, Dialog, Feedback, FileAction, Job, JobFailure, Jobs, Purpose,
        job::{poll, poll_or_report},
    },
    core::{document::Document, edit::Revision},
    platform::{FolderWatch, Storage},
    store::{self, Error, LoadedFile},
    tr,
};

/// A save that takes longer than this is taken to hang.
const SAVE_PATIENCE: Duration = Duration::from_secs(10);

/// How the file on disk differs from what is open, when that needs the user's eye.
#[derive(Clone, Debug, PartialEq)]
pub enum DiskTrouble {
    /// The file cannot be used, so its last good version stays open.
    Unusable(Error),
    /// The file changed while there were unsaved edits.
    Conflict(Box<LoadedFile>),
}

/// A state of a document that is now in a file, as this text.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedFile {
    pub path: PathBuf,
    text: Arc<str>,
    revision: Revision,
}

#[derive(Default)]
pub struct DocumentFile {
    pub path: Option<PathBuf>,
    pub trouble: Option<DiskTrouble>,
    /// The revision that is safe: on disk, built in, or still blank.
    saved: Option<Revision>,
    /// The file's text when we last read or wrote it.
    on_disk: Option<Arc<str>>,
    /// The checksum of the text that the edits are based on.
    pub(super) based_on: u32,
    watches: Vec<(PathBuf, Arc<FolderWatch>)>,
    changes_seen: Option<u64>,
    /// This job gives `None` if the file is as we know it.
    reading: Option<Job<Result<Option<LoadedFile>, Error>>>,
    saving: Option<Job<Action>>,
}

impl DocumentFile {
    pub(super) fn none_yet(saved: Revision) -> DocumentFile {
        DocumentFile { saved: Some(saved), ..DocumentFile::default() }
    }

    /// This number grows whenever something in the file's folder may have changed.
    pub fn changes(&self) -> u64 {
        self.watches.iter().map(|(_, watch)| watch.changes()).sum()
    }

    pub(super) fn poll_saving(&mut self) -> Option<Result<Action, JobFailure>> {
        poll(&mut self.saving)
    }

    pub(super) fn finish_saving(&mut self) -> Option<Result<Action, JobFailure>> {
        self.saving.as_ref()?.wait(SAVE_PATIENCE);
        self.poll_saving()
    }

    /// Follows the file at `path` from now on.
    pub(super) fn set_path(&mut self, path: PathBuf, jobs: &Jobs) {
        // A symbolic link changes when its target does.
        let real = jobs.storage().resolve(&path);
        let folders = [&path, &real].into_iter().filter_map(|path| path.parent()).dedup().collect_vec();
        if !folders.iter().copied().eq(self.watches.iter().map(|(folder, _)| folder.as_path())) {
            self.watches =
                folders.into_iter().map(|folder| (folder.to_owned(), jobs.platform().watch(folder))).collect();
        }
        self.path = Some(path);
        self.reading = None;
        // The file may have changed before the watch began, so it is looked at once in any case.
        self.changes_seen = None;
    }

    /// Notes that the file holds `revision`, as `text`.
    fn agree_on(&mut self, text: Arc<str>, revision: Revision) {
        self.based_on = store::checksum(&text);
        self.on_disk = Some(text);
        self.saved = Some(revision);
        self.trouble = None;
    }

    fn start_reading_if_changed(&mut self, jobs: &Jobs) {
        let changes = Some(self.changes());
        if self.reading.is_some() || self.changes_seen == changes {
            return;
        }
        let Some(path) = self.path.clone() else { return };
        let known = self.on_disk.clone();
        self.changes_seen = changes;
        self.reading = Some(jobs.run(move |storage| {
            let text = store::load_text(storage, &path)?;
            if known.as_deref() == Some(&text) { Ok(None) } else { LoadedFile::parse(text, &path).map(Some) }
        }));
    }
}

/// Whether `path` holds something other than the text that we expect there.
fn holds_unseen_text(storage: &dyn Storage, path: &Path, expected: Option<&str>) -> bool {
    storage.has_content(path) && store::load_text(storage, path).ok().is_none_or(|text| Some(text.as_str()) != expected)
}

impl OpenDocument {
    pub(in crate::app) fn of_file(path: PathBuf, file: LoadedFile, jobs: &Jobs) -> OpenDocument {
        let mut document = OpenDocument::without_file(file.document);
        let revision = document.editor().revision();
        document.note_saved(SavedFile { path, text: file.text, revision }, jobs);
        document
    }

    /// Brings back unsaved `work` on the file at `path`. `based_on` is the checksum that the file had at the time.
    pub(super) fn recovered(work: Document, path: Option<PathBuf>, based_on: u32, jobs: &Jobs) -> OpenDocument {
        let file = path.as_ref().and_then(|path| LoadedFile::load(jobs.storage(), path).ok());
        let (Some(path), Some(file)) = (path.clone(), file) else {
            let mut document = OpenDocument::without_file(work);
            document.file.saved = None;
            document.file.based_on = based_on;
            if let Some(path) = path {
                document.id_follows_name = false;
                document.file.set_path(path, jobs);
            }
            return document;
        };
        // The file as it is now comes first, so that Undo leads back to it.
        let mut document = OpenDocument::of_file(path, file.clone(), jobs);
        // The program may have ended between a save and the removal of the copy.
        if *store::to_text(&work) == *file.text {
            return document;
        }
        document.session.editor.replace(work, tr!("edit-recover"));
        if document.file.based_on != based_on {
            document.file.based_on = based_on;
            document.file.on_disk = None;
            document.file.trouble = Some(DiskTrouble::Conflict(Box::new(file)));
        }
        document
    }

    /// Whether closing it now would lose something: edits, or a version that the file no longer holds.
    pub fn is_unsaved(&self) -> bool {
        self.has_edits() || self.file.trouble.is_some()
    }

    fn has_edits(&self) -> bool {
        self.file.saved != Some(self.editor().revision())
    }

    /// Starts to save to `path`. Unless `confirmed`, it asks before replacing a file that is not the one that we read.
    pub(in crate::app) fn save(&mut self, path: PathBuf, confirmed: bool, then: Option<Closing>, jobs: &Jobs) {
        self.session.editor.end_gesture();
        let (id, document, revision) = (self.id, self.editor().document().clone(), self.editor().revision());
        let expected = self.file.on_disk.clone().filter(|_| self.file.path.as_ref() == Some(&path));
        let unedited = self.file.on_disk.clone().filter(|_| !self.has_edits());
        self.file.reading = None;
        self.file.changes_seen = None;
        self.file.saving = Some(jobs.run(move |storage| {
            if !confirmed && holds_unseen_text(storage, &path, expected.as_deref()) {
                return Action::Show(Dialog::Replace(path, Purpose::SaveAs(id, then)));
            }
            let written = match unedited {
                Some(text) => store::write(storage, &path, text.as_bytes()).map(|()| text),
                None => store::save(storage, &path, &document).map(Arc::from),
            };
            Action::or_error(
                written.map(|text| Action::File(FileAction::Saved(id, SavedFile { path, text, revision }, then))),
            )
        }));
    }

    pub(in crate::app) fn note_saved(&mut self, SavedFile { path, text, revision }: SavedFile, jobs: &Jobs) {
        self.file.agree_on(text, revision);
        self.file.set_path(path, jobs);
        self.id_follows_name = self.editor().document().name == tr!("new-level-name");
    }

    pub(super) fn follow_file(&mut self, jobs: &Jobs, feedback: &mut Feedback) {
        if let Some(reason) = self.file.watches.iter().find_map(|(_, watch)| watch.take_failure()) {
            feedback.refuse(tr!("notice-no-watch", reason = reason));
        }
        // Neither a stroke nor a save may be cut in half.
        if self.editor().tools.drag.is_some() || self.file.saving.is_some() {
            return;
        }
        match poll_or_report(&mut self.file.reading) {
            None => {}
            Some(Ok(None)) => self.file.trouble = None,
            Some(Ok(Some(file))) if self.has_edits() => self.file.trouble = Some(DiskTrouble::Conflict(Box::new(file))),
            Some(Ok(Some(file))) => self.reload(file, feedback),
            Some(Err(error)) => self.file.trouble = Some(DiskTrouble::Unusable(error)),
        }
        self.file.start_reading_if_changed(jobs);
    }

    fn reload(&mut self, file: LoadedFile, feedback: &mut Feedback) {
        self.session.editor.replace(file.document, tr!("edit-reload"));
        self.file.agree_on(file.text, self.session.editor.revision());
        feedback.tell(tr!("notice-reloaded", file = self.title()));
    }

    /// Keeps either the edits or the changed file. The other version is then one Undo away.
    pub(super) fn settle_conflict(&mut self, keep_mine: bool, feedback: &mut Feedback) {
        let Some(DiskTrouble::Conflict(file)) = self.file.trouble.clone() else { return };
        let mine = self.editor().document().clone();
        self.reload(*file, feedback);
        if keep_mine {
            self.session.editor.replace(mine, tr!("edit-reload"));
            feedback.notice = None;
        }
    }
}
