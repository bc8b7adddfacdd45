//! The nodes of a search, and the queues in which they wait for memory.

use super::candidates::Start;
use crate::{
    model::{Code, Faces, Form, Move, MoveSet, Sequence},
    simd::Lanes,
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
    pub fn then<F: Form>(&self, moves: &MoveSet<F>, next: &Move<F>) -> Self {
        Self {
            path: moves.push(self.path, next.code),
            length: self.length + next.cost,
            last_cost: next.cost,
            barred: next.barred_after(self.barred),
            last: next.bit | (self.last & next.commuting),
            ..*self
        }
    }

    /// Whether the path and a stored solution make a solution whose canonical spelling begins with
    /// the path. Another path finds it if not.
    #[inline(always)]
    pub fn joins(&self, moves: &MoveSet<impl Form>, stored: Sequence, kept: Faces) -> bool {
        let (mut barred, mut last) = (self.barred, self.last);
        for next in moves.pop_all(stored) {
            if barred == Faces::NONE || barred.meets(next.bit) {
                return barred == Faces::NONE;
            }
            (barred, last) = (barred & next.commuting, last & next.commuting);
        }
        !last.meets(kept)
    }
}

pub struct Node<F: Form> {
    pub position: F::State,
    pub route: Route,
}

impl<F: Form> Clone for Node<F> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self { position: self.position.clone(), route: self.route }
    }
}

impl<F: Form> Node<F> {
    #[inline(always)]
    pub fn child<L: Lanes>(&self, lanes: L, moves: &MoveSet<F>, next: &Move<F>) -> Self {
        let position = F::shuffle(lanes, &F::load(lanes, &self.position), &next.after);
        Self { position: F::store(lanes, position), route: self.route.then(moves, next) }
    }
}

/// The nodes that a search has yet to finish with.
pub struct Frontier<F: Form> {
    /// Nodes that may lead to a result, and are still to be expanded.
    pub open: Vec<Node<F>>,
    /// The nodes that the queued tickets refer to.
    pub batch: Vec<Node<F>>,
    /// The waiting look-ups: first the solution table's, and then each pruning table's.
    pub queues: Vec<Queue>,
}

/// A look-up in waiting. Few pass, so it only says how to make its node again.
#[derive(Clone, Copy, Default)]
pub struct Ticket {
    /// A node of the batch.
    pub node: u16,
    /// The move that leads from there, or `ITSELF`.
    pub code: Code,
}

impl Ticket {
    const ITSELF: Code = Code::MAX;

    #[inline(always)]
    pub fn for_node(index: usize) -> Self {
        Self { node: index as u16, code: Self::ITSELF }
    }

    #[inline(always)]
    pub fn redeem<F: Form, L: Lanes>(
        self,
        lanes: L,
        moves: &MoveSet<F>,
        batch: &[Node<F>],
    ) -> Node<F> {
        let node = &batch[usize::from(self.node)];
        match moves.moves().get(usize::from(self.code)) {
            Some(next) => node.child(lanes, moves, next),
            None => node.clone(),
        }
    }
}

/// The look-ups for one table.
#[derive(Default)]
pub struct Queue {
    keys: Vec<u64>,
    tickets: Vec<Ticket>,
    count: usize,
}

impl Queue {
    /// Enough look-ups at once to hide the memory's latency.
    pub const BATCH: usize = 256;

    /// Leaves room past a full batch for all of one node's children, and for a second key of each. The
    /// inner loop is then spared the growing of lists.
    pub fn reserve(&mut self, children: usize) {
        let capacity = self.keys.len().max(2 * (Self::BATCH + children));
        self.keys.resize(capacity, 0);
        self.tickets.resize(capacity, Ticket::default());
        self.count = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, ticket: Ticket) {
        let at = self.count;
        (self.keys[at], self.tickets[at], self.count) = (key, ticket, at + 1);
    }

    /// Empties the queue.
    #[inline(always)]
    pub fn take(&mut self) -> (&[u64], &[Ticket]) {
        let count = std::mem::take(&mut self.count);
        (&self.keys[..count], &self.tickets[..count])
    }
}
