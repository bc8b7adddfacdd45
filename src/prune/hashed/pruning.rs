//! The pruning table: is this position within so many moves of the goal?
//!
//! A Bloom filter over all positions within that radius. It never turns away a position inside, so it
//! prunes like an exact distance table, yet it spends about a byte on each position inside and
//! nothing on the far greater number outside. A position that slips through costs only time.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use super::{
    Keys, Marked,
    sieve::{SAMPLE_KEY, slot},
    walk::{Visit, Walk},
};
use crate::{
    base::Cancelled,
    simd::prefetch,
    store::{Meter, Recipe, shared},
};

/// A filter in use.
#[derive(Clone, Copy)]
pub struct PruningTable<'a>(&'a [u64]);

impl<'a> PruningTable<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytemuck::cast_slice(bytes))
    }

    /// Whether it would pass everything. A sound filter has under half its bits set.
    pub fn looks_full(self) -> bool {
        self.0.iter().take(8).all(|&word| word == u64::MAX)
    }

    #[inline(always)]
    pub fn prefetch(self, key: u64) {
        prefetch(self.0, slot(key, self.0.len()));
    }
}

impl Marked for PruningTable<'_> {
    #[inline(always)]
    fn words(&self) -> &[u64] {
        self.0
    }

    #[inline(always)]
    fn marks(key: u64) -> u64 {
        marks(key)
    }
}

/// A key's bits all lie in one word, so that a probe misses the cache once.
#[inline(always)]
fn marks(key: u64) -> u64 {
    let bit = |shift: u32| 1 << ((key >> shift) % 64);
    bit(0) | bit(6) | bit(12) | bit(18)
}

pub struct PruningRecipe<K> {
    pub keys: Arc<K>,
    pub radius: u8,
    pub kibibytes: u32,
}

impl<K: Keys> Recipe for PruningRecipe<K> {
    fn name(&self) -> String {
        format!("{}-pruning{}-{}k", self.keys.cosets().name, self.radius, self.kibibytes)
    }

    fn identity(&self) -> Vec<u64> {
        let layout = [slot(SAMPLE_KEY, self.bytes() as usize / 8) as u64, marks(SAMPLE_KEY)];
        [&[self.radius.into()], &layout[..], &self.keys.identity()].concat()
    }

    fn bytes(&self) -> u64 {
        u64::from(self.kibibytes) << 10
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let radius = self.radius - self.keys.foresight();
        let words = shared(bytemuck::cast_slice_mut(entries));
        let walk = Walk { keys: &*self.keys, radius, keys_only: true };
        walk.run(meter, 1.0, |batch| {
            let word = |visit: &Visit| &words[slot(visit.key, words.len())];
            // Plain reads overlap, and bring the words into the cache. Atomic writes do not.
            std::hint::black_box(
                batch.iter().fold(0, |all, visit| all | word(visit).load(Relaxed)),
            );
            for visit in batch {
                word(visit).fetch_or(marks(visit.key), Relaxed);
            }
        })?;
        Ok(walk.histogram())
    }
}
