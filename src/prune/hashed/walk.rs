//! Visits all of a search's solutions, backwards from the goal, to fill its tables.
//!
//! One thread walks the first few levels breadth first. The positions where it stops are shared out
//! among all threads, which go on from them depth first.

use std::mem;

use rayon::prelude::*;

use super::keys::{Keys, StateOf};
use crate::{
    base::{ByHash, Cancelled},
    model::{Faces, Form, Move, Sequence},
    simd::{Kernel, Lanes},
    store::Meter,
};

/// Enough visits at a time to hide the memory's latency.
const BATCH: usize = 512;
/// The first thread expands no level whose children could take more memory than this.
const MOST_OPEN_BYTES: usize = 40_000_000;
/// It leaves at least so many levels to the threads, in about so many parts.
const SHARED_LEVELS: u8 = 2;
const PARTS: usize = 2048;

/// A solution, and the key of the positions that it brings to the goal.
#[derive(Clone, Copy)]
pub struct Visit {
    pub key: u64,
    /// Pops in the order to play it. A walk for keys only leaves it empty.
    pub sequence: Sequence,
    pub cost: u8,
}

/// Which solutions to visit.
pub struct Walk<'a, K> {
    pub keys: &'a K,
    pub radius: u8,
    /// Whether only the pruning keys matter. Then one solution stands for all its symmetric images,
    /// and those with a turn that leaves the coset as it was are passed over.
    pub keys_only: bool,
}

/// A position on the way back from the goal.
#[derive(Clone)]
struct Waypoint<S> {
    source: S,
    way: Way,
}

/// The solution of a waypoint, and the faces that may not come before it.
#[derive(Clone, Copy)]
struct Way {
    sequence: Sequence,
    cost: u8,
    barred: Faces,
}

impl<K: Keys> Walk<'_, K> {
    /// How many solutions have each cost.
    pub fn histogram(&self) -> Vec<u64> {
        let census = self.keys.cosets().census();
        census.take(usize::from(self.radius) + 1).map(|count| count as u64).collect()
    }

    /// Hands batches to `visit` from many threads, and advances the meter by `share` in all.
    pub fn run(
        &self,
        meter: &Meter,
        share: f64,
        visit: impl Fn(&[Visit]) + Sync,
    ) -> Result<(), Cancelled> {
        let (cosets, visit) = (self.keys.cosets(), &visit);
        let forks = cosets.dispatch(Branch { walk: self, roots: None, visit });
        // The cheapest forks come first and hold nearly all the work, so each part is a job of its own.
        forks.par_chunks(forks.len() / PARTS + 1).with_max_len(1).try_for_each(|roots| {
            cosets.dispatch(Branch { walk: self, roots: Some(roots), visit });
            meter.advance(share * roots.len() as f64 / forks.len() as f64)
        })
    }

    /// Whether the first thread may go on from each coset only once, however many ways lead to it.
    fn merges(&self) -> bool {
        self.keys_only && self.keys.foresight() == 0 && self.keys.cosets().merges_cheaply
    }

    /// What a move adds to a solution, which plays its inverse.
    #[inline(always)]
    fn cost_of(&self, next: &Move<K::Form>) -> u8 {
        self.keys.cosets().moves.inverse(next).cost
    }

    /// For each cost so far, the faces whose moves would all go beyond the radius.
    fn faces_too_dear(&self) -> Vec<Faces> {
        let too_dear = |spent: u8| {
            let is_dear = |next: &Move<K::Form>| self.cost_of(next) > self.radius - spent;
            let faces = self.keys.cosets().moves.by_face();
            faces.filter(|moves| moves.iter().all(is_dear)).map(|moves| moves[0].bit).collect()
        };
        (0..=self.radius).map(too_dear).collect()
    }

    /// Adds a position's visits to a batch.
    #[inline(always)]
    fn note<L: Lanes>(&self, lanes: L, digest: K::Digest<L>, way: Way, batch: &mut Vec<Visit>) {
        let (Way { sequence, cost, barred }, foresight) = (way, self.keys.foresight());
        let mut take = |key| batch.push(Visit { key, sequence, cost });
        if !self.keys_only {
            take(self.keys.key(lanes, digest));
        } else if foresight < 2 || cost == 0 || (self.radius - cost).is_multiple_of(2) {
            // A double fan's key also stands for the solutions that are one turn shorter.
            self.keys.pruning_keys(lanes, digest, (barred, self.radius + foresight), take);
        }
    }

    #[inline(always)]
    fn may_follow(&self, way: Way, next: &Move<K::Form>) -> bool {
        way.cost.saturating_add(self.cost_of(next)) <= self.radius
            && (!self.keys_only || way.cost > 0 || self.stands_for_its_images(next))
    }

    /// Visits a waypoint's child, which has this digest, and opens it unless it is at the radius.
    #[inline(always)]
    fn visit_child<L: Lanes>(
        &self,
        lanes: L,
        (source, mut way): (&StateOf<K>, Way),
        (next, digest): (&Move<K::Form>, K::Digest<L>),
        batch: &mut Vec<Visit>,
        open: &mut Vec<Waypoint<StateOf<K>>>,
        levels: &mut Option<Levels<StateOf<K>>>,
    ) {
        (way.cost, way.barred) = (way.cost + self.cost_of(next), next.barred_after(way.barred));
        if !self.keys_only {
            way.sequence = self.keys.cosets().moves.push(way.sequence, next.inverse);
        }
        self.note(lanes, digest, way, batch);
        if way.cost < self.radius {
            let child = Waypoint { source: self.keys.source_after(lanes, source, next), way };
            match levels {
                Some(levels) => levels.add(child, self.keys.symmetric_key(lanes, digest), next.own),
                None => open.push(child),
            }
        }
    }

    /// Of the solutions that are each other's images, one is enough: one that can end in the
    /// lowest move. This tells whether that may be the inverse of `first`.
    fn stands_for_its_images(&self, first: &Move<K::Form>) -> bool {
        let cosets = self.keys.cosets();
        let mut images = cosets.symmetries.iter().filter_map(|by| by.image(&cosets.moves, first));
        images.all(|image| first.code <= image.code)
    }
}

