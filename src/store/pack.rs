//! A pack: the levels that a player chooses from. It is the campaign, a folder, or one level that came alone.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use super::{Error, ErrorKind};
use crate::{
    core::{
        document::{Document, Variant},
        level::Level,
        progress::{PlayedFile, Source},
        slices::pause,
    },
    platform::Storage,
};

/// The most files in a pack. A folder with more is refused, since it was probably chosen by mistake.
const MOST_FILES: usize = 1000;
/// The file that gives a folder an id of its own.
const MANIFEST: &str = "pack.ron";

#[derive(Debug, PartialEq)]
pub struct Pack {
    /// The folder or the file that it was loaded from. The campaign has none.
    pub path: Option<PathBuf>,
    pub source: Source,
    /// The levels, ordered by chapter.
    pub levels: Vec<PackLevel>,
    /// Why each file that cannot be used was left out.
    pub troubles: Vec<Error>,
}

#[derive(Debug, PartialEq)]
pub struct PackLevel {
    pub path: Option<PathBuf>,
    pub document: Document,
    pub plain: Arc<Level>,
    pub thorny: Option<Arc<Level>>,
}

impl PackLevel {
    fn of(path: Option<PathBuf>, document: Document) -> Option<PackLevel> {
        let [plain, thorny] = Variant::ALL.map(|variant| document.level(variant).map(Arc::new));
        Some(PackLevel { path, document, plain: plain?, thorny })
    }

    pub fn level(&self, variant: Variant) -> Option<&Arc<Level>> {
        match variant {
            Variant::Plain => Some(&self.plain),
            Variant::Thorny => self.thorny.as_ref(),
        }
    }

    pub fn played_file(&self) -> Option<PlayedFile> {
        Some(PlayedFile { path: self.path.clone()?, level_name: self.plain.name.clone() })
    }
}

/// The `id` in a folder's `pack.ron`.
fn pack_id(storage: &dyn Storage, manifest: &Path) -> Result<String, Error> {
    #[derive(serde::Deserialize)]
    #[serde(rename = "Pack")]
    struct OnlyId {
        id: String,
    }
    let read = super::ron_options().from_str::<OnlyId>(&super::load_text(storage, manifest)?);
    read.map(|pack| pack.id).map_err(|error| ErrorKind::Syntax(error.to_string()).in_file(manifest))
}

impl Pack {
    fn new(path: Option<PathBuf>, source: Source, mut levels: Vec<PackLevel>, troubles: Vec<Error>) -> Pack {
        levels.sort_by_key(|level| level.plain.chapter);
        Pack { path, source, levels, troubles }
    }

    pub fn campaign() -> Arc<Pack> {
        static CAMPAIGN: LazyLock<Arc<Pack>> = LazyLock::new(|| {
            let levels = super::campaign::levels().iter().filter_map(|level| PackLevel::of(None, level.clone()));
            Arc::new(Pack::new(None, Source::BuiltIn, levels.collect(), Vec::new()))
        });
        CAMPAIGN.clone()
    }

    /// The pack of one level that came alone, from the file at `path`.
    pub fn of_file(path: PathBuf, level: Document) -> Pack {
        let source = Source::Alone(level.name.clone());
        Pack::new(Some(path.clone()), source, PackLevel::of(Some(path), level).into_iter().collect(), Vec::new())
    }

    /// Loads every level in or below `folder`, and pauses after each file.
    pub async fn of_folder(storage: &dyn Storage, folder: &Path) -> Result<Pack, Error> {
        let files: Vec<_> = super::ron_files(storage, folder).take(MOST_FILES + 1).collect();
        if files.len() > MOST_FILES {
            return Err(ErrorKind::TooManyFiles(MOST_FILES).in_file(folder));
        }
        let manifest = folder.join(MANIFEST);
        let mut source = Source::Folder(folder.to_owned());
        let mut levels = Vec::new();
        let mut troubles = Vec::new();
        for file in files {
            match file {
                Ok(path) if path == manifest => match pack_id(storage, &path) {
                    Ok(id) => source = Source::Pack(id),
                    Err(error) => troubles.push(error),
                },
                Ok(path) if path.ends_with(MANIFEST) => {}
                Ok(path) => match super::load(storage, &path) {
                    Ok(document) => levels.extend(PackLevel::of(Some(path), document)),
                    Err(error) => troubles.push(error),
                },
                Err(error) => troubles.push(error),
            }
            pause().await;
        }
        if levels.is_empty() {
            return Err(troubles.pop().unwrap_or_else(|| ErrorKind::NoLevels.in_file(folder)));
        }
        Ok(Pack::new(Some(folder.to_owned()), source, levels, troubles))
    }

    pub fn is_campaign(&self) -> bool {
        self.source == Source::BuiltIn
    }

    /// The index and the variant of the level with this id.
    pub fn find(&self, id: &str) -> Option<(usize, Variant)> {
        let mut all = (0..self.levels.len()).flat_map(|index| Variant::ALL.map(|variant| (index, variant)));
        all.find(|(index, variant)| self.levels[*index].level(*variant).is_some_and(|level| level.id == id))
    }
}
