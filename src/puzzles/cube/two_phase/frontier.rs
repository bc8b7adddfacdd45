//! The nodes that wait to be expanded, and the loops that expand them a batch at a time.
//!
//! A read from a large table takes as long as several hundred instructions, but many reads can be
//! under way at once if nothing between them stalls. So each step of an expansion is one short loop
//! over the whole batch, with no branch that depends on what was read.

use super::node::CubeNode;
use crate::{
    puzzles::cube::{
        moves::{MoveCode, MoveMask},
        tables::{Address, Pruning},
    },
    search::driver::Halt,
};

/// How many nodes are expanded together.
const BATCH: usize = 128;

/// A stack of nodes. The newest go first, so they stay few.
pub struct Frontier<C, A = Address> {
    pub stack: Vec<CubeNode<C>>,
    batch: Vec<CubeNode<C>>,
    addresses: Vec<A>,
    /// Nodes of the batch, each with the moves that it has still to make.
    pending: Vec<(u32, MoveMask)>,
}

impl<C, A> Default for Frontier<C, A> {
    fn default() -> Self {
        Self {
            stack: Vec::with_capacity(4 * BATCH),
            batch: Vec::with_capacity(BATCH),
            addresses: Vec::with_capacity(BATCH),
            pending: Vec::with_capacity(BATCH),
        }
    }
}

impl<C: Copy, A: Copy> Frontier<C, A> {
    /// Replaces the newest nodes with their children, and returns how many it took.
    ///
    /// `choose` sees each node once, with the address of its entries, and picks its moves. It gives `None`
    /// for a damaged entry.
    #[inline(always)]
    pub fn expand(
        &mut self,
        tables: &impl Pruning<C, A>,
        mut choose: impl FnMut(&CubeNode<C>, A) -> Option<MoveMask>,
        child: impl Fn(&CubeNode<C>, MoveCode) -> CubeNode<C>,
    ) -> Result<usize, Halt> {
        let Self { stack, batch, addresses, pending } = self;
        let rest = stack.len().saturating_sub(BATCH);
        batch.clear();
        batch.extend_from_slice(&stack[rest..]);
        stack.truncate(rest);

        addresses.clear();
        addresses.extend(batch.iter().map(|node| tables.locate(node.coordinates)));
        addresses.iter().for_each(|&address| tables.prefetch(address));

        pending.resize(batch.len(), (0, MoveMask::NONE));
        let mut count = 0;
        for ((node, &address), index) in batch.iter().zip(&*addresses).zip(0..) {
            let moves = choose(node, address).ok_or(Halt::Damaged)?;
            pending[count] = (index, moves);
            count += usize::from(moves != MoveMask::NONE);
        }

        // Each sweep makes one move of every node that has any left. A loop over one node's moves
        // would end where the processor cannot guess.
        while count > 0 {
            pending.truncate(count);
            let next =
                |&(index, moves): &(u32, MoveMask)| child(&batch[index as usize], moves.first());
            stack.extend(pending.iter().map(next));
            count = 0;
            for at in 0..pending.len() {
                let (index, moves) = pending[at];
                pending[count] = (index, moves.rest());
                count += usize::from(moves.rest() != MoveMask::NONE);
            }
        }
        Ok(batch.len())
    }
}
