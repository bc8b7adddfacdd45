//! A position that a real puzzle can reach.

use std::{fmt, marker::PhantomData};

use super::{Puzzle, Solution};
use crate::{
    base::random::Seed,
    model::{Arrangement, Form, Pattern},
    notation::{self, InputError},
};

/// A legal position, as the puzzle is held.
///
/// It parses from a scramble or a sticker string, and prints as a sticker string. Two positions are
/// equal when they look the same.
///
/// ```
/// use twistable::cube::Position;
///
/// let position: Position = "R U R' U'".parse()?;
/// assert_eq!(position.to_string().parse::<Position>()?, position);
/// assert!(position.after(&"U R U' R'".parse()?).is_solved());
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position<P: Puzzle> {
    pub(crate) pattern: Pattern,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Position<P> {
    pub(crate) fn new(pattern: Pattern) -> Self {
        Self { pattern, puzzle: PhantomData }
    }

    pub(crate) fn arranged(permutation: &Arrangement) -> Self {
        Self::new(Pattern::new(P::solid().form().state(permutation)))
    }

    pub(crate) fn arrangement(&self) -> Arrangement {
        P::solid().arrangement(&self.pattern.state)
    }

    /// The solved puzzle.
    pub fn solved() -> Self {
        Self::new(Pattern::new(P::solid().solved()))
    }

    /// A position drawn uniformly from the legal ones. A seed gives the same one on every machine.
    pub fn random(seed: impl Into<Seed>) -> Self {
        Self::new(Pattern::new(P::solid().random_state(seed)))
    }

    /// Whether every face shows one colour.
    pub fn is_solved(&self) -> bool {
        self.pattern.state == P::solid().solved()
    }

    /// This position after some moves.
    #[must_use]
    pub fn after(&self, moves: &Solution<P>) -> Self {
        Self::new(self.pattern.after(P::solid(), &moves.turns))
    }

    /// The position that this one's solution makes of the solved puzzle.
    ///
    /// A megaminx of six colours has none: its solutions differ in which of two like edges they
    /// take where, and so make positions that look different.
    ///
    /// ```
    /// use twistable::cube::Position;
    ///
    /// assert_eq!("R U".parse::<Position>()?.inverse()?, "U' R'".parse()?);
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn inverse(&self) -> Result<Self, InputError> {
        if self.pattern.has_twins {
            return Err(InputError::new(
                "a position of six colours has no one inverse, since each edge has a twin that \
                 looks the same: invert it with twelve colours",
            ));
        }
        Ok(Self::new(Pattern::new(self.pattern.state.inverse(P::solid()))))
    }
}

impl<P: Puzzle> fmt::Display for Position<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write_stickers::<P>(&self.pattern, f)
    }
}

impl<P: Puzzle> fmt::Debug for Position<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
