//! What a caller can choose for each position of a defined puzzle.

use std::time::Duration;

use crate::{api::query::LONGEST_TIME, base::Cancel};

/// The choices that may differ from one position to the next, as in [`Query`](crate::Query).
#[derive(Clone, Debug)]
pub struct Query {
    pub(super) solutions: usize,
    pub(super) max_length: Option<u32>,
    pub(super) time: Option<Duration>,
    pub(super) memory: Option<u64>,
    pub(super) parallel: bool,
    pub(super) cancel: Cancel,
}

impl Default for Query {
    fn default() -> Self {
        Self {
            solutions: 1,
            max_length: None,
            time: None,
            memory: None,
            parallel: true,
            cancel: Cancel::default(),
        }
    }
}

impl Query {
    /// Asks for up to `count` distinct solutions, shortest first: at least 1, and at most 65,535.
    #[must_use]
    pub fn solutions(self, count: usize) -> Self {
        Self { solutions: count.clamp(1, u16::MAX.into()), ..self }
    }

    /// Accepts no solution longer than this, in the solver's metric.
    #[must_use]
    pub fn max_length(self, length: u32) -> Self {
        Self { max_length: Some(length), ..self }
    }

    /// Keeps improving for up to this long, instead of spending the effort's fixed budget.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time.min(LONGEST_TIME)), ..self }
    }

    /// About the most bytes that the searches of all the pool's threads may take together, beside the
    /// tables. A solution whose search that has narrowed is [cut short](super::Solution::is_cut_short).
    #[must_use]
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Whether a long search may spread over the current rayon pool, as in
    /// [`Query::parallel`](crate::Query::parallel).
    #[must_use]
    pub fn parallel(self, parallel: bool) -> Self {
        Self { parallel, ..self }
    }

    /// Stops this search, which then returns the best that it has found, if anything.
    #[must_use]
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }
}
