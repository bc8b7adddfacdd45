//! A goal of any puzzle.

use std::fmt;

use super::dispatch::{ByPuzzle, each};
use crate::{
    api,
    puzzles::{cube::Cube, megaminx::Megaminx},
};

/// The positions at which a search may end, from [`Puzzle::goal`](super::Puzzle::goal). It prints as
/// it was written.
#[derive(Clone, Debug)]
pub struct Goal(pub(crate) ByPuzzle<api::Goal<Megaminx>, api::Goal<Cube>, api::puzzle::Goal>);

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each!(&self.0, it => it.fmt(f))
    }
}
