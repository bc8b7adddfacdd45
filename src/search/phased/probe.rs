//! The inner loop: a depth-first search from a job's starts, with its look-ups in batches.
//!
//! A table probe waits a hundred nanoseconds for memory. So the search works out the keys of a few
//! hundred nodes, and only then [asks](Sieve) the tables about all of them.

use super::{
    candidates::{Candidates, Origin},
    drafts::{Drafter, Drafts},
    frontier::{Node, Queue, Route, Ticket},
    phase::Phase,
    quota::Quota,
    starts::Starts,
};
use crate::{
    model::{Faces, Form},
    prune::hashed::{Cosets, Keys, PruningTable, Sieve, SolutionTable, StoredSolution},
    search::driver::{Halt, Stop},
    simd::{Kernel, Lanes, prefetch},
};

/// How many batches pass between two looks at the clock.
const POLL_INTERVAL: u32 = 64;
/// With this many partners, a job finishes its open nodes before it makes more starts.
const MOST_PARTNERS: usize = 1024;

/// What else counts as work, in look-ups: making a start's position, playing a result, and sifting one.
const START_WORK: u64 = 3;
const RESULT_WORK: u64 = 10;
const SIFT_WORK: u64 = 60;

/// Memory that one job leaves to the next.
pub struct Scratch<F: Form> {
    pub found: Candidates<F>,
    /// The lengths of the results that it found but did not keep.
    pub dropped: Vec<u8>,
    /// The work of the last job.
    pub work: u64,
    drafts: Drafts<F>,
    sieve: Sieve,
    frontier: Frontier<F>,
}

struct Frontier<F: Form> {
    /// Nodes that may lead to a result.
    open: Vec<Node<F>>,
    /// The nodes that the queued tickets refer to.
    batch: Vec<Node<F>>,
    /// For the solution table, and for each further reach.
    queues: Vec<Queue>,
}

impl<F: Form> Default for Scratch<F> {
    fn default() -> Self {
        let frontier = Frontier { open: Vec::new(), batch: Vec::new(), queues: Vec::new() };
        let (found, drafts, sieve) = Default::default();
        Self { found, dropped: Vec::new(), work: 0, drafts, sieve, frontier }
    }
}

/// Starts to search from, and the nodes that were left open when the job last stopped.
pub struct Job<'a, F: Form> {
    starts: Starts<'a, F>,
    open: Vec<Node<F>>,
    /// The partners of the starts that have nodes open, if the puzzle has twins.
    partners: Vec<F::State>,
}

impl<'a, F: Form> Job<'a, F> {
    pub fn new(starts: Starts<'a, F>) -> Self {
        Self { starts, open: Vec::new(), partners: Vec::new() }
    }

    /// Two jobs of about half the work each, if it has enough, so that one lucky start can keep many
    /// threads busy.
    pub fn halves(mut self) -> Vec<Self> {
        if !self.starts.premoves.is_empty() && self.open.len() < Queue::BATCH {
            let later = self.starts.split_off().map(Self::new);
            return [self].into_iter().chain(later).collect();
        }
        let [open, others] =
            [0, 1].map(|from| self.open.iter().skip(from).step_by(2).cloned().collect());
        let starts = Starts { premoves: 0..0, ..self.starts.clone() };
        let other = Self { starts, open: others, partners: self.partners.clone() };
        vec![Self { open, ..self }, other]
    }
}

/// A job about to be done.
pub struct Probe<'a, 'b, F: Form> {
    pub job: Job<'a, F>,
    pub quota: Quota,
    /// It pauses once it has this many results, or about twice as many if they come in a flood.
    pub most_results: usize,
    /// It pauses after this much work too.
    pub most_work: u64,
    pub stop: Stop<'b>,
    pub scratch: &'b mut Scratch<F>,
}

/// Does a job with its phase's keys. It gives what is left of the job, if it pauses.
pub struct Run<'a, 'b, 'd, F: Form, D> {
    pub drafter: &'d D,
    pub probe: Probe<'a, 'b, F>,
}

/// What the loop reads, held by value so that it can stay in registers.
struct Lookups<'a, L, K: Keys> {
    lanes: L,
    keys: &'a K,
    phase: &'a Phase<K::Form>,
    cosets: &'a Cosets<K::Form>,
    solutions: SolutionTable<'a>,
    /// The radius of the solution table. The first pruning table's is one more.
    radius: u8,
    detours: Faces,
    pruning: &'a [(PruningTable<'a>, u8)],
    /// With this many results, it leaves a batch's other nodes open.
    flood: usize,
}

