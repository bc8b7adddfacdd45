//! The class `Solution`.
//!
//! A batch makes its Python objects on one core while the others stand idle. As a compiled class a
//! solution is one small object that the garbage collector ignores, and all else waits for its use.

use std::{borrow::Cow, sync::Arc};

use pyo3::{
    IntoPyObjectExt,
    exceptions::PyValueError,
    prelude::*,
    pybacked::PyBackedStr,
    types::{PyDict, PyIterator, PyList, PyString, PyTuple},
};
use twistable::{Metric, any, board::Board, megaminx::Notation, view::Picture};

use crate::{
    errors::{OptionsError, exception, refusal},
    puzzle::Puzzle,
    settings::Settings,
};

/// It keeps the player apart from a notebook. The player's link to Twizzle opens a tab.
const SANDBOX: &str = "allow-scripts allow-popups allow-popups-to-escape-sandbox";

const BOARD: &str = "board";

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

impl Found {
    pub fn new(solutions: &[any::Solution]) -> Self {
        let moves = |it: &any::Solution| (it.to_string(), it.turns(), it.steps());
        Self {
            best: moves(&solutions[0]),
            others: solutions[1..].iter().map(moves).collect(),
            optimal: solutions.iter().take_while(|solution| solution.is_optimal()).count(),
            is_cut_short: solutions[0].is_cut_short(),
            lower_bound: solutions[0].proof().map(|proof| proof.lower_bound),
        }
    }
}

/// The puzzle that one call's solutions share. The board's have none.
pub struct Origin {
    puzzle: Py<Puzzle>,
    /// The same with the call's options, which reads its positions and moves.
    reader: any::Puzzle,
    colors: Option<u8>,
    has_face_order: bool,
}

impl Origin {
    pub fn new(puzzle: &Bound<'_, Puzzle>, settings: &Settings) -> Arc<Self> {
        Arc::new(Self {
            puzzle: puzzle.clone().unbind(),
            reader: settings.puzzle.clone(),
            colors: settings.choices.colors,
            has_face_order: settings.choices.face_order.is_some(),
        })
    }

    /// From a pickle's fields, whose `puzzle` is a `Puzzle` or a built-in one's name.
    fn unpickle(
        puzzle: &Bound<'_, PyAny>,
        notation: Option<&str>,
        colors: Option<u8>,
    ) -> PyResult<Option<Arc<Self>>> {
        let py = puzzle.py();
        let puzzle = match puzzle.extract::<&str>() {
            Ok(BOARD) => return Ok(None),
            Ok(name) => Bound::new(py, Puzzle::new(py, name, None, false)?)?,
            Err(_) => puzzle.cast::<Puzzle>()?.clone(),
        };
        let options = PyDict::new(py);
        options.set_item("notation", notation)?;
        options.set_item("colors", colors)?;
        let reader = Settings::reading(puzzle.get(), &options, [])?;
        Ok(Some(Arc::new(Self { puzzle: puzzle.unbind(), reader, colors, has_face_order: false })))
    }
}

/// A list with a `Solution` or an exception for each answer, given the text that each starts from.
pub fn results<'py>(
    py: Python<'py>,
    answers: Vec<PyResult<Found>>,
    starts: impl Iterator<Item = PyBackedStr>,
    origin: Option<&Arc<Origin>>,
) -> PyResult<Bound<'py, PyList>> {
    let each = answers.into_iter().zip(starts);
    let each = each.map(|(answer, start)| result(py, answer, start, origin));
    PyList::new(py, each.collect::<PyResult<Vec<_>>>()?)
}

