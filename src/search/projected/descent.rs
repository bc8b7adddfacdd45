//! The inner loop: a depth-first search for the solutions of one exact cost.
//!
//! A look-up waits a hundred nanoseconds for memory. So the search takes a batch of nodes from its stack, and
//! asks each table in turn about all their children that are left.

use super::{
    nodes::{Node, Nodes},
    starts::{Candidate, Opened, Outcome},
};
use crate::{
    prune::projected::Token,
    search::driver::{Clock, Halt, Stop},
    simd::{Kernel, Lanes},
};

/// How many nodes are expanded together.
const BATCH: usize = 24;
/// What else counts as work, in look-ups: making a node's tokens, and playing one stroke of a result.
const NODE_WORK: u64 = 25;
const STROKE_WORK: u64 = 25;
/// With no more than this left to spend, a position at the goal leads only to itself again.
const IDLE_COST: u8 = 2;

/// A candidate with one of its choices, and what its solutions are to cost.
#[derive(Clone, Copy)]
pub struct Start {
    pub candidate: u32,
    pub choice: u16,
    pub cost: u8,
}

/// Takes a phase's outcome, and gives what the next can use of it. It adds to the work.
pub type Accept<'a, R> = dyn Fn(&Outcome, &mut u64) -> Option<R> + Sync + 'a;

/// One job.
pub struct Descent<'a, R> {
    pub opened: Opened<'a>,
    pub candidates: &'a [Candidate],
    pub starts: &'a [Start],
    /// A large search is shared by its first two strokes: this job's part, and how many parts there are.
    pub part: (usize, usize),
    pub accept: &'a Accept<'a, R>,
    pub most_results: usize,
    /// It stops after this much work with no result, and after this much with one.
    pub most_work: [u64; 2],
    pub stop: Stop<'a>,
}

/// What a job has found, and the work that it took.
pub struct Tally<R> {
    pub results: Vec<R>,
    pub work: u64,
}

/// A stroke from one of the batch's nodes.
#[derive(Clone, Copy)]
struct Branch {
    node: u16,
    stroke: u16,
    /// What is left to spend after it, and the least that the tables say it will take.
    left: u8,
    least: u8,
}

/// What a job works on.
struct Frontier<R> {
    open: Nodes,
    batch: Nodes,
    branches: Vec<Branch>,
    keys: Vec<u32>,
    /// For each start so far, its tokens for the check.
    checked: Vec<Token>,
    results: Vec<R>,
    work: u64,
}

impl<R> Kernel for Descent<'_, R> {
    type Output = Result<Tally<R>, Halt>;

    #[inline(always)]
    fn run<L: Lanes>(self, _: L) -> Self::Output {
        let dearest = self.starts.iter().map(|start| start.cost).max().unwrap_or(0);
        let [open, batch] = [(); 2].map(|()| Nodes::new(self.opened.phase.tokens(), dearest));
        let (branches, keys, checked, results) = Default::default();
        let mut here = Frontier { open, batch, branches, keys, checked, results, work: 0 };
        let (mut clock, mut begun, mut tokens) = (Clock::new(self.stop, u64::MAX), 0, Vec::new());
        while here.results.len() < self.most_results
            && here.work < self.most_work[usize::from(!here.results.is_empty())]
        {
            while here.open.len() < BATCH && begun < self.starts.len() {
                self.begin(&mut here, begun, &mut tokens);
                begun += 1;
            }
            if here.open.len() == 0 {
                break;
            }
            here.open.move_last(BATCH, &mut here.batch);
            self.list_branches(&mut here);
            self.prune(&mut here);
            self.follow(&mut here);
            clock.tick(BATCH)?;
        }
        Ok(Tally { results: here.results, work: here.work })
    }
}

