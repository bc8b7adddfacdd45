//! Reading text: the grammar, contest cases and the sticker task.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use twistable::{Effort, Options, cube, megaminx};

pub fn run(criterion: &mut Criterion) {
    text(criterion);
    track(criterion);
}

pub fn wca_scramble(random: &mut fastrand::Rng) -> String {
    let row = |_| {
        let mut sign = || if random.bool() { "++" } else { "--" };
        let pairs: String = (0..5).map(|_| format!("R{} D{} ", sign(), sign())).collect();
        format!("{pairs}{}", if pairs.ends_with("++ ") { "U" } else { "U'" })
    };
    (0..7).map(row).collect::<Vec<_>>().join(" ")
}

fn text(criterion: &mut Criterion) {
    let mut random = fastrand::Rng::with_seed(1);
    let scrambles: Vec<String> = (0..1000).map(|_| wca_scramble(&mut random)).collect();
    let parse = |text: &String| text.parse::<megaminx::Position>().unwrap();
    let positions: Vec<megaminx::Position> = scrambles.iter().map(parse).collect();
    let case = |position: &megaminx::Position| {
        megaminx::contest::case(&position.with_six_colors()).to_string()
    };
    let cases: Vec<String> = positions.iter().map(case).collect();

    let mut group = criterion.benchmark_group("text");
    group.throughput(Throughput::Elements(scrambles.len() as u64));
    group.bench_function("wca scramble", |bencher| {
        bencher.iter(|| assert!(scrambles.iter().map(parse).eq(positions.iter().copied())));
    });
    let solver = megaminx::Solver::open(Options::default().effort(Effort::Instant)).unwrap();
    let scramble = |position| solver.solve(position).unwrap().inverse().to_string();
    let face_turns: Vec<String> = positions.iter().map(scramble).collect();
    group.bench_function("130 face turns", |bencher| {
        bencher.iter(|| assert!(face_turns.iter().map(parse).eq(positions.iter().copied())));
    });
    let six: Vec<_> = positions.iter().map(megaminx::Position::with_six_colors).collect();
    group.bench_function("contest case", |bencher| {
        bencher.iter(|| assert!(cases.iter().map(parse).eq(six.iter().copied())));
    });
}

/// Throughput counts moves.
fn track(criterion: &mut Criterion) {
    const HALF: usize = 5000;
    let mut random = fastrand::Rng::with_seed(1);
    let there: Vec<&str> =
        (0..HALF / 2).map(|_| ["U ", "R ", "F ", "D ", "L ", "B "][random.usize(..6)]).collect();
    // The task has clockwise quarter turns only, so three undo one.
    let back: String = there.iter().rev().map(|turn| turn.repeat(3)).collect();
    let moves = there.concat() + &back + "R F";

    let mut group = criterion.benchmark_group("track");
    group.throughput(Throughput::Elements(2 * HALF as u64 + 2));
    group.bench_function("cube", |bencher| {
        bencher.iter(|| {
            assert_eq!(String::from_iter(cube::track(black_box(&moves)).unwrap()), "FFRFFUFFU")
        });
    });
}
