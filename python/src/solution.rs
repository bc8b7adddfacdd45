//! The class `Solution`.
//!
//! A batch makes its Python objects on one core while the others stand idle. As a compiled class a
//! solution is one small object that the garbage collector ignores, and all else waits for its use.

use std::borrow::Cow;

use pyo3::{
    IntoPyObjectExt,
    exceptions::PyValueError,
    prelude::*,
    pybacked::PyBackedStr,
    types::{PyIterator, PyList, PyString, PyTuple},
};
use twistable::{Metric, cube, megaminx::Notation};

use crate::{
    errors::{OptionsError, exception, refusal},
    reading::{PuzzleName, Reading},
};

/// It keeps the player apart from a notebook. The player's link to Twizzle opens a tab.
const SANDBOX: &str = "allow-scripts allow-popups allow-popups-to-escape-sandbox";

/// One solution's text, turns and steps.
pub type Moves = (String, u32, u32);

/// A position's solutions, shortest first.
pub struct Found {
    pub best: Moves,
    pub others: Box<[Moves]>,
    /// How many of them, from the first, are proved optimal.
    pub optimal: usize,
    pub is_cut_short: bool,
    /// What an optimal search has proved.
    pub lower_bound: Option<u32>,
}

/// A list with a `Solution` or an exception for each answer, given the text that each starts from.
pub fn results(
    py: Python<'_>,
    answers: Vec<PyResult<Found>>,
    starts: impl Iterator<Item = PyBackedStr>,
    reading: Reading,
) -> PyResult<Bound<'_, PyList>> {
    let each = answers.into_iter().zip(starts);
    let each = each.map(|(answer, start)| result(py, answer, start, reading));
    PyList::new(py, each.collect::<PyResult<Vec<_>>>()?)
}

/// One answer as a `Solution` or an exception.
pub fn result(
    py: Python<'_>,
    answer: PyResult<Found>,
    start: PyBackedStr,
    reading: Reading,
) -> PyResult<Py<PyAny>> {
    match answer {
        Ok(found) => Solution { found, start, reading }.into_py_any(py),
        Err(refusal) => refusal.into_py_any(py),
    }
}

/// Moves that solve a position. `str()` gives them as the command line prints them.
///
/// Solutions come from `solve` and its like. One puzzle's are equal when they print the same.
/// `len()` and iteration are those of `moves`.
#[pyclass(frozen, module = "twistable")]
pub struct Solution {
    found: Found,
    start: PyBackedStr,
    reading: Reading,
}

/// What a pickle holds: puzzle, start, solutions, notation, colours, how many solutions are optimal,
/// whether the search was cut short, and its lower bound. Stored pickles depend on it, and some lack
/// the last three.
type Pickled<'a> = (
    &'static str,
    Cow<'a, str>,
    Vec<&'a Moves>,
    Option<&'static str>,
    Option<u8>,
    usize,
    bool,
    Option<u32>,
);

#[pymethods]
impl Solution {
    #[staticmethod]
    #[pyo3(signature = (puzzle, start, found, notation, colors, optimal = 0, is_cut_short = false, lower_bound = None))]
    #[allow(clippy::too_many_arguments, reason = "they are a pickle's fields")]
    fn _unpickle(
        puzzle: &str,
        start: PyBackedStr,
        found: Vec<Moves>,
        notation: Option<&str>,
        colors: Option<u8>,
        optimal: usize,
        is_cut_short: bool,
        lower_bound: Option<u32>,
    ) -> PyResult<Self> {
        let mut found = found.into_iter();
        let best = found.next().ok_or_else(|| PyValueError::new_err("no moves are given"))?;
        let notation = notation.map(str::parse).transpose().map_err(exception)?;
        let reading = Reading { notation, colors, ..Reading::plain(PuzzleName::read(puzzle)?) };
        Ok(Self {
            found: Found { best, others: found.collect(), optimal, is_cut_short, lower_bound },
            start,
            reading,
        })
    }

