//! Moves, alone and in a row.

use std::{
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
};

use super::Puzzle;
use crate::{
    model::{Metric, Turn},
    search::Proof,
};

/// A turn of one face.
///
/// ```
/// let turn: twistable::megaminx::Move = "BL3".parse()?;
/// assert_eq!((turn.face(), turn.steps()), ("BL", -2));
/// assert_eq!(format!("{turn} {turn:>6}"), "BL2'   BL2'");
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move<P: Puzzle> {
    pub(crate) turn: Turn,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Move<P> {
    pub(crate) fn new(turn: Turn) -> Self {
        Self { turn, puzzle: PhantomData }
    }

    /// The name of the face that turns.
    pub fn face(self) -> &'static str {
        P::solid().face_name(self.turn.solid_face())
    }

    /// How far it turns, the shorter way round: clockwise if positive. A cube's half turn is 2.
    pub fn steps(self) -> i8 {
        self.turn.signed_steps(P::solid().order())
    }

    /// The move that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self::new(self.turn.inverse(P::solid().order()))
    }
}

impl<P: Puzzle> fmt::Display for Move<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        P::spelling(P::Choices::default()).write(&[self.turn], f)
    }
}

impl<P: Puzzle> fmt::Debug for Move<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}

/// One solution, with all that is known of it.
pub struct Checked {
    pub turns: Vec<Turn>,
    pub is_optimal: bool,
    pub is_cut_short: bool,
    pub proof: Option<Proof>,
}

/// Face turns in the order to play them.
///
/// It parses from face turns in any notation, and prints in the default one; a
/// [`Dialect`](crate::notation::Dialect) keeps to one. Moves that carry the centres along are only for a position's scramble.
///
/// ```
/// let moves: twistable::cube::Solution = "[R, U2]".parse()?;
/// assert_eq!(moves.to_string(), "R U2 R' U2");
/// assert_eq!((moves.turns(), moves.steps()), (4, 6));
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Clone)]
pub struct Solution<P: Puzzle> {
    pub(crate) turns: Vec<Turn>,
    pub(crate) is_optimal: bool,
    pub(crate) is_cut_short: bool,
    pub(crate) proof: Option<Proof>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Solution<P> {
    pub(crate) fn new(turns: Vec<Turn>) -> Self {
        Self { turns, is_optimal: false, is_cut_short: false, proof: None, puzzle: PhantomData }
    }

    pub(crate) fn found(Checked { turns, is_optimal, is_cut_short, proof }: Checked) -> Self {
        Self { turns, is_optimal, is_cut_short, proof, puzzle: PhantomData }
    }

    /// The length in face turns.
    pub fn turns(&self) -> u32 {
        self.turns.len() as u32
    }

    /// The length in single steps: 72° on the megaminx, 90° on the cube.
    pub fn steps(&self) -> u32 {
        P::solid().length(&self.turns, Metric::Step)
    }

    /// The length in any metric.
    pub fn length(&self, metric: Metric) -> u32 {
        P::solid().length(&self.turns, metric)
    }

    /// The moves as the axial metrics count them: alone, or in pairs whose faces do not meet, and
    /// that can therefore turn together.
    pub fn groups(&self) -> impl Iterator<Item = Self> {
        P::solid().groups(&self.turns).map(|group| Self::new(group.into()))
    }

    /// Whether there are no moves, as in the solution of a solved puzzle.
    pub fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    /// Whether the solver that returned this has proved that no solution is shorter, in its metric and
    /// with its faces. `false` says only that there is no proof.
    pub fn is_optimal(&self) -> bool {
        self.is_optimal
    }

    /// Whether the search that returned this was cancelled, or ran out of time while it listed optimal
    /// solutions. Left alone, it might have found a shorter solution, or more of them.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// What the [optimal](crate::Options::optimal) search that returned this has established.
    pub fn proof(&self) -> Option<Proof> {
        self.proof
    }

    /// The moves, in order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move<P>> + DoubleEndedIterator + Clone {
        self.turns.iter().copied().map(Move::new)
    }

    /// The moves that undo these. A position's solution, inverted, is a scramble for it.
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self::new(P::solid().undo(self.turns.clone()))
    }
}

/// Solutions are equal when their moves are, however they were come by.
impl<P: Puzzle> PartialEq for Solution<P> {
    fn eq(&self, other: &Self) -> bool {
        self.turns == other.turns
    }
}

impl<P: Puzzle> Eq for Solution<P> {}

impl<P: Puzzle> Hash for Solution<P> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.turns.hash(state);
    }
}

impl<P: Puzzle> Default for Solution<P> {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl<P: Puzzle> FromIterator<Move<P>> for Solution<P> {
    fn from_iter<I: IntoIterator<Item = Move<P>>>(moves: I) -> Self {
        Self::new(moves.into_iter().map(|each| each.turn).collect())
    }
}

impl<P: Puzzle> fmt::Display for Solution<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        P::spelling(P::Choices::default()).write(&self.turns, f)
    }
}

impl<P: Puzzle> fmt::Debug for Solution<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}
