//! Draws that a seed fixes on every machine.

use fastrand::Rng;
use xxhash_rust::xxh3::xxh3_64;

/// Unhashed, the seeds 0, 1, 2… give draws that are measurably alike.
pub fn generator(seed: u64) -> Rng {
    Rng::with_seed(xxh3_64(&seed.to_le_bytes()))
}

/// The generator's own shuffle draws `usize`s, which differ between 32-bit and 64-bit machines.
pub fn shuffle(pieces: &mut [u8], random: &mut Rng) {
    for place in 1..pieces.len() {
        pieces.swap(place, random.u8(..=place as u8).into());
    }
}
