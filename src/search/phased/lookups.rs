//! The steps of the [inner loop](super::probe) that use a phase's tables.
//!
//! A node's *reach* is the cost that it may still spend. That picks its table: the solution table if the
//! reach is within that table's radius, and otherwise the pruning table for just that reach. A node whose
//! reach is beyond every table is expanded unchecked.

use super::{
    candidates::{Candidates, Origin},
    drafts::Drafter,
    frontier::{Frontier, Node, Queue, Route, Ticket},
    phase::Phase,
    quota::Quota,
};
use crate::{
    model::{Faces, Form},
    prune::hashed::{Cosets, Keys, PruningTable, Sieve, SolutionTable, StoredSolution},
    search::driver::Halt,
    simd::{Lanes, prefetch},
};

/// Playing a stored solution takes as long as this many look-ups.
const RESULT_WORK: u64 = 10;
/// Sifting a result, to check that it lies in the subgroup, takes as long as this many.
const SIFT_WORK: u64 = 60;

/// A phase's tables and keys, held by value so that they can stay in registers.
pub struct Lookups<'a, L, K: Keys> {
    pub lanes: L,
    pub keys: &'a K,
    pub phase: &'a Phase<K::Form>,
    pub cosets: &'a Cosets<K::Form>,
    pub solutions: SolutionTable<'a>,
    /// The radius of the solution table. The first pruning table's is one more.
    pub radius: u8,
    pub detours: Faces,
    /// Each pruning table, with its radius.
    pub pruning: &'a [(PruningTable<'a>, u8)],
    /// Once the job has this many results, the rest of the batch is left open for its next turn.
    pub result_limit: usize,
}

