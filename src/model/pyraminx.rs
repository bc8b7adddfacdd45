//! A puzzle for the engine's own tests, given as data alone: the pyraminx without its tips.

use std::sync::LazyLock;

use super::{Definition, Kind, Orbits, State, Sticker, Symmetry, orbits::Orbit};

/// How many of its 933,120 positions lie at each distance, in turns.
pub const PUBLISHED_DEPTHS: [u64; 12] =
    [1, 8, 48, 288, 1728, 9896, 51808, 220_111, 480_467, 166_276, 2457, 32];

/// An edge joins two of the corners U, L, R and B.
const EDGES: [[u8; 2]; 6] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
/// The other corners, clockwise round each.
const RINGS: [[u8; 3]; 4] = [[1, 3, 2], [0, 2, 3], [0, 3, 1], [0, 1, 2]];

pub static PYRAMINX: LazyLock<Definition> = LazyLock::new(|| {
    let orbits =
        Orbits::new(Orbit { pieces: 6, orientations: 2 }, Orbit { pieces: 4, orientations: 3 });
    let steps = [0, 1, 2, 3].map(|corner| step(&orbits, corner));
    Definition::new("pyraminx", orbits, &["U", "L", "R", "B"], &steps, vec![Symmetry::identity()])
});

/// A step twists its corner in place, and carries the corner's three edges round it.
fn step(orbits: &Orbits, corner: u8) -> State {
    let ring = RINGS[usize::from(corner)];
    let before =
        |end: u8| ring.iter().position(|&other| other == end).map_or(end, |at| ring[(at + 2) % 3]);
    State::from_fn(orbits, |spot| match spot.kind {
        Kind::Corner => orbits.twisted(spot, (spot.number == corner).into()),
        Kind::Edge if EDGES[usize::from(spot.number)].contains(&corner) => {
            // An edge's sticker is named by the order of its two ends.
            let [first, second] = EDGES[usize::from(spot.number)].map(before);
            let sorted = [first.min(second), first.max(second)];
            let number = EDGES.iter().position(|&edge| edge == sorted).unwrap() as u8;
            orbits.twisted(Sticker { number, ..spot }, (first > second).into())
        }
        Kind::Edge => spot,
    })
}
