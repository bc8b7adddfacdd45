//! The cube's search on one thread, beside the `min2phase` crate on the same positions.
//!
//! The positions are seeded random ones, or the lines of the file of facelet strings that
//! `TWISTABLE_BENCH_CUBES` names. A few cubes take most of the time, so one iteration solves them
//! all, and the time for one cube is the inverse of the throughput.

use std::{cell::LazyCell, env, fs};

use criterion::{Criterion, SamplingMode, Throughput};
use twistable::{
    Effort, Options, Query,
    cube::{Position, Solution, Solver},
};

const RANDOM_POSITIONS: u64 = 1_000;

pub fn run(criterion: &mut Criterion) {
    let positions = positions();
    let facelets: Vec<String> = positions.iter().map(Position::to_string).collect();
    let (normal, instant) = (solver(Effort::Normal), solver(Effort::Instant));

    let mut group = criterion.benchmark_group("cube");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(positions.len() as u64));
    let mut measure = |name: &str, limit: u8, solve: &dyn Fn(&String, u8) -> String| {
        group.bench_function(format!("at most {limit} turns/{name}"), |bencher| {
            // The first call opens the tables.
            solve(&facelets[0], limit);
            let mut answers = Vec::new();
            bencher.iter(|| answers = facelets.iter().map(|cube| solve(cube, limit)).collect());
            for (position, answer) in positions.iter().zip(answers) {
                let solution: Solution = answer.parse().unwrap();
                assert!(position.after(&solution).is_solved() && solution.turns() <= limit.into());
            }
        });
    };
    for limit in [21, 20] {
        measure("twistable", limit, &|cube, limit| solve(&normal, cube, limit));
        measure("min2phase", limit, &min2phase::solve);
    }
    measure("twistable instant", 22, &|cube, limit| solve(&instant, cube, limit));
    group.finish();
}

/// From text to text, as `min2phase` does.
fn solve(solver: &Solver, facelets: &str, limit: u8) -> String {
    let query = Query::default().max_length(limit.into()).parallel(false);
    solver.solve_with(&facelets.parse().unwrap(), &query).unwrap()[0].to_string()
}

/// Opened on first use, so that a run of other benchmarks builds no table.
fn solver(effort: Effort) -> LazyCell<Solver, impl FnOnce() -> Solver> {
    LazyCell::new(move || {
        let solver = Solver::open(Options::default().effort(effort)).unwrap();
        solver.warm_up();
        solver
    })
}

fn positions() -> Vec<Position> {
    match env::var_os("TWISTABLE_BENCH_CUBES") {
        Some(file) => {
            fs::read_to_string(file).unwrap().lines().map(|line| line.parse().unwrap()).collect()
        }
        None => (0..RANDOM_POSITIONS).map(Position::random).collect(),
    }
}