impl<'a, F: Form, D: Drafter<F>> Kernel for Run<'a, '_, '_, F, D> {
    type Output = Result<Option<Job<'a, F>>, Halt>;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Self::Output {
        let Self { drafter, probe } = self;
        let Probe { mut job, mut quota, most_results, most_work, stop, scratch } = probe;
        let Scratch { found, dropped, work, drafts, sieve, frontier: here } = scratch;
        let (phase, pruning) = (job.starts.phase, &job.starts.phase.pruning_tables());
        let tables = Lookups {
            lanes,
            keys: &**drafter.keys(),
            phase,
            cosets: &phase.cosets,
            solutions: phase.solution_table(),
            radius: phase.tuning.solution_radius,
            detours: phase.cosets.moves.detours(),
            pruning,
            flood: 2 * most_results,
        };
        let mut read = Default::default();
        *work = 0;
        found.clear();
        dropped.clear();
        here.open.clear();
        here.open.append(&mut job.open);
        here.queues.resize_with(here.queues.len().max(1 + pruning.len()), Queue::default);
        here.queues.iter_mut().for_each(|queue| queue.reserve(phase.cosets.moves.moves().len()));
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
                drafts.draw_up(lanes, drafter, &block);
                *work += drafts.words.len() as u64;
                for &draft in tables.screen(drafter, &mut drafts.words, reach, sieve) {
                    if let Some(node) =
                        drafts.make(lanes, (drafter, &block), draft, &mut job.partners)
                    {
                        let drafted = drafter.digest(drafts.words[draft as usize]);
                        tables.begin((here, &mut read), node, drafted, reach);
                        *work += START_WORK;
                    }
                }
            }
            // A start has two keys at most.
            let mut queued = 2 * here.batch.len();
            while queued < Queue::BATCH
                && let Some(node) = here.open.pop()
            {
                here.batch.push(node);
                let keys = tables.expand(here, &mut read, &quota).max(1);
                (queued, *work) = (queued + keys, *work + START_WORK + keys as u64);
            }
            if here.batch.is_empty() {
                break;
            }
            tables.read_pruning(here, sieve);
            *work += tables.read_solutions((here, sieve), &job.partners, &mut quota, found)?;
            if quota.is_closed() {
                break;
            }
            if found.lengths.len() >= most_results || *work >= most_work {
                return Ok(Some(Job { open: here.open.clone(), ..job }));
            }
            if batches.is_multiple_of(POLL_INTERVAL) {
                stop.check()?;
            }
        }
        Ok(None)
    }
}

impl<F: Form, L: Lanes, K: Keys<Form = F>> Lookups<'_, L, K> {
    /// The indices of the drafts that no table knows to be out of reach. Their words become keys.
    #[inline(always)]
    fn screen<'s>(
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

    /// Queues a start, unless its draft's digest has passed a pruning table already. An open node gets
    /// the same look-ups in the end, but more slowly.
    #[inline(always)]
    fn begin(
        &self,
        (here, read): (&mut Frontier<F>, &mut K::Scratch),
        node: Node<F>,
        drafted: Option<K::Digest<L>>,
        reach: u8,
    ) {
        let (lanes, keys) = (self.lanes, self.keys);
        let digest = match drafted {
            Some(_) => drafted.filter(|_| reach <= self.radius),
            None if usize::from(reach) > usize::from(self.radius) + self.pruning.len() => None,
            None => {
                Some(keys.read(lanes, &keys.source(lanes, F::load(lanes, &node.position)), read))
            }
        };
        let ticket = Ticket::for_node(here.batch.len());
        if let Some(digest) = digest
            && here.batch.len() < Queue::BATCH
            && self.queue(&mut here.queues, digest, Faces::NONE, ticket, reach) > 0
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

    /// Looks for the stored solutions of the batch's last node, and tries every turn from it. Counts
    /// the keys that it queues.
    #[inline(always)]
    fn expand(
        &self,
        Frontier { open, batch, queues }: &mut Frontier<F>,
        read: &mut K::Scratch,
        quota: &Quota,
    ) -> usize {
        let (&Self { lanes, keys, cosets, .. }, index) = (self, batch.len() - 1);
        let (node, ticket, mut queued) = (&batch[index], Ticket::for_node(index), 0);
        let Route { length, barred, path, .. } = node.route;
        let source = keys.source(lanes, F::load(lanes, &node.position));
        let digest = keys.read(lanes, &source, read);
        if length.saturating_add(self.radius) >= quota.floor() {
            queued += self.queue(queues, digest, barred, ticket, self.radius);
        }
        let reach = quota.bound().saturating_sub(length + 1);
        if reach <= self.radius || cosets.moves.is_full(path) {
            return queued;
        }
        // In the phases that have a successor, detours pay only as part of a stored solution. In the
        // last, the farthest table says nothing of solutions that begin with one.
        let may_detour =
            self.phase.is_last && usize::from(reach - self.radius) < self.pruning.len();
        for of_face in cosets.moves.allowed(if may_detour { barred } else { barred | self.detours })
        {
            let children = keys.children(lanes, &source, read, of_face);
            for next in of_face {
                let Some(reach) = reach.checked_sub(next.cost) else { continue };
                let (digest, ticket) = (
                    keys.child(lanes, &children, read, next),
                    Ticket { code: next.code, ..ticket },
                );
                match self.queue(queues, digest, next.own, ticket, reach) {
                    0 => open.push(node.child(lanes, &cosets.moves, next)),
                    more => queued += more,
                }
            }
        }
        queued
    }

    #[inline(always)]
    fn read_pruning(&self, Frontier { open, batch, queues }: &mut Frontier<F>, sieve: &mut Sieve) {
        for (&(table, _), queue) in self.pruning.iter().zip(&mut queues[1..]) {
            let (keys, tickets) = queue.take();
            for &index in sieve.sift(table, keys) {
                open.push(tickets[index as usize].redeem(self.lanes, &self.cosets.moves, batch));
            }
        }
    }

    /// Gives the work that it took.
    #[inline(always)]
    fn read_solutions(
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
            // A node that has no children within the bound loses nothing by being opened again.
            if found.lengths.len() >= self.flood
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
        let (lanes, Cosets { form, moves, kept, .. }, route) =
            (self.lanes, self.cosets, node.route);
        // A solution that would fit in the table with the path's last move is the parent's to find.
        let new_here = match route.last_cost {
            0 => 0,
            cost => (self.radius + 1).saturating_sub(cost),
        };
        let shortest = new_here.max(quota.floor().saturating_sub(route.length));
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
