//! Puzzles from their definitions, with types whose sizes are known only at run time.

mod definition;
mod dialect;
mod finder;
mod goal;
mod labels;
mod plan;
mod position;
mod query;
mod repertoire;
mod rules;
mod solution;
mod solver;

pub use definition::{Definition, Orbit};
pub use finder::Finder;
pub use plan::Plan;
pub use position::Position;
pub use query::Query;
pub use rules::Rules;
pub use solution::Solution;
pub use solver::Solver;
