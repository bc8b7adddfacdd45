//! Puzzles from their definitions. A position crosses to Python as text: a KPattern's JSON.

mod definition;
mod find;
mod solver;

pub use definition::Defined;
pub use solver::DefinedSolver;
