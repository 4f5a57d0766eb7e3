//! Storage on the machine's file system.

use std::{
    env,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use crate::platform::{Depth, FileInfo, FileKind, FileList, FileLock, Storage};

#[derive(Clone, Debug)]
pub struct Disk {
    data: PathBuf,
}

/// The data folder is the system's usual one, unless `SPROUT_GARDEN_DATA` moves it.
impl Default for Disk {
    fn default() -> Disk {
        let usual = || directories::ProjectDirs::from("", "", "Sprout Garden").map(|dirs| dirs.data_dir().to_owned());
        let chosen = env::var_os("SPROUT_GARDEN_DATA").map(PathBuf::from).or_else(usual);
        Disk::with_data_folder(&chosen.unwrap_or_else(|| env::temp_dir().join("sprout-garden")))
    }
}

impl Disk {
    pub fn with_data_folder(data: &Path) -> Disk {
        Disk { data: absolute(data) }
    }
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

impl Storage for Disk {
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        // The length is not asked for first, since a pipe has none.
        let mut bytes = Vec::new();
        File::open(path)?.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        super::write::write(path, bytes, &self.data)
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        let metadata = fs::metadata(path).ok()?;
        let kind = if metadata.is_dir() {
            FileKind::Folder
        } else if metadata.is_file() {
            FileKind::File
        } else {
            FileKind::Stream
        };
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(FileInfo { kind, length: metadata.len(), modified: modified.unwrap_or_default().as_nanos() })
    }

    fn files(&self, folder: &Path, depth: Depth) -> FileList {
        let deepest = match depth {
            Depth::ThisFolder => 1,
            Depth::AllBelow => usize::MAX,
        };
        let root = folder.to_owned();
        let entries = walkdir::WalkDir::new(folder).min_depth(1).max_depth(deepest).sort_by_file_name().into_iter();
        Box::new(entries.filter_map(move |entry| match entry {
            Ok(entry) => (!entry.path().is_dir()).then(|| Ok(entry.into_path())),
            Err(error) => {
                let place = error.path().unwrap_or(&root).to_owned();
                Some(Err((place, error.into_io_error().unwrap_or(io::ErrorKind::Other.into()))))
            }
        }))
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn lock(&self, path: &Path, waits: bool) -> io::Result<FileLock> {
        let file = File::options().read(true).append(true).create(true).open(path)?;
        if waits {
            file.lock()?;
        } else {
            file.try_lock()?;
        }
        Ok(Box::new(file))
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        absolute(path)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        fs::canonicalize(path).unwrap_or_else(|_| absolute(path))
    }

    fn data_folder(&self) -> &Path {
        &self.data
    }

    fn home_folder(&self) -> Option<PathBuf> {
        env::home_dir()
    }
}
