//! Files and folders that exist only in memory.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, Weak},
};

use crate::platform::{Depth, FileInfo, FileKind, FileList, FileLock, FolderWatch, Storage, locked};

const HOME: &str = "/home";
const DATA: &str = "/data";

/// It starts with an empty home folder, which is also the working folder.
pub struct MemoryStorage(Mutex<FileTree>);

#[derive(Default)]
struct FileTree {
    folders: BTreeSet<PathBuf>,
    /// Each file's bytes, with the number of the write that made them.
    files: BTreeMap<PathBuf, (Vec<u8>, u128)>,
    writes: u128,
    is_full: bool,
    locks: BTreeMap<PathBuf, Weak<()>>,
    watches: Vec<(PathBuf, Weak<FolderWatch>)>,
}

impl FileTree {
    /// Tells the watches of the folder that holds `path`, and of `path` and the folders below it.
    fn count_change(&mut self, path: &Path) {
        self.watches.retain(|(_, watch)| watch.strong_count() > 0);
        let concerned =
            self.watches.iter().filter(|(folder, _)| path.parent() == Some(folder) || folder.starts_with(path));
        for watch in concerned.filter_map(|(_, watch)| watch.upgrade()) {
            watch.count_change();
        }
    }
}

impl Default for MemoryStorage {
    fn default() -> MemoryStorage {
        let folders = Path::new(HOME).ancestors().map(Path::to_owned).collect();
        MemoryStorage(Mutex::new(FileTree { folders, ..FileTree::default() }))
    }
}

impl MemoryStorage {
    /// While it is full, every write fails.
    pub fn set_full(&self, is_full: bool) {
        locked(&self.0).is_full = is_full;
    }

    pub(super) fn watch(&self, folder: &Path) -> Arc<FolderWatch> {
        let watch = Arc::new(FolderWatch::default());
        locked(&self.0).watches.push((self.absolute(folder), Arc::downgrade(&watch)));
        watch
    }
}

impl Storage for MemoryStorage {
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let tree = locked(&self.0);
        let (bytes, _) = tree.files.get(&self.absolute(path)).ok_or(ErrorKind::NotFound)?;
        Ok(bytes[..(bytes.len() as u64).min(most) as usize].to_vec())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = self.absolute(path);
        let mut tree = locked(&self.0);
        if tree.folders.contains(&path) {
            return Err(ErrorKind::IsADirectory.into());
        } else if !path.parent().is_some_and(|folder| tree.folders.contains(folder)) {
            return Err(ErrorKind::NotFound.into());
        } else if tree.is_full {
            return Err(ErrorKind::StorageFull.into());
        }
        tree.writes += 1;
        tree.count_change(&path);
        let file = (bytes.to_vec(), tree.writes);
        tree.files.insert(path, file);
        Ok(())
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        let path = self.absolute(path);
        let tree = locked(&self.0);
        match tree.files.get(&path) {
            Some((bytes, modified)) => {
                Some(FileInfo { kind: FileKind::File, length: bytes.len() as u64, modified: *modified })
            }
            None => tree.folders.contains(&path).then_some(FileInfo { kind: FileKind::Folder, length: 0, modified: 0 }),
        }
    }

    fn files(&self, folder: &Path, depth: Depth) -> FileList {
        let folder = self.absolute(folder);
        let is_listed = |path: &&PathBuf| match depth {
            Depth::ThisFolder => path.parent() == Some(&folder),
            Depth::AllBelow => path.starts_with(&folder),
        };
        let paths: Vec<PathBuf> = locked(&self.0).files.keys().filter(is_listed).cloned().collect();
        Box::new(paths.into_iter().map(Ok))
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        let mut tree = locked(&self.0);
        for folder in self.absolute(path).ancestors() {
            if tree.files.contains_key(folder) {
                return Err(ErrorKind::NotADirectory.into());
            }
            tree.folders.insert(folder.to_owned());
        }
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.info(from).ok_or(ErrorKind::NotFound)?;
        let (from, to) = (self.absolute(from), self.absolute(to));
        let moved =
            |path: PathBuf| path.strip_prefix(&from).map_or(path.clone(), |rest| to.iter().chain(rest).collect());
        let mut tree = locked(&self.0);
        tree.files.remove(&to);
        tree.files = std::mem::take(&mut tree.files).into_iter().map(|(path, file)| (moved(path), file)).collect();
        tree.folders = std::mem::take(&mut tree.folders).into_iter().map(moved).collect();
        tree.count_change(&from);
        tree.count_change(&to);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let path = self.absolute(path);
        let mut tree = locked(&self.0);
        tree.files.remove(&path).ok_or(ErrorKind::NotFound)?;
        tree.count_change(&path);
        Ok(())
    }

    /// With one thread, nobody could let go of a lock while we wait for it, so it never waits.
    fn lock(&self, path: &Path, _: bool) -> io::Result<FileLock> {
        let path = self.absolute(path);
        let mut tree = locked(&self.0);
        if tree.locks.get(&path).is_some_and(|lock| lock.strong_count() > 0) {
            return Err(ErrorKind::WouldBlock.into());
        }
        let lock = Arc::new(());
        tree.locks.insert(path, Arc::downgrade(&lock));
        Ok(Box::new(lock))
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        Path::new(HOME).join(path).components().collect()
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        self.absolute(path)
    }

    fn data_folder(&self) -> &Path {
        Path::new(DATA)
    }

    fn home_folder(&self) -> Option<PathBuf> {
        Some(HOME.into())
    }
}
