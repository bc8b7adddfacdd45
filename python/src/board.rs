//! The magic board, whose answers are look-ups that need neither options nor threads.

use pyo3::prelude::*;
use twistable::{
    board::{Board, Solver},
    notation::InputError,
    view::Picture,
};

use crate::{
    Entry,
    errors::{Answer, Place, refusal},
};

#[pyfunction]
pub fn solve_boards(py: Python<'_>, start: &str, targets: Vec<Entry>) -> PyResult<Vec<Answer>> {
    let (solver, start) = (Solver::default(), read_start(start)?);
    let answer = |(line, text): Entry| {
        let target = text.parse().map_err(|error| Place { file: None, line }.refuse(error))?;
        let solution = solver.solve(start, target);
        let length = solution.len() as u32;
        Ok(vec![(solution.to_string(), length, length)])
    };
    Ok(py.detach(|| targets.into_iter().map(answer).map(Answer).collect()))
}

#[pyfunction]
pub fn random_boards(py: Python<'_>, count: usize, seed: u64) -> PyResult<Vec<String>> {
    let mut seeds = fastrand::Rng::with_seed(seed);
    let boards = (0..count).map(|_| Board::random(seeds.u64(..)));
    boards.map(|board| py.check_signals().map(|()| board.to_string())).collect()
}

#[pyfunction]
pub fn board_player(start: &str, moves: &str) -> PyResult<String> {
    Ok(Picture::board_solving(read_start(start)?, moves.parse().map_err(refusal)?).html())
}

fn read_start(text: &str) -> PyResult<Board> {
    text.parse().map_err(|error: InputError| refusal(error.in_file("start")))
}
