//! The player's progress, which is written as it happens and off the UI thread.

use std::{collections::HashMap, path::Path, time::Duration};

use crate::{
    app::job::{Job, Jobs, poll},
    core::progress::{Change, Record},
    store::{Error, progress::Shed},
};

type Changes = Vec<(String, Change)>;

pub struct Keeper {
    pub(super) shed: Shed,
    records: HashMap<String, Record>,
    waiting: Changes,
    /// They go again with the next change, and at the end.
    failed: Changes,
    writing: Option<Job<Written>>,
    /// What the player should know about their files.
    pub troubles: Vec<Error>,
}

#[derive(Default)]
struct Written {
    records: Vec<(String, Record)>,
    failed: Changes,
    troubles: Vec<Error>,
}

fn write(shed: &Shed, changes: Changes) -> Written {
    let mut written = Written::default();
    for (id, change) in changes {
        match shed.change(&id, &change) {
            Ok((record, troubles)) => {
                written.records.push((id, record));
                written.troubles.extend(troubles);
            }
            Err(error) => {
                written.failed.push((id, change));
                written.troubles.push(error);
            }
        }
    }
    written
}

impl Keeper {
    pub(in crate::app) fn new(data: &Path) -> Keeper {
        let shed = Shed::new(data);
        let (records, troubles) = shed.read_all();
        Keeper {
            shed,
            records: records.into_iter().collect(),
            waiting: Vec::new(),
            failed: Vec::new(),
            writing: None,
            troubles,
        }
    }

    pub fn record(&self, id: &str) -> Option<&Record> {
        self.records.get(id)
    }

    /// The garden and the stars show at once. The best gardens take a run to compare, so they come with the write.
    pub(super) fn change(&mut self, id: &str, change: Change) {
        let record = self.records.entry(id.to_owned()).or_default();
        self.waiting.splice(..0, self.failed.drain(..));
        match &change {
            Change::Garden(garden) => {
                record.garden = Some(garden.clone());
                self.waiting.retain(|(other, old)| other != id || !matches!(old, Change::Garden(_)));
            }
            Change::Win(level, solution) => record.stars = record.stars.max(level.stars(solution.score)),
            Change::Retire(_) | Change::Recheck(_) => {}
        }
        self.waiting.push((id.to_owned(), change));
    }

    fn take_in(&mut self) {
        let Some(Written { records, failed, troubles }) = poll(&mut self.writing) else { return };
        for (id, new) in records {
            let old = self.records.remove(&id).unwrap_or_default();
            self.records
                .insert(id, Record { stars: old.stars.max(new.stars), garden: old.garden.or(new.garden), ..new });
        }
        // What failed must stay in front of what came since.
        if self.waiting.is_empty() {
            self.failed = failed
        } else {
            drop(self.waiting.splice(..0, failed))
        }
        for trouble in troubles {
            if !self.troubles.contains(&trouble) {
                self.troubles.push(trouble);
            }
        }
    }

    pub(in crate::app) fn update(&mut self, jobs: &Jobs) {
        self.take_in();
        if self.writing.is_none() && !self.waiting.is_empty() {
            let (shed, changes) = (self.shed.clone(), std::mem::take(&mut self.waiting));
            self.writing = Some(jobs.start(move |_| Some(write(&shed, changes))));
        }
    }

    /// Writes all that is left, on this thread.
    pub(in crate::app) fn flush(&mut self) {
        self.writing.as_ref().inspect(|job| job.wait(Duration::from_secs(5)));
        self.take_in();
        self.failed = write(&self.shed, self.failed.drain(..).chain(self.waiting.drain(..)).collect()).failed;
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.flush();
    }
}
