//! The megaminx benchmarks.

pub fn run(_: &mut criterion::Criterion) {}
