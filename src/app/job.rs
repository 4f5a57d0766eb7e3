//! Work off the UI thread. A job is a future that pauses between slices, so it also runs where there are no threads.

use std::{
    any::Any,
    future::poll_fn,
    ops::ControlFlow,
    panic::{AssertUnwindSafe, catch_unwind},
    pin::pin,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    task::Poll,
    time::Duration,
};

use crate::{
    core::{
        sim::{Progress, Watch},
        solve::Effort,
    },
    platform::{Platform, Storage, TaskHandle, locked},
    tr,
};

/// Starts jobs on a platform, and keeps count of them.
#[derive(Clone)]
pub struct Jobs {
    platform: Arc<dyn Platform>,
    ledger: Arc<JobLedger>,
}

#[derive(Default)]
struct JobLedger {
    started: AtomicUsize,
    ended: AtomicUsize,
    /// These failures wait for the app to tell the user.
    reported: Mutex<Vec<JobFailure>>,
}

/// Why a job ended without its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JobFailure {
    /// The platform could not start it, for this reason.
    NotStarted(String),
    Panicked(String),
}

/// What a [`Job`] and its [`Worker`] share.
struct JobChannel<T> {
    state: Mutex<JobState<T>>,
    /// The work is asked to end early, with what it has so far.
    is_stopped: AtomicBool,
    /// Nobody waits for the result any more, so the work ends at its next pause.
    is_abandoned: AtomicBool,
}

struct JobState<T> {
    latest: Option<Result<T, JobFailure>>,
    progress: Progress,
    has_ended: bool,
}

/// The asking side of a job. Dropping it ends the work.
pub struct Job<T> {
    channel: Arc<JobChannel<T>>,
    task: Option<Box<dyn TaskHandle>>,
    ledger: Arc<JobLedger>,
}

/// The working side of a job.
pub struct Worker<T> {
    channel: Arc<JobChannel<T>>,
    pub platform: Arc<dyn Platform>,
}

impl JobFailure {
    pub fn words(&self) -> String {
        match self {
            JobFailure::NotStarted(reason) => tr!("job-not-started", reason = reason),
            JobFailure::Panicked(reason) => tr!("job-panicked", reason = reason),
        }
    }

    fn of_panic(cause: &(dyn Any + Send)) -> JobFailure {
        let message = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
        JobFailure::Panicked(message.unwrap_or_default().to_owned())
    }
}

impl Jobs {
    pub fn new(platform: Arc<dyn Platform>) -> Jobs {
        Jobs { platform, ledger: Arc::default() }
    }

    pub fn platform(&self) -> &dyn Platform {
        self.platform.as_ref()
    }

    pub fn storage(&self) -> &dyn Storage {
        self.platform.storage()
    }

    /// How many jobs were ever started.
    pub fn started(&self) -> usize {
        self.ledger.started.load(Ordering::SeqCst)
    }

    pub fn running(&self) -> usize {
        let ended = self.ledger.ended.load(Ordering::SeqCst);
        self.started() - ended
    }

    /// Takes the failures that [`poll_or_report`] has met.
    pub(super) fn take_failures(&self) -> Vec<JobFailure> {
        std::mem::take(&mut locked(&self.ledger.reported))
    }

    /// Starts work that is done in one slice, such as reading a file.
    pub fn run<T: Send + 'static>(&self, work: impl FnOnce(&dyn Storage) -> T + Send + 'static) -> Job<T> {
        self.start(|worker| async move { Some(work(worker.platform.storage())) })
    }

    /// Starts long work. It may give `None` if it was stopped before it had anything to show.
    pub fn start<T, F>(&self, work: impl FnOnce(Worker<T>) -> F) -> Job<T>
    where
        T: Send + 'static,
        F: Future<Output = Option<T>> + Send + 'static,
    {
        let state = Mutex::new(JobState { latest: None, progress: Progress::default(), has_ended: false });
        let channel =
            Arc::new(JobChannel { state, is_stopped: AtomicBool::new(false), is_abandoned: AtomicBool::new(false) });
        let work = work(Worker { channel: channel.clone(), platform: self.platform.clone() });
        let (jobs, task_channel) = (self.clone(), channel.clone());
        self.ledger.started.fetch_add(1, Ordering::SeqCst);
        let task = self.platform.spawn(Box::pin(async move {
            let outcome = guarded(work, &task_channel.is_abandoned).await;
            jobs.end(&task_channel, outcome);
        }));
        if let Err(error) = &task {
            self.end(&channel, Some(Err(JobFailure::NotStarted(error.to_string()))));
        }
        Job { channel, task: task.ok(), ledger: self.ledger.clone() }
    }

    fn end<T>(&self, channel: &JobChannel<T>, outcome: Option<Result<T, JobFailure>>) {
        let mut state = locked(&channel.state);
        let replaced = outcome.and_then(|outcome| state.latest.replace(outcome));
        state.has_ended = true;
        // Freeing a large value takes time, in which the window must not wait for the lock.
        drop(state);
        drop(replaced);
        self.platform.wake();
        self.ledger.ended.fetch_add(1, Ordering::SeqCst);
    }
}

