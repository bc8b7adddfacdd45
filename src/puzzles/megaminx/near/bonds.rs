//! How much of the solved puzzle still hangs together: a lower bound that needs no table.
//!
//! A *bond* is a corner beside an edge, joined as they are when solved. There are 60. A turn slides
//! five corners past the five edges below them and keeps every other pair together, so it makes or
//! breaks at most five bonds. A random position has one, on average.

use std::array::from_fn;

use super::SOLID;
use crate::{
    model::{Goal, Kind, Packed, State, Sticker, lane},
    simd::{self, Kernel, Lanes, Relabel},
};

pub const ALL: u32 = 60;
pub const PER_TURN: u32 = 5;

#[derive(Clone)]
pub struct Bonds {
    /// For each twist: what an edge shows there, and what a corner wants beside it there.
    labels: [Relabel; 3],
    /// For each twist, the lane of the edge beside each corner.
    beside: [State; 3],
    /// For each twist of a corner and of an edge, the corners whose bond joins those two stickers.
    joining: [[u64; 2]; 3],
    /// Tells apart just what the eye can.
    pub solved: Goal<Packed>,
}

impl Bonds {
    /// With `twins`, an edge bonds wherever its twin would.
    pub fn new(twins: Option<&State>) -> Self {
        let look = |sticker: Sticker| {
            twins.map_or(sticker, |twins| sticker.min(twins.at(&SOLID, sticker)))
        };
        let edge_beside = |corner: Sticker| {
            let faces = SOLID.faces_of(corner);
            SOLID.sticker(Kind::Edge, faces[0], faces[1]).expect("a corner's faces meet")
        };
        let label = |sticker: Sticker| match sticker.kind {
            Kind::Edge => look(sticker).number,
            Kind::Corner => look(edge_beside(sticker)).number,
        };
        let (mut beside, mut joining) = ([State::default(); 3], [[0; 2]; 3]);
        for spot in SOLID.stickers(Kind::Corner) {
            let (corner, twist) = SOLID.piece_and_twist(spot);
            let (edge, flip) = SOLID.piece_and_twist(edge_beside(spot));
            let corner = lane(Kind::Corner, corner);
            beside[usize::from(twist)][corner] = lane(Kind::Edge, edge) as u8;
            joining[usize::from(twist)][usize::from(flip)] |= 1 << corner;
        }
        Self {
            labels: from_fn(|twist| {
                SOLID.relabel(|sticker| label(SOLID.twisted(sticker, twist as u8)))
            }),
            beside,
            joining,
            solved: Goal::new(
                SOLID.form(),
                &SOLID.colours_with(twins.unwrap_or(&SOLID.solved())),
                u64::MAX,
            ),
        }
    }

    pub fn count(&self, position: &State) -> u32 {
        struct Count<'a>(&'a Bonds, &'a State);

        impl Kernel for Count<'_> {
            type Output = u32;

            #[inline(always)]
            fn run<L: Lanes>(self, lanes: L) -> u32 {
                self.0.intact(lanes, lanes.load(self.1))
            }
        }

        simd::dispatch(Count(self, position))
    }

    #[inline(always)]
    pub fn intact<L: Lanes>(&self, lanes: L, position: L::Vector) -> u32 {
        let [first, second, third] = &self.labels;
        let labels = [
            lanes.relabel(position, first),
            lanes.relabel(position, second),
            lanes.relabel(position, third),
        ];
        let mut count = 0;
        for ((&wanted, beside), joining) in labels.iter().zip(&self.beside).zip(&self.joining) {
            for (&edges, corners) in labels.iter().zip(joining) {
                count += (lanes.equal(wanted, lanes.gather(edges, beside)) & corners).count_ones();
            }
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_changes_at_most_five_bonds() {
        let bonds = Bonds::new(None);
        assert_eq!(bonds.count(&SOLID.solved()), ALL);
        let mut random = fastrand::Rng::with_seed(1);
        for turns in 0..300 {
            let position = SOLID.scrambled(SOLID.faces(), turns % 30, &mut random);
            let next = position.then(&SOLID, &SOLID.scrambled(SOLID.faces(), 1, &mut random));
            let change = bonds.count(&position).abs_diff(bonds.count(&next));
            assert!(change == PER_TURN || turns % 30 > 0 && change < PER_TURN);
        }
        let by_chance: u32 = (0..1000).map(|seed| bonds.count(&SOLID.random_state(seed))).sum();
        assert!((850..1150).contains(&by_chance), "{by_chance}");
    }
}
