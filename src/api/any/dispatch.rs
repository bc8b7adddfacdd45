//! How one call reaches the megaminx's type, the cube's or a definition's.
//!
//! Those types have methods of the same names, so a macro writes the three arms of a `match` from
//! one expression. Unlike a trait object, an enum costs a position no allocation.

use crate::{
    api::{Dialect, puzzle::Definition},
    notation::InputError,
    puzzles::{cube::Cube, megaminx::Megaminx},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ByPuzzle<M, C, D> {
    Megaminx(M),
    Cube(C),
    Definition(D),
}

/// What reads a puzzle's texts, and writes its moves.
pub type Reader = ByPuzzle<Dialect<Megaminx>, Dialect<Cube>, Definition>;

/// The values of one puzzle, side by side.
type Zipped<'a, M, C, D, N, E, F> = ByPuzzle<(&'a M, &'a N), (&'a C, &'a E), (&'a D, &'a F)>;

impl<M, C, D> ByPuzzle<M, C, D> {
    #[inline]
    pub fn zip<'a, N, E, F>(
        &'a self,
        other: &'a ByPuzzle<N, E, F>,
    ) -> Result<Zipped<'a, M, C, D, N, E, F>, InputError> {
        match (self, other) {
            (Self::Megaminx(a), ByPuzzle::Megaminx(b)) => Ok(ByPuzzle::Megaminx((a, b))),
            (Self::Cube(a), ByPuzzle::Cube(b)) => Ok(ByPuzzle::Cube((a, b))),
            (Self::Definition(a), ByPuzzle::Definition(b)) => Ok(ByPuzzle::Definition((a, b))),
            _ => Err(of_another_puzzle()),
        }
    }
}

#[cold]
pub fn of_another_puzzle() -> InputError {
    InputError::new("this belongs to another puzzle")
}

/// `each!(value, it => expression)` evaluates the expression on whichever type the value holds.
/// A second `pattern => expression`, if there is one, takes a definition's.
macro_rules! each {
    ($value:expr, $it:pat => $body:expr $(,)?) => {
        each!($value, $it => $body, $it => $body)
    };
    ($value:expr, $built_in:pat => $body:expr, $definition:pat => $other:expr $(,)?) => {
        match $value {
            ByPuzzle::Megaminx($built_in) => $body,
            ByPuzzle::Cube($built_in) => $body,
            ByPuzzle::Definition($definition) => $other,
        }
    };
}

/// As [`each`], for a result that is of the same puzzle, and is wrapped as such.
macro_rules! map {
    ($value:expr, $it:pat => $body:expr $(,)?) => {
        map!($value, $it => $body, $it => $body)
    };
    ($value:expr, $built_in:pat => $body:expr, $definition:pat => $other:expr $(,)?) => {
        match $value {
            ByPuzzle::Megaminx($built_in) => ByPuzzle::Megaminx($body),
            ByPuzzle::Cube($built_in) => ByPuzzle::Cube($body),
            ByPuzzle::Definition($definition) => ByPuzzle::Definition($other),
        }
    };
}

pub(crate) use {each, map};
