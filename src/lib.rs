//! Short solutions at look-up speed for the megaminx, the Rubik's cube and the magic board.

pub mod batch;
pub mod board;
pub mod cube;
pub mod megaminx;
pub mod notation;
pub mod table;
pub mod view;

mod engine;
mod error;
mod options;
mod puzzle;
mod search;
mod simd;
mod solver;

pub use error::{Error, Result, Unsolved};
pub use options::{Cancel, Effort, Metric, Options, Query};
pub use puzzle::{Move, Position, Puzzle, Solution};
pub use solver::*;
