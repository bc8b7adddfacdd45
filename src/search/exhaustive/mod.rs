//! Every sequence of some moves that reaches a goal, cheapest first, by meeting in the middle.
//!
//! The finder uses it for any puzzle, and a solver for a position that is near its goal.
//!
//! A [`Sweep`] finds all the solutions of one cost: it goes forwards until the tables see the goal,
//! and reads the rest of each solution from them. A [`Ladder`] lists ever larger tables, and a
//! [`Space`] climbs it as far as pays. A [`Deepening`] sweeps one cost after another for one case,
//! and a [`SetSearch`] for many at once.
//!
//! Solutions of one cost come in dictionary order, whatever the tables and the number of threads.

mod cache;
mod deepening;
mod ladder;
mod limits;
mod probe;
mod set;
mod shortest;
mod space;
mod sweep;
mod target;
#[cfg(test)]
mod tests;

pub use deepening::Deepening;
pub use ladder::{Ladder, Tables};
pub use limits::{Bounds, Interrupted};
pub use set::SetSearch;
pub use shortest::Shortest;
pub use space::{Space, Tablespace};
pub use sweep::Sweep;
pub use target::{Route, Start, Target};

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
