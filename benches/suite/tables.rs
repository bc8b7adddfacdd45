//! The tables benchmarks.

pub fn run(_: &mut criterion::Criterion) {}
