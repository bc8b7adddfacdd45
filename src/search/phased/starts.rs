//! The starts of a search: each view, premoves and naming of twins of its candidates.

use std::ops::Range;

use super::{candidates::Candidates, phase::Phase};
use crate::model::Form;

/// About how many starts are drafted together, and for how many sequences of premoves at most.
const DRAFTED: usize = 768;
const RUN: usize = 24;
/// The most views of candidates among them, whose positions then stay in the nearest cache.
const SEEN: usize = 192;

/// Every combination of some candidates of one length, some of their views, and some premoves.
pub struct Starts<'a, F: Form> {
    pub phase: &'a Phase<F>,
    pub candidates: &'a Candidates<F>,
    pub members: &'a [u32],
    pub length: u8,
    /// Numbers among the phase's views.
    pub views: &'a [u8],
    /// Indices into the phase's list of them.
    pub premoves: Range<usize>,
    /// How many members are done with, for the first run of premoves.
    pub done: usize,
}

impl<F: Form> Clone for Starts<'_, F> {
    fn clone(&self) -> Self {
        Self { premoves: self.premoves.clone(), ..*self }
    }
}

impl<F: Form> Starts<'_, F> {
    /// Gives up the later half of its premoves, if it has enough that are not begun.
    pub fn split_off(&mut self) -> Option<Self> {
        let Range { start, end } = self.premoves;
        let middle = Some(start.midpoint(end)).filter(|&middle| middle >= start + RUN)?;
        self.premoves.end = middle;
        Some(Self { premoves: middle..end, done: 0, ..*self })
    }

    /// Splits off enough to draft together, which have premoves of one cost and are below the bound.
    /// Their `length` includes that cost.
    pub fn next_block(&mut self, bound: u8) -> Option<Self> {
        let (cost, _) = self.phase.premoves.locate(self.premoves.clone().next()?);
        if self.length.saturating_add(cost) >= bound {
            return None;
        }
        let run =
            RUN.min(self.premoves.end.min(self.phase.premoves.within(cost)) - self.premoves.start);
        let count = (SEEN.min(DRAFTED / run) / self.views.len()).max(1);
        let members = self.members[self.done..].chunks(count).next()?;
        let premoves = self.premoves.start..self.premoves.start + run;
        self.done += members.len();
        if self.done == self.members.len() {
            (self.premoves.start, self.done) = (premoves.end, 0);
        }
        Some(Self { members, length: self.length + cost, premoves, done: 0, ..*self })
    }
}
