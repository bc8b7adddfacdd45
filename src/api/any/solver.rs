//! A solver of any puzzle.

use std::sync::Arc;

use super::{
    Budget, Position, Puzzle, Query, Solution,
    dispatch::{ByPuzzle, each, map, of_another_puzzle},
    solution::Turns,
};
use crate::{
    api::{self, Options, Result, puzzle},
    base::random::Seed,
    puzzles::{cube::Cube, megaminx::Megaminx},
};

pub type Typed = ByPuzzle<Arc<api::Solver<Megaminx>>, Arc<api::Solver<Cube>>, Arc<puzzle::Solver>>;

/// A solver with its tables open, which writes its answers in its puzzle's notation. It is `Send`
/// and `Sync`, and its clones share the tables.
#[derive(Clone, Debug)]
pub struct Solver {
    pub(super) typed: Typed,
    pub(super) puzzle: Puzzle,
}

impl Solver {
    /// Opens the tables that the puzzle and the options need, and builds those that are missing.
    pub fn open(options: Options, puzzle: &Puzzle) -> Result<Self> {
        let options = puzzle.solver_options(options)?;
        let typed = map!(
            puzzle.reader,
            _ => Arc::new(api::Solver::open(options)?),
            _ => Arc::new(puzzle::Solver::with_plan(puzzle.plan(options)?)?),
        );
        Ok(Self { typed, puzzle: puzzle.clone() })
    }

    /// The puzzle that it solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Loads all the tables, which pays off before a batch.
    #[inline]
    pub fn warm_up(&self) {
        each!(&self.typed, it => it.warm_up());
    }

    /// One solution.
    pub fn solve(&self, position: &Position) -> Result<Solution> {
        Ok(self.solve_with(position, &Query::new(&self.puzzle, Budget::default()))?.swap_remove(0))
    }

    /// At least one solution, and as many as the query asks for, shortest first.
    pub fn solve_with(&self, position: &Position, query: &Query) -> Result<Vec<Solution>> {
        use ByPuzzle::{Cube, Definition, Megaminx};
        match (self.typed.zip(&query.typed)?, &position.0) {
            (Megaminx((solver, query)), Megaminx(position)) => {
                Ok(self.written(solver.solve_with(position, query)?, Megaminx))
            }
            (Cube((solver, query)), Cube(position)) => {
                Ok(self.written(solver.solve_with(position, query)?, Cube))
            }
            (Definition((solver, query)), Definition(position)) => {
                Ok(self.written(solver.solve_with(position, query)?, Definition))
            }
            _ => Err(of_another_puzzle().into()),
        }
    }

    /// Moves with the same effect as these on every piece, and never longer.
    pub fn shorten(&self, moves: &Solution, query: &Query) -> Result<Solution> {
        let search = self.typed.zip(&query.typed)?;
        let shorter = map!(
            search.zip(&moves.typed)?,
            ((solver, query), moves) => solver.shorten(moves, query)?,
        );
        Ok(Solution::new(shorter, &self.puzzle.reader))
    }

    /// Moves that make a position which is uniformly random among those that the puzzle's moves reach.
    pub fn scramble(&self, seed: Seed, query: &Query) -> Result<Solution> {
        let search = self.typed.zip(&query.typed)?;
        let moves = map!(search, (solver, query) => solver.scramble_with(seed, query)?);
        Ok(Solution::new(moves, &self.puzzle.reader))
    }

    /// Moves that make a position, but may leave it held in another way.
    pub(crate) fn scramble_for(&self, position: &Position, query: &Query) -> Result<Solution> {
        let search = self.typed.zip(&query.typed)?;
        let moves = map!(
            search.zip(&position.0)?,
            ((solver, query), position) => solver.scramble_for(position, query)?,
        );
        Ok(Solution::new(moves, &self.puzzle.reader))
    }

    fn written<S>(&self, solutions: Vec<S>, wrap: impl Fn(S) -> Turns) -> Vec<Solution> {
        solutions.into_iter().map(|it| Solution::new(wrap(it), &self.puzzle.reader)).collect()
    }
}
