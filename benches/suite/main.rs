//! Benchmarks that assert their results: `cargo bench`, or `cargo bench -- cube` for one group.

mod batch;
mod board;
mod cube;
mod instant;
mod megaminx;
mod tables;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for group in [megaminx::run, instant::run, batch::run, cube::run, board::run, tables::run] {
        group(&mut criterion);
    }
    criterion.final_summary();
}
