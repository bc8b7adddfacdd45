//! The compiled part of the Python package. `twistable/_native.pyi` describes it to Python.
//!
//! Only `Solution` is public: otherwise `twistable/*.py` is the interface that users see.

mod board;
mod entries;
mod errors;
mod event;
mod find;
mod job;
mod memory;
mod pool;
mod position;
mod puzzle;
mod reader;
mod scramble;
mod search;
mod settings;
mod solution;
mod solvers;
mod stream;

use pyo3::prelude::*;

// Python's allocator aligns an object to 16 bytes, and a packed position needs 64. A class that held one
// without a box would crash on a vector load.
const _: () = {
    type Classes = (
        find::Finding,
        position::Position,
        puzzle::Puzzle,
        reader::Reader,
        solution::Solution,
        stream::Stream,
    );
    assert!(align_of::<Classes>() <= 16);
};

#[pymodule]
mod _native {
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const CAYLEYPY_HEADER: &str = twistable::megaminx::cayleypy::ANSWER_HEADER;

    #[pymodule_export]
    use crate::{
        board::{random_boards, solve_boards},
        event::{event_puzzle, event_scrambles, event_svg},
        find::Finding,
        position::Position,
        puzzle::Puzzle,
        reader::Reader,
        scramble::scramble,
        search::{shorten, solve, solve_part, solves},
        solution::Solution,
        stream::Stream,
    };
}
