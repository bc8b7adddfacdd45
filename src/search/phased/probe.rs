//! The inner loop: a depth-first search from a job's starts, with its look-ups in batches.
//!
//! A table probe waits a hundred nanoseconds for memory. So the search works out the keys of a few
//! hundred nodes, and only then [asks](Sieve) the tables about all of them.

use super::{
    candidates::{Candidates, Origin},
    drafts::Drafts,
    frontier::{Node, Queue, Route, Ticket},
    quota::Quota,
    starts::Starts,
};
use crate::{
    model::{Faces, State},
    prune::hashed::{Clue, Cosets, Family, PruningTable, Sieve, SolutionTable, StoredSolution},
    search::driver::{Halt, Stop},
    simd::{Kernel, Lanes, prefetch},
};

/// How many batches pass between two looks at the clock.
const POLL_INTERVAL: u32 = 64;
/// With this many partners, a job finishes its open nodes before it makes more starts.
const MOST_PARTNERS: usize = 1024;

/// Memory that one job leaves to the next.
#[derive(Default)]
pub struct Scratch {
    pub found: Candidates,
    drafts: Drafts,
    sieve: Sieve,
    frontier: Frontier,
}

#[derive(Default)]
struct Frontier {
    /// Nodes that may lead to a result.
    open: Vec<Node>,
    /// The nodes that the queued tickets refer to.
    batch: Vec<Node>,
    /// For the solution table, and for each further reach.
    queues: Vec<Queue>,
}

/// Starts to search from, and the nodes that were left open when the job last stopped.
pub struct Job<'a> {
    starts: Starts<'a>,
    open: Vec<Node>,
    /// The partners of the starts that have nodes open, if the puzzle has twins.
    partners: Vec<State>,
}

impl<'a> Job<'a> {
    pub fn new(starts: Starts<'a>) -> Self {
        Self { starts, open: Vec::new(), partners: Vec::new() }
    }

    /// Two jobs of about half the work each, if it has enough, so that one lucky start can keep many
    /// threads busy.
    pub fn halves(self) -> Vec<Self> {
        if !self.starts.premoves.is_empty() && self.open.len() < Queue::BATCH {
            return vec![self];
        }
        let [open, others] =
            [0, 1].map(|from| self.open.iter().skip(from).step_by(2).copied().collect());
        let starts = Starts { premoves: 0..0, ..self.starts.clone() };
        let other = Self { starts, open: others, partners: self.partners.clone() };
        vec![Self { open, ..self }, other]
    }
}

/// A job about to be done. It gives what is left of it, if it runs out of room.
pub struct Probe<'a, 'b> {
    pub job: Job<'a>,
    pub quota: Quota,
    /// It stops once it has this many results, or about twice as many if they come in a flood.
    pub room: usize,
    pub stop: Stop<'b>,
    pub scratch: &'b mut Scratch,
}

/// What the loop reads, held by value so that it can stay in registers.
#[derive(Clone, Copy)]
struct Tables<'a, L> {
    lanes: L,
    cosets: &'a Cosets,
    solutions: SolutionTable<'a>,
    /// The radius of the solution table. The first pruning table's is one more.
    radius: u8,
    detours: Faces,
    pruning: &'a [(PruningTable<'a>, u8)],
    /// With this many results, it leaves a batch's other nodes open.
    flood: usize,
}

