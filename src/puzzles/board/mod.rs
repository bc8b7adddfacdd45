//! The 2×4 magic board. It is no solid, so it has a small model of its own.

mod model;
mod paths;
mod solution;
mod table;
pub mod tiles;

pub use model::{Board, Operation};
pub use solution::Solution;
pub use table::{look_up, recipes, replayed, sicily_1515_entries, usual_entries};
