//! The optimal solutions of a position that is a dozen moves or so from solved, from phase one's tables.
//!
//! A solution finishes phase one along all three axes at once. So a move is worth making only if all
//! three offer it, and that leaves a far smaller tree than any one of them does. A random position is
//! shown to need more than 12 turns in a few hundred nodes.

use std::{array::from_fn, sync::LazyLock};

use super::{
    frontier::Frontier,
    limits::{BEST_WORK, Limits},
    node::CubeNode,
    roots::{Root, VIEWS},
    successors::Successors,
};
use crate::{
    model::{Faces, Shape, Turn},
    puzzles::cube::{
        Cube,
        coordinates::Orientation,
        moves::{MoveCode, MoveMask},
        sequences::{Nearby, least_length},
        tables::{Estimate, Originals, Pruning, TwoPhaseTables},
        trail::Trail,
    },
    search::{
        Task,
        driver::{Clock, Halt},
    },
};

/// A position as the three axes see it.
type Orientations = [Orientation; 3];

/// How moves look along one axis.
struct Axis {
    images: [MoveCode; MoveCode::COUNT],
    originals: Originals,
}

static AXES: LazyLock<[Axis; 3]> = LazyLock::new(|| {
    from_fn(|axis| {
        let symmetry = &VIEWS[axis].symmetry;
        let image = |code| symmetry.turn(Cube::solid().model(), MoveCode(code as u8).turn());
        Axis {
            images: from_fn(|code| MoveCode::new(image(code))),
            originals: Originals::new(symmetry),
        }
    })
});

/// What the search came back with.
pub struct Nearest {
    /// All optimal.
    pub solutions: Vec<Vec<Turn>>,
    /// No solution is shorter than this.
    pub lower_bound: u8,
    pub halt: Option<Halt>,
    pub work: u64,
}

/// Tries each length up to the limits' `proved_within`.
pub fn search(
    tables: impl TwoPhaseTables,
    faces: Faces,
    limits: &Limits,
    task: &Task<'_>,
) -> Nearest {
    let (solid, metric, axes) = (Cube::solid(), tables.metric(), &*AXES);
    let (successors, move_tables) = (Successors::of(metric), tables.move_tables());
    let (together, roots) = (Together { tables, axes }, Root::all(&task.position, faces));
    let child = |node: &CubeNode<Orientations>, code: MoveCode| CubeNode {
        trail: node.trail.then(code),
        coordinates: from_fn(|axis| {
            move_tables.orientation_after(node.coordinates[axis], axes[axis].images[code.index()])
        }),
        left: node.left - 1,
        ..*node
    };
    let played = |trail: Trail| solid.play(&task.position, &Vec::from_iter(trail.turns()));

    let (mut frontier, mut clock) = (Frontier::default(), Clock::new(task.stop, BEST_WORK));
    let (mut solutions, mut halt, mut arrivals) = (Vec::new(), None, 0);
    let (mut length, near) = (least_length(&task.position, metric), Nearby::radius(metric));
    while length <= limits.proved_within {
        let coordinates = from_fn(|axis| roots[axis].orientation);
        frontier.stack.push(CubeNode {
            trail: Trail::EMPTY,
            coordinates,
            left: length,
            view: 0,
            start: 0,
        });
        while halt.is_none() && solutions.len() < limits.solutions && !frontier.stack.is_empty() {
            let choose = |node: &CubeNode<Orientations>, address| {
                let estimate = together.read(address, node.left)?;
                if node.left == 0 && played(node.trail) == solid.solved() {
                    solutions.push(node.trail.turns().collect());
                }
                if node.left == near && estimate.moves != MoveMask::NONE {
                    arrivals += 1;
                    if arrivals > Nearby::CROWD
                        && !Nearby::get(metric).may_hold(&played(node.trail))
                    {
                        return Some(MoveMask::NONE);
                    }
                }
                let moves = estimate.moves & successors.in_phase_one_after(node.trail).paid;
                Some((moves & roots[0].moves).when(node.left > 0))
            };
            halt =
                frontier.expand(&together, choose, child).and_then(|count| clock.tick(count)).err();
        }
        if halt.is_some() || !solutions.is_empty() {
            break;
        }
        length += successors.stride();
    }
    solutions.truncate(limits.solutions);
    Nearest { solutions, lower_bound: length, halt, work: clock.work() }
}

/// Phase one's tables, asked along all three axes.
struct Together<'a, G> {
    tables: G,
    axes: &'a [Axis; 3],
}

impl<G: TwoPhaseTables> Pruning<Orientations, [G::PhaseOneAddress; 3]> for Together<'_, G> {
    #[inline(always)]
    fn locate(&self, orientations: Orientations) -> [G::PhaseOneAddress; 3] {
        orientations.map(|orientation| self.tables.locate(orientation))
    }

    #[inline(always)]
    fn prefetch(&self, addresses: [G::PhaseOneAddress; 3]) {
        for address in addresses {
            Pruning::<Orientation, _>::prefetch(&self.tables, address);
        }
    }

    /// The last turn is phase two's along its own axis, so some axis must be done a move sooner.
    #[inline(always)]
    fn read(&self, addresses: [G::PhaseOneAddress; 3], left: u8) -> Option<Estimate> {
        let mut all = Estimate { distance: 0, moves: MoveMask::ALL };
        let mut sooner = MoveMask::ALL.when(left <= 1);
        for (axis, address) in self.axes.iter().zip(addresses) {
            let read = |left| Pruning::<Orientation, _>::read(&self.tables, address, left);
            all = all.and(axis.originals.of(read(left)?));
            sooner = sooner | axis.originals.of(read(left.saturating_sub(1))?).moves;
        }
        Some(Estimate { moves: all.moves & sooner, ..all })
    }
}
