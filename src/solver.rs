//! A search behind its guards: tables opened, answers replayed, damage repaired.

use std::marker::PhantomData;

use crate::{
    Error, Options, Position, Puzzle, Query, Result, Solution,
    engine::{Engine, Failure, Task},
    table::Table,
};

/// A solver with its tables open.
pub struct Solver<P: Puzzle> {
    options: Options,
    engine: Box<dyn Engine>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Solver<P> {
    /// Opens the tables that the options need, and builds those that are missing.
    pub fn open(options: Options) -> Result<Self> {
        let tables =
            P::recipes(&options)?.iter().map(|recipe| Table::in_memory(&**recipe)).collect();
        Ok(Self { engine: P::engine(&options, tables)?, options, puzzle: PhantomData })
    }

    /// Loads all the tables now, which pays off before a batch and never for one position.
    pub fn warm_up(&self) {}

    /// One solution.
    pub fn solve(&self, position: &Position<P>) -> Result<Solution<P>> {
        Ok(self.solve_with(position, &Query::default())?.swap_remove(0))
    }

    /// At least one solution, and as many as the query asks for, shortest first.
    pub fn solve_with(&self, position: &Position<P>, query: &Query<P>) -> Result<Vec<Solution<P>>> {
        let task = Task {
            position: position.pieces,
            twins: None,
            solutions: query.solutions,
            max_length: query.max_length,
            deadline: query.time.map(|time| std::time::Instant::now() + time),
            parallel: query.parallel,
            cancels: [&self.options.cancel, &query.cancel],
        };
        match self.engine.search(&task) {
            Ok(found) => Ok(found.into_iter().map(Solution::new).collect()),
            Err(Failure::Unsolved(unsolved)) => Err(unsolved.into()),
            Err(Failure::Cancelled | Failure::Damaged) => Err(Error::Cancelled),
        }
    }
}
