//! How wide a search can afford to be, in the memory that there is and the time that is left.
//!
//! A search's *scale* is one number to which its time is in proportion.

use std::{sync::LazyLock, time::Duration};

use crate::base::memory;

/// The part of the time left that a pass aims for. A narrow one that the deadline cuts off gives nothing.
const AIM: f64 = 0.85;
/// How far to trust one pass's time as a guide to the next.
const MOST_GROWTH: f64 = 12.0;
/// What searches against a deadline may take together, unless the caller says. A page may be on a phone.
const USUAL_MEMORY: u64 = if cfg!(target_family = "wasm") { 64_000_000 } else { 1_000_000_000 };
/// The addresses that the allocator may reserve for each thread.
const ARENA_BYTES: u64 = 64 << 20;

/// Half of what was free before the first search, since growing lists reserve more than they use.
static FREE: LazyLock<u64> = LazyLock::new(|| {
    let arenas = || ARENA_BYTES * rayon::current_num_threads() as u64;
    let addresses = memory::address_space().map(|bytes| bytes.saturating_sub(arenas()));
    let limits = [memory::available(), addresses];
    limits.into_iter().flatten().min().unwrap_or(u64::MAX) / 2
});

/// The bytes that all searches at once may take, within the caller's `cap`. An effort needs little
/// and has no cap of its own, so that the number of threads does not change its answer.
pub fn memory_for_searches(cap: Option<u64>, is_timed: bool) -> u64 {
    cap.unwrap_or(if is_timed { USUAL_MEMORY } else { u64::MAX }).min(*FREE)
}

/// By how much to grow a pass that `took` so long, on the way to one that fills the time `left`. It
/// grows in equal strides, so that the passes before the widest cost next to nothing.
pub fn growth(took: Duration, left: Duration) -> f64 {
    let affordable = AIM * left.div_duration_f64(took.max(Duration::from_micros(1)));
    let strides = affordable.log(MOST_GROWTH).ceil().max(1.0);
    affordable / MOST_GROWTH.powf(strides - 1.0)
}
