//! A puzzle as data: its pieces, moves and symmetries, and the groups that its moves generate.
//!
//! A [`Definition`] is all that a search knows of a puzzle. A [`Solid`] derives one from which faces
//! meet, and keeps that geometry for notations and pictures. A puzzle that is read from a file may
//! have any size, and has the run-time types of [`defined`].

mod centres;
mod chain;
mod conjugation;
pub mod defined;
mod definition;
mod detour;
mod faces;
mod geometry;
mod goal;
mod group;
mod invariants;
mod inverter;
mod metric;
mod move_set;
mod orbits;
mod pattern;
mod playable;
mod sequence;
mod solid;
mod spelling;
mod state;
mod symmetry;
mod turn;
mod turns;

pub use centres::Centres;
pub use chain::Way;
pub use conjugation::Conjugation;
pub use definition::Definition;
pub use detour::Detour;
pub use faces::{Face, Faces};
pub use goal::Goal;
pub use group::Group;
pub use inverter::Inverter;
pub use metric::Metric;
pub use move_set::{Move, MoveSet};
pub use orbits::{Kind, Orbit, Orbits, Sticker, lane};
pub use pattern::Pattern;
pub use playable::Playable;
pub use sequence::{LongSequence, Sequence};
pub(crate) use solid::Shape;
pub use solid::Solid;
pub use state::State;
pub use symmetry::Symmetry;
pub use turn::Turn;
pub use turns::Merger;

#[cfg(test)]
pub mod pyraminx;
#[cfg(test)]
mod tests;
