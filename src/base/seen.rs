//! Positions that are known by their hashes. The standard hasher would be most of a look-up's time.

use rustc_hash::{FxHashMap, FxHashSet};

pub type Seen = FxHashSet<u64>;
pub type ByHash<T> = FxHashMap<u64, T>;
