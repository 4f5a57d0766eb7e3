//! A platform with no files, threads or devices. Its clock, and its background work, only move when they are told to.

mod storage;

use std::{
    io,
    path::Path,
    sync::{Arc, Mutex},
    task::{Context, Poll, Waker},
    time::Duration,
};

pub use storage::MemoryStorage;

use super::{BoxedFuture, FolderWatch, PickRequest, Picked, Platform, SoundSource, Storage, TaskHandle, locked};

/// Each task gets this many slices in a frame.
const SLICES_A_FRAME: u128 = 8;
/// A slice counts as this long when a caller waits for a task.
const SLICE_TIME: Duration = Duration::from_millis(2);

/// One window's platform. Several can share one [`MemoryStorage`], as several windows share a disk.
pub struct MemoryPlatform {
    storage: Arc<MemoryStorage>,
    tasks: Mutex<Vec<SlicedTask>>,
    controls: Arc<Mutex<Controls>>,
}

/// The parts of a [`MemoryPlatform`] that a machine or its user would control.
#[derive(Default)]
pub struct Controls {
    pub now: f64,
    /// Without dialogs, the window asks for a typed path.
    pub has_dialogs: bool,
    /// The file dialog that is open, if any. It closes when it has an `answer`.
    pub dialog: Option<PickRequest>,
    pub answer: Option<Picked>,
    pub is_asked_to_end: bool,
    /// Starting a task fails, as when the machine has no thread left.
    pub refuses_tasks: bool,
    /// The source that was last to be played.
    pub sound: Option<Arc<dyn SoundSource>>,
}

/// Holds its future until that has ended.
#[derive(Clone)]
struct SlicedTask(Arc<Mutex<Option<BoxedFuture<()>>>>);

impl SlicedTask {
    fn advance(&self, slices: u128) {
        let mut task = locked(&self.0);
        let mut context = Context::from_waker(Waker::noop());
        for _ in 0..slices {
            if task.as_mut().is_none_or(|future| future.as_mut().poll(&mut context).is_ready()) {
                *task = None;
                break;
            }
        }
    }
}

impl TaskHandle for SlicedTask {
    fn wait(&self, patience: Duration) {
        self.advance(patience.as_millis() / SLICE_TIME.as_millis());
    }
}

impl MemoryPlatform {
    pub fn new(storage: Arc<MemoryStorage>) -> MemoryPlatform {
        MemoryPlatform { storage, tasks: Mutex::default(), controls: Arc::default() }
    }

    pub fn controls(&self) -> std::sync::MutexGuard<'_, Controls> {
        locked(&self.controls)
    }

    /// Ends all background work where it stands, as when the process is killed.
    pub fn kill_tasks(&self) {
        for task in std::mem::take(&mut *locked(&self.tasks)) {
            locked(&task.0).take();
        }
    }
}

impl Platform for MemoryPlatform {
    fn storage(&self) -> &dyn Storage {
        self.storage.as_ref()
    }

    fn now(&self) -> f64 {
        self.controls().now
    }

    fn wake(&self) {}

    fn spawn(&self, task: BoxedFuture<()>) -> io::Result<Box<dyn TaskHandle>> {
        if self.controls().refuses_tasks {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        let task = SlicedTask(Arc::new(Mutex::new(Some(task))));
        locked(&self.tasks).push(task.clone());
        Ok(Box::new(task))
    }

    fn run_slices(&self) {
        let tasks = locked(&self.tasks).clone();
        for task in tasks {
            task.advance(SLICES_A_FRAME);
        }
        locked(&self.tasks).retain(|task| locked(&task.0).is_some());
    }

    fn spare_threads(&self) -> Option<rayon::ThreadPool> {
        None
    }

    fn pick(&self, request: PickRequest) -> BoxedFuture<Picked> {
        if !self.controls().has_dialogs {
            return Box::pin(async { Picked::NoDialogs });
        }
        self.controls().dialog = Some(request);
        let controls = self.controls.clone();
        Box::pin(std::future::poll_fn(move |_| {
            let mut controls = locked(&controls);
            let Some(answer) = controls.answer.take() else { return Poll::Pending };
            controls.dialog = None;
            Poll::Ready(answer)
        }))
    }

    fn watch(&self, folder: &Path) -> Arc<FolderWatch> {
        self.storage.watch(folder)
    }

    fn play(&self, source: &Arc<dyn SoundSource>) {
        self.controls().sound = Some(source.clone());
    }

    fn take_request_to_end(&self) -> bool {
        std::mem::take(&mut self.controls().is_asked_to_end)
    }

    fn locales(&self) -> Vec<String> {
        Vec::new()
    }

    fn fallback_fonts(&self) -> Option<Arc<dyn egui::FontProvider>> {
        None
    }
}
