//! The files beside the active document's, each with its state.

use std::path::{Path, PathBuf};

use super::{Workspace, blank_level, file::DocumentFile};
use crate::{
    app::{Action, FileAction, Jobs, Prefs, derived::Derived, prefs::put_first},
    core::{
        document::{Document, Variant},
        names::{fresh_name, slug},
        sim::{Outcome, Trial},
        slices::pause,
    },
    platform::{Depth, FileInfo, FileKind, Storage},
    store::{self, Error},
    text, tr,
};

/// A file may take this many steps to show its state. One that needs more is listed as not known.
const WORK: u64 = 5_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct ListedFile {
    pub path: PathBuf,
    pub name: String,
    pub(super) id: Option<String>,
    /// Whether the file's garden wins, or `None` if it would take long to find out.
    pub is_won: Option<bool>,
    pub detail: String,
    info: FileInfo,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryAction {
    New,
    Duplicate(PathBuf),
    Rename(PathBuf, String),
    Renamed { old: PathBuf, new: PathBuf },
}

/// The list of files in the active document's folder. It is read again when the folder changes.
#[derive(Default)]
pub struct Library(Derived<(Option<PathBuf>, u64), Vec<ListedFile>>);

impl Library {
    pub fn files(&self) -> &[ListedFile] {
        self.0.get().map_or(&[], Vec::as_slice)
    }

    /// Makes a level id. Progress is stored by id, so it ends in random letters that other designers are unlikely to
    /// use.
    pub(in crate::app) fn new_id(&self, name: &str) -> String {
        let dice = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), name).to_le_bytes();
        let letters: String = dice[..4].iter().map(|die| char::from(b'a' + die % 26)).collect();
        self.fresh_id(&format!("{name}-{letters}"))
    }

    /// An id that neither this folder nor the campaign uses.
    fn fresh_id(&self, name: &str) -> String {
        let campaign = store::campaign::levels().iter().filter_map(|level| Some(level.puzzle()?.id.as_str()));
        let taken: Vec<&str> = self.files().iter().filter_map(|file| file.id.as_deref()).chain(campaign).collect();
        fresh_name(&slug(name), "-", |id| taken.contains(&id))
    }

    pub(super) fn follow(&mut self, file: &DocumentFile, jobs: &Jobs) {
        let folder = file.path.as_ref().and_then(|path| path.parent()).map(Path::to_owned);
        let key = (folder.clone(), file.changes());
        self.0.poll();
        if self.0.job().is_none() && !self.0.has_key(&key) {
            let known = self.files().to_vec();
            self.0.restart(key, || {
                jobs.start(|worker| async move { Some(list(worker.platform.storage(), folder, &known).await) })
            });
        }
    }
}

/// Lists the folder's files. Those that have not changed since they were `known` are not read again.
async fn list(storage: &dyn Storage, folder: Option<PathBuf>, known: &[ListedFile]) -> Vec<ListedFile> {
    let mut files = Vec::new();
    let Some(folder) = folder else { return files };
    for path in storage.files(&folder, Depth::ThisFolder).flatten().filter(|path| store::is_ron(path)) {
        let Some(info) = storage.info(&path).filter(|info| info.kind == FileKind::File) else { continue };
        match known.iter().find(|file| file.path == path && file.info == info) {
            Some(same) => files.push(same.clone()),
            None => files.push(look_at(storage, path, info).await),
        }
        pause().await;
    }
    files
}

async fn look_at(storage: &dyn Storage, path: PathBuf, info: FileInfo) -> ListedFile {
    let unread =
        ListedFile { name: store::stem(&path), id: None, is_won: Some(false), detail: String::new(), info, path };
    let document = match store::load(storage, &unread.path) {
        Ok(document) => document,
        Err(error) => return ListedFile { detail: error.to_string(), ..unread },
    };
    let trial = Trial::new(document.runnable(Variant::Plain), document.level(Variant::Plain).map(Into::into));
    let verdict = trial.judge_in_slices(&mut trial.engine().with_budget(WORK)).await;
    let is_won = Some(verdict.outcome() == Outcome::Won).filter(|_| verdict.outcome() != Outcome::Stopped);
    ListedFile {
        id: document.puzzle().map(|puzzle| puzzle.id.clone()),
        name: if document.name.is_empty() { unread.name.clone() } else { document.name },
        detail: if is_won.is_some() { text::verdict(&verdict, trial.level.as_deref()) } else { tr!("library-long") },
        is_won,
        ..unread
    }
}

fn write_and_open(storage: &dyn Storage, folder: &Path, name: &str, document: &Document) -> Result<Action, Error> {
    store::save_as_new(storage, folder, name, document).map(|path| Action::File(FileAction::Open(path)))
}

fn duplicate(storage: &dyn Storage, path: &Path, folder: &Path, id: String) -> Result<Action, Error> {
    let mut copy = store::load(storage, path)?;
    copy.name = tr!("library-copy", name = if copy.name.is_empty() { store::stem(path) } else { copy.name.clone() });
    if let Some(puzzle) = copy.puzzle_mut() {
        puzzle.id = id;
    }
    write_and_open(storage, folder, &store::stem(path), &copy)
}

impl Workspace {
    /// Carries out a library action. New files go into `folder`.
    pub(in crate::app) fn library_action(
        &mut self,
        action: LibraryAction,
        folder: &Path,
        jobs: &Jobs,
        prefs: &mut Prefs,
    ) {
        let folder = folder.to_owned();
        let job = match action {
            LibraryAction::New => {
                let level = blank_level(self.library.new_id(&tr!("new-level-name")));
                jobs.run(move |storage| Action::or_error(write_and_open(storage, &folder, &slug(&level.name), &level)))
            }
            LibraryAction::Duplicate(path) => {
                let listed = self.library.files().iter().find(|file| file.path == path);
                let id = self
                    .library
                    .fresh_id(&listed.and_then(|file| file.id.clone()).unwrap_or_else(|| store::stem(&path)));
                jobs.run(move |storage| Action::or_error(duplicate(storage, &path, &folder, id)))
            }
            LibraryAction::Rename(old, name) => jobs.run(move |storage| {
                let renamed = store::rename(storage, &old, &name);
                Action::or_error(renamed.map(|new| Action::Library(LibraryAction::Renamed { old, new })))
            }),
            LibraryAction::Renamed { old, new } => {
                prefs.recent.retain(|recent| recent.0 != old);
                if let Some(document) = self.documents_mut().find(|document| document.file.path.as_ref() == Some(&old))
                {
                    document.file.set_path(new.clone(), jobs);
                    put_first(&mut prefs.recent, new);
                }
                return;
            }
        };
        self.file_jobs.push(job);
    }
}
