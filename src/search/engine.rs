//! The contract between a search and the solver that guards it.

use super::{
    Effort,
    driver::{Halt, Listener, Permit, Semaphore, Stop, free_bytes},
};
use crate::model::{Arrangement, Metric, State, Turn};

/// A search with its tables open, for positions of type `S`.
pub trait Engine<S = State>: Send + Sync {
    /// The caller replays the solutions, so a damaged table may mislead a search but must not trap it.
    fn search(&self, task: &Task<'_, S>) -> Result<Answer, Failure>;

    /// Gets ready for a batch whatever it reads besides its tables.
    fn warm_up(&self) {}

    /// The longest sequence that is worth shortening by solving each short run of it afresh.
    fn most_windowed_turns(&self) -> usize {
        usize::MAX
    }
}

/// What a search has found.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// At least one, shortest first, each with same-face turns merged.
    pub solutions: Vec<Vec<Turn>>,
    /// Whether it is proved that none is shorter than the first.
    pub is_optimal: bool,
    /// Whether the search stopped before it had spent its effort or its time.
    pub is_cut_short: bool,
    /// What an optimal search has established, even if it was stopped.
    pub proof: Option<Proof>,
}

/// How far the search for an [optimal](crate::Options::optimal) solution came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// No solution is shorter than this, in the solver's metric and with its faces.
    pub lower_bound: u32,
    /// How often the search looked a position up. It is the same on any number of threads.
    pub nodes: u64,
}

impl Answer {
    /// Solutions of which nothing more is known.
    pub fn new(solutions: Vec<Vec<Turn>>) -> Self {
        Self { solutions, ..Self::default() }
    }
}

/// One position to bring to the solved state.
#[derive(Clone, Copy)]
pub struct Task<'a, S = State> {
    pub position: S,
    /// If there are any: the recolourings that stand for each way to hold the puzzle, the usual way
    /// among them. It is enough to solve the position under any one.
    pub orientations: &'a [Arrangement],
    /// For a puzzle with look-alike edges: the permutation that swaps each with its twin.
    /// `swaps.then(position)` is as good as `position`, for any even set of these swaps.
    pub twins: Option<State>,
    /// How many distinct solutions are wanted.
    pub solutions: usize,
    pub max_length: Option<u32>,
    /// The most that the search may spend, if that is less than its plan's own effort.
    pub effort: Effort,
    /// For a search that is the last part of a larger one: it improves for about so many nodes, whatever
    /// its effort. Only the cube's two phases count those.
    pub work: Option<u64>,
    /// With a deadline, a search improves until then instead of spending its effort's budget.
    pub stop: Stop<'a>,
    /// Whether a long search may use the current rayon pool.
    pub parallel: bool,
    /// Hears each rise of an optimal search's lower bound.
    pub on_lower_bound: Option<Listener<'a>>,
    /// Hears the lengths of solutions as they are found, in no certain order.
    pub on_shorter: Option<Listener<'a>>,
    /// The most bytes that searches may take beside their tables, if the caller has said.
    pub memory: Option<u64>,
    /// Whether a person is to make the moves from a sheet, so that it is worth a few more to keep
    /// most of them on the faces that lie under the fingers.
    pub keeps_grip: bool,
}

impl<'a, S> Task<'a, S> {
    /// The same task, for another position.
    pub fn with<T>(&self, position: T) -> Task<'a, T> {
        Task {
            position,
            orientations: self.orientations,
            twins: self.twins,
            solutions: self.solutions,
            max_length: self.max_length,
            effort: self.effort,
            work: self.work,
            stop: self.stop,
            parallel: self.parallel,
            on_lower_bound: self.on_lower_bound,
            on_shorter: self.on_shorter,
            memory: self.memory,
            keeps_grip: self.keeps_grip,
        }
    }

    /// Says that there is a solution of this length.
    pub fn tell(&self, length: u32) {
        self.on_shorter.inspect(|tell| tell(length));
    }

    /// The bytes that this one search may take.
    pub fn free_bytes(&self) -> u64 {
        free_bytes(self.memory, self.stop.deadline.is_some(), self.parallel)
    }

    /// If it is one of a batch and has an effort to spend, waits until so many bytes are free.
    pub fn wait_for<'t>(&self, bytes: u64, semaphore: &'t Semaphore) -> Option<Permit<'t>> {
        (!self.parallel && self.stop.deadline.is_none())
            .then(|| semaphore.acquire(bytes, self.free_bytes()))
    }
}

#[cfg(test)]
impl<S> Task<'_, S> {
    /// One solution of any length, on one thread, with nothing to stop the search.
    pub fn new(position: S) -> Self {
        let stop = Stop::default();
        Self {
            position,
            orientations: &[],
            twins: None,
            solutions: 1,
            max_length: None,
            effort: Effort::Best,
            work: None,
            stop,
            parallel: false,
            on_lower_bound: None,
            on_shorter: None,
            memory: None,
            keeps_grip: false,
        }
    }
}

/// Why a search has nothing to return.
#[derive(Debug)]
pub enum Failure {
    Unsolved(Unsolved),
    Cancelled,
    /// The tables said something impossible. The solver verifies them, rebuilds and asks again.
    Damaged,
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        let gave_up = |reason: &str| Self::Unsolved(Unsolved::GaveUp(reason.into()));
        match halt {
            Halt::OutOfWork => gave_up("the effort was spent with no solution"),
            Halt::OutOfTime => gave_up("the time ran out with no solution"),
            Halt::Cancelled => Self::Cancelled,
            Halt::Damaged => Self::Damaged,
        }
    }
}

/// How a search ended that has no solution to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolved {
    /// The search was exhaustive, so no solution exists.
    #[error("proved impossible: {0}")]
    Impossible(String),
    /// The search spent its budget. A solution may still exist.
    #[error("gave up: {0}")]
    GaveUp(String),
}

impl Unsolved {
    /// A search has seen every sequence within a limit.
    pub(crate) fn none_within(limit: u32, metric: Metric) -> Self {
        let plural = if limit == 1 { "" } else { "s" };
        Self::Impossible(format!("there is no solution of at most {limit} {metric}{plural}"))
    }

    /// It has seen only some.
    pub(crate) fn none_found(limit: u32, metric: Metric) -> Self {
        Self::GaveUp(format!(
            "found no solution within the limit of {limit} {metric}s; one may exist, so allow more moves or more effort"
        ))
    }
}
