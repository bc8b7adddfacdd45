//! The calls for the megaminx and the cube: from Python's values to a job, and back.

use pyo3::{
    prelude::*,
    pybacked::PyBackedStr,
    types::{PyDict, PyList, PyString},
};

use crate::{
    entries::{Entry, numbered},
    job::{self, Batch},
    pool,
    settings::Settings,
    solution::{result, results},
};

/// Each position's solution or exception, and the first warning about how they were read.
type Results<'py> = (Bound<'py, PyList>, Option<&'static str>);

#[pyfunction]
pub fn solve<'py>(
    puzzle: &str,
    options: &Bound<'py, PyDict>,
    positions: Vec<PyBackedStr>,
    keep_going: bool,
) -> PyResult<Results<'py>> {
    let entries = numbered(positions);
    let settings = Settings::read(puzzle, options)?.detecting(&entries);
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

/// The solution, and any warning about how the moves were read.
#[pyfunction]
pub fn shorten(
    puzzle: &str,
    options: &Bound<'_, PyDict>,
    moves: String,
) -> PyResult<(Py<PyAny>, Option<&'static str>)> {
    let (py, mut settings) = (options.py(), Settings::read(puzzle, options)?);
    settings.reading.detect([moves.as_str()].into_iter());
    let (reading, threads, job) = (settings.reading, settings.threads, job::new(settings)?);
    let caveat = job.caveat(&moves);
    let (found, start) = pool::run(py, threads, move |cancel| job.shorten(&moves, cancel))?;
    Ok((result(py, Ok(found), PyString::new(py, &start).try_into()?, reading)?, caveat))
}

/// The size of the tables that a search with these options opens.
#[pyfunction]
pub fn table_bytes(puzzle: &str, options: &Bound<'_, PyDict>) -> PyResult<u64> {
    job::new(Settings::read(puzzle, options)?)?.table_bytes()
}

fn run(
    py: Python<'_>,
    threads: Option<usize>,
    settings: Settings,
    batch: Batch,
) -> PyResult<Results<'_>> {
    let (reading, to, job) = (settings.reading, settings.to.clone(), job::new(settings)?);
    let (answers, caveat, batch) = pool::run(py, threads, move |cancel| {
        let answers = job.solve(&batch, cancel)?;
        let texts = batch.entries.iter().map(|(_, text)| &**text);
        let caveat = texts.chain(to.as_deref()).find_map(|text| job.caveat(text));
        Ok((answers, caveat, batch))
    })?;
    let starts = batch.entries.into_iter().map(|(_, text)| text);
    Ok((results(py, answers, starts, reading)?, caveat))
}
