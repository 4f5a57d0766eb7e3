//! The pack that is built into the program.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::{
    AnyFile, ErrorKind,
    pack::{MANIFEST, Pack},
};
use crate::core::{document::Document, pack::Manifest, progress::Source};

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

fn read(path: &str) -> Result<AnyFile, super::Error> {
    AnyFile::parse(&super::decode(FOLDER.get_file(path).ok_or(ErrorKind::Missing)?.contents())?)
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
            let levels = chapter.levels.iter().filter_map(|level| read(&level.path).ok()?.into_document().ok());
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
