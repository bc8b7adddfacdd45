//! One phase's part in a pass, and its share of the memory.

use super::phase::Phase;

/// A phase keeps more than its width, as shorter results turn up late, but never twice as many.
const OVERSHOOT: f64 = 2.0;
const LEAST_CHUNK: f64 = 4096.0;
/// The last phase only looks each candidate up, so it gains nothing from more than this at a time.
const LAST_CHUNK: f64 = 700_000.0;

pub struct Leg<'a> {
    pub phase: &'a Phase,
    /// How many results to find.
    pub width: f64,
    /// How many of them to hand on at a time.
    pub chunk: usize,
    /// The numbers of the views that it may take.
    pub views: Vec<u8>,
}

/// A phase chooses best from all its candidates at once. So each chunk holds a whole width if there
/// are enough `places`, and more then change nothing.
pub fn size_chunks(legs: &mut [Leg<'_>], places: f64) {
    let (earlier, last_two) = legs.split_at_mut(legs.len().saturating_sub(2));
    let streamed = LAST_CHUNK.min(places / 4.0);
    let widths: f64 = earlier.iter().map(|leg| leg.width).sum();
    let per_width = OVERSHOOT.min((places - streamed) / widths);
    for leg in earlier {
        leg.chunk = (per_width * leg.width).max(LEAST_CHUNK) as usize;
    }
    for leg in last_two {
        leg.chunk = streamed.min(OVERSHOOT * leg.width).max(LEAST_CHUNK) as usize;
    }
}
