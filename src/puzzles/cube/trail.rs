//! The moves that led to a search's node.

use crate::{
    model::{LongSequence, Turn},
    puzzles::cube::moves::MoveCode,
};

/// The bits of a [`MoveCode`].
const WIDTH: u32 = 5;

/// The moves that led to a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trail(LongSequence);

impl Trail {
    /// The most moves that fit below the marker.
    pub const CAPACITY: u8 = 24;
    /// A marker with all its bits set, so that it reads as a last move that is no move.
    pub const EMPTY: Self = Self(LongSequence((1 << WIDTH) - 1));

    /// The trail and one more move. The same clockwise turn twice becomes a half turn.
    #[inline(always)]
    pub fn then(self, code: MoveCode) -> Self {
        let Self(moves) = self;
        Self(if code == self.last() {
            LongSequence(moves.0 + 6)
        } else {
            moves.push(WIDTH, code.0)
        })
    }

    #[inline(always)]
    pub fn last(self) -> MoveCode {
        MoveCode(self.0.last(WIDTH))
    }

    /// How many values [`Self::last_two`] has.
    pub const PAIRS: usize = 1 << (2 * WIDTH);

    /// The last two moves as one number.
    #[inline(always)]
    pub fn last_two(self) -> usize {
        self.0.0 as usize % Self::PAIRS
    }

    /// The moves of such a number, the earlier first. A short trail has fewer.
    pub fn pair(last_two: usize) -> [Option<MoveCode>; 2] {
        let codes = [last_two >> WIDTH, last_two % (1 << WIDTH)];
        codes.map(|code| (code < MoveCode::COUNT).then_some(MoveCode(code as u8)))
    }

    /// The trail without its earlier moves.
    pub fn tail(self) -> Self {
        if self == Self::EMPTY { self } else { Self::EMPTY.then(self.last()) }
    }

    #[inline(always)]
    pub fn turns(self) -> impl Iterator<Item = Turn> {
        self.0.codes(WIDTH).map(|code| MoveCode(code).turn())
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.len(WIDTH) as usize
    }
}
