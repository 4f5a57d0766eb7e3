//! Reads the gardens and levels of a folder, and its `pack.ron`.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use indexmap::IndexMap;

use crate::{
    board::MiniGarden,
    core::{
        curriculum::LevelPlots,
        document::{Document, Variant},
        limits,
        pack::Manifest,
        slices::pause,
    },
    platform::{Depth, FileInfo, FileKind, Storage},
    store::{self, AnyFile, Error, pack},
};

pub struct ListedFile {
    pub path: PathBuf,
    pub name: String,
    pub document: Result<Document, Error>,
    pub thumbnail: Option<MiniGarden>,
    pub(super) plots: LevelPlots,
    pub(super) info: FileInfo,
}

#[derive(Clone, Default)]
pub(super) struct Listing {
    pub manifest: Option<Manifest>,
    /// Why the folder's `pack.ron` cannot be used.
    pub trouble: Option<Error>,
    pub files: IndexMap<PathBuf, Arc<ListedFile>>,
    /// The files that are neither gardens nor levels, so that they are not read again.
    others: IndexMap<PathBuf, FileInfo>,
}

impl ListedFile {
    pub fn id(&self) -> Option<&str> {
        Some(&self.document.as_ref().ok()?.puzzle()?.id)
    }

    fn read(storage: &dyn Storage, path: PathBuf, info: FileInfo) -> Option<ListedFile> {
        let document = match AnyFile::load(storage, &path) {
            Ok(file) => Ok(file.into_document().ok()?),
            Err(error) => Err(error),
        };
        let own = document.as_ref().ok();
        Some(ListedFile {
            name: own
                .map(|it| it.name.clone())
                .filter(|name| !name.trim().is_empty())
                .unwrap_or_else(|| store::stem(&path)),
            thumbnail: own.map(|it| MiniGarden::at_rest(&it.runnable(Variant::Plain))),
            plots: own.map(LevelPlots::of).unwrap_or_default(),
            document,
            path,
            info,
        })
    }
}

impl Listing {
    /// Lists a pack's whole folder, or else the files in `folder` itself. Those that have not changed since they were `known`
    /// are not read again.
    pub async fn of(storage: &dyn Storage, folder: &Path, known: &Listing) -> Listing {
        let mut listing = match pack::load_manifest(storage, folder) {
            Ok(manifest) => Listing { manifest, ..Listing::default() },
            Err(error) => Listing { trouble: Some(error), ..Listing::default() },
        };
        let depth = if listing.manifest.is_some() { Depth::AllBelow } else { Depth::ThisFolder };
        let is_own =
            |path: &PathBuf| depth == Depth::ThisFolder || pack::folder_of(storage, path).as_deref() == Some(folder);
        let found = storage.files(folder, depth).flatten().take(16 * limits::PACK_LEVELS);
        let unlisted = found.filter(|path| store::is_ron(path) && !path.ends_with(pack::MANIFEST)).filter(is_own);
        let listed = listing.manifest.iter().flat_map(Manifest::paths).map(|path| folder.join(path));
        let paths: indexmap::IndexSet<PathBuf> = listed.chain(unlisted).collect();
        for path in paths {
            let Some(info) = storage.info(&path).filter(|info| info.kind == FileKind::File) else { continue };
            let file = match known.files.get(&path).filter(|file| file.info == info) {
                Some(same) => Some(same.clone()),
                None if known.others.get(&path) == Some(&info) => None,
                None => ListedFile::read(storage, path.clone(), info).map(Arc::new),
            };
            match file {
                Some(file) => drop(listing.files.insert(path, file)),
                None => drop(listing.others.insert(path, info)),
            }
            if listing.files.len() >= 2 * limits::PACK_LEVELS {
                break;
            }
            pause().await;
        }
        listing
    }
}
