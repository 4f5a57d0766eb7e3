//! Keeps the list of tabs and a copy of all unsaved work, a moment behind the edits, and brings them back at the start.

use std::{sync::Arc, time::Duration};

use super::{DocumentId, OpenDocument, Workspace};
use crate::{
    app::{Dialog, Feedback, Job, Jobs, job::poll},
    core::{document::Document, edit::Revision},
    platform::Storage,
    store::{
        Error, LoadedFile, StoredPath,
        session::{LeftBehind, SessionFiles, StoredTab},
    },
    tr,
};

/// The seconds from an edit to its copy.
const DELAY: f64 = 1.0;
/// The seconds from a write that failed to the next try.
const RETRY_DELAY: f64 = 10.0;
const PATIENCE: Duration = Duration::from_secs(5);

/// One tab as it is stored. `revision` is that of its copy, if it has one.
#[derive(Clone, PartialEq)]
struct TabState {
    tab: StoredTab,
    revision: Option<Revision>,
}

#[derive(Default)]
pub(super) struct Recovery {
    /// This window's files are made when there is first something to keep.
    files: Option<Arc<SessionFiles>>,
    /// The files of the windows whose tabs we took over. They go once our own hold those tabs.
    left_behind: Vec<SessionFiles>,
    /// What our files hold. It is `None` after a write that failed.
    written: Option<Vec<TabState>>,
    due: Option<f64>,
    writing: Option<Job<Result<(), Error>>>,
    /// The user has been told that writing fails, and is not told again until it has worked.
    has_complained: bool,
}

/// The copies and the list that are to be written.
struct PendingWrite {
    files: Arc<SessionFiles>,
    tabs: Vec<StoredTab>,
    changed: Vec<(u64, Document)>,
}

impl PendingWrite {
    fn write(&self, storage: &dyn Storage) -> Result<(), Error> {
        self.files.write(storage, &self.tabs, &self.changed)
    }
}

/// Returns what to store of a tab. One that is `given_up` comes back as its file is, or not at all if it has none.
fn tab_state(document: &OpenDocument, is_active: bool, given_up: bool) -> Option<TabState> {
    let path = document.file.path.clone().map(StoredPath);
    if path.is_none() && (given_up || document.is_pristine()) {
        return None;
    }
    let is_unsaved = document.is_unsaved() && !given_up;
    let needs_copy = is_unsaved || path.is_none();
    let tab = StoredTab {
        path,
        copy: needs_copy.then_some(document.id.0),
        based_on: document.file.based_on,
        is_unsaved,
        is_active,
    };
    Some(TabState { tab, revision: needs_copy.then(|| document.editor().revision()) })
}

impl Recovery {
    /// Takes in the outcome of a write, and gives the reason if it failed.
    fn conclude(&mut self, outcome: Result<(), String>, jobs: &Jobs) -> Result<(), String> {
        if outcome.is_ok() {
            self.has_complained = false;
            for files in self.left_behind.drain(..) {
                files.discard(jobs.storage());
            }
        } else {
            self.written = None;
            self.due = Some(jobs.platform().now() + RETRY_DELAY);
        }
        outcome
    }

    fn poll_writing(&mut self, jobs: &Jobs) -> Result<(), String> {
        let outcome = match poll(&mut self.writing) {
            None => return Ok(()),
            Some(Ok(written)) => written.map_err(|error| error.to_string()),
            Some(Err(failure)) => Err(failure.words()),
        };
        self.conclude(outcome, jobs)
    }
}

impl Workspace {
    /// A workspace with the tabs of every window that is no longer running.
    pub(in crate::app) fn restored(jobs: &Jobs, feedback: &mut Feedback) -> Workspace {
        let LeftBehind { tabs, files, troubles } = LeftBehind::claim(jobs.storage());
        let mut workspace = Workspace::new();
        workspace.recovery.written = files.is_empty().then(Vec::new);
        workspace.recovery.left_behind = files;
        let mut active = None;
        let mut news = Vec::new();
        for (tab, copy) in tabs {
            match workspace.restore_tab(&tab, copy, jobs) {
                Ok(()) if tab.is_active => active = Some(workspace.active.id),
                Ok(()) => {}
                Err(error) => news.push(error.to_string()),
            }
        }
        if let Some(id) = active {
            workspace.activate(id);
        }
        let unsaved = workspace.documents().filter(|document| document.is_unsaved()).count();
        if unsaved > 0 {
            news.insert(0, tr!("notice-recovered", count = unsaved));
        }
        if !news.is_empty() {
            feedback.tell(news.join(" "));
        }
        for trouble in troubles {
            feedback.ask(Dialog::Error(trouble));
        }
        workspace
    }

