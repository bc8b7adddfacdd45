//! Where a search may end, when not every sticker matters.

use std::{fmt, marker::PhantomData, str::FromStr, sync::Arc};

use super::{Dialect, Position, Puzzle};
use crate::{
    model::Sticker,
    notation::{InputError, is_goal_name, read_goal},
    search::exhaustive::Target,
};

/// The positions at which a search may end. The default is the solved puzzle.
///
/// It parses from a name such as `cross:D`, `oll` or `first-layers+place:U-corners`, from a sticker
/// string with `?` for each sticker that does not matter, or from any position.
///
/// ```
/// use twistable::{Goal, cube::Cube};
///
/// let cross: Goal<Cube> = "cross:D".parse()?;
/// assert!(cross.is_reached(&"R U R'".parse()?));
/// assert!(!cross.is_reached(&"R U".parse()?));
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Clone)]
pub struct Goal<P: Puzzle> {
    pub(crate) target: Arc<Target>,
    text: Arc<str>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Goal<P> {
    fn new(target: Target, text: &str) -> Self {
        Self { target: target.into(), text: text.trim().into(), puzzle: PhantomData }
    }

    /// Whether a position is one of them.
    pub fn is_reached(&self, position: &Position<P>) -> bool {
        self.target.is_reached(&position.arrangement())
    }

    /// Whether a sticker's colour matters: all that may stand in for it share its colour or its piece.
    pub(crate) fn heeds(&self, sticker: Sticker) -> bool {
        let solid = P::solid();
        let colour = |sticker| self.target.recolourings[0].at(solid.spot(sticker));
        let alike =
            || solid.stickers(sticker.kind).filter(|&other| colour(other) == colour(sticker));
        alike().all(|other| solid.faces_of(other)[0] == solid.faces_of(sticker)[0])
            || alike().all(|other| solid.place_of(other) == solid.place_of(sticker))
    }
}

impl<P: Puzzle> Dialect<P> {
    /// Reads a goal.
    pub fn goal(self, text: &str) -> Result<Goal<P>, InputError> {
        Ok(Goal::new(read_goal::<P>(self.0, text)?, text))
    }

    /// For a text that may be either: its goal if it names one, or has `?` and is no position.
    pub fn partial_goal(self, text: &str) -> Result<Option<Goal<P>>, InputError> {
        if is_goal_name::<P>(self.0, text) {
            return self.goal(text).map(Some);
        }
        match self.position(text) {
            Ok(_) => Ok(None),
            Err(_) if text.contains('?') => self.goal(text).map(Some),
            Err(_) => Ok(self.goal(text).ok()),
        }
    }
}

impl<P: Puzzle> Default for Goal<P> {
    fn default() -> Self {
        Self::new(Target::at_home(P::solid().model().identity()), "solved")
    }
}

impl<P: Puzzle> FromStr for Goal<P> {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Dialect::default().detect(text).goal(text)
    }
}

/// It prints as it was written.
impl<P: Puzzle> fmt::Display for Goal<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl<P: Puzzle> fmt::Debug for Goal<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Goal({self})")
    }
}
