//! A chain of phases for any connected faces.

use std::cmp::Reverse;

use super::SOLID;
use crate::{
    model::{Face, Faces, Group, Metric, Symmetry},
    prune::hashed::{Cosets, Sample},
    search::phased::{ChainPlan, PhasePlan},
};

/// The faces in the order that the usual chain brings them into play, from its last phase backwards.
const USUAL_ORDER: [&str; 12] = ["U", "F", "L", "BL", "BR", "R", "DL", "FL", "FR", "DR", "B", "D"];

/// For a phase that the usual chain lacks, beside each size of the usual tables: how many solutions
/// its largest pruning table may hold. Its solution table holds a fiftieth as many.
const MOST_HELD: [f64; 3] = [4e7, 1.3e7, 1.4e6];
/// The sizes in KiB of such a phase's pruning tables are a run of these.
const PRUNING_SIZES: [u32; 16] =
    [8, 8, 8, 8, 8, 8, 8, 8, 24, 72, 216, 648, 1944, 5832, 17_496, 52_488];
const MOST_PRUNING_TABLES: u8 = 8;
/// A phase narrows in proportion once each result takes more look-ups than this with large tables.
const LOOK_UPS_PER_RESULT: f64 = 10.0;

/// How to hold the puzzle, and in which order to bring the faces into play.
#[derive(Clone)]
pub struct Order {
    pub faces: Faces,
    pub symmetry: Symmetry,
    /// The faces' images, each with the order of the group up to it. One that adds nothing to that
    /// group is left out.
    steps: Vec<(Face, f64)>,
}

impl Order {
    /// The faces must be connected. Of all the ways to hold them, it takes the one that most follows
    /// the usual chain, whose phases are short and whose tables may already be there.
    pub fn new(faces: Faces) -> Self {
        let usual =
            Vec::from_iter(USUAL_ORDER.iter().flat_map(|name| SOLID.faces_named(name).iter()));
        let ranks = |symmetry: &Symmetry| {
            let (mut in_play, mut ranks) = (Faces::NONE, Vec::new());
            // The more neighbours a face has in play, the fewer pieces its phase must solve.
            while let Some(rank) = (0..usual.len())
                .filter(|&at| (symmetry.faces(faces) - in_play).contains(usual[at]))
                .map(|at| (Reverse((in_play - SOLID.commuting(usual[at])).count()), at))
                .min()
            {
                in_play = in_play | Faces::one(usual[rank.1]);
                ranks.push(rank);
            }
            ranks
        };
        let symmetry =
            *SOLID.symmetries().iter().min_by_key(|&by| ranks(by)).expect("the identity is one");
        let (mut in_play, mut steps) = (Faces::NONE, Vec::<(Face, f64)>::new());
        for (_, at) in ranks(&symmetry) {
            let order = Group::new(&SOLID, in_play | Faces::one(usual[at])).order();
            if steps.last().is_none_or(|&(_, before)| order > 1.5 * before) {
                in_play = in_play | Faces::one(usual[at]);
                steps.push((usual[at], order));
            }
        }
        Self { faces, symmetry, steps }
    }

    /// The faces that turn, as the puzzle is then held.
    pub fn turned(&self) -> Faces {
        self.first(self.steps.len())
    }

    fn first(&self, count: usize) -> Faces {
        self.steps[..count].iter().map(|&(face, _)| face).collect()
    }

    /// It ends with as many of the `usual` phases as it can. `size` is theirs, from 0 for the largest.
    pub fn chain(&self, metric: Metric, size: usize, usual: &[PhasePlan]) -> ChainPlan {
        let (mut phases, mut covered) = (Vec::new(), Faces::NONE);
        for phase in usual.iter().rev() {
            let faces = covered | SOLID.faces_named(phase.retires);
            if faces.count() > self.steps.len() || faces != self.first(faces.count()) {
                break;
            }
            // A detour would turn a face that was not chosen.
            phases.push(PhasePlan { takes_detours: false, ..*phase });
            covered = faces;
        }
        phases.extend((covered.count()..self.steps.len()).map(|at| self.phase(metric, size, at)));
        phases.reverse();
        ChainPlan::new(&SOLID, metric, self.turned(), &phases)
    }

    /// Whether the faces are just those round another. Their first phase would have to unflip every
    /// edge by carrying it round the ring, which no search gets to the end of.
    pub fn is_ring(&self) -> bool {
        let round = |face| Faces::from_iter(SOLID.neighbours(face).iter().copied());
        SOLID.faces().iter().any(|face| round(face) == self.faces)
    }

    /// The phase that retires the face at this step.
    fn phase(&self, metric: Metric, size: usize, at: usize) -> PhasePlan {
        let cosets = Cosets::new(&SOLID, self.first(at + 1), self.first(at), metric);
        let count = self.steps[at].1 / self.steps[at - 1].1;
        let stored = cosets.census().take_while(|&stored| stored <= MOST_HELD[size] / 50.0).count();
        let radius = stored as u8 - 1;
        // Near the goal most turns are idle, so pruning tables see much further than a census says.
        let farthest = radius + MOST_PRUNING_TABLES;
        let (sample, most) = (Sample::new(&cosets, farthest), MOST_HELD[size].min(count / 4.0));
        let tables =
            (radius + 1..=farthest).take_while(|&to| sample.solutions_within(to) <= most).count();
        let kibibytes = 1.25 * sample.solutions_within(radius + tables as u8) / 1024.0;
        let last = PRUNING_SIZES.partition_point(|&size| f64::from(size) < kibibytes).max(tables);
        PhasePlan {
            retires: SOLID.face_name(self.steps[at].0),
            takes_detours: false,
            solution_radius: radius,
            pruning: &PRUNING_SIZES[last + 1 - tables..=last],
            width: (LOOK_UPS_PER_RESULT * MOST_HELD[0] / count).min(1.0),
        }
    }
}
