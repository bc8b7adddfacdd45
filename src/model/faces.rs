//! Faces, and sets of them.

use std::{
    iter,
    ops::{BitAnd, BitOr, Sub},
};

/// The number of a face, from 0.
pub type Face = u8;

/// A set of faces. It fits in a small register, because every node of a search carries one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Faces(pub u32);

impl Faces {
    pub const NONE: Self = Self(0);

    /// Empty for a face that has too high a number to be in a set.
    pub const fn one(face: Face) -> Self {
        Self(1_u32.unbounded_shl(face as u32))
    }

    /// The faces numbered below `count`.
    pub const fn first(count: u8) -> Self {
        Self(Self::one(count).0.wrapping_sub(1))
    }

    pub const fn contains(self, face: Face) -> bool {
        (self.0 >> face) & 1 == 1
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Face> + Clone {
        let mut rest = self.0;
        iter::from_fn(move || {
            let lowest = (rest != 0).then_some(rest.trailing_zeros() as Face);
            rest &= rest.wrapping_sub(1);
            lowest
        })
    }
}

impl FromIterator<Face> for Faces {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        faces.into_iter().map(Self::one).collect()
    }
}

/// The union.
impl FromIterator<Self> for Faces {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl BitOr for Faces {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Faces {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Faces {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
