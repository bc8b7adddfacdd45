//! Searches of a puzzle that is defined at run time. `docs/puzzles.md` tells the whole story.
//!
//! The planner chooses a chain of subgroups from the moves alone, and an [`Engine`] carries many
//! starts through its phases. A [`Finding`] lists every solution instead. Both run on one inner loop,
//! the sweep.

mod deepening;
mod descent;
mod engine;
mod finding;
mod job;
mod leg;
mod phase;
mod plan;
mod planner;
mod stage;
mod sweep;

pub use descent::Request;
pub use engine::{Engine, Found};
pub use finding::{Finding, Ground, Start};
pub use plan::{Outline, Plan};
