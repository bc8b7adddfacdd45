//! Phase-wise IDA* from many starts at once, over hashed tables.
//!
//! It finds short solutions of positions that are too far for an optimal search. The megaminx uses it
//! with a tuned plan, and any other puzzle that has no complete table with the
//! [planner](super::planner)'s.
//!
//! A [`ChainPlan`] is data: for each phase, the subgroup at which it ends and the sizes of its tables.
//! A [`Chain`] carries the shortest results of each phase into the next.

mod beam;
mod budget;
mod candidates;
mod chain;
mod deepening;
mod detour_list;
mod drafts;
mod duplicates;
mod estimator;
mod flow;
mod frontier;
mod goals;
mod lookalikes;
mod lookups;
mod membership;
mod pace;
mod phase;
mod plan;
mod planned;
mod premoves;
mod probe;
mod prober;
mod quota;
mod ranking;
mod round;
mod stage;
mod starts;
#[cfg(test)]
mod tests;
mod tracked;
mod tuning;
mod twins;
mod views;

pub use beam::{Finisher, Roots};
pub use chain::Chain;
pub use plan::ChainPlan;
pub use prober::PhaseForm;
pub use stage::Stage;
pub use tuning::{LongDetours, PhasePlan, Tuning};
