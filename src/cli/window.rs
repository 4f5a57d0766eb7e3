//! With no subcommand: the window.

use std::path::PathBuf;

use super::{Status, output::Failure};
use crate::{
    app::Version,
    store::Error,
    ui::{self, Start},
};

pub fn open(file: Option<PathBuf>) -> Result<Status, Failure> {
    let start = match file {
        None => Start::WhereTheUserWas,
        Some(path) if path.is_dir() => Start::Folder(path),
        Some(path) => Start::File(path.clone(), Box::new(Version::load(&path)?)),
    };
    #[cfg(windows)]
    if has_left_console() {
        return Ok(Status::Success);
    }
    ui::launch(start).map_err(Error::new)?;
    Ok(Status::Success)
}

/// Windows gives a program with a command line a console window, even on a double click. So the window is opened by a
/// second copy that has none, and this one ends.
#[cfg(windows)]
fn has_left_console() -> bool {
    use std::{env, os::windows::process::CommandExt, process::Command};
    const DETACHED_PROCESS: u32 = 8;
    const IS_THE_COPY: &str = "SPROUT_GARDEN_DETACHED";
    let start = |program| {
        Command::new(program)
            .args(env::args_os().skip(1))
            .env(IS_THE_COPY, "1")
            .creation_flags(DETACHED_PROCESS)
            .spawn()
    };
    env::var_os(IS_THE_COPY).is_none() && env::current_exe().and_then(start).is_ok()
}
