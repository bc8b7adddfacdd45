//! What a puzzle looks like, from its solid and the planes that cut it.
//!
//! A [`Polyhedron`] and its [`Cuts`] make a [`Surface`]: every sticker's place in space. A move is then
//! a [`Block`] of layers that turns about an axis. That is enough to write a whole
//! [definition](Surface::model), or to find which of a given model's stickers lies where ([`Facelets`]).
//!
//! A *facelet* is a place for a sticker, numbered as in a sticker string. The unit of length is the
//! distance from a face's centre to its sides. `x` points right, `y` up and `z` at the viewer.

mod block;
mod cuts;
mod definition;
mod facelets;
mod outline;
pub mod palette;
mod polyhedron;
mod surface;
mod vector;

pub use block::Block;
pub use cuts::{Axes, Cuts};
pub use facelets::Facelets;
pub use outline::{Outline, Point, polar};
pub use polyhedron::{CUBE, DODECAHEDRON, OCTAHEDRON, Polyhedron, TETRAHEDRON, Unfolding};
pub use surface::Surface;
pub use vector::Vector;
