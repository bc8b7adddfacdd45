//! A puzzle, and all that can be asked of it without a solver.

use std::path::PathBuf;

use pyo3::{
    prelude::*,
    types::{PyDict, PyType},
};
use twistable::{Options, Result, any, puzzle::Definition};

use crate::{
    errors::exception,
    pool,
    position::Position,
    settings::{Settings, read_seed},
    solvers,
};

/// What makes a puzzle again: its definition's text or a built-in one's name, the moves of its
/// solutions, and whether any orientation is solved. Stored pickles depend on it.
type Recipe = (String, Option<String>, bool);

/// An orbit's name, pieces, orientations, kinds of piece, and pieces with loose twists.
type Orbit = (String, usize, usize, usize, usize);

/// A puzzle before any call's options are applied to it.
#[pyclass(module = "twistable._native", frozen)]
pub struct Puzzle {
    pub any: any::Puzzle,
    #[pyo3(get)]
    recipe: Recipe,
}

#[pymethods]
impl Puzzle {
    #[new]
    pub fn new(
        py: Python<'_>,
        text: &str,
        moves: Option<String>,
        any_orientation: bool,
    ) -> PyResult<Self> {
        let read = || any::Puzzle::named(text).or_else(|_| text.parse());
        py.detach(|| Self::choose(read()?, moves, any_orientation)).map_err(exception)
    }

    #[staticmethod]
    fn open(
        py: Python<'_>,
        source: PathBuf,
        moves: Option<String>,
        any_orientation: bool,
    ) -> PyResult<Self> {
        let open = || Self::choose(any::Puzzle::open(source)?, moves, any_orientation);
        py.detach(open).map_err(exception)
    }

    #[staticmethod]
    fn names() -> Vec<&'static str> {
        Definition::names().collect()
    }

    #[getter]
    fn name(&self) -> &str {
        self.any.name()
    }

    #[getter]
    fn is_built_in(&self) -> bool {
        self.any.is_built_in()
    }

    /// Whether its faces have different names in different notations.
    #[getter]
    pub fn has_notations(&self) -> bool {
        self.any.may_detect() || self.any.notation().is_some()
    }

    /// The notation that a text's names give away, if any.
    fn detect_notation(&self, text: &str) -> Option<&'static str> {
        let mut puzzle = self.any.clone();
        puzzle.detect(text);
        Some(puzzle.notation()?.name())
    }

    /// Says which of a file's moves are left out of the search, if any are.
    fn note(&self) -> Option<String> {
        self.any.note()
    }

    fn orbits(&self) -> PyResult<Vec<Orbit>> {
        let orbits = self.definition()?.orbits().into_iter();
        Ok(orbits
            .map(|it| (it.name, it.pieces, it.orientations, it.kinds, it.loose_twists))
            .collect())
    }

    fn moves(&self) -> PyResult<Vec<(String, u32)>> {
        Ok(self.definition()?.moves())
    }

    fn positions(&self, py: Python<'_>) -> PyResult<Option<String>> {
        let definition = self.definition()?;
        pool::run(py, None, move |_| Ok(definition.positions()))
    }

    fn random(&self, py: Python<'_>, seed: Option<&str>) -> PyResult<Position> {
        let (puzzle, seed) = (self.any.clone(), read_seed(seed)?);
        pool::run(py, None, move |_| Ok(Position(puzzle.random(seed).into())))
    }

    fn depths(&self, options: &Bound<'_, PyDict>) -> PyResult<Vec<u64>> {
        self.with_tables(options, |puzzle, options| puzzle.definition()?.depths(&options))
    }

    /// The plan's description, its subgroups, and the size of its tables.
    fn plan(&self, options: &Bound<'_, PyDict>) -> PyResult<(String, String, u64)> {
        self.with_tables(options, |puzzle, options| {
            let plan = puzzle.plan(options)?;
            Ok((plan.to_string(), plan.subgroups(), plan.table_bytes()))
        })
    }

    /// The size of the tables that a search with these options opens.
    fn table_bytes(&self, options: &Bound<'_, PyDict>) -> PyResult<u64> {
        self.with_tables(options, |puzzle, options| puzzle.table_bytes(&options))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Recipe) {
        (py.get_type::<Self>(), self.recipe.clone())
    }
}

impl Puzzle {
    fn choose(mut any: any::Puzzle, moves: Option<String>, any_orientation: bool) -> Result<Self> {
        if let Some(moves) = &moves {
            any = any.with_moves(moves)?;
        }
        if any_orientation {
            any = any.any_orientation()?;
        }
        let recipe = if any.is_built_in() {
            (any.name().into(), moves, false)
        } else {
            let definition = any.definition()?;
            (definition.text().into(), Some(definition.listed()), definition.has_any_orientation())
        };
        Ok(Self { any, recipe })
    }

    pub fn definition(&self) -> PyResult<Definition> {
        self.any.definition().map_err(exception)
    }

    /// Does some work that may build tables.
    fn with_tables<T: Send + 'static>(
        &self,
        options: &Bound<'_, PyDict>,
        work: fn(&any::Puzzle, Options) -> Result<T>,
    ) -> PyResult<T> {
        let settings = Settings::read(self, options, [])?;
        pool::run(options.py(), settings.threads, move |cancel| {
            solvers::opening(&settings, cancel, |options| work(&settings.puzzle, options))
        })
    }
}
