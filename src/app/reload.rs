//! Follows the open file as other programs change it.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use super::{
    App,
    files::Version,
    job::{Job, poll},
};
use crate::{
    store::{self, Error, Watcher},
    tr,
};

/// How the file on disk differs from what is open, when that needs the user's eye.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// The last good version stays open.
    Unusable(Error),
    /// It changed while there were unsaved edits.
    Conflict(Box<Version>),
}

#[derive(Default)]
pub struct Reloader {
    watched: Vec<PathBuf>,
    watcher: Option<Watcher>,
    /// Counts the changes in the watched folders.
    changes: Arc<AtomicU64>,
    changes_seen: u64,
    /// Gives `None` if the file is as we know it.
    reading: Option<Job<Result<Option<Version>, Error>>>,
    pub trouble: Option<Trouble>,
}

impl Reloader {
    pub fn changes(&self) -> u64 {
        self.changes.load(Ordering::SeqCst)
    }
}

impl App {
    /// The file was just read or written.
    pub(super) fn watch_files(&mut self) {
        (self.reloader.trouble, self.reloader.reading) = (None, None);
        // A symbolic link changes when its target does.
        let real = self.files.path.as_ref().and_then(|path| path.canonicalize().ok());
        let mut folders: Vec<PathBuf> =
            self.files.path.iter().chain(&real).filter_map(|path| Some(path.parent()?.to_owned())).collect();
        folders.dedup();
        if folders == self.reloader.watched {
            return;
        }
        let (changes, jobs) = (self.reloader.changes.clone(), self.jobs.clone());
        let changed = move || {
            changes.fetch_add(1, Ordering::SeqCst);
            jobs.wake();
        };
        match (!folders.is_empty()).then(|| Watcher::new(&folders, changed)).transpose() {
            Ok(watcher) => (self.reloader.watcher, self.reloader.watched) = (watcher, folders),
            Err(error) => self.refuse(tr!("notice-no-watch", reason = error.to_string())),
        }
    }

    pub(super) fn follow_file(&mut self) {
        // Neither a stroke nor a save may be cut in half.
        if self.design.tools.drag.is_some() || self.files.task.is_some() || self.files.saving.is_some() {
            return;
        }
        match poll(&mut self.reloader.reading) {
            None => {}
            Some(Ok(None)) => self.reloader.trouble = None,
            Some(Ok(Some(version))) if self.has_edits() => {
                self.reloader.trouble = Some(Trouble::Conflict(Box::new(version)))
            }
            Some(Ok(Some(version))) => self.take_version(version),
            Some(Err(error)) => self.reloader.trouble = Some(Trouble::Unusable(error)),
        }
        let changes = self.reloader.changes();
        if let Some(path) =
            self.files.path.clone().filter(|_| changes != self.reloader.changes_seen && self.reloader.reading.is_none())
        {
            let known = self.files.on_disk.clone();
            self.reloader.changes_seen = changes;
            self.reloader.reading = Some(self.jobs.start(move |_| {
                let is_known = store::load_text(&path).is_ok_and(|text| Some(text.as_str()) == known.as_deref());
                Some((!is_known).then(|| Version::load(&path)).transpose())
            }));
        }
    }

    fn take_version(&mut self, version: Version) {
        self.design.reload(version.document);
        (self.files.saved, self.files.on_disk) = (Some(self.design.history().revision()), Some(version.text));
        self.reloader.trouble = None;
        self.tell(tr!("notice-reloaded"));
    }

    /// Either way the other version is one Undo away.
    pub(super) fn settle_conflict(&mut self, keep_mine: bool) {
        if let Some(Trouble::Conflict(version)) = self.reloader.trouble.clone() {
            let mine = self.design.document().clone();
            self.take_version(*version);
            if keep_mine {
                self.design.reload(mine);
                self.notice = None;
            }
        }
    }
}
