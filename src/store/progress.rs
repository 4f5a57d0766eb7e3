//! Players' progress in storage, with one small file for each record.
//!
//! Every change is made under a lock to the file as it then is, so two running copies never undo each other.

use std::{
    io,
    path::{Path, PathBuf},
};

use indexmap::IndexMap;

use super::{AnyFile, Error, ErrorKind, progress_file};
use crate::{
    core::{
        document::Document,
        names::{fresh_name, slug},
        pack::{HandIn, Handout},
        progress::{PlayerId, ProgressChange, ProgressKey, ProgressRecord, Source},
    },
    platform::{FileLock, Storage},
};

pub struct ProgressStore<'a> {
    storage: &'a dyn Storage,
    folder: PathBuf,
    /// What the player should be told about the files that were read.
    pub troubles: Vec<Error>,
}

/// The folder that holds all progress.
pub fn folder(storage: &dyn Storage) -> PathBuf {
    storage.data_folder().join("progress")
}

/// A name that is legible, safe on every system, and different for each `content`.
pub(super) fn file_name(name: &str, content: &str) -> String {
    format!("{}-{:08x}", slug(name).chars().take(40).collect::<String>(), super::checksum(content))
}

/// Gives a level that came without a file a file of its own, so that it can be played again.
pub fn keep_received_level(storage: &dyn Storage, level: &Document) -> Result<PathBuf, Error> {
    let folder = storage.data_folder().join("received");
    storage.create_folder(&folder).map_err(|error| Error::unwritable(&folder, &error))?;
    let text = super::to_text(level);
    let path = |name: &str| folder.join(format!("{name}.level.ron"));
    // The file of an earlier paste may have been edited since.
    let is_other = |name: &str| {
        storage.is_present(&path(name)) && super::load_text(storage, &path(name)).ok().as_ref() != Some(&text)
    };
    let path = path(&fresh_name(&(file_name(&level.name, &text) + "-code"), "-", is_other));
    super::save(storage, &path, level).map(|_| path)
}

/// Keeps a handout in the place of any earlier one with its id, so that it can be played again without its file.
pub fn keep_handout(storage: &dyn Storage, handout: &Handout) -> Result<PathBuf, Error> {
    let folder = storage.data_folder().join("received");
    storage.create_folder(&folder).map_err(|error| Error::unwritable(&folder, &error))?;
    let path = folder.join(format!("{}.handout.ron", file_name(&handout.id, &handout.id)));
    AnyFile::Handout(handout.clone()).save(storage, &path).map(|()| path)
}

/// A file's or a folder's name for a menu, without the checksum that a received file has in its name.
pub fn name_to_show(path: &Path) -> String {
    let stem = super::stem(path);
    let is_received = path.parent().is_some_and(|folder| folder.ends_with("received"));
    let is_checksum =
        |part: &&str| is_received && part.len() == 8 && part.chars().all(|letter| letter.is_ascii_hexdigit());
    itertools::join(stem.split('-').take_while(|part| !is_checksum(part)), "-")
}

/// The folder that keeps the hand-ins for a pack that came as codes.
pub fn pasted_hand_ins(storage: &dyn Storage, pack_id: &str) -> PathBuf {
    storage.data_folder().join("pasted").join(file_name(pack_id, pack_id))
}

/// Gives a hand-in that came as a code a file in `folder`. The same hand-in always gets the same file.
pub fn keep_hand_in(storage: &dyn Storage, folder: &Path, hand_in: &HandIn) -> Result<(), Error> {
    storage.create_folder(folder).map_err(|error| Error::unwritable(folder, &error))?;
    let text = AnyFile::HandIn(hand_in.clone()).text()?;
    super::write(storage, &folder.join(format!("{}.handin.ron", file_name(&hand_in.player, &text))), text.as_bytes())
}

