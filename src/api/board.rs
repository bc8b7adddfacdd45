//! Answers by look-up, from the table that the program embeds or the same table in a file.

use std::fmt;

use super::{Options, Result};
use crate::{
    puzzles::board::{self, Board, Solution, look_up, replayed, usual_entries},
    store::{Check, Location, Table},
};

/// Finds the shortest way from one board to another, and of those the first in A < B < C.
///
/// The default solver uses the table that is built in, and costs nothing to make.
///
/// ```
/// use twistable::board::{Board, Solver};
///
/// let (solver, target) = (Solver::default(), "5876 4123".parse()?);
/// assert_eq!(solver.solve(Board::START, target).to_string(), "AB");
/// assert_eq!(solver.distance(target, Board::START), 4);
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Solver {
    mapped: Option<Table>,
}

impl Solver {
    /// Maps the table's file if the options name a folder that holds one, and otherwise uses the
    /// built-in table. A damaged file is rebuilt.
    pub fn open(options: Options) -> Result<Self> {
        let (settings, recipes) = (options.store, board::recipes());
        let is_named = matches!(settings.location, Location::Folder(_));
        if !(is_named
            && settings.folder()?.is_some_and(|folder| folder.path_of(&*recipes[0]).exists()))
        {
            return Ok(Self::default());
        }
        // The file is so small that verifying all of it takes microseconds.
        Ok(Self { mapped: settings.load(&recipes, Check::Entries)?.pop() })
    }

    /// Whether the answers come from a file.
    #[doc(hidden)]
    pub fn is_mapped(&self) -> bool {
        self.mapped.is_some()
    }

    /// The operations that lead from `start` to `target`.
    #[inline]
    pub fn solve(&self, start: Board, target: Board) -> Solution {
        let target = target.seen_from(start);
        let mapped = self.mapped.as_ref().and_then(|table| replayed(table, target));
        mapped.unwrap_or_else(|| look_up(usual_entries(), target))
    }

    /// The fewest operations that lead from `start` to `target`. The way back may differ.
    #[inline]
    pub fn distance(&self, start: Board, target: Board) -> usize {
        self.solve(start, target).len()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("is_mapped", &self.is_mapped()).finish()
    }
}
