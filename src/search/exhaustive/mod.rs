//! Every sequence of some moves that reaches a goal, cheapest first, by meeting in the middle.
//!
//! The finder uses it for any puzzle, and a solver for a position that is near its goal.
//!
//! A [`Sweep`] finds all the solutions of one cost: it goes forwards until the tables see the goal,
//! and reads the rest of each solution from them. A [`Ladder`] lists ever larger tables, and a
//! [`Space`] climbs it as far as pays. A [`Deepening`] sweeps one cost after another for one case,
//! and a [`SetSearch`] for many at once. Each [`Aim`] is a [`Target`] in the space that it shares with
//! its symmetric images, and a [`StepSearch`] deepens towards several goals in a row.
//!
//! Solutions of one cost come in dictionary order, whatever the tables and the number of threads.

mod aim;
mod approach;
mod cache;
mod deepening;
mod ladder;
mod limits;
mod probe;
mod route;
mod set;
mod shortest;
mod space;
mod step_search;
mod steps;
mod subgroup;
mod sweep;
mod target;
#[cfg(test)]
mod tests;

pub use aim::{Aim, Spaces};
use deepening::Deepening;
pub use ladder::{Ladder, Tables};
pub use limits::{Bounds, Interrupted};
pub use route::Route;
pub use set::SetSearch;
pub use shortest::Shortest;
pub use space::{Space, Tablespace};
pub use step_search::{Beam, Stage, StepSearch};
pub use steps::{Alternative, Lift, Steps};
pub use sweep::Sweep;
pub use target::{Start, Target};

use crate::model::Centres;

/// What a puzzle tells the algorithm finder beyond its model.
pub(crate) trait Findable {
    /// The cases that cubers have names for: the goal of each, its name, and any algorithm for it.
    const NAMED_CASES: &'static [(&'static str, &'static str, &'static str)] = &[];

    /// Its model with slices and wide moves, numbered as its notation's grips are.
    fn centres() -> Option<&'static Centres> {
        None
    }
}
