//! A window's open tabs, with copies of their unsaved work, so that the next start can bring them all back.
//!
//! Window N keeps its list in `window-N.tabs` and each copy in `window-N-M.ron`. It holds the lock on `window-N.lock`
//! while it runs, so files whose lock is free have been left behind.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Error, ErrorKind, StoredPath};
use crate::{
    core::document::Document,
    platform::{Depth, FileLock, Storage},
};

const FORMAT: u32 = 1;
const PREFIX: &str = "window-";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredTab {
    pub path: Option<StoredPath>,
    /// The number of the copy of the tab's work. A tab that shows just what its file holds needs none.
    pub copy: Option<u64>,
    /// The checksum of the text that the file had when the work in the copy was based on it.
    pub based_on: u32,
    pub is_unsaved: bool,
    pub is_active: bool,
}

#[derive(Serialize, Deserialize)]
struct TabsFile {
    format: u32,
    tabs: Vec<StoredTab>,
}

/// The files of one window, which are ours for as long as this value lives.
pub struct SessionFiles {
    folder: PathBuf,
    /// The start of each file's name.
    name: String,
    _lock: FileLock,
}

/// The tabs of windows that are gone, each with the document of its copy.
#[derive(Default)]
pub struct LeftBehind {
    pub tabs: Vec<(StoredTab, Option<Document>)>,
    /// The files that the tabs came from. Discard them once the tabs are safe in another window's files.
    pub files: Vec<SessionFiles>,
    pub troubles: Vec<Error>,
}

fn recovery_folder(storage: &dyn Storage) -> PathBuf {
    storage.data_folder().join("recovery")
}

/// The name of the window that a file belongs to, with the number of the copy if the file is one.
fn owner_of(path: &Path) -> Option<(String, Option<u64>)> {
    let stem = path.file_stem()?.to_str()?;
    match path.extension()?.to_str()? {
        "tabs" | "from" => Some((stem.to_owned(), None)),
        "ron" if stem.starts_with(PREFIX) => {
            stem.rsplit_once('-').and_then(|(name, copy)| Some((name.to_owned(), Some(copy.parse().ok()?))))
        }
        "ron" => Some((stem.to_owned(), None)),
        _ => None,
    }
}

impl SessionFiles {
    /// Takes the first window number that is not in use.
    pub fn create(storage: &dyn Storage) -> Result<SessionFiles, Error> {
        let folder = recovery_folder(storage);
        storage.create_folder(&folder).map_err(|error| Error::unwritable(&folder, &error))?;
        let mut number = 0;
        loop {
            number += 1;
            let name = format!("{PREFIX}{number}");
            match storage.lock(&folder.join(format!("{name}.lock")), false) {
                Ok(lock) => {
                    let files = SessionFiles { folder: folder.clone(), name, _lock: lock };
                    if files.own_files(storage).is_empty() {
                        return Ok(files);
                    }
                }
                Err(error) if error.kind() == std::io::ErrorKind::WouldBlock => {}
                Err(error) => return Err(Error::unwritable(&folder, &error)),
            }
        }
    }

    fn own_files(&self, storage: &dyn Storage) -> Vec<(PathBuf, Option<u64>)> {
        let own = |path: PathBuf| {
            let (_, copy) = owner_of(&path).filter(|(name, _)| *name == self.name)?;
            Some((path, copy))
        };
        storage.files(&self.folder, Depth::ThisFolder).flatten().filter_map(own).collect()
    }

    fn copy_path(&self, copy: u64) -> PathBuf {
        self.folder.join(format!("{}-{copy}.ron", self.name))
    }

    fn path(&self, ending: &str) -> PathBuf {
        self.folder.join(format!("{}.{ending}", self.name))
    }

    /// Writes the copies that have changed and then the list of tabs, and removes the copies that it no longer names.
    pub fn write(&self, storage: &dyn Storage, tabs: &[StoredTab], changed: &[(u64, Document)]) -> Result<(), Error> {
        // One copy that cannot be written must not keep the others from being written.
        let mut failure = None;
        for (copy, document) in changed {
            failure = super::save(storage, &self.copy_path(*copy), document).err().or(failure);
        }
        let text = super::ron_options()
            .to_string_pretty(&TabsFile { format: FORMAT, tabs: tabs.to_vec() }, Default::default());
        super::write(
            storage,
            &self.path("tabs"),
            text.map_err(|error| ErrorKind::Syntax(error.to_string()))?.as_bytes(),
        )?;
        self.remove_copies_except(storage, tabs);
        failure.map_or(Ok(()), Err)
    }

