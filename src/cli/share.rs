//! `share` and `import`: a file to a share code, and back.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{
    Status,
    output::{self, Failure},
};
use crate::{
    core::limits,
    store::{self, Error, share},
    tr,
};

#[derive(clap::Args)]
pub struct Share {
    #[arg(help = tr!("cli-share.file"))]
    file: PathBuf,
    #[arg(long, help = tr!("cli-share.without-solution"))]
    without_solution: bool,
}

#[derive(clap::Args)]
pub struct Import {
    #[arg(required = true, help = tr!("cli-import.code"))]
    code: Vec<String>,
    #[arg(long, value_name = "FILE", help = tr!("cli-import.out"))]
    out: PathBuf,
    #[arg(long, help = tr!("cli-import.force"))]
    force: bool,
}

pub fn share(options: &Share) -> Result<Status, Failure> {
    let document = store::load(&options.file)?;
    let document = if options.without_solution { document.without_solution() } else { document };
    output::print(&share::to_code(&document)?)?;
    Ok(Status::Success)
}

pub fn import(options: &Import) -> Result<Status, Failure> {
    if !options.force && options.out.symlink_metadata().is_ok() {
        return Err(Error::new(tr!("cli-import.exists")).in_file(&options.out).into());
    }
    let code = if options.code == ["-"] { from_standard_input()? } else { options.code.concat() };
    store::save(&options.out, &share::from_code(&code)?)?;
    Ok(Status::Success)
}

fn from_standard_input() -> Result<String, Error> {
    let mut bytes = Vec::new();
    let read = io::stdin().take(limits::FILE_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|error| Error::unreadable(Path::new("-"), &error)).and_then(|_| store::decode(&bytes))
}