/// Runs `work` until it ends, panics or is abandoned.
async fn guarded<T>(work: impl Future<Output = Option<T>>, is_abandoned: &AtomicBool) -> Option<Result<T, JobFailure>> {
    let mut work = pin!(work);
    let slices = poll_fn(|context| {
        if is_abandoned.load(Ordering::Relaxed) {
            return Poll::Ready(None);
        }
        match catch_unwind(AssertUnwindSafe(|| work.as_mut().poll(context))) {
            Ok(slice) => slice.map(|result| result.map(Ok)),
            Err(cause) => Poll::Ready(Some(Err(JobFailure::of_panic(cause.as_ref())))),
        }
    });
    slices.await
}

impl<T: Send + 'static> Worker<T> {
    /// Hands out a result so far, in place of any that was not taken yet.
    pub fn publish(&self, value: T) {
        let _replaced = locked(&self.channel.state).latest.replace(Ok(value));
        self.platform.wake();
    }

    pub fn is_stopped(&self) -> bool {
        self.channel.is_stopped.load(Ordering::Relaxed)
    }

    /// Gives the solver all the effort there is, until the job is stopped.
    pub fn effort(&self) -> Effort {
        let channel = self.channel.clone();
        Effort::until(move || channel.is_stopped.load(Ordering::Relaxed))
    }

    /// Passes an engine's progress on, and stops the engine when the job is stopped.
    pub fn watch(&self) -> Watch {
        let channel = self.channel.clone();
        Box::new(move |progress| {
            locked(&channel.state).progress = progress;
            if channel.is_stopped.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }
}

impl<T> Job<T> {
    /// Takes the result, or the latest one so far.
    pub fn take(&self) -> Option<Result<T, JobFailure>> {
        locked(&self.channel.state).latest.take()
    }

    /// Whether the job has ended and its result was taken.
    pub fn is_spent(&self) -> bool {
        let state = locked(&self.channel.state);
        state.has_ended && state.latest.is_none()
    }

    pub fn progress(&self) -> Progress {
        locked(&self.channel.state).progress
    }

    /// Asks the work to end early, with what it has so far.
    pub fn stop(&self) {
        self.channel.is_stopped.store(true, Ordering::Relaxed);
    }

    /// Gives quick work the chance to show in this very frame.
    pub fn wait(&self, patience: Duration) {
        if let Some(task) = &self.task {
            task.wait(patience);
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop();
        self.channel.is_abandoned.store(true, Ordering::Relaxed);
    }
}

/// Takes what a job has for us, and lets go of the job once it is spent.
pub fn poll<T>(job: &mut Option<Job<T>>) -> Option<Result<T, JobFailure>> {
    let outcome = job.as_ref()?.take();
    job.take_if(|job| job.is_spent());
    outcome
}

/// Polls a job whose owner has nothing to put right if it fails. The app tells the user of the failure.
pub fn poll_or_report<T>(job: &mut Option<Job<T>>) -> Option<T> {
    let ledger = job.as_ref()?.ledger.clone();
    poll(job)?.map_err(|failure| locked(&ledger.reported).push(failure)).ok()
}

/// Takes what several jobs have for us, and lets go of those that are spent.
pub fn poll_all<T>(jobs: &mut Vec<Job<T>>) -> Vec<Result<T, JobFailure>> {
    let outcomes = jobs.iter().filter_map(Job::take).collect();
    jobs.retain(|job| !job.is_spent());
    outcomes
}
