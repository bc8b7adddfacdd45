//! The cube's move tables, and its pruning tables in two sizes.

mod entries;
mod graph;
mod identity;
mod large;
mod move_tables;
mod originals;
mod pairs;
mod pruning;
mod reduced;
mod reduced_pairs;
mod reduction;
mod small;
mod small_reduction;

pub use large::LargeTables;
pub use move_tables::MoveTables;
pub use originals::Originals;
pub use pruning::{Address, Estimate, Pruning, TwoPhaseTables};
pub use small::SmallTables;
pub use small_reduction::SmallReduction;
