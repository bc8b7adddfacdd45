//! The solution table, which finishes a phase: from a coset's key to all its short solutions.
//!
//! A hash table in two arrays of 64-bit words. Each word of the directory holds where its bucket
//! starts and, above that, 32 marks that turn most absent keys away at once. Each entry holds, from
//! the top, a solution's cost, a few bits of its key, and its moves; a bucket is sorted, so its
//! cheapest solutions come first. Keys may collide, so the reader plays a solution before trusting it.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use rayon::prelude::*;

use super::{
    Keys, Marked,
    sieve::{SAMPLE_KEY, slot},
    walk::{Visit, Walk},
};
use crate::{
    base::Cancelled,
    model::{MoveSet, Operands, Sequence},
    simd::prefetch,
    store::{Meter, Recipe, shared},
};

const SEQUENCE_BITS: u32 = 48;
const TAG_BITS: u32 = 11;
const ENTRIES_PER_BUCKET: usize = 4;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct StoredSolution(u64);

impl StoredSolution {
    fn new(visit: &Visit) -> Self {
        let cost_and_tag = (u64::from(visit.cost) << TAG_BITS) | tag(visit.key);
        Self((cost_and_tag << SEQUENCE_BITS) | visit.sequence.0)
    }

    #[inline(always)]
    pub fn cost(self) -> u8 {
        (self.0 >> (SEQUENCE_BITS + TAG_BITS)) as u8
    }

    #[inline(always)]
    pub fn may_solve(self, key: u64) -> bool {
        tag(self.0 >> SEQUENCE_BITS) == tag(key)
    }

    /// It pops in the order to play it.
    #[inline(always)]
    pub fn sequence(self) -> Sequence {
        Sequence(self.0 & ((1 << SEQUENCE_BITS) - 1))
    }
}

#[inline(always)]
fn tag(key: u64) -> u64 {
    key & ((1 << TAG_BITS) - 1)
}

#[inline(always)]
fn marks(key: u64) -> u64 {
    ((1 << (key % 32)) | (1 << ((key >> 5) % 32))) << 32
}

fn start(directory_word: u64) -> usize {
    directory_word as u32 as usize
}

/// How many buckets a table of that many solutions has. One more directory word closes the last.
fn buckets(solutions: usize) -> usize {
    solutions / ENTRIES_PER_BUCKET + 1
}

/// The table in use.
#[derive(Clone, Copy)]
pub struct SolutionTable<'a> {
    directory: &'a [u64],
    entries: &'a [StoredSolution],
}

impl<'a> SolutionTable<'a> {
    /// An entry has room for no dearer or longer solutions than those of this radius.
    pub fn greatest_radius(moves: &MoveSet<impl Operands>) -> u8 {
        let dearest = (1 << (u64::BITS - SEQUENCE_BITS - TAG_BITS)) - 1;
        moves.cost_capacity(SEQUENCE_BITS).min(dearest) as u8
    }

    /// The size of a table of so many solutions.
    pub fn bytes(solutions: usize) -> u64 {
        8 * (buckets(solutions) + 1 + solutions) as u64
    }

    pub fn new(bytes: &'a [u8]) -> Self {
        let words: &[u64] = bytemuck::cast_slice(bytes);
        let buckets = (words.len() - 2) / (1 + ENTRIES_PER_BUCKET) + 1;
        let (directory, entries) = words.split_at(buckets + 1);
        Self { directory, entries: bytemuck::cast_slice(entries) }
    }

    #[inline(always)]
    pub fn prefetch(self, key: u64) {
        prefetch(self.directory, slot(key, self.directory.len() - 1));
    }

    /// The entries among which the key's solutions lie, or `None` if the directory is damaged.
    #[inline(always)]
    pub fn bucket(self, key: u64) -> Option<&'a [StoredSolution]> {
        let bucket = slot(key, self.directory.len() - 1);
        self.entries.get(start(self.directory[bucket])..start(self.directory[bucket + 1]))
    }
}

