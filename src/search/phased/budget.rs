//! One phase's part in a pass, and its share of the memory.

use super::{phase::Phase, prober::Prober};
use crate::model::Form;

/// A phase keeps more than its width, as shorter results turn up late, but never twice as many.
const OVERSHOOT: f64 = 2.0;
const LEAST_CHUNK: f64 = 4096.0;
/// The last phase only looks each candidate up, so it gains nothing from more than this at a time.
const LAST_CHUNK: f64 = 700_000.0;
/// A round's jobs stop once they have this part of a chunk between them, or twice that at the latest.
pub const CHUNK_PER_ROUND: usize = 4;
/// A job that had room for fewer results would hardly get going.
const LEAST_RESULTS_PER_JOB: usize = 256;
const MOST_JOBS: usize = 64;

/// The part of a search's memory that is for chunks. The rest is for its jobs, and for other searches.
const SHARE_OF_CHUNKS: f64 = 0.5;
/// For each place in a chunk, beside its position: the rest of a candidate, what a round adds, and its
/// index in a level. With twins, a partner too.
const BYTES_PER_PLACE: f64 = 96.0;
const BYTES_WITH_TWINS: f64 = 196.0;
/// Each job of a round takes about a tenth of this, however small the chunks.
const BYTES_PER_JOB: u64 = 4_000_000;

pub struct Leg<'a, F: Form> {
    pub phase: &'a Phase<F>,
    pub prober: &'a dyn Prober<F>,
    /// The phase that takes its results.
    pub next: Option<&'a Phase<F>>,
    /// It drops the results for which that phase has a lower estimate.
    pub least_estimate: i16,
    /// Whether that phase needs their partners.
    pub keeps_partners: bool,
    /// Whether nothing comes after it, not even a finisher.
    pub is_final: bool,
    /// How many results to find.
    pub width: f64,
    /// How many of them to hand on at a time.
    pub chunk: usize,
    /// The most jobs in a round.
    pub jobs: usize,
    /// The numbers of the views that it may take.
    pub views: Vec<u8>,
}

impl<F: Form> Leg<'_, F> {
    /// How many results its list needs room for.
    pub fn places(&self) -> usize {
        self.chunk + 3 * self.chunk / CHUNK_PER_ROUND
    }
}

/// The memory of one pass.
#[derive(Clone, Copy)]
pub struct MemoryBudget {
    pub bytes: u64,
    pub state_bytes: usize,
    pub has_twins: bool,
}

impl MemoryBudget {
    /// A phase chooses best from all its candidates at once. So each chunk holds a whole width if there
    /// is room, and more room then changes nothing.
    pub fn chunks(self, widths: &[f64]) -> Vec<usize> {
        let places = SHARE_OF_CHUNKS * self.bytes as f64 / self.bytes_per_place();
        let (earlier, last_two) = widths.split_at(widths.len().saturating_sub(2));
        let streamed = LAST_CHUNK.min(places / 4.0);
        let per_width = OVERSHOOT.min((places - streamed) / earlier.iter().sum::<f64>());
        let chunks = earlier.iter().map(|width| per_width * width);
        let chunks = chunks.chain(last_two.iter().map(|width| streamed.min(OVERSHOOT * width)));
        chunks.map(|chunk| chunk.max(LEAST_CHUNK) as usize).collect()
    }

    /// What the chunks of these widths take.
    pub fn taken(self, widths: &[f64]) -> u64 {
        (self.chunks(widths).iter().sum::<usize>() as f64 * self.bytes_per_place()) as u64
    }

    /// The most jobs in a round. Those of the last phase have hardly any results.
    pub fn jobs(self, chunk: usize, is_last: bool) -> usize {
        let by_results =
            if is_last { MOST_JOBS } else { chunk / CHUNK_PER_ROUND / LEAST_RESULTS_PER_JOB };
        (self.bytes / BYTES_PER_JOB).min(by_results as u64).clamp(2, MOST_JOBS as u64) as usize
    }

    fn bytes_per_place(self) -> f64 {
        self.state_bytes as f64 + if self.has_twins { BYTES_WITH_TWINS } else { BYTES_PER_PLACE }
    }
}
