//! Short sequences that move few pieces, found as a person finds them: by commutators and repeats.
//!
//! A commutator of two sequences that share few pieces moves only those and their neighbours. A
//! sequence that is repeated until all its cycles but the shortest come round moves only those.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::{
    base::Cancelled,
    model::{Arrangement, Model, Moves, Structure, Turn},
    store::Meter,
};

/// How many sequences are tried for each orbit, and in all.
const TRIES: [usize; 2] = [8_000, 100_000];
const LONGEST: usize = 2_000;
/// Each try starts from one of so many of an orbit's best.
const FAVOURITES: usize = 6;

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
    pub fn random(moves: &Moves, longest: usize, random: &mut Rng) -> Self {
        let length = 1 + below(random, longest);
        Self::new(
            &moves.model,
            (0..length).map(|_| moves.choices[below(random, moves.choices.len())].turn),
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
    pub fn set_up(&self, model: &Model, setup: &Self) -> Self {
        setup.clone().then(model, self).then(model, &setup.inverse(model))
    }
}

/// The generator's own `usize`s differ between 32-bit and 64-bit machines.
pub fn below(random: &mut Rng, count: usize) -> usize {
    random.u32(..count as u32) as usize
}

/// For each orbit, a few sequences that move some of its pieces and as little else as was found.
pub fn seeds(moves: &Moves, random: &mut Rng, meter: &Meter) -> Result<Vec<Macro>, Cancelled> {
    let (model, layout) = (&*moves.model, &moves.model.layout);
    let orbits = Structure::orbits(layout, &moves.generators());
    let orbit_of =
        (0..layout.stickers() as u16).map(|sticker| layout.place_of(orbits.at(sticker)) as u16);
    let mut pool = Pool { model, orbit_of: orbit_of.collect(), best: BTreeMap::new() };
    for choice in &moves.choices {
        pool.offer(&Macro::new(model, [choice.turn]));
    }
    for _ in 0..(TRIES[0] * pool.best.len()).min(TRIES[1]) {
        let first = pool.favourite(random).clone();
        let second = match random.u8(..4) {
            0 => Macro::random(moves, 1, random),
            1 => pool.favourite(random).clone(),
            2 => first.inverse(model),
            _ => {
                pool.offer(&Macro::random(moves, 24, random));
                first.clone()
            }
        };
        let longest = 1 << random.u8(..5);
        let second = second.set_up(model, &Macro::random(moves, longest, random));
        let product = first.clone().then(model, &second);
        pool.offer(&product);
        pool.offer(&product.then(model, &second.then(model, &first).inverse(model)));
        meter.advance(0.0)?;
    }
    Ok(pool.best.into_values().flat_map(|known| known.into_values().take(4)).collect())
}

struct Pool<'a> {
    model: &'a Model,
    orbit_of: Arrangement,
    /// For each orbit, the shortest that moves it, by how many stickers it moves in all.
    best: BTreeMap<u16, BTreeMap<usize, Macro>>,
}

impl Pool<'_> {
    fn favourite(&self, random: &mut Rng) -> &Macro {
        let known = self.best.values().nth(below(random, self.best.len())).expect("it is in range");
        // Half the draws go to any of the shorter ones, lest the smallest be a dead end.
        let count = if random.bool() { known.len() } else { known.len().min(FAVOURITES) };
        known.values().nth(below(random, count)).expect("it is in range")
    }

    /// Considers a sequence, and each repeat of it that brings some of its cycles round.
    fn offer(&mut self, candidate: &Macro) {
        let (cycles, order) = (candidate.effect.cycles(), candidate.effect.order());
        let most = LONGEST / candidate.turns.len().max(1);
        for times in (1..order.min(most + 1)).filter(|&times| order.is_multiple_of(times)) {
            let left = || cycles.iter().filter(|cycle| !times.is_multiple_of(cycle.len()));
            let (moved, length) = (left().map(Vec::len).sum(), times * candidate.turns.len());
            for cycle in left() {
                let known = self.best.entry(self.orbit_of.at(cycle[0])).or_default();
                // It must beat all that move no more, or else be of a new size and not much longer.
                let is_news = known.get(&moved).is_none_or(|same| length < same.turns.len())
                    && known.range(..moved).all(|(_, smaller)| length < 2 * smaller.turns.len());
                if is_news {
                    let mut turns = Vec::new();
                    self.model.append(&mut turns, candidate.turns.repeat(times));
                    known.retain(|&size, larger| size < moved || larger.turns.len() < 2 * length);
                    known.insert(moved, Macro { turns, effect: candidate.effect.power(times) });
                }
            }
        }
    }
}
