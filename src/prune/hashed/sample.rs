//! A few random ways back from the goal, which size a pruning table and spot-check it.

use super::{Cosets, Marked, PruningTable};
use crate::simd::{self, Kernel, Lanes};

/// More ways give a steadier estimate, and take longer on every run.
const WAYS: usize = 64;
/// A way ends where it stands for more visits than any table could be built from.
const TOO_MANY: f64 = 1e13;

/// Some of the positions that a walk visits. It is the same on every machine.
pub struct Sample(Vec<Stop>);

struct Stop {
    cost: u8,
    key: u64,
    /// The product of the choices on the way here. By Knuth's argument, the sum of these along a
    /// random way is, on average, the size of the whole tree.
    stands_for: f64,
}

impl Sample {
    pub fn new(cosets: &Cosets, radius: u8) -> Self {
        simd::dispatch(Wander { cosets, radius })
    }

    /// About how many solutions without an idle turn cost at most that much.
    pub fn solutions_within(&self, radius: u8) -> f64 {
        1.0 + self.within(radius).map(|stop| stop.stands_for).sum::<f64>() / WAYS as f64
    }

    /// Whether a pruning table of that radius knows them all, as a sound one must.
    pub fn is_known_to(&self, table: PruningTable<'_>, radius: u8) -> bool {
        !table.looks_full() && self.within(radius).all(|stop| table.may_hold(stop.key))
    }

    fn within(&self, radius: u8) -> impl Iterator<Item = &Stop> {
        self.0.iter().filter(move |stop| stop.cost <= radius)
    }
}

struct Wander<'a> {
    cosets: &'a Cosets,
    radius: u8,
}

impl Kernel for Wander<'_> {
    type Output = Sample;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Sample {
        let Self { cosets, radius } = self;
        let (mut stops, mut choices) = (Vec::new(), Vec::new());
        let mut random = fastrand::Rng::with_seed(0);
        for _ in 0..WAYS {
            let mut position = lanes.load(&cosets.definition.solved());
            let (mut cost, mut barred, mut stands_for) = (0, cosets.kept, 1.0);
            while cost < radius && stands_for < TOO_MANY {
                choices.clear();
                for moves in cosets.moves.allowed(barred) {
                    if !cosets.is_idle(lanes, position, &moves[0]) {
                        choices.extend(moves);
                    }
                }
                if choices.is_empty() {
                    break;
                }
                let next = choices[usize::from(random.u8(..choices.len() as u8))];
                position = lanes.shuffle(position, &next.after);
                cost += cosets.moves.moves()[usize::from(next.inverse)].cost;
                barred = next.barred_after(barred);
                stands_for *= choices.len() as f64;
                let key = cosets.pruning_key(lanes, position);
                stops.push(Stop { cost, key, stands_for });
            }
        }
        Sample(stops)
    }
}