impl<'a> ProgressStore<'a> {
    pub fn new(storage: &'a dyn Storage) -> ProgressStore<'a> {
        ProgressStore { storage, folder: folder(storage), troubles: Vec::new() }
    }

    /// Returns the path of a record's file. Keys that format 1 had keep its names, so their files are upgraded in
    /// place.
    fn path(&self, ProgressKey { player, source, level }: &ProgressKey) -> PathBuf {
        let old_id = format!("{}{level}", progress_file::OUTSIDE_CAMPAIGN);
        let name = match source {
            Source::BuiltIn => file_name(level, level),
            Source::Unknown => file_name(&old_id, &old_id),
            Source::Pack(pack) => file_name(level, &format!("pack\n{pack}\n{level}")),
            Source::Folder(folder) => {
                file_name(level, &format!("folder\n{}\n{level}", folder.as_os_str().as_encoded_bytes().escape_ascii()))
            }
            Source::Alone(name) => file_name(level, &format!("alone\n{name}\n{level}")),
        };
        self.folder.join(if *player == PlayerId::default() {
            format!("{name}.ron")
        } else {
            format!("{name}.player-{}.ron", player.0)
        })
    }

    fn lock(&self) -> Result<FileLock, Error> {
        let lock =
            self.storage.create_folder(&self.folder).and_then(|()| self.storage.lock(&self.folder.join("lock"), true));
        lock.map_err(|error| Error::unwritable(&self.folder, &error))
    }

    /// Reads every record. Where a sync tool has left several files for one, the best of them all counts.
    pub fn read_all(&mut self) -> IndexMap<ProgressKey, ProgressRecord> {
        let mut records = IndexMap::new();
        if !self.storage.is_folder(&self.folder) {
            return records;
        }
        // Progress that cannot be locked, as on a read-only disk, can still be read.
        let _lock = self.lock();
        let mut copies = Vec::new();
        for file in super::ron_files(self.storage, &self.folder) {
            match file.and_then(|path| Ok((self.read(&path)?, path))) {
                Ok((Some((key, record)), path)) if path == self.path(&key) => {
                    records.insert(key, record);
                }
                Ok((copy, _)) => copies.extend(copy),
                Err(error) => self.troubles.push(error),
            }
        }
        for (key, copy) in copies {
            let merge = ProgressChange::Merge(Box::new(copy));
            records.entry(key.clone()).or_default().apply(&merge);
            if let Err(error) = self.change_locked(&key, &merge) {
                self.troubles.push(error);
            }
        }
        records
    }

    /// Applies `change` to the stored record, and returns the record as it is afterwards.
    pub fn change(&mut self, key: &ProgressKey, change: &ProgressChange) -> Result<ProgressRecord, Error> {
        let _lock = self.lock()?;
        self.change_locked(key, change)
    }

    fn change_locked(&mut self, key: &ProgressKey, change: &ProgressChange) -> Result<ProgressRecord, Error> {
        let path = self.path(key);
        let old = self.read(&path)?.map(|(_, record)| record).unwrap_or_default();
        let mut new = old.clone();
        new.apply(change);
        if new != old {
            super::write(self.storage, &path, progress_file::to_text(key, &new)?.as_bytes())?;
        }
        Ok(new)
    }

    /// Reads the record in one file. A file that is unreadable or from a newer program is an error, and is left alone.
    fn read(&mut self, path: &Path) -> Result<Option<(ProgressKey, ProgressRecord)>, Error> {
        // A record may hold several gardens, so the size limit of a garden's file does not apply.
        let bytes = match self.storage.read(path, u64::MAX) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes.map_err(|error| Error::unreadable(path, &error))?,
        };
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        if super::format_of(&text).is_some_and(|format| format > progress_file::FORMAT) {
            return Err(ErrorKind::NewerProgress.in_file(path));
        }
        let parsed = progress_file::from_text(&text);
        if parsed.is_damaged
            && let Err(error) = self.set_aside(path, &bytes, parsed.record.as_ref())
        {
            self.troubles.push(error);
        }
        Ok(parsed.record)
    }

    /// Keeps the damaged bytes under another name, and leaves only what is whole in the file.
    fn set_aside(
        &mut self,
        path: &Path,
        bytes: &[u8],
        whole: Option<&(ProgressKey, ProgressRecord)>,
    ) -> Result<(), Error> {
        let aside = path
            .with_extension(fresh_name("damaged", "-", |ending| self.storage.is_present(&path.with_extension(ending))));
        super::write(self.storage, &aside, bytes)?;
        self.troubles.push(ErrorKind::DamagedProgress.in_file(&aside));
        match whole {
            Some((key, record)) => super::write(self.storage, path, progress_file::to_text(key, record)?.as_bytes()),
            None => self.storage.remove(path).map_err(|error| Error::unwritable(path, &error)),
        }
    }
}
