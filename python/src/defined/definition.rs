//! A definition, and all that can be asked of it without a solver.

use std::path::PathBuf;

use pyo3::{prelude::*, types::PyDict};
use twistable::{
    Options, Result,
    puzzle::{Definition, Plan},
};

use super::find;
use crate::{
    errors::{exception, refusal},
    find::{Choices, Finding},
    pool,
    settings::Settings,
    solvers,
};

#[pyclass(module = "twistable._native", frozen)]
pub struct Defined(pub(super) Definition);

#[pymethods]
impl Defined {
    #[staticmethod]
    fn names() -> Vec<&'static str> {
        Definition::names().collect()
    }

    #[staticmethod]
    fn open(py: Python<'_>, source: PathBuf) -> PyResult<Self> {
        py.detach(|| Definition::open(source)).map(Self).map_err(exception)
    }

    #[staticmethod]
    fn parse(py: Python<'_>, text: &str) -> PyResult<Self> {
        py.detach(|| text.parse()).map(Self).map_err(exception)
    }

    fn with_moves(&self, moves: &str) -> PyResult<Self> {
        self.0.with_moves(moves).map(Self).map_err(exception)
    }

    fn any_orientation(&self) -> PyResult<Self> {
        self.0.any_orientation().map(Self).map_err(exception)
    }

    fn distinguished(&self) -> Self {
        Self(self.0.distinguished())
    }

    fn name(&self) -> &str {
        self.0.name()
    }

    fn text(&self) -> &str {
        self.0.text()
    }

    fn listed(&self) -> String {
        self.0.listed()
    }

    fn has_any_orientation(&self) -> bool {
        self.0.has_any_orientation()
    }

    fn orbits(&self) -> Vec<(String, usize, usize, usize, usize)> {
        let orbits = self.0.orbits().into_iter();
        orbits.map(|it| (it.name, it.pieces, it.orientations, it.kinds, it.loose_twists)).collect()
    }

    fn moves(&self) -> Vec<(String, u32)> {
        self.0.moves()
    }

    fn positions(&self, py: Python<'_>) -> Option<String> {
        py.detach(|| self.0.positions())
    }

    fn random(&self, py: Python<'_>, seed: u64) -> String {
        py.detach(|| self.0.random(seed).to_string())
    }

    /// A position after some moves, and whether that is solved.
    fn after(&self, position: &str, moves: &str) -> PyResult<(String, bool)> {
        let position = self.0.position(position).map_err(refusal)?;
        let after = position.after(&self.0.solution(moves).map_err(refusal)?);
        Ok((after.to_string(), after.is_solved()))
    }

    fn depths(&self, options: &Bound<'_, PyDict>) -> PyResult<Vec<u64>> {
        self.with_tables(options, |options, definition| definition.depths(&options))
    }

    /// The plan's description, its subgroups, and the size of its tables.
    fn plan(
        &self,
        options: &Bound<'_, PyDict>,
        subgroups: Option<String>,
    ) -> PyResult<(String, String, u64)> {
        self.with_tables(options, move |options, definition| {
            let plan = plan(options, definition, subgroups)?;
            Ok((plan.to_string(), plan.subgroups(), plan.table_bytes()))
        })
    }

    fn find(
        &self,
        options: &Bound<'_, PyDict>,
        choices: Choices,
        text: &str,
        is_set: bool,
    ) -> PyResult<Finding> {
        let settings = Settings::of_defined(options)?;
        options.py().detach(|| {
            Finding::start(settings, |settings| {
                find::search(&self.0, settings, &choices, text, is_set)
            })
        })
    }
}

impl Defined {
    /// Does some work that may build tables.
    pub(super) fn with_tables<T: Send + 'static>(
        &self,
        options: &Bound<'_, PyDict>,
        work: impl FnOnce(Options, &Definition) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let (settings, definition) = (Settings::of_defined(options)?, self.0.clone());
        pool::run(options.py(), settings.threads, move |cancel| {
            solvers::opening(&settings, cancel, |options| work(options, &definition))
        })
    }
}

pub fn plan(options: Options, definition: &Definition, subgroups: Option<String>) -> Result<Plan> {
    match subgroups {
        Some(subgroups) => Plan::with_subgroups(options, definition, &subgroups),
        None => Plan::new(options, definition),
    }
}
