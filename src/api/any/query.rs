//! What a caller can choose for each position. Every surface's options become a query here.

use std::time::Duration;

use super::{
    Position, Puzzle,
    dispatch::{ByPuzzle, each, map},
};
use crate::{
    api::{self, Options, Result, puzzle},
    base::Cancel,
    notation::InputError,
    puzzles::{cube::Cube, megaminx::Megaminx},
};

/// The limits of a search, as a user gives them. `None` is each one's default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    /// See [`Query::solutions`](crate::Query::solutions).
    pub solutions: Option<usize>,
    /// See [`Query::max_length`](crate::Query::max_length).
    pub max_length: Option<u32>,
    /// See [`Query::time`](crate::Query::time).
    pub time: Option<Duration>,
    /// See [`Query::memory`](crate::Query::memory).
    pub memory: Option<u64>,
}

/// The choices that may differ from one position to the next, as in [`Query`](crate::Query).
#[derive(Clone, Debug)]
pub struct Query {
    pub(super) typed: ByPuzzle<api::Query<Megaminx>, api::Query<Cube>, puzzle::Query>,
    puzzle: Puzzle,
}

impl Query {
    /// A search for the solved puzzle, within a budget.
    pub fn new(puzzle: &Puzzle, budget: Budget) -> Self {
        let mut typed = map!(puzzle.reader, _ => api::Query::default());
        if let Some(count) = budget.solutions {
            typed = map!(typed, it => it.solutions(count));
        }
        if let Some(length) = budget.max_length {
            typed = map!(typed, it => it.max_length(length));
        }
        if let Some(time) = budget.time {
            typed = map!(typed, it => it.time(time));
        }
        if let Some(bytes) = budget.memory {
            typed = map!(typed, it => it.memory(bytes));
        }
        Self { typed, puzzle: puzzle.clone() }
    }

    /// Solves to this position or [goal](Puzzle::goal) instead of the solved puzzle.
    pub fn to(self, text: &str) -> Result<Self, InputError> {
        let typed = map!(
            self.typed.zip(&self.puzzle.reader)?,
            (query, reader) => match reader.partial_goal(text)? {
                Some(goal) => query.clone().towards(goal),
                None => query.clone().to(reader.position(text)?),
            },
        );
        Ok(Self { typed, ..self })
    }

    /// Starts from an earlier solution of the same position. The answer is never longer.
    pub fn improve(self, earlier: &super::Solution) -> Result<Self, InputError> {
        let typed = map!(
            self.typed.zip(&earlier.typed)?,
            (query, earlier) => query.clone().improve(earlier.clone()),
        );
        Ok(Self { typed, ..self })
    }

    /// Whether a long search may spread over the current rayon pool, as it does by default.
    #[must_use]
    pub fn parallel(self, parallel: bool) -> Self {
        Self { typed: map!(self.typed, it => it.parallel(parallel)), ..self }
    }

    /// Stops this search, which then returns the best that it has found, if anything.
    #[must_use]
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { typed: map!(self.typed, it => it.cancel(cancel)), ..self }
    }

    /// See [`Query::claims_optimal`](crate::Query::claims_optimal).
    #[must_use]
    pub fn claims_optimal(self, claims_optimal: bool) -> Self {
        Self { typed: map!(self.typed, it => it.claims_optimal(claims_optimal)), ..self }
    }

    /// See [`Query::on_lower_bound`](crate::Query::on_lower_bound).
    #[must_use]
    pub fn on_lower_bound(self, listener: impl Fn(u32) + Send + Sync + 'static) -> Self {
        Self { typed: map!(self.typed, it => it.on_lower_bound(listener)), ..self }
    }

    /// See [`Query::on_shorter`](crate::Query::on_shorter).
    #[must_use]
    pub fn on_shorter(self, listener: impl Fn(u32) + Send + Sync + 'static) -> Self {
        Self { typed: map!(self.typed, it => it.on_shorter(listener)), ..self }
    }

    /// Refuses what a solver with these options would refuse of this query, before any table is built.
    pub fn check(&self, options: &Options) -> Result<()> {
        each!(&self.typed, it => it.check(options))
    }

    /// Whether a position needs no move: it is at the target, or is solved if there is none.
    pub fn is_goal(&self, position: &Position) -> bool {
        let Ok(both) = self.typed.zip(&position.0) else { return false };
        each!(both, (query, position) => query.is_goal(position))
    }
}
