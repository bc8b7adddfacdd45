//! A file's positions, for a cluster's client.

use std::{
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use pyo3::{IntoPyObjectExt, prelude::*, types::PyDict};
use twistable::{
    Error, any,
    megaminx::cayleypy,
    notation::{Entries, InputError, Lines},
};

use crate::{
    errors::{exception, refusal},
    puzzle::Puzzle,
    settings::Settings,
};

/// Iterates over a file's positions, divided as the command line divides them.
#[pyclass(frozen, module = "twistable._native")]
pub struct Reader {
    entries: Mutex<Entries<'static>>,
    path: PathBuf,
    /// Whether the file is the CayleyPy competition's, whose rows have ids.
    is_competition: bool,
    puzzle: any::Puzzle,
    /// Without options the notation is still being looked for, and texts pass unchecked.
    has_options: bool,
}

/// A position's line, its text or else its exception, a note on how it was read, and its id.
type Item = (u64, Py<PyAny>, Option<String>, Option<u64>);

#[pymethods]
impl Reader {
    #[new]
    fn new(
        puzzle: &Puzzle,
        path: PathBuf,
        column: Option<&str>,
        is_competition: bool,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let lines = Lines::open(Some(&path)).map_err(exception)?;
        let entries = match column {
            Some(name) if is_competition => cayleypy::rows(lines).column(name),
            None if is_competition => cayleypy::rows(lines),
            _ => puzzle.any.entries(lines, column),
        };
        let puzzle = match options {
            Some(options) => Settings::reading(puzzle, options, [])?,
            None => puzzle.any.clone(),
        };
        let has_options = options.is_some();
        Ok(Self { entries: Mutex::new(entries), path, is_competition, puzzle, has_options })
    }

    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Item>> {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        while let Some(entry) = entries.next_entry() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(Error::Input(error)) => {
                    let line = error.line().unwrap_or(1);
                    return Ok(Some((line, refusal(error).into_py_any(py)?, None, None)));
                }
                Err(error) => return Err(exception(error)),
            };
            let id = if self.is_competition { cayleypy::row_id(&entry.text) } else { None };
            let text = match self.position(&entry.text) {
                Ok(None) => continue,
                Ok(Some(text)) => text.into_py_any(py)?,
                Err(error) => {
                    refusal(entry.locate(error).in_file(self.path.display())).into_py_any(py)?
                }
            };
            return Ok(Some((entry.line, text, entry.note, id)));
        }
        Ok(None)
    }
}

impl Reader {
    /// The text that a worker is to solve. A competition's header has none. It is refused here
    /// because only its entry knows where a table's cell lies.
    fn position(&self, text: &str) -> Result<Option<String>, InputError> {
        if self.is_competition {
            return Ok(self.puzzle.cayleypy_row(text)?.map(|(_, position)| position.to_string()));
        }
        if self.has_options {
            self.puzzle.position(text)?;
        }
        Ok(Some(text.into()))
    }
}
