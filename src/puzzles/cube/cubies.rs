//! The cube as two-phase search sees it: pieces numbered and oriented by the U–D axis.

use std::sync::LazyLock;

use super::Cube;
use crate::model::{Conjugation, Kind, Shape, State, Sticker, Symmetry, lane};

/// Which piece is at each place, and how it is turned there.
///
/// Edges 0 to 7 belong to U and D, and 8 to 11 to the slice between them. Each piece and place has
/// a reference sticker: the one on U or D, or else the one on F or B. A piece's orientation is how
/// far clockwise its reference sticker lies from that of its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cubies {
    pub edges: [u8; 12],
    pub flips: [u8; 12],
    pub corners: [u8; 8],
    pub twists: [u8; 8],
}

/// For each kind, the reference stickers in the order of their pieces.
static REFERENCES: LazyLock<[Vec<Sticker>; 2]> = LazyLock::new(|| {
    let solid = Cube::solid();
    let on_axis = |face: u8| face.is_multiple_of(3);
    Kind::BOTH.map(|kind| {
        let faces = |sticker: &Sticker| solid.faces_of(*sticker);
        let outer = solid.stickers(kind).filter(|sticker| on_axis(faces(sticker)[0]));
        let in_slice = |sticker: &Sticker| !faces(sticker).iter().copied().any(on_axis);
        let slice = solid.stickers(kind).filter(in_slice).filter(|s| faces(s)[0] % 3 == 2);
        outer.chain(slice).collect()
    })
});

impl Cubies {
    pub const SOLVED: Self = Self {
        edges: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
        flips: [0; 12],
        corners: [0, 1, 2, 3, 4, 5, 6, 7],
        twists: [0; 8],
    };

    #[inline]
    pub fn new(pieces: &State) -> Self {
        Self::from_labels(&LABELLING.of(pieces))
    }

    /// Reads the result of [`LABELLING`].
    #[inline(always)]
    pub fn from_labels(State(lanes): &State) -> Self {
        let edges: [u8; 12] = std::array::from_fn(|place| lanes[place]);
        let corners: [u8; 8] = std::array::from_fn(|place| lanes[lane(Kind::Corner, 0) + place]);
        Self {
            edges: edges.map(|label| label & 15),
            flips: edges.map(|label| label >> 4),
            corners: corners.map(|label| label & 15),
            twists: corners.map(|label| label >> 4),
        }
    }

    pub fn state(&self) -> State {
        let solid = Cube::solid();
        let mut lanes = [0; 64];
        let kinds = [(&self.edges[..], &self.flips[..]), (&self.corners[..], &self.twists[..])];
        for (references, (pieces, orientations)) in REFERENCES.iter().zip(kinds) {
            for ((&spot, &piece), &orientation) in references.iter().zip(pieces).zip(orientations) {
                let (place, twist) = solid.piece_and_twist(spot);
                let sides = solid.orientations(spot.kind);
                let back = (2 * sides - twist - orientation) % sides;
                lanes[lane(spot.kind, place)] =
                    solid.twisted(references[usize::from(piece)], back).number;
            }
        }
        State(lanes)
    }
}

/// Brings the reference spots into order, and labels each sticker `orientation << 4 | piece`.
pub static LABELLING: LazyLock<Conjugation> = LazyLock::new(|| {
    let references = |sticker: Sticker| &REFERENCES[sticker.kind as usize];
    let label = |sticker: Sticker| {
        let mut labels = (0..Cube::solid().orientations(sticker.kind)).filter_map(|orientation| {
            let reference = Cube::solid().twisted(sticker, orientation);
            let piece = references(sticker).iter().position(|&other| other == reference)?;
            Some((orientation << 4) | piece as u8)
        });
        labels.next().expect("every piece has a reference sticker")
    };
    let solid = Cube::solid();
    let spots = solid.permutation(|spot| {
        let (place, twist) = solid.piece_and_twist(spot);
        solid.twisted(references(spot)[usize::from(place)], twist)
    });
    Conjugation::to_bytes(solid.form(), &spots, solid.relabel(label))
});

/// The 16 symmetries that keep the U–D axis, and so both phases' goals. The identity is first.
pub fn axis_symmetries() -> impl Iterator<Item = Symmetry> {
    Cube::solid().symmetries().iter().copied().filter(|symmetry| symmetry.face(0).is_multiple_of(3))
}

/// The same, ready to apply.
pub static AXIS_CONJUGATIONS: LazyLock<Vec<Conjugation>> =
    LazyLock::new(|| axis_symmetries().map(|by| Cube::solid().conjugation(&by)).collect());

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::puzzles::cube::moves::MoveMask;

    /// Seeded positions that these moves reach.
    pub fn scrambled(moves: MoveMask, count: usize) -> impl Iterator<Item = State> {
        let turns: Vec<_> = moves.map(|code| code.turn()).collect();
        let mut random = fastrand::Rng::with_seed(7);
        (0..count).map(move |_| {
            let scramble: Vec<_> = (0..101).map(|_| turns[random.usize(..turns.len())]).collect();
            Cube::solid().play(&Cube::solid().solved(), &scramble)
        })
    }

    #[test]
    fn cubies_hold_the_whole_position() {
        assert_eq!(Cubies::new(&Cube::solid().solved()), Cubies::SOLVED);
        for position in scrambled(MoveMask::ALL, 200) {
            assert_eq!(Cubies::new(&position).state(), position);
        }
    }
}
