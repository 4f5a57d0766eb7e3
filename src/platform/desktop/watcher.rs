//! Hears when files in a folder change. It watches folders, since a watch on a file dies at the first save by rename.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Arc, Weak, mpsc},
    thread,
    time::Duration,
};

use notify::{EventKind, RecommendedWatcher, RecursiveMode};
use notify_debouncer_full::{DebounceEventResult, Debouncer, RecommendedCache, new_debouncer};

use super::Wake;
use crate::platform::{FolderWatch, locked};

/// This is long enough for an editor to finish writing.
const SETTLE: Duration = Duration::from_millis(120);

enum WatcherMessage {
    Watch(PathBuf, Weak<FolderWatch>),
    Events(DebounceEventResult),
    End,
}

/// One thread serves all watches, until this is dropped.
pub(super) struct Watcher(mpsc::Sender<WatcherMessage>);

impl Watcher {
    pub fn start(wake: Wake) -> Watcher {
        let (sender, messages) = mpsc::channel();
        let events = sender.clone();
        // If no thread can be had, the channel closes, and each watch is told so.
        let _ = thread::Builder::new().spawn(move || {
            let debouncer = new_debouncer(SETTLE, None, move |result| _ = events.send(WatcherMessage::Events(result)));
            let mut state = WatcherState { debouncer, watches: Vec::new(), armed: BTreeSet::new(), wake };
            for message in messages {
                match message {
                    WatcherMessage::Watch(folder, watch) => state.add(folder, watch),
                    WatcherMessage::Events(events) => state.hear(&events),
                    WatcherMessage::End => break,
                }
            }
        });
        Watcher(sender)
    }

    pub fn watch(&self, folder: &Path) -> Arc<FolderWatch> {
        let watch = Arc::new(FolderWatch::default());
        if let Err(error) = self.0.send(WatcherMessage::Watch(folder.to_owned(), Arc::downgrade(&watch))) {
            *locked(&watch.failure) = Some(error.to_string());
        }
        watch
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.send(WatcherMessage::End);
    }
}

struct WatcherState {
    debouncer: notify::Result<Debouncer<RecommendedWatcher, RecommendedCache>>,
    watches: Vec<(PathBuf, Weak<FolderWatch>)>,
    /// The folders that the system is watching for us.
    armed: BTreeSet<PathBuf>,
    wake: Wake,
}

/// The folder itself, or else the nearest one above it that exists, in which it may turn up again.
fn nearest_existing(folder: &Path) -> Option<PathBuf> {
    folder.ancestors().find(|path| path.is_dir())?.canonicalize().ok()
}

impl WatcherState {
    fn add(&mut self, folder: PathBuf, watch: Weak<FolderWatch>) {
        self.watches.push((folder, watch));
        self.arm();
    }

    fn hear(&mut self, events: &DebounceEventResult) {
        let changes = events.iter().flatten().filter(|event| !matches!(event.kind, EventKind::Access(_)));
        let paths: BTreeSet<&PathBuf> = changes.flat_map(|event| &event.paths).collect();
        let is_unsure = events.as_ref().map_or(true, |events| events.iter().any(|event| event.need_rescan()));
        // A folder that was removed or renamed has lost its watch, even if one of its name is back already.
        let lost: Vec<PathBuf> =
            self.armed.iter().filter(|folder| is_unsure || paths.contains(folder)).cloned().collect();
        for folder in &lost {
            self.disarm(folder);
        }
        self.tell(|folder| paths.iter().any(|path| path.parent() == Some(folder)));
        self.arm();
    }

    /// Counts a change for each watch whose folder exists and is picked by `has_changed`.
    fn tell(&self, has_changed: impl Fn(&Path) -> bool) {
        for (folder, watch) in &self.watches {
            if let (Ok(real), Some(watch)) = (folder.canonicalize(), watch.upgrade())
                && has_changed(&real)
            {
                watch.count_change();
                (self.wake)();
            }
        }
    }

    fn disarm(&mut self, folder: &Path) {
        self.armed.remove(folder);
        if let Ok(debouncer) = &mut self.debouncer {
            // The system drops the watch of a removed folder by itself.
            let _ = debouncer.unwatch(folder);
        }
    }

    /// Makes the system watch just the folders that are needed now.
    fn arm(&mut self) {
        self.watches.retain(|(_, watch)| watch.strong_count() > 0);
        let needed: BTreeSet<PathBuf> =
            self.watches.iter().filter_map(|(folder, _)| nearest_existing(folder)).collect();
        for folder in &(&self.armed - &needed) {
            self.disarm(folder);
        }
        let new = &needed - &self.armed;
        for folder in &new {
            let failure = match &mut self.debouncer {
                Ok(debouncer) => {
                    debouncer.watch(folder, RecursiveMode::NonRecursive).err().map(|error| error.to_string())
                }
                Err(error) => Some(error.to_string()),
            };
            self.armed.insert(folder.clone());
            let served = self.watches.iter().filter(|(own, _)| nearest_existing(own).as_ref() == Some(folder));
            for watch in served.filter_map(|(_, watch)| watch.upgrade()) {
                // Something may have changed while nobody was looking.
                watch.count_change();
                locked(&watch.failure).clone_from(&failure);
                (self.wake)();
            }
        }
        // A folder may have come back between the look for it and the watch on its parent.
        if !new.is_empty() {
            self.arm();
        }
    }
}
