//! Solving by stored sequences, with no search.

pub mod api {}