    #[getter]
    fn _puzzle(&self) -> &'static str {
        self.reading.puzzle.name()
    }

    /// The notation in which it prints.
    #[getter]
    fn _notation(&self) -> &'static str {
        self.reading.notation.unwrap_or_default().name()
    }

    /// The length in face turns.
    #[getter]
    fn turns(&self) -> u32 {
        self.found.best.1
    }

    /// The length in single steps: 72° on the megaminx, 90° on the cube.
    #[getter]
    fn steps(&self) -> u32 {
        self.found.best.2
    }

    /// Whether it is proved that no solution is shorter, with the metric and faces chosen.
    #[getter]
    fn optimal(&self) -> bool {
        self.found.optimal > 0
    }

    /// Whether the search ran out of memory before it had spent its effort or its time.
    #[getter]
    fn cut_short(&self) -> bool {
        self.found.is_cut_short
    }

    /// With `optimal=True`, the length that no solution is proved to be shorter than.
    #[getter]
    fn lower_bound(&self) -> Option<u32> {
        self.found.lower_bound
    }

    /// The moves as the axial metrics count them: a cube's opposite faces turn together.
    #[getter]
    fn groups<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        if self.reading.puzzle != PuzzleName::Cube {
            return PyTuple::new(py, self.moves(py)?.iter().map(|each| (each,)));
        }
        let spelled =
            |group: cube::Solution| PyTuple::new(py, group.moves().map(|it| it.to_string()));
        PyTuple::new(py, self.of_cube()?.groups().map(spelled).collect::<PyResult<Vec<_>>>()?)
    }

    /// The length in a metric, by its name. Only the cube has the axial ones.
    fn length(&self, metric: &str) -> PyResult<u32> {
        match metric.parse().map_err(exception)? {
            Metric::Turn => Ok(self.turns()),
            Metric::Step => Ok(self.steps()),
            axial if self.reading.puzzle == PuzzleName::Cube => Ok(self.of_cube()?.length(axial)),
            axial => Err(OptionsError::new_err(format!("only the cube has the metric `{axial}`"))),
        }
    }

    /// The moves one by one, in the order to play them.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let moves: Vec<&str> = match self.reading.puzzle {
            PuzzleName::Board => self.__str__().matches(char::is_alphabetic).collect(),
            _ => self.__str__().split_terminator([' ', '.']).collect(),
        };
        PyTuple::new(py, moves)
    }

    /// The other solutions that `solutions=N` found, shortest first.
    #[getter]
    fn alternatives<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let alone = |(rank, moves): (usize, &Moves)| Self {
            found: Found {
                best: moves.clone(),
                others: Box::default(),
                optimal: usize::from(rank < self.found.optimal),
                is_cut_short: self.found.is_cut_short,
                lower_bound: self.found.lower_bound,
            },
            start: self.start.clone_ref(py),
            reading: self.reading,
        };
        PyTuple::new(py, (1..self.found.others.len() + 1).zip(&self.found.others).map(alone))
    }

    /// A page that plays the solution in 3D. It needs no other file and no network.
    fn html(&self) -> PyResult<String> {
        Ok(self.reading.picture(&self.start, self.__str__())?.html())
    }

    fn _repr_html_(&self, py: Python<'_>) -> PyResult<String> {
        let page = py.import("html")?.call_method1("escape", (self.html()?,))?;
        let (puzzle, style) = (self.reading.puzzle.name(), "width: 100%; height: 640px; border: 0");
        Ok(format!(
            r#"<iframe sandbox="{SANDBOX}" title="{puzzle} solution" style="{style}" srcdoc="{page}"></iframe>"#
        ))
    }

    fn __str__(&self) -> &str {
        &self.found.best.0
    }

    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        Ok(self.moves(py)?.len())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.moves(py)?.try_iter()
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<{} solution {:?}>", self.reading.puzzle.name(), self.text(py))
    }

    #[pyo3(signature = (specification, /))]
    fn __format__<'py>(&self, specification: Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        let py = specification.py();
        if specification.is_empty()? {
            return Ok(self.text(py).into_any());
        }
        self.text(py).call_method1("__format__", (specification,))
    }

    fn __eq__(&self, other: &Self) -> bool {
        (self.reading.puzzle, self.__str__()) == (other.reading.puzzle, other.__str__())
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.text(py).hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Pickled<'_>)> {
        let Reading { puzzle, notation, colors, .. } = self.reading;
        let start = self.reading.in_usual_order(&self.start)?;
        let Found { best, others, optimal, is_cut_short, lower_bound } = &self.found;
        let found = [best].into_iter().chain(others).collect();
        let notation = notation.map(Notation::name);
        let fields =
            (puzzle.name(), start, found, notation, colors, *optimal, *is_cut_short, *lower_bound);
        Ok((py.get_type::<Self>().getattr("_unpickle")?, fields))
    }
}

impl Solution {
    fn of_cube(&self) -> PyResult<cube::Solution> {
        self.__str__().parse().map_err(refusal)
    }

    fn text<'py>(&self, py: Python<'py>) -> Bound<'py, PyString> {
        PyString::new(py, self.__str__())
    }
}
