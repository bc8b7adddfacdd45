//! A position of any puzzle.

use std::fmt;

use super::{
    Solution,
    dispatch::{ByPuzzle, each, map},
};
use crate::{
    api::{self, puzzle},
    notation::InputError,
    puzzles::{cube::Cube, megaminx::Megaminx},
};

/// A legal position. It prints as its stickers or, for a definition, as a KPattern's JSON, and
/// [`Puzzle::position`](super::Puzzle::position) reads either. Positions that look the same are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(
    pub(crate) ByPuzzle<api::Position<Megaminx>, api::Position<Cube>, puzzle::Position>,
);

impl Position {
    /// Whether it needs no move.
    pub fn is_solved(&self) -> bool {
        each!(&self.0, it => it.is_solved())
    }

    /// Its sticker string. A file's puzzle has none, and gives its pattern as it prints.
    pub fn stickers(&self) -> String {
        each!(&self.0, _ => None, it => it.stickers()).unwrap_or_else(|| self.to_string())
    }

    /// This position after some moves.
    ///
    /// # Panics
    ///
    /// If the moves are another puzzle's.
    #[must_use]
    pub fn after(&self, moves: &Solution) -> Self {
        let both = self.0.zip(&moves.typed).expect("the moves are this puzzle's");
        Self(map!(both, (position, moves) => position.after(moves)))
    }

    /// The position that this one's solution makes of the solved puzzle. There is none if some pieces
    /// look alike.
    pub fn inverse(&self) -> Result<Self, InputError> {
        Ok(Self(map!(&self.0, it => it.inverse()?)))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each!(&self.0, it => it.fmt(f))
    }
}
