//! What a caller can choose for each position.

use std::{fmt, sync::Arc, time::Duration};

use super::{Error, Family, Options, Result};
use crate::base::{Cancel, Size};

/// A century: as good as for ever, and every system's clock can still name its end.
const LONGEST_TIME: Duration = Duration::from_secs(100 * 365 * 24 * 3600);
/// What a search takes with its smallest chunks.
const LEAST_MEMORY: u64 = 32_000_000;

/// The choices that may differ from one position to the next.
///
/// ```
/// use std::time::Duration;
/// use twistable::{Query, megaminx::Megaminx};
///
/// let query = Query::<Megaminx>::default().solutions(3).time(Duration::from_secs(2));
/// ```
#[derive(Clone, Debug)]
pub struct Query<P: Family> {
    pub(crate) target: Option<P::Position>,
    pub(crate) goal: Option<P::Goal>,
    pub(crate) earlier: Option<P::Solution>,
    pub(crate) request: Request,
}

/// The part of a query that is the same for every puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub solutions: usize,
    pub max_length: Option<u32>,
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub parallel: bool,
    /// See [`Task::keeps_grip`](crate::search::Task::keeps_grip).
    pub keeps_grip: bool,
    pub cancel: Cancel,
    pub claims_optimal: bool,
    pub on_lower_bound: Option<Listener>,
    pub on_shorter: Option<Listener>,
}

#[derive(Clone)]
pub(crate) struct Listener(pub Arc<dyn Fn(u32) + Send + Sync>);

impl fmt::Debug for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Listener").finish_non_exhaustive()
    }
}

impl<P: Family> Default for Query<P> {
    fn default() -> Self {
        Self { target: None, goal: None, earlier: None, request: Request::default() }
    }
}

impl Default for Request {
    fn default() -> Self {
        Self {
            solutions: 1,
            max_length: None,
            time: None,
            memory: None,
            parallel: true,
            keeps_grip: false,
            cancel: Cancel::default(),
            claims_optimal: true,
            on_lower_bound: None,
            on_shorter: None,
        }
    }
}

impl<P: Family> Query<P> {
    /// Solves to this pattern instead of the solved puzzle.
    #[must_use]
    pub fn to(self, target: P::Position) -> Self {
        Self { target: Some(target), goal: None, ..self }
    }

    /// Solves to any position of a goal. One that is near, as a cross always is, is reached optimally.
    #[must_use]
    pub fn towards(self, goal: P::Goal) -> Self {
        Self { target: None, goal: Some(goal), ..self }
    }

    /// Starts from an earlier solution of the same position, which is [shortened](crate::Solver::shorten).
    /// The answer is never longer. Moves that do not solve the position are refused.
    #[must_use]
    pub fn improve(self, earlier: P::Solution) -> Self {
        Self { earlier: Some(earlier), ..self }
    }

    /// Asks for up to `count` distinct solutions, shortest first: at least 1, and at most 65,535.
    /// An [optimal](crate::Options::optimal) search gives only optimal ones.
    #[must_use]
    pub fn solutions(mut self, count: usize) -> Self {
        self.request.solutions = count.clamp(1, u16::MAX.into());
        self
    }

    /// Accepts no solution longer than this, in the solver's metric.
    #[must_use]
    pub fn max_length(mut self, length: u32) -> Self {
        self.request.max_length = Some(length);
        self
    }

    /// Keeps improving for this long, instead of spending the effort's fixed budget. However short
    /// the time, there is an answer, unless `max_length` rules out all that were found. The
    /// megaminx at `Effort::Instant` has no search to improve. With `Duration::MAX`, a search
    /// goes on until it is cancelled or can do no better.
    #[must_use]
    pub fn time(mut self, time: Duration) -> Self {
        self.request.time = Some(time.min(LONGEST_TIME));
        self
    }

    /// Whether a long search may spread over the current rayon pool, as it does by default.
    /// Turn it off when other positions keep the cores busy. An effort's answer stays the same.
    #[must_use]
    pub fn parallel(mut self, parallel: bool) -> Self {
        self.request.parallel = parallel;
        self
    }

    /// Stops this search, which then returns the best that it has found, if anything.
    #[must_use]
    pub fn cancel(mut self, cancel: Cancel) -> Self {
        self.request.cancel = cancel;
        self
    }

    /// Whether a solution says when it [is optimal](crate::Solution::is_optimal), as it does by default.
    /// Before its first such claim a solver checks every byte of its tables, and this spares the wait.
    #[must_use]
    pub fn claims_optimal(mut self, claims_optimal: bool) -> Self {
        self.request.claims_optimal = claims_optimal;
        self
    }

    /// Calls `listener` as an [optimal](crate::Options::optimal) search begins each length, having
    /// proved that no solution is shorter.
    #[must_use]
    pub fn on_lower_bound(mut self, listener: impl Fn(u32) + Send + Sync + 'static) -> Self {
        self.request.on_lower_bound = Some(Listener(Arc::new(listener)));
        self
    }

    /// Calls `listener` with the length of the best solution so far, each time that a search finds a
    /// shorter one. It may be called from any of the search's threads.
    #[must_use]
    pub fn on_shorter(mut self, listener: impl Fn(u32) + Send + Sync + 'static) -> Self {
        self.request.on_shorter = Some(Listener(Arc::new(listener)));
        self
    }

    /// The most bytes that the search may take beside its tables, or all those of a batch together:
    /// at least 32 MB. With less than it could use, a search is as wide, and a little slower.
    /// By default an effort takes what it needs, and searches for a [`time`](Self::time) take 1 GB.
    #[must_use]
    pub fn memory(mut self, bytes: u64) -> Self {
        self.request.memory = Some(bytes);
        self
    }

    /// Refuses what a solver with these options would refuse of this query, before any table is built.
    pub fn check(&self, options: &Options) -> Result<()> {
        if let Some(given) = self.request.memory.filter(|&bytes| bytes < LEAST_MEMORY).map(Size) {
            let least = LEAST_MEMORY / 1_000_000;
            return Err(Error::Options(format!(
                "no search fits in {given}: the least is --memory {least}M"
            )));
        }
        if self.goal.is_none() {
            return Ok(());
        }
        if options.search.is_optimal {
            let remedy = "`find` has the optimal solutions for a goal with open stickers";
            return Err(Error::Options(format!(
                "the optimal search needs a whole position: {remedy}"
            )));
        }
        Ok(options.search.refuse_axial("a goal with open stickers")?)
    }

    /// Whether a position needs no move: it looks like the target, or is solved if there is none.
    /// If either has six colours, both are compared in six.
    pub fn is_goal(&self, position: &P::Position) -> bool {
        P::is_goal(position, self.goal.as_ref(), self.target.as_ref())
    }
}
