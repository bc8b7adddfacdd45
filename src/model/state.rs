//! Where every piece is, in 64 bytes.

use std::ops::{Deref, DerefMut};

use super::{Kind, Orbits, Sticker, lane};
use crate::simd::{Bytes, Lanes, Relabel, Shuffle};

/// For each place, the number of the sticker that shows at its untwisted spot.
///
/// Edges fill the first half and corners the second, so that a state is one AVX-512 register or two
/// of AVX2. Unused lanes hold zero. A state is also the permutation that makes it from the solved
/// one, so states can be multiplied and inverted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(64))]
pub struct State(pub Bytes);

impl Default for State {
    fn default() -> Self {
        Self([0; 64])
    }
}

impl Deref for State {
    type Target = Bytes;

    #[inline(always)]
    fn deref(&self) -> &Bytes {
        &self.0
    }
}

impl DerefMut for State {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Bytes {
        &mut self.0
    }
}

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

    /// The vector operand that takes any state `s` to `s.then(self)`.
    pub fn played_after(&self, orbits: &Orbits) -> Shuffle {
        let mut source: Bytes = std::array::from_fn(|lane| lane as u8);
        let mut twist = [0; 64];
        for spot in orbits.all_places() {
            let from = self.at(orbits, spot);
            let (place, _) = orbits.piece_and_twist(from);
            source[lane(spot.kind, spot.number)] = lane(spot.kind, place) as u8;
            twist[lane(spot.kind, spot.number)] = from.number - place;
        }
        Shuffle::new(source, twist, moduli(orbits))
    }

    /// The vector operand that takes any state `s` to `self.then(s)`.
    pub fn played_before(&self, orbits: &Orbits) -> Relabel {
        orbits.relabel(|sticker| self.at(orbits, sticker).number)
    }
}

fn moduli(orbits: &Orbits) -> Bytes {
    bytemuck::cast(Kind::BOTH.map(|kind| [orbits.sticker_count(kind); 32]))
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
            modulus: moduli(orbits),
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
