//! Learns an estimate's weights when its table is built.
//!
//! Undoing a random solution of each phase, from the last back, gives a position such as a short
//! solution passes through. Logistic regression learns to tell those from candidates that the phase
//! would bring to a random position. The phase's own solution is undone in both, so the weights say
//! only what its tables cannot. IEEE arithmetic alone is used, which every machine does alike.

use std::{cell::Cell, sync::Arc};

use xxhash_rust::xxh3::xxh3_64;

use super::features::{Features, ROW};
use crate::{
    base::{Cancelled, random::generator},
    model::{Automorphism, Conjugation, Form, Move, Packed, State},
    prune::hashed::Cosets,
    simd::{self, Kernel, Lanes},
    store::{Meter, Recipe},
};

/// An estimate is the natural logarithm of a candidate's odds, in so many parts.
pub const UNIT: f64 = 32.0;
/// How many short solutions it learns from. Each comes with a few of the other kind.
const SAMPLES: usize = 100_000;
const CONTRASTS: usize = 2;
/// How far one sample moves a weight at first. It falls to nothing by the end.
const LEARNING_RATE: f64 = 0.008;
/// The moves that make one random position from the last.
const MIXING: usize = 24;
/// A phase's usual solution is the cheapest that one of about so many starts has.
const USUAL_STARTS: f64 = 16.0;
/// How often a move of no cost would be listed, among those that a sample draws from.
const COPIES: f64 = 4096.0;

/// One phase, as training sees it.
#[derive(Clone)]
pub struct Outline<F: Form> {
    pub cosets: Arc<Cosets<F>>,
    /// Those of the puzzle.
    pub symmetries: Arc<[Automorphism]>,
    /// How many cosets there are.
    pub count: f64,
    /// For the last phase, how far its tables see.
    pub horizon: Option<u8>,
}

pub struct WeightsRecipe {
    pub features: Arc<Features>,
    pub phases: Vec<Outline<Packed>>,
}

impl Recipe for WeightsRecipe {
    fn name(&self) -> String {
        let horizon = self.phases.last().and_then(|last| last.horizon).unwrap_or(0);
        format!("{}-weights{horizon}", self.features.cosets.name)
    }

    fn identity(&self) -> Vec<u64> {
        let rules =
            [SAMPLES as f64, CONTRASTS as f64, LEARNING_RATE, MIXING as f64, USUAL_STARTS, UNIT];
        let names = self.phases.iter().map(|phase| xxh3_64(phase.cosets.name.as_bytes()));
        let moves = self.features.cosets.moves.fingerprint();
        rules.map(f64::to_bits).into_iter().chain(names).chain(moves).collect()
    }

    fn bytes(&self) -> u64 {
        (self.features.rows() * ROW) as u64
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let samplers = Vec::from_iter(self.phases.iter().map(Sampler::new));
        let weights = simd::dispatch(Train { features: &self.features, samplers: &samplers });
        for (entry, weight) in entries.iter_mut().zip(weights.as_flattened()) {
            *entry = (f64::from(weight.get()) * UNIT).round() as i8 as u8;
        }
        meter.advance(1.0)?;
        Ok(Vec::new())
    }
}

/// Draws random solutions of one phase.
struct Sampler<'a> {
    cosets: &'a Cosets<Packed>,
    symmetries: Vec<Conjugation>,
    /// Each move as many times as its share of the sequences is large.
    moves: Vec<&'a Move<Packed>>,
    /// The usual cost of a solution.
    cost: u8,
}

impl<'a> Sampler<'a> {
    fn new(Outline { cosets, symmetries, count, horizon }: &'a Outline<Packed>) -> Self {
        let own = symmetries.iter().filter(|by| by.keeps(&cosets.moves));
        let symmetries = Vec::from_iter(own.map(|by| Conjugation::by_symmetry(&*cosets.form, by)));
        let census = Vec::from_iter(cosets.census().take(32));
        let growth = census[census.len() - 1] / census[census.len() - 2];
        let copies = |each: &Move<Packed>| (0..each.cost).fold(COPIES, |share, _| share / growth);
        let moves = cosets.moves.moves().iter();
        let moves = moves.flat_map(|each| vec![each; copies(each).round() as usize]).collect();
        let usual =
            census.iter().take_while(|&&solutions| USUAL_STARTS * solutions < *count).count() as u8;
        Self { cosets, symmetries, moves, cost: horizon.unwrap_or(usual) }
    }

    /// A candidate that the phase brings to this result, from both sides and in any view.
    #[inline(always)]
    fn undo<L: Lanes>(&self, lanes: L, mut at: L::Vector, random: &mut fastrand::Rng) -> L::Vector {
        let cost = self.cost;
        let first = random.u8(..=cost);
        for (is_before, mut left) in [(false, first), (true, cost - first)] {
            let mut barred = self.cosets.kept;
            while left > 0 {
                let next = self.moves[random.u32(..self.moves.len() as u32) as usize];
                if barred.meets(next.bit) {
                    continue;
                }
                at = match is_before {
                    true => lanes.relabel(at, &next.before),
                    false => lanes.shuffle(at, &next.after),
                };
                (left, barred) = (left.saturating_sub(next.cost), next.barred_after(barred));
            }
        }
        self.symmetries[random.u32(..self.symmetries.len() as u32) as usize].apply(lanes, &at)
    }

    #[inline(always)]
    fn mix<L: Lanes>(&self, lanes: L, mut at: L::Vector, random: &mut fastrand::Rng) -> L::Vector {
        let moves = self.cosets.moves.moves();
        for _ in 0..MIXING {
            let [before, after] = [(); 2].map(|()| random.u32(..moves.len() as u32) as usize);
            at = lanes.shuffle(lanes.relabel(at, &moves[before].before), &moves[after].after);
        }
        at
    }
}

struct Train<'a> {
    features: &'a Features,
    samplers: &'a [Sampler<'a>],
}

impl Kernel for Train<'_> {
    type Output = Vec<[Cell<f32>; ROW]>;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Self::Output {
        let Self { features, samplers } = self;
        let weights = vec![[const { Cell::new(0.0_f32) }; ROW]; features.rows()];
        let (solved, mut random) = (lanes.load(&features.cosets.solved()), generator(0));
        let mut mixed = solved;
        for sample in 0..SAMPLES * (1 + CONTRASTS) {
            let is_short = sample % (1 + CONTRASTS) == 0;
            let mut position = solved;
            if is_short {
                for sampler in samplers.iter().rev() {
                    position = sampler.undo(lanes, position, &mut random);
                }
            } else if let Some(next) = samplers.get(1) {
                mixed = next.mix(lanes, mixed, &mut random);
                position = samplers[0].undo(lanes, mixed, &mut random);
            } else {
                mixed = samplers[0].mix(lanes, mixed, &mut random);
                position = mixed;
            }
            let seen = (&State(lanes.store(position)), &weights[..]);
            let odds = exp(features.fold(lanes, seen, 0.0, |sum, weight| sum + weight.get()));
            let error = f32::from(is_short) - odds / (odds + CONTRASTS as f32);
            let left = 1.0 - sample as f64 / (SAMPLES * (1 + CONTRASTS)) as f64;
            let change = error * (LEARNING_RATE * left) as f32;
            features.fold(lanes, seen, (), |(), weight| weight.set(weight.get() + change));
        }
        weights
    }
}

/// `(1 + x/1024)¹⁰²⁴`. The system's own `exp` rounds differently from one to another.
fn exp(x: f32) -> f32 {
    (0..10).fold(1.0 + x.clamp(-30.0, 30.0) / 1024.0, |power, _| power * power)
}
