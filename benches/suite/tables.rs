//! Building tables from nothing, opening them, and verifying them.

use std::time::Instant;

use criterion::{BatchSize, Criterion, SamplingMode};
use tempfile::TempDir;
use twistable::{
    Effort, Options, Puzzle, Solver,
    cube::Cube,
    megaminx::Megaminx,
    table::{Size, Store},
};

pub fn run(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tables");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("build cube instant", |bencher| {
        let build = |folder: &mut TempDir| {
            let options = Options::default().effort(Effort::Instant).tables(folder.path());
            assert!(!Store::new(&options).unwrap().build::<Cube>().unwrap().is_empty());
        };
        bencher.iter_batched_ref(|| tempfile::tempdir().unwrap(), build, BatchSize::PerIteration);
    });
    group.finish();
    normal::<Megaminx>(criterion);
    normal::<Cube>(criterion);
}

/// The large tables take too long to build ten times, so their one build is timed on the way.
fn normal<P: Puzzle>(criterion: &mut Criterion) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let options = Options::default().tables(folder.path());
    let (store, mut is_built) = (Store::new(&options).unwrap(), false);
    criterion.bench_function(&format!("tables/open {} normal", P::NAME), |bencher| {
        if !std::mem::replace(&mut is_built, true) {
            let start = Instant::now();
            let bytes = store.build::<P>().unwrap().iter().map(|file| file.bytes).sum();
            let (built, start) = (start.elapsed(), Instant::now());
            assert!(store.verify().unwrap().iter().all(|file| file.header.is_ok()));
            println!("{}: built in {built:.1?}, verified in {:.1?}", Size(bytes), start.elapsed());
        }
        bencher.iter(|| Solver::<P>::open(options.clone()).unwrap());
    });
}
