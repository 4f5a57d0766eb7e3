//! The marking of a class's hand-ins for one pack.

use std::{path::PathBuf, sync::Arc};

use super::{GardenSource, Job, Jobs, OtherGarden, job::poll_or_report};
use crate::{
    core::{
        level::Level,
        marking::MarkedLevel,
        pack::{HandIn, sized_for},
    },
    platform::Storage,
    store::{
        self, Error, ErrorKind,
        marks::{Loopholes, MarkSheet},
        pack::Pack,
    },
    text::{self, MarkGroup},
};

pub struct Marking {
    pub(super) folder: PathBuf,
    /// The files and folders that the teacher has added.
    pub(super) paths: Vec<PathBuf>,
    job: Option<Job<MarkingNews>>,
    /// How many files are marked, and of how many, while the job runs.
    pub progress: Option<(usize, usize)>,
    pub marked: Option<Result<Marked, Error>>,
    /// The index of the level whose groups are on show.
    pub column: usize,
    studying: Option<Job<(usize, LevelStudy)>>,
}

pub struct Marked {
    pub pack: Pack,
    pub sheet: Arc<MarkSheet>,
    pub columns: Vec<usize>,
    /// A line for each file that was left out, and for each level id that the pack lacks.
    pub remarks: Vec<String>,
    /// By the index of a level, what the class did there. These come in one by one.
    pub studies: Vec<Option<LevelStudy>>,
}

pub struct LevelStudy {
    pub loopholes: Loopholes,
    pub groups: Vec<MarkGroup>,
}

enum MarkingNews {
    Progress(usize, usize),
    Done(Result<Box<Marked>, Error>),
}

/// The folder that keeps a pack's hand-ins that came as codes.
fn pasted_folder(storage: &dyn Storage, folder: &std::path::Path) -> Result<(String, PathBuf), Error> {
    let id = store::pack::load_manifest(storage, folder)?.map(|manifest| manifest.id);
    let pasted = store::progress::pasted_hand_ins(storage, id.as_deref().unwrap_or(&folder.to_string_lossy()));
    Ok((id.unwrap_or_default(), pasted))
}

async fn mark(
    storage: &dyn Storage,
    folder: PathBuf,
    mut paths: Vec<PathBuf>,
    tell: impl Fn(usize, usize),
) -> Result<Box<Marked>, Error> {
    let pack = Pack::of_folder(storage, &folder).await?;
    paths.extend(Some(pasted_folder(storage, &folder)?.1).filter(|pasted| storage.is_folder(pasted)));
    let mut sheet = MarkSheet::of(storage, &pack, &paths, tell).await;
    // A file may have been added both by itself and with its folder.
    sheet.hand_ins.sort_by_cached_key(|(path, marked)| (text::sort_key(&marked.hand_in.player), path.clone()));
    sheet.hand_ins.dedup_by(|(a, _), (b, _)| a == b);
    // Hand-ins are often collected in a folder that holds the levels or the handout too.
    let is_passed_over = |error: &&Error| {
        matches!(*error.kind, ErrorKind::OtherSort { .. })
            && error.path.as_ref().is_some_and(|path| !paths.contains(path))
    };
    let troubles = sheet.troubles.iter().filter(|error| !is_passed_over(error)).map(ToString::to_string);
    let remarks = troubles.chain(text::unknown_ids(&sheet, false)).collect();
    let studies = sheet.levels.iter().map(|_| None).collect();
    Ok(Box::new(Marked { pack, columns: sheet.columns(), remarks, studies, sheet: Arc::new(sheet) }))
}

impl Marked {
    /// What the hand-in with index `row` added to the level with index `column`, ready to be put on show.
    pub fn garden_to_show(&self, row: usize, column: usize) -> Option<OtherGarden> {
        let (garden, level) = (self.sheet.garden(row, column)?, &self.sheet.levels[column].level);
        let mut additions = sized_for(garden, level);
        additions.grid = additions.grid.reframed(level.fixed.grid.size(), (0, 0));
        let loophole = self.studies[column].as_ref().and_then(|study| study.loopholes.get(&row));
        let source = GardenSource::HandIn(self.sheet.hand_ins[row].1.hand_in.player.clone());
        Some(OtherGarden { source, additions, extra_case: loophole.map(|telling| telling.case.clone()) })
    }

