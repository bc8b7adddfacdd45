//! A set of positions, each known by its hash.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasherDefault, Hasher},
};

pub type Seen = HashSet<u64, BuildHasherDefault<Rehash>>;
/// The same, with something for each.
pub type ByHash<T> = HashMap<u64, T, BuildHasherDefault<Rehash>>;

/// The keys are hashes already, so one multiplication spreads them well enough.
#[derive(Default)]
pub struct Rehash(u64);

impl Hasher for Rehash {
    fn write(&mut self, _: &[u8]) {
        unreachable!("the keys are `u64`s");
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
