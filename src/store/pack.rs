//! A pack: the levels that a player chooses from. It is the campaign, a folder, a handout, or one level that came alone.

use std::{
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use itertools::Itertools;

use super::{AnyFile, Error, ErrorKind, FileSort};
use crate::{
    core::{
        document::{Document, Variant},
        level::Level,
        limits,
        marking::{MarkedLevel, MarkedSeason},
        pack::{Handout, ListedChapter, ListedLevel, Manifest, Playable},
        progress::{PlayedFile, Source},
        season::SeasonDocument,
        slices::pause,
    },
    platform::Storage,
};

/// The file that gives a folder an id and an order.
pub const MANIFEST: &str = "pack.ron";

#[derive(Debug, PartialEq)]
pub struct Pack {
    /// The folder or the file that it was loaded from, if any.
    pub path: Option<PathBuf>,
    pub source: Source,
    /// The id from its `pack.ron`. Without one it is empty.
    pub id: String,
    pub name: String,
    pub hoot_solves: bool,
    /// The chapters that have levels.
    pub chapters: Vec<PackChapter>,
    pub levels: Vec<PackLevel>,
    /// Each season, after the number of levels that come before it.
    pub seasons: Vec<(usize, SeasonDocument)>,
    /// Why each file that cannot be used was left out.
    pub troubles: Vec<Error>,
}

#[derive(Debug, PartialEq)]
pub struct PackChapter {
    pub number: u32,
    /// It is empty in a folder with no `pack.ron`.
    pub name: String,
    /// The indices of its levels in the pack.
    pub levels: Range<usize>,
}

#[derive(Debug, PartialEq)]
pub struct PackLevel {
    pub path: Option<PathBuf>,
    pub document: Document,
    pub plain: Arc<Level>,
    pub thorny: Option<Arc<Level>>,
}

impl PackLevel {
    fn of((path, document): (Option<PathBuf>, Document)) -> Option<PackLevel> {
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

/// Reads the `pack.ron` of a folder, if it has one.
pub fn load_manifest(storage: &dyn Storage, folder: &Path) -> Result<Option<Manifest>, Error> {
    let path = folder.join(MANIFEST);
    if !storage.is_present(&path) {
        return Ok(None);
    }
    match AnyFile::load(storage, &path)? {
        AnyFile::Manifest(manifest) => Ok(Some(manifest)),
        other => Err(other.is_not(FileSort::Pack).in_file(&path)),
    }
}

/// Where the files go that are removed from a pack.
pub fn trash_folder(storage: &dyn Storage) -> PathBuf {
    storage.data_folder().join("trash")
}

/// The nearest folder above `file` that has a `pack.ron`.
pub fn folder_of(storage: &dyn Storage, file: &Path) -> Option<PathBuf> {
    storage
        .absolute(file)
        .ancestors()
        .skip(1)
        .find(|folder| storage.is_present(&folder.join(MANIFEST)))
        .map(Path::to_owned)
}

/// How `pack.ron` in `folder` would name `file`. A name that is not text cannot be listed.
pub fn listed_path(folder: &Path, file: &Path) -> Option<String> {
    let parts: Option<Vec<&str>> = file.strip_prefix(folder).ok()?.iter().map(|part| part.to_str()).collect();
    Some(parts?.join("/"))
}

impl Pack {
    fn empty(source: Source, name: String) -> Pack {
        Pack {
            path: None,
            source,
            id: String::new(),
            name,
            hoot_solves: true,
            chapters: Vec::new(),
            levels: Vec::new(),
            seasons: Vec::new(),
            troubles: Vec::new(),
        }
    }

    /// A pack with the manifest's identity, and no levels yet.
    pub(super) fn named_by(manifest: &Manifest) -> Pack {
        let name = if manifest.name.trim().is_empty() { &manifest.id } else { &manifest.name };
        Pack {
            id: manifest.id.clone(),
            hoot_solves: manifest.hoot_solves,
            ..Pack::empty(Source::Pack(manifest.id.clone()), name.clone())
        }
    }

    /// Adds the levels and seasons, and a chapter for them if there are any levels.
    pub(super) fn add_chapter(&mut self, name: &str, documents: impl IntoIterator<Item = (Option<PathBuf>, Playable)>) {
        let start = self.levels.len();
        for (path, playable) in documents {
            match playable {
                Playable::Level(document) => self.levels.extend(PackLevel::of((path, document))),
                Playable::Season(document) => self.seasons.push((self.levels.len(), document)),
            }
        }
        if self.levels.len() > start {
            let number = self.chapters.len() as u32 + 1;
            self.chapters.push(PackChapter { number, name: name.to_owned(), levels: start..self.levels.len() });
        }
    }

    /// Adds levels that have no list, in the chapters that they name themselves.
    fn add_unlisted(&mut self, mut documents: Vec<(Option<PathBuf>, Playable)>) {
        let chapter_of = |(_, playable): &(Option<PathBuf>, Playable)| playable.chapter();
        documents.sort_by_key(chapter_of);
        for (number, levels) in &documents.into_iter().chunk_by(chapter_of) {
            let added = self.chapters.len();
            self.add_chapter("", levels);
            if let (Some(number), Some(chapter)) = (number, self.chapters.get_mut(added)) {
                chapter.number = number;
            }
        }
    }

    /// The pack of one level that came alone, from the file at `path`.
    pub fn of_file(path: PathBuf, level: Document) -> Pack {
        let mut pack =
            Pack { path: Some(path.clone()), ..Pack::empty(Source::Alone(level.name.clone()), super::stem(&path)) };
        pack.add_unlisted(vec![(Some(path), Playable::Level(level))]);
        pack
    }

    pub fn of_handout(path: Option<PathBuf>, handout: Handout) -> Pack {
        let manifest = Manifest { hoot_solves: handout.hoot_solves, ..Manifest::new(handout.id, handout.name) };
        let mut pack = Pack { path, ..Pack::named_by(&manifest) };
        for (name, levels) in handout.chapters {
            pack.add_chapter(&name, levels.into_iter().map(|level| (None, Playable::Level(level))));
        }
        pack
    }

    /// Loads the levels that the folder's `pack.ron` lists, or else all in or below it. It pauses after each file.
    pub async fn of_folder(storage: &dyn Storage, folder: &Path) -> Result<Pack, Error> {
        let mut pack = match load_manifest(storage, folder)? {
            Some(manifest) => Pack::of_listed(storage, folder, &manifest).await,
            None => Pack::of_all_below(storage, folder).await?,
        };
        if pack.levels.is_empty() && pack.seasons.is_empty() {
            return Err(pack.troubles.pop().unwrap_or_else(|| ErrorKind::NoLevels.in_file(folder)));
        }
        Ok(Pack { path: Some(folder.to_owned()), ..pack })
    }

    async fn of_listed(storage: &dyn Storage, folder: &Path, manifest: &Manifest) -> Pack {
        let mut pack = Pack::named_by(manifest);
        for chapter in &manifest.chapters {
            let documents = pack
                .load_each(storage, chapter.levels.iter().map(|level| Ok(folder.join(&level.path))).collect())
                .await;
            pack.add_chapter(&chapter.name, documents);
        }
        pack
    }

    /// The pack that a folder with no `pack.ron` makes. It may be empty.
    pub async fn of_all_below(storage: &dyn Storage, folder: &Path) -> Result<Pack, Error> {
        let files = super::ron_files(storage, folder).take(limits::PACK_LEVELS + 1).collect_vec();
        // A folder with more was probably chosen by mistake.
        if files.len() > limits::PACK_LEVELS {
            return Err(ErrorKind::TooManyFiles(limits::PACK_LEVELS).in_file(folder));
        }
        let mut pack = Pack::empty(Source::Folder(folder.to_owned()), super::stem(folder));
        let documents = pack.load_each(storage, files).await;
        pack.add_unlisted(documents);
        Ok(pack)
    }

    async fn load_each(
        &mut self,
        storage: &dyn Storage,
        files: Vec<Result<PathBuf, Error>>,
    ) -> Vec<(Option<PathBuf>, Playable)> {
        let mut documents = Vec::new();
        for file in files {
            match file.and_then(|path| Ok((AnyFile::load(storage, &path)?, path))) {
                Ok((file, path)) => documents.extend(file.into_playable().map(|playable| (Some(path), playable))),
                Err(error) => self.troubles.push(error),
            }
            pause().await;
        }
        documents
    }

    /// The chapters of a `pack.ron` in `folder` that would keep this pack's order.
    pub fn as_listed(&self, folder: &Path) -> Vec<ListedChapter> {
        let listed = |level: &PackLevel| {
            Some(ListedLevel { path: listed_path(folder, level.path.as_ref()?)?, ..ListedLevel::default() })
        };
        let chapter = |chapter: &PackChapter| ListedChapter {
            levels: self.levels[chapter.levels.clone()].iter().filter_map(listed).collect(),
            ..ListedChapter::default()
        };
        self.chapters.iter().map(chapter).collect()
    }

    pub fn is_campaign(&self) -> bool {
        self.source == Source::BuiltIn
    }

    /// The chapter of the level with this index.
    pub fn chapter_of(&self, level: usize) -> Option<&PackChapter> {
        self.chapters.iter().find(|chapter| chapter.levels.contains(&level))
    }

    /// The index and the variant of the level with this id.
    pub fn find(&self, id: &str) -> Option<(usize, Variant)> {
        let mut all = (0..self.levels.len()).flat_map(|index| Variant::ALL.map(|variant| (index, variant)));
        all.find(|(index, variant)| self.levels[*index].level(*variant).is_some_and(|level| level.id == id))
    }

    /// Each season, followed by its thorny variant if it has one.
    pub fn seasons_to_mark(&self) -> Vec<MarkedSeason> {
        let mut marked = Vec::new();
        for ((before, document), variant) in self.seasons.iter().cartesian_product(Variant::ALL) {
            let after = self.levels[..*before].iter().map(|level| 1 + usize::from(level.thorny.is_some())).sum();
            let is_variant = variant == Variant::Thorny;
            marked.extend(document.season(variant).map(|season| MarkedSeason::new(season.clone(), is_variant, after)));
        }
        marked
    }

    /// Each level, followed by its thorny variant if it has one.
    pub fn levels_to_mark(&self) -> Vec<MarkedLevel> {
        let variants = self.levels.iter().cartesian_product(Variant::ALL);
        variants
            .filter_map(|(level, variant)| {
                Some(MarkedLevel::new(level.level(variant)?.clone(), variant == Variant::Thorny))
            })
            .collect()
    }
}