    /// Removes the copies that `tabs` do not name. It works on a full disk too.
    pub fn remove_copies_except(&self, storage: &dyn Storage, tabs: &[StoredTab]) {
        for (path, copy) in self.own_files(storage) {
            if copy.is_some() && !tabs.iter().any(|tab| tab.copy == copy) {
                // A copy that cannot be removed is only brought back once more.
                let _ = storage.remove(&path);
            }
        }
    }

    pub fn discard(self, storage: &dyn Storage) {
        for (path, _) in self.own_files(storage) {
            // A file that cannot be removed is only brought back once more.
            let _ = storage.remove(&path);
        }
    }
}

impl LeftBehind {
    /// Takes over the files of every window that is no longer running.
    pub fn claim(storage: &dyn Storage) -> LeftBehind {
        let folder = recovery_folder(storage);
        let names = storage.files(&folder, Depth::ThisFolder).flatten().filter_map(|path| owner_of(&path));
        let mut left = LeftBehind::default();
        for name in names.map(|(name, _)| name).unique() {
            if name.starts_with(PREFIX) {
                left.claim_window(storage, &folder, name);
            } else {
                left.claim_single_copy(storage, &folder, name);
            }
        }
        left
    }

    fn claim_window(&mut self, storage: &dyn Storage, folder: &Path, name: String) {
        let Ok(lock) = storage.lock(&folder.join(format!("{name}.lock")), false) else { return };
        let files = SessionFiles { folder: folder.to_owned(), name, _lock: lock };
        let text = super::load_text(storage, &files.path("tabs")).unwrap_or_default();
        if super::format_of(&text).is_some_and(|format| format > FORMAT) {
            return;
        }
        let mut tabs = super::ron_options().from_str::<TabsFile>(&text).map(|file| file.tabs).unwrap_or_default();
        // A copy is written before the list that names it, and the list may be damaged.
        let copies: Vec<u64> = files.own_files(storage).into_iter().filter_map(|(_, copy)| copy).collect();
        for copy in &copies {
            if !tabs.iter().any(|tab| tab.copy == Some(*copy)) {
                tabs.push(StoredTab { copy: Some(*copy), is_unsaved: true, ..StoredTab::default() });
            }
        }
        for tab in tabs {
            let copy = tab.copy.filter(|copy| copies.contains(copy));
            let document = copy.and_then(|copy| self.load_copy(storage, &files.copy_path(copy)));
            self.tabs.push((tab, document));
        }
        self.files.push(files);
    }

    /// Reads the format from before there were tabs: one copy `NAME.ron`, and a locked note `NAME.from` that has the
    /// checksum and the path of its file on two lines.
    fn claim_single_copy(&mut self, storage: &dyn Storage, folder: &Path, name: String) {
        let note_path = folder.join(format!("{name}.from"));
        let note = super::load_text(storage, &note_path).unwrap_or_default();
        let Ok(lock) = storage.lock(&note_path, false) else { return };
        let files = SessionFiles { folder: folder.to_owned(), name, _lock: lock };
        if storage.is_present(&files.path("ron")) {
            let (checksum, origin) = note.split_once('\n').unwrap_or_default();
            let path = (!origin.is_empty()).then(|| StoredPath(origin.into()));
            let tab = StoredTab {
                path,
                copy: None,
                based_on: checksum.parse().unwrap_or_default(),
                is_unsaved: true,
                is_active: true,
            };
            let document = self.load_copy(storage, &files.path("ron"));
            self.tabs.push((tab, document));
        }
        self.files.push(files);
    }

    /// A copy that cannot be read is set aside and reported, so that it is not removed with the rest.
    fn load_copy(&mut self, storage: &dyn Storage, path: &Path) -> Option<Document> {
        let loaded = super::load(storage, path).ok();
        if loaded.is_none() {
            let is_taken = |ending: &str| storage.is_present(&path.with_extension(ending));
            let aside = path.with_extension(crate::core::names::fresh_name("damaged", "-", is_taken));
            self.troubles.push(match storage.rename(path, &aside) {
                Ok(()) => ErrorKind::DamagedRecovery.in_file(&aside),
                Err(error) => Error::unwritable(path, &error),
            });
        }
        loaded
    }
}
