//! The compiled part of the Python package. `twistable/_native.pyi` describes it to Python.
//!
//! It is private to the package: `twistable/*.py` is the interface that users see.

mod board;
mod errors;
mod job;
mod pool;
mod reader;
mod settings;
mod solvers;

use pyo3::prelude::*;

/// A position's text, after the number of the line on which it starts.
type Entry = (u64, String);

/// A solution's text, turns and steps.
type Moves = (String, u32, u32);

#[pymodule]
mod _native {
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use crate::{
        board::{board_player, random_boards, solve_boards},
        job::Job,
        reader::{Reader, detect_notation},
    };
}
