//! The calls for the megaminx and the cube: from Python's values to a job, and back.

use pyo3::{
    prelude::*,
    types::{PyDict, PyList},
};

use crate::{
    entries::{Entry, numbered},
    job::{self, Batch},
    pool,
    settings::Settings,
    solution::results,
};

/// Each position's solution or exception, and the first warning about how they were read.
type Results<'py> = (Bound<'py, PyList>, Option<&'static str>);

#[pyfunction]
pub fn solve<'py>(
    puzzle: &str,
    options: &Bound<'py, PyDict>,
    positions: &Bound<'py, PyAny>,
    keep_going: bool,
) -> PyResult<Results<'py>> {
    let (mut settings, entries) = (Settings::read(puzzle, options)?, numbered(positions)?);
    settings.reading.detect(entries.iter().map(|(_, text)| &**text).chain(settings.to.as_deref()));
    run(options.py(), settings.threads, settings, Batch { entries, file: None, keep_going })
}

/// The same for part of a file, on one thread. A table build may still use all.
#[pyfunction]
pub fn solve_part<'py>(
    puzzle: &str,
    options: &Bound<'py, PyDict>,
    entries: Vec<Entry>,
    file: String,
) -> PyResult<Results<'py>> {
    let batch = Batch { entries, file: Some(file), keep_going: true };
    run(options.py(), Some(1), Settings::read(puzzle, options)?, batch)
}

#[pyfunction]
pub fn scramble(
    puzzle: &str,
    options: &Bound<'_, PyDict>,
    count: usize,
    seed: u64,
) -> PyResult<Vec<String>> {
    let settings = Settings::read(puzzle, options)?;
    let (threads, job) = (settings.threads, job::new(settings)?);
    pool::run(options.py(), threads, move |cancel| job.scramble(count, seed, cancel))
}

fn run(
    py: Python<'_>,
    threads: Option<usize>,
    settings: Settings,
    batch: Batch,
) -> PyResult<Results<'_>> {
    let (reading, job) = (settings.reading, job::new(settings)?);
    let (answers, caveat, batch) = pool::run(py, threads, move |cancel| {
        Ok((job.solve(&batch, cancel)?, job.caveat(&batch), batch))
    })?;
    let starts = batch.entries.into_iter().map(|(_, text)| text);
    Ok((results(py, answers, starts, reading)?, caveat))
}
