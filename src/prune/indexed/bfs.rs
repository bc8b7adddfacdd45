//! The distance of every point of a coordinate space from its goal, by parallel breadth-first passes.
//!
//! The table itself is the queue. While the frontier is small, a pass finds its entries and marks
//! their neighbours. Once few points are left, a pass finds those instead, and each stops at its
//! first neighbour on the frontier. Either way a pass writes one value, and only over entries that
//! were unreached, so the result does not depend on the order in which threads work.
//!
//! The inner loops append to lists without branching, so that their reads of the table overlap.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::packing::Packed;
use crate::{
    base::Cancelled,
    store::{Meter, shared},
};

/// Points numbered from 0, and moves between them. Every move has an inverse of the same cost.
pub trait Space: Sync {
    /// How many points are handled together, move by move. It is a multiple of 16.
    const ROW: usize = 4096;

    /// How many points there are.
    fn size(&self) -> usize;

    /// The cost of each move, from 1.
    fn costs(&self) -> &[u8];

    /// One move, as a function from each point of a row to its neighbour. Whatever the row's points
    /// have in common can be worked out once, before the function is returned.
    fn neighbours(&self, row: usize, by_move: usize) -> impl Fn(usize) -> usize;

    /// The point at distance 0.
    fn goal(&self) -> usize {
        0
    }

    /// The other numbers of the same point. A space that is reduced by symmetry has some.
    fn aliases(&self, _point: usize) -> impl Iterator<Item = usize> {
        std::iter::empty()
    }
}

/// Writes every point's distance as [`Packed`] entries, and returns how many lie at each distance.
///
/// Points that are out of reach, or too far for `BITS` bits, are left at [`Packed::FAR`] and not
/// counted. The meter advances by `share` in all.
pub fn fill_distances<const BITS: usize, S: Space>(
    space: &S,
    entries: &mut [u8],
    meter: &Meter,
    share: f64,
) -> Result<Vec<u64>, Cancelled> {
    assert_eq!(entries.len(), Packed::<BITS>::bytes_for(space.size()));
    const { assert!(S::ROW.is_multiple_of(Packed::<BITS>::PER_WORD)) };
    entries.par_chunks_mut(1 << 20).for_each(|chunk| chunk.fill(u8::MAX));
    let passes = Passes::<S, BITS> { space, words: shared(bytemuck::cast_slice_mut(entries)) };

    let highest_cost = space.costs().iter().copied().max().unwrap_or(0);
    let share_of = |points: u64| share * points as f64 / space.size() as f64;
    let mut histogram = vec![passes.mark(space.goal(), 0)];
    let mut unreached = space.size() as u64 - histogram[0];
    meter.advance(share_of(histogram[0]))?;
    for distance in 1..Packed::<BITS>::FAR {
        let frontier: u64 = histogram.iter().rev().take(highest_cost.into()).sum();
        if frontier == 0 || unreached == 0 {
            break;
        }
        let pass = |[points, hits]: &mut [Vec<usize>; 2], row| {
            let reached = match unreached < 4 * frontier {
                true => passes.pull(row, distance, points, hits),
                false => (1..=highest_cost.min(distance))
                    .map(|cost| passes.push(row, distance, cost, points, hits))
                    .sum(),
            };
            meter.advance(share_of(reached)).map(|()| reached)
        };
        let rows = (0..space.size().div_ceil(S::ROW)).into_par_iter();
        let reached =
            rows.map_init(|| [Vec::new(), vec![0; S::ROW]], pass).sum::<Result<u64, _>>()?;
        histogram.push(reached);
        unreached -= reached;
    }
    while histogram.pop_if(|count| *count == 0).is_some() {}
    meter.advance(share_of(unreached))?;
    Ok(histogram)
}

struct Passes<'a, S, const BITS: usize> {
    space: &'a S,
    words: &'a [AtomicU64],
}

