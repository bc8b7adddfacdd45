//! A puzzle as data: its pieces, moves and symmetries, and the groups that its moves generate.
//!
//! A [`Definition`] is all that a search knows of a puzzle. A [`Solid`] derives one from which faces
//! meet, and keeps that geometry for notations and pictures.

mod arrangement;
mod automorphism;
mod centres;
mod conjugation;
mod definition;
mod detour;
mod face_group;
mod faces;
mod geometry;
mod goal;
mod group;
mod invariants;
mod inverter;
mod layout;
mod metric;
mod move_set;
mod moves;
mod orbits;
mod pattern;
mod playable;
mod puzzle;
mod sequence;
mod solid;
mod spelling;
mod state;
mod symmetry;
mod turn;
mod turns;

pub use arrangement::{Arrangement, gcd};
pub use automorphism::Automorphism;
pub use centres::Centres;
pub use conjugation::Conjugation;
pub use definition::Definition;
pub use detour::Detour;
pub use face_group::Group;
pub use faces::{Face, Faces};
pub use goal::Goal;
pub use group::{Structure, Subgroup, Way};
pub use inverter::Inverter;
pub use layout::{Layout, Orbit, Piece};
pub use metric::Metric;
pub use move_set::{Move, MoveSet};
pub use moves::{Moves, Strides};
pub use orbits::{Kind, Orbits, Sticker, lane};
pub use pattern::Pattern;
pub use playable::Playable;
pub use puzzle::{
    MAX_AMOUNTS, MAX_NAMED_MOVES, MAX_PIECES, MAX_STICKERS, Model, MoveMask, NamedMove, Role,
};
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
pub mod samples;
#[cfg(test)]
mod tests;
