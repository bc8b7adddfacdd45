//! The algorithm finder for any puzzle.

use std::{collections::HashMap, fmt};

use super::{
    Case, Goal, Position, Puzzle, Rules, Set,
    dispatch::{ByPuzzle, each, map},
};
use crate::{
    api::{
        Error, Options, Result,
        find::{self, Algorithm, Algorithms, Limits},
        puzzle,
    },
    notation::InputError,
    puzzles::{cube::Cube, megaminx::Megaminx},
    search::Unsolved,
};

/// One case, and what was found for it.
#[derive(Clone, Debug)]
pub struct Row {
    /// The case.
    pub case: Case,
    /// At least one algorithm, the cheapest and then the easiest first; or why there is none.
    pub algorithms: Result<Vec<Algorithm>, Unsolved>,
    /// The user's own algorithm for it, which a sheet shows beside those.
    pub own: Option<Algorithm>,
}

/// A row for each case of a set, as soon as it is complete. An error is its last item.
pub type Rows = Box<dyn Iterator<Item = Result<Row>> + Send>;

/// One puzzle's rows, as [`Rows`].
macro_rules! rows {
    ($rows:expr, $variant:ident) => {
        Box::new($rows.map(|row| {
            let row = row?;
            let position = Position(ByPuzzle::$variant(row.case.position()));
            let case = Case { name: row.case.name().into(), position };
            Ok(Row { case, algorithms: row.algorithms, own: None })
        }))
    };
}

/// Finds every short algorithm, as a [`find::Finder`] does. Open it once and share it.
pub struct Finder {
    pub(super) typed: ByPuzzle<find::Finder<Megaminx>, find::Finder<Cube>, puzzle::Finder>,
    puzzle: Puzzle,
    rules: Rules,
}

impl Finder {
    /// Reads the rules. It builds no table until a search needs one.
    pub fn open(options: Options, puzzle: &Puzzle, rules: &Rules) -> Result<Self> {
        let typed = map!(
            rules.typed(puzzle)?,
            rules => find::Finder::open(options, &rules)?,
            rules => puzzle::Finder::open(options, &puzzle.definition()?, &rules)?,
        );
        Ok(Self { typed, puzzle: puzzle.clone(), rules: rules.clone() })
    }

    /// The puzzle that it searches.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where its algorithms end. `None` is the solved puzzle, or several goals in a row.
    pub fn goal(&self) -> Option<&Goal> {
        self.rules.goal.as_ref().filter(|_| self.rules.then.is_empty())
    }

    /// Reads a [case](Puzzle::case) of its goal.
    pub fn position(&self, text: &str) -> Result<Position, InputError> {
        self.puzzle.case(text, self.goal())
    }

    /// A position's algorithms, cheapest first. The search runs as they are asked for.
    pub fn find(&self, position: &Position, limits: &Limits) -> Result<Algorithms> {
        each!(self.typed.zip(&position.0)?, (finder, position) => finder.find(position, limits))
    }

    /// The same for a position that was read from this text, [in its colours](find::Finder::find_in).
    pub fn find_in(&self, position: &Position, text: &str, limits: &Limits) -> Result<Algorithms> {
        each!(
            self.typed.zip(&position.0)?,
            (finder, position) => finder.find_in(position, text, limits),
            (finder, position) => finder.find(position, limits),
        )
    }

    /// [Measures](find::Finder::measure) an algorithm of the caller's own.
    pub fn measure(&self, text: &str) -> Result<Algorithm, InputError> {
        each!(&self.typed, finder => finder.measure(text))
    }

    /// Whether an algorithm brings a position to the last goal, between any free turns.
    pub fn is_solved_by(&self, position: &Position, algorithm: &Algorithm) -> bool {
        /// More steps than bring any named puzzle's last layer round.
        const FREE_STEPS: usize = 5;
        let goal = self.rules.then.last().or(self.rules.goal.as_ref());
        let is_goal = |end: Position| match goal {
            Some(goal) => end
                .0
                .zip(&goal.0)
                .is_ok_and(|both| each!(both, (end, goal) => goal.is_reached(end))),
            None => end.is_solved(),
        };
        let free =
            || (0..if self.rules.auf { FREE_STEPS } else { 1 }).map(|steps| " U ".repeat(steps));
        let mut all = free()
            .flat_map(|before| free().map(move |after| format!("{before}{algorithm}{after}")));
        all.any(|moves| self.puzzle.after(position, &moves).is_ok_and(is_goal))
    }

    /// The algorithms of all a set's cases.
    pub fn find_set(&self, set: &Set, limits: &Limits) -> Result<Rows> {
        if !self.rules.then.is_empty() {
            return Err(Error::Options("a set has one goal, and no further steps".into()));
        }
        Ok(match self.typed.zip(&set.typed)? {
            ByPuzzle::Megaminx((finder, set)) => rows!(finder.find_set(set, limits)?, Megaminx),
            ByPuzzle::Cube((finder, set)) => rows!(finder.find_set(set, limits)?, Cube),
            ByPuzzle::Definition((finder, set)) => rows!(finder.find_set(set, limits)?, Definition),
        })
    }
}

impl Set {
    /// Puts rows in the order of its cases, as for a sheet.
    pub fn sort(&self, rows: &mut [Row]) {
        let names = self.cases().into_iter().map(|case| case.name);
        let index = HashMap::<String, usize>::from_iter(names.zip(0..));
        rows.sort_by_key(|row| index.get(&row.case.name).copied());
    }
}

impl fmt::Debug for Finder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finder").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
