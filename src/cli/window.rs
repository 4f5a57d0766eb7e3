//! With no subcommand, the program opens its window.

use std::path::PathBuf;

use super::{ExitStatus, output::Failure};
use crate::{
    platform::Storage,
    store::LoadedFile,
    ui::{self, Start},
};

pub fn open(file: Option<PathBuf>, storage: &dyn Storage) -> Result<ExitStatus, Failure> {
    let start = match file {
        None => Start::WhereTheUserWas,
        Some(path) if storage.is_folder(&path) => Start::Folder(path),
        Some(path) => Start::File(path.clone(), Box::new(LoadedFile::load(storage, &path)?)),
    };
    #[cfg(windows)]
    if crate::platform::desktop::has_left_console() {
        return Ok(ExitStatus::Success);
    }
    ui::launch(start).map_err(Failure::Refused)?;
    Ok(ExitStatus::Success)
}
