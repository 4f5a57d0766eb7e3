//! The names of files: their endings, new names, and paths as they are stored.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _, ser::Error as _};

use super::{Error, ErrorKind};
use crate::{
    core::{
        document::{Document, DocumentKind},
        names::fresh_name,
    },
    platform::Storage,
};

/// The usual ending of a document's file, without its first dot.
pub fn ending(document: &Document) -> &'static str {
    match document.kind {
        DocumentKind::Garden => "garden.ron",
        DocumentKind::Level(_) => "level.ron",
    }
}

/// A file's name without its endings.
pub fn stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let endings = [".ron", ".level", ".garden", ".season", ".plan", ".handout", ".handin"];
    endings.into_iter().fold(name.as_ref(), |name, ending| name.trim_end_matches(ending)).to_owned()
}

/// The file to write for a path that a user gave. It gets as much of `ending` as it lacks, and a folder is refused.
pub fn with_ending(storage: &dyn Storage, path: &Path, ending: &str) -> Result<PathBuf, Error> {
    if storage.is_folder(path) || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(ErrorKind::IsAFolder.in_file(path));
    }
    let has = |part: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(part));
    let (kind, last) = ending.split_once('.').unwrap_or((ending, ending));
    Ok(if has(last) { path.to_owned() } else { path.with_added_extension(if has(kind) { last } else { ending }) })
}

/// Writes `document` into `folder`, under `name` with a number after it if a file has that name.
pub fn save_as_new(storage: &dyn Storage, folder: &Path, name: &str, document: &Document) -> Result<PathBuf, Error> {
    let path = |name: &str| folder.join(format!("{name}.{}", ending(document)));
    let path = path(&fresh_name(name, "-", |name| storage.is_present(&path(name))));
    super::save(storage, &path, document)?;
    Ok(path)
}

/// Gives a file another name in its folder, with the endings that it had. It returns the new path.
pub fn rename(storage: &dyn Storage, path: &Path, name: &str) -> Result<PathBuf, Error> {
    let new_stem = stem(Path::new(name.trim()));
    if new_stem.is_empty() || name.contains(std::path::is_separator) {
        return Err(ErrorKind::BadFileName.in_file(path));
    }
    let old = path.file_name().unwrap_or_default().to_string_lossy();
    let target = path.with_file_name(new_stem + &old[stem(path).len()..]);
    if storage.is_present(&target) && !storage.is_same_file(&target, path) {
        return Err(ErrorKind::FileExists.in_file(&target));
    }
    storage.rename(path, &target).map_err(|error| Error::unwritable(&target, &error))?;
    Ok(target)
}

/// A path in one of the program's own files. It is stored as text, even if it is not UTF-8.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StoredPath(pub PathBuf);

/// The prefix of a stored path that is spelt as the system's own code units. No real path has this character.
const NOT_TEXT: char = '\0';

impl Serialize for StoredPath {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.to_str() {
            Some(text) => serializer.serialize_str(text),
            None => serializer
                .serialize_str(&format!("{NOT_TEXT}{}", ron::to_string(self.0.as_os_str()).map_err(S::Error::custom)?)),
        }
    }
}

impl<'de> Deserialize<'de> for StoredPath {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<StoredPath, D::Error> {
        let text = String::deserialize(deserializer)?;
        match text.strip_prefix(NOT_TEXT) {
            Some(units) => Ok(StoredPath(ron::from_str::<OsString>(units).map_err(D::Error::custom)?.into())),
            None => Ok(StoredPath(text.into())),
        }
    }
}
