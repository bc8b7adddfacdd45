//! Breadth-first search, 64 points at a time, where moves permute the rows and the columns of a grid.
//!
//! A frontier is a bit for each point. To permute its rows is only to copy them. For the columns,
//! a *band* of 64 rows is transposed, which leaves each column in one word. A band takes in all its
//! neighbours by itself, so threads share nothing that they write.

use std::collections::VecDeque;

use rayon::prelude::*;

use crate::{
    base::Cancelled,
    simd::{self, Kernel, Lanes},
    store::Meter,
};

/// The rows of a band, and the points of a word.
pub const BAND: usize = u64::BITS as usize;
/// The entry of a point that is out of reach, or too far for a byte.
pub const FAR: u8 = u8::MAX;

/// Points numbered row by row, and moves between them. A distance is the cost of going to the goal.
pub trait Grid: Sync {
    /// How many points a row has. It is a multiple of [`BAND`].
    fn columns(&self) -> usize;

    /// The cost of each move, from 1.
    fn costs(&self) -> &[u8];

    /// What a move makes of each column.
    fn columns_after(&self, by_move: usize) -> &[u32];

    fn row_after(&self, row: usize, by_move: usize) -> usize;

    /// The point at distance 0.
    fn goal(&self) -> usize;
}

/// The memory that [`fill_distances`] needs beside the entries, at most.
pub fn scratch_bytes(points: u64, highest_cost: u64) -> u64 {
    points / 8 * (highest_cost + 2)
}

/// Writes every point's distance as a byte, and returns how many lie at each distance.
pub fn fill_distances(
    grid: &impl Grid,
    entries: &mut [u8],
    meter: &Meter,
) -> Result<Vec<u64>, Cancelled> {
    let (points, goal, band_points) = (entries.len(), grid.goal(), BAND * grid.columns());
    entries.par_chunks_mut(band_points).for_each(|band| band.fill(FAR));
    entries[goal] = 0;
    let mut seen = vec![0; points / BAND];
    seen[goal / BAND] = 1 << (goal % BAND);

    let highest_cost = usize::from(grid.costs().iter().copied().max().unwrap_or(1));
    let (mut frontiers, mut histogram) = (VecDeque::from([seen.clone()]), vec![1]);
    let mut next = seen.clone();
    while histogram.len() < FAR.into() && histogram.iter().rev().take(highest_cost).any(|&n| n > 0)
    {
        let level = Level { grid, frontiers: &frontiers, distance: histogram.len() as u8 };
        let words = next.par_chunks_mut(grid.columns()).zip(seen.par_chunks_mut(grid.columns()));
        let bands = words.zip(entries.par_chunks_mut(band_points)).enumerate();
        let advance = |scratch: &mut [Vec<u64>; 2], (number, ((next, seen), entries))| {
            let reached =
                simd::dispatch(Band { level: &level, number, next, seen, entries, scratch });
            meter.advance(reached as f64 / points as f64).map(|()| reached)
        };
        histogram.push(bands.map_init(Default::default, advance).sum::<Result<u64, _>>()?);
        frontiers.push_front(next);
        next = frontiers.drain(highest_cost.min(frontiers.len())..).next().unwrap_or_default();
        next.resize(seen.len(), 0);
    }
    while histogram.pop_if(|count| *count == 0).is_some() {}
    meter.advance(1.0 - histogram.iter().sum::<u64>() as f64 / points as f64)?;
    Ok(histogram)
}

struct Level<'a, G> {
    grid: &'a G,
    /// The latest first.
    frontiers: &'a VecDeque<Vec<u64>>,
    distance: u8,
}

/// One band's part of a level. It counts the points that are new. The last band may lack some rows.
struct Band<'a, G> {
    level: &'a Level<'a, G>,
    number: usize,
    next: &'a mut [u64],
    seen: &'a mut [u64],
    entries: &'a mut [u8],
    scratch: &'a mut [Vec<u64>; 2],
}

