//! The numbers that describe a cube to the two phases. Each is 0 on the solved cube.
//!
//! Phase one orients every piece and brings the slice's edges into the slice. The positions where
//! that holds are the group that U, D, R2, L2, F2 and B2 generate, and phase two uses those moves
//! to put the pieces in order.

use super::{Cube, cubies::Cubies};
use crate::{
    model::{Kind, Shape, State},
    prune::indexed::ranks::{
        rank_highest_four, rank_order, rank_orientations, unrank_highest_four, unrank_order,
        unrank_orientations,
    },
};

/// One aspect of a position as a number, such that a move's effect depends on that number alone.
pub trait Coordinate {
    /// How many values it has.
    const SIZE: usize;

    fn read(cubies: &Cubies) -> u16;

    /// Changes a solved cube so that it has this value.
    fn write(value: u16, cubies: &mut Cubies);

    /// A cube that has this value.
    fn example(value: u16) -> Cubies {
        let mut cubies = Cubies::SOLVED;
        Self::write(value, &mut cubies);
        cubies
    }

    /// Its value in a state.
    fn of(state: &State) -> u16 {
        Self::read(&Cubies::new(state))
    }
}

/// The corners' orientations.
pub struct Twist;
/// The edges' orientations.
pub struct Flip;
/// Which four places hold the slice's edges.
pub struct Slice;
/// The order of the corners.
pub struct CornerOrder;
/// The order of the eight edges of U and D, once phase one is done.
pub struct EdgeOrder;
/// The order of the slice's four edges, once phase one is done.
pub struct SliceOrder;
/// A part of the corners' order: which four places hold D's corners, and whether the order is odd.
pub struct Layers;

impl Coordinate for Twist {
    const SIZE: usize = 2187;

    fn read(cubies: &Cubies) -> u16 {
        rank_orientations(&cubies.twists, 3)
    }

    fn write(value: u16, cubies: &mut Cubies) {
        unrank_orientations(value, &mut cubies.twists, 3);
    }
}

impl Coordinate for Flip {
    const SIZE: usize = 2048;

    fn read(cubies: &Cubies) -> u16 {
        rank_orientations(&cubies.flips, 2)
    }

    fn write(value: u16, cubies: &mut Cubies) {
        unrank_orientations(value, &mut cubies.flips, 2);
    }
}

impl Coordinate for Slice {
    const SIZE: usize = 495;

    fn read(cubies: &Cubies) -> u16 {
        rank_highest_four(&cubies.edges)
    }

    fn write(value: u16, cubies: &mut Cubies) {
        unrank_highest_four(value, &mut cubies.edges);
    }
}

impl Coordinate for CornerOrder {
    const SIZE: usize = 40320;

    #[inline]
    fn read(cubies: &Cubies) -> u16 {
        rank_order(&cubies.corners)
    }

    fn write(value: u16, cubies: &mut Cubies) {
        unrank_order(value, &mut cubies.corners);
    }
}

impl Coordinate for EdgeOrder {
    const SIZE: usize = 40320;

    #[inline]
    fn read(cubies: &Cubies) -> u16 {
        rank_order(&cubies.edges[..8])
    }

    fn write(value: u16, cubies: &mut Cubies) {
        unrank_order(value, &mut cubies.edges[..8]);
    }
}

impl Coordinate for SliceOrder {
    const SIZE: usize = 24;

    #[inline]
    fn read(cubies: &Cubies) -> u16 {
        rank_order(&cubies.edges[8..])
    }

    fn write(value: u16, cubies: &mut Cubies) {
        unrank_order(value, &mut cubies.edges[8..]);
    }
}

impl Coordinate for Layers {
    const SIZE: usize = 140;

    fn read(cubies: &Cubies) -> u16 {
        let is_odd = cubies.state().is_odd(Cube::solid(), Kind::Corner);
        2 * rank_highest_four(&cubies.corners) + u16::from(is_odd)
    }

    fn write(value: u16, cubies: &mut Cubies) {
        unrank_highest_four(value / 2, &mut cubies.corners);
        if Self::read(cubies) != value {
            // Two corners of one layer change places.
            cubies.corners = cubies.corners.map(|corner| corner ^ u8::from(corner < 2));
        }
    }
}

/// What phase one must bring to zero: 2,217,093,120 cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub twist: u16,
    pub flip: u16,
    pub slice: u16,
}

impl Orientation {
    pub fn new(cubies: &Cubies) -> Self {
        Self { twist: Twist::read(cubies), flip: Flip::read(cubies), slice: Slice::read(cubies) }
    }
}

/// What phase two must bring to zero: 19,508,428,800 cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub corners: u16,
    pub edges: u16,
    pub slice: u16,
}

impl Order {
    #[inline]
    pub fn new(cubies: &Cubies) -> Self {
        Self {
            corners: CornerOrder::read(cubies),
            edges: EdgeOrder::read(cubies),
            slice: SliceOrder::read(cubies),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers_its_cases<C: Coordinate>() {
        assert_eq!(C::example(0), Cubies::SOLVED);
        assert!((0..C::SIZE as u16).all(|value| C::read(&C::example(value)) == value));
    }

    #[test]
    fn every_value_is_read_as_it_was_written() {
        numbers_its_cases::<Twist>();
        numbers_its_cases::<Flip>();
        numbers_its_cases::<Slice>();
        numbers_its_cases::<CornerOrder>();
        numbers_its_cases::<EdgeOrder>();
        numbers_its_cases::<SliceOrder>();
        numbers_its_cases::<Layers>();
    }
}
