//! With no subcommand: the window.

use std::path::PathBuf;

use super::{Status, output::Failure};
use crate::{app::Version, store::Error, ui};

pub fn open(file: Option<PathBuf>) -> Result<Status, Failure> {
    let file = file.map(|path| Version::load(&path).map(|version| (path, version))).transpose()?;
    ui::launch(file).map_err(Error::new)?;
    Ok(Status::Success)
}
