//! Visits all of a phase's solutions, backwards from the goal, to fill its tables.

use rayon::prelude::*;

use super::Cosets;
use crate::{
    base::Cancelled,
    model::{Faces, Move, Sequence, State},
    simd::{Kernel, Lanes},
    store::Meter,
};

/// Enough visits at a time to hide the memory's latency behind prefetches.
const BATCH: usize = 512;
/// About this many visits make a branch: a few milliseconds' work for one thread.
const BRANCH_VISITS: u64 = 200_000;

/// A solution, and the key of the positions that it brings to the goal.
#[derive(Clone, Copy)]
pub struct Visit {
    pub key: u64,
    /// Pops in the order to play it.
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
    position: State,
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
        // The first levels are walked here, and the branches beyond them are shared out.
        let histogram = self.histogram();
        let is_small = |&radius: &u8| {
            histogram.iter().take(usize::from(radius) + 1).sum::<u64>() < BRANCH_VISITS
        };
        let fork = self.radius - (0..=self.radius).take_while(is_small).last().unwrap_or(0);
        let way = Way { sequence: Sequence::EMPTY, cost: 0, barred: self.cosets.kept };
        let root = Waypoint { position: self.cosets.definition.solved(), way };
        let branches =
            self.cosets.dispatch(Branch { walk: self, root, fork: Some(fork), visit: &visit });
        branches.par_iter().try_for_each(|&root| {
            self.cosets.dispatch(Branch { walk: self, root, fork: None, visit: &visit });
            meter.advance(share / branches.len() as f64)
        })
    }

    /// Adds a position's visits to a batch.
    #[inline(always)]
    fn note<L: Lanes>(self, lanes: L, position: L::Vector, way: Way, batch: &mut Vec<Visit>) {
        let (Way { sequence, cost, barred }, foresight) = (way, self.cosets.foresight());
        let mut take = |key| batch.push(Visit { key, sequence, cost });
        if !self.keys_only {
            take(self.cosets.key(lanes, position));
        } else if foresight < 2 || cost == 0 || (self.radius - cost).is_multiple_of(2) {
            // A double fan's key also stands for the solutions that are one turn shorter.
            self.cosets.pruning_keys(lanes, position, (barred, self.radius + foresight), take);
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
        let Walk { cosets, radius, keys_only } = walk;
        let (mut open, mut forks) = (vec![root], Vec::new());
        let mut batch = Vec::with_capacity(2 * BATCH);
        if fork.is_some() {
            walk.note(lanes, lanes.load(&root.position), root.way, &mut batch);
        }
        while let Some(here) = open.pop() {
            if fork.is_some_and(|fork| here.way.cost >= fork) {
                forks.push(here);
                continue;
            }
            let (position, way) = (lanes.load(&here.position), here.way);
            for moves in cosets.moves.allowed(way.barred) {
                // The solution plays the inverse, which may have another cost.
                let cost =
                    |next: &Move| way.cost + cosets.moves.moves()[usize::from(next.inverse)].cost;
                if moves.iter().all(|next| cost(next) > radius)
                    || (keys_only && cosets.is_idle(lanes, position, &moves[0]))
                {
                    continue;
                }
                for next in moves.iter().filter(|next| cost(next) <= radius) {
                    if keys_only && way.cost == 0 && !walk.stands_for_its_images(next) {
                        continue;
                    }
                    let position = lanes.shuffle(position, &next.after);
                    let way = Way {
                        sequence: cosets.moves.push(way.sequence, next.inverse),
                        cost: cost(next),
                        barred: next.barred_after(way.barred),
                    };
                    walk.note(lanes, position, way, &mut batch);
                    if way.cost < radius {
                        open.push(Waypoint { position: State(lanes.store(position)), way });
                    }
                }
            }
            if batch.len() >= BATCH {
                visit(&batch);
                batch.clear();
            }
        }
        visit(&batch);
        forks
    }
}
