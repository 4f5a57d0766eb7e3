//! `hand-out`: a whole pack as one file for pupils.

use std::path::PathBuf;

use itertools::Itertools;

use super::{
    ExitStatus, check,
    output::{self, Failure},
};
use crate::{
    core::{lint::Severity, pack::Handout},
    platform::Storage,
    store::{self, AnyFile, ErrorKind, pack},
    text, tr,
};

#[derive(clap::Args)]
pub struct HandOutOptions {
    #[arg(help = tr!("cli-hand-out.folder"))]
    folder: PathBuf,
    #[arg(long, value_name = "FILE", help = tr!("cli-hand-out.out"))]
    out: PathBuf,
    #[arg(long, help = tr!("cli-import.force"))]
    force: bool,
}

pub fn hand_out(
    HandOutOptions { folder, out, force }: &HandOutOptions,
    storage: &dyn Storage,
) -> Result<ExitStatus, Failure> {
    let manifest = pack::load_manifest(storage, folder)?.ok_or_else(|| ErrorKind::NoManifest.in_file(folder))?;
    let listed = [pack::MANIFEST].into_iter().chain(manifest.paths()).map(|path| folder.join(path)).collect_vec();
    if listed.iter().any(|path| storage.is_same_file(path, out)) {
        return Err(Failure::about_file(out, &tr!("cli-hand-out.own-file")));
    } else if !force && storage.has_content(out) {
        return Err(Failure::about_file(out, &tr!("cli-import.exists")));
    }
    // The check of `pack.ron` reports the files that are not there. A draft counts only if it has a listed level's id.
    let present = listed.iter().filter(|path| storage.is_present(path) && !storage.is_folder(path)).cloned();
    let files = present.chain(store::ron_files(storage, folder).flatten()).unique();
    let (mut lines, mut unusable) =
        check::check_files(&files.map(|path| (folder.as_path(), Ok(path))).collect_vec(), storage);
    lines.retain(|line| listed.iter().any(|path| path.to_string_lossy() == line.file));
    unusable.retain(|error| error.path.as_ref().is_none_or(|path| listed.contains(path)));
    for line in lines.iter().filter(|line| line.severity != Severity::Note) {
        output::say(&line.for_people());
    }
    for error in &unusable {
        Failure::from(error.clone()).report();
    }
    if !unusable.is_empty() || lines.iter().any(|line| line.severity == Severity::Error) {
        output::say(&tr!("cli-hand-out.refused"));
        return Ok(ExitStatus::OtherResult);
    }
    let handout = Handout::of(&manifest, |path| AnyFile::load(storage, &folder.join(path)).ok()?.into_playable());
    let count = handout.levels().count() + handout.seasons.len();
    if count == 0 {
        return Err(ErrorKind::NoLevels.in_file(folder).into());
    }
    AnyFile::Handout(handout).save(storage, out)?;
    output::say(&tr!("cli-hand-out.done", count = count, file = text::path(out)));
    Ok(ExitStatus::Success)
}
