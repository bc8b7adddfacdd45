//! Finds *keepers*: sequences that leave the pieces of earlier stages where they were.
//!
//! If two short sequences carry those pieces to the same spots, then the first followed by the
//! undoing of the second is a keeper. So listing all such *halves* up to one length, and sorting them
//! by where they leave those pieces, finds the keepers up to twice that length.

use xxhash_rust::xxh3::xxh3_64;

use super::{
    MOVES, SOLID,
    stage::{self, Stage},
};
use crate::model::{Faces, Kind, Metric, Sequence, Sticker, Turn};

/// The most turns that a half can hold.
const LONGEST: usize = 10;

/// A sticker of either kind as one number, to index [`Carriage`].
pub type Spot = u8;

pub fn spot(sticker: Sticker) -> Spot {
    sticker.kind as u8 * 64 + sticker.number
}

/// Where some turns carry each spot.
pub type Carriage = [Spot; 128];

/// By code.
pub fn turn_carriages() -> Vec<Carriage> {
    let solid = &*SOLID;
    let carriage = |turn: Turn| {
        let mut carriage = [0; 128];
        for sticker in Kind::BOTH.into_iter().flat_map(|kind| solid.stickers(kind)) {
            carriage[usize::from(spot(solid.turn(turn).at(solid, sticker)))] = spot(sticker);
        }
        carriage
    };
    MOVES.moves().iter().map(|each| carriage(each.turn)).collect()
}

/// Lists the halves over some faces.
struct Lister {
    faces: Faces,
    carriages: Vec<Carriage>,
    /// Each with a hash of where it leaves the kept pieces.
    halves: Vec<(u64, Sequence)>,
}

/// As many of the shortest sequences over these faces as `budget` allows, in groups that leave the
/// stage's kept pieces in the same spots. Each group is sorted, shortest first.
pub fn for_each_meeting(
    stage: &Stage,
    faces: Faces,
    budget: usize,
    mut visit: impl FnMut(&[Sequence]),
) {
    let solid = &*SOLID;
    let kept = stage::pieces().filter(|&piece| stage.keeps(piece));
    let kept: Vec<_> = kept.filter(|&piece| solid.touches(piece, faces)).collect();
    // A half starts with a face that moves a kept piece: the others' turns are keepers alone.
    let barred = faces - stage.kept_faces();
    let mut census: Vec<f64> =
        solid.moves(faces, Metric::Turn).census(barred).take(LONGEST + 1).collect();
    while census.iter().sum::<f64>() > budget as f64 {
        census.pop();
    }
    let mut lister = Lister { faces, carriages: turn_carriages(), halves: Vec::new() };
    let mut spots = [0; 48];
    spots.iter_mut().zip(&kept).for_each(|(slot, &piece)| *slot = spot(piece));
    lister.list(Sequence::EMPTY, &spots[..kept.len()], barred, census.len() - 1);
    lister.halves.sort_unstable();
    for group in lister.halves.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1) {
        visit(&Vec::from_iter(group.iter().map(|&(_, half)| half)));
    }
}

impl Lister {
    fn list(&mut self, half: Sequence, spots: &[Spot], barred: Faces, depth: usize) {
        self.halves.push((xxh3_64(spots), half));
        let Some(rest) = depth.checked_sub(1) else { return };
        let moved = &mut [0; 48][..spots.len()];
        for next in MOVES.allowed(barred | (SOLID.faces() - self.faces)).flatten() {
            let carriage = &self.carriages[usize::from(next.code)];
            for (moved, &spot) in moved.iter_mut().zip(spots) {
                *moved = carriage[usize::from(spot)];
            }
            self.list(MOVES.push(half, next.code), moved, next.barred_after(barred), rest);
        }
    }
}
