//! Permutations prepared for the two things that vector registers do in one instruction.

/// One byte for each lane.
pub type Bytes = [u8; 64];

/// The first 16 lanes of each half, which are all that a [narrow](super::dispatch_narrow) kernel needs.
pub const NARROW_LANES: u64 = 0x0000_FFFF_0000_FFFF;

/// Those lanes side by side.
#[inline(always)]
pub(super) fn narrowed(bytes: &Bytes) -> [u8; 32] {
    let [edges, _, corners, _]: [[u8; 16]; 4] = bytemuck::cast(*bytes);
    bytemuck::cast([edges, corners])
}

/// The other way round, with zero in the lanes that were left out.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn widened(bytes: [u8; 32]) -> Bytes {
    let [edges, corners]: [[u8; 16]; 2] = bytemuck::cast(bytes);
    bytemuck::cast([edges, [0; 16], corners, [0; 16]])
}

/// A rearrangement of lanes: each takes the byte in lane `source`, and adds `twist` to it.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Shuffle {
    /// Always a lane of the same half.
    pub source: Bytes,
    pub twist: Bytes,
    /// The sum wraps round at this value.
    pub modulus: Bytes,
    /// The same three, narrowed.
    pub(super) narrow: [[u8; 32]; 3],
}

impl Shuffle {
    #[inline(always)]
    pub fn new(source: Bytes, twist: Bytes, modulus: Bytes) -> Self {
        let narrow = [narrowed(&source), narrowed(&twist), narrowed(&modulus)];
        Self { source, twist, modulus, narrow }
    }
}

/// A new value for each byte below 64, from one table for each half. Unused lanes become zero.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Relabel {
    pub labels: [Bytes; 2],
    /// The top bit of each lane that is not used.
    pub(super) unused: Bytes,
    /// Each quarter of the two tables side by side, and then `unused`, narrowed.
    pub(super) narrow: [[u8; 32]; 5],
    /// For a path that has masks: one bit for each lane that is used.
    pub(super) used_lanes: u64,
}

impl Relabel {
    pub fn new(labels: [Bytes; 2], used_lanes: u64) -> Self {
        let unused =
            std::array::from_fn(|lane| if (used_lanes >> lane) & 1 == 1 { 0 } else { 0x80 });
        let [edges, corners]: [[[u8; 16]; 4]; 2] = bytemuck::cast(labels);
        let [a, b, c, d] = std::array::from_fn(|at| bytemuck::cast([edges[at], corners[at]]));
        Self { labels, narrow: [a, b, c, d, narrowed(&unused)], used_lanes, unused }
    }

    /// The same, with all lanes but these unused.
    pub fn within(&self, lanes: u64) -> Self {
        Self::new(self.labels, self.used_lanes & lanes)
    }
}
