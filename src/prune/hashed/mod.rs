//! Tables that know a position by a hash: of its colours, or of where some of its pieces lie.
//!
//! Both are filled by a walk backwards from the goal. A [`SolutionTable`] holds every short solution
//! whole. Beyond its reach, a [`PruningTable`] for each further distance says who may be that near.

mod cosets;
mod graded;
mod growth;
mod keys;
mod pruning;
mod sample;
mod sieve;
mod solutions;
mod walk;

pub use cosets::Cosets;
pub use graded::{Grades, word_of};
pub use growth::Growth;
pub use keys::{Colours, Keys, Reading, TokenKeys, Tokens, Tracker};
pub use pruning::{PruningRecipe, PruningTable};
pub use sample::Sample;
pub use sieve::{Marked, Sieve};
pub use solutions::{SolutionRecipe, SolutionTable, StoredSolution};
