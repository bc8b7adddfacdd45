//! Whole processes, from start to exit: batches and the contest.

use std::{
    cell::LazyCell,
    fs::{self, File},
    path::Path,
    process::{Command, Stdio},
};

use criterion::{Criterion, SamplingMode, Throughput};
use twistable::megaminx::{Position, contest};

use crate::text::wca_scramble;

const CASES: usize = 1000;

pub fn run(criterion: &mut Criterion) {
    lines(criterion);
    contest(criterion);
}

fn twistable(folder: &Path, arguments: &str, output: impl Into<Stdio>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twistable"));
    command.args(arguments.split(' ')).current_dir(folder).stdout(output).stderr(Stdio::null());
    assert!(command.status().unwrap().success());
}

/// WCA scrambles at `instant`. The timed runs discard their output, which one run checks.
fn lines(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("batch");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (count, threads) in [(20_000, 1), (200_000, 1), (200_000, 2)] {
        let command = format!("megaminx solve -i in --effort instant --threads {threads}");
        let folder = LazyCell::new(|| {
            let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
            let scrambles: Vec<String> = (0..count).map(|_| wca_scramble(&mut random)).collect();
            fs::write(folder.path().join("in"), scrambles.join("\n")).unwrap();
            twistable(folder.path(), &command, File::create(folder.path().join("out")).unwrap());
            let answers = fs::read_to_string(folder.path().join("out")).unwrap();
            let is_right = |(scramble, answer): &(&String, &str)| {
                scramble.parse::<Position>().unwrap().after(&answer.parse().unwrap()).is_solved()
            };
            assert_eq!(scrambles.iter().zip(answers.lines()).filter(is_right).count(), count);
            folder
        });
        group.throughput(Throughput::Elements(count as u64));
        group.bench_function(format!("{count} lines/{threads} threads"), |bencher| {
            let folder = folder.path();
            bencher.iter(|| twistable(folder, &command, Stdio::null()));
        });
    }
}

/// The contest, beside a loop that only reads the same inputs and writes the same outputs.
/// That baseline runs in this process, so it is even spared a program's start.
fn contest(criterion: &mut Criterion) {
    const COMMAND: &str = "megaminx contest . --threads 1";
    let made = LazyCell::new(|| {
        let folder = tempfile::tempdir().unwrap();
        let names = |case| [format!("megaminx{case:02}.in"), format!("rotations{case:02}.txt")];
        let files: Vec<_> =
            (1..=CASES).map(|case| names(case).map(|name| folder.path().join(name))).collect();
        fs::write(folder.path().join("input.txt"), CASES.to_string()).unwrap();
        for (seed, [input, _]) in (0..).zip(&files) {
            fs::write(input, contest::case(&Position::random(seed).with_six_colors()).to_string())
                .unwrap();
        }
        twistable(folder.path(), COMMAND, Stdio::null());
        let answers: Vec<_> = files.iter().map(|[_, output]| fs::read(output).unwrap()).collect();
        (folder, files, answers)
    });
    // Every run starts without outputs, as a contest does.
    let clear = || made.1.iter().for_each(|[_, output]| fs::remove_file(output).unwrap());
    let check = || {
        assert!(
            made.1
                .iter()
                .zip(&made.2)
                .all(|([_, output], answer)| fs::read(output).unwrap() == *answer)
        )
    };
    let reset = || {
        check();
        clear();
    };

    let mut group = criterion.benchmark_group("contest");
    group.sample_size(20).sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(CASES as u64));
    let each = criterion::BatchSize::PerIteration;
    group.bench_function("twistable", |bencher| {
        bencher.iter_batched(reset, |()| twistable(made.0.path(), COMMAND, Stdio::null()), each);
    });
    group.bench_function("files only", |bencher| {
        let copy = |()| {
            for ([input, output], answer) in made.1.iter().zip(&made.2) {
                assert!(fs::read(input).unwrap().len() > 120);
                fs::write(output, answer).unwrap();
            }
        };
        bencher.iter_batched(reset, copy, each);
    });
}
