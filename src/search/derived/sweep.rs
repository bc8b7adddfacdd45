//! The inner loop: every canonical sequence of one exact cost that brings some tokens home.

use crate::{
    model::{MoveMask, Moves},
    prune::defined::{Filter, FilterRecipe},
    search::driver::{Clock, Halt},
};

/// A turn that is yet to be tried.
#[derive(Clone, Copy)]
struct Node {
    /// How many turns lead to it. The start has none, and no code.
    depth: usize,
    code: usize,
    /// What the rest of a solution must cost, exactly.
    left: u32,
    barred: MoveMask,
}

/// A depth-first search that can be left after each solution, and taken up again.
#[derive(Default)]
pub struct Sweep {
    /// The tokens' locations at each depth of the path.
    locations: Vec<u16>,
    spare: Vec<u16>,
    /// Codes. After [`next`](Self::next), the solution.
    pub path: Vec<usize>,
    open: Vec<Node>,
    keys: Vec<u64>,
}

impl Sweep {
    pub fn begin(
        &mut self,
        FilterRecipe { tokens, .. }: &FilterRecipe,
        filter: Filter<'_>,
        locations: impl Iterator<Item = u16>,
        cost: u32,
        barred: MoveMask,
    ) {
        self.open.clear();
        self.locations.clear();
        self.locations.extend(locations);
        if may_cost(filter, tokens.goal, tokens.key(&self.locations), cost) {
            self.open.push(Node { depth: 0, code: 0, left: cost, barred });
        }
    }

    /// Goes on to the next solution, in dictionary order, and tells whether there was one. It is known
    /// by its key alone, so the caller must play it.
    pub fn next(
        &mut self,
        FilterRecipe { moves, tokens, .. }: &FilterRecipe,
        filter: Filter<'_>,
        clock: &mut Clock<'_>,
    ) -> Result<bool, Halt> {
        let count = tokens.count();
        while let Some(Node { depth, code, left, barred }) = self.open.pop() {
            self.path.truncate(depth.saturating_sub(1));
            if depth > 0 {
                self.path.push(code);
                self.locations.truncate(depth * count);
                self.spare.clear();
                self.spare.extend(tokens.after(&self.locations[(depth - 1) * count..], code));
                self.locations.extend_from_slice(&self.spare);
            }
            if left == 0 {
                return Ok(true);
            }
            tokens.next_keys(&self.locations[depth * count..], &mut self.keys);
            let spans = moves.spans.iter().filter(|(bit, _)| barred & bit == 0);
            for (_, codes) in spans.clone() {
                for code in codes.clone() {
                    let rest = left.wrapping_sub(moves.choices[code].cost);
                    if (1..=filter.radius).contains(&rest) {
                        filter.prefetch(self.keys[code], rest);
                    }
                }
            }
            for (_, codes) in spans.rev() {
                for code in codes.clone().rev() {
                    let choice = &moves.choices[code];
                    if let Some(left) = left.checked_sub(choice.cost)
                        && may_cost(filter, tokens.goal, self.keys[code], left)
                    {
                        let barred = choice.barred_after(barred);
                        self.open.push(Node { depth: depth + 1, code, left, barred });
                    }
                }
            }
            clock.tick(work_of_a_node(moves, count))?;
        }
        Ok(false)
    }

    /// The moves whose turns could be put last in the solution, with those turns' codes.
    pub fn endings(&self, moves: &Moves) -> impl Iterator<Item = usize> {
        let mut unblocked = MoveMask::MAX;
        self.path.iter().rev().copied().filter(move |&code| {
            let is_exposed = unblocked & moves.choices[code].turn.bit() != 0;
            unblocked &= moves.choices[code].commuting;
            is_exposed
        })
    }
}

#[inline(always)]
fn may_cost(filter: Filter<'_>, goal: u64, key: u64, cost: u32) -> bool {
    if cost == 0 { key == goal } else { cost > filter.radius || filter.may_be_within(key, cost) }
}

/// The unit of work is one look-up, a few nanoseconds. So is the summing of some dozens of tokens.
fn work_of_a_node(moves: &Moves, tokens: usize) -> usize {
    8 + moves.choices.len() * (24 + tokens) / 32
}
