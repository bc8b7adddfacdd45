//! A search's nodes.

use crate::puzzles::cube::trail::Trail;

/// A position on the way through a phase.
#[derive(Clone, Copy)]
pub struct CubeNode<C> {
    pub trail: Trail,
    pub coordinates: C,
    /// The cost that the phase has still to spend, exactly.
    pub left: u8,
    pub view: u8,
    /// In phase two, which end of phase one it continues.
    pub start: u32,
}
