//! The first few turns of a long search, in the order most likely to meet a solution soon.
//!
//! Every length below the optimal one must be searched whole, but that one, which is by far the largest,
//! only until a solution turns up. And a position that is a dozen moves from solved still shows it:
//! more of its corners and edges are joined, and more of its edges are oriented, than in a random
//! one. The best tenth of the openings by that measure holds nearly half of the solutions.

use std::{cmp::Reverse, collections::HashSet, sync::LazyLock};

use crate::{
    model::{Faces, Kind, Metric, Shape, State, Sticker, lane},
    puzzles::cube::{Cube, moves::MoveCode, sequences::sequences, trail::Trail},
};

/// What a bond and an oriented edge add to a position's score, and the square of how far an axis is
/// from having half its edges oriented adds 1. They are in the proportions of a logistic regression
/// that tells scrambles of 14 turns from random positions.
const BOND: u16 = 29;
const ORIENTED_EDGE: u16 = 5;

pub struct Opening {
    pub trail: Trail,
    /// The faces that may turn next.
    pub next: Faces,
    score: u16,
}

/// The openings of so many turns, the most promising first.
///
/// If `one_will_do`, a symmetric position gets only one of the openings that are images of each other.
/// The canonical order is not symmetric, so any face may then follow.
pub fn openings(position: &State, faces: Faces, turns: u8, one_will_do: bool) -> Vec<Opening> {
    let solid = Cube::solid();
    let symmetries: Vec<_> = (solid.symmetries()[1..].iter())
        .filter(|by| turns > 0 && one_will_do && by.faces(faces) == faces)
        .map(|by| solid.conjugation(by))
        .filter(|by| by.of(position) == *position)
        .collect();
    let (mut all, mut seen) = (Vec::new(), HashSet::new());
    sequences(position, faces, Metric::Turn, turns, &mut |turns, reached| {
        let mut next = turns.last().map_or(faces, |last| faces - solid.bars(last.solid_face()));
        if let Some(least_image) = symmetries.iter().map(|by| by.of(reached).0).min() {
            if !seen.insert(least_image.min(reached.0)) {
                return;
            }
            next = faces;
        }
        let trail = turns.iter().fold(Trail::EMPTY, |trail, &turn| trail.then(MoveCode::new(turn)));
        all.push(Opening { trail, next, score: score(reached) });
    });
    all.sort_by_key(|opening| Reverse(opening.score));
    all
}

/// What to look for at one edge's place, by the sticker that shows there.
struct Signs {
    /// For each of the two corners beside it: its lane, and what that holds if the two are joined.
    bonds: [(usize, [u8; 24]); 2],
    /// 1 for each axis along which the edge is oriented.
    oriented: [[u8; 3]; 24],
}

fn score(position: &State) -> u16 {
    static SIGNS: LazyLock<Vec<Signs>> =
        LazyLock::new(|| Cube::solid().places(Kind::Edge).map(Signs::new).collect());
    let (mut score, mut counts) = (0, [0; 3]);
    for (Signs { bonds, oriented }, &shown) in SIGNS.iter().zip(&position.0) {
        for (corner, joined) in bonds {
            score += BOND * u16::from(position[*corner] == joined[usize::from(shown)]);
        }
        for (count, &is_oriented) in counts.iter_mut().zip(&oriented[usize::from(shown)]) {
            *count += u16::from(is_oriented);
        }
    }
    score
        + counts.iter().map(|&count| ORIENTED_EDGE * count + count.abs_diff(6).pow(2)).sum::<u16>()
}

impl Signs {
    fn new(place: Sticker) -> Self {
        let solid = Cube::solid();
        let edge = |number: usize| Sticker { kind: Kind::Edge, number: number as u8 };
        // The corner's sticker that is next to an edge's, always the same way round their face.
        let beside = |edge: Sticker| {
            let faces = solid.faces_of(edge);
            solid.sticker(Kind::Corner, faces[0], faces[1]).expect("an edge ends in a corner")
        };
        let bond = |side: u8| {
            let (corner, twist) = solid.piece_and_twist(beside(solid.twisted(place, side)));
            let joined = |shown| solid.twisted(beside(solid.twisted(edge(shown), side)), 3 - twist);
            (lane(Kind::Corner, corner), std::array::from_fn(|shown| joined(shown).number))
        };
        // Of an edge's two stickers, the one that only quarter turns about this axis can take to a
        // spot of the other kind.
        let is_reference = |sticker: Sticker, axis: u8| {
            let rank = |side: usize| (solid.faces_of(sticker)[side] + 4 - axis) % 3;
            rank(0) < rank(1)
        };
        let oriented = |shown| {
            [0, 1, 2]
                .map(|axis| u8::from(is_reference(place, axis) == is_reference(edge(shown), axis)))
        };
        Self { bonds: [0, 1].map(bond), oriented: std::array::from_fn(oriented) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Turn;

    #[test]
    fn a_turn_parts_four_bonds_and_a_quarter_turn_flips_four_edges_along_one_axis() {
        let solid = Cube::solid();
        let along_axis = |count: u16| ORIENTED_EDGE * count + (count - 6).pow(2);
        assert_eq!(score(&solid.solved()), 24 * BOND + 3 * along_axis(12));
        for turn @ Turn { amount, .. } in solid.turns(solid.faces()) {
            let expected =
                20 * BOND + 2 * along_axis(12) + along_axis(if amount == 2 { 12 } else { 8 });
            assert_eq!(score(solid.turn(turn)), expected);
        }
    }
}
