//! Rust ends the whole process when an allocation fails, so a call whose size the caller chooses first
//! sees whether its results will fit.

use std::hint;

use pyo3::{exceptions::PyMemoryError, prelude::*};

/// What one item of a batch takes beside its text, in Rust's lists and as Python's objects.
pub const ITEM_BYTES: usize = 250;

/// Raises `MemoryError` unless the system would grant so many bytes for each of `count` items.
pub fn check(count: usize, bytes_each: usize) -> PyResult<()> {
    let (bytes, mut trial) = (count.saturating_mul(bytes_each), Vec::<u8>::new());
    if trial.try_reserve_exact(bytes).is_err() {
        let message = format!("there is no memory for {count} results: ask for fewer at a time");
        return Err(PyMemoryError::new_err(message));
    }
    // Otherwise the compiler may leave out the allocation.
    hint::black_box(trial);
    Ok(())
}
