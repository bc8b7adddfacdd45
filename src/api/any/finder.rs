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
}

/// A row for each case of a set, as soon as it is complete. An error is its last item.
pub type Rows = Box<dyn Iterator<Item = Result<Row>> + Send>;

/// Finds every short algorithm, as a [`find::Finder`] does. Open it once and share it.
pub struct Finder {
    typed: ByPuzzle<find::Finder<Megaminx>, find::Finder<Cube>, puzzle::Finder>,
    puzzle: Puzzle,
    options: Options,
    rules: Rules,
}

impl Finder {
    /// Reads the rules. It builds no table until a search needs one.
    pub fn open(options: Options, puzzle: &Puzzle, rules: &Rules) -> Result<Self> {
        let typed = map!(
            rules.typed(puzzle)?,
            rules => find::Finder::open(options.clone(), &rules)?,
            rules => puzzle::Finder::open(options.clone(), &puzzle.definition()?, &rules)?,
        );
        Ok(Self { typed, puzzle: puzzle.clone(), options, rules: rules.clone() })
    }

    /// The puzzle that it searches.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where its algorithms end. `None` is the solved puzzle.
    pub fn goal(&self) -> Option<&Goal> {
        self.rules.goal.as_ref()
    }

    /// Reads a [case](Puzzle::case) of its goal.
    pub fn position(&self, text: &str) -> Result<Position, InputError> {
        self.puzzle.case(text, self.goal())
    }

    /// A position's algorithms, cheapest first. The search runs as they are asked for.
    pub fn find(&self, position: &Position, limits: &Limits) -> Result<Algorithms> {
        each!(self.typed.zip(&position.0)?, (finder, position) => finder.find(position, limits))
    }

    /// The algorithms of all a set's cases.
    pub fn find_set(&self, set: &Set, limits: &Limits) -> Result<Rows> {
        macro_rules! rows {
            ($rows:expr, $wrap:expr) => {
                Box::new($rows.map(|row| {
                    let row = row?;
                    let position = Position($wrap(row.case.position()));
                    let case = Case { name: row.case.name().into(), position };
                    Ok(Row { case, algorithms: row.algorithms })
                }))
            };
        }
        Ok(match self.typed.zip(&set.typed)? {
            ByPuzzle::Megaminx((finder, set)) => {
                rows!(finder.find_set(set, limits)?, ByPuzzle::Megaminx)
            }
            ByPuzzle::Cube((finder, set)) => rows!(finder.find_set(set, limits)?, ByPuzzle::Cube),
            ByPuzzle::Definition(_) => self.case_by_case(set, limits.clone().ranked(true))?,
        })
    }

    fn case_by_case(&self, set: &Set, limits: Limits) -> Result<Rows> {
        let mut finder = Self::open(self.options.clone(), &self.puzzle, &self.rules)?;
        if let ByPuzzle::Definition(rules) = self.rules.typed(&self.puzzle)? {
            let (options, definition) = (self.options.clone(), self.puzzle.definition()?);
            finder.typed =
                ByPuzzle::Definition(puzzle::Finder::open(options, &definition, &rules.for_set())?);
        }
        Ok(Box::new(set.cases().into_iter().map(move |case| {
            match finder.find(&case.position, &limits).and_then(Iterator::collect) {
                Ok(found) => Ok(Row { case, algorithms: Ok(found) }),
                Err(Error::Unsolved(why)) => Ok(Row { case, algorithms: Err(why) }),
                Err(error) => Err(error),
            }
        })))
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
