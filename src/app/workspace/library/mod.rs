//! The pack or the folder that the designer works in: its files, each with its problems.

mod actions;
mod listing;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub use actions::{LibraryAction, Naming};
use itertools::Itertools;
pub use listing::ListedFile;
use listing::Listing;
use rustc_hash::FxHashMap;

use crate::{
    app::{Job, Jobs, job::poll_or_report},
    core::{
        curriculum::{LevelPlots, PlotUse, plot_uses},
        lint::{self, ProblemKind, Severity},
        names::{fresh_name, slug},
        pack::{Handout, Manifest, Playable},
    },
    platform::{FileInfo, FolderWatch},
    store::{self, Error, pack},
    text,
};

/// What `check` says of one file.
#[derive(Clone)]
struct FileCheck {
    info: FileInfo,
    /// Whether the solver had its say.
    is_thorough: bool,
    /// The gravest error or warning, in words.
    worst: Option<(Severity, String)>,
    is_par_proved: bool,
}

/// How a file stands, by its worst problem.
#[derive(Clone, Debug, PartialEq)]
pub enum FileState {
    Unchecked,
    Flawed(Severity, String),
    Fine { is_par_proved: bool },
}

#[derive(Default)]
pub struct Library {
    /// It stays as it is while the active document has no file.
    folder: Option<PathBuf>,
    /// The active document's path when it was last looked at.
    followed: Option<PathBuf>,
    watches: Vec<(PathBuf, Arc<FolderWatch>)>,
    /// The count of changes that the listing is of, or `None` if it is out of date in any case.
    changes_seen: Option<u64>,
    listing: Listing,
    listing_job: Option<Job<Listing>>,
    version: u64,
    plot_uses: Vec<PlotUse>,
    checks: FxHashMap<PathBuf, FileCheck>,
    checking: Option<Job<(PathBuf, FileCheck)>>,
    undo: Vec<actions::PackStep>,
    /// The steps of the folders that were on show before, for when the designer goes back to them.
    undo_elsewhere: FxHashMap<PathBuf, Vec<actions::PackStep>>,
}

impl Library {
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn manifest(&self) -> Option<&Manifest> {
        self.listing.manifest.as_ref()
    }

    /// Why the folder's `pack.ron` cannot be used.
    pub fn trouble(&self) -> Option<&Error> {
        self.listing.trouble.as_ref()
    }

    pub fn files(&self) -> impl Iterator<Item = &ListedFile> {
        self.listing.files.values().map(Arc::as_ref)
    }

    /// The file that `pack.ron` names with `listed`, if it is there.
    pub fn listed_file(&self, listed: &str) -> Option<&ListedFile> {
        self.listing.files.get(&self.folder()?.join(listed)).map(Arc::as_ref)
    }

    /// The files that `pack.ron` leaves out. Without one, that is all of them.
    pub fn drafts(&self) -> impl Iterator<Item = &ListedFile> {
        let listed = self.manifest().into_iter().flat_map(Manifest::paths).filter_map(|path| self.listed_file(path));
        let listed: rustc_hash::FxHashSet<&Path> = listed.map(|file| file.path.as_path()).collect();
        self.files().filter(move |file| !listed.contains(file.path.as_path()))
    }

