//! The compiled part of the Python package. `twistable/_native.pyi` describes it to Python.
//!
//! Only `Solution` is public: otherwise `twistable/*.py` is the interface that users see.

mod board;
mod entries;
mod errors;
mod job;
mod pool;
mod reading;
mod search;
mod settings;
mod solution;
mod solvers;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use crate::{
        board::{random_boards, solve_boards},
        entries::Reader,
        reading::detect_notation,
        search::{scramble, solve, solve_part},
        solution::Solution,
    };
}
