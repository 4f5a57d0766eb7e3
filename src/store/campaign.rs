//! The pack and the sandbox's gardens, which are built into the program.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, File, include_dir};

use super::{
    AnyFile, ErrorKind,
    pack::{MANIFEST, Pack},
};
use crate::core::{document::Document, pack::Manifest, progress::Source};

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

static GARDENS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/gardens");

fn parse(file: &File<'_>) -> Result<AnyFile, super::Error> {
    AnyFile::parse(&super::decode(file.contents())?)
}

fn read(path: &str) -> Result<AnyFile, super::Error> {
    parse(FOLDER.get_file(path).ok_or(ErrorKind::Missing)?)
}

/// The gardens that the sandbox offers to take apart.
pub fn sandbox_gardens() -> &'static [Document] {
    static ALL: LazyLock<Vec<Document>> =
        LazyLock::new(|| GARDENS.files().filter_map(|file| parse(file).ok()?.into_document().ok()).collect());
    &ALL
}

/// The pack in `levels/`. A test makes sure that none of its levels is left out.
pub fn pack() -> Arc<Pack> {
    static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| {
        let manifest = match read(MANIFEST) {
            Ok(AnyFile::Manifest(manifest)) => manifest,
            _ => Manifest::new(String::new(), String::new()),
        };
        let mut pack = Pack { source: Source::BuiltIn, ..Pack::named_by(&manifest) };
        for chapter in &manifest.chapters {
            let levels = chapter.levels.iter().filter_map(|level| read(&level.path).ok()?.into_playable());
            pack.add_chapter(&chapter.name, levels.map(|level| (None, level)));
        }
        Arc::new(pack)
    });
    PACK.clone()
}

pub fn levels() -> &'static [Document] {
    static LEVELS: LazyLock<Vec<Document>> =
        LazyLock::new(|| pack().levels.iter().map(|level| level.document.clone()).collect());
    &LEVELS
}
