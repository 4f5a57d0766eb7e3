//! The levels that are built into the program.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::core::document::Document;

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Every level under `levels/`, by chapter folder and then by file name. A test makes sure that none is left out.
pub fn levels() -> &'static [Document] {
    static LEVELS: LazyLock<Vec<Document>> = LazyLock::new(|| {
        let mut files: Vec<_> = FOLDER.dirs().flat_map(Dir::files).collect();
        files.sort_by_key(|file| file.path());
        let documents = files.iter().filter_map(|file| super::from_text(&super::decode(file.contents()).ok()?).ok());
        documents.filter(Document::is_level).collect()
    });
    &LEVELS
}
