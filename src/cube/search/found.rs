//! The solutions found so far, and how short another must be to be worth finding.

use std::collections::BTreeSet;

use super::Limits;
use crate::puzzle::Turn;

/// The shortest distinct solutions, as many as are wanted.
pub struct Found {
    /// Each with its length, which sorts them.
    solutions: BTreeSet<(u8, Vec<Turn>)>,
    wanted: usize,
    bound: u8,
    /// Once there are enough, only solutions within this length are still looked for.
    shorten_within: u8,
}

impl Found {
    pub fn new(limits: &Limits) -> Self {
        Self {
            solutions: BTreeSet::new(),
            wanted: limits.solutions,
            bound: limits.max_length,
            shorten_within: limits.shorten_within,
        }
    }

    /// An empty list with the same bound, for a part of the search.
    pub fn fork(&self) -> Self {
        Self { solutions: BTreeSet::new(), ..*self }
    }

    pub fn join(&mut self, fork: Self) {
        fork.solutions.into_iter().for_each(|(length, turns)| self.add(length, turns));
    }

    /// The greatest length that is still of interest.
    pub fn bound(&self) -> u8 {
        self.bound
    }

    pub fn is_empty(&self) -> bool {
        self.solutions.is_empty()
    }

    pub fn add(&mut self, length: u8, turns: Vec<Turn>) {
        self.solutions.insert((length, turns));
        if self.solutions.len() > self.wanted {
            self.solutions.pop_last();
        }
        if let Some((longest, _)) = self.solutions.last()
            && self.solutions.len() == self.wanted
        {
            self.bound = self.bound.min(longest.saturating_sub(1)).min(self.shorten_within);
        }
    }

    /// Shortest first.
    pub fn into_solutions(self) -> Vec<Vec<Turn>> {
        self.solutions.into_iter().map(|(_, turns)| turns).collect()
    }
}