impl<R> Descent<'_, R> {
    /// Opens the start that has this index.
    #[inline(always)]
    fn begin(&self, here: &mut Frontier<R>, index: usize, tokens: &mut Vec<Token>) {
        let Start { candidate, choice, cost } = self.starts[index];
        tokens.clear();
        self.opened.read(&self.candidates[candidate as usize].outcome.spots, choice, tokens);
        here.work += 2 * tokens.len() as u64;
        let (own, checked) = tokens.split_at(self.opened.phase.tokens());
        here.checked.extend(checked);
        here.open.push_start(index as u16, cost, own);
        if cost == 0 {
            let is_checked = self.passes_check(&here.checked, index, [].iter());
            self.end_at_last(here, is_checked && self.part.0 == 0);
        }
    }

    #[inline(always)]
    fn list_branches(&self, Frontier { batch, branches, .. }: &mut Frontier<R>) {
        let (phase, (part, parts)) = (self.opened.phase, self.part);
        branches.clear();
        for (node, Node { left, path, .. }) in (0..).zip(batch.iter()) {
            let last = path.last().map_or(phase.followers.len() - 1, |&last| last.into());
            let first = branches.len();
            let branch = |&(stroke, cost): &(u16, u8)| {
                let left = left.checked_sub(cost)?;
                (left > 0 || !phase.is_kept[usize::from(stroke)]).then_some(Branch {
                    node,
                    stroke,
                    left,
                    least: 0,
                })
            };
            branches.extend(phase.followers[last].iter().filter_map(branch));
            if parts > 1 && path.len() < 2 {
                // The first part takes the solutions of a single stroke.
                let is_others = |it: &mut Branch| match path.len() {
                    0 => it.left == 0 && part > 0,
                    _ => (last * phase.strokes.len() + usize::from(it.stroke)) % parts != part,
                };
                branches.extract_if(first.., is_others).for_each(drop);
            }
        }
    }

    /// Keeps the branches that no table rules out.
    #[inline(always)]
    fn prune(&self, Frontier { batch, branches, keys, work, .. }: &mut Frontier<R>) {
        for reading in &self.opened.phase.readings {
            let table = self.opened.tables[reading.table].distances();
            keys.clear();
            for siblings in branches.chunk_by(|a, b| a.node == b.node) {
                let tokens = &batch.get(siblings[0].node.into()).tokens[reading.span.clone()];
                let strokes = siblings.iter().map(|branch| branch.stroke.into());
                reading.keys.of_children(tokens, strokes, |key| {
                    table.prefetch(key);
                    keys.push(key);
                });
            }
            *work += reading.keys.work() * keys.len() as u64;
            // Whether a branch stays is hard to predict, so each is written and only some are counted.
            let mut kept = 0;
            for (at, &key) in keys.iter().enumerate() {
                let least = branches[at].least.max(table.get(key));
                let branch = Branch { least, ..branches[at] };
                branches[kept] = branch;
                kept += usize::from(least <= self.opened.phase.limits[usize::from(branch.left)]);
            }
            branches.truncate(kept);
        }
    }

    /// Opens the branches, and takes the results of those that have nothing left to spend.
    #[inline(always)]
    fn follow(&self, here: &mut Frontier<R>) {
        for at in 0..here.branches.len() {
            let Branch { node, stroke, left, least } = here.branches[at];
            let parent = here.batch.get(node.into());
            let is_wanted = match left {
                0 => self.passes_check(
                    &here.checked,
                    parent.start,
                    parent.path.iter().chain([&stroke]),
                ),
                1..=IDLE_COST => least > 0,
                _ => true,
            };
            if !is_wanted {
                continue;
            }
            let tokens = here.open.push_child(&here.batch, node.into(), stroke, left);
            for reading in &self.opened.phase.readings {
                let next = reading.keys.projection.next(stroke.into());
                for token in &mut tokens[reading.span.clone()] {
                    *token = next[usize::from(*token)];
                }
            }
            here.work += NODE_WORK;
            if left == 0 {
                self.end_at_last(here, true);
            }
        }
    }

    /// Most paths fail at the first or second token, so each is followed alone.
    #[inline(always)]
    fn passes_check<'p>(
        &self,
        checked: &[Token],
        start: usize,
        path: impl Iterator<Item = &'p u16> + Clone,
    ) -> bool {
        let Some(check) = &self.opened.phase.check else { return true };
        let after = |token: Token, &stroke: &u16| check.next(stroke.into())[usize::from(token)];
        let own = &checked[start * check.length()..][..check.length()];
        own.iter().all(|&token| check.is_home(path.clone().fold(token, after)))
    }

    /// Takes the last open node off the stack, and keeps its result if that is wanted.
    fn end_at_last(&self, Frontier { open, results, work, .. }: &mut Frontier<R>, is_wanted: bool) {
        if is_wanted && results.len() < self.most_results {
            results.extend(self.result(open.get(open.len() - 1), work));
        }
        open.pop();
    }

    /// What the next phase makes of a node, if it is at the goal. A table can only say that it may be.
    fn result(&self, Node { start, path, tokens, .. }: Node<'_>, work: &mut u64) -> Option<R> {
        let (phase, start) = (self.opened.phase, self.starts[start]);
        if !phase.readings.iter().all(|it| it.keys.projection.is_goal(&tokens[it.span.clone()])) {
            return None;
        }
        // A kept stroke might as well be the next phase's first, if it commutes with the last.
        let mut last_ones =
            path.iter().rev().take_while(|&&it| phase.commute(it, path[path.len() - 1]));
        if last_ones.any(|&stroke| phase.is_kept[usize::from(stroke)]) {
            return None;
        }
        let candidate = &self.candidates[start.candidate as usize].outcome;
        let mut spots = candidate.spots.then(&phase.choices[usize::from(start.choice)]);
        for &stroke in path {
            spots = phase.strokes[usize::from(stroke)].carries.then(&spots);
        }
        *work += STROKE_WORK * (1 + path.len() as u64);
        let (parent, length) = (start.candidate, candidate.length + start.cost);
        (self.accept)(&Outcome { parent, path: path.into(), length, spots }, work)
    }
}
