//! All that the program asks of the machine: storage, file dialogs, watching, the clock, background work and audio.
//!
//! [`desktop`] is the real machine. [`memory`] has no files, threads or devices, and the window's tests run on it.

pub mod desktop;
pub mod memory;
mod storage;

use std::{
    io,
    path::{Path, PathBuf},
    pin::Pin,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

pub use storage::{Depth, FileInfo, FileKind, FileList, FileLock, PartlyWritten, Storage};

pub type BoxedFuture<T> = Pin<Box<dyn Future<Output = T> + Send>>;

pub trait Platform: Send + Sync {
    fn storage(&self) -> &dyn Storage;

    /// Seconds since the platform was made. The clock goes on while the window is hidden.
    fn now(&self) -> f64;

    /// Asks for a frame. Any thread may call it.
    fn wake(&self);

    /// Runs `task` in the background until it ends.
    fn spawn(&self, task: BoxedFuture<()>) -> io::Result<Box<dyn TaskHandle>>;

    /// Is called once a frame. A platform without threads advances its tasks here.
    fn run_slices(&self);

    /// Threads for a long search, which leave a core for the window. It is `None` where there are none to spare.
    fn spare_threads(&self) -> Option<rayon::ThreadPool>;

    /// Shows the system's file dialog over the window.
    fn pick(&self, request: PickRequest) -> BoxedFuture<Picked>;

    /// Counts the changes to the files in `folder` until the watch is dropped. The folder may come and go meanwhile.
    fn watch(&self, folder: &Path) -> Arc<FolderWatch>;

    /// Is called in each frame in which `source` has something to be heard.
    fn play(&self, source: &Arc<dyn SoundSource>);

    /// Whether the system has asked the program to end, as with SIGTERM, since this was last called.
    fn take_request_to_end(&self) -> bool;

    /// The user's languages, such as "de-AT", the preferred one first.
    fn locales(&self) -> Vec<String>;

    /// Finds fonts for the scripts that the built-in ones lack.
    fn fallback_fonts(&self) -> Option<Arc<dyn egui::FontProvider>>;
}

pub trait TaskHandle: Send + Sync {
    /// Returns when the task has ended, or when `patience` has run out.
    fn wait(&self, patience: Duration);
}

/// What a file dialog is to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PickTarget {
    ExistingFile,
    ExistingFiles,
    Folder,
    /// A file to write, with the name to suggest.
    NewFile(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PickRequest {
    pub target: PickTarget,
    /// The folder that the dialog starts in, which must exist.
    pub folder: PathBuf,
    /// What the files on offer are called, and the ending that they have.
    pub filter: (String, &'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picked {
    Path(PathBuf),
    /// The answer for [`PickTarget::ExistingFiles`].
    Paths(Vec<PathBuf>),
    Cancelled,
    /// The system could not show a dialog.
    NoDialogs,
}

#[derive(Debug, Default)]
pub struct FolderWatch {
    changes: AtomicU64,
    failure: Mutex<Option<String>>,
}

impl FolderWatch {
    /// This number grows whenever something in the folder may have changed.
    pub fn changes(&self) -> u64 {
        self.changes.load(Ordering::SeqCst)
    }

    /// Gives, once, the reason why changes will not be noticed.
    pub fn take_failure(&self) -> Option<String> {
        locked(&self.failure).take()
    }

    fn count_change(&self) {
        self.changes.fetch_add(1, Ordering::SeqCst);
    }
}

/// What an audio device plays. The device is held only while there is something to hear.
pub trait SoundSource: Send + Sync {
    /// The next `count` samples of one channel, at `rate` a second.
    fn samples(&self, count: usize, rate: u32) -> Vec<f32>;
    fn is_silent(&self) -> bool;
    /// Whether it has been silent for so long that the device can be let go.
    fn is_done(&self) -> bool;
    /// Forgets the effects that could not be played in time.
    fn drop_effects(&self);
}

/// Locks a mutex even if a task panicked while holding it. A failed task must not take the window with it.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
