//! Phase-wise IDA* from many starts at once, over hashed tables.
//!
//! A [`ChainPlan`] is data: for each phase, the faces that go out of play and the sizes of its tables.
//! A [`Chain`] carries the shortest results of each phase into the next.

mod beam;
mod candidates;
mod chain;
mod deepening;
mod drafts;
mod flow;
mod frontier;
mod leg;
mod pace;
mod phase;
mod plan;
mod probe;
mod quota;
mod starts;
#[cfg(test)]
mod tests;
mod twins;
mod views;

pub use chain::Chain;
pub use plan::{ChainPlan, PhasePlan};
