//! How the searches of a batch share the memory beside the tables.
//!
//! Less memory changes a search's answer, and an effort's answer must not depend on the number of
//! threads. So each such search may take all of it, and they take turns if they do not fit
//! together. Searches against a deadline cannot wait, and split it.

use std::sync::{Condvar, LazyLock, Mutex, PoisonError};

use crate::base::memory;

/// What searches against a deadline may take together, unless the caller says. A page may be on a phone.
const USUAL_MEMORY: u64 = if cfg!(target_family = "wasm") { 64_000_000 } else { 1_000_000_000 };
/// The addresses that the allocator may reserve for each thread.
const ARENA_BYTES: u64 = 64 << 20;

/// Half of what was free before the first search, since lists reserve more than they use.
static FREE: LazyLock<u64> = LazyLock::new(|| {
    let arenas = || ARENA_BYTES * rayon::current_num_threads() as u64;
    let addresses = memory::address_space().map(|bytes| bytes.saturating_sub(arenas()));
    let limits = [memory::available(), addresses];
    limits.into_iter().flatten().min().unwrap_or(u64::MAX) / 2
});

/// The bytes that one search may take, if all together may take the caller's `cap`.
pub fn free_bytes(cap: Option<u64>, is_timed: bool, is_alone: bool) -> u64 {
    let all = cap.unwrap_or(if is_timed { USUAL_MEMORY } else { u64::MAX }).min(*FREE);
    if is_timed && !is_alone { all / rayon::current_num_threads() as u64 } else { all }
}

/// Counts the bytes of an engine's searches that are under way.
#[derive(Default)]
pub struct Semaphore {
    taken: Mutex<u64>,
    freed: Condvar,
}

/// Some bytes, which go back when it is dropped.
pub struct Permit<'a> {
    semaphore: &'a Semaphore,
    bytes: u64,
}

impl Semaphore {
    /// Waits until so many bytes fit within the limit beside the others, or all of it is free.
    ///
    /// Only a search on one thread may hold a permit. A thread that waits for the pool takes up other
    /// positions meanwhile, and could then wait here for itself.
    pub fn acquire(&self, bytes: u64, limit: u64) -> Permit<'_> {
        let bytes = bytes.min(limit);
        let taken = self.taken.lock().unwrap_or_else(PoisonError::into_inner);
        let turn = self.freed.wait_while(taken, |taken| *taken > limit - bytes);
        *turn.unwrap_or_else(PoisonError::into_inner) += bytes;
        Permit { semaphore: self, bytes }
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        *self.semaphore.taken.lock().unwrap_or_else(PoisonError::into_inner) -= self.bytes;
        self.semaphore.freed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::{
        sync::atomic::{AtomicU64, Ordering::SeqCst},
        thread,
    };

    use super::*;

    #[test]
    fn no_more_searches_run_at_once_than_fit() {
        for (bytes, fitting) in [(40, 2), (100, 1), (500, 1)] {
            let (semaphore, running) = (Semaphore::default(), AtomicU64::new(0));
            let search = || {
                for _ in 0..200 {
                    let _permit = semaphore.acquire(bytes, 100);
                    assert!(running.fetch_add(1, SeqCst) < fitting);
                    thread::yield_now();
                    running.fetch_sub(1, SeqCst);
                }
            };
            thread::scope(|scope| (0..6).for_each(|_| _ = scope.spawn(search)));
        }
    }
}
