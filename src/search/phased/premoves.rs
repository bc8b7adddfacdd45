//! Sequences to play *before* a position.
//!
//! If `premoves · position · sequence` reaches the goal, the premoves simply go last in the solution.
//! Sharing a phase's turns between the two sides gives more sequences of each length, so some shorter
//! ones succeed.

use std::sync::{Arc, OnceLock};

use crate::{
    model::{Form, Sequence},
    prune::hashed::Cosets,
};

/// The most that a phase has. A start holds the number of one in 16 bits.
const MOST: f64 = 60_000.0;

/// A phase's sequences of premoves, numbered from the cheapest.
pub struct Premoves<F: Form> {
    cosets: Arc<Cosets<F>>,
    /// By cost, how many cost no more.
    counts: Vec<usize>,
    /// By cost. Only a wide pass takes the many dear ones, so they are listed when first needed.
    sequences: Vec<OnceLock<Vec<Sequence>>>,
}

impl<F: Form> Premoves<F> {
    pub fn new(cosets: Arc<Cosets<F>>) -> Self {
        let census = cosets
            .moves
            .short_census(cosets.kept)
            .take(1 + cosets.moves.cost_capacity(u64::BITS) as usize);
        let totals = census.scan(0.0, |total, count| {
            *total += count;
            (*total < MOST).then_some(*total as usize)
        });
        let counts = Vec::from_iter(totals);
        Self { sequences: vec![OnceLock::new(); counts.len()], counts, cosets }
    }

    /// So many empty sequences.
    pub fn empty(cosets: Arc<Cosets<F>>, count: usize) -> Self {
        Self { cosets, counts: vec![count], sequences: vec![vec![Sequence::EMPTY; count].into()] }
    }

    pub fn dearest(&self) -> u8 {
        self.counts.len() as u8 - 1
    }

    /// How many cost at most that much.
    #[inline(always)]
    pub fn within(&self, most: u8) -> usize {
        self.counts[usize::from(most.min(self.dearest()))]
    }

    /// The cost of the one that has this number, and its place among those of that cost.
    #[inline(always)]
    pub fn locate(&self, number: usize) -> (u8, usize) {
        let cheaper = self.counts.iter().take_while(|&&count| count <= number);
        cheaper.fold((0, number), |(cost, _), count| (cost + 1, number - count))
    }

    #[inline(always)]
    pub fn of_cost(&self, cost: u8) -> &[Sequence] {
        self.sequences[usize::from(cost)].get_or_init(|| {
            let all = self.cosets.moves.sequences(self.cosets.kept, cost).into_iter();
            all.filter(|&(_, own)| own == cost).map(|(sequence, _)| sequence).collect()
        })
    }

    #[inline(always)]
    pub fn get(&self, number: usize) -> Sequence {
        let (cost, place) = self.locate(number);
        self.of_cost(cost)[place]
    }
}
