//! Long work as futures that pause between slices.
//!
//! A platform without threads advances such work a few slices each frame. A caller that can block uses [`to_end`].

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

/// The size of a slice, in steps of a sprout. It takes a few milliseconds.
pub const SLICE_WORK: u64 = 1 << 19;

/// Ends the current slice, and asks to go on as soon as there is time.
pub async fn pause() {
    let mut has_paused = false;
    let wait_once = std::future::poll_fn(|context| {
        if std::mem::replace(&mut has_paused, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    });
    wait_once.await;
}

/// Runs all slices of `work` at once, on this thread.
pub fn to_end<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// Pauses a loop each time that it has done a slice of work.
#[derive(Default)]
pub struct Pacer {
    work_at_pause: u64,
}

impl Pacer {
    /// Pauses if a slice of work was done since the last pause. `work` is the loop's total so far.
    pub async fn pace(&mut self, work: u64) {
        if work >= self.work_at_pause + SLICE_WORK {
            self.work_at_pause = work;
            pause().await;
        }
    }
}

/// Advances `main` and `side` a slice at a time in turn, until both have ended. Gives what `main` gave.
pub async fn both<T>(main: impl Future<Output = T>, side: impl Future<Output = ()>) -> T {
    let mut main = pin!(main);
    let mut side = pin!(side);
    let mut result = Poll::Pending;
    let mut has_side_ended = false;
    let in_turn = std::future::poll_fn(|context| {
        if result.is_pending() {
            result = main.as_mut().poll(context);
        }
        if !has_side_ended {
            has_side_ended = side.as_mut().poll(context).is_ready();
        }
        if has_side_ended { std::mem::replace(&mut result, Poll::Pending) } else { Poll::Pending }
    });
    in_turn.await
}
