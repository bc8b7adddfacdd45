//! One turn of one move.

use super::{Face, Metric};

/// The number of a named move, from 0. A solid's are its faces.
pub type MoveIndex = u16;

/// A face, or any other named move, turned clockwise by `amount` steps. The amount is less than the
/// move's *order*: the number of steps that bring it back round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Turn {
    pub face: MoveIndex,
    pub amount: u16,
}

impl Turn {
    /// The room that each face of a solid has among the [indices](Self::index), which bounds its order.
    pub const AMOUNTS: u8 = 8;
    /// The length of a list that has a slot for every turn of any solid.
    pub const INDICES: usize = 16 * Self::AMOUNTS as usize;

    #[inline(always)]
    pub const fn new(face: Face, amount: u8) -> Self {
        Self { face: face as MoveIndex, amount: amount as u16 }
    }

    /// The turn's slot in any list of facts about a solid's turns.
    #[inline(always)]
    pub const fn index(self) -> usize {
        (self.face as usize * Self::AMOUNTS as usize + self.amount as usize) % Self::INDICES
    }

    /// The face of a solid's turn.
    #[inline(always)]
    pub const fn solid_face(self) -> Face {
        self.face as Face
    }

    #[inline]
    pub fn inverse(self, order: u8) -> Self {
        Self { amount: u16::from(order) - self.amount, ..self }
    }

    /// The steps the shorter way round, negative for anticlockwise.
    pub fn signed_steps(self, order: u8) -> i8 {
        self.amount as i8 - if self.amount * 2 > order.into() { order as i8 } else { 0 }
    }

    /// How much the turn, by itself, adds to a solution's length.
    #[inline]
    pub fn cost(self, order: u8, metric: Metric) -> u8 {
        if metric.counts_steps() { self.signed_steps(order).unsigned_abs() } else { 1 }
    }
}
