//! Every short sequence that leaves the retired pieces at home, found by search.
//!
//! A [detour](crate::model::Detour) is the simplest way out of a subgroup and back. Longer ones nest, overlap,
//! or follow no pattern. They are found by meeting in the middle: two sequences that
//! take the retired pieces to the same places make one that brings them home. A *long detour* is such
//! a sequence that does something which the subgroup's moves and shorter ones cannot do as cheaply.

use super::{Move, MoveSet};
use crate::{
    base::{ByHash, Seen},
    model::{Arrangement, Group, Metric, Playable, Turn},
};

#[derive(Clone, Debug)]
pub struct LongDetour {
    pub turns: Vec<Turn>,
    pub cost: u8,
    /// What it makes of the solved puzzle.
    pub effect: Arrangement,
}

impl LongDetour {
    /// Those of `all` the puzzle's moves, up to a cost, that lie in the group of its `own` moves. That
    /// group keeps these colours. The cheapest come first, and with each comes its inverse.
    pub fn all(all: &MoveSet, own: &MoveSet, colours: &Arrangement, dearest: u8) -> Vec<Self> {
        let model = &*all.model;
        let played = |each: &Move| Self::new(all, own.turns_of(each));
        let mut moves = Vec::from_iter(own.moves().iter().map(played));
        let generators = Vec::from_iter(moves.iter().map(|each| &each.effect));
        let group = Group::probable(&model.layout, &model.identity(), &generators);
        let (short, mut found) = (moves.len(), round_trips(all, own, colours, dearest));
        found.sort_by(|a, b| (a.cost, &a.turns).cmp(&(b.cost, &b.turns)));

        // All that the moves so far can do, by its least cost.
        let mut levels = vec![vec![model.identity()]];
        let mut seen = Seen::from_iter([model.identity().key()]);
        let mut found = found.into_iter().peekable();
        for cost in 1..=dearest {
            let mut level = Vec::new();
            for each in moves.iter().filter(|each| each.cost <= cost) {
                let before = &levels[usize::from(cost - each.cost)];
                let products = before.iter().map(|earlier| earlier.then(&each.effect));
                level.extend(products.filter(|product| seen.insert(product.key())));
            }
            while let Some(trip) = found.next_if(|trip| trip.cost <= cost) {
                if seen.insert(trip.effect.key()) && group.contains(&trip.effect) {
                    level.push(trip.effect.clone());
                    moves.push(trip);
                }
            }
            levels.push(level);
        }
        moves.split_off(short)
    }

    pub fn new(all: &MoveSet, turns: Vec<Turn>) -> Self {
        let cost = all.length(&turns, Metric::Turn).min(u8::MAX.into()) as u8;
        Self { effect: all.play(&all.solved(), &turns), cost, turns }
    }
}

/// The sequences that keep the colours, and that neither begin nor end with one of the `own` turns.
fn round_trips(all: &MoveSet, own: &MoveSet, colours: &Arrangement, most: u8) -> Vec<LongDetour> {
    let own_faces = all.bits_where(|each| own.get(each.turn).is_some());
    let mut by_look = ByHash::<Vec<(Vec<Turn>, u8)>>::default();
    for (sequence, cost) in all.sequences(own_faces, most.div_ceil(2)) {
        let turns = Vec::from_iter(all.turns(sequence));
        by_look.entry(all.play(colours, &turns).key()).or_default().push((turns, cost));
    }
    let mut trips = Vec::new();
    for halves in by_look.values() {
        for (out, cost) in halves {
            // Cutting a trip in the middle gives halves that differ by 1 at most.
            let fits =
                |&&(_, other): &&(_, u8)| cost.wrapping_sub(other) <= 1 && cost + other <= most;
            for (back, other) in halves.iter().filter(fits) {
                let turns = all.merged([out.clone(), all.undo(back.clone())].concat());
                if all.length(&turns, Metric::Turn) == u32::from(cost + other) && *cost > 0 {
                    trips.push(LongDetour::new(all, turns));
                }
            }
        }
    }
    trips
}
