//! How wide a search can afford to be, in the time that is left.
//!
//! A search's *scale* is one number to which its time is in proportion.

use std::time::Duration;

/// The part of the time left that a pass aims for. A narrow one that the deadline cuts off gives nothing.
const AIM: f64 = 0.85;
/// How far to trust one pass's time as a guide to the next.
const MOST_GROWTH: f64 = 12.0;

/// By how much to grow a pass that `took` so long, on the way to one that fills the time `left`. It
/// grows in equal strides, so that the passes before the widest cost next to nothing.
pub fn growth(took: Duration, left: Duration) -> f64 {
    let affordable = AIM * left.div_duration_f64(took.max(Duration::from_micros(1)));
    let strides = affordable.log(MOST_GROWTH).ceil().max(1.0);
    affordable / MOST_GROWTH.powf(strides - 1.0)
}
