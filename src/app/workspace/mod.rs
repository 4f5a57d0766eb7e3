//! The open documents, one a tab. There is always at least one, and one of them is active.

mod analysis;
mod document;
mod file;
mod library;
mod live;
mod recovery;
mod stops;

use std::path::{Path, PathBuf};

pub use analysis::AnalysisAction;
pub use document::{DocumentAction, DocumentId, GeneratedCases, OpenDocument, blank_garden, blank_level};
pub use file::{DiskTrouble, SavedFile};
pub use library::{FileState, Library, LibraryAction, ListedFile, Naming};

use super::{Action, Feedback, FileAction, Job, JobFailure, Jobs, Prefs, job::poll_all};
use crate::{
    platform::Storage,
    store::{ErrorKind, LoadedFile},
};

pub struct Workspace {
    pub active: OpenDocument,
    /// The other documents, in the order of their tabs.
    others: Vec<OpenDocument>,
    /// How many of the others come before the active one.
    position: usize,
    /// The files beside the active document's.
    pub library: library::Library,
    recovery: recovery::Recovery,
    /// These jobs read or write files, and belong to no one document.
    file_jobs: Vec<Job<Action>>,
}

impl Workspace {
    fn new() -> Workspace {
        Workspace {
            active: OpenDocument::pristine(),
            others: Vec::new(),
            position: 0,
            library: library::Library::default(),
            recovery: recovery::Recovery::default(),
            file_jobs: Vec::new(),
        }
    }

    /// Every document, in the order of the tabs.
    pub fn documents(&self) -> impl Iterator<Item = &OpenDocument> {
        self.others.iter().take(self.position).chain([&self.active]).chain(self.others.iter().skip(self.position))
    }

    /// Every document, in no particular order.
    fn documents_mut(&mut self) -> impl Iterator<Item = &mut OpenDocument> {
        self.others.iter_mut().chain([&mut self.active])
    }

    pub fn get(&self, id: DocumentId) -> Option<&OpenDocument> {
        self.documents().find(|document| document.id == id)
    }

    pub(super) fn get_mut(&mut self, id: DocumentId) -> Option<&mut OpenDocument> {
        self.documents_mut().find(|document| document.id == id)
    }

    /// The document that has this file open, under whatever path.
    pub(super) fn find_file(&self, path: &Path, storage: &dyn Storage) -> Option<DocumentId> {
        let has_file =
            |document: &&OpenDocument| document.file.path.as_ref().is_some_and(|own| storage.is_same_file(own, path));
        self.documents().find(has_file).map(|document| document.id)
    }

    /// The tab after the active one or before it, going round at the ends.
    pub(super) fn neighbour(&self, forwards: bool) -> DocumentId {
        let count = self.others.len() + 1;
        let position = (self.position + if forwards { 1 } else { count - 1 }) % count;
        self.documents().nth(position).unwrap_or(&self.active).id
    }

    pub(super) fn activate(&mut self, id: DocumentId) {
        let Some(index) = self.others.iter().position(|document| document.id == id) else { return };
        let is_before = index < self.position;
        let mut old = std::mem::replace(&mut self.active, self.others.remove(index));
        old.session.come_to_rest();
        self.others.insert(self.position - usize::from(is_before), old);
        self.position = index + usize::from(!is_before);
    }

    /// Adds a tab at the end and makes it the active one. A blank that the user never asked for makes way for it.
    pub(super) fn add(&mut self, document: OpenDocument) {
        let mut old = std::mem::replace(&mut self.active, document);
        if !old.is_pristine() {
            old.session.come_to_rest();
            self.others.insert(self.position, old);
        }
        self.position = self.others.len();
    }

    /// Closes a tab without asking. The tab after it becomes the active one, or else the one before it.
    pub(super) fn remove(&mut self, id: DocumentId) {
        if let Some(index) = self.others.iter().position(|document| document.id == id) {
            self.others.remove(index);
            self.position -= usize::from(index < self.position);
        } else if self.active.id == id && self.others.is_empty() {
            self.active = OpenDocument::pristine();
        } else if self.active.id == id {
            self.position = self.position.min(self.others.len() - 1);
            self.active = self.others.remove(self.position);
        }
    }

    /// Starts to read a file for a tab.
    pub(super) fn load(&mut self, path: PathBuf, jobs: &Jobs) {
        self.file_jobs.push(jobs.run(move |storage| match LoadedFile::load(storage, &path) {
            Ok(file) => Action::File(FileAction::Opened(path, Box::new(file))),
            Err(error) => match *error.kind {
                ErrorKind::OtherSort { found, .. } => Action::File(FileAction::OpenOther(path, found)),
                _ => Action::or_error(Err(error)),
            },
        }));
    }

    pub(super) fn job_results(&mut self, jobs: &Jobs) -> Vec<Result<Action, JobFailure>> {
        let mut results = poll_all(&mut self.file_jobs);
        results.extend(self.documents_mut().flat_map(|document| document.job_results(jobs)));
        results
    }

    pub(super) fn finish_saving(&mut self) -> Vec<Result<Action, JobFailure>> {
        self.documents_mut().filter_map(|document| document.file.finish_saving()).collect()
    }

    pub(super) fn follow_files(&mut self, jobs: &Jobs, feedback: &mut Feedback) {
        for document in self.documents_mut() {
            document.follow_file(jobs, feedback);
        }
    }

    /// Keeps up all that Design shows about the active document.
    pub(super) fn update_design(&mut self, prefs: &Prefs, is_handing_out: bool, jobs: &Jobs) {
        self.active.update_analysis(prefs, jobs);
        self.library.follow(self.active.file.path.as_ref(), jobs);
        // The level that is being edited has the first claim on the solver.
        let may_search = prefs.settings.searches && !self.active.search().is_running();
        self.library.check_next(is_handing_out || may_search, jobs);
    }

    pub(super) fn stop_endless_searches(&self) {
        for document in self.documents() {
            document.analysis.stop_endless_searches();
        }
    }
}
