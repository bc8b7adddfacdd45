//! How one input writes its positions, and so how its answers are written.

use std::{fmt, str::FromStr};

use super::{Error, Move, Position, Puzzle, Result, Solution};
use crate::notation::{InputError, face_turns, link_caveat, listed_turns, turns_as_held};

/// The reading of a whole input, fixed once: a megaminx's notation and its number of colours, or
/// the order of a cube's faces.
///
/// `parse` takes each text by itself. A file needs a dialect instead, because a line that turns
/// `DR` means whichever face the file's other lines show it to be.
///
/// ```
/// use twistable::megaminx::Dialect;
///
/// let lines = ["DR U", "DBR2"];
/// let dialect = lines.into_iter().fold(Dialect::default(), Dialect::detect);
/// let moves = dialect.solution("DR U")?;
/// assert_eq!(moves.to_string(), "FR U");
/// assert_eq!(dialect.display(&moves.inverse()).to_string(), "U' DR'");
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect<P: Puzzle>(pub(crate) P::Choices);

impl<P: Puzzle> Default for Dialect<P> {
    fn default() -> Self {
        Self(P::Choices::default())
    }
}

impl<P: Puzzle> Dialect<P> {
    /// Takes the notation that this text gives away, unless one is chosen or detected already.
    #[must_use]
    pub fn detect(self, text: &str) -> Self {
        Self(P::detect(self.0, text))
    }

    /// Reads a position in any form that the puzzle has.
    pub fn position(self, text: &str) -> Result<Position<P>, InputError> {
        P::read_pattern(self.0, text).map(Position::new)
    }

    /// Reads face turns.
    pub fn solution(self, text: &str) -> Result<Solution<P>, InputError> {
        face_turns::<P>(self.0, text).map(Solution::new)
    }

    /// Reads any moves, with rotations, slices and wide moves too, as face turns that make the same
    /// position. They are merged, and name the faces as the puzzle is held at the end.
    ///
    /// ```
    /// let moves = twistable::cube::Dialect::default().moves_as_held("r U U r'")?;
    /// assert_eq!(moves.to_string(), "L F2 L'");
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn moves_as_held(self, text: &str) -> Result<Solution<P>, InputError> {
        turns_as_held::<P>(self.0, text).map(Solution::new)
    }

    /// Writes face turns.
    pub fn display(self, solution: &Solution<P>) -> impl fmt::Display {
        fmt::from_fn(move |f| P::spelling(self.0).write(&solution.turns, f))
    }

    /// A list of faces or single moves in this dialect's names, as [`Options::faces`](crate::Options::faces) takes it.
    pub fn faces(self, text: &str) -> Result<String> {
        let listed = listed_turns::<P>(self.0, text).map_err(Error::Options)?;
        Ok(Vec::from_iter(listed.iter().map(|each| each.written(P::solid().model()))).join(","))
    }

    /// A note for the user, if this position is read by a rule that its writer may not expect.
    pub fn caveat(self, text: &str) -> Option<&'static str> {
        link_caveat(text).or_else(|| P::caveat(self.0, text))
    }
}

impl<P: Puzzle> FromStr for Position<P> {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Dialect::default().detect(text).position(text)
    }
}

impl<P: Puzzle> FromStr for Solution<P> {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Dialect::default().detect(text).solution(text)
    }
}

impl<P: Puzzle> FromStr for Move<P> {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text.parse::<Solution<P>>()?.turns[..] {
            [turn] => Ok(Self::new(turn)),
            ref turns => Err(InputError::new(format!("expected one move, not {}", turns.len()))),
        }
    }
}
