//! The files beside the open one, each with its state.

use std::path::{Path, PathBuf};

use super::{
    Action, App,
    files::{FileAction, Intent, blank_level, ending, or_error, stem},
    job::Derived,
};
use crate::{
    core::{
        document::{Document, Variant},
        names::{fresh_name, slug},
        sim::{Outcome, Trial},
    },
    store::{self, Error},
    text, tr,
};

/// Steps that a file may take to show its state. One that needs more is listed as not known.
const WORK: u64 = 5_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub path: PathBuf,
    pub name: String,
    pub(super) id: Option<String>,
    /// `None` if it would take long to find out.
    pub is_won: Option<bool>,
    pub detail: String,
    modified: Option<std::time::SystemTime>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryAction {
    New,
    Duplicate(PathBuf),
    Rename(PathBuf, String),
    Renamed(PathBuf, PathBuf),
}

#[derive(Default)]
pub struct Library(Derived<(Option<PathBuf>, u64), Vec<Listed>>);

impl Library {
    pub fn files(&self) -> &[Listed] {
        self.0.get().map_or(&[], Vec::as_slice)
    }

    /// Players' progress goes by id, so a new one ends in letters that other designers' are unlikely to share.
    pub(super) fn new_id(&self, name: &str) -> String {
        let dice = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), name).to_le_bytes();
        let letters: String = dice[..4].iter().map(|die| char::from(b'a' + die % 26)).collect();
        self.fresh_id(&format!("{name}-{letters}"))
    }

    /// An id that neither this folder nor the campaign uses.
    fn fresh_id(&self, name: &str) -> String {
        let campaign = store::campaign::levels().iter().filter_map(|level| Some(level.puzzle.as_ref()?.id.as_str()));
        let taken: Vec<&str> = self.files().iter().filter_map(|file| file.id.as_deref()).chain(campaign).collect();
        fresh_name(&slug(name), "-", |id| taken.contains(&id))
    }
}

fn look_at(path: PathBuf, known: &[Listed]) -> Listed {
    let modified = path.metadata().and_then(|file| file.modified()).ok();
    if let Some(same) = known.iter().find(|file| file.path == path && file.modified == modified) {
        return same.clone();
    }
    let unread = Listed { name: stem(&path), id: None, is_won: Some(false), detail: String::new(), modified, path };
    let document = match store::load(&unread.path) {
        Ok(document) => document,
        Err(error) => return Listed { detail: error.to_string(), ..unread },
    };
    let trial = Trial::new(document.runnable(Variant::Plain), document.level(Variant::Plain).map(Into::into));
    let verdict = trial.judge(&mut trial.engine().with_budget(WORK));
    let is_won = Some(verdict.outcome() == Outcome::Won).filter(|_| verdict.outcome() != Outcome::Stopped);
    Listed {
        name: if document.name.is_empty() { unread.name.clone() } else { document.name },
        id: document.puzzle.map(|puzzle| puzzle.id),
        detail: if is_won.is_some() { text::verdict(&verdict, trial.level.as_deref()) } else { tr!("library-long") },
        is_won,
        ..unread
    }
}

/// Writes `document` into `folder` under a name that no file has.
fn write_new(folder: &Path, name: &str, document: &Document) -> Result<Action, Error> {
    let path = |name: &str| folder.join(format!("{name}{}", ending(document)));
    let path = path(&fresh_name(name, "-", |name| path(name).exists()));
    store::save(&path, document).map(|_| Action::File(FileAction::Want(Intent::Open(path))))
}

fn rename(path: PathBuf, name: &str) -> Result<Action, Error> {
    let old = path.file_name().unwrap_or_default().to_string_lossy();
    let target = path.with_file_name(format!("{}{}", name.trim(), &old[stem(&path).len()..]));
    let refuse = |cause| Err(Error::new(cause).in_file(&target));
    if name.trim().is_empty() || name.contains(std::path::is_separator) {
        return refuse(tr!("library-bad-name"));
    } else if target.exists() && target != path {
        return refuse(tr!("library-exists"));
    }
    match std::fs::rename(&path, &target) {
        Ok(()) => Ok(Action::Library(LibraryAction::Renamed(path, target))),
        Err(error) => refuse(tr!("file-unwritable", reason = error.to_string())),
    }
}

impl App {
    pub(super) fn list_folder(&mut self) {
        let folder = self.files.path.as_ref().and_then(|path| path.parent()).map(Path::to_owned);
        let (jobs, library) = (&self.jobs, &mut self.library);
        let known = if library.0.job().is_none() { library.files().to_vec() } else { Vec::new() };
        library.0.follow((folder.clone(), self.reloader.changes()), || {
            jobs.start(move |_| {
                let entries = folder.and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
                let mut paths: Vec<PathBuf> =
                    entries.map(|entry| entry.path()).filter(|path| store::is_ron(path) && path.is_file()).collect();
                paths.sort();
                Some(paths.into_iter().map(|path| look_at(path, &known)).collect())
            })
        });
    }

    pub(super) fn library_action(&mut self, action: LibraryAction) {
        let folder = self.folder();
        let work: Box<dyn FnOnce() -> Result<Action, Error> + Send> = match action {
            LibraryAction::New => {
                let (id, name) = (self.library.new_id(&tr!("new-level-name")), slug(&tr!("new-level-name")));
                Box::new(move || write_new(&folder, &name, &blank_level(id)))
            }
            LibraryAction::Duplicate(path) => {
                let listed = self.library.files().iter().find(|file| file.path == path);
                let id = self.library.fresh_id(&listed.and_then(|file| file.id.clone()).unwrap_or_else(|| stem(&path)));
                Box::new(move || {
                    let mut copy = store::load(&path)?;
                    copy.name =
                        tr!("library-copy", name = if copy.name.is_empty() { stem(&path) } else { copy.name.clone() });
                    copy.puzzle.iter_mut().for_each(|puzzle| puzzle.id.clone_from(&id));
                    write_new(&folder, &stem(&path), &copy)
                })
            }
            LibraryAction::Rename(path, name) => Box::new(move || rename(path, &name)),
            LibraryAction::Renamed(old, new) => {
                self.prefs.recent.retain(|recent| *recent != old);
                if self.files.path == Some(old) {
                    self.set_path(Some(new));
                }
                return;
            }
        };
        self.files.task = Some(self.jobs.start(|_| or_error(work())));
    }
}
