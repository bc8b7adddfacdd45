//! The results of one phase, which are the starts of the next.

use std::ops::Range;

use super::phase::Phase;
use crate::model::{Form, Sequence};

/// Where a search started: `premoves · view(parent)`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Start {
    pub parent: u32,
    /// An index into the phase's list of them.
    pub premoves: u16,
    pub view: u8,
}

/// How a phase made a result: `start · path · stored`.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub start: Start,
    /// The moves that the search made, pushed in the order to play them.
    pub path: Sequence,
    /// The rest, from the solution table.
    pub stored: Sequence,
}

/// Results, as parallel arrays.
pub struct Candidates<F: Form> {
    pub positions: Vec<F::State>,
    /// Empty unless the puzzle has twin edges.
    pub partners: Vec<F::State>,
    /// The total of all phases so far.
    pub lengths: Vec<u8>,
    pub origins: Vec<Origin>,
    /// Empty unless the next phase makes [them](super::estimator).
    pub estimates: Vec<i16>,
    /// How many more were found, whose estimates were too low to keep them.
    pub dropped: usize,
}

/// The candidates of one length.
pub struct Level {
    pub length: u8,
    pub members: Vec<u32>,
}

impl<F: Form> Default for Candidates<F> {
    fn default() -> Self {
        Self::new(0, false)
    }
}

impl<F: Form> Candidates<F> {
    /// None yet, with room for so many.
    pub fn new(places: usize, has_twins: bool) -> Self {
        Self {
            positions: Vec::with_capacity(places),
            partners: Vec::with_capacity(if has_twins { places } else { 0 }),
            lengths: Vec::with_capacity(places),
            origins: Vec::with_capacity(places),
            estimates: Vec::new(),
            dropped: 0,
        }
    }

    pub fn holds(&self, places: usize, has_twins: bool) -> bool {
        self.positions.capacity() >= places && (!has_twins || self.partners.capacity() >= places)
    }

    pub fn clear(&mut self) {
        self.positions.clear();
        self.partners.clear();
        self.lengths.clear();
        self.origins.clear();
        self.estimates.clear();
        self.dropped = 0;
    }

    pub fn extend_from(&mut self, other: &Self, run: Range<usize>) {
        self.positions.extend_from_slice(&other.positions[run.clone()]);
        self.partners.extend_from_slice(other.partners.get(run.clone()).unwrap_or_default());
        self.lengths.extend_from_slice(&other.lengths[run.clone()]);
        self.estimates.extend_from_slice(other.estimates.get(run.clone()).unwrap_or_default());
        self.origins.extend_from_slice(&other.origins[run]);
    }

    /// How many were found, with those that were dropped.
    pub fn found(&self) -> usize {
        self.lengths.len() + self.dropped
    }

    /// For how many random candidates each stands. Hardly a solution goes with those that are dropped.
    pub fn worth_of_each(&self) -> f64 {
        self.found() as f64 / self.lengths.len() as f64
    }

    /// Gives them a phase's estimates, if it makes any. Those that are below the `least` leave only
    /// their lengths.
    pub fn estimate(&mut self, phase: &Phase<F>, least: i16, dropped: &mut Vec<u8>) {
        let Some((estimator, weights)) = &phase.estimator else { return };
        self.estimates.resize(self.positions.len(), 0);
        estimator.estimate(weights.bytes(), &self.positions, &mut self.estimates);
        if least > i16::MIN {
            let (all, is_kept) = (0..self.lengths.len(), |&at: &usize| self.estimates[at] >= least);
            dropped.extend(all.clone().filter(|at| !is_kept(at)).map(|at| self.lengths[at]));
            self.keep(&Vec::from_iter(all.filter(is_kept)));
        }
    }

    /// Near the solved puzzle, shorter results keep turning up, and crowd out those found before.
    pub fn drop_longer_than(&mut self, most: u8) {
        self.keep(&Vec::from_iter((0..self.lengths.len()).filter(|&at| self.lengths[at] <= most)));
    }

    /// Keeps those that have these indices, which rise.
    fn keep(&mut self, kept: &[usize]) {
        fn keep<T>(items: &mut Vec<T>, kept: &[usize]) {
            if items.len() > kept.len() {
                kept.iter().enumerate().for_each(|(to, &from)| items.swap(to, from));
                items.truncate(kept.len());
            }
        }
        keep(&mut self.positions, kept);
        keep(&mut self.partners, kept);
        keep(&mut self.lengths, kept);
        keep(&mut self.origins, kept);
        keep(&mut self.estimates, kept);
    }

    /// The candidates by length, shortest first.
    pub fn levels(&self) -> Vec<Level> {
        let shortest = self.lengths.iter().copied().min().unwrap_or(0);
        let longest = self.lengths.iter().copied().max().unwrap_or(0);
        let mut levels: Vec<Level> =
            (shortest..=longest).map(|length| Level { length, members: Vec::new() }).collect();
        for (index, length) in (0..).zip(&self.lengths) {
            levels[usize::from(length - shortest)].members.push(index);
        }
        levels.retain(|level| !level.members.is_empty());
        levels
    }
}