impl<'a> Kernel for Probe<'a, '_> {
    type Output = Result<Option<Job<'a>>, Halt>;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Self::Output {
        let Self { mut job, mut quota, room, stop, scratch } = self;
        let Scratch { found, drafts, sieve, frontier: here } = scratch;
        let (phase, pruning) = (job.starts.phase, &job.starts.phase.pruning_tables());
        let tables = Tables {
            lanes,
            cosets: &phase.cosets,
            solutions: phase.solution_table(),
            radius: phase.solution_radius,
            detours: phase.cosets.moves.detours(),
            pruning,
            flood: 2 * room,
        };
        found.clear();
        here.open.clear();
        here.open.append(&mut job.open);
        here.queues.resize_with(here.queues.len().max(1 + pruning.len()), Queue::default);
        for batches in 1_u32.. {
            here.batch.clear();
            if here.open.is_empty() {
                job.partners.clear();
            }
            while here.open.len() < Queue::BATCH / 8
                && here.batch.len() < Queue::BATCH / 4
                && job.partners.len() < MOST_PARTNERS
                && let Some(block) = job.starts.next_block(quota.bound())
            {
                let reach = quota.bound() - 1 - block.length;
                drafts.draw_up(lanes, &block);
                for &draft in tables.screen(&mut drafts.words, reach, sieve) {
                    if let Some(node) = drafts.make(lanes, &block, draft, &mut job.partners) {
                        tables.begin(here, node, drafts.words[draft as usize], reach);
                    }
                }
            }
            // A start has two keys at most.
            let mut queued = 2 * here.batch.len();
            while queued < Queue::BATCH
                && let Some(node) = here.open.pop()
            {
                here.batch.push(node);
                queued += tables.expand(here, &quota).max(1);
            }
            if here.batch.is_empty() {
                break;
            }
            tables.read_pruning(here, sieve);
            tables.read_solutions((here, sieve), &job.partners, &mut quota, found)?;
            if quota.is_closed() {
                break;
            }
            if found.lengths.len() >= room {
                return Ok(Some(Job { open: here.open.clone(), ..job }));
            }
            if batches.is_multiple_of(POLL_INTERVAL) {
                stop.check()?;
            }
        }
        Ok(None)
    }
}

