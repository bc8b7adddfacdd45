//! The table of all boards: as the program embeds it, and as a file.

use super::{
    Board, Solution,
    paths::{self, TABLE_BYTES, Variant},
};
use crate::{
    base::Cancelled,
    store::{Meter, Recipe, Table},
};

const GREATEST_DISTANCE: usize = 22;

/// The entries of a table file that the build script wrote.
#[cfg(not(target_family = "wasm"))]
macro_rules! entries {
    ($variant:expr, $file:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), $file)).split_at(crate::store::HEADER_BYTES).1
    };
}

/// A browser fills them in a few milliseconds, which is sooner than it could download them.
#[cfg(target_family = "wasm")]
macro_rules! entries {
    ($variant:expr, $file:literal) => {{
        static ENTRIES: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();
        ENTRIES.get_or_init(|| {
            let mut entries = vec![0; TABLE_BYTES];
            $variant.fill(&mut entries);
            entries
        })
    }};
}

#[inline]
pub fn usual_entries() -> &'static [u8] {
    entries!(paths::USUAL, "/board.table")
}

#[inline]
pub fn sicily_1515_entries() -> &'static [u8] {
    entries!(paths::SICILY_1515, "/board-sicily1515.table")
}

#[inline]
pub fn look_up(entries: &[u8], target: Board) -> Solution {
    let (entries, _) = entries.as_chunks();
    Solution::from_path(u64::from_le_bytes(entries[paths::rank(target.0)]))
}

/// A file can be damaged after it was verified, so its answer counts only if it works, and is
/// no longer than any can be: noise that happens to work is longer.
pub fn replayed(table: &Table, target: Board) -> Option<Solution> {
    let solution = look_up(table.bytes(), target);
    let works = solution.operations().fold(Board::START, Board::after) == target;
    (works && solution.len() <= GREATEST_DISTANCE).then_some(solution)
}

pub fn recipes() -> Vec<Box<dyn Recipe>> {
    vec![Box::new(paths::USUAL)]
}

impl Recipe for Variant {
    fn name(&self) -> String {
        self.name.into()
    }

    fn identity(&self) -> Vec<u64> {
        self.identity()
    }

    fn bytes(&self) -> u64 {
        TABLE_BYTES as u64
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let histogram = self.fill(entries);
        meter.advance(1.0).map(|()| histogram)
    }
}
