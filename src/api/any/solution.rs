//! Moves of any puzzle.

use std::fmt;

use super::dispatch::{ByPuzzle, Reader, each, map};
use crate::{
    api::{self, puzzle},
    model::Metric,
    puzzles::{cube::Cube, megaminx::Megaminx},
    search::Proof,
};

pub type Turns = ByPuzzle<api::Solution<Megaminx>, api::Solution<Cube>, puzzle::Solution>;

/// Moves in the order to play them. It prints in the notation of the [`Puzzle`](super::Puzzle) that
/// read or found it.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) typed: Turns,
    reader: Reader,
}

impl Solution {
    #[inline]
    pub(crate) fn new(typed: Turns, reader: &Reader) -> Self {
        Self { typed, reader: reader.clone() }
    }

    /// The number of moves.
    pub fn turns(&self) -> u32 {
        each!(&self.typed, it => it.turns())
    }

    /// The length in single steps, each move going the shorter way round.
    pub fn steps(&self) -> u32 {
        each!(&self.typed, it => it.steps())
    }

    /// The length in any metric.
    pub fn length(&self, metric: Metric) -> u32 {
        each!(&self.typed, it => it.length(metric))
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.turns() == 0
    }

    /// Whether it is proved that no solution is shorter, in the solver's metric and with its moves.
    pub fn is_optimal(&self) -> bool {
        each!(&self.typed, it => it.is_optimal())
    }

    /// Whether the search was cancelled, or ran out of time while it listed optimal solutions.
    pub fn is_cut_short(&self) -> bool {
        each!(&self.typed, it => it.is_cut_short())
    }

    /// What the [optimal](crate::Options::optimal) search that returned this has established.
    pub fn proof(&self) -> Option<Proof> {
        each!(&self.typed, it => it.proof())
    }

    /// The moves as the axial metrics count them: those about one axis of a cube turn together, and any
    /// move of a megaminx is alone.
    pub fn groups(&self) -> Vec<Vec<String>> {
        let text = self.to_string();
        let mut names = text.split_whitespace().map(String::from);
        let sizes: Vec<u32> = match &self.typed {
            ByPuzzle::Megaminx(solution) => vec![1; solution.turns() as usize],
            ByPuzzle::Cube(solution) => solution.groups().map(|group| group.turns()).collect(),
            ByPuzzle::Definition(solution) => {
                solution.groups().map(|group| group.turns()).collect()
            }
        };
        sizes.into_iter().map(|size| names.by_ref().take(size as usize).collect()).collect()
    }

    /// The moves that undo these. A position's solution, inverted, is a scramble for it.
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self::new(map!(&self.typed, it => it.inverse()), &self.reader)
    }
}

/// Solutions are equal when their moves are, whatever their notations.
impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.typed == other.typed
    }
}

impl Eq for Solution {}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let both = self.reader.zip(&self.typed).expect("a puzzle has only its own moves");
        each!(both, (reader, moves) => reader.display(moves).fmt(f))
    }
}
