//! A position of at most 16 edges and 16 corners in one register, where `vpshufb` reaches them all.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{
    Bytes, FOLD_KEYS, Kernel, Lanes, NARROW_LANES, Relabel, Shuffle,
    avx2::Avx2,
    operands::{narrowed, widened},
};

/// A kernel to run on narrow vectors.
pub struct Narrowed<K>(pub Avx2, pub K);

impl<K: Kernel> Kernel for Narrowed<K> {
    type Output = K::Output;

    #[inline(always)]
    fn run<L: Lanes>(self, _: L) -> K::Output {
        self.1.run(Narrow(self.0))
    }
}

#[derive(Clone, Copy)]
struct Narrow(Avx2);

/// What the lanes that are left out, being zero, add to the hash.
const FOLD_OF_THE_REST: u64 = {
    const fn pair(at: usize) -> u64 {
        FOLD_KEYS[at] as u64 * FOLD_KEYS[at + 1] as u64
    }
    pair(4).wrapping_add(pair(6)).wrapping_add(pair(12)).wrapping_add(pair(14))
};

impl Lanes for Narrow {
    type Vector = __m256i;

    #[inline(always)]
    fn load(self, bytes: &Bytes) -> __m256i {
        cast(narrowed(bytes))
    }

    #[inline(always)]
    fn store(self, vector: __m256i) -> Bytes {
        widened(cast(vector))
    }

    #[inline(always)]
    fn shuffle(self, vector: __m256i, by: &Shuffle) -> __m256i {
        let [source, twist, modulus] = cast(by.narrow);
        // SAFETY: `self` proves the features, and these work on registers alone.
        unsafe {
            let sum = _mm256_add_epi8(_mm256_shuffle_epi8(vector, source), twist);
            _mm256_min_epu8(sum, _mm256_sub_epi8(sum, modulus))
        }
    }

    #[inline(always)]
    fn relabel(self, vector: __m256i, by: &Relabel) -> __m256i {
        let [a, b, c, d, unused] = cast(by.narrow);
        self.0.look_up_quarters([a, b, c, d], vector, unused)
    }

    #[inline(always)]
    fn gather(self, vector: __m256i, indices: &Bytes) -> __m256i {
        let wide = self.0;
        self.load(&wide.store(wide.gather(wide.load(&self.store(vector)), indices)))
    }

    #[inline(always)]
    fn equal(self, a: __m256i, b: __m256i) -> u64 {
        // SAFETY: `self` proves the features, and these work on registers alone.
        let bits = u64::from(unsafe { _mm256_movemask_epi8(_mm256_cmpeq_epi8(a, b)) } as u32);
        (bits & 0xFFFF) | ((bits >> 16) << 32) | !NARROW_LANES
    }

    #[inline(always)]
    fn fold(self, vector: __m256i) -> u64 {
        let sums: [u64; 4] = cast(self.0.products(vector, self.load(&cast(FOLD_KEYS))));
        sums.into_iter().fold(FOLD_OF_THE_REST, u64::wrapping_add)
    }
}
