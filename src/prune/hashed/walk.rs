//! Visits all of a phase's solutions, backwards from the goal, to fill its tables.

use rayon::prelude::*;

use super::{Clue, Cosets, Family};
use crate::{
    base::{ByHash, Cancelled},
    model::{Faces, Move, Sequence},
    simd::{Kernel, Lanes},
    store::Meter,
};

/// Enough visits at a time to hide the memory's latency.
const BATCH: usize = 512;
/// About this many visits make a branch: a few milliseconds' work for one thread.
const BRANCH_VISITS: u64 = 200_000;
/// A walk that [merges](Walk::merges) does so for this many solutions at most, which take a few
/// megabytes, and leaves its last levels to the threads.
const MERGED_VISITS: u64 = 400_000;
const UNMERGED_LEVELS: u8 = 3;

/// A solution, and the key of the positions that it brings to the goal.
#[derive(Clone, Copy)]
pub struct Visit {
    pub key: u64,
    /// Pops in the order to play it. A walk for keys only leaves it empty.
    pub sequence: Sequence,
    pub cost: u8,
}

/// Which solutions to visit.
#[derive(Clone, Copy)]
pub struct Walk<'a> {
    pub cosets: &'a Cosets,
    pub radius: u8,
    /// Whether only the pruning keys matter. Then one solution stands for all its symmetric images,
    /// and those with a turn that leaves the coset as it was are passed over.
    pub keys_only: bool,
}

/// A position on the way back from the goal.
#[derive(Clone, Copy)]
struct Waypoint {
    family: Family,
    way: Way,
}

/// The solution of a waypoint, and the faces that may not come before it.
#[derive(Clone, Copy)]
struct Way {
    sequence: Sequence,
    cost: u8,
    barred: Faces,
}

impl Walk<'_> {
    /// How many solutions have each cost.
    pub fn histogram(self) -> Vec<u64> {
        self.cosets.census().take(usize::from(self.radius) + 1).map(|count| count as u64).collect()
    }

    /// Hands batches to `visit` from many threads, and advances the meter by `share` in all.
    pub fn run(
        self,
        meter: &Meter,
        share: f64,
        visit: impl Fn(&[Visit]) + Sync,
    ) -> Result<(), Cancelled> {
        let way = Way { sequence: Sequence::EMPTY, cost: 0, barred: self.cosets.kept };
        let (root, fork) =
            (Waypoint { family: Family::solved(self.cosets), way }, Some(self.fork()));
        let branches = self.cosets.dispatch(Branch { walk: self, root, fork, visit: &visit });
        branches.par_iter().try_for_each(|&root| {
            self.cosets.dispatch(Branch { walk: self, root, fork: None, visit: &visit });
            meter.advance(share / branches.len() as f64)
        })
    }

    /// The first branch walks up to this cost, and those beyond are shared out among threads.
    fn fork(self) -> u8 {
        let histogram = self.histogram();
        let deepest_within = |most: u64| {
            let visits = |radius: u8| histogram.iter().take(usize::from(radius) + 1).sum::<u64>();
            (0..=self.radius).take_while(|&radius| visits(radius) < most).last().unwrap_or(0)
        };
        let merged = deepest_within(MERGED_VISITS).min(self.radius.saturating_sub(UNMERGED_LEVELS));
        (self.radius - deepest_within(BRANCH_VISITS)).max(if self.merges() { merged } else { 0 })
    }

    /// Whether the first branch goes on from each coset only once. Many ways lead to the same few pieces.
    fn merges(self) -> bool {
        self.keys_only && self.cosets.tracker.is_some()
    }

    /// What a move adds to a solution, which plays its inverse.
    #[inline(always)]
    fn cost_of(self, next: &Move) -> u8 {
        self.cosets.moves.moves()[usize::from(next.inverse)].cost
    }

    /// For each cost so far, the faces whose moves would all go beyond the radius.
    fn faces_too_dear(self) -> Vec<Faces> {
        let too_dear = |spent: u8| {
            let is_dear = |next: &Move| self.cost_of(next) > self.radius - spent;
            let faces = self.cosets.moves.allowed(Faces::NONE);
            faces.filter(|moves| moves.iter().all(is_dear)).map(|moves| moves[0].face).collect()
        };
        (0..=self.radius).map(too_dear).collect()
    }

    /// Visits what one face's moves make of a waypoint, and opens those that are short of the radius.
    #[inline(always)]
    fn turn_face<L: Lanes>(
        self,
        lanes: L,
        (&Waypoint { ref family, way }, merges): (&Waypoint, bool),
        moves: &[Move],
        open: &mut Vec<Waypoint>,
        batch: &mut Vec<Visit>,
    ) {
        let Self { cosets, radius, keys_only } = self;
        let children = family.by_face(lanes, cosets, moves);
        if keys_only && children.are_idle(lanes, cosets, &moves[0]) {
            return;
        }
        for next in moves {
            let cost = way.cost + self.cost_of(next);
            if cost > radius || (keys_only && way.cost == 0 && !self.stands_for_its_images(next)) {
                continue;
            }
            // A merged way stands for all the ways to its coset, so it may bar only its last face.
            let barred = if merges { Faces::one(next.face) } else { next.barred_after(way.barred) };
            let mut way = Way { cost, barred, ..way };
            if !keys_only {
                way.sequence = cosets.moves.push(way.sequence, next.inverse);
            }
            self.note(lanes, children.after(lanes, next), way, batch);
            if cost < radius {
                open.push(Waypoint { family: family.after(lanes, cosets, next), way });
            }
        }
    }

    /// Adds a position's visits to a batch.
    #[inline(always)]
    fn note<L: Lanes>(self, lanes: L, clue: Clue<L::Vector>, way: Way, batch: &mut Vec<Visit>) {
        let (Way { sequence, cost, barred }, foresight) = (way, self.cosets.foresight());
        let mut take = |key| batch.push(Visit { key, sequence, cost });
        if !self.keys_only {
            take(clue.key(lanes, self.cosets));
        } else if foresight < 2 || cost == 0 || (self.radius - cost).is_multiple_of(2) {
            // A double fan's key also stands for the solutions that are one turn shorter.
            clue.pruning_keys(lanes, self.cosets, (barred, self.radius + foresight), take);
        }
    }

    /// Of the solutions that are each other's images, one is enough: one that can end in the
    /// lowest move. This tells whether that may be the inverse of `first`.
    fn stands_for_its_images(&self, first: &Move) -> bool {
        let Cosets { symmetries, moves, .. } = self.cosets;
        symmetries.iter().all(|by| first.code <= moves.image(first, by).code)
    }
}

