//! The player's progress in memory. It is written as it happens, and read again when another window changes it.

use std::{sync::Arc, time::Duration};

use indexmap::IndexMap;
use itertools::Itertools;

use crate::{
    app::{Job, Jobs, job::poll_or_report},
    core::{
        document::Variant,
        level::Level,
        progress::{PlayedFile, PlayerId, ProgressChange, ProgressKey, ProgressRecord, Source},
    },
    platform::{FolderWatch, Storage},
    store::{self, Error, pack::Pack, progress::ProgressStore},
};

/// Our own writes count as changes to the folder too, so it is read again at most this often, in seconds.
const READ_DELAY: f64 = 1.0;
const PATIENCE: Duration = Duration::from_secs(5);

type Records = IndexMap<ProgressKey, ProgressRecord>;
type Changes = Vec<(ProgressKey, ProgressChange)>;

pub(super) fn level_key(player: PlayerId, pack: &Pack, level: &Level) -> ProgressKey {
    ProgressKey { player, source: pack.source.clone(), level: level.id.clone() }
}

pub(super) fn sandbox_key(player: PlayerId) -> ProgressKey {
    ProgressKey { player, source: Source::BuiltIn, level: "/sandbox".to_owned() }
}

pub struct ProgressCache {
    records: Records,
    /// These changes are not in storage yet. They stay here until a write of them has worked.
    pending: Changes,
    /// How many of the pending changes the running job is writing.
    in_flight: usize,
    /// After a write that failed, the next waits for another change or for the end.
    has_new_changes: bool,
    syncing: Option<Job<SyncOutcome>>,
    watch: Arc<FolderWatch>,
    changes_seen: u64,
    read_due: Option<f64>,
    /// What the player should know about their files.
    pub troubles: Vec<Error>,
}

#[derive(Default)]
struct SyncOutcome {
    /// The records that were written or read, as they now are in storage.
    records: Records,
    failed: Changes,
    troubles: Vec<Error>,
}

/// Writes `changes`, and with `reads_all` then reads every record.
fn sync(storage: &dyn Storage, changes: Changes, reads_all: bool) -> SyncOutcome {
    let mut store = ProgressStore::new(storage);
    let mut outcome = SyncOutcome::default();
    for (key, change) in changes {
        // The changes to one record must stay in order.
        if outcome.failed.iter().any(|(other, _)| *other == key) {
            outcome.failed.push((key, change));
            continue;
        }
        match store.change(&key, &change) {
            Ok(record) => {
                outcome.records.insert(key, record);
            }
            Err(error) => {
                outcome.failed.push((key, change));
                outcome.troubles.push(error);
            }
        }
    }
    if reads_all {
        outcome.records.extend(store.read_all());
    }
    outcome.troubles.append(&mut store.troubles);
    outcome
}

/// Whether the record may be that of the level in `file`, from before the level's source changed.
fn may_be_ancestor(key: &ProgressKey, record: &ProgressRecord, file: &PlayedFile, storage: &dyn Storage) -> bool {
    let is_same_level = |old: &PlayedFile| {
        old.path == file.path || (old.level_name == file.level_name && !storage.is_present(&old.path))
    };
    key.source == Source::Unknown || record.file.as_ref().is_some_and(is_same_level)
}

impl ProgressCache {
    pub(super) fn new(jobs: &Jobs) -> ProgressCache {
        let watch = jobs.platform().watch(&store::progress::folder(jobs.storage()));
        let changes_seen = watch.changes();
        let SyncOutcome { records, troubles, .. } = sync(jobs.storage(), Vec::new(), true);
        ProgressCache {
            records,
            pending: Vec::new(),
            in_flight: 0,
            has_new_changes: false,
            syncing: None,
            watch,
            changes_seen,
            read_due: None,
            troubles,
        }
    }

    pub fn record(&self, key: &ProgressKey) -> Option<&ProgressRecord> {
        self.records.get(key)
    }

