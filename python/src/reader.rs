//! A file's positions, divided as the command line divides them.

use std::{
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use pyo3::{IntoPyObjectExt, prelude::*};
use twistable::{
    Error, Puzzle,
    batch::Source,
    cube::Cube,
    megaminx::{Megaminx, Notation},
    notation::{Entries, Lines},
};

use crate::errors::{exception, refusal};

/// Iterates over a file's entries. A line that cannot be read gives its exception in their place.
#[pyclass(frozen, module = "twistable._native")]
pub struct Reader(Mutex<Entries<'static>>);

#[pymethods]
impl Reader {
    #[new]
    fn new(puzzle: &str, path: PathBuf) -> PyResult<Self> {
        let lines = Lines::open(Some(&path)).map_err(exception)?;
        let of = if puzzle == Cube::NAME { Entries::of::<Cube> } else { Entries::of::<Megaminx> };
        Ok(Self(Mutex::new(of(lines))))
    }

    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Py<PyAny>>> {
        let entry = self.0.lock().unwrap_or_else(PoisonError::into_inner).pull(true);
        let item = entry.map(|entry| match entry {
            Ok(entry) => (entry.line, entry.text, entry.note).into_py_any(py),
            Err(Error::Input(error)) => refusal(error).into_py_any(py),
            Err(error) => Err(exception(error)),
        });
        item.transpose()
    }
}

/// The megaminx notation that a text's names give away, if any.
#[pyfunction]
pub fn detect_notation(text: &str) -> Option<&'static str> {
    Notation::detect(text).map(Notation::name)
}
