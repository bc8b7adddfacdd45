//! What the optimal search's table knows of a position: its *key*.
//!
//! Half turns keep every edge in its slice and every corner in its *tetrad*, one of the two sets of
//! four corners of which no two share an edge, and they twist no piece there. The positions that are
//! like that form a subgroup of about four million, which all 48 symmetries keep. Give one colour to
//! the stickers that it can exchange, and edges have six colours, as have corners. A key is the
//! colour at every place, so positions with one key are equally far from the subgroup.

use std::{array::from_fn, sync::LazyLock};

use crate::{
    model::{Face, Kind, Shape, State, Sticker, lane},
    puzzles::cube::{Cube, moves::MoveCode},
};

pub const COLOURS: usize = 6;
pub const EDGES: usize = 12;
/// The bits that one edge's colour takes.
pub const EDGE_BITS: usize = 3;
/// The eighth corner's colour follows from the others'.
pub const CORNER_CODES: usize = COLOURS.pow(7);

/// The edges' colours in the low bits, and above them the corners' as a number in base six. So a key
/// is a sum with one term for each place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key(u64);

impl Key {
    pub fn of(position: &State) -> Self {
        Self::both(position)[0]
    }

    /// The keys of a position and of its inverse.
    #[inline]
    pub fn both(position: &State) -> [Self; 2] {
        static TERMS: LazyLock<Vec<(usize, Vec<[u64; 2]>)>> = LazyLock::new(|| {
            let of_place = |place: Sticker| {
                let terms = |shown| [term(place, shown), inverse_term(place, shown)];
                let stickers = Cube::solid().stickers(place.kind);
                (lane(place.kind, place.number), stickers.map(terms).collect())
            };
            Cube::solid().all_places().map(of_place).collect()
        });
        let terms = TERMS.iter().map(|(lane, terms)| terms[usize::from(position[*lane])]);
        terms.fold([0; 2], |sums, terms| [sums[0] + terms[0], sums[1] + terms[1]]).map(Self)
    }

    #[inline(always)]
    pub fn edges(self) -> u64 {
        self.0 % (1 << (EDGES * EDGE_BITS))
    }

    #[inline(always)]
    pub fn corners(self) -> usize {
        (self.0 >> (EDGES * EDGE_BITS)) as usize
    }
}

/// The axis that a sticker faces along, and which of two slices or tetrads its piece belongs to.
pub fn colour(sticker: Sticker) -> u8 {
    let axis = |face: Face| face % 3;
    let faces = Cube::solid().faces_of(sticker);
    let half = match sticker.kind {
        Kind::Edge => axis(faces[1]) == axis(faces[0] + 1),
        Kind::Corner => faces.iter().filter(|&&face| face >= 3).count() % 2 == 1,
    };
    2 * axis(faces[0]) + u8::from(half)
}

/// What a place that shows this sticker adds to a position's key.
fn term(place: Sticker, shown: Sticker) -> u64 {
    let (colour, number) = (u64::from(colour(shown)), usize::from(place.number));
    match place.kind {
        Kind::Edge => colour << (number * EDGE_BITS),
        Kind::Corner => {
            let weight = COLOURS.pow(number as u32) % CORNER_CODES;
            (colour * weight as u64) << (EDGES * EDGE_BITS)
        }
    }
}

/// What it adds to the key of the position's inverse, in which pieces and places change roles.
fn inverse_term(place: Sticker, shown: Sticker) -> u64 {
    let solid = Cube::solid();
    let (_, twist) = solid.piece_and_twist(shown);
    term(solid.place_of(shown), solid.twisted(place, solid.orientations(place.kind) - twist))
}

/// What one move adds to a key: an amount for each of the eight pieces that it carries.
pub struct Change {
    lanes: [u8; 8],
    /// By the sticker in that lane before the move.
    amounts: [[u64; 32]; 8],
}

impl Change {
    /// For each move, the change in a position's key and the change in its inverse's.
    pub fn all() -> &'static [[Self; 2]] {
        static CHANGES: LazyLock<Vec<[Change; 2]>> = LazyLock::new(|| {
            let both = |code| [Change::new(code, term), Change::new(code, inverse_term)];
            (0..MoveCode::COUNT as u8).map(MoveCode).map(both).collect()
        });
        &CHANGES
    }

    fn new(code: MoveCode, term: impl Fn(Sticker, Sticker) -> u64) -> Self {
        let solid = Cube::solid();
        let source = |place| solid.turn(code.turn()).at(solid, place);
        let targets = Vec::from_iter(solid.all_places().filter(|&place| source(place) != place));
        let amounts = |target: Sticker| {
            let (from, (_, twist)) =
                (solid.place_of(source(target)), solid.piece_and_twist(source(target)));
            let mut amounts = [0; 32];
            for (amount, shown) in amounts.iter_mut().zip(solid.stickers(target.kind)) {
                *amount = term(target, solid.twisted(shown, twist)).wrapping_sub(term(from, shown));
            }
            amounts
        };
        let lane_of = |place: Sticker| lane(place.kind, place.number) as u8;
        Self {
            lanes: from_fn(|piece| lane_of(solid.place_of(source(targets[piece])))),
            amounts: from_fn(|piece| amounts(targets[piece])),
        }
    }

    /// The key after the move, given the key and the position before it.
    #[inline(always)]
    pub fn apply(&self, Key(mut key): Key, position: &State) -> Key {
        for (&lane, amounts) in self.lanes.iter().zip(&self.amounts) {
            key = key.wrapping_add(amounts[usize::from(position[usize::from(lane) % 64]) % 32]);
        }
        Key(key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::cube::{cubies::tests::scrambled, moves::MoveMask};

    #[test]
    fn a_change_gives_the_keys_of_the_moved_position() {
        let solid = Cube::solid();
        for position in scrambled(MoveMask::ALL, 50) {
            for code in MoveMask::ALL {
                let moved = solid.play(&position, &[code.turn()]);
                let [own, inverse] = &Change::all()[code.index()];
                assert_eq!(own.apply(Key::of(&position), &position), Key::of(&moved));
                assert_eq!(
                    inverse.apply(Key::both(&position)[1], &position),
                    Key::of(&moved.inverse(solid))
                );
            }
        }
    }

    #[test]
    fn half_turns_stay_in_the_subgroup() {
        let solved = Key::of(&Cube::solid().solved());
        assert!(scrambled(MoveMask::HALF_TURNS, 50).all(|position| Key::of(&position) == solved));
    }
}