impl Marked for SolutionTable<'_> {
    #[inline(always)]
    fn words(&self) -> &[u64] {
        &self.directory[..self.directory.len() - 1]
    }

    #[inline(always)]
    fn marks(key: u64) -> u64 {
        marks(key)
    }
}

pub struct SolutionRecipe<K> {
    keys: Arc<K>,
    radius: u8,
    /// How many solutions it has room for.
    count: usize,
}

impl<K: Keys> SolutionRecipe<K> {
    /// With room for its solutions, or for so many.
    pub fn new(keys: Arc<K>, radius: u8, room: Option<usize>) -> Self {
        let count = || keys.cosets().census().take(usize::from(radius) + 1).sum::<f64>() as usize;
        Self { count: room.unwrap_or_else(count), keys, radius }
    }
}

impl<K: Keys> Recipe for SolutionRecipe<K> {
    fn name(&self) -> String {
        format!("{}-solutions{}", self.keys.cosets().name, self.radius)
    }

    fn identity(&self) -> Vec<u64> {
        let moves = &self.keys.cosets().moves;
        let sequence = moves.push(Sequence::EMPTY, 1.min(moves.moves().len() as u16 - 1));
        let entry = StoredSolution::new(&Visit { key: SAMPLE_KEY, sequence, cost: self.radius });
        let layout = [slot(SAMPLE_KEY, buckets(self.count)) as u64, marks(SAMPLE_KEY), entry.0];
        [&layout[..], &self.keys.identity()].concat()
    }

    fn bytes(&self) -> u64 {
        SolutionTable::bytes(self.count)
    }

    /// A counting sort: one walk sizes the buckets, and a second fills each from its end.
    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        assert!(self.radius <= SolutionTable::greatest_radius(&self.keys.cosets().moves));
        let buckets = buckets(self.count);
        let (directory, entries) = bytemuck::cast_slice_mut(entries).split_at_mut(buckets + 1);
        let walk = Walk { keys: &*self.keys, radius: self.radius, keys_only: false };
        let bucket_of = |visit: &Visit| slot(visit.key, buckets);

        let sizes = shared(directory);
        walk.run(meter, 0.4, |batch| {
            batch.iter().for_each(|visit| prefetch(sizes, bucket_of(visit)));
            for visit in batch {
                sizes[bucket_of(visit)].fetch_add(1, Relaxed);
            }
        })?;
        for bucket in 1..directory.len() {
            directory[bucket] += directory[bucket - 1];
        }

        let entries = &mut entries[..start(directory[buckets])];
        let (ends, slots) = (shared(directory), shared(entries));
        walk.run(meter, 0.6, |batch| {
            batch.iter().for_each(|visit| prefetch(ends, bucket_of(visit)));
            let claim = |visit| start(ends[bucket_of(visit)].fetch_sub(1, Relaxed) - 1);
            let claimed: Vec<usize> = batch.iter().map(claim).collect();
            for (visit, index) in batch.iter().zip(claimed) {
                slots[index].store(StoredSolution::new(visit).0, Relaxed);
            }
        })?;
        sort_and_mark(&mut directory[..buckets], entries);
        Ok(walk.histogram())
    }
}

/// Finishes a run of buckets, given exactly their entries.
fn sort_and_mark(directory: &mut [u64], mut entries: &mut [u64]) {
    let first = start(directory[0]);
    if directory.len() > 1 << 16 {
        let (low, high) = directory.split_at_mut(directory.len() / 2);
        let (low_entries, high_entries) = entries.split_at_mut(start(high[0]) - first);
        [(low, low_entries), (high, high_entries)]
            .into_par_iter()
            .for_each(|(d, e)| sort_and_mark(d, e));
        return;
    }
    for word in directory.iter_mut().rev() {
        let (earlier, bucket) = entries.split_at_mut(start(*word) - first);
        bucket.sort_unstable();
        *word = bucket.iter().fold(*word, |word, entry| word | marks(entry >> SEQUENCE_BITS));
        entries = earlier;
    }
}
