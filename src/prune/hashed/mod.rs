//! Tables that know a position by a hash of its colours.
//!
//! Both are filled by a walk backwards from the goal. A [`SolutionTable`] holds every short solution
//! whole. Beyond its reach, a [`PruningTable`] for each further distance says who may be that near.

mod cosets;
mod fan;
mod graded;
mod play;
mod pruning;
mod sample;
mod solutions;
mod walk;

pub use cosets::Cosets;
pub use graded::{Grades, word_of};
pub use play::InPlay;
pub use pruning::{PruningRecipe, PruningTable};
pub use sample::Sample;
pub use solutions::{SolutionRecipe, SolutionTable, StoredSolution};
