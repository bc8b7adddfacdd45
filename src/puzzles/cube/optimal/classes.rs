//! Gives one address to all the keys that symmetry makes of each other.
//!
//! The 48 symmetries sort the 153,090 colourings of the corners into classes. A key is known by its
//! corners' class, and by the hash of its edges as they look under a symmetry that takes those
//! corners to the class's representative.

use std::sync::LazyLock;

use super::{
    edges::{EdgeMap, PairTerms, hash_terms},
    key::{CORNER_CODES, Key},
};
use crate::{
    model::{Shape, State},
    puzzles::cube::Cube,
    simd::prefetch,
};

pub const CLASSES: usize = 3393;

pub struct Classes {
    /// By the corners' code: the class, and the symmetry that leads to its representative.
    of_corners: Vec<(u16, u8)>,
    /// A position with each class's representative corners. The solved cube is first.
    pub representatives: Vec<State>,
    /// The hash of the edges under each symmetry.
    hashes: Vec<PairTerms<u32>>,
}

impl Classes {
    /// They take a few milliseconds to work out, so no file holds them.
    pub fn get() -> &'static Self {
        static COMPUTED: LazyLock<Classes> = LazyLock::new(Classes::new);
        &COMPUTED
    }

    fn new() -> Self {
        const UNSEEN: (u16, u8) = (u16::MAX, 0);
        let (solid, symmetries) = (Cube::solid(), Cube::solid().symmetries());
        let backwards =
            Vec::from_iter(symmetries.iter().map(|by| solid.conjugation(&by.inverse())));
        let (mut of_corners, mut representatives) = (vec![UNSEEN; CORNER_CODES], Vec::new());
        let mut waiting = vec![solid.solved()];
        while let Some(position) = waiting.pop() {
            if of_corners[Key::of(&position).corners()] == UNSEEN {
                for (back, symmetry) in backwards.iter().zip(0..) {
                    let class = representatives.len() as u16;
                    of_corners[Key::of(&back.of(&position)).corners()] = (class, symmetry);
                }
                representatives.push(position);
                waiting
                    .extend(solid.turns(solid.faces()).map(|turn| solid.play(&position, &[turn])));
            }
        }
        let hash = |symmetry| PairTerms::new(&EdgeMap::conjugating(symmetry).before(&hash_terms()));
        Self { of_corners, representatives, hashes: symmetries.iter().map(hash).collect() }
    }

    /// The class of some corners, and the symmetry that leads to its representative.
    #[inline(always)]
    pub fn of(&self, corners: usize) -> (usize, usize) {
        let (class, symmetry) = self.of_corners[corners];
        (class.into(), symmetry.into())
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch(&self.of_corners, key.corners());
    }

    /// A key's class, and the hash of its edges there.
    #[inline(always)]
    pub fn address(&self, key: Key) -> (usize, u32) {
        let (class, symmetry) = self.of(key.corners());
        (class, self.hashes[symmetry].of(key.edges()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_are_as_many_as_published() {
        assert_eq!(Classes::get().representatives.len(), CLASSES);
    }
}
