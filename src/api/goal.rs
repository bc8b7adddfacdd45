//! Where a search may end, when not every sticker matters.

use std::{fmt, str::FromStr, sync::Arc};

use super::{Dialect, Position, Puzzle};
use crate::{
    model::Sticker,
    notation::{Choice, InputError, Setting, is_goal_name, read_goal},
    search::exhaustive::{Alternative, Target},
};

/// The positions at which a search may end. The default is the solved puzzle.
///
/// It parses from a name such as `cross:D`, `oll` or `first-layers+place:U-corners`, from a sticker
/// string with `?` for each sticker that does not matter, or from any position. It may offer
/// several places, as `cross:any` and `dr` do, and `A|B` is either of two goals.
///
/// A colour, as in `cross:white`, is the face that has it when white is on top and green in front. Only
/// [`Finder::find_in`](crate::find::Finder::find_in) follows a scramble that moves the centres.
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
    pub(crate) choice: Arc<Choice>,
    text: Arc<str>,
    dialect: Dialect<P>,
}

impl<P: Puzzle> Goal<P> {
    /// Whether a position is one of them.
    pub fn is_reached(&self, position: &Position<P>) -> bool {
        self.choice.is_reached(&position.arrangement())
    }

    /// What its text means in another setting.
    pub(crate) fn reread(&self, setting: Setting<'_>) -> Result<Choice, InputError> {
        read_goal::<P>(self.dialect.0, &self.text, setting)
    }

    /// Whether a sticker's colour matters: all that may stand in for it share its colour or its piece.
    pub(crate) fn heeds(&self, sticker: Sticker) -> bool {
        let solid = P::solid();
        let [Alternative { target, .. }] = &self.choice.alternatives[..] else { return true };
        let colour = |sticker| target.recolourings[0].at(solid.spot(sticker));
        let alike =
            || solid.stickers(sticker.kind).filter(|&other| colour(other) == colour(sticker));
        alike().all(|other| solid.faces_of(other)[0] == solid.faces_of(sticker)[0])
            || alike().all(|other| solid.place_of(other) == solid.place_of(sticker))
    }
}

impl<P: Puzzle> Dialect<P> {
    /// Reads a goal.
    pub fn goal(self, text: &str) -> Result<Goal<P>, InputError> {
        let choice = read_goal::<P>(self.0, text, Setting::default())?.into();
        Ok(Goal { choice, text: text.trim().into(), dialect: self })
    }

    /// For a text that may be either: its goal if it names one, or has `?` and is no position.
    pub fn partial_goal(self, text: &str) -> Result<Option<Goal<P>>, InputError> {
        if is_goal_name::<P>(self.0, text) {
            let goal = self.goal(text)?;
            if goal.choice.names_colour {
                let refusal =
                    "only `find` follows a colour through a scramble: name the face by its letter";
                return Err(InputError::new(refusal));
            }
            return Ok(Some(goal));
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
        let choice = Choice::one(Target::at_home(P::solid().model().identity()), "solved").into();
        Self { choice, text: "solved".into(), dialect: Dialect::default() }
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
