//! What a puzzle tells the store about a table.

use super::Meter;
use crate::Result;

/// How to make one table.
pub trait Recipe: Send + Sync {
    /// The file's stem. It starts with the puzzle's name, as in `megaminx-turn-phase4`.
    fn name(&self) -> String;

    /// Everything that decides the entries: moves, goal, metric, indexing. A file whose header
    /// holds the hash of another definition is rebuilt.
    fn definition(&self) -> String;

    /// The size of the entries.
    fn bytes(&self) -> u64;

    /// The memory that `fill` needs beside the entries.
    fn scratch_bytes(&self) -> u64 {
        0
    }

    /// Writes the entries into zeroed, page-aligned memory, the same on every machine and with any
    /// number of threads. Returns how many lie at each depth.
    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>>;
}
