//! Tables that know a position by a hash: of its colours, or of where a few of its pieces lie.
//!
//! Both are filled by a walk backwards from the goal. A [`SolutionTable`] holds every short solution
//! whole. Beyond its reach, a [`PruningTable`] for each further distance says who may be that near.

mod clue;
mod cosets;
mod fan;
mod graded;
mod identity;
mod play;
mod pruning;
mod sample;
mod sieve;
mod solutions;
mod tracker;
mod walk;

pub use clue::{Clue, Family};
pub use cosets::Cosets;
pub use graded::{Grades, word_of};
pub use play::InPlay;
pub use pruning::{PruningRecipe, PruningTable};
pub use sample::Sample;
pub use sieve::{Marked, Sieve};
pub use solutions::{SolutionRecipe, SolutionTable, StoredSolution};
pub use tracker::{Reading, Tracker};