/// Visits all beyond some roots. Without any, it is the first thread's part: it starts at the goal, and
/// hands back the waypoints where it stops.
struct Branch<'a, K: Keys> {
    walk: &'a Walk<'a, K>,
    roots: Option<&'a [Waypoint<StateOf<K>>]>,
    visit: &'a (dyn Fn(&[Visit]) + Sync),
}

impl<K: Keys> Kernel for Branch<'_, K> {
    type Output = Vec<Waypoint<StateOf<K>>>;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Self::Output {
        let Self { walk, roots, visit } = self;
        let &Walk { keys, radius, keys_only } = walk;
        let (cosets, too_dear, mut scratch) =
            (keys.cosets(), walk.faces_too_dear(), K::Scratch::default());
        let skips_idle_turns = keys_only && cosets.skips_idle_turns;
        let mut batch = Vec::with_capacity(2 * BATCH);
        let mut open = Vec::from(roots.unwrap_or_default());
        let mut levels = roots.is_none().then(|| Levels::new(walk));
        if roots.is_none() {
            let (source, way) =
                (cosets.solved(), Way { sequence: Sequence::EMPTY, cost: 0, barred: cosets.kept });
            walk.note(lanes, keys.read(lanes, &source, &mut scratch), way, &mut batch);
            open.push(Waypoint { source, way });
        }
        while let Some(Waypoint { source, way }) =
            open.pop().or_else(|| levels.as_mut()?.next_level(&mut open))
        {
            let here = keys.read(lanes, &source, &mut scratch);
            for moves in cosets.moves.allowed(way.barred | too_dear[usize::from(way.cost)]) {
                let children = keys.children(lanes, &source, &mut scratch, moves);
                if skips_idle_turns
                    && keys.is_same_coset(
                        lanes,
                        here,
                        keys.child(lanes, &children, &scratch, &moves[0]),
                    )
                {
                    continue;
                }
                for next in moves {
                    if walk.may_follow(way, next) {
                        let digest = keys.child(lanes, &children, &scratch, next);
                        walk.visit_child(
                            lanes,
                            (&source, way),
                            (next, digest),
                            &mut batch,
                            &mut open,
                            &mut levels,
                        );
                    }
                }
            }
            for next in cosets.moves.long_detours(way.cost, radius) {
                if !way.barred.meets(next.bit) {
                    let child = keys.source_after(lanes, &source, next);
                    let digest = keys.read(lanes, &child, &mut scratch);
                    walk.visit_child(
                        lanes,
                        (&source, way),
                        (next, digest),
                        &mut batch,
                        &mut open,
                        &mut levels,
                    );
                }
            }
            if batch.len() >= BATCH {
                visit(&batch);
                batch.clear();
            }
        }
        visit(&batch);
        levels.map_or(Vec::new(), |levels| levels.waiting.into_iter().flatten().collect())
    }
}

/// The waypoints that the first thread has yet to go on from.
struct Levels<S> {
    /// By cost.
    waiting: Vec<Vec<Waypoint<S>>>,
    /// The cost at which it stops, and the most waypoints that it expands at one cost.
    last_cost: usize,
    most: usize,
    /// If it merges: for each coset, the least cost at which it has come to that.
    cheapest: Option<ByHash<u8>>,
}

impl<S> Levels<S> {
    fn new<K: Keys>(walk: &Walk<'_, K>) -> Self {
        let cosets = walk.keys.cosets();
        let bytes = size_of::<Waypoint<S>>().max(cosets.form.state_bytes());
        Self {
            waiting: (0..walk.radius).map(|_| Vec::new()).collect(),
            last_cost: walk.radius.saturating_sub(SHARED_LEVELS).into(),
            most: MOST_OPEN_BYTES / bytes / cosets.moves.moves().len(),
            cheapest: walk.merges().then(ByHash::default),
        }
    }

    /// `last_face` has the bits of the move that led to it.
    fn add(&mut self, mut waypoint: Waypoint<S>, coset: u64, last_face: Faces) {
        if let Some(cheapest) = &mut self.cheapest {
            let known = cheapest.entry(coset).or_insert(u8::MAX);
            if *known <= waypoint.way.cost {
                return;
            }
            *known = waypoint.way.cost;
            // It stands for all the ways to its coset, so it may bar only its last face.
            waypoint.way.barred = last_face;
        }
        self.waiting[usize::from(waypoint.way.cost)].push(waypoint);
    }

    /// Opens the cheapest level and gives one of its waypoints, unless it is time to stop.
    fn next_level(&mut self, open: &mut Vec<Waypoint<S>>) -> Option<Waypoint<S>> {
        let level = self.waiting[..self.last_cost].iter_mut().find(|level| !level.is_empty())?;
        if level.len() > self.most {
            return None;
        }
        *open = mem::take(level);
        open.pop()
    }
}
