//! What the megaminx has beyond the generic types: notations, and a puzzle of six colours.

use super::{Dialect, Error, Position, Result};
use crate::{
    model::{Pattern, Shape},
    puzzles::megaminx::{
        Megaminx,
        text::{Choices, Notation},
    },
};

impl Dialect<Megaminx> {
    /// Reads and writes face turns in this notation. The default is Twizzle's, until another is
    /// [detected](Self::detect).
    #[must_use]
    pub fn notation(self, notation: Notation) -> Self {
        Self(Choices { notation: Some(notation), ..self.0 })
    }

    /// Reads every position as one of 6 colours, or refuses those that do not have 12. Any other
    /// count is an error. By default stickers have the colours that they show, and scrambles 12.
    ///
    /// ```
    /// let dialect = twistable::megaminx::Dialect::default().colors(6)?;
    /// assert_eq!(dialect.position("R U")?.colors(), 6);
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn colors(self, count: u8) -> Result<Self> {
        match count {
            6 | 12 => Ok(Self(Choices { colors: Some(count), ..self.0 })),
            _ => Err(Error::Options(format!("a megaminx has 6 or 12 colours, not {count}"))),
        }
    }
}

impl Position<Megaminx> {
    /// The same position on a puzzle whose opposite faces share a colour.
    ///
    /// Each edge then has a twin that looks the same, which leaves a solver more ways to finish.
    #[must_use]
    pub fn with_six_colors(&self) -> Self {
        Self::new(Pattern::with_twins(Megaminx::solid(), self.pattern.state))
    }

    /// How many colours the puzzle has: 6 or 12.
    pub fn colors(&self) -> u8 {
        if self.pattern.has_twins { 6 } else { 12 }
    }
}
