//! Learns a guide's weights from random walks.
//!
//! At the end of each walk, the scores of the neighbouring positions are read as the odds that the
//! walk came from each (a softmax). The weights move so as to raise the odds of the true one, by
//! Adam's rule. Only IEEE arithmetic is used, so a seed gives the same weights on every machine.

use std::ops::RangeInclusive;

use super::{Guide, pairs::CELLS};
use crate::{
    base::random,
    model::{Metric, Solid, State, Turn},
};

/// How many walks are summed into one update.
const BATCH: usize = 512;
/// About how far one update moves a weight at first. It falls to nothing by the end.
const LEARNING_RATE: f32 = 0.012;
/// How much of their past Adam's running means of the gradient and its square keep.
const MEMORY: [f32; 2] = [0.8, 0.99];
/// Keeps a cell that is seldom seen from moving as fast as a common one.
const DAMPING: f32 = 0.5;
/// What a weight of 1 is stored as. The largest come near the limit of a byte.
const UNIT: f32 = 200.0;
/// How many positions show the scores that chance gives, and the turns that make each.
const CHANCE_SAMPLE: usize = 10_000;
const CHANCE_TURNS: usize = 500;

/// What a guide is to learn from.
pub struct Course {
    /// The walks are made of the moves that cost 1 in this metric.
    pub metric: Metric,
    pub lengths: RangeInclusive<u8>,
    pub walks: usize,
    pub seed: u64,
}

impl Course {
    pub fn train(&self, solid: &'static Solid) -> Guide {
        let mut guide = Guide::blank(solid, self.metric);
        let mut learner = Learner::new(guide.pairs.lowest_alike(solid));
        let mut random = random::generator(self.seed);
        let batches = self.walks / BATCH;
        for batch in 0..batches {
            for _ in 0..BATCH {
                let length = random.u8(self.lengths.clone());
                let turns = guide.walk(length, &mut random);
                learner.learn(&guide, &turns);
            }
            learner.update(LEARNING_RATE * (batches - batch) as f32 / batches as f32);
        }
        for (stored, weight) in guide.weights.iter_mut().zip(&learner.weights) {
            *stored = (weight * UNIT).round() as i8;
        }
        guide.chance = chance(&guide, &mut random);
        guide
    }
}

impl Guide {
    /// Random moves, none of which makes one move or none with the move before it.
    pub(super) fn walk(&self, length: u8, random: &mut fastrand::Rng) -> Vec<Turn> {
        let (choices, order) = (Vec::from_iter(self.single_moves()), self.solid.order());
        let is_single =
            |turn: Turn| turn.amount == 0 || choices.iter().any(|each| each.turn == turn);
        let mut turns: Vec<Turn> = Vec::new();
        while turns.len() < length.into() {
            let next = choices[usize::from(random.u8(..choices.len() as u8))].turn;
            let merges = |last: &Turn| {
                last.solid_face() == next.solid_face()
                    && is_single(Turn {
                        amount: (last.amount + next.amount) % u16::from(order),
                        ..next
                    })
            };
            if !turns.last().is_some_and(merges) {
                turns.push(next);
            }
        }
        turns
    }
}

struct Learner {
    /// Cells that symmetry makes alike share the weight of the lowest.
    lowest_alike: Vec<usize>,
    weights: Vec<f32>,
    gradient: Vec<f32>,
    /// For each weight, Adam's two running means.
    means: Vec<[f32; 2]>,
    /// What is left in the second of those of the zero that it started from.
    bias: f32,
    /// The cells of each neighbour of one position.
    cells: Vec<u16>,
}

impl Learner {
    fn new(lowest_alike: Vec<usize>) -> Self {
        let (weights, gradient, means) =
            (vec![0.0; CELLS], vec![0.0; CELLS], vec![[0.0; 2]; CELLS]);
        Self { lowest_alike, weights, gradient, means, bias: 1.0, cells: Vec::new() }
    }

    fn learn(&mut self, guide: &Guide, walk: &[Turn]) {
        let solid = guide.solid;
        let end = solid.play(&solid.solved(), walk);
        self.cells.clear();
        for next in guide.single_moves() {
            let neighbour = solid.play(&end, &[next.turn]);
            for side in [neighbour, neighbour.inverse(solid)] {
                self.cells.extend(guide.pairs.all.iter().map(|pair| pair.cell(&side) as u16));
            }
        }
        let neighbours = self.cells.chunks(2 * guide.pairs.all.len());
        let score =
            |cells: &[u16]| cells.iter().map(|&cell| self.weights[usize::from(cell)]).sum::<f32>();
        let scores = Vec::from_iter(neighbours.clone().map(score));
        let highest = scores.iter().copied().fold(f32::MIN, f32::max);
        let odds = Vec::from_iter(scores.iter().map(|score| exp(score - highest)));
        let (total, back) = (odds.iter().sum::<f32>(), walk[walk.len() - 1].inverse(solid.order()));
        for ((cells, odds), next) in neighbours.zip(odds).zip(guide.single_moves()) {
            let error = f32::from(next.turn == back) - odds / total;
            for &cell in cells {
                self.gradient[usize::from(cell)] += error;
            }
        }
    }

    fn update(&mut self, rate: f32) {
        for (cell, &lowest) in self.lowest_alike.iter().enumerate() {
            self.gradient[lowest] += std::mem::take(&mut self.gradient[cell]);
        }
        self.bias *= MEMORY[1];
        for (cell, &lowest) in self.lowest_alike.iter().enumerate() {
            let (gradient, [mean, square]) =
                (std::mem::take(&mut self.gradient[cell]), &mut self.means[cell]);
            *mean = MEMORY[0] * *mean + (1.0 - MEMORY[0]) * gradient;
            *square = MEMORY[1] * *square + (1.0 - MEMORY[1]) * gradient * gradient;
            let step = rate * *mean / ((*square / (1.0 - self.bias)).sqrt() + DAMPING);
            self.weights[cell] = self.weights[lowest] + step;
        }
    }
}

/// `(1 + x/1024)¹⁰²⁴`, for `x` up to 0. The system's own `exp` rounds differently from one to another.
fn exp(x: f32) -> f32 {
    (0..10).fold(1.0 + x.max(-30.0) / 1024.0, |power, _| power * power)
}

fn chance(guide: &Guide, random: &mut fastrand::Rng) -> [i32; 2] {
    let solid = guide.solid;
    let score = |position: State| f64::from(guide.score(&[position, position.inverse(solid)]));
    let positions =
        (0..CHANCE_SAMPLE).map(|_| solid.scrambled(solid.faces(), CHANCE_TURNS, random));
    let scores = Vec::from_iter(positions.map(score));
    let mean = scores.iter().sum::<f64>() / CHANCE_SAMPLE as f64;
    let variance = scores.iter().map(|score| (score - mean) * (score - mean)).sum::<f64>()
        / CHANCE_SAMPLE as f64;
    [mean, variance.sqrt()].map(|figure| figure.round() as i32)
}
