//! What a puzzle tells the shared readers.

use super::{Fault, InputError, Motion, Motions, Part, Spelling};
use crate::{Position, Puzzle};

/// A puzzle that has a notation.
#[doc(hidden)]
pub trait Written {
    /// The symbol that a sticker string prints for each face's colour.
    const SYMBOLS: &'static [u8];
    /// Whether opposite faces may share a colour.
    const MAY_HAVE_TWINS: bool;
    /// One face of a sticker string. `None` is the centre. The others count clockwise round the face,
    /// edge, corner, edge and so on, from the edge shared with its first neighbour.
    const FACE_LAYOUT: &'static [Option<u8>];

    fn motions() -> &'static Motions;

    /// How moves print unless a notation is chosen.
    fn spelling() -> &'static Spelling;

    /// The moves in folded text, in whichever notation they are written.
    fn read_moves(text: &[u8]) -> Result<Vec<Motion>, Fault>;

    /// What a line is, if it is only part of a position.
    fn part(_line: &str) -> Option<Part> {
        None
    }

    /// One position, in any form that the puzzle has.
    fn read_position(text: &str) -> Result<Position<Self>, InputError>
    where
        Self: Puzzle,
    {
        super::position(text, Self::read_moves)
    }
}
