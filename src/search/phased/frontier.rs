//! The nodes of a search, and the queues in which they wait for memory.

use super::candidates::Start;
use crate::{
    model::{Faces, Move, MoveSet, Sequence},
    simd::{Bytes, Lanes},
};

/// How a position was reached.
#[derive(Clone, Copy)]
pub struct Route {
    pub start: Start,
    pub path: Sequence,
    /// The index of its start's partner.
    pub partner: u32,
    /// The total of all phases so far.
    pub length: u8,
    /// The cost of the path's last move, or 0 for a start.
    pub last_cost: u8,
    pub barred: Faces,
    /// The faces whose turns could be put last in the path.
    pub last: Faces,
}

impl Route {
    #[inline(always)]
    pub fn new(start: Start, length: u8) -> Self {
        let (path, none) = (Sequence::EMPTY, Faces::NONE);
        Self { start, path, partner: 0, length, last_cost: 0, barred: none, last: none }
    }

    #[inline(always)]
    pub fn then(&self, moves: &MoveSet, next: &Move) -> Self {
        Self {
            path: moves.push(self.path, next.code),
            length: self.length + next.cost,
            last_cost: next.cost,
            barred: next.barred_after(self.barred),
            last: Faces::one(next.face) | (self.last & next.commuting),
            ..*self
        }
    }

    /// Whether the path and a stored solution make a solution whose canonical spelling begins with
    /// the path. Another path finds it if not.
    #[inline(always)]
    pub fn joins(&self, moves: &MoveSet, stored: Sequence, kept: Faces) -> bool {
        let (mut barred, mut last) = (self.barred, self.last);
        for next in moves.pop_all(stored) {
            if barred == Faces::NONE || barred.contains(next.face) {
                return barred == Faces::NONE;
            }
            (barred, last) = (barred & next.commuting, last & next.commuting);
        }
        !last.meets(kept)
    }
}

/// Aligned less strictly than a state, which saves a quarter of its size.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Node {
    pub position: Bytes,
    pub route: Route,
}

impl Node {
    #[inline(always)]
    pub fn child<L: Lanes>(&self, lanes: L, moves: &MoveSet, next: &Move) -> Self {
        let position = lanes.store(lanes.shuffle(lanes.load(&self.position), &next.after));
        Self { position, route: self.route.then(moves, next) }
    }
}

/// A look-up in waiting. Few pass, so it only says how to make its node again.
#[derive(Clone, Copy, Default)]
pub struct Ticket {
    /// A node of the batch.
    pub node: u16,
    /// The move that leads from there, or `ITSELF`.
    pub code: u8,
}

impl Ticket {
    const ITSELF: u8 = u8::MAX;

    #[inline(always)]
    pub fn for_node(index: usize) -> Self {
        Self { node: index as u16, code: Self::ITSELF }
    }

    #[inline(always)]
    pub fn redeem<L: Lanes>(self, lanes: L, moves: &MoveSet, batch: &[Node]) -> Node {
        let node = &batch[usize::from(self.node)];
        match moves.moves().get(usize::from(self.code)) {
            Some(next) => node.child(lanes, moves, next),
            None => *node,
        }
    }
}

/// The look-ups for one table, in fixed arrays, which spare the inner loop every check for growth.
pub struct Queue {
    keys: [u64; Self::CAPACITY],
    tickets: [Ticket; Self::CAPACITY],
    count: usize,
}

impl Default for Queue {
    fn default() -> Self {
        Self { keys: [0; _], tickets: [Ticket::default(); _], count: 0 }
    }
}

impl Queue {
    /// Enough look-ups at once to hide the memory's latency.
    pub const BATCH: usize = 256;
    /// Leaves room past a full batch for all of one node's children, or for a second key of each start.
    const CAPACITY: usize = 2 * Self::BATCH;

    #[inline(always)]
    pub fn push(&mut self, key: u64, ticket: Ticket) {
        let at = self.count % Self::CAPACITY;
        (self.keys[at], self.tickets[at], self.count) = (key, ticket, self.count + 1);
    }

    /// Empties the queue.
    #[inline(always)]
    pub fn take(&mut self) -> (&[u64], &[Ticket]) {
        let count = std::mem::take(&mut self.count);
        (&self.keys[..count], &self.tickets[..count])
    }
}
