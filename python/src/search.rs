//! Solving and shortening: from Python's values to a job, and back.

use pyo3::{
    prelude::*,
    types::{PyDict, PyList, PyString},
};

use crate::{
    entries::{Entry, numbered},
    errors::{Place, refusal},
    job::{Batch, Job},
    pool,
    puzzle::Puzzle,
    settings::Settings,
    solution::{Found, Origin, result, results},
    solvers,
};

/// About what a megaminx's solution takes as text.
const SOLUTION_BYTES: usize = 400;

/// Each position's solution or exception, and the first warning about how they were read.
type Results<'py> = (Bound<'py, PyList>, Option<&'static str>);

#[pyfunction]
pub fn solve<'py>(
    puzzle: &Bound<'py, Puzzle>,
    options: &Bound<'py, PyDict>,
    positions: &Bound<'py, PyList>,
    keep_going: bool,
) -> PyResult<Results<'py>> {
    let entries = numbered(positions, SOLUTION_BYTES)?;
    let settings = Settings::read(puzzle.get(), options, entries.iter().map(|(_, text)| &**text))?;
    run(puzzle, settings.threads, settings, Batch { entries, file: None, keep_going })
}

/// The same for part of a file, on one thread. A table build may still use all.
#[pyfunction]
pub fn solve_part<'py>(
    puzzle: &Bound<'py, Puzzle>,
    options: &Bound<'py, PyDict>,
    entries: Vec<Entry>,
    file: String,
) -> PyResult<Results<'py>> {
    let batch = Batch { entries, file: Some(file), keep_going: true };
    run(puzzle, Some(1), Settings::read(puzzle.get(), options, [])?, batch)
}

/// Shortens the options' given moves. Returns the solution, and any warning about how they were read.
#[pyfunction]
pub fn shorten(
    puzzle: &Bound<'_, Puzzle>,
    options: &Bound<'_, PyDict>,
) -> PyResult<(Py<PyAny>, Option<&'static str>)> {
    let (py, mut settings) = (puzzle.py(), Settings::read(puzzle.get(), options, [])?);
    let (origin, original) = (Origin::new(puzzle, &settings), settings.puzzle.clone());
    settings.puzzle = settings.puzzle.distinguished();
    let (reader, text) = (settings.reader_of_given()?, settings.choices.given.take());
    let text = text.unwrap_or_default();
    let moves = reader.moves_as_held(&text).map_err(|error| Place::ONLY.refuse(error))?;
    let shorter = pool::run(py, settings.threads, move |cancel| {
        let Job { settings, query } = Job::new(settings)?;
        let query = query.cancel(cancel.clone());
        solvers::get(&settings, cancel)?.shorten(&moves, &query).map_err(|it| Place::ONLY.fail(it))
    })?;
    let start =
        original.after(&original.solved(), &shorter.inverse().to_string()).map_err(refusal)?;
    let start = PyString::new(py, &start.to_string()).try_into()?;
    Ok((result(py, Ok(Found::new(&[shorter])), start, Some(&origin))?, reader.caveat(&text)))
}

/// Whether these moves answer a position, for a search with these options.
#[pyfunction]
pub fn solves(
    puzzle: &Puzzle,
    options: &Bound<'_, PyDict>,
    text: &str,
    moves: &str,
    is_cayleypy_path: bool,
) -> PyResult<bool> {
    let Job { settings: Settings { puzzle, .. }, query } =
        Job::new(Settings::read(puzzle, options, [])?)?;
    let moves =
        if is_cayleypy_path { puzzle.cayleypy_solution(moves) } else { puzzle.solution(moves) };
    Ok(match (puzzle.position(text), moves) {
        (Ok(position), Ok(moves)) => query.is_goal(&position.after(&moves)),
        _ => false,
    })
}

fn run<'py>(
    puzzle: &Bound<'py, Puzzle>,
    threads: Option<usize>,
    settings: Settings,
    batch: Batch,
) -> PyResult<Results<'py>> {
    let origin = Origin::new(puzzle, &settings);
    let (answers, caveat, batch) = pool::run(puzzle.py(), threads, move |cancel| {
        let job = Job::new(settings)?;
        let answers = job.solve(&batch, cancel)?;
        let texts = batch.entries.iter().map(|(_, text)| &**text);
        let to = job.settings.choices.to.as_deref();
        let caveat = texts.chain(to).find_map(|text| job.caveat(text));
        Ok((answers, caveat, batch))
    })?;
    let starts = batch.entries.into_iter().map(|(_, text)| text);
    Ok((results(puzzle.py(), answers, starts, Some(&origin))?, caveat))
}
