//! The path for any processor, and the plainest statement of what the others compute.

use std::array::from_fn;

use super::{FOLD_KEYS, Lanes, Relabel, Shuffle};
use crate::puzzle::Pieces;

#[derive(Clone, Copy)]
pub struct Portable;

impl Lanes for Portable {
    type Vector = Pieces;

    #[inline(always)]
    fn load(self, pieces: &Pieces) -> Pieces {
        *pieces
    }

    #[inline(always)]
    fn store(self, vector: Pieces) -> Pieces {
        vector
    }

    fn shuffle(self, vector: Pieces, by: &Shuffle) -> Pieces {
        let moved = self.gather(vector, &by.source);
        Pieces(from_fn(|lane| {
            let sum = moved.0[lane].wrapping_add(by.twist.0[lane]);
            // Below the modulus the difference wraps round and is the larger.
            sum.min(sum.wrapping_sub(by.modulus))
        }))
    }

    fn relabel(self, vector: Pieces, by: &Relabel) -> Pieces {
        Pieces(from_fn(|lane| {
            let label = by.labels[lane / 32].0[usize::from(vector.0[lane] % 64)];
            label * (by.used_lanes >> lane & 1) as u8
        }))
    }

    #[inline]
    fn gather(self, vector: Pieces, indices: &Pieces) -> Pieces {
        Pieces(indices.0.map(|index| vector.0[usize::from(index % 64)]))
    }

    fn equal(self, a: Pieces, b: Pieces) -> u64 {
        (0..64).fold(0, |mask, lane| mask | u64::from(a.0[lane] == b.0[lane]) << lane)
    }

    fn fold(self, vector: Pieces) -> u64 {
        let (words, _) = vector.0.as_chunks::<4>();
        let keyed = |i: usize| u64::from(u32::from_le_bytes(words[i]).wrapping_add(FOLD_KEYS[i]));
        (0..8).fold(0, |sum: u64, pair| sum.wrapping_add(keyed(2 * pair) * keyed(2 * pair + 1)))
    }
}