impl<L: Lanes> Tables<'_, L> {
    /// The indices of the drafts that no table knows to be out of reach. Their words become keys.
    #[inline(always)]
    fn screen<'s>(self, words: &mut [u64], reach: u8, sieve: &'s mut Sieve) -> &'s [u32] {
        if self.cosets.tracker.is_none() {
            return sieve.pass_all(words);
        }
        let Some(beyond) = reach.checked_sub(self.radius + 1) else {
            return sieve.sift(self.solutions, words);
        };
        let Some(&(table, _)) = self.pruning.get(usize::from(beyond)) else {
            return sieve.pass_all(words);
        };
        let key = self.cosets.pruning_key_of_words();
        words.iter_mut().for_each(|word| *word = key(*word));
        sieve.sift(table, words)
    }

    /// Queues a start, unless it has passed a pruning table already. An open node gets the same
    /// look-ups in the end, but more slowly.
    #[inline(always)]
    fn begin(self, here: &mut Frontier, node: Node, word: u64, reach: u8) {
        let clue = match self.cosets.tracker {
            Some(_) => (reach <= self.radius).then_some(Clue::Word(word)),
            None => Some(Clue::Position(self.lanes.load(&node.position))),
        };
        let ticket = Ticket::for_node(here.batch.len());
        if let Some(clue) = clue
            && here.batch.len() < Queue::BATCH
            && self.queue(&mut here.queues, clue, Faces::NONE, ticket, reach) > 0
        {
            here.batch.push(node);
        } else {
            here.open.push(node);
        }
    }

    /// Queues a position for the table that can see as far as it may still go. Counts its keys, of
    /// which there are none if no table can.
    #[inline(always)]
    fn queue(
        self,
        queues: &mut [Queue],
        clue: Clue<L::Vector>,
        barred: Faces,
        ticket: Ticket,
        reach: u8,
    ) -> usize {
        let Some(beyond) = reach.checked_sub(self.radius + 1).map(usize::from) else {
            queues[0].push(clue.key(self.lanes, self.cosets), ticket);
            return 1;
        };
        let Some(&(_, radius)) = self.pruning.get(beyond) else { return 0 };
        let (queue, mut keys) = (&mut queues[1 + beyond], 0);
        clue.pruning_keys(self.lanes, self.cosets, (barred, radius), |key| {
            queue.push(key, ticket);
            keys += 1;
        });
        keys
    }

    /// Looks for the stored solutions of the batch's last node, and tries every turn from it. Counts
    /// the keys that it queues.
    #[inline(always)]
    fn expand(self, Frontier { open, batch, queues }: &mut Frontier, quota: &Quota) -> usize {
        let (Self { lanes, cosets, .. }, index) = (self, batch.len() - 1);
        let (node, ticket, mut keys) = (&batch[index], Ticket::for_node(index), 0);
        let Route { length, barred, path, .. } = node.route;
        let family = Family::new(lanes, cosets, lanes.load(&node.position));
        if length + self.radius >= quota.floor() {
            keys += self.queue(queues, family.parent(lanes, cosets), barred, ticket, self.radius);
        }
        let reach = quota.bound().saturating_sub(length + 1);
        if reach <= self.radius || cosets.moves.is_full(path) {
            return keys;
        }
        // In the phases that have a successor, detours pay only as part of a stored solution. In the
        // last, the farthest table says nothing of solutions that begin with one.
        let may_detour =
            cosets.kept == Faces::NONE && usize::from(reach - self.radius) < self.pruning.len();
        for of_face in cosets.moves.allowed(if may_detour { barred } else { barred | self.detours })
        {
            let children = family.by_face(lanes, cosets, of_face);
            for next in of_face {
                let Some(reach) = reach.checked_sub(next.cost) else { continue };
                let (clue, ticket) =
                    (children.after(lanes, next), Ticket { code: next.code, ..ticket });
                match self.queue(queues, clue, Faces::one(next.face), ticket, reach) {
                    0 => open.push(node.child(lanes, &cosets.moves, next)),
                    more => keys += more,
                }
            }
        }
        keys
    }

    #[inline(always)]
    fn read_pruning(self, Frontier { open, batch, queues }: &mut Frontier, sieve: &mut Sieve) {
        for (&(table, _), queue) in self.pruning.iter().zip(&mut queues[1..]) {
            let (keys, tickets) = queue.take();
            for &index in sieve.sift(table, keys) {
                open.push(tickets[index as usize].redeem(self.lanes, &self.cosets.moves, batch));
            }
        }
    }

    #[inline(always)]
    fn read_solutions(
        self,
        (Frontier { open, batch, queues }, sieve): (&mut Frontier, &mut Sieve),
        partners: &[State],
        quota: &mut Quota,
        found: &mut Candidates,
    ) -> Result<(), Halt> {
        let (keys, tickets) = queues[0].take();
        let passed = sieve.sift(self.solutions, keys);
        for &index in passed {
            prefetch(self.solutions.bucket(keys[index as usize]).ok_or(Halt::Damaged)?, 0);
        }
        for &index in passed {
            let (key, ticket) = (keys[index as usize], tickets[index as usize]);
            let node = ticket.redeem(self.lanes, &self.cosets.moves, batch);
            // A node that has no children within the bound loses nothing by being opened again.
            if found.lengths.len() >= self.flood
                && node.route.length + self.radius + 1 >= quota.bound()
            {
                open.push(node);
                continue;
            }
            let bucket = self.solutions.bucket(key).unwrap_or_default();
            self.read_bucket(&node, key, bucket, partners, quota, found);
        }
        Ok(())
    }

    #[inline(always)]
    fn read_bucket(
        self,
        node: &Node,
        key: u64,
        bucket: &[StoredSolution],
        partners: &[State],
        quota: &mut Quota,
        found: &mut Candidates,
    ) {
        let (lanes, Cosets { moves, kept, .. }, route) = (self.lanes, self.cosets, node.route);
        // A solution that would fit in the table with the path's last move is the parent's to find.
        let new_here = match route.last_cost {
            0 => 0,
            cost => (self.radius + 1).saturating_sub(cost),
        };
        let shortest = new_here.max(quota.floor().saturating_sub(route.length));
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
            let position = moves.play_after(lanes, lanes.load(&node.position), stored);
            if !self.cosets.goal.is_reached(lanes, position) {
                continue;
            }
            if let Some(partner) = partners.get(route.partner as usize) {
                let partner =
                    moves.play_after(lanes, lanes.load(partner), moves.reversed(route.path));
                found.partners.push(State(lanes.store(moves.play_after(lanes, partner, stored))));
            }
            found.positions.push(State(lanes.store(position)));
            found.lengths.push(length);
            found.origins.push(Origin { start: route.start, path: route.path, stored });
            quota.record(length);
        }
    }
}
