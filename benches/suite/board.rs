//! The magic board: look-ups in random order, and a judge's whole input.

use std::{fmt::Write, hint::black_box};

use criterion::{Criterion, Throughput};
use twistable::board::{Board, Solver};

/// The sum of the published counts at each distance, each times its distance.
const TOTAL_DISTANCE: usize = 640_995;

fn all_boards() -> Vec<Board> {
    let mut boards: Vec<_> = (0..1_000_000).map(Board::random).collect();
    let mut seen = std::collections::HashSet::new();
    boards.retain(|&board| seen.insert(board));
    assert_eq!(boards.len(), 40_320);
    boards
}

pub fn run(criterion: &mut Criterion) {
    let (solver, boards) = (Solver::default(), all_boards());
    let mut group = criterion.benchmark_group("board");
    group.throughput(Throughput::Elements(boards.len() as u64));
    group.bench_function("40,320 distances", |bencher| {
        bencher.iter(|| {
            let distance = |&board| solver.distance(Board::START, black_box(board));
            assert_eq!(boards.iter().map(distance).sum::<usize>(), TOTAL_DISTANCE);
        });
    });
    group.bench_function("40,320 solutions, spelled out", |bencher| {
        let mut letters = String::new();
        bencher.iter(|| {
            letters.clear();
            for &board in &boards {
                let solution = solver.solve(Board::START, black_box(board));
                write!(letters, "{solution}").unwrap();
            }
            assert_eq!(black_box(&letters).len(), TOTAL_DISTANCE);
        });
    });
    #[cfg(feature = "cli")]
    group.bench_function("40,320 judged, whole process", |bencher| {
        let case = |board: &Board| {
            let [a, b, c, d, e, f, g, h] = board.tiles();
            format!("30\n{a} {b} {c} {d}\n{e} {f} {g} {h}\n")
        };
        let input = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&input, String::from_iter(boards.iter().map(case)) + "-1\n").unwrap();
        let mut judge = std::process::Command::new(env!("CARGO_BIN_EXE_twistable"));
        judge.args(["board", "judge", "-i"]).arg(input.path());
        bencher.iter(|| {
            let output = judge.output().unwrap().stdout;
            assert_eq!(
                output.iter().filter(|byte| byte.is_ascii_uppercase()).count(),
                TOTAL_DISTANCE
            );
        });
    });
    group.finish();
}
