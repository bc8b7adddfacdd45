//! Moves, alone and in a row.

use std::marker::PhantomData;

use super::{Puzzle, Turn};

/// A turn of one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move<P: Puzzle> {
    pub(crate) turn: Turn,
    puzzle: PhantomData<P>,
}

/// Face turns in the order to play them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution<P: Puzzle> {
    pub(crate) turns: Vec<Turn>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Solution<P> {
    pub(crate) fn new(turns: Vec<Turn>) -> Self {
        Self { turns, puzzle: PhantomData }
    }

    /// The length in face turns.
    pub fn turns(&self) -> u32 {
        self.turns.len() as u32
    }

    /// The length in single steps: 72° on the megaminx, 90° on the cube.
    pub fn steps(&self) -> u32 {
        P::solid().length(&self.turns, crate::Metric::Step)
    }
}
