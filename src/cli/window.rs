//! With no subcommand, the program opens its window.

use std::path::PathBuf;

use super::{ExitStatus, output::Failure};
use crate::{
    platform::Storage,
    store::{ErrorKind, LoadedFile},
    ui::{self, Start},
};

pub fn open(file: Option<PathBuf>, storage: &dyn Storage) -> Result<ExitStatus, Failure> {
    let start = match file {
        None => Start::WhereTheUserWas,
        Some(path) if storage.is_folder(&path) => Start::Folder(path),
        Some(path) => match LoadedFile::load(storage, &path) {
            Ok(file) => Start::File(path, Box::new(file)),
            Err(error) => match *error.kind {
                ErrorKind::OtherSort { found, .. } => Start::Other(path, found),
                _ => return Err(error.into()),
            },
        },
    };
    #[cfg(windows)]
    if crate::platform::desktop::has_left_console() {
        return Ok(ExitStatus::Success);
    }
    ui::launch(start).map_err(Failure::Refused)?;
    Ok(ExitStatus::Success)
}
