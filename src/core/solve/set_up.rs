//! Limits the time and memory that go into setting up a search.

use super::Effort;
use crate::core::slices::Pacer;

/// A level with more springs and harvests is not searched, since each may take a decision of its own.
pub(super) const MOST_ENDS: usize = 1000;
/// The most forms of the whole palette, counting each way that their matches can go. Later forms are left out.
pub(super) const MOST_OFFERS: usize = 40_000;

/// Why a search could not be set up.
pub(super) enum SetUpFailure {
    OutOfEffort,
    TooLarge,
}

/// Counts the work of setting up a search, and checks as it goes whether to stop.
pub(super) struct SetUpBudget<'a> {
    effort: &'a Effort,
    spent: u64,
    pacer: Pacer,
}

impl<'a> SetUpBudget<'a> {
    pub fn new(effort: &'a Effort) -> SetUpBudget<'a> {
        SetUpBudget { effort, spent: 0, pacer: Pacer::default() }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Counts `work`, in steps of a sprout, and fails if the search should stop.
    pub async fn spend(&mut self, work: usize) -> Result<(), SetUpFailure> {
        self.spent += work as u64;
        self.pacer.pace(self.spent).await;
        if self.spent > self.effort.work || (self.effort.stop)() { Err(SetUpFailure::OutOfEffort) } else { Ok(()) }
    }
}
