//! Builds tables one after another, on all cores, and reports how far it has come.

use std::{io, panic, path::Path, thread, time::Duration};

use super::{
    Event, Meter, Progress, Recipe, Table, TableError, error::Result, file_bytes, image::Image,
};
use crate::base::{Cancel, memory};

#[derive(Clone, Debug)]
pub struct Builder {
    pub progress: Progress,
    pub cancel: Cancel,
}

impl Builder {
    /// Builds tables that no file holds.
    pub fn in_memory(&self, recipes: &[&dyn Recipe]) -> Result<Vec<Table>> {
        let mut tables = Vec::new();
        let built = self.build_each(recipes, recipes, Path::new("memory"), |_, image| {
            tables.push(Table::in_memory(image));
            Ok(())
        });
        self.progress.tell(Event::Finished);
        built.map(|()| tables)
    }

    /// Builds the `wanted` ones of `all` the tables that a search needs, and hands each to `keep`.
    pub fn build_each(
        &self,
        wanted: &[&dyn Recipe],
        all: &[&dyn Recipe],
        folder: &Path,
        mut keep: impl FnMut(usize, Image) -> Result<()> + Send,
    ) -> Result<()> {
        // A search reads its tables at random, so they must all fit in memory together.
        let peaks = wanted.iter().map(|recipe| recipe.bytes() + recipe.scratch_bytes());
        require_memory(peaks.fold(file_bytes(all), u64::max))?;
        let bytes = file_bytes(wanted);
        let work: u64 = wanted.iter().map(|recipe| recipe.processor_seconds()).sum();
        let seconds = work.div_ceil(rayon::current_num_threads() as u64);
        let expected = (seconds > 0).then(|| Duration::from_secs(seconds));
        on_own_threads(|| {
            self.progress.tell(Event::Starting { folder, tables: wanted.len(), bytes, expected });
            for (index, &recipe) in wanted.iter().enumerate() {
                let meter = Meter {
                    name: recipe.name(),
                    start: file_bytes(&wanted[..index]) as f64 / bytes as f64,
                    share: file_bytes(&[recipe]) as f64 / bytes as f64,
                    progress: self.progress.clone(),
                    cancel: self.cancel.clone(),
                    ..Meter::default()
                };
                meter.advance(0.0)?;
                keep(index, Image::build(recipe, &meter)?)?;
            }
            Ok(())
        })
    }
}

fn require_memory(needed: u64) -> Result<(), TableError> {
    match memory::available() {
        Some(bytes) if bytes < needed => Err(TableError::Memory { needed, available: Some(bytes) }),
        _ => Ok(()),
    }
}

/// Runs parallel work on a pool of its own, while the calling thread does nothing else.
///
/// A repair can start in the middle of a batch. A worker that waited in the batch's pool would
/// take up another position, meet the same damage, and wait for its own repair for ever.
/// WebAssembly has only the calling thread.
fn on_own_threads(work: impl FnOnce() -> Result<()> + Send) -> Result<()> {
    if cfg!(target_family = "wasm") {
        return work();
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build();
    let pool = pool.map_err(|error| TableError::Threads(io::Error::other(error)))?;
    thread::scope(|scope| {
        let waiter = thread::Builder::new().spawn_scoped(scope, || pool.install(work));
        waiter
            .map_err(TableError::Threads)?
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}
