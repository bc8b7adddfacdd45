//! A few random ways back from the goal, which size a pruning table and spot-check it.

use super::{Keys, Marked, PruningTable};
use crate::simd::{Kernel, Lanes};

/// More ways give a steadier estimate, and take longer on every run.
const WAYS: usize = 64;
/// A way ends where it stands for more visits than any table could be built from.
const TOO_MANY: f64 = 1e13;

/// Some of the positions that a walk visits. It is the same on every machine.
pub struct Sample {
    visited: Vec<Visited>,
    /// Whether a way ended for want of moves, as it does after a move that commutes with all others.
    has_dead_ends: bool,
}

struct Visited {
    cost: u8,
    key: u64,
    /// The product of the choices on the way here. By Knuth's argument, the sum of these along a
    /// random way is, on average, the size of the whole tree.
    stands_for: f64,
}

impl Sample {
    pub fn new(keys: &impl Keys, radius: u8) -> Self {
        keys.cosets().dispatch(Wander { keys, radius })
    }

    /// About how many solutions without an idle turn cost at most that much. `None` if there are dead
    /// ends, since few ways then get far and the estimate is far too low.
    pub fn solutions_within(&self, radius: u8) -> Option<f64> {
        let sum: f64 = self.within(radius).map(|each| each.stands_for).sum();
        (!self.has_dead_ends).then_some(1.0 + sum / WAYS as f64)
    }

    /// Whether a pruning table of that radius knows them all, as a sound one must.
    pub fn is_known_to(&self, table: PruningTable<'_>, radius: u8) -> bool {
        !table.looks_full() && self.within(radius).all(|each| table.may_hold(each.key))
    }

    fn within(&self, radius: u8) -> impl Iterator<Item = &Visited> {
        self.visited.iter().filter(move |each| each.cost <= radius)
    }
}

struct Wander<'a, K> {
    keys: &'a K,
    radius: u8,
}

impl<K: Keys> Kernel for Wander<'_, K> {
    type Output = Sample;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Sample {
        let (Self { keys, radius }, mut scratch) = (self, K::Scratch::default());
        let cosets = keys.cosets();
        let (mut visited, mut choices, mut has_dead_ends) = (Vec::new(), Vec::new(), false);
        let mut random = fastrand::Rng::with_seed(0);
        for _ in 0..WAYS {
            let mut source = cosets.solved();
            let mut here = keys.read(lanes, &source, &mut scratch);
            let (mut cost, mut barred, mut stands_for) = (0, cosets.kept, 1.0);
            while cost < radius && stands_for < TOO_MANY {
                choices.clear();
                for moves in cosets.moves.allowed(barred) {
                    let children = keys.children(lanes, &source, &mut scratch, moves);
                    let first = keys.child(lanes, &children, &scratch, &moves[0]);
                    if !(cosets.skips_idle_turns && keys.is_same_coset(lanes, here, first)) {
                        choices.extend(moves);
                    }
                }
                if choices.is_empty() {
                    has_dead_ends = true;
                    break;
                }
                let next = choices[random.u32(..choices.len() as u32) as usize];
                source = keys.source_after(lanes, &source, next);
                here = keys.read(lanes, &source, &mut scratch);
                cost = cosets.moves.inverse(next).cost.saturating_add(cost);
                barred = next.barred_after(barred);
                stands_for *= choices.len() as f64;
                let key = keys.symmetric_key(lanes, here);
                visited.push(Visited { cost, key, stands_for });
            }
        }
        Sample { visited, has_dead_ends }
    }
}
