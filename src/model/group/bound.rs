//! An upper bound on a group's order. A chain that was filled with random members and reaches the bound
//! is complete, which spares the slow proof by Schreier generators.
//!
//! On most orbits the moves can put the pieces in any order and twist, but for two invariants: the
//! parity of the order, and the sum of the twists. Replacing each such orbit by just those two numbers
//! maps the group onto a *quotient*, which is small enough to count exactly. The kernel of that map has
//! at most every even order and every twist of sum zero.

use std::collections::BTreeMap;

use super::{Structure, chain::Chain};
use crate::model::{Arrangement, Layout, Orbit};

/// An orbit of fewer pieces is as quick to count as its invariants.
const LEAST_REPLACED: usize = 5;

/// The quotient, as a smaller puzzle.
pub struct Quotient {
    pub layout: Layout,
    pub generators: Vec<Arrangement>,
    /// An upper bound on the logarithm of the kernel's order, to base ten.
    pub kernel_digits: f64,
}

/// What a move does to an orbit: for each place, where its piece comes from, and the twist that it gains.
type Action = Vec<(usize, usize)>;

impl Quotient {
    /// The chain, which may be incomplete, shows which orbits are worth replacing.
    pub fn new(layout: &Layout, generators: &[&Arrangement], chain: &Chain) -> Self {
        let orbit_of = Structure::orbits(layout, generators);
        // By the lowest place of each orbit: all its places, and the logarithm of their levels' sizes.
        let mut orbits = BTreeMap::<usize, (Vec<usize>, f64)>::new();
        for level in &chain.levels {
            let (places, digits) =
                orbits.entry(layout.place_of(orbit_of.at(level.spot))).or_default();
            places.push(layout.place_of(level.spot));
            *digits += (level.stickers.len() as f64).log10();
        }
        let (mut small, mut kernel_digits) = (Layout::default(), 0.0);
        let mut images = vec![Vec::new(); generators.len()];
        let mut add_orbit = |orientations: usize, actions: Vec<Action>| {
            let (first, pieces) = (small.stickers(), actions.first().map_or(0, Vec::len));
            small.push(Orbit { name: String::new(), pieces, orientations });
            for (image, action) in images.iter_mut().zip(actions) {
                for (from, twist) in action {
                    let spot = |by| first + from * orientations + (twist + by) % orientations;
                    image.extend((0..orientations).map(|by: usize| spot(by) as u16));
                }
            }
        };
        for (lowest, (places, digits)) in orbits {
            // One orbit of stickers decides the others, and meets each place at even intervals.
            let (spots, first) = (&layout.places[lowest], layout.places[lowest].start);
            let is_followed = |spot: &u16| orbit_of.at(*spot) == first;
            let twists = spots.clone().filter(is_followed).count();
            let source = |generator: &Arrangement, place: usize| {
                let spot = layout.places[place].clone().find(is_followed).unwrap_or(first);
                let from = layout.place_of(generator.at(spot));
                let offset = usize::from(generator.at(spot) - layout.places[from].start);
                let index = places.iter().position(|&each| each == from).unwrap_or(0);
                (index, offset * twists / spots.len())
            };
            let action = |generator: &&Arrangement| -> Action {
                places.iter().map(|&place| source(generator, place)).collect()
            };
            let actions = Vec::from_iter(generators.iter().map(action));

            let choices = (3..=places.len()).chain(vec![twists; places.len() - 1]);
            let free_digits: f64 = choices.map(|count| (count as f64).log10()).sum();
            if places.len() >= LEAST_REPLACED && digits > free_digits - 0.1 {
                kernel_digits += free_digits;
                // Each invariant becomes the twist of one piece.
                let total = |action: &Action| action.iter().map(|(_, twist)| twist).sum();
                add_orbit(2, actions.iter().map(|action| vec![(0, swaps(action))]).collect());
                add_orbit(twists, actions.iter().map(|action| vec![(0, total(action))]).collect());
            } else {
                add_orbit(twists, actions);
            }
        }
        let generators = images.into_iter().map(Arrangement::from_iter).collect();
        Self { layout: small, generators, kernel_digits }
    }
}

/// How many swaps of two pieces make an action's order.
fn swaps(action: &Action) -> usize {
    let order: Arrangement = action.iter().map(|&(from, _)| from as u16).collect();
    order.cycles().iter().map(|cycle| cycle.len() - 1).sum()
}
