//! One turn of one face.

use super::{Face, Metric};

/// A face turned clockwise by `amount` steps, from 1 to one less than the puzzle's *order*: the
/// number of steps that bring a face back round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Turn {
    pub face: Face,
    pub amount: u8,
}

impl Turn {
    /// The room that each face has among the [indices](Self::index), which bounds the order.
    pub const AMOUNTS: u8 = 8;
    /// The length of a list that has a slot for every turn of any puzzle.
    pub const INDICES: usize = 16 * Self::AMOUNTS as usize;

    /// The turn's slot in any list of facts about turns.
    #[inline(always)]
    pub const fn index(self) -> usize {
        (self.face * Self::AMOUNTS + self.amount) as usize % Self::INDICES
    }

    #[inline]
    pub fn inverse(self, order: u8) -> Self {
        Self { amount: order - self.amount, ..self }
    }

    /// The steps the shorter way round, negative for anticlockwise.
    pub fn signed_steps(self, order: u8) -> i8 {
        self.amount as i8 - if self.amount * 2 > order { order as i8 } else { 0 }
    }

    /// How much the turn, by itself, adds to a solution's length.
    #[inline]
    pub fn cost(self, order: u8, metric: Metric) -> u8 {
        if metric.counts_steps() { self.amount.min(order - self.amount) } else { 1 }
    }
}
