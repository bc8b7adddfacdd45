//! What a caller can choose for each case.

use std::{fmt, sync::Arc, time::Duration};

use crate::{
    api::Options,
    base::{Cancel, Instant},
    search::exhaustive::Bounds,
};

/// Which of a case's algorithms are wanted. By default, all the cheapest.
///
/// ```
/// let limits = twistable::find::Limits::default().slack(1).solutions(10);
/// ```
#[derive(Clone)]
pub struct Limits {
    bounds: Bounds,
    pub(super) count: usize,
    pub(super) is_ranked: bool,
    puts_ease_first: bool,
    time: Option<Duration>,
    pub(super) skipped: Vec<String>,
}

impl Default for Limits {
    fn default() -> Self {
        let bounds = Bounds { parallel: true, ..Bounds::default() };
        Self {
            bounds,
            count: usize::MAX,
            is_ranked: false,
            puts_ease_first: false,
            time: None,
            skipped: Vec::new(),
        }
    }
}

impl Limits {
    /// All that cost at most this much more than the cheapest.
    #[must_use]
    pub fn slack(mut self, slack: u32) -> Self {
        self.bounds.slack = Some(slack);
        self
    }

    /// All that cost at most this much. With a [`slack`](Self::slack), both must hold.
    #[must_use]
    pub fn max_length(mut self, cost: u32) -> Self {
        self.bounds.most = Some(cost);
        self
    }

    /// No more than so many of those for each case, and at least 1.
    #[must_use]
    pub fn solutions(self, count: usize) -> Self {
        Self { count: count.max(1), ..self }
    }

    /// Sets the [`slack`](Self::slack), the [`max_length`](Self::max_length) and the
    /// [`solutions`](Self::solutions) as a user gives them. `None` is each one's default.
    #[must_use]
    pub fn given(
        mut self,
        slack: Option<u32>,
        max_length: Option<u32>,
        solutions: Option<usize>,
    ) -> Self {
        (self.bounds.slack, self.bounds.most) = (slack, max_length);
        self.solutions(solutions.unwrap_or(usize::MAX))
    }

    /// Gives the easiest of each cost first, as a set always does. They then arrive a whole cost at
    /// a time. Otherwise they arrive as they are found, in an order that is the same on every run.
    #[must_use]
    pub fn ranked(self, is_ranked: bool) -> Self {
        Self { is_ranked, ..self }
    }

    /// [Ranks](Self::ranked) them, and with a [`slack`](Self::slack) gives the easiest first whatever
    /// their costs. They then all arrive at the end of the search.
    #[must_use]
    pub fn easiest_first(self) -> Self {
        Self { is_ranked: true, puts_ease_first: true, ..self }
    }

    /// Ends the search of a case, or of a whole set, so long after it was asked for. What has been found
    /// by then is still given.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Leaves out the cases of a set that have these names, such as those that an earlier run finished.
    #[must_use]
    pub fn skip_cases(self, names: impl IntoIterator<Item = String>) -> Self {
        Self { skipped: names.into_iter().collect(), ..self }
    }

    /// Whether a long search may spread over the current rayon pool, as it does by default.
    #[must_use]
    pub fn parallel(mut self, parallel: bool) -> Self {
        self.bounds.parallel = parallel;
        self
    }

    /// Stops this search. To stop a table's building too, give it to the options instead.
    #[must_use]
    pub fn cancel(mut self, cancel: Cancel) -> Self {
        self.bounds.cancels[0] = cancel;
        self
    }

    /// Calls `listener` with each cost, as the search for algorithms of that cost begins.
    #[must_use]
    pub fn on_depth(mut self, listener: impl Fn(u32) + Send + Sync + 'static) -> Self {
        self.bounds.on_depth = Some(Arc::new(listener));
        self
    }

    pub(super) fn is_by_ease(&self) -> bool {
        self.puts_ease_first && self.bounds.slack.is_some_and(|slack| slack > 0)
    }

    pub(super) fn most(&self) -> Option<u32> {
        self.bounds.most
    }

    pub(crate) fn bounds(&self, options: &Options) -> Bounds {
        let mut bounds = self.bounds.clone();
        bounds.cancels[1] = options.store.cancel.clone();
        bounds.deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        bounds
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Limits");
        fields.field("slack", &self.bounds.slack).field("max_length", &self.bounds.most);
        fields.field("solutions", &self.count).finish_non_exhaustive()
    }
}