    /// This number changes whenever the pack, its files or their problems may have.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn plot_uses(&self) -> &[PlotUse] {
        &self.plot_uses
    }

    pub fn state(&self, file: &ListedFile) -> FileState {
        if let Err(error) = &file.document {
            return FileState::Flawed(Severity::Error, text::file_cause(error));
        } else if let Some(problem) = file.id().and_then(|id| self.shared_id(id, Some(&file.path))) {
            return FileState::Flawed(Severity::Error, text::file_problem(problem));
        }
        match self.checks.get(&file.path).filter(|check| check.info == file.info) {
            None => FileState::Unchecked,
            Some(FileCheck { worst: Some((severity, words)), .. }) => FileState::Flawed(*severity, words.clone()),
            Some(FileCheck { is_par_proved, .. }) => FileState::Fine { is_par_proved: *is_par_proved },
        }
    }

    pub fn listed_state(&self, listed: &str) -> FileState {
        let problem = match self.listed_file(listed) {
            Some(file) if !file.document.as_ref().is_ok_and(|it| it.is_garden()) => return self.state(file),
            None if !self.is_current() => return FileState::Unchecked,
            Some(_) => ProblemKind::ListedFileNoLevel(listed.to_owned()),
            None => ProblemKind::ListedFileMissing(listed.to_owned()),
        };
        FileState::Flawed(Severity::Error, text::file_problem(problem))
    }

    /// The problem that a file other than the one at `own` has this id too.
    pub(super) fn shared_id(&self, id: &str, own: Option<&PathBuf>) -> Option<ProblemKind> {
        let twin = self.files().find(|file| file.id() == Some(id) && Some(&file.path) != own)?;
        Some(ProblemKind::IdTwice(id.to_owned(), twin.path.file_name()?.to_string_lossy().into_owned()))
    }

    fn is_current(&self) -> bool {
        self.changes_seen.is_some() && self.listing_job.is_none()
    }

    fn needs_check(&self, file: &ListedFile, thoroughly: bool) -> bool {
        let check = self.checks.get(&file.path).filter(|check| check.info == file.info);
        file.document.is_ok() && check.is_none_or(|check| thoroughly && !check.is_thorough)
    }

    /// How many of the listed levels the solver has still to check.
    pub fn unchecked_levels(&self) -> usize {
        let paths = self.manifest().into_iter().flat_map(Manifest::paths);
        paths
            .filter(|path| {
                !self.is_current() || self.listed_file(path).is_some_and(|file| self.needs_check(file, true))
            })
            .count()
    }

    /// The pack as pupils would get it, whether or not its levels have errors.
    pub fn handout(&self) -> Option<Handout> {
        Some(Handout::of(self.manifest()?, |path| self.listed_file(path)?.document.clone().ok().map(Playable::Level)))
    }

    /// Makes an id for a level or a pack. Progress is stored by id, so it ends in random letters that other designers are
    /// unlikely to use.
    pub(in crate::app) fn new_id(&self, name: &str) -> String {
        let letters: String = std::iter::repeat_with(fastrand::lowercase).take(4).collect();
        self.fresh_id(&format!("{name}-{letters}"))
    }

    /// An id that neither this folder nor the campaign uses.
    fn fresh_id(&self, name: &str) -> String {
        let campaign = store::campaign::levels().iter().filter_map(|level| Some(level.puzzle()?.id.as_str()));
        let taken: Vec<&str> = self.files().filter_map(ListedFile::id).chain(campaign).collect();
        fresh_name(&slug(name), "-", |id| taken.contains(&id))
    }

    pub(in crate::app) fn show_folder(&mut self, folder: PathBuf) {
        if self.folder.as_ref() != Some(&folder) {
            let (followed, checks) = (self.followed.take(), std::mem::take(&mut self.checks));
            let mut undo_elsewhere = std::mem::take(&mut self.undo_elsewhere);
            undo_elsewhere.extend(self.folder.take().map(|old| (old, std::mem::take(&mut self.undo))));
            let undo = undo_elsewhere.remove(&folder).unwrap_or_default();
            *self = Library { folder: Some(folder), followed, checks, undo, undo_elsewhere, ..Library::default() };
        }
    }

    /// Forgets the words of the problems, which are in another language now.
    pub(in crate::app) fn forget_checks(&mut self) {
        self.checks.clear();
        self.checking = None;
    }

    /// Goes to the pack or the folder of the document at `active` when that changes, and lists it again when its files do.
    pub(super) fn follow(&mut self, active: Option<&PathBuf>, jobs: &Jobs) {
        if let Some(path) = active.filter(|path| self.followed.as_ref() != Some(path)) {
            self.followed = Some(path.clone());
            if let Some(folder) = pack::folder_of(jobs.storage(), path).or(path.parent().map(Path::to_owned)) {
                self.show_folder(folder);
            }
        }
        if let Some(listing) = poll_or_report(&mut self.listing_job) {
            self.listing = listing;
            self.note_new_listing();
        }
        let Some(folder) = self.folder.clone().filter(|_| self.listing_job.is_none()) else { return };
        self.watch_folders(&folder, jobs);
        let changes = Some(self.watches.iter().map(|(_, watch)| watch.changes()).sum());
        if std::mem::replace(&mut self.changes_seen, changes) != changes {
            let known = self.listing.clone();
            self.listing_job =
                Some(jobs.start(|worker| async move {
                    Some(Listing::of(worker.platform.storage(), &folder, &known).await)
                }));
        }
    }

    fn watch_folders(&mut self, folder: &Path, jobs: &Jobs) {
        let parents = self.listing.files.keys().filter_map(|path| path.parent());
        let needed = [folder].into_iter().chain(parents).dedup();
        for new in
            needed.filter(|needed| self.watches.iter().all(|(watched, _)| watched != needed)).unique().collect_vec()
        {
            self.watches.push((new.to_owned(), jobs.platform().watch(new)));
        }
    }

    fn note_new_listing(&mut self) {
        self.version = crate::app::editor::fresh_stamp();
        let (nothing, paths) = (LevelPlots::default(), self.manifest().into_iter().flat_map(Manifest::paths));
        let levels = paths.map(|path| self.listed_file(path).map_or(&nothing, |file| &file.plots)).collect_vec();
        self.plot_uses = plot_uses(&levels);
    }

    /// Checks one file after another: all without the solver first, and with `thoroughly` all with it.
    pub(super) fn check_next(&mut self, thoroughly: bool, jobs: &Jobs) {
        if let Some((path, check)) = poll_or_report(&mut self.checking) {
            self.checks.insert(path, check);
            self.version = crate::app::editor::fresh_stamp();
        }
        if self.checking.is_some() {
            return;
        }
        let next = |is_thorough: bool| {
            Some((self.listing.files.values().find(|file| self.needs_check(file, is_thorough))?, is_thorough))
        };
        let Some((file, is_thorough)) = next(false).or_else(|| next(thoroughly)) else { return };
        let (path, info) = (file.path.clone(), file.info);
        let Ok(document) = file.document.clone() else { return };
        self.checking = Some(jobs.start(|worker| async move {
            let problems = if is_thorough {
                lint::check_in_slices(&document, &worker.effort()).await
            } else {
                lint::check_with(&document, &worker.effort(), |_, _| None).await
            };
            let worst = problems.first().filter(|problem| problem.kind.severity() != Severity::Note);
            let is_unproved = |problem: &lint::Problem| matches!(problem.kind, ProblemKind::ParUnproved { .. });
            let check = FileCheck {
                info,
                is_thorough,
                worst: worst.map(|problem| (problem.kind.severity(), text::problem(problem, &document))),
                is_par_proved: is_thorough && !problems.iter().any(is_unproved),
            };
            Some((path, check))
        }));
    }
}