    /// Gives each level of `pack` that has no record a copy of the one under the key that it had before, if that fits.
    pub(super) fn inherit_records(&mut self, player: PlayerId, pack: &Pack, storage: &dyn Storage) {
        let by_level =
            self.records.iter().map(|(key, record)| ((key.player, key.level.as_str()), (key, record))).into_group_map();
        let mut inherited = Vec::new();
        for (entry, variant) in pack.levels.iter().cartesian_product(Variant::ALL) {
            let (Some(level), Some(file)) = (entry.level(variant), entry.played_file()) else { continue };
            let key = level_key(player, pack, level);
            // A record that was begun on the pack's handout has had no chance to inherit, as that has no level files.
            let is_new = self.records.get(&key).is_none_or(|record| record.file.is_none());
            let namesakes = by_level.get(&(key.player, key.level.as_str())).filter(|_| is_new);
            let ancestors = namesakes.into_iter().flatten().filter(|(old, record)| {
                **old != key && may_be_ancestor(old, record, &file, storage) && record.fits(level)
            });
            // A record of unknown source is the oldest, so any other goes before it.
            if let Some((_, record)) =
                ancestors.max_by_key(|(old, record)| (old.source != Source::Unknown, record.stars))
            {
                inherited.push((key.clone(), ProgressRecord { file: Some(file.clone()), ..(*record).clone() }));
            }
        }
        for (key, record) in inherited {
            self.change(&key, ProgressChange::Merge(Box::new(record)));
        }
    }

    /// Shows at once what is cheap to work out. The best gardens take a run to compare, so they come with the write.
    fn preview(&mut self, key: &ProgressKey, change: &ProgressChange) {
        let record = self.records.entry(key.clone()).or_default();
        match change {
            ProgressChange::Garden { .. }
            | ProgressChange::Merge(_)
            | ProgressChange::PlayedOn(_)
            | ProgressChange::SetAided(_)
            | ProgressChange::WinUnaided
            | ProgressChange::Retire(_) => record.apply(change),
            ProgressChange::Win(level, solution) => record.stars = record.stars.max(level.stars(solution.score)),
            ProgressChange::Recheck(_) => {}
        }
    }

    pub(super) fn change(&mut self, key: &ProgressKey, change: ProgressChange) {
        self.preview(key, &change);
        self.has_new_changes = true;
        // Of several gardens in a row, only the last needs writing.
        match (self.pending[self.in_flight..].last_mut(), change) {
            (Some((last_key, ProgressChange::Garden { new: last, .. })), ProgressChange::Garden { new, .. })
                if last_key == key =>
            {
                *last = new
            }
            (_, change) => self.pending.push((key.clone(), change)),
        }
    }

    fn take_in(&mut self, SyncOutcome { records, failed, troubles }: SyncOutcome) {
        self.pending.splice(..std::mem::take(&mut self.in_flight), failed);
        for (key, record) in records {
            self.records.insert(key.clone(), record);
            for (_, change) in self.pending.iter().filter(|(other, _)| *other == key).cloned().collect_vec() {
                self.preview(&key, &change);
            }
        }
        for trouble in troubles {
            if !self.troubles.contains(&trouble) {
                self.troubles.push(trouble);
            }
        }
    }

    /// Takes in what the job has written or read, and says whether there was anything.
    fn poll(&mut self) -> bool {
        let outcome = poll_or_report(&mut self.syncing);
        let has_news = outcome.is_some();
        match outcome {
            Some(outcome) => self.take_in(outcome),
            None if self.syncing.is_none() => self.in_flight = 0,
            None => {}
        }
        has_news
    }

    /// When the folder is next to be read, on the platform's clock.
    pub(in crate::app) fn due(&self) -> Option<f64> {
        self.read_due
    }

    /// Starts any write or read that is due, and says whether records have come from storage.
    pub(super) fn update(&mut self, jobs: &Jobs) -> bool {
        let has_news = self.poll();
        let now = jobs.platform().now();
        if self.watch.changes() != self.changes_seen {
            self.read_due.get_or_insert(now + READ_DELAY);
        }
        let reads_all = self.read_due.is_some_and(|due| due <= now);
        if self.syncing.is_none() && (self.has_new_changes || reads_all) {
            if reads_all {
                self.changes_seen = self.watch.changes();
                self.read_due = None;
            }
            let changes = if std::mem::take(&mut self.has_new_changes) { self.pending.clone() } else { Vec::new() };
            self.in_flight = changes.len();
            self.syncing = Some(jobs.run(move |storage| sync(storage, changes, reads_all)));
        }
        has_news
    }

    /// Writes all that is left on this thread, and says whether that worked.
    pub(super) fn flush(&mut self, storage: &dyn Storage) -> bool {
        if let Some(job) = &self.syncing {
            job.wait(PATIENCE);
        }
        self.poll();
        self.syncing = None;
        self.in_flight = self.pending.len();
        self.take_in(sync(storage, self.pending.clone(), false));
        self.pending.is_empty()
    }
}
