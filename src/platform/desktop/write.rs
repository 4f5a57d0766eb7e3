//! Writes where a shell's `>` would, and is refused where that would be, without ever losing the old bytes.
//!
//! A file is replaced in one step, by renaming a new one over it, wherever nobody could tell the difference.
//! Elsewhere it is overwritten in place, after a copy of it has been kept.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Seek, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use crate::platform::PartlyWritten;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) fn write(path: &Path, bytes: &[u8], data_folder: &Path) -> io::Result<()> {
    // Opening it as a shell does, but without emptying it, lets the system decide who may write.
    let opened = File::options().write(true).create(path.exists()).truncate(false).open(path);
    let mut file = match opened {
        Err(error) if error.kind() == ErrorKind::NotFound => return replace(&end_of_links(path).ok_or(error)?, bytes),
        opened => opened?,
    };
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return file.write_all(bytes);
    }
    if let Some(target) = end_of_links(path).filter(|target| survives_renaming(target, &metadata)) {
        match replace(&target, bytes) {
            // The folder is closed to us, the owner cannot be kept, or the file is a mount point or has a long name.
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::PermissionDenied
                        | ErrorKind::ReadOnlyFilesystem
                        | ErrorKind::ResourceBusy
                        | ErrorKind::InvalidFilename
                ) => {}
            replaced => return replaced,
        }
    }
    if metadata.len() == 0 {
        return overwrite(&mut file, bytes);
    }
    overwrite_with_rescue(&mut file, path, bytes, data_folder)
}

/// The path that a chain of symbolic links ends at, whether or not a file is there.
///
/// It is `None` for a path such as `/dev/stdout`, which stands for a file that is open already and not for a name.
fn end_of_links(path: &Path) -> Option<PathBuf> {
    let mut path = std::path::absolute(path).ok()?;
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(path.parent()?).ok()?;
        if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Some(path),
        }
    }
    None
}

/// A new file would have none of the old one's other names, access lists or attributes.
#[cfg(unix)]
fn survives_renaming(target: &Path, metadata: &fs::Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    // The system labels each new file by itself.
    let is_automatic = |name: std::ffi::OsString| name == "security.selinux" || name == "com.apple.provenance";
    metadata.nlink() == 1 && xattr::list(target).into_iter().flatten().all(is_automatic)
}

#[cfg(not(unix))]
fn survives_renaming(_: &Path, _: &fs::Metadata) -> bool {
    true
}

fn replace(target: &Path, bytes: &[u8]) -> io::Result<()> {
    #[cfg(unix)]
    let mut file =
        atomic_write_file::unix::OpenOptionsExt::preserve_owner(&mut AtomicWriteFile::options(), true).open(target)?;
    #[cfg(not(unix))]
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
}

fn overwrite(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.rewind()?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

/// The copy is removed again once the file is whole, with its new bytes or its old ones.
fn overwrite_with_rescue(file: &mut File, path: &Path, bytes: &[u8], data_folder: &Path) -> io::Result<()> {
    let old = fs::read(path)?;
    let rescue = keep_copy(&old, path, &data_folder.join("overwritten"))
        .or_else(|_| keep_copy(&old, path, &std::env::temp_dir()))?;
    let written = overwrite(file, bytes);
    match written {
        Err(cause) if overwrite(file, &old).is_err() => Err(io::Error::other(PartlyWritten { cause, rescue })),
        _ => {
            // A copy that cannot be removed does no harm.
            let _ = fs::remove_file(rescue);
            written
        }
    }
}

fn keep_copy(old: &[u8], path: &Path, folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let name: String = path.file_name().unwrap_or_default().to_string_lossy().chars().take(40).collect();
    let mut copy = tempfile::Builder::new().prefix("").suffix(&format!("-{name}")).tempfile_in(folder)?;
    copy.write_all(old)?;
    copy.as_file().sync_all()?;
    Ok(copy.keep()?.1)
}
