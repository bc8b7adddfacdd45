//! The inner loop of the phased search: a depth-first search from one job's starts. Nearly all the time
//! of a solve by phases is spent here.
//!
//! Reading a table waits a hundred nanoseconds for memory. So the search works out the keys of a few
//! hundred nodes, a *batch*, and only then [asks the tables](super::lookups) about all of them at once.
//!
//! A job pauses when it has enough results or has done enough work, and goes on in a later
//! [round](super::round).

use super::{
    candidates::Candidates,
    drafts::{Drafter, Drafts},
    frontier::{Frontier, Node, Queue},
    lookups::Lookups,
    quota::Quota,
    starts::Starts,
};
use crate::{
    model::Form,
    prune::hashed::Sieve,
    search::driver::{Halt, Stop},
    simd::{Kernel, Lanes},
};

/// The clock and the cancel flag are checked once in this many batches.
const POLL_INTERVAL: u32 = 64;
/// With this many [partners](super::twins), a job finishes its open nodes before it makes more starts.
const MOST_PARTNERS: usize = 1024;

/// Work is counted in table look-ups. Making or expanding a node takes as long as this many.
const NODE_WORK: u64 = 3;

/// A worker's buffers, which it reuses from job to job. They also hold the last job's outcome.
pub struct Scratch<F: Form> {
    /// The results of the last job.
    pub found: Candidates<F>,
    /// The lengths of the results that it found but did not keep.
    pub dropped: Vec<u8>,
    /// The work of the last job.
    pub work: u64,
    drafts: Drafts<F>,
    sieve: Sieve,
    frontier: Frontier<F>,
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

    /// Splits it into two jobs of about half the work each, if it has enough work. One start with a
    /// large search tree can then keep many threads busy.
    pub fn halves(mut self) -> Vec<Self> {
        if !self.starts.premoves.is_empty() && self.open.len() < Queue::BATCH {
            let later = self.starts.split_off().map(Self::new);
            return [self].into_iter().chain(later).collect();
        }
        // The second job gets every other open node, and no new starts.
        let open = self.open.iter().step_by(2).cloned().collect();
        let others = self.open.iter().skip(1).step_by(2).cloned().collect();
        let starts = Starts { premoves: 0..0, ..self.starts.clone() };
        let other = Self { starts, open: others, partners: self.partners.clone() };
        vec![Self { open, ..self }, other]
    }
}

/// A job, with the limits and the buffers for one turn at it.
pub struct Probe<'a, 'b, F: Form> {
    pub job: Job<'a, F>,
    pub quota: Quota,
    /// It pauses once it has this many results. The last batch may take it to about twice as many.
    pub most_results: usize,
    /// It pauses after this much work too.
    pub most_work: u64,
    pub stop: Stop<'b>,
    pub scratch: &'b mut Scratch<F>,
}

/// Runs a probe with its phase's keys. If the job pauses, the output is what is left of it.
pub struct Run<'a, 'b, 'd, F: Form, D> {
    pub drafter: &'d D,
    pub probe: Probe<'a, 'b, F>,
}

impl<'a, F: Form, D: Drafter<F>> Kernel for Run<'a, '_, '_, F, D> {
    type Output = Result<Option<Job<'a, F>>, Halt>;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Self::Output {
        let Self { drafter, probe } = self;
        let Probe { mut job, mut quota, most_results, most_work, stop, scratch } = probe;
        let Scratch { found, dropped, work, drafts, sieve, frontier } = scratch;
        let phase = job.starts.phase;
        let pruning = &phase.pruning_tables();
        let tables = Lookups {
            lanes,
            keys: &**drafter.keys(),
            phase,
            cosets: &phase.cosets,
            solutions: phase.solution_table(),
            radius: phase.tuning.solution_radius,
            detours: phase.cosets.moves.detours(),
            pruning,
            result_limit: 2 * most_results,
        };
        let mut key_scratch = Default::default();
        *work = 0;
        found.clear();
        dropped.clear();
        frontier.open.clear();
        frontier.open.append(&mut job.open);
        frontier.queues.resize_with(frontier.queues.len().max(1 + pruning.len()), Queue::default);
        for queue in &mut frontier.queues {
            queue.reserve(phase.cosets.moves.moves().len());
        }
        for batches in 1_u32.. {
            frontier.batch.clear();
            if frontier.open.is_empty() {
                job.partners.clear();
            }
            // New starts are made only when the open nodes run low.
            while frontier.open.len() < Queue::BATCH / 8
                && frontier.batch.len() < Queue::BATCH / 4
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
                        tables.add_start((frontier, &mut key_scratch), node, drafted, reach);
                        *work += NODE_WORK;
                    }
                }
            }
            // Open nodes fill the rest of the batch. Each start in it has queued two keys at most.
            let mut queued = 2 * frontier.batch.len();
            while queued < Queue::BATCH
                && let Some(node) = frontier.open.pop()
            {
                frontier.batch.push(node);
                let keys = tables.expand(frontier, &mut key_scratch, &quota).max(1);
                queued += keys;
                *work += NODE_WORK + keys as u64;
            }
            if frontier.batch.is_empty() {
                break;
            }
            tables.read_pruning(frontier, sieve);
            *work += tables.read_solutions((frontier, sieve), &job.partners, &mut quota, found)?;
            if quota.is_closed() {
                break;
            }
            if found.lengths.len() >= most_results || *work >= most_work {
                return Ok(Some(Job { open: frontier.open.clone(), ..job }));
            }
            if batches.is_multiple_of(POLL_INTERVAL) {
                stop.check()?;
            }
        }
        Ok(None)
    }
}
