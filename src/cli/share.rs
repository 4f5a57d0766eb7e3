//! `share` and `import`: a file to a share code, and back.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{
    ExitStatus,
    output::{self, Failure},
};
use crate::{
    core::limits,
    platform::Storage,
    store::{self, AnyFile, Error, share},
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

pub fn share(options: &Share, storage: &dyn Storage) -> Result<ExitStatus, Failure> {
    let file = match AnyFile::load(storage, &options.file)? {
        AnyFile::Document(document) if options.without_solution => AnyFile::Document(document.without_solution()),
        AnyFile::Season(document) if options.without_solution => AnyFile::Season(document.without_solution()),
        file => file,
    };
    output::print(&share::to_code(&file)?)?;
    Ok(ExitStatus::Success)
}

pub fn import(options: &Import, storage: &dyn Storage) -> Result<ExitStatus, Failure> {
    if !options.force && storage.has_content(&options.out) {
        return Err(Failure::about_file(&options.out, &tr!("cli-import.exists")));
    }
    let code = if options.code == ["-"] { from_standard_input()? } else { options.code.join(" ") };
    share::from_code(&code)?.save(storage, &options.out)?;
    Ok(ExitStatus::Success)
}

fn from_standard_input() -> Result<String, Error> {
    let mut bytes = Vec::new();
    let read = io::stdin().take(limits::FILE_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|error| Error::unreadable(Path::new("-"), &error)).and_then(|_| store::decode(&bytes))
}
