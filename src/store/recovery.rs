//! Copies of unsaved work, for after a crash.
//!
//! Each window has a copy `N.ron` and a note `N.from` with the checksum and the path of the file it came from. It holds
//! a lock on the note while it runs, so a copy whose note is not locked has been left behind.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::Error;
use crate::core::document::Document;

#[derive(Debug)]
pub struct Recovery {
    copy: PathBuf,
    note: File,
}

/// Unsaved work of a window that is gone.
#[derive(Debug)]
pub struct LeftBehind {
    pub document: Document,
    pub origin: Option<PathBuf>,
    /// Of the file's text when the work was based on it.
    pub checksum: u32,
    pub recovery: Recovery,
}

impl Recovery {
    pub fn new(data: &Path) -> Result<Recovery, Error> {
        let folder = data.join("recovery");
        let started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let copy = folder.join(format!("{started}-{}.ron", std::process::id()));
        fs::create_dir_all(&folder)
            .and_then(|()| Recovery::claim(copy))
            .map_err(|error| Error::unwritable(&folder, &error))
    }

    fn claim(copy: PathBuf) -> io::Result<Recovery> {
        let note =
            File::options().read(true).write(true).create(true).truncate(false).open(copy.with_extension("from"))?;
        note.try_lock()?;
        Ok(Recovery { copy, note })
    }

    /// The newest copy that no running window owns.
    pub fn left_behind(data: &Path) -> Option<LeftBehind> {
        let copies: Vec<PathBuf> = super::ron_files(&data.join("recovery")).flatten().collect();
        copies.into_iter().rev().find_map(|copy| {
            let (mut recovery, mut note) = (Recovery::claim(copy).ok()?, String::new());
            recovery.note.read_to_string(&mut note).ok()?;
            let (checksum, origin) = note.split_once('\n').unwrap_or_default();
            let checksum = checksum.parse().unwrap_or_default();
            let origin = Some(PathBuf::from(origin)).filter(|_| !origin.is_empty());
            Some(LeftBehind { document: super::load(&recovery.copy).ok()?, origin, checksum, recovery })
        })
    }

    pub fn keep(&self, document: &Document, origin: Option<&Path>, based_on: &str) -> Result<(), Error> {
        let (mut note, origin) = (&self.note, origin.and_then(Path::to_str).unwrap_or_default());
        let origin = format!("{}\n{origin}", super::checksum(based_on));
        let noted = note.set_len(0).and_then(|()| note.rewind()).and_then(|()| note.write_all(origin.as_bytes()));
        noted.map_err(|error| Error::unwritable(&self.copy, &error))?;
        super::save(&self.copy, document).map(drop)
    }

    /// The work is saved, or not wanted.
    pub fn discard(self) {
        // A copy that cannot be removed is only offered once more.
        let _ = fs::remove_file(&self.copy);
        drop(self.note);
        let _ = fs::remove_file(self.copy.with_extension("from"));
    }
}
