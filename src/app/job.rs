//! Work off the UI thread.

use std::{
    ops::ControlFlow,
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    time::Duration,
};

use crate::core::{
    sim::{Progress, Watch},
    solve::Effort,
};

/// Starts jobs, and asks for a frame when one has news.
#[derive(Clone)]
pub struct Jobs {
    wake: Arc<dyn Fn() + Send + Sync>,
    started: Arc<AtomicUsize>,
    ended: Arc<AtomicUsize>,
}

struct Shared<T> {
    state: Mutex<State<T>>,
    finished: Condvar,
    stop: AtomicBool,
}

struct State<T> {
    latest: Option<T>,
    progress: Progress,
    done: bool,
}

impl<T> Shared<T> {
    fn state(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Dropping it stops the work.
pub struct Job<T>(Arc<Shared<T>>);

/// The working side of a job.
pub struct Worker<T> {
    shared: Arc<Shared<T>>,
    jobs: Jobs,
}

impl Jobs {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Jobs {
        Jobs { wake: Arc::new(wake), started: Arc::default(), ended: Arc::default() }
    }

    pub fn wake(&self) {
        (self.wake)();
    }

    pub fn are_idle(&self) -> bool {
        self.ended.load(Ordering::SeqCst) == self.started()
    }

    /// How many were ever started.
    pub fn started(&self) -> usize {
        self.started.load(Ordering::SeqCst)
    }

    pub fn start<T: Send + 'static>(&self, work: impl FnOnce(&Worker<T>) -> Option<T> + Send + 'static) -> Job<T> {
        let state = Mutex::new(State { latest: None, progress: Progress::default(), done: false });
        let shared = Arc::new(Shared { state, finished: Condvar::new(), stop: AtomicBool::new(false) });
        self.started.fetch_add(1, Ordering::SeqCst);
        let worker = Worker { shared: shared.clone(), jobs: self.clone() };
        // If no thread can be had, the worker is dropped and the job ends with nothing.
        let _ = std::thread::Builder::new().stack_size(8 << 20).spawn(move || {
            if let Some(result) = work(&worker) {
                worker.shared.state().latest = Some(result);
            }
        });
        Job(shared)
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.shared.state().done = true;
        self.shared.finished.notify_all();
        self.jobs.wake();
        self.jobs.ended.fetch_add(1, Ordering::SeqCst);
    }
}

impl<T: Send + 'static> Worker<T> {
    /// Hands out a result so far, in place of any that was not taken yet.
    pub fn publish(&self, value: T) {
        let _replaced = self.shared.state().latest.replace(value);
        self.jobs.wake();
    }

    pub fn is_stopped(&self) -> bool {
        self.shared.stop.load(Ordering::Relaxed)
    }

    /// For the solver: all the effort there is, until the job is stopped.
    pub fn effort(&self) -> Effort {
        let shared = self.shared.clone();
        Effort::until(move || shared.stop.load(Ordering::Relaxed))
    }

    /// For an engine: passes its progress on, and stops it when the job is stopped.
    pub fn watch(&self) -> Watch {
        let shared = self.shared.clone();
        Box::new(move |progress| {
            shared.state().progress = progress;
            if shared.stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }
}

impl<T> Job<T> {
    pub fn take(&self) -> Option<T> {
        self.0.state().latest.take()
    }

    /// It has ended, and its result was taken.
    pub fn is_spent(&self) -> bool {
        let state = self.0.state();
        state.done && state.latest.is_none()
    }

    pub fn progress(&self) -> Progress {
        self.0.state().progress
    }

    pub fn stop(&self) {
        self.0.stop.store(true, Ordering::Relaxed);
    }

    /// Gives quick work the chance to show in this very frame.
    pub fn wait(&self, patience: Duration) {
        drop(self.0.finished.wait_timeout_while(self.0.state(), patience, |state| !state.done));
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Takes what a job has for us, and lets go of it once it is spent.
pub fn poll<T>(job: &mut Option<Job<T>>) -> Option<T> {
    let value = job.as_ref()?.take();
    job.take_if(|job| job.is_spent());
    value
}

/// A value that is worked out in the background from a key. The old value stays on show until the new one is there.
pub struct Derived<K, T> {
    key: Option<K>,
    job: Option<Job<T>>,
    value: Option<T>,
}

impl<K, T> Default for Derived<K, T> {
    fn default() -> Self {
        Derived { key: None, job: None, value: None }
    }
}

impl<K: PartialEq, T: Send + 'static> Derived<K, T> {
    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn job(&self) -> Option<&Job<T>> {
        self.job.as_ref()
    }

    /// Whether a new value came.
    pub fn poll(&mut self) -> bool {
        poll(&mut self.job).map(|value| self.value = Some(value)).is_some()
    }

    /// For work that has no key.
    pub fn start(&mut self, job: Job<T>) {
        self.job = Some(job);
    }

    /// If the key is new, stops any work on the old one and starts afresh.
    pub fn restart(&mut self, key: K, start: impl FnOnce() -> Job<T>) {
        if self.key.as_ref() != Some(&key) {
            (self.key, self.job) = (Some(key), Some(start()));
        }
        self.poll();
    }

    /// Stops any work on a key that is no longer wanted.
    pub fn give_up_on_other_than(&mut self, is_wanted: impl Fn(&K) -> bool) {
        if self.key.take_if(|key| !is_wanted(key)).is_some() {
            self.job = None;
        }
    }

    /// Like `restart`, but lets work finish first, so that a key that changes with every frame still gets values.
    pub fn follow(&mut self, key: K, start: impl FnOnce() -> Job<T>) {
        self.poll();
        if self.job.is_none() {
            self.restart(key, start);
        }
    }
}