impl<G: Grid> Kernel for Band<'_, G> {
    type Output = u64;

    /// Its loops are plain, and the compiler vectorises them for each path.
    #[inline(always)]
    fn run<L: Lanes>(self, _: L) -> u64 {
        let Self { level, number, next, seen, entries, scratch: [columns, touched] } = self;
        let (grid, width) = (level.grid, level.grid.columns() / BAND);
        columns.resize(grid.columns(), 0);
        touched.clear();
        touched.resize(grid.columns(), 0);
        for (by_move, &cost) in grid.costs().iter().enumerate() {
            let Some(frontier) = level.frontiers.get(usize::from(cost) - 1) else { continue };
            let mut any = 0;
            for row in 0..seen.len() / width {
                let words =
                    &frontier[grid.row_after(number * BAND + row, by_move) * width..][..width];
                any |= words.iter().fold(0, |any, word| any | word);
                put_row(columns, row, words);
            }
            if any != 0 {
                transpose(columns);
                for (word, &from) in touched.iter_mut().zip(grid.columns_after(by_move)) {
                    *word |= columns[from as usize];
                }
            }
        }
        transpose(touched);

        let mut reached = 0;
        for (row, (next, seen)) in next.chunks_mut(width).zip(seen.chunks_mut(width)).enumerate() {
            let entries = entries[row * grid.columns()..].as_chunks_mut::<BAND>().0;
            let words = next.iter_mut().zip(seen).zip(touched.as_chunks::<BAND>().0);
            for (((next, seen), tile), entries) in words.zip(entries) {
                let mut new = tile[row] & !*seen;
                (*next, *seen) = (new, *seen | new);
                reached += u64::from(new.count_ones());
                while new != 0 {
                    entries[new.trailing_zeros() as usize] = level.distance;
                    new &= new - 1;
                }
            }
        }
        reached
    }
}

/// A band is a row of square tiles, each of which has one word of every row.
#[inline(always)]
fn put_row(band: &mut [u64], row: usize, words: &[u64]) {
    for (tile, &word) in band.as_chunks_mut::<BAND>().0.iter_mut().zip(words) {
        tile[row % BAND] = word;
    }
}

/// Exchanges the two off-diagonal quarters of each tile, then those of each quarter, and so on.
#[inline(always)]
fn transpose(band: &mut [u64]) {
    for tile in band.as_chunks_mut().0 {
        exchange::<32>(tile);
        exchange::<16>(tile);
        exchange::<8>(tile);
        exchange::<4>(tile);
        exchange::<2>(tile);
        exchange::<1>(tile);
    }
}

#[inline(always)]
fn exchange<const SIDE: usize>(tile: &mut [u64; BAND]) {
    // The low `SIDE` bits of every `2 * SIDE`.
    let low_halves = u64::MAX / ((1 << SIDE) + 1);
    for [upper, lower] in tile.as_chunks_mut::<SIDE>().0.as_chunks_mut().0 {
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = ((*upper >> SIDE) ^ *lower) & low_halves;
            (*upper, *lower) = (*upper ^ (difference << SIDE), *lower ^ difference);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Steps of 1 round a ring of 128 columns, and steps of 3 round one of 70 rows.
    struct Torus([Vec<u32>; 4]);

    impl Grid for Torus {
        fn columns(&self) -> usize {
            128
        }

        fn costs(&self) -> &[u8] {
            &[1, 1, 3, 3]
        }

        fn columns_after(&self, by_move: usize) -> &[u32] {
            &self.0[by_move]
        }

        fn row_after(&self, row: usize, by_move: usize) -> usize {
            (row + [0, 0, 1, 69][by_move]) % 70
        }

        fn goal(&self) -> usize {
            0
        }
    }

    #[test]
    fn distances_are_exact_in_whole_and_partial_bands() {
        let torus = Torus([1, 127, 0, 0].map(|by| (0..128).map(|at| (at + by) % 128).collect()));
        let mut entries = vec![0; 70 * 128];
        let histogram = fill_distances(&torus, &mut entries, &Meter::default()).unwrap();
        let round = |at: usize, ring: usize| at.min(ring - at) as u8;
        let expected = (0..70 * 128).map(|at| round(at % 128, 128) + 3 * round(at / 128, 70));
        assert!(entries.iter().copied().eq(expected));
        let count = |distance| entries.iter().filter(|&&entry| entry == distance).count() as u64;
        assert_eq!(histogram, Vec::from_iter((0..=64 + 3 * 35).map(count)));
    }
}
