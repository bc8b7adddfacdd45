//! How the megaminx is written.

pub mod cayleypy;
pub mod contest;
mod notation;
mod rows;
mod vocabulary;

use std::sync::LazyLock;

pub use notation::Notation;

use super::{Megaminx, Position};
use crate::{
    notation::{Fault, InputError, Motion, Motions, Part, Spelling, Written},
    puzzle::Shape,
};

impl Written for Megaminx {
    const SYMBOLS: &'static [u8] = b"ABCDEFGHIJKL";
    const MAY_HAVE_TWINS: bool = true;
    #[rustfmt::skip]
    const FACE_LAYOUT: &'static [Option<u8>] = &[
        None, Some(0), Some(1), Some(2), Some(3), Some(4), Some(5), Some(6), Some(7), Some(8), Some(9),
    ];

    fn motions() -> &'static Motions {
        static MOTIONS: LazyLock<Motions> =
            LazyLock::new(|| Motions::new(Megaminx::solid(), &vocabulary::GRIPS));
        &MOTIONS
    }

    fn spelling() -> &'static Spelling {
        Notation::default().spelling()
    }

    fn read_moves(text: &[u8]) -> Result<Vec<Motion>, Fault> {
        vocabulary::read_moves(text, Notation::told_by(text).unwrap_or_default())
    }

    fn part(line: &str) -> Option<Part> {
        if contest::is_sticker_line(line) {
            return Some(Part { whole: contest::LINES, is_row: false });
        }
        rows::is_row(line).then_some(Part { whole: rows::ROWS, is_row: true })
    }

    fn read_position(text: &str) -> Result<Position, InputError> {
        Notation::detect(text).unwrap_or_default().position(text)
    }
}

impl Position {
    /// The same position on a puzzle whose opposite faces share a colour.
    ///
    /// Each edge then has a twin that looks the same, which leaves a solver more ways to finish.
    #[must_use]
    pub fn with_six_colors(&self) -> Self {
        Self::seen(self.pieces.with_twins_in_order(Megaminx::solid()), true)
    }

    /// The same position on a puzzle with that many colours, if a user has named a number.
    ///
    /// It fails for twelve if the stickers show only six, and for any number but 6 and 12.
    pub fn with_colors(&self, colors: Option<u8>) -> Result<Self, InputError> {
        match colors {
            Some(6) => Ok(self.with_six_colors()),
            Some(12) if self.twins => {
                Err(InputError::new("the stickers have six colours, not twelve"))
            }
            Some(12) | None => Ok(*self),
            Some(other) => {
                Err(InputError::new(format!("a megaminx has 6 or 12 colours, not {other}")))
            }
        }
    }

    /// How many colours the puzzle has: 6 or 12.
    pub fn colors(&self) -> u8 {
        if self.twins { 6 } else { 12 }
    }
}
