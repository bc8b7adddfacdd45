//! Positions as texts, each with its line: from Python's strings, or from a file.

use std::{
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use pyo3::{
    IntoPyObjectExt,
    exceptions::PyTypeError,
    prelude::*,
    pybacked::PyBackedStr,
    types::{PyBytes, PyString},
};
use twistable::{
    Error, Puzzle,
    cube::Cube,
    megaminx::Megaminx,
    notation::{Entries, Lines},
};

use crate::errors::{exception, refusal};

/// A position's text, which stays in its Python string, after the line on which it starts.
pub type Entry = (u64, PyBackedStr);

/// Each position with the line on which it would start in a file of them all.
pub fn numbered(positions: &Bound<'_, PyAny>) -> PyResult<Vec<Entry>> {
    if positions.is_instance_of::<PyString>() || positions.is_instance_of::<PyBytes>() {
        return Err(PyTypeError::new_err("expected several positions: use solve for one"));
    }
    let mut next_line = 1;
    let number = |position: PyResult<Bound<'_, PyAny>>| {
        let position = position?;
        if !position.is_instance_of::<PyString>() {
            let kind = position.get_type().name()?;
            return Err(PyTypeError::new_err(format!("a position must be a string, not {kind}")));
        }
        let (line, text) = (next_line, position.extract::<PyBackedStr>()?);
        next_line += text.lines().count().max(1) as u64;
        Ok((line, text))
    };
    positions.try_iter()?.map(number).collect()
}

/// Iterates over a file's positions, divided as the command line divides them. A line that cannot
/// be read gives its exception in their place.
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
        let entry = self.0.lock().unwrap_or_else(PoisonError::into_inner).next_entry();
        let item = entry.map(|entry| match entry {
            Ok(entry) => (entry.line, entry.text, entry.note).into_py_any(py),
            Err(Error::Input(error)) => refusal(error).into_py_any(py),
            Err(error) => Err(exception(error)),
        });
        item.transpose()
    }
}
