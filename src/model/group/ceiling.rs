//! A ceiling on a group's order, which proves a chain of random members complete when that reaches it.
//!
//! Moves can put the pieces of most orbits in any order and twist, but for two totals: the order's
//! parity, and the sum of the twists. Such an orbit is replaced by two dials that show those totals. What
//! the dials forget has a known size, and the group that is left is small enough to count exactly.

use std::collections::BTreeMap;

use super::Structure;
use crate::model::{Arrangement, Layout, Orbit};

/// Fewer pieces are as quick to count as their dials.
const LEAST_REPLACED: usize = 5;

/// A smaller puzzle, whose group is an image of the whole one's.
pub struct Totals {
    pub layout: Layout,
    pub generators: Vec<Arrangement>,
    /// A bound on the digits of the members that have one image.
    pub forgotten: f64,
}

impl Totals {
    /// `levels` has each place's first spot, and how many stickers are known to come there.
    pub fn new(
        layout: &Layout,
        generators: &[&Arrangement],
        levels: impl Iterator<Item = (u16, usize)>,
    ) -> Self {
        let orbit_of = Structure::orbits(layout, generators);
        // For the lowest place of each orbit, all its places and the digits that it is known to have.
        let mut orbits = BTreeMap::<usize, (Vec<usize>, f64)>::new();
        for (spot, count) in levels {
            let (places, digits) = orbits.entry(layout.place_of(orbit_of.at(spot))).or_default();
            places.push(layout.place_of(spot));
            *digits += (count as f64).log10();
        }
        let (mut small, mut forgotten) = (Layout::default(), 0.0);
        let mut moves = vec![Vec::new(); generators.len()];
        for (lowest, (places, digits)) in orbits {
            // One orbit of stickers decides the others, and meets each place at even intervals.
            let first = layout.places[lowest].start;
            let is_followed = |spot: &u16| orbit_of.at(*spot) == first;
            let orientations = layout.places[lowest].len();
            let twists = layout.places[lowest].clone().filter(is_followed).count();
            let choices = (3..=places.len()).chain(vec![twists; places.len() - 1]);
            let free: f64 = choices.map(|count| (count as f64).log10()).sum();
            // Where a move takes each place's first followed sticker from: the place, and the twist.
            let sources = |step: &Arrangement| {
                Vec::from_iter(places.iter().map(|&place| {
                    let spot = layout.places[place].clone().find(is_followed).unwrap_or(first);
                    let from = layout.place_of(step.at(spot));
                    let offset = usize::from(step.at(spot) - layout.places[from].start);
                    let index = places.iter().position(|&each| each == from).unwrap_or(0);
                    (index, offset * twists / orientations)
                }))
            };
            let mut add = |pieces, orientations, effect: &dyn Fn(Vec<(usize, usize)>) -> Vec<_>| {
                let first = small.stickers();
                small.push(Orbit { name: String::new(), pieces, orientations });
                for (shown, step) in moves.iter_mut().zip(generators) {
                    for (from, twist) in effect(sources(step)) {
                        let spot = |by| first + from * orientations + (twist + by) % orientations;
                        shown.extend((0..orientations).map(|by: usize| spot(by) as u16));
                    }
                }
            };
            if places.len() >= LEAST_REPLACED && digits > free - 0.1 {
                forgotten += free;
                add(1, 2, &|sources| vec![(0, swaps(&sources))]);
                add(1, twists, &|sources| vec![(0, sources.iter().map(|(_, twist)| twist).sum())]);
            } else {
                add(places.len(), twists, &|sources| sources);
            }
        }
        let generators = moves.into_iter().map(Arrangement::from_iter).collect();
        Self { layout: small, generators, forgotten }
    }
}

/// How many swaps make an order.
fn swaps(sources: &[(usize, usize)]) -> usize {
    let order: Arrangement = sources.iter().map(|&(from, _)| from as u16).collect();
    order.cycles().iter().map(|cycle| cycle.len() - 1).sum()
}
