//! What no turn can change: the parities of the pieces' orders, and the sums of their twists.

use super::{Kind, Orbits, Solid, Sticker};
use crate::model::{Arrangement, State, Turn};

impl State {
    /// Whether it takes an odd number of swaps to bring one kind of piece home.
    pub fn is_odd(&self, orbits: &Orbits, kind: Kind) -> bool {
        let (mut seen, mut inversions) = (0_u32, 0);
        for spot in orbits.places(kind) {
            let (piece, _) = orbits.piece_and_twist(self.at(orbits, spot));
            inversions += (seen >> piece).count_ones();
            seen |= 1 << piece;
        }
        inversions % 2 == 1
    }

    /// The sum of one kind's twists. No turn of a solid changes it.
    pub fn total_twist(&self, orbits: &Orbits, kind: Kind) -> u8 {
        let twists =
            orbits.places(kind).map(|spot| orbits.piece_and_twist(self.at(orbits, spot)).1);
        twists.sum::<u8>() % orbits.orientations(kind)
    }
}

impl Solid {
    fn steps(&self) -> impl Iterator<Item = &State> {
        self.faces().iter().map(|face| self.turn(Turn::new(face, 1)))
    }

    /// The ways for the edges and the corners to be odd that turns can bring about.
    fn parities(&self) -> Vec<[bool; 2]> {
        let mut parities = vec![[false; 2]];
        for step in self.steps() {
            let [edges, corners] = Kind::BOTH.map(|kind| step.is_odd(self, kind));
            if !parities.contains(&[edges, corners]) {
                parities.extend(parities.clone().iter().map(|[e, c]| [e ^ edges, c ^ corners]));
            }
        }
        parities
    }

    /// How many states show the colours of the solved puzzle, and break no invariant.
    pub fn states_that_reach(&self, colouring: &Arrangement) -> f64 {
        let colour = |sticker| colouring.at(self.spot(sticker));
        let (mut states, mut may_be_odd) = (1.0, [false; 2]);
        for kind in Kind::BOTH {
            // Pieces with the same colours may lie in any order, and one with a single colour
            // may be twisted.
            let orientations = self.orientations(kind);
            let colours = |place: Sticker| (0..orientations).map(move |t| self.twisted(place, t));
            let (mut alike, mut may_twist) = ([0_u8; 128], false);
            for place in self.places(kind) {
                let lowest = colours(place).map(colour).min().unwrap_or(0);
                alike[usize::from(lowest)] += 1;
                states *= f64::from(alike[usize::from(lowest)]);
                if colour(self.twisted(place, 1)) == colour(place) {
                    states *= f64::from(orientations);
                    may_twist = true;
                }
            }
            if may_twist && self.steps().all(|step| step.total_twist(self, kind) == 0) {
                states /= f64::from(orientations);
            }
            if alike.iter().any(|&count| count > 1) {
                may_be_odd[kind as usize] = true;
                states /= 2.0;
            }
        }
        let is_possible = |odd: &&[bool; 2]| (0..2).all(|kind| may_be_odd[kind] || !odd[kind]);
        states * self.parities().iter().filter(is_possible).count() as f64
    }
}
