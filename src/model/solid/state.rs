//! A solid's positions, read and multiplied by their stickers.
//!
//! A state is also the permutation that makes it from the solved one.

use super::{Kind, Orbits, Sticker, lane};
use crate::{
    model::State,
    simd::{Bytes, Lanes, Relabel, Shuffle},
};

impl State {
    /// The state that shows `sticker(spot)` at each place's untwisted spot.
    pub fn from_fn(orbits: &Orbits, mut sticker: impl FnMut(Sticker) -> Sticker) -> Self {
        let mut state = Self::default();
        for kind in Kind::BOTH {
            for spot in orbits.places(kind) {
                state[lane(kind, spot.number)] = sticker(spot).number;
            }
        }
        state
    }

    /// The sticker that shows at any spot.
    pub fn at(&self, orbits: &Orbits, spot: Sticker) -> Sticker {
        let (place, twist) = orbits.piece_and_twist(spot);
        orbits.twisted(Sticker { number: self[lane(spot.kind, place)], ..spot }, twist)
    }

    /// This state, and then the moves that make `next`.
    pub fn then(&self, orbits: &Orbits, next: &Self) -> Self {
        Self::from_fn(orbits, |spot| self.at(orbits, next.at(orbits, spot)))
    }

    pub fn inverse(&self, orbits: &Orbits) -> Self {
        let mut inverse = Self::default();
        for kind in Kind::BOTH {
            for spot in orbits.places(kind) {
                let shown = Sticker { kind, number: self[lane(kind, spot.number)] };
                let (piece, twist) = orbits.piece_and_twist(shown);
                inverse[lane(kind, piece)] =
                    orbits.twisted(spot, orbits.orientations(kind) - twist).number;
            }
        }
        inverse
    }
}

/// Multiplies two states that are both in registers.
pub struct Product {
    sources: Relabel,
    twists: Relabel,
    /// Changes no sticker, but clears the unused lanes.
    tidy: Relabel,
    modulus: Bytes,
}

impl Product {
    pub fn new(orbits: &Orbits) -> Self {
        let place = |sticker| orbits.piece_and_twist(sticker).0;
        Self {
            sources: orbits.relabel(|sticker| lane(sticker.kind, place(sticker)) as u8),
            twists: orbits.relabel(|sticker| sticker.number - place(sticker)),
            tidy: orbits.relabel(|sticker| sticker.number),
            modulus: bytemuck::cast(Kind::BOTH.map(|kind| [orbits.sticker_count(kind); 32])),
        }
    }

    /// `first.then(next)`.
    #[inline(always)]
    pub fn of<L: Lanes>(&self, lanes: L, first: L::Vector, next: L::Vector) -> L::Vector {
        let source = lanes.store(lanes.relabel(next, &self.sources));
        let twist = lanes.store(lanes.relabel(next, &self.twists));
        let shuffle = Shuffle::new(source, twist, self.modulus);
        lanes.relabel(lanes.shuffle(first, &shuffle), &self.tidy)
    }
}