/// One answer as a `Solution` or an exception.
pub fn result(
    py: Python<'_>,
    answer: PyResult<Found>,
    start: PyBackedStr,
    origin: Option<&Arc<Origin>>,
) -> PyResult<Py<PyAny>> {
    match answer {
        Ok(found) => Solution { found, start, origin: origin.cloned() }.into_py_any(py),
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
    origin: Option<Arc<Origin>>,
}

/// What a pickle holds: puzzle, start, solutions, notation, colours, how many solutions are optimal,
/// whether the search was cut short, and its lower bound. Stored pickles depend on it, and some lack
/// the last three.
type Pickled<'a> = (
    Py<PyAny>,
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
        puzzle: &Bound<'_, PyAny>,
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
        Ok(Self {
            found: Found { best, others: found.collect(), optimal, is_cut_short, lower_bound },
            start,
            origin: Origin::unpickle(puzzle, notation, colors)?,
        })
    }

    #[getter]
    fn _puzzle(&self) -> &str {
        self.reader().map_or(BOARD, any::Puzzle::name)
    }

    /// The notation in which it prints, if its puzzle has several.
    #[getter]
    fn _notation(&self) -> Option<&'static str> {
        let has_notations = self.origin.as_ref()?.puzzle.get().has_notations();
        has_notations.then(|| self.notation().unwrap_or_default().name())
    }

    /// The moves as CayleyPy's answer files have them.
    fn _cayleypy_path(&self) -> PyResult<String> {
        let Some(puzzle) = self.reader() else { return Ok(self.__str__().into()) };
        Ok(puzzle.solution(self.__str__()).map_err(refusal)?.cayleypy_path().to_string())
    }

    /// The moves, as `str()` gives them.
    #[getter]
    fn text<'py>(&self, py: Python<'py>) -> Bound<'py, PyString> {
        PyString::new(py, self.__str__())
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

    /// Whether the search was cancelled, or ran out of time while it listed optimal solutions.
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
        let Some(solution) = self.of_cube()? else {
            return PyTuple::new(py, self.moves(py)?.iter().map(|each| (each,)));
        };
        let groups = solution.groups().into_iter().map(|group| PyTuple::new(py, group));
        PyTuple::new(py, groups.collect::<PyResult<Vec<_>>>()?)
    }

    /// The length in a metric, by its name. Only the cube has the axial ones.
    fn length(&self, metric: &str) -> PyResult<u32> {
        match metric.parse().map_err(exception)? {
            Metric::Turn => Ok(self.turns()),
            Metric::Step => Ok(self.steps()),
            axial => match self.of_cube()? {
                Some(solution) => Ok(solution.length(axial)),
                None => {
                    Err(OptionsError::new_err(format!("only the cube has the metric `{axial}`")))
                }
            },
        }
    }

    /// The moves one by one, in the order to play them.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let moves: Vec<&str> = match self.notation() {
            _ if self.origin.is_none() => self.__str__().matches(char::is_alphabetic).collect(),
            Some(Notation::CayleyPy) => self.__str__().split_terminator('.').collect(),
            _ => self.__str__().split_whitespace().collect(),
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
            origin: self.origin.clone(),
        };
        PyTuple::new(py, (1..self.found.others.len() + 1).zip(&self.found.others).map(alone))
    }

    /// A page that shows the solution, in 3D for the built-in puzzles. It needs no other file and no network.
    fn html(&self) -> PyResult<String> {
        Ok(self.picture().map_err(exception)?.html())
    }

    fn _repr_html_(&self, py: Python<'_>) -> PyResult<String> {
        let escape = py.import("html")?.getattr("escape")?;
        let (page, puzzle) = (escape.call1((self.html()?,))?, escape.call1((self._puzzle(),))?);
        let style = "width: 100%; height: 640px; border: 0";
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
        format!("<{} solution {:?}>", self._puzzle(), self.text(py))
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
        (self._puzzle(), self.__str__()) == (other._puzzle(), other.__str__())
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.text(py).hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Pickled<'_>)> {
        let origin = self.origin.as_deref();
        let puzzle = match origin {
            Some(origin) if !origin.puzzle.get().any.is_built_in() => {
                origin.puzzle.clone_ref(py).into_any()
            }
            _ => self._puzzle().into_py_any(py)?,
        };
        // A pickle holds no order of faces, so it gets the stickers in the usual one.
        let start = match origin.filter(|origin| origin.has_face_order) {
            Some(origin) => {
                origin.reader.position(&self.start).map_err(refusal)?.to_string().into()
            }
            None => Cow::from(&*self.start),
        };
        let Found { best, others, optimal, is_cut_short, lower_bound } = &self.found;
        let found = [best].into_iter().chain(others).collect();
        let (notation, colors) =
            (self.notation().map(Notation::name), origin.and_then(|it| it.colors));
        let fields =
            (puzzle, start, found, notation, colors, *optimal, *is_cut_short, *lower_bound);
        Ok((py.get_type::<Self>().getattr("_unpickle")?, fields))
    }
}

impl Solution {
    fn reader(&self) -> Option<&any::Puzzle> {
        Some(&self.origin.as_ref()?.reader)
    }

    fn notation(&self) -> Option<Notation> {
        self.reader()?.notation()
    }

    /// The library's value, if these are the cube's moves.
    fn of_cube(&self) -> PyResult<Option<any::Solution>> {
        let cube = self.reader().filter(|puzzle| puzzle.is_built_in() && puzzle.name() == "cube");
        cube.map(|cube| cube.solution(self.__str__()).map_err(refusal)).transpose()
    }

    fn picture(&self) -> twistable::Result<Picture> {
        let (start, moves) = (&*self.start, self.__str__());
        let Some(puzzle) = self.reader() else {
            return Ok(Picture::board_solving(start.parse::<Board>()?, moves.parse()?));
        };
        puzzle.picture(&puzzle.position(start)?, Some(&puzzle.solution(moves)?), Some(start))
    }
}
