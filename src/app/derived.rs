//! A value that is worked out in the background whenever its key changes.

use super::job::{Job, poll_or_report};

/// The old value stays on show until the new one is there.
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

    pub fn has_key(&self, key: &K) -> bool {
        self.key.as_ref() == Some(key)
    }

    /// Takes in a new value if one has come, and says whether one has.
    pub fn poll(&mut self) -> bool {
        let Some(value) = poll_or_report(&mut self.job) else { return false };
        self.value = Some(value);
        true
    }

    /// If the key is new, this ends any work on the old one and starts afresh.
    pub fn restart(&mut self, key: K, start: impl FnOnce() -> Job<T>) {
        if !self.has_key(&key) {
            self.key = Some(key);
            self.job = Some(start());
        }
        self.poll();
    }

    /// Like `restart`, but lets work finish first, so that a key that changes with every frame still gets values.
    pub fn follow(&mut self, key: K, start: impl FnOnce() -> Job<T>) {
        self.poll();
        if self.job.is_none() {
            self.restart(key, start);
        }
    }

    /// Asks the work to end early, with what it has so far.
    pub fn stop(&self) {
        if let Some(job) = &self.job {
            job.stop();
        }
    }

    /// Ends any work on a key that is no longer wanted.
    pub fn give_up_on_other_than(&mut self, is_wanted: impl Fn(&K) -> bool) {
        if self.key.take_if(|key| !is_wanted(key)).is_some() {
            self.job = None;
        }
    }
}
