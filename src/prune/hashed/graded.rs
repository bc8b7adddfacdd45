//! One Bloom filter for every distance up to a radius.
//!
//! A position at the radius sets a few bits of one word, and a nearer one sets those and more. The
//! nearer ones are far fewer, so their many bits cost little. One read then tells whether a position
//! may be within *any* distance, and the shorter that is, the more surely.

use crate::base::random::{generator, shuffle};

/// How many sets of bits a hash chooses from. With more, fewer positions that share a word share all
/// their bits, but the sets take more of the cache.
const PATTERNS: usize = 1024;
/// The bits that a position sets beyond those at the radius, by how much nearer it is.
const MORE_BITS: [usize; 6] = [0, 3, 7, 10, 13, 16];

/// The bits that each hash sets, for one distance.
pub struct Marks([u64; PATTERNS]);

impl Marks {
    #[inline(always)]
    pub fn of(&self, hash: u32) -> u64 {
        self.0[hash as usize % PATTERNS]
    }

    #[inline(always)]
    pub fn are_in(&self, word: u64, hash: u32) -> bool {
        self.of(hash) & !word == 0
    }
}

/// Which of so many words a hash belongs to. Its high bits decide, as its low ones do the marks.
#[inline(always)]
pub fn word_of(hash: u32, words: usize) -> usize {
    ((u64::from(hash) * words as u64) >> 32) as usize
}

/// The marks for every distance.
pub struct Grades(Vec<Marks>);

impl Grades {
    /// A position at the `radius` sets `bits`.
    pub fn new(radius: u8, bits: usize) -> Self {
        let mut grades = Vec::from_iter((0..=radius + 1).map(|_| Marks([0; PATTERNS])));
        let mut random = generator(0);
        for pattern in 0..PATTERNS {
            let mut order: [u8; 64] = std::array::from_fn(|bit| bit as u8);
            shuffle(&mut order, &mut random);
            for (margin, marks) in grades.iter_mut().rev().skip(1).enumerate() {
                let count = bits + MORE_BITS[margin.min(MORE_BITS.len() - 1)];
                marks.0[pattern] = order[..count].iter().map(|bit| 1 << bit).sum();
            }
        }
        Self(grades)
    }

    /// Beyond the radius there are no marks, so everything passes.
    #[inline(always)]
    pub fn within(&self, distance: u8) -> &Marks {
        &self.0[usize::from(distance).min(self.0.len() - 1)]
    }
}
