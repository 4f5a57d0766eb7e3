//! Hears when files in a folder change.

use std::{path::PathBuf, time::Duration};

use notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_full::{DebounceEventResult, Debouncer, RecommendedCache, new_debouncer};

/// Long enough for an editor to finish writing.
const SETTLE: Duration = Duration::from_millis(120);

/// Watches until it is dropped.
pub struct Watcher {
    _debouncer: Debouncer<RecommendedWatcher, RecommendedCache>,
}

impl Watcher {
    /// It watches folders, since a watch on a file dies at the first save by rename.
    pub fn new(folders: &[PathBuf], changed: impl Fn() + Send + 'static) -> notify::Result<Watcher> {
        let mut debouncer = new_debouncer(SETTLE, None, move |events: DebounceEventResult| {
            // An error may stand for events that were missed.
            if !events.is_ok_and(|events| events.iter().all(|event| event.kind.is_access())) {
                changed();
            }
        })?;
        folders.iter().try_for_each(|folder| debouncer.watch(folder, RecursiveMode::NonRecursive))?;
        Ok(Watcher { _debouncer: debouncer })
    }
}
