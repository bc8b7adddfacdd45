//! What `twistable/_position.py` needs.

use pyo3::{prelude::*, types::PyDict};
use twistable::any;

use crate::{
    errors::{Place, exception, refusal},
    puzzle::Puzzle,
    settings::Settings,
};

#[pyclass(module = "twistable._native", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Position(pub Box<any::Position>);

/// A position, and any warning about how its text was read.
type Read = (Position, Option<&'static str>);

#[pymethods]
impl Position {
    #[staticmethod]
    fn read(puzzle: &Puzzle, options: &Bound<'_, PyDict>, text: &str) -> PyResult<Read> {
        let puzzle = Settings::reading(puzzle, options, [text])?;
        let position = puzzle.position(text).map_err(|error| Place::ONLY.refuse(error))?;
        Ok((Self(position.into()), puzzle.caveat(text)))
    }

    fn after(&self, puzzle: &Puzzle, options: &Bound<'_, PyDict>, moves: &str) -> PyResult<Read> {
        let puzzle = Settings::reading(puzzle, options, [moves])?;
        Ok((Self(puzzle.after(&self.0, moves).map_err(refusal)?.into()), puzzle.caveat(moves)))
    }

    /// Its text for another definition with the same pieces, which may number them differently.
    fn text_for(&self, own: &Puzzle, other: &Puzzle) -> PyResult<String> {
        let position = own.definition()?.position(&self.__str__()).map_err(refusal)?;
        Ok(other.definition()?.adopt(&position).map_err(refusal)?.to_string())
    }

    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    fn inverse(&self) -> PyResult<Self> {
        Ok(Self(self.0.inverse().map_err(refusal)?.into()))
    }

    fn svg(&self, puzzle: &Puzzle) -> PyResult<String> {
        Ok(puzzle.any.picture(&self.0, None, None).map_err(exception)?.svg())
    }

    fn stickers(&self) -> String {
        self.0.stickers()
    }

    fn labels(&self) -> Vec<usize> {
        self.0.labels()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}
