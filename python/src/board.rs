//! The magic board, whose answers are look-ups that need neither options nor threads.

use std::iter;

use pyo3::{prelude::*, pybacked::PyBackedStr, types::PyList};
use twistable::board::{Board, Solver};

use crate::{
    entries::{Entry, numbered},
    errors::{Place, refusal},
    memory,
    settings::read_seed,
    solution::{Found, results},
};

/// No board needs more operations, which are a letter each.
const LONGEST_SOLUTION: usize = 22;

/// Unless it is to `keep_going`, the first refusal ends it. Messages count the `lines_before`.
#[pyfunction]
pub fn solve_boards<'py>(
    py: Python<'py>,
    start: PyBackedStr,
    targets: &Bound<'py, PyList>,
    keep_going: bool,
    lines_before: u64,
) -> PyResult<Bound<'py, PyList>> {
    let from = start.parse::<Board>().map_err(|error| refusal(error.in_file("start")))?;
    let (targets, solver) = (numbered(targets, LONGEST_SOLUTION)?, Solver::default());
    let answer = |&(line, ref text): &Entry| {
        let place = Place { file: None, line: lines_before + line };
        let target = text.parse().map_err(|error| place.refuse(error))?;
        let solution = solver.solve(from, target);
        let length = solution.len() as u32;
        Ok(Found {
            lower_bound: None,
            best: (solution.to_string(), length, length),
            others: Box::default(),
            optimal: 1,
            is_cut_short: false,
        })
    };
    let kept = |answer: PyResult<Found>| if keep_going { Ok(answer) } else { answer.map(Ok) };
    let answers = py.detach(|| targets.iter().map(answer).map(kept).collect::<PyResult<_>>())?;
    results(py, answers, iter::repeat_with(|| start.clone_ref(py)), None)
}

#[pyfunction]
pub fn random_boards(py: Python<'_>, count: usize, seed: Option<&str>) -> PyResult<Vec<String>> {
    memory::check(count, memory::ITEM_BYTES)?;
    let boards = twistable::seeds(read_seed(seed)?).take(count).map(Board::random);
    boards.map(|board| py.check_signals().map(|()| board.to_string())).collect()
}
