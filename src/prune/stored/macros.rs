//! *Macros*, which are sequences of turns with their effects, and a search for those that move few pieces.
//! It finds them as a person does, by commutators and repeats.
//!
//! A commutator of two sequences that share few pieces moves only those and their neighbours. A
//! sequence that is repeated until some of its cycles are back at their start moves only the others.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use crate::{
    base::{Cancelled, random::Random},
    model::{Arrangement, Model, MoveSet, Structure, Turn},
    store::Meter,
};

/// How many sequences are tried for each orbit, and in all.
const TRIES_PER_ORBIT: usize = 8_000;
const MOST_TRIES: usize = 100_000;
/// The most turns of a macro.
const LONGEST: usize = 2_000;
/// Half the tries start from one of so many of an orbit's macros, those that move the fewest stickers.
const PREFERRED: usize = 6;
/// How many of each orbit's macros are returned.
const KEPT: usize = 4;
/// The search's share of the time that the whole table takes.
pub const SEARCH_SHARE: f64 = 0.3;

/// Turns, and what they do.
#[derive(Clone)]
pub struct Macro {
    pub turns: Vec<Turn>,
    pub effect: Arrangement,
}

impl Macro {
    pub fn new(model: &Model, unmerged: impl IntoIterator<Item = Turn>) -> Self {
        let mut turns = Vec::new();
        model.append(&mut turns, unmerged);
        Self { effect: model.play(&model.identity(), &turns), turns }
    }

    /// Of `1..=longest` turns.
    pub fn random(moves: &MoveSet, longest: usize, random: &mut Rng) -> Self {
        let length = 1 + below(random, longest);
        Self::new(
            &moves.model,
            (0..length).map(|_| moves.moves()[below(random, moves.moves().len())].turn),
        )
    }

    pub fn then(mut self, model: &Model, next: &Self) -> Self {
        model.append(&mut self.turns, next.turns.iter().copied());
        Self { turns: self.turns, effect: self.effect.then(&next.effect) }
    }

    pub fn inverse(&self, model: &Model) -> Self {
        Self { turns: model.undo(&self.turns), effect: self.effect.inverse() }
    }

    /// The same, between a setup and its undoing.
    pub fn conjugate(&self, model: &Model, setup: &Self) -> Self {
        setup.clone().then(model, self).then(model, &setup.inverse(model))
    }
}

/// An index below `count`.
pub fn below(random: &mut Rng, count: usize) -> usize {
    random.below(count as u32) as usize
}

/// For each orbit, a few sequences that move some of its pieces and as little else as was found.
pub fn small_macros(
    moves: &MoveSet,
    random: &mut Rng,
    meter: &Meter,
) -> Result<Vec<Macro>, Cancelled> {
    let (model, layout) = (&*moves.model, &moves.model.layout);
    let orbits = Structure::orbits(layout, &moves.generators());
    let orbit_of =
        (0..layout.stickers() as u16).map(|sticker| layout.place_of(orbits.at(sticker)) as u16);
    let mut pool = Pool { model, orbit_of: orbit_of.collect(), best: BTreeMap::new() };
    for choice in moves.moves() {
        pool.offer(&Macro::new(model, [choice.turn]));
    }
    let tries = (TRIES_PER_ORBIT * pool.best.len()).min(MOST_TRIES);
    for _ in 0..tries {
        let first = pool.pick(random).clone();
        let second = match random.u8(..4) {
            0 => Macro::random(moves, 1, random),
            1 => pool.pick(random).clone(),
            2 => first.inverse(model),
            _ => {
                pool.offer(&Macro::random(moves, 24, random));
                first.clone()
            }
        };
        let longest = 1 << random.u8(..5);
        let second = second.conjugate(model, &Macro::random(moves, longest, random));
        let product = first.clone().then(model, &second);
        pool.offer(&product);
        pool.offer(&product.then(model, &second.then(model, &first).inverse(model)));
        meter.advance(SEARCH_SHARE / tries as f64)?;
    }
    Ok(pool.best.into_values().flat_map(|known| known.into_values().take(KEPT)).collect())
}

/// The best macros so far.
struct Pool<'a> {
    model: &'a Model,
    /// For each sticker, the lowest place of its orbit.
    orbit_of: Arrangement,
    /// For each orbit, the shortest macros that move it, by how many stickers they move in all.
    best: BTreeMap<u16, BTreeMap<usize, Macro>>,
}

impl Pool<'_> {
    fn pick(&self, random: &mut Rng) -> &Macro {
        let known = self.best.values().nth(below(random, self.best.len())).expect("it is in range");
        // Those that move the fewest may lead nowhere, so the others get half the tries.
        let count = if random.bool() { known.len() } else { known.len().min(PREFERRED) };
        known.values().nth(below(random, count)).expect("it is in range")
    }

    /// Considers a sequence, and each repeat of it that brings some of its cycles back to their start.
    fn offer(&mut self, candidate: &Macro) {
        let (cycles, order) = (candidate.effect.cycles(), candidate.effect.order());
        let most = LONGEST / candidate.turns.len().max(1);
        for times in (1..order.min(most + 1)).filter(|&times| order.is_multiple_of(times)) {
            let left = || cycles.iter().filter(|cycle| !times.is_multiple_of(cycle.len()));
            let (moved, length) = (left().map(Vec::len).sum(), times * candidate.turns.len());
            for orbit in BTreeSet::from_iter(left().map(|cycle| self.orbit_of.at(cycle[0]))) {
                let known = self.best.entry(orbit).or_default();
                // It must be the shortest of its size, and under twice as long as any that moves less.
                let is_better = known.get(&moved).is_none_or(|same| length < same.turns.len())
                    && known.range(..moved).all(|(_, smaller)| length < 2 * smaller.turns.len());
                if is_better {
                    let mut turns = Vec::new();
                    self.model.append(&mut turns, candidate.turns.repeat(times));
                    known.retain(|&size, larger| size < moved || larger.turns.len() < 2 * length);
                    known.insert(moved, Macro { turns, effect: candidate.effect.power(times) });
                }
            }
        }
    }
}
