//! The instant benchmarks.

pub fn run(_: &mut criterion::Criterion) {}
