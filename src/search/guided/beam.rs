//! Follows a guide from a position to the solved puzzle, undoing its scramble from both ends.
//!
//! A move before the position undoes the scramble's first move, just as one after it undoes the last.
//! So each layer tries both, and takes whichever the guide is surer of.
//!
//! A full score is dear. So a layer first estimates all its children by the few pairs that their
//! move parts, and scores only the most promising.

use std::{cmp::Reverse, ops::ControlFlow};

use super::Guide;
use crate::{
    model::{Code, Faces, State, Turn},
    search::{
        Task,
        driver::{Halt, Seen, Workers},
    },
    simd::{self, Kernel, Lanes},
};

/// How many children get a full score, for each that is kept. With 2 a fifth fewer walks are
/// retraced, and with 8 hardly more.
const SCORED_PER_KEPT: usize = 4;
/// Room among the best estimates for positions that are reached twice.
const ESTIMATED_PER_SCORED: usize = 2;
/// A move changes the whole score by about this many tenths of what it does to the parted pairs.
const WHOLE_PER_PARTED: i32 = 16;
/// The beam gives up after this many layers without a new highest score.
const PATIENCE: usize = 7;
/// How many parents or children make a job.
const JOB: usize = 1024;

/// A move from a position of the layer before, and its score.
///
/// There are dozens for each position that is kept, so they are packed to be sorted as plain
/// integers, the highest score last. From the top: the score, the parent, the side, the move's code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Child(i64);

impl Child {
    /// `side` is 1 for a move that is played on the inverse.
    #[inline(always)]
    fn new(score: i32, parent: usize, side: usize, code: Code) -> Self {
        Self((i64::from(score) << 40) | ((parent << 8) | (side << 7) | usize::from(code)) as i64)
    }

    fn score(self) -> i32 {
        (self.0 >> 40) as i32
    }

    fn parent(self) -> usize {
        (self.0 >> 8) as u32 as usize
    }

    fn side(self) -> usize {
        (self.0 >> 7) as usize % 2
    }

    fn code(self) -> Code {
        self.0 as Code % 128
    }
}

/// A position, and its inverse.
type Sides = [State; 2];

/// A solution of at most `most` of the guide's moves, if a beam of that width finds one.
pub fn retrace(
    guide: &Guide,
    task: &Task<'_>,
    width: usize,
    most: usize,
) -> Result<Option<Vec<Turn>>, Halt> {
    let solid = guide.solid;
    let root = [task.position, task.position.inverse(solid)];
    let score = guide.score(&root);
    let mut beam = Beam {
        layer: vec![root],
        trail: vec![vec![Child::new(score, 0, 0, 0)]],
        seen: Seen::default(),
        workers: Workers::default(),
        guide,
        task,
    };
    let (mut record, mut record_depth) = (score, 0);
    for depth in 1..=most {
        beam.advance(width)?;
        if let Some(index) = beam.layer.iter().position(|sides| sides[0] == solid.solved()) {
            return Ok(Some(beam.trace(index)));
        }
        match beam.trail[depth].first() {
            Some(best) if best.score() > record => (record, record_depth) = (best.score(), depth),
            _ if depth >= record_depth + PATIENCE => break,
            _ => {}
        }
    }
    Ok(None)
}

struct Beam<'a> {
    guide: &'a Guide,
    task: &'a Task<'a>,
    layer: Vec<Sides>,
    /// For every layer, how each of its positions was reached.
    trail: Vec<Vec<Child>>,
    /// The hashes of all positions that have been kept.
    seen: Seen,
    workers: Workers<Vec<Child>>,
}

impl Beam<'_> {
    fn advance(&mut self, width: usize) -> Result<(), Halt> {
        let (guide, scored) = (self.guide, SCORED_PER_KEPT * width);
        let origins = self.trail.last().expect("there is a root");
        let parents = Vec::from_iter((0..self.layer.len()).step_by(JOB));
        let layer = &self.layer;
        let estimate = |&first: &usize, children: &mut Vec<Child>| {
            simd::dispatch(Estimate { guide, layer, origins, first, children });
        };
        let mut children = gather(&mut self.workers, self.task, parents.iter(), estimate)?;
        keep_best(&mut children, ESTIMATED_PER_SCORED * scored);
        let mut fresh = Seen::with_capacity_and_hasher(scored, Default::default());
        let mut is_new = |hash| !self.seen.contains(&hash) && fresh.insert(hash);
        let distinct = children.into_iter().filter(|&child| is_new(sides(guide, layer, child).1));
        let children = Vec::from_iter(distinct.take(scored));

        let score = |estimated: &[Child], children: &mut Vec<Child>| {
            let scored = |&child: &Child| {
                let score = guide.score(&sides(guide, layer, child).0);
                Child::new(score, child.parent(), child.side(), child.code())
            };
            children.extend(estimated.iter().map(scored));
        };
        let mut children = gather(&mut self.workers, self.task, children.chunks(JOB), score)?;
        keep_best(&mut children, width);

        let (next, hashes): (Vec<Sides>, Vec<u64>) =
            children.iter().map(|&child| sides(guide, layer, child)).unzip();
        self.layer = next;
        self.seen.extend(hashes);
        children.shrink_to_fit();
        self.trail.push(children);
        Ok(())
    }

    /// If `before · position · after` is solved, then `after · before` solves the position.
    fn trace(&self, mut index: usize) -> Vec<Turn> {
        let (solid, mut backwards) = (self.guide.solid, [Vec::new(), Vec::new()]);
        for children in self.trail[1..].iter().rev() {
            let child = children[index];
            backwards[child.side()].push(self.guide.moves.moves()[usize::from(child.code())].turn);
            index = child.parent();
        }
        let [after, on_inverse] = backwards;
        let before = on_inverse.into_iter().map(|turn| turn.inverse(solid.order()));
        solid.merged(after.into_iter().rev().chain(before))
    }
}

