//! Keeps a document's breakpoints and bookmarks with its file.

use std::path::{Path, PathBuf};

use crate::{
    app::{Action, Job, JobFailure, Jobs, debug::Debugger, job::poll},
    store::{Error, stops::Stops},
};

#[derive(Default)]
pub(super) struct StopKeeper {
    /// The file that the stops belong to.
    file: Option<PathBuf>,
    /// What is on disk. It stays `None` if that cannot be read, so that it is not written over.
    stored: Option<Stops>,
    loading: Option<Job<Result<Stops, Error>>>,
    saving: Option<Job<Result<(), Error>>>,
}

impl StopKeeper {
    /// Reads the stops of a file that is new to it, and writes them when they have changed. It gives what went wrong.
    pub(super) fn update(
        &mut self,
        file: &Path,
        debugger: &mut Debugger,
        jobs: &Jobs,
    ) -> Option<Result<Action, JobFailure>> {
        if self.file.as_deref() != Some(file) {
            let file = file.to_owned();
            self.file = Some(file.clone());
            self.stored = None;
            self.loading = Some(jobs.run(move |storage| Stops::load(storage, &file)));
        }
        let error = match (poll(&mut self.loading), poll(&mut self.saving)) {
            (Some(Err(failure)), _) | (_, Some(Err(failure))) => return Some(Err(failure)),
            (Some(Ok(Ok(stops))), _) => {
                let own = &mut debugger.breakpoints.entries;
                let missing: Vec<_> = stops.breakpoints.iter().filter(|entry| !own.contains(entry)).cloned().collect();
                own.extend(missing);
                debugger.bookmarks.extend(&stops.bookmarks);
                self.stored = Some(stops);
                None
            }
            (Some(Ok(Err(error))), _) | (_, Some(Ok(Err(error)))) => Some(error),
            _ => None,
        };
        let has_changed = |stored: &Stops| {
            stored.breakpoints != debugger.breakpoints.entries || stored.bookmarks != debugger.bookmarks
        };
        if self.saving.is_none() && self.stored.as_ref().is_some_and(has_changed) {
            let stops =
                Stops { breakpoints: debugger.breakpoints.entries.clone(), bookmarks: debugger.bookmarks.clone() };
            self.stored = Some(stops.clone());
            let file = file.to_owned();
            self.saving = Some(jobs.run(move |storage| stops.save(storage, &file)));
        }
        error.map(|error| Ok(Action::or_error(Err(error))))
    }
}
