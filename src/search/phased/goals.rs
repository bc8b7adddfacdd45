//! What a phase is to do with one chunk of candidates.

use super::candidates::{Candidates, Level};
use crate::model::Form;

pub struct Goals {
    /// The candidates to search from, shortest first unless they are ranked. The last level goes first.
    pub levels: Vec<Level>,
    /// How many results to find.
    pub width: usize,
    /// It gives up after the first length at which it should have had this many.
    pub hoped_for: f64,
    /// No result may be longer than this.
    pub most: u8,
    /// Premoves may make a start no longer than this.
    pub longest_start: u8,
    /// If there is one, all these lengths are ranks.
    pub ranking: Option<Ranking>,
}

/// A candidate's *rank* is how much less far it is searched than the best. The phase takes that for
/// its length.
pub struct Ranking {
    /// How far the best is searched.
    pub limit: u8,
    /// By candidate, its length less its rank, modulo 256.
    pub offsets: Vec<u8>,
}

impl Ranking {
    /// Gives results their real lengths.
    pub fn restore_lengths(&self, results: &mut Candidates<impl Form>) {
        for (length, origin) in results.lengths.iter_mut().zip(&results.origins) {
            *length = length.wrapping_add(self.offsets[origin.start.parent as usize]);
        }
    }
}
