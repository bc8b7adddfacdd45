//! The short sequences, and the positions that they make.

use std::sync::OnceLock;

use xxhash_rust::xxh3::xxh3_64;

use super::Cube;
use crate::{
    model::{Faces, Kind, Metric, Shape, State, Turn},
    search::driver::Seen,
};

/// Visits every canonical sequence of exactly this length, with what it makes of a position.
pub fn sequences(
    position: &State,
    faces: Faces,
    metric: Metric,
    length: u8,
    visit: &mut impl FnMut(&[Turn], &State),
) {
    let solid = Cube::solid();
    let mut waiting = vec![(*position, None, 0, length)];
    let mut turns = Vec::new();
    while let Some((position, last, before, left)) = waiting.pop() {
        turns.truncate(before);
        turns.extend(last);
        if left == 0 {
            visit(&turns, &position);
            continue;
        }
        let next = last.map_or(faces, |last: Turn| faces - solid.bars(last.solid_face()));
        for turn in solid.turns(next) {
            if let Some(left) = left.checked_sub(turn.cost(solid.order(), metric)) {
                waiting.push((solid.play(&position, &[turn]), Some(turn), turns.len(), left));
            }
        }
    }
}

/// The first length worth trying. In steps, all of a position's solutions are odd or all are even.
pub fn least_length(position: &State, metric: Metric) -> u8 {
    u8::from(metric == Metric::Step && position.is_odd(Cube::solid(), Kind::Corner))
}

/// The positions within a few moves of solved.
///
/// No table of the cube tells one arrangement by half turns from another. Near those, a search finds
/// that every sequence of half turns looks like a solution, and only this set can refuse them early.
pub struct Nearby(Seen);

impl Nearby {
    /// How many nodes a search lets pass before it asks: the set takes 50 ms and 10 MB to make.
    pub const CROWD: usize = 2000;

    /// The distance up to which it holds the positions, which are then under a million.
    pub fn radius(metric: Metric) -> u8 {
        if metric == Metric::Step { 6 } else { 5 }
    }

    pub fn get(metric: Metric) -> &'static Self {
        static SETS: [OnceLock<Nearby>; 2] = [const { OnceLock::new() }; 2];
        SETS[usize::from(metric == Metric::Step)].get_or_init(|| {
            let (solid, mut hashes) = (Cube::solid(), Seen::default());
            for length in 0..=Self::radius(metric) {
                sequences(&solid.solved(), solid.faces(), metric, length, &mut |_, position| {
                    hashes.insert(xxh3_64(&position.0));
                });
            }
            Self(hashes)
        })
    }

    pub fn may_hold(&self, position: &State) -> bool {
        self.0.contains(&xxh3_64(&position.0))
    }
}
