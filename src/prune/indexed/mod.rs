//! Tables with an entry for every value of some coordinates.

pub mod bfs;
pub mod classes;
pub mod grid;
pub mod lookup;
pub mod packing;
pub mod ranks;
