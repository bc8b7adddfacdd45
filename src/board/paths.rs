//! The table of shortest paths, one for each of the 8! arrangements. The build script shares this
//! file, so it stands alone.
//!
//! Operations move tiles by place, whatever their numbers. So a path depends only on which place
//! each tile comes from, and one table serves every start.

/// For each place, top row first, the place from 0 to 7 that its tile comes from.
pub type Arrangement = [u8; 8];

const UNMOVED: Arrangement = [0, 1, 2, 3, 4, 5, 6, 7];
const ARRANGEMENTS: usize = 40_320;
pub const TABLE_BYTES: usize = ARRANGEMENTS * size_of::<u64>();

/// What the operations A, B and C do.
pub struct Rules {
    /// The name of their table.
    pub name: &'static str,
    pub operations: [Arrangement; 3],
}

pub const USUAL: Rules = Rules {
    name: "board",
    operations: [[4, 5, 6, 7, 0, 1, 2, 3], [3, 0, 1, 2, 7, 4, 5, 6], [0, 5, 1, 3, 4, 6, 2, 7]],
};

#[allow(dead_code, reason = "only the build script makes this table")]
pub const SICILY_1515: Rules = Rules {
    name: "board-sicily1515",
    operations: [[2, 3, 0, 1, 6, 7, 4, 5], [1, 2, 3, 0, 5, 6, 7, 4], [0, 2, 6, 3, 4, 1, 5, 7]],
};

/// The path with no operation. Each operation shifts in two more bits, so the leading one gives a
/// path's length, and the two bits after it its first move.
pub const EMPTY_PATH: u64 = 1;

pub const fn extended(path: u64, operation: usize) -> u64 {
    path << 2 | operation as u64
}

#[inline]
pub fn rearranged(tiles: [u8; 8], by: Arrangement) -> [u8; 8] {
    by.map(|place| tiles[usize::from(place % 8)])
}

/// An arrangement's number in lexicographic order.
#[inline]
pub fn rank(arrangement: Arrangement) -> usize {
    // Nibble `n` counts the numbers below `n` that are still to come. Each one read lowers the
    // counts above it, all in one subtraction.
    let mut below: u32 = 0x7654_3210;
    let mut rank = 0;
    for (number, weight) in arrangement.into_iter().zip([5040, 720, 120, 24, 6, 2, 1]) {
        let shift = 4 * (number % 8);
        rank += (below >> shift & 7) * weight;
        below -= 0x1111_1110 << shift;
    }
    rank as usize
}

impl Rules {
    pub fn definition(&self) -> String {
        format!("first shortest paths by {:?}, 64 bits at each lexicographic rank", self.operations)
    }

    /// Fills zeroed entries by breadth-first search, and returns how many lie at each distance.
    ///
    /// Each level is in alphabetical order of its paths, and is extended by A, B and C in turn.
    /// So the first path to reach an arrangement is the first of its shortest.
    pub fn fill(&self, entries: &mut [u8]) -> Vec<u64> {
        let (entries, _) = entries.as_chunks_mut();
        entries[rank(UNMOVED)] = EMPTY_PATH.to_le_bytes();
        let (mut level, mut histogram) = (vec![(UNMOVED, EMPTY_PATH)], Vec::new());
        while !level.is_empty() {
            histogram.push(level.len() as u64);
            for (arrangement, path) in std::mem::take(&mut level) {
                for (operation, &by) in self.operations.iter().enumerate() {
                    let (next, path) = (rearranged(arrangement, by), extended(path, operation));
                    let entry = &mut entries[rank(next)];
                    if *entry == [0; 8] {
                        *entry = path.to_le_bytes();
                        level.push((next, path));
                    }
                }
            }
        }
        histogram
    }
}
