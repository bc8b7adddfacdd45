//! A position in two registers, edges and corners, moved by `vpshufb` sixteen bytes at a time.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Bytes, FOLD_KEYS, Kernel, Lanes, Relabel, Shuffle};

/// Proof that the processor has AVX2: only `detect` makes one.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx2,bmi2,popcnt")]
        fn compiled<K: Kernel>(lanes: Avx2, kernel: K) -> K::Output {
            kernel.run(lanes)
        }
        // SAFETY: `self` proves these features.
        unsafe { compiled(self, kernel) }
    }

    /// `table[index % 32]` for indices below 128.
    #[inline(always)]
    fn look_up_32(self, table: __m256i, indices: __m256i) -> __m256i {
        // SAFETY: `self` proves the features, and these work on registers alone.
        unsafe {
            let low = _mm256_shuffle_epi8(_mm256_permute2x128_si256::<0x00>(table, table), indices);
            let high =
                _mm256_shuffle_epi8(_mm256_permute2x128_si256::<0x11>(table, table), indices);
            _mm256_blendv_epi8(low, high, _mm256_slli_epi16::<3>(indices))
        }
    }

    /// `table[index % 64]` for indices below 128.
    #[inline(always)]
    fn look_up_64(self, table: [__m256i; 2], indices: __m256i) -> __m256i {
        let (low, high) = (self.look_up_32(table[0], indices), self.look_up_32(table[1], indices));
        // SAFETY: `self` proves the features, and these work on registers alone.
        unsafe { _mm256_blendv_epi8(low, high, _mm256_slli_epi16::<2>(indices)) }
    }

    #[inline(always)]
    fn shuffle_half(self, half: usize, vector: __m256i, by: &Shuffle) -> __m256i {
        let moved = self.look_up_32(vector, self.load(&by.source)[half]);
        // SAFETY: `self` proves the features, and these work on registers alone.
        unsafe {
            let sum = _mm256_add_epi8(moved, self.load(&by.twist)[half]);
            _mm256_min_epu8(sum, _mm256_sub_epi8(sum, self.load(&by.modulus)[half]))
        }
    }

    #[inline(always)]
    fn relabel_half(self, half: usize, vector: __m256i, by: &Relabel) -> __m256i {
        // Each quarter of the table is loaded into both halves of a register, which takes no shuffle.
        let [a, b, c, d]: [__m128i; 4] = cast(by.labels[half]);
        // SAFETY: `self` proves the features, and these work on registers alone.
        let quarters = unsafe {
            [
                _mm256_broadcastsi128_si256(a),
                _mm256_broadcastsi128_si256(b),
                _mm256_broadcastsi128_si256(c),
                _mm256_broadcastsi128_si256(d),
            ]
        };
        self.look_up_quarters(quarters, vector, self.load(&by.unused)[half])
    }

    /// `table[index]` for a table in four quarters, and zero in the lanes whose top bit `unused` sets.
    #[inline(always)]
    pub(super) fn look_up_quarters(
        self,
        [a, b, c, d]: [__m256i; 4],
        vector: __m256i,
        unused: __m256i,
    ) -> __m256i {
        // SAFETY: `self` proves the features, and these work on registers alone.
        unsafe {
            let indices = _mm256_or_si256(vector, unused);
            let (a, b) = (_mm256_shuffle_epi8(a, indices), _mm256_shuffle_epi8(b, indices));
            let (c, d) = (_mm256_shuffle_epi8(c, indices), _mm256_shuffle_epi8(d, indices));
            let (bit_4, bit_5) = (_mm256_slli_epi16::<3>(vector), _mm256_slli_epi16::<2>(vector));
            _mm256_blendv_epi8(
                _mm256_blendv_epi8(a, b, bit_4),
                _mm256_blendv_epi8(c, d, bit_4),
                bit_5,
            )
        }
    }

    #[inline(always)]
    pub(super) fn products(self, vector: __m256i, keys: __m256i) -> __m256i {
        // SAFETY: `self` proves the features, and these work on registers alone.
        unsafe {
            let keyed = _mm256_add_epi32(vector, keys);
            _mm256_mul_epu32(keyed, _mm256_srli_epi64::<32>(keyed))
        }
    }
}

impl Lanes for Avx2 {
    type Vector = [__m256i; 2];

    #[inline(always)]
    fn load(self, bytes: &Bytes) -> Self::Vector {
        cast(*bytes)
    }

    #[inline(always)]
    fn store(self, vector: Self::Vector) -> Bytes {
        cast(vector)
    }

    #[inline(always)]
    fn shuffle(self, [edges, corners]: Self::Vector, by: &Shuffle) -> Self::Vector {
        [self.shuffle_half(0, edges, by), self.shuffle_half(1, corners, by)]
    }

    #[inline(always)]
    fn relabel(self, [edges, corners]: Self::Vector, by: &Relabel) -> Self::Vector {
        [self.relabel_half(0, edges, by), self.relabel_half(1, corners, by)]
    }

    #[inline(always)]
    fn gather(self, vector: Self::Vector, indices: &Bytes) -> Self::Vector {
        let [low, high] = self.load(indices);
        [self.look_up_64(vector, low), self.look_up_64(vector, high)]
    }

    #[inline(always)]
    fn equal(self, a: Self::Vector, b: Self::Vector) -> u64 {
        // SAFETY: `self` proves the features, and these work on registers alone.
        let (low, high) = unsafe {
            (
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(a[0], b[0])) as u32,
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(a[1], b[1])) as u32,
            )
        };
        (u64::from(high) << 32) | u64::from(low)
    }

    #[inline(always)]
    fn fold(self, [edges, corners]: Self::Vector) -> u64 {
        let keys: [__m256i; 2] = cast(FOLD_KEYS);
        let (low, high) = (self.products(edges, keys[0]), self.products(corners, keys[1]));
        // SAFETY: `self` proves the features, and this works on registers alone.
        let sums: [u64; 4] = cast(unsafe { _mm256_add_epi64(low, high) });
        sums[0].wrapping_add(sums[1]).wrapping_add(sums[2].wrapping_add(sums[3]))
    }
}
