//! Sixteen sums of 32 bits at a time.
//!
//! Inside a [`Kernel`](super::Kernel), the compiler makes vector instructions of plain loops. WebAssembly
//! is compiled for size, where it does not, so there they are written out.

/// One cache line.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub struct Words(pub [u32; Words::LANES]);

impl Words {
    pub const LANES: usize = 16;
}

#[cfg(not(target_feature = "simd128"))]
impl Words {
    /// The sum in each lane of the items at some indices.
    #[inline(always)]
    pub fn sum(items: &[Self], indices: &[u16]) -> Self {
        let mut sums = [0_u32; Self::LANES];
        for &index in indices {
            let Self(words) = &items[usize::from(index)];
            for lane in 0..Self::LANES {
                sums[lane] = sums[lane].wrapping_add(words[lane]);
            }
        }
        Self(sums)
    }

    /// A hash that is the same for the lanes in any order, and to which a lane of zero adds nothing.
    #[inline(always)]
    pub fn folded(self) -> u32 {
        self.0.iter().fold(0, |key, &sum| key.wrapping_add((sum ^ (sum >> 15)).wrapping_mul(sum)))
    }
}

#[cfg(target_feature = "simd128")]
mod wasm {
    use std::arch::wasm32::*;

    use bytemuck::{cast, cast_ref};

    use super::Words;

    impl Words {
        #[inline(always)]
        pub fn sum(items: &[Self], indices: &[u16]) -> Self {
            let mut sums = [u32x4_splat(0); 4];
            for &index in indices {
                let words: &[v128; 4] = cast_ref(&items[usize::from(index)]);
                let add = |at: usize| u32x4_add(sums[at], words[at]);
                sums = [add(0), add(1), add(2), add(3)];
            }
            cast(sums)
        }

        #[inline(always)]
        pub fn folded(self) -> u32 {
            let [a, b, c, d]: [v128; 4] = cast(self);
            let mixed = |sums| u32x4_mul(v128_xor(sums, u32x4_shr(sums, 15)), sums);
            let four = u32x4_add(u32x4_add(mixed(a), mixed(b)), u32x4_add(mixed(c), mixed(d)));
            let two = u32x4_add(four, u32x4_shuffle::<2, 3, 0, 1>(four, four));
            u32x4_extract_lane::<0>(two).wrapping_add(u32x4_extract_lane::<1>(two))
        }
    }
}
