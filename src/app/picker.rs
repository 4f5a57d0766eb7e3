//! Asks the user for a path, in the system's dialog or else in one of our own.

use std::path::{Path, PathBuf};

use super::{Action, Closing, Dialog, DocumentId, Export, FileAction, Job, JobFailure, Jobs, job::poll};
use crate::{
    platform::{PickRequest, PickTarget, Picked},
    tr,
};

/// What a path is wanted for. A purpose names the document that it belongs to.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open,
    OpenFolder,
    OpenPack,
    /// The folder in which a pack of this name gets a folder of its own.
    NewPack(String),
    MarkFiles,
    MarkFolder,
    Import(DocumentId),
    /// Saves the document, and then goes on closing if that is why it is being saved.
    SaveAs(DocumentId, Option<Closing>),
    Export(Export),
}

/// The system's file dialog. While it is open, the window takes no other input.
#[derive(Default)]
pub struct Picker {
    dialog: Option<Job<Action>>,
}

impl Purpose {
    pub fn writes(&self) -> bool {
        match self {
            Purpose::Open
            | Purpose::OpenFolder
            | Purpose::OpenPack
            | Purpose::NewPack(_)
            | Purpose::MarkFiles
            | Purpose::MarkFolder
            | Purpose::Import(_) => false,
            Purpose::SaveAs(..) | Purpose::Export(_) => true,
        }
    }
}

impl Picker {
    pub fn is_open(&self) -> bool {
        self.dialog.is_some()
    }

    /// Stops waiting for the dialog, and ignores whatever it answers later.
    pub(super) fn cancel(&mut self) {
        self.dialog = None;
    }

    pub(super) fn poll(&mut self) -> Option<Result<Action, JobFailure>> {
        poll(&mut self.dialog)
    }

    /// Opens the dialog. `suggestion` is the folder to start in, or the file to write.
    pub(super) fn ask(&mut self, purpose: Purpose, suggestion: &Path, jobs: &Jobs) {
        if self.is_open() {
            return;
        }
        let new_file = PickTarget::NewFile(suggestion.file_name().unwrap_or_default().to_string_lossy().into_owned());
        let documents = (tr!("picker-filter"), "ron");
        let (target, filter) = match &purpose {
            Purpose::Open | Purpose::Import(_) => (PickTarget::ExistingFile, documents),
            Purpose::MarkFiles => (PickTarget::ExistingFiles, documents),
            Purpose::OpenFolder | Purpose::OpenPack | Purpose::NewPack(_) | Purpose::MarkFolder => {
                (PickTarget::Folder, documents)
            }
            Purpose::SaveAs(..) | Purpose::Export(Export::Garden | Export::Handout | Export::HandIn) => {
                (new_file, documents)
            }
            Purpose::Export(Export::Marks) => (new_file, ("CSV".to_owned(), "csv")),
            Purpose::Export(Export::Picture(format)) => (new_file, (format.ending().to_uppercase(), format.ending())),
        };
        // The folder may have been renamed since it was last used.
        let folder = suggestion
            .ancestors()
            .find(|folder| jobs.storage().is_folder(folder))
            .map(PathBuf::from)
            .unwrap_or_default();
        let answer = jobs.platform().pick(PickRequest { target, folder, filter });
        self.dialog = Some(jobs.start(|_| async move {
            match answer.await {
                Picked::Path(path) => Some(Action::File(FileAction::Chosen { purpose, path, confirmed: true })),
                Picked::Paths(paths) => Some(Action::Teaching(super::TeachingAction::Mark(paths))),
                Picked::NoDialogs => Some(Action::Show(Dialog::TypePath(purpose))),
                Picked::Cancelled => None,
            }
        }));
    }
}
