//! Searches that know a puzzle only by its model. `docs/search.md` tells the whole story.
//!
//! A puzzle offers [`Plan`]s. The best that fits names its tables, and with those open it becomes an
//! [`Engine`]. Every engine is built from the parts in [`driver`].

pub mod driver;
mod effort;
mod engine;
pub mod exhaustive;
pub mod general;
mod greedy;
pub mod guided;
pub mod insertion;
pub mod phased;
mod plan;
pub mod planner;
pub mod projected;
mod shorten;

pub use effort::Effort;
pub use engine::{Answer, Engine, Failure, Proof, Task, Unsolved};
pub use plan::{Plan, SearchOptions, Unsuitable};
pub(crate) use plan::{Solvable, best_plan};
pub use shorten::{cancelled, shorten_windows};
