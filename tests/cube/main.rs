//! The cube's search, through the library.

mod axial;
mod damage;
mod faces;
mod limits;
mod near;
mod optimal;
mod shorten;
mod stopping;

use std::sync::OnceLock;

use twistable::{
    Effort, Error, Metric, Options, Unsolved,
    cube::{Cube, Position, Solution, Solver},
};

type Query = twistable::Query<Cube>;

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

/// Small tables give the same behaviour as the default ones, only more slowly.
fn options(effort: Effort) -> Options {
    Options::default().effort(effort).table_size(32_000_000)
}

fn open(effort: Effort, metric: Metric) -> Solver {
    Solver::open(options(effort).metric(metric)).unwrap()
}

/// For the tests of lengths, which `cargo test -- --ignored` runs.
fn full_size(effort: Effort, metric: Metric) -> Solver {
    Solver::open(Options::default().effort(effort).metric(metric)).unwrap()
}

fn normal() -> &'static Solver {
    static SOLVER: OnceLock<Solver> = OnceLock::new();
    SOLVER.get_or_init(|| open(Effort::Normal, Metric::Turn))
}

fn position(scramble: &str) -> Position {
    scramble.parse().unwrap()
}

/// Seeded turns of these faces, with no face twice in a row unless there is only one.
fn scramble(faces: &str, turns: usize, seed: u64) -> Solution {
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut text, mut last) = (String::new(), ' ');
    for _ in 0..turns {
        let others: Vec<char> = faces.chars().filter(|&face| face != last).collect();
        last = random.choice(others).unwrap_or(last);
        text += &format!("{last}{} ", ["", "2", "'"][random.usize(..3)]);
    }
    text.parse().unwrap()
}

/// The solutions, each replayed and checked for turns that could be merged.
fn solve_all(solver: &Solver, position: &Position, query: &Query) -> Vec<Solution> {
    let solutions = solver.solve_with(position, query).unwrap();
    for solution in &solutions {
        assert!(position.after(solution).is_solved(), "{solution} does not solve {position}");
        let faces: Vec<_> =
            solution.moves().map(|turn| "URFDLB".find(turn.face()).unwrap()).collect();
        let mut on_one_axis = faces.chunk_by(|a, b| a % 3 == b % 3);
        assert!(
            on_one_axis.all(|run| run.len() == 1 || run.len() == 2 && run[0] != run[1]),
            "{solution}"
        );
    }
    solutions
}

fn solve(solver: &Solver, position: &Position) -> Solution {
    solve_all(solver, position, &Query::default()).swap_remove(0)
}

fn unsolved(solver: &Solver, position: &Position, query: &Query) -> Unsolved {
    match solver.solve_with(position, query) {
        Err(Error::Unsolved(unsolved)) => unsolved,
        other => panic!("expected no solution, got {other:?}"),
    }
}
