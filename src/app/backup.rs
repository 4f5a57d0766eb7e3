//! Keeps a recovery copy of unsaved work, a moment behind the edits.

use std::{path::PathBuf, sync::Arc};

use super::{
    App, Dialog,
    files::Version,
    job::{Job, poll},
};
use crate::{
    core::edit::Revision,
    store::{
        Error,
        recovery::{LeftBehind, Recovery},
    },
    tr,
};

/// Seconds from an edit to its copy.
const DELAY: f64 = 1.5;
const PATIENCE: std::time::Duration = std::time::Duration::from_secs(5);

pub struct Backup {
    data: PathBuf,
    recovery: Option<Arc<Recovery>>,
    /// The editor and the revision that the copy holds.
    copied: Option<(u64, Revision)>,
    pub(super) due: Option<f64>,
    writing: Option<Job<Error>>,
    pub left_behind: Option<LeftBehind>,
}

impl Backup {
    pub(super) fn new(data: PathBuf) -> Backup {
        Backup {
            left_behind: Recovery::left_behind(&data),
            data,
            recovery: None,
            copied: None,
            due: None,
            writing: None,
        }
    }

    pub(super) fn discard(&mut self) {
        // A copy that is being written would come back after it was removed.
        self.writing.take().inspect(|job| job.wait(PATIENCE));
        if let Some(recovery) = self.recovery.take().and_then(Arc::into_inner) {
            recovery.discard();
        }
        (self.copied, self.due) = (None, None);
    }
}

impl App {
    pub(super) fn back_up(&mut self) {
        if let Some(error) = poll(&mut self.backup.writing) {
            self.refuse(tr!("notice-no-backup", error = error.to_string()));
        }
        let state = Some((self.design.id, self.design.history().revision()));
        if self.backup.writing.is_some() || self.is_quitting {
        } else if !self.is_unsaved() {
            self.backup.discard();
        } else if self.backup.copied != state && *self.backup.due.get_or_insert(self.now + DELAY) <= self.now {
            (self.backup.copied, self.backup.due) = (state, None);
            match self.backup.recovery.clone().map_or_else(|| Recovery::new(&self.backup.data).map(Arc::new), Ok) {
                Ok(recovery) => {
                    let (document, origin) = (self.design.document().clone(), self.files.path.clone());
                    let based_on = self.files.on_disk.clone().unwrap_or_default();
                    self.backup.recovery = Some(recovery.clone());
                    self.backup.writing =
                        Some(self.jobs.start(move |_| recovery.keep(&document, origin.as_deref(), &based_on).err()));
                }
                Err(error) => self.refuse(tr!("notice-no-backup", error = error.to_string())),
            }
        } else if self.backup.copied == state {
            self.backup.due = None;
        }
    }

    /// The system may end the program with no chance to ask, as macOS does for Quit in the Dock.
    pub fn back_up_now(&mut self) {
        let wait = |app: &App| _ = app.backup.writing.as_ref().inspect(|job| job.wait(PATIENCE));
        wait(self);
        self.backup.due = Some(self.now);
        self.back_up();
        wait(self);
        self.write_progress_now();
    }

    /// Takes up the work that was left behind, or throws it away.
    pub(super) fn settle_recovery(&mut self, restore: bool) {
        let Some(LeftBehind { document, origin, checksum, recovery }) = self.backup.left_behind.take() else { return };
        if !restore {
            recovery.discard();
            self.backup.left_behind = Recovery::left_behind(&self.backup.data);
            self.dialog = self.backup.left_behind.as_ref().map(|_| Dialog::Recover);
            return;
        }
        // The file as it is now comes first, so that Undo leads back to it.
        match origin.as_ref().and_then(|path| Some((path.clone(), Version::load(path).ok()?))) {
            Some((path, version)) => {
                self.open_version(path, version.clone());
                self.design.reload(document);
                if crate::store::checksum(&version.text) != checksum {
                    (self.files.on_disk, self.reloader.trouble) =
                        (None, Some(super::Trouble::Conflict(Box::new(version))));
                }
            }
            None => {
                self.open(document, origin);
                self.files.saved = None;
            }
        }
        self.backup.discard();
        self.backup.recovery = Some(Arc::new(recovery));
    }
}
