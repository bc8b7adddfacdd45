//! What a server or a worker asks, and what it provides.

use crate::{
    Cancel, Options, Result, Seed,
    any::{Puzzle, Solver},
    find::Limits,
};

/// What a request asks for. Its name is the end of its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    /// A position's solution.
    Solve,
    /// Fewer moves with the same effect.
    Shorten,
    /// Moves that make a random position.
    Scramble,
    /// Whether a position is legal, and its picture. It needs no tables.
    Check,
    /// A case's algorithms.
    Find,
}

/// What requests share, and none of them may choose.
pub trait Host {
    /// The tables' place and size, and who hears about them.
    fn options(&self) -> Options;

    /// A solver, which should stay open for later requests.
    fn open(&self, options: Options, puzzle: &Puzzle) -> Result<Solver>;

    /// 256 bits from the system, for a scramble that has no seed.
    fn seed(&self) -> Seed;

    /// Runs a search when its turn comes, and gives it the signal to stop.
    fn search<T>(&self, search: impl FnOnce(Cancel) -> Result<T>) -> Result<T> {
        search(Cancel::default())
    }

    /// What the finder's limits start from, such as a listener.
    fn limits(&self) -> Limits {
        Limits::default()
    }
}
