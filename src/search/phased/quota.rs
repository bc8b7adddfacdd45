//! The bound on total length, which tightens as results come in.

/// Counts results by length, and knows the longest that could still be among the best.
#[derive(Clone)]
pub struct Quota {
    wanted: usize,
    counts: [usize; 256],
    /// How many results are shorter than `bound`.
    below_bound: usize,
    floor: u8,
    bound: u8,
}

impl Quota {
    pub fn new(wanted: usize) -> Self {
        Self { wanted, counts: [0; 256], below_bound: 0, floor: 0, bound: 0 }
    }

    /// Starts an iteration, which looks for the lengths that no earlier one has covered, up to `limit`.
    pub fn raise(&mut self, limit: u8) {
        (self.floor, self.bound) = (self.bound, limit + 1);
    }

    /// Results must be shorter than this.
    #[inline(always)]
    pub fn bound(&self) -> u8 {
        self.bound
    }

    /// Results shorter than this were found by an earlier iteration.
    #[inline(always)]
    pub fn floor(&self) -> u8 {
        self.floor
    }

    /// Whether nothing more that this iteration could find is wanted.
    #[inline(always)]
    pub fn is_closed(&self) -> bool {
        self.bound <= self.floor
    }

    /// Counts a result that is shorter than the bound.
    #[inline(always)]
    pub fn record(&mut self, length: u8) {
        self.counts[usize::from(length)] += 1;
        self.below_bound += 1;
        while self.below_bound >= self.wanted {
            self.bound -= 1;
            self.below_bound -= self.counts[usize::from(self.bound)];
        }
    }
}
