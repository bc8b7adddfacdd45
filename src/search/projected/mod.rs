//! Phases that see a position through [small tables](crate::prune::projected), each of some pieces.
//!
//! The [phased](super::phased) search needs a subgroup of moves at the end of each phase, and hashes all
//! that the phase solves. That suits a puzzle with many faces, whose phases are small. A big cube has a
//! few very large phases instead, and their goals are patterns: some centres placed, or any four edges
//! joined. The [general engine](super::general) uses this search when it has a [`WrittenPlan`] for such
//! phases, from a named puzzle, from the user or from the [planner](super::planner).
//!
//! Each phase runs IDA* from all the results of the one before, under one rising bound on the total
//! length. The last ends at the solved puzzle, or [hands over](Ending) to the solver of a smaller one.

mod chain;
mod deepening;
mod descent;
mod ending;
mod holds;
mod nodes;
mod phase;
mod plan;
mod starts;
mod written;

pub use chain::Chain;
pub use ending::{Embedding, Ending};
pub use holds::Holds;
pub use plan::ChainPlan;
pub use written::{Choice, WrittenEnding, WrittenPhase, WrittenPlan, WrittenTable};
