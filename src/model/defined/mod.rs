//! A puzzle that is defined at run time, with any orbits, identical pieces, and moves of any order.
//!
//! A piece with `n` orientations is `n` stickers, so a move is a plain permutation, and identical
//! pieces and twists that do not matter are both just stickers of one colour.

mod arrangement;
mod ceiling;
mod count;
mod mechanism;
mod moves;
mod pieces;
mod structure;
mod subgroup;
mod symmetry;

pub use arrangement::Arrangement;
pub use count::Count;
pub use mechanism::{Mechanism, MoveMask, NamedMove, Power, Role};
pub use moves::{Moves, Strides};
pub use pieces::{Layout, Orbit, Piece};
pub use structure::Structure;
pub use subgroup::Subgroup;
pub use symmetry::Automorphism;

/// The most stickers that a puzzle may have. A stabiliser chain takes time as their fourth power.
pub const MAX_STICKERS: usize = 1024;
/// The most pieces in one orbit. A stabiliser chain takes memory as their cube.
pub const MAX_PIECES: usize = 256;
/// The most moves that a puzzle may name.
pub const MAX_NAMED_MOVES: usize = MoveMask::BITS as usize;
/// The most that the orders of those moves may add up to, since every amount is tabulated.
pub const MAX_AMOUNTS: usize = 8192;
