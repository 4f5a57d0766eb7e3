//! Reading and writing files.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use super::Error;
use crate::{
    core::{document::Document, limits},
    tr,
};

pub fn load(path: &Path) -> Result<Document, Error> {
    super::from_text(&load_text(path)?).map_err(|error| error.in_file(path))
}

pub fn load_text(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    // The length is not asked for first, since a pipe has none.
    let read = File::open(path).and_then(|file| file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(|error| Error::unreadable(path, &error))?;
    decode(&bytes).map_err(|error| error.in_file(path))
}

pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(too_large());
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
        Some(at) => Err(Error::at(&text, at..at + char::REPLACEMENT_CHARACTER.len_utf8(), tr!("file-not-utf8"))),
        None => Ok(text.into_owned()),
    }
}

/// What could not be opened again must not be written.
pub(super) fn text_within_limit(document: &Document) -> Result<String, Error> {
    Some(super::to_text(document)).filter(|text| text.len() as u64 <= limits::FILE_BYTES).ok_or_else(too_large)
}

/// Returns the text that it wrote.
pub fn save(path: &Path, document: &Document) -> Result<String, Error> {
    let text = text_within_limit(document).map_err(|error| error.in_file(path))?;
    write_atomically(path, text.as_bytes())?;
    Ok(text)
}

/// Afterwards the file holds the old bytes or the new, whatever happens on the way.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || {
        // Renaming over a symbolic link would replace the link, and renaming over a read-only file would work.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if fs::metadata(&target).is_ok_and(|file| file.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error: io::Error| Error::unwritable(path, &error))
}

/// `path` itself if it is not a folder, or else every `.ron` file below it, in order of name.
pub fn ron_files(path: &Path) -> impl Iterator<Item = Result<PathBuf, Error>> {
    let entries = walkdir::WalkDir::new(path).sort_by_file_name().into_iter();
    entries.filter_map(move |entry| match entry {
        Ok(entry) if entry.path().is_dir() => None,
        Ok(entry) => (is_ron(entry.path()) || entry.depth() == 0).then(|| Ok(entry.into_path())),
        Err(error) => {
            let place = error.path().unwrap_or(path).to_owned();
            Some(Err(Error::unreadable(&place, &error.into_io_error().unwrap_or(io::ErrorKind::Other.into()))))
        }
    })
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
}

pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
}

fn too_large() -> Error {
    Error::new(tr!("file-too-large", limit = limits::FILE_BYTES >> 20))
}
