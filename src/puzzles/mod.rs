//! Each puzzle's definition, its plans and its ways of being written. None imports another.

pub mod board;
pub mod cube;
pub mod megaminx;
pub mod named;