    /// The class's gardens for `level`, if it is one of the pack's and has not changed since it was marked.
    pub fn gardens_for(&self, level: &Level) -> impl Iterator<Item = OtherGarden> {
        let is_it = |marked: &MarkedLevel| marked.level.id == level.id && marked.level.fixed == level.fixed;
        let column = self.sheet.levels.iter().position(is_it);
        (0..self.sheet.hand_ins.len()).filter_map(move |row| self.garden_to_show(row, column?))
    }
}

impl Marking {
    pub(super) fn new(folder: PathBuf, paths: Vec<PathBuf>) -> Marking {
        Marking { folder, paths, job: None, progress: None, marked: None, column: 0, studying: None }
    }

    /// Adds files or folders, and marks all hand-ins again on the pack as it is now.
    pub(super) fn add(&mut self, paths: Vec<PathBuf>, jobs: &Jobs) {
        for path in paths.iter().map(|path| jobs.storage().absolute(path)) {
            if !self.paths.contains(&path) {
                self.paths.push(path);
            }
        }
        let (folder, paths) = (self.folder.clone(), self.paths.clone());
        self.job = Some(jobs.start(|worker| async move {
            let tell = |done, all| worker.publish(MarkingNews::Progress(done, all));
            Some(MarkingNews::Done(mark(worker.platform.storage(), folder, paths, tell).await))
        }));
    }

    /// Stores a hand-in that came as a code, so that it is still there after a restart.
    pub(super) fn keep(&self, hand_in: &HandIn, storage: &dyn Storage) -> Result<(), Error> {
        let (id, pasted) = pasted_folder(storage, &self.folder)?;
        if !hand_in.is_for(&id) {
            return Err(ErrorKind::OtherPack(hand_in.pack.clone()).into());
        }
        store::progress::keep_hand_in(storage, &pasted, hand_in)
    }

    /// Forgets the added files, and puts the pasted hand-ins aside under another name.
    pub(super) fn clear(&mut self, jobs: &Jobs) -> Result<(), Error> {
        let (storage, (_, pasted)) = (jobs.storage(), pasted_folder(jobs.storage(), &self.folder)?);
        if storage.is_folder(&pasted) {
            let ending = crate::core::names::fresh_name("earlier", "-", |ending| {
                storage.is_present(&pasted.with_extension(ending))
            });
            storage
                .rename(&pasted, &pasted.with_extension(ending))
                .map_err(|error| Error::unwritable(&pasted, &error))?;
        }
        self.paths.clear();
        self.add(Vec::new(), jobs);
        Ok(())
    }

    pub(super) fn stop(&mut self) {
        self.job = None;
        self.progress = None;
    }

    pub fn sheet(&self) -> Option<&Marked> {
        self.marked.as_ref()?.as_ref().ok()
    }

    pub(super) fn update(&mut self, jobs: &Jobs) {
        match poll_or_report(&mut self.job) {
            Some(MarkingNews::Progress(done, all)) => self.progress = Some((done, all)),
            Some(MarkingNews::Done(marked)) => {
                self.marked = Some(marked.map(|marked| *marked));
                self.progress = None;
                self.studying = None;
            }
            None => {}
        }
        let Some(Ok(marked)) = &mut self.marked else { return };
        if !marked.columns.contains(&self.column) {
            self.column = 0;
        }
        if let Some((column, study)) = poll_or_report(&mut self.studying) {
            marked.studies[column] = Some(study);
        }
        let mut wanted = [self.column].into_iter().chain(marked.columns.iter().copied());
        if let Some(column) =
            wanted.find(|column| marked.studies[*column].is_none()).filter(|_| self.studying.is_none())
        {
            let sheet = marked.sheet.clone();
            self.studying = Some(jobs.start(|_| async move {
                let loopholes = sheet.loopholes(column).await;
                Some((column, LevelStudy { groups: text::mark_groups(&sheet, column, &loopholes), loopholes }))
            }));
        }
    }
}
