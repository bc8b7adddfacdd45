//! What a puzzle tells the shared readers.

use std::fmt::Debug;

use super::{Fault, InputError, Motion, Motions, Part, Spelling};
use crate::{Position, Puzzle};

/// A puzzle that has a notation.
#[doc(hidden)]
pub trait Written {
    /// What a [`Dialect`](super::Dialect) holds.
    type Choices: Copy + Debug + Default + Eq + Send + Sync;

    /// The symbol that a sticker string prints for each face's colour.
    const SYMBOLS: &'static [u8];
    /// Whether opposite faces may share a colour.
    const MAY_HAVE_TWINS: bool;
    /// One face of a sticker string. `None` is the centre. The others count clockwise round the face,
    /// edge, corner, edge and so on, from the edge shared with its first neighbour.
    const FACE_LAYOUT: &'static [Option<u8>];

    fn motions() -> &'static Motions;

    fn face_names(choices: Self::Choices) -> &'static [&'static str];

    fn spelling(choices: Self::Choices) -> &'static Spelling;

    /// The moves in folded text.
    fn read_moves(choices: Self::Choices, text: &[u8]) -> Result<Vec<Motion>, Fault>;

    /// One position, in any form that the puzzle has.
    fn read_position(choices: Self::Choices, text: &str) -> Result<Position<Self>, InputError>
    where
        Self: Puzzle,
    {
        super::position(text, |moves| Self::read_moves(choices, moves))
    }

    /// See [`Dialect::caveat`](super::Dialect::caveat).
    fn caveat(choices: Self::Choices, text: &str) -> Option<&'static str>;

    /// See [`Dialect::detect`](super::Dialect::detect).
    fn detect(choices: Self::Choices, _text: &str) -> Self::Choices {
        choices
    }

    /// What a line is, if it is only part of a position.
    fn part(_line: &str) -> Option<Part> {
        None
    }
}
