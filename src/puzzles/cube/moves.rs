//! The 18 face turns as small numbers, and sets of them as bits.

use std::ops::{BitAnd, BitOr, Sub};

use crate::model::{Face, Faces, Metric, Turn};

/// A turn's bit in a table's entry: the six clockwise turns, the six half turns, then the six
/// anticlockwise ones. In that order, one multiplication makes a set of faces into its set of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveCode(pub u8);

impl MoveCode {
    pub const COUNT: usize = 18;

    pub const fn new(turn: Turn) -> Self {
        Self((turn.amount as u8 - 1) * 6 + turn.solid_face())
    }

    pub const fn turn(self) -> Turn {
        Turn::new(self.face(), self.0 / 6 + 1)
    }

    pub const fn face(self) -> Face {
        self.0 % 6
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its place among [`MoveMask::PHASE_TWO`].
    #[inline(always)]
    pub fn phase_two_index(self) -> usize {
        const PLACES: [u8; 32] = {
            let (mut places, mut code) = ([0; 32], 0);
            while code < MoveCode::COUNT {
                places[code] = (MoveMask::PHASE_TWO.0 & ((1 << code) - 1)).count_ones() as u8;
                code += 1;
            }
            places
        };
        usize::from(PLACES[self.index() % 32])
    }

    #[inline(always)]
    pub fn cost(self, metric: Metric) -> u8 {
        1 + u8::from(metric.counts_steps() && MoveMask::HALF_TURNS.contains(self))
    }
}

/// A bit for each [`MoveCode`]. It iterates in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveMask(pub u32);

impl MoveMask {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::of_faces(Faces::first(6));
    pub const HALF_TURNS: Self = Self(0b11_1111 << 6);
    pub const QUARTER_TURNS: Self = Self(Self::ALL.0 ^ Self::HALF_TURNS.0);
    /// The ten moves that keep what phase one achieves: half turns, and any turn of U or D.
    pub const PHASE_TWO: Self = Self(Self::HALF_TURNS.0 | Self::of_faces(Faces(0b00_1001)).0);

    pub const fn one(code: MoveCode) -> Self {
        Self(1 << code.0)
    }

    /// All three turns of each of these faces.
    #[inline(always)]
    pub const fn of_faces(faces: Faces) -> Self {
        Self(faces.0 * (1 | (1 << 6) | (1 << 12)))
    }

    /// The moves that add `cost` to a solution's length.
    pub const fn costing(cost: u8, metric: Metric) -> Self {
        match (metric.counts_steps(), cost) {
            (false, 1) => Self::ALL,
            (true, 1) => Self::QUARTER_TURNS,
            (true, 2) => Self::HALF_TURNS,
            _ => Self::NONE,
        }
    }

    /// A subset of [`Self::PHASE_TWO`] in ten bits: U, D, the six half turns, U' and D'.
    #[inline(always)]
    pub const fn phase_two_bits(self) -> u16 {
        ((self.0 & 1) | ((self.0 >> 2) & 2) | ((self.0 >> 4) & 0x1FC) | ((self.0 >> 6) & 0x200))
            as u16
    }

    /// Reads the lowest ten bits as [`Self::phase_two_bits`] wrote them.
    #[inline(always)]
    pub const fn from_phase_two_bits(bits: u16) -> Self {
        let bits = bits as u32;
        Self((bits & 1) | ((bits & 2) << 2) | ((bits & 0x1FC) << 4) | ((bits & 0x200) << 6))
    }

    /// This set or the empty one, without a branch: in a search the choice is unpredictable.
    #[inline(always)]
    pub const fn when(self, condition: bool) -> Self {
        Self(self.0 & (condition as u32).wrapping_neg())
    }

    pub const fn contains(self, code: MoveCode) -> bool {
        (self.0 >> code.0) & 1 == 1
    }

    /// The lowest move of a set that is not empty.
    #[inline(always)]
    pub const fn first(self) -> MoveCode {
        MoveCode(self.0.trailing_zeros() as u8)
    }

    /// The set without its lowest move.
    #[inline(always)]
    pub const fn rest(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// The faces that the moves turn.
    pub const fn faces(self) -> Faces {
        Faces((self.0 | (self.0 >> 6) | (self.0 >> 12)) & 0b11_1111)
    }
}

impl Iterator for MoveMask {
    type Item = MoveCode;

    #[inline(always)]
    fn next(&mut self) -> Option<MoveCode> {
        let first = (self.0 != 0).then(|| self.first());
        *self = self.rest();
        first
    }
}

impl FromIterator<MoveCode> for MoveMask {
    fn from_iter<I: IntoIterator<Item = MoveCode>>(codes: I) -> Self {
        codes.into_iter().fold(Self::NONE, |set, code| set | Self::one(code))
    }
}

impl BitAnd for MoveMask {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for MoveMask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for MoveMask {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
