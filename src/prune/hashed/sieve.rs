//! Asks a table about many keys at once.

use crate::base::wide_product;

/// A key with no pattern in its bits, on which a table's identity samples its layout.
pub const SAMPLE_KEY: u64 = 0xD1B5_4A32_D192_ED03;

/// Scales a key to an index below `count`, by its high bits.
#[inline(always)]
pub fn slot(key: u64, count: usize) -> usize {
    wide_product(key, count as u64).0 as usize
}

/// Words in which each key that a table holds has set some bits, its *marks*.
pub trait Marked: Copy {
    fn words(&self) -> &[u64];

    fn marks(key: u64) -> u64;

    /// It never turns away a key that the table holds.
    #[inline(always)]
    fn may_hold(self, key: u64) -> bool {
        Self::marks(key) & !self.words()[slot(key, self.words().len())] == 0
    }
}

#[derive(Default)]
pub struct Sieve {
    words: Vec<u64>,
    passed: Vec<u32>,
}

impl Sieve {
    /// The indices of the keys that a table may hold.
    ///
    /// A large table takes a hundred nanoseconds to read, but a loop that does nothing else has dozens
    /// of reads under way, which is quicker than prefetching. Whether a key passes is a coin toss, so
    /// the second loop has no branch.
    #[inline(always)]
    pub fn sift<T: Marked>(&mut self, table: T, keys: &[u64]) -> &[u32] {
        if self.words.len() < keys.len() {
            self.words.resize(keys.len(), 0);
        }
        self.passed.resize(self.words.len(), 0);
        let (all, words, passed) = (table.words(), &mut self.words[..], &mut self.passed[..]);
        for (word, &key) in words.iter_mut().zip(keys) {
            *word = all[slot(key, all.len())];
        }
        let mut count = 0;
        for (index, (&key, &word)) in (0..).zip(keys.iter().zip(&*words)) {
            passed[count] = index;
            count += usize::from(T::marks(key) & !word == 0);
        }
        &passed[..count]
    }

    /// The indices of all of them, where no table is to be asked.
    pub fn pass_all(&mut self, keys: &[u64]) -> &[u32] {
        self.passed.clear();
        self.passed.extend(0..keys.len() as u32);
        &self.passed
    }
}