    fn restore_tab(&mut self, tab: &StoredTab, copy: Option<Document>, jobs: &Jobs) -> Result<(), Error> {
        let path = tab.path.as_ref().map(|path| path.0.clone());
        // Two windows may have had the same file open.
        let twin = path.as_ref().and_then(|path| self.find_file(path, jobs.storage()));
        match (copy, path, twin) {
            (Some(work), path, twin) if tab.is_unsaved => {
                let is_file_taken = twin.and_then(|id| self.get(id)).is_some_and(OpenDocument::is_unsaved);
                if let Some(id) = twin.filter(|_| !is_file_taken) {
                    self.remove(id);
                }
                self.add(OpenDocument::recovered(work, path.filter(|_| !is_file_taken), tab.based_on, jobs));
            }
            (_, _, Some(id)) => self.activate(id),
            (_, Some(path), None) => {
                self.add(OpenDocument::of_file(path.clone(), LoadedFile::load(jobs.storage(), &path)?, jobs))
            }
            (Some(document), None, None) => self.add(OpenDocument::without_file(document)),
            (None, None, None) => {}
        }
        Ok(())
    }

    fn tab_states(&self, given_up: &[DocumentId]) -> Vec<TabState> {
        self.documents()
            .filter_map(|document| tab_state(document, document.id == self.active.id, given_up.contains(&document.id)))
            .collect()
    }

    /// Collects what must be written for `states`, which from here on count as written unless the write fails.
    fn prepare_write(&mut self, states: Vec<TabState>, jobs: &Jobs) -> Result<PendingWrite, Error> {
        let files = match self.recovery.files.clone() {
            Some(files) => files,
            None => self.recovery.files.insert(Arc::new(SessionFiles::create(jobs.storage())?)).clone(),
        };
        let is_written = |state: &TabState| {
            self.recovery
                .written
                .iter()
                .flatten()
                .any(|old| (old.tab.copy, old.revision) == (state.tab.copy, state.revision))
        };
        let copies = states.iter().filter(|state| !is_written(state)).filter_map(|state| state.tab.copy);
        let changed =
            copies.filter_map(|copy| Some((copy, self.get(DocumentId(copy))?.editor().document().clone()))).collect();
        let tabs = states.iter().map(|state| state.tab.clone()).collect();
        self.recovery.written = Some(states);
        self.recovery.due = None;
        Ok(PendingWrite { files, tabs, changed })
    }

    /// When the next write is due, on the platform's clock.
    pub(in crate::app) fn backup_due(&self) -> Option<f64> {
        self.recovery.due
    }

    pub(in crate::app) fn back_up(&mut self, jobs: &Jobs, feedback: &mut Feedback) {
        let outcome = self.recovery.poll_writing(jobs).and_then(|()| self.start_write_if_due(jobs));
        if let Err(reason) = outcome
            && !std::mem::replace(&mut self.recovery.has_complained, true)
        {
            feedback.refuse(tr!("notice-no-backup", error = reason));
        }
    }

    fn start_write_if_due(&mut self, jobs: &Jobs) -> Result<(), String> {
        let states = self.tab_states(&[]);
        let now = jobs.platform().now();
        if self.recovery.written.as_ref() == Some(&states) {
            self.recovery.due = None;
        } else if *self.recovery.due.get_or_insert(now + DELAY) <= now && self.recovery.writing.is_none() {
            match self.prepare_write(states, jobs) {
                Ok(pending) => self.recovery.writing = Some(jobs.run(move |storage| pending.write(storage))),
                Err(error) => return self.recovery.conclude(Err(error.to_string()), jobs),
            }
        }
        Ok(())
    }

    /// Writes on this thread, leaving out the work that is `given_up`. An error says why that failed.
    pub(in crate::app) fn back_up_now(&mut self, given_up: &[DocumentId], jobs: &Jobs) -> Result<(), String> {
        if let Some(job) = &self.recovery.writing {
            job.wait(PATIENCE);
        }
        // If that write failed, the one below writes everything again.
        let _ = self.recovery.poll_writing(jobs);
        let states = self.tab_states(given_up);
        if self.recovery.written.as_ref() == Some(&states) {
            return Ok(());
        }
        let outcome = self.prepare_write(states, jobs).and_then(|pending| {
            // Work that was saved or given up must not come back, even if the disk is too full for the list.
            pending.files.remove_copies_except(jobs.storage(), &pending.tabs);
            pending.write(jobs.storage())
        });
        self.recovery.conclude(outcome.map_err(|error| error.to_string()), jobs)
    }
}