/// The children that all the jobs make, in order.
fn gather<J: Send>(
    workers: &mut Workers<Vec<Child>>,
    task: &Task<'_>,
    jobs: impl ExactSizeIterator<Item = J>,
    make: impl Fn(J, &mut Vec<Child>) + Sync,
) -> Result<Vec<Child>, Halt> {
    let mut all = Vec::new();
    let work = |job, children: &mut Vec<Child>| {
        children.clear();
        task.stop.check().map(|()| make(job, children))
    };
    let join = |outcome: Result<(), Halt>, children: &Vec<Child>| {
        all.extend_from_slice(children);
        outcome.map_or_else(ControlFlow::Break, ControlFlow::Continue)
    };
    workers.round(jobs, task.parallel, work, join).break_value().map_or(Ok(all), Err)
}

/// Leaves the best few, the best first.
fn keep_best(children: &mut Vec<Child>, count: usize) {
    if children.len() > count {
        children.select_nth_unstable_by_key(count, |&child| Reverse(child));
        children.truncate(count);
    }
    children.sort_unstable_by_key(|&child| Reverse(child));
}

/// A child's position and inverse, and its hash.
fn sides(guide: &Guide, layer: &[Sides], child: Child) -> (Sides, u64) {
    simd::dispatch(Make { guide, layer, child })
}

struct Make<'a> {
    guide: &'a Guide,
    layer: &'a [Sides],
    child: Child,
}

impl Kernel for Make<'_> {
    type Output = (Sides, u64);

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> (Sides, u64) {
        let (moves, side) = (self.guide.moves.moves(), self.child.side());
        let (parent, next) =
            (&self.layer[self.child.parent()], &moves[usize::from(self.child.code())]);
        let turned = lanes.shuffle(lanes.load(&parent[side]), &next.after);
        let other =
            lanes.relabel(lanes.load(&parent[1 - side]), &moves[usize::from(next.inverse)].before);
        let (position, inverse) = if side == 0 { (turned, other) } else { (other, turned) };
        ([State(lanes.store(position)), State(lanes.store(inverse))], lanes.fold(position))
    }
}

/// Estimates the children of one job's parents.
struct Estimate<'a> {
    guide: &'a Guide,
    layer: &'a [Sides],
    origins: &'a [Child],
    first: usize,
    children: &'a mut Vec<Child>,
}

impl Kernel for Estimate<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        // With the count of moves fixed, a face's sums all stay in registers.
        match self.guide.single_moves().count() / self.guide.moves.faces().count() {
            ..=2 => self.with::<L, 3>(lanes),
            _ => self.with::<L, 5>(lanes),
        }
    }
}

impl Estimate<'_> {
    /// `N` is the parent, and at least as many as the moves of one face.
    #[inline(always)]
    fn with<L: Lanes, const N: usize>(self, lanes: L) {
        let Self { guide, layer, origins, first, children } = self;
        let by_face = guide.moves.allowed(Faces::NONE);
        let by_face = Vec::from_iter(
            by_face.map(|moves| Vec::from_iter(moves.iter().filter(|next| next.cost == 1))),
        );
        for parent in first..layer.len().min(first + JOB) {
            for (side, position) in layer[parent].iter().enumerate() {
                for moves in &by_face {
                    let mut positions = [*position; N];
                    for (turned, next) in positions[1..].iter_mut().zip(moves) {
                        *turned =
                            State(lanes.store(lanes.shuffle(lanes.load(position), &next.after)));
                    }
                    let scores = guide.parted_scores(moves[0].turn.solid_face(), &positions);
                    for (after, next) in scores[1..].iter().zip(moves) {
                        let gain = (after - scores[0]) * WHOLE_PER_PARTED / 10;
                        children.push(Child::new(
                            origins[parent].score() + gain,
                            parent,
                            side,
                            next.code,
                        ));
                    }
                }
            }
        }
    }
}
