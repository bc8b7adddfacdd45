//! The cube benchmarks.

pub fn run(_: &mut criterion::Criterion) {}
