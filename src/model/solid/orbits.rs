//! The pieces of a puzzle, and how their stickers are numbered.

use crate::{model::Arrangement, simd::Relabel};

/// The two orbits of pieces that move. Centres only spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    Edge,
    Corner,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Edge, Self::Corner];
}

/// Pieces that can take each other's places.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    pub pieces: u8,
    /// How many ways a piece can lie in a place, which is how many stickers it has.
    pub orientations: u8,
}

/// A sticker, and equally the *spot* where it sits on the solved puzzle.
///
/// Its number is `twist * pieces + piece`. So "the next sticker clockwise" is an addition modulo the
/// orbit's count of stickers, which a vector register does for all pieces at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Sticker {
    pub kind: Kind,
    pub number: u8,
}

/// The byte of a state that holds a place. Each orbit has one half of the 64.
pub const fn lane(kind: Kind, place: u8) -> usize {
    kind as usize * 32 + place as usize
}

/// A puzzle's edges and corners.
#[derive(Clone, Copy, Debug)]
pub struct Orbits([Orbit; 2]);

impl Orbits {
    /// Either orbit may be empty. Each must fit half a register: at most 32 pieces, 3 orientations
    /// and 64 stickers.
    pub fn new(edges: Orbit, corners: Orbit) -> Self {
        for Orbit { pieces, orientations } in [edges, corners] {
            assert!(pieces <= 32 && (1..=3).contains(&orientations) && pieces * orientations <= 64);
        }
        Self([edges, corners])
    }

    pub fn piece_count(&self, kind: Kind) -> u8 {
        self.0[kind as usize].pieces
    }

    pub fn orientations(&self, kind: Kind) -> u8 {
        self.0[kind as usize].orientations
    }

    pub fn sticker_count(&self, kind: Kind) -> u8 {
        self.piece_count(kind) * self.orientations(kind)
    }

    /// Every sticker of one kind, by number.
    pub fn stickers(&self, kind: Kind) -> impl Iterator<Item = Sticker> + Clone + use<> {
        (0..self.sticker_count(kind)).map(move |number| Sticker { kind, number })
    }

    /// The untwisted sticker of each piece of one kind, which stands for that piece and its place.
    pub fn places(&self, kind: Kind) -> impl Iterator<Item = Sticker> + Clone + use<> {
        (0..self.piece_count(kind)).map(move |number| Sticker { kind, number })
    }

    /// The edges' places, and then the corners'.
    pub fn all_places(&self) -> impl Iterator<Item = Sticker> + Clone + use<> {
        self.places(Kind::Edge).chain(self.places(Kind::Corner))
    }

    /// The sticker's piece, and how many sides clockwise it lies from the untwisted one.
    pub fn piece_and_twist(&self, sticker: Sticker) -> (u8, u8) {
        let count = self.piece_count(sticker.kind);
        // Two comparisons are much quicker than a division.
        let twist = u8::from(sticker.number >= count) + u8::from(sticker.number >= 2 * count);
        (sticker.number - twist * count, twist)
    }

    /// The untwisted sticker of the same piece.
    pub fn place_of(&self, sticker: Sticker) -> Sticker {
        Sticker { number: self.piece_and_twist(sticker).0, ..sticker }
    }

    /// The sticker `twist` sides further clockwise on the same piece, up to a whole turn.
    pub fn twisted(&self, sticker: Sticker, twist: u8) -> Sticker {
        debug_assert!(twist <= self.orientations(sticker.kind));
        let number = sticker.number + twist * self.piece_count(sticker.kind);
        let wrapped = number.checked_sub(self.sticker_count(sticker.kind));
        Sticker { number: wrapped.unwrap_or(number), ..sticker }
    }

    /// The sticker's number in the [model](crate::model::Model).
    pub fn spot(&self, sticker: Sticker) -> u16 {
        let (piece, twist) = self.piece_and_twist(sticker);
        let edges = if sticker.kind == Kind::Edge { 0 } else { self.sticker_count(Kind::Edge) };
        (edges + piece * self.orientations(sticker.kind) + twist).into()
    }

    /// The arrangement that shows `sticker(spot)` at every spot.
    pub fn permutation(&self, sticker: impl Fn(Sticker) -> Sticker) -> Arrangement {
        let mut shown = Vec::with_capacity(128);
        for place in self.all_places() {
            for twist in 0..self.orientations(place.kind) {
                shown.push(self.spot(sticker(self.twisted(place, twist))));
            }
        }
        shown.into_iter().collect()
    }

    /// The colouring in which stickers of one kind are alike if they have the same `colour`.
    pub fn colouring(&self, colour: impl Fn(Sticker) -> u8) -> Arrangement {
        let first_alike = |sticker: Sticker| {
            self.stickers(sticker.kind).find(|&other| colour(other) == colour(sticker))
        };
        self.permutation(|sticker| first_alike(sticker).unwrap_or(sticker))
    }

    /// The vector operand that replaces each sticker by its label, wherever it lies.
    pub fn relabel(&self, mut label: impl FnMut(Sticker) -> u8) -> Relabel {
        let (mut labels, mut used_lanes) = ([[0; 64]; 2], 0);
        for kind in Kind::BOTH {
            for sticker in self.stickers(kind) {
                labels[kind as usize][usize::from(sticker.number)] = label(sticker);
            }
            used_lanes |= ((1 << self.piece_count(kind)) - 1) << lane(kind, 0);
        }
        Relabel::new(labels, used_lanes)
    }
}
