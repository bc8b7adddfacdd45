//! What two-phase search asks of its pruning tables, be they large or small.

use super::MoveTables;
use crate::{
    model::Metric,
    puzzles::cube::{
        coordinates::{Order, Orientation},
        moves::MoveMask,
    },
};

/// Tells a search, in either phase, which ways are worth trying.
pub trait TwoPhaseTables:
    Pruning<Orientation, Self::PhaseOneAddress> + Pruning<Order> + Copy + Sync
{
    type PhaseOneAddress: Copy + Default + Send;

    fn metric(&self) -> Metric;

    fn move_tables(&self) -> &MoveTables;
}

/// What the tables know about one phase's coordinates `C`.
///
/// A question takes three steps, so that a search can take each for a whole batch of nodes: find
/// the entries, start loading them, and read them.
pub trait Pruning<C, A = Address> {
    /// Where a position's entries are.
    fn locate(&self, coordinates: C) -> A;

    fn prefetch(&self, address: A);

    /// `None` if an entry is damaged.
    fn read(&self, address: A, left: u8) -> Option<Estimate>;
}

/// Where a position's entries are, in a form that its own tables choose: their indices, and the
/// symmetries under which those were found.
pub type Address = [u32; 2];

/// What lies ahead of a position, for a search with some cost left to spend.
#[derive(Clone, Copy)]
pub struct Estimate {
    /// A lower bound on the cost of reaching the phase's goal.
    pub distance: u8,
    /// The moves that may begin a way to the goal within that cost.
    pub moves: MoveMask,
}

impl Estimate {
    /// What two tables say together.
    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self { distance: self.distance.max(other.distance), moves: self.moves & other.moves }
    }
}

#[cfg(test)]
pub mod tests {
    use std::ops::Range;

    use super::*;
    use crate::puzzles::cube::{
        cubies::{Cubies, tests::scrambled},
        moves::MoveCode,
    };

    pub fn estimate<C, A>(tables: &impl Pruning<C, A>, coordinates: C, left: u8) -> Estimate {
        tables.read(tables.locate(coordinates), left).unwrap()
    }

    /// Checks phase one's entries for so many positions, with each of these costs left to spend.
    pub fn assert_offers_what_stays_within_reach(
        tables: &impl TwoPhaseTables,
        positions: usize,
        costs: Range<u8>,
    ) {
        for position in scrambled(MoveMask::ALL, positions) {
            let from = Orientation::new(&Cubies::new(&position));
            let after = |code| tables.move_tables().orientation_after(from, code);
            for left in costs.clone() {
                let within = |&code: &MoveCode| estimate(tables, after(code), 0).distance < left;
                let expected = MoveMask::ALL.filter(within).collect();
                assert_eq!(estimate(tables, from, left).moves, expected);
            }
        }
    }
}