impl<S: Space, const BITS: usize> Passes<'_, S, BITS> {
    const FAR: u8 = Packed::<BITS>::FAR;

    /// Marks what moves of one cost reach from a row's frontier. Returns how many points were new.
    fn push(
        &self,
        row: usize,
        distance: u8,
        cost: u8,
        points: &mut Vec<usize>,
        hits: &mut [usize],
    ) -> u64 {
        self.list(row, distance - cost, points);
        let mut reached = 0;
        for (by_move, &its_cost) in self.space.costs().iter().enumerate() {
            if its_cost == cost && !points.is_empty() {
                let (neighbour, mut count) = (self.space.neighbours(row, by_move), 0);
                for &point in &*points {
                    hits[count] = neighbour(point);
                    count += usize::from(self.get(hits[count]) == Self::FAR);
                }
                reached += hits[..count].iter().map(|&hit| self.mark(hit, distance)).sum::<u64>();
            }
        }
        reached
    }

    /// Marks those of a row's unreached points that touch the frontier. Returns how many.
    fn pull(&self, row: usize, distance: u8, points: &mut Vec<usize>, hits: &mut [usize]) -> u64 {
        self.list(row, Self::FAR, points);
        let mut reached = 0;
        for (by_move, &cost) in self.space.costs().iter().enumerate() {
            if cost <= distance && !points.is_empty() {
                let (neighbour, mut missed) = (self.space.neighbours(row, by_move), 0);
                for at in 0..points.len() {
                    let point = points[at];
                    let touches = self.get(neighbour(point)) == distance - cost;
                    (hits[reached], points[missed]) = (point, point);
                    reached += usize::from(touches);
                    missed += usize::from(!touches);
                }
                points.truncate(missed);
            }
        }
        // In this kind of pass no other thread writes the row.
        for &point in &hits[..reached] {
            let word = self.word(point);
            word.store(word.load(Relaxed) & Packed::<BITS>::lowering(point, distance), Relaxed);
        }
        reached as u64
    }

    /// Lists the points of a row whose entries are `value`.
    fn list(&self, row: usize, value: u8, points: &mut Vec<usize>) {
        let end = self.space.size().min((row + 1) * S::ROW);
        points.clear();
        for first in (row * S::ROW..end).step_by(Packed::<BITS>::PER_WORD) {
            let places = Packed::<BITS>::places_of(self.word(first).load(Relaxed), value);
            points.extend(places.map(|place| first + place).filter(|&point| point < end));
        }
    }

    /// Sets a point's entry under all its numbers. Returns how many this thread was first to set.
    #[inline(always)]
    fn mark(&self, point: usize, distance: u8) -> u64 {
        let set = |point| {
            let lowering = Packed::<BITS>::lowering(point, distance);
            let before = self.word(point).fetch_and(lowering, Relaxed);
            u64::from(Packed::<BITS>::extract(before, point) == Self::FAR)
        };
        set(point) + self.space.aliases(point).map(set).sum::<u64>()
    }

    #[inline(always)]
    fn get(&self, point: usize) -> u8 {
        Packed::<BITS>::extract(self.word(point).load(Relaxed), point)
    }

    #[inline(always)]
    fn word(&self, point: usize) -> &AtomicU64 {
        &self.words[point / Packed::<BITS>::PER_WORD]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Strings of bits, with a cost for changing each.
    struct Bits(Vec<u8>);

    impl Space for Bits {
        fn size(&self) -> usize {
            1 << self.0.len()
        }

        fn costs(&self) -> &[u8] {
            &self.0
        }

        fn neighbours(&self, _: usize, bit: usize) -> impl Fn(usize) -> usize {
            move |point| point ^ (1 << bit)
        }
    }

    fn distances<const BITS: usize>(space: &Bits, threads: usize) -> (Vec<u8>, Vec<u64>) {
        let mut words = vec![0_u64; Packed::<BITS>::bytes_for(space.size()) / 8];
        let entries = bytemuck::cast_slice_mut(&mut words);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let fill = || fill_distances::<BITS, _>(space, entries, &Meter::default(), 1.0);
        let histogram = pool.install(fill).unwrap();
        let packed = Packed::<BITS>::new(entries);
        ((0..space.size()).map(|point| packed.get(point)).collect(), histogram)
    }

    #[test]
    fn distances_are_exact_with_any_number_of_threads() {
        let space = Bits([vec![3], vec![1; 17]].concat());
        let expected: Vec<u8> =
            (0..1_u32 << 18).map(|point| (point.count_ones() + 2 * (point & 1)) as u8).collect();
        let count = |distance| expected.iter().filter(|&&other| other == distance).count() as u64;
        let histogram: Vec<u64> = (0..=20).map(count).collect();
        for threads in [1, 5] {
            assert!(distances::<8>(&space, threads) == (expected.clone(), histogram.clone()));
        }
    }

    #[test]
    fn narrow_entries_stop_at_their_largest_value() {
        let (entries, histogram) = distances::<4>(&Bits(vec![1; 17]), 2);
        assert!(entries.into_iter().eq((0..1_u32 << 17).map(|p| p.count_ones().min(15) as u8)));
        assert_eq!(histogram.len(), 15);
    }

    #[test]
    fn the_padding_of_the_last_word_is_no_point() {
        assert_eq!(distances::<4>(&Bits(vec![1; 2]), 1).1, [1, 2, 1]);
    }
}
