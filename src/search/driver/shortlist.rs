//! The best few solutions found so far.

use std::collections::BTreeSet;

use crate::model::{Metric, Playable, Solid, Turn};

/// Hears lengths, from any thread.
pub type Listener<'a> = &'a (dyn Fn(u32) + Send + Sync);

/// The shortest distinct solutions, as many as are wanted, each in its canonical spelling.
pub struct Shortlist<'a, P: Playable = Solid> {
    puzzle: &'a P,
    /// The one that counts, and the one that breaks ties.
    metrics: [Metric; 2],
    wanted: usize,
    /// Hears the length of each.
    listener: Option<Listener<'a>>,
    /// Each after its lengths, which sort them.
    solutions: BTreeSet<([u32; 2], Vec<Turn>)>,
}

impl<'a, P: Playable> Shortlist<'a, P> {
    pub fn new(puzzle: &'a P, metrics: [Metric; 2], wanted: usize) -> Self {
        Self { puzzle, metrics, wanted, listener: None, solutions: BTreeSet::new() }
    }

    pub fn heard_by(self, listener: Option<Listener<'a>>) -> Self {
        Self { listener, ..self }
    }

    /// An empty list with the same rules.
    pub fn emptied(&self) -> Self {
        Self { solutions: BTreeSet::new(), ..*self }
    }

    /// Takes a solution whose turns are merged, and drops the longest if there are then too many.
    pub fn add(&mut self, turns: Vec<Turn>) {
        let lengths = self.metrics.map(|metric| self.puzzle.length(&turns, metric));
        self.listener.inspect(|tell| tell(lengths[0]));
        self.solutions.insert((lengths, self.puzzle.canonical(turns)));
        if self.solutions.len() > self.wanted {
            self.solutions.pop_last();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.solutions.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.solutions.len() == self.wanted
    }

    /// Once the list is full, the length that a solution must beat to be worth finding.
    pub fn length_to_beat(&self) -> Option<u32> {
        self.solutions.last().filter(|_| self.is_full()).map(|([length, _], _)| *length)
    }

    /// The length of the shortest.
    pub fn best_length(&self) -> Option<u32> {
        self.solutions.first().map(|([length, _], _)| *length)
    }

    /// The greatest length that is still worth finding, given the caller's own limit.
    pub fn bound(&self, limit: Option<u32>) -> u32 {
        let own = self.length_to_beat().map_or(u32::MAX, |length| length.saturating_sub(1));
        own.min(limit.unwrap_or(u32::MAX))
    }

    /// Shortest first.
    pub fn into_solutions(self) -> Vec<Vec<Turn>> {
        self.solutions.into_iter().map(|(_, turns)| turns).collect()
    }
}

impl<P: Playable> Extend<Vec<Turn>> for Shortlist<'_, P> {
    fn extend<I: IntoIterator<Item = Vec<Turn>>>(&mut self, solutions: I) {
        solutions.into_iter().for_each(|turns| self.add(turns));
    }
}

impl<P: Playable> Clone for Shortlist<'_, P> {
    fn clone(&self) -> Self {
        Self { solutions: self.solutions.clone(), ..*self }
    }
}
