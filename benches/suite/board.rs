//! The board benchmarks.

pub fn run(_: &mut criterion::Criterion) {}
