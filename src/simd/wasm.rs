//! A position in four of WebAssembly's 128-bit vectors: two of edges and two of corners.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::{Bytes, FOLD_KEYS, Lanes, Relabel, Shuffle};

#[derive(Clone, Copy)]
pub struct Portable;

/// `[f(0), …, f(3)]`, which unlike `array::from_fn` is sure to be inlined.
#[inline(always)]
fn quarters<T>(f: impl Fn(usize) -> T) -> [T; 4] {
    [f(0), f(1), f(2), f(3)]
}

/// The lanes whose indices lie in this quarter of a table of 64, and zero in the others.
#[inline(always)]
fn look_up_quarter(table: &[v128; 4], quarter: usize, indices: v128) -> v128 {
    // A swizzle gives zero for any index above 15.
    u8x16_swizzle(table[quarter], v128_xor(indices, u8x16_splat(16 * quarter as u8)))
}

/// The same for a half of the table.
#[inline(always)]
fn look_up_half(table: &[v128; 4], half: usize, indices: v128) -> v128 {
    v128_or(
        look_up_quarter(table, 2 * half, indices),
        look_up_quarter(table, 2 * half + 1, indices),
    )
}

/// `table[index]`, or zero for an index above 63.
#[inline(always)]
fn look_up(table: &[v128; 4], indices: v128) -> v128 {
    v128_or(look_up_half(table, 0, indices), look_up_half(table, 1, indices))
}

impl Lanes for Portable {
    type Vector = [v128; 4];

    #[inline(always)]
    fn load(self, bytes: &Bytes) -> Self::Vector {
        cast(*bytes)
    }

    #[inline(always)]
    fn store(self, vector: Self::Vector) -> Bytes {
        cast(vector)
    }

    #[inline(always)]
    fn shuffle(self, vector: Self::Vector, by: &Shuffle) -> Self::Vector {
        let (source, twist) = (self.load(&by.source), self.load(&by.twist));
        let modulus = self.load(&by.modulus);
        quarters(|at| {
            let sum = u8x16_add(look_up_half(&vector, at / 2, source[at]), twist[at]);
            u8x16_min(sum, u8x16_sub(sum, modulus[at]))
        })
    }

    #[inline(always)]
    fn relabel(self, vector: Self::Vector, by: &Relabel) -> Self::Vector {
        let unused = self.load(&by.unused);
        quarters(|at| look_up(&self.load(&by.labels[at / 2]), v128_or(vector[at], unused[at])))
    }

    #[inline(always)]
    fn gather(self, vector: Self::Vector, indices: &Bytes) -> Self::Vector {
        let indices = self.load(indices);
        quarters(|at| look_up(&vector, v128_and(indices[at], u8x16_splat(63))))
    }

    #[inline(always)]
    fn equal(self, a: Self::Vector, b: Self::Vector) -> u64 {
        cast(quarters(|at| u8x16_bitmask(u8x16_eq(a[at], b[at]))))
    }

    #[inline(always)]
    fn fold(self, vector: Self::Vector) -> u64 {
        let keys: [v128; 4] = cast(FOLD_KEYS);
        let [a, b, c, d] = quarters(|at| u32x4_add(vector[at], keys[at]));
        // The first word of each pair goes into one vector, and the second into another.
        let products = |x, y| {
            let (first, second) =
                (u32x4_shuffle::<0, 2, 4, 6>(x, y), u32x4_shuffle::<1, 3, 5, 7>(x, y));
            u64x2_add(u64x2_extmul_low_u32x4(first, second), u64x2_extmul_high_u32x4(first, second))
        };
        let sums = u64x2_add(products(a, b), products(c, d));
        u64x2_extract_lane::<0>(sums).wrapping_add(u64x2_extract_lane::<1>(sums))
    }
}
