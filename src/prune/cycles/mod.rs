//! Short sequences that cycle three pieces and move nothing else, for [insertions](crate::search::insertion).
//!
//! The [survey] finds the shortest [commutators] that do so in each orbit. Orbits that the moves treat
//! alike, as most of a big cube's centres are, have one [shape] and share those. Any other 3-cycle is one
//! of them between a setup and its undoing, and a [table] for each shape says what the cheapest way costs.

mod commutators;
mod orbit;
mod recipe;
mod shape;
mod survey;
mod table;
#[cfg(test)]
mod tests;

pub use orbit::CycleOrbit;
pub use recipe::CycleRecipe;
pub use shape::Word;
pub use survey::Survey;
pub use table::CycleTable;

/// Raise it when a change gives other cycles.
const VERSION: u64 = 2;

/// Three stickers of different pieces. The first receives the second, the second the third, and the third
/// the first. The pieces' other stickers go along.
pub type Cycle = [u16; 3];
