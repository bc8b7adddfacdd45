//! A position in four registers, two of edges and two of corners, moved by `tbl`.

use std::arch::aarch64::*;

use bytemuck::cast;

use super::{Bytes, FOLD_KEYS, Lanes, Relabel, Shuffle};

/// This module is compiled only for targets whose every processor has NEON, so it needs no proof.
#[derive(Clone, Copy)]
pub struct Neon;

type Vector = [uint8x16_t; 4];

/// `table[index]`, or zero for an index of 64 or more.
#[inline(always)]
fn look_up_64([a, b, c, d]: Vector, indices: uint8x16_t) -> uint8x16_t {
    // SAFETY: the target has NEON, and this works on registers alone.
    unsafe { vqtbl4q_u8(uint8x16x4_t(a, b, c, d), indices) }
}

/// A vector from each of its quarters. Unlike `array::from_fn`, this is sure to be inlined.
#[inline(always)]
fn quarters(quarter: impl Fn(usize) -> uint8x16_t) -> Vector {
    [quarter(0), quarter(1), quarter(2), quarter(3)]
}

impl Lanes for Neon {
    type Vector = Vector;

    #[inline(always)]
    fn load(self, bytes: &Bytes) -> Vector {
        cast(*bytes)
    }

    #[inline(always)]
    fn store(self, vector: Vector) -> Bytes {
        cast(vector)
    }

    #[inline(always)]
    fn shuffle(self, [a, b, c, d]: Vector, by: &Shuffle) -> Vector {
        let (source, twist) = (self.load(&by.source), self.load(&by.twist));
        let modulus = self.load(&by.modulus);
        // SAFETY: the target has NEON, and these work on registers alone.
        unsafe {
            // A `tbl` is slower for each register in its table, so each half looks only in its own two.
            let (edges, corners) = (uint8x16x2_t(a, b), uint8x16x2_t(c, d));
            let moved = [
                vqtbl2q_u8(edges, source[0]),
                vqtbl2q_u8(edges, source[1]),
                vqtbl2q_u8(corners, vandq_u8(source[2], vdupq_n_u8(31))),
                vqtbl2q_u8(corners, vandq_u8(source[3], vdupq_n_u8(31))),
            ];
            quarters(|at| {
                let sum = vaddq_u8(moved[at], twist[at]);
                vminq_u8(sum, vsubq_u8(sum, modulus[at]))
            })
        }
    }

    #[inline(always)]
    fn relabel(self, vector: Vector, by: &Relabel) -> Vector {
        let unused = self.load(&by.unused);
        quarters(|at| {
            // SAFETY: the target has NEON, and this works on registers alone.
            let indices = unsafe { vorrq_u8(vector[at], unused[at]) };
            look_up_64(self.load(&by.labels[at / 2]), indices)
        })
    }

    #[inline(always)]
    fn gather(self, vector: Vector, indices: &Bytes) -> Vector {
        let indices = self.load(indices);
        // SAFETY: the target has NEON, and these work on registers alone.
        quarters(|at| look_up_64(vector, unsafe { vandq_u8(indices[at], vdupq_n_u8(63)) }))
    }

    #[inline(always)]
    fn equal(self, a: Vector, b: Vector) -> u64 {
        // No instruction collects a bit from each lane. So each lane keeps its own bit of a byte, and
        // three rounds of adding neighbours bring eight lanes into that byte.
        let bits = cast([[1_u8, 2, 4, 8, 16, 32, 64, 128]; 2]);
        // SAFETY: the target has NEON, and these work on registers alone.
        unsafe {
            let ones = quarters(|at| vandq_u8(vceqq_u8(a[at], b[at]), bits));
            let fours = vpaddq_u8(vpaddq_u8(ones[0], ones[1]), vpaddq_u8(ones[2], ones[3]));
            vgetq_lane_u64::<0>(cast(vpaddq_u8(fours, fours)))
        }
    }

    #[inline(always)]
    fn fold(self, vector: Vector) -> u64 {
        let (words, keys): ([uint32x4_t; 4], [uint32x4_t; 4]) = (cast(vector), cast(FOLD_KEYS));
        // SAFETY: the target has NEON, and these work on registers alone.
        unsafe {
            let products = |at: usize| {
                let low = vaddq_u32(words[at], keys[at]);
                let high = vaddq_u32(words[at + 1], keys[at + 1]);
                let (firsts, seconds) = (vuzp1q_u32(low, high), vuzp2q_u32(low, high));
                let sums = vmull_u32(vget_low_u32(firsts), vget_low_u32(seconds));
                vmlal_high_u32(sums, firsts, seconds)
            };
            vaddvq_u64(vaddq_u64(products(0), products(2)))
        }
    }
}
