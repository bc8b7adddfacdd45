//! What a puzzle tells the store about a table.

use std::sync::atomic::AtomicU64;

use super::{HEADER_BYTES, Meter};
use crate::base::Cancelled;

/// How to make one table.
pub trait Recipe: Send + Sync {
    /// The file's stem. It starts with the puzzle's name, as in `cube-turn-phase1`.
    fn name(&self) -> String;

    /// Numbers that change whenever the entries would. A file whose header holds the hash of other
    /// numbers is rebuilt.
    ///
    /// Give the data that decides the entries, such as the moves and their costs. For the code that
    /// decides them, such as a hash or a packing, give what it makes of a few fixed samples.
    fn identity(&self) -> Vec<u64>;

    /// The size of the entries.
    fn bytes(&self) -> u64;

    /// The memory that `fill` needs beside the entries.
    fn scratch_bytes(&self) -> u64 {
        0
    }

    /// About how long `fill` takes one core, if that is long enough to warn of.
    fn processor_seconds(&self) -> u64 {
        0
    }

    /// Writes the entries into zeroed, page-aligned memory, the same on every machine and with any
    /// number of threads. Returns how many lie at each depth.
    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled>;
}

/// The disk that these tables take, and the memory when all are in use.
pub fn file_bytes(recipes: &[&dyn Recipe]) -> u64 {
    recipes.iter().map(|recipe| HEADER_BYTES as u64 + recipe.bytes()).sum()
}

/// The same for the recipes that a plan gives.
pub fn bytes_of(recipes: &[Box<dyn Recipe>]) -> u64 {
    file_bytes(&Vec::from_iter(recipes.iter().map(Box::as_ref)))
}

/// Lets the threads of a `fill` all write into one table.
pub fn shared(words: &mut [u64]) -> &[AtomicU64] {
    let first = words.as_mut_ptr().cast::<AtomicU64>();
    assert!(first.is_aligned());
    // SAFETY: an `AtomicU64` is laid out as a `u64`, its alignment was just checked, and the
    // exclusive borrow rules out any other access for as long as the result lives.
    unsafe { std::slice::from_raw_parts(first, words.len()) }
}