/// Visits all beyond a waypoint. The first branch has a `fork`: it visits its root too, and hands
/// back the waypoints of that cost or more, instead of going on from them.
struct Branch<'a, F> {
    walk: Walk<'a>,
    root: Waypoint,
    fork: Option<u8>,
    visit: &'a F,
}

impl<F: Fn(&[Visit])> Kernel for Branch<'_, F> {
    type Output = Vec<Waypoint>;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Vec<Waypoint> {
        let Self { walk, root, fork, visit } = self;
        let (cosets, too_dear) = (walk.cosets, walk.faces_too_dear());
        let (mut open, mut forks) = (vec![root], Vec::new());
        let mut batch = Vec::with_capacity(2 * BATCH);
        if fork.is_some() {
            walk.note(lanes, root.family.parent(lanes, cosets), root.way, &mut batch);
        }
        // For each coset, the least cost at which the walk has come to it.
        let (merges, mut cheapest) = (fork.is_some() && walk.merges(), ByHash::default());
        let coset_of = |waypoint: &Waypoint| {
            cosets.pruning_key_of_words()(waypoint.family.parent(lanes, cosets).key(lanes, cosets))
        };
        while let Some(here) = open.pop() {
            if merges {
                let known = cheapest.entry(coset_of(&here)).or_insert(u8::MAX);
                if *known <= here.way.cost {
                    continue;
                }
                *known = here.way.cost;
            }
            if fork.is_some_and(|fork| here.way.cost >= fork) {
                forks.push(here);
                continue;
            }
            let barred = here.way.barred | too_dear[usize::from(here.way.cost)];
            for moves in cosets.moves.allowed(barred) {
                walk.turn_face(lanes, (&here, merges), moves, &mut open, &mut batch);
            }
            if batch.len() >= BATCH {
                visit(&batch);
                batch.clear();
            }
        }
        visit(&batch);
        if merges {
            forks.retain(|waypoint| cheapest[&coset_of(waypoint)] == waypoint.way.cost);
        }
        forks
    }
}
