//! How a puzzle's texts are written, and reading them.

use super::{
    Goal, Position, Puzzle, Solution,
    dispatch::{ByPuzzle, each, map},
    masked,
};
use crate::{
    api::{Entries, Error, Result},
    notation::{InputError, Lines},
    puzzles::{
        cube::Cube,
        megaminx::{Megaminx, text::Notation},
    },
};

impl Puzzle {
    /// Reads and writes a megaminx's or a kilominx's faces in this notation, instead of the one
    /// [detected](Self::detect).
    pub fn with_notation(self, notation: Notation) -> Result<Self> {
        let reader = match &self.reader {
            ByPuzzle::Megaminx(dialect) => ByPuzzle::Megaminx(dialect.notation(notation)),
            ByPuzzle::Definition(it) if it.has_notations() => {
                ByPuzzle::Definition(it.notation(notation)?)
            }
            _ => {
                return Err(
                    self.lacks("only the megaminx and the kilominx have a choice of notation")
                );
            }
        };
        Ok(Self { reader, ..self })
    }

    /// Reads a megaminx's positions as of 6 colours or of 12. Any other named puzzle accepts its own number.
    pub fn with_colors(self, count: u8) -> Result<Self> {
        match self.reader {
            ByPuzzle::Megaminx(dialect) => {
                Ok(Self { reader: ByPuzzle::Megaminx(dialect.colors(count)?), ..self })
            }
            ByPuzzle::Cube(_) if count == 6 => Ok(self),
            ByPuzzle::Definition(ref it)
                if it.shape().is_some_and(|named| named.format().faces() == usize::from(count)) =>
            {
                Ok(self)
            }
            _ => Err(self.lacks("only the megaminx has a choice of colours")),
        }
    }

    /// Reads sticker strings with the faces in this order, as in `ULFRBD`.
    pub fn with_face_order(self, faces: &str) -> Result<Self> {
        let reader = match &self.reader {
            ByPuzzle::Megaminx(_) => {
                return Err(self.lacks(
                    "only a cube's, a skewb's or a pyraminx's faces have a choice of order",
                ));
            }
            ByPuzzle::Cube(dialect) => ByPuzzle::Cube(dialect.face_order(faces)?),
            ByPuzzle::Definition(it) => ByPuzzle::Definition(it.face_order(faces)?),
        };
        Ok(Self { reader, ..self })
    }

    fn lacks(&self, reason: &str) -> Error {
        Error::Options(format!("{reason}, and this puzzle is the {}", self.name()))
    }

    /// Takes the notation that this text gives away, unless one is chosen or detected already. Show it
    /// every text of one input before reading any.
    pub fn detect(&mut self, text: &str) {
        each!(&mut self.reader, it => *it = it.detect(text));
    }

    /// The notation, once one is chosen or detected.
    pub fn notation(&self) -> Option<Notation> {
        match &self.reader {
            ByPuzzle::Megaminx(dialect) => dialect.0.notation,
            ByPuzzle::Cube(_) => None,
            ByPuzzle::Definition(definition) => definition.chosen_notation(),
        }
    }

    /// Whether some text could still change how it reads the others.
    pub fn may_detect(&self) -> bool {
        let has_notations = match &self.reader {
            ByPuzzle::Definition(definition) => definition.has_notations(),
            other => matches!(other, ByPuzzle::Megaminx(_)),
        };
        has_notations && self.notation().is_none()
    }

    /// The positions of an input. `column` chooses that of a table, by its name or its number from 1.
    pub fn entries<'a>(&self, lines: Lines<'a>, column: Option<&str>) -> Entries<'a> {
        let entries = match self.reader {
            ByPuzzle::Megaminx(_) => Entries::of::<Megaminx>(lines),
            ByPuzzle::Cube(_) => Entries::of::<Cube>(lines),
            ByPuzzle::Definition(ref definition) => definition.entries(lines),
        };
        match column {
            Some(column) => entries.column(column),
            None => entries,
        }
    }

    /// The entries of a text that was [pasted](Entries::pasted) as a position.
    pub fn pasted(&self, text: &str) -> Entries<'static> {
        match self.reader {
            ByPuzzle::Megaminx(_) => Entries::pasted::<Megaminx>(text),
            ByPuzzle::Cube(_) => Entries::pasted::<Cube>(text),
            ByPuzzle::Definition(ref definition) => definition.pasted(text),
        }
    }

    /// Reads a position in any form that the puzzle has.
    #[inline]
    pub fn position(&self, text: &str) -> Result<Position, InputError> {
        Ok(Position(map!(&self.reader, it => it.position(text)?)))
    }

    /// Reads moves such as a solver writes.
    pub fn solution(&self, text: &str) -> Result<Solution, InputError> {
        Ok(Solution::new(map!(&self.reader, it => it.solution(text)?), &self.reader))
    }

    /// Reads any moves, with rotations, slices and wide moves too, for
    /// [`Solver::shorten`](super::Solver::shorten).
    pub fn moves_as_held(&self, text: &str) -> Result<Solution, InputError> {
        let moves = map!(&self.reader, it => it.moves_as_held(text)?, it => it.solution(text)?);
        Ok(Solution::new(moves, &self.reader))
    }

    /// A position after any moves, as the puzzle is then held.
    pub fn after(&self, position: &Position, moves: &str) -> Result<Position, InputError> {
        Ok(Position(map!(
            self.reader.zip(&position.0)?,
            (dialect, position) => dialect.after(position, moves)?,
            (definition, position) => position.after(&definition.solution(moves)?),
        )))
    }

    /// Reads a goal: a name, a pattern that leaves some pieces open, or any position.
    pub fn goal(&self, text: &str) -> Result<Goal, InputError> {
        Ok(Goal(map!(&self.reader, it => it.goal(text)?)))
    }

    /// Reads a finder's case: a position, which may leave open what its goal leaves open.
    pub fn case(&self, text: &str, goal: Option<&Goal>) -> Result<Position, InputError> {
        let Some(goal) = goal else { return self.position(text) };
        Ok(Position(map!(
            self.reader.zip(&goal.0)?,
            (dialect, goal) => masked::case(*dialect, text, goal)?,
            (_, goal) => goal.position(text)?,
        )))
    }

    /// A note for the user, if searches leave out some of the definition's moves unasked.
    pub fn note(&self) -> Option<String> {
        if let ByPuzzle::Definition(definition) = &self.reader { definition.note() } else { None }
    }

    /// A note for the user, if this text is read by a rule that its writer may not expect.
    pub fn caveat(&self, text: &str) -> Option<&'static str> {
        each!(&self.reader, it => it.caveat(text))
    }
}
