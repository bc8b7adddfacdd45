//! A puzzle as data: its pieces, moves and symmetries, and the groups that its moves generate.
//!
//! A [`Model`] is all that a search knows of a puzzle. A definition file gives one, and so does a
//! [`Solid`], which also keeps its geometry for notations and pictures.
//!
//! A piece with `n` orientations is `n` stickers, so a move is a plain permutation, an [`Arrangement`].
//! Identical pieces and twists that do not matter are both just stickers of one colour. For its inner
//! loops, a search compiles those permutations to a [`Form`].

mod arrangement;
mod automorphism;
mod conjugation;
mod detour;
mod faces;
mod form;
mod goal;
mod group;
mod labels;
mod layout;
mod metric;
mod move_set;
mod packed;
mod playable;
mod puzzle;
mod reduction;
mod sequence;
mod solid;
mod turn;
mod unit;

pub use arrangement::{Arrangement, gcd};
pub use automorphism::Automorphism;
pub use conjugation::Conjugation;
pub use detour::Detour;
pub use faces::{Face, Faces};
pub use form::{Form, LaneMask, Operands, Wide};
pub use goal::Goal;
pub use group::{Group, Structure, Way, follow};
pub use labels::Labels;
pub use layout::{Layout, Orbit, Piece};
pub use metric::Metric;
pub use move_set::{Code, LongDetour, Move, MoveSet, Strides, Stroke, lies_in};
pub use packed::{Packed, State};
pub use playable::Playable;
pub use puzzle::{MAX_AMOUNTS, MAX_NAMED_MOVES, MAX_PIECES, MAX_STICKERS, Model, NamedMove, Role};
pub use reduction::Reduction;
pub use sequence::{LongSequence, Sequence};
pub(crate) use solid::Shape;
pub use solid::{Centres, Kind, Merger, Pattern, Solid, Sticker, Symmetry, lane};
pub use turn::{MoveIndex, Turn};
pub use unit::Unit;

#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
