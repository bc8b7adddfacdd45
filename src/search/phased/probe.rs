//! The inner loop: a depth-first search from a job's starts, with its look-ups in batches.
//!
//! A table probe waits a hundred nanoseconds for memory, unless it was prefetched. So the search
//! works out the keys of a few hundred nodes, then prefetches for all, and only then reads. The
//! prefetches need a tight loop of their own: one that misses the TLB holds up all that follows it,
//! so only those close together overlap.

use super::{
    candidates::{Candidates, Origin},
    frontier::{Node, Queue, Ticket},
    quota::Quota,
    starts::Starts,
};
use crate::{
    model::{Faces, State},
    prune::hashed::{Cosets, PruningTable, SolutionTable, StoredSolution},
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
    /// Nodes that may lead to a result.
    open: Vec<Node>,
    /// The nodes that the queued tickets refer to.
    batch: Vec<Node>,
    pruning_queue: Queue,
    solution_queue: Queue,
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
        if !self.starts.members.is_empty() && self.open.len() < Queue::BATCH {
            return vec![self];
        }
        let [open, others] =
            [0, 1].map(|from| self.open.iter().skip(from).step_by(2).copied().collect());
        let starts = Starts { members: &[], ..self.starts };
        let other = Self { starts, open: others, partners: self.partners.clone() };
        vec![Self { open, ..self }, other]
    }
}

/// A job about to be done. It gives what is left of it, if it runs out of room.
pub struct Probe<'a, 'b> {
    pub job: Job<'a>,
    pub quota: Quota,
    /// It stops once it has this many results.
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
}

impl<'a> Kernel for Probe<'a, '_> {
    type Output = Result<Option<Job<'a>>, Halt>;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Self::Output {
        let Self { mut job, mut quota, room, stop, scratch: here } = self;
        let (phase, pruning) = (job.starts.phase, &job.starts.phase.pruning_tables());
        let (solutions, radius) = (phase.solution_table(), phase.solution_radius);
        let tables = Tables {
            lanes,
            cosets: &phase.cosets,
            solutions,
            radius,
            detours: phase.cosets.moves.detours(),
            pruning,
        };
        here.found.clear();
        here.open.clear();
        here.open.append(&mut job.open);
        for batches in 1_u32.. {
            here.batch.clear();
            if here.open.is_empty() {
                job.partners.clear();
            }
            if here.open.len() < Queue::BATCH / 8 && job.partners.len() < MOST_PARTNERS {
                let lists = (&mut here.batch, &mut job.partners);
                job.starts.fill(lanes, lists, Queue::BATCH / 2, quota.bound());
                for index in 0..here.batch.len() {
                    tables.begin(here, index, &quota);
                }
            }
            while here.pruning_queue.len() + here.solution_queue.len() < Queue::BATCH
                && here.batch.len() < Queue::BATCH
                && let Some(node) = here.open.pop()
            {
                here.batch.push(node);
                tables.expand(here, here.batch.len() - 1, &quota);
            }
            tables.read_pruning(here);
            tables.read_solutions(here, &job.partners, &mut quota)?;
            if here.batch.is_empty() || quota.is_closed() {
                break;
            }
            if here.found.lengths.len() >= room {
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
    /// Queues a position for the table that can see as far as it may still go. Returns `false` if
    /// none can.
    #[inline(always)]
    fn queue(
        self,
        here: &mut Scratch,
        position: L::Vector,
        barred: Faces,
        ticket: Ticket,
        reach: u8,
    ) -> bool {
        if reach <= self.radius {
            let key = self.cosets.key(self.lanes, position);
            here.solution_queue.push(Ticket { key, ..ticket });
            return true;
        }
        let table = reach - self.radius - 1;
        let Some(&(_, radius)) = self.pruning.get(usize::from(table)) else { return false };
        let take = |key| here.pruning_queue.push(Ticket { key, table, ..ticket });
        self.cosets.pruning_keys(self.lanes, position, (barred, radius), take);
        true
    }

    /// A ticket for a node of the batch, its position, and how far it may go.
    #[inline(always)]
    fn pick(self, here: &Scratch, index: usize, quota: &Quota) -> (Ticket, L::Vector, u8) {
        let node = &here.batch[index];
        let ticket = Ticket { key: 0, node: index as u16, code: Ticket::ITSELF, table: 0 };
        let reach = quota.bound().saturating_sub(node.route.length + 1);
        (ticket, self.lanes.load(&node.position), reach)
    }

    #[inline(always)]
    fn begin(self, here: &mut Scratch, index: usize, quota: &Quota) {
        let (ticket, position, reach) = self.pick(here, index, quota);
        if !self.queue(here, position, here.batch[index].route.barred, ticket, reach) {
            here.open.push(here.batch[index]);
        }
    }

    /// Looks for a node's own stored solutions, and tries every turn from it.
    #[inline(always)]
    fn expand(self, here: &mut Scratch, index: usize, quota: &Quota) {
        let (lanes, moves, route) = (self.lanes, &self.cosets.moves, here.batch[index].route);
        let (ticket, position, reach) = self.pick(here, index, quota);
        if route.length + self.radius >= quota.floor() {
            self.queue(here, position, route.barred, ticket, self.radius);
        }
        if reach <= self.radius || moves.is_full(route.path) {
            return;
        }
        // In the phases that have a successor, detours pay only as part of a stored solution.
        let may_detour = self.cosets.kept == Faces::NONE
            && usize::from(reach - self.radius) <= self.pruning.len();
        let barred = if may_detour { route.barred } else { route.barred | self.detours };
        for of_face in moves.allowed(barred) {
            for next in of_face {
                let Some(reach) = reach.checked_sub(next.cost) else { continue };
                let child = lanes.shuffle(position, &next.after);
                let ticket = Ticket { code: next.code, ..ticket };
                if !self.queue(here, child, Faces::one(next.face), ticket, reach) {
                    here.open.push(here.batch[index].child(lanes, moves, next));
                }
            }
        }
    }

    #[inline(always)]
    fn node(self, batch: &[Node], ticket: Ticket) -> Node {
        let (node, moves) = (&batch[usize::from(ticket.node)], &self.cosets.moves);
        match moves.moves().get(usize::from(ticket.code)) {
            Some(next) => node.child(self.lanes, moves, next),
            None => *node,
        }
    }

    #[inline(always)]
    fn read_pruning(self, here: &mut Scratch) {
        let table = |ticket: Ticket| self.pruning[usize::from(ticket.table)].0;
        here.pruning_queue.tickets().for_each(|ticket| table(ticket).prefetch(ticket.key));
        for &ticket in here.pruning_queue.sift(|ticket| table(ticket).may_hold(ticket.key)) {
            here.open.push(self.node(&here.batch, ticket));
        }
    }

    #[inline(always)]
    fn read_solutions(
        self,
        here: &mut Scratch,
        partners: &[State],
        quota: &mut Quota,
    ) -> Result<(), Halt> {
        let Scratch { found, batch, solution_queue, .. } = here;
        solution_queue.tickets().for_each(|ticket| self.solutions.prefetch(ticket.key));
        let passed = solution_queue.sift(|ticket| self.solutions.may_hold(ticket.key));
        for ticket in passed {
            prefetch(self.solutions.bucket(ticket.key).ok_or(Halt::Damaged)?, 0);
        }
        for &ticket in passed {
            let bucket = self.solutions.bucket(ticket.key).unwrap_or_default();
            self.read_bucket(&self.node(batch, ticket), ticket.key, bucket, partners, quota, found);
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
