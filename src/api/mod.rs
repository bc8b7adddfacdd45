//! The public types. They stand above the internals, which know nothing of them.

pub mod any;
pub mod batch;
pub mod board;
mod built_in;
mod cube;
mod dialect;
mod error;
pub mod event;
mod family;
pub mod find;
mod goal;
mod guard;
mod hints;
mod input;
mod megaminx;
mod options;
mod playing;
mod position;
pub mod puzzle;
mod query;
mod solution;
mod solver;
pub(crate) mod source;
mod store;

pub use built_in::Puzzle;
pub use dialect::Dialect;
pub use error::{Error, Result};
pub use family::Family;
pub use goal::Goal;
pub use input::Entries;
pub use options::Options;
pub use position::Position;
pub use query::Query;
pub use solution::{Move, Solution};
pub use solver::Solver;
pub use store::Store;
