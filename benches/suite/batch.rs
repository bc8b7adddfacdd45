//! The batch benchmarks.

pub fn run(_: &mut criterion::Criterion) {}
