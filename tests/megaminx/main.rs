//! The megaminx's search, through the library and the program.

mod efforts;
mod near;
#[cfg(feature = "cli")]
mod program;
mod queries;

use std::sync::LazyLock;

use twistable::{
    Effort, Metric, Options,
    megaminx::{Position, Solution, Solver},
};

static FAST: LazyLock<Solver> = LazyLock::new(|| open(Effort::Fast, Metric::Turn));
static NORMAL: LazyLock<Solver> = LazyLock::new(|| open(Effort::Normal, Metric::Turn));

const FACES: [&str; 12] = ["U", "F", "L", "BL", "BR", "R", "D", "B", "DR", "FR", "FL", "DL"];

fn open(effort: Effort, metric: Metric) -> Solver {
    Solver::open(Options::default().effort(effort).metric(metric)).unwrap()
}

#[track_caller]
fn solve(solver: &Solver, position: &Position) -> Solution {
    let solution = solver.solve(position).unwrap();
    assert!(position.after(&solution).is_solved());
    solution
}

/// Random turns of the first few faces.
fn scramble(turns: usize, faces: usize, seed: u64) -> Solution {
    let mut random = fastrand::Rng::with_seed(seed);
    let turn = |_| format!("{}{} ", FACES[random.usize(..faces)], random.u8(1..5));
    (0..turns).map(turn).collect::<String>().parse().unwrap()
}

fn scrambled(turns: usize, faces: usize, seed: u64) -> Position {
    Position::solved().after(&scramble(turns, faces, seed))
}
