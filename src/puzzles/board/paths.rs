//! The table of shortest paths from the start to each of the 8! boards. The build script shares
//! this file, so it stands alone.

/// For each place, top row first, the place from 0 to 7 that its tile comes from.
pub type Arrangement = [u8; 8];

const BOARDS: usize = 40_320;
pub const TABLE_BYTES: usize = BOARDS * size_of::<u64>();

/// A start, and what the operations A, B and C do.
pub struct Variant {
    /// The name of their table.
    pub name: &'static str,
    pub start: [u8; 8],
    pub operations: [Arrangement; 3],
}

pub const USUAL: Variant = Variant {
    name: "board",
    start: [1, 2, 3, 4, 8, 7, 6, 5],
    operations: [[4, 5, 6, 7, 0, 1, 2, 3], [3, 0, 1, 2, 7, 4, 5, 6], [0, 5, 1, 3, 4, 6, 2, 7]],
};

#[allow(dead_code, reason = "outside WebAssembly, only the build script makes this table")]
pub const SICILY_1515: Variant = Variant {
    name: "board-sicily1515",
    start: [1, 2, 3, 4, 5, 6, 7, 8],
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

/// A board's number in lexicographic order, with tile 8 counting as 0.
///
/// Each place adds its factorial weight for every smaller tile after it. For the top row, that
/// count follows from the top row alone, and so it does for the bottom row. So the rank is the sum
/// of two look-ups.
#[inline]
pub fn rank(tiles: [u8; 8]) -> usize {
    // Squeezes each byte to three bits, which leaves a row in each half of the word.
    let singles = u64::from_be_bytes(tiles) & 0x0707_0707_0707_0707;
    let pairs = (singles | singles >> 5) & 0x003F_003F_003F_003F;
    let rows = pairs | pairs >> 10;
    usize::from(ROW_RANKS[0][(rows >> 32) as usize % 4096] + ROW_RANKS[1][rows as usize % 4096])
}

/// What each row adds to the rank, by its four tiles as octal digits.
static ROW_RANKS: [[u16; 4096]; 2] = {
    let mut ranks = [[0; 4096]; 2];
    let mut key = 0;
    while key < 4096 {
        let [a, b, c, d] = [key >> 9, key >> 6 & 7, key >> 3 & 7, key & 7];
        let top = [!(1 << a), !(1 << a | 1 << b), !(1 << a | 1 << b | 1 << c)];
        ranks[0][key] = 5040 * smaller(a, !0)
            + 720 * smaller(b, top[0])
            + 120 * smaller(c, top[1])
            + 24 * smaller(d, top[2]);
        ranks[1][key] = 6 * smaller(a, 1 << b | 1 << c | 1 << d)
            + 2 * smaller(b, 1 << c | 1 << d)
            + smaller(c, 1 << d);
        key += 1;
    }
    ranks
};

/// How many of a set of numbers, given as bits, are below this one.
const fn smaller(number: usize, set: u8) -> u16 {
    (set & ((1 << number) - 1)).count_ones() as u16
}

impl Variant {
    /// The rules, and what the ranking and the packing of paths make of them.
    pub fn identity(&self) -> Vec<u64> {
        let mut identity = vec![u64::from_le_bytes(self.start)];
        for (operation, &by) in self.operations.iter().enumerate() {
            let rank = rank(rearranged(self.start, by)) as u64;
            identity.extend([u64::from_le_bytes(by), rank, extended(EMPTY_PATH, operation)]);
        }
        identity
    }

    /// Fills zeroed entries by breadth-first search, and returns how many lie at each distance.
    ///
    /// Each level is in alphabetical order of its paths, and is extended by A, B and C in turn.
    /// So the first path to reach a board is the first of its shortest.
    pub fn fill(&self, entries: &mut [u8]) -> Vec<u64> {
        let (entries, _) = entries.as_chunks_mut();
        entries[rank(self.start)] = EMPTY_PATH.to_le_bytes();
        let (mut level, mut histogram) = (vec![(self.start, EMPTY_PATH)], Vec::new());
        while !level.is_empty() {
            histogram.push(level.len() as u64);
            for (board, path) in std::mem::take(&mut level) {
                for (operation, &by) in self.operations.iter().enumerate() {
                    let (next, path) = (rearranged(board, by), extended(path, operation));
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
