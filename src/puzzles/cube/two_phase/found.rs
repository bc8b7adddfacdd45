//! The solutions found so far, and how short another must be to be worth finding.

use super::{limits::Limits, successors::Successors};
use crate::{
    model::{Shape, Turn},
    puzzles::cube::Cube,
    search::driver::{Listener, Shortlist},
};

pub struct Solutions<'a> {
    successors: &'a Successors,
    limits: &'a Limits,
    pub shortlist: Shortlist<'a>,
    bound: u8,
    /// The least length at which solutions may have been passed over to save time.
    skipped_from: u8,
}

impl<'a> Solutions<'a> {
    pub fn new(
        successors: &'a Successors,
        limits: &'a Limits,
        listener: Option<Listener<'a>>,
    ) -> Self {
        let shortlist = Shortlist::new(Cube::solid(), [successors.metric; 2], limits.solutions)
            .heard_by(listener);
        // Longer axial solutions may have more turns than a trail holds.
        let is_axial = successors.metric.is_axial();
        let skipped_from =
            if is_axial { Limits::exhaustive(successors.metric) + 1 } else { u8::MAX };
        Self { successors, limits, shortlist, bound: limits.max_length, skipped_from }
    }

    /// An empty list with the same bound, for a part of the search.
    pub fn fork(&self) -> Self {
        Self { shortlist: self.shortlist.emptied(), ..*self }
    }

    /// The greatest length that is still of interest.
    pub fn bound(&self) -> u8 {
        self.bound
    }

    /// Takes in what a part of the search has found.
    pub fn join(&mut self, part: Self) {
        self.skip_from(part.skipped_from);
        part.shortlist.into_solutions().into_iter().for_each(|turns| self.add(turns));
    }

    pub fn skip_from(&mut self, length: u8) {
        self.skipped_from = self.skipped_from.min(length);
    }

    /// Whether a search that has run to its end has proved the shortest solution optimal.
    pub fn has_covered_all_shorter(&self) -> bool {
        self.shortlist.best_length().is_some_and(|best| {
            let shorter = best.saturating_sub(self.successors.stride().into());
            shorter <= self.bound.into() && shorter < self.skipped_from.into()
        })
    }

    pub fn add(&mut self, turns: Vec<Turn>) {
        if Cube::solid().length(&turns, self.successors.metric) <= self.limits.max_length.into() {
            self.shortlist.add(turns);
        }
        if let Some(longest) = self.shortlist.length_to_beat() {
            self.bound = self.bound.min((longest as u8).saturating_sub(self.successors.stride()));
            if !self.limits.keeps_shortening {
                self.bound = self.bound.min(self.limits.optimal_within);
            }
        }
    }
}
