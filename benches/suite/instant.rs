//! The megaminx by stored sequences.

use std::hint::black_box;

use criterion::Criterion;
use twistable::{
    Effort, Options,
    megaminx::{Position, Solver},
};

/// Enough that neither the caches nor the branch predictor can learn them.
const POSITIONS: u64 = 100_000;

pub fn run(criterion: &mut Criterion) {
    let mut prepared = None;
    criterion.bench_function("instant/position to replayed moves", |bencher| {
        let (solver, positions) = prepared.get_or_insert_with(prepare);
        let mut positions = positions.iter().cycle();
        bencher.iter(|| solver.solve(black_box(positions.next().unwrap())).unwrap());
    });
}

fn prepare() -> (Solver, Vec<Position>) {
    let solver = Solver::open(Options::default().effort(Effort::Instant)).unwrap();
    let positions: Vec<_> = (0..POSITIONS).map(Position::random).collect();
    let (mut turns, mut steps) = (0, 0);
    for position in &positions {
        let solution = solver.solve(position).unwrap();
        assert!(position.after(&solution).is_solved());
        turns += solution.turns();
        steps += solution.steps();
    }
    let [turns, steps] = [turns, steps].map(|total| f64::from(total) / POSITIONS as f64);
    println!("instant: mean {turns:.1} turns, {steps:.1} steps");
    assert!(turns <= 160.0);
    (solver, positions)
}