impl<F: Form, L: Lanes, K: Keys<Form = F>> Lookups<'_, L, K> {
    /// The indices of the [drafts](super::drafts) that no table proves to be out of reach. If it asks a
    /// pruning table, it overwrites the drafts' words with their keys.
    #[inline(always)]
    pub fn screen<'s>(
        &self,
        drafter: &impl Drafter<F, Keys = K>,
        words: &mut [u64],
        reach: u8,
        sieve: &'s mut Sieve,
    ) -> &'s [u32] {
        if drafter.digest::<L>(0).is_none() {
            return sieve.pass_all(words);
        }
        let Some(beyond) = reach.checked_sub(self.radius + 1) else {
            return sieve.sift(self.solutions, words);
        };
        let Some(&(table, _)) = self.pruning.get(usize::from(beyond)) else {
            return sieve.pass_all(words);
        };
        for word in words.iter_mut() {
            if let Some(digest) = drafter.digest(*word) {
                *word = self.keys.symmetric_key(self.lanes, digest);
            }
        }
        sieve.sift(table, words)
    }

    /// Adds a start to the batch and queues its look-up. It becomes an open node instead if the batch is
    /// full, if no table sees so far, or if its draft has passed a pruning table already. An open node
    /// gets the same look-ups in the end, but more slowly.
    #[inline(always)]
    pub fn add_start(
        &self,
        (frontier, key_scratch): (&mut Frontier<F>, &mut K::Scratch),
        node: Node<F>,
        drafted: Option<K::Digest<L>>,
        reach: u8,
    ) {
        let (lanes, keys) = (self.lanes, self.keys);
        let digest = match drafted {
            Some(_) => drafted.filter(|_| reach <= self.radius),
            None if usize::from(reach) > usize::from(self.radius) + self.pruning.len() => None,
            None => {
                let source = keys.source(lanes, F::load(lanes, &node.position));
                Some(keys.read(lanes, &source, key_scratch))
            }
        };
        let ticket = Ticket::for_node(frontier.batch.len());
        if let Some(digest) = digest
            && frontier.batch.len() < Queue::BATCH
            && self.queue(&mut frontier.queues, digest, Faces::NONE, ticket, reach) > 0
        {
            frontier.batch.push(node);
        } else {
            frontier.open.push(node);
        }
    }

    /// Queues a position for the table that covers its reach. Returns how many keys it queued, which is 0
    /// if no table sees so far.
    #[inline(always)]
    fn queue(
        &self,
        queues: &mut [Queue],
        digest: K::Digest<L>,
        barred: Faces,
        ticket: Ticket,
        reach: u8,
    ) -> usize {
        let Some(beyond) = reach.checked_sub(self.radius + 1).map(usize::from) else {
            queues[0].push(self.keys.key(self.lanes, digest), ticket);
            return 1;
        };
        let Some(&(_, radius)) = self.pruning.get(beyond) else { return 0 };
        let (queue, mut keys) = (&mut queues[1 + beyond], 0);
        self.keys.pruning_keys(self.lanes, digest, (barred, radius), |key| {
            queue.push(key, ticket);
            keys += 1;
        });
        keys
    }

    /// Queues the batch's last node for the solution table, and each of its children for the table that
    /// covers that child's reach. Returns how many keys it queued.
    #[inline(always)]
    pub fn expand(
        &self,
        Frontier { open, batch, queues }: &mut Frontier<F>,
        key_scratch: &mut K::Scratch,
        quota: &Quota,
    ) -> usize {
        let &Self { lanes, keys, cosets, .. } = self;
        let index = batch.len() - 1;
        let (node, ticket) = (&batch[index], Ticket::for_node(index));
        let mut queued = 0;
        let Route { length, barred, path, .. } = node.route;
        let source = keys.source(lanes, F::load(lanes, &node.position));
        let digest = keys.read(lanes, &source, key_scratch);
        if length.saturating_add(self.radius) >= quota.floor() {
            queued += self.queue(queues, digest, barred, ticket, self.radius);
        }
        let reach = quota.bound().saturating_sub(length + 1);
        if reach <= self.radius || cosets.moves.is_full(path) {
            return queued;
        }
        // Before the last phase, detours are worth trying only as part of a stored solution. The last
        // phase tries them too, but not at its farthest table, which has no solutions that begin with one.
        let may_detour =
            self.phase.is_last && usize::from(reach - self.radius) < self.pruning.len();
        let barred = if may_detour { barred } else { barred | self.detours };
        for of_face in cosets.moves.allowed(barred) {
            let children = keys.children(lanes, &source, key_scratch, of_face);
            for next in of_face {
                let Some(reach) = reach.checked_sub(next.cost) else { continue };
                let digest = keys.child(lanes, &children, key_scratch, next);
                let ticket = Ticket { code: next.code, ..ticket };
                match self.queue(queues, digest, next.own, ticket, reach) {
                    0 => open.push(node.child(lanes, &cosets.moves, next)),
                    more => queued += more,
                }
            }
        }
        queued
    }

    /// Empties the pruning tables' queues, and opens the nodes that pass.
    #[inline(always)]
    pub fn read_pruning(
        &self,
        Frontier { open, batch, queues }: &mut Frontier<F>,
        sieve: &mut Sieve,
    ) {
        for (&(table, _), queue) in self.pruning.iter().zip(&mut queues[1..]) {
            let (keys, tickets) = queue.take();
            for &index in sieve.sift(table, keys) {
                open.push(tickets[index as usize].redeem(self.lanes, &self.cosets.moves, batch));
            }
        }
    }

    /// Empties the solution table's queue, and adds the results to `found`. Returns the work that it took.
    #[inline(always)]
    pub fn read_solutions(
        &self,
        (Frontier { open, batch, queues }, sieve): (&mut Frontier<F>, &mut Sieve),
        partners: &[F::State],
        quota: &mut Quota,
        found: &mut Candidates<F>,
    ) -> Result<u64, Halt> {
        let mut work = 0;
        let (keys, tickets) = queues[0].take();
        let passed = sieve.sift(self.solutions, keys);
        for &index in passed {
            prefetch(self.solutions.bucket(keys[index as usize]).ok_or(Halt::Damaged)?, 0);
        }
        for &index in passed {
            let (key, ticket) = (keys[index as usize], tickets[index as usize]);
            let node = ticket.redeem(self.lanes, &self.cosets.moves, batch);
            // Only a node with no children within the bound can be put off, since opening it again
            // repeats no search.
            if found.lengths.len() >= self.result_limit
                && node.route.length.saturating_add(self.radius + 1) >= quota.bound()
            {
                open.push(node);
                continue;
            }
            let bucket = self.solutions.bucket(key).unwrap_or_default();
            work += self.read_bucket(&node, key, bucket, partners, quota, found);
        }
        Ok(work)
    }

    /// Plays each stored solution that may fit a node, and keeps those that really reach the goal.
    /// Returns the work that it took.
    #[inline(always)]
    fn read_bucket(
        &self,
        node: &Node<F>,
        key: u64,
        bucket: &[StoredSolution],
        partners: &[F::State],
        quota: &mut Quota,
        found: &mut Candidates<F>,
    ) -> u64 {
        let Cosets { form, moves, kept, .. } = self.cosets;
        let (lanes, route) = (self.lanes, node.route);
        // If the path's last move and a solution fit in the table together, the parent node finds them.
        let least_new_cost = match route.last_cost {
            0 => 0,
            cost => (self.radius + 1).saturating_sub(cost),
        };
        let shortest = least_new_cost.max(quota.floor().saturating_sub(route.length));
        let mut work = 0;
        for entry in bucket {
            let (stored, length) = (entry.sequence(), route.length.saturating_add(entry.cost()));
            if length >= quota.bound() {
                break;
            }
            if !entry.may_solve(key)
                || entry.cost() < shortest
                || !route.joins(moves, stored, *kept)
            {
                continue;
            }
            let mut position = moves.play_after(lanes, F::load(lanes, &node.position), stored);
            work += RESULT_WORK;
            if !self.cosets.goal.is_reached(lanes, &position) {
                continue;
            }
            if let Some(membership) = &self.phase.membership {
                work += SIFT_WORK;
                let Some(member) = membership.accept(lanes, form, position) else { continue };
                position = member;
            }
            if let Some(partner) = partners.get(route.partner as usize) {
                let partner =
                    moves.play_after(lanes, F::load(lanes, partner), moves.reversed(route.path));
                found.partners.push(F::store(lanes, moves.play_after(lanes, partner, stored)));
            }
            found.positions.push(F::store(lanes, position));
            found.lengths.push(length);
            found.origins.push(Origin { start: route.start, path: route.path, stored });
            quota.record(length);
        }
        work
    }
}
