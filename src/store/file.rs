//! Documents to and from the platform's storage.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Error, ErrorKind};
use crate::{
    core::{document::Document, limits},
    platform::{Depth, Storage},
};

/// A file's text, and the document that it holds.
#[derive(Clone, Debug, PartialEq)]
pub struct LoadedFile {
    pub text: Arc<str>,
    pub document: Document,
}

impl LoadedFile {
    pub fn load(storage: &dyn Storage, path: &Path) -> Result<LoadedFile, Error> {
        LoadedFile::parse(load_text(storage, path)?, path)
    }

    /// Reads the document in `text`. `path` is only used to name the file in an error.
    pub fn parse(text: String, path: &Path) -> Result<LoadedFile, Error> {
        Ok(LoadedFile { document: super::from_text(&text).map_err(|error| error.in_file(path))?, text: text.into() })
    }
}

pub fn load(storage: &dyn Storage, path: &Path) -> Result<Document, Error> {
    super::from_text(&load_text(storage, path)?).map_err(|error| error.in_file(path))
}

pub fn load_text(storage: &dyn Storage, path: &Path) -> Result<String, Error> {
    let bytes = storage.read(path, limits::FILE_BYTES + 1).map_err(|error| Error::unreadable(path, &error))?;
    decode(&bytes).map_err(|error| error.in_file(path))
}

pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(ErrorKind::TooLarge.into());
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
        Some(at) => Err(Error::at(&text, at..at + char::REPLACEMENT_CHARACTER.len_utf8(), ErrorKind::NotUtf8)),
        None => Ok(text.into_owned()),
    }
}

/// Returns the document's text, or an error if it is too large to be opened again.
fn text_within_limit(document: &Document) -> Result<String, Error> {
    let text = super::to_text(document);
    if text.len() as u64 <= limits::FILE_BYTES { Ok(text) } else { Err(ErrorKind::TooLarge.into()) }
}

/// Writes `document` to `path`, and returns the text that it wrote.
pub fn save(storage: &dyn Storage, path: &Path, document: &Document) -> Result<String, Error> {
    let text = text_within_limit(document).map_err(|error| error.in_file(path))?;
    write(storage, path, text.as_bytes())?;
    Ok(text)
}

pub fn write(storage: &dyn Storage, path: &Path, bytes: &[u8]) -> Result<(), Error> {
    storage.write(path, bytes).map_err(|error| Error::unwritable(path, &error))
}

/// Gives `path` itself if it is not a folder, or else every `.ron` file below it, in order of name.
pub fn ron_files(storage: &dyn Storage, path: &Path) -> Box<dyn Iterator<Item = Result<PathBuf, Error>> + Send> {
    if !storage.is_folder(path) {
        return Box::new(std::iter::once(Ok(path.to_owned())));
    }
    let files = storage.files(path, Depth::AllBelow).filter(|file| file.as_ref().map_or(true, |path| is_ron(path)));
    Box::new(files.map(|file| file.map_err(|(place, error)| Error::unreadable(&place, &error))))
}

pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
}
