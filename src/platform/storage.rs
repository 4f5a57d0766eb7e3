//! Where files are kept: a disk, or something that stands in for one.

use std::{
    any::Any,
    fmt, io,
    path::{Path, PathBuf},
};

/// Holds a lock until it is dropped, or until the program ends.
pub type FileLock = Box<dyn Any + Send + Sync>;

/// Files in order of their paths. An error comes with the path that could not be listed.
pub type FileList = Box<dyn Iterator<Item = Result<PathBuf, (PathBuf, io::Error)>> + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    /// A pipe or a device, which holds nothing that a write could replace.
    Stream,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileInfo {
    pub kind: FileKind,
    pub length: u64,
    /// This number differs after the file has been written.
    pub modified: u128,
}

/// Whether a listing goes into sub-folders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    ThisFolder,
    AllBelow,
}

/// The inner error of a write that left the file damaged. Its old bytes are in `rescue`.
#[derive(Debug)]
pub struct PartlyWritten {
    pub cause: io::Error,
    pub rescue: PathBuf,
}

impl fmt::Display for PartlyWritten {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(f)
    }
}

impl std::error::Error for PartlyWritten {}

pub trait Storage: Send + Sync {
    /// Reads the file, up to its first `most` bytes.
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;

    /// Writes where a shell's `>` would. Whatever happens, the old bytes or the new ones survive whole.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Describes what `path` leads to, or gives `None` if nothing is there.
    fn info(&self, path: &Path) -> Option<FileInfo>;

    /// Lists everything in `folder` that is not a folder itself.
    fn files(&self, folder: &Path, depth: Depth) -> FileList;

    /// Makes the folder and any of its parents that are missing.
    fn create_folder(&self, path: &Path) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Takes the lock on a file, which is made if need be. Without `waits`, a lock that is taken is an error.
    fn lock(&self, path: &Path, waits: bool) -> io::Result<FileLock>;

    /// The path as seen from the root, with its links left as they are.
    fn absolute(&self, path: &Path) -> PathBuf;

    /// The one path that all paths to the same file lead to.
    fn resolve(&self, path: &Path) -> PathBuf;

    /// Where the program keeps what is not a user's file.
    fn data_folder(&self) -> &Path;

    fn home_folder(&self) -> Option<PathBuf>;

    fn is_present(&self, path: &Path) -> bool {
        self.info(path).is_some()
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.info(path).is_some_and(|info| info.kind == FileKind::Folder)
    }

    /// Whether writing to `path` would replace something: a file that is not empty.
    fn has_content(&self, path: &Path) -> bool {
        self.info(path).is_some_and(|info| info.kind == FileKind::File && info.length > 0)
    }

    fn is_same_file(&self, a: &Path, b: &Path) -> bool {
        self.resolve(a) == self.resolve(b)
    }
}
