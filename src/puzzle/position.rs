//! A position that a real puzzle can reach.

use std::marker::PhantomData;

use super::{Pieces, Puzzle, Solution};

/// A legal position, as the puzzle is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position<P: Puzzle> {
    pub(crate) pieces: Pieces,
    /// The six-colour megaminx, where opposite edges look alike.
    pub(crate) twins: bool,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Position<P> {
    pub(crate) fn new(pieces: Pieces) -> Self {
        Self { pieces, twins: false, puzzle: PhantomData }
    }

    /// The solved puzzle.
    pub fn solved() -> Self {
        Self::new(P::solid().solved())
    }

    /// This position after some moves.
    #[must_use]
    pub fn after(&self, moves: &Solution<P>) -> Self {
        Self { pieces: self.pieces.after(P::solid(), &moves.turns), ..*self }
    }
}
