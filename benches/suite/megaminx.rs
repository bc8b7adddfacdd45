//! The megaminx's search, on one thread: a turn, the probes of the last phase, and whole solves.

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, SamplingMode, Throughput};
use twistable::{
    Effort, Metric, Options, Query,
    megaminx::{Position, Solution, Solver},
};

pub fn run(criterion: &mut Criterion) {
    turns(criterion);
    let random = Position::random;
    let six_colours = |seed| Position::random(seed).with_six_colors();
    solves(criterion, "probes of the last phase", Effort::Fast, Metric::Turn, two_faces, 23.0);
    solves(criterion, "fast", Effort::Fast, Metric::Turn, random, 80.0);
    solves(criterion, "normal", Effort::Normal, Metric::Turn, random, 68.0);
    solves(criterion, "normal, six colours", Effort::Normal, Metric::Turn, six_colours, 64.0);
    solves(criterion, "best", Effort::Best, Metric::Turn, random, 62.0);
    solves(criterion, "best, in steps", Effort::Best, Metric::Step, random, 83.0);
}

fn turns(criterion: &mut Criterion) {
    let there: Solution = "(R U2 FL' D B2')100".parse().unwrap();
    let back = there.inverse();
    let mut group = criterion.benchmark_group("megaminx");
    group.throughput(Throughput::Elements(1000)).bench_function("turn", |bencher| {
        let start = Position::random(0);
        bencher.iter(|| assert!(black_box(start).after(&there).after(&back) == start));
    });
}

/// A position that only the last phase has work on.
fn two_faces(seed: u64) -> Position {
    let mut random = fastrand::Rng::with_seed(seed);
    let pair = |_| format!("U{} F{} ", random.u8(1..5), random.u8(1..5));
    (0..100).map(pair).collect::<String>().parse().unwrap()
}

/// Times solves of ever new positions, and asserts their mean length.
fn solves(
    criterion: &mut Criterion,
    name: &str,
    effort: Effort,
    metric: Metric,
    position: fn(u64) -> Position,
    target: f64,
) {
    let (mut solver, mut count, mut total) = (None, 0, 0);
    let query = Query::default().parallel(false);
    let mut group = criterion.benchmark_group("megaminx");
    let seconds = if effort == Effort::Best { 60 } else { 8 };
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(20)
        .measurement_time(Duration::from_secs(seconds));
    group.bench_function(name, |bencher| {
        let solver = solver.get_or_insert_with(|| {
            let solver = Solver::open(Options::default().effort(effort).metric(metric)).unwrap();
            solver.warm_up();
            solver
        });
        bencher.iter(|| {
            let position = position(count.into());
            let solution = &solver.solve_with(&position, &query).unwrap()[0];
            assert!(position.after(solution).is_solved());
            count += 1_u32;
            total += if metric == Metric::Turn { solution.turns() } else { solution.steps() };
        });
    });
    // A filtered or single-pass run has too few solves to speak of a mean.
    if count >= 20 {
        let mean = f64::from(total) / f64::from(count);
        println!("{name}: mean {mean:.2} {metric}s over {count} positions\n");
        assert!(mean <= target);
    }
}
